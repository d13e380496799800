//! The connected pieces of a set of tiles within one chunk.
//!
//! The set is cut into strips, each a stack of equal runs. Buildings have few strips, and only a
//! strip's first row needs any work.

use crate::grid::{Bitmap, Patch, bits, new_run_ends, run_end, run_start, run_starts};

/// A piece's number within its chunk, in reading order of first tiles.
pub(crate) type Piece = u16;

/// A checkerboard has the most.
const MAX_STRIPS: usize = 64 * 32;

#[derive(Clone)]
pub(crate) struct Pieces {
    tiles: Bitmap,
    /// The north-east corner of each strip.
    corners: Bitmap,
    /// How many strips begin above each row.
    strips_above: [u16; 64],
    piece_of_strip: Vec<Piece>,
    count: usize,
}

impl Pieces {
    pub const fn new() -> Pieces {
        Pieces {
            tiles: Bitmap::EMPTY,
            corners: Bitmap::EMPTY,
            strips_above: [0; 64],
            piece_of_strip: Vec::new(),
            count: 0,
        }
    }

    pub fn relabel(&mut self, tiles: &Bitmap) {
        self.tiles = *tiles;
        let rows = &tiles.0;
        self.corners.0[0] = new_run_ends(rows[0], 0);
        for y in 1..64 {
            self.corners.0[y] = new_run_ends(rows[y], rows[y - 1]);
        }
        let mut strips = 0;
        for (above, corners) in self.strips_above.iter_mut().zip(&self.corners.0) {
            *above = strips;
            strips += corners.count_ones() as u16;
        }
        debug_assert!(usize::from(strips) <= MAX_STRIPS);

        // A union-find forest in which every parent comes before its child.
        let parents = &mut self.piece_of_strip;
        parents.clear();
        parents.extend(0..strips);
        let mut strip_ending_at = [0; 64];
        for (y, &corners) in self.corners.0.iter().enumerate().filter(|(_, corners)| **corners != 0)
        {
            let above = if y == 0 { 0 } else { rows[y - 1] };
            let mut joints = run_starts(rows[y] & above);
            for (strip, end) in (self.strips_above[y]..).zip(bits(corners)) {
                let up_to_end = u64::MAX >> (63 - end);
                if joints & up_to_end != 0 {
                    let mut root = strip;
                    for x in bits(joints & up_to_end & u64::MAX << run_start(rows[y], end)) {
                        root =
                            unite(parents, root, strip_ending_at[run_end(above, x) as usize & 63]);
                    }
                    joints &= !up_to_end;
                }
                strip_ending_at[end as usize & 63] = strip;
            }
        }

        let mut count = 0;
        for strip in 0..parents.len() {
            let parent = usize::from(parents[strip]);
            let is_root = parent == strip;
            parents[strip] = if is_root { count } else { parents[parent] };
            count += u16::from(is_root);
        }
        self.count = usize::from(count);
    }

    pub fn tiles(&self) -> &Bitmap {
        &self.tiles
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The piece of a tile that is in the set.
    #[inline]
    pub fn at(&self, x: u32, y: u32) -> Piece {
        let mut y = y as usize & 63;
        let corner = 1 << run_end(self.tiles.0[y], x);
        while self.corners.0[y] & corner == 0 {
            y -= 1;
        }
        let strips_before = (self.corners.0[y] & (corner - 1)).count_ones();
        self.piece_of_strip[usize::from(self.strips_above[y]) + strips_before as usize]
    }

    /// Covers the set with rectangles, each in one piece.
    pub fn for_each_patch(&self, mut visit: impl FnMut(Patch, Piece)) {
        let mut pieces = self.piece_of_strip.iter();
        self.tiles
            .for_each_patch(|strip| visit(strip, *pieces.next().expect("each strip has one")));
    }

    /// The tiles of the chosen pieces.
    pub fn select(&self, mut chosen: impl FnMut(Piece) -> bool) -> Bitmap {
        let mut tiles = Bitmap::EMPTY;
        self.for_each_patch(|strip, piece| {
            if chosen(piece) {
                tiles.fill(strip);
            }
        });
        tiles
    }
}

/// Joins a root with the tree of another strip, and returns the root of both.
#[inline]
fn unite(parents: &mut [u16], root: u16, mut other: u16) -> u16 {
    while parents[usize::from(other)] != other {
        let grandparent = parents[usize::from(parents[usize::from(other)])];
        parents[usize::from(other)] = grandparent;
        other = grandparent;
    }
    let first = root.min(other);
    parents[usize::from(root.max(other))] = first;
    first
}
