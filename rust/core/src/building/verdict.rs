//! What an order would do to one tile, and the words for why it would not.

use strum::{IntoStaticStr, VariantArray};

/// What an order would do to one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The tile will change.
    Change,
    /// It is already so.
    Same,
    /// It will be skipped.
    Refused(Reason),
}

impl Verdict {
    /// The name that scripts read.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Change => "change",
            Verdict::Same => "same",
            Verdict::Refused(_) => "refused",
        }
    }

    /// Why the tile is refused, if it is.
    pub fn reason(self) -> Option<Reason> {
        match self {
            Verdict::Refused(reason) => Some(reason),
            _ => None,
        }
    }
}

/// Why a tile is skipped, in order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The tile is not on the map.
    OutOfBounds,
    /// Stairs have no level to lead to.
    TopLevel,
    /// The tile is water.
    Water,
    /// Nothing on the level below would carry a floor.
    Unsupported,
    /// The tile is void.
    NoFloor,
    /// Something stands there.
    Occupied,
    /// A door has no wall to sit in.
    NoWall,
    /// The space reaches the map's edge or void.
    NotEnclosed,
    /// There is no furniture to move.
    NoFurniture,
    /// Undo or redo found the tile changed by something else.
    ChangedSince,
    /// A plant needs bare ground.
    NoSoil,
    /// No village can be walked to.
    NoVillage,
    /// A limit has been reached.
    Crowded,
    /// What was touched is not there.
    Gone,
    /// Furniture that hangs has no wall behind it.
    NoBacking,
    /// Nobody could walk through a door there.
    NoPassage,
    /// There is too little money for the whole order.
    CannotAfford,
}

impl Reason {
    /// Every reason, in order of precedence.
    pub const ALL: &[Reason] = Reason::VARIANTS;

    /// The name that scripts read.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The reason in words for the player.
    pub fn sentence(self) -> &'static str {
        match self {
            Reason::OutOfBounds => "That is off the map",
            Reason::TopLevel => "There is no level above this one",
            Reason::Water => "Water is in the way",
            Reason::Unsupported => "Nothing holds it up: build walls below first",
            Reason::NoFloor => "There is no floor here",
            Reason::Occupied => "Something is in the way",
            Reason::NoWall => "A door needs a wall, or a gap one or two tiles wide",
            Reason::NotEnclosed => "This space is not enclosed by walls",
            Reason::NoFurniture => "There is no furniture here",
            Reason::ChangedSince => "Some of it has changed since, and cannot be put back",
            Reason::NoSoil => "Plants need bare ground",
            Reason::NoVillage => "No village can be reached from here",
            Reason::Crowded => "There is no room for more round here",
            Reason::Gone => "It has gone",
            Reason::NoBacking => "It hangs on a wall, and has none behind it",
            Reason::CannotAfford => "There is not enough money",
            Reason::NoPassage => "Nobody could get through: a door needs space on both sides",
        }
    }
}
