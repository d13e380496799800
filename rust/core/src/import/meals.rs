//! Making canteens and kitchens that worked there work here.

use super::furniture::Wish;
use super::{Import, Outcome};
use crate::catalog::{Activity, Catalog, KindId, Problem};
use crate::grid::{Cell, Facing, Layer};
use crate::rooms::{Fitting, Room};
use crate::world::{State, World};

/// There they eat standing when the seats are taken. Here a seat serves this many at a meal with ease.
const DINERS_PER_SEAT: u32 = 3;

impl Import<'_> {
    pub(super) fn is_for(&self, activity: Activity, room: KindId) -> bool {
        let catalog = self.world.catalog();
        catalog.rooms_for(catalog.id_of(activity)).any(|kind| kind == room)
    }

    pub(super) fn is_canteen(&self, room: KindId) -> bool {
        self.is_for(Activity::Eating, room)
    }

    pub(super) fn rooms_for(&self, activity: Activity) -> Vec<Room> {
        let mut rooms = self.world.rooms().list();
        rooms.retain(|room| self.is_for(activity, room.kind));
        rooms
    }

    /// Gives each canteen that serves food its share of the seats that the inmates need, and each
    /// common room the table that ours asks for.
    pub(super) fn add_tables(&mut self, inmates: usize) {
        let catalog = self.world.state().catalog.clone();
        let lacks_only_seats = |room: &Room| {
            let seats = catalog.rooms[room.kind].places.as_ref().map(|places| places.id());
            room.lacks(&catalog).iter().all(|lack| lack.kind().is_none() || lack.kind() == seats)
        };
        let mut canteens = self.rooms_for(Activity::Eating);
        canteens.retain(lacks_only_seats);
        let tiles: u64 = canteens.iter().map(|room| u64::from(room.tiles)).sum();
        for room in canteens {
            let diners = (inmates as u64 * u64::from(room.tiles)).div_ceil(tiles) as u32;
            let lacking =
                diners.div_ceil(DINERS_PER_SEAT).max(1).saturating_sub(self.world.capacity(&room));
            self.add_seats(&room, ["table", "small_table"], lacking);
        }
        for room in self.rooms_for(Activity::Socialising) {
            let is_lacking = room.lacks(&catalog).iter().any(|lack| lack.kind().is_some());
            self.add_seats(&room, ["small_table"], is_lacking.into());
        }
    }

    fn add_seats<const N: usize>(&mut self, room: &Room, kinds: [&str; N], mut seats: u32) {
        let catalog = self.world.state().catalog.clone();
        let mut cells = self.world.rooms().extent(self.world.grid(), room).cells();
        // From the middle out, which leaves the doors clear.
        let middle = cells.get(cells.len() / 2).copied().unwrap_or(room.anchor);
        let column =
            cells.iter().map(|cell| i64::from(cell.x)).sum::<i64>() / cells.len().max(1) as i64;
        cells.sort_by_key(|cell| (cell.x - column as i32).abs() + (cell.y - middle.y).abs());
        for (kind, &cell) in
            kinds.into_iter().flat_map(|kind| cells.iter().map(move |cell| (kind, cell)))
        {
            let is_free = self.world.grid().get(Layer::Furniture, cell).is_none();
            if seats > 0 && is_free && self.stand(kind, Wish::at(cell, Facing::South), 0) {
                let spots =
                    catalog.furniture.find(kind).map_or(0, |id| catalog.spots_of(id, None).len());
                seats = seats.saturating_sub(spots as u32);
                let name = format!("{kind} in a {}", catalog.rooms[room.kind].label.to_lowercase());
                self.summary.note(Outcome::Added, &name, "", 1);
            }
        }
    }

    /// Drops from this world's catalog each of our rules that a furnished canteen, kitchen,
    /// shower or common room breaks.
    pub(super) fn relax_rules(&mut self) {
        let mut catalog = Catalog::clone(self.world.catalog());
        let rooms = [Activity::Eating, Activity::Cooking, Activity::Washing, Activity::Socialising]
            .map(|activity| self.rooms_for(activity));
        for room in rooms.into_iter().flatten() {
            let lacks = room.lacks(&catalog);
            if lacks.iter().any(|&lack| lack != Fitting::Floor) {
                continue;
            }
            let kind = &mut catalog.rooms[room.kind];
            kind.checks.retain(|&check| !room.problems.contains(check));
            kind.indoors &= lacks.is_empty();
            let allowed = room.problems.iter().map(|problem| match problem {
                Problem::NotEnclosed => "is not enclosed",
                Problem::Shared => "shares its space",
                Problem::TooSmall => "is small",
                Problem::NoDoor => "has no door",
            });
            for words in allowed.chain((!lacks.is_empty()).then_some("lacks some floor")) {
                let name = format!("{} that {words}", kind.label.to_lowercase());
                self.summary.note(Outcome::Allowed, &name, "", 1);
            }
        }
        if catalog != *self.world.catalog() {
            let state = State { catalog: catalog.into(), ..self.world.state().clone() };
            self.world = World::from_state(state).expect("fewer checks break no rule");
        }
    }

    /// A place in each working room for an activity.
    pub(super) fn places_for(&self, activity: Activity) -> Vec<Cell> {
        let rooms = self.rooms_for(activity).into_iter().filter(Room::works);
        rooms.filter_map(|room| self.world.places(&room).first().copied()).collect()
    }
}
