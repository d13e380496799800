//! The kinds and tuning numbers of a world: data, compiled in, replaceable and saved with it.

mod access;
mod activities;
mod agents;
mod effects;
mod furniture;
mod grants;
mod hauls;
mod kinds;
mod layers;
mod linking;
mod names;
mod rates;
mod species;
mod thing;
mod tuning;
mod values;
mod venues;

pub(crate) use access::Access;
pub use activities::{Activity, ActivityKind, Choice, Choices, Fetch, Haul, Where};
pub use agents::{
    AgentKind, Hours, ItemKind, Mind, NeedKind, Role, RoleKind, SlotKind, Vehicle, Visit,
};
pub(crate) use furniture::LONGEST_FURNITURE;
pub use furniture::{FurnitureKind, FurnitureShape, Offset};
pub(crate) use grants::GRADES;
pub use grants::{Goal, GrantKind, Measure};
pub use kinds::*;
pub(crate) use linking::PrisonRows;
pub(crate) use names::is_data;
pub use names::{Amounts, Data, Name, Names};
pub use species::{Build, Habit, Species, SpeciesTraits};
pub use thing::Thing;
pub use tuning::{CareerTuning, ConstructionTuning, LandTuning, PrisonTuning};
pub use values::{Rgb, is_glyph};
pub(crate) use venues::{Seating, Venue, VenueId};

use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

/// A catalog with every default written out is several times the size of its text.
const MAX_SAVED_BYTES: usize = 8 * Catalog::MAX_BYTES;

static BUILT_IN: LazyLock<Arc<Catalog>> =
    LazyLock::new(|| Arc::new(layers::read("").expect("the built-in catalog is valid")));

/// Every kind that a world knows, and its tuning numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    /// An upper floor needs a wall or stairs on the level below within this many tiles.
    #[serde(deserialize_with = "values::within::<0, 32, _>")]
    pub support_reach: u32,
    /// Kinds for the `floor` tool.
    pub floors: Kinds<FloorKind>,
    /// Kinds for the `wall` tool.
    pub walls: Kinds<WallKind>,
    /// Kinds for the `door` tool.
    pub doors: Kinds<DoorKind>,
    /// Kinds for the `paint` and `fill` tools.
    pub rooms: Kinds<RoomKind>,
    /// Kinds for the `furnish` tool.
    pub furniture: Kinds<FurnitureKind>,
    /// Whom doors tell apart.
    pub roles: Kinds<RoleKind>,
    /// Kinds of those who walk.
    pub agents: Kinds<AgentKind>,
    /// What they do.
    pub activities: Kinds<ActivityKind>,
    /// What they need.
    #[serde(default)]
    pub needs: Kinds<NeedKind>,
    /// What they make and use up.
    #[serde(default)]
    pub items: Kinds<ItemKind>,
    /// Kinds for the `schedule` tool.
    pub slots: Kinds<SlotKind>,
    /// What a career is paid to do.
    #[serde(default)]
    pub grants: Kinds<GrantKind>,
    /// A new world's timetable, from midnight.
    pub timetable: [Name; 24],
    /// The numbers of prison life.
    pub prison: PrisonTuning,
    /// The numbers of building in a career.
    pub construction: ConstructionTuning,
    /// The numbers of wild land.
    pub land: LandTuning,
    /// The numbers of a career.
    #[serde(default)]
    pub career: CareerTuning,
    #[serde(skip)]
    pub(crate) venues: Vec<Venue>,
    /// The rooms in which vehicles stop.
    #[serde(skip)]
    pub(crate) bays: VenueId,
    /// Each kind of furniture that is `like` another, and that other.
    #[serde(skip)]
    stand_ins: Vec<(KindId, KindId)>,
    /// The kinds of furniture that have a spot outside their own tiles.
    #[serde(skip)]
    pub(crate) reaching: Vec<KindId>,
    #[serde(skip)]
    pub(crate) known: linking::Known,
    #[serde(skip)]
    accesses: access::Accesses,
    #[serde(skip)]
    rates: rates::Rates,
}

