//! All that is derived for one role, brought up to date chunk by chunk when it is next asked.

use super::dead_ends::{DeadEnds, Doorway};
use super::exit_map::ExitMap;
use super::field::{Field, Goals};
use super::gates::{Gates, count_corners};
use super::lanes::Lanes;
use super::search::{Search, Terrain};
use super::steps::push_leg_backward;
use crate::catalog::{Catalog, Role};
use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Grid, Layer, Size};
use crate::partition::{Labels, Part, Partition};
use std::collections::{BTreeSet, HashSet};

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
            gates: vec![None; chunks],
            stairs: vec![None; chunks],
        }
    }

    pub fn refresh(&mut self, grid: &Grid, catalog: &Catalog) {
        let mut changed = Vec::new();
        let mut reports = BTreeSet::new();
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
                sides.filter_map(|side| self.regions.neighbour(index, side)).chain([index]),
            );
        }
        for index in reports {
            let chunk = &grid.chunks()[index];
            let stairs = [Layer::StairsUp, Layer::StairsDown]
                .map(|end| chunk.has(end).then(|| chunk.any(end)));
            self.regions.find_ports(index, stairs);
            self.lay_lanes(index);
        }
        self.regions.regroup();
        for shared in &mut self.fields {
            shared.regions = None;
            shared.field.repair(&changed, &self.exit_map);
        }
    }

    /// Gates depend on the next chunk's edge, so this follows once every chunk has its tiles.
    fn lay_lanes(&mut self, index: usize) {
        let Labels { pos, pieces, .. } = self.regions.chunk(index);
        let stairs = self.stairs[index].as_deref().unwrap_or(&Bitmap::EMPTY);
        let (mut passable, mut crossed) = (*pieces.tiles(), *pieces.tiles());
        if let Some(ends) = &self.dead_ends[index] {
            (passable, crossed) = (passable - ends.doors, crossed - ends.doors - ends.tiles());
        }
        let new = Gates::find(*pos, pieces, stairs, count_corners(&crossed), &self.exit_map);
        let [old, gates] = [&self.gates[index], &new]
            .map(|gates| gates.as_ref().map_or(Bitmap::EMPTY, |gates| gates.tiles));
        self.exit_map.toggle_gates(*pos, &(old ^ gates));
        self.lanes.set_chunk(*pos, &passable, &(*stairs | gates));
        self.gates[index] = new;
    }

    /// The tile inside the door, the door and the tile outside it, for a cell in a dead end.
    fn way_out(&self, cell: Cell) -> Option<[Cell; 3]> {
        let ends = self.dead_ends[self.size.index(cell.chunk())?].as_ref()?;
        let Doorway { tile: (x, y), outward } = ends.way_out(cell.local())?;
        let door = cell.chunk().cell(x, y);
        Some([door.toward(outward.turned(2)), door, door.toward(outward)])
    }

    /// Adds the steps of a shortest path between two cells of one region.
    pub fn route(&self, search: &mut Search, steps: &mut Vec<u8>, from: Cell, to: Cell) {
        let Graph { size, exit_map: map, lanes, regions, gates, .. } = self;
        let terrain = Terrain { size: *size, map, lanes, regions, gates };
        let mut at = from;
        // The doors of dead ends are shut to the search, so the steps through them are added here.
        let mut go = |to: Cell, is_through_door: bool| match std::mem::replace(&mut at, to) {
            from if is_through_door => push_leg_backward(steps, from, to),
            from => search.extend(steps, terrain, from, to),
        };
        let (leaving, entering) = (self.way_out(from), self.way_out(to));
        let is_one_dead_end = leaving == entering;
        match leaving {
            _ if from == to => return,
            Some([inside, door, _]) if is_one_dead_end && from == door => go(inside, true),
            Some([inside, door, outside]) if !is_one_dead_end => {
                if from != door {
                    go(inside, false);
                }
                go(outside, true);
            }
            _ => {}
        }
        if let Some([inside, door, outside]) = entering
            && (!is_one_dead_end || to == door)
        {
            go(if is_one_dead_end { inside } else { outside }, false);
            go(if to == door { door } else { inside }, true);
        }
        go(to, false);
    }
}
