//! What a world consists of, apart from what can be derived: all that is saved and hashed.

use crate::agents::{Agents, Walkers};
use crate::building::Queue;
use crate::career::Career;
use crate::catalog::Catalog;
use crate::events::Events;
use crate::grid::{Grid, Objects, Size};
use crate::hands::Hands;
use crate::ledger::Ledger;
use crate::nature::Nature;
use crate::notices::Notices;
use crate::prison::Prison;
use crate::village::Villages;
use std::sync::Arc;

const MAX_SEED_CHARS: usize = 200;

/// The choices for a new world.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The map's extent.
    pub size: Size,
    /// Any text. The same seed and orders give the same world.
    pub seed: String,
    /// The kinds and tuning numbers.
    pub catalog: Arc<Catalog>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { size: Size::default(), seed: "stockade".into(), catalog: Catalog::built_in() }
    }
}

/// Why a state is no world.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    /// The seed is past its limit, or could not be shown.
    #[error("a seed is at most {MAX_SEED_CHARS} printable characters")]
    Seed,
    /// A tile or a person breaks the rules.
    #[error("{0}")]
    Broken(String),
}

/// A world's state. A copy is cheap and can go to another thread, which is how autosave works.
#[derive(Clone, Debug)]
pub struct State {
    /// The text that the world was made from.
    pub seed: String,
    /// Ticks since the world began.
    pub tick: u64,
    /// The kinds and tuning numbers.
    pub catalog: Arc<Catalog>,
    /// The tiles.
    pub grid: Grid,
    /// The ids and contents of the furniture.
    pub objects: Objects,
    /// In a career, what is planned and how far builders have got.
    pub(crate) works: Option<crate::jobs::Works>,
    /// What the player has drawn with the pencil.
    pub(crate) sketch: crate::grid::CellSet,
    /// Everyone who walks.
    pub(crate) agents: Agents,
    /// What a game has asked of those that it has spawned.
    pub(crate) walkers: Walkers,
    /// Money and items.
    pub ledger: Ledger,
    /// What has happened lately.
    pub events: Events,
    /// What a game has yet to be told. It is not hashed.
    pub(crate) notices: Notices,
    /// Nor are these.
    pub(crate) submitted: Queue,
    /// A game's own JSON object, or nothing.
    pub(crate) data: String,
    /// Sentences, chases and reports.
    pub prison: Prison,
    /// The creatures of wild land, and the light.
    pub nature: Nature,
    /// Its villages.
    pub villages: Villages,
    /// What the player has chopped, hooked and caught.
    pub hands: Hands,
    /// A sandbox has none.
    pub career: Option<Career>,
    /// Whether it is kept free of disorder.
    pub is_peaceful: bool,
}

impl State {
    /// An empty grid of level land.
    pub fn flat(Settings { size, seed, catalog }: Settings) -> State {
        State {
            tick: 0,
            grid: Grid::flat(size),
            objects: Objects::default(),
            works: None,
            sketch: Default::default(),
            agents: Agents::new(&catalog),
            walkers: Walkers::default(),
            ledger: Ledger::default(),
            events: Events::default(),
            notices: Notices::default(),
            submitted: Queue::default(),
            data: String::new(),
            prison: Prison::new(&seed),
            nature: Nature::new(&seed),
            villages: Villages::default(),
            hands: Hands::default(),
            career: None,
            is_peaceful: false,
            seed,
            catalog,
        }
    }

    /// Checks every part against the rules, and derives what each keeps for itself.
    pub(super) fn restore(&mut self) -> Result<(), SettingsError> {
        if self.seed.chars().count() > MAX_SEED_CHARS || self.seed.contains(char::is_control) {
            return Err(SettingsError::Seed);
        }
        self.restore_parts().map_err(SettingsError::Broken)
    }

    fn restore_parts(&mut self) -> Result<(), String> {
        let (size, catalog) = (self.grid.size(), &self.catalog);
        self.grid.validate(catalog)?;
        self.objects.restore(&self.grid, catalog)?;
        self.agents.restore(size, catalog, self.tick)?;
        if let Some(works) = &self.works {
            works.validate(&self.grid, catalog, &self.agents, self.tick)?;
        }
        self.sketch.is_on(&self.grid).then_some(()).ok_or("its sketch is off the map")?;
        self.walkers.restore(size, catalog, &self.agents)?;
        self.ledger.restore(catalog)?;
        self.events.validate(size, catalog)?;
        self.notices.validate(size, catalog)?;
        self.submitted.validate(catalog)?;
        crate::catalog::is_data(&self.data).then_some(()).ok_or("its game's data is not JSON")?;
        self.prison.validate(size, catalog, &self.agents)?;
        self.nature.validate(size)?;
        self.villages.restore(size, catalog, &self.agents)?;
        self.career.iter().try_for_each(|career| career.validate(catalog, self.tick))?;
        self.ledger.takes_no_fees = self.career.as_ref().is_some_and(Career::is_lost);
        self.hands.validate(size)
    }
}
