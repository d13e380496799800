//! What wild land puts on tiles: the kinds of [`Layer::House`], [`Layer::Plant`] and [`Layer::Field`].

use super::{Bitmap, Cell, Chunk, Grid, Layer, Rect};
use crate::catalog::{KindId, Rgb};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// Plants from 0 up to this are trees, each of its own shape. As many flowers follow.
pub const TREE_SHAPES: KindId = 4;
/// The name and the label of each plant.
pub(crate) const PLANT_NAMES: [(&str, &str); 8] = [
    ("oak", "Oak"),
    ("pine", "Pine"),
    ("birch", "Birch"),
    ("maple", "Maple"),
    ("poppies", "Poppies"),
    ("buttercups", "Buttercups"),
    ("violets", "Violets"),
    ("daisies", "Daisies"),
];
/// The colour of each.
pub const PLANT_COLORS: [Rgb; 8] = [
    Rgb(0x3f, 0x9a, 0x45),
    Rgb(0x27, 0x76, 0x52),
    Rgb(0x93, 0xc4, 0x4a),
    Rgb(0xe0, 0x92, 0x3c),
    Rgb(0xf2, 0x5c, 0x6e),
    Rgb(0xff, 0xdd, 0x4d),
    Rgb(0xb4, 0x86, 0xf5),
    Rgb(0xff, 0xf6, 0xf0),
];
/// A field's kind is its stage: 0 is bare, 1 is sown, and this is ripe.
pub const RIPE: KindId = 4;

/// A number that looks random, and is always the same for one tile.
#[inline]
pub fn scatter(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 8
}

/// What a building of 2×2 tiles is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumCount,
    IntoStaticStr,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Building {
    /// Not yet finished.
    Site,
    /// The three levels of a house.
    Hut,
    Cottage,
    Manor,
    Market,
    Tower,
    Church,
    Tavern,
}

impl Building {
    /// Every building, in the order of their discriminants.
    pub const ALL: &[Building] = Building::VARIANTS;

    /// Whether people live in it.
    pub fn is_home(self) -> bool {
        matches!(self, Building::Hut | Building::Cottage | Building::Manor)
    }
}

/// One building. Each of its tiles stores four times its kind, plus its place in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    /// What it is.
    pub kind: Building,
    /// Its north-west tile.
    pub corner: Cell,
}

impl House {
    /// The building that covers a cell, given the cell's chunk.
    pub fn at(chunk: &Chunk, cell: Cell) -> Option<House> {
        let stored = chunk.get(Layer::House, cell.local())?;
        let corner = Cell::new(
            cell.x - i32::from(stored % 2),
            cell.y - i32::from(stored / 2 % 2),
            cell.level,
        );
        Some(House { kind: *Building::ALL.get(usize::from(stored / 4))?, corner })
    }

    /// The tiles that it covers.
    pub fn rect(&self) -> Rect {
        Rect { x: self.corner.x, y: self.corner.y, width: 2, height: 2 }
    }

    /// What each of its cells stores.
    pub fn parts(self) -> [(KindId, Cell); 4] {
        let Cell { x, y, level } = self.corner;
        [0, 1, 2, 3].map(|part| {
            (
                4 * self.kind as KindId + part,
                Cell::new(x + i32::from(part % 2), y + i32::from(part / 2), level),
            )
        })
    }

    /// The tile before its door, which faces south.
    pub fn doorstep(&self) -> Cell {
        Cell { y: self.corner.y + 2, ..self.corner }
    }
}

impl Grid {
    /// Whether a tree stands on a cell.
    pub fn has_tree(&self, cell: Cell) -> bool {
        self.get(Layer::Plant, cell).is_some_and(|kind| kind < TREE_SHAPES)
    }
}

impl Chunk {
    fn of_kinds(&self, layer: Layer, is_chosen: impl Fn(KindId) -> bool) -> Bitmap {
        let kinds = self.kinds(layer).iter().filter(|entry| is_chosen(entry.0));
        kinds.fold(Bitmap::EMPTY, |all, entry| all | entry.1)
    }

    /// The tiles that have a tree.
    pub fn trees(&self) -> Bitmap {
        self.of_kinds(Layer::Plant, |kind| kind < TREE_SHAPES)
    }

    /// The trees or the flowers, whichever a kind of plant is, and their limit on 64×64 tiles.
    pub(crate) fn plants_like(
        &self,
        kind: KindId,
        tuning: &crate::catalog::LandTuning,
    ) -> (Bitmap, u32) {
        if kind < TREE_SHAPES {
            (self.trees(), tuning.trees)
        } else {
            (self.flowers(), tuning.flowers)
        }
    }

    /// The tiles that have a flower.
    pub fn flowers(&self) -> Bitmap {
        self.of_kinds(Layer::Plant, |kind| kind >= TREE_SHAPES)
    }

    /// What of wild land is at a cell, as players read it. Blank if nothing is.
    pub fn scenery_label(&self, cell: Cell) -> &'static str {
        let labels: [&[&str]; 4] = [
            &["Building site", "Hut", "Cottage", "Manor", "Market", "Tower", "Church", "Tavern"],
            &["Bare field", "Sown field", "Growing field", "Ripening field", "Ripe field"],
            &PLANT_NAMES.map(|names| names.1),
            &["Road"],
        ];
        let label = |(layer, labels): (Layer, &[&'static str])| {
            let kind = usize::from(self.get(layer, cell.local())?);
            labels.get(if layer == Layer::House { kind / 4 } else { kind }).copied()
        };
        Layer::SCENERY.into_iter().zip(labels).find_map(label).unwrap_or_default()
    }

    /// The north-west tile of each building.
    pub fn house_corners(&self) -> Bitmap {
        self.of_kinds(Layer::House, |kind| kind % 4 == 0)
    }
}
