//! A cell in four bytes, for what is kept of each of many people.

use super::{Cell, Size};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

/// A cell of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PackedCell(NonZeroU32);

impl PackedCell {
    pub const LEAST: PackedCell = PackedCell(NonZeroU32::MIN);

    #[inline]
    pub fn cell(self) -> Cell {
        let bits = self.0.get() as i32 >> 1;
        Cell::new(bits & 1023, bits >> 10 & 1023, bits >> 20)
    }

    /// Whether a spot that was loaded is the one way to name a cell of a map.
    pub fn is_on(self, size: Size) -> bool {
        size.contains(self.cell()) && self == self.cell().into()
    }
}

impl From<Cell> for PackedCell {
    #[inline]
    fn from(cell: Cell) -> PackedCell {
        PackedCell(NonZeroU32::MIN | ((cell.level << 20 | cell.y << 10 | cell.x) << 1) as u32)
    }
}
