//! A level: all that is built on a map, as text with a line for each thing. See docs/editor.md.
//!
//! It states tiles rather than orders, so it holds whatever a world can, such as a floor whose
//! support has since been demolished.

mod conversion;
mod reading;
mod writing;

pub use conversion::{Placement, TileKind};
pub(crate) use reading::read;
pub(crate) use writing::write;

use crate::catalog::Catalog;
use crate::grid::{Layer, PLANT_NAMES};

/// The word that begins the lines of each layer, in the order in which they are written.
const WORDS: [(&str, Layer); 7] = [
    ("floor", Layer::Floor),
    ("wall", Layer::Wall),
    ("door", Layer::Door),
    ("stairs", Layer::StairsUp),
    ("room", Layer::Paint),
    ("plant", Layer::Plant),
    ("furniture", Layer::Furniture),
];

/// Why a level cannot be built.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum LevelError {
    /// A line, counted from 1 and quoted, is wrong or does not fit the world.
    #[error("line {0}, at `{1}`: {2}")]
    Line(usize, String, String),
    /// Its lines together make a tile that no world can have.
    #[error("it would leave {0}")]
    Tile(String),
}

fn kind_names(layer: Layer, catalog: &Catalog) -> Vec<&str> {
    match layer {
        Layer::Plant => PLANT_NAMES.iter().map(|plant| plant.0).collect(),
        Layer::StairsUp => vec![""],
        _ => layer.kinds(catalog).iter().map(|kind| kind.name).collect(),
    }
}
