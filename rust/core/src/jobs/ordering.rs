//! What an order does to the plan, and the little of it that is built at once.

use super::work::Grids;
use super::{Board, Works};
use crate::building::{Block, Plan};
use crate::catalog::Catalog;
use crate::grid::{Bitmap, Chunk, ChunkPos, Grid, House, Layer};

impl Works {
    /// Puts in the plan the chunks that an order leaves. Returns what is built at once, as chunks.
    pub fn order(
        &mut self,
        board: &mut Board,
        built: &Grid,
        catalog: &Catalog,
        plan: &Plan,
    ) -> Vec<(ChunkPos, Chunk)> {
        self.construction.moves.follow(plan, built, catalog);
        let blocks = Vec::from_iter(plan.blocks().iter().filter(|block| !block.changed.is_empty()));
        blocks.iter().for_each(|block| self.planned.replace(block.pos, block.after.clone()));
        // Undo cannot put back a house where something has yet to be taken away.
        for block in blocks.iter().filter(|block| block.after.has(Layer::House)) {
            let buried = *block.after.any(Layer::House) & built.chunk(block.pos).developed();
            let houses =
                buried.tiles().filter_map(|(x, y)| House::at(&block.after, block.pos.cell(x, y)));
            houses
                .flat_map(House::parts)
                .for_each(|(_, cell)| self.planned.set(Layer::House, cell, None));
        }
        board.rooms.refresh(&self.planned, blocks.iter().map(|block| block.pos));
        let settled =
            |block: &&Block| (block.pos, self.settle(block.pos, built.chunk(block.pos), catalog));
        blocks.iter().map(settled).collect()
    }

    /// A built chunk with what takes no work: the clearing of its land, rooms on finished floors,
    /// and floors that nobody could get at or see.
    fn settle(&mut self, pos: ChunkPos, built: &Chunk, catalog: &Catalog) -> Chunk {
        let (mut planned, mut built) = (self.planned.chunk(pos).clone(), built.clone());
        let covered = |chunk: &Chunk| *chunk.any(Layer::Wall) | chunk.blocked(catalog);
        built.copy(Layer::Floor, &(covered(&built) & covered(&planned)), &planned);
        built.copy(Layer::Paint, &!built.difference(&planned, &[Layer::Floor]), &planned);
        for layer in Layer::SCENERY {
            planned.set(layer, &built.developed(), None);
            built.copy(layer, &Bitmap::FULL, &planned);
        }
        self.planned.replace(pos, planned);
        built
    }

    /// Takes in chunks whose plan or tiles have changed other than by a builder's work.
    pub fn review(
        &mut self,
        board: &mut Board,
        built: &Grid,
        catalog: &Catalog,
        changed: &[ChunkPos],
    ) {
        board.follow_ways(changed, catalog, |pos| built.chunk(pos));
        changed.iter().for_each(|&pos| self.survey(board, built, pos));
        let grids = Grids { built, planned: &self.planned, catalog };
        self.construction.release_unless(|spot| board.is_ready(grids, spot));
        (self.construction.parked, self.construction.is_due) = (Default::default(), true);
    }

    pub(super) fn survey(&mut self, board: &mut Board, built: &Grid, pos: ChunkPos) {
        board.survey(pos, built, &self.planned);
        if !self.construction.hurried.is_empty() {
            self.construction
                .hurried
                .remove(pos, board.sites.get(&pos).map_or(Bitmap::FULL, |site| !site.unbuilt));
        }
    }
}
