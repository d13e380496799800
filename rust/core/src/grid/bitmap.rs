//! A set of tiles within one chunk, as 64 bit rows. Rules are algebra on these.

use super::{ChunkPos, Facing, Rect};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

/// A set of tiles within one chunk. Bit x of row y is the tile (x, y).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bitmap(pub [u64; 64]);

/// A rectangle within one chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// The westmost column.
    pub x: u32,
    /// The northmost row.
    pub y: u32,
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
}

impl Patch {
    /// Where it lies on the map, given its chunk.
    #[inline]
    pub fn on_map(self, pos: ChunkPos) -> Rect {
        let corner = pos.cell(self.x, self.y);
        Rect { x: corner.x, y: corner.y, width: self.width as i32, height: self.height as i32 }
    }

    /// The bits that it covers in each of its rows.
    #[inline]
    pub fn row(self) -> u64 {
        (u64::MAX >> (64 - self.width)) << self.x
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut row: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (row != 0).then(|| row.trailing_zeros());
        row &= row.wrapping_sub(1);
        bit
    })
}

/// The lowest bit of each run of set bits.
#[inline]
pub(crate) fn run_starts(row: u64) -> u64 {
    row & !(row << 1)
}

/// The highest bit of the run that holds bit `x`.
#[inline]
pub(crate) fn run_end(row: u64, x: u32) -> u32 {
    x + (!(row >> x)).trailing_zeros() - 1
}

/// The lowest bit of the run whose highest bit is `end`.
#[inline]
pub(crate) fn run_start(row: u64, end: u32) -> u32 {
    end + 1 - (row << (63 - end)).leading_ones()
}

/// The highest bit of each run in `row` that `above` does not repeat exactly.
#[inline]
pub(crate) fn new_run_ends(row: u64, above: u64) -> u64 {
    let differing = row ^ above;
    let touched = (differing | differing << 1 | differing >> 1) & row;
    // Adding a run's touched bits to it carries into its last bit.
    let bodies = row & (row >> 1);
    ((bodies + (touched & bodies)) | touched) & (row ^ bodies)
}

impl Bitmap {
    /// No tile.
    pub const EMPTY: Bitmap = Bitmap([0; 64]);
    /// Every tile.
    pub const FULL: Bitmap = Bitmap([u64::MAX; 64]);

    /// Builds the set row by row.
    #[inline]
    pub fn from_rows(row: impl FnMut(usize) -> u64) -> Bitmap {
        Bitmap(std::array::from_fn(row))
    }

    /// One tile.
    pub fn of_tile((x, y): (u32, u32)) -> Bitmap {
        let mut tiles = Bitmap::EMPTY;
        tiles.0[y as usize] = 1 << x;
        tiles
    }

    /// The part of a rectangle of the map that lies in a chunk.
    pub fn of_rect(rect: Rect, pos: ChunkPos) -> Bitmap {
        let part = rect.intersection(pos.rect());
        let mut tiles = Bitmap::EMPTY;
        if !part.is_empty() {
            let (x, y) = super::Cell::new(part.x, part.y, 0).local();
            tiles.fill(Patch { x, y, width: part.width as u32, height: part.height as u32 });
        }
        tiles
    }

    /// Whether it holds a tile.
    #[inline]
    pub fn get(&self, (x, y): (u32, u32)) -> bool {
        self.0[y as usize] >> x & 1 != 0
    }

    /// Adds a tile.
    #[inline]
    pub fn insert(&mut self, (x, y): (u32, u32)) {
        self.0[y as usize] |= 1 << x;
    }

    /// Adds a rectangle of tiles.
    #[inline]
    pub fn fill(&mut self, patch: Patch) {
        for row in &mut self.0[patch.y as usize..][..patch.height as usize] {
            *row |= patch.row();
        }
    }

