//! The movement rule of docs/rules.md, a step at a time, and Dijkstra's algorithm over it.

use crate::naive::Map;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;
use stockade_core::{Cell, Role};

impl Map {
    /// Whether a role can stand in a cell, with the built-in catalog's doors.
    pub fn is_walkable(&self, cell: Cell, role: Role) -> bool {
        let tile = self.at(cell);
        let is_admitted = match tile
            .door
            .map(|door| ["door", "cell", "staff", "archway", "road_gate"][usize::from(door.0)])
        {
            Some("cell") => matches!(role, Role::STAFF | Role::INMATE),
            Some("staff" | "road_gate") => matches!(role, Role::STAFF | Role::VISITOR),
            _ => true,
        };
        tile.has_footing() && tile.wall.is_none() && is_admitted
    }

    /// The length of a step, if it is a legal one.
    pub fn step(&self, from: Cell, to: Cell, role: Role) -> Option<f64> {
        let beside = [from, to, Cell { x: to.x, ..from }, Cell { y: to.y, ..from }];
        let length = match ((to.x - from.x).abs(), (to.y - from.y).abs(), to.level - from.level) {
            (1, 0, 0) | (0, 1, 0) => 1.0,
            (1, 1, 0) => SQRT_2,
            (0, 0, 1) if self.at(from).stairs_up => 1.0,
            (0, 0, -1) if self.at(from).stairs_down => 1.0,
            _ => return None,
        };
        beside.iter().all(|&cell| self.is_walkable(cell, role)).then_some(length)
    }

    /// The length of a walk. It panics at an illegal step.
    pub fn length_of(&self, cells: &[Cell], role: Role) -> f64 {
        let step = |pair: &[Cell]| {
            self.step(pair[0], pair[1], role).unwrap_or_else(|| panic!("the step {pair:?}"))
        };
        cells.windows(2).map(step).sum()
    }

    /// Each cell's distance to the nearest goal, by [`Map::index`]. It is infinite where there is no way.
    pub fn distances(&self, goals: &[Cell], role: Role) -> Vec<f64> {
        let mut distances = vec![f64::INFINITY; self.cells().count()];
        // The bits of floats that are not negative sort as the floats do.
        let goals = goals.iter().filter(|&&goal| self.is_walkable(goal, role));
        let mut open: BinaryHeap<_> = goals.map(|&goal| (Reverse(0f64.to_bits()), goal)).collect();
        while let Some((Reverse(distance), cell)) = open.pop() {
            if distances[self.index(cell)].is_finite() {
                continue;
            }
            distances[self.index(cell)] = f64::from_bits(distance);
            let level =
                (0..9).map(|n| Cell::new(cell.x + n % 3 - 1, cell.y + n / 3 - 1, cell.level));
            for next in
                level.chain([1, -1].map(|levels| Cell { level: cell.level + levels, ..cell }))
            {
                if let Some(length) = self
                    .step(cell, next, role)
                    .filter(|_| distances[self.index(next)].is_infinite())
                {
                    open.push((Reverse((f64::from_bits(distance) + length).to_bits()), next));
                }
            }
        }
        distances
    }
}

/// Whether two lengths agree to one part in 100,000.
pub fn agree(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-5 * a.max(b)
}
