//! Building as a player does it: whole rooms, rows, doors, and the words for each.

use stockade_core::{Cell, Facing, Layer, Order, Plan, Reason, Tool, World};
use stockade_tests::worlds;

fn give(world: &mut World, json: &str) -> Plan {
    world.apply(&Order::from_json(json).unwrap()).unwrap()
}

/// All that its label says.
fn says(world: &mut World, json: &str) -> String {
    let plan = give(world, json);
    [vec![plan.headline()], plan.reasons()].concat().join("\n")
}

fn tiles(world: &World, layer: Layer) -> Vec<[i32; 2]> {
    let grid = world.grid();
    let cells = (0..32 * 32).map(|n| Cell::new(n % 32, n / 32, 0));
    cells.filter(|&cell| grid.get(layer, cell).is_some()).map(|cell| [cell.x, cell.y]).collect()
}

fn hall() -> World {
    worlds::built(32, r#"{"tool":"building","from":[2,2],"to":[20,12]}"#)
}

#[test]
fn a_building_is_a_floor_and_its_walls_in_one_step() {
    let mut world = hall();
    let by_hand = r#"{"tool":"floor","from":[2,2],"to":[20,12]}
        {"tool":"wall","from":[2,2],"to":[20,12]}"#;
    assert_eq!(world.hash(), worlds::built(32, by_hand).hash());
    give(&mut world, r#"{"tool":"undo"}"#);
    assert_eq!(world.hash(), worlds::built(32, "").hash());
}

#[test]
fn a_room_shares_a_wall_that_its_drag_meets_or_just_misses() {
    let beside = |x| {
        let mut world = hall();
        let order = format!(r#"{{"tool":"room","from":[{x},3],"to":[23,7]}}"#);
        assert_eq!(says(&mut world, &order), "Build a cell, 2 × 3 inside");
        world.hash()
    };
    assert!(beside(19) == beside(20) && beside(21) == beside(20));
}

#[test]
fn a_room_takes_only_the_walls_that_it_needs() {
    let mut world = hall();
    let walls = tiles(&world, Layer::Wall).len();
    for (order, words, new_walls) in [
        (r#""from":[3,3],"to":[19,11],"kind":"office""#, "Make this an office (153 tiles)", 0),
        (r#""from":[9,9],"kind":"canteen""#, "Make this a canteen (153 tiles)", 0),
        (r#""from":[2,14],"to":[6,18],"kind":"yard""#, "Make this a yard (25 tiles)", 0),
        (r#""from":[25,25]"#, "Drag out a cell, or click inside walls", 0),
        (
            r#""from":[3,3],"to":[5,5]"#,
            "Build a cell, 2 × 2 inside\nToo small: needs 6 tiles inside",
            5,
        ),
    ] {
        assert_eq!(says(&mut world, &format!(r#"{{"tool":"room",{order}}}"#)), words);
        assert_eq!(tiles(&world, Layer::Wall).len(), walls + new_walls, "{order}");
    }
    give(&mut world, r#"{"tool":"wall","from":[0,0],"to":[31,31],"kind":"fence"}"#);
    assert!(!give(&mut world, r#"{"tool":"room","from":[25,25]}"#).changes_anything());
    assert!(give(&mut world, r#"{"tool":"room","from":[25,25],"kind":"yard"}"#).changes_anything());
}

#[test]
fn a_door_must_lead_through_unless_a_blueprint_has_it() {
    let mut world = hall();
    let corner = give(&mut world, r#"{"tool":"door","from":[2,2]}"#);
    assert_eq!(corner.counts().reasons, [(Reason::NoPassage, 1)]);
    give(&mut world, r#"{"tool":"door","from":[4,2],"to":[2,3]}"#);
    assert_eq!(tiles(&world, Layer::Door), [[3, 2], [4, 2]]);

    give(&mut world, r#"{"tool":"wall","from":[21,2],"to":[21,12]}"#);
    assert!(!give(&mut world, r#"{"tool":"door","from":[20,5]}"#).changes_anything());
    assert_eq!(says(&mut world, r#"{"tool":"door","from":[20,5],"to":[21,5]}"#), "Put in 2 doors");

    give(&mut world, r#"{"tool":"stamp","from":[2,20],"blueprint":"+#\n#."}"#);
    assert!(tiles(&world, Layer::Door).contains(&[2, 20]));
}

#[test]
fn a_gap_two_tiles_wide_takes_two_doors_and_a_wider_one_none() {
    let mut world = hall();
    give(&mut world, r#"{"tool":"demolish","from":[5,2],"to":[6,2]}"#);
    give(&mut world, r#"{"tool":"demolish","from":[10,2],"to":[12,2]}"#);
    for x in [6, 10] {
        world.apply(&Order::click(Tool::Door, 0, [x, 2])).unwrap();
    }
    assert_eq!(tiles(&world, Layer::Door), [[5, 2], [6, 2]]);
}

#[test]
fn a_row_of_furniture_skips_what_does_not_fit_and_is_undone_at_once() {
    let mut world = hall();
    give(&mut world, r#"{"tool":"furnish","from":[5,4],"kind":"toilet"}"#);
    assert_eq!(
        says(&mut world, r#"{"tool":"furnish","from":[3,3],"to":[7,4]}"#),
        "Place 4 beds\nA toilet is in the way (1 left out)"
    );
    assert_eq!(
        says(&mut world.clone(), r#"{"tool":"demolish","from":[2,3],"to":[4,4]}"#),
        "Demolish 2 walls and 2 beds"
    );
    assert_eq!(
        says(&mut world, r#"{"tool":"move","from":[3,3],"to":[2,3],"facing":"east"}"#),
        "It does not fit here\nA wall is in the way"
    );
    give(&mut world, r#"{"tool":"undo"}"#);
    assert_eq!(tiles(&world, Layer::Furniture), [[5, 4]]);
}

#[test]
fn held_furniture_turns_its_back_to_a_wall_unless_it_has_been_turned() {
    use Facing::*;
    let world = hall();
    let held = |kind, facing, ends: [[i32; 2]; 2]| {
        let kind = world.catalog().furniture.find(kind).unwrap();
        let ends = ends.map(|[x, y]| Cell::new(x, y, 0));
        let order = Order::furnishing(world.grid(), world.catalog(), kind, facing, ends);
        (order.facing.unwrap(), order.from.unwrap())
    };
    assert_eq!(held("bed", None, [[19, 6]; 2]), (West, [18, 6]));
    assert_eq!(held("bed", None, [[9, 10]; 2]), (North, [9, 10]));
    assert_eq!(held("bed", None, [[9, 7]; 2]), (South, [9, 7]));
    assert_eq!(held("bed", None, [[3, 3], [9, 3]]), (South, [3, 3]));
    assert_eq!(held("bed", None, [[3, 3], [3, 9]]), (East, [3, 3]));
    assert_eq!(held("bed", Some(South), [[19, 6]; 2]), (South, [19, 6]));
    assert_eq!(held("serving_counter", None, [[3, 11]; 2]), (North, [3, 11]));
    assert_eq!(held("table", None, [[18, 6]; 2]), (South, [17, 5]));
    let written = world.preview(&Order::click(Tool::Furnish, 0, [19, 6])).unwrap();
    assert_eq!(written.bounds().height, 2, "an order with no facing faces south");
}

#[test]
fn stairs_name_what_is_in_their_way_above() {
    let mut world = hall();
    give(&mut world, r#"{"tool":"wall","level":1,"from":[4,4]}"#);
    assert_eq!(
        says(&mut world, r#"{"tool":"stairs","from":[4,4]}"#),
        "It cannot be built here\nA wall is in the way on the level above"
    );
}