/// Why a text is not a catalog.
#[derive(Debug, thiserror::Error)]
pub enum CatalogError {
    /// It is past the size limit.
    #[error("a catalog may be at most 1 MB")]
    TooLarge,
    /// It holds nothing, as after a failed save.
    #[error("the catalog is empty")]
    Empty,
    /// A kind that is added to a catalog does not fit those that it has.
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
    /// The size of the largest file.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The prison catalog that is compiled in.
    pub fn built_in() -> Arc<Catalog> {
        BUILT_IN.clone()
    }

    /// Reads the catalog in a save.
    pub(crate) fn from_json(text: &str) -> Option<Catalog> {
        let catalog: Catalog =
            (text.len() <= MAX_SAVED_BYTES).then(|| serde_json::from_str(text).ok())??;
        catalog.linked().ok()
    }

    /// Reads a game's own catalog.
    pub fn from_toml(text: &str) -> Result<Catalog, CatalogError> {
        match text {
            _ if text.len() > Catalog::MAX_BYTES => Err(CatalogError::TooLarge),
            _ if text.trim().is_empty() => Err(CatalogError::Empty),
            _ => layers::read(text),
        }
    }

    /// This catalog after its rows have been changed or added to.
    pub(crate) fn relinked(self) -> Result<Catalog, CatalogError> {
        self.linked().map_err(|fault| CatalogError::Mismatch(fault.path.join("."), fault.why))
    }

    /// This catalog with the kinds that only a newer one has, and their names, such as `rooms.ward`.
    /// Its own kinds and numbers stay as they are.
    pub fn upgraded(&self, newer: &Catalog) -> Result<(Catalog, Vec<String>), CatalogError> {
        let (mut both, mut added) = (self.clone(), Vec::new());
        macro_rules! adopt {
            ($($section:ident),*) => {$(
                let names = both.$section.adopt(&newer.$section).into_iter();
                added.extend(names.map(|name| format!("{}.{name}", stringify!($section))));
            )*};
        }
        adopt!(
            floors, walls, doors, rooms, furniture, roles, agents, activities, needs, items, slots,
            grants
        );
        // An old door could not have named a new role.
        for (name, door) in both.doors.iter_mut() {
            let (Some(admits), Some(twin)) = (&mut door.admits, newer.doors.find(name)) else {
                continue;
            };
            let roles = (0..).zip(newer.roles.iter()).filter(|&(id, (role, _))| {
                self.roles.find(role).is_none() && newer.admits(twin, Role(id))
            });
            admits.0.extend(roles.map(|(_, (role, _))| Name::new(role.into())));
        }
        Ok((both.relinked()?, added))
    }

    /// Whether a kind of room holds anyone's own bed.
    pub fn has_beds(&self, room: KindId) -> bool {
        let mut beds = self.venues.iter().filter(|venue| venue.is_beds);
        beds.any(|venue| venue.seatings.iter().any(|seating| seating.room == room))
    }

    /// What an activity is called, in the middle of a sentence.
    pub fn activity_label(&self, activity: KindId) -> String {
        let row = &self.activities[activity];
        row.label.clone().unwrap_or_else(|| row.doing.to_lowercase())
    }

    /// The label of the furniture that an activity is done at, if its room works without that.
    pub(crate) fn extra_furniture(&self, activity: KindId) -> Option<&str> {
        let row = &self.activities[activity];
        let kind = row.object.as_ref().filter(|_| row.links.is_possible)?.id();
        let room = &self.rooms[self.rooms_for(activity).next()?];
        (room.furniture.of(kind) == 0).then(|| self.furniture[kind].label.as_str())
    }

    /// What the room for an activity is called, in the middle of a sentence.
    pub fn room_label(&self, activity: KindId) -> String {
        let first = self.rooms_for(activity).next();
        first.map_or("room for that".into(), |room| self.rooms[room].label.to_lowercase())
    }
}
