//! Small pictures that step across or down the screen, and wrap round.

use super::{Layer, Moment};
use crate::ascii::{Canvas, Glyph};
use stockade_core::Rgb;

/// A picture of several characters, alone or repeated as a convoy. Its spaces mask too.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// Its lines.
    pub art: &'static [&'static str],
    /// Its colour.
    pub color: Rgb,
    /// Where it starts, as shares of the room that it has between the bars.
    pub start: [f32; 2],
    /// Cells a second, east and south.
    pub speed: [f64; 2],
    /// There is about one in every so many columns, or just one if this is `None`.
    pub spacing: Option<i32>,
}

impl Layer for Sprite {
    fn draw(&mut self, canvas: &mut Canvas, moment: Moment) {
        let whole = canvas.rect();
        let width = self.art.iter().map(|line| line.chars().count()).max().unwrap_or(0) as i32;
        let room = [whole.width - width, whole.height - 2 - self.art.len() as i32];
        let [x, y] = [0, 1].map(|axis| {
            let start = (self.start[axis] * room[axis] as f32).round() as i64;
            start + (moment.seconds * self.speed[axis]) as i64
        });
        let count = self.spacing.map_or(1, |spacing| whole.width / spacing.max(1));
        let wrapped = |along: i64, side: i32| along.rem_euclid(side.max(1).into()) as i32;
        for first in (0..count).map(|copy| x + i64::from(copy * whole.width / count)) {
            for (y, line) in (y + 1..).zip(self.art) {
                for (x, symbol) in (first..).zip(line.chars()) {
                    let glyph = Glyph::of_text(symbol, self.color);
                    canvas.put(wrapped(x, whole.width), wrapped(y, whole.height), glyph);
                }
            }
        }
    }
}
