//! What a world consists of, apart from what can be derived: all that is saved and hashed.

use crate::catalog::Catalog;
use crate::grid::{Grid, Size};
use crate::hands::Hands;
use crate::nature::Nature;
use crate::people::Walkers;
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
    /// Those whom a game has spawned.
    pub walkers: Walkers,
    /// Inmates, guards and how they are run.
    pub prison: Prison,
    /// The creatures of wild land, and the light.
    pub nature: Nature,
    /// Its villages.
    pub villages: Villages,
    /// What the player has chopped, hooked and caught.
    pub hands: Hands,
}

impl State {
    /// An empty grid of level land.
    pub fn flat(Settings { size, seed, catalog }: Settings) -> State {
        let (prison, nature) = (Prison::new(&seed, &catalog), Nature::new(&seed));
        State {
            seed,
            tick: 0,
            catalog,
            grid: Grid::flat(size),
            walkers: Walkers::default(),
            prison,
            nature,
            villages: Villages::default(),
            hands: Hands::default(),
        }
    }

    pub(super) fn validate(&self) -> Result<(), SettingsError> {
        if self.seed.chars().count() > MAX_SEED_CHARS || self.seed.contains(char::is_control) {
            return Err(SettingsError::Seed);
        }
        let tiles =
            self.grid.validate(&self.catalog).and_then(|()| self.nature.validate(self.grid.size()));
        let tiles = tiles.and_then(|()| self.hands.validate(self.grid.size()));
        tiles.and_then(|()| self.walkers.validate(self.grid.size())).map_err(SettingsError::Broken)
    }
}
