//! All that is derived for one access, brought up to date chunk by chunk when it is next asked.

use super::dead_ends::{DeadEnds, Doorway};
use super::door_routes::DoorRoutes;
use super::exit_map::ExitMap;
use super::field::{Field, Goals};
use super::gates::{Gates, count_corners};
use super::lanes::Lanes;
use super::search::{Search, Terrain};
use super::steps::{leg, push_leg_backward};
use super::{Run, push_run};
use crate::catalog::{Access, Catalog};
use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Grid, Layer, Rect, Size};
use crate::partition::{Labels, Part, Partition};
use foldhash::HashSet;
use std::collections::{BTreeMap, BTreeSet};

/// The fields of one graph are dropped, least recently used first, to stay within this.
const FIELD_BYTES: usize = 128 << 20;
const MOST_FIELDS: usize = 64;
const RECENT: usize = 64;

pub(super) fn most_fields(size: Size) -> usize {
    (FIELD_BYTES / (4 * (size.width() * size.height() * size.levels()) as usize)).min(MOST_FIELDS)
}

/// A field, with what is needed to share it.
#[derive(Clone)]
pub(super) struct SharedField {
    pub goals: Goals,
    pub field: Field,
    /// The regions that hold a goal, unless tiles have changed since they were found.
    pub regions: Option<HashSet<Part>>,
}

#[derive(Clone)]
pub(super) struct Graph {
    pub regions: Partition,
    pub exit_map: ExitMap,
    pub fields: Vec<SharedField>,
    pub stale: BTreeSet<ChunkPos>,
    access: Access,
    size: Size,
    lanes: Lanes,
    dead_ends: Vec<Option<Box<DeadEnds>>>,
    door_routes: DoorRoutes,
    gates: Vec<Option<Box<Gates>>>,
    stairs: Vec<Option<Box<Bitmap>>>,
    /// The regions of cells that were asked for lately. One trip asks for the same few many times.
    recent: [Option<(Cell, Option<Part>)>; RECENT],
    /// Room to work in.
    steps: Vec<u8>,
}

impl Graph {
    pub fn new(grid: &Grid, access: Access) -> Graph {
        let (size, chunks) = (grid.size(), grid.chunks().len());
        let is_present =
            |&pos: &ChunkPos| [Layer::Ground, Layer::Floor].iter().any(|&l| grid.chunk(pos).has(l));
        Graph {
            regions: Partition::new(size),
            exit_map: ExitMap::new(size),
            fields: Vec::new(),
            stale: size.chunks().filter(is_present).collect(),
            access,
            recent: [None; RECENT],
            steps: Vec::new(),
            size,
            lanes: Lanes::new(size),
            dead_ends: vec![None; chunks],
            door_routes: DoorRoutes::default(),
            gates: vec![None; chunks],
            stairs: vec![None; chunks],
        }
    }

    pub fn refresh(&mut self, grid: &Grid, catalog: &Catalog) {
        self.door_routes.forget();
        self.recent = [None; RECENT];
        let mut changed = Vec::new();
        // The chunks to lay out again, and whether the edge of one beside them has changed.
        let mut reports = BTreeMap::new();
        for pos in std::mem::take(&mut self.stale) {
            let Some(index) = self.size.index(pos) else { continue };
            let chunk = grid.chunk(pos);
            let (walkable, stairs) = (chunk.walkable_by(self.access, catalog), chunk.stairs());
            let new_stairs = (!stairs.is_empty()).then(|| Box::new(stairs));
            let old_stairs = std::mem::replace(&mut self.stairs[index], new_stairs);
            self.exit_map.set_chunk(
                pos,
                &walkable,
                chunk,
                old_stairs.as_deref().unwrap_or(&Bitmap::EMPTY),
                |tile| changed.extend((!self.fields.is_empty()).then_some(tile)),
            );
            self.dead_ends[index] = DeadEnds::find(chunk, &walkable);

            let edges_changed = self.regions.set_tiles(index, &walkable);
            let sides = Facing::ALL.into_iter().filter(|&side| edges_changed[side as usize]);
            reports.extend(
                sides.filter_map(|side| Some((self.regions.neighbour(index, side)?, true))),
            );
            reports.entry(index).or_insert(false);
        }
        for (index, is_beside_change) in reports {
            let chunk = &grid.chunks()[index];
            let stairs = [Layer::StairsUp, Layer::StairsDown]
                .map(|end| chunk.has(end).then(|| chunk.any(end)));
            self.regions.find_ports(index, stairs);
            self.lay_lanes(index, is_beside_change);
        }
        self.regions.regroup();
        for shared in &mut self.fields {
            shared.regions = None;
            shared.field.repair(&changed, &self.exit_map);
        }
    }

    /// Gates depend on the next chunk's edge, so this follows once every chunk has its tiles.
    fn lay_lanes(&mut self, index: usize, is_beside_change: bool) {
        let Labels { pos, pieces, .. } = self.regions.chunk(index);
        let stairs = self.stairs[index].as_deref().unwrap_or(&Bitmap::EMPTY);
        let (mut passable, mut crossed) = (*pieces.tiles(), *pieces.tiles());
        if let Some(ends) = &self.dead_ends[index] {
            (passable, crossed) = (passable - ends.doors, crossed - ends.doors - ends.tiles());
        }
        let mut new =
            Gates::find(*pos, pieces, [passable, *stairs], count_corners(&crossed), &self.exit_map);
        let [old, gates] = [&self.gates[index], &new]
            .map(|gates| gates.as_ref().map_or(Bitmap::EMPTY, |gates| gates.tiles));
        self.exit_map.toggle_gates(*pos, &(old ^ gates));
        self.lanes.set_chunk(*pos, &passable, &(*stairs | gates));
        if let (Some(new), Some(old), false) =
            (&mut new, self.gates[index].take(), is_beside_change)
        {
            new.inherit(*old, pieces);
        }
        self.gates[index] = new;
    }

