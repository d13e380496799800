//! The world as GDScript holds it: making it, and time. Its other methods are in the files beside.

mod blueprints;
mod building;
mod career;
mod construction;
mod directing;
mod field;
mod hands;
mod land;
mod levels;
mod movement;
mod people;
mod prison;
mod reading;
mod signals;
mod storage;
mod tiles;
mod transforms;
mod walkers;

pub use field::StockadeField;

use crate::files::settings;
use godot::{init::is_main_thread, prelude::*};
use std::collections::VecDeque;
use std::sync::atomic::{AtomicI64, Ordering};
use stockade_core::{Order, Pace, Plan, SPEEDS, Settings, World};

/// More would freeze the game for what can only be a mistake.
const MAX_STEP: i64 = 100_000_000;

const WRONG_THREAD: &str = "a StockadeWorld works on the main thread only; use call_deferred";

static GENERATIONS: AtomicI64 = AtomicI64::new(0);

/// A deterministic tile world. Make one with [method create] or [method load_file].
///
/// Cells are `Vector3i(x, level, y)`, as in [GridMap]. A method that fails returns false, null or
/// something empty, leaves the world as it was, and says why in [method get_error_message].
/// [StockadeWorldNode] runs a world in a scene.
///
/// It works on the main thread only. Called from another, a method fails and logs an error.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct StockadeWorld {
    /// While this is set, [method advance] runs no ticks. Orders still apply.
    #[var]
    paused: bool,
    /// How fast [method advance] runs the world: 1, 2, 4, 8, 16 or 32. Setting it ends any skipping.
    #[var(set = set_speed)]
    #[init(val = 1)]
    speed: i64,
    world: Option<World>,
    /// Set during a change, so that it stays set if that panics.
    damaged: bool,
    generation: i64,
    pace: Pace,
    /// The tick that it is skipping to.
    skips_to: Option<u64>,
    previews: i64,
    poses: transforms::KeptPoses,
    /// What orders did that `step` or a save applied, kept once someone has begun to collect that.
    uncollected: Option<VecDeque<Plan>>,
    listener: signals::Listener,
    error: String,
}

#[godot_api]
impl StockadeWorld {
    /// Replaces the world with an empty grid, 8 to 1024 tiles a side and 1 to 8 levels high.
    /// `catalog_path` names a TOML file of a game's own kinds; blank means the built-in ones.
    #[func]
    fn create(
        &mut self,
        size: Vector2i,
        #[opt(default = 4)] levels: i64,
        #[opt(default = "")] seed: GString,
        #[opt(default = "")] catalog_path: GString,
    ) -> bool {
        self.replace(|| {
            World::new(settings(size, levels, &seed, &catalog_path)?).map_err(|why| why.to_string())
        })
    }

    /// Replaces `other` with an empty grid that has this world's kinds, as for a picture of one.
    #[func(gd_self)]
    fn lend_catalog(this: Gd<Self>, other: Option<Gd<Self>>, size: Vector2i, levels: i64) -> bool {
        let catalog = this.bind().world().map(|world| world.state().catalog.clone());
        let make = || {
            let bare = settings(size, levels, &GString::new(), &GString::new())?;
            World::new(Settings { catalog: catalog?, ..bare }).map_err(|why| why.to_string())
        };
        other.is_some_and(|mut other| other.bind_mut().replace(make))
    }

    /// Gives a loaded world the kinds that its game's catalog has gained since it was saved. Its own
    /// kinds and numbers stay as they are. If any is added, that counts as replacing the world.
    #[func]
    fn upgrade_catalog(&mut self, #[opt(default = "")] catalog_path: GString) -> bool {
        let Some(newer) = self.read(|_| crate::files::catalog(&catalog_path)) else { return false };
        let result =
            self.after_orders(|world| world.upgrade_catalog(&newer).map_err(|why| why.to_string()));
        let Some(added) = result.and_then(|result| self.note(result)) else { return false };
        if !added.is_empty() {
            self.generation = GENERATIONS.fetch_add(1, Ordering::Relaxed) + 1;
        }
        true
    }

    /// Why the latest method that can fail did. Blank if it succeeded.
    #[func]
    fn get_error_message(&self) -> String {
        if is_main_thread() { self.error.clone() } else { WRONG_THREAD.into() }
    }

    /// A number that changes whenever the world is replaced. It is 0 until there is one.
    #[func]
    fn get_generation(&self) -> i64 {
        self.generation
    }

