//! Levels as text, and converting other maps.

use crate::message;
use stockade_core::{Catalog, Cell, Facing, Layer, Order, Placement, TileKind, Tool, World};
use stockade_tests::{random::Dice, worlds};

const ROOM: &str = r#"
[level 0]
wall 2,2..6,2 wall
wall 2,3..2,5 wall
wall 6,3..6,5 wall
wall 2,6..3,6 wall
wall 5,6..6,6 wall
door 4,6 south cell
room 3,3..5,5 cell
furniture 3,3 east bed
data 3,3 {"owner":"Ada","tier":2}
"#;

fn with_level(mut world: World, text: &str) -> World {
    world.build_level(text).unwrap_or_else(|why| panic!("{why}\n{text}"));
    world
}

/// Objects are numbered in the order of their building, which a level does not keep.
fn assert_comes_back(bare: World, built: &World) {
    let text = built.level_text();
    let rebuilt = with_level(bare.clone(), &text);
    let tiles = |world: &World| world.hash().parts()[2..2 + Layer::ALL.len()].to_vec();
    let data = |world: &World| Vec::from_iter(world.objects().map(|it| (it.piece, it.data())));
    assert_eq!((tiles(&rebuilt), data(&rebuilt)), (tiles(built), data(built)));
    assert_eq!(rebuilt.level_text(), text);
    assert_eq!(with_level(bare, &text).hash(), rebuilt.hash());
    assert!(!rebuilt.can_take_back(Tool::Undo));
    World::from_state(rebuilt.state().clone()).unwrap().step(20);
}

#[test]
fn whatever_orders_build_comes_back_from_its_text() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let bare = if seed % 4 == 0 { worlds::wild(72, &seed.to_string()) } else { dice.world() };
        let (mut world, size) = (bare.clone(), bare.grid().size());
        world.apply_all((0..300).map(|_| dice.order(size)), drop).unwrap();
        let corners = Vec::from_iter(world.objects().map(|it| it.piece.corner).step_by(2));
        world.apply_all(corners.into_iter().map(|at| worlds::set_data(at, at.x)), drop).unwrap();
        assert_comes_back(bare, &world);
    }
}

#[test]
fn a_level_keeps_the_forests_and_villages_that_were_demolished() {
    let bare = worlds::wild(128, "clearing");
    assert_eq!(bare.level_text(), "");
    let (mut world, village) = (bare.clone(), bare.villages().all[0].centre());
    let corners = [-12, 12].map(|reach| [village.x + reach, village.y + reach]);
    world.apply(&Order::drag(Tool::Demolish, 0, corners[0], corners[1])).unwrap();
    assert_ne!(world.grid().revision(), bare.grid().revision());
    assert_comes_back(bare, &world);
}

#[test]
fn a_room_reads_plainly_and_one_wall_is_one_line_on_the_largest_map() {
    let floors = (1..8).map(|level| format!("\n[level {level}]\nfloor 0,0..1023,1023 concrete\n"));
    let text = ROOM.to_owned() + &String::from_iter(floors);
    let mut world = with_level(worlds::flat(1024, 1024, 8), &text);
    assert_eq!(world.level_text(), text);
    assert_eq!(world.rooms().list()[0].tiles, 9);
    world.apply(&Order::drag(Tool::Wall, 0, [900, 1], [900, 1000])).unwrap();
    assert_eq!(world.level_text().replace("wall 900,1..900,1000 wall\n", ""), text);
}

#[test]
fn line_ends_and_a_byte_order_mark_make_no_difference() {
    let hash = |text: &str| with_level(worlds::flat(16, 16, 1), text).hash();
    for end in ["\r\n", "\r", " \t\n\n"] {
        assert_eq!(hash(&format!("\u{feff}{}", ROOM.trim().replace('\n', end))), hash(ROOM));
    }
}

#[test]
fn a_line_that_does_not_fit_is_named_and_nothing_is_built() {
    let mut world = worlds::flat(16, 16, 2);
    let before = world.hash();
    for (line, why) in [
        ("wall 9,9 glass", "line 11, at `wall 9,9 glass`: the catalog has no wall `glass`; it has"),
        ("wall 9,9..16,9 wall", "tile 16,9 is off the map, which is 16 × 16"),
        ("furniture 15,9 east bed", "tile 16,9 is off the map"),
        ("furniture 4,3 south toilet", "something else is on tile 4,3 of level 0"),
        ("[level 2]\nfloor 1,1 concrete", "it needs 3 levels, and the map has 2"),
        ("[level 1]\nwall 1,1 wall", "nothing under it at (1, 1) on level 1"),
        ("door 9,9 cell", "north, east, south or west"),
        ("data 9,9 {}", "no line before it puts furniture there"),
        ("data 3,3 [1]", "no JSON object"),
        ("wall 99999999999,1 wall", "a tile such as `2,3`"),
        ("<<<<<<< HEAD", "a line begins with one of floor, wall"),
    ] {
        let said = message(world.build_level(&format!("{}\n{line}", ROOM.trim())));
        assert!(said.contains(why), "{said}");
        assert_eq!(world.hash(), before);
    }
}

#[test]
fn kinds_are_guessed_from_the_names_of_items() {
    let all = TileKind::all(&Catalog::built_in());
    for (name, words) in [
        ("BrickWall_02", Some("wall wall")),
        ("fence", Some("wall fence")),
        ("wall_door", Some("door door")),
        ("Cell Door", Some("door cell")),
        ("Ground", Some("floor concrete")),
        ("staircase", Some("stairs")),
        ("beds", Some("furniture bed")),
        ("canteen", Some("room canteen")),
        ("lamp post", None),
    ] {
        assert_eq!(TileKind::guess(name, &all).map(|kind| &*kind.words), words, "{name}");
    }
}

#[test]
fn a_bed_that_is_painted_on_both_its_tiles_is_one_bed() {
    let mut world = worlds::flat(16, 16, 1);
    let all = TileKind::all(world.catalog());
    let kind = TileKind::guess("bed", &all).unwrap();
    let tiles = (2..6).map(|y| Placement { cell: Cell::new(3, y, 0), facing: Facing::South, kind });
    let orders = Placement::orders(tiles.collect(), world.catalog());
    world.apply_all(orders, |plan| assert!(plan.reasons().is_empty())).unwrap();
    assert_eq!(
        world.level_text(),
        "\n[level 0]\nfurniture 3,2 south bed\nfurniture 3,4 south bed\n"
    );
}
