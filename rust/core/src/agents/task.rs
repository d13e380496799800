//! What an agent is about: one activity, how far they have got with it, and what stands in the way.

use crate::catalog::{Catalog, KindId, Where};
use crate::grid::PackedCell;
use serde::{Deserialize, Serialize};

/// How far a task has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// On the way to a room, with no place in it yet.
    Travelling,
    /// On the way to what is fetched first.
    Fetching,
    /// Waiting for a place. The lowest rank is served first.
    Queueing { rank: i64 },
    /// On the way to the very tile.
    Nearing,
    /// At it, in a kind of room whose `restores` count, and until a tick if it has an end.
    Working { room: Option<KindId>, ends: Option<u64> },
}

/// Why an agent has a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// A policy gave it, to last so many ticks once they are there, or else until it gives another.
    Given { stay: Option<u16> },
    /// The timetable asks for it, in a slot that ends at a tick.
    Duty { until: u64 },
    /// Nothing else called, in a slot that ends at a tick.
    Pastime { until: u64 },
    /// A need or an illness could not wait. They give up queueing for it at a tick.
    Urge { until: u64 },
    /// It comes after another, and they give up waiting for it at a tick.
    Chain { until: u64 },
    /// It is their assignment from a game, and they give up queueing for it at a tick.
    Assigned { until: u64 },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Task {
    pub activity: KindId,
    pub phase: Phase,
    pub source: Source,
    /// The tile that they are making for or standing on.
    pub goal: PackedCell,
    /// Whether they have taken that tile, so that nobody else does.
    pub has_claim: bool,
    /// The anchor of the room that they are counted in.
    pub site: Option<PackedCell>,
    /// Whether they hold what the activity fetches.
    pub carries: bool,
    /// How badly they needed it as they set out. When items are short, the highest have them.
    pub urgency: u8,
    /// That of the room, as they began.
    pub quality: u8,
}

impl Task {
    pub fn new(activity: KindId, source: Source, goal: PackedCell) -> Task {
        let phase = Phase::Nearing;
        Task {
            activity,
            phase,
            source,
            goal,
            has_claim: false,
            site: None,
            carries: false,
            urgency: 0,
            quality: 0,
        }
    }

    #[inline]
    pub fn is_working(&self) -> bool {
        matches!(self.phase, Phase::Working { .. })
    }

    /// Whether they see it through, rather than ask each hour whether something else calls.
    #[inline]
    pub fn is_binding(&self, catalog: &Catalog) -> bool {
        let row = &catalog.activities[self.activity];
        matches!(self.source, Source::Given { .. } | Source::Assigned { .. })
            || row.has_end()
            || row.at == Where::Edge
    }
}

/// Why someone cannot do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    /// No working room is for it.
    NoRoom,
    /// There is no way to any that is, or to their goal.
    NoWay,
    /// The places that are near enough are taken.
    Full,
    /// There is none of an item, or what there is goes to those who need it more.
    NoStock(KindId),
    /// The second agent that it needs is not there.
    NoStaff,
    /// Every way there is locked.
    Locked,
    /// They cannot get there in its slot.
    TooFar,
    /// There is no way to the map's edge.
    NoExit,
    /// There is no way in from it.
    NoEntrance,
}

/// Why someone is not where they should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Trouble {
    /// What they should be doing, among the catalog's activities.
    pub activity: KindId,
    /// What stops them.
    pub cause: Cause,
}

impl Trouble {
    /// Whether only building a way can end it.
    pub fn is_stranding(self) -> bool {
        matches!(self.cause, Cause::NoWay | Cause::NoExit | Cause::NoEntrance)
    }

    /// The trouble in words for the player.
    pub fn sentence(self, catalog: &Catalog) -> String {
        let (row, room) = (&catalog.activities[self.activity], catalog.room_label(self.activity));
        match (self.cause, row.at) {
            (Cause::NoWay, Where::Bed) => "Stranded: there is no way to a bed".into(),
            (Cause::NoRoom | Cause::Full, Where::Bed) => {
                "There is no free bed in a working room".into()
            }
            (Cause::NoRoom, Where::Anywhere) => "There is no such place to go to".into(),
            (Cause::Full, Where::Anywhere) => "Every place there is taken".into(),
            (Cause::NoWay, Where::Room) => format!("Stranded: there is no way to the {room}"),
            (Cause::NoWay, _) => "Stranded: there is no way to their goal".into(),
            (Cause::NoRoom, _) => match catalog.extra_furniture(self.activity) {
                Some(piece) => {
                    format!("There is no working {room} with a {}", piece.to_lowercase())
                }
                None => format!("There is no working {room}"),
            },
            (Cause::Full, _) => format!("The {room} is full"),
            (Cause::NoStock(item), _) => {
                format!("There is no {}", catalog.items[item].label.to_lowercase())
            }
            (Cause::NoStaff, _) => format!("Nobody is on duty in the {room}"),
            (Cause::Locked, _) => "A locked door is in the way".into(),
            (Cause::TooFar, _) => format!("The walk to the {room} is too long"),
            (Cause::NoExit, _) if catalog.known.prison.is_some() => {
                "Stranded: there is no way out of the prison".into()
            }
            (Cause::NoExit, _) => "Stranded: there is no way out".into(),
            (Cause::NoEntrance, _) => "Stranded: there is no way in".into(),
        }
    }

    pub(super) fn is_sound(self, catalog: &Catalog) -> bool {
        usize::from(self.activity) < catalog.activities.count()
            && !matches!(self.cause, Cause::NoStock(item) if usize::from(item) >= catalog.items.count())
    }
}
