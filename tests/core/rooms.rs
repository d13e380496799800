//! Incremental rooms against a flood fill.

use stockade_core::{Fitting, Layer, Order, Problem, Room, Rooms, Tool, World};
use stockade_tests::naive::{Map, NaiveRoom};
use stockade_tests::{random::Dice, worlds};
use stockade_view::{Styles, TileImages, tile_image};

fn sorted(world: &World) -> Vec<NaiveRoom> {
    let furniture = |lack| if let Fitting::Furniture(kind) = lack { Some(kind) } else { None };
    let lacks = |room: &Room| room.lacks(world.catalog()).into_iter().map(furniture).collect();
    let rooms = world.rooms().list().into_iter();
    let mut rooms: Vec<_> = rooms
        .map(|r| (r.anchor, r.kind, r.tiles, r.problems.iter().collect(), lacks(&r)))
        .collect();
    rooms.sort();
    rooms
}

fn audit(world: &World) {
    assert_eq!(sorted(world), Map::of(world).rooms());
    assert_eq!(world.rooms().list(), Rooms::build(world.grid(), world.catalog()).list());
}

#[test]
fn rooms_equal_a_flood_fill_after_every_random_order() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 100..130 {
        let mut dice = Dice::new(seed);
        let mut world = dice.world();
        for _ in 0..120 {
            let order = if dice.percent(10) {
                Order::new(Tool::Undo)
            } else {
                dice.order(world.grid().size())
            };
            world.apply(&order).unwrap();
            audit(&world);
            seen.extend(world.rooms().list().iter().map(|room| room.problems));
        }
    }
    assert!(seen.len() >= 12, "only {} sets of problems arose", seen.len());
}

#[test]
fn rooms_and_their_tints_keep_up_in_dense_mazes() {
    let checkerboard = worlds::from_tiles(70, 70, |x, y| match (x + y) % 2 {
        0 => vec![(Layer::Wall, 0)],
        _ => vec![(Layer::Paint, 0)],
    });
    for mut world in [worlds::random_walls(135, 40), worlds::prison_floor(135), checkerboard] {
        let (mut dice, size) = (Dice::new(5), world.grid().size());
        let styles = Styles::new(world.state().catalog.clone());
        let (mut tracker, mut images) = (TileImages::default(), vec![Vec::new(); 9]);
        for _ in 0..200 {
            let cell = dice.cell(size);
            let tile = [cell.x, cell.y].map(|n| if dice.percent(40) { 63 + n % 2 } else { n });
            let tool = dice.pick(&[
                Tool::Wall,
                Tool::Demolish,
                Tool::Demolish,
                Tool::Door,
                Tool::Erase,
                Tool::Paint,
            ]);
            world.apply(&Order::click(tool, 0, tile)).unwrap();
            audit(&world);
            for (number, pos) in tracker.take_stale(&world, 0) {
                images[number] = tile_image(&world, pos, &styles);
            }
            for (pos, image) in size.chunks().zip(&images) {
                assert!(*image == tile_image(&world, pos, &styles), "a stale tint in {pos:?}");
            }
        }
    }
}

#[test]
fn a_wall_splits_a_room_removing_it_joins_them_and_a_door_does_neither() {
    let mut world = worlds::built(
        128,
        r#"{"tool":"wall","from":[60,60],"to":[68,66]}
           {"tool":"door","from":[62,60]}
           {"tool":"fill","from":[62,62]}"#,
    );
    let mut after = |order: Order| {
        world.apply(&order).unwrap();
        sorted(&world).into_iter().map(|room| (room.2, room.3)).collect::<Vec<_>>()
    };
    assert_eq!(
        after(Order::drag(Tool::Wall, 0, [64, 60], [64, 66])),
        [(15, vec![]), (15, vec![Problem::NoDoor])]
    );
    assert_eq!(after(Order::click(Tool::Door, 0, [64, 63])), [(15, vec![]), (15, vec![])]);
    assert_eq!(after(Order::drag(Tool::Demolish, 0, [64, 61], [64, 65])), [(35, vec![])]);
}

#[test]
fn the_prison_floor_has_2193_spaces() {
    assert_eq!(worlds::prison_floor(256).rooms().list().len(), 2193);
}
