//! A cell in four bytes, for what is kept of each of many people.

use super::{Cell, Size};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

/// A cell of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spot(NonZeroU32);

impl Spot {
    #[inline]
    pub fn cell(self) -> Cell {
        let bits = self.0.get() as i32 >> 1;
        Cell::new(bits & 1023, bits >> 10 & 1023, bits >> 20)
    }

    /// The spot some tiles east, south and up, which must be on the map too.
    #[inline]
    pub fn shifted(self, (x, y, level): (i32, i32, i32)) -> Spot {
        Spot(
            NonZeroU32::MIN
                | self.0.get().wrapping_add_signed(((level << 20) + (y << 10) + x) << 1),
        )
    }

    /// Whether a spot that was loaded is the one way to name a cell of a map.
    pub fn is_on(self, size: Size) -> bool {
        size.contains(self.cell()) && self == self.cell().into()
    }
}

impl From<Cell> for Spot {
    #[inline]
    fn from(cell: Cell) -> Spot {
        Spot(NonZeroU32::MIN | ((cell.level << 20 | cell.y << 10 | cell.x) << 1) as u32)
    }
}
