//! A piece of furniture. Each of its tiles stores its kind, its facing and which part of it it is.

use super::{Cell, Chunk, Facing, Grid, Layer, Rect};
use crate::catalog::{ActivityKind, Catalog, KindId, Offset};

/// One piece of furniture, built or planned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Furniture {
    /// Its kind, among the catalog's furniture.
    pub kind: KindId,
    /// The way that its front faces.
    pub facing: Facing,
    /// The north-west tile of its footprint.
    pub corner: Cell,
    /// Its kind's size, which is for facing south.
    size: [u8; 2],
}

impl Furniture {
    /// A piece with its north-west tile at `corner`.
    pub fn new(catalog: &Catalog, kind: KindId, facing: Facing, corner: Cell) -> Furniture {
        Furniture { kind, facing, corner, size: catalog.furniture[kind].size }
    }

    /// The piece that covers a cell, given the cell's chunk.
    pub fn at(catalog: &Catalog, chunk: &Chunk, cell: Cell) -> Option<Furniture> {
        let get = |layer| chunk.get(layer, cell.local());
        let (kind, facing) = (get(Layer::Furniture)?, Facing::from_id(get(Layer::Facing)?));
        let piece = Furniture::new(catalog, kind, facing, cell);
        let shifted = piece.cell_of(get(Layer::Part)?);
        let corner = Cell::new(2 * cell.x - shifted.x, 2 * cell.y - shifted.y, cell.level);
        Some(Furniture { corner, ..piece })
    }

    /// Whether this very piece is on a grid.
    pub fn stands_in(&self, grid: &Grid, catalog: &Catalog) -> bool {
        Furniture::at(catalog, grid.chunk(self.corner.chunk()), self.corner) == Some(*self)
    }

    /// The tiles that it covers.
    pub fn rect(&self) -> Rect {
        let [across, deep] = self.size.map(i32::from);
        let (width, height) =
            if self.facing.is_vertical() { (across, deep) } else { (deep, across) };
        Rect { x: self.corner.x, y: self.corner.y, width, height }
    }

    /// Where a part is. Parts are numbered in reading order, as if the piece faced south.
    pub fn cell_of(&self, part: u8) -> Cell {
        self.cell_at([part % self.size[0], part / self.size[0]].map(|along| along as i8))
    }

    /// The first piece that passes a test, of those on a cell and beside it. No spot is further off.
    #[inline]
    pub(crate) fn near(
        grid: &Grid,
        catalog: &Catalog,
        cell: Cell,
        test: impl Fn(&Furniture) -> bool,
    ) -> Option<Furniture> {
        let own = grid.chunk(cell.chunk());
        let around = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        around.into_iter().find_map(|(east, south)| {
            let at = Cell::new(cell.x + east, cell.y + south, cell.level);
            let chunk = if at.chunk() == cell.chunk() { own } else { grid.chunk(at.chunk()) };
            let is_there = chunk.any(Layer::Furniture).get(at.local());
            is_there.then(|| Furniture::at(catalog, chunk, at))?.filter(&test)
        })
    }

    /// The piece of a kind that has one of some spots at a cell.
    pub(crate) fn with_spot(
        grid: &Grid,
        catalog: &Catalog,
        kind: KindId,
        spots: &[Offset],
        cell: Cell,
    ) -> Option<Furniture> {
        Furniture::near(grid, catalog, cell, |piece| {
            piece.kind == kind && spots.iter().any(|&spot| piece.cell_at(spot) == cell)
        })
    }

    /// The piece at which an activity is done by someone in a cell.
    pub(crate) fn used_from(
        grid: &Grid,
        catalog: &Catalog,
        activity: &ActivityKind,
        cell: Cell,
    ) -> Option<Furniture> {
        let of_room = || catalog.rooms[grid.get(Layer::Paint, cell)?].places.as_ref();
        let kind = activity.object.as_ref().or_else(of_room)?.id();
        let mut kinds = catalog.alike(kind).filter(|&own| own == kind || activity.object.is_none());
        kinds.find_map(|kind| {
            let spots = catalog.spots_of(kind, activity.spot.as_deref());
            Furniture::with_spot(grid, catalog, kind, &spots, cell)
        })
    }

    /// The tiles just behind it, where a wall must be if it hangs on one.
    pub fn behind(self) -> impl Iterator<Item = Cell> {
        (0..self.size[0] as i8).map(move |column| self.cell_at([column, -1]))
    }

    /// Where a spot is, which may be outside it.
    pub fn cell_at(&self, spot: Offset) -> Cell {
        let ([across, deep], [column, row]) = (self.size.map(i32::from), spot.map(i32::from));
        let (x, y) = match self.facing {
            Facing::South => (column, row),
            Facing::North => (across - 1 - column, deep - 1 - row),
            Facing::East => (row, across - 1 - column),
            Facing::West => (deep - 1 - row, column),
        };
        Cell::new(self.corner.x + x, self.corner.y + y, self.corner.level)
    }

    /// Each part with its cell.
    pub fn parts(self) -> impl Iterator<Item = (u8, Cell)> {
        (0..self.size[0] * self.size[1]).map(move |part| (part, self.cell_of(part)))
    }

    /// The cell across the piece, front to back, from one of its own.
    pub fn opposite(&self, cell: Cell) -> Cell {
        let rect = self.rect();
        match self.facing.is_vertical() {
            true => Cell { y: rect.y + rect.bottom() - 1 - cell.y, ..cell },
            false => Cell { x: rect.x + rect.right() - 1 - cell.x, ..cell },
        }
    }
}
