//! What the catalog says about each kind of furniture.

use super::kinds::{Kinds, Look, kind, row};
use super::values::{self, Rgb};
use super::{Amounts, Data};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

/// The longest side of a piece of furniture.
pub(crate) const LONGEST_FURNITURE: u8 = 4;
/// How far outside its furniture a spot may lie. Any further, and a wall could stand between.
const SPOT_REACH: i8 = 1;
const MOST_SPOTS: usize = 64;

/// Tiles across and forward from the back left tile of a piece, which is east and south when it
/// faces south.
pub type Offset = [i8; 2];

kind! {
    /// A kind of furniture. It divides no room.
    FurnitureKind {
        /// Tiles from west to east and from north to south, when it faces south.
        #[serde(default = "one_tile", deserialize_with = "size")]
        pub size: [u8; 2],
        /// The tiles at which someone uses it, by name, counted from its back left tile.
        #[serde(default, deserialize_with = "spots")]
        pub spots: IndexMap<String, Vec<Offset>>,
        /// Whether nobody can walk over it.
        #[serde(default)]
        pub blocks: bool,
        /// Whether it hangs on a wall, which must then stand behind it.
        #[serde(default)]
        pub on_wall: bool,
        /// Whether a player's cursor turns its back to a wall. It may still stand anywhere.
        // Unwritten when false, so that a world saved without the key keeps its hash.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub against_wall: bool,
        /// The items that each piece keeps for itself, and the most of each.
        #[serde(default)]
        pub holds: Amounts,
        /// What a new piece has of those.
        #[serde(default)]
        pub stock: Amounts,
        /// How it is drawn.
        #[serde(default)]
        pub shape: FurnitureShape,
    }
}

impl FurnitureKind {
    /// Its spots of one name, or all of them.
    pub fn spots_named(&self, name: Option<&str>) -> impl Iterator<Item = Offset> {
        let named = self.spots.iter().filter(move |spots| name.is_none_or(|name| name == spots.0));
        named.flat_map(|spots| spots.1).copied()
    }

    /// Whether an offset is one of its own tiles.
    pub fn covers(&self, offset: Offset) -> bool {
        [0, 1].iter().all(|&axis| (0..self.size[axis] as i8).contains(&offset[axis]))
    }

    pub(super) fn check_spots(&self) -> Result<(), String> {
        let [width, depth] = self.size;
        for spot in self.spots_named(None) {
            let is_near = |axis: usize| {
                (-SPOT_REACH..self.size[axis] as i8 + SPOT_REACH).contains(&spot[axis])
            };
            if !is_near(0) || !is_near(1) {
                return Err(format!(
                    "the spot {spot:?} is neither within nor beside its {width} × {depth} tiles"
                ));
            } else if self.blocks && self.covers(spot) {
                return Err(format!(
                    "it blocks, so nobody could reach the spot {spot:?} within it"
                ));
            }
        }
        match self.spots_named(None).count() {
            ..=MOST_SPOTS => Ok(()),
            _ => Err(format!("it has more than {MOST_SPOTS} spots")),
        }
    }
}

/// A plain list has the name `use`.
fn spots<'de, D: Deserializer<'de>>(input: D) -> Result<IndexMap<String, Vec<Offset>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "tiles such as [[0, 1]], or a table of such lists by name")]
    enum Written {
        Plain(Vec<Offset>),
        Named(IndexMap<String, Vec<Offset>>),
    }
    Ok(match Written::deserialize(input)? {
        Written::Plain(spots) => IndexMap::from([("use".into(), spots)]),
        Written::Named(spots) => spots,
    })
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
    /// A flat board, high on the wall behind it.
    Panel,
}
