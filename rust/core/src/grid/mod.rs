//! The tiles: levels cut into chunks, with a version counter for each layer of each chunk.

mod bitmap;
mod cell_set;
mod chunk;
mod coords;
mod furniture;
mod heights;
mod objects;
mod packed_cell;
mod scenery;
mod sheet;
mod validate;

pub use bitmap::{Bitmap, Patch};
pub(crate) use bitmap::{bits, new_run_ends, run_end, run_start, run_starts};
pub use cell_set::CellSet;
pub use chunk::{Chunk, Ground, Layer};
pub use coords::*;
pub use furniture::Furniture;
pub use heights::Heights;
pub(crate) use objects::Removed;
pub use objects::{Contents, ObjectId, Objects};
pub(crate) use packed_cell::PackedCell;
pub(crate) use scenery::PLANT_NAMES;
pub use scenery::{Building, House, PLANT_COLORS, RIPE, TREE_SHAPES, scatter};
pub(crate) use sheet::Sheet;

use crate::catalog::KindId;
use strum::EnumCount;
use xxhash_rust::xxh3::xxh3_64;

static VOID: Chunk = Chunk::VOID;

/// Every tile of a map. A copy is cheap, because it shares the chunks' layers.
#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    chunks: Vec<Chunk>,
    versions: Vec<[u64; Layer::COUNT]>,
    revision: u64,
    built_revision: u64,
    heights: Option<Heights>,
}

impl Grid {
    /// Level land, with nothing on it.
    pub fn flat(size: Size) -> Grid {
        Grid::from_fn(size, |pos| {
            let mut chunk = Chunk::VOID;
            if pos.level == 0 {
                let land = Some(Ground::Land as KindId);
                chunk.set(Layer::Ground, &Bitmap::of_rect(size.rect(), pos), land);
            }
            chunk
        })
    }

    /// A grid of any chunks. A world accepts it only if it obeys the rules.
    pub fn from_fn(size: Size, chunk: impl FnMut(ChunkPos) -> Chunk) -> Grid {
        let chunks: Vec<Chunk> = size.chunks().map(chunk).collect();
        Grid {
            size,
            versions: vec![[1; Layer::COUNT]; chunks.len()],
            chunks,
            revision: 1,
            built_revision: 1,
            heights: None,
        }
    }

    /// This grid with the heights of wild land, or with none.
    pub fn with_heights(self, heights: Option<Heights>) -> Grid {
        Grid { heights, ..self }
    }

    /// The heights, if the land is wild.
    #[inline]
    pub fn heights(&self) -> Option<&Heights> {
        self.heights.as_ref()
    }

    /// The revision at which any of [`Layer::BUILT`] last changed.
    pub fn built_revision(&self) -> u64 {
        self.built_revision
    }

    /// Changes one layer of one cell of the map.
    pub(crate) fn set(&mut self, layer: Layer, cell: Cell, kind: Option<KindId>) {
        let Some(index) = self.size.index(cell.chunk()).filter(|_| self.get(layer, cell) != kind)
        else {
            return;
        };
        self.chunks[index].set(layer, &Bitmap::of_tile(cell.local()), kind);
        self.revision += 1;
        self.note_change(index, layer);
    }

    fn note_change(&mut self, index: usize, layer: Layer) {
        self.versions[index][layer as usize] = self.revision;
        if Layer::BUILT.contains(&layer) {
            self.built_revision = self.revision;
        }
    }

    /// The map's extent.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// A chunk. Off the map, all is void.
    #[inline]
    pub fn chunk(&self, pos: ChunkPos) -> &Chunk {
        self.size.index(pos).map_or(&VOID, |index| &self.chunks[index])
    }

    pub(crate) fn chunks(&self) -> &[Chunk] {
        &self.chunks
    }

    /// For each tile of an area in reading order, one more than its kind in a layer, or 0 for none.
    pub fn kinds_in(&self, layer: Layer, area: Rect, level: i32) -> Vec<u8> {
        let mut kinds = vec![0; (area.width * area.height) as usize];
        for pos in area.chunks(level) {
            for &(kind, tiles) in self.chunk(pos).kinds(layer) {
                (tiles & Bitmap::of_rect(area, pos)).for_each_patch(|patch| {
                    let Rect { x, y, width, height } = patch.on_map(pos);
                    for row in y - area.y..y - area.y + height {
                        kinds[(row * area.width + x - area.x) as usize..][..width as usize]
                            .fill(kind + 1);
                    }
                });
            }
        }
        kinds
    }

    /// What a cell holds in a layer.
    #[inline]
    pub fn get(&self, layer: Layer, cell: Cell) -> Option<KindId> {
        self.chunk(cell.chunk()).get(layer, cell.local())
    }

    /// The tiles of a chunk that are on the map.
    pub fn inside(&self, pos: ChunkPos) -> Bitmap {
        self.size.index(pos).map_or(Bitmap::EMPTY, |_| Bitmap::of_rect(self.size.rect(), pos))
    }

    /// A counter that rises with every change to any tile.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The revision at which any of these layers of a chunk last changed. It is 0 off the map.
    pub fn version(&self, pos: ChunkPos, layers: &[Layer]) -> u64 {
        let Some(index) = self.size.index(pos) else { return 0 };
        layers.iter().map(|&layer| self.versions[index][layer as usize]).max().unwrap_or(0)
    }

    /// Puts a chunk of the map in place, and raises the versions of the layers that it has written.
    pub fn replace(&mut self, pos: ChunkPos, chunk: Chunk) {
        let index = self.size.index(pos).expect("plans change only chunks on the map");
        self.revision += 1;
        for &layer in Layer::ALL {
            if !chunk.shares(layer, &self.chunks[index]) {
                self.note_change(index, layer);
            }
        }
        self.chunks[index] = chunk;
    }

    /// A hash of one layer of the whole map. Unchanged chunks are not read again.
    pub(crate) fn hash(&self, layer: Layer) -> u64 {
        let hashes: Vec<u64> = self.chunks.iter().map(|chunk| chunk.hash(layer).to_le()).collect();
        xxh3_64(bytemuck::cast_slice(&hashes))
    }
}
