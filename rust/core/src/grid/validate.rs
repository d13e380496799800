//! What holds for every tile of every world. The planner keeps it true; a loaded grid is checked.

use super::{Bitmap, Grid, Ground, Layer};
use crate::catalog::{Catalog, KindId};

impl Grid {
    /// Names the first tile that no sequence of orders could have made.
    pub fn validate(&self, catalog: &Catalog) -> Result<(), String> {
        let kind_counts: Vec<_> =
            Layer::ALL.iter().map(|layer| layer.kind_count(catalog)).collect();
        for pos in self.size.chunks() {
            let chunk = self.chunk(pos);
            let forbid = |fault: &str, tiles: Bitmap| match tiles.is_empty() {
                true => Ok(()),
                false => {
                    let (x, y) = tiles.tiles().next().unwrap_or_default();
                    let cell = pos.cell(x, y);
                    Err(format!("{fault} at ({}, {}) on level {}", cell.x, cell.y, cell.level))
                }
            };
            let any = |layer| *chunk.any(layer);
            for (&layer, &known) in Layer::ALL.iter().zip(&kind_counts) {
                for (_, tiles) in chunk.kinds(layer).iter().filter(|k| usize::from(k.0) >= known) {
                    forbid("a kind that the catalog lacks", *tiles)?;
                }
            }
            let inside = self.inside(pos);
            let ground = if pos.level == 0 { inside } else { Bitmap::EMPTY };
            let deep = *chunk.of_kind(Layer::Ground, Ground::Deep as KindId);
            let above = self.chunk(pos.offset(0, 0, 1));
            let below = self.chunk(pos.offset(0, 0, -1));
            let carried = chunk.barriers() | chunk.stairs() | any(Layer::Paint);
            forbid("missing or misplaced ground", any(Layer::Ground) ^ ground)?;
            forbid("a floor off the map or on deep water", any(Layer::Floor) - (inside - deep))?;
            forbid("something with nothing under it", carried - chunk.footing())?;
            forbid("a door in a wall", any(Layer::Wall) & any(Layer::Door))?;
            forbid("a door and its facing apart", any(Layer::Door) ^ any(Layer::Facing))?;
            forbid("stairs in a wall or door", chunk.stairs() & chunk.barriers())?;
            forbid("stairs with no head", any(Layer::StairsUp) - *above.any(Layer::StairsDown))?;
            forbid("stairs with no foot", any(Layer::StairsDown) - *below.any(Layer::StairsUp))?;
        }
        Ok(())
    }
}
