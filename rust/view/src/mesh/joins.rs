//! How a game's own wall meshes turn and meet.

use crate::pose::placed;
use stockade_core::{Bitmap, Chunk, ChunkPos, Facing};

/// Which of a kind's meshes stands somewhere. A wall's are made as for the neighbours named here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    /// The kind's one mesh. For a wall, it runs from west to east.
    Whole,
    /// East alone.
    End,
    /// East and south.
    Corner,
    /// West, east and south.
    Tee,
    /// All four.
    Cross,
    /// None.
    Post,
    /// The whole mesh again, squeezed in above a door.
    Lintel,
}

impl Piece {
    /// Those that a game may give besides the whole.
    pub const JOINS: [Piece; 5] =
        [Piece::End, Piece::Corner, Piece::Tee, Piece::Cross, Piece::Post];
}

/// What a game has given for a kind of wall.
#[derive(Clone, Copy, Debug, Default)]
pub struct WallPieces {
    /// Whether it has each of [`Piece::JOINS`].
    pub joins: [bool; 5],
    /// How far the whole mesh reaches to either side of its middle line.
    pub half_thickness: f32,
    /// How high that mesh is.
    pub height: f32,
}

/// The walls and doors just outside a chunk, on each side in the order of [`Facing`].
pub fn barriers_beyond<'a>(pos: ChunkPos, chunk: impl Fn(ChunkPos) -> &'a Chunk) -> [u64; 4] {
    Facing::ALL.map(|side| chunk(pos.toward(side)).barriers().edges()[side.turned(2) as usize])
}

/// For each side, the tiles that have a barrier there.
pub(super) fn joined(barriers: &Bitmap, beyond: [u64; 4]) -> [Bitmap; 4] {
    Facing::ALL.map(|side| barriers.having_neighbour(side, beyond[side as usize]))
}

impl WallPieces {
    /// Calls `put` with what stands on a tile that has neighbours on some sides.
    pub(super) fn place(
        &self,
        tile: (u32, u32),
        sides: [bool; 4],
        mut put: impl FnMut(Piece, [f32; 12]),
    ) {
        let has = |side: Facing, quarters: usize| sides[side.turned(quarters) as usize];
        // `east` is where the piece's own east goes, and its south goes a quarter turn on.
        let find = |is_east: &dyn Fn(Facing) -> bool| {
            let ways = [Facing::East, Facing::South, Facing::West, Facing::North];
            ways.into_iter().find(|&east| is_east(east))
        };
        let first = find(&|east| has(east, 0)).unwrap_or(Facing::East);
        let (piece, east) = match sides.iter().filter(|&&is_joined| is_joined).count() {
            0 => (Piece::Post, first),
            1 => (Piece::End, first),
            2 => match find(&|east| has(east, 0) && has(east, 1)) {
                Some(east) => (Piece::Corner, east),
                None => (Piece::Whole, first),
            },
            3 => (Piece::Tee, find(&|east| !has(east, 3)).unwrap_or(first)),
            _ => (Piece::Cross, first),
        };
        if Piece::JOINS.iter().zip(self.joins).any(|(&join, is_given)| join == piece && is_given) {
            return put(piece, stretched(tile, east, [-0.5, 0.5]));
        }
        // A missing piece is made of lengths of the whole, which meet without overlapping.
        let half = self.half_thickness.clamp(0.0, 0.5);
        let (start, arms): (f32, &[usize]) = match piece {
            Piece::Corner => (-half, &[1]),
            Piece::Tee => (-0.5, &[1]),
            Piece::Cross => (-0.5, &[1, 3]),
            _ => (-0.5, &[]),
        };
        // A straight run faces one way, whichever end it is seen from.
        let along = if piece == Piece::End && east.step().0 + east.step().1 < 0 {
            east.turned(2)
        } else {
            east
        };
        put(Piece::Whole, stretched(tile, along, [start, 0.5]));
        for &quarters in arms.iter().filter(|_| half < 0.49) {
            put(Piece::Whole, stretched(tile, east.turned(quarters), [half, 0.5]));
        }
    }

    /// The whole mesh from some height up, across a door that faces one way. None if it is lower.
    pub(super) fn lintel(&self, tile: (u32, u32), facing: Facing, from: f32) -> Option<[f32; 12]> {
        let east = if facing.is_vertical() { Facing::East } else { Facing::South };
        let mut transform = stretched(tile, east, [-0.5, 0.5]);
        (transform[5], transform[7]) = (1.0 - from / self.height, from);
        (self.height > from).then_some(transform)
    }
}

/// Turns a mesh's +X toward a side, and fits its length between two distances from a tile's middle.
fn stretched((x, y): (u32, u32), east: Facing, [start, end]: [f32; 2]) -> [f32; 12] {
    let (dx, dz, middle) = (east.step().0 as f32, east.step().1 as f32, (start + end) / 2.0);
    let mut transform =
        placed([x as f32 + 0.5 + dx * middle, 0.0, y as f32 + 0.5 + dz * middle], [-dz, dx]);
    transform[0] *= end - start;
    transform[8] *= end - start;
    transform
}
