//! Previewing, queueing and applying orders.

use super::{Entry, State, World};
use crate::agents::{Context, Edit, MOST_PEOPLE, WalkerId, Walkers};
use crate::blueprint::Blueprint;
use crate::building::{
    Arrangement, Block, Command, Destination, Direction, Order, OrderError, Plan, Planner, Subject,
    Target, Tool,
};
use crate::catalog::Mind;
use crate::grid::{CellSet, Grid, Layer};
use crate::ledger::{Account, Heading};
use crate::prison::Prison;
use std::borrow::Borrow;

impl World {
    /// What an order would do now. Nothing changes.
    pub fn preview(&self, order: &Order) -> Result<Plan, OrderError> {
        Ok(self.plan(order, &order.target(self.catalog())?))
    }

    fn plan(&self, order: &Order, target: &Target) -> Plan {
        let State { catalog, grid, .. } = &self.state;
        let has_walker = order.walker.is_some_and(|id| self.walker(id).is_some());
        let (built, history, ruling) = (grid, &self.history, self.ruling(target));
        let (grid, rooms) = (
            self.grid_for(order.tool),
            if order.tool.is_planned() { self.planned_rooms() } else { &self.rooms },
        );
        let (moves, sketch) =
            (self.state.works.as_ref().map(|works| &works.construction.moves), self.sketch());
        let mut plan = Planner {
            catalog,
            grid,
            rooms,
            built,
            built_rooms: &self.rooms,
            moves,
            sketch,
            history,
            has_walker,
            ruling,
        }
        .plan(order, target);
        plan.moment = (self.tick(), self.orders_applied);
        plan.people = self.people_in(&target.command, &plan);
        plan.objection = match target.command {
            Command::Direct { person, ref direction } => self.objection(person, direction),
            Command::SetStock { object: Some(id), item, count } => {
                self.stock_objection(id, item, count)
            }
            Command::AddPerson { .. } if self.index.population() == MOST_PEOPLE => {
                Some(format!("A world holds at most {MOST_PEOPLE} people"))
            }
            ref command => self.career_objection(command),
        };
        self.price(&target.command, &mut plan);
        plan
    }

    fn grid_for(&self, tool: Tool) -> &Grid {
        if tool.is_planned() { self.planned_grid() } else { self.grid() }
    }

    /// For how many an order about people holds, and for how many it asks.
    fn people_in(&self, command: &Command, plan: &Plan) -> (usize, usize) {
        match *command {
            Command::Admit { count } => {
                (self.with_view(|view| Prison::would_admit(view, count)), count)
            }
            Command::Hire { kind, count, post }
                if kind.is_none() || (post.is_some() && !plan.changes_anything()) =>
            {
                (0, count)
            }
            Command::Hire { count, .. } => (self.with_view(|view| view.room_for(count)), count),
            Command::LayOff { kind, count } => {
                (kind.map_or(0, |kind| self.headcount(kind).min(count)), count)
            }
            Command::Reel { .. } => (self.hands().hooked().iter().len(), 1),
            _ => (0, 0),
        }
    }

    /// What an order of [`Tool::Copy`] covers.
    pub fn copy(&self, order: &Order) -> Result<Blueprint, OrderError> {
        let Target { rect, level, command, .. } = order.target(self.catalog())?;
        let levels = match command {
            Command::Copy { all_levels: true } => 0..self.grid().size().levels(),
            _ => level..level + 1,
        };
        Ok(Blueprint::copy(self.grid(), self.catalog(), rect, levels)?)
    }

    /// Whether planning an order again would give the plan that this world gave before.
    pub fn is_current(&self, plan: &Plan) -> bool {
        let is_same_moment = plan.moment == (self.tick(), self.orders_applied);
        plan.are_tiles_unchanged(self.grid_for(plan.tool())).unwrap_or(is_same_moment)
            && self.is_price_current(plan)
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
        let is_reversal = self.history.reversal(order.tool).is_some();
        if is_reversal
            || matches!(
                order.tool,
                Tool::Fill | Tool::Building | Tool::Room | Tool::Stamp | Tool::Villager
            )
            || matches!(order.tool.subject(), Subject::People | Subject::Person | Subject::Game)
        {
            self.survey();
        }
        let target = order.target(self.catalog())?;
        let (mut plan, first_event) = (self.plan(order, &target), self.state.events.count());
        if plan.objection.is_none() && (plan.is_affordable() || plan.people.0 > 0) {
            self.obey(&target, &mut plan, order.permanent);
            self.deliver_events(first_event);
        }
        self.orders_applied +=
            u64::from(is_reversal || order.tool.changes_no_tile() || plan.changes_anything());
        if let Some(journal) = &mut self.journal {
            journal.entries.push((self.state.tick, Entry::Order(order.clone().into())));
        }
        Ok(plan)
    }

