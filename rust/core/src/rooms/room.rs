//! A room as the rest of the program sees it.

use crate::catalog::{KindId, Problem};
use crate::grid::Cell;
use strum::VariantArray;

/// All the tiles of one kind in one space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Room {
    /// Its first tile in reading order, which no other room has.
    pub anchor: Cell,
    /// Its kind, among the catalog's rooms.
    pub kind: KindId,
    /// How many tiles it has.
    pub tiles: u32,
    /// What is wrong with it.
    pub problems: Problems,
}

/// A set of [`Problem`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problems(u8);

impl Problems {
    /// Whether the room works.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds a problem.
    pub fn contains(self, problem: Problem) -> bool {
        self.0 >> problem as u8 & 1 != 0
    }

    /// The problems, in their fixed order.
    pub fn iter(self) -> impl Iterator<Item = Problem> {
        Problem::VARIANTS.iter().copied().filter(move |&problem| self.contains(problem))
    }

    #[inline]
    pub(super) fn with(self, problem: Problem, present: bool) -> Problems {
        Problems(self.0 | u8::from(present) << problem as u8)
    }

    #[inline]
    pub(super) fn among(self, checks: Problems) -> Problems {
        Problems(self.0 & checks.0)
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Problems {
        problems.into_iter().fold(Problems::default(), |set, problem| set.with(problem, true))
    }
}
