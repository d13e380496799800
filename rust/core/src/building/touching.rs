//! Orders that the rest of the world rules on, such as a touch.

use super::Reason;
use super::draft::Draft;
use crate::catalog::Thing;
use crate::grid::{Cell, Layer};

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

pub(super) fn touch(draft: &mut Draft, cell: Cell, ruling: Ruling) {
    let mut site = draft.site_at(ruling.reaction.map_or(cell, |reaction| reaction.cell));
    if ruling.reaction.is_some_and(|reaction| reaction.touches_left == Some(0)) {
        site.set(Layer::Plant, None);
    }
    site.accept_unless(ruling.refusal);
}
