//! Which chunks need a new mesh: those with a newer version, and those that come near or go far.

use std::cmp::Reverse;
use stockade_core::{Cell, ChunkPos, Facing, Grid, Layer};

/// Doors and furniture are drawn in full within this many chunks of the focus, and stay so for one
/// more. A prison of 100,000 would otherwise take gigabytes of triangles.
const DETAIL_REACH: i32 = 2;

/// The chunks of one grid that are waiting for a mesh.
#[derive(Default)]
pub struct MeshQueue {
    /// Set this where a chunk's walls turn with those of the next.
    pub reads_neighbours: bool,
    /// The version last handed out for each chunk, and whether it was coarse.
    meshed: Vec<(u64, bool)>,
    /// The grid's revision and the focus, when last scanned.
    scanned: (u64, [i32; 2]),
    waiting: Vec<ChunkPos>,
}

impl MeshQueue {
    fn distance(&self, pos: ChunkPos) -> i32 {
        let [x, y] = self.scanned.1;
        (pos.x - x).abs().max((pos.y - y).abs())
    }

    fn version(&self, grid: &Grid, pos: ChunkPos) -> u64 {
        let own = grid.version(pos, Layer::SHAPES);
        if !(self.reads_neighbours && grid.chunk(pos).has(Layer::Wall)) {
            return own;
        }
        let beside =
            Facing::ALL.map(|side| grid.version(pos.toward(side), &[Layer::Wall, Layer::Door]));
        beside.into_iter().fold(own, u64::max)
    }

    /// Has a chunk meshed again although its tiles have not changed.
    pub fn forget(&mut self, grid: &Grid, pos: ChunkPos) {
        if let Some(meshed) = grid.size().index(pos).and_then(|index| self.meshed.get_mut(index)) {
            (meshed.0, self.scanned.0) = (0, 0);
        }
    }

    /// Looks for chunks to mesh again, if anything has changed, and puts those nearest `focus` first.
    pub fn refresh(&mut self, grid: &Grid, focus: Cell) {
        let near = focus.chunk();
        let now = (grid.built_revision(), [near.x, near.y]);
        if std::mem::replace(&mut self.scanned, now) == now {
            return;
        }
        if self.meshed.is_empty() {
            // Void needs no mesh until something is built in it.
            let void_version = |pos| match grid.chunk(pos).present().is_empty() {
                true => (grid.version(pos, Layer::SHAPES), false),
                false => (0, false),
            };
            self.meshed = grid.size().chunks().map(void_version).collect();
        }
        let stale =
            grid.size().chunks().zip(&self.meshed).filter(|&(pos, &(version, is_coarse))| {
                let has_detail =
                    [Layer::Door, Layer::Furniture].iter().any(|&layer| grid.chunk(pos).has(layer));
                let is_far = self.distance(pos) > DETAIL_REACH + i32::from(!is_coarse);
                self.version(grid, pos) > version || (has_detail && is_far != is_coarse)
            });
        self.waiting = stale.map(|(pos, _)| pos).collect();
        self.waiting.sort_by_key(|pos| {
            Reverse((pos.level > near.level, (pos.x - near.x).pow(2) + (pos.y - near.y).pow(2)))
        });
    }

    /// Takes the next chunk, which the caller must mesh as it is now, and coarsely if so told.
    pub fn pop(&mut self, grid: &Grid) -> Option<(ChunkPos, bool)> {
        let pos = self.waiting.pop()?;
        let is_coarse = self.distance(pos) > DETAIL_REACH;
        self.meshed[grid.size().index(pos)?] = (self.version(grid, pos), is_coarse);
        Some((pos, is_coarse))
    }

    /// How many chunks are waiting.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }
}
