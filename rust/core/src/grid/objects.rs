//! Objects: what each piece of furniture is, beyond its tiles. It has an id, stock and a game's data.

use super::{Cell, Furniture, Grid, Layer, PackedCell, Size};
use crate::catalog::{Catalog, KindId};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

/// Names one piece of furniture, through moving, undo and saving. It is never 0, nor used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub u32);

/// What an object keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contents {
    /// How many it holds of each item.
    pub stock: BTreeMap<KindId, u32>,
    /// A game's own JSON object, or nothing.
    pub data: String,
}

impl Contents {
    pub(crate) fn is_sound(&self, catalog: &Catalog) -> bool {
        self.stock.keys().all(|&item| usize::from(item) < catalog.items.count())
            && crate::catalog::is_data(&self.data)
    }
}

/// An object that has been taken off the map, which undo may put back.
pub(crate) type Removed = (Furniture, ObjectId, Contents);

/// The id of each piece by its first tile, sorted. Copies share it until it is written.
type ChunkIds = Arc<Vec<(u16, ObjectId)>>;

/// Every object of a world.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Objects {
    #[serde(deserialize_with = "crate::codec::at_most::<2048, _, _>")]
    chunks: Vec<ChunkIds>,
    /// Only of those that keep something.
    contents: BTreeMap<ObjectId, Contents>,
    highest_id: u32,
    /// The first tile of each, from when one is first asked for by its id.
    #[serde(skip)]
    firsts: OnceLock<Arc<HashMap<ObjectId, PackedCell>>>,
}

fn key(size: Size, first: Cell) -> Option<(usize, u16)> {
    let (x, y) = first.local();
    Some((size.index(first.chunk())?, (y << 6 | x) as u16))
}

impl Objects {
    /// The id of a piece that is on the map.
    pub fn id_of(&self, size: Size, piece: Furniture) -> Option<ObjectId> {
        let (chunk, tile) = key(size, piece.cell_of(0))?;
        let ids = self.chunks.get(chunk)?;
        Some(ids[ids.binary_search_by_key(&tile, |entry| entry.0).ok()?].1)
    }

    /// The piece that has an id, if it is on the map.
    pub fn piece(&self, grid: &Grid, catalog: &Catalog, id: ObjectId) -> Option<Furniture> {
        let all = || self.iter(grid.size()).map(|(id, first)| (id, first.into())).collect();
        let first = self.firsts.get_or_init(|| Arc::new(all())).get(&id)?.cell();
        Furniture::at(catalog, grid.chunk(first.chunk()), first)
    }

    /// Every object with its first tile, chunk by chunk.
    pub fn iter(&self, size: Size) -> impl Iterator<Item = (ObjectId, Cell)> {
        size.chunks().zip(&self.chunks).flat_map(|(pos, ids)| {
            ids.iter()
                .map(move |&(tile, id)| (id, pos.cell((tile & 63).into(), (tile >> 6).into())))
        })
    }

    /// What an object keeps, if anything.
    pub fn contents(&self, id: ObjectId) -> Option<&Contents> {
        self.contents.get(&id)
    }

    /// It leaves out how many ids have been used up, so that undo brings it back.
    pub(crate) fn hash(&self) -> u64 {
        crate::codec::hash(&(&self.chunks, &self.contents))
    }

    pub(crate) fn all_contents(&self) -> impl Iterator<Item = &Contents> {
        self.contents.values()
    }

    pub(crate) fn change(&mut self, id: ObjectId, change: impl FnOnce(&mut Contents)) {
        let contents = self.contents.entry(id).or_default();
        change(contents);
        contents.stock.retain(|_, count| *count > 0);
        if *contents == Contents::default() {
            self.contents.remove(&id);
        }
    }

    pub(crate) fn remove(&mut self, size: Size, piece: Furniture) -> Option<Removed> {
        let (id, (chunk, _)) = (self.id_of(size, piece)?, key(size, piece.cell_of(0))?);
        Arc::make_mut(&mut self.chunks[chunk]).retain(|entry| entry.1 != id);
        self.firsts.get_mut().map(|firsts| Arc::make_mut(firsts).remove(&id));
        Some((piece, id, self.contents.remove(&id).unwrap_or_default()))
    }

    pub(crate) fn insert(&mut self, size: Size, (piece, id, contents): Removed) {
        let Some((chunk, tile)) = key(size, piece.cell_of(0)) else { return };
        let ids = Arc::make_mut(&mut self.chunks[chunk]);
        ids.insert(ids.partition_point(|entry| entry.0 < tile), (tile, id));
        if let Some(firsts) = self.firsts.get_mut() {
            Arc::make_mut(firsts).insert(id, piece.cell_of(0).into());
        }
        if contents != Contents::default() {
            self.change(id, |own| *own = contents);
        }
    }

    /// An object for a piece that has just been made.
    pub(crate) fn new_object(&mut self, catalog: &Catalog, piece: Furniture) -> Removed {
        let stock = catalog.furniture[piece.kind].stock.iter().filter(|item| item.1 > 0);
        (piece, self.new_id(), Contents { stock: stock.collect(), data: String::new() })
    }

    /// Whether an id has been given out, and no object on the map has it.
    pub(crate) fn is_retired(&self, grid: &Grid, catalog: &Catalog, id: ObjectId) -> bool {
        (1..=self.highest_id).contains(&id.0) && self.piece(grid, catalog, id).is_none()
    }

    fn new_id(&mut self) -> ObjectId {
        self.highest_id = self.highest_id.saturating_add(1);
        ObjectId(self.highest_id)
    }

    /// Checks what was loaded. Where there is no object yet, as on a grid that was put together
    /// without orders, every piece is given an id.
    pub(crate) fn restore(&mut self, grid: &Grid, catalog: &Catalog) -> Result<(), String> {
        let firsts = |chunk: usize| {
            let tiles = grid.chunks()[chunk].of_kind(Layer::Part, 0).tiles();
            tiles.map(|(x, y)| (y << 6 | x) as u16)
        };
        if self.highest_id == 0 && self.contents.is_empty() {
            let number =
                |chunk| Arc::new(firsts(chunk).map(|tile| (tile, self.new_id())).collect());
            self.chunks = (0..grid.chunks().len()).map(number).collect();
        }
        let mut ids = Vec::from_iter(self.iter(grid.size()).map(|object| object.0));
        ids.sort_unstable();
        let is_sound = self.chunks.len() == grid.chunks().len()
            && (0..).zip(&self.chunks).all(|(at, ids)| ids.iter().map(|id| id.0).eq(firsts(at)))
            && ids.is_sorted_by(|a, b| a < b)
            && ids.iter().all(|id| (1..=self.highest_id).contains(&id.0))
            && self
                .contents
                .iter()
                .all(|(id, contents)| ids.binary_search(id).is_ok() && contents.is_sound(catalog));
        if is_sound { Ok(()) } else { Err("its objects do not fit its furniture".into()) }
    }
}
