//! Wild land in the world: making it, and writing what its people and plants have done to it.

use super::{Settings, SettingsError, State, World};
use crate::agents::{Body, Edit};
use crate::grid::Chunk;
use crate::land::{LandChanges, Relief, Wild};
use crate::nature::Nature;
use crate::village::{Village, Villager, Villages};

/// The share of making a world that goes to its heights.
const RELIEF_SHARE: f32 = 0.7;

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
        let (_, edits) = world
            .lend(false, |cx, systems| systems.villages.found(cx, &seed, &mut systems.outdoors));
        world.write_land(edits);
        progress(0.9);
        let (_, edits) =
            world.lend(false, |_, systems| systems.nature.begin(&mut systems.outdoors));
        world.write_land(edits);
        world.untouched_land = Some(world.grid().clone());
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

    /// The people of one of them.
    pub fn villagers_of<'a>(
        &'a self,
        village: &'a Village,
    ) -> impl Iterator<Item = (Body<'a>, Villager)> {
        let people = village.rows().filter_map(|row| self.person_in(row));
        people.filter_map(|person| Some((person.body, self.villages().villager(&person)?)))
    }

    /// The people of them all.
    pub fn villagers(&self) -> impl Iterator<Item = (Body<'_>, Villager)> {
        self.villages().all.iter().flat_map(|village| self.villagers_of(village))
    }

    /// One of those, by their number.
    pub fn villager(&self, number: u64) -> Option<(Body<'_>, Villager)> {
        self.villagers().find(|(_, villager)| u64::from(villager.number) == number)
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

    pub(super) fn write_land(&mut self, edits: LandChanges) {
        let State { grid, hands, catalog, works, .. } = &mut self.state;
        edits.write(grid);
        works.iter_mut().for_each(|works| edits.write(&mut works.planned));
        hands.forget_fallen(grid);
        for pos in edits.houses.iter().flat_map(|area| area.chunks(0)) {
            self.navigation.get_mut().mark_stale(pos);
            self.places.get_mut().mark_stale(catalog, pos);
        }
        for &area in &edits.houses {
            self.tell_agents(&[(Edit { area, plan: None }, true)]);
            self.review_works(&Vec::from_iter(area.chunks(0)));
        }
    }
}
