//! A flow field: each tile's cost to the nearest of some goals, spread only as far as is asked.
//!
//! Tiles settle in rings one straight step wide. No step is shorter than that, so the order
//! within a ring cannot matter. An edit mends just the tiles whose cost it changes.

use super::Run;
use super::exit_map::{ExitMap, Tile};
use super::steps::{START, STRAIGHT, Step, onward, step_cost};
use crate::grid::{Cell, bits};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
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
type Arrival = u32;
const TILE_BITS: u32 = 28;

#[derive(Clone)]
pub(super) struct Field {
    goals: Vec<Tile>,
    costs: Vec<u32>,
    /// How many rings have settled, and how many tiles they hold.
    rings: u32,
    settled: usize,
    /// The last two rings, the older first. No step reaches further than two.
    rim: [Vec<Arrival>; 2],
    /// The candidates for the next ring and the one after, with their costs, and a spare list.
    waiting: [Vec<(Arrival, u32)>; 3],
    /// For each tile that a way has been read from, its step downhill in the low four bits, and
    /// above them how often that repeats. So a crowd reads its ways by the run, not by the tile.
    runs: Vec<u16>,
}

impl Field {
    /// A field toward nothing.
    pub fn new(map: &ExitMap) -> Field {
        Field {
            goals: Vec::new(),
            costs: vec![0; map.exits.len()],
            rings: 0,
            settled: 0,
            rim: Default::default(),
            waiting: Default::default(),
            runs: Vec::new(),
        }
    }

    /// Starts again toward other goals, in the same memory if much of it is in use.
    pub fn aim(&mut self, goals: Vec<Tile>, map: &ExitMap) {
        match self.settled > self.costs.len() / 32 {
            true => self.costs.fill(0),
            false => self.costs = vec![0; map.exits.len()],
        }
        self.rim.iter_mut().for_each(Vec::clear);
        self.waiting.iter_mut().for_each(Vec::clear);
        for &goal in &goals {
            self.costs[goal] = REACHED;
            self.waiting[0].push((unpruned(goal), REACHED));
        }
        (self.goals, self.rings, self.settled, self.runs) = (goals, 0, 0, Vec::new());
    }

    pub fn settled_tiles(&self) -> usize {
        self.settled
    }

    /// Every tile that costs less than this has its true cost.
    fn horizon(&self) -> u32 {
        REACHED + self.rings * STRAIGHT
    }

    /// The first step in the fixed order that leads downhill from a tile.
    fn downhill(&self, tile: Tile, map: &ExitMap) -> Option<Step> {
        map.steps(tile).find(|&step| match self.costs[map.after(tile, step)] {
            0 => false,
            next => next + step_cost(step) == self.costs[tile],
        })
    }

    /// Whether a tile costs at most `limit`. The field spreads no further than that to find out.
    pub fn is_within(&mut self, tile: Tile, limit: u32, map: &ExitMap) -> bool {
        while self.horizon() <= REACHED + limit && !self.waiting.iter().all(Vec::is_empty) {
            self.settle_ring(map);
        }
        (REACHED..=REACHED + limit).contains(&self.costs[tile])
    }

    /// A tile's cost and its step downhill.
    pub fn flow_at(&mut self, tile: Tile, map: &ExitMap) -> Option<(u32, Option<Step>)> {
        while !(REACHED..self.horizon()).contains(&self.costs[tile]) {
            if self.waiting.iter().all(Vec::is_empty) {
                return None;
            }
            self.settle_ring(map);
        }
        Some((self.costs[tile] - REACHED, self.downhill(tile, map)))
    }

    /// The whole run of equal steps downhill from a tile, which at a goal is `Some(None)`.
    pub fn run_from(&mut self, from: Tile, map: &ExitMap) -> Option<Option<Run>> {
        if self.runs.is_empty() {
            self.runs = vec![0; self.costs.len()];
        }
        if self.runs[from] == 0 {
            let Some(step) = self.flow_at(from, map)?.1 else { return Some(None) };
            let (mut unread, mut tile) = (1, map.after(from, step));
            while self.runs[tile] == 0 && self.downhill(tile, map) == Some(step) {
                (unread, tile) = (unread + 1, map.after(tile, step));
            }
            let known = Some(self.runs[tile]).filter(|&run| Step::from(run & 15) == step);
            let (beyond, mut tile) = (known.map_or(0, |run| run >> 4), from);
            for count in (1..=unread).rev() {
                self.runs[tile] = (beyond + count) << 4 | step as u16;
                tile = map.after(tile, step);
            }
        }
        Some(Some(Run { step: self.runs[from] as u8 & 15, count: self.runs[from] >> 4 }))
    }

