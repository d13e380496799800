//! Furniture as a cursor holds it: by its middle, and with its back to a wall if it belongs there.

use super::draft::Draft;
use super::{Order, Tool, furnishing};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Cell, Facing, Furniture, Grid, Layer};

impl Order {
    /// The order for a piece of furniture over `start`, and a row of them toward `end`. With no
    /// facing, a kind that belongs against a wall turns to one that it can reach and fits beside.
    pub fn furnishing(
        grid: &Grid,
        catalog: &Catalog,
        kind: KindId,
        facing: Option<Facing>,
        [start, end]: [Cell; 2],
    ) -> Order {
        let (east, south) = (end.x - start.x, end.y - start.y);
        let row = &catalog.furniture[kind];
        // In a corner, a row takes the wall that it runs along.
        let facings = match south.abs() > east.abs() {
            true => [Facing::East, Facing::West, Facing::South, Facing::North],
            false => [Facing::South, Facing::North, Facing::East, Facing::West],
        };
        let turns = facing.is_none() && (row.against_wall || row.on_wall);
        let backed = turns.then(|| backed(grid, catalog, kind, facings, start)).flatten();
        let Furniture { corner, facing, .. } = backed.unwrap_or_else(|| {
            let piece = Furniture::new(catalog, kind, facing.unwrap_or(Facing::South), start);
            let [west, north] =
                [piece.rect().width, piece.rect().height].map(|side| (side - 1) / 2);
            let corner = Cell::new(start.x - west, start.y - north, start.level);
            Furniture::new(catalog, kind, piece.facing, corner)
        });
        let (from, to) = ([corner.x, corner.y], [corner.x + east, corner.y + south]);
        Order::drag(Tool::Furnish, start.level, from, to)
            .with_kind(catalog.furniture.name(kind))
            .with_facing(facing)
    }
}

/// Of the pieces that cover a cell and have a wall behind them, the one whose wall is nearest.
fn backed(
    grid: &Grid,
    catalog: &Catalog,
    kind: KindId,
    facings: [Facing; 4],
    cell: Cell,
) -> Option<Furniture> {
    let [across, deep] = catalog.furniture[kind].size.map(|side| side as i8);
    let mut columns = Vec::from_iter(0..across);
    columns.sort_by_key(|column| (2 * column + 1 - across).abs());
    let holds = (0..deep).flat_map(|row| facings.map(|facing| (row, facing)));
    let mut pieces = holds.flat_map(|(row, facing)| {
        columns.iter().map(move |&column| {
            let held = Furniture::new(catalog, kind, facing, cell).cell_at([column, row]);
            let corner = Cell::new(2 * cell.x - held.x, 2 * cell.y - held.y, cell.level);
            Furniture::new(catalog, kind, facing, corner)
        })
    });
    pieces.find(|&piece| {
        piece.behind().all(|cell| grid.get(Layer::Wall, cell).is_some())
            && furnishing::fits(&mut Draft::new(grid), catalog, piece)
    })
}
