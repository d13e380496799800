//! A set of cells anywhere on the map, apart from its tiles.

use super::{Bitmap, Cell, ChunkPos, Grid, Rect};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Some cells. It keeps no empty chunk, so equal sets are saved alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CellSet(BTreeMap<ChunkPos, Arc<Bitmap>>);

impl CellSet {
    /// Those in one chunk.
    #[inline]
    pub fn in_chunk(&self, pos: ChunkPos) -> &Bitmap {
        self.0.get(&pos).map_or(&Bitmap::EMPTY, |tiles| tiles)
    }

    /// Whether it holds a cell.
    pub fn contains(&self, cell: Cell) -> bool {
        self.in_chunk(cell.chunk()).get(cell.local())
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each chunk that has any, with them.
    pub fn chunks(&self) -> impl Iterator<Item = (ChunkPos, &Bitmap)> {
        self.0.iter().map(|(&pos, tiles)| (pos, &**tiles))
    }

    pub(crate) fn add(&mut self, pos: ChunkPos, tiles: Bitmap) {
        if !tiles.is_empty() {
            *Arc::make_mut(self.0.entry(pos).or_insert_with(|| Arc::new(Bitmap::EMPTY))) |= tiles;
        }
    }

    pub(crate) fn remove(&mut self, pos: ChunkPos, tiles: Bitmap) {
        let Some(own) = self.0.get_mut(&pos) else { return };
        *Arc::make_mut(own) -= tiles;
        if own.is_empty() {
            self.0.remove(&pos);
        }
    }

    /// Adds a rectangle of the map, or with `is_marked` false removes it.
    pub(crate) fn set(&mut self, area: Rect, level: i32, is_marked: bool) {
        let change = if is_marked { CellSet::add } else { CellSet::remove };
        area.chunks(level).for_each(|pos| change(self, pos, Bitmap::of_rect(area, pos)));
    }

    /// Adds those of another set that it lacks, and removes those that it has.
    pub(crate) fn toggle(&mut self, other: &CellSet) {
        for (pos, &tiles) in other.chunks() {
            let had = *self.in_chunk(pos);
            self.add(pos, tiles - had);
            self.remove(pos, tiles & had);
        }
    }

    /// Whether what was loaded lies on a map.
    pub(crate) fn is_on(&self, grid: &Grid) -> bool {
        self.chunks()
            .all(|(pos, &tiles)| !tiles.is_empty() && (tiles - grid.inside(pos)).is_empty())
    }
}
