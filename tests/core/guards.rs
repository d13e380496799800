//! Guards: patrols, chases, coming and going.

use crate::prison::inmates;
use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{Activity, Cell, Concern, DAY, HOUR, Mind, Person, Role, World, demo};
use stockade_tests::{naive::Map, worlds::give};

fn guards(world: &World) -> impl Iterator<Item = Person<'_>> {
    world.people().filter(|person| person.mind == Mind::Guard)
}

#[test]
fn through_a_hole_in_the_fence_some_escape_and_guards_catch_others() {
    let outcome = |orders: &str| {
        let mut world = demo(200, "hole").unwrap();
        give(&mut world, r#"{"tool":"demolish","from":[5,30]}"#);
        give(&mut world, orders);
        let start =
            world.alerts().iter().find(|alert| alert.concern == Concern::WayOut).unwrap().start;
        assert_eq!(world.alerts()[0].cell, Some(Cell::new(5, 30, 0)));
        let way: Vec<Cell> = world.way_out(Role::INMATE, start.unwrap()).unwrap().cells().collect();
        Map::of(&world).length_of(&way, Role::INMATE);
        assert!(way.contains(&Cell::new(5, 30, 0)) && way[way.len() - 1].x == 0);
        world.step(2 * DAY);
        let census = world.census();
        assert_eq!(census.inmates + census.escaped as usize, 200);
        assert!(world.prison().reports()[0].grade() > Some('B'));
        (census.escaped, world.prison().reports().iter().map(|report| report.caught).sum::<u32>())
    };
    let ((guarded, caught), unguarded) = (outcome(""), outcome(r#"{"tool":"lay_off","count":99}"#));
    assert!(
        guarded > 0 && caught > 5 && unguarded.0 > guarded,
        "{guarded}, {caught}, {unguarded:?}"
    );
    assert_eq!(unguarded.1, 0);
}

#[test]
fn guards_walk_in_patrol_and_walk_out_and_visitors_sit_opposite_their_host() {
    let mut world = demo(100, "staff").unwrap();
    give(&mut world, r#"{"tool":"hire","count":2}"#);
    let newest = world.people().filter(|person| person.mind == Mind::Guard).last().unwrap();
    let (id, mut tiles, mut visits) = (newest.id(), BTreeSet::new(), 0);
    assert_eq!((newest.body.cell().y, world.prison().guard_count()), (0, 6));
    for _ in 0..DAY / 10 {
        world.step(10);
        tiles.insert(world.person(id).unwrap().body.cell());
        let visitors = world.people().filter(|person| person.mind == Mind::Visitor);
        for visitor in visitors
            .filter(|visitor| visitor.activity == Activity::Visiting && visitor.is_settled())
        {
            let seat = Cell { y: visitor.body.cell().y - 2, ..visitor.body.cell() };
            visits += inmates(&world)
                .filter(|host| host.body.cell() == seat && host.doing() == "At a visit")
                .count();
        }
    }
    assert!(
        tiles.len() > 50
            && BTreeSet::from_iter(tiles.iter().map(|cell| cell.level)).len() > 1
            && visits > 10
    );
    give(&mut world, r#"{"tool":"lay_off"}"#);
    assert_eq!(world.prison().guard_count(), 5);
    world.step(HOUR);
    assert!(world.person(id).is_none());
}

#[test]
fn no_guard_freezes_in_a_fortnight_of_desperate_inmates() {
    let mut world = demo(200, "stockade").unwrap();
    give(&mut world, r#"{"tool":"schedule","hour":8,"count":4,"kind":"free"}"#);
    give(&mut world, r#"{"tool":"intake"}"#);
    let mut moved_at = BTreeMap::new();
    while world.tick() < 13 * DAY {
        world.step(10);
        for guard in guards(&world) {
            let (cell, tick) = (guard.body.cell(), world.tick());
            let last = moved_at.entry(guard.number).or_insert((cell, tick));
            *last = if last.0 == cell { *last } else { (cell, tick) };
            assert!(tick - last.1 < 4 * HOUR, "at {}: {guard:?}", world.clock());
        }
    }
    assert!(world.prison().reports().iter().map(|report| report.caught).sum::<u32>() > 100);
}

#[test]
fn guards_share_the_blocks_evenly_after_others_are_laid_off() {
    let mut world = demo(1000, "shares").unwrap();
    give(&mut world, r#"{"tool":"hire","count":120}"#);
    world.step(HOUR);
    give(&mut world, r#"{"tool":"lay_off","count":120}"#);
    world.step(DAY);
    let (size, mut blocks) = (world.grid().size(), [0; 4]);
    for cell in guards(&world).map(|guard| guard.body.cell()) {
        blocks[(2 * cell.x / size.width() + 2 * (2 * cell.y / size.height())) as usize] += 1;
    }
    assert!(blocks.iter().all(|guards| (8..=12).contains(guards)), "{blocks:?}");
}

#[test]
fn a_new_guard_walks_straight_to_cells_that_open_on_the_outdoors() {
    for seed in 0..8 {
        let settings = stockade_core::Settings { seed: seed.to_string(), ..Default::default() };
        let mut world = stockade_core::World::new(settings).unwrap();
        stockade_tests::worlds::give(
            &mut world,
            r#"{"tool":"room","from":[30,30],"to":[34,35],"kind":"cell"}
            {"tool":"door","from":[32,35],"kind":"cell"}
            {"tool":"furnish","from":[31,31],"kind":"bed"}
            {"tool":"furnish","from":[33,31],"kind":"toilet"}
            {"tool":"hire"}"#,
        );
        world.step(80);
        let guard = world.people().next().unwrap().body.cell();
        assert!((guard.x - 32).abs().max((guard.y - 33).abs()) < 12, "seed {seed}: {guard:?}");
    }
}
