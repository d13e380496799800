//! Jump point search: A* whose only nodes are the tiles where a shortest path may turn.

use super::exit_map::{ExitMap, Tile};
use super::gates::{Gate, Gates, Hop, Routes, outward};
use super::lanes::{Lanes, Place};
use super::open_list::OpenList;
use super::steps::{
    DELTAS, DIAGONAL, GATE, STAIRS, START, STRAIGHT, Step, UP, least_cost, onward,
    push_leg_backward, step_cost, stepped,
};
use crate::grid::{Cell, Size, bits};
use crate::partition::{Partition, Piece};

/// A diagonal that leads away from the goal waits its turn after this many steps.
const LONGEST_DETOUR: i32 = 12;

/// So does a passage that has raised the estimate by this much, or it could wind on beyond what the
/// open list spans.
const PASSAGE_SLACK: u32 = 64 * STRAIGHT;

const LONGEST_GLANCE: u32 = 64 * STRAIGHT;
const WINDOW: i32 = 128;
const WINDOW_TILES: usize = 8 * (WINDOW * WINDOW) as usize;

/// How a node was reached, if by a hop across a maze.
const BY_HOP: Step = START + 1;

/// What a search reads.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub size: Size,
    pub map: &'a ExitMap,
    pub lanes: &'a Lanes,
    pub regions: &'a Partition,
    pub gates: &'a [Option<Box<Gates>>],
}

impl<'a> Terrain<'a> {
    #[inline]
    fn gates(&self, cell: Cell) -> &'a Gates {
        let gates = self.size.index(cell.chunk()).and_then(|index| self.gates[index].as_deref());
        gates.expect("the tile is marked as a gate")
    }

    fn piece(&self, cell: Cell) -> Piece {
        let (index, (x, y)) = (self.size.index(cell.chunk()).unwrap_or(0), cell.local());
        self.regions.chunk(index).pieces.at(x, y)
    }
}

/// A tile as it was reached. A cheaper way to it makes a new node.
#[derive(Clone, Copy, Default)]
struct Node {
    tile: u32,
    cost: u32,
    parent: u32,
    /// In its bucket of the open list.
    previous: u32,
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

/// The memory of searches, kept from one to the next.
#[derive(Clone)]
pub(super) struct Search {
    /// Those past `count` are spare.
    nodes: Vec<Node>,
    count: u32,
    /// By [`Search::slot`], the cost of the best way so far, plus `base`. Each search raises that above
    /// all earlier entries, so they need seldom be cleared.
    costs: Vec<u32>,
    base: u32,
    /// The north-west corner of the window.
    corner: (i32, i32),
    open: OpenList,
    /// For the routes within a maze, which are found in the middle of another search.
    local: Option<Box<Search>>,
    /// How many searches have run.
    pub runs: u64,
}

impl Search {
    pub fn new() -> Search {
        Search {
            nodes: Vec::new(),
            count: 0,
            costs: Vec::new(),
            base: 0,
            open: OpenList::new(),
            corner: (0, 0),
            local: None,
            runs: 0,
        }
    }

    /// Tiles in a window round the start share one small table, so that short trips all over a
    /// large map keep using the same memory.
    #[inline(always)]
    fn slot(&self, cell: Cell, tile: Tile) -> usize {
        let (x, y) = (cell.x - self.corner.0, cell.y - self.corner.1);
        let within = ((cell.level * WINDOW + y) * WINDOW + x) as usize;
        if ((x | y) as u32) < WINDOW as u32 { within } else { WINDOW_TILES + tile }
    }

    #[inline(always)]
    fn is_best(&self, node: Node) -> bool {
        self.costs[self.slot(node.cell(), node.tile as Tile)] == self.base + node.cost
    }

    /// Adds the steps of a shortest path between two cells, which must be connected.
    pub fn extend(&mut self, steps: &mut Vec<u8>, terrain: Terrain, from: Cell, to: Cell) {
        if from == to {
            return;
        }
        self.runs += 1;
        let first = steps.len();
        // Within a room, or across a meadow, the direct way is often clear.
        if from.level == to.level && least_cost(from, to) < LONGEST_GLANCE {
            push_leg_backward(steps, from, to);
            steps[first..].reverse();
            let take = |tile: Tile, &step: &u8| {
                (terrain.map.exits[tile] >> step & 1 != 0)
                    .then(|| terrain.map.after(tile, step.into()))
            };
            if steps[first..].iter().try_fold(terrain.map.tile(from), take).is_some() {
                return;
            }
            steps.truncate(first);
        }
        let parent = self.run::<false>(terrain, from, to);
        push_leg_backward(steps, self.nodes[parent].cell(), to);
        self.trace(steps, terrain, parent);
        steps[first..].reverse();
    }

