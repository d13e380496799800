//! The rules for furniture, with each piece as a plain rectangle.

use crate::naive::{Map, Results, Tile};
use crate::naive_doors::line;
use stockade_core::{Cell, Facing, Order, Reason, Tool};

/// The built-in sizes, facing south.
const SIZES: [[i32; 2]; 9] =
    [[1, 2], [1, 1], [3, 3], [3, 1], [1, 2], [1, 1], [1, 2], [1, 3], [2, 2]];

/// Its kind, its facing and its north-west cell.
pub type Piece = (u8, Facing, Cell);

fn cells((kind, facing, corner): Piece) -> Vec<Cell> {
    let mut size = SIZES[usize::from(kind)];
    if matches!(facing, Facing::East | Facing::West) {
        size.reverse();
    }
    (0..size[0] * size[1])
        .map(|n| Cell::new(corner.x + n % size[0], corner.y + n / size[0], corner.level))
        .collect()
}

impl Map {
    pub(crate) fn without(&self, piece: Piece) -> Results {
        cells(piece)
            .into_iter()
            .map(|cell| (cell, Ok(Tile { furniture: None, ..self.at(cell) })))
            .collect()
    }

    /// A piece goes at each tile of the line that the one before has left free.
    pub(crate) fn furnish_row(&self, order: &Order, kind: u8, from: Cell, to: Cell) -> Results {
        let mut results = Results::new();
        for corner in line(from, to) {
            let piece = (kind, order.facing.unwrap_or(Facing::South), corner);
            if cells(piece).iter().all(|cell| !results.contains_key(cell)) {
                results.extend(self.furnish(order, kind, corner, corner));
            }
        }
        results
    }

    pub(crate) fn furnish(&self, order: &Order, kind: u8, from: Cell, to: Cell) -> Results {
        let (piece, old) = match (order.tool, self.at(from).furniture) {
            (Tool::Furnish, there) => {
                let piece = (kind, order.facing.unwrap_or(Facing::South), from);
                (piece, there.filter(|&there| there == piece))
            }
            (_, Some(old)) => ((old.0, order.facing.unwrap_or(old.1), to), Some(old)),
            _ if self.size.contains(from) => return [(from, Err(Reason::NoFurniture))].into(),
            _ => return [(from, Err(Reason::OutOfBounds))].into(),
        };
        let reason = |cell: Cell| match self.at(cell) {
            _ if !self.size.contains(cell) => Some(Reason::OutOfBounds),
            tile if tile.is_void() => Some(Reason::NoFloor),
            tile if !tile.has_footing() => Some(Reason::Water),
            tile if tile.is_barrier() || tile.has_stairs() => Some(Reason::Occupied),
            tile => (tile.furniture.is_some() && tile.furniture != old).then_some(Reason::Occupied),
        };
        if let Some(reason) = cells(piece).into_iter().filter_map(reason).min() {
            return cells(piece).into_iter().map(|cell| (cell, Err(reason))).collect();
        }
        let mut results = old.map(|old| self.without(old)).unwrap_or_default();
        results.extend(
            cells(piece)
                .into_iter()
                .map(|cell| (cell, Ok(Tile { furniture: Some(piece), ..self.at(cell) }))),
        );
        results
    }
}
