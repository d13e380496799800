//! A path, and the reasons why there may be none.

use super::steps::{STRAIGHT, step_cost, stepped};
use crate::grid::Cell;

/// A shortest way between two cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub(crate) from: Cell,
    pub(crate) steps: Vec<u8>,
}

impl Path {
    /// Every cell from the start to the goal, both included.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let mut cell = self.from;
        std::iter::once(cell).chain(self.steps.iter().map(move |&step| {
            cell = stepped(cell, step.into());
            cell
        }))
    }

    /// How many steps it takes.
    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Its length in tiles.
    pub fn length(&self) -> f64 {
        tiles(self.cost())
    }

    pub(crate) fn cost(&self) -> u32 {
        self.steps.iter().map(|&step| step_cost(step.into())).sum()
    }
}

pub(super) fn tiles(cost: u32) -> f64 {
    f64::from(cost) / f64::from(STRAIGHT)
}

/// Why someone cannot stand in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// The cell is not on the map.
    #[error("off the map")]
    OffTheMap,
    /// It has no floor.
    #[error("in the void, with no floor")]
    Void,
    /// It is water.
    #[error("in water")]
    Water,
    /// It holds a wall.
    #[error("in a wall")]
    Wall,
    /// It holds a village's building.
    #[error("in a house")]
    House,
    /// It holds furniture that blocks.
    #[error("in furniture")]
    Furniture,
    /// It holds a door that bars the role.
    #[error("in a door that does not admit them")]
    Door,
}

/// Why there is no path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPath {
    /// The start cannot be stood on.
    #[error("the start is {0}")]
    Start(Obstacle),
    /// The goal cannot be stood on.
    #[error("the goal is {0}")]
    Goal(Obstacle),
    /// The two are in different regions.
    #[error("there is no way from the start to the goal")]
    NoWay,
}
