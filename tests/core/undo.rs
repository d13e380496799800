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
    assert_eq!(plan.headline(), "5 × 1: 4 undone, 1 skipped");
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
