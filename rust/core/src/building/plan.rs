//! A plan: the chunks as an order would leave them. Verdicts are read off that, so they cannot lie.

use super::{Demolition, PersonId, Reaction, Reason, Tool, Verdict};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Grid, Layer, Rect, bits};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The part of a plan that lies in one chunk, which may be off the map.
#[derive(Clone, Debug)]
pub struct Block {
    /// Which chunk.
    pub pos: ChunkPos,
    /// The chunk as it is.
    pub before: Chunk,
    /// The chunk as the order leaves it.
    pub after: Chunk,
    /// The tiles that have a verdict.
    pub area: Bitmap,
    /// The tiles at which `before` and `after` differ, or at which an order for a walker holds.
    pub changed: Bitmap,
    /// The tiles skipped, by reason.
    pub refused: Vec<(Reason, Bitmap)>,
}

impl Block {
    /// The tiles that are already so.
    pub fn same(&self) -> Bitmap {
        self.refused.iter().fold(self.area - self.changed, |same, refused| same - refused.1)
    }

    fn verdict(&self, tile: (u32, u32)) -> Verdict {
        match self.refused.iter().find(|refused| refused.1.get(tile)) {
            Some(refused) => Verdict::Refused(refused.0),
            None if self.changed.get(tile) => Verdict::Change,
            None => Verdict::Same,
        }
    }
}

/// How many tiles have each verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Tiles that change.
    pub changed: u32,
    /// Tiles that are already so.
    pub same: u32,
    /// Tiles skipped for each reason that occurs, in order of precedence.
    pub reasons: Vec<(Reason, u32)>,
}

impl Counts {
    /// Tiles skipped for any reason.
    pub fn refused(&self) -> u32 {
        self.reasons.iter().map(|reason| reason.1).sum()
    }
}

/// What an order does to each of its tiles.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) tool: Tool,
    /// Among the tool's kinds.
    pub(super) kind: KindId,
    pub(super) catalog: Arc<Catalog>,
    /// Sorted by position.
    pub(super) blocks: Vec<Block>,
    pub(super) better_mode: Option<Demolition>,
    /// What the headline cannot read off the tiles.
    pub(super) caption: Option<String>,
    /// What is in the way on the tiles that are occupied, as a sentence.
    pub(super) obstacles: Option<String>,
    pub(super) warnings: Vec<String>,
    pub(super) reaction: Option<Reaction>,
    /// For an order about people: for how many it holds, and for how many it asks.
    pub(crate) people: (usize, usize),
    /// Why the world refuses the whole order, for a reason that is no tile's.
    pub(crate) objection: Option<String>,
    pub(crate) newcomer: Option<PersonId>,
    pub(crate) cost: i64,
    /// If there is too little money, how much there is; and how many of those asked for it does not hire.
    pub(super) lacking: Option<i64>,
    pub(super) unhired: u32,
    /// In a career: the built revision, the count of orders and the balance at which it was priced.
    pub(crate) priced_at: Option<(u64, u64, i64)>,
    /// The chunks that the verdicts rest on, or `None` if they rest on more than tiles.
    pub(super) reads: Option<Vec<ChunkPos>>,
    pub(super) revision: u64,
    /// The tick, and the count of orders applied, at which it was made.
    pub(crate) moment: (u64, u64),
}

impl Plan {
    pub(super) fn of_blocks(
        tool: Tool,
        kind: KindId,
        catalog: &Arc<Catalog>,
        blocks: Vec<Block>,
    ) -> Plan {
        Plan {
            tool,
            kind,
            catalog: catalog.clone(),
            obstacles: None,
            blocks,
            better_mode: None,
            caption: None,
            warnings: Vec::new(),
            reaction: None,
            people: (0, 0),
            objection: None,
            newcomer: None,
            cost: 0,
            lacking: None,
            unhired: 0,
            priced_at: None,
            reads: None,
            moment: (0, 0),
            revision: 0,
        }
    }

    /// For each kind in a layer, how many of it the order adds and how many it removes. Furniture counts
    /// by the piece, and all else by the tile.
    pub fn turnover(&self, layer: Layer) -> BTreeMap<KindId, [u32; 2]> {
        let added = self.tally(layer, |block| [&block.after, &block.before]);
        let mut turnover = BTreeMap::from_iter(added.into_iter().map(|(kind, n)| (kind, [n, 0])));
        for (kind, removed) in self.tally(layer, |block| [&block.before, &block.after]) {
            turnover.entry(kind).or_default()[1] = removed;
        }
        turnover
    }

