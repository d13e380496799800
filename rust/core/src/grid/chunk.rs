//! Everything stored about 64×64 tiles of one level. Copies share their layers until written.

use super::{Bitmap, sheet::Sheet};
use crate::catalog::{Access, Catalog, KindId, LONGEST_FURNITURE, Look};
use std::sync::Arc;
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// One fact about a tile. In each layer a tile holds one kind, or nothing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Layer {
    /// A [`Ground`], on level 0 alone.
    Ground,
    /// A kind of floor.
    Floor,
    /// A kind of wall.
    Wall,
    /// A kind of door.
    Door,
    /// The foot of stairs that lead to the level above.
    StairsUp,
    /// The head of stairs that come from the level below.
    StairsDown,
    /// A tile of a village's building: see [`House`](super::House).
    House,
    /// A kind of furniture, on each tile that a piece covers.
    Furniture,
    /// Which tile of its piece this is: see [`Furniture`](super::Furniture).
    Part,
    /// The [`Facing`](super::Facing) of a door or of furniture.
    Facing,
    /// A kind of room.
    Paint,
    /// A field, by its stage of growth.
    Field,
    /// A tree or a flower.
    Plant,
    /// A village's road.
    Road,
}

impl Layer {
    /// Every layer, in the order of their discriminants.
    pub const ALL: &[Layer] = Layer::VARIANTS;
    /// The layers that decide where someone can walk, apart from furniture that blocks.
    pub const WAYS: &[Layer] = Layer::ALL.split_at(Layer::Furniture as usize).0;
    /// The layers that have a shape, apart from scenery.
    pub const SHAPES: &[Layer] = Layer::ALL.split_at(Layer::Paint as usize).0;
    /// All but the layers of what grows and wears by itself, which rooms and ways never depend on.
    pub const BUILT: &[Layer] = Layer::ALL.split_at(Layer::Field as usize).0;
    /// The layers that a piece of furniture takes.
    pub const FURNITURE: [Layer; 3] = [Layer::Furniture, Layer::Part, Layer::Facing];
    /// What wild land puts on tiles.
    pub const SCENERY: [Layer; 4] = [Layer::House, Layer::Field, Layer::Plant, Layer::Road];
    /// The layers of what stands on a tile.
    pub const STRUCTURES: [Layer; 6] = [
        Layer::Wall,
        Layer::Door,
        Layer::StairsUp,
        Layer::StairsDown,
        Layer::House,
        Layer::Furniture,
    ];

    /// The catalog's kinds for this layer. A layer with fixed kinds has none there.
    pub fn kinds(self, catalog: &Catalog) -> Vec<Look<'_>> {
        match self {
            Layer::Floor => catalog.floors.looks(),
            Layer::Wall => catalog.walls.looks(),
            Layer::Door => catalog.doors.looks(),
            Layer::Paint => catalog.rooms.looks(),
            Layer::Furniture => catalog.furniture.looks(),
            _ => Vec::new(),
        }
    }

    /// The catalog's price of one tile of a kind, or of one piece of furniture.
    pub fn price(self, catalog: &Catalog, kind: KindId) -> u32 {
        match self {
            Layer::Floor => catalog.floors[kind].price,
            Layer::Wall => catalog.walls[kind].price,
            Layer::Door => catalog.doors[kind].price,
            Layer::Paint => catalog.rooms[kind].price,
            Layer::Furniture => catalog.furniture[kind].price,
            Layer::StairsUp => catalog.construction.stairs_price,
            _ => 0,
        }
    }

    pub(super) fn kind_count(self, catalog: &Catalog) -> usize {
        match self {
            Layer::Ground => Ground::COUNT,
            Layer::Facing => super::Facing::ALL.len(),
            Layer::StairsUp | Layer::StairsDown | Layer::Road => 1,
            Layer::House => 4 * super::Building::COUNT,
            Layer::Field => usize::from(super::RIPE) + 1,
            Layer::Plant => 2 * usize::from(super::TREE_SHAPES),
            Layer::Part => usize::from(LONGEST_FURNITURE).pow(2),
            _ => self.kinds(catalog).len(),
        }
    }
}

