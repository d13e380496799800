//! Quads as the vertex arrays that an engine takes.

use super::{Part, Quad};
use stockade_core::Facing;

impl Quad {
    /// The corners, clockwise as seen from outside.
    #[inline]
    pub fn corners(&self) -> [[f32; 3]; 4] {
        let ([x0, y0, z0], [x1, y1, z1]) = (self.min, self.max);
        match self.side {
            None if self.part == Part::Underside => {
                [[x1, y1, z0], [x0, y1, z0], [x0, y1, z1], [x1, y1, z1]]
            }
            None => [[x0, y1, z0], [x1, y1, z0], [x1, y1, z1], [x0, y1, z1]],
            Some(Facing::South) => [[x0, y1, z1], [x1, y1, z1], [x1, y0, z1], [x0, y0, z1]],
            Some(Facing::North) => [[x1, y1, z0], [x0, y1, z0], [x0, y0, z0], [x1, y0, z0]],
            Some(Facing::East) => [[x1, y1, z1], [x1, y1, z0], [x1, y0, z0], [x1, y0, z1]],
            Some(Facing::West) => [[x0, y1, z0], [x0, y1, z1], [x0, y0, z1], [x0, y0, z0]],
        }
    }

    /// The direction that it faces.
    #[inline]
    pub fn normal(&self) -> [f32; 3] {
        let up = if self.part == Part::Underside { -1.0 } else { 1.0 };
        self.side.map_or([0.0, up, 0.0], |side| [side.step().0 as f32, 0.0, side.step().1 as f32])
    }

    /// Texture coordinates for the corners, at one repeat a metre.
    pub fn uvs(&self) -> [[f32; 2]; 4] {
        let [east, _, south] = self.normal();
        self.corners()
            .map(|[x, y, z]| if self.side.is_none() { [x, z] } else { [x * south - z * east, -y] })
    }

    /// Red, green and blue from 0 to 1, with the [`Part`] in alpha.
    #[inline]
    pub fn vertex_color(&self) -> [f32; 4] {
        let channel = |value| f32::from(value) / 255.0;
        [
            channel(self.color.0),
            channel(self.color.1),
            channel(self.color.2),
            f32::from(self.part.code()) / 10.0,
        ]
    }
}

/// The two triangles of the quad with this index.
#[inline]
pub fn triangles(quad: usize) -> [i32; 6] {
    [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad as i32 + corner)
}
