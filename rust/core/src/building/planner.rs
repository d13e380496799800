//! Runs an order's rule, and adds to its plan what cannot be read off the tiles.

use super::{
    Demolition, History, Order, Plan, Ruling, Target, Tool, draft::Draft, enclosing, furnishing,
    stamping,
};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, ChunkPos, Grid, Rect};
use crate::rooms::Rooms;
use std::ops::Deref;
use std::sync::Arc;
use strum::VariantArray;

/// All that a verdict may depend on.
pub(crate) struct Planner<'a> {
    pub catalog: &'a Arc<Catalog>,
    /// In a career, for most tools, these two are as planned.
    pub grid: &'a Grid,
    pub rooms: &'a Rooms,
    pub built: &'a Grid,
    pub built_rooms: &'a Rooms,
    pub moves: Option<&'a super::Moves>,
    pub sketch: &'a crate::grid::CellSet,
    pub history: &'a History,
    /// Whether the walker that the order names is in the world.
    pub has_walker: bool,
    pub ruling: Ruling,
}

/// One order, as its rule sees it.
pub(super) struct Request<'a> {
    planner: &'a Planner<'a>,
    pub order: &'a Order,
    pub target: &'a Target,
    /// The target's first cell.
    pub cell: Cell,
    pub kind: KindId,
}

impl<'a> Deref for Request<'a> {
    type Target = Planner<'a>;

    fn deref(&self) -> &Planner<'a> {
        self.planner
    }
}

impl Request<'_> {
    /// Visits the order's rectangle, chunk by chunk.
    pub fn over_area(&self, visit: impl FnMut(ChunkPos, Bitmap)) {
        self.over(Bitmap::of_rect, visit);
    }

    /// The north-west cells of things of one size, side by side from the order's first tile toward
    /// its second, along whichever axis that is further on.
    pub fn row(&self, [width, height]: [i32; 2]) -> Vec<Cell> {
        let (Cell { x, y, level }, end) = (self.cell, self.target.destination);
        let (east, south) = (end.x - x, end.y - y);
        let (steps, step) = match south.abs() > east.abs() {
            true => (south.abs() / height, [0, south.signum() * height]),
            false => (east.abs() / width, [east.signum() * width, 0]),
        };
        (0..=steps).map(|n| Cell::new(x + n * step[0], y + n * step[1], level)).collect()
    }

    /// Visits a part of the rectangle, such as its outline.
    pub fn over(
        &self,
        part: fn(Rect, ChunkPos) -> Bitmap,
        mut visit: impl FnMut(ChunkPos, Bitmap),
    ) {
        for pos in self.target.rect.chunks(self.target.level) {
            let tiles = part(self.target.rect, pos);
            if !tiles.is_empty() {
                visit(pos, tiles);
            }
        }
    }
}

impl Planner<'_> {
    pub fn plan(&self, order: &Order, target: &Target) -> Plan {
        let mut plan = self.draft(order, target, target.kind);
        plan.reaction = self.ruling.reaction;
        plan.obstacles = plan.name_obstacles(self.grid, target.corner());
        if let Some(blueprint) = &target.blueprint {
            plan.caption = Some(stamping::caption(blueprint, target.rect));
            plan.warnings = stamping::warnings(&plan, self.grid, self.rooms);
        } else if matches!(order.tool, Tool::Furnish | Tool::Move) {
            plan.warnings.extend(furnishing::warning(&plan, self.grid, self.catalog));
        } else if matches!(order.tool, Tool::Wall | Tool::Building | Tool::Room) {
            plan.warnings = enclosing::warnings(&plan);
            if order.tool != Tool::Wall && target.rect != Rect::of_cell(target.corner()) {
                plan.warnings.extend(stamping::warnings(&plan, self.grid, self.rooms));
            }
        } else if let Some(reversal) = self.history.reversal(order.tool) {
            plan.caption = Some(reversal.caption(self.catalog));
        } else if order.tool == Tool::Pick {
            plan.caption =
                Order::sampled(self.grid, self.catalog, target.corner()).map(|found| found.1);
        } else if order.tool == Tool::Demolish && !plan.changes_anything() {
            let takes_something =
                |&mode: &Demolition| self.draft(order, target, mode as KindId).changes_anything();
            plan.better_mode = Demolition::VARIANTS.iter().copied().find(takes_something);
        }
        plan
    }

    fn draft(&self, order: &Order, target: &Target, kind: KindId) -> Plan {
        let mut draft = Draft::new(self.grid);
        order.tool.rule()(
            &mut draft,
            &Request { planner: self, order, target, cell: target.corner(), kind },
        );
        furnishing::take_down(&mut draft, self.catalog);
        draft.finish(order.tool, kind, self.catalog)
    }
}