/// The kinds of [`Layer::Ground`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Ground {
    /// Dry land.
    Land,
    /// Water that a floor can bridge.
    Shallows,
    /// Water that nothing can.
    Deep,
}

/// 64×64 tiles of one level.
#[derive(Clone, Debug, Default)]
pub struct Chunk([Option<Arc<Sheet>>; Layer::COUNT]);

impl Chunk {
    /// A chunk of void.
    pub const VOID: Chunk = Chunk([const { None }; Layer::COUNT]);

    #[inline]
    fn sheet(&self, layer: Layer) -> Option<&Sheet> {
        self.0[layer as usize].as_deref()
    }

    /// Whether any tile holds something in a layer.
    #[inline]
    pub fn has(&self, layer: Layer) -> bool {
        self.sheet(layer).is_some()
    }

    /// The tiles that hold something in a layer.
    #[inline]
    pub fn any(&self, layer: Layer) -> &Bitmap {
        self.sheet(layer).map_or(&Bitmap::EMPTY, |sheet| &sheet.any)
    }

    /// Each kind that occurs in a layer, with its tiles.
    #[inline]
    pub fn kinds(&self, layer: Layer) -> &[(KindId, Bitmap)] {
        self.sheet(layer).map_or(&[], |sheet| &sheet.kinds)
    }

    /// The tiles of one kind.
    #[inline]
    pub fn of_kind(&self, layer: Layer, kind: KindId) -> &Bitmap {
        let entry = self.kinds(layer).iter().find(|entry| entry.0 == kind);
        entry.map_or(&Bitmap::EMPTY, |entry| &entry.1)
    }

    /// What one tile holds in a layer.
    #[inline]
    pub fn get(&self, layer: Layer, tile: (u32, u32)) -> Option<KindId> {
        self.kinds(layer).iter().find(|entry| entry.1.get(tile)).map(|entry| entry.0)
    }

    /// Gives tiles a kind in a layer, or clears them. A layer that is already so stays shared.
    pub fn set(&mut self, layer: Layer, tiles: &Bitmap, kind: Option<KindId>) {
        let differing = match kind {
            Some(kind) => *tiles - *self.of_kind(layer, kind),
            None => *tiles & *self.any(layer),
        };
        if differing.is_empty() {
            return;
        }
        let slot = &mut self.0[layer as usize];
        let sheet = Arc::make_mut(slot.get_or_insert_with(|| Arc::new(Sheet::new())));
        sheet.set(&differing, kind);
        if sheet.kinds.is_empty() {
            *slot = None;
        }
    }

    /// Makes some tiles hold in a layer what they hold in another chunk.
    pub fn copy(&mut self, layer: Layer, tiles: &Bitmap, source: &Chunk) {
        self.set(layer, &(*tiles - *source.any(layer)), None);
        for &(kind, bitmap) in source.kinds(layer) {
            self.set(layer, &(*tiles & bitmap), Some(kind));
        }
    }

    /// The tiles at which two chunks differ in a layer.
    pub fn difference_in(&self, layer: Layer, other: &Chunk) -> Bitmap {
        let mut tiles = *self.any(layer) ^ *other.any(layer);
        for &(kind, bitmap) in self.kinds(layer) {
            tiles |= bitmap - *other.of_kind(layer, kind);
        }
        tiles
    }

    /// The tiles at which two chunks differ in any of some layers.
    pub fn difference(&self, other: &Chunk, layers: &[Layer]) -> Bitmap {
        let mut tiles = Bitmap::EMPTY;
        for &layer in layers.iter().filter(|&&layer| !self.shares(layer, other)) {
            tiles |= self.difference_in(layer, other);
        }
        tiles
    }

    /// Whether neither chunk has been written in this layer since one was copied from the other.
    pub(crate) fn shares(&self, layer: Layer, other: &Chunk) -> bool {
        self.sheet(layer).map(std::ptr::from_ref) == other.sheet(layer).map(std::ptr::from_ref)
    }

