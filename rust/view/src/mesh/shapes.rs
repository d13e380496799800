//! The things that do not fill their tile: fences, doors and stairs.

use super::quads::{Part, Pen};
use super::{LEVEL_HEIGHT, SLAB};
use crate::style::{SLATE, WHITE, mix};
use stockade_core::{Bitmap, DoorKind, DoorShape, Facing, Rgb};

pub(super) const DOOR_HEIGHT: f32 = 2.3;
const FENCE_HEIGHT: f32 = 2.6;
const STEPS: u8 = 6;

/// Draws boxes within some tiles, given as for something that faces south, and then turned.
pub(super) struct TilePen<'a, 'b> {
    pub pen: &'a mut Pen<'b>,
    /// The north-west tile. For furniture it may be in the next chunk.
    pub tile: (i32, i32),
    pub size: [f32; 2],
    pub facing: Facing,
}

impl TilePen<'_, '_> {
    pub fn cuboid(&mut self, x: [f32; 2], y: [f32; 2], z: [f32; 2]) {
        let mirrored =
            |[low, high]: [f32; 2], axis: usize| [self.size[axis] - high, self.size[axis] - low];
        let (x, z) = match self.facing {
            Facing::South => (x, z),
            Facing::North => (mirrored(x, 0), mirrored(z, 1)),
            Facing::East => (z, mirrored(x, 0)),
            Facing::West => (mirrored(z, 1), x),
        };
        let (left, back) = (self.tile.0 as f32, self.tile.1 as f32);
        self.pen.cuboid([left + x[0], y[0], back + z[0]], [left + x[1], y[1], back + z[1]]);
    }

    pub fn color(&mut self, color: Rgb) {
        (self.pen.top, self.pen.sides) = (color, color);
    }

    /// A post, with rails toward the barriers beside it.
    pub fn fence(&mut self, barriers: &Bitmap) {
        let (x, y) = self.tile;
        let known = Facing::ALL.map(|side| {
            let (x, y) = ((x + side.step().0) as u32, (y + side.step().1) as u32);
            (x < 64 && y < 64).then(|| barriers.get((x, y)))
        });
        // The next chunk is never read, so a line that would end at the border is taken to go on.
        let is_loose_end = known.iter().filter(|&&joined| joined == Some(true)).count() < 2;
        let [north, east, south, west] = known.map(|joined| joined.unwrap_or(is_loose_end));
        let reach = |low, high| [if low { 0.0 } else { 0.5 }, if high { 1.0 } else { 0.5 }];
        self.cuboid([0.42, 0.58], [0.0, FENCE_HEIGHT], [0.42, 0.58]);
        self.color(mix(self.pen.sides, WHITE, 25));
        // The top rail is broad enough to be seen from above.
        for (height, width) in [(0.6, [0.46, 0.54]), (1.4, [0.46, 0.54]), (2.2, [0.39, 0.61])] {
            if west || east {
                self.cuboid(reach(west, east), [height, height + 0.2], width);
            }
            if north || south {
                self.cuboid(width, [height, height + 0.2], reach(north, south));
            }
        }
    }

    /// A frame, a sill, and a leaf hung on the side that the door faces.
    pub fn door(&mut self, kind: &DoorKind) {
        let color = self.pen.sides;
        self.color(mix(color, WHITE, 35));
        self.cuboid([0.0, 1.0], [0.0, SLAB + 0.02], [0.02, 0.98]);
        self.color(mix(color, SLATE, 35));
        for post in [[0.0, 0.1], [0.9, 1.0]] {
            self.cuboid(post, [SLAB, DOOR_HEIGHT], [0.05, 0.95]);
        }
        self.color(color);
        self.pen.part = Part::Leaf { slides_east: self.facing.is_vertical(), locks: kind.locks };
        match kind.shape {
            DoorShape::Solid => self.cuboid([0.1, 0.9], [SLAB, DOOR_HEIGHT], [0.66, 0.86]),
            DoorShape::Bars => {
                for bar in [0.19, 0.37, 0.55, 0.73] {
                    self.cuboid([bar, bar + 0.08], [SLAB, DOOR_HEIGHT - 0.2], [0.72, 0.8]);
                }
                self.cuboid([0.1, 0.9], [DOOR_HEIGHT - 0.2, DOOR_HEIGHT], [0.69, 0.83]);
            }
            DoorShape::Open => {}
        }
    }

    pub fn stairs_foot(&mut self) {
        let color = self.pen.sides;
        for step in 0..STEPS {
            let [low, high] = [step, step + 1].map(|step| f32::from(step) / f32::from(STEPS));
            self.color(mix(color, WHITE, 9 * u16::from(step)));
            self.cuboid([0.08, 0.92], [0.0, high * LEVEL_HEIGHT - 0.01], [1.0 - high, 1.0 - low]);
        }
    }

    /// Steps that darken as they go down, between two rails.
    pub fn stairs_head(&mut self) {
        let color = self.pen.sides;
        for side in [[0.0, 0.07], [0.93, 1.0]] {
            self.cuboid(side, [SLAB, 1.1], [0.0, 1.0]);
        }
        for step in 0..STEPS {
            let [near, far] = [step, step + 1].map(|step| f32::from(step) / f32::from(STEPS));
            self.color(mix(color, SLATE, 18 * u16::from(step)));
            self.cuboid([0.07, 0.93], [SLAB, SLAB + 0.03], [near, far]);
        }
    }
}
