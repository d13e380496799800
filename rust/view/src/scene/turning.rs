//! Draws an object as it turns, scaled to its zone, through a depth buffer of its own. The buffer
//! has two square pixels to a cell, one above the other.

use super::{Kind, Layer, Moment, Object};
use crate::ascii::{BACKDROP, Canvas, Glyph};
use crate::hypot;
use crate::style::{WHITE, mix};
use stockade_core::{Rect, Rgb, scatter};

/// Within this of 0, the cosine of the angle means that the side shows.
const SIDE_COSINE: f32 = 0.4;
/// Percentages of its light that a point loses edge on, and at the very back.
const EDGE_DIMMING: f32 = 50.0;
const DEPTH_DIMMING: f32 = 35.0;
const SHIMMERS_A_SECOND: f64 = 6.0;
const BLOCK: char = '█';

/// Part of the screen between its bars, as shares from left to right and from top to bottom.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Zone {
    pub across: [f32; 2],
    pub down: [f32; 2],
}

impl Zone {
    /// All between the bars.
    pub const WHOLE: Zone = Zone { across: [0.0, 1.0], down: [0.0, 1.0] };

    fn on(self, whole: Rect) -> Rect {
        let cells = |shares: [f32; 2], side: i32| {
            shares.map(|share| (share.clamp(0.0, 1.0) * side as f32).round() as i32)
        };
        let ([left, right], [top, bottom]) =
            (cells(self.across, whole.width), cells(self.down, whole.height - 2));
        Rect { x: left, y: top + 1, width: right - left, height: bottom - top }
    }
}

#[derive(Clone, Copy)]
struct Pixel {
    depth: f32,
    kind: u32,
}

const EMPTY: Pixel = Pixel { depth: f32::MIN, kind: u32::MAX };

/// An object in its zone.
pub struct Turning {
    object: Object,
    zone: Zone,
    /// How far it reaches from its axis, and the lowest and highest that any of it shows.
    radius: f32,
    heights: [f32; 2],
    pixels: Vec<Pixel>,
}

impl Object {
    /// A layer that draws this object.
    pub fn placed(self, zone: Zone) -> Turning {
        let (mut radius, mut heights) = (0.5f32, [f32::MAX, f32::MIN]);
        for &([x, y, z], _) in &self.points {
            let (height, swing) = (y * self.tilt.cos(), hypot(x, z) * self.tilt.sin().abs() + 0.5);
            radius = radius.max(hypot(x, z) + 0.5);
            heights = [heights[0].min(height - swing), heights[1].max(height + swing)];
        }
        Turning { object: self, zone, radius, heights, pixels: Vec::new() }
    }
}

impl Turning {
    fn project(&mut self, [width, height]: [i32; 2], angle: f32) {
        self.pixels.clear();
        self.pixels.resize((width * height) as usize, EMPTY);
        let [lowest, highest] = self.heights;
        let fit = (width as f32 / (2.0 * self.radius)).min(height as f32 / (highest - lowest));
        // Strokes of lettering stay even only at a round scale.
        let scale = if fit < 1.0 { fit } else { (2.0 * fit).floor() / 2.0 };
        let top = ((height as f32 - scale * (highest - lowest)) / 2.0).floor() + scale * highest;
        let angle = if self.object.is_sign && angle.cos() < 0.0 {
            angle + std::f32::consts::PI
        } else {
            angle
        };
        let ((sin, cos), (lean, rise)) = (angle.sin_cos(), self.object.tilt.sin_cos());
        let span = |middle: f32, side: i32, scale: f32| {
            let first = (middle - scale / 2.0 + 0.501).floor() as i32;
            first.max(0)..((middle + scale / 2.0 + 0.501) as i32).max(first + 1).min(side)
        };
        for &([x, y, z], kind) in &self.object.points {
            let (right, near) = (x * cos + z * sin, z * cos - x * sin);
            let Kind { glyphs, always_shows, .. } = self.object.kinds[kind as usize];
            // A star is one character, however large the object is drawn.
            let size = if always_shows && glyphs[0] != BLOCK { 0.0 } else { scale };
            let depth = if always_shows { f32::MAX } else { near * rise + y * lean };
            let columns = span(width as f32 / 2.0 + scale * right, width, size);
            for row in span(top - scale * (y * rise - near * lean), height, size) {
                for column in columns.clone() {
                    let pixel = &mut self.pixels[(row * width + column) as usize];
                    if depth >= pixel.depth {
                        *pixel = Pixel { depth, kind };
                    }
                }
            }
        }
    }

    fn look(&self, pixel: Pixel, cos: f32, sparkle: u32) -> Option<(char, Rgb)> {
        let Kind { glyphs, color, always_shows } = *self.object.kinds.get(pixel.kind as usize)?;
        let face = usize::from(cos < SIDE_COSINE) + usize::from(cos < -SIDE_COSINE);
        let far = (-pixel.depth / self.radius).clamp(0.0, 1.0);
        // In steps, so that a terminal is not sent every cell in every frame.
        let dimming = ((EDGE_DIMMING * (1.0 - cos.abs()) + DEPTH_DIMMING * far) / 10.0) as u16 * 10;
        let color = match always_shows {
            true => mix(color, WHITE, [0, 0, 25, 55][sparkle as usize % 4]),
            false => mix(color, BACKDROP, dimming),
        };
        Some((glyphs[face], color))
    }
}

impl Layer for Turning {
    fn draw(&mut self, canvas: &mut Canvas, moment: Moment) {
        let area = self.zone.on(canvas.rect());
        if area.is_empty() {
            return;
        }
        self.project([area.width, 2 * area.height], moment.angle);
        let (cos, beat) = (moment.angle.cos(), (moment.seconds * SHIMMERS_A_SECOND) as i32);
        for (y, pair) in (area.y..).zip(self.pixels.chunks_exact(2 * area.width as usize)) {
            let (upper, lower) = pair.split_at(area.width as usize);
            for (x, (&upper, &lower)) in (area.x..).zip(upper.iter().zip(lower)) {
                let look = |pixel| self.look(pixel, cos, scatter(x ^ beat << 10, y));
                let glyph = match (look(upper), look(lower)) {
                    (None, None) => continue,
                    (Some((BLOCK, top)), Some((BLOCK, foot))) if top != foot => {
                        Glyph::new('▀', top).on(foot)
                    }
                    (Some((BLOCK, color)), None) => Glyph::new('▀', color),
                    (None, Some((BLOCK, color))) => Glyph::new('▄', color),
                    (Some((symbol, color)), _) if upper.depth >= lower.depth => {
                        whole(symbol, color)
                    }
                    (_, Some((symbol, color))) | (Some((symbol, color)), _) => whole(symbol, color),
                };
                canvas.put(x, y, glyph);
            }
        }
    }
}

/// Blocks and shades lie on their own colour, so that they read as one surface in any font.
fn whole(symbol: char, color: Rgb) -> Glyph {
    let paper = match symbol {
        BLOCK => color,
        '░'..='▓' => mix(color, BACKDROP, 50),
        _ => BACKDROP,
    };
    Glyph::of_text(symbol, color).on(paper)
}
