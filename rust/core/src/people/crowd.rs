//! Many people of one kind, as columns. Each is left alone until they arrive, are blocked or hear
//! their alarm, and then joins a queue to think. So someone at rest costs next to nothing.

use super::Upheaval;
use super::body::{Body, Outcome};
use crate::codec::at_most;
use crate::grid::{Cell, Size};
use crate::navigation::{Navigator, Steps, stepped};
use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};

/// The most people in one crowd.
pub const MOST_PEOPLE: usize = 1_000_000;

/// Someone's row in the columns. It goes to the next comer once they have left.
pub(crate) type Row = usize;

/// `M` is what each has in mind.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>"))]
pub(crate) struct Crowd<M> {
    #[serde(deserialize_with = "at_most::<MOST_PEOPLE, _, _>")]
    bodies: Vec<Body>,
    #[serde(deserialize_with = "at_most::<MOST_PEOPLE, _, _>")]
    minds: Vec<Option<M>>,
    /// The low bits of the tick at which each next thinks.
    alarms: Vec<u16>,
    queue: VecDeque<u32>,
    #[serde(skip)]
    queued: FixedBitSet,
    #[serde(skip)]
    moving: FixedBitSet,
    #[serde(skip)]
    vacant: BTreeSet<Row>,
}

impl<M> Default for Crowd<M> {
    fn default() -> Crowd<M> {
        let (bodies, minds, alarms, queue, queued, moving, vacant) = Default::default();
        Crowd { bodies, minds, alarms, queue, queued, moving, vacant }
    }
}

impl<M> Crowd<M> {
    pub fn len(&self) -> usize {
        self.minds.len() - self.vacant.len()
    }

    /// One more than the highest row.
    pub fn rows(&self) -> usize {
        self.minds.len()
    }

    #[inline]
    pub fn get(&self, row: Row) -> Option<(&Body, &M)> {
        Some((self.bodies.get(row)?, self.minds[row].as_ref()?))
    }

