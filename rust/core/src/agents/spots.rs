//! The nearest free spot on foot, for someone whom a game sends to a kind of furniture or room.

use super::places::{candidates, spots_in};
use super::{Cause, Surroundings, Turn};
use crate::catalog::{ActivityKind, KindId};
use crate::grid::{Bitmap, Cell, ChunkPos, Furniture, Layer, Rect};
use crate::navigation::{Navigator, least_cost};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The way to so many spots is measured, the nearest as the crow flies first.
const MOST_MEASURED: usize = 64;

/// Tiles that someone can be sent to.
#[derive(Clone, Copy)]
pub(super) enum Spots {
    OfPiece(Furniture),
    /// Of every piece of a kind, in a room or not.
    OfFurniture(KindId),
    /// The places in working rooms of a kind.
    InRooms(KindId),
}

impl Spots {
    pub fn in_chunk(self, around: &Surroundings, pos: ChunkPos) -> Bitmap {
        let (grid, catalog) = (around.navigator.grid, around.catalog);
        let mut tiles = Bitmap::EMPTY;
        match self {
            Spots::OfPiece(piece) => {
                let spots = catalog.standing_spots(piece.kind).into_iter();
                let cells = spots.map(|spot| piece.cell_at(spot));
                cells.filter(|at| at.chunk() == pos).for_each(|at| tiles.insert(at.local()));
            }
            Spots::OfFurniture(kind) => {
                tiles = spots_in(grid, catalog, pos, kind, &catalog.standing_spots(kind));
            }
            Spots::InRooms(kind) => {
                let places = candidates(grid, catalog, pos, &catalog.seating(kind, None, None));
                around.rooms.for_each_patch(grid, pos, &places, |patch, room| {
                    room.works().then(|| tiles.fill(patch));
                });
            }
        }
        tiles
    }

    /// Among these are all chunks that have any.
    fn chunks(self, around: &Surroundings) -> Vec<ChunkPos> {
        let grid = around.navigator.grid;
        let holding = |layer, kind| {
            let has =
                move |&pos: &ChunkPos| grid.chunk(pos).kinds(layer).iter().any(|k| k.0 == kind);
            grid.size().chunks().filter(has)
        };
        let mut chunks: Vec<ChunkPos> = match self {
            Spots::OfPiece(piece) => piece.rect().grown(1).chunks(piece.corner.level).collect(),
            Spots::OfFurniture(kind) => holding(Layer::Furniture, kind)
                .flat_map(|pos| pos.rect().grown(1).chunks(pos.level))
                .collect(),
            Spots::InRooms(kind) => holding(Layer::Paint, kind).collect(),
        };
        chunks.retain(|&pos| grid.size().index(pos).is_some());
        chunks.sort_unstable();
        chunks.dedup();
        chunks
    }
}

/// A chunk that has yet to be looked into, or a spot.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Lead {
    Chunk(ChunkPos),
    Spot(Cell),
}

impl Turn<'_, '_> {
    pub(super) fn nearest_free_spot(
        &self,
        activity: &ActivityKind,
        spots: Spots,
    ) -> Result<Cell, Cause> {
        let from = self.me().walk.origin(self.cx.tick);
        self.search_spots(self.ways_for(activity), from, spots).map_err(|cause| match cause {
            Cause::NoWay => {
                self.obstacle(activity, |open, from| self.search_spots(open, from, spots).is_ok())
            }
            other => other,
        })
    }

    fn search_spots(&self, ways: Navigator, from: Cell, spots: Spots) -> Result<Cell, Cause> {
        let at_least = |area: Rect, level| least_cost(from, area.nearest_to(from, level));
        let chunks = spots.chunks(self.cx).into_iter();
        let mut leads = BinaryHeap::from_iter(
            chunks.map(|pos| Reverse((at_least(pos.rect(), pos.level), Lead::Chunk(pos)))),
        );
        let (mut best, mut measured, mut cause) = (None::<(u32, Cell)>, 0, Cause::NoRoom);
        while let Some(Reverse((least, lead))) = leads.pop()
            && best.is_none_or(|best| least < best.0)
            && measured < MOST_MEASURED
        {
            match lead {
                Lead::Chunk(pos) => {
                    let all = spots.in_chunk(self.cx, pos);
                    let free = all - *self.cx.places.taken_in_chunk(pos);
                    if free != all {
                        cause = Cause::Full;
                    }
                    let cells = free.tiles().map(|(x, y)| pos.cell(x, y));
                    leads.extend(cells.map(|to| Reverse((least_cost(from, to), Lead::Spot(to)))));
                }
                Lead::Spot(to) => match ways.find_path(from, to) {
                    Ok(path) => {
                        measured += 1;
                        best = best.into_iter().chain([(path.cost(), to)]).min();
                    }
                    Err(_) if cause == Cause::NoRoom => cause = Cause::NoWay,
                    Err(_) => {}
                },
            }
        }
        best.map(|best| best.1).ok_or(cause)
    }
}
