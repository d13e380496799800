//! What the catalog says about each kind of furniture.

use super::kinds::{Kinds, Look, kind, row};
use super::linking::{Mismatch, at};
use super::values::{self, Rgb};
use super::{Amounts, Catalog, Data, KindId, Name};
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
        /// An earlier kind that it does for, as a room's `furniture` and `places`.
        #[serde(default)]
        pub like: Option<Name>,
        /// The points that it adds to a room's quality, however many pieces there are.
        #[serde(default, deserialize_with = "values::within::<0, 10, _>")]
        pub quality: u32,
        /// It adds them only if the room has a piece for every so many tiles.
        #[serde(default, deserialize_with = "values::within::<0, 1_048_576, _>")]
        pub quality_tiles: u32,
        /// The heading that a toolbar lists it under.
        #[serde(default, deserialize_with = "values::some_label")]
        pub group: Option<String>,
        /// Only half as much dirt gathers within this many tiles of it.
        #[serde(default, deserialize_with = "values::within::<0, 16, _>")]
        pub tidies: u32,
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

impl Catalog {
    /// A kind of furniture, and then those that are `like` it.
    pub fn alike(&self, kind: KindId) -> impl Iterator<Item = KindId> {
        let stand_ins = self.stand_ins.iter().filter(move |pair| pair.1 == kind);
        std::iter::once(kind).chain(stand_ins.map(|pair| pair.0))
    }

    /// Links each `like`, once the other keys of the furniture are linked.
    pub(super) fn find_stand_ins(&mut self) -> Result<(), Mismatch> {
        self.stand_ins.clear();
        for id in 0..self.furniture.count() as KindId {
            let Some(like) = &self.furniture[id].like else { continue };
            let is_fit = |&other: &KindId| other < id && self.furniture[other].like.is_none();
            let other = self.furniture.find(&like.text).filter(is_fit);
            let why = "this must name earlier furniture that has no `like` itself";
            let other =
                at(&["furniture", self.furniture.name(id), "like"], other.ok_or(why.into()))?;
            self.furniture[id].like.iter_mut().for_each(|like| like.id = other);
            self.stand_ins.push((id, other));
        }
        Ok(())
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
    /// Two beds, one over the other. The second spot is the upper.
    Bunk,
    /// A bed on wheels, with a drip beside it.
    Cot,
    /// A table with a screen across it, and a seat at each end.
    Booth,
    /// A tall chest with two doors.
    Fridge,
    /// A cabinet with a basin and a tap.
    Sink,
    /// A can with a lid.
    Bin,
    /// A rack of boxes.
    Shelf,
    /// A top with a screen and papers.
    Desk,
    /// A stack of drawers.
    Cabinet,
    /// Cushions, a back and arms. Whoever uses it sits.
    Sofa,
    /// Slats with no back. Whoever uses it sits.
    Bench,
    /// A seat with a back. Whoever uses it sits.
    Chair,
    /// A shade on a pole, which shines at night.
    Lamp,
    /// Glass through the wall behind it.
    Window,
    /// Leaves in a pot.
    Plant,
    /// A landscape in a frame.
    Picture,
    /// A flat pattern.
    Rug,
    /// A narrow cupboard.
    Locker,
    /// A bowl under a mirror.
    Washbasin,
    /// Rows of books.
    Bookshelf,
    /// A screen, and a stool before it.
    Television,
    /// A set with an aerial, on a stand.
    Radio,
    /// Cloth and balls, with room to stand at each end.
    PoolTable,
    /// A chequered board between two stools.
    GamesTable,
    /// A receiver under a hood.
    Phone,
    /// A small top with a letter, and a stool.
    WritingTable,
    /// A bench under a barbell. Whoever uses it lies down.
    Weights,
    /// A backboard over a marked court.
    Hoop,
    /// A bag that hangs over a mat.
    PunchBag,
}