    /// Returns the last node before the goal. A `LOCAL` search has none, and covers one maze.
    fn run<const LOCAL: bool>(&mut self, terrain: Terrain, from: Cell, to: Cell) -> usize {
        self.base += self.open.ceiling();
        if self.costs.is_empty() {
            self.costs = vec![0; WINDOW_TILES + terrain.map.exits.len()];
        } else if self.base > u32::MAX / 4 {
            // Pages that were never written take no memory, and stay so.
            let is_used = |page: &&mut [u32]| page.iter().fold(0, |all, cost| all | cost) != 0;
            self.costs.chunks_mut(1024).filter(is_used).for_each(|page| page.fill(0));
            self.base = 1;
        }
        self.corner = (from.x - WINDOW / 2, from.y - WINDOW / 2);
        self.count = 0;
        self.open.restart(least_cost(from, to));
        let mut run = Pass::<LOCAL> {
            search: self,
            terrain,
            goal: to,
            goal_places: [0, 1, 2, 3].map(|direction| terrain.lanes.place(direction, to)),
            ends: [from, to],
            best: u32::MAX,
            best_parent: 0,
            parent: 0,
            is_in_passage: false,
            next: None,
        };
        run.reach(from, terrain.map.tile(from), 0, START);
        loop {
            let Search { open, nodes, .. } = &mut *run.search;
            let waiting = || open.pop_below(run.best, |node| nodes[node as usize].previous);
            let Some(node) = run.next.take().or_else(waiting) else { break };
            run.expand(node);
        }
        debug_assert!(LOCAL || run.best != u32::MAX, "regions said that there is a way");
        run.best_parent as usize
    }

    /// Adds the steps from the start to a node, the last one first.
    fn trace(&self, steps: &mut Vec<u8>, terrain: Terrain, mut at: usize) {
        while at != 0 {
            let (node, parent) =
                (self.nodes[at], self.nodes[self.nodes[at].parent as usize].cell());
            let routes = (usize::from(node.arrival) == BY_HOP)
                .then(|| terrain.gates(parent).at(parent.local()).routes.get());
            match routes.flatten() {
                Some(Routes { hops, steps: all }) => {
                    let hop = hops.iter().find(|hop| hop.tile == node.tile as Tile);
                    steps.extend(&all[hop.expect("the search took it").steps.clone()]);
                }
                None => push_leg_backward(steps, parent, node.cell()),
            }
            at = node.parent as usize;
        }
    }

    fn routes_from(&mut self, terrain: Terrain, start: &Gate) -> Routes {
        self.run::<true>(terrain, start.cell, start.cell);
        let mut routes = Routes::default();
        for at in 1..self.count as usize {
            let node = self.nodes[at];
            let (to, tile, first) = (node.cell(), node.tile as Tile, routes.steps.len());
            if terrain.map.exits[tile] & GATE != 0 && self.is_best(node) {
                self.trace(&mut routes.steps, terrain, at);
                routes.hops.push(Hop {
                    to,
                    tile,
                    cost: node.cost,
                    steps: first..routes.steps.len(),
                });
            }
        }
        routes
    }
}

struct Pass<'a, const LOCAL: bool> {
    search: &'a mut Search,
    terrain: Terrain<'a>,
    goal: Cell,
    goal_places: [Place; 4],
    /// The mazes that hold these are searched tile by tile.
    ends: [Cell; 2],
    /// The cost of the best path so far, and its last node.
    best: u32,
    best_parent: u32,
    /// The node being expanded.
    parent: u32,
    /// Whether that node has one way on, a straight one. The node at its end then skips the queue.
    is_in_passage: bool,
    next: Option<u32>,
}

