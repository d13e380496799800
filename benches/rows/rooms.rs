//! Rooms against `kornia-imgproc`, which only labels the spaces.

use criterion::Criterion;
use kornia_image::{Image, ImageSize};
use kornia_imgproc::connected_components::{Connectivity, connected_components};
use std::time::{Duration, Instant};
use stockade_core::{Bitmap, Grid, Layer, Patch, Rooms, World};
use stockade_tests::{naive::Map, random::Dice, worlds};

pub fn bench(criterion: &mut Criterion, name: &str, world: &World) {
    let (grid, catalog, map) = (world.grid(), world.catalog(), Map::of(world));
    let size = ImageSize { width: map.size.width() as usize, height: map.size.height() as usize };
    let open =
        Image::new(size, map.cells().map(|cell| u8::from(map.at(cell).wall.is_none())).collect())
            .unwrap();
    let mut labels = Image::from_size_val(size, 0).unwrap();
    let mut label = || connected_components(&open, &mut labels, Connectivity::Four).unwrap();
    let find_rooms = || Rooms::build(grid, catalog).list();
    assert_eq!(find_rooms().len(), label() as usize - 1, "every space is one room");

    criterion.bench_function(&format!("rooms-full/{name}/stockade"), |b| b.iter(find_rooms));
    criterion.bench_function(&format!("rooms-full/{name}/kornia"), |b| b.iter(&mut label));
    criterion.bench_function(&format!("rooms-edit/{name}/kornia"), |b| b.iter(&mut label));
    edits(criterion, &format!("rooms-edit/{name}/stockade"), world);
    if name == "prison-1024" {
        edits(criterion, &format!("rooms-edit/{name}/ours at 256"), &worlds::prison_floor(256));
    }
}

/// The median refresh after a wall on a random open tile. Each wall is taken away again, untimed.
fn edits(criterion: &mut Criterion, id: &str, world: &World) {
    let (mut grid, mut rooms, mut dice) =
        (world.grid().clone(), world.rooms().clone(), Dice::new(1));
    criterion.bench_function(id, |b| {
        b.iter_custom(|count| {
            let mut times: Vec<_> =
                (0..count.max(101)).map(|_| edit(&mut grid, &mut rooms, &mut dice)).collect();
            times.sort();
            times[times.len() / 2] * count as u32
        });
    });
    assert_eq!(rooms.list(), world.rooms().list());
}

fn edit(grid: &mut Grid, rooms: &mut Rooms, dice: &mut Dice) -> Duration {
    let mut cells = std::iter::repeat_with(|| dice.cell(grid.size()));
    let cell = cells.find(|&cell| grid.get(Layer::Wall, cell).is_none()).unwrap();
    let (pos, (x, y), mut tile) = (cell.chunk(), cell.local(), Bitmap::EMPTY);
    tile.fill(Patch { x, y, width: 1, height: 1 });
    let (before, mut after) = (grid.chunk(pos).clone(), grid.chunk(pos).clone());
    after.set(Layer::Wall, &tile, Some(0));
    grid.replace(pos, after);
    let started = Instant::now();
    rooms.refresh(grid, [pos]);
    let time = started.elapsed();
    grid.replace(pos, before);
    rooms.refresh(grid, [pos]);
    time
}
