//! The one figure that stands for every person, facing south with its feet at the origin.

use super::quads::{Part, Pen, Quad};
use stockade_core::Rgb;

/// What `person.gdshader` needs to know of a box of the [`figure`]. It travels as texture
/// coordinates, since a `MultiMesh` with custom data and no colours blacks out vertex colours.
pub fn figure_uvs(quad: &Quad) -> [[f32; 2]; 4] {
    let Rgb(what, shade, swing) = quad.color;
    [[f32::from(what) + f32::from(shade) / 510.0, f32::from(swing) / 255.0]; 4]
}

/// The figure's boxes. In place of a colour each has what it is (0 clothes, 1 skin, 2 hair, 3 cap,
/// 4 mark), its shade, and how it swings in a stride.
pub fn figure() -> Vec<Quad> {
    let mut quads = Vec::new();
    let mut add = |(what, shade, swing): (u8, u8, u8), x: [f32; 2], y: [f32; 2], z: [f32; 2]| {
        let color = Rgb(what, shade, swing);
        let mut pen = Pen { quads: &mut quads, top: color, sides: color, part: Part::Flat };
        pen.cuboid([x[0], y[0], z[0]], [x[1], y[1], z[1]]);
    };
    add((0, 200, 0), [-0.19, -0.01], [0.0, 0.5], [-0.1, 0.1]);
    add((0, 200, 255), [0.01, 0.19], [0.0, 0.5], [-0.1, 0.1]);
    add((0, 255, 128), [-0.27, 0.27], [0.5, 1.05], [-0.14, 0.14]);
    add((1, 255, 128), [-0.15, 0.15], [1.05, 1.36], [-0.14, 0.16]);
    add((2, 255, 128), [-0.16, 0.16], [1.26, 1.4], [-0.16, 0.08]);
    add((3, 170, 128), [-0.19, 0.19], [1.32, 1.46], [-0.18, 0.26]);
    add((4, 255, 128), [-0.11, 0.11], [1.7, 2.1], [-0.11, 0.11]);
    quads
}
