//! The world: state, what is derived from it, and the only two ways to change it, orders and ticks.

mod hands;
mod hash;
mod journal;
mod land;
mod pace;
mod prison;
mod state;

pub use hash::WorldHash;
pub(crate) use journal::{Entry, Journal};
pub use pace::{Pace, SPEEDS, TICK};
pub use state::{Settings, SettingsError, State};

use crate::blueprint::Blueprint;
use crate::building::{History, Order, OrderError, Plan, Planner, Target, Tool};
use crate::catalog::{Catalog, Light, Role};
use crate::clock::Clock;
use crate::grid::{ChunkPos, Grid, Layer};
use crate::navigation::{Navigation, Navigator};
use crate::people::{Upheaval, WalkerId, Walkers};
use crate::prison::{Census, Grounds, Prison};
use crate::rooms::Rooms;
use std::borrow::Borrow;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// A running world.
#[derive(Clone)]
pub struct World {
    state: State,
    setup_hash: u64,
    rooms: Rooms,
    navigation: RefCell<Navigation>,
    grounds: RefCell<Grounds>,
    /// Chunks that orders have changed, and that rooms are yet to take in. Empty between calls.
    unsurveyed: Vec<ChunkPos>,
    arrivals: BTreeSet<WalkerId>,
    queue: Vec<Order>,
    orders_applied: u64,
    history: History,
    journal: Option<Journal>,
}

impl World {
    /// An empty grid of level land.
    pub fn new(settings: Settings) -> Result<World, SettingsError> {
        World::from_state(State::flat(settings))
    }

    /// Checks a state against the rules, and derives the rest from it.
    pub fn from_state(mut state: State) -> Result<World, SettingsError> {
        state.validate()?;
        let size = state.grid.size();
        let mut grounds = Grounds::new(size);
        state.prison.restore(size, &state.catalog, &mut grounds).map_err(SettingsError::Broken)?;
        state.villages.restore(size).map_err(SettingsError::Broken)?;
        let mut world = World {
            grounds: RefCell::new(grounds),
            unsurveyed: Vec::new(),
            setup_hash: hash::hash_setup(&state),
            rooms: Rooms::build(&state.grid, &state.catalog),
            navigation: RefCell::default(),
            arrivals: BTreeSet::new(),
            queue: Vec::new(),
            orders_applied: 0,
            history: History::default(),
            journal: None,
            state,
        };
        if world.prison().is_running() {
            world.change_prison(Prison::prepare);
        }
        Ok(world)
    }

    /// All that is saved and hashed.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The kinds and tuning numbers.
    pub fn catalog(&self) -> &Catalog {
        &self.state.catalog
    }

    /// The tiles.
    pub fn grid(&self) -> &Grid {
        &self.state.grid
    }