    #[inline]
    pub fn get_mut(&mut self, row: Row) -> Option<(&mut Body, &mut M)> {
        Some((self.bodies.get_mut(row)?, self.minds[row].as_mut()?))
    }

    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Row, &Body, &M)> {
        let rows = self.bodies.iter().zip(&self.minds).enumerate();
        rows.filter_map(|(row, (body, mind))| Some((row, body, mind.as_ref()?)))
    }

    pub fn minds(&self) -> impl Iterator<Item = &M> {
        self.minds.iter().flatten()
    }

    pub fn minds_mut(&mut self) -> impl Iterator<Item = &mut M> {
        self.minds.iter_mut().flatten()
    }

    /// The newcomer thinks as soon as the queue allows.
    pub fn add(&mut self, body: Body, mind: M) -> Row {
        let row = self.vacant.pop_first().unwrap_or_else(|| {
            self.bodies.push(body.clone());
            self.minds.push(None);
            self.alarms.push(0);
            self.queued.grow(self.minds.len());
            self.moving.grow(self.minds.len());
            self.minds.len() - 1
        });
        self.moving.set(row, body.is_moving());
        (self.bodies[row], self.minds[row]) = (body, Some(mind));
        self.rouse(row);
        row
    }

    fn remove(&mut self, row: Row) {
        self.minds[row] = None;
        self.bodies[row].halt();
        self.vacant.insert(row);
    }

    /// Makes someone think as soon as the queue allows.
    #[inline]
    pub fn rouse(&mut self, row: Row) {
        if !self.queued.put(row) {
            self.queue.push_back(row as u32);
        }
    }

    /// Lets each mind be changed. Whoever is given a number of ticks thinks within that many.
    pub fn hurry(&mut self, tick: u64, mut within: impl FnMut(Row, &mut M) -> Option<u16>) {
        for (row, (mind, alarm)) in self.minds.iter_mut().zip(&mut self.alarms).enumerate() {
            if let Some(ticks) = mind.as_mut().and_then(|mind| within(row, mind)) {
                // This tick's alarms may have rung already, and one that is missed waits for days.
                *alarm =
                    (tick as u16).wrapping_add(ticks.max(1).min(alarm.wrapping_sub(tick as u16)));
            }
        }
    }

    /// Queues those whose alarm is due, and lets the first in the queue think. `think` returns the
    /// ticks until its next alarm, or `None` to leave the world. Of those who set out on a new
    /// route there are at most `routes`, so a tick's work is bounded alike on every machine.
    pub fn think(
        &mut self,
        tick: u64,
        routes: usize,
        mut think: impl FnMut(Row, &mut Body, &mut M, &mut usize) -> Option<u16>,
    ) {
        const BATCH: usize = 128;
        for (first, alarms) in (0..).step_by(BATCH).zip(self.alarms.chunks(BATCH)) {
            if alarms.iter().fold(false, |any, &alarm| any | (alarm == tick as u16)) {
                let due = (first..)
                    .zip(alarms)
                    .filter(|&(row, &alarm)| alarm == tick as u16 && !self.queued.put(row));
                self.queue.extend(due.map(|(row, _)| row as u32));
            }
        }
        let mut routed = 0;
        for _ in 0..self.queue.len().min(8 * routes) {
            let Some(row) = self.queue.pop_front_if(|_| routed < routes) else { break };
            let row = row as Row;
            self.queued.remove(row);
            let (body, Some(mind)) = (&mut self.bodies[row], &mut self.minds[row]) else {
                continue;
            };
            match think(row, body, mind, &mut routed) {
                Some(ticks) => self.alarms[row] = (tick as u16).wrapping_add(ticks.max(1)),
                None => self.remove(row),
            }
            if !self.bodies[row].has_route() {
                self.bodies[row].halt();
            }
            self.moving.set(row, self.bodies[row].is_moving());
        }
    }

    /// Moves everyone who has a route by one tick. Those who are `wary` may not step into a `locked` cell.
    pub fn walk(
        &mut self,
        steps: &Steps,
        wary: impl Fn(&Body, &Option<M>) -> bool,
        locked: impl Fn(Cell) -> bool,
    ) {
        for row in self.moving.ones() {
            let body = &mut self.bodies[row];
            let (role, is_wary) = (body.role(), wary(body, &self.minds[row]));
            let can_step = |cell, step| {
                steps.allow(role, cell, step) && !(is_wary && locked(stepped(cell, step)))
            };
            if body.is_moving()
                && body.walk(steps.1, is_wary, can_step) != Outcome::OnTheWay
                && !self.queued.put(row)
            {
                self.queue.push_back(row as u32);
            }
        }
    }

    /// Moves those who were built on. Whoever that halts thinks again.
    pub fn make_way(&mut self, navigator: Navigator, upheaval: Upheaval) {
        let area = upheaval.area.grown(1);
        for row in 0..self.bodies.len() {
            self.bodies[row].doubt_route(area);
            let cell = self.bodies[row].cell();
            if area.contains(cell.x, cell.y)
                && self.minds[row].is_some()
                && self.bodies[row].make_way(navigator, upheaval)
            {
                self.rouse(row);
            }
        }
    }

    /// Checks what was loaded, and derives the rest.
    pub fn restore(&mut self, size: Size, is_sound: impl Fn(&M) -> bool) -> Result<(), String> {
        let rows = self.minds.len();
        let fits = self.bodies.len() == rows
            && self.alarms.len() == rows
            && self.queue.iter().all(|&row| (row as Row) < rows)
            && self.bodies.iter().all(|body| body.is_sound(size))
            && self.minds().all(is_sound);
        if !fits {
            return Err("someone is off the map or out of range".into());
        }
        self.queued = FixedBitSet::with_capacity(rows);
        self.moving = FixedBitSet::with_capacity(rows);
        self.queued.extend(self.queue.iter().map(|&row| row as Row));
        self.moving.extend((0..rows).filter(|&row| self.bodies[row].is_moving()));
        self.vacant = (0..rows).filter(|&row| self.minds[row].is_none()).collect();
        Ok(())
    }
}
