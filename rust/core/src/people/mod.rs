//! Walkers: a game spawns them, gives them goals, and hears when they arrive.

mod refuge;
mod walker;

pub use walker::{Status, Walker};

use crate::building::Plan;
use crate::catalog::Role;
use crate::grid::{Cell, Size};
use crate::navigation::Navigator;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use walker::Outcome;
use xxhash_rust::xxh3::Xxh3;

/// A tick's budget counts requests, never time, so that it is the same on every machine.
const ROUTES_PER_TICK: usize = 256;

/// The number by which orders name a walker.
pub type WalkerId = std::num::NonZeroU32;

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
        self.all.insert(id, Walker::new(role, cell));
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

    pub(crate) fn find_routes<'a>(&mut self, navigator: impl Fn(Role) -> Navigator<'a>) {
        for id in self.queue.drain(..self.queue.len().min(ROUTES_PER_TICK)) {
            let waiting = self.all.get_mut(&id).filter(|walker| walker.status == Status::Waiting);
            let Some(walker) = waiting else { continue };
            match navigator(walker.role).find_path(walker.cell, walker.goal) {
                Ok(path) => (walker.status, walker.route) = (Status::Walking, path.steps),
                Err(_) => walker.status = Status::Stranded,
            }
            walker.route.reverse();
        }
    }

    pub(crate) fn walk<'a>(
        &mut self,
        navigator: impl Fn(Role) -> Navigator<'a>,
        arrivals: &mut BTreeSet<WalkerId>,
    ) {
        for (&id, walker) in
            self.all.iter_mut().filter(|(_, walker)| walker.status == Status::Walking)
        {
            match walker.walk(navigator(walker.role)) {
                Outcome::OnTheWay => {}
                Outcome::Blocked => ask_for_route(&mut self.queue, id, walker),
                Outcome::Arrived => {
                    (walker.status, walker.progress) = (Status::Idle, 0);
                    arrivals.insert(id);
                }
            }
        }
    }

    /// Moves those who were built on, and wakes the stranded for whom a way has opened.
    pub(crate) fn after_building<'a>(
        &mut self,
        plan: &Plan,
        navigator: impl Fn(Role) -> Navigator<'a>,
    ) {
        for (&id, walker) in &mut self.all {
            let navigator = navigator(walker.role);
            if navigator.region_at(walker.cell).is_err()
                && let Some(refuge) = refuge::find(navigator, plan, walker.cell, walker.came_from)
            {
                (walker.cell, walker.came_from) = (refuge, refuge);
                if walker.status == Status::Walking {
                    ask_for_route(&mut self.queue, id, walker);
                }
            }
            if walker.status == Status::Stranded
                && navigator.check_reach(walker.cell, walker.goal).is_ok()
            {
                ask_for_route(&mut self.queue, id, walker);
            }
        }
    }

    pub(crate) fn validate(&self, size: Size) -> Result<(), String> {
        for (id, walker) in self.iter() {
            let mut cells = [&walker.cell, &walker.goal, &walker.came_from].into_iter();
            if !cells.all(|&cell| size.contains(cell)) || id.get() > self.highest_id {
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

    pub(crate) fn hash(&self) -> u64 {
        let mut hash = Xxh3::new();
        let mut add = |numbers: [u32; 4]| hash.update(numbers.map(u32::to_le_bytes).as_flattened());
        let packed = |cell: &Cell| (cell.level << 20 | cell.y << 10 | cell.x) as u32;
        add([self.highest_id, self.all.len() as u32, self.queue.len() as u32, 0]);
        self.queue.iter().for_each(|id| add([id.get(), 0, 0, 0]));
        for (id, Walker { role, status, cell, goal, came_from, progress, route }) in self.iter() {
            add([id.get(), *role as u32, *status as u32, (*progress).into()]);
            add([packed(cell), packed(goal), packed(came_from), route.len() as u32]);
            route.iter().for_each(|&step| add([step.into(), 0, 0, 0]));
        }
        hash.digest()
    }
}

fn ask_for_route(queue: &mut VecDeque<WalkerId>, id: WalkerId, walker: &mut Walker) {
    (walker.progress, walker.came_from) = (0, walker.cell);
    walker.route.clear();
    if std::mem::replace(&mut walker.status, Status::Waiting) != Status::Waiting {
        queue.push_back(id);
    }
}
