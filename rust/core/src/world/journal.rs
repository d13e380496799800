//! What has happened since recording began: the orders, and hashes to check a replay against.

use super::{State, WorldHash};
use crate::building::Order;

/// Past this many routine hashes, every second one is dropped, so a long game's journal stays small.
const MAX_ROUTINE_HASHES: usize = 4096;

/// A hash reads everyone, so a crowd is hashed less often.
const PEOPLE_HASHED_PER_TICK: usize = 50;

#[derive(Clone)]
pub(crate) enum Entry {
    Order(Box<Order>),
    Hash { hash: WorldHash, routine: bool },
}

#[derive(Clone)]
pub(crate) struct Journal {
    pub start: State,
    /// Each with its tick.
    pub entries: Vec<(u64, Entry)>,
    ticks_between_hashes: u64,
    routine_hashes: usize,
    hashed_at: u64,
}

impl Journal {
    pub fn new(start: State) -> Journal {
        Journal {
            hashed_at: start.tick,
            start,
            entries: Vec::new(),
            ticks_between_hashes: 1,
            routine_hashes: 0,
        }
    }

    /// Called as the world leaves a tick, after all that tick's orders.
    pub fn close_tick(&mut self, tick: u64, people: usize, hash: impl FnOnce() -> WorldHash) {
        if tick < self.hashed_at + (people / PEOPLE_HASHED_PER_TICK) as u64 {
            return;
        }
        let routine = !matches!(self.entries.last(), Some((_, Entry::Order(_))));
        if routine && !tick.is_multiple_of(self.ticks_between_hashes) {
            return;
        }
        self.hashed_at = tick;
        self.entries.push((tick, Entry::Hash { hash: hash(), routine }));
        self.routine_hashes += usize::from(routine);
        if self.routine_hashes == MAX_ROUTINE_HASHES {
            self.routine_hashes /= 2;
            self.ticks_between_hashes *= 2;
            self.entries.retain(|(tick, entry)| {
                !matches!(entry, Entry::Hash { routine: true, .. })
                    || tick.is_multiple_of(self.ticks_between_hashes)
            });
        }
    }
}
