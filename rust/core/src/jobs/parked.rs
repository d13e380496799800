//! Jobs that must wait for others, and so are not looked at again until something has changed.

use super::Work;
use super::work::JobTiles;
use crate::grid::{Bitmap, Cell, CellSet, ChunkPos, Grid, Rect};
use serde::{Deserialize, Serialize};
use strum::EnumCount;

/// Their tiles, by [`Work`], so that a piece of furniture does not hide the floor that it waits for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Parked([CellSet; Work::COUNT]);

impl Parked {
    pub fn add(&mut self, spot: JobTiles) {
        self.0[spot.work as usize].set(spot.area(), spot.level(), true);
    }

    /// Frees those in an area.
    pub fn remove(&mut self, area: Rect, level: i32) {
        let kinds = self.0.iter_mut().filter(|tiles| !tiles.is_empty());
        kinds.for_each(|tiles| tiles.set(area, level, false));
    }

    pub fn in_chunk(&self, work: Work, pos: ChunkPos) -> &Bitmap {
        self.0[work as usize].in_chunk(pos)
    }

    pub fn contains(&self, work: Work, cell: Cell) -> bool {
        self.0[work as usize].contains(cell)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(CellSet::is_empty)
    }

    pub fn is_on(&self, grid: &Grid) -> bool {
        self.0.iter().all(|tiles| tiles.is_on(grid))
    }
}
