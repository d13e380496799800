//! Previewing, queueing and applying orders.

use super::{Entry, State, World};
use crate::blueprint::Blueprint;
use crate::building::{Order, OrderError, Plan, Planner, Subject, Target, Tool};
use crate::catalog::{Light, Role};
use crate::grid::Layer;
use crate::navigation::Navigator;
use crate::people::{Upheaval, WalkerId};
use crate::prison::Prison;
use std::borrow::Borrow;

impl World {
    /// What an order would do now. Nothing changes.
    pub fn preview(&self, order: &Order) -> Result<Plan, OrderError> {
        Ok(self.plan(order, &order.target(self.catalog())?))
    }

    fn plan(&self, order: &Order, target: &Target) -> Plan {
        let State { catalog, grid, walkers, .. } = &self.state;
        let has_walker = order.walker.is_some_and(|id| walkers.get(id).is_some());
        let (rooms, history, ruling) = (&self.rooms, &self.history, self.ruling(order, target));
        let mut plan =
            Planner { catalog, grid, rooms, history, has_walker, ruling }.plan(order, target);
        plan.moment = (self.tick(), self.orders_applied);
        if order.tool.subject() == Subject::Prison {
            plan.people = self.people_in(order, &plan);
        } else if order.tool == Tool::Reel {
            plan.people = (self.hands().hooked().iter().len(), 1);
        }
        plan
    }

    /// What an order of [`Tool::Copy`] covers.
    pub fn copy(&self, order: &Order) -> Result<Blueprint, OrderError> {
        let Target { rect, level, kind, .. } = order.target(self.catalog())?;
        let levels = if kind == 0 { level..level + 1 } else { 0..self.grid().size().levels() };
        Ok(Blueprint::copy(self.grid(), self.catalog(), rect, levels)?)
    }

    /// Whether planning an order again would give the plan that this world gave before.
    pub fn is_current(&self, plan: &Plan) -> bool {
        let is_same_moment = plan.moment == (self.tick(), self.orders_applied);
        plan.are_tiles_unchanged(self.grid()).unwrap_or(is_same_moment)
    }

    /// Plans an order and writes that plan, at once.
    pub fn apply(&mut self, order: &Order) -> Result<Plan, OrderError> {
        let plan = self.apply_unsurveyed(order);
        self.survey();
        plan
    }

    /// Applies orders one after another, up to the first that is not valid, and shows each plan to
    /// `applied`. The result is that of [`World::apply`] on each, but many orders cost less.
    pub fn apply_all(
        &mut self,
        orders: impl IntoIterator<Item = impl Borrow<Order>>,
        mut applied: impl FnMut(Plan),
    ) -> Result<(), OrderError> {
        let result = orders
            .into_iter()
            .try_for_each(|order| self.apply_unsurveyed(order.borrow()).map(&mut applied));
        self.survey();
        result
    }

    fn apply_unsurveyed(&mut self, order: &Order) -> Result<Plan, OrderError> {
        if matches!(order.tool, Tool::Fill | Tool::Villager)
            || order.tool.subject() == Subject::Prison
        {
            self.survey();
        }
        let target = order.target(self.catalog())?;
        let plan = self.plan(order, &target);
        match order.tool.subject() {
            Subject::Tiles => self.build(&plan, order.permanent),
            Subject::Walker => order
                .walker
                .into_iter()
                .for_each(|walker| self.order_walker(walker, order.tool, &target, &plan)),
            Subject::Prison => {
                self.change_prison(|prison, scene| prison.obey(scene, order, &target, &plan))
            }
            Subject::Living => self.lay_hands(&target, &plan),
            Subject::Light => self.state.nature.light = Light::ALL[usize::from(target.kind)],
        }

        self.orders_applied += u64::from(order.tool.changes_no_tile() || plan.changes_anything());
        if let Some(journal) = &mut self.journal {
            journal.entries.push((self.state.tick, Entry::Order(order.clone())));
        }
        Ok(plan)
    }

    pub(super) fn build(&mut self, plan: &Plan, permanent: bool) {
        self.history.record(plan, permanent);
        let State { tick, grid, villages, hands, .. } = &mut self.state;
        let mut has_new_ways = false;
        for block in plan.blocks().iter().filter(|block| !block.changed.is_empty()) {
            grid.replace(block.pos, block.after.clone());
            self.unsurveyed.push(block.pos);
            if grid.version(block.pos, Layer::WAYS) == grid.revision() {
                self.navigation.get_mut().mark_stale(block.pos);
                has_new_ways = true;
            }
        }
        hands.forget_fallen(grid);
        villages.review(grid, plan, *tick);
        if has_new_ways {
            self.make_way(Upheaval { area: plan.bounds(), plan: Some(plan) });
        }
        // Who loses a bed must not depend on how orders are batched.
        if self.prison().population() > 0 && plan.changes_anything() {
            self.survey();
            self.change_prison(Prison::review_places);
        }
    }

    pub(super) fn make_way(&mut self, upheaval: Upheaval) {
        let State { grid, catalog, walkers, prison, villages, .. } = &mut self.state;
        let navigator = Navigator { grid, catalog, derived: &self.navigation, role: Role::Staff };
        walkers.make_way(navigator, upheaval);
        prison.make_way(navigator, upheaval);
        villages.make_way(navigator, upheaval);
    }

    pub(super) fn survey(&mut self) {
        self.unsurveyed.sort_unstable();
        self.unsurveyed.dedup();
        self.rooms.refresh(&self.state.grid, self.unsurveyed.drain(..));
    }

    fn order_walker(&mut self, walker: WalkerId, tool: Tool, target: &Target, plan: &Plan) {
        let walkers = &mut self.state.walkers;
        match tool {
            Tool::Dismiss => walkers.dismiss(walker),
            _ if !plan.changes_anything() => return,
            Tool::Spawn => {
                walkers.spawn(walker, Role::ALL[usize::from(target.kind)], target.corner())
            }
            _ => walkers.send(walker, target.corner()),
        }
        // News not yet taken would be mistaken for the new order's.
        self.news.arrived.remove(&walker);
        self.news.stranded.remove(&walker);
    }

    /// Checks an order and queues it for [`World::apply_submitted`] or the next [`World::step`].
    pub fn submit(&mut self, order: Order) -> Result<(), OrderError> {
        order.check(self.catalog())?;
        self.queue.push(order);
        Ok(())
    }

    /// Whether any order is queued.
    pub fn has_submitted(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Applies the queued orders, oldest first, and returns what each did.
    pub fn apply_submitted(&mut self) -> Vec<Plan> {
        let (orders, mut plans) = (std::mem::take(&mut self.queue), Vec::new());
        self.apply_all(orders, |plan| plans.push(plan)).expect("checked when submitted");
        plans
    }

    /// Whether [`Tool::Undo`] or [`Tool::Redo`] has a step to take back.
    pub fn can_take_back(&self, tool: Tool) -> bool {
        self.history.next(tool).is_some()
    }
}
