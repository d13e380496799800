//! Random streams. Ranges are cut from the raw output here, so that no library's choice can change a game.

use crate::grid::{Cell, Rect};
use rand_pcg::{Pcg32, rand_core::Rng};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// One system's stream.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    /// The stream of a name, in the world of a seed.
    pub fn new(seed: &str, name: &str) -> Dice {
        Dice(Pcg32::new(xxh3_64(seed.as_bytes()), xxh3_64(name.as_bytes())))
    }

    /// The stream of one of many things, in the world of a seed.
    pub fn numbered(seed: &str, number: u64) -> Dice {
        Dice(Pcg32::new(xxh3_64_with_seed(seed.as_bytes(), number), number))
    }

    /// The stream of one agent's turn, from a hash of the seed. No turn then depends on another's.
    #[inline]
    pub fn of_turn(seed: u64, number: u32, tick: u64) -> Dice {
        let state = (seed ^ tick.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ u64::from(number) << 32)
            .wrapping_mul(0xbf58_476d_1ce4_e5b9);
        Dice(Pcg32::new(state ^ state >> 31, number.into()))
    }

    /// One of some things, of which there must be one.
    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> &'a T {
        &things[self.below(things.len() as u32) as usize]
    }

    /// From 0 up to, not including, `end`; or 0 if that is 0.
    #[inline]
    pub fn below(&mut self, end: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(end)) >> 32) as u32
    }

    /// A cell on the same level, up to `reach` columns and rows from another.
    pub fn near(&mut self, cell: Cell, reach: u32) -> Cell {
        let mut offset = || self.below(2 * reach + 1) as i32 - reach as i32;
        Cell::new(cell.x + offset(), cell.y + offset(), cell.level)
    }

    /// A cell of level 0.
    pub fn within(&mut self, area: Rect) -> Cell {
        let x = area.x + self.below(area.width as u32) as i32;
        Cell::new(x, area.y + self.below(area.height as u32) as i32, 0)
    }

    /// True this many times in ten thousand.
    #[inline]
    pub fn chance(&mut self, chance: u32) -> bool {
        self.below(10_000) < chance
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_gives_the_published_pcg32_vector() {
        let mut dice = Dice(Pcg32::new(42, 54));
        let published = [0xa15c_02b7_u32, 0x7b47_f409, 0xba1d_3330];
        assert_eq!(published.map(|_| dice.below(1 << 16)), published.map(|raw| raw >> 16));
    }
}
