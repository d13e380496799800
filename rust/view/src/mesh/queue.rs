//! Which chunks need a new mesh: only those with a newer version than the one last meshed.

use std::cmp::Reverse;
use stockade_core::{Cell, ChunkPos, Grid, Layer};

/// The chunks of one grid that are waiting for a mesh.
#[derive(Default)]
pub struct MeshQueue {
    /// The version last handed out for each chunk.
    meshed: Vec<u64>,
    scanned_revision: u64,
    waiting: Vec<ChunkPos>,
}

impl MeshQueue {
    /// Looks for newer chunks, if any tile has changed, and puts those nearest `focus` first.
    pub fn refresh(&mut self, grid: &Grid, focus: Cell) {
        if std::mem::replace(&mut self.scanned_revision, grid.revision()) == grid.revision() {
            return;
        }
        if self.meshed.is_empty() {
            // Void needs no mesh until something is built in it.
            let void_version = |pos| match grid.chunk(pos).present().is_empty() {
                true => grid.version(pos, Layer::SHAPES),
                false => 0,
            };
            self.meshed = grid.size().chunks().map(void_version).collect();
        }
        let chunks = grid.size().chunks().zip(&self.meshed);
        let stale = chunks.filter(|&(pos, &meshed)| grid.version(pos, Layer::SHAPES) > meshed);
        self.waiting = stale.map(|(pos, _)| pos).collect();
        let near = focus.chunk();
        self.waiting.sort_by_key(|pos| {
            Reverse((pos.level > near.level, (pos.x - near.x).pow(2) + (pos.y - near.y).pow(2)))
        });
    }

    /// Takes the next chunk, which the caller must mesh as it is now.
    pub fn pop(&mut self, grid: &Grid) -> Option<ChunkPos> {
        let pos = self.waiting.pop()?;
        self.meshed[grid.size().index(pos)?] = grid.version(pos, Layer::SHAPES);
        Some(pos)
    }

    /// How many chunks are waiting.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }
}