    fn obey(&mut self, target: &Target, plan: &mut Plan, permanent: bool) {
        let (cell, holds, count) = (target.corner(), plan.changes_anything(), plan.people.0);
        let tool = plan.tool();
        let arrange = |world: &mut World, arrangement| {
            let reversal = world.arrange(arrangement);
            world.history.record_reversal(tool, reversal, permanent);
        };
        match target.command {
            Command::Build => match self.history.reversal(tool) {
                Some(reversal) => arrange(self, reversal),
                None => self.build(plan, permanent),
            },
            Command::Hurry => self.hurry(plan),
            Command::Sketch => {
                let mut marks = CellSet::default();
                plan.blocks().iter().for_each(|block| marks.add(block.pos, block.changed));
                arrange(self, Arrangement::Sketch(marks));
            }
            Command::Copy { .. } => {}
            Command::Spawn { .. }
            | Command::Send { .. }
            | Command::Settle
            | Command::AddPerson { .. }
            | Command::SetData(_)
                if !holds => {}
            Command::Spawn { walker, role } => self.order_walker(walker, |walkers, cx| {
                let kind = cx.catalog.kind_with(Mind::Walker);
                kind.and_then(|kind| walkers.spawn(cx, walker, kind, role, cell));
            }),
            Command::AddPerson { kind } => plan.newcomer = self.add_person(kind, cell),
            Command::Direct { direction: Direction::Assign(Some(assignment)), .. }
                if matches!(assignment.destination, Destination::Cell(_)) && !holds => {}
            Command::Direct { person, ref direction } => self.direct(person, direction),
            Command::SetStock { object, item, count } => {
                let piece = object.and_then(|id| self.object(id)).map(|object| object.piece);
                self.lend(self.is_running(), |cx, _| cx.set_stock(piece, item, count));
            }
            Command::SetWorldData(ref data) => self.state.data.clone_from(data),
            Command::AddMoney(amount) => {
                self.state.ledger.enter(Account::Money, Heading::Game, amount)
            }
            Command::Send { walker } => {
                self.order_walker(walker, |walkers, cx| walkers.send(cx, walker, cell))
            }
            Command::Dismiss { walker } => {
                self.order_walker(walker, |walkers, cx| walkers.dismiss(cx, walker))
            }
            Command::Schedule { hour, count, slot } => {
                let mut slots = self.timetable();
                (hour..hour + count).for_each(|hour| slots[hour % 24] = slot);
                arrange(self, Arrangement::Timetable(slots));
            }
            Command::Intake { is_open } => arrange(self, Arrangement::Intake { is_open }),
            Command::Admit { .. } => {
                _ = self.lend(true, |cx, systems| systems.prison.admit(cx, count))
            }
            Command::Hire { kind: None, .. } | Command::LayOff { kind: None, .. } => {}
            Command::Hire { kind: Some(kind), post, .. } => {
                arrange(self, Arrangement::Hire { kind, count, post })
            }
            Command::LayOff { kind: Some(kind), .. } => {
                arrange(self, Arrangement::LayOff { kind, count })
            }
            Command::Career(command) => self.manage(command),
            Command::Light(light) => self.state.nature.light = light,
            Command::Settle => {
                let kind = self.catalog().kind_with(Mind::Villager);
                plan.newcomer = kind.and_then(|kind| self.add_person(kind, cell));
            }
            Command::Touch { number, .. } => self.touch(number, plan),
            Command::Reel { is_caught } => self.state.hands.reel(is_caught, self.state.tick),
            Command::SetData(ref data) => {
                if let Some(id) = self.object_at(cell).map(|object| object.id) {
                    self.state.objects.change(id, |contents| contents.data.clone_from(data));
                }
            }
        }
    }

    /// In a career it goes to the builders.
    pub(super) fn build(&mut self, plan: &Plan, permanent: bool) {
        if self.state.works.is_some() {
            self.history.record(plan, Vec::new(), permanent);
            return self.commission(plan);
        }
        let removed = self.follow_furniture(plan);
        self.history.record(plan, removed, permanent);
        self.write(plan);
    }

