//! Terrain, plants, clouds and each creature's habit.

use std::collections::{BTreeSet, HashMap, HashSet};
use stockade_core::{
    Cell, Cloud, Creature, Ground, HOUR, Heights, Layer, Order, Relief, Settings, Size, Species,
    State, Tool, WalkerId, Wild, World,
};
use stockade_tests::worlds;

fn all(world: &World, species: Species) -> Vec<Creature> {
    let size = world.grid().size();
    world
        .nature()
        .creatures_near(size, size.rect())
        .filter(|one| one.species == species)
        .cloned()
        .collect()
}

fn light(world: &mut World, kind: &str) {
    world.apply(&Order::new(Tool::Light).with_kind(kind)).unwrap();
}

#[test]
fn every_map_has_a_lake_below_022_and_room_to_build_and_its_preview_is_true() {
    for (number, side) in (0..60).zip([8, 20, 64, 100, 300].into_iter().cycle()) {
        let (seed, wild) =
            (format!("map {number}"), Wild::new(8 + number * 2, 1 + number % 6).unwrap());
        let settings = Settings {
            size: Size::new(side, side, 1).unwrap(),
            seed: seed.clone(),
            ..Settings::default()
        };
        let (relief, mut shares) =
            (Relief::new(&seed, settings.size, wild, &settings.catalog.land), Vec::new());
        let world = World::wild(settings, wild, |share| shares.push(share)).unwrap();
        assert!(shares.is_sorted() && shares.last() == Some(&1.0));
        let mut water = 0;
        for cell in (0..side * side).map(|n| Cell::new((n % side) as i32, (n / side) as i32, 0)) {
            let height = world.grid().heights().unwrap().at(cell);
            let is_water = world.grid().get(Layer::Ground, cell) != Some(Ground::Land as u8);
            assert_eq!(
                (height, is_water),
                (relief.height(cell.x, cell.y), f64::from(height) / 255.0 < 0.219)
            );
            water += i64::from(is_water);
        }
        assert!(
            (side * side / 20..side * side / 5).contains(&water),
            "{seed}: {water} tiles of water"
        );
    }
    assert_eq!(
        crate::message(Wild::new(22, 9)),
        "the terrain's number of octaves is 1 to 6, not 9"
    );
}

#[test]
fn high_ground_and_climbing_slow_a_walker_and_bend_no_route() {
    let ticks = |height: fn(usize) -> u8| {
        let mut state = State::flat(Settings::default());
        state.grid = state.grid.with_heights(Heights::new(
            Size::default(),
            (0..64 * 64).map(|n| height(n % 64)).collect(),
        ));
        let mut world = World::from_state(state).unwrap();
        for (tool, x) in [(Tool::Spawn, 0), (Tool::Send, 12)] {
            world.apply(&Order::for_walker(tool, WalkerId::MIN, Some(Cell::new(x, 5, 0)))).unwrap();
        }
        while world.take_arrivals().is_empty() {
            world.step(1);
            assert_eq!(world.walker(WalkerId::MIN).unwrap().body.cell().y, 5);
        }
        world.tick()
    };
    let (level, down, up, high) = (
        ticks(|_| 100),
        ticks(|x| 156 - 8 * x.min(12) as u8),
        ticks(|x| 60 + 8 * x.min(12) as u8),
        ticks(|_| 255),
    );
    assert_eq!([level, down, up, high], [20, 20, 24, 29]);
}

#[test]
fn forests_of_four_shapes_seed_near_themselves_and_stop_short_of_the_limit() {
    let mut world = worlds::wild(64, "forests");
    let trees = |world: &World| BTreeSet::from_iter(worlds::cells_of(world, |chunk| chunk.trees()));
    let shapes: BTreeSet<_> =
        trees(&world).iter().map(|&tree| world.grid().get(Layer::Plant, tree)).collect();
    assert!(shapes.len() == 4 && trees(&world).len() > 80);
    let (mut seeded, mut stray, mut most) = (0, 0, 0);
    for _ in 0..15_000 {
        let before = trees(&world);
        world.step(1);
        for new in trees(&world).difference(&before) {
            assert_eq!(world.tick() % 50, 1, "trees seed every ten seconds");
            let is_near =
                before.iter().any(|old| (old.x - new.x).abs().max((old.y - new.y).abs()) <= 3);
            (seeded, stray) = (seeded + u32::from(is_near), stray + u32::from(!is_near));
        }
        most = most.max(world.census().trees);
    }
    assert!(
        seeded > 50 + 5 * stray && most == 135,
        "{seeded} seeded, {stray} stray, {most} at most"
    );
}

