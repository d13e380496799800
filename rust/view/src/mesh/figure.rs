//! The shapes of people and of wildlife. Each faces south, and stands on the origin.

use super::quads::{Part, Pen, Quad};
use stockade_core::Rgb;

/// What `person.gdshader` needs to know of a box of the [`figure`]. It travels as texture
/// coordinates, since a `MultiMesh` with custom data and no colours blacks out vertex colours.
pub fn figure_uvs(quad: &Quad) -> [[f32; 2]; 4] {
    let Rgb(what, shade, swing) = quad.color;
    [[f32::from(what) + f32::from(shade) / 510.0, f32::from(swing) / 255.0]; 4]
}

/// The figure's boxes. In place of a colour each has what it is (0 clothes, 1 skin, 2 hair, 3 cap,
/// 4 mark, 5 what is carried), its shade, and how it swings in a stride.
pub fn figure() -> Vec<Quad> {
    let mut quads = Vec::new();
    let mut add = adder(&mut quads);
    add((0, 200, 0), [-0.19, -0.01], [0.0, 0.5], [-0.1, 0.1]);
    add((0, 200, 255), [0.01, 0.19], [0.0, 0.5], [-0.1, 0.1]);
    add((0, 255, 128), [-0.27, 0.27], [0.5, 1.05], [-0.14, 0.14]);
    add((1, 255, 128), [-0.15, 0.15], [1.05, 1.36], [-0.14, 0.16]);
    add((2, 255, 128), [-0.16, 0.16], [1.26, 1.4], [-0.16, 0.08]);
    add((3, 170, 128), [-0.19, 0.19], [1.32, 1.46], [-0.18, 0.26]);
    add((4, 255, 128), [-0.11, 0.11], [1.7, 2.1], [-0.11, 0.11]);
    add((5, 255, 128), [-0.26, 0.26], [0.86, 0.9], [0.32, 0.7]);
    drop(add);
    quads
}

/// The one shape that stands for all wildlife, facing south. Its boxes are: 0 a body, 1 a wing, 2 a
/// tail, 3 a heart, 4 a level square for a cloud or a glow.
pub fn critter() -> Vec<Quad> {
    let mut quads = Vec::new();
    let mut add = adder(&mut quads);
    add((0, 255, 0), [-0.07, 0.07], [0.0, 0.12], [-0.16, 0.16]);
    add((1, 255, 0), [-0.3, -0.05], [0.09, 0.1], [-0.12, 0.12]);
    add((1, 255, 0), [0.05, 0.3], [0.09, 0.1], [-0.12, 0.12]);
    add((2, 210, 0), [-0.12, 0.12], [0.0, 0.1], [-0.28, -0.16]);
    for (x, z) in [
        ([-0.15, -0.02], [-0.15, 0.0]),
        ([0.02, 0.15], [-0.15, 0.0]),
        ([-0.11, 0.11], [-0.05, 0.07]),
        ([-0.05, 0.05], [0.07, 0.14]),
    ] {
        add((3, 255, 0), x, [0.0, 0.06], z);
    }
    add((4, 255, 0), [-0.5, 0.5], [0.0, 0.0], [-0.5, 0.5]);
    drop(add);
    quads
}

pub(crate) type Code = (u8, u8, u8);
type Span = [f32; 2];

pub(crate) fn adder(quads: &mut Vec<Quad>) -> impl FnMut(Code, Span, Span, Span) {
    |(what, shade, swing), x, y, z| {
        let color = Rgb(what, shade, swing);
        Pen { quads, top: color, sides: color, part: Part::Flat }
            .cuboid([x[0], y[0], z[0]], [x[1], y[1], z[1]]);
    }
}
