//! Walkers: a game spawns them, gives them goals, and hears when they arrive.

use super::Upheaval;
use super::body::{Body, Outcome};
use crate::catalog::Role;
use crate::grid::{Cell, Size};
use crate::navigation::Navigator;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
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

/// Someone whom a game sends from place to place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Walker {
    /// Where it is, and its standing at doors.
    pub body: Body,
    /// What it is doing.
    pub status: Status,
    /// Where it is going, or last went.
    pub goal: Cell,
}

/// A tick's budget counts requests, never time, so that it is the same on every machine.
const ROUTES_PER_TICK: usize = 256;

/// The number by which orders name a walker.
pub type WalkerId = std::num::NonZeroU32;

/// What has become of walkers, until a game takes it.
#[derive(Clone, Default)]
pub(crate) struct WalkerNews {
    pub arrived: BTreeSet<WalkerId>,
    pub stranded: BTreeSet<WalkerId>,
}

/// Every walker of a world.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Walkers {
    all: BTreeMap<WalkerId, Walker>,
    /// Those who are waiting for a route, first come first served. One who has left stays
    /// listed until their turn, so that leaving costs no search of the queue.
    queue: VecDeque<WalkerId>,
    highest_id: u32,
}

impl Walkers {
    /// One walker.
    pub fn get(&self, id: WalkerId) -> Option<&Walker> {
        self.all.get(&id)
    }

    /// Every walker, by number.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (WalkerId, &Walker)> {
        self.all.iter().map(|(&id, walker)| (id, walker))
    }

    /// A number that no walker has ever had, if any is left.
    pub fn unused_id(&self) -> Option<WalkerId> {
        WalkerId::new(self.highest_id.checked_add(1)?)
    }

    /// A walker who has this number already is replaced.
    pub(crate) fn spawn(&mut self, id: WalkerId, role: Role, cell: Cell) {
        self.all
            .insert(id, Walker { body: Body::new(role, cell), status: Status::Idle, goal: cell });
        self.highest_id = self.highest_id.max(id.get());
    }

    pub(crate) fn dismiss(&mut self, id: WalkerId) {
        self.all.remove(&id);
    }

    pub(crate) fn send(&mut self, id: WalkerId, goal: Cell) {
        if let Some(walker) = self.all.get_mut(&id) {
            walker.goal = goal;
            ask_for_route(&mut self.queue, id, walker);
        }
    }

    /// One tick. `navigator` may be any role's.
    pub(crate) fn run(&mut self, navigator: Navigator, news: &mut WalkerNews) {
        for id in self.queue.drain(..self.queue.len().min(ROUTES_PER_TICK)) {
            let waiting = self.all.get_mut(&id).filter(|walker| walker.status == Status::Waiting);
            let Some(Walker { body, status, goal }) = waiting else { continue };
            let path = navigator.for_role(body.role()).find_path(body.cell(), *goal);
            *status = path.map_or(Status::Stranded, |path| {
                body.follow(&path);
                Status::Walking
            });
            news.stranded.extend((*status == Status::Stranded).then_some(id));
        }
        for (&id, walker) in
            self.all.iter_mut().filter(|(_, walker)| walker.status == Status::Walking)
        {
            let navigator = navigator.for_role(walker.body.role());
            match walker
                .body
                .walk(navigator.grid, true, |cell, step| navigator.can_step(cell, step))
            {
                Outcome::OnTheWay => {}
                Outcome::Arrived if walker.body.cell() == walker.goal => {
                    walker.status = Status::Idle;
                    walker.body.halt();
                    news.arrived.insert(id);
                }
                _ => ask_for_route(&mut self.queue, id, walker),
            }
        }
    }

    /// Moves those who were built on, and wakes the stranded for whom a way has opened.
    pub(crate) fn make_way(&mut self, navigator: Navigator, upheaval: Upheaval) {
        for (&id, walker) in &mut self.all {
            let is_halted = walker.body.make_way(navigator, upheaval);
            let has_way = || {
                navigator
                    .for_role(walker.body.role())
                    .check_reach(walker.body.cell(), walker.goal)
                    .is_ok()
            };
            if (is_halted && walker.status == Status::Walking)
                || (walker.status == Status::Stranded && has_way())
            {
                ask_for_route(&mut self.queue, id, walker);
            }
        }
    }

    pub(crate) fn validate(&self, size: Size) -> Result<(), String> {
        for (id, walker) in self.iter() {
            if !walker.body.is_sound(size)
                || !size.contains(walker.goal)
                || id.get() > self.highest_id
            {
                return Err(format!("walker {id} is off the map or out of range"));
            }
        }
        let queued: BTreeSet<&WalkerId> = self.queue.iter().collect();
        match self
            .iter()
            .all(|(id, walker)| walker.status != Status::Waiting || queued.contains(&id))
        {
            true => Ok(()),
            false => Err("a walker who is waiting for a route is not in the queue".into()),
        }
    }
}

fn ask_for_route(queue: &mut VecDeque<WalkerId>, id: WalkerId, walker: &mut Walker) {
    walker.body.halt();
    if std::mem::replace(&mut walker.status, Status::Waiting) != Status::Waiting {
        queue.push_back(id);
    }
}