#[test]
fn five_clouds_drift_each_with_an_outline_of_its_own() {
    let world = worlds::wild(64, "clouds");
    let clouds = Cloud::all("clouds", world.grid().size(), &world.catalog().land);
    assert_eq!(HashSet::<_>::from_iter(clouds.iter().map(|cloud| &cloud.puffs)).len(), 5);
    assert_eq!(
        BTreeSet::from_iter(clouds.iter().flat_map(|cloud| &cloud.puffs).map(|puff| puff.1)),
        (1..=5).collect()
    );
    assert!(
        clouds.iter().filter(|cloud| cloud.corner(40)[0] > cloud.corner(0)[0] + 0.9).count() >= 4
    );
}

#[test]
fn bees_sit_on_flowers_and_new_flowers_come_of_it() {
    let flowers_after = |bees: u32| {
        let mut world = worlds::wild_with(64, "bees", &format!("[land]\nbees = {bees}"));
        let mut sittings = 0;
        for _ in 0..3000 {
            world.step(1);
            for bee in all(&world, Species::Bee).iter().filter(|bee| bee.ticks_on_flower() == 2) {
                sittings += u32::from(world.grid().get(Layer::Plant, bee.cell()) >= Some(4));
            }
        }
        (worlds::cells_of(&world, |chunk| chunk.flowers()).len(), sittings)
    };
    let ((with, sittings), (without, _)) = (flowers_after(8), flowers_after(0));
    assert!(
        sittings > 100 && with > without + 30 && with <= 110,
        "{sittings} sittings; {with} flowers against {without}"
    );
}

#[test]
fn fish_keep_to_the_shallows_turn_and_move_every_fourth_tick() {
    let mut world = worlds::wild(64, "fish");
    world.step(400);
    let (mut turns, mut tiles) = (0, HashSet::new());
    for _ in 0..800 {
        let (before, is_due) = (all(&world, Species::Fish), world.tick().is_multiple_of(4));
        world.step(1);
        for (was, is) in before
            .iter()
            .zip(all(&world, Species::Fish))
            .filter(|(was, is)| was.number == is.number)
        {
            assert_eq!(world.grid().get(Layer::Ground, is.cell()), Some(Ground::Shallows as u8));
            assert!(is_due || was.position(4, 1.0) == is.position(4, 1.0));
            turns += u32::from(was.facing() != is.facing());
            tiles.insert(is.cell());
        }
    }
    assert!(
        all(&world, Species::Fish).len() == 8 && turns > 100 && tiles.len() > 60,
        "{turns} turns on {} tiles",
        tiles.len()
    );
}

#[test]
fn fireflies_come_at_night_only_by_the_clock_or_the_switch_and_move_every_second_tick() {
    let mut world = worlds::wild(64, "fireflies");
    let count =
        |world: &mut World, ticks| (world.step(ticks), all(world, Species::Firefly).len()).1;
    assert_eq!(count(&mut world, 12 * HOUR), 0);
    assert!(count(&mut world, 4 * HOUR) > 30);
    let moves = [0; 4].map(|_| {
        let before = all(&world, Species::Firefly)[0].position(2, 1.0);
        world.step(1);
        before != all(&world, Species::Firefly)[0].position(2, 1.0)
    });
    assert_eq!(moves, [true, false, true, false]);
    light(&mut world, "day");
    assert_eq!(count(&mut world, 30), 0);
    light(&mut world, "clock");
    assert_eq!(count(&mut world, 9 * HOUR), 0);
    light(&mut world, "night");
    assert!(count(&mut world, HOUR) > 30);
}

#[test]
fn butterflies_settle_on_a_flower_and_fade_after_forty_seconds() {
    let mut world = worlds::wild(64, "butterflies");
    let mut last = HashMap::new();
    for _ in 0..3000 {
        world.step(1);
        for one in
            all(&world, Species::Butterfly).into_iter().filter(|one| one.ticks_on_flower() > 1)
        {
            assert!(
                world.grid().get(Layer::Plant, one.cell()) >= Some(4)
                    || one.ticks_on_flower() < 200
            );
            last.insert(one.number, (one.ticks_on_flower(), one.presence()));
        }
    }
    let stays = Vec::from_iter(last.values().filter(|last| last.0 >= 200));
    assert!(
        stays.len() > 30 && stays.iter().all(|last| last.0 == 200 && last.1 < 0.2),
        "{stays:?}"
    );
}

#[test]
fn birds_cross_now_and_then() {
    let mut world = worlds::wild(64, "birds");
    let (mut spans, mut quiet) = (HashMap::<u32, [i32; 2]>::new(), 0);
    for _ in 0..5000 {
        world.step(1);
        let birds = all(&world, Species::Bird);
        quiet += u32::from(birds.is_empty());
        birds.iter().for_each(|bird| {
            spans.entry(bird.number).or_insert([bird.cell().x; 2])[1] = bird.cell().x
        });
    }
    assert!(
        spans.values().filter(|span| (span[0] - span[1]).abs() > 60).count() >= 10 && quiet > 2000,
        "{quiet}, {spans:?}"
    );
}
