//! An object as points, and helpers that fill shapes with them. X is right, y up and z toward the
//! reader. A point is drawn one unit wide.

use crate::hypot;
use stockade_core::Rgb;

/// A position in an object.
pub type Place = [f32; 3];

/// Shapes are filled this finely, so that no gap opens as they turn.
const SPACING: f32 = 0.7;

/// How some points look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// While the object shows its front, its side and its back. `█` is drawn to half a cell.
    pub glyphs: [char; 3],
    /// At its brightest.
    pub color: Rgb,
    /// Whether it shows through all that is before it, undimmed, and shimmers.
    pub always_shows: bool,
}

impl Kind {
    /// With a character for the front, the side and the back.
    pub const fn faced(glyphs: [char; 3], color: Rgb) -> Kind {
        Kind { glyphs, color, always_shows: false }
    }

    /// A flag, a star or a lit window.
    pub const fn shimmering(glyph: char, color: Rgb) -> Kind {
        Kind { glyphs: [glyph; 3], color, always_shows: true }
    }
}

/// Points, each of a kind. Give it a zone with [`Object::placed`].
#[derive(Clone, Debug, Default)]
pub struct Object {
    pub(super) points: Vec<(Place, u32)>,
    pub(super) kinds: Vec<Kind>,
    /// How far it is seen from above, in radians.
    pub tilt: f32,
    /// Whether its back shows what its front does, as a shop's sign does, rather than the mirror image.
    pub is_sign: bool,
}

impl Object {
    /// Adds a kind, and returns the number by which points name it.
    pub fn kind(&mut self, kind: Kind) -> u32 {
        self.kinds.push(kind);
        self.kinds.len() as u32 - 1
    }

    /// One point.
    pub fn point(&mut self, place: Place, kind: u32) {
        assert!((kind as usize) < self.kinds.len(), "a point's kind comes from Object::kind");
        self.points.push((place, kind));
    }

    /// Points from one place to another.
    pub fn line(&mut self, from: Place, to: Place, kind: u32) {
        between(from, to).for_each(|place| self.point(place, kind));
    }

    /// Fills the upright rectangle between two opposite corners.
    pub fn rectangle(&mut self, from: Place, to: Place, kind: u32) {
        for [x, y, z] in between(from, [to[0], from[1], to[2]]) {
            self.line([x, y, z], [x, to[1], z], kind);
        }
    }

    /// Fills a triangle.
    pub fn triangle(&mut self, [first, second, tip]: [Place; 3], kind: u32) {
        between(first, second).for_each(|foot| self.line(foot, tip, kind));
    }
}

fn between(from: Place, to: Place) -> impl Iterator<Item = Place> {
    let gap = [0, 1, 2].map(|axis| to[axis] - from[axis]);
    let steps = (hypot(hypot(gap[0], gap[1]), gap[2]) / SPACING).ceil().clamp(1.0, 4096.0);
    (0..=steps as u32)
        .map(move |step| [0, 1, 2].map(|axis| from[axis] + gap[axis] * step as f32 / steps))
}
