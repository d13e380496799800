//! The modes of demolition, and what each removes.

use super::{Reason, Request, draft::Draft, furnishing, rules::outline};
use crate::catalog::{Look, Rgb};
use crate::grid::{Bitmap, ChunkPos, House, Layer, Rect};
use strum::{IntoStaticStr, VariantArray};

/// The kinds of [`Tool::Demolish`](super::Tool::Demolish).
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Demolition {
    /// All that stands on a tile.
    Structures,
    /// Furniture alone.
    Furniture,
    /// Floors with nothing on them.
    Floors,
    /// Structures and floors.
    All,
}

impl Demolition {
    /// How the mode is shown.
    pub fn look(self) -> Look<'static> {
        let label = ["Structures", "Furniture", "Floors", "Everything"][self as usize];
        Look { name: self.into(), label, color: Rgb(0xe0, 0x6c, 0x5a), glyph: None }
    }

    pub(super) fn note(self) -> &'static str {
        match self {
            Demolition::Structures => "Removes all that stands on a tile, and leaves its floor",
            Demolition::Furniture => "Removes furniture alone",
            Demolition::Floors => "Removes floors that have nothing on them",
            Demolition::All => "Removes structures and floors",
        }
    }
}

pub(super) fn demolish(draft: &mut Draft, request: &Request) {
    let (mode, area, level) = (
        Demolition::VARIANTS[usize::from(request.kind)],
        request.target.rect,
        request.target.level,
    );
    if mode != Demolition::Floors {
        furnishing::remove(draft, request.catalog, area, level);
    }
    if matches!(mode, Demolition::Structures | Demolition::All) {
        remove_houses(draft, area, level);
    }
    request.over_area(|pos, tiles| clear(draft, pos, tiles, mode));
}

fn clear(draft: &mut Draft, pos: ChunkPos, tiles: Bitmap, mode: Demolition) {
    let mut site = draft.site(pos, tiles);
    let mut other_ends = Vec::new();
    if matches!(mode, Demolition::Structures | Demolition::All) {
        let ends =
            [(Layer::StairsUp, 1, Layer::StairsDown), (Layer::StairsDown, -1, Layer::StairsUp)];
        for (end, levels, other_end) in ends.into_iter().filter(|end| site.chunk().has(end.0)) {
            other_ends.push((levels, other_end, site.tiles & *site.chunk().any(end)));
        }
        for layer in
            Layer::STRUCTURES.into_iter().chain([Layer::Facing, Layer::Field, Layer::Plant])
        {
            site.set(layer, None);
        }
    }
    if matches!(mode, Demolition::Floors | Demolition::All) {
        site.refuse(Reason::Occupied, site.chunk().structures() & *site.chunk().any(Layer::Floor));
        site.set(Layer::Floor, None);
        site.set_within(!site.chunk().footing(), Layer::Paint, None);
    }
    for (levels, other_end, tiles) in other_ends.into_iter().filter(|end| !end.2.is_empty()) {
        draft.site(pos.offset(0, 0, levels), tiles).set(other_end, None);
    }
}

/// Removes the rest of each house that an area touches.
fn remove_houses(draft: &mut Draft, area: Rect, level: i32) {
    let mut houses = Vec::new();
    for pos in area.intersection(draft.size().rect()).chunks(level) {
        let chunk = draft.read(pos);
        if chunk.has(Layer::House) {
            let tiles = outline(area, pos) & *chunk.any(Layer::House);
            houses.extend(tiles.tiles().filter_map(|(x, y)| House::at(chunk, pos.cell(x, y))));
        }
    }
    for (_, cell) in houses.into_iter().flat_map(House::parts) {
        draft.site_at(cell).set(Layer::House, None);
    }
}
