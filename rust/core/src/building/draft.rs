//! A plan in the making. Rules read through it, so each phase of an order sees those before it.

use super::{Block, Plan, Reason, Subject, Tool};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Grid, Layer, Size};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) struct Draft<'a> {
    grid: &'a Grid,
    blocks: BTreeMap<ChunkPos, Box<Block>>,
    reads: Vec<ChunkPos>,
}

/// The tiles of one chunk that a rule is still considering.
pub(super) struct Selection<'a> {
    block: &'a mut Block,
    pub tiles: Bitmap,
}

impl<'a> Draft<'a> {
    pub fn new(grid: &'a Grid) -> Draft<'a> {
        Draft { grid, blocks: BTreeMap::new(), reads: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    pub fn levels(&self) -> i32 {
        self.grid.size().levels()
    }

    /// A chunk as the phases so far leave it. The plan goes stale when that chunk changes.
    pub fn read(&mut self, pos: ChunkPos) -> &Chunk {
        self.reads.push(pos);
        self.blocks.get(&pos).map_or(self.grid.chunk(pos), |block| &block.after)
    }

    pub fn get(&mut self, layer: Layer, cell: Cell) -> Option<KindId> {
        self.read(cell.chunk()).get(layer, cell.local())
    }

    pub fn is_barrier(&mut self, cell: Cell) -> bool {
        let chunk = self.read(cell.chunk());
        [Layer::Wall, Layer::Door].iter().any(|&layer| chunk.any(layer).get(cell.local()))
    }

    /// Gives tiles a verdict, and refuses those off the map. One that is refused stays so.
    pub fn site(&mut self, pos: ChunkPos, tiles: Bitmap) -> Selection<'_> {
        self.reads.push(pos);
        let block = self.blocks.entry(pos).or_insert_with(|| {
            let before = self.grid.chunk(pos).clone();
            let (area, changed) = (Bitmap::EMPTY, Bitmap::EMPTY);
            Box::new(Block {
                pos,
                after: before.clone(),
                before,
                area,
                changed,
                refused: Vec::new(),
            })
        });
        block.area |= tiles;
        let tiles = block.refused.iter().fold(tiles, |left, refused| left - refused.1);
        let mut site = Selection { block, tiles };
        site.refuse(Reason::OutOfBounds, !self.grid.inside(pos));
        site
    }

    pub fn site_at(&mut self, cell: Cell) -> Selection<'_> {
        self.site(cell.chunk(), Bitmap::of_tile(cell.local()))
    }

    /// The tiles that had a wall, and as the phases so far leave them have none.
    pub fn lost_walls(&self) -> Vec<Cell> {
        let lost = |block: &Block| {
            let tiles = *block.before.any(Layer::Wall) - *block.after.any(Layer::Wall);
            Vec::from_iter(tiles.tiles().map(|(x, y)| block.pos.cell(x, y)))
        };
        self.blocks.values().flat_map(|block| lost(block)).collect()
    }

    /// Why an earlier phase skipped a cell, if one did.
    pub fn refusal(&self, cell: Cell) -> Option<Reason> {
        let mut refused = self.blocks.get(&cell.chunk())?.refused.iter();
        refused.find(|refused| refused.1.get(cell.local())).map(|refused| refused.0)
    }

    /// If a refused tile was changed by an earlier phase, takes back every change and keeps the refusals.
    pub fn restart_if_refused_tiles_changed(&mut self) -> bool {
        let is_torn = self.blocks.values().filter(|block| !block.refused.is_empty()).any(|block| {
            let changed = block.before.difference(&block.after, Layer::ALL);
            block.refused.iter().any(|refused| !(refused.1 & changed).is_empty())
        });
        self.blocks
            .values_mut()
            .filter(|_| is_torn)
            .for_each(|block| block.after = block.before.clone());
        is_torn
    }

    pub fn finish(mut self, tool: Tool, kind: KindId, catalog: &Arc<Catalog>) -> Plan {
        let blocks = self.blocks.into_values().map(|mut block| {
            block.after.clear_developed();
            block.changed |= block.before.difference(&block.after, Layer::ALL);
            *block
        });
        self.reads.sort_unstable();
        self.reads.dedup();
        let rests_on_tiles = !matches!(tool, Tool::Undo | Tool::Redo | Tool::Sketch)
            && !matches!(tool.subject(), Subject::Living | Subject::Person | Subject::Game);
        let plan = Plan::of_blocks(tool, kind, catalog, blocks.collect());
        Plan { reads: rests_on_tiles.then_some(self.reads), revision: self.grid.revision(), ..plan }
    }
}

impl Selection<'_> {
    pub fn chunk(&self) -> &Chunk {
        &self.block.after
    }

    /// Skips tiles. The first reason given for a tile stands, so rules go in order of precedence.
    pub fn refuse(&mut self, reason: Reason, tiles: Bitmap) {
        let tiles = tiles & self.tiles;
        if !tiles.is_empty() {
            self.tiles -= tiles;
            match self.block.refused.iter_mut().find(|refused| refused.0 == reason) {
                Some(refused) => refused.1 |= tiles,
                None => self.block.refused.push((reason, tiles)),
            }
        }
    }

    pub fn refuse_if(&mut self, reason: Reason, condition: bool) {
        if condition {
            self.refuse(reason, Bitmap::FULL);
        }
    }

    /// Refuses water and void.
    pub fn require_footing(&mut self) {
        self.refuse(Reason::Water, self.chunk().water());
        self.refuse(Reason::NoFloor, !self.chunk().present());
    }

    pub fn set(&mut self, layer: Layer, kind: Option<KindId>) {
        self.block.after.set(layer, &self.tiles, kind);
    }

    pub fn set_within(&mut self, tiles: Bitmap, layer: Layer, kind: Option<KindId>) {
        self.block.after.set(layer, &(tiles & self.tiles), kind);
    }

    /// Gives the tiles the verdict `change`, for an order that changes something other than tiles.
    pub fn accept_unless(&mut self, refusal: Option<Reason>) {
        if let Some(reason) = refusal {
            self.refuse(reason, Bitmap::FULL);
        }
        self.block.changed |= self.tiles;
    }

    pub fn copy(&mut self, layer: Layer, source: &Chunk) {
        self.block.after.copy(layer, &self.tiles, source);
    }
}
