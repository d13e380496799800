//! An entry of the world's log.

use crate::convert;
use godot::prelude::*;
use stockade_core::{Event, World};

/// Something that happened.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeEvent {
    /// How many came before it.
    #[var(no_set)]
    serial: i64,
    /// The tick that it ended.
    #[var(no_set)]
    tick: i64,
    /// What it was, such as `paid` or `escaped`.
    #[var(no_set)]
    kind: GString,
    /// It in words for the player.
    #[var(no_set)]
    text: GString,
    /// Where it happened.
    #[var(no_set)]
    cell: Vector3i,
    /// Whom it befell. They may have left since.
    #[var(no_set)]
    person: i64,
}

impl StockadeEvent {
    pub fn of(world: &World, event: &Event) -> Gd<StockadeEvent> {
        Gd::from_object(StockadeEvent {
            serial: event.serial as i64,
            tick: event.tick as i64,
            kind: <&str>::from(event.kind).into(),
            text: world.describe(event).as_str().into(),
            cell: convert::vector(event.cell()),
            person: event.person.0 as i64,
        })
    }
}
