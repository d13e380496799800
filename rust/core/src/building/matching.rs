//! The plan that makes one grid like another, under no tool's rule.

use super::{Plan, Tool, draft::Draft};
use crate::catalog::Catalog;
use crate::grid::{Grid, Layer};
use std::sync::Arc;

impl Plan {
    /// Both grids have one size, and `wanted` is valid.
    pub(crate) fn matching(grid: &Grid, wanted: &Grid, catalog: &Arc<Catalog>) -> Plan {
        let mut draft = Draft::new(grid);
        for pos in grid.size().chunks() {
            let tiles = grid.chunk(pos).difference(wanted.chunk(pos), Layer::ALL);
            if !tiles.is_empty() {
                let mut site = draft.site(pos, tiles);
                Layer::ALL.iter().for_each(|&layer| site.copy(layer, wanted.chunk(pos)));
            }
        }
        draft.finish(Tool::Stamp, 0, catalog)
    }
}
