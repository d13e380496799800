//! The world: its state, what is derived from that, and the tick. Only orders and ticks change it.

mod career;
mod construction;
mod directing;
mod goals;
mod hands;
mod hash;
mod journal;
mod land;
mod levels;
mod money;
mod objects;
mod orders;
mod pace;
mod people;
mod quality;
mod staffing;
mod state;
mod tick;

pub use hash::WorldHash;
pub(crate) use journal::{Entry, Journal};
pub use objects::Object;
pub use pace::{Pace, SPEEDS, TICK};
pub use people::{Census, NeedCounts};
pub use state::{Settings, SettingsError, State};

use crate::agents::{Index, Places};
use crate::building::History;
use crate::catalog::{Catalog, CatalogError, Role};
use crate::clock::Clock;
use crate::grid::{Cell, ChunkPos, Grid, Size};
use crate::navigation::{Goals, Navigation, Navigator};
use crate::notices::{Notice, Topic};
use crate::rooms::Rooms;
use std::cell::RefCell;

/// A running world.
#[derive(Clone)]
pub struct World {
    state: State,
    setup_hash: u64,
    seed_hash: u64,
    rooms: Rooms,
    navigation: RefCell<Navigation>,
    places: RefCell<Places>,
    index: Index,
    /// There is one just while the state has works.
    board: Option<crate::jobs::Board>,
    /// Every tile on the map's edge.
    edge: Goals,
    /// Chunks that orders have changed, and that rooms are yet to take in. Empty between calls.
    unsurveyed: Vec<ChunkPos>,
    orders_applied: u64,
    /// Wild land as it was made, against which a level is written.
    untouched_land: Option<Grid>,
    history: History,
    journal: Option<Journal>,
}

fn edge_of(size: Size) -> Goals {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let rows = (0..=right).flat_map(|x| [Cell::new(x, 0, 0), Cell::new(x, bottom, 0)]);
    Goals::new(rows.chain((0..=bottom).flat_map(|y| [Cell::new(0, y, 0), Cell::new(right, y, 0)])))
}

impl World {
    /// An empty grid of level land.
    pub fn new(settings: Settings) -> Result<World, SettingsError> {
        World::from_state(State::flat(settings))
    }

    /// Checks a state against the rules, and derives the rest from it.
    pub fn from_state(mut state: State) -> Result<World, SettingsError> {
        state.restore()?;
        let (size, catalog) = (state.grid.size(), &state.catalog);
        let mut places = Places::new(size, catalog);
        let mut world = World {
            setup_hash: hash::hash_setup(&state),
            seed_hash: xxhash_rust::xxh3::xxh3_64(state.seed.as_bytes()),
            rooms: Rooms::build(&state.grid, catalog),
            navigation: RefCell::new(Navigation::new(catalog)),
            index: Index::of(&state.agents, catalog, state.tick, &mut places),
            places: RefCell::new(places),
            board: state
                .works
                .as_ref()
                .map(|works| crate::jobs::Board::new(works, &state.grid, catalog)),
            edge: edge_of(size),
            unsurveyed: Vec::new(),
            orders_applied: 0,
            untouched_land: None,
            history: History::default(),
            journal: None,
            state,
        };
        world.prepare();
        Ok(world)
    }

    /// Gives the world the kinds that a newer catalog of its game has added, and returns their
    /// names. Its own kinds and numbers stay as they are. As after loading, there is then nothing to
    /// undo, and a recording starts afresh.
    pub fn upgrade_catalog(&mut self, newer: &Catalog) -> Result<Vec<String>, CatalogError> {
        let (catalog, added) = self.catalog().upgraded(newer)?;
        if !added.is_empty() {
            self.apply_submitted();
            let was_recording = self.journal.is_some();
            let world = World::from_state(State { catalog: catalog.into(), ..self.state.clone() });
            *self = world.map_err(|why| CatalogError::Mismatch("world".into(), why.to_string()))?;
            was_recording.then(|| self.start_recording());
        }
        Ok(added)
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

    /// Regions, paths and fields for one of the catalog's roles.
    pub fn navigator(&self, role: Role) -> Navigator<'_> {
        let State { grid, catalog, .. } = &self.state;
        Navigator { grid, catalog, derived: &self.navigation, access: catalog.access(role, false) }
    }

    /// The time of day.
    pub fn clock(&self) -> Clock {
        Clock::at(self.state.tick)
    }

    /// Ticks since the world began.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// How many orders have had an effect since it was made or loaded. Between ticks, nothing else has.
    pub fn orders_applied(&self) -> u64 {
        self.orders_applied
    }

    /// Says what [`World::take_notice`] is to tell of from now on, besides walkers.
    pub fn listen(&mut self, topics: impl IntoIterator<Item = Topic>) {
        self.state.notices.listen(topics);
    }

    /// Whether there is any to take.
    #[inline]
    pub fn has_notices(&self) -> bool {
        !self.state.notices.is_empty()
    }

    /// The oldest that has not been taken.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.state.notices.pop()
    }

    /// A hash of the tick and all state.
    pub fn hash(&self) -> WorldHash {
        WorldHash::of(&self.state, self.setup_hash)
    }

    /// Records from now on, for [`Replay::of`](crate::Replay::of). A replay could not undo what
    /// came before its start, so the undo history is cleared.
    pub fn start_recording(&mut self) {
        self.history = History::default();
        self.journal =
            Some(Journal::new(State { submitted: Default::default(), ..self.state.clone() }));
    }

    pub(crate) fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }
}
