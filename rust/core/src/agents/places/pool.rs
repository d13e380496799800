//! The part of a site that lies in one chunk, as bit rows.

use crate::dice::Dice;
use crate::grid::{Bitmap, Cell, ChunkPos, Rect, bits};

/// Tiles of one room that are joined within a chunk, and the places among them.
#[derive(Clone, PartialEq)]
pub(crate) struct Pool {
    pub pos: ChunkPos,
    pub(super) chunk: usize,
    pub bounds: Rect,
    /// Its first tile.
    pub first: Cell,
    pub(super) count: u32,
    /// The places and the tiles in each row of the bounds.
    rows: Box<[[u64; 2]]>,
}

impl Pool {
    pub(super) fn new(
        pos: ChunkPos,
        chunk: usize,
        places: &Bitmap,
        tiles: &Bitmap,
    ) -> Option<Pool> {
        let (patch, (x, y)) = (tiles.bounds()?, tiles.tiles().next()?);
        let rows = (patch.y as usize..).take(patch.height as usize);
        let rows: Box<[_]> = rows.map(|y| [places.0[y] & tiles.0[y], tiles.0[y]]).collect();
        let count = rows.iter().map(|row| row[0].count_ones()).sum();
        Some(Pool { pos, chunk, bounds: patch.on_map(pos), first: pos.cell(x, y), count, rows })
    }

    #[inline]
    fn top(&self) -> usize {
        self.first.local().1 as usize
    }

    #[inline]
    fn holds(&self, which: usize, cell: Cell) -> bool {
        cell.level == self.pos.level
            && self.bounds.contains(cell.x, cell.y)
            && self.rows[(cell.y - self.bounds.y) as usize][which] >> cell.local().0 & 1 != 0
    }

    #[inline]
    pub fn is_place(&self, cell: Cell) -> bool {
        self.holds(0, cell)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.holds(1, cell)
    }

    fn bitmap(&self, which: usize) -> Bitmap {
        let mut tiles = Bitmap::EMPTY;
        tiles.0[self.top()..].iter_mut().zip(&self.rows).for_each(|(to, row)| *to = row[which]);
        tiles
    }

    pub(super) fn places(&self) -> Bitmap {
        self.bitmap(0)
    }

    pub(super) fn tiles(&self) -> Bitmap {
        self.bitmap(1)
    }

    #[inline]
    fn free_rows(&self, taken: &Bitmap) -> impl Iterator<Item = (u32, u64)> + Clone {
        let rows = self.rows.iter().zip(&taken.0[self.top()..]);
        (self.top() as u32..).zip(rows.map(|(row, taken)| row[0] & !taken))
    }

    /// In reading order.
    pub(super) fn free(&self, taken: &Bitmap) -> impl Iterator<Item = Cell> {
        self.free_rows(taken).flat_map(move |(y, row)| bits(row).map(move |x| self.pos.cell(x, y)))
    }

    pub(super) fn any_free(&self, taken: &Bitmap, dice: &mut Dice) -> Option<Cell> {
        let mut rows = self.free_rows(taken);
        let mut nth = dice.below(rows.clone().map(|row| row.1.count_ones()).sum());
        let holds_nth = |&(_, row): &(u32, u64)| {
            nth.checked_sub(row.count_ones()).map(|left| nth = left).is_none()
        };
        let (y, row) = rows.find(holds_nth)?;
        Some(self.pos.cell(bits(row).nth(nth as usize)?, y))
    }

    /// Improves on the nearest so far, with its distance, among the bits that `wanted` picks from
    /// the places and the tiles of each row of the chunk.
    #[inline]
    pub(super) fn nearest(
        &self,
        to: Cell,
        best: &mut (i32, Option<Cell>),
        wanted: impl Fn(usize, [u64; 2]) -> u64,
    ) {
        if self.bounds.gap_to(Rect::of_cell(to)) >= best.0 {
            return;
        }
        let (left, top) = (self.pos.rect().x, self.top());
        let column = (to.x - left).clamp(0, 63);
        for (at, &row) in self.rows.iter().enumerate() {
            let y = self.bounds.y + at as i32;
            if y - to.y >= best.0 {
                break;
            }
            let row = wanted(top + at, row);
            let (east, west) = (row >> column, row << (63 - column));
            let beside = [
                (east != 0).then(|| column + east.trailing_zeros() as i32),
                (west != 0).then(|| column - west.leading_zeros() as i32),
            ];
            for x in beside.into_iter().flatten().map(|x| left + x) {
                let distance = (x - to.x).abs() + (y - to.y).abs();
                if distance < best.0 {
                    *best = (distance, Some(Cell::new(x, y, self.pos.level)));
                }
            }
        }
    }
}
