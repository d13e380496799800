//! The graph of gates. A gate is a tile by which a chunk can be left: on its border, or on stairs.
//!
//! A piece of a chunk that has many corners and few gates, such as a run of rooms or a maze, is a
//! *maze*. A search crosses one in a single hop, by a local route that is found when first needed
//! and kept until the piece, or an edge of the chunk beside it, changes. Which pieces are mazes
//! depends on the tiles alone.

use super::exit_map::{ExitMap, Tile};
use super::steps::{Exits, STAIRS};
use crate::grid::{Bitmap, Cell, ChunkPos};
use crate::partition::{Piece, Pieces};
use std::cell::OnceCell;
use std::ops::Range;

/// With more, finding the routes after an edit would cost more than a few searches save.
const MOST_GATES: usize = 32;
const LEAST_CORNERS_PER_GATE: u32 = 2;

/// A shortest way within a maze to one of its gates.
#[derive(Clone)]
pub(super) struct Hop {
    pub to: Cell,
    pub tile: Tile,
    pub cost: u32,
    /// Its part of [`Routes::steps`].
    pub steps: Range<usize>,
}

/// The hops from one gate to the others of its maze.
#[derive(Clone, Default)]
pub(super) struct Routes {
    pub hops: Vec<Hop>,
    /// Each hop's steps, the last one first.
    pub steps: Vec<u8>,
}

#[derive(Clone)]
pub(super) struct Gate {
    pub cell: Cell,
    pub piece: Piece,
    pub routes: OnceCell<Routes>,
}

/// The gates of one chunk's mazes.
#[derive(Clone)]
pub(super) struct Gates {
    pub tiles: Bitmap,
    /// The walkable tiles, those of them that are open to a search, and the stairs.
    terrain: [Bitmap; 3],
    gates_above: [u16; 64],
    /// In reading order.
    pub all: Vec<Gate>,
}

impl Gates {
    /// `corners` is [`count_corners`] of what a search would cross.
    pub fn find(
        pos: ChunkPos,
        pieces: &Pieces,
        [passable, stairs]: [Bitmap; 2],
        corners: u32,
        map: &ExitMap,
    ) -> Option<Box<Gates>> {
        if corners == 0 {
            return None;
        }
        let border = Bitmap::from_rows(|y| if y % 63 == 0 { u64::MAX } else { 1 | 1 << 63 });
        let mut all = Vec::with_capacity(256);
        for cell in ((border | stairs) & *pieces.tiles()).tiles().map(|(x, y)| pos.cell(x, y)) {
            if map.exits[map.tile(cell)] & outward(cell) != 0 {
                all.push(cell);
            }
        }
        if corners < LEAST_CORNERS_PER_GATE * all.len() as u32 {
            return None;
        }
        let mut counts = vec![0; pieces.count()];
        let mut all = Vec::from_iter(all.into_iter().map(|cell| {
            let piece = pieces.at(cell.local().0, cell.local().1);
            counts[usize::from(piece)] += 1;
            Gate { cell, piece, routes: OnceCell::new() }
        }));
        all.retain(|gate| counts[usize::from(gate.piece)] <= MOST_GATES);
        let mut tiles = Bitmap::EMPTY;
        for (x, y) in all.iter().map(|gate| gate.cell.local()) {
            tiles.insert((x, y));
        }
        let mut count = 0;
        let gates_above = tiles.0.map(|row| {
            count += row.count_ones() as u16;
            count - row.count_ones() as u16
        });
        (!all.is_empty()).then(|| {
            Box::new(Gates {
                tiles,
                terrain: [*pieces.tiles(), passable, stairs],
                gates_above,
                all,
            })
        })
    }

    /// Takes over the routes of each maze that an edit within the chunk has not touched.
    pub fn inherit(&mut self, old: Gates, pieces: &Pieces) {
        let changed = (0..3).fold(self.tiles ^ old.tiles, |changed, at| {
            changed | (self.terrain[at] ^ old.terrain[at])
        });
        let mut is_touched = vec![false; pieces.count()];
        ((changed | changed.neighbours()) & *pieces.tiles())
            .for_each_patch(|patch| is_touched[usize::from(pieces.at(patch.x, patch.y))] = true);
        for gate in old.all.into_iter().filter(|gate| !changed.get(gate.cell.local())) {
            let heir = self.index(gate.cell.local());
            if !is_touched[usize::from(self.all[heir].piece)] {
                self.all[heir].routes = gate.routes;
            }
        }
    }

    /// The gate on a tile that has one.
    #[inline]
    pub fn at(&self, tile: (u32, u32)) -> &Gate {
        &self.all[self.index(tile)]
    }

    #[inline]
    fn index(&self, (x, y): (u32, u32)) -> usize {
        let before = (self.tiles.0[y as usize] & ((1 << x) - 1)).count_ones();
        usize::from(self.gates_above[y as usize]) + before as usize
    }
}

/// The steps from a cell that would leave its chunk.
#[inline]
pub(super) fn outward(cell: Cell) -> Exits {
    let (x, y) = cell.local();
    let sides =
        [(y == 0, 0b1000_0011), (x == 63, 0b1110), (y == 63, 0b11_1000), (x == 0, 0b1110_0000)];
    sides.iter().fold(STAIRS, |steps, &(is_on, across)| steps | (Exits::from(is_on) * across))
}

/// How many blocks of 2×2 tiles have just one that cannot be passed. Only there do paths bend.
pub(super) fn count_corners(passable: &Bitmap) -> u32 {
    let corners = passable.0.windows(2).map(|rows| {
        let (both, one) = (rows[0] & rows[1], rows[0] ^ rows[1]);
        (both & one >> 1 | one & both >> 1).count_ones()
    });
    corners.sum()
}
