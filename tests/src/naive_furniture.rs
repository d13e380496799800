//! The rules for furniture, with each piece as a plain rectangle.

use crate::naive::{Map, Results, Tile};
use crate::naive_doors::line;
use stockade_core::{Catalog, Cell, Facing, FurnitureKind, Order, Reason, Tool};

fn row(kind: u8) -> FurnitureKind {
    Catalog::built_in().furniture[kind].clone()
}

/// Whether a piece is of a kind, or does for it.
pub(crate) fn counts_as(piece: Piece, kind: u8) -> bool {
    piece.0 == kind || row(piece.0).like.is_some_and(|like| like.id() == kind)
}

/// Its kind, its facing and its north-west cell.
pub type Piece = (u8, Facing, Cell);

fn cells((kind, facing, corner): Piece) -> Vec<Cell> {
    let mut size = row(kind).size.map(i32::from);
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

    fn is_unhung(&self, piece: Piece, results: &Results) -> bool {
        let wall = |cell| results.get(&cell).and_then(|new| new.ok()).unwrap_or(self.at(cell)).wall;
        let behind = cells(piece).into_iter().map(|cell| cell.toward(piece.1.turned(2)));
        row(piece.0).on_wall && behind.map(wall).any(|wall| wall.is_none())
    }

    /// Adds to an order's results the loss of what hung on the walls that it removes.
    pub(crate) fn take_down(&self, results: &mut Results) {
        let lost = results.keys().filter(|&&cell| self.at(cell).wall.is_some());
        let beside =
            Vec::from_iter(lost.flat_map(|wall| Facing::ALL.map(|side| wall.toward(side))));
        for cell in beside {
            let tile = results.get(&cell).and_then(|new| new.ok()).unwrap_or(self.at(cell));
            if tile.furniture.is_some_and(|piece| self.is_unhung(piece, results)) {
                results.insert(cell, Ok(Tile { furniture: None, ..tile }));
            }
        }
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
        let unhung = || self.is_unhung(piece, &Results::new()).then_some(Reason::NoBacking);
        if let Some(reason) = cells(piece).into_iter().filter_map(reason).min().or_else(unhung) {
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
