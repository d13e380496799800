//! Worlds that nothing was tuned to.

use stockade_core::{Bitmap, Layer, Size, World, demo};
use stockade_tests::{maps, random::Dice, worlds};

pub fn of(side: i32, people: i64) -> [(&'static str, World); 5] {
    let checkerboard = worlds::from_tiles(side, side, |x, y| match (x + y) % 2 {
        0 => vec![(Layer::Floor, 0), (Layer::Wall, 0)],
        _ => vec![(Layer::Floor, 0), (Layer::Paint, 0)],
    });
    let (floor, size) = (worlds::prison_floor(side), Size::new(side.into(), side.into(), 8));
    let size = size.expect("it is within the limits");
    let tower = worlds::from_chunks(size, |pos, chunk| {
        *chunk = floor.grid().chunk(stockade_core::ChunkPos { level: 0, ..pos }).clone();
        if pos.level > 0 {
            chunk.set(Layer::Ground, &Bitmap::of_rect(size.rect(), pos), None);
        }
    });
    [
        ("checkerboard", checkerboard),
        ("maze", maps::maze(&mut Dice::new(77), side - 1)),
        ("rooms", floor),
        ("tower", tower),
        ("crowd", demo(people, "extremes").expect("it fits")),
    ]
}