    pub(super) fn hash(&self, layer: Layer) -> u64 {
        self.sheet(layer).map_or(0, Sheet::hash)
    }

    /// Tiles that are not void: they have land, water or a floor.
    #[inline]
    pub fn present(&self) -> Bitmap {
        *self.any(Layer::Ground) | *self.any(Layer::Floor)
    }

    /// Tiles that things can stand on: land or floor.
    #[inline]
    pub fn footing(&self) -> Bitmap {
        *self.of_kind(Layer::Ground, Ground::Land as KindId) | *self.any(Layer::Floor)
    }

    /// Whether one tile is in [`Chunk::footing`].
    #[inline]
    pub fn has_footing(&self, tile: (u32, u32)) -> bool {
        self.any(Layer::Floor).get(tile)
            || self.of_kind(Layer::Ground, Ground::Land as KindId).get(tile)
    }

    /// Tiles on which anything stands.
    pub fn structures(&self) -> Bitmap {
        self.barriers() | self.stairs() | *self.any(Layer::Furniture) | *self.any(Layer::House)
    }

    /// The tiles of houses and fields.
    pub fn homestead(&self) -> Bitmap {
        *self.any(Layer::House) | *self.any(Layer::Field)
    }

    /// Tiles that refuse a wall or a door, for what is on them.
    pub fn occupied(&self) -> Bitmap {
        self.stairs() | *self.any(Layer::Furniture) | *self.any(Layer::House)
    }

    /// Tiles on which nothing grows, for what the player has built there.
    pub fn developed(&self) -> Bitmap {
        *self.any(Layer::Floor) | self.barriers() | self.stairs() | *self.any(Layer::Furniture)
    }

    /// Takes fields, plants and roads from under what the player has built.
    pub(crate) fn clear_developed(&mut self) {
        for layer in [Layer::Field, Layer::Plant, Layer::Road] {
            if self.has(layer) {
                self.set(layer, &self.developed(), None);
            }
        }
    }

    /// Water that no floor bridges.
    pub fn water(&self) -> Bitmap {
        self.present() - self.footing()
    }

    /// Tiles that divide spaces: walls and doors.
    #[inline]
    pub fn barriers(&self) -> Bitmap {
        *self.any(Layer::Wall) | *self.any(Layer::Door)
    }

    /// Either end of stairs.
    #[inline]
    pub fn stairs(&self) -> Bitmap {
        *self.any(Layer::StairsUp) | *self.any(Layer::StairsDown)
    }

    /// Tiles that belong to a space.
    #[inline]
    pub fn open(&self) -> Bitmap {
        self.present() - self.barriers()
    }

    /// Tiles of furniture that nobody can walk over.
    pub fn blocked(&self, catalog: &Catalog) -> Bitmap {
        let kinds = self.kinds(Layer::Furniture).iter();
        let blocking = kinds.filter(|kind| catalog.furniture[kind.0].blocks);
        blocking.fold(Bitmap::EMPTY, |all, kind| all | kind.1)
    }

    pub(crate) fn walkable_by(&self, access: Access, catalog: &Catalog) -> Bitmap {
        let barred = self.kinds(Layer::Door).iter().filter(|door| catalog.bars(access, door.0));
        barred.fold(self.walkable(catalog), |walkable, door| walkable - door.1)
    }

    /// Tiles that someone whom every door admits can stand on.
    pub fn walkable(&self, catalog: &Catalog) -> Bitmap {
        self.footing() - *self.any(Layer::Wall) - *self.any(Layer::House) - self.blocked(catalog)
    }

    /// One layer, as a save holds it.
    pub(crate) fn layer(&self, layer: Layer) -> &Option<Arc<Sheet>> {
        &self.0[layer as usize]
    }

    pub(crate) fn layer_mut(&mut self, layer: Layer) -> &mut Option<Arc<Sheet>> {
        &mut self.0[layer as usize]
    }
}
