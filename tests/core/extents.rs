//! The tiles of spaces and rooms, tiles in bulk and paths toward a goal, each against a plain loop.

use std::collections::BTreeSet;
use stockade_core::{Cell, Facing, KEEP_TILE, Layer, Order, Rect, Role, Tool, World};
use stockade_tests::{naive::Map, random::Dice};

fn built(dice: &mut Dice) -> World {
    let mut world = dice.world();
    for _ in 0..150 {
        let order = dice.order(world.grid().size());
        world.apply(&order).unwrap();
    }
    world
}

fn cells_in(area: Rect, level: i32) -> impl Iterator<Item = Cell> {
    (area.y..area.bottom())
        .flat_map(move |y| (area.x..area.right()).map(move |x| Cell::new(x, y, level)))
}

#[test]
fn spaces_and_rooms_give_the_cells_doors_and_objects_of_a_flood_fill() {
    let mut doors_seen = 0;
    for seed in 0..12 {
        let world = built(&mut Dice::new(seed));
        let (grid, rooms) = (world.grid(), world.rooms());
        let is_open = |cell: Cell| grid.chunk(cell.chunk()).open().get(cell.local());
        let (mut seen, mut spaces) = (BTreeSet::new(), rooms.spaces(0).into_iter());
        for first in cells_in(grid.size().rect(), 0) {
            if seen.contains(&first) || !is_open(first) {
                continue;
            }
            let (mut cells, mut doors, mut open) =
                (BTreeSet::from([first]), BTreeSet::new(), vec![first]);
            while let Some(cell) = open.pop() {
                for next in Facing::ALL.map(|side| cell.toward(side)) {
                    doors.extend(grid.get(Layer::Door, next).map(|_| next));
                    open.extend(
                        (!cells.contains(&next) && is_open(next) && cells.insert(next))
                            .then_some(next),
                    );
                }
            }
            let space = spaces.next().unwrap();
            assert!(space.cells().iter().eq(&cells) && space.doors(grid).iter().eq(&doors));
            let objects = BTreeSet::from_iter(
                cells.iter().filter_map(|&cell| Some(world.object_at(cell)?.id)),
            );
            assert!(world.objects_in(&space).iter().map(|object| object.id).eq(objects));
            for room in rooms.list().iter().filter(|room| cells.contains(&room.anchor)) {
                let own =
                    cells.iter().filter(|&&cell| grid.get(Layer::Paint, cell) == Some(room.kind));
                assert!(rooms.extent(grid, room).cells().iter().eq(own));
            }
            doors_seen += doors.len();
            seen.extend(cells);
        }
        assert!(spaces.next().is_none());
    }
    assert!(doors_seen > 5);
}

#[test]
fn setting_tiles_in_bulk_gives_what_an_order_for_each_would() {
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let mut world = built(&mut dice);
        let (mut plain, map) = (world.clone(), world.grid().size().rect());
        let [a, b] = [0, 1].map(|_| [dice.below(map.width), dice.below(map.height)]);
        let (area, tool) =
            (Rect::spanning(a, b), dice.pick(&[Tool::Floor, Tool::Wall, Tool::Paint]));
        let (layer, catalog) = (tool.layer().unwrap(), world.state().catalog.clone());
        let tiles = Vec::from_iter(cells_in(area, 0).map(|_| dice.pick(&[1, 1, 2, KEEP_TILE])));
        for (cell, &tile) in cells_in(area, 0).zip(&tiles).filter(|pair| *pair.1 != KEEP_TILE) {
            let kind = tool.kinds(&catalog)[usize::from(tile) - 1].name;
            plain.apply(&Order::click(tool, 0, [cell.x, cell.y]).with_kind(kind)).unwrap();
        }
        let order = |tiles: Vec<u8>| Order {
            tiles: Some(tiles.into()),
            ..Order::drag(Tool::SetTiles, 0, a, b).with_kind(layer.into())
        };
        world.apply(&order(tiles.clone())).unwrap();
        assert_eq!(world.hash().parts(), plain.hash().parts(), "seed {seed}");
        let each =
            cells_in(area, 0).map(|cell| world.grid().get(layer, cell).map_or(0, |kind| kind + 1));
        assert!(world.grid().kinds_in(layer, area, 0).into_iter().eq(each));

        let refused = world.apply(&order(vec![0; tiles.len()])).unwrap().counts().refused();
        let left = world.grid().kinds_in(layer, area, 0).iter().filter(|&&kind| kind > 0).count();
        assert_eq!(left as u32, refused, "only a floor that carries something stays");
        World::from_state(world.state().clone()).unwrap();
    }
}

#[test]
fn a_path_toward_a_goal_ends_as_near_as_any_cell_that_can_be_reached() {
    let mut cut_off = 0;
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let world = built(&mut dice);
        let (map, size, ways) =
            (Map::of(&world), world.grid().size(), world.navigator(Role::STAFF));
        for _ in 0..6 {
            let (from, to) = (Cell { level: 0, ..dice.cell(size) }, dice.cell(size));
            let Ok(path) = ways.find_path_toward(from, to) else {
                assert!(!map.is_walkable(from, Role::STAFF));
                continue;
            };
            let gap = |at: Cell| {
                ((at.level - to.level).abs(), (at.x - to.x).pow(2) + (at.y - to.y).pow(2))
            };
            let cells = (0..size.levels()).flat_map(|level| cells_in(size.rect(), level));
            let reached =
                cells.zip(map.distances(&[from], Role::STAFF)).filter(|pair| pair.1.is_finite());
            let end = path.cells().last().unwrap();
            assert_eq!(Some(gap(end)), reached.map(|pair| gap(pair.0)).min());
            cut_off += usize::from(end != to);
        }
    }
    assert!(cut_off > 10);
}
