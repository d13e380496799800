//! Rooms against `kornia-imgproc`, which only labels the spaces.

use crate::timing::{compare, timed};
use kornia_image::{Image, ImageSize};
use kornia_imgproc::connected_components::{Connectivity, connected_components};
use std::collections::HashSet;
use std::time::Duration;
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

    fn time_wall(&mut self, cell: Cell) -> (Duration, usize) {
        let at = cell.y as usize * self.open.width() + cell.x as usize;
        timed(|| {
            self.open.as_slice_mut()[at] = 0;
            self.count_spaces()
        })
    }
}

pub fn full() {
    for (name, world) in worlds::floors() {
        let mut peer = Peer::of(&world);
        compare("rooms-full", name, ["stockade", "kornia"], 301, || {
            let (ours, rooms) = timed(|| Rooms::build(world.grid(), world.catalog()).list());
            let (theirs, spaces) = timed(|| peer.count_spaces());
            assert_eq!(rooms.len(), spaces, "every space is one room");
            [vec![ours], vec![theirs]]
        });
    }
}

/// From the order for one wall tile to rooms that are up to date.
pub fn edits() {
    for (name, start) in worlds::floors() {
        let walls = places_for_walls(&start);
        compare("rooms-edit", name, ["stockade", "kornia"], 5, || {
            let (ours, rooms) = time_walls(&start, &walls);
            let mut peer = Peer::of(&start);
            let (theirs, spaces): (_, Vec<_>) = walls.iter().map(|&at| peer.time_wall(at)).unzip();
            assert_eq!(spaces.last(), Some(&rooms));
            [ours, theirs]
        });
    }
    let small = worlds::prison_floor(256);
    let walls = places_for_walls(&small);
    compare("rooms-edit", "prison-1024", ["ours at 256"], 5, || [time_walls(&small, &walls).0]);
}

/// Returns the number of rooms at the end too.
fn time_walls(start: &World, walls: &[Cell]) -> (Vec<Duration>, usize) {
    let mut world = World::from_state(start.state().clone()).unwrap();
    let times = walls.iter().map(|&cell| timed(|| build_wall(&mut world, cell)).0).collect();
    (times, world.rooms().list().len())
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
            && world.navigator(Role::Staff).region_at(cell).is_ok()
            && seen.insert(cell)
    });
    let accepted = floors.filter(|&cell| {
        build_wall(&mut built, cell);
        built.grid().get(Layer::Wall, cell).is_some()
    });
    accepted.take(100).collect()
}
