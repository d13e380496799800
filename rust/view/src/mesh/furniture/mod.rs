//! Furniture, as boxes. Each shape is drawn facing south, in metres from its north-west corner.

mod decor;
mod leisure;
mod living;
mod work;

use super::SLAB;
use super::shapes::TilePen;
use crate::style::{SLATE, mix};
use stockade_core::{FurnitureKind, FurnitureShape, Rgb};

/// The top of a bed.
pub(crate) const MATTRESS: f32 = SLAB + 0.4;
/// The upper bed of a bunk is this much higher.
pub(crate) const UPPER_BUNK: f32 = 0.85;

const LINEN: Rgb = Rgb(0xf2, 0xf0, 0xe8);
const WATER: Rgb = Rgb(0x8f, 0xcd, 0xea);
const EMBER: Rgb = Rgb(0xd9, 0x5b, 0x3c);
const STEEL: Rgb = Rgb(0xb4, 0xbd, 0xc6);
const TIMBER: Rgb = Rgb(0x7a, 0x52, 0x33);
const BRIGHTS: [Rgb; 4] =
    [Rgb(0xe0, 0xa9, 0x45), Rgb(0x7f, 0xb5, 0x55), Rgb(0xc9, 0x60, 0x48), Rgb(0x4f, 0x8f, 0xd0)];

type Span = [f32; 2];

/// So far to each side of a middle.
fn around(middle: f32, half: f32) -> Span {
    [middle - half, middle + half]
}

/// Draws one piece.
struct Sketch<'a, 'b, 'c> {
    pen: &'a mut TilePen<'b, 'c>,
    wide: f32,
    deep: f32,
    color: Rgb,
    dark: Rgb,
}

impl Sketch<'_, '_, '_> {
    /// A box of one colour, between two heights above the floor.
    fn part(&mut self, color: Rgb, x: Span, [low, high]: Span, z: Span) {
        self.pen.color(color);
        self.pen.cuboid(x, [if low == 0.0 { 0.0 } else { SLAB + low }, SLAB + high], z);
    }

    /// The whole width, but for a margin.
    fn across(&self, margin: f32) -> Span {
        [margin, self.wide - margin]
    }

    /// The same for the depth.
    fn along(&self, margin: f32) -> Span {
        [margin, self.deep - margin]
    }

    /// What is worked at leaves its front row for the worker.
    fn back_row(&self) -> Span {
        [0.06, (self.deep - 1.0).max(1.0) - 0.06]
    }

    /// The west edge of each tile across.
    fn columns(&self) -> impl Iterator<Item = f32> + use<> {
        (0..self.wide as u8).map(f32::from)
    }

    /// Under each corner of a top.
    fn legs(&mut self, color: Rgb, x: Span, height: f32, z: Span) {
        for (x, z) in [(x[0], z[0]), (x[1], z[0]), (x[0], z[1]), (x[1], z[1])] {
            self.part(color, around(x, 0.035), [0.0, height], around(z, 0.035));
        }
    }

    fn stool(&mut self, z: f32) {
        self.part(TIMBER, around(self.wide / 2.0, 0.2), [0.0, 0.3], around(z, 0.17));
    }
}

impl TilePen<'_, '_> {
    pub fn furniture(&mut self, kind: &FurnitureKind) {
        use FurnitureShape::*;
        let ([wide, deep], color) = (self.size, self.pen.sides);
        let mut sketch = Sketch { pen: self, wide, deep, color, dark: mix(color, SLATE, 55) };
        match kind.shape {
            Crate => sketch.part(color, sketch.across(0.08), [0.0, 0.7], sketch.along(0.08)),
            Bed => sketch.bed(),
            Bunk => sketch.bunk(),
            Cot => sketch.cot(),
            Toilet => sketch.toilet(),
            Shower => sketch.shower(),
            Washbasin => sketch.washbasin(),
            Locker => sketch.locker(),
            Table => sketch.table(),
            Booth => sketch.booth(),
            WritingTable => sketch.writing_table(),
            Chair => sketch.chair(),
            Bench => sketch.bench(),
            Sofa => sketch.sofa(),
            Counter => sketch.counter(),
            Cooker => sketch.cooker(),
            Fridge => sketch.fridge(),
            Sink => sketch.sink(),
            Bin => sketch.bin(),
            Workbench => sketch.workbench(),
            Shelf => sketch.shelf(),
            Desk => sketch.desk(),
            Cabinet => sketch.cabinet(),
            Bookshelf => sketch.bookshelf(),
            Television => sketch.television(),
            Radio => sketch.radio(),
            PoolTable => sketch.pool_table(),
            GamesTable => sketch.games_table(),
            Phone => sketch.phone(),
            Weights => sketch.weights(),
            Hoop => sketch.hoop(),
            PunchBag => sketch.punch_bag(),
            Panel => sketch.panel(),
            Lamp => sketch.lamp(),
            Window => sketch.window(),
            Plant => sketch.plant(),
            Picture => sketch.picture(),
            Rug => sketch.rug(),
        }
    }
}
