//! Copying, stamping, and blueprints as text.

use crate::message;
use stockade_core::{
    Blueprint, BlueprintError, Catalog, Cell, Layer, Order, Reason, Rect, Role, Tool, Verdict,
    World,
};
use stockade_tests::{naive::Map, random::Dice, worlds};

const CELL: &str = include_str!("../../godot_project/game/blueprints/built_in/cell.txt");

fn read(text: &str) -> Result<Blueprint, BlueprintError> {
    Blueprint::from_text(text, &Catalog::built_in())
}

fn busy_world(dice: &mut Dice) -> World {
    let mut world = dice.world();
    let size = world.grid().size();
    world.apply_all((0..200).map(|_| dice.order(size)), drop).unwrap();
    world
}

fn copy(world: &World, from: [i32; 2], to: [i32; 2]) -> Option<Blueprint> {
    world.copy(&Order::drag(Tool::Copy, 0, from, to).with_kind("all")).ok()
}

/// A small one, from where random orders crowd.
fn any_blueprint(dice: &mut Dice, world: &World) -> Blueprint {
    let size = world.grid().size();
    loop {
        let Some([x, y]) = dice.order(size).from.map(|from| from.map(|along| along as i32)) else {
            continue;
        };
        if let Some(blueprint) = copy(
            world,
            [x - dice.below(6), y - dice.below(6)],
            [x + dice.below(6), y + dice.below(6)],
        ) {
            return blueprint;
        }
    }
}

fn stamp(
    world: &mut World,
    blueprint: &Blueprint,
    from: [i32; 2],
    to: [i32; 2],
) -> stockade_core::Plan {
    world.apply(&Order::stamp(blueprint, world.catalog(), 0, Rect::spanning(from, to))).unwrap()
}

#[test]
fn four_turns_or_two_mirrors_are_none_and_text_and_back_is_exact() {
    for seed in 0..25 {
        let mut dice = Dice::new(seed);
        let world = busy_world(&mut dice);
        let whole = copy(&world, [0, 0], [200, 200]).unwrap();
        for blueprint in [any_blueprint(&mut dice, &world), whole] {
            assert_eq!(blueprint.turned().turned().turned().turned(), blueprint);
            assert_eq!(blueprint.mirrored().mirrored(), blueprint);
            assert_eq!(blueprint.mirrored().turned().mirrored().turned(), blueprint);
            for blueprint in [blueprint.turned(), blueprint.mirrored(), blueprint] {
                assert_eq!(read(&blueprint.to_text(world.catalog())).unwrap(), blueprint);
            }
        }
    }
}

#[test]
fn a_turn_is_clockwise_and_turns_what_faces() {
    let turned = read(CELL).unwrap().turned().to_text(&Catalog::built_in());
    assert!(turned.starts_with("[level 0]\n#####\n#.BB#\n+..T#\n#####\n"), "{turned}");
    assert!(turned.contains("# = wall\n"));
    assert!(turned.contains("B = furniture bed west\n"));
}

#[test]
fn the_sample_prison_is_copied_tile_for_tile_on_all_its_levels() {
    let world = worlds::built(64, stockade_tests::games::SAMPLE_PRISON);
    let mut other = worlds::flat(64, 64, world.grid().size().levels().into());
    let plan = stamp(&mut other, &copy(&world, [0, 0], [63, 63]).unwrap(), [10, 12], [10, 12]);
    assert!(plan.counts().refused() == 0 && Map::of(&other) == Map::of(&world));
    assert!(
        !stamp(&mut other, &copy(&world, [0, 0], [63, 63]).unwrap(), [10, 12], [10, 12])
            .changes_anything()
    );
}

