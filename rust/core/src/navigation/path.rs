//! A path, and the reasons why there may be none.

use super::steps::{STRAIGHT, least_cost};
use crate::grid::Cell;

/// A shortest way between two cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// The start, the goal, and enough cells between: from each to the next it goes diagonally
    /// first, then straight.
    pub(crate) corners: Vec<Cell>,
}

impl Path {
    fn legs(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.corners.windows(2).map(|leg| (leg[0], leg[1]))
    }

    /// Every cell from the start to the goal, both included.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let legs = self.legs().flat_map(|(from, to)| {
            (1..=steps(from, to) as i32).map(move |taken| {
                let along = |from: i32, to: i32| from + (to - from).clamp(-taken, taken);
                Cell::new(along(from.x, to.x), along(from.y, to.y), to.level)
            })
        });
        self.corners.first().copied().into_iter().chain(legs)
    }

    /// How many steps it takes.
    pub fn steps(&self) -> usize {
        self.legs().map(|(from, to)| steps(from, to) as usize).sum()
    }

    /// Its length in tiles.
    pub fn length(&self) -> f64 {
        tiles(self.legs().map(|(from, to)| least_cost(from, to)).sum())
    }
}

fn steps(from: Cell, to: Cell) -> u32 {
    from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) + from.level.abs_diff(to.level)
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
