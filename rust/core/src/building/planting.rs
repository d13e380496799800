//! The rules for planting, and for the tiles of orders that the rest of the world rules on.

use super::Reason;
use super::draft::Draft;
use crate::catalog::{KindId, LandTuning, Thing};
use crate::grid::{Cell, Layer, Rect, TREE_SHAPES, scatter};

/// A handful of seed falls within this many tiles, on about this percentage of them.
const SCATTER_REACH: i32 = 2;
const SCATTER_PERCENT: u32 = 30;

/// What a touch does, apart from any tile that it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    /// What is touched.
    pub thing: Thing,
    /// Its tile.
    pub cell: Cell,
    /// What it says, which may be nothing.
    pub words: &'static str,
    /// How many more touches a plant will take. At 0 this one takes it out of the world.
    pub touches_left: Option<u8>,
}

/// What people and creatures have to say to an order. The planner cannot see them, so the world tells it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ruling {
    pub refusal: Option<Reason>,
    pub reaction: Option<Reaction>,
}

pub(super) fn plant(draft: &mut Draft, tuning: &LandTuning, cell: Cell, kind: KindId) {
    let area = cell.chunk().rect().intersection(draft.size().rect());
    let mut site = draft.site_at(cell);
    let chunk = site.chunk();
    let (standing, limit) = match kind < TREE_SHAPES {
        true => (chunk.trees(), tuning.trees),
        false => (chunk.flowers(), tuning.flowers),
    };
    let taken = (*chunk.any(Layer::Plant) - standing) | chunk.barriers() | chunk.occupied();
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

pub(super) fn touch(draft: &mut Draft, cell: Cell, ruling: Ruling) {
    let mut site = draft.site_at(ruling.reaction.map_or(cell, |reaction| reaction.cell));
    if ruling.reaction.is_some_and(|reaction| reaction.touches_left == Some(0)) {
        site.set(Layer::Plant, None);
    }
    site.accept_unless(ruling.refusal);
}
