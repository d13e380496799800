//! The world: its state, what is derived from that, and the tick. Only orders and ticks change it.

mod hands;
mod hash;
mod journal;
mod land;
mod orders;
mod pace;
mod prison;
mod state;

pub use hash::WorldHash;
pub(crate) use journal::{Entry, Journal};
pub use pace::{Pace, SPEEDS, TICK};
pub use state::{Settings, SettingsError, State};

use crate::building::{History, Order};
use crate::catalog::{Catalog, Role};
use crate::clock::Clock;
use crate::grid::{ChunkPos, Grid};
use crate::navigation::{Navigation, Navigator};
use crate::people::{WalkerId, WalkerNews, Walkers};
use crate::prison::{Census, Grounds, Prison};
use crate::rooms::Rooms;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// A running world.
#[derive(Clone)]
pub struct World {
    state: State,
    setup_hash: u64,
    rooms: Rooms,
    navigation: RefCell<Navigation>,
    grounds: RefCell<Grounds>,
    /// Chunks that orders have changed, and that rooms are yet to take in. Empty between calls.
    unsurveyed: Vec<ChunkPos>,
    news: WalkerNews,
    queue: Vec<Order>,
    orders_applied: u64,
    history: History,
    journal: Option<Journal>,
}

impl World {
    /// An empty grid of level land.
    pub fn new(settings: Settings) -> Result<World, SettingsError> {
        World::from_state(State::flat(settings))
    }

    /// Checks a state against the rules, and derives the rest from it.
    pub fn from_state(mut state: State) -> Result<World, SettingsError> {
        state.validate()?;
        let size = state.grid.size();
        let mut grounds = Grounds::new(size);
        state.prison.restore(size, &state.catalog, &mut grounds).map_err(SettingsError::Broken)?;
        state.villages.restore(size).map_err(SettingsError::Broken)?;
        let mut world = World {
            grounds: RefCell::new(grounds),
            unsurveyed: Vec::new(),
            setup_hash: hash::hash_setup(&state),
            rooms: Rooms::build(&state.grid, &state.catalog),
            navigation: RefCell::default(),
            news: WalkerNews::default(),
            queue: Vec::new(),
            orders_applied: 0,
            history: History::default(),
            journal: None,
            state,
        };
        if world.prison().is_running() {
            world.change_prison(Prison::prepare);
        }
        Ok(world)
    }

    /// All that is saved and hashed.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The kinds and tuning numbers.
    pub fn catalog(&self) -> &Catalog {
        &self.state.catalog
    }

    /// The tiles.
    pub fn grid(&self) -> &Grid {
        &self.state.grid
    }

    /// The spaces and rooms, always up to date.
    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// Regions, paths and fields for a role.
    pub fn navigator(&self, role: Role) -> Navigator<'_> {
        let State { grid, catalog, .. } = &self.state;
        Navigator { grid, catalog, derived: &self.navigation, role }
    }

    /// Those whom a game has spawned.
    pub fn walkers(&self) -> &Walkers {
        &self.state.walkers
    }

    /// Inmates, guards and how they are run.
    pub fn prison(&self) -> &Prison {
        &self.state.prison
    }

    /// Counts everyone, and the trees and houses.
    pub fn census(&self) -> Census {
        let (trees, houses) = self.trees_and_houses();
        Census {
            villagers: self.villages().fortunes().people,
            houses,
            trees,
            ..self.prison().census()
        }
    }

    /// The time of day.
    pub fn clock(&self) -> Clock {
        Clock::at(self.state.tick)
    }

    /// The walkers who have reached a goal since this was last called.
    pub fn take_arrivals(&mut self) -> BTreeSet<WalkerId> {
        std::mem::take(&mut self.news.arrived)
    }

    /// Those who have found that there is no way to theirs.
    pub fn take_strandings(&mut self) -> BTreeSet<WalkerId> {
        std::mem::take(&mut self.news.stranded)
    }

    /// Ticks since the world began.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// How many orders have had an effect since it was made or loaded. Between ticks, nothing else has.
    pub fn orders_applied(&self) -> u64 {
        self.orders_applied
    }

    /// A hash of the tick and all state.
    pub fn hash(&self) -> WorldHash {
        WorldHash::of(&self.state, self.setup_hash)
    }

    /// Applies the queued orders, then runs some ticks.
    pub fn step(&mut self, ticks: u64) {
        self.apply_submitted();
        for _ in 0..ticks {
            if let Some(journal) = &mut self.journal {
                let State { prison, walkers, nature, .. } = &self.state;
                let people = prison.population() + walkers.iter().len() + nature.population();
                journal.close_tick(self.state.tick, people, || {
                    WorldHash::of(&self.state, self.setup_hash)
                });
            }
            self.run_systems();
        }
    }

    /// One tick.
    fn run_systems(&mut self) {
        let State { grid, catalog, walkers, .. } = &mut self.state;
        let navigator = Navigator { grid, catalog, derived: &self.navigation, role: Role::Staff };
        walkers.run(navigator, &mut self.news);
        if self.prison().is_running() {
            self.change_prison(Prison::run);
        }
        if self.grid().heights().is_some() {
            self.run_land();
        }
        self.state.tick += 1;
    }

    /// Records from now on, for [`Replay::of`](crate::Replay::of). A replay could not undo what
    /// came before its start, so the undo history is cleared.
    pub fn start_recording(&mut self) {
        self.history = History::default();
        self.journal = Some(Journal::new(self.state.clone()));
    }

    pub(crate) fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }
}
