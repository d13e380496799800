//! Walkers, and the world changing under them.

use stockade_core::{Cell, Label, Order, Replay, Role, Status, Tool, WalkerId, World};
use stockade_tests::{naive::Map, random::Dice, worlds};

const FIRST: WalkerId = WalkerId::MIN;
const CROSSING: &str = r#"{"tool":"spawn","walker":1,"from":[2,5],"kind":"inmate"}
    {"tool":"send","walker":1,"from":[14,5]}"#;

fn first(world: &World) -> (Cell, Status) {
    world.walker(FIRST).map(|walker| (walker.body.cell(), walker.status)).unwrap()
}

#[test]
fn twelve_tiles_take_twenty_ticks_and_the_arrival_is_told_once() {
    let mut world = worlds::built(16, CROSSING);
    let mut drawn = 2.0;
    for _ in 0..19 {
        world.step(1);
        let walker = world.walker(FIRST).unwrap();
        assert!(
            (walker.body.position(0.0)[0] - drawn).abs() < 1e-4,
            "a tick's drawing begins where the last ended"
        );
        drawn += 0.6;
        assert!((walker.body.position(1.0)[0] - drawn).abs() < 1e-4);
    }
    assert!(world.take_arrivals().is_empty());
    world.step(1);
    assert_eq!(first(&world), (Cell::new(14, 5, 0), Status::Idle));
    assert_eq!(Vec::from_iter(world.take_arrivals()), [FIRST]);
    world.step(5);
    assert!(world.take_arrivals().is_empty());
}

#[test]
fn someone_walled_on_steps_back_is_stranded_for_free_and_goes_on_when_a_door_opens() {
    let mut world = worlds::built(16, CROSSING);
    world.step(10);
    world.apply(&Order::drag(Tool::Wall, 0, [8, 0], [8, 15])).unwrap();
    let searches = world.navigator(Role::INMATE).effort().searches;
    world.apply(&Order::click(Tool::Door, 0, [8, 12]).with_kind("staff")).unwrap();
    world.step(50);
    assert_eq!(first(&world), (Cell::new(7, 5, 0), Status::Stranded));
    assert_eq!(world.navigator(Role::INMATE).effort().searches, searches);
    world.apply(&Order::click(Tool::Door, 0, [8, 12])).unwrap();
    world.step(50);
    assert_eq!(first(&world), (Cell::new(14, 5, 0), Status::Idle));
}

#[test]
fn a_tick_spends_a_fixed_effort_on_routes_and_the_rest_wait_their_turn() {
    let mut world = worlds::flat(64, 64, 1);
    for id in (1..=40_000).filter_map(WalkerId::new) {
        world.apply(&Order::for_walker(Tool::Spawn, id, Some(Cell::new(0, 0, 0)))).unwrap();
        world.apply(&Order::for_walker(Tool::Send, id, Some(Cell::new(60, 0, 0)))).unwrap();
    }
    let waiting = [(); 3].map(|()| {
        world.step(1);
        world.walkers().filter(|(_, walker)| walker.status == Status::Waiting).count()
    });
    assert_eq!(waiting, [40_000 - 16_384, 40_000 - 2 * 16_384, 0]);
}

#[test]
fn under_random_edits_nobody_is_in_a_wall_or_frozen_and_saves_and_replays_agree() {
    let mut arrivals = 0;
    for seed in 500..516 {
        let mut dice = Dice::new(seed);
        let mut world = dice.storeyed_world();
        let (size, mut reloaded) = (world.grid().size(), world.clone());
        world.start_recording();
        for _ in 0..500 {
            let mut order = dice.order(size);
            if dice.percent(85) {
                let tool = dice.pick(&[
                    Tool::Spawn,
                    Tool::Spawn,
                    Tool::Send,
                    Tool::Send,
                    Tool::Send,
                    Tool::Send,
                    Tool::Dismiss,
                ]);
                let [x, y] = order.from.unwrap().map(|n| n as i32);
                let cell = tool.takes_tiles().then_some(Cell::new(x, y, order.level as i32));
                order = Order::for_walker(
                    tool,
                    WalkerId::new(1 + dice.below(40) as u32).unwrap(),
                    cell,
                );
                order.kind = (tool == Tool::Spawn).then(|| dice.pick(&Role::BUILT_IN).1.into());
            }
            for world in [&mut world, &mut reloaded] {
                world.apply(&order).unwrap();
            }
            let placed = Vec::from_iter(world.walkers().map(|(_, walker)| walker.body.cell()));
            world.step(1);
            reloaded.step(1);
            if dice.percent(10) {
                reloaded =
                    World::from_bytes(&reloaded.state().to_bytes(&Label::default())).unwrap();
            }
            assert_eq!(world.hash(), reloaded.hash());

            world.audit().unwrap();
            let map = Map::of(&world);
            for ((_, walker), was) in world.walkers().zip(placed) {
                assert!(
                    map.is_walkable(walker.body.cell(), walker.body.role()),
                    "seed {seed}: {walker:?}"
                );
                assert!(
                    walker.body.cell() == was
                        || map.step(was, walker.body.cell(), walker.body.role()).is_some()
                );
            }
            arrivals += world.take_arrivals().len();
        }
        world.step(600);
        for (_, walker) in world.walkers().filter(|(_, walker)| walker.status != Status::Idle) {
            assert_eq!(walker.status, Status::Stranded, "seed {seed}");
            assert!(
                world
                    .navigator(walker.body.role())
                    .check_reach(walker.body.cell(), walker.goal)
                    .is_err()
            );
        }
        assert_eq!(Replay::run(&Replay::of(&world).unwrap()).unwrap().world.hash(), world.hash());
    }
    assert!(arrivals > 100, "only {arrivals} arrivals");
}
