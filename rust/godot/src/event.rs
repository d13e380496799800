//! An entry of the world's log.

use crate::convert;
use godot::prelude::*;
use stockade_core::{Clock, Event, EventKind, World};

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
    /// That as players read it, such as `Day 1, 06:00`.
    #[var(no_set)]
    time_text: GString,
    /// Whether it is of a common kind, such as a payment.
    #[var(no_set)]
    is_routine: bool,
    /// What it was, such as `paid` or `escaped`.
    #[var(no_set)]
    kind: GString,
    /// It in words for the player.
    #[var(no_set)]
    text: GString,
    /// Where it happened.
    #[var(no_set)]
    cell: Vector3i,
    /// Whom it befell. They may have left since. A career's news has 0 here, and no place.
    #[var(no_set)]
    person: i64,
}

#[godot_api]
impl StockadeEvent {
    /// Each [member kind] that there is, the gravest first, with what players call it.
    #[func]
    fn get_kinds() -> Dictionary<GString, GString> {
        let mut kinds = Dictionary::new();
        for kind in EventKind::ALL {
            kinds.set(&GString::from(<&str>::from(kind)), &GString::from(kind.label()));
        }
        kinds
    }

    /// Those that most players would want the game to slow down for.
    #[func]
    fn get_grave_kinds() -> PackedStringArray {
        convert::strings(
            EventKind::ALL.into_iter().filter(|kind| kind.is_grave()).map(<&str>::from),
        )
    }
}

impl StockadeEvent {
    pub fn of(world: &World, event: &Event) -> Gd<StockadeEvent> {
        Gd::from_object(StockadeEvent {
            serial: event.serial as i64,
            tick: event.tick as i64,
            time_text: Clock::at(event.tick).to_string().as_str().into(),
            is_routine: event.kind.is_routine(),
            kind: <&str>::from(event.kind).into(),
            text: world.describe(event).as_str().into(),
            cell: convert::vector(event.cell()),
            person: event.person.0 as i64,
        })
    }
}