    /// Whether it holds no tile.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// How many tiles it holds.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Its tiles, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(&self.0).flat_map(|(y, &row)| bits(row).map(move |x| (x, y)))
    }

    /// The smallest rectangle that holds every tile.
    pub fn bounds(&self) -> Option<Patch> {
        let top = self.0.iter().position(|&row| row != 0)? as u32;
        let bottom = self.0.iter().rposition(|&row| row != 0)? as u32;
        let columns = self.0.iter().fold(0, |any, row| any | row);
        let x = columns.trailing_zeros();
        Some(Patch { x, y: top, width: 64 - columns.leading_zeros() - x, height: bottom + 1 - top })
    }

    /// Covers the set with rectangles, each a stack of equal runs, in reading order of their corners.
    #[inline]
    pub fn for_each_patch(&self, mut visit: impl FnMut(Patch)) {
        let mut above = 0;
        for (y, &row) in self.0.iter().enumerate() {
            if row == above {
                continue;
            }
            for end in bits(new_run_ends(row, above)) {
                let x = run_start(row, end);
                let mut patch = Patch { x, y: y as u32, width: end + 1 - x, height: 1 };
                let run = patch.row();
                let with_ends = run | run << 1 | run >> 1;
                let repeats = self.0[y + 1..].iter().take_while(|&&below| below & with_ends == run);
                patch.height += repeats.count() as u32;
                visit(patch);
            }
            above = row;
        }
    }

    /// The set with x and y exchanged.
    pub fn transposed(mut self) -> Bitmap {
        // Swaps the off-diagonal quarters of ever smaller squares.
        let mut low_halves = u64::MAX >> 32;
        for half in [32, 16, 8, 4, 2, 1] {
            for square in self.0.chunks_exact_mut(2 * half) {
                let (upper, lower) = square.split_at_mut(half);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    let swapped = (*upper >> half ^ *lower) & low_halves;
                    *lower ^= swapped;
                    *upper ^= swapped << half;
                }
            }
            low_halves ^= low_halves << (half / 2);
        }
        self
    }

    /// The tiles along each edge, in the order of [`Facing`], as bits from the west or the north.
    #[inline]
    pub fn edges(&self) -> [u64; 4] {
        let west = self.0.iter().rev().fold(0, |edge, row| edge << 1 | row & 1);
        let east = self.0.iter().fold(0, |edge, row| edge >> 1 | row & 1 << 63);
        [self.0[0], east, self.0[63], west]
    }

    /// The tiles of the chunk that share an edge with any of these.
    #[inline]
    pub fn neighbours(&self) -> Bitmap {
        let from = |side| self.having_neighbour(side, 0);
        from(Facing::North) | from(Facing::East) | from(Facing::South) | from(Facing::West)
    }

    /// The tiles whose neighbour on one side is in the set. `beyond` is the facing edge of the
    /// next chunk on that side.
    #[inline]
    pub fn having_neighbour(&self, side: Facing, beyond: u64) -> Bitmap {
        let rows = &self.0;
        match side {
            Facing::North => Bitmap::from_rows(|y| if y == 0 { beyond } else { rows[y - 1] }),
            Facing::South => Bitmap::from_rows(|y| if y == 63 { beyond } else { rows[y + 1] }),
            Facing::West => Bitmap::from_rows(|y| rows[y] << 1 | beyond >> y & 1),
            Facing::East => Bitmap::from_rows(|y| rows[y] >> 1 | (beyond >> y) << 63),
        }
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, $assign:ident, $assign_method:ident, $row:expr) => {
        impl $operator for Bitmap {
            type Output = Bitmap;

            #[inline]
            fn $method(self, other: Bitmap) -> Bitmap {
                Bitmap::from_rows(|y| $row(self.0[y], other.0[y]))
            }
        }

        impl $assign for Bitmap {
            #[inline]
            fn $assign_method(&mut self, other: Bitmap) {
                for (row, other) in self.0.iter_mut().zip(other.0) {
                    *row = $row(*row, other);
                }
            }
        }
    };
}

set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign, u64::bitand);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign, u64::bitor);
set_operator!(BitXor, bitxor, BitXorAssign, bitxor_assign, u64::bitxor);
set_operator!(Sub, sub, SubAssign, sub_assign, without);

#[inline]
fn without(row: u64, other: u64) -> u64 {
    row & !other
}

impl Not for Bitmap {
    type Output = Bitmap;

    #[inline]
    fn not(self) -> Bitmap {
        Bitmap::from_rows(|y| !self.0[y])
    }
}

impl Serialize for Bitmap {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_bytes(bytemuck::bytes_of(&self.0.map(u64::to_le)))
    }
}

impl<'de> Deserialize<'de> for Bitmap {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Bitmap, D::Error> {
        let rows: [u64; 64] = bytemuck::try_pod_read_unaligned(<&[u8]>::deserialize(input)?)
            .map_err(|_| D::Error::custom("a bitmap is not 512 bytes"))?;
        Ok(Bitmap(rows.map(u64::from_le)))
    }
}
