//! Wild land: its light, and how its villages stand.

use super::StockadeWorld;
use crate::{enums::Enum, wild_land::StockadeWorldJob};
use godot::prelude::*;
use stockade_core::{Light, Order, Tool};

#[godot_api(secondary)]
impl StockadeWorld {
    /// Replaces the world with the one that a job makes, and waits for that if need be.
    #[func]
    fn adopt(&mut self, job: Option<Gd<StockadeWorldJob>>) -> bool {
        self.replace(|| {
            let thread = job.and_then(|mut job| job.bind_mut().thread.take());
            let made = thread.ok_or("the job is null, or has been adopted already")?.join();
            made.unwrap_or_else(|_| Err("making the world failed unexpectedly".into()))
        })
    }

    /// Whether the land is wild, rather than an empty grid.
    #[func]
    fn is_wild(&self) -> bool {
        self.ask(|world| world.grid().heights().is_some())
    }

    /// From 0 by day to 1 at night.
    #[func]
    fn get_darkness(&self) -> f32 {
        self.ask(|world| world.nature().darkness(world.clock()) as f32 / 100.0)
    }

    /// What decides whether it is day or night.
    #[func]
    fn get_light(&self) -> Enum<Light> {
        self.ask(|world| Enum::of(world.nature().light))
    }

    /// Submits an order that holds day or night, or lets them follow the clock.
    #[func]
    fn set_light(&mut self, light: Enum<Light>) -> bool {
        let light = self.note(light.required());
        light.is_some_and(|light| self.order(Order::new(Tool::Light).with_kind(light.into())))
            || self.log_refusal("set_light")
    }

    /// The people, food and wood of all villages as x, y and z: at every hundredth of the last 15,000
    /// ticks, and last of all as they are now.
    #[func]
    fn get_village_chronicle(&self) -> PackedVector3Array {
        self.ask(|world| {
            let samples =
                world.villages().chronicle().iter().copied().chain([world.villages().stats()]);
            samples
                .map(|sample| {
                    Vector3::new(sample.people as f32, sample.food as f32, sample.wood as f32)
                })
                .collect()
        })
    }

    /// The cell at which each village was founded.
    #[func]
    fn get_villages(&self) -> PackedVector3Array {
        self.ask(|world| {
            crate::convert::points(world.villages().all.iter().map(|village| village.centre()))
        })
    }
}
