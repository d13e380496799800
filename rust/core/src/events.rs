//! What has happened lately, in order. Signals and the command line read it.

use crate::building::PersonId;
use crate::catalog::{Catalog, KindId};
use crate::codec::at_most;
use crate::grid::{Cell, PackedCell, Size};
use crate::text::money;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use strum::IntoStaticStr;

/// So many notable events are kept, and as many routine ones, which never push the others out.
const KEPT: usize = 2000;

/// What befell someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EventKind {
    /// A walker, by its number, reached its goal.
    Arrived(u32),
    /// A walker found that there is no way to it.
    Stranded(u32),
    /// They paid the fee of an activity.
    Paid(KindId),
    /// They tired of waiting for an activity.
    GaveUp(KindId),
    /// A new inmate reached their bed.
    Admitted,
    /// An inmate left, with their sentence served.
    Released,
    /// An inmate fell ill.
    FellIll,
    /// An inmate began to look for a way out.
    EscapeAttempt,
    /// A guard caught them.
    Caught,
    /// They reached the map's edge.
    Escaped,
    /// A career's balance fell below 0.
    InDebt,
    /// It has been so for long.
    DebtWarning,
    /// It was so for too long.
    Bankrupt,
    /// A grant was finished.
    GrantFinished(KindId),
    /// The career's mission was.
    Won,
    /// Its time ran out.
    Dismissed,
}

impl EventKind {
    /// One of each.
    pub const ALL: [EventKind; 16] = {
        use EventKind::*;
        [
            Bankrupt,
            Dismissed,
            DebtWarning,
            InDebt,
            Escaped,
            EscapeAttempt,
            Caught,
            FellIll,
            GaveUp(0),
            Stranded(0),
            Won,
            GrantFinished(0),
            Admitted,
            Released,
            Paid(0),
            Arrived(0),
        ]
    };

    /// What players call events of this kind.
    pub fn label(self) -> &'static str {
        match self {
            EventKind::Arrived(_) => "A walker arrives",
            EventKind::Stranded(_) => "A walker is stranded",
            EventKind::Paid(_) => "Someone pays",
            EventKind::GaveUp(_) => "Someone gives up waiting",
            EventKind::Admitted => "An inmate is admitted",
            EventKind::Released => "An inmate is released",
            EventKind::FellIll => "An inmate falls ill",
            EventKind::EscapeAttempt => "An inmate tries to escape",
            EventKind::Caught => "An inmate is caught",
            EventKind::Escaped => "An inmate escapes",
            EventKind::InDebt => "The money runs out",
            EventKind::DebtWarning => "The bank gives its last warning",
            EventKind::Bankrupt => "You go bankrupt",
            EventKind::GrantFinished(_) => "A grant is finished",
            EventKind::Won => "A scenario is won",
            EventKind::Dismissed => "You are dismissed",
        }
    }

    /// Whether it is so common that it must not push others out of the log.
    pub fn is_routine(self) -> bool {
        use EventKind::*;
        matches!(self, Arrived(_) | Paid(_) | Admitted | Released)
    }

    /// Whether most players would want the game to slow down for it.
    pub fn is_grave(self) -> bool {
        use EventKind::*;
        matches!(self, EscapeAttempt | Escaped | InDebt | DebtWarning)
    }
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    /// How many came before it.
    pub serial: u64,
    /// The tick that it ended.
    pub tick: u64,
    /// What it was.
    pub kind: EventKind,
    /// The kind of agent that it befell.
    pub agent: KindId,
    /// That agent, who may have left since. A career's news is of nobody, who is 0, and has no place.
    pub person: PersonId,
    pub(crate) spot: PackedCell,
}

impl Event {
    /// Where it happened.
    pub fn cell(&self) -> Cell {
        self.spot.cell()
    }

    pub(crate) fn is_sound(&self, size: Size, catalog: &Catalog) -> bool {
        let has_activity = !matches!(self.kind, EventKind::Paid(id) | EventKind::GaveUp(id)
            if usize::from(id) >= catalog.activities.count());
        let has_grant = !matches!(self.kind, EventKind::GrantFinished(id)
            if usize::from(id) >= catalog.grants.count());
        has_activity
            && has_grant
            && self.spot.is_on(size)
            && usize::from(self.agent) < catalog.agents.count()
    }

    /// The event in words for the player, given the name of whom it befell.
    pub fn text(&self, catalog: &Catalog, name: &str) -> String {
        let what = |activity| catalog.activity_label(activity);
        match self.kind {
            EventKind::Arrived(walker) => format!("Walker {walker} arrived"),
            EventKind::Stranded(walker) => format!("Walker {walker} has no way to its goal"),
            EventKind::Paid(id) => {
                format!("{name} paid {} for {}", catalog.activities[id].fee, what(id))
            }
            EventKind::GaveUp(id) => format!("{name} gave up waiting for {}", what(id)),
            EventKind::Admitted => format!("{name} was admitted"),
            EventKind::Released => format!("{name} was released"),
            EventKind::FellIll => format!("{name} fell ill"),
            EventKind::EscapeAttempt => format!("{name} tried to escape"),
            EventKind::Caught => format!("{name} was caught"),
            EventKind::Escaped => format!("{name} escaped"),
            EventKind::InDebt => "The money has run out".into(),
            EventKind::DebtWarning => format!(
                "Last warning: clear the debt within {} hours, or go bankrupt",
                catalog.career.warning_hours
            ),
            EventKind::Bankrupt => "The debt was not cleared: you are bankrupt".into(),
            EventKind::GrantFinished(id) => {
                let grant = &catalog.grants[id];
                format!("“{}” is finished, and pays {}", grant.label, money(grant.reward.into()))
            }
            EventKind::Won => "The mission is accomplished".into(),
            EventKind::Dismissed => "The time is up: you are dismissed".into(),
        }
    }
}

/// The latest events.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Events {
    notable: Queue,
    routine: Queue,
    count: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Queue(#[serde(deserialize_with = "read_queue")] VecDeque<Event>);

fn read_queue<'de, D: serde::Deserializer<'de>>(input: D) -> Result<VecDeque<Event>, D::Error> {
    at_most::<KEPT, _, _>(input).map(VecDeque::from)
}

impl Events {
    /// How many there have ever been.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Those that are kept from a serial number on, oldest first.
    pub fn since(&self, serial: u64) -> Vec<Event> {
        let later = |Queue(queue): &Queue| {
            Vec::from_iter(queue.range(queue.partition_point(|old| old.serial < serial)..).copied())
        };
        let mut events = [later(&self.notable), later(&self.routine)].concat();
        events.sort_by_key(|event| event.serial);
        events
    }

    /// Its serial number is set here.
    pub(crate) fn push(&mut self, event: Event) {
        let queue = if event.kind.is_routine() { &mut self.routine } else { &mut self.notable };
        queue.0.push_back(Event { serial: self.count, ..event });
        self.count = self.count.wrapping_add(1);
    }

    /// Forgets the oldest, once a tick's events have all been delivered.
    pub(crate) fn trim(&mut self) {
        for Queue(queue) in [&mut self.notable, &mut self.routine] {
            queue.drain(..queue.len().saturating_sub(KEPT));
        }
    }

    pub(crate) fn validate(&self, size: Size, catalog: &Catalog) -> Result<(), String> {
        let mut events = self.notable.0.iter().chain(&self.routine.0);
        let is_sound = events.all(|event| event.is_sound(size, catalog));
        if is_sound { Ok(()) } else { Err("an event is out of range".into()) }
    }
}
