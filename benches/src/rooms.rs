//! Rooms against `kornia-imgproc`, which only labels the spaces.

use crate::micro::Sides;
use criterion::Criterion;
use kornia_image::{Image, ImageSize};
use kornia_imgproc::connected_components::{Connectivity, connected_components};
use std::collections::HashSet;
use stockade_core::{Cell, Layer, Order, Role, Rooms, Tool, World};
use stockade_tests::{naive::Map, random::Dice, worlds};

struct Peer {
    open: Image<u8, 1>,
    labels: Image<i32, 1>,
}

impl Peer {
    fn of(world: &World) -> Peer {
        let map = Map::of(world);
        let size =
            ImageSize { width: map.size.width() as usize, height: map.size.height() as usize };
        let open = map.cells().map(|cell| u8::from(map.at(cell).wall.is_none()));
        Peer {
            open: Image::new(size, open.collect()).unwrap(),
            labels: Image::from_size_val(size, 0).unwrap(),
        }
    }

    fn count_spaces(&mut self) -> usize {
        connected_components(&self.open, &mut self.labels, Connectivity::Four).unwrap() as usize - 1
    }

    fn count_with_wall(&mut self, cell: Cell) -> usize {
        let at = cell.y as usize * self.open.width() + cell.x as usize;
        self.open.as_slice_mut()[at] = 0;
        self.count_spaces()
    }
}

pub fn full(criterion: &mut Criterion) {
    for (name, world) in worlds::floors() {
        let (mut peer, rooms) = (Peer::of(&world), world.rooms().list().len());
        let check = |(), spaces| assert_eq!(spaces, rooms, "every space is one room");
        let mut sides = Sides::of(criterion, format!("rooms-full/{name}"), 1000, 1);
        let ours = |_: &mut ()| Rooms::build(world.grid(), world.catalog()).list();
        sides.time("stockade", || (), ours, |(), list| check((), list.len()));
        sides.time("kornia", || (), |()| peer.count_spaces(), check);
    }
}

/// From the order for one wall tile to rooms that are up to date.
pub fn edits(criterion: &mut Criterion) {
    for (name, start) in worlds::floors() {
        let walls = places_for_walls(&start);
        let mut sides = Sides::of(criterion, format!("rooms-edit/{name}"), 15, walls.len());
        let rooms = time_walls(&mut sides, "stockade", &start, &walls);
        sides.time(
            "kornia",
            || Peer::of(&start),
            |peer| Vec::from_iter(walls.iter().map(|&cell| peer.count_with_wall(cell))),
            |_, spaces| assert_eq!(spaces.last(), Some(&rooms)),
        );
        if name == "prison-1024" {
            let small = worlds::prison_floor(256);
            time_walls(&mut sides, "ours at 256", &small, &places_for_walls(&small));
        }
    }
}

/// Returns the number of rooms at the end.
fn time_walls(sides: &mut Sides, side: &str, start: &World, walls: &[Cell]) -> usize {
    let build = |world: &mut World| walls.iter().for_each(|&cell| build_wall(world, cell));
    let mut built = start.clone();
    build(&mut built);
    let rooms = Rooms::build(built.grid(), built.catalog()).list().len();
    let fresh = || World::from_state(start.state().clone()).unwrap();
    sides.time(side, fresh, build, |world, ()| assert_eq!(world.rooms().list().len(), rooms));
    rooms
}

pub fn build_wall(world: &mut World, cell: Cell) {
    world.apply(&Order::click(Tool::Wall, 0, [cell.x, cell.y])).unwrap();
}

/// A hundred different floor tiles of the ground level, at random, on which a wall can be built.
pub fn places_for_walls(world: &World) -> Vec<Cell> {
    let (mut built, mut dice, mut seen) = (world.clone(), Dice::new(1), HashSet::new());
    let cells = std::iter::repeat_with(|| Cell { level: 0, ..dice.cell(world.grid().size()) });
    let floors = cells.filter(|&cell| {
        world.grid().get(Layer::Floor, cell).is_some()
            && world.navigator(Role::STAFF).region_at(cell).is_ok()
            && seen.insert(cell)
    });
    let accepted = floors.filter(|&cell| {
        build_wall(&mut built, cell);
        built.grid().get(Layer::Wall, cell).is_some()
    });
    accepted.take(100).collect()
}
