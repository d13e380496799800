//! A game's own walkers. These orders apply at once, so that their answer is known.

use super::{StockadeWorld, require_main_thread};
use crate::{convert, facts::StockadeWalker};
use godot::prelude::*;
use stockade_core::{Order, Tool, WalkerId, World};

#[godot_api(secondary)]
impl StockadeWorld {
    /// Puts a new walker in a cell, and returns its number, or 0 if it cannot stand there. `role`
    /// is an [enum Role], and is staff if left out.
    #[func]
    fn spawn_walker(&mut self, cell: Vector3i, #[opt(default = 1)] role: i64) -> i64 {
        let mut spawned = 0;
        let plan = self.give(|world| {
            let role = convert::role(world, role)?;
            let id = world.unused_walker_id().ok_or("every walker's number has been used")?;
            let order = Order::for_walker(Tool::Spawn, id, Some(convert::cell(cell)));
            spawned = id.get().into();
            Ok(order.with_kind(world.catalog().roles.name(role.0)))
        });
        plan.map_or(0, |_| spawned)
    }

    /// Gives a walker a goal. If there is no way there it is stranded, and sets out when one opens.
    /// False if nobody could stand there.
    #[func]
    fn send_walker(&mut self, walker: i64, goal: Vector3i) -> bool {
        let goal = Some(convert::cell(goal));
        self.give(|world| Ok(Order::for_walker(Tool::Send, known(world, walker)?, goal))).is_some()
    }

    /// Takes a walker out of the world.
    #[func]
    fn dismiss_walker(&mut self, walker: i64) -> bool {
        self.give(|world| Ok(Order::for_walker(Tool::Dismiss, known(world, walker)?, None)))
            .is_some()
    }

    /// A walker as it is now, or null.
    #[func]
    fn get_walker(&self, walker: i64) -> Option<Gd<StockadeWalker>> {
        let id = convert::walker(walker).ok()?;
        self.ask(|world| Some(StockadeWalker::of(&world.walker(id)?, self.pace.fraction())))
    }

    /// The number of every walker.
    #[func]
    fn get_walkers(&self) -> PackedInt64Array {
        self.ask(|world| numbers(world.walker_ids()))
    }

    /// How many walkers there are.
    #[func]
    fn get_walker_count(&self) -> i64 {
        self.ask(|world| world.walker_ids().len() as i64)
    }

    /// The walkers who have reached their goal since this was last called, for a world that has
    /// no node to emit [signal StockadeWorldNode.walker_arrived].
    #[func]
    fn take_arrivals(&mut self) -> PackedInt64Array {
        let world = require_main_thread().ok().and(self.world.as_mut());
        numbers(world.map(World::take_arrivals).unwrap_or_default())
    }

    /// The same for those who have found no way, and [signal StockadeWorldNode.walker_stranded].
    #[func]
    fn take_strandings(&mut self) -> PackedInt64Array {
        let world = require_main_thread().ok().and(self.world.as_mut());
        numbers(world.map(World::take_strandings).unwrap_or_default())
    }
}

fn numbers(ids: impl IntoIterator<Item = WalkerId>) -> PackedInt64Array {
    Vec::from_iter(ids.into_iter().map(|id| i64::from(id.get()))).as_slice().into()
}

fn known(world: &World, walker: i64) -> Result<WalkerId, String> {
    let id = convert::walker(walker)?;
    world.walker(id).map(|_| id).ok_or_else(|| format!("there is no walker {walker}"))
}
