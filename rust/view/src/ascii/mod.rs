//! The world as characters, for the game's overlay and the terminal alike.

mod atlas;
mod canvas;
mod katakana;
mod map;
mod scenery;
mod screen;

pub use atlas::Atlas;
pub use canvas::{BACKDROP, Canvas, Glyph};
pub(crate) use katakana::KATAKANA;
pub use map::{MapView, symbol};
pub use scenery::PLANT_SYMBOLS;
pub use screen::WorldScreen;
