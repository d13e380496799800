//! What a physics body cannot pass through, as quads.

use super::quads::{Part, Pen, Quad};
use super::shapes::DOOR_HEIGHT;
use super::{LEVEL_HEIGHT, SLAB};
use stockade_core::{Catalog, Chunk, Layer, Rgb};

const FURNITURE_HEIGHT: f32 = SLAB + 0.9;

/// The solids of a chunk, in metres from its corner at the level's base. They stop a body wherever
/// agents cannot walk. Land is as high as a floor, so that the edge of one is no step.
pub fn collider_quads(chunk: &Chunk, catalog: &Catalog, with_land: bool) -> Vec<Quad> {
    let mut quads = Vec::new();
    let color = Rgb::default();
    let mut pen = Pen { quads: &mut quads, top: color, sides: color, part: Part::Flat };
    let (floor, doors) = (*chunk.any(Layer::Floor), *chunk.any(Layer::Door));
    let mut walls = *chunk.any(Layer::Wall) | *chunk.any(Layer::House);
    if with_land {
        walls |= chunk.water() - floor;
    }
    let blocked = chunk.blocked(catalog);
    // A side where two chunks' floors meet would trip a body that slides over it.
    pen.tops(&if with_land { chunk.footing() } else { floor }, SLAB);
    pen.prism(&walls, &walls, [0.0, LEVEL_HEIGHT]);
    pen.prism(&doors, &(walls | doors), [DOOR_HEIGHT, LEVEL_HEIGHT]);
    pen.prism(&blocked, &blocked, [0.0, FURNITURE_HEIGHT]);
    quads
}
