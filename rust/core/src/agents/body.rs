//! Where someone is at one tick, for those who read the world.

use super::Walk;
use crate::catalog::Role;
use crate::grid::Cell;
use crate::navigation::stepped;

/// Someone's place and route.
#[derive(Clone, Copy, Debug)]
pub struct Body<'a> {
    pub(super) walk: &'a Walk,
    pub(super) tick: u64,
}

impl<'a> Body<'a> {
    /// Their standing at doors.
    #[inline]
    pub fn role(&self) -> Role {
        self.walk.role
    }

    /// The cell that they last reached.
    #[inline]
    pub fn cell(&self) -> Cell {
        self.walk.cell(self.tick)
    }

    /// The cell before that one or the same, that one, and the one that they are stepping to or the same.
    #[inline]
    pub fn steps(&self) -> [Cell; 3] {
        let stride = self.walk.stride(self.tick);
        [stride.came_from, stride.cell, stride.next_cell()]
    }

    /// Whether they moved in the latest tick, or are about to.
    #[inline]
    pub fn is_moving(&self) -> bool {
        self.walk.is_moving(self.tick)
    }

    /// The cells that they have yet to walk, from their own on.
    pub fn route(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let (mut cell, runs) = self.walk.remaining(self.tick);
        let steps = runs.flat_map(|run| std::iter::repeat_n(run.step, run.count.into()));
        std::iter::once(cell).chain(steps.map(move |step| {
            cell = stepped(cell, step.into());
            cell
        }))
    }

    /// Where to draw them as x, y and level, `fraction` of the way through the tick that has just
    /// run. Whole numbers are the middles of cells.
    #[inline]
    pub fn position(&self, fraction: f32) -> [f32; 3] {
        self.walk.position(self.tick, fraction)
    }
}
