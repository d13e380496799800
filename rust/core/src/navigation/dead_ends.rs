//! Dead ends: spaces with one door and no stairs, such as cells.
//!
//! No shortest path goes through one. Their doors are shut to the search, which then runs down a
//! corridor of cells in one jump, and a trip that starts or ends in one takes a local route to its door.

use crate::grid::{Bitmap, Chunk, Facing, Layer, Patch};
use crate::partition::Pieces;

/// A door with an open tile before and behind it, and walls on its other two sides.
#[derive(Clone, Copy)]
pub(super) struct Doorway {
    pub tile: (u32, u32),
    pub outward: Facing,
}

#[derive(Clone, Copy)]
enum WaysOut {
    None,
    One(Doorway),
    Other,
}

/// The dead ends that lie wholly within one chunk.
#[derive(Clone)]
pub(super) struct DeadEnds {
    /// Their doors.
    pub doors: Bitmap,
    spaces: Pieces,
    ways_out: Vec<WaysOut>,
}

fn beside((x, y): (u32, u32), side: Facing) -> (u32, u32) {
    (x.wrapping_add_signed(side.step().0), y.wrapping_add_signed(side.step().1))
}

impl DeadEnds {
    pub fn find(chunk: &Chunk, walkable: &Bitmap) -> Option<Box<DeadEnds>> {
        if !chunk.has(Layer::Door) {
            return None;
        }
        let doors = *chunk.any(Layer::Door) & *walkable;
        let mut spaces = Pieces::new();
        spaces.relabel(&(*walkable - doors));
        let mut ways_out = vec![WaysOut::None; spaces.count()];
        let mut interior = Bitmap::EMPTY;
        interior.fill(Patch { x: 1, y: 1, width: 62, height: 62 });

        let space = |tile: (u32, u32)| {
            (tile.0 < 64 && tile.1 < 64 && spaces.tiles().get(tile))
                .then(|| usize::from(spaces.at(tile.0, tile.1)))
        };
        ((chunk.stairs() | !interior) & *spaces.tiles()).for_each_patch(|patch| {
            ways_out[usize::from(spaces.at(patch.x, patch.y))] = WaysOut::Other;
        });
        for tile in doors.tiles() {
            let around = Facing::ALL.map(|side| space(beside(tile, side)));
            for inward in Facing::ALL {
                let Some(inside) = around[inward as usize] else { continue };
                let outward = inward.turned(2);
                let is_doorway = interior.get(tile)
                    && around[outward as usize].is_some()
                    && [1, 3]
                        .iter()
                        .all(|&turns| !walkable.get(beside(tile, inward.turned(turns))));
                ways_out[inside] = match ways_out[inside] {
                    WaysOut::None if is_doorway => WaysOut::One(Doorway { tile, outward }),
                    _ => WaysOut::Other,
                };
            }
        }

        let mut shut = Bitmap::EMPTY;
        for way in &mut ways_out {
            if let WaysOut::One(Doorway { tile, .. }) = *way {
                // Of two spaces that lead only to each other, the second stays open.
                if shut.get(tile) {
                    *way = WaysOut::Other;
                }
                shut.insert(tile);
            }
        }
        (!shut.is_empty()).then(|| Box::new(DeadEnds { doors: shut, spaces, ways_out }))
    }

    /// All their tiles.
    pub fn tiles(&self) -> Bitmap {
        self.spaces.select(|space| matches!(self.ways_out[usize::from(space)], WaysOut::One(_)))
    }

    /// The way out for someone in a dead end or in its door.
    pub fn way_out(&self, tile: (u32, u32)) -> Option<Doorway> {
        let from_space = |(x, y)| {
            let space = self.spaces.tiles().get((x, y)).then(|| self.spaces.at(x, y))?;
            match self.ways_out[usize::from(space)] {
                WaysOut::One(doorway) => Some(doorway),
                _ => None,
            }
        };
        match self.doors.get(tile) {
            true => Facing::ALL.into_iter().find_map(|side| from_space(beside(tile, side))),
            false => from_space(tile),
        }
    }
}
