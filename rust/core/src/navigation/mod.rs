//! Who can go where, and how: regions, shortest paths and flow fields, across levels. Roles
//! that the same doors stop share one graph. All of it is derived, and a graph costs nothing until something is asked of it.

mod dead_ends;
mod door_routes;
mod exit_map;
mod field;
mod gates;
mod graph;
mod lanes;
mod open_list;
mod path;
mod runs;
mod search;
mod steps;

pub use field::Goals;
pub use path::{NoPath, Obstacle, Path};
pub(crate) use runs::{Run, push_run};
pub(crate) use steps::{DELTAS, STRAIGHT, Step, UP, least_cost, step_cost, stepped};

use crate::catalog::{Access, Catalog, Role};
use crate::grid::{Cell, ChunkPos, Grid, Layer, Patch, Rect};
use crate::partition::Part;
use exit_map::ExitMap;
use field::Field;
use graph::Graph;
use search::Search;
use std::cell::RefCell;

/// What has been derived so far.
#[derive(Clone)]
pub(crate) struct Navigation {
    /// By access.
    graphs: Vec<Option<Box<Graph>>>,
    search: Option<Search>,
}

impl Navigation {
    pub fn new(catalog: &Catalog) -> Navigation {
        Navigation { graphs: vec![None; catalog.access_count()], search: None }
    }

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
    pub(crate) access: Access,
}