    fn settle_ring(&mut self, map: &ExitMap) {
        self.rings += 1;
        self.waiting.rotate_left(1);
        self.rim.swap(0, 1);
        let ([next, after_next, candidates], ring) = (&mut self.waiting, &mut self.rim[1]);
        let costs = self.costs.as_mut_slice();
        // Nothing in this ring can change another's cost, so it is settled whole before it spreads.
        let unbeaten = candidates.iter().filter(|&&(visit, cost)| costs[tile_of(visit)] == cost);
        ring.clear();
        ring.extend(unbeaten.map(|candidate| candidate.0));
        candidates.clear();
        self.settled += ring.len();
        for &visit in &*ring {
            spread(costs, map, visit, self.rings, [next, after_next]);
        }
    }

    /// Takes in that some tiles' exits have changed.
    pub fn repair(&mut self, changed: &[Tile], map: &ExitMap) {
        if self.rings == 0 || changed.iter().all(|&tile| self.costs[tile] == 0) {
            return;
        }
        self.runs = Vec::new();
        let horizon = self.horizon();
        for (visit, _) in self.waiting.iter_mut().flat_map(|ring| ring.drain(..)) {
            let cost = &mut self.costs[tile_of(visit)];
            *cost = if *cost < horizon { *cost } else { 0 };
        }
        // Mending a tile costs several times what spreading to it does.
        let patience = changed.len() + self.settled / 8;
        let Some(mut rim) = self.mend(changed, map, patience) else {
            let goals = std::mem::take(&mut self.goals);
            return self.aim(goals, map);
        };
        rim.extend(self.rim.iter_mut().flat_map(|ring| ring.drain(..)).map(tile_of));
        rim.retain(|&tile| self.costs[tile] != 0 && self.costs[tile] + 2 * STRAIGHT >= horizon);
        rim.sort_unstable();
        rim.dedup();
        let [next, after_next, _] = &mut self.waiting;
        for tile in rim {
            self.rim[usize::from(self.costs[tile] + STRAIGHT >= horizon)].push(unpruned(tile));
            spread(&mut self.costs, map, unpruned(tile), self.rings, [next, after_next]);
        }
    }

    /// Forgets each cost that has lost its way downhill, then lowers costs from around the change.
    /// Returns the tiles given a new cost, or `None` once more than `patience` have changed.
    fn mend(&mut self, changed: &[Tile], map: &ExitMap, mut patience: usize) -> Option<Vec<Tile>> {
        let (mut suspects, mut doubtful) = (changed.to_vec(), changed.to_vec());
        while let Some(tile) = suspects.pop() {
            if self.costs[tile] > REACHED && self.downhill(tile, map).is_none() {
                patience = patience.checked_sub(1)?;
                (self.costs[tile], self.settled) = (0, self.settled - 1);
                doubtful.push(tile);
                suspects.extend(map.steps(tile).map(|step| map.after(tile, step)));
            }
        }
        let offers = doubtful.iter().filter_map(|&tile| {
            let beside = map.steps(tile).map(|step| (self.costs[map.after(tile, step)], step));
            let best = beside.filter(|way| way.0 != 0).map(|(cost, step)| cost + step_cost(step));
            Some(Reverse((best.min()?, tile)))
        });
        let (mut offers, mut mended) = (BinaryHeap::from_iter(offers), Vec::new());
        let horizon = self.horizon();
        let is_better = |cost: u32, known: u32| cost < if known == 0 { horizon } else { known };
        while let Some(Reverse((cost, tile))) = offers.pop() {
            if is_better(cost, self.costs[tile]) {
                let was_settled = std::mem::replace(&mut self.costs[tile], cost) != 0;
                patience = patience.checked_sub(was_settled.into())?;
                self.settled += usize::from(!was_settled);
                mended.push(tile);
                let onward =
                    map.steps(tile).map(|step| (cost + step_cost(step), map.after(tile, step)));
                offers
                    .extend(onward.filter(|way| is_better(way.0, self.costs[way.1])).map(Reverse));
            }
        }
        Some(mended)
    }
}

/// A visit from which every exit is tried.
fn unpruned(tile: Tile) -> Arrival {
    tile as Arrival | (START as Arrival) << TILE_BITS
}

#[inline]
fn tile_of(visit: Arrival) -> Tile {
    (visit & ((1 << TILE_BITS) - 1)) as Tile
}

/// Offers the neighbours of a settled tile to `rings`, which are `next_ring` and the one after.
#[inline(always)]
fn spread(
    costs: &mut [u32],
    map: &ExitMap,
    visit: Arrival,
    next_ring: u32,
    rings: [&mut Vec<(Arrival, u32)>; 2],
) {
    let tile = tile_of(visit);
    let (here, far) = (costs[tile], REACHED + (next_ring + 1) * STRAIGHT);
    for step in bits(onward((visit >> TILE_BITS) as Step, map.exits[tile])) {
        let (next, cost) = (map.after(tile, step as Step), here + step_cost(step as Step));
        if cost - REACHED < costs[next].wrapping_sub(REACHED) {
            costs[next] = cost;
            rings[usize::from(cost >= far)].push((next as Arrival | step << TILE_BITS, cost));
        }
    }
}
