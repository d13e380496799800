//! Undo and redo.

use stockade_core::{Cell, Order, Reason, Tool, Verdict};
use stockade_tests::{naive::Map, random::Dice, worlds};

#[test]
fn random_orders_all_undone_restore_every_tile_and_redo_brings_each_back() {
    for seed in 200..220 {
        let mut dice = Dice::new(seed);
        let mut world = dice.world();
        let mut maps = vec![Map::of(&world)];
        for _ in 0..100 {
            if world.apply(&dice.order(maps[0].size)).unwrap().changes_anything() {
                maps.push(Map::of(&world));
            }
        }
        let undoing = maps.iter().rev().skip(1).map(|map| (Tool::Undo, map));
        for (tool, expected) in undoing.chain(maps[1..].iter().map(|map| (Tool::Redo, map))) {
            world.step(1);
            assert_eq!(world.apply(&Order::new(tool)).unwrap().counts().refused(), 0);
            assert!(Map::of(&world) == *expected, "seed {seed}: {tool:?} went wrong");
        }
        assert!(!world.can_take_back(Tool::Redo));
    }
}

#[test]
fn undo_among_permanent_orders_never_breaks_a_rule() {
    let mut stuck = 0;
    for seed in 300..400 {
        let mut dice = Dice::new(seed);
        let mut world = worlds::flat(10, 10, 3);
        for _ in 0..400 {
            let order = match dice.below(10) {
                0..3 => Order::new(Tool::Undo),
                3 => Order::new(Tool::Redo),
                _ => Order { permanent: dice.percent(40), ..dice.order(world.grid().size()) },
            };
            let counts = world.apply(&order).unwrap().counts();
            stuck +=
                counts.reasons.iter().filter(|reason| reason.0 == Reason::ChangedSince).count();
            world.grid().validate(world.catalog()).unwrap();
        }
    }
    assert!(stuck > 100, "only {stuck} undos met a changed tile");
}

#[test]
fn undo_says_which_tile_cannot_be_put_back() {
    let world = worlds::built(
        16,
        r#"{"tool":"wall","from":[1,1],"to":[5,1]}
           {"tool":"door","from":[3,1],"permanent":true}"#,
    );
    let plan = world.preview(&Order::new(Tool::Undo)).unwrap();
    assert_eq!(plan.verdict(Cell::new(3, 1, 0)), Some(Verdict::Refused(Reason::ChangedSince)));
    assert_eq!(plan.headline(), "Undone on 4 tiles");
}

#[test]
fn stairs_come_back_at_both_ends_or_neither() {
    let world = worlds::built(
        16,
        r#"{"tool":"stairs","from":[4,4]}
           {"tool":"demolish","from":[4,4]}
           {"tool":"wall","from":[4,4],"level":1,"permanent":true}"#,
    );
    assert_eq!(
        world.preview(&Order::new(Tool::Undo)).unwrap().counts().reasons,
        [(Reason::ChangedSince, 2)]
    );
}

#[test]
fn a_new_order_ends_redo_but_one_that_changes_nothing_does_not() {
    let mut world = worlds::built(16, "{\"tool\":\"wall\",\"from\":[1,1]}\n{\"tool\":\"undo\"}");
    assert_eq!(world.apply(&Order::new(Tool::Undo)).unwrap().headline(), "Nothing to undo");
    world.apply(&Order::click(Tool::Demolish, 0, [9, 9])).unwrap();
    assert!(world.can_take_back(Tool::Redo));
    world.apply(&Order::click(Tool::Floor, 0, [9, 9])).unwrap();
    assert!(!world.can_take_back(Tool::Redo));
}

#[test]
fn furniture_comes_back_whole_or_not_at_all_and_a_move_never_loses_it() {
    let refused = |orders: &str| {
        let world = worlds::built(
            128,
            &format!(
                "{{\"tool\":\"furnish\",\"from\":[62,62],\"kind\":\"table\"}}\n{orders}\n{{\"tool\":\"wall\",\"from\":[64,64],\"permanent\":true}}"
            ),
        );
        let counts = world.preview(&Order::new(Tool::Undo)).unwrap().counts();
        (counts.changed, counts.refused())
    };
    assert_eq!(refused(r#"{"tool":"demolish","from":[62,62]}"#), (0, 9));
    assert_eq!(refused(r#"{"tool":"move","from":[63,63],"to":[5,5]}"#), (0, 18));
}

#[test]
fn the_timetable_intake_and_staff_are_undone_and_redone_in_turn_with_building() {
    let mut world = stockade_core::demo(20, "undo").unwrap();
    let facts = |world: &stockade_core::World| {
        let wall = world.grid().get(stockade_core::Layer::Wall, Cell::new(0, 0, 0));
        (world.timetable(), world.is_intake_open(), world.census().guards, wall)
    };
    let mut states = vec![facts(&world)];
    for order in [
        r#"{"tool":"schedule","hour":22,"count":5,"kind":"yard"}"#,
        r#"{"tool":"hire","count":3}"#,
        r#"{"tool":"wall","from":[0,0]}"#,
        r#"{"tool":"intake","kind":"open"}"#,
        r#"{"tool":"lay_off","count":2}"#,
    ] {
        worlds::give(&mut world, order);
        // One that changes nothing is no step.
        worlds::give(&mut world, r#"{"tool":"schedule","hour":23,"kind":"yard"}"#);
        world.step(40);
        states.push(facts(&world));
    }
    let headline = world.preview(&Order::new(Tool::Undo)).unwrap().headline();
    assert_eq!(headline, "2 guards kept on");
    for (tool, at) in
        (0..5).rev().map(|at| (Tool::Undo, at)).chain((1..6).map(|at| (Tool::Redo, at)))
    {
        world.apply(&Order::new(tool)).unwrap();
        world.step(if at == 4 { 600 } else { 1 });
        assert_eq!(facts(&world), states[at], "{tool:?} to {at}");
        world.audit().unwrap();
    }
    world.step(900);
    assert_eq!(worlds::of_kind(&world, "guard").count(), states[5].2, "the two have gone");
    worlds::give(&mut world, r#"{"tool":"hire","permanent":true}"#);
    world.apply(&Order::new(Tool::Undo)).unwrap();
    assert_eq!(world.census().guards, states[5].2 + 3, "they are replaced, and the new one stays");
}
