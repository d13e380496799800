//! The world: state, what is derived from it, and the only two ways to change it, orders and ticks.

mod hash;
mod journal;
mod pace;
mod state;

pub use hash::WorldHash;
pub(crate) use journal::{Entry, Journal};
pub use pace::{Pace, SPEEDS, TICK};
pub use state::{Settings, SettingsError, State};

use crate::building::{History, Order, OrderError, Plan, Planner, Tool};
use crate::catalog::{Catalog, Role};
use crate::grid::{Grid, Layer};
use crate::navigation::{Navigation, Navigator};
use crate::people::{WalkerId, Walkers};
use crate::rooms::Rooms;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// A running world.
#[derive(Clone)]
pub struct World {
    state: State,
    setup_hash: u64,
    rooms: Rooms,
    navigation: RefCell<Navigation>,
    arrivals: BTreeSet<WalkerId>,
    queue: Vec<Order>,
    history: History,
    journal: Option<Journal>,
}

impl World {
    /// An empty grid of level land.
    pub fn new(settings: Settings) -> Result<World, SettingsError> {
        World::from_state(State::flat(settings))
    }

    /// Checks a state against the rules, and derives the rest from it.
    pub fn from_state(state: State) -> Result<World, SettingsError> {
        state.validate()?;
        Ok(World {
            setup_hash: hash::hash_setup(&state),
            rooms: Rooms::build(&state.grid, &state.catalog),
            navigation: RefCell::default(),
            arrivals: BTreeSet::new(),
            queue: Vec::new(),
            history: History::default(),
            journal: None,
            state,
        })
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

    /// The walkers who have reached a goal since this was last called.
    pub fn take_arrivals(&mut self) -> BTreeSet<WalkerId> {
        std::mem::take(&mut self.arrivals)
    }

    /// Ticks since the world began.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// A hash of the tick and all state.
    pub fn hash(&self) -> WorldHash {
        WorldHash::of(&self.state, self.setup_hash)
    }

    /// What an order would do now. Nothing changes.
    pub fn preview(&self, order: &Order) -> Result<Plan, OrderError> {
        let State { catalog, grid, walkers, .. } = &self.state;
        let has_walker = order.walker.is_some_and(|id| walkers.get(id).is_some());
        Planner { catalog, grid, rooms: &self.rooms, history: &self.history, has_walker }
            .plan(order)
    }

    /// Plans an order and writes that plan, at once.
    pub fn apply(&mut self, order: &Order) -> Result<Plan, OrderError> {
        let plan = self.preview(order)?;
        match order.walker {
            Some(walker) => self.order_walker(walker, order, &plan)?,
            None => self.build(&plan, order.permanent),
        }
        if let Some(journal) = &mut self.journal {
            journal.entries.push((self.state.tick, Entry::Order(order.clone())));
        }
        Ok(plan)
    }

    fn build(&mut self, plan: &Plan, permanent: bool) {
        self.history.record(plan, permanent);
        let changed = plan.blocks().iter().filter(|block| !block.changed.is_empty());
        let mut has_new_shapes = false;
        for block in changed.clone() {
            self.state.grid.replace(block.pos, block.after.clone());
            if self.state.grid.version(block.pos, Layer::SHAPES) == self.state.grid.revision() {
                self.navigation.get_mut().mark_stale(block.pos);
                has_new_shapes = true;
            }
        }
        self.rooms.refresh(&self.state.grid, changed.map(|block| block.pos));
        if has_new_shapes {
            let State { grid, catalog, walkers, .. } = &mut self.state;
            walkers.after_building(plan, |role| Navigator {
                grid,
                catalog,
                derived: &self.navigation,
                role,
            });
        }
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
        let orders = std::mem::take(&mut self.queue);
        orders.iter().map(|order| self.apply(order).expect("checked when submitted")).collect()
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
                journal.close_tick(self.state.tick, || WorldHash::of(&self.state, self.setup_hash));
            }
            self.run_systems();
        }
    }

    /// One tick.
    fn run_systems(&mut self) {
        let State { tick, grid, catalog, walkers, .. } = &mut self.state;
        let navigator = |role| Navigator { grid, catalog, derived: &self.navigation, role };
        walkers.find_routes(navigator);
        walkers.walk(navigator, &mut self.arrivals);
        *tick += 1;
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
