//! The tiles of a space or a room, and what stands in and round them.

use super::{Room, Rooms, Space};
use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Grid, Layer};
use crate::partition::Part;
use foldhash::HashSet;

/// Some open tiles of one level, as they were when asked for.
#[derive(Clone, Debug, Default)]
pub struct Extent {
    /// Whether walls and doors bound its space all round.
    pub is_enclosed: bool,
    chunks: Vec<(ChunkPos, Bitmap)>,
}

impl Extent {
    /// How many tiles it has.
    pub fn tiles(&self) -> u32 {
        self.chunks.iter().map(|chunk| chunk.1.count()).sum()
    }

    /// Its first tile in reading order.
    pub fn anchor(&self) -> Option<Cell> {
        let first =
            |(pos, tiles): &(ChunkPos, Bitmap)| tiles.tiles().next().map(|(x, y)| pos.cell(x, y));
        self.chunks.iter().filter_map(first).min()
    }

    /// Its tiles in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        self.cells_among(|_| Bitmap::FULL)
    }

    /// Those that have something in a layer.
    pub fn cells_with(&self, grid: &Grid, layer: Layer) -> Vec<Cell> {
        self.cells_among(|pos| *grid.chunk(pos).any(layer))
    }

    fn cells_among(&self, among: impl Fn(ChunkPos) -> Bitmap) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &(pos, tiles) in &self.chunks {
            cells.extend((tiles & among(pos)).tiles().map(|(x, y)| pos.cell(x, y)));
        }
        cells.sort();
        cells
    }

    /// The doors that share an edge with its tiles, in reading order.
    pub fn doors(&self, grid: &Grid) -> Vec<Cell> {
        let mut doors = Vec::new();
        for &(own, tiles) in &self.chunks {
            let is_own = |cell: Cell| cell.chunk() == own && tiles.get(cell.local());
            for pos in Facing::ALL.map(|side| own.toward(side)).into_iter().chain([own]) {
                let cells = grid.chunk(pos).any(Layer::Door).tiles().map(|(x, y)| pos.cell(x, y));
                doors.extend(
                    cells.filter(|door| Facing::ALL.iter().any(|&side| is_own(door.toward(side)))),
                );
            }
        }
        doors.sort_unstable();
        doors.dedup();
        doors
    }
}

impl Space<'_> {
    fn extent(&self) -> Extent {
        let chunks = self.chunks().into_iter().map(|pos| (pos, self.tiles(pos))).collect();
        Extent { is_enclosed: self.is_enclosed(), chunks }
    }
}

impl Rooms {
    /// The space that holds a cell, painted or not: all the open tiles that it is joined to.
    pub fn space(&self, cell: Cell) -> Option<Extent> {
        self.space_at(cell).map(|space| space.extent())
    }

    /// Every space of a level, in the reading order of their first tiles.
    pub fn spaces(&self, level: i32) -> Vec<Extent> {
        let (mut seen, mut spaces) = (HashSet::<Part>::default(), Vec::new());
        for pos in self.size.rect().chunks(level) {
            let Some(index) = self.size.index(pos) else { continue };
            self.spaces.chunk(index).pieces.for_each_patch(|patch, _| {
                let space = self.space_at(pos.cell(patch.x, patch.y));
                spaces.extend(space.filter(|space| seen.insert(space.part)).map(|s| s.extent()));
            });
        }
        spaces.sort_by_cached_key(Extent::anchor);
        spaces
    }

    /// The tiles of a room. There are none once its anchor is no longer of its kind.
    pub fn extent(&self, grid: &Grid, room: &Room) -> Extent {
        let is_there = grid.get(Layer::Paint, room.anchor) == Some(room.kind);
        let mut extent = self.space(room.anchor).filter(|_| is_there).unwrap_or_default();
        for (pos, tiles) in &mut extent.chunks {
            *tiles &= *grid.chunk(*pos).of_kind(Layer::Paint, room.kind);
        }
        extent
    }
}
