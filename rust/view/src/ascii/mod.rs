//! The world as characters, for the game's overlay and the terminal alike.

mod atlas;
mod canvas;
mod map;
mod scenery;

pub use atlas::Atlas;
pub use canvas::{BACKDROP, Canvas, Glyph};
pub use map::{MapView, symbol};
pub use scenery::PLANT_SYMBOLS;
