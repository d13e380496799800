//! Paths, regions and fields against published lengths and a naive Dijkstra.

use crate::message;
use stockade_core::{Cell, Goals, Leak, NoPath, Order, Role, Tool, World};
use stockade_tests::maps::{self, Trip};
use stockade_tests::{naive::Map, naive_paths::agree, random::Dice, worlds};

/// The length of the core's path, measured by legal steps.
fn walked(world: &World, map: &Map, role: Role, from: Cell, to: Cell) -> Option<f64> {
    let path = world.navigator(role).find_path(from, to).ok()?;
    let cells: Vec<Cell> = path.cells().collect();
    assert_eq!((cells[0], cells[path.steps()], cells.len()), (from, to, path.steps() + 1));
    let length = map.length_of(&cells, role);
    assert!(agree(length, path.length()));
    Some(length)
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs STOCKADE_TEST_DATA")]
fn every_moving_ai_scenario_gives_its_published_length() {
    for (name, world, trips) in maps::moving_ai(usize::MAX) {
        let map = Map::of(&world);
        for Trip { from, to, length } in &trips {
            let found = walked(&world, &map, Role::STAFF, *from, *to).unwrap();
            assert!(
                agree(found, length.unwrap()),
                "{name}: {from:?} to {to:?} is {found}, not {length:?}"
            );
        }
        println!("{name}: {} scenarios", trips.len());
    }
}

#[test]
fn paths_are_shortest_in_caves_mazes_streets_and_rooms() {
    for (name, world, trips) in maps::generated(60) {
        let (map, goal) = (Map::of(&world), trips[0].to);
        let distances = map.distances(&[goal], Role::STAFF);
        for from in trips.iter().map(|trip| trip.from) {
            let found = walked(&world, &map, Role::STAFF, from, goal).unwrap_or(f64::INFINITY);
            assert!(
                found == distances[map.index(from)] || agree(found, distances[map.index(from)]),
                "{name}"
            );
        }
    }
}

/// Checks paths, reach and the field from some cells to a goal, against Dijkstra and a fresh world.
fn audit(world: &World, role: Role, goals: &Goals, starts: &[Cell]) -> usize {
    let (map, fresh) = (Map::of(world), World::from_state(world.state().clone()).unwrap());
    let (navigator, rebuilt) = (world.navigator(role), fresh.navigator(role));
    let goal = goals.cells()[0];
    let (to_first, to_nearest) = (map.distances(&[goal], role), map.distances(goals.cells(), role));
    let same = |found: Option<f64>, expected: f64| {
        found.map_or(expected.is_infinite(), |found| expected.is_finite() && agree(found, expected))
    };
    for &start in starts {
        let expected = to_first[map.index(start)];
        assert!(same(walked(world, &map, role, start, goal), expected), "{start:?} to {goal:?}");
        assert!(same(walked(world, &map, role, goal, start), expected), "{goal:?} to {start:?}");
        assert_eq!(navigator.find_path(start, goal), rebuilt.find_path(start, goal));

        let flow = navigator.flow(goals, start);
        assert!(
            same(flow.map(|flow| flow.distance), to_nearest[map.index(start)]),
            "the field at {start:?}"
        );
        assert_eq!(flow, rebuilt.flow(goals, start));
        if let Some(flow) = flow.filter(|flow| flow.distance > 0.0) {
            let by_next =
                map.step(start, flow.next, role).unwrap() + to_nearest[map.index(flow.next)];
            assert!(agree(by_next, flow.distance));
        }
    }
    for pos in map.size.chunks() {
        let numbered = |navigator: stockade_core::Navigator| -> Vec<_> {
            navigator
                .patches(pos)
                .into_iter()
                .map(|(patch, region)| (patch, navigator.region_number(region)))
                .collect()
        };
        assert_eq!(numbered(navigator), numbered(rebuilt));
    }
    starts
        .iter()
        .filter(|&&start| start.level != goal.level && to_first[map.index(start)].is_finite())
        .count()
}

#[test]
fn paths_fields_and_regions_match_dijkstra_and_a_rebuild_while_the_world_is_edited() {
    let mut across_levels = 0;
    for seed in 400..424 {
        let mut dice = Dice::new(seed);
        let mut world = dice.storeyed_world();
        let size = world.grid().size();
        // Orders crowd together, so their tiles are where the doors and stairs are.
        let busy_cell = |dice: &mut Dice| loop {
            let order = dice.order(size);
            let [x, y] = order.from.unwrap().map(|n| n as i32);
            if size.contains(Cell::new(x, y, order.level as i32)) {
                break Cell::new(x, y, order.level as i32);
            }
        };
        let goals: Vec<Goals> =
            (1..4).map(|count| Goals::new((0..count).map(|_| busy_cell(&mut dice)))).collect();
        let roles = [(); 2].map(|()| dice.pick(&Role::BUILT_IN).0);
        for _ in 0..40 {
            for _ in 0..dice.pick(&[1, 1, 3, 12]) {
                let order =
                    if dice.percent(10) { Order::new(Tool::Undo) } else { dice.order(size) };
                world.apply(&order).unwrap();
            }
            let mut starts: Vec<Cell> =
                (0..dice.pick(&[1, 20])).map(|_| busy_cell(&mut dice)).collect();
            starts.extend(dice.percent(30).then(|| dice.cell(size)));
            across_levels +=
                audit(&world, dice.pick(&roles), &goals[dice.below(3) as usize], &starts);
        }
    }
    assert!(across_levels > 300, "only {across_levels} trips changed level");
}

#[test]
fn paths_through_warrens_are_shortest_while_their_gates_and_routes_are_edited() {
    let mut dice = Dice::new(8);
    for (_, mut world, trips) in maps::generated_of_size(40, 200) {
        let (size, goals) = (world.grid().size(), Goals::new([trips[0].to]));
        let starts: Vec<Cell> = trips.iter().map(|trip| trip.from).collect();
        for _ in 0..12 {
            audit(&world, Role::STAFF, &goals, &starts);
            for _ in 0..dice.pick(&[1, 30]) {
                let cell = dice.cell(size);
                let x = if dice.percent(50) { cell.x } else { cell.x / 64 * 64 - dice.below(2) };
                let tool = dice.pick(&[Tool::Wall, Tool::Demolish, Tool::Demolish]);
                world.apply(&Order::click(tool, 0, [x, cell.y])).unwrap();
            }
        }
    }
}

#[test]
fn the_routes_that_a_warren_keeps_through_an_edit_are_those_that_a_rebuild_finds() {
    let mut dice = Dice::new(21);
    let mut world = maps::maze(&mut dice, 193);
    let (size, mut found) = (world.grid().size(), 0);
    for round in 0..250 {
        // In the middle chunk or just beside it, which every trip crosses.
        let tile = [0; 2].map(|_| {
            if dice.percent(15) { dice.pick(&[63, 64, 127, 128]) } else { 64 + dice.below(64) }
        });
        let tool = dice.pick(&[Tool::Wall, Tool::Door, Tool::Demolish, Tool::Demolish]);
        world.apply(&Order::click(tool, 0, tile)).unwrap();
        let fresh = World::from_state(world.state().clone()).unwrap();
        for _ in 0..8 {
            let from = Cell { x: dice.below(60), ..dice.cell(size) };
            let to = Cell::new(192 - from.x, 192 - from.y, 0);
            let [kept, rebuilt] =
                [&world, &fresh].map(|world| world.navigator(Role::STAFF).find_path(from, to));
            assert_eq!(kept, rebuilt, "round {round}");
            found += usize::from(kept.is_ok());
        }
    }
    assert!(found > 300, "only {found} trips had a way");
}

#[test]
fn paths_in_and_out_of_cells_are_shortest_while_the_prison_is_edited() {
    let (mut world, mut dice) = (worlds::prison_with_doors(90), Dice::new(2));
    let size = world.grid().size();
    let lasting = Goals::new([Cell::new(6, 16, 0), Cell::new(70, 72, 0)]);
    for round in 0..120 {
        let edited = dice.cell(size);
        let tool = dice.pick(&[Tool::Wall, Tool::Door, Tool::Demolish]);
        world.apply(&Order::click(tool, 0, [edited.x, edited.y])).unwrap();
        let goal = Cell::new(2 + 4 * dice.below(22), 9 + 15 * dice.below(5) + dice.below(3), 0);
        let near = (0..25).map(|n| Cell::new(goal.x + n % 5 - 2, goal.y + n / 5 - 2, 0));
        let mut starts: Vec<Cell> = near.filter(|&cell| size.contains(cell)).collect();
        starts.extend((0..25).map(|_| dice.cell(size)));
        audit(
            &world,
            Role::INMATE,
            &if round % 2 == 0 { Goals::new([goal]) } else { lasting.clone() },
            &starts,
        );
    }
}

#[test]
fn doors_admit_by_role_and_an_impossible_trip_starts_no_search() {
    let (inside, outside) = (Cell::new(3, 3, 0), Cell::new(9, 9, 0));
    for (door, admitted) in [
        ("door", [true; 4]),
        ("archway", [true; 4]),
        ("cell", [true, true, false, false]),
        ("staff", [true, false, false, true]),
    ] {
        let mut world = worlds::built(16, r#"{"tool":"wall","from":[1,1],"to":[5,5]}"#);
        world.apply(&Order::click(Tool::Door, 0, [3, 5]).with_kind(door)).unwrap();
        for ((role, _), is_admitted) in Role::BUILT_IN.into_iter().zip(admitted) {
            let (navigator, before) =
                (world.navigator(role), world.navigator(role).effort().searches);
            assert_eq!(
                navigator.find_path(outside, inside).err(),
                (!is_admitted).then_some(NoPath::NoWay)
            );
            assert_eq!(navigator.flow(&Goals::new([outside]), inside).is_some(), is_admitted);
            let effort = navigator.effort();
            assert_eq!(
                (effort.searches > before, effort.field_tiles > 0),
                (is_admitted, is_admitted)
            );
        }
    }
}

#[test]
fn a_start_or_goal_that_cannot_be_stood_on_says_why() {
    let world = worlds::built(
        16,
        "{\"tool\":\"wall\",\"from\":[1,1],\"to\":[3,1]}\n{\"tool\":\"door\",\"from\":[2,1],\"kind\":\"staff\"}",
    );
    let why = |from, to| message(world.navigator(Role::INMATE).find_path(from, to));
    let open = Cell::new(8, 8, 0);
    assert_eq!(why(Cell::new(1, 1, 0), open), "the start is in a wall");
    assert_eq!(why(open, Cell::new(2, 1, 0)), "the goal is in a door that does not admit them");
    assert_eq!(why(open, Cell::new(8, 8, 1)), "the goal is in the void, with no floor");
    for off in [Cell::new(16, 0, 0), Cell::new(0, 0, -1), Cell::new(i32::MIN, i32::MAX, 0)] {
        assert_eq!(why(off, open), "the start is off the map");
    }
}

#[test]
fn a_field_is_shared_spreads_only_as_far_as_asked_and_keeps_what_an_edit_does_not_touch() {
    let mut world = worlds::flat(256, 256, 1);
    let goals = || Goals::new([Cell::new(10, 10, 0), Cell::new(12, 10, 0)]);
    let held = |world: &World| world.navigator(Role::STAFF).effort();
    world.navigator(Role::STAFF).flow(&goals(), Cell::new(20, 10, 0)).unwrap();
    assert!(held(&world).field_tiles < 400);
    world.navigator(Role::STAFF).flow(&goals(), Cell::new(110, 10, 0)).unwrap();
    let spread = held(&world);
    assert!(spread.fields == 1 && spread.field_tiles < 12_000);

    world.apply(&Order::click(Tool::Wall, 0, [200, 200])).unwrap();
    assert_eq!(held(&world), spread);
    world.apply(&Order::click(Tool::Wall, 0, [100, 10])).unwrap();
    assert!((spread.field_tiles - 5..spread.field_tiles).contains(&held(&world).field_tiles));
    // This one is near the goals, and casts a shadow to the rim, yet the rest stays.
    world.apply(&Order::click(Tool::Wall, 0, [10, 14])).unwrap();
    assert!((spread.field_tiles - 50..spread.field_tiles).contains(&held(&world).field_tiles));

    for x in 0..200 {
        world
            .navigator(Role::STAFF)
            .flow(&Goals::new([Cell::new(x, 0, 0)]), Cell::new(x, 1, 0))
            .unwrap();
    }
    assert_eq!(held(&world).fields, 64);

    // These take over the memory of fields that spread far and of fields that did not.
    for x in 0..70 {
        let (goal, far) = (Cell::new(x, 250, 0), Cell::new(x + 5 + 90 * (x % 2), 250, 0));
        let flow = world.navigator(Role::STAFF).flow(&Goals::new([goal]), far).unwrap();
        assert_eq!(flow.distance, f64::from(far.x - x));
    }
}

#[test]
fn each_gap_of_an_unenclosed_or_shared_room_is_found() {
    let gaps = |holes: &str| {
        let room = "{\"tool\":\"wall\",\"from\":[60,60],\"to\":[70,66]}\n{\"tool\":\"paint\",\"from\":[61,61],\"to\":[63,63]}";
        let world = worlds::built(200, &format!("{room}\n{holes}"));
        let start = Cell::new(62, 62, 0);
        let leaks =
            Leak::find(world.grid(), &world.rooms().at(world.grid(), start).unwrap(), start);
        let mut gaps: Vec<_> =
            leaks.iter().flat_map(|leak| &leak.gap).map(|cell| (cell.x, cell.y)).collect();
        gaps.sort();
        gaps
    };
    assert_eq!(gaps(""), []);
    let far_and_wide = "{\"tool\":\"demolish\",\"from\":[70,64]}\n{\"tool\":\"demolish\",\"from\":[65,66],\"to\":[66,66]}";
    assert_eq!(gaps(far_and_wide), [(65, 66), (66, 66), (70, 64)]);
    let neighbour = r#"{"tool":"wall","from":[65,60],"to":[65,66]}
        {"tool":"demolish","from":[65,64],"to":[65,65]}
        {"tool":"paint","from":[68,61],"kind":"canteen"}"#;
    assert_eq!(gaps(neighbour), [(65, 64), (65, 65)]);
}
