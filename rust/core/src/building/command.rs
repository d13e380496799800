//! What a checked order asks of the world. Each variant holds just what its tool takes.

use super::{Assignment, PersonId};
use crate::catalog::{KindId, Role, Thing};
use crate::clock::Light;
use crate::grid::{Cell, ObjectId};
use std::num::{NonZeroU8, NonZeroU32};

#[derive(Clone)]
pub(crate) enum Command {
    /// Writes its plan's tiles.
    Build,
    Hurry,
    Sketch,
    /// Changes nothing.
    Copy {
        all_levels: bool,
    },
    Spawn {
        walker: NonZeroU32,
        role: Role,
    },
    Send {
        walker: NonZeroU32,
    },
    Dismiss {
        walker: NonZeroU32,
    },
    Schedule {
        hour: usize,
        count: usize,
        slot: KindId,
    },
    Intake {
        is_open: bool,
    },
    Admit {
        count: usize,
    },
    /// There is no kind if the catalog has none that is hired.
    Hire {
        kind: Option<KindId>,
        count: usize,
        post: Option<Cell>,
    },
    LayOff {
        kind: Option<KindId>,
        count: usize,
    },
    Light(Light),
    Settle,
    Touch {
        thing: Thing,
        number: u64,
    },
    Reel {
        is_caught: bool,
    },
    /// As JSON, or blank for none.
    SetData(String),
    SetWorldData(String),
    AddPerson {
        kind: KindId,
    },
    Direct {
        person: PersonId,
        direction: Direction,
    },
    /// With no object, in the store that the world shares.
    SetStock {
        object: Option<ObjectId>,
        item: KindId,
        count: u32,
    },
    AddMoney(i64),
    Career(CareerCommand),
}

/// What is done about the mode of play, the bank or a grant.
#[derive(Clone, Copy)]
pub(crate) enum CareerCommand {
    End,
    Peaceful(bool),
    /// With no sum, as much as can be.
    Borrow(Option<i64>),
    Repay(Option<i64>),
    Bailout,
    TakeGrant(KindId),
    DropGrant(KindId),
}

/// What is done to one person.
#[derive(Clone)]
pub(crate) enum Direction {
    Remove,
    /// With none, they choose for themselves again.
    Assign(Option<Assignment>),
    SetNeed {
        need: KindId,
        points: u32,
    },
    /// With none, their kind's.
    SetSpeed(Option<NonZeroU8>),
    SetData(String),
    SetBed(Option<ObjectId>),
}
