//! A game's own catalog, with the example from the docs.

use crate::message;
use std::sync::Arc;
use stockade_core::{Catalog, Label, Order, Settings, World};

#[test]
fn the_hospital_example_builds_and_its_catalog_is_saved_with_it() {
    let catalog = Arc::new(Catalog::from_toml(include_str!("../catalogs/wards.toml")).unwrap());
    let mut world = World::new(Settings { catalog, ..Settings::default() }).unwrap();
    for order in
        Order::from_lines(include_str!("../catalogs/wards.jsonl"), world.catalog()).unwrap()
    {
        assert_eq!(world.apply(&order).unwrap().counts().refused(), 0);
    }
    let world = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    let mut rooms = world.rooms().list();
    rooms.sort();
    let kinds = &world.catalog().rooms;
    let rooms: Vec<_> =
        rooms.iter().map(|r| (kinds.name(r.kind), r.tiles, r.problems.is_empty())).collect();
    assert_eq!(rooms, [("ward", 35, true), ("theatre", 15, false), ("garden", 39, true)]);
    assert_eq!(world.catalog().floors, Catalog::built_in().floors);
}

#[test]
fn an_error_names_the_line_and_the_key() {
    let ward = "# A hospital\n[rooms.ward]\nlabel = \"Ward\"\ncolor = \"#aabbcc\"\n";
    for (text, fault) in [
        (
            format!("{ward}least_tile = 4"),
            "line 5, at `least_tile = 4`: unknown field `least_tile`",
        ),
        (format!("{ward}least_tiles = -4"), "line 5, at `least_tiles = -4`: it must be from 0 to"),
        (
            format!("{ward}checks = [\"dirty\"]"),
            "line 5, at `checks = [\"dirty\"]`: unknown variant `dirty`",
        ),
        (
            format!("{ward}glyph = \"病\""),
            "line 5, at `glyph = \"病\"`: a glyph must be one terminal cell",
        ),
        (format!("{ward}[rooms.ward]"), "line 5, at `[rooms.ward]`: duplicate key"),
        (
            ward.replace("#aabbcc", "blue"),
            "line 4, at `color = \"blue\"`: \"blue\" is not a colour",
        ),
        (ward.replace("Ward", "\\u001b[2J"), "line 3, at `label = "),
        (
            ward.replace("label = \"Ward\"\n", ""),
            "line 2, at `[rooms.ward]`: missing field `label`",
        ),
        (
            format!("{ward}furniture = [\"cot\"]"),
            "line 5, at `furniture = [\"cot\"]`: there is no furniture \"cot\"",
        ),
        (
            "[prison]\nmeal_tick = 3".into(),
            "line 1, at `[prison]`: unknown key `meal_tick`, expected one of stagger",
        ),
        (
            "[prison]\nmeal_ticks = 0".into(),
            "line 2, at `meal_ticks = 0`: `meal_ticks` must be at least 1",
        ),
        (
            "timetable = [\"sleep\"]".into(),
            "line 1, at `timetable = [\"sleep\"]`: invalid length 1, expected an array of length 24",
        ),
        (
            "[furniture.cot]\nlabel = \"Cot\"\ncolor = \"#aabbcc\"\nspots = [[0, 2]]".into(),
            "line 4, at `spots = [[0, 2]]`: the spot [0, 2] is neither within nor beside its 1 × 1",
        ),
        (
            "[activities.trading]\nticks = 9\nfee = 5".into(),
            "line 1, at `[activities.trading]`: the name is taken",
        ),
        (
            "[activities.chatting]\nat = \"edge\"".into(),
            "line 1, at `[activities.chatting]`: the name is taken",
        ),
        (
            "base = \"none\"\n[activities.eating]\ndoing = \"Eating\"\nroom = \"mes\"".into(),
            "line 4, at `room = \"mes\"`: no room has the name or purpose",
        ),
        (
            "[activities.eating]\nnext = \"eating\"".into(),
            "line 2, at `next = \"eating\"`: this leads back to the same activity",
        ),
        (
            (0..40).map(|n| format!("[needs.n{n}]\nlabel = \"N\"\n")).collect(),
            "line 1, at `[needs.n0]`: a section holds 0 to 32 kinds",
        ),
        (" \n".into(), "the catalog is empty"),
        ("[rooms]".into(), "line 1, at `[rooms]`: a section holds 1 to 100 kinds"),
        ("\nsupport_reach = 99".into(), "line 2, at `support_reach = 99`: it must be from 0 to 32"),
    ] {
        let error = message(Catalog::from_toml(&text));
        assert!(error.starts_with(fault), "{error}");
    }
}

#[test]
fn a_key_left_out_of_a_table_keeps_its_value_and_a_zero_survives_saving() {
    let text = "decay = { food = 9, company = 0 }\n[prison]\nguard_sight = 3\n[land]\nbees = 1";
    let catalog = Catalog::from_toml(text).unwrap().into();
    let world = World::new(Settings { catalog, ..Settings::default() }).unwrap();
    let world = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    let Catalog { needs, prison, land, activities, .. } = world.catalog();
    let decays = Vec::from_iter(needs.iter().map(|need| need.1.decay));
    assert_eq!(decays[..7], [9, 4, 3, 3, 0, 0, 5]);
    let meal_ticks = activities[activities.find("eating").unwrap()].ticks;
    assert_eq!((prison.guard_sight, meal_ticks, land.bees, land.fish), (3, 110, 1, 8));
}
