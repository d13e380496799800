//! What an order can tell one person to do.

use crate::catalog::{Catalog, KindId, Where};
use crate::grid::{ObjectId, PackedCell, Size};
use serde::{Deserialize, Serialize};

/// The most ticks that an order can have someone stay for.
pub(super) const LONGEST_STAY: u16 = 7200;

/// Names one person for as long as they are in the world, and nobody else afterwards. It is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u64);

/// Where an assignment is carried out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Destination {
    /// Wherever its activity's row says.
    Usual,
    Cell(PackedCell),
    /// At a spot of one piece of furniture.
    Object(ObjectId),
    /// At the nearest free spot of a kind of furniture.
    Furniture(KindId),
    /// At the nearest free place in a working room of a kind.
    Room(KindId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Assignment {
    pub activity: KindId,
    pub destination: Destination,
    /// For how many ticks, if not for as long as the activity takes.
    pub stay: Option<u16>,
}

impl Assignment {
    /// An activity that has a place of its own cannot be done just anywhere.
    pub(super) fn fits_activity(&self, catalog: &Catalog) -> bool {
        matches!(
            (catalog.activities[self.activity].at, self.destination),
            (_, Destination::Usual) | (Where::Anywhere, _) | (Where::Room, Destination::Object(_))
        )
    }

    pub fn is_sound(&self, size: Size, catalog: &Catalog) -> bool {
        let is_there = match self.destination {
            Destination::Usual | Destination::Object(_) => true,
            Destination::Cell(cell) => cell.is_on(size),
            Destination::Furniture(kind) => usize::from(kind) < catalog.furniture.count(),
            Destination::Room(kind) => usize::from(kind) < catalog.rooms.count(),
        };
        is_there
            && usize::from(self.activity) < catalog.activities.count()
            && catalog.activities[self.activity].can_be_assigned()
            && self.fits_activity(catalog)
    }
}
