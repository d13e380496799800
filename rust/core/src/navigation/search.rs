//! Jump point search: A* whose only nodes are the tiles where a shortest path may turn.

use super::exit_map::{ExitMap, Tile};
use super::lanes::{Lanes, Place};
use super::open_list::OpenList;
use super::steps::{
    DELTAS, DIAGONAL, STAIRS, START, STRAIGHT, Step, UP, least_cost, onward, stepped,
};
use crate::grid::{Cell, bits};

/// A diagonal that has raised the estimate by this much waits its turn before it goes further.
const DIAGONAL_SLACK: u32 = 16 * STRAIGHT;

/// So does a passage, which could otherwise wind on beyond what the open list spans.
const PASSAGE_SLACK: u32 = 64 * STRAIGHT;

#[derive(Clone, Copy)]
struct Node {
    tile: u32,
    cost: u32,
    parent: u32,
    x: u16,
    y: u16,
    level: u8,
    arrival: u8,
}

impl Node {
    #[inline]
    fn cell(&self) -> Cell {
        Cell::new(self.x.into(), self.y.into(), self.level.into())
    }
}

/// A node with the cost that it had when it was queued.
type Queued = (u32, u32);

/// The memory of searches, kept from one to the next.
#[derive(Clone)]
pub(super) struct Search {
    nodes: Vec<Node>,
    /// Never cleared: an entry counts only if that node points back at its tile.
    node_at: Vec<u32>,
    open: OpenList<Queued>,
    /// How many searches have run.
    pub runs: u64,
}

impl Search {
    pub fn new() -> Search {
        Search { nodes: Vec::new(), node_at: Vec::new(), open: OpenList::new(), runs: 0 }
    }

    /// Adds the corners of a shortest path after `from`, up to `to`. The two must be connected.
    pub fn extend(
        &mut self,
        corners: &mut Vec<Cell>,
        map: &ExitMap,
        lanes: &Lanes,
        from: Cell,
        to: Cell,
    ) {
        if from == to {
            return;
        }
        if self.node_at.is_empty() {
            self.node_at = vec![0; map.exits.len()];
        }
        self.runs += 1;
        self.nodes.clear();
        self.open.restart(least_cost(from, to));
        let goal_places = [0, 1, 2, 3].map(|direction| lanes.place(direction, to));
        let mut run = Run {
            search: self,
            map,
            lanes,
            goal: to,
            goal_places,
            best: u32::MAX,
            best_parent: 0,
            parent: 0,
            is_in_passage: false,
            next: None,
        };
        run.reach(from, map.tile(from), 0, START);
        while let Some((node, cost)) =
            run.next.take().or_else(|| run.search.open.pop_below(run.best))
        {
            run.expand(node, cost);
        }
        debug_assert!(run.best != u32::MAX, "regions said that there is a way");

        let (first, mut at) = (corners.len(), run.best_parent as usize);
        corners.push(to);
        while at != 0 {
            corners.push(self.nodes[at].cell());
            at = self.nodes[at].parent as usize;
        }
        corners[first..].reverse();
    }
}

struct Run<'a> {
    search: &'a mut Search,
    map: &'a ExitMap,
    lanes: &'a Lanes,
    goal: Cell,
    goal_places: [Place; 4],
    /// The cost of the best path so far, and its last node.
    best: u32,
    best_parent: u32,
    /// The node being expanded.
    parent: u32,
    /// Whether that node has one way on, a straight one. The node at its end then skips the queue.
    is_in_passage: bool,
    next: Option<Queued>,
}

