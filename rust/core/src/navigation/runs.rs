//! A way as runs of equal steps, which is how agents keep their routes.

use super::steps::{DELTAS, Step, UP};
use crate::grid::Cell;

/// One step, taken some times over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub step: u8,
    pub count: u16,
}

impl Run {
    #[inline]
    pub fn end(self, from: Cell) -> Cell {
        let ((x, y, level), count) = (DELTAS[Step::from(self.step)], i32::from(self.count));
        Cell::new(from.x + x * count, from.y + y * count, from.level + level * count)
    }

    #[inline]
    pub fn reversed(self) -> Run {
        let step = if Step::from(self.step) < UP { (self.step + 4) % 8 } else { self.step ^ 1 };
        Run { step, ..self }
    }
}

/// Adds steps to a way, joining them to its last run if they are the same.
#[inline]
pub(crate) fn push_run(runs: &mut Vec<Run>, step: u8, count: u16) {
    match runs.last_mut() {
        _ if count == 0 => {}
        Some(last) if last.step == step => last.count += count,
        _ => runs.push(Run { step, count }),
    }
}
