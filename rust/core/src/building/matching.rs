//! The plan that makes one grid like another, under no tool's rule.

use super::{Block, Plan, Tool};
use crate::catalog::Catalog;
use crate::grid::{Chunk, ChunkPos, Grid, Layer};
use std::sync::Arc;

impl Plan {
    /// The plan that has made some chunks what they are, or would: each with its before and after.
    pub(crate) fn of_chunks(
        sides: impl Iterator<Item = (ChunkPos, Chunk, Chunk)>,
        catalog: &Arc<Catalog>,
    ) -> Plan {
        let block = |(pos, before, after): (ChunkPos, Chunk, Chunk)| {
            let changed = before.difference(&after, Layer::ALL);
            (!changed.is_empty()).then(|| Block {
                pos,
                before,
                after,
                area: changed,
                changed,
                refused: Vec::new(),
            })
        };
        Plan::of_blocks(Tool::Stamp, 0, catalog, sides.filter_map(block).collect())
    }

    /// Both grids have one size, and `wanted` is valid.
    pub(crate) fn matching(grid: &Grid, wanted: &Grid, catalog: &Arc<Catalog>) -> Plan {
        let sides = grid
            .size()
            .chunks()
            .map(|pos| (pos, grid.chunk(pos).clone(), wanted.chunk(pos).clone()));
        Plan::of_chunks(sides, catalog)
    }
}
