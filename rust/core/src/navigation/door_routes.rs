//! Routes from the door of one dead end to that of another, remembered until any tile changes. A
//! crowd on its way from one room to another then shares a single search.

use crate::grid::Cell;

/// A newer route takes the place of an older one with the same hash, so memory is bounded.
const SLOTS: usize = 4096;

#[derive(Clone, Default)]
struct Entry {
    /// The two cells and the era.
    key: Option<(Cell, Cell, u64)>,
    steps: Vec<u8>,
}

#[derive(Clone, Default)]
pub(super) struct DoorRoutes {
    entries: Vec<Entry>,
    era: u64,
}

impl DoorRoutes {
    pub fn forget(&mut self) {
        self.era += 1;
    }

    /// The steps between two cells, which `find` adds to an empty list unless they are remembered.
    pub fn get(&mut self, from: Cell, to: Cell, find: impl FnOnce(&mut Vec<u8>)) -> &[u8] {
        self.entries.resize_with(SLOTS, Entry::default);
        let numbers = [from.x, from.y, from.level, to.x, to.y, to.level];
        let hash =
            numbers.iter().fold(0u32, |hash, &n| (hash ^ n as u32).wrapping_mul(0x9e37_79b9));
        let (entry, key) =
            (&mut self.entries[(hash >> 16) as usize % SLOTS], Some((from, to, self.era)));
        if std::mem::replace(&mut entry.key, key) != key {
            entry.steps.clear();
            find(&mut entry.steps);
        }
        &entry.steps
    }
}
