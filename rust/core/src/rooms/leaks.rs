//! Where a room lets the outside in, or another room.
//!
//! A leak is traced by the shortest walk from the room to the map's edge, to void or to that room. Its gap is
//! the narrowest place on that walk, which is then taken as walled up while the next is traced.

use super::Room;
use crate::catalog::{KindId, Problem};
use crate::grid::{Cell, Facing, Grid, Layer};
use foldhash::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_LEAKS: usize = 4;
const WIDEST_GAP: usize = 6;
/// In a vast maze the trace gives up, rather than hold up a frame.
const MOST_TILES_TRIED: usize = 50_000;

/// One way out of a room that should have none but its doors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leak {
    /// The cells from the room into the gap.
    pub trail: Vec<Cell>,
    /// The cells that would have to be walled up, or the one where the room meets open country or the other.
    pub gap: Vec<Cell>,
}

impl Leak {
    /// Whether a room has a problem that leaks would explain.
    pub fn is_suspected(room: &Room) -> bool {
        room.problems.contains(Problem::NotEnclosed) || room.problems.contains(Problem::Shared)
    }

    /// The leaks of a room, traced from one of its cells. Those to other rooms count only once it
    /// is enclosed.
    pub fn find(grid: &Grid, room: &Room, start: Cell) -> Vec<Leak> {
        if !Leak::is_suspected(room) {
            return Vec::new();
        }
        let apart = (!room.problems.contains(Problem::NotEnclosed)).then_some(room.kind);
        let mut tracer = Tracer { grid, apart, plugged: Vec::new() };
        let is_room = |cell| grid.get(Layer::Paint, cell) == Some(room.kind);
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
    /// If given, a walk ends at any other kind of room than this, rather than outside.
    apart: Option<KindId>,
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
            0 if self.apart.is_none() => {
                cell.x.min(cell.y).min(size.width() - 1 - cell.x).min(size.height() - 1 - cell.y)
            }
            _ => 0,
        };
        let mut came_from = HashMap::default();
        let mut open = BinaryHeap::from([(Reverse(0), 0, start, None)]);
        while let Some((_, steps, cell, previous)) =
            open.pop().filter(|_| came_from.len() < MOST_TILES_TRIED)
        {
            if self.is_barrier(cell) || self.is_void(cell) || came_from.contains_key(&cell) {
                continue;
            }
            came_from.insert(cell, previous);
            let beside = Facing::ALL.map(|side| cell.toward(side));
            let is_out = match self.apart {
                Some(own) => self.grid.get(Layer::Paint, cell).is_some_and(|kind| kind != own),
                None => beside.iter().any(|&next| self.is_void(next)),
            };
            if is_out {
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
