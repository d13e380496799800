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
use crate::catalog::Catalog;
use crate::grid::Grid;
use crate::rooms::Rooms;

/// A running world.
#[derive(Clone)]
pub struct World {
    state: State,
    setup_hash: u64,
    rooms: Rooms,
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
        let State { catalog, grid, .. } = &self.state;
        Planner { catalog, grid, rooms: &self.rooms, history: &self.history }.plan(order)
    }

    /// Plans an order and writes that plan, at once.
    pub fn apply(&mut self, order: &Order) -> Result<Plan, OrderError> {
        let plan = self.preview(order)?;
        let changed = plan.blocks().iter().filter(|block| !block.changed.is_empty());
        for block in changed.clone() {
            self.state.grid.replace(block.pos, block.after.clone());
        }
        self.rooms.refresh(&self.state.grid, changed.map(|block| block.pos));
        self.history.record(&plan, order.permanent);
        if let Some(journal) = &mut self.journal {
            journal.entries.push((self.state.tick, Entry::Order(order.clone())));
        }
        Ok(plan)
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
