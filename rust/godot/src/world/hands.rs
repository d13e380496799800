//! Cards, fishing and the journal.

use super::StockadeWorld;
use crate::enums::Enum;
use crate::hands::{StockadeAngling, StockadeCard};
use godot::prelude::*;
use stockade_core::{Angling, Clock, Order, Thing, Tool};

#[godot_api(secondary)]
impl StockadeWorld {
    /// The card of a creature, by the kind and number of a [StockadeThing]. Null for what is no
    /// creature, and for someone who has left the world.
    #[func]
    fn get_card(&self, kind: Enum<Thing>, number: i64) -> Option<Gd<StockadeCard>> {
        self.ask(|world| {
            Some(StockadeCard::of(world.card(kind.required().ok()?, number as u64)?, None))
        })
    }

    /// The fight with the fish that a touch has hooked. Null if none is on the hook.
    #[func]
    fn start_angling(&self) -> Option<Gd<StockadeAngling>> {
        self.ask(|world| {
            let angling = Angling::new(&world.state().seed, world.hands().hooked()?);
            Some(Gd::from_object(StockadeAngling { angling }))
        })
    }

    /// Submits an order that puts the hooked fish in the journal, or lets it go.
    #[func]
    fn reel(&mut self, is_caught: bool) -> bool {
        self.order(Order::new(Tool::Reel).with_kind(if is_caught { "caught" } else { "lost" }))
    }

    /// How many fish are in the journal.
    #[func]
    fn get_catch_count(&self) -> i64 {
        self.ask(|world| world.hands().journal().len() as i64)
    }

    /// One of them, counted from 0 for the first. Null if there is no such catch.
    #[func]
    fn get_catch(&self, index: i64) -> Option<Gd<StockadeCard>> {
        self.ask(|world| {
            let catch = world.hands().journal().get(usize::try_from(index).ok()?)?;
            let card = world.card(Thing::FISH, catch.fish.into())?;
            Some(StockadeCard::of(card, Some(Clock::at(catch.tick))))
        })
    }
}
