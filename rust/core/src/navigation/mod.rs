//! Who can go where, and how: regions, shortest paths and flow fields, for each role and across
//! levels. All of it is derived, and a role costs nothing until something is asked of it.

mod dead_ends;
mod door_routes;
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
use exit_map::ExitMap;
use field::Field;
use graph::Graph;
use search::Search;
use std::cell::{Ref, RefCell};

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

/// Says which steps some roles can take, with no check of whether the tiles have changed.
pub(crate) struct Steps<'a>(Ref<'a, Navigation>, pub &'a Grid);

impl Steps<'_> {
    #[inline]
    pub fn allow(&self, role: Role, cell: Cell, step: Step) -> bool {
        let graph = self.0.graphs[role as usize].as_ref();
        graph.is_some_and(|graph| graph.exit_map.exits[graph.exit_map.tile(cell)] >> step & 1 != 0)
    }
}

impl<'a> Navigator<'a> {
    pub(crate) fn for_role(self, role: Role) -> Navigator<'a> {
        Navigator { role, ..self }
    }

    pub(crate) fn steps(&self, roles: &[Role]) -> Steps<'a> {
        roles.iter().for_each(|&role| self.for_role(role).with(|_, _| ()));
        Steps(self.derived.borrow(), self.grid)
    }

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
                () if holds(Layer::House) => Obstacle::House,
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
        self.with_field(goals, from, |field, map| {
            let (mut tile, mut steps) = (map.tile(from), Vec::new());
            while let Some(step) = field.flow_at(tile, map)?.1 {
                steps.push(step as u8);
                tile = map.after(tile, step);
            }
            Some(Path { from, steps })
        })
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
        self.steps(&[self.role]).allow(self.role, cell, step)
    }
}
