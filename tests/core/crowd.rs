//! The world changing at random under a prison's people.

use std::collections::{HashMap, HashSet};
use stockade_core::{Activity, Cell, HOUR, Label, Mind, Order, Replay, Role, Tool, World, demo};
use stockade_tests::{naive::Map, random::Dice};

fn audit(world: &World, map: &Map, before: &HashMap<u32, Cell>, context: &str) {
    world.audit().unwrap_or_else(|fault| panic!("{context}: {fault}"));
    let mut claims = HashSet::new();
    for person in world.people() {
        let (cell, role) = (person.body.cell(), person.body.role());
        assert!(map.is_walkable(cell, role), "{context}: {person:?} is in a wall or the void");
        let was = before.get(&person.number).copied().unwrap_or(cell);
        assert!(
            was == cell || map.step(was, cell, role).is_some(),
            "{context}: {person:?} jumped from {was:?}"
        );
        if person.mind != Mind::Inmate {
            continue;
        }
        for claim in person.bed().into_iter().chain(person.place()) {
            assert!(claims.insert(claim), "{context}: two have a claim to {claim:?}");
            assert!(map.is_walkable(claim, Role::INMATE), "{context}: {person:?}");
        }
        for used in person.bed().into_iter().chain(
            person
                .place()
                .filter(|_| ![Activity::Idle, Activity::UsingToilet].contains(&person.activity)),
        ) {
            assert!(
                world.rooms().at(world.grid(), used).is_some_and(|room| room.works()),
                "{context}: {person:?}"
            );
        }
    }
}

#[test]
fn under_random_edits_nobody_is_in_a_wall_or_frozen_and_saves_and_replays_agree() {
    let (mut stranded, mut activities) = (0, HashSet::new());
    for seed in 0..16 * stockade_tests::rounds() {
        let mut dice = Dice::new(seed);
        let mut world = demo(dice.pick(&[30, 100, 260]), &seed.to_string()).unwrap();
        if seed % 2 == 0 {
            world.apply(&Order::click(Tool::Demolish, 0, [5, 30])).unwrap();
        }
        world.step(seed * 450 % 7200);
        world.start_recording();
        let (mut reloaded, mut map) = (world.clone(), Map::of(&world));
        for tick in 0..1500 {
            if dice.percent(12) {
                let order = dice.meddling(&world);
                let plan = world.apply(&order).unwrap();
                // A loaded world has no undo history, so it is brought level by its tiles instead.
                match order.tool {
                    Tool::Undo => reloaded = world.clone(),
                    _ => drop(reloaded.apply(&order).unwrap()),
                }
                map = if plan.changes_anything() { Map::of(&world) } else { map };
                audit(&world, &map, &HashMap::new(), &format!("seed {seed}, after {order:?}"));
            }
            if dice.percent(4) {
                reloaded =
                    World::from_bytes(&reloaded.state().to_bytes(&Label::default())).unwrap();
            }
            let before = world.people().map(|person| (person.number, person.body.cell())).collect();
            world.step(1);
            reloaded.step(1);
            audit(&world, &map, &before, &format!("seed {seed}, tick {tick}"));
            assert_eq!(world.hash().parts(), reloaded.hash().parts(), "seed {seed}, tick {tick}");
            stranded += world.census().stranded;
            activities.extend(world.people().map(|person| person.activity as u8));
        }

        // Once the meddling stops, whoever can reach their bed gets there, and the rest say why not.
        world.apply(&Order::new(Tool::Intake).with_kind("closed")).unwrap();
        world
            .apply(&Order {
                hour: Some(0),
                ..Order::new(Tool::Schedule).with_kind("sleep").with_count(24)
            })
            .unwrap();
        // They go to the toilet as an hour strikes, so they are looked at as one ends.
        world.step(5 * HOUR - 1 - world.tick() % HOUR);
        for person in world.people() {
            if person.mind != Mind::Inmate {
                continue;
            }
            let (cell, role) = (person.body.cell(), person.body.role());
            match person.bed() {
                Some(bed) if map.distances(&[bed], role)[map.index(cell)].is_finite() => {
                    assert_eq!((cell, person.doing()), (bed, "Asleep"), "seed {seed}: {person:?}");
                }
                Some(_) => assert!(person.is_stranded(), "seed {seed}: {person:?}"),
                None => assert!(person.trouble.is_some(), "seed {seed}: {person:?}"),
            }
        }
        assert_eq!(Replay::run(&Replay::of(&world).unwrap()).unwrap().world.hash(), world.hash());
    }
    assert!(
        stranded > 1000 && activities.len() >= 17,
        "{stranded} stranded, {} activities",
        activities.len()
    );
}

#[test]
fn orders_applied_together_give_what_they_give_one_by_one() {
    let mut dice = Dice::new(3);
    let mut one_by_one = demo(100, "batches").unwrap();
    one_by_one.step(60);
    let mut together = one_by_one.clone();
    let orders = (0..300).map(|_| {
        let order = dice.meddling(&one_by_one);
        one_by_one.apply(&order).unwrap();
        order
    });
    together.apply_all(orders, drop).unwrap();
    [&mut one_by_one, &mut together].into_iter().for_each(|world| world.step(HOUR));
    assert_eq!(together.hash(), one_by_one.hash());
}
