//! Furniture, as boxes. Each shape is drawn facing south, in metres from its north-west corner.

use super::SLAB;
use super::shapes::TilePen;
use crate::style::{SLATE, WHITE, mix};
use stockade_core::{FurnitureKind, FurnitureShape, Rgb};

/// The top of a bed.
pub(crate) const MATTRESS: f32 = SLAB + 0.4;
const LINEN: Rgb = Rgb(0xf2, 0xf0, 0xe8);
const WATER: Rgb = Rgb(0x8f, 0xcd, 0xea);
const EMBER: Rgb = Rgb(0xd9, 0x5b, 0x3c);
const DISHES: [Rgb; 3] = [Rgb(0xe0, 0xa9, 0x45), Rgb(0x7f, 0xb5, 0x55), Rgb(0xc9, 0x60, 0x48)];

impl TilePen<'_, '_> {
    /// A box of one colour, between two heights above the floor.
    fn part(&mut self, color: Rgb, x: [f32; 2], [low, high]: [f32; 2], z: [f32; 2]) {
        self.color(color);
        self.cuboid(x, [if low == 0.0 { 0.0 } else { SLAB + low }, SLAB + high], z);
    }

    pub fn furniture(&mut self, kind: &FurnitureKind) {
        let ([wide, deep], color) = (self.size, self.pen.sides);
        let (dark, across) = (mix(color, SLATE, 55), [0.08, wide - 0.08]);
        // What is worked at leaves its front row for the worker.
        let back_row = [0.06, (deep - 1.0).max(1.0) - 0.06];
        let columns = (0..kind.size[0]).map(f32::from);
        match kind.shape {
            FurnitureShape::Crate => self.part(color, across, [0.0, 0.7], [0.08, deep - 0.08]),
            FurnitureShape::Panel => {
                self.part(dark, across, [0.85, 1.55], [0.0, 0.08]);
                self.part(color, [0.14, wide - 0.14], [0.91, 1.49], [0.08, 0.1]);
            }
            FurnitureShape::Bed => {
                self.part(mix(color, SLATE, 75), across, [0.0, 0.6], [0.04, 0.12]);
                self.part(LINEN, across, [0.0, 0.36], [0.12, 0.7]);
                self.part(WHITE, [0.22, wide - 0.22], [0.36, 0.45], [0.18, 0.52]);
                self.part(color, [0.06, wide - 0.06], [0.0, 0.4], [0.7, deep - 0.06]);
            }
            FurnitureShape::Toilet => {
                self.part(color, [0.27, 0.73], [0.0, 0.7], [0.04, 0.24]);
                self.part(color, [0.3, 0.7], [0.0, 0.36], [0.24, 0.7]);
                self.part(WATER, [0.38, 0.62], [0.36, 0.37], [0.33, 0.62]);
            }
            FurnitureShape::Table => {
                let inset = if deep > 2.0 { 0.92 } else { 0.1 };
                self.part(
                    dark,
                    [0.25, wide - 0.25],
                    [0.0, 0.56],
                    [deep / 2.0 - 0.15, deep / 2.0 + 0.15],
                );
                self.part(color, across, [0.56, 0.66], [inset, deep - inset]);
                for seat in [0.5, deep - 0.5].into_iter().filter(|_| deep > 2.0) {
                    self.part(
                        mix(color, SLATE, 25),
                        [0.15, wide - 0.15],
                        [0.0, 0.32],
                        [seat - 0.22, seat + 0.22],
                    );
                }
            }
            FurnitureShape::Counter => {
                self.part(color, across, [0.0, 0.75], [0.15, deep - 0.15]);
                for (x, dish) in columns.zip(DISHES.into_iter().cycle()) {
                    self.part(dish, [x + 0.2, x + 0.8], [0.75, 0.8], [0.28, deep - 0.28]);
                }
            }
            FurnitureShape::Cooker => {
                self.part(color, across, [0.0, 0.75], back_row);
                for x in columns {
                    self.part(EMBER, [x + 0.18, x + 0.44], [0.75, 0.77], [0.5, 0.78]);
                    self.part(SLATE, [x + 0.52, x + 0.84], [0.75, 0.95], [0.22, 0.56]);
                }
            }
            FurnitureShape::Shower => {
                self.part(mix(color, WATER, 60), [0.2, 0.8], [0.0, 0.02], [0.2, 0.8]);
                self.part(dark, [0.46, 0.54], [0.0, 1.55], [0.02, 0.1]);
                self.part(color, [0.38, 0.62], [1.5, 1.58], [0.1, 0.42]);
            }
            FurnitureShape::Workbench => {
                self.part(dark, [0.16, wide - 0.16], [0.0, 0.6], [0.15, back_row[1] - 0.1]);
                self.part(color, across, [0.6, 0.72], back_row);
                for (x, tool) in columns.zip([SLATE, EMBER].into_iter().cycle()) {
                    self.part(tool, [x + 0.3, x + 0.7], [0.72, 0.86], [0.3, 0.55]);
                }
            }
        }
    }
}