    #[inline]
    pub fn region(&mut self, cell: Cell) -> Option<Part> {
        let slot = cell.x.wrapping_add(cell.y.wrapping_mul(11)) as usize % RECENT;
        match self.recent[slot] {
            Some((known, part)) if known == cell => part,
            _ => self.recent[slot].insert((cell, self.regions.part_at(cell))).1,
        }
    }

    /// The field toward some goals, if a cell can reach any.
    pub fn field_from(&mut self, cell: Cell, goals: &Goals) -> Option<(&mut Field, &ExitMap)> {
        let Graph { fields, regions, exit_map, size, .. } = self;
        let region = regions.part_at(cell)?;
        // The most recently used field is the last.
        match fields.iter().rposition(|shared| shared.goals == *goals) {
            Some(at) => fields[at..].rotate_left(1),
            None => {
                let is_full = fields.len() >= most_fields(*size);
                let mut field = if is_full { fields.remove(0).field } else { Field::new(exit_map) };
                let on_map = goals.cells().iter().filter(|&&goal| size.contains(goal));
                field.aim(on_map.map(|&goal| exit_map.tile(goal)).collect(), exit_map);
                fields.push(SharedField { goals: goals.clone(), field, regions: None });
            }
        }
        let shared = fields.last_mut()?;
        let find_regions = || {
            let mut found: Vec<Part> =
                goals.cells().iter().filter_map(|&goal| regions.part_at(goal)).collect();
            found.dedup();
            found.into_iter().collect()
        };
        shared.regions.get_or_insert_with(find_regions).get(&region)?;
        Some((&mut shared.field, exit_map))
    }

    /// The tile inside the door, the door and the tile outside it, for a cell in a dead end.
    fn way_out(&self, cell: Cell) -> Option<[Cell; 3]> {
        let ends = self.dead_ends[self.size.index(cell.chunk())?].as_ref()?;
        let Doorway { tile: (x, y), outward } = ends.way_out(cell.local())?;
        let door = cell.chunk().cell(x, y);
        Some([door.toward(outward.turned(2)), door, door.toward(outward)])
    }

    /// Across open ground there is nothing to search for. Returns whether there was a search.
    pub fn add_runs(
        &mut self,
        search: &mut Search,
        runs: &mut Vec<Run>,
        from: Cell,
        to: Cell,
    ) -> bool {
        let between = Rect::spanning([from.x, from.y], [to.x, to.y]);
        if from.level == to.level && self.exit_map.is_clear(between, from.level) {
            leg(from, to).into_iter().for_each(|run| push_run(runs, run.step, run.count));
            return false;
        }
        let mut steps = std::mem::take(&mut self.steps);
        steps.clear();
        self.route(search, &mut steps, from, to);
        steps.chunk_by(|a, b| a == b).for_each(|same| push_run(runs, same[0], same.len() as u16));
        self.steps = steps;
        true
    }

    /// Adds the steps of a shortest path between two cells of one region.
    pub fn route(&mut self, search: &mut Search, steps: &mut Vec<u8>, from: Cell, to: Cell) {
        let (leaving, entering) = (self.way_out(from), self.way_out(to));
        let Graph { size, exit_map: map, lanes, regions, gates, door_routes, .. } = self;
        let terrain = Terrain { size: *size, map, lanes, regions, gates };
        let mut at = from;
        let mut go = |to: Cell, method: Method| match (std::mem::replace(&mut at, to), method) {
            (from, Method::ThroughDoor) => push_leg_backward(steps, from, to),
            (from, Method::Searched) => search.extend(steps, terrain, from, to),
            (from, Method::DoorToDoor) => door_routes
                .extend(steps, from, to, |steps, from, to| search.extend(steps, terrain, from, to)),
        };
        let is_one_dead_end = leaving == entering;
        match leaving {
            _ if from == to => return,
            Some([inside, door, _]) if is_one_dead_end && from == door => {
                go(inside, Method::ThroughDoor)
            }
            Some([inside, door, outside]) if !is_one_dead_end => {
                if from != door {
                    go(inside, Method::Searched);
                }
                go(outside, Method::ThroughDoor);
            }
            _ => {}
        }
        if let Some([inside, door, outside]) = entering
            && (!is_one_dead_end || to == door)
        {
            match is_one_dead_end {
                true => go(inside, Method::Searched),
                false => go(
                    outside,
                    if leaving.is_some() { Method::DoorToDoor } else { Method::Searched },
                ),
            }
            go(if to == door { door } else { inside }, Method::ThroughDoor);
        }
        go(to, Method::Searched);
    }
}

/// How part of a route is found.
enum Method {
    Searched,
    /// The doors of dead ends are shut to the search, so the steps through them are simply added.
    ThroughDoor,
    DoorToDoor,
}
