//! The rules for planting.

use super::Reason;
use super::draft::Draft;
use crate::catalog::{KindId, LandTuning};
use crate::grid::{Cell, Layer, Rect, TREE_SHAPES, scatter};

/// A handful of seed falls within this many tiles, on about this percentage of them.
const SCATTER_REACH: i32 = 2;
const SCATTER_PERCENT: u32 = 30;

pub(super) fn plant(draft: &mut Draft, tuning: &LandTuning, cell: Cell, kind: KindId) {
    let area = cell.chunk().rect().intersection(draft.size().rect());
    let mut site = draft.site_at(cell);
    let chunk = site.chunk();
    let (standing, limit) = chunk.plants_like(kind, tuning);
    let taken = (*chunk.any(Layer::Plant) - standing) | chunk.structures() | chunk.homestead();
    let paved = *chunk.any(Layer::Floor) | *chunk.any(Layer::Road) | !*chunk.any(Layer::Ground);
    site.refuse(Reason::Water, site.chunk().water());
    site.refuse(Reason::Occupied, taken);
    site.refuse(Reason::NoSoil, paved);
    site.tiles -= standing;
    site.refuse_if(Reason::Crowded, standing.count() >= area.share(limit));
    site.set(Layer::Plant, Some(kind));
}

/// Kind 0 is a mixture. Where the seed falls depends on the tile alone, so a preview can know.
pub(super) fn scatter_flowers(draft: &mut Draft, tuning: &LandTuning, middle: Cell, kind: KindId) {
    let area = Rect::of_cell(middle).grown(SCATTER_REACH);
    let around = (area.y..area.bottom())
        .flat_map(|y| (area.x..area.right()).map(move |x| Cell { x, y, ..middle }))
        .filter(|&cell| cell != middle);
    for cell in std::iter::once(middle).chain(around) {
        let chance = scatter(cell.x + 5 * middle.y, cell.y + 7 * middle.x);
        if cell == middle || chance % 100 < SCATTER_PERCENT {
            let flower = kind.checked_sub(1).unwrap_or((chance / 100) as KindId % TREE_SHAPES);
            plant(draft, tuning, cell, TREE_SHAPES + flower);
        }
    }
}