    /// How many of each kind the first of each block's two chunks has, and the second has not.
    pub(super) fn tally(
        &self,
        layer: Layer,
        sides: fn(&Block) -> [&Chunk; 2],
    ) -> BTreeMap<KindId, u32> {
        let mut tally = BTreeMap::new();
        for [with, without] in self.blocks.iter().map(sides) {
            for &(kind, tiles) in with.kinds(layer) {
                let firsts =
                    |chunk: &Chunk| *chunk.of_kind(layer, kind) & *chunk.of_kind(Layer::Part, 0);
                let things = match layer {
                    Layer::Furniture => firsts(with) - firsts(without),
                    Layer::House => (tiles & with.house_corners()) - *without.any(layer),
                    _ => tiles - *without.of_kind(layer, kind),
                };
                if !things.is_empty() {
                    *tally.entry(kind).or_default() += things.count();
                }
            }
        }
        tally
    }

    pub(super) fn raises_walls(&self) -> bool {
        self.blocks
            .iter()
            .any(|block| !block.after.difference(&block.before, &[Layer::Wall]).is_empty())
    }

    /// Whether it is for a room that has no space to fill, and so needs a larger rectangle.
    pub fn awaits_drag(&self) -> bool {
        let mut refused = self.blocks.iter().flat_map(|block| &block.refused);
        self.tool == Tool::Room && refused.any(|refused| refused.0 == Reason::NotEnclosed)
    }

    /// The order's tool.
    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The plan chunk by chunk.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The part of the plan in one chunk.
    pub fn block(&self, pos: ChunkPos) -> Option<&Block> {
        self.blocks.binary_search_by_key(&pos, |block| block.pos).ok().map(|at| &self.blocks[at])
    }

    /// Whether any tile changes.
    pub fn changes_anything(&self) -> bool {
        self.blocks.iter().any(|block| !block.changed.is_empty())
    }

    /// Whether it admits, hires or lays off fewer people than it was asked to.
    pub fn falls_short(&self) -> bool {
        self.people.0 < self.people.1
    }

    /// Whom it added to the world, once it has been applied.
    pub fn newcomer(&self) -> Option<PersonId> {
        self.newcomer
    }

    /// The verdict of a cell, if the order covers it.
    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        let block = self.block(cell.chunk())?;
        block.area.get(cell.local()).then(|| block.verdict(cell.local()))
    }

    /// Every tile with its verdict, by level and then in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Verdict)> {
        let bands = self.blocks.chunk_by(|a, b| (a.pos.level, a.pos.y) == (b.pos.level, b.pos.y));
        let rows =
            bands.flat_map(|band| (0..64).flat_map(move |y| band.iter().map(move |b| (b, y))));
        rows.flat_map(|(block, y)| {
            bits(block.area.0[y as usize])
                .map(move |x| (block.pos.cell(x, y), block.verdict((x, y))))
        })
    }

    /// How many tiles have each verdict.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        let mut by_reason = [0; Reason::ALL.len()];
        for block in &self.blocks {
            counts.changed += block.changed.count();
            counts.same += block.area.count();
            for (reason, tiles) in &block.refused {
                by_reason[*reason as usize] += tiles.count();
            }
        }
        counts.reasons = Reason::ALL.iter().copied().zip(by_reason).filter(|r| r.1 > 0).collect();
        counts.same -= counts.changed + counts.refused();
        if self.unhired > 0 && by_reason[Reason::CannotAfford as usize] == 0 {
            counts.reasons.push((Reason::CannotAfford, self.unhired));
        }
        counts
    }

    /// The smallest rectangle that holds every tile, on whichever level.
    pub fn bounds(&self) -> Rect {
        let rects = self.blocks.iter().filter_map(|b| Some(b.area.bounds()?.on_map(b.pos)));
        rects.reduce(Rect::union).unwrap_or_default()
    }

    /// A demolition mode that would take something here, when the chosen one takes nothing.
    pub fn better_mode(&self) -> Option<Demolition> {
        self.better_mode
    }

    /// What a touch does, unless it is refused.
    pub fn reaction(&self) -> Option<Reaction> {
        self.reaction
    }

    /// Whether the tiles that the verdicts rest on are as they were. `None` if they rest on more.
    pub(crate) fn are_tiles_unchanged(&self, grid: &Grid) -> Option<bool> {
        let unchanged = |&pos| grid.version(pos, Layer::ALL) <= self.revision;
        self.reads
            .as_ref()
            .map(|reads| grid.revision() == self.revision || reads.iter().all(unchanged))
    }
}
