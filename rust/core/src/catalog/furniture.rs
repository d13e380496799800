//! What the catalog says about each kind of furniture.

use super::kinds::{Kinds, Look, kind};
use super::values::{self, Rgb};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// The longest side of a piece of furniture.
pub(crate) const LONGEST_FURNITURE: u8 = 4;

kind! {
    /// A kind of furniture. It blocks nobody and divides nothing.
    FurnitureKind {
        /// Tiles from west to east and from north to south, when it faces south.
        #[serde(default = "one_tile", deserialize_with = "size")]
        pub size: [u8; 2],
        /// The tiles within that at which someone uses it.
        #[serde(default)]
        pub spots: Vec<[u8; 2]>,
        /// How it is drawn.
        #[serde(default)]
        pub shape: FurnitureShape,
    }
}

impl FurnitureKind {
    /// The number of each spot's tile within the footprint, in reading order.
    pub(crate) fn spot_parts(&self) -> impl Iterator<Item = u8> {
        self.spots.iter().map(|[x, y]| y * self.size[0] + x)
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let [width, depth] = self.size;
        match self.spots.iter().find(|&&[x, y]| x >= width || y >= depth) {
            Some(spot) => Err(format!("the spot {spot:?} is outside its {width} × {depth} tiles")),
            None => Ok(()),
        }
    }
}

fn one_tile() -> [u8; 2] {
    [1, 1]
}

fn size<'de, D: Deserializer<'de>>(input: D) -> Result<[u8; 2], D::Error> {
    let size = <[u8; 2]>::deserialize(input)?;
    match size.iter().all(|side| (1..=LONGEST_FURNITURE).contains(side)) {
        true => Ok(size),
        false => Err(D::Error::custom(format!("each side is 1 to {LONGEST_FURNITURE} tiles"))),
    }
}

/// How furniture is drawn. Each shape stretches to the kind's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FurnitureShape {
    /// A plain chest.
    #[default]
    Crate,
    /// A frame, a blanket and a pillow. Whoever uses it lies down.
    Bed,
    /// A bowl and a cistern.
    Toilet,
    /// A top, with a seat at each spot. Whoever uses it sits.
    Table,
    /// A cabinet with trays.
    Counter,
    /// A stove with rings, along its back row.
    Cooker,
    /// A pipe over a drain.
    Shower,
    /// A bench with tools, along its back row.
    Workbench,
}
