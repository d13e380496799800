//! A canvas in a terminal: as text that scrolls, or as frames on the whole screen.

mod painter;
mod screen;

pub use painter::{Colors, Painter};
pub use screen::{Input, Screen};
