//! The prison's dealings with villages: buying their food, their visits, and those who settle in them.

use super::inmate::Activity;
use super::{Prison, scene::Scene};
use crate::catalog::{Purpose, Role, Slot};
use crate::grid::{Cell, Furniture, Rect};

/// Villagers call at rooms up to this many tiles away, and on inmates up to this far from the table.
const CALLING_REACH: i32 = 120;
const HOST_REACH: i32 = 60;

fn gap(a: Cell, b: Cell) -> i32 {
    Rect::of_cell(a).gap_to(Rect::of_cell(b))
}

impl Prison {
    fn place_near(&self, scene: &Scene, purpose: Purpose, cell: Cell) -> Option<Cell> {
        // With nobody inside, the places are not kept up to date.
        let pools = scene.places.pools(purpose).take_while(|_| self.inmates.len() > 0);
        let near = pools
            .filter(|pool| gap(pool.first, cell) <= CALLING_REACH)
            .filter_map(|pool| scene.places.free(pool).next());
        near.filter(|&place| scene.ways(Role::Visitor).check_reach(cell, place).is_ok())
            .min_by_key(|&place| gap(place, cell))
    }

    pub(crate) fn kitchen_near(&self, scene: &Scene, cell: Cell) -> Option<Cell> {
        self.regime.has_room_for_food().then(|| self.place_near(scene, Purpose::Cook, cell))?
    }

    pub(crate) fn buy(&mut self, food: u32) {
        self.regime.larder.ingredients = self.regime.larder.ingredients.saturating_add(food);
        self.regime.books.today.bought += food;
    }

    /// In free time, sends an inmate who is at leisure to a table, and returns the seat opposite.
    pub(crate) fn arrange_visit(&mut self, scene: &mut Scene, cell: Cell) -> Option<Cell> {
        let is_free_time = self.regime.timetable[scene.clock().hour()] == Slot::Free;
        let seat = is_free_time.then(|| self.place_near(scene, Purpose::Visit, cell))??;
        let table = Furniture::at(scene.catalog(), scene.navigator.grid.chunk(seat.chunk()), seat)?;
        let (row, ..) = self.inmates.iter().find(|(_, body, inmate)| {
            matches!(
                inmate.activity,
                Activity::Resting | Activity::Socialising | Activity::Exercising
            ) && inmate.slot == Slot::Free
                && gap(body.cell(), seat) <= HOST_REACH
                && scene.ways(Role::Inmate).check_reach(body.cell(), seat).is_ok()
        })?;
        let (body, host) = self.inmates.get_mut(row)?;
        body.halt();
        scene.places.claim(&mut host.place, Some(seat));
        (host.activity, host.settled_in) = (Activity::Visiting, None);
        self.inmates.rouse(row);
        self.regime.books.today.visits += 1;
        Some(table.opposite(seat))
    }

    /// Where those stand who have just been released and would like to stay, and their numbers.
    pub(crate) fn take_settlers(&mut self) -> Vec<(Cell, u32)> {
        std::mem::take(&mut self.regime.settlers)
    }
}