impl<'a> Navigator<'a> {
    #[inline]
    pub(crate) fn with_access(self, access: Access) -> Navigator<'a> {
        Navigator { access, ..self }
    }

    /// For a role, while no door is locked.
    #[inline]
    pub(crate) fn for_role(self, role: Role) -> Navigator<'a> {
        self.with_access(self.catalog.access(role, false))
    }

    /// Derives now what the first question would have to.
    pub(crate) fn prepare(&self) {
        self.with(|_, _| ());
    }

    #[inline]
    fn with<T>(&self, work: impl FnOnce(&mut Graph, &mut Search) -> T) -> T {
        let Navigation { graphs, search } = &mut *self.derived.borrow_mut();
        let graph = graphs[usize::from(self.access.0)]
            .get_or_insert_with(|| Box::new(Graph::new(self.grid, self.access)));
        if !graph.stale.is_empty() {
            graph.refresh(self.grid, self.catalog);
        }
        work(graph, search.get_or_insert_with(Search::new))
    }

    /// The region of a cell that can be stood on.
    #[inline]
    pub(crate) fn region(&self, cell: Cell) -> Option<Region> {
        self.with(|graph, _| graph.region(cell)).map(Region)
    }

    /// The region of a cell, or why the role cannot stand there.
    pub fn region_at(&self, cell: Cell) -> Result<Region, Obstacle> {
        self.region(cell).ok_or_else(|| {
            let holds = |layer| self.grid.get(layer, cell).is_some();
            match () {
                () if !self.grid.size().contains(cell) => Obstacle::OffTheMap,
                () if holds(Layer::Wall) => Obstacle::Wall,
                () if holds(Layer::House) => Obstacle::House,
                () if holds(Layer::Door) => Obstacle::Door,
                () if holds(Layer::Furniture) => Obstacle::Furniture,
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
        let mut steps = Vec::with_capacity(least_cost(from, to) as usize / 256);
        self.with(|graph, search| graph.route(search, &mut steps, from, to));
        Ok(Path { from, steps })
    }

    /// The same, but if there is no way to the goal it ends at the cell that is nearest to it as the
    /// crow flies, on its level if that can be reached at all.
    pub fn find_path_toward(&self, from: Cell, to: Cell) -> Result<Path, NoPath> {
        let region = self.region_at(from).map_err(NoPath::Start)?;
        if self.region(to) == Some(region) {
            return self.find_path(from, to);
        }
        let gap = |cell: Cell| {
            let (east, south) = (i64::from(cell.x - to.x), i64::from(cell.y - to.y));
            ((cell.level - to.level).abs(), east * east + south * south)
        };
        let chunks = self.grid.size().chunks();
        let mut chunks =
            Vec::from_iter(chunks.map(|pos| (gap(pos.rect().nearest_to(to, pos.level)), pos)));
        chunks.sort_unstable();
        let mut best = (gap(from), 0, from);
        for (at_least, pos) in chunks {
            if at_least > best.0 {
                break;
            }
            for (patch, _) in self.patches(pos).into_iter().filter(|patch| patch.1 == region) {
                let cell = patch.on_map(pos).nearest_to(to, pos.level);
                best = best.min((gap(cell), least_cost(from, cell), cell));
            }
        }
        self.find_path(from, best.2)
    }

    /// Adds a shortest way between two cells of one region. Returns whether that took a search.
    pub(crate) fn add_runs(&self, runs: &mut Vec<Run>, from: Cell, to: Cell) -> bool {
        self.with(|graph, search| graph.add_runs(search, runs, from, to))
    }

    /// Adds a shortest way to the nearest goal, and returns that goal.
    pub(crate) fn add_runs_down(
        &self,
        runs: &mut Vec<Run>,
        goals: &Goals,
        from: Cell,
    ) -> Option<Cell> {
        self.with_field(goals, from, |field, map| {
            let mut cell = from;
            while let Some(run) = field.run_from(map.tile(cell), map)? {
                push_run(runs, run.step, run.count);
                cell = run.end(cell);
            }
            Some(cell)
        })
    }

    /// Whether every tile of a rectangle can be stood on.
    pub(crate) fn is_clear(&self, area: Rect, level: i32) -> bool {
        self.with(|graph, _| graph.exit_map.is_clear(area, level))
    }

    /// How many fields one graph holds at once.
    pub(crate) fn most_fields(&self) -> usize {
        graph::most_fields(self.grid.size())
    }

    /// Works on the field toward some goals, if a cell can reach any.
    fn with_field<T>(
        &self,
        goals: &Goals,
        cell: Cell,
        work: impl FnOnce(&mut Field, &ExitMap) -> Option<T>,
    ) -> Option<T> {
        self.with(|graph, _| {
            let (field, map) = graph.field_from(cell, goals)?;
            work(field, map)
        })
    }

    /// Whether there is a way from a cell to any goal. This spreads no field.
    pub fn leads_to(&self, goals: &Goals, cell: Cell) -> bool {
        self.with_field(goals, cell, |_, _| Some(())).is_some()
    }

    /// Whether the way from a cell to some goal is at most so many tiles long.
    pub(crate) fn is_within(&self, goals: &Goals, cell: Cell, tiles: u32) -> bool {
        let is_near = |field: &mut Field, map: &ExitMap| {
            Some(field.is_within(map.tile(cell), tiles * STRAIGHT, map))
        };
        self.with_field(goals, cell, is_near) == Some(true)
    }

    /// The way from a cell toward the nearest goal, or `None` if it can reach none.
    pub fn flow(&self, goals: &Goals, cell: Cell) -> Option<Flow> {
        let (cost, step) =
            self.with_field(goals, cell, |field, map| field.flow_at(map.tile(cell), map))?;
        Some(Flow {
            next: step.map_or(cell, |step| stepped(cell, step)),
            distance: path::tiles(cost),
        })
    }

    /// A shortest path from a cell to the nearest goal, by following their field.
    pub fn path_down(&self, goals: &Goals, from: Cell) -> Option<Path> {
        let mut runs = Vec::new();
        self.add_runs_down(&mut runs, goals, from)?;
        let steps = runs.iter().flat_map(|run| std::iter::repeat_n(run.step, run.count.into()));
        Some(Path { from, steps: steps.collect() })
    }

    /// The number, within its chunk, of the joined tiles that hold a cell that can be stood on.
    pub(crate) fn piece_at(&self, cell: Cell) -> u16 {
        let (index, (x, y)) = (self.grid.size().index(cell.chunk()).unwrap_or(0), cell.local());
        self.with(|graph, _| graph.regions.chunk(index).pieces.at(x, y))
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
