//! Previewing and submitting orders.

use super::{StockadeWorld, require_main_thread};
use crate::{convert, enums::Enum, order::StockadeOrder, plan::StockadePlan};
use godot::prelude::*;
use stockade_core::{Facing, Order, Plan, Tool};

#[godot_api(secondary)]
impl StockadeWorld {
    /// What an order would do now. Nothing changes. Null if the order is not valid.
    #[func]
    fn preview(&mut self, order: Option<Gd<StockadeOrder>>) -> Option<Gd<StockadePlan>> {
        self.previews += 1;
        let plan =
            self.read(|world| world.preview(&to_core(order)?).map_err(|why| why.to_string()))?;
        self.wrap(plan)
    }

    /// The order for a piece of furniture that a cursor holds over `start`, and a row of them toward
    /// `end`. With `FACING_NONE`, a kind that belongs against a wall turns to one. A blank kind is
    /// the first. Null if there is no such kind.
    #[func]
    fn make_furnishing(
        &mut self,
        kind: String,
        start: Vector3i,
        end: Vector3i,
        facing: Enum<Facing>,
    ) -> Option<Gd<StockadeOrder>> {
        let order = self.read(|world| {
            let (catalog, ends) = (world.catalog(), [start, end].map(convert::cell));
            let [from, to] = ends.map(|cell| [cell.x, cell.y]);
            let asked = Order::drag(Tool::Furnish, start.y, from, to);
            let asked = if kind.is_empty() { asked } else { asked.with_kind(&kind) };
            asked.check(catalog).map_err(|why| why.to_string())?;
            let kind = catalog.furniture.find(&kind).unwrap_or(0);
            Ok(Order::furnishing(world.planned_grid(), catalog, kind, facing.optional()?, ends))
        })?;
        StockadeOrder::row(&order)
    }

    /// Whether a preview would come out the same now. This is far cheaper than asking again.
    #[func]
    fn is_plan_current(&self, plan: Option<Gd<StockadePlan>>) -> bool {
        plan.zip(self.world().ok()).is_some_and(|(plan, world)| {
            let plan = plan.bind();
            plan.generation == self.generation && world.is_current(&plan.plan)
        })
    }

    /// How many previews have been asked for.
    #[func]
    fn get_preview_count(&self) -> i64 {
        self.previews
    }

    /// Checks an order and queues it. It applies at the next [method apply_submitted],
    /// [method step] or save. Tiles that are refused are no error.
    #[func]
    fn submit(&mut self, order: Option<Gd<StockadeOrder>>) -> bool {
        self.change(|world| world.submit(to_core(order)?).map_err(|why| why.to_string())).is_some()
    }

    /// Applies an order at once, ahead of any that are queued, and returns what it did. Null if it is
    /// not valid. No [signal StockadeWorldNode.order_applied] tells of it.
    #[func]
    fn apply(&mut self, order: Option<Gd<StockadeOrder>>) -> Option<Gd<StockadePlan>> {
        let plan = self.apply_now(|_| to_core(order))?;
        self.wrap(plan)
    }

    /// Queues orders written in JSON, one a line: all of them, or none if one is not valid.
    #[func]
    fn submit_json(&mut self, lines: String) -> bool {
        let submitted = self.change(|world| {
            Order::from_lines(&lines, world.catalog())
                .and_then(|orders| orders.into_iter().try_for_each(|order| world.submit(order)))
                .map_err(|why| why.to_string())
        });
        submitted.is_some()
    }

    /// Applies the submitted orders, oldest first, and returns what each did. That includes any
    /// that [method step] or a save has applied since the last call.
    #[func]
    fn apply_submitted(&mut self) -> Array<Gd<StockadePlan>> {
        self.uncollected.get_or_insert_default();
        if self.world.is_none() || require_main_thread().is_err() {
            return Array::new();
        }
        if self.world().is_ok_and(|world| world.submitted() > 0) {
            self.after_orders(|_| ());
        }
        let plans = self.uncollected.replace(Default::default()).unwrap_or_default();
        plans.into_iter().filter_map(|plan| self.wrap(plan)).collect()
    }

    /// Whether an order with `TOOL_UNDO` has a step to take back.
    #[func]
    fn can_undo(&self) -> bool {
        self.world().is_ok_and(|world| world.can_take_back(Tool::Undo))
    }

    /// Whether an order with `TOOL_REDO` has an undo to take back.
    #[func]
    fn can_redo(&self) -> bool {
        self.world().is_ok_and(|world| world.can_take_back(Tool::Redo))
    }
}

impl StockadeWorld {
    pub(super) fn wrap(&self, plan: Plan) -> Option<Gd<StockadePlan>> {
        let catalog = self.world().ok()?.state().catalog.clone();
        Some(Gd::from_object(StockadePlan { plan, catalog, generation: self.generation }))
    }
}

pub(super) fn to_core(order: Option<Gd<StockadeOrder>>) -> Result<Order, String> {
    order.ok_or("the order is null")?.bind().to_core()
}
