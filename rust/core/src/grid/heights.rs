//! The height of each tile of wild land. It colours the ground and slows walkers, and bends no route.

use super::{Cell, Ground, Size};
use std::sync::Arc;

/// A byte for each tile of level 0, in reading order. 255 stands for 1.
#[derive(Clone, Debug)]
pub struct Heights {
    width: i32,
    bytes: Arc<[u8]>,
}

impl Heights {
    /// Below this, which is 0.22, is lake.
    pub const WATER_LINE: u8 = 56;
    /// Below this the lake is too deep to bridge.
    pub const DEEP_LINE: u8 = 32;
    /// From this up is hill.
    pub const HILL_LINE: u8 = 160;

    /// `None` unless there is one for each tile.
    pub fn new(size: Size, bytes: Vec<u8>) -> Option<Heights> {
        (bytes.len() == (size.width() * size.height()) as usize)
            .then(|| Heights { width: size.width(), bytes: bytes.into() })
    }

    /// Every height.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The height under a cell of the map.
    #[inline]
    pub fn at(&self, cell: Cell) -> u8 {
        self.bytes[(cell.y * self.width + cell.x) as usize]
    }

    /// The percentage of their speed at which someone steps between two cells of open ground. The
    /// highest hill takes off 30, and the steepest climb 30 more.
    #[inline]
    pub(crate) fn pace(&self, from: Cell, to: Cell) -> u8 {
        let (here, there) = (self.at(from), self.at(to));
        let height = u16::from(here.saturating_sub(Heights::HILL_LINE)) * 30
            / u16::from(u8::MAX - Heights::HILL_LINE);
        100 - height as u8 - 2 * there.saturating_sub(here).min(15)
    }
}

impl Ground {
    /// What wild land is at a height.
    pub fn at_height(height: u8) -> Ground {
        match height {
            ..Heights::DEEP_LINE => Ground::Deep,
            Heights::WATER_LINE.. => Ground::Land,
            _ => Ground::Shallows,
        }
    }
}
