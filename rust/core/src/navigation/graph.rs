//! All that is derived for one role, brought up to date chunk by chunk when it is next asked.

use super::dead_ends::{DeadEnds, Doorway};
use super::door_routes::DoorRoutes;
use super::exit_map::ExitMap;
use super::field::{Field, Goals};
use super::gates::{Gates, count_corners};
use super::lanes::Lanes;
use super::search::{Search, Terrain};
use super::steps::push_leg_backward;
use crate::catalog::{Catalog, Role};
use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Grid, Layer, Size};
use crate::partition::{Labels, Part, Partition};
use foldhash::HashSet;
use std::collections::{BTreeMap, BTreeSet};

/// The fields of one role are dropped, least recently used first, to stay within this.
const FIELD_BYTES: usize = 128 << 20;
const MOST_FIELDS: usize = 64;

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
    role: Role,
    size: Size,
    lanes: Lanes,
    dead_ends: Vec<Option<Box<DeadEnds>>>,
    door_routes: DoorRoutes,
    gates: Vec<Option<Box<Gates>>>,
    stairs: Vec<Option<Box<Bitmap>>>,
}

impl Graph {
    pub fn new(grid: &Grid, role: Role) -> Graph {
        let (size, chunks) = (grid.size(), grid.chunks().len());
        let is_present =
            |&pos: &ChunkPos| [Layer::Ground, Layer::Floor].iter().any(|&l| grid.chunk(pos).has(l));
        Graph {
            regions: Partition::new(size),
            exit_map: ExitMap::new(size),
            fields: Vec::new(),
            stale: size.chunks().filter(is_present).collect(),
            role,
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
        let mut changed = Vec::new();
        // The chunks to lay out again, and whether the edge of one beside them has changed.
        let mut reports = BTreeMap::new();
        for pos in std::mem::take(&mut self.stale) {
            let Some(index) = self.size.index(pos) else { continue };
            let chunk = grid.chunk(pos);
            let (walkable, stairs) = (chunk.walkable_by(self.role, catalog), chunk.stairs());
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

    /// The field toward some goals, if a cell can reach any.
    pub fn field_from(&mut self, cell: Cell, goals: &Goals) -> Option<(&mut Field, &ExitMap)> {
        let Graph { fields, regions, exit_map, size, .. } = self;
        let region = regions.part_at(cell)?;
        // The most recently used field is the last.
        match fields.iter().rposition(|shared| shared.goals == *goals) {
            Some(at) => fields[at..].rotate_left(1),
            None => {
                let is_full =
                    fields.len() >= (FIELD_BYTES / Field::most_bytes(exit_map)).min(MOST_FIELDS);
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

    /// Adds the steps of a shortest path between two cells of one region.
    pub fn route(&mut self, search: &mut Search, steps: &mut Vec<u8>, from: Cell, to: Cell) {
        let (leaving, entering) = (self.way_out(from), self.way_out(to));
        let Graph { size, exit_map: map, lanes, regions, gates, door_routes, .. } = self;
        let terrain = Terrain { size: *size, map, lanes, regions, gates };
        let mut at = from;
        let mut go = |to: Cell, leg: Leg| match (std::mem::replace(&mut at, to), leg) {
            (from, Leg::ThroughDoor) => push_leg_backward(steps, from, to),
            (from, Leg::Searched) => search.extend(steps, terrain, from, to),
            (from, Leg::DoorToDoor) => {
                steps.extend(
                    door_routes.get(from, to, |steps| search.extend(steps, terrain, from, to)),
                );
            }
        };
        let is_one_dead_end = leaving == entering;
        match leaving {
            _ if from == to => return,
            Some([inside, door, _]) if is_one_dead_end && from == door => {
                go(inside, Leg::ThroughDoor)
            }
            Some([inside, door, outside]) if !is_one_dead_end => {
                if from != door {
                    go(inside, Leg::Searched);
                }
                go(outside, Leg::ThroughDoor);
            }
            _ => {}
        }
        if let Some([inside, door, outside]) = entering
            && (!is_one_dead_end || to == door)
        {
            match is_one_dead_end {
                true => go(inside, Leg::Searched),
                false => {
                    go(outside, if leaving.is_some() { Leg::DoorToDoor } else { Leg::Searched })
                }
            }
            go(if to == door { door } else { inside }, Leg::ThroughDoor);
        }
        go(to, Leg::Searched);
    }
}

/// How part of a route is found.
enum Leg {
    Searched,
    /// The doors of dead ends are shut to the search, so the steps through them are simply added.
    ThroughDoor,
    DoorToDoor,
}
