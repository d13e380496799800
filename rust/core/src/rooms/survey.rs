//! What one chunk adds to its spaces: the paint in each piece, and whether it leaks or has a way in.

use super::{Fitting, Rule, room::found_bits};
use crate::catalog::KindId;
use crate::grid::{Bitmap, Chunk, Layer};
use crate::partition::{Labels, Piece};

const NONE: u16 = u16::MAX;

/// What a chunk's neighbours need to know of its edges, in the order of [`Facing`](crate::Facing).
#[derive(Clone, Copy, Default)]
pub(super) struct Rim {
    pub present: [u64; 4],
    pub doors: [u64; 4],
    /// Whether any tile of the chunk itself is void.
    pub has_void: bool,
}

impl Rim {
    pub fn of(chunk: &Chunk) -> Rim {
        let present = chunk.present();
        let has_void = !(!present).is_empty();
        Rim {
            has_void,
            present: if has_void { present.edges() } else { [u64::MAX; 4] },
            doors: if chunk.has(Layer::Door) { chunk.any(Layer::Door).edges() } else { [0; 4] },
        }
    }
}

/// The tiles of one kind in one piece.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub piece: Piece,
    pub tiles: u16,
    /// The piece's tally of another kind.
    previous: u16,
    pub anchor: (u8, u8),
    pub kind: KindId,
    /// The bits of the [`Fitting`]s that are found on these tiles.
    pub found: u32,
}

/// What a piece, or a whole space, touches.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Openings {
    pub leaks: bool,
    pub has_way_in: bool,
}

#[derive(Clone, Copy)]
struct Facts {
    last_tally: u16,
    openings: Openings,
}

#[derive(Clone, Default)]
pub(super) struct Survey {
    pub tallies: Vec<Tally>,
    facts: Vec<Facts>,
}

impl Survey {
    /// `around` holds the facing edge of each neighbour.
    pub fn redo(&mut self, chunk: &Chunk, labels: &Labels, around: &Rim, rules: &[Rule]) {
        let pieces = &labels.pieces;
        let Survey { tallies, facts } = self;
        facts.clear();
        facts.resize(pieces.count(), Facts { last_tally: NONE, openings: Openings::default() });
        tallies.clear();
        if pieces.count() == 0 {
            return;
        }
        let open = *pieces.tiles();

        if chunk.has(Layer::Paint) {
            tallies.reserve(pieces.count());
        }
        for &(kind, painted) in chunk.kinds(Layer::Paint) {
            let first_of_kind = tallies.len() as u16;
            (painted & open).for_each_patch(|patch| {
                let piece = pieces.at(patch.x, patch.y);
                let tiles = (patch.width * patch.height) as u16;
                let last = &mut facts[usize::from(piece)].last_tally;
                if (first_of_kind..NONE).contains(last) {
                    tallies[usize::from(*last)].tiles += tiles;
                } else {
                    let previous = std::mem::replace(last, tallies.len() as u16);
                    let anchor = (patch.x as u8, patch.y as u8);
                    tallies.push(Tally { piece, tiles, previous, anchor, kind, found: 0 });
                }
            });
            let rule = &rules[usize::from(kind)];
            for &(bits, fitting) in &rule.fittings {
                let tiles = match fitting {
                    Fitting::Floor if (painted - *chunk.any(Layer::Floor)).is_empty() => continue,
                    Fitting::Floor => painted - *chunk.any(Layer::Floor),
                    Fitting::Furniture(_) if !chunk.has(Layer::Furniture) => continue,
                    Fitting::Furniture(id) => {
                        let mut tiles = *chunk.of_kind(Layer::Furniture, id);
                        for pair in rule.stand_ins.iter().filter(|pair| pair.0 == id) {
                            tiles |= *chunk.of_kind(Layer::Furniture, pair.1);
                        }
                        painted & tiles
                    }
                };
                // Where several are asked for, each piece counts by its first tile.
                let is_counted = !bits.is_power_of_two();
                let tiles = if is_counted { tiles & *chunk.of_kind(Layer::Part, 0) } else { tiles };
                (tiles & open).for_each_patch(|patch| {
                    let last = facts[usize::from(pieces.at(patch.x, patch.y))].last_tally;
                    let found = &mut tallies[usize::from(last)].found;
                    let so_far = || (*found & bits).count_ones() + patch.width * patch.height;
                    *found |= if is_counted { found_bits(bits, so_far()) } else { bits };
                });
            }
        }

        let mut mark = |within: Option<Bitmap>, beyond: [u64; 4], mark: fn(&mut Openings)| {
            let mut mark_at = |x, y| mark(&mut facts[usize::from(pieces.at(x, y))].openings);
            if let Some(tiles) = within {
                (tiles & open).for_each_patch(|patch| mark_at(patch.x, patch.y));
            }
            for (side, beyond) in beyond.into_iter().enumerate() {
                for (x, y) in labels.edge_stretches(side, beyond) {
                    mark_at(x, y);
                }
            }
        };
        let by_void = around.has_void.then(|| (!chunk.present()).neighbours());
        mark(by_void, around.present.map(|edge| !edge), |openings| openings.leaks = true);
        let has_ways_in =
            [Layer::Door, Layer::StairsUp, Layer::StairsDown].iter().any(|&layer| chunk.has(layer));
        let entrances = has_ways_in.then(|| chunk.any(Layer::Door).neighbours() | chunk.stairs());
        mark(entrances, around.doors, |openings| openings.has_way_in = true);
    }

    #[inline]
    pub fn openings(&self, piece: Piece) -> Openings {
        self.facts[usize::from(piece)].openings
    }

    #[inline]
    pub fn tallies_of(&self, piece: Piece) -> impl Iterator<Item = &Tally> {
        let tally = |at: u16| self.tallies.get(usize::from(at));
        let last = tally(self.facts[usize::from(piece)].last_tally);
        std::iter::successors(last, move |later| tally(later.previous))
    }

    /// The first other kind in a tally's piece.
    #[inline]
    pub fn kind_beside(&self, tally: &Tally) -> Option<KindId> {
        self.tallies_of(tally.piece)
            .map(|other| other.kind)
            .filter(|&kind| kind != tally.kind)
            .min()
    }
}
