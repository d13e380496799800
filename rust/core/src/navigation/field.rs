//! A flow field: each tile's cost to the nearest of some goals, spread only as far as is asked.
//!
//! Tiles settle in rings one straight step wide. No step is shorter than that, so the order
//! within a ring cannot matter. An edit drops the rings from the first that it touches outward.

use super::exit_map::{ExitMap, Tile};
use super::steps::{START, STRAIGHT, Step, onward, step_cost};
use crate::grid::{Cell, bits};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

/// Costs are stored with this added, so that fresh zeroed memory means unreached, and the system
/// backs only the pages that a field has spread to.
const REACHED: u32 = 1;

/// A set of cells to head for. Equal sets share one field, and a copy is cheap.
#[derive(Clone, Debug, Eq)]
pub struct Goals {
    key: u64,
    cells: Arc<[Cell]>,
}

impl Goals {
    /// Order and repeats make no difference. Cells that cannot be stood on are never headed for.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Goals {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        let numbers: Vec<i32> =
            cells.iter().flat_map(|cell| [cell.x, cell.y, cell.level]).collect();
        Goals { key: xxh3_64(bytemuck::cast_slice(&numbers)), cells: cells.into() }
    }

    /// The cells, sorted.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl PartialEq for Goals {
    fn eq(&self, other: &Goals) -> bool {
        // An `Arc` compares its address first, but not for slices.
        self.key == other.key
            && (Arc::ptr_eq(&self.cells, &other.cells) || self.cells == other.cells)
    }
}

/// A tile in the low bits, and above them the step by which the field spread to it.
type Visit = u32;
const TILE_BITS: u32 = 28;

#[derive(Clone)]
pub(super) struct Field {
    goals: Vec<Tile>,
    costs: Vec<u32>,
    /// The settled tiles, ring by ring.
    settled: Vec<Visit>,
    ring_starts: Vec<u32>,
    /// The candidates for the next ring and the one after, with their costs, and a spare list.
    waiting: [Vec<(Visit, u32)>; 3],
}

impl Field {
    /// A field toward nothing.
    pub fn new(map: &ExitMap) -> Field {
        Field {
            goals: Vec::new(),
            costs: vec![0; map.exits.len()],
            settled: Vec::new(),
            ring_starts: Vec::new(),
            waiting: Default::default(),
        }
    }

    /// Starts again toward other goals, in the same memory.
    pub fn aim(&mut self, goals: Vec<Tile>, map: &ExitMap) {
        self.goals = goals;
        if self.settled.len() > self.costs.len() / 8 {
            self.costs.fill(0);
            self.settled.clear();
            self.ring_starts.clear();
        }
        self.drop_from(0, map);
    }

    /// The most memory that a field can come to take.
    pub fn most_bytes(map: &ExitMap) -> usize {
        8 * map.exits.len()
    }

    pub fn settled_tiles(&self) -> usize {
        self.settled.len()
    }

    fn seed(&mut self) {
        for &goal in &self.goals {
            self.costs[goal] = REACHED;
            self.waiting[0].push((goal as Visit | (START as Visit) << TILE_BITS, REACHED));
        }
    }

    /// The ring that a tile is in, or is a candidate for.
    #[inline]
    pub fn ring_of(&self, tile: Tile) -> Option<u32> {
        Some(self.costs[tile].checked_sub(REACHED)? / STRAIGHT)
    }

    /// A tile's cost, and the first step in the fixed order that leads downhill from it.
    pub fn flow_at(&mut self, tile: Tile, map: &ExitMap) -> Option<(u32, Option<Step>)> {
        while self.ring_of(tile).is_none_or(|ring| ring as usize >= self.ring_starts.len()) {
            if self.waiting.iter().all(Vec::is_empty) {
                return None;
            }
            self.settle_ring(map);
        }
        let cost = self.costs[tile];
        let is_downhill = |&step: &Step| match self.costs[map.after(tile, step)] {
            0 => false,
            next => next + step_cost(step) == cost,
        };
        Some((
            cost - REACHED,
            bits(map.exits[tile].into()).map(|step| step as Step).find(is_downhill),
        ))
    }

    fn settle_ring(&mut self, map: &ExitMap) {
        let ring = self.ring_starts.len();
        self.ring_starts.push(self.settled.len() as u32);
        self.waiting.rotate_left(1);
        let [next, after_next, candidates] = &mut self.waiting;
        let first = self.settled.len();
        let costs = self.costs.as_mut_slice();
        // Nothing in this ring can change another's cost, so it is settled whole before it spreads.
        let unbeaten = candidates.iter().filter(|&&(visit, cost)| costs[tile_of(visit)] == cost);
        self.settled.extend(unbeaten.map(|candidate| candidate.0));
        candidates.clear();
        for &visit in &self.settled[first..] {
            spread(costs, map, visit, ring + 1, [next, after_next]);
        }
    }

    /// Forgets a ring and all beyond it.
    pub fn drop_from(&mut self, ring: u32, map: &ExitMap) {
        let kept = (ring as usize).min(self.ring_starts.len());
        let first_dropped =
            self.ring_starts.get(kept).map_or(self.settled.len(), |&at| at as usize);
        let waiting =
            self.waiting.iter_mut().flat_map(|ring| ring.drain(..)).map(|waiting| waiting.0);
        for visit in self.settled.drain(first_dropped..).chain(waiting) {
            // A candidate may since have settled, more cheaply, in a ring that stays.
            let cost = &mut self.costs[tile_of(visit)];
            *cost = if *cost < REACHED + kept as u32 * STRAIGHT { *cost } else { 0 };
        }
        self.ring_starts.truncate(kept);
        if kept == 0 {
            return self.seed();
        }
        // No step reaches further than two rings.
        let [next, after_next, _] = &mut self.waiting;
        for &visit in &self.settled[self.ring_starts[kept.saturating_sub(2)] as usize..] {
            spread(&mut self.costs, map, visit, kept, [next, after_next]);
        }
    }
}

#[inline]
fn tile_of(visit: Visit) -> Tile {
    (visit & ((1 << TILE_BITS) - 1)) as Tile
}

/// Offers the neighbours of a settled tile to `rings`, which are `next_ring` and the one after.
#[inline(always)]
fn spread(
    costs: &mut [u32],
    map: &ExitMap,
    visit: Visit,
    next_ring: usize,
    rings: [&mut Vec<(Visit, u32)>; 2],
) {
    let tile = tile_of(visit);
    let (here, far) = (costs[tile], REACHED + (next_ring as u32 + 1) * STRAIGHT);
    for step in bits(onward((visit >> TILE_BITS) as Step, map.exits[tile])) {
        let (next, cost) = (map.after(tile, step as Step), here + step_cost(step as Step));
        if cost - REACHED < costs[next].wrapping_sub(REACHED) {
            costs[next] = cost;
            rings[usize::from(cost >= far)].push((next as Visit | step << TILE_BITS, cost));
        }
    }
}
