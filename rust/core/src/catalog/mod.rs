//! The kinds and tuning numbers of a world: data, compiled in, replaceable and saved with it.

mod furniture;
mod kinds;
mod role;
mod routine;
mod species;
mod thing;
mod tuning;
mod values;

pub(crate) use furniture::LONGEST_FURNITURE;
pub use furniture::{FurnitureKind, FurnitureShape};
pub use kinds::*;
pub use role::Role;
pub use routine::{Light, Need, Purpose, Rates, Slot};
pub use species::{Build, Habit, Species, SpeciesTraits};
pub use thing::Thing;
pub use tuning::{LandTuning, PrisonTuning};
pub use values::{Rgb, is_glyph};

use crate::text::{one_line, printable};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

const DEFAULT_TOML: &str = include_str!("default.toml");
const MAX_BYTES: usize = 1 << 20;
/// What a room lacks is a bit for each, and one for its floor.
const MOST_FURNITURE_ASKED: usize = 7;

static BUILT_IN: LazyLock<Arc<Catalog>> = LazyLock::new(|| {
    Arc::new(Catalog::from_toml(DEFAULT_TOML).expect("the built-in catalog is valid"))
});

/// Every kind that a world knows, and its tuning numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    /// An upper floor needs a wall or stairs on the level below within this many tiles.
    #[serde(default = "support_reach", deserialize_with = "values::within::<0, 32, _>")]
    pub support_reach: u32,
    /// Kinds for the `floor` tool.
    #[serde(default = "floors")]
    pub floors: Kinds<FloorKind>,
    /// Kinds for the `wall` tool.
    #[serde(default = "walls")]
    pub walls: Kinds<WallKind>,
    /// Kinds for the `door` tool.
    #[serde(default = "doors")]
    pub doors: Kinds<DoorKind>,
    /// Kinds for the `paint` and `fill` tools.
    #[serde(default = "rooms")]
    pub rooms: Kinds<RoomKind>,
    /// Kinds for the `furnish` tool.
    #[serde(default = "furniture")]
    pub furniture: Kinds<FurnitureKind>,
    /// A new prison's timetable, from midnight.
    #[serde(default = "timetable")]
    pub timetable: [Slot; 24],
    /// How fast each need falls while nothing restores it.
    #[serde(default = "decay")]
    pub decay: Rates,
    /// The numbers of prison life.
    #[serde(default = "prison")]
    pub prison: PrisonTuning,
    /// The numbers of wild land.
    #[serde(default = "land")]
    pub land: LandTuning,
}

/// Whatever a game's catalog leaves out comes from the built-in one.
macro_rules! built_in_defaults {
    ($($key:ident: $type:ty),*) => {
        $(fn $key() -> $type { BUILT_IN.$key.clone() })*
    };
}

built_in_defaults!(
    support_reach: u32,
    floors: Kinds<FloorKind>,
    walls: Kinds<WallKind>,
    doors: Kinds<DoorKind>,
    rooms: Kinds<RoomKind>,
    furniture: Kinds<FurnitureKind>,
    timetable: [Slot; 24],
    decay: Rates,
    prison: PrisonTuning,
    land: LandTuning
);

/// Why a text is not a catalog.
#[derive(Debug, thiserror::Error)]
pub enum CatalogError {
    /// It is past the size limit.
    #[error("a catalog may be at most 1 MB")]
    TooLarge,
    /// It holds nothing, as after a failed save.
    #[error("the catalog is empty")]
    Empty,
    /// One part does not fit another.
    #[error("[{0}]: {1}")]
    Mismatch(String, String),
    /// A line is wrong.
    #[error("line {line}, at `{source_line}`: {message}")]
    Invalid {
        /// Counted from 1.
        line: usize,
        /// The start of that line, which holds the key.
        source_line: String,
        /// What is wrong with it.
        message: String,
    },
}

impl Catalog {
    /// The most bytes in a catalog's file.
    pub const MAX_BYTES: usize = MAX_BYTES;

    /// The prison catalog that is compiled in.
    pub fn built_in() -> Arc<Catalog> {
        BUILT_IN.clone()
    }

    /// Reads the catalog in a save.
    pub(crate) fn from_json(text: &str) -> Option<Catalog> {
        let catalog: Catalog =
            (text.len() <= MAX_BYTES).then(|| serde_json::from_str(text).ok())??;
        catalog.checked().ok()
    }

    /// Reads a game's own catalog.
    pub fn from_toml(text: &str) -> Result<Catalog, CatalogError> {
        if text.len() > MAX_BYTES {
            return Err(CatalogError::TooLarge);
        }
        if text.trim().is_empty() {
            return Err(CatalogError::Empty);
        }
        let mut catalog: Catalog = toml::from_str(text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let above = text.bytes().take(at).filter(|&byte| byte == b'\n').count();
            let source_line = text.lines().nth(above).unwrap_or_default().trim();
            CatalogError::Invalid {
                line: above + 1,
                source_line: printable(source_line),
                message: one_line(error.message()),
            }
        })?;
        // A save lists no need whose rate is 0, so only here does one left out keep its value.
        let written: toml::Table = text.parse().unwrap_or_default();
        for &need in Need::ALL.iter().filter(|_| text != DEFAULT_TOML) {
            if written.get("decay").and_then(|decay| decay.get(<&str>::from(need))).is_none() {
                catalog.decay.0[need as usize] = BUILT_IN.decay.0[need as usize];
            }
        }
        catalog.checked()
    }

    fn checked(self) -> Result<Catalog, CatalogError> {
        for (name, kind) in self.furniture.iter() {
            kind.check().map_err(|why| CatalogError::Mismatch(format!("furniture.{name}"), why))?;
        }
        for (name, room) in self.rooms.iter() {
            let mut named = room.furniture.iter().chain(&room.places);
            let why = match named.find(|name| self.furniture.find(name).is_none()) {
                Some(missing) => format!("there is no furniture {:?}", printable(missing)),
                None if room.furniture.len() > MOST_FURNITURE_ASKED => {
                    format!("a room asks for at most {MOST_FURNITURE_ASKED} kinds of furniture")
                }
                None => continue,
            };
            return Err(CatalogError::Mismatch(format!("rooms.{name}"), why));
        }
        Ok(self)
    }

    /// The furniture that a kind of room must hold.
    pub fn furniture_for(&self, room: KindId) -> impl Iterator<Item = KindId> {
        self.rooms[room].furniture.iter().filter_map(|name| self.furniture.find(name))
    }

    /// The first kind of room that has a purpose.
    pub fn room_for(&self, purpose: Purpose) -> Option<&RoomKind> {
        self.rooms.iter().map(|(_, kind)| kind).find(|kind| kind.purpose == Some(purpose))
    }
}