impl Run<'_> {
    #[inline(always)]
    fn expand(&mut self, index: u32, queued_cost: u32) {
        let node = self.search.nodes[index as usize];
        let (cell, tile, cost) = (node.cell(), node.tile as Tile, node.cost);
        if cost != queued_cost {
            return;
        }
        self.parent = index;
        let steps = onward(node.arrival.into(), self.map.exits[tile]);
        self.is_in_passage = (steps & 0b0101_0101).count_ones() == 1 && steps & !0b0101_0101 == 0;
        for step in bits(steps & 0b0101_0101).map(|step| step as Step) {
            self.run_straight(cell, tile, cost, step, self.lanes.place(step / 2, cell));
        }
        for step in bits(steps & 0b1010_1010) {
            self.run_diagonally(cell, tile, cost, step as Step);
        }
        for step in bits(steps >> UP).map(|bit| UP + bit as Step) {
            self.reach(stepped(cell, step), self.map.after(tile, step), cost + STRAIGHT, step);
        }
    }

    #[inline(always)]
    fn run_straight(&mut self, cell: Cell, tile: Tile, cost: u32, step: Step, place: Place) {
        let (length, is_worthwhile) = self.lanes.run(place);
        let to_goal = self.goal_places[step / 2 % 4].wrapping_sub(place);
        if to_goal < length as usize {
            self.finish(cost + to_goal as u32 * STRAIGHT);
        } else if is_worthwhile {
            let (x, y, _) = DELTAS[step];
            let end = Cell::new(cell.x + x * length as i32, cell.y + y * length as i32, cell.level);
            let tile = tile.wrapping_add_signed(self.map.offsets[step] * length as isize);
            self.reach(end, tile, cost + length * STRAIGHT, step);
        }
    }

    /// The tiles on the way are no nodes: what their straight runs find hangs on the diagonal's start.
    #[inline(always)]
    fn run_diagonally(&mut self, mut cell: Cell, mut tile: Tile, mut cost: u32, step: Step) {
        let (x, y, _) = DELTAS[step];
        let [left, right] = [(step - 1) % 8, (step + 1) % 8];
        let mut places = [left, right].map(|side| self.lanes.place(side / 2, cell));
        let shifts = [left, right].map(|side| self.lanes.shift(side / 2, x, y));
        let patience = cost + least_cost(cell, self.goal) + DIAGONAL_SLACK;
        loop {
            (cell.x, cell.y, tile, cost) =
                (cell.x + x, cell.y + y, self.map.after(tile, step), cost + DIAGONAL);
            let exits = self.map.exits[tile];
            if exits & STAIRS != 0 || cost + least_cost(cell, self.goal) > patience {
                return self.reach(cell, tile, cost, step);
            }
            places = [0, 1].map(|side| places[side].wrapping_add_signed(shifts[side]));
            self.run_straight(cell, tile, cost, left, places[0]);
            self.run_straight(cell, tile, cost, right, places[1]);
            if exits >> step & 1 == 0 {
                return;
            }
        }
    }

    #[inline]
    fn finish(&mut self, cost: u32) {
        if cost < self.best {
            (self.best, self.best_parent) = (cost, self.parent);
        }
    }

    #[inline(always)]
    fn reach(&mut self, cell: Cell, tile: Tile, cost: u32, arrival: Step) {
        let remaining = least_cost(cell, self.goal);
        if remaining == 0 {
            return self.finish(cost);
        }
        let Search { nodes, node_at, open, .. } = &mut *self.search;
        let (x, y, level) = (cell.x as u16, cell.y as u16, cell.level as u8);
        let node = Node {
            tile: tile as u32,
            cost,
            parent: self.parent,
            x,
            y,
            level,
            arrival: arrival as u8,
        };
        let index = &mut node_at[tile];
        match nodes.get_mut(*index as usize).filter(|known| known.tile == node.tile) {
            Some(known) if known.cost <= cost => return,
            Some(known) => *known = node,
            None => {
                *index = nodes.len() as u32;
                nodes.push(node);
            }
        }
        match self.is_in_passage && cost + remaining < open.lowest() + PASSAGE_SLACK {
            true => self.next = Some((*index, cost)),
            false => open.push(cost + remaining, (*index, cost)),
        }
    }
}
