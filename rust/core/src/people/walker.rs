//! One walker, and how it follows its route.

use crate::catalog::Role;
use crate::grid::Cell;
use crate::navigation::{DELTAS, Navigator, STRAIGHT, step_cost, stepped};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Progress counts fifths of a unit of cost, so that 0.6 tile a tick is a whole number.
const PROGRESS_PER_COST: u32 = 5;
const PROGRESS_PER_TICK: u32 = 3 * STRAIGHT;

/// What a walker is doing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    /// It has no goal, or has reached it.
    Idle,
    /// It is in the queue for a route.
    Waiting,
    /// It is on its way.
    Walking,
    /// There is no way to its goal. It sets out again when one opens.
    Stranded,
}

impl Status {
    /// Every status, in the order of their discriminants.
    pub const ALL: &[Status] = Status::VARIANTS;
}

/// Someone whom a game sends from place to place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walker {
    /// Its standing at doors.
    pub role: Role,
    /// What it is doing.
    pub status: Status,
    /// The cell that it last reached.
    pub cell: Cell,
    /// Where it is going, or last went.
    pub goal: Cell,
    /// The cell before that one.
    pub(super) came_from: Cell,
    /// Toward the next cell.
    pub(super) progress: u16,
    /// The steps still ahead, the next one last.
    pub(super) route: Vec<u8>,
}

/// What came of a tick's walking.
pub(super) enum Outcome {
    OnTheWay,
    Arrived,
    Blocked,
}

impl Walker {
    pub(super) fn new(role: Role, cell: Cell) -> Walker {
        Walker {
            role,
            status: Status::Idle,
            cell,
            goal: cell,
            came_from: cell,
            progress: 0,
            route: Vec::new(),
        }
    }

    pub(super) fn walk(&mut self, navigator: Navigator) -> Outcome {
        let mut progress = u32::from(self.progress) + PROGRESS_PER_TICK;
        loop {
            let Some(step) = self.route.last().map(|&step| usize::from(step)) else {
                return if self.cell == self.goal { Outcome::Arrived } else { Outcome::Blocked };
            };
            if step >= DELTAS.len() || !navigator.can_step(self.cell, step) {
                return Outcome::Blocked;
            }
            let Some(left) = progress.checked_sub(step_cost(step) * PROGRESS_PER_COST) else {
                self.progress = progress as u16;
                return Outcome::OnTheWay;
            };
            (self.came_from, self.cell, progress) = (self.cell, stepped(self.cell, step), left);
            self.route.pop();
        }
    }

    /// Where to draw it as x, y and level, `fraction` of the way through the tick that has just run.
    /// Whole numbers are the middles of cells.
    pub fn position(&self, fraction: f32) -> [f32; 3] {
        let behind = if self.status == Status::Walking {
            (1.0 - fraction) * PROGRESS_PER_TICK as f32
        } else {
            0.0
        };
        let progress = f32::from(self.progress) - behind;
        let ahead = self
            .route
            .last()
            .map_or(self.cell, |&step| stepped(self.cell, usize::from(step) % DELTAS.len()));
        let next = if progress < 0.0 { self.came_from } else { ahead };
        let cost = step_cost(usize::from(next.x != self.cell.x && next.y != self.cell.y));
        let share = progress.abs() / (cost * PROGRESS_PER_COST) as f32;
        let between = |from: i32, to: i32| from as f32 + (to - from) as f32 * share;
        [
            between(self.cell.x, next.x),
            between(self.cell.y, next.y),
            between(self.cell.level, next.level),
        ]
    }
}
