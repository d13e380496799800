//! Runs an order's rule, and adds to its plan what cannot be read off the tiles.

use super::{
    Demolition, History, Order, Plan, Ruling, Target, Tool, draft::Draft, furnishing, stamping,
};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, ChunkPos, Grid, Rect};
use crate::rooms::Rooms;
use std::ops::Deref;
use strum::VariantArray;

/// All that a verdict may depend on.
pub(crate) struct Planner<'a> {
    pub catalog: &'a Catalog,
    pub grid: &'a Grid,
    pub rooms: &'a Rooms,
    pub history: &'a History,
    /// Whether the walker that the order names is in the world.
    pub has_walker: bool,
    pub ruling: Ruling,
}

/// One order, as its rule sees it.
pub(super) struct Job<'a> {
    planner: &'a Planner<'a>,
    pub order: &'a Order,
    pub target: &'a Target,
    /// The target's first cell.
    pub cell: Cell,
    pub kind: KindId,
}

impl<'a> Deref for Job<'a> {
    type Target = Planner<'a>;

    fn deref(&self) -> &Planner<'a> {
        self.planner
    }
}

impl Job<'_> {
    /// Visits the order's rectangle, chunk by chunk.
    pub fn over_area(&self, visit: impl FnMut(ChunkPos, Bitmap)) {
        self.over(Bitmap::of_rect, visit);
    }

    /// The same for a part of it, such as its outline.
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
        if let Some(blueprint) = &target.blueprint {
            plan.caption = Some(stamping::caption(blueprint, target.rect));
            plan.warnings = stamping::warnings(&plan, self.grid, self.rooms);
        } else if matches!(order.tool, Tool::Furnish | Tool::Move) {
            plan.warnings.extend(furnishing::warning(&plan, self.grid, self.catalog));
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
            &Job { planner: self, order, target, cell: target.corner(), kind },
        );
        furnishing::take_down(&mut draft, self.catalog);
        draft.finish(order.tool)
    }
}
