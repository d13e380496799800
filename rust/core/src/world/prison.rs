//! Questions about the prison that need the tiles too.

use super::World;
use crate::building::{Order, Plan, Tool};
use crate::catalog::Role;
use crate::grid::{Cell, ChunkPos};
use crate::navigation::Path;
use crate::prison::{Alert, Grounds, Prison, Scene, candidates};
use crate::rooms::Room;

impl World {
    fn with_scene<T>(&self, ask: impl FnOnce(&Scene) -> T) -> T {
        let Grounds { places, edge } = &mut *self.grounds.borrow_mut();
        let (rooms, navigator) = (&self.rooms, self.navigator(Role::Inmate));
        places.refresh(navigator, rooms);
        ask(&Scene { tick: self.tick(), rooms, navigator, places, edge })
    }

    pub(super) fn change_prison(&mut self, change: impl FnOnce(&mut Prison, &mut Scene)) {
        let super::State { tick, grid, catalog, prison, .. } = &mut self.state;
        let navigator =
            crate::Navigator { grid, catalog, derived: &self.navigation, role: Role::Inmate };
        let Grounds { places, edge } = self.grounds.get_mut();
        places.refresh(navigator, &self.rooms);
        change(prison, &mut Scene { tick: *tick, rooms: &self.rooms, navigator, places, edge });
    }

    /// For how many people a valid order for the prison holds, and for how many it asks.
    pub(super) fn people_in(&self, order: &Order, plan: &Plan) -> (usize, usize) {
        let asked = order.count.unwrap_or(1) as usize;
        let done = match order.tool {
            Tool::Admit => self.with_scene(|scene| self.prison().would_admit(scene, asked)),
            Tool::Hire if order.from.is_some() && !plan.changes_anything() => 0,
            Tool::Hire => asked.min(self.prison().vacancies()),
            Tool::LayOff => asked.min(self.prison().guard_count()),
            _ => asked,
        };
        (done, asked)
    }

    /// What is wrong with the prison, the most urgent first.
    pub fn alerts(&self) -> Vec<Alert> {
        if self.prison().is_running() {
            self.with_scene(|scene| self.prison().alerts(scene))
        } else {
            Vec::new()
        }
    }

    /// The shortest walk from a cell off the map, through the doors that a role may use.
    pub fn way_out(&self, role: Role, from: Cell) -> Option<Path> {
        self.navigator(role).path_down(&self.grounds.borrow().edge, from)
    }

    /// Where someone can be in a room, whether or not it works: the spots of its furniture, or else
    /// its bare tiles.
    pub fn places(&self, room: &Room) -> Vec<Cell> {
        let Some(space) = self.rooms.space_at(room.anchor) else { return Vec::new() };
        let in_chunk = |pos: ChunkPos| {
            let tiles =
                candidates(self.grid().chunk(pos), self.catalog(), room.kind) & space.tiles(pos);
            Vec::from_iter(tiles.tiles().map(|(x, y)| pos.cell(x, y)))
        };
        space.chunks().into_iter().flat_map(in_chunk).collect()
    }

    /// How many places a room has.
    pub fn capacity(&self, room: &Room) -> u32 {
        self.places(room).len() as u32
    }

    pub(crate) fn free_beds(&self) -> Vec<Cell> {
        self.with_scene(Prison::free_beds)
    }

    pub(crate) fn take_over(&mut self, inmates: &[(Cell, Option<Cell>)]) {
        self.change_prison(|prison, scene| prison.take_over(scene, inmates));
    }

    /// How many beds there are in working rooms.
    pub fn beds(&self) -> u32 {
        self.with_scene(Prison::beds)
    }
}
