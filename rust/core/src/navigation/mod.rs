//! Who can go where, and how: regions, shortest paths and flow fields, for each role and across
//! levels. All of it is derived, and a role costs nothing until something is asked of it.

mod dead_ends;
mod exit_map;
mod field;
mod gates;
mod graph;
mod lanes;
mod open_list;
mod path;
mod search;
mod steps;

pub use field::Goals;
pub use path::{NoPath, Obstacle, Path};
pub(crate) use steps::{DELTAS, STRAIGHT, Step, step_cost, stepped};

use crate::catalog::{Catalog, Role};
use crate::grid::{Cell, ChunkPos, Grid, Layer, Patch};
use crate::partition::Part;
use field::Field;
use graph::{Graph, SharedField};
use search::Search;
use std::cell::RefCell;

/// The fields of one role are dropped, least recently used first, to stay within this.
const FIELD_BYTES: usize = 128 << 20;
const MOST_FIELDS: usize = 64;

/// What has been derived so far.
#[derive(Clone, Default)]
pub(crate) struct Navigation {
    graphs: [Option<Box<Graph>>; Role::ALL.len()],
    search: Option<Search>,
}

impl Navigation {
    pub fn mark_stale(&mut self, pos: ChunkPos) {
        for graph in self.graphs.iter_mut().flatten() {
            graph.stale.insert(pos);
        }
    }
}

/// The cells between which a role can walk. It means nothing once the world has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region(Part);

/// What a flow field says at one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flow {
    /// The next cell on a shortest way to the nearest goal. At a goal, the cell itself.
    pub next: Cell,
    /// The length of that way, in tiles.
    pub distance: f64,
}

/// How much work navigation has done and holds, for tests and timing panels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Searches run, for any role.
    pub searches: u64,
    /// This role's fields.
    pub fields: usize,
    /// The tiles that they have settled.
    pub field_tiles: usize,
}

/// Answers questions of movement for one role. It comes from
/// [`World::navigator`](crate::World::navigator).
#[derive(Clone, Copy)]
pub struct Navigator<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) catalog: &'a Catalog,
    pub(crate) derived: &'a RefCell<Navigation>,
    pub(crate) role: Role,
}

impl Navigator<'_> {
    #[inline]
    fn with<T>(&self, work: impl FnOnce(&mut Graph, &mut Search) -> T) -> T {
        let Navigation { graphs, search } = &mut *self.derived.borrow_mut();
        let graph = graphs[self.role as usize]
            .get_or_insert_with(|| Box::new(Graph::new(self.grid, self.role)));
        if !graph.stale.is_empty() {
            graph.refresh(self.grid, self.catalog);
        }
        work(graph, search.get_or_insert_with(Search::new))
    }

    /// The region of a cell, or why the role cannot stand there.
    pub fn region_at(&self, cell: Cell) -> Result<Region, Obstacle> {
        self.with(|graph, _| graph.regions.part_at(cell)).map(Region).ok_or_else(|| {
            let holds = |layer| self.grid.get(layer, cell).is_some();
            match () {
                () if !self.grid.size().contains(cell) => Obstacle::OffTheMap,
                () if holds(Layer::Wall) => Obstacle::Wall,
                () if holds(Layer::Door) => Obstacle::Door,
                () if holds(Layer::Ground) => Obstacle::Water,
                () => Obstacle::Void,
            }
        })
    }

    /// Whether there is a way between two cells. This is two look-ups, and never a search.
    pub fn check_reach(&self, from: Cell, to: Cell) -> Result<(), NoPath> {
        let start = self.region_at(from).map_err(NoPath::Start)?;
        if start == self.region_at(to).map_err(NoPath::Goal)? { Ok(()) } else { Err(NoPath::NoWay) }
    }

    /// A shortest path. Among equals, the choice depends on the tiles alone.
    pub fn find_path(&self, from: Cell, to: Cell) -> Result<Path, NoPath> {
        self.check_reach(from, to)?;
        let mut steps = Vec::with_capacity(steps::least_cost(from, to) as usize / 256);
        self.with(|graph, search| graph.route(search, &mut steps, from, to));
        Ok(Path { from, steps })
    }

    /// The way from a cell toward the nearest goal, or `None` if it can reach none.
    pub fn flow(&self, goals: &Goals, cell: Cell) -> Option<Flow> {
        self.with(|graph, _| {
            let region = graph.regions.part_at(cell)?;
            let Graph { fields, regions, exit_map, .. } = graph;
            // The most recently used field is the last.
            match fields.iter().rposition(|shared| shared.goals == *goals) {
                Some(at) => fields[at..].rotate_left(1),
                None => {
                    let is_full = fields.len()
                        >= (FIELD_BYTES / Field::most_bytes(exit_map)).min(MOST_FIELDS);
                    let mut field =
                        if is_full { fields.remove(0).field } else { Field::new(exit_map) };
                    let on_map =
                        goals.cells().iter().filter(|&&goal| self.grid.size().contains(goal));
                    field.aim(on_map.map(|&goal| exit_map.tile(goal)).collect(), exit_map);
                    fields.push(SharedField { goals: goals.clone(), field, regions: None });
                }
            }
            let shared = fields.last_mut()?;
            let find_regions =
                || goals.cells().iter().filter_map(|&goal| regions.part_at(goal)).collect();
            shared.regions.get_or_insert_with(find_regions).get(&region)?;
            let (cost, step) = shared.field.flow_at(exit_map.tile(cell), exit_map)?;
            Some(Flow {
                next: step.map_or(cell, |step| stepped(cell, step)),
                distance: path::tiles(cost),
            })
        })
    }

    /// Rectangles that cover what the role can stand on in one chunk, each in one region.
    pub fn patches(&self, pos: ChunkPos) -> Vec<(Patch, Region)> {
        let (mut patches, Some(index)) = (Vec::new(), self.grid.size().index(pos)) else {
            return Vec::new();
        };
        self.with(|graph, _| {
            let labels = graph.regions.chunk(index);
            labels.pieces.for_each_patch(|patch, piece| {
                let part =
                    labels.group_of(piece).map_or(Part::Local(index as u16, piece), Part::Group);
                patches.push((patch, Region(part)));
            });
        });
        patches
    }

    /// A number for a region that no other has, and that depends on the tiles alone.
    pub fn region_number(&self, region: Region) -> u32 {
        let (chunk, piece) = self.with(|graph, _| graph.regions.first_piece(region.0));
        u32::from(chunk) << 16 | u32::from(piece)
    }

    /// How much work has been done and is held.
    pub fn effort(&self) -> Effort {
        self.with(|graph, search| Effort {
            searches: search.runs,
            fields: graph.fields.len(),
            field_tiles: graph.fields.iter().map(|shared| shared.field.settled_tiles()).sum(),
        })
    }

    /// Whether one step can be taken from a cell of the map.
    pub(crate) fn can_step(&self, cell: Cell, step: Step) -> bool {
        self.with(|graph, _| graph.exit_map.exits[graph.exit_map.tile(cell)] >> step & 1 != 0)
    }
}