    /// Puts a plan's chunks on the map, and tells all whom that concerns.
    pub(super) fn write(&mut self, plan: &Plan) {
        let mut has_new_ways = false;
        for block in plan.blocks().iter().filter(|block| !block.changed.is_empty()) {
            self.state.grid.replace(block.pos, block.after.clone());
            has_new_ways |= self.mark_stale(block);
        }
        let State { tick, grid, villages, hands, .. } = &mut self.state;
        hands.forget_fallen(grid);
        villages.review(grid, plan, *tick);
        if plan.changes_anything() {
            self.tell_agents(&[(Edit { area: plan.bounds(), plan: Some(plan) }, has_new_ways)]);
        }
    }

    /// For a chunk that has been written. Returns whether people can now walk otherwise in it.
    pub(super) fn mark_stale(&mut self, Block { pos, before, after, .. }: &Block) -> bool {
        let catalog = &self.state.catalog;
        self.unsurveyed.push(*pos);
        self.places.get_mut().mark_stale(catalog, *pos);
        let is_new = |&layer: &Layer| !before.shares(layer, after);
        let has_new_ways = Layer::WAYS.iter().filter(|&&layer| layer != Layer::Floor).any(is_new)
            || ([Layer::Floor, Layer::Furniture].iter().any(is_new)
                && before.walkable(catalog) != after.walkable(catalog));
        has_new_ways.then(|| self.navigation.get_mut().mark_stale(*pos));
        has_new_ways
    }

    /// Each edit comes with whether it has changed where people can walk.
    pub(super) fn tell_agents(&mut self, edits: &[(Edit, bool)]) {
        // Who loses a bed must not depend on how orders are batched.
        let uses_rooms = self.index.room_users() > 0;
        (uses_rooms || self.state.agents.has_assignments()).then(|| self.survey());
        if self.index.population() > 0 && !edits.is_empty() {
            self.lend(false, |cx, _| {
                let new_ways =
                    Vec::from_iter(edits.iter().filter(|edit| edit.1).map(|edit| edit.0));
                (!new_ways.is_empty()).then(|| cx.make_way(&new_ways));
                let near =
                    edits.iter().flat_map(|edit| cx.index.near(edit.0.area.grown(1))).collect();
                match uses_rooms {
                    true => cx.review_places(near, !new_ways.is_empty()),
                    false => cx.review_claims(near),
                }
            });
        }
    }

    pub(super) fn survey(&mut self) {
        self.unsurveyed.sort_unstable();
        self.unsurveyed.dedup();
        self.rooms.refresh(&self.state.grid, self.unsurveyed.drain(..));
    }

    fn order_walker(&mut self, walker: WalkerId, order: impl FnOnce(&mut Walkers, &mut Context)) {
        self.lend(false, |cx, systems| order(systems.walkers, cx));
        // News not yet taken would be mistaken for the new order's.
        self.state.notices.arrived.remove(&walker);
        self.state.notices.stranded.remove(&walker);
    }

    /// Checks an order and queues it for [`World::apply_submitted`] or the next [`World::step`].
    pub fn submit(&mut self, order: Order) -> Result<(), OrderError> {
        order.check(self.catalog())?;
        self.state.submitted.0.push_back(order);
        Ok(())
    }

    /// How many orders are queued.
    pub fn submitted(&self) -> usize {
        self.state.submitted.0.len()
    }

    /// Applies the oldest of them.
    pub fn apply_next(&mut self) -> Option<Plan> {
        let order = self.state.submitted.0.pop_front()?;
        Some(self.apply(&order).expect("checked when submitted"))
    }

    /// Applies the queued orders, oldest first, and returns what each did.
    pub fn apply_submitted(&mut self) -> Vec<Plan> {
        if self.state.submitted.0.is_empty() {
            return Vec::new();
        }
        let (orders, mut plans) = (std::mem::take(&mut self.state.submitted.0), Vec::new());
        self.apply_all(orders, |plan| plans.push(plan)).expect("checked when submitted");
        plans
    }

    /// Whether [`Tool::Undo`] or [`Tool::Redo`] has a step to take back.
    pub fn can_take_back(&self, tool: Tool) -> bool {
        self.history.next(tool).is_some()
    }
}