    /// The spaces and rooms, always up to date.
    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// Regions, paths and fields for a role.
    pub fn navigator(&self, role: Role) -> Navigator<'_> {
        let State { grid, catalog, .. } = &self.state;
        Navigator { grid, catalog, derived: &self.navigation, role }
    }

    /// Those whom a game has spawned.
    pub fn walkers(&self) -> &Walkers {
        &self.state.walkers
    }

    /// Inmates, guards and how they are run.
    pub fn prison(&self) -> &Prison {
        &self.state.prison
    }

    /// Counts everyone, and the trees and houses.
    pub fn census(&self) -> Census {
        let (trees, houses) = self.trees_and_houses();
        Census {
            villagers: self.villages().fortunes().people,
            houses,
            trees,
            ..self.prison().census()
        }
    }

    /// The time of day.
    pub fn clock(&self) -> Clock {
        Clock::at(self.state.tick)
    }

    /// The walkers who have reached a goal since this was last called.
    pub fn take_arrivals(&mut self) -> BTreeSet<WalkerId> {
        std::mem::take(&mut self.arrivals)
    }

    /// Ticks since the world began.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// How many orders have had an effect since it was made or loaded. Between ticks, nothing else has.
    pub fn orders_applied(&self) -> u64 {
        self.orders_applied
    }

    /// A hash of the tick and all state.
    pub fn hash(&self) -> WorldHash {
        WorldHash::of(&self.state, self.setup_hash)
    }

    /// What an order would do now. Nothing changes.
    pub fn preview(&self, order: &Order) -> Result<Plan, OrderError> {
        let State { catalog, grid, walkers, .. } = &self.state;
        let has_walker = order.walker.is_some_and(|id| walkers.get(id).is_some());
        let target = order.target(catalog)?;
        let (rooms, history, ruling) = (&self.rooms, &self.history, self.ruling(order, &target));
        let mut plan =
            Planner { catalog, grid, rooms, history, has_walker, ruling }.plan(order, &target);
        plan.moment = (self.tick(), self.orders_applied);
        if order.tool.is_for_prison() {
            plan.people = self.people_in(order, &plan);
        } else if order.tool == Tool::Reel {
            plan.people = (self.hands().hooked().iter().len(), 1);
        }
        Ok(plan)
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
        if matches!(order.tool, Tool::Fill | Tool::Villager) || order.tool.is_for_prison() {
            self.survey();
        }
        let plan = self.preview(order)?;
        match order.walker {
            Some(walker) => self.order_walker(walker, order, &plan)?,
            None if order.tool.is_for_prison() => {
                let target = order.target(self.catalog())?;
                self.change_prison(|prison, scene| prison.obey(scene, order, &target, &plan));
            }
            None if order.tool.is_for_the_living() => {
                self.lay_hands(&order.target(self.catalog())?, &plan)
            }
            None if order.tool == Tool::Light => {
                self.state.nature.light =
                    Light::ALL[usize::from(order.target(self.catalog())?.kind)];
            }
            None => self.build(&plan, order.permanent),
        }

        self.orders_applied += u64::from(order.tool.changes_no_tile() || plan.changes_anything());
        if let Some(journal) = &mut self.journal {
            journal.entries.push((self.state.tick, Entry::Order(order.clone())));
        }
        Ok(plan)
    }

    fn build(&mut self, plan: &Plan, permanent: bool) {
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

    fn make_way(&mut self, upheaval: Upheaval) {
        let State { grid, catalog, walkers, prison, villages, .. } = &mut self.state;
        let navigator = Navigator { grid, catalog, derived: &self.navigation, role: Role::Staff };
        walkers.make_way(navigator, upheaval);
        prison.make_way(navigator, upheaval);
        villages.make_way(navigator, upheaval);
    }

    fn survey(&mut self) {
        self.unsurveyed.sort_unstable();
        self.unsurveyed.dedup();
        self.rooms.refresh(&self.state.grid, self.unsurveyed.drain(..));
    }

    fn order_walker(
        &mut self,
        walker: WalkerId,
        order: &Order,
        plan: &Plan,
    ) -> Result<(), OrderError> {
        let target = order.target(self.catalog())?;
        let walkers = &mut self.state.walkers;
        match order.tool {
            Tool::Dismiss => walkers.dismiss(walker),
            _ if !plan.changes_anything() => return Ok(()),
            Tool::Spawn => {
                walkers.spawn(walker, Role::ALL[usize::from(target.kind)], target.corner())
            }
            _ => walkers.send(walker, target.corner()),
        }
        // An arrival not yet taken would be mistaken for the new order's.
        self.arrivals.remove(&walker);
        Ok(())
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

    /// Applies the queued orders, then runs some ticks.
    pub fn step(&mut self, ticks: u64) {
        self.apply_submitted();
        for _ in 0..ticks {
            if let Some(journal) = &mut self.journal {
                let State { prison, walkers, nature, .. } = &self.state;
                let people = prison.population() + walkers.iter().len() + nature.population();
                journal.close_tick(self.state.tick, people, || {
                    WorldHash::of(&self.state, self.setup_hash)
                });
            }
            self.run_systems();
        }
    }

    /// One tick.
    fn run_systems(&mut self) {
        let State { grid, catalog, walkers, .. } = &mut self.state;
        let navigator = Navigator { grid, catalog, derived: &self.navigation, role: Role::Staff };
        walkers.run(navigator, &mut self.arrivals);
        if self.prison().is_running() {
            self.change_prison(Prison::run);
        }
        if self.grid().heights().is_some() {
            self.run_land();
        }
        self.state.tick += 1;
    }

    /// Records from now on, for [`Replay::of`](crate::Replay::of). A replay could not undo what
    /// came before its start, so the undo history is cleared.
    pub fn start_recording(&mut self) {
        self.history = History::default();
        self.journal = Some(Journal::new(self.state.clone()));
    }

    pub(crate) fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }
}
