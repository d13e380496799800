//! Routes from the door of one dead end to that of another, remembered until any tile changes. A
//! crowd on its way from one room to another then shares a single search, and so does the way back.

use super::Run;
use crate::grid::{Cell, PackedCell};
use foldhash::HashMap;
use std::ops::Range;

/// All are forgotten when they have this many steps together, so memory is bounded.
const MOST_STEPS: usize = 16 << 20;

#[derive(Clone, Default)]
pub(super) struct DoorRoutes {
    /// From the lesser cell to the greater.
    routes: HashMap<(PackedCell, PackedCell), Range<u32>>,
    steps: Vec<u8>,
    is_stale: bool,
}

impl DoorRoutes {
    pub fn forget(&mut self) {
        self.is_stale = true;
    }

    /// Adds the steps between two cells. `find` is asked for them in one direction only, so the
    /// answer does not depend on what is remembered.
    pub fn extend(
        &mut self,
        steps: &mut Vec<u8>,
        from: Cell,
        to: Cell,
        find: impl FnOnce(&mut Vec<u8>, Cell, Cell),
    ) {
        if std::mem::take(&mut self.is_stale) || self.steps.len() > MOST_STEPS {
            *self = DoorRoutes::default();
        }
        let (first, last) = (from.min(to), from.max(to));
        let known = self.routes.entry((first.into(), last.into())).or_insert_with(|| {
            let start = self.steps.len() as u32;
            find(&mut self.steps, first, last);
            start..self.steps.len() as u32
        });
        let known = &self.steps[known.start as usize..known.end as usize];
        match from == first {
            true => steps.extend(known),
            false => {
                steps.extend(known.iter().rev().map(|&step| Run { step, count: 1 }.reversed().step))
            }
        }
    }
}
