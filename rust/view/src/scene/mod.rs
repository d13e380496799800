//! Moving pictures in characters: turning objects, sprites and rain, as layers on one [`Canvas`].
//!
//! A frame depends on its size and time alone. A cell is taken to be twice as tall as it is wide.
//!
//! ```
//! use stockade_core::Rgb;
//! use stockade_view::ascii::Canvas;
//! use stockade_view::scene::{Kind, Object, Scene, Zone};
//!
//! let mut pyramid = Object::default();
//! let sand = pyramid.kind(Kind::faced(['#', '|', ':'], Rgb(0xe8, 0xc0, 0x70)));
//! for foot in [[9.0, 0.0, 0.0], [0.0, 0.0, 9.0]] {
//!     pyramid.triangle([foot, foot.map(|along| -along), [0.0, 12.0, 0.0]], sand);
//! }
//! let mut canvas = Canvas::default();
//! Scene::default().with(pyramid.placed(Zone::WHOLE)).compose(&mut canvas, [80, 24], 0.0);
//! assert!(canvas.to_string().contains("####"));
//! ```

mod built_in;
mod font;
mod object;
mod rain;
mod sprite;
mod subjects;
mod turning;

pub use font::{MAX_TITLE, Title, TitleError};
pub use object::{Kind, Object, Place};
pub use sprite::Sprite;
pub use turning::{Turning, Zone};

use crate::ascii::{Canvas, Glyph};
use std::f64::consts::TAU;
use stockade_core::{Rect, Rgb};

/// No side of a frame is longer.
pub const MAX_SIDE: i32 = 1000;
const TURN_SECONDS: f64 = 14.0;
const BAR: Glyph = Glyph::new(' ', Rgb(0xb8, 0xff, 0xcc)).on(Rgb(0x12, 0x3a, 0x24));

/// The time of a frame, as every layer sees it.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// Since the scene began.
    pub seconds: f64,
    /// How far every object has turned about its upright axis, in radians.
    pub angle: f32,
}

impl Moment {
    /// The turn lingers where objects face the reader, and hurries where they are edge on.
    pub fn at(seconds: f64) -> Moment {
        let even = (seconds / TURN_SECONDS).fract() * TAU;
        Moment { seconds, angle: (even - 0.3 * (2.0 * even).sin()) as f32 }
    }
}

/// Something that draws part of a frame. It can write a cell only as a whole [`Glyph`].
pub trait Layer {
    /// Draws over the layers before it.
    fn draw(&mut self, canvas: &mut Canvas, moment: Moment);
}

/// Layers in order, with rain wherever they leave the canvas unmasked.
#[derive(Default)]
pub struct Scene {
    layers: Vec<Box<dyn Layer>>,
}

impl Scene {
    /// This scene with one more layer, on top.
    pub fn with(mut self, layer: impl Layer + 'static) -> Scene {
        self.layers.push(Box::new(layer));
        self
    }

    /// Replaces what is on a canvas with the frame of some columns and rows at a time.
    pub fn compose(&mut self, canvas: &mut Canvas, size: [i32; 2], seconds: f64) {
        canvas.clear(size.map(|side| side.min(MAX_SIDE)));
        let moment = Moment::at(if seconds.is_finite() { seconds.max(0.0) } else { 0.0 });
        self.layers.iter_mut().for_each(|layer| layer.draw(canvas, moment));
        rain::fill(canvas, moment.seconds);
    }
}

/// A title bar along the top and a status bar along the bottom. Each has a left and a right text.
pub struct Bars {
    /// Of the title bar.
    pub title: [String; 2],
    /// Of the status bar.
    pub status: [String; 2],
}

impl Layer for Bars {
    fn draw(&mut self, canvas: &mut Canvas, _: Moment) {
        let whole = canvas.rect();
        for (y, [left, right]) in [(whole.bottom() - 1, &self.status), (whole.y, &self.title)] {
            canvas.fill(Rect { y, height: 1, ..whole }, |_| BAR);
            canvas.write(1, y, left, BAR);
            let start = whole.right() - 1 - right.chars().count() as i32;
            if start > left.chars().count() as i32 + 2 {
                canvas.write(start, y, right, BAR);
            }
        }
    }
}