impl<const LOCAL: bool> Pass<'_, LOCAL> {
    #[inline(always)]
    fn expand(&mut self, index: u32) {
        let node = self.search.nodes[index as usize];
        let (cell, tile, cost) = (node.cell(), node.tile as Tile, node.cost);
        if !self.search.is_best(node) {
            return;
        }
        self.parent = index;
        let exits = self.terrain.map.exits[tile];
        if !LOCAL && exits & GATE != 0 && self.cross_maze(node) {
            return;
        }
        let mut steps = onward(node.arrival.into(), exits);
        if LOCAL {
            steps &= !u64::from(outward(cell));
        }
        self.is_in_passage = (steps & 0b0101_0101).count_ones() == 1 && steps & !0b0101_0101 == 0;
        for step in bits(steps & 0b0101_0101).map(|step| step as Step) {
            self.run_straight(cell, cost, step);
        }
        for step in bits(steps & 0b1010_1010) {
            self.run_diagonally(cell, tile, cost, step as Step);
        }
        for step in bits(steps >> UP).map(|bit| UP + bit as Step) {
            self.reach(
                stepped(cell, step),
                self.terrain.map.after(tile, step),
                cost + STRAIGHT,
                step,
            );
        }
    }

    /// Hops from a gate to the others, and steps out. False if the start or goal is in its maze.
    #[inline(never)]
    fn cross_maze(&mut self, node: Node) -> bool {
        let (terrain, cell, tile) = (self.terrain, node.cell(), node.tile as Tile);
        let gate = terrain.gates(cell).at(cell.local());
        let holds = |&end: &Cell| end.chunk() == cell.chunk() && terrain.piece(end) == gate.piece;
        if self.ends.iter().any(holds) {
            return false;
        }
        self.is_in_passage = false;
        self.step_out(cell, tile, node.cost);
        let entrance = self.parent;
        let local = self.search.local.get_or_insert_with(|| Box::new(Search::new()));
        for hop in &gate.routes.get_or_init(|| local.routes_from(terrain, gate)).hops {
            // Leaving is all that can follow a hop, so that does not wait in the queue.
            let cost = node.cost + hop.cost;
            self.parent = entrance;
            if let Some(exit) = self.record(hop.to, hop.tile, cost, BY_HOP, false) {
                self.parent = exit;
                self.step_out(hop.to, hop.tile, cost);
            }
        }
        true
    }

    #[inline(always)]
    fn step_out(&mut self, gate: Cell, tile: Tile, cost: u32) {
        let map = self.terrain.map;
        for step in bits((map.exits[tile] & outward(gate)).into()).map(|bit| bit as Step) {
            self.reach(stepped(gate, step), map.after(tile, step), cost + step_cost(step), START);
        }
    }

    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u32 {
        if LOCAL { 0 } else { least_cost(cell, self.goal) }
    }

    #[inline(always)]
    fn run_straight(&mut self, cell: Cell, cost: u32, step: Step) {
        let place = self.terrain.lanes.place(step / 2, cell);
        let (length, is_worthwhile) = self.terrain.lanes.run(place);
        let to_goal = self.goal_places[step / 2 % 4].wrapping_sub(place);
        if !LOCAL && to_goal < length as usize {
            self.finish(cost + to_goal as u32 * STRAIGHT);
        } else if is_worthwhile {
            self.reach_ahead(cell, cost, step, length);
        }
    }

    #[inline(always)]
    fn reach_ahead(&mut self, cell: Cell, cost: u32, step: Step, length: u32) {
        let (x, y, _) = DELTAS[step];
        let end = Cell::new(cell.x + x * length as i32, cell.y + y * length as i32, cell.level);
        self.reach(end, self.terrain.map.tile(end), cost + length * STRAIGHT, step);
    }

    /// The tiles on the way are no nodes: what their straight runs find hangs on the diagonal's start.
    /// It stops in line with the goal, so none of those runs need look for that.
    #[inline(always)]
    fn run_diagonally(&mut self, start: Cell, mut tile: Tile, cost: u32, step: Step) {
        let (Terrain { map, lanes, .. }, (x, y, _)) = (self.terrain, DELTAS[step]);
        let sides = [(step - 1) % 8, (step + 1) % 8];
        let lane = |side: Step| (lanes.place(side / 2, start), lanes.shift(side / 2, x, y));
        let ((mut left, left_shift), (mut right, right_shift)) = (lane(sides[0]), lane(sides[1]));
        let last = match ((self.goal.x - start.x) * x).min((self.goal.y - start.y) * y) {
            _ if LOCAL => i32::MAX,
            in_line @ 1.. => in_line,
            _ => LONGEST_DETOUR,
        };
        for taken in 1.. {
            tile = map.after(tile, step);
            let here = || {
                (
                    Cell::new(start.x + x * taken, start.y + y * taken, start.level),
                    cost + DIAGONAL * taken as u32,
                )
            };
            let exits = map.exits[tile];
            if exits & (STAIRS | GATE) != 0 || taken == last {
                return self.reach(here().0, tile, here().1, step);
            }
            left = left.wrapping_add_signed(left_shift);
            right = right.wrapping_add_signed(right_shift);
            if let (length, true) = lanes.run(left) {
                self.reach_ahead(here().0, here().1, sides[0], length);
            }
            if let (length, true) = lanes.run(right) {
                self.reach_ahead(here().0, here().1, sides[1], length);
            }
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
        let remaining = self.estimate(cell);
        if !LOCAL && remaining == 0 {
            return self.finish(cost);
        }
        let skips_queue =
            self.is_in_passage && cost + remaining < self.search.open.lowest() + PASSAGE_SLACK;
        let node = self.record(cell, tile, cost, arrival, !skips_queue);
        if skips_queue {
            self.next = node;
        }
    }

    /// Makes a node unless the tile has been reached as cheaply. That cannot be foreseen, so it is no branch.
    #[inline(always)]
    fn record(
        &mut self,
        cell: Cell,
        tile: Tile,
        cost: u32,
        arrival: Step,
        is_queued: bool,
    ) -> Option<u32> {
        let (slot, estimate) = (self.search.slot(cell, tile), cost + self.estimate(cell));
        let Search { nodes, count, costs, base, open, .. } = &mut *self.search;
        let (index, known) = (*count, costs[slot].wrapping_sub(*base));
        if index as usize == nodes.len() {
            nodes.resize(2 * nodes.len() + 64, Node::default());
        }
        let is_better = cost < known;
        nodes[index as usize] = Node {
            tile: tile as u32,
            cost,
            parent: self.parent,
            previous: open.push_if(is_better & is_queued, estimate, index),
            x: cell.x as u16,
            y: cell.y as u16,
            level: cell.level as u8,
            arrival: arrival as u8,
        };
        costs[slot] = *base + cost.min(known);
        *count += u32::from(is_better);
        is_better.then_some(index)
    }
}
