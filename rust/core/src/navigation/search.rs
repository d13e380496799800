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

/// A diagonal that has raised the estimate by this much waits its turn before it goes further.
const DIAGONAL_SLACK: u32 = 16 * STRAIGHT;

/// So does a passage, which could otherwise wind on beyond what the open list spans.
const PASSAGE_SLACK: u32 = 64 * STRAIGHT;

const LONGEST_GLANCE: u32 = 64 * STRAIGHT;
const WINDOW: i32 = 128;
const WINDOW_TILES: usize = 8 * (WINDOW * WINDOW) as usize;

/// How a node was reached, if by a hop across a warren.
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
    /// By [`Search::slot`]. Never cleared: an entry counts only if that node points back at its tile.
    node_at: Vec<u32>,
    /// The north-west corner of the window.
    corner: (i32, i32),
    open: OpenList<Queued>,
    /// For the routes within a warren, which are found in the middle of another search.
    local: Option<Box<Search>>,
    /// How many searches have run.
    pub runs: u64,
}

impl Search {
    pub fn new() -> Search {
        Search {
            nodes: Vec::new(),
            node_at: Vec::new(),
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

    /// Returns the last node before the goal. A `LOCAL` search has none, and covers one warren.
    fn run<const LOCAL: bool>(&mut self, terrain: Terrain, from: Cell, to: Cell) -> usize {
        if self.node_at.is_empty() {
            self.node_at = vec![0; WINDOW_TILES + terrain.map.exits.len()];
        }
        self.corner = (from.x - WINDOW / 2, from.y - WINDOW / 2);
        self.nodes.clear();
        self.open.restart(least_cost(from, to));
        let mut run = Run::<LOCAL> {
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
        while let Some((node, cost)) =
            run.next.take().or_else(|| run.search.open.pop_below(run.best))
        {
            run.expand(node, cost);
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
        for gate in &terrain.gates(start.cell).all {
            if gate.piece == start.piece && gate.cell != start.cell {
                let (tile, first) = (terrain.map.tile(gate.cell), routes.steps.len());
                let at = self.node_at[self.slot(gate.cell, tile)] as usize;
                self.trace(&mut routes.steps, terrain, at);
                let (cost, steps) = (self.nodes[at].cost, first..routes.steps.len());
                routes.hops.push(Hop { to: gate.cell, tile, cost, steps });
            }
        }
        routes
    }
}

struct Run<'a, const LOCAL: bool> {
    search: &'a mut Search,
    terrain: Terrain<'a>,
    goal: Cell,
    goal_places: [Place; 4],
    /// The warrens that hold these are searched tile by tile.
    ends: [Cell; 2],
    /// The cost of the best path so far, and its last node.
    best: u32,
    best_parent: u32,
    /// The node being expanded.
    parent: u32,
    /// Whether that node has one way on, a straight one. The node at its end then skips the queue.
    is_in_passage: bool,
    next: Option<Queued>,
}

impl<const LOCAL: bool> Run<'_, LOCAL> {
    #[inline(always)]
    fn expand(&mut self, index: u32, queued_cost: u32) {
        let node = self.search.nodes[index as usize];
        let (cell, tile, cost) = (node.cell(), node.tile as Tile, node.cost);
        if cost != queued_cost {
            return;
        }
        self.parent = index;
        let exits = self.terrain.map.exits[tile];
        if !LOCAL && exits & GATE != 0 && self.cross_warren(node) {
            return;
        }
        let mut steps = onward(node.arrival.into(), exits);
        if LOCAL {
            steps &= !u64::from(outward(cell));
        }
        self.is_in_passage = (steps & 0b0101_0101).count_ones() == 1 && steps & !0b0101_0101 == 0;
        for step in bits(steps & 0b0101_0101).map(|step| step as Step) {
            self.run_straight(cell, tile, cost, step, self.terrain.lanes.place(step / 2, cell));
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

    /// Hops from a gate to the others, and steps out. False if the start or goal is in its warren.
    #[inline(never)]
    fn cross_warren(&mut self, node: Node) -> bool {
        let (terrain, cell, tile) = (self.terrain, node.cell(), node.tile as Tile);
        let gate = terrain.gates(cell).at(cell.local());
        let holds = |&end: &Cell| end.chunk() == cell.chunk() && terrain.piece(end) == gate.piece;
        if self.ends.iter().any(holds) {
            return false;
        }
        self.is_in_passage = false;
        if usize::from(node.arrival) != BY_HOP {
            let local = self.search.local.get_or_insert_with(|| Box::new(Search::new()));
            for hop in &gate.routes.get_or_init(|| local.routes_from(terrain, gate)).hops {
                self.reach(hop.to, hop.tile, node.cost + hop.cost, BY_HOP);
            }
        }
        for step in bits((terrain.map.exits[tile] & outward(cell)).into()).map(|bit| bit as Step) {
            let cost = node.cost + step_cost(step);
            self.reach(stepped(cell, step), terrain.map.after(tile, step), cost, START);
        }
        true
    }

    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u32 {
        if LOCAL { 0 } else { least_cost(cell, self.goal) }
    }

    #[inline(always)]
    fn run_straight(&mut self, cell: Cell, tile: Tile, cost: u32, step: Step, place: Place) {
        let (length, is_worthwhile) = self.terrain.lanes.run(place);
        let to_goal = self.goal_places[step / 2 % 4].wrapping_sub(place);
        if !LOCAL && to_goal < length as usize {
            self.finish(cost + to_goal as u32 * STRAIGHT);
        } else if is_worthwhile {
            let (x, y, _) = DELTAS[step];
            let end = Cell::new(cell.x + x * length as i32, cell.y + y * length as i32, cell.level);
            let tile = tile.wrapping_add_signed(self.terrain.map.offsets[step] * length as isize);
            self.reach(end, tile, cost + length * STRAIGHT, step);
        }
    }

    /// The tiles on the way are no nodes: what their straight runs find hangs on the diagonal's start.
    #[inline(always)]
    fn run_diagonally(&mut self, mut cell: Cell, mut tile: Tile, mut cost: u32, step: Step) {
        let (x, y, _) = DELTAS[step];
        let [left, right] = [(step - 1) % 8, (step + 1) % 8];
        let mut places = [left, right].map(|side| self.terrain.lanes.place(side / 2, cell));
        let shifts = [left, right].map(|side| self.terrain.lanes.shift(side / 2, x, y));
        let patience = cost + self.estimate(cell) + DIAGONAL_SLACK;
        loop {
            (cell.x, cell.y, tile, cost) =
                (cell.x + x, cell.y + y, self.terrain.map.after(tile, step), cost + DIAGONAL);
            let exits = self.terrain.map.exits[tile];
            if exits & (STAIRS | GATE) != 0 || cost + self.estimate(cell) > patience {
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
        let remaining = self.estimate(cell);
        if !LOCAL && remaining == 0 {
            return self.finish(cost);
        }
        let slot = self.search.slot(cell, tile);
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
        let index = &mut node_at[slot];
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
