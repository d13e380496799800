//! Whether a job would wall in work that is unfinished, or builders.
//!
//! A job that splits a region leaves one part *open*: that which reaches the map's edge, or else the
//! largest. The others are *pockets*. It must wait while any pocket has work in it. The job that is
//! furthest from the edge on foot never has to, so some job can always be done.

use super::Board;
use super::board::within_reach;
use super::site::ChunkJobs;
use super::work::{Grids, JobTiles, NewChunks, cells_of};
use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Rect};
use crate::partition::Part;
use smallvec::SmallVec;

/// The parts that a job shuts off.
pub(super) type Pockets = SmallVec<[Part; 4]>;

/// A job that the board's ways have taken in, whether or not it is then done.
pub(super) struct Trial {
    pub outcome: NewChunks,
    /// None if the job must wait for others.
    pub pockets: Option<Pockets>,
    has_changed_ways: bool,
}

impl Board {
    /// Unless the job is then written to the grid, [`Board::take_back`] must follow.
    pub(super) fn try_out(&mut self, grids: Grids, spot: JobTiles) -> Trial {
        let (outcome, mut lost, mut has_gained) =
            (grids.outcome(spot), SmallVec::<[Cell; 4]>::new(), false);
        for cell in spot.cells().chain(spot.head()) {
            let after = &outcome
                .iter()
                .find(|it| it.0 == cell.chunk())
                .expect("a job changes its chunks")
                .1;
            let is_walkable = after.walkable_by(self.access, grids.catalog).get(cell.local());
            match (self.ways.part_at(cell).is_some(), is_walkable) {
                (true, false) => lost.push(cell),
                (false, true) => has_gained = true,
                _ => {}
            }
        }
        // A wall that is to be opened, or void that is to be floored, is reached from beside it.
        let is_shut =
            |cell| self.holds(cell, |site| &site.unbuilt) && self.ways.part_at(cell).is_none();
        if lost
            .iter()
            .flat_map(|&cell| cells_of(Rect::of_cell(cell).grown(1), cell.level))
            .any(is_shut)
        {
            return Trial { outcome, pockets: None, has_changed_ways: false };
        }
        let has_changed_ways = has_gained || !lost.is_empty() || spot.head().is_some();
        if has_changed_ways {
            let after = |pos| {
                outcome.iter().find(|it| it.0 == pos).map_or(grids.built.chunk(pos), |it| &it.1)
            };
            self.follow_ways(&Vec::from_iter(outcome.iter().map(|it| it.0)), grids.catalog, after);
        }
        Trial { pockets: self.pockets(grids, spot, &lost, &outcome), outcome, has_changed_ways }
    }

    pub(super) fn take_back(&mut self, grids: Grids, trial: &Trial) {
        if trial.has_changed_ways {
            let changed = Vec::from_iter(trial.outcome.iter().map(|it| it.0));
            self.follow_ways(&changed, grids.catalog, |pos| grids.built.chunk(pos));
        }
    }

    fn pockets(
        &self,
        grids: Grids,
        spot: JobTiles,
        lost: &[Cell],
        outcome: &NewChunks,
    ) -> Option<Pockets> {
        let ends = spot.head().into_iter().flat_map(|head| [spot.corner.cell(), head]);
        let beside = lost.iter().flat_map(|cell| Facing::ALL.map(|side| cell.toward(side)));
        let mut parts = Pockets::new();
        for part in ends.chain(beside).filter_map(|cell| self.ways.part_at(cell)) {
            (!parts.contains(&part)).then(|| parts.push(part));
        }
        let inner = grids.built.size().rect().grown(-1);
        let was_on_edge =
            lost.iter().any(|cell| cell.level == 0 && !inner.contains(cell.x, cell.y));
        if parts.is_empty() || (parts.len() == 1 && !was_on_edge) {
            return Some(Pockets::new());
        }
        let reaches_edge = |&part: &Part| {
            let on_edge =
                |pos: ChunkPos| pos.level == 0 && pos.rect().intersection(inner) != pos.rect();
            let mut chunks = self.ways.chunks_of(part).into_iter().filter(|&pos| on_edge(pos));
            chunks.any(|pos| {
                !(self.ways.tiles_of(part, pos) - Bitmap::of_rect(inner, pos)).is_empty()
            })
        };
        let size = |&part: &Part| -> u32 {
            self.ways
                .chunks_of(part)
                .into_iter()
                .map(|pos| self.ways.tiles_of(part, pos).count())
                .sum()
        };
        let outer = Pockets::from_iter(parts.iter().copied().filter(reaches_edge));
        let open = match &outer[..] {
            [only] => *only,
            [] => parts.iter().copied().max_by_key(size)?,
            _ => outer.iter().copied().max_by_key(size)?,
        };
        let has_work = |&part: &Part| self.has_work(grids, part, outcome);
        // The last way in for materials is closed last.
        if outer.is_empty() && was_on_edge && has_work(&open) {
            return None;
        }
        parts.retain(|part| *part != open);
        (!parts.iter().any(has_work)).then_some(parts)
    }

    /// Whether any job is in a part, or must be done from it, once another has had its outcome.
    fn has_work(&self, grids: Grids, part: Part, outcome: &NewChunks) -> bool {
        let around = |pos: ChunkPos| pos.rect().grown(1).chunks(pos.level);
        let mut chunks = Vec::from_iter(self.ways.chunks_of(part).into_iter().flat_map(around));
        chunks.retain(|pos| self.sites.contains_key(pos));
        chunks.sort_unstable();
        chunks.dedup();
        chunks.into_iter().any(|pos| {
            let changed = outcome.iter().find(|it| it.0 == pos).map(|it| &it.1);
            let unbuilt = match changed {
                Some(chunk) => ChunkJobs::of(chunk, grids.planned.chunk(pos))
                    .map_or(Bitmap::EMPTY, |site| site.unbuilt),
                None => self.sites[&pos].unbuilt,
            };
            let shut = unbuilt
                - changed.unwrap_or(grids.built.chunk(pos)).walkable_by(self.access, grids.catalog);
            !(unbuilt & self.ways.tiles_of(part, pos)).is_empty()
                || (!shut.is_empty() && !(shut & within_reach(&self.ways, &[part], pos)).is_empty())
        })
    }
}
