//! Wild land in the world: making it, its tick, and its dealings with the prison.

use super::{Settings, SettingsError, State, World};
use crate::catalog::Role;
use crate::grid::{Cell, Chunk};
use crate::land::{Edits, Outdoors, Relief, Wild};
use crate::nature::Nature;
use crate::navigation::Navigator;
use crate::people::Upheaval;
use crate::prison::{Grounds, Prison, Scene};
use crate::village::{Neighbour, Villages};

/// The share of making a world that goes to its heights.
const RELIEF_SHARE: f32 = 0.7;

/// The prison, as a village deals with it.
pub(super) struct Gate<'a, 'b>(&'a mut Prison, Scene<'b>);

impl Neighbour for Gate<'_, '_> {
    fn kitchen_near(&mut self, cell: Cell) -> Option<Cell> {
        self.0.kitchen_near(&self.1, cell)
    }

    fn arrange_visit(&mut self, cell: Cell) -> Option<Cell> {
        self.0.arrange_visit(&mut self.1, cell)
    }

    fn buy(&mut self, food: u32) {
        self.0.buy(food);
    }
}

impl World {
    /// Wild land, with its forests and villages. `progress` hears what share is done, from 0 to 1.
    pub fn wild(
        settings: Settings,
        wild: Wild,
        mut progress: impl FnMut(f32),
    ) -> Result<World, SettingsError> {
        let relief = Relief::new(&settings.seed, settings.size, wild, &settings.catalog.land);
        let grid = relief.grid(settings.size, |share| progress(RELIEF_SHARE * share));
        let seed = settings.seed.clone();
        let mut world = World::from_state(State { grid, ..State::flat(settings) })?;
        progress(0.8);
        world.change_land(|_, villages, outdoors, _| villages.found(&seed, outdoors));
        progress(0.9);
        world.change_land(|nature, _, outdoors, _| nature.begin(outdoors));
        progress(1.0);
        Ok(world)
    }

    /// The creatures, and whether it is day or night.
    pub fn nature(&self) -> &Nature {
        &self.state.nature
    }

    /// The villages.
    pub fn villages(&self) -> &Villages {
        &self.state.villages
    }

    pub(super) fn trees_and_houses(&self) -> (u32, u32) {
        let count = |tiles: fn(&Chunk) -> crate::Bitmap| {
            self.grid()
                .size()
                .rect()
                .chunks(0)
                .map(|pos| tiles(self.grid().chunk(pos)).count())
                .sum()
        };
        (count(Chunk::trees), count(Chunk::house_corners))
    }

    pub(super) fn run_land(&mut self) {
        self.change_land(|nature, villages, outdoors, gate| {
            for (cell, number) in gate.0.take_settlers() {
                villages.take_in(outdoors, cell, number);
            }
            villages.run(outdoors, gate);
            nature.run(outdoors);
        });
    }

    pub(super) fn change_land(
        &mut self,
        change: impl FnOnce(&mut Nature, &mut Villages, &mut Outdoors, &mut Gate),
    ) {
        let State { tick, grid, catalog, nature, villages, prison, hands, .. } = &mut self.state;
        let (tick, rooms) = (*tick, &self.rooms);
        let ways = Navigator { grid, catalog, derived: &self.navigation, role: Role::Public };
        let Grounds { places, edge } = self.grounds.get_mut();
        let mut outdoors = Outdoors { tick, rooms, ways, edits: Edits::default() };
        change(
            nature,
            villages,
            &mut outdoors,
            &mut Gate(prison, Scene { tick, rooms, navigator: ways, places, edge }),
        );

        let edits = outdoors.edits;
        edits.write(grid);
        hands.forget_fallen(grid);
        let chunks = edits.upheavals.iter().flat_map(|area| area.chunks(0));
        chunks.for_each(|pos| self.navigation.get_mut().mark_stale(pos));
        for &area in &edits.upheavals {
            self.make_way(Upheaval { area, plan: None });
        }
        if !edits.upheavals.is_empty() && self.prison().population() > 0 {
            self.change_prison(Prison::review_places);
        }
    }
}