#[test]
fn a_stamp_does_what_its_preview_says_and_is_one_undo_step() {
    let (mut reasons, mut changes) = (std::collections::BTreeSet::new(), 0);
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let mut world = busy_world(&mut dice);
        for _ in 0..25 {
            let blueprint = (0..dice.below(4))
                .fold(any_blueprint(&mut dice, &world), |blueprint, _| blueprint.turned());
            let (before, hash) = (Map::of(&world), world.hash());
            let place = dice.order(before.size);
            let from = place.from.unwrap().map(|along| along as i32);
            let area = blueprint.span(from, from.map(|along| along + dice.below(41) - 20));
            let order = Order::stamp(&blueprint, world.catalog(), place.level as i32, area);
            let preview = Vec::from_iter(world.preview(&order).unwrap().tiles());
            let counts = world.apply(&order).unwrap().counts();
            world
                .grid()
                .validate(world.catalog())
                .unwrap_or_else(|why| panic!("seed {seed}: {why}"));

            let after = Map::of(&world);
            let changed: Vec<Cell> =
                after.cells().filter(|&cell| after.at(cell) != before.at(cell)).collect();
            let promised =
                preview.iter().filter(|tile| tile.1 == Verdict::Change).map(|tile| tile.0);
            assert!(promised.eq(changed.iter().copied()), "seed {seed}: {order:?}");
            assert_eq!((counts.changed + counts.same + counts.refused()) as usize, preview.len());
            reasons.extend(preview.iter().filter_map(|tile| tile.1.reason()));
            changes += changed.len();
            if !changed.is_empty() {
                world.apply(&Order::new(Tool::Undo)).unwrap();
                assert_eq!(world.hash(), hash, "seed {seed}: {order:?}");
                world.apply(&Order::new(Tool::Redo)).unwrap();
            }
        }
    }
    assert!(
        changes > 10_000 && reasons.len() >= 6 && reasons.contains(&Reason::Occupied),
        "{reasons:?}"
    );
}

#[test]
fn a_row_of_cells_shares_its_walls_as_if_built_by_hand_whichever_way_it_is_dragged() {
    let (cell, mut by_hand) = (read(CELL).unwrap(), worlds::flat(100, 16, 1));
    for x in (50..80).step_by(3) {
        let orders = [
            Order::drag(Tool::Floor, 0, [x, 2], [x + 3, 6]),
            Order::drag(Tool::Wall, 0, [x, 2], [x + 3, 6]),
            Order::click(Tool::Door, 0, [x + 2, 6]).with_kind("cell"),
            Order::click(Tool::Fill, 0, [x + 1, 3]),
            Order::click(Tool::Furnish, 0, [x + 1, 3]),
            Order::click(Tool::Furnish, 0, [x + 2, 3]).with_kind("toilet"),
        ];
        by_hand.apply_all(orders, drop).unwrap();
    }
    for (start, end) in [([51, 4], [79, 5]), ([78, 4], [50, 3])] {
        let mut world = worlds::flat(100, 16, 1);
        let plan =
            world.apply(&Order::stamp(&cell, world.catalog(), 0, cell.span(start, end))).unwrap();
        assert_eq!((plan.headline().as_str(), world.hash()), ("Build 10 copies", by_hand.hash()));
    }
}

#[test]
fn text_as_people_paste_it_is_the_same_and_a_fault_has_its_line_and_column() {
    let clean = "####\n#..#..\n......\n##+###\n";
    for sloppy in [
        "\u{feff}####  \r\n#..#\r\n\r\n##+###",
        "```text\n\n  ####\n  #  #\n\n  ##+###\n\n```\n",
        "```\n####\n```\n```\n#..#\nX = wall\n\n##+###\n```",
        "// A hut, with x = 3\n####\n  // and a gap\n#..#\n\n##+###\n//",
        "W=Wall\n[Level 0]\n\nWWWW\nW\u{a0} W\n.\nWW+WWW\r",
    ] {
        assert_eq!(read(sloppy), read(clean), "{sloppy:?}");
    }
    for (text, fault) in [
        ("####\n#é?#", "line 2, column 2: 'é' is not in the legend"),
        ("#\t#", "line 1, column 2: '\\t'"),
        ("#\nX = wall moat", "line 2, column 1: this world has no wall `moat`; it has wall, fence"),
        (
            "\n.B#\nB = furniture bed",
            "line 2, column 2: a bed that faces south fills 1 across and 2 down",
        ),
        ("X = floor wood\nX = floor tiles", "line 2, column 1: 'X' has another meaning"),
        ("#\n[level 0]\n+", "line 3, column 1: one tile is given two things"),
        ("[level 8]\n#", "line 1, column 1: a grid is headed"),
        (" \n...\n", "nothing is built"),
        (&"#".repeat(1025), "1024 a side"),
    ] {
        assert!(message(read(text)).contains(fault), "{}", message(read(text)));
    }
    let order =
        Order { blueprint: Some("+".into()), ..Order::drag(Tool::Stamp, 0, [-2048; 2], [2048; 2]) };
    assert!(message(worlds::flat(8, 8, 1).preview(&order)).contains("524288 tiles"));
}

