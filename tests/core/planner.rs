//! The preview is the build, and both follow the rules.

use std::collections::BTreeSet;
use stockade_core::{Cell, Demolition, Order, Reason, Tool, Verdict};
use stockade_tests::{naive::Map, random::Dice, worlds};

#[test]
fn random_orders_do_what_their_preview_and_the_naive_rules_say() {
    let mut reasons = BTreeSet::new();
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let mut world = dice.world();
        let mut naive = Map::of(&world);
        for _ in 0..150 {
            let order = dice.order(naive.size);
            let (hash, before) = (world.hash(), naive.clone());
            let preview: Vec<_> = world.preview(&order).unwrap().tiles().collect();
            assert_eq!(world.hash(), hash, "a preview changed the world");
            let reversed = Order { from: order.to, to: order.from, ..order.clone() };
            assert!(
                order.tool.is_turned()
                    || world.preview(&reversed).unwrap().tiles().eq(preview.iter().copied())
            );

            let kinds = order.tool.kinds(world.catalog());
            let kind = kinds.iter().position(|kind| Some(kind.name) == order.kind.as_deref());
            assert_eq!(
                preview,
                naive.apply(&order, kind.unwrap_or(0) as u8),
                "seed {seed}: {order:?}"
            );

            let counts = world.apply(&order).unwrap().counts();
            let after = Map::of(&world);
            assert!(after == naive, "seed {seed}: {order:?} left other tiles than the naive rules");
            let changed: Vec<Cell> =
                after.cells().filter(|&cell| after.at(cell) != before.at(cell)).collect();
            let promised = preview.iter().filter(|tile| tile.1 == Verdict::Change);
            assert!(
                promised.map(|tile| tile.0).eq(changed.iter().copied()),
                "seed {seed}: {order:?}"
            );
            assert_eq!(counts.changed as usize, changed.len());
            assert_eq!((counts.changed + counts.same + counts.refused()) as usize, preview.len());
            assert_eq!(world.hash() == hash, changed.is_empty());
            reasons.extend(preview.iter().filter_map(|tile| tile.1.reason()));
        }
        world.grid().validate(world.catalog()).unwrap();
    }
    // The later reasons are for undo and the living world, which have tests of their own.
    let expected = Reason::ALL.iter().copied().filter(|&reason| reason < Reason::ChangedSince);
    let expected = expected.chain([Reason::NoPassage, Reason::NoBacking]);
    assert_eq!(reasons, expected.collect(), "the random orders miss a rule");
}

#[test]
fn a_plan_that_says_it_is_current_is_what_planning_again_gives() {
    let (mut kept, mut stale) = (0, 0);
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let mut world = dice.world();
        let size = world.grid().size();
        for _ in 0..100 {
            let orders: Vec<Order> = (0..6).map(|_| dice.order(size)).collect();
            let plans: Vec<_> = orders.iter().map(|order| world.preview(order).unwrap()).collect();
            world.apply(&dice.order(size)).unwrap();
            for (order, plan) in orders.iter().zip(plans) {
                if world.is_current(&plan) {
                    assert!(plan.tiles().eq(world.preview(order).unwrap().tiles()), "{order:?}");
                    kept += 1;
                } else {
                    stale += 1;
                }
            }
        }
    }
    assert!(kept > 1000 && stale > 1000, "{kept} kept, {stale} stale");
}

#[test]
fn building_elsewhere_leaves_a_plan_current() {
    let mut world = worlds::flat(256, 256, 2);
    let plan = world.preview(&Order::drag(Tool::Wall, 0, [2, 2], [9, 9])).unwrap();
    world.apply(&Order::drag(Tool::Wall, 0, [200, 200], [209, 209])).unwrap();
    world.step(10);
    assert!(world.is_current(&plan));
    world.apply(&Order::click(Tool::Wall, 0, [2, 2])).unwrap();
    assert!(!world.is_current(&plan));
}

#[test]
fn support_reaches_eight_tiles_across_chunks_and_nothing_collapses() {
    let mut world = worlds::built(128, r#"{"tool":"wall","from":[60,66]}"#);
    let floor = Order::drag(Tool::Floor, 1, [0, 0], [127, 127]);
    let plan = world.apply(&floor).unwrap();
    assert_eq!(plan.counts().changed, 17 * 17);
    assert_eq!(plan.verdict(Cell::new(68, 58, 1)), Some(Verdict::Change));
    assert_eq!(plan.verdict(Cell::new(69, 66, 1)), Some(Verdict::Refused(Reason::Unsupported)));
    world.apply(&Order::click(Tool::Demolish, 0, [60, 66])).unwrap();
    assert_eq!(world.preview(&floor).unwrap().counts().same, 17 * 17);
}

#[test]
fn a_demolition_that_takes_nothing_points_to_the_mode_that_would() {
    let world = worlds::built(
        16,
        "{\"tool\":\"floor\",\"from\":[1,1]}\n{\"tool\":\"wall\",\"from\":[3,3]}",
    );
    let better = |tile, mode| {
        world.preview(&Order::click(Tool::Demolish, 0, tile).with_kind(mode)).unwrap().better_mode()
    };
    assert_eq!(better([1, 1], "structures"), Some(Demolition::Floors));
    assert_eq!(better([3, 3], "floors"), Some(Demolition::Structures));
    assert_eq!(better([3, 3], "structures"), None);
    assert_eq!(better([9, 9], "structures"), None);
}

#[test]
fn the_largest_order_is_counted_in_full() {
    let plan = worlds::flat(100, 70, 1)
        .preview(&Order::drag(Tool::Floor, 0, [-2048, -2048], [2048, 2048]))
        .unwrap();
    assert_eq!(plan.headline(), "Lay 7000 tiles of concrete (4097 × 4097)");
    assert_eq!(plan.reasons(), [format!("That is off the map ({} tiles)", 4097 * 4097 - 7000)]);
}
