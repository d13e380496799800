//! All that is derived for one role, brought up to date chunk by chunk when it is next asked.

use super::dead_ends::{DeadEnds, Doorway};
use super::exit_map::ExitMap;
use super::field::{Field, Goals};
use super::lanes::Lanes;
use super::search::Search;
use crate::catalog::{Catalog, Role};
use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Grid, Layer, Size};
use crate::partition::{Part, Partition};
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
            stairs: vec![None; chunks],
        }
    }

    pub fn refresh(&mut self, grid: &Grid, catalog: &Catalog) {
        let mut first_stale_rings = vec![u32::MAX; self.fields.len()];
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
                |tile| {
                    for (first, shared) in first_stale_rings.iter_mut().zip(&self.fields) {
                        *first = shared.field.ring_of(tile).map_or(*first, |ring| ring.min(*first));
                    }
                },
            );

            self.dead_ends[index] = DeadEnds::find(chunk, &walkable);
            let passable =
                self.dead_ends[index].as_ref().map_or(walkable, |ends| walkable - ends.doors);
            self.lanes.set_chunk(pos, &passable, &stairs);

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
        }
        self.regions.regroup();
        for (ring, shared) in first_stale_rings.into_iter().zip(&mut self.fields) {
            shared.regions = None;
            if ring != u32::MAX {
                shared.field.drop_from(ring, &self.exit_map);
            }
        }
    }

    /// The tile inside the door, the door and the tile outside it, for a cell in a dead end.
    fn way_out(&self, cell: Cell) -> Option<[Cell; 3]> {
        let ends = self.dead_ends[self.size.index(cell.chunk())?].as_ref()?;
        let Doorway { tile: (x, y), outward } = ends.way_out(cell.local())?;
        let door = cell.chunk().cell(x, y);
        Some([door.toward(outward.turned(2)), door, door.toward(outward)])
    }

    /// The corners of a shortest path between two cells of one region, both included.
    pub fn corners(&self, search: &mut Search, from: Cell, to: Cell) -> Vec<Cell> {
        let mut corners = Vec::with_capacity(16);
        corners.push(from);
        let mut walk_to = |corners: &mut Vec<Cell>, to| {
            search.extend(corners, &self.exit_map, &self.lanes, corners[corners.len() - 1], to);
        };
        let (leaving, entering) = (self.way_out(from), self.way_out(to));
        let is_one_dead_end = leaving == entering;
        match leaving {
            _ if from == to => return corners,
            Some([inside, door, _]) if is_one_dead_end => {
                corners.extend((from == door).then_some(inside))
            }
            Some([inside, door, outside]) => {
                if from != door {
                    walk_to(&mut corners, inside);
                }
                corners.push(outside);
            }
            None => {}
        }
        if let Some([inside, door, outside]) = entering
            && (!is_one_dead_end || to == door)
        {
            walk_to(&mut corners, if is_one_dead_end { inside } else { outside });
            corners.push(if to == door { door } else { inside });
        }
        walk_to(&mut corners, to);
        corners
    }
}
