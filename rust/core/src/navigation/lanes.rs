//! Where a straight run ends, as bit rows. The map is kept four times, turned so that each
//! direction runs toward higher bits, and one load then covers 64 tiles.

use crate::grid::{Bitmap, CHUNK, Cell, ChunkPos, Size};

/// A tile's bit in the copy for one direction.
pub(super) type Place = usize;

/// Words in a row. Those past the map are blocked, and so is a row between levels.
const STRIDE: usize = 32;

#[derive(Clone)]
pub(super) struct Lanes {
    /// For each word, the tiles at which a run stops, and those of them that are worth stopping
    /// at: just past a corner, on stairs or at a gate. The others are blocked.
    stops: Vec<[u64; 2]>,
    /// For each word, the passable tiles and the junctions: stairs and gates.
    tiles: Vec<[u64; 2]>,
    /// How many rows there are, over all copies and levels.
    rows: usize,
    /// By direction: the place of (0, 0) on level 0, and the change for a step east and south.
    axes: [[isize; 3]; 4],
    level_bits: usize,
}

impl Lanes {
    pub fn new(size: Size) -> Lanes {
        let (columns, rows) = size.in_chunks();
        let columns = columns.max(rows) as usize;
        let (row, last) = (64 * STRIDE as isize, 64 * columns as isize - 1);
        let level_bits = (64 * columns + 1) * 64 * STRIDE;
        let copy = (level_bits * size.levels() as usize) as isize;
        let rows = (4 * copy / row) as usize + 3;
        let words = rows * (columns + 2);
        let first = |direction| row + 64 + direction * copy;
        Lanes {
            stops: vec![[u64::MAX, 0]; words],
            tiles: vec![[0; 2]; words],
            rows,
            axes: [
                [first(0) + last, row, -1],
                [first(1), 1, row],
                [first(2), row, 1],
                [first(3) + last, -1, row],
            ],
            level_bits,
        }
    }

    /// `direction` counts quarter turns from north.
    #[inline]
    pub fn place(&self, direction: usize, cell: Cell) -> Place {
        let [origin, east, south] = self.axes[direction & 3];
        (origin + east * cell.x as isize + south * cell.y as isize) as Place
            + self.level_bits * cell.level as usize
    }

    /// The change of place for a move of some tiles east and south.
    #[inline]
    pub fn shift(&self, direction: usize, x: i32, y: i32) -> isize {
        let [_, east, south] = self.axes[direction & 3];
        east * x as isize + south * y as isize
    }

    /// Words are stored column by column, so that those of one chunk lie together.
    #[inline]
    fn address(&self, word: usize) -> usize {
        word % STRIDE * self.rows + word / STRIDE
    }

    /// How many tiles ahead a run stops, and whether that tile is worth stopping at.
    #[inline]
    pub fn run(&self, from: Place) -> (u32, bool) {
        let mut word = (from + 1) / 64;
        let mut stops = self.stops[self.address(word)];
        stops[0] &= u64::MAX << ((from + 1) % 64);
        while stops[0] == 0 {
            word += 1;
            stops = self.stops[self.address(word)];
        }
        let bit = stops[0].trailing_zeros() as usize;
        ((word * 64 + bit - from) as u32, stops[1] >> bit & 1 != 0)
    }

    pub fn set_chunk(&mut self, pos: ChunkPos, passable: &Bitmap, junctions: &Bitmap) {
        let rows = [*passable, *junctions];
        let columns = rows.map(|tiles| if tiles.is_empty() { tiles } else { tiles.transposed() });
        let last = CHUNK as u32 - 1;
        for (direction, (x, y)) in [(0, last), (0, 0), (0, 0), (last, 0)].into_iter().enumerate() {
            let lines = if direction % 2 == 0 { &columns } else { &rows };
            let first_word = self.place(direction, pos.cell(x, y)) / 64;
            // A bit for each line of the chunk, with one more on either side.
            let mut stale = 0u128;
            for line in 0..64 {
                let mut new = [lines[0].0[line], lines[1].0[line]];
                if (x, y) != (0, 0) {
                    new = new.map(u64::reverse_bits);
                }
                let at = self.address(first_word + line * STRIDE);
                if std::mem::replace(&mut self.tiles[at], new) != new {
                    stale |= 0b111 << line;
                }
            }
            for line in (0..66).filter(|line| stale >> line & 1 != 0) {
                let word = first_word + line * STRIDE - STRIDE;
                self.redo(word);
                self.redo(word + 1);
            }
        }
    }

    fn redo(&mut self, word: usize) {
        let at = self.address(word);
        let [passable, junctions] = self.tiles[at];
        let past_corners = |beside: usize| {
            let side = self.tiles[beside][0];
            side & !(side << 1 | self.tiles[beside - self.rows][0] >> 63)
        };
        let worthwhile = match passable {
            0 => 0,
            _ => passable & (junctions | past_corners(at - 1) | past_corners(at + 1)),
        };
        self.stops[at] = [!passable | worthwhile, worthwhile];
    }
}