    /// How far [method advance] is between two ticks, from 0 to 1.
    #[func]
    fn get_tick_fraction(&self) -> f32 {
        self.pace.fraction()
    }

    #[func]
    fn set_speed(&mut self, speed: i64) {
        match SPEEDS.map(i64::from).contains(&speed) {
            true => (self.speed, self.skips_to) = (speed, None),
            false => {
                self.fail(format!("the speed is one of {SPEEDS:?}, not {speed}"));
                self.log_refusal("speed");
            }
        }
    }
}

/// Even reading a world fills its caches, so no second thread may. The refusal is logged, because
/// most readers have no other way to fail.
fn require_main_thread() -> Result<(), String> {
    if is_main_thread() {
        return Ok(());
    }
    godot_error!("{WRONG_THREAD}");
    Err(WRONG_THREAD.into())
}

impl StockadeWorld {
    pub fn world(&self) -> Result<&World, String> {
        require_main_thread()?;
        match (&self.world, self.damaged) {
            (Some(world), false) => Ok(world),
            (Some(_), true) => {
                Err("the world was damaged by an internal error; load a save".into())
            }
            (None, _) => Err("there is no world yet; call create or load_file first".into()),
        }
    }

    /// Keeps an error for [`Self::get_error_message`]. Another thread never replaces the main one's.
    fn note<T>(&mut self, result: Result<T, String>) -> Option<T> {
        if is_main_thread() {
            self.error = result.as_ref().err().cloned().unwrap_or_default();
        }
        result.ok()
    }

    fn fail(&mut self, why: String) {
        self.note::<()>(Err(why));
    }

    fn read<T>(&mut self, read: impl FnOnce(&World) -> Result<T, String>) -> Option<T> {
        let result = self.world().and_then(read);
        self.note(result)
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut World) -> Result<T, String>) -> Option<T> {
        self.read(|_| Ok(()))?;
        self.damaged = true;
        let result = change(self.world.as_mut()?);
        self.damaged = false;
        self.note(result)
    }

    /// Nobody reads what a setter returns, so its refusal goes to the log too. It returns false.
    fn log_refusal(&self, setter: &str) -> bool {
        is_main_thread().then(|| godot_error!("StockadeWorld.{setter}: {}", self.error));
        false
    }

    /// Applies an order at once, and fails if any of it is refused.
    fn give(&mut self, order: impl FnOnce(&World) -> Result<Order, String>) -> Option<Plan> {
        let plan = self.apply_now(order)?;
        let reasons = plan.reasons();
        self.note(if reasons.is_empty() { Ok(plan) } else { Err(reasons.join("; ")) })
    }

    fn apply_now(&mut self, order: impl FnOnce(&World) -> Result<Order, String>) -> Option<Plan> {
        let order = self.read(order)?;
        self.listen_for_all();
        self.change(|world| world.apply(&order).map_err(|why| why.to_string()))
    }

    /// The same for a setter.
    fn set(&mut self, setter: &str, order: impl FnOnce(&World) -> Result<Order, String>) -> bool {
        self.give(order).is_some() || self.log_refusal(setter)
    }

    /// Applies the submitted orders, and then does something more.
    fn after_orders<T>(&mut self, then: impl FnOnce(&mut World) -> T) -> Option<T> {
        let (plans, result) = self.change(|world| Ok((world.apply_submitted(), then(world))))?;
        if let Some(uncollected) = &mut self.uncollected {
            uncollected.extend(plans);
        }
        Some(result)
    }

    fn replace(&mut self, make: impl FnOnce() -> Result<World, String>) -> bool {
        let made = require_main_thread().and_then(|()| make());
        let Some(world) = self.note(made) else { return false };
        (self.world, self.damaged, self.pace) = (Some(world), false, Pace::default());
        self.skips_to = None;
        self.uncollected.iter_mut().for_each(VecDeque::clear);
        self.generation = GENERATIONS.fetch_add(1, Ordering::Relaxed) + 1;
        true
    }
}

/// One particular world, for what outlives a call. It answers nothing once that world is replaced.
#[derive(Clone)]
pub struct Source {
    holder: Gd<StockadeWorld>,
    pub generation: i64,
}

impl Source {
    pub fn of(holder: Gd<StockadeWorld>) -> Source {
        let generation = holder.bind().generation;
        Source { holder, generation }
    }

    pub fn ask<T: Default>(&self, question: impl FnOnce(&World) -> T) -> T {
        let holder = self.holder.bind();
        if holder.generation == self.generation { holder.ask(question) } else { T::default() }
    }
}
