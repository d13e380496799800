//! Where an unenclosed room lets the outside in.
//!
//! A leak is traced by the shortest walk from the room to the map's edge or to void. Its gap is
//! the narrowest place on that walk, which is then taken as walled up while the next is traced.

use crate::grid::{Cell, Facing, Grid, Layer};
use foldhash::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_LEAKS: usize = 4;
const WIDEST_GAP: usize = 6;
/// In a vast maze the trace gives up, rather than hold up a frame.
const MOST_TILES_TRIED: usize = 50_000;

/// One way out of an unenclosed room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leak {
    /// The cells from the room into the gap.
    pub trail: Vec<Cell>,
    /// The cells that would have to be walled up, or the one where the room meets open country.
    pub gap: Vec<Cell>,
}

impl Leak {
    /// The leaks of the room that holds a cell. There are none if it is enclosed.
    pub fn find(grid: &Grid, start: Cell) -> Vec<Leak> {
        let mut tracer = Tracer { grid, plugged: Vec::new() };
        let paint = grid.get(Layer::Paint, start);
        let is_room = |cell| grid.get(Layer::Paint, cell) == paint;
        let mut leaks = Vec::new();
        while leaks.len() < MOST_LEAKS
            && let Some(mut trail) = tracer.way_out(start)
        {
            // Between equal widths, the first beyond the room wins, and then the last within it.
            let gaps = trail
                .iter()
                .enumerate()
                .filter_map(|(at, &cell)| Some((at, tracer.gap_across(cell)?)));
            let narrowest = gaps.min_by_key(|(at, gap)| match is_room(trail[*at]) {
                false => (gap.len(), *at),
                true => (gap.len() + 1, usize::MAX - at),
            });
            let is_a_gap = narrowest.is_some();
            let edge = trail.iter().position(|&cell| !is_room(cell)).unwrap_or(trail.len() - 1);
            let (at, gap) = narrowest.unwrap_or((edge, vec![trail[edge]]));
            trail.truncate(at + 1);
            tracer.plugged.extend(&gap);
            leaks.push(Leak { trail, gap });
            if !is_a_gap {
                break;
            }
        }
        leaks
    }
}

struct Tracer<'a> {
    grid: &'a Grid,
    plugged: Vec<Cell>,
}

impl Tracer<'_> {
    fn holds(&self, layers: [Layer; 2], cell: Cell) -> bool {
        let chunk = self.grid.chunk(cell.chunk());
        layers.iter().any(|&layer| chunk.any(layer).get(cell.local()))
    }

    fn is_barrier(&self, cell: Cell) -> bool {
        self.holds([Layer::Wall, Layer::Door], cell) || self.plugged.contains(&cell)
    }

    fn is_void(&self, cell: Cell) -> bool {
        !self.holds([Layer::Ground, Layer::Floor], cell)
    }

    fn way_out(&self, start: Cell) -> Option<Vec<Cell>> {
        let size = self.grid.size();
        // On the ground there is no void, so the map's edge is the only way out.
        let at_least = |cell: Cell| match cell.level {
            0 => cell.x.min(cell.y).min(size.width() - 1 - cell.x).min(size.height() - 1 - cell.y),
            _ => 0,
        };
        let mut came_from = HashMap::default();
        let mut open = BinaryHeap::from([(Reverse(0), 0, start, None)]);
        while let Some((_, steps, cell, previous)) =
            open.pop().filter(|_| came_from.len() < MOST_TILES_TRIED)
        {
            if self.is_barrier(cell) || came_from.contains_key(&cell) {
                continue;
            }
            came_from.insert(cell, previous);
            let beside = Facing::ALL.map(|side| cell.toward(side));
            if beside.iter().any(|&next| self.is_void(next)) {
                let mut trail: Vec<Cell> =
                    std::iter::successors(Some(cell), |cell| came_from[cell]).collect();
                trail.reverse();
                return Some(trail);
            }
            open.extend(
                beside
                    .map(|next| (Reverse(steps + 1 + at_least(next)), steps + 1, next, Some(cell))),
            );
        }
        None
    }

    /// The shorter line of open tiles through a cell that has a barrier at both ends.
    fn gap_across(&self, cell: Cell) -> Option<Vec<Cell>> {
        let reach = |side| {
            let line =
                std::iter::successors(Some(cell.toward(side)), move |cell| Some(cell.toward(side)));
            let open = line.clone().take(WIDEST_GAP).position(|cell| self.is_barrier(cell))?;
            Some(line.take(open))
        };
        let across = |side: Facing| {
            Some(reach(side)?.chain([cell]).chain(reach(side.turned(2))?).collect::<Vec<_>>())
        };
        [Facing::North, Facing::East].into_iter().filter_map(across).min_by_key(Vec::len)
    }
}
