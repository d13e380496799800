//! A search's waiting nodes, in a ring of buckets by estimated cost. Within a bucket the newest
//! comes first, which also favours those nearest the goal. Each node holds the number of the one before it.

use std::hint::select_unpredictable;

/// A bucket spans this much cost, about a third of a step.
const BUCKET_COST: u32 = 128;
/// One jump across the largest map, or one hop through every tile of a chunk, raises an estimate by
/// less than the ring spans.
const BUCKETS: usize = 1 << 15;
const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct OpenList {
    /// Meaningful only where `occupied`.
    newest: Box<[u32; BUCKETS]>,
    occupied: Box<[u64; BUCKETS / 64]>,
    /// The bucket being emptied, counted from cost 0 and not round the ring.
    current: u32,
    highest: u32,
}

impl OpenList {
    pub fn new() -> OpenList {
        let newest = vec![NONE; BUCKETS].try_into().expect("it has that length");
        OpenList { newest, occupied: Box::new([0; BUCKETS / 64]), current: 0, highest: 0 }
    }

    /// Empties the list, for estimates from `lowest` up.
    pub fn restart(&mut self, lowest: u32) {
        for word in self.current as usize / 64..=self.highest as usize / 64 {
            self.occupied[word % (BUCKETS / 64)] = 0;
        }
        (self.current, self.highest) = (lowest / BUCKET_COST, lowest / BUCKET_COST);
    }

    /// No estimate in the list is lower than this.
    #[inline]
    pub fn lowest(&self) -> u32 {
        self.current * BUCKET_COST
    }

    /// Every estimate since the restart is lower than this.
    pub fn ceiling(&self) -> u32 {
        (self.highest + 1) * BUCKET_COST
    }

    /// Adds a node if `is_wanted`, without a branch. Returns the one before it.
    #[inline]
    pub fn push_if(&mut self, is_wanted: bool, estimate: u32, node: u32) -> u32 {
        self.highest = self.highest.max(estimate / BUCKET_COST);
        let bucket = (estimate / BUCKET_COST) as usize % BUCKETS;
        let (word, newest) = (&mut self.occupied[bucket / 64], &mut self.newest[bucket]);
        let previous = select_unpredictable(*word >> (bucket % 64) & 1 == 0, NONE, *newest);
        *word |= u64::from(is_wanted) << (bucket % 64);
        *newest = select_unpredictable(is_wanted, node, previous);
        previous
    }

    /// A node of the lowest bucket, unless all that are left have estimates of `limit` or more.
    #[inline]
    pub fn pop_below(&mut self, limit: u32, before: impl Fn(u32) -> u32) -> Option<u32> {
        loop {
            let bucket = self.current as usize % BUCKETS;
            let ahead = self.occupied[bucket / 64] >> (bucket % 64);
            if ahead != 0 {
                self.current += ahead.trailing_zeros();
                break;
            }
            if self.current >= self.highest {
                return None;
            }
            self.current = (self.current | 63) + 1;
        }
        if self.lowest() >= limit {
            return None;
        }
        let bucket = self.current as usize % BUCKETS;
        let node = self.newest[bucket];
        let previous = before(node);
        self.newest[bucket] = previous;
        self.occupied[bucket / 64] &= !(u64::from(previous == NONE) << (bucket % 64));
        Some(node)
    }
}
