//! What holds for every tile of every world. The planner keeps it true; a loaded grid is checked.

use super::{Bitmap, Cell, Furniture, Grid, Ground, House, Layer};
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
            let carried = chunk.structures() | any(Layer::Paint);
            let furniture = any(Layer::Furniture);
            forbid("missing or misplaced ground", any(Layer::Ground) ^ ground)?;
            forbid("a floor off the map or on deep water", any(Layer::Floor) - (inside - deep))?;
            forbid("something with nothing under it", carried - chunk.footing())?;
            forbid("a door in a wall", any(Layer::Wall) & any(Layer::Door))?;
            forbid(
                "a door and its facing apart",
                (any(Layer::Door) | furniture) ^ any(Layer::Facing),
            )?;
            forbid(
                "furniture in a wall, door or stairs",
                furniture & (chunk.barriers() | chunk.stairs()),
            )?;
            forbid("furniture and its parts apart", furniture ^ any(Layer::Part))?;
            let (land, growth) = (
                *chunk.of_kind(Layer::Ground, Ground::Land as KindId),
                any(Layer::Plant) | any(Layer::Road),
            );
            forbid(
                "scenery off bare land",
                (chunk.homestead() | growth) - (land - chunk.developed()),
            )?;
            for (x, y) in any(Layer::House).tiles() {
                let parts = House::at(chunk, pos.cell(x, y)).into_iter().flat_map(House::parts);
                if !{ parts }.all(|(part, cell)| self.get(Layer::House, cell) == Some(part)) {
                    forbid("part of a house", Bitmap::of_tile((x, y)))?;
                }
            }
            forbid("stairs in a wall or door", chunk.stairs() & chunk.barriers())?;
            forbid("stairs with no head", any(Layer::StairsUp) - *above.any(Layer::StairsDown))?;
            forbid("stairs with no foot", any(Layer::StairsDown) - *below.any(Layer::StairsUp))?;
        }
        self.validate_furniture(catalog)
    }

    /// Each piece is checked from its first part. Those must then account for every tile.
    fn validate_furniture(&self, catalog: &Catalog) -> Result<(), String> {
        let piece_at = |cell: Cell| Furniture::at(catalog, self.chunk(cell.chunk()), cell);
        let (mut tiles, mut parts) = (0, 0);
        for (pos, chunk) in self.size.chunks().zip(&self.chunks) {
            tiles += chunk.any(Layer::Furniture).count();
            let firsts = chunk.of_kind(Layer::Part, 0).tiles();
            for piece in firsts.filter_map(|(x, y)| piece_at(pos.cell(x, y))) {
                let is_its_own = |&(part, cell): &(u8, Cell)| {
                    part == 0
                        || (self.get(Layer::Part, cell) == Some(part)
                            && piece_at(cell) == Some(piece))
                };
                if let Some((_, cell)) = piece.parts().find(|part| !is_its_own(part)) {
                    return Err(format!(
                        "broken furniture at ({}, {}) on level {}",
                        cell.x, cell.y, cell.level
                    ));
                }
                parts += piece.parts().count() as u32;
            }
        }
        if tiles == parts { Ok(()) } else { Err("part of a piece of furniture is loose".into()) }
    }
}
