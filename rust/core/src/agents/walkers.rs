//! Walkers: agents with no mind of their own. A game spawns them, gives them goals, and hears when
//! they arrive.

use super::{Agents, Body, Cause, Context, Ending, Policy, Row, Turn};
use crate::catalog::{Activity, Catalog, KindId, Mind, Role};
use crate::events::EventKind;
use crate::grid::{Cell, PackedCell, Size};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

/// What a walker is doing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    /// It has no goal, or has reached it.
    Idle,
    /// It is in the queue for a route.
    Waiting,
    /// It is on its way.
    Walking,
    /// There is no way to its goal. It sets out again when one opens.
    Stranded,
}

impl Status {
    /// Every status, in the order of their discriminants.
    pub const ALL: &[Status] = Status::VARIANTS;
}

/// The number by which orders name a walker.
pub type WalkerId = std::num::NonZeroU32;

/// Someone whom a game sends from place to place, as they are now.
#[derive(Clone, Copy, Debug)]
pub struct Walker<'a> {
    /// Where it is, and its standing at doors.
    pub body: Body<'a>,
    /// What it is doing.
    pub status: Status,
    /// Where it is going, or last went.
    pub goal: Cell,
    /// What [`World::person`](crate::World::person) finds it by.
    pub person: super::PersonId,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct WalkerRecord {
    pub row: u32,
    pub status: Status,
    pub goal: PackedCell,
}

/// What a game has asked of each of its walkers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Walkers {
    pub(crate) all: BTreeMap<WalkerId, WalkerRecord>,
    pub(crate) highest_id: u32,
    #[serde(skip)]
    pub(crate) by_row: HashMap<Row, WalkerId>,
}

impl Walkers {
    pub(crate) fn get<'a>(
        &self,
        agents: &'a Agents,
        tick: u64,
        id: WalkerId,
    ) -> Option<Walker<'a>> {
        let &WalkerRecord { row, status, goal } = self.all.get(&id)?;
        Some(Walker {
            body: Body { walk: &agents[row as Row].walk, tick },
            status,
            goal: goal.cell(),
            person: super::PersonId::of(agents[row as Row].number, row as Row),
        })
    }

    /// A walker who has this number already is replaced.
    pub(crate) fn spawn(
        &mut self,
        cx: &mut Context,
        id: WalkerId,
        kind: KindId,
        role: Role,
        cell: Cell,
    ) -> Option<Row> {
        self.dismiss(cx, id);
        let row = cx.add(kind, cell, None)?;
        cx.with(row, |turn| {
            (turn.me_mut().role, turn.me_mut().walk.role) = (role, role);
            turn.stay(Activity::Walking, None);
        });
        self.all
            .insert(id, WalkerRecord { row: row as u32, status: Status::Idle, goal: cell.into() });
        self.by_row.insert(row, id);
        self.highest_id = self.highest_id.max(id.get());
        Some(row)
    }

    pub(crate) fn dismiss(&mut self, cx: &mut Context, id: WalkerId) {
        if let Some(record) = self.all.remove(&id) {
            self.by_row.remove(&(record.row as Row));
            cx.with(record.row as Row, |turn| turn.remove());
        }
    }

    /// It keeps walking until it has its new route, so one that is sent every tick still moves.
    pub(crate) fn send(&mut self, cx: &mut Context, id: WalkerId, goal: Cell) {
        if let Some(record) = self.all.get_mut(&id) {
            (record.status, record.goal) = (Status::Waiting, goal.into());
            let row = record.row as Row;
            if cx.agents.assignment(row).is_some() {
                cx.with(row, |turn| turn.assign(self, None));
            }
            cx.rouse(row, 1);
        }
    }

    fn record(&mut self, row: Row) -> Option<(WalkerId, &mut WalkerRecord)> {
        let id = *self.by_row.get(&row)?;
        Some((id, self.all.get_mut(&id)?))
    }

    fn strand(&mut self, turn: &mut Turn) {
        let Some((id, record)) = self.record(turn.row) else { return };
        if std::mem::replace(&mut record.status, Status::Stranded) != Status::Stranded {
            turn.tell(EventKind::Stranded(id.get()));
        }
        turn.stay(Activity::Walking, None);
        turn.set_trouble(turn.me().task.activity, Cause::NoWay);
    }

    /// Checks what was loaded, and derives the rest.
    pub(crate) fn restore(
        &mut self,
        size: Size,
        catalog: &Catalog,
        agents: &Agents,
    ) -> Result<(), String> {
        let is_walker = |agent: &super::Agent| catalog.agents[agent.kind].mind == Mind::Walker;
        self.by_row = self.all.iter().map(|(&id, record)| (record.row as Row, id)).collect();
        let is_sound = self.by_row.len() == self.all.len()
            && self.all.len() == agents.iter().filter(|(_, agent)| is_walker(agent)).count()
            && self.all.iter().all(|(id, record)| {
                agents.get(record.row as Row).is_some_and(is_walker)
                    && record.goal.is_on(size)
                    && id.get() <= self.highest_id
            });
        if is_sound { Ok(()) } else { Err("a walker is off the map or out of range".into()) }
    }
}

impl Policy for Walkers {
    fn review(&mut self, turn: &mut Turn) {
        let Some((_, record)) = self.record(turn.row) else { return };
        if matches!(record.status, Status::Waiting | Status::Stranded) {
            match turn.send(Activity::Walking, record.goal.cell(), None) {
                Ok(()) => (record.status, turn.me_mut().trouble) = (Status::Walking, None),
                Err(_) => self.strand(turn),
            }
        } else if record.status == Status::Idle {
            // One who has been built on stays where it has stepped to.
            turn.stay(Activity::Walking, None);
        }
    }

    fn began(&mut self, turn: &mut Turn) {
        if let Some((id, record)) =
            self.record(turn.row).filter(|found| found.1.status == Status::Walking)
        {
            record.status = Status::Idle;
            turn.tell(EventKind::Arrived(id.get()));
        }
    }

    fn ended(&mut self, turn: &mut Turn, _: Ending) {
        self.strand(turn);
    }

    fn interrupt(&mut self, turn: &mut Turn) -> bool {
        self.record(turn.row).into_iter().for_each(|(_, record)| record.status = Status::Idle);
        true
    }

    fn resume(&mut self, turn: &mut Turn) {
        self.review(turn);
    }

    fn forget(&mut self, turn: &mut Turn) {
        self.by_row.remove(&turn.row).and_then(|id| self.all.remove(&id));
    }
}
