//! Axis-aligned quads, and the two solids that everything is made of: boxes and raised tile sets.

use stockade_core::{Bitmap, Facing, Rgb};

/// What the shader may do to a quad. It travels in the alpha of the vertex colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Ground or floor, which takes the grid, room tints and shadows.
    Flat,
    /// Part of wild land, which keeps its height.
    Scenery,
    /// The same, and lit at night.
    Window,
    /// Furniture, which is low enough to keep its height.
    Furniture,
    /// Something that the cutaway presses down.
    Standing,
    /// The same, and a door's leaf, which slides aside.
    Leaf {
        /// Whether it slides east, rather than south.
        slides_east: bool,
        /// Whether it stands open except during lock-up.
        locks: bool,
    },
    /// Something that the cutaway hides, such as the wall above a door.
    Overhead,
    /// The same, and level, but facing down.
    Underside,
}

impl Part {
    /// In tenths. `world.gdshader` reads these.
    pub(super) fn code(self) -> u8 {
        match self {
            Part::Flat => 0,
            Part::Scenery => 1,
            Part::Window => 9,
            Part::Furniture => 2,
            Part::Standing => 3,
            Part::Leaf { slides_east, locks } => 4 + u8::from(slides_east) + 2 * u8::from(locks),
            Part::Overhead | Part::Underside => 10,
        }
    }
}

/// A rectangle in space, in metres from its chunk's corner: x east, y up, z south.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    /// The lowest corner.
    pub min: [f32; 3],
    /// The highest corner.
    pub max: [f32; 3],
    /// The way that it faces, or `None` if it is level. Then it faces up, unless it is an underside.
    pub side: Option<Facing>,
    /// Its colour.
    pub color: Rgb,
    /// What the shader may do to it.
    pub part: Part,
}

/// Adds solids of one colour to a list of quads.
pub(crate) struct Pen<'a> {
    pub quads: &'a mut Vec<Quad>,
    pub top: Rgb,
    pub sides: Rgb,
    pub part: Part,
}

impl Pen<'_> {
    #[inline]
    fn face(&mut self, mut min: [f32; 3], mut max: [f32; 3], side: Option<Facing>) {
        match side {
            None => min[1] = max[1],
            Some(Facing::North) => max[2] = min[2],
            Some(Facing::South) => min[2] = max[2],
            Some(Facing::West) => max[0] = min[0],
            Some(Facing::East) => min[0] = max[0],
        }
        let color = if side.is_some() { self.sides } else { self.top };
        self.quads.push(Quad { min, max, side, color, part: self.part });
    }

    pub fn cuboid(&mut self, min: [f32; 3], max: [f32; 3]) {
        self.face(min, max, None);
        for side in Facing::ALL {
            self.face(min, max, Some(side));
        }
    }

    /// Raises tiles between two heights. A side is dropped where it meets `neighbours`, which
    /// holds the tiles themselves, and always kept at the chunk's border.
    pub fn prism(&mut self, tiles: &Bitmap, neighbours: &Bitmap, [bottom, top]: [f32; 2]) {
        if tiles.is_empty() {
            return;
        }
        self.tops(tiles, top);
        for side in Facing::ALL {
            self.faces(&(*tiles - neighbours.having_neighbour(side, 0)), [bottom, top], Some(side));
        }
    }

    /// Level faces alone.
    pub fn tops(&mut self, tiles: &Bitmap, height: f32) {
        self.faces(tiles, [height; 2], None);
    }

    #[inline]
    fn faces(&mut self, tiles: &Bitmap, [bottom, top]: [f32; 2], side: Option<Facing>) {
        tiles.for_each_patch(|patch| {
            let (right, front) = (patch.x + patch.width, patch.y + patch.height);
            self.face(
                [patch.x as f32, bottom, patch.y as f32],
                [right as f32, top, front as f32],
                side,
            );
        });
    }
}