#[test]
fn every_room_of_every_built_in_blueprint_works_at_every_turn() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../godot_project/game/blueprints/built_in");
    let files = Vec::from_iter(std::fs::read_dir(folder).unwrap());
    assert!(files.len() >= 5);
    for file in files {
        let mut blueprint = read(&std::fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        for _ in 0..4 {
            let mut world = worlds::flat(32, 32, 1);
            assert_eq!(stamp(&mut world, &blueprint, [2, 2], [2, 2]).counts().refused(), 0);
            assert!(
                !world.rooms().list().is_empty()
                    && world.rooms().list().iter().all(|room| room.works())
            );
            blueprint = blueprint.turned();
        }
    }
}

#[test]
fn the_eyedropper_gives_an_order_that_would_build_the_same() {
    let world = worlds::built(64, stockade_tests::games::SAMPLE_PRISON);
    let mut tools = std::collections::BTreeSet::new();
    for cell in Map::of(&world).cells() {
        let sample = Order::sampled(world.grid(), world.catalog(), cell);
        let is_bare = Layer::ALL[1..].iter().all(|&layer| world.grid().get(layer, cell).is_none());
        assert_eq!(sample.is_none(), is_bare);
        let Some((order, _)) = sample else { continue };
        if order.tool != Tool::Furnish && order.tool != Tool::Stairs {
            assert!(!world.preview(&order).unwrap().changes_anything(), "{order:?}");
        }
        tools.insert(order.tool.name());
    }
    assert!(tools.len() == 6, "{tools:?}");
}

#[test]
fn a_grid_of_cells_leaves_a_corridor_before_the_doors_at_every_turn() {
    let mut cell = read(CELL).unwrap();
    for _ in 0..4 {
        let mut world = worlds::flat(48, 48, 1);
        stamp(&mut world, &cell, [2, 2], [40, 40]);
        let rooms = world.rooms().list();
        assert!(rooms.len() == 12 * 5 && rooms.iter().all(|room| room.works()));
        for room in &rooms {
            let way =
                world.navigator(Role::STAFF).find_path(room.anchor, Cell::new(0, 0, 0)).unwrap();
            let doors = way.cells().filter(|&at| world.grid().get(Layer::Door, at).is_some());
            assert_eq!(doors.count(), 1);
        }
        cell = cell.turned();
    }
    for (text, step) in
        [("+###", [4, 1]), ("#+#\n#.#\n#.#\n#+#", [2, 3]), ("+##\n#.#\n###", [2, 2])]
    {
        assert_eq!(read(text).unwrap().step(), step, "{text}");
    }
}

#[test]
fn a_stamp_warns_of_the_working_rooms_that_it_cuts_into_and_of_levels_that_the_world_lacks() {
    let (cell, mut world) = (read(CELL).unwrap(), worlds::flat(32, 32, 1));
    assert!(stamp(&mut world, &cell, [2, 2], [8, 2]).reasons().is_empty());
    assert!(stamp(&mut world, &cell, [8, 2], [8, 2]).reasons().is_empty());
    assert_eq!(
        stamp(&mut world, &read("######").unwrap(), [2, 5], [2, 5]).reasons(),
        ["Cuts into 2 working rooms"]
    );
    let plan = stamp(&mut world, &read("##\n[level 1]\n##").unwrap(), [20, 20], [20, 20]);
    assert_eq!(plan.headline(), "Build one copy (2 × 1) on 2 levels");
    assert_eq!(plan.reasons(), ["That is off the map (2 tiles)", "It reaches above the top level"]);
}
