//! Wild land: its heights, and what villages and nature may ask of it and do to it.

mod outdoors;
mod relief;

pub(crate) use outdoors::{LandChanges, Outdoors};
pub use relief::{Relief, Wild, WildError};
