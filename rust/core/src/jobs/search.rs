//! The job that a builder should do next: the nearest that they can get to, by the order of work.

use super::board::within_reach;
use super::site::ChunkJobs;
use super::work::cells_of;
use super::{Board, Construction, Work};
use crate::grid::{Bitmap, Cell, ChunkPos, Rect};
use crate::partition::Part;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A change of level counts as so many tiles.
const CLIMB: i32 = 8;
/// The inside of a thick wall is worth so many tiles more than its face.
const CORE_BONUS: i32 = 8;

/// A job's score, of which the lowest is best, and the job.
type Found = (i32, Cell, Work);

/// One builder's look at the board.
pub(super) struct JobSearch<'a> {
    pub board: &'a Board,
    pub construction: &'a Construction,
    pub from: Cell,
    pub part: Part,
    /// Whether to look only at jobs that take no materials.
    pub is_empty_handed: bool,
}

impl JobSearch<'_> {
    pub fn best(&self) -> Option<(Cell, Work)> {
        let hurried = self.construction.hurried.chunks();
        let hurried =
            hurried.filter_map(|(pos, tiles)| Some((pos, &**self.board.sites.get(&pos)?, tiles)));
        let all = self.board.sites.iter().map(|(&pos, site)| (pos, &**site, &Bitmap::FULL));
        let own = self.from.chunk();
        let found = self.best_of(hurried, None).or_else(|| {
            let near = self
                .board
                .sites
                .get(&own)
                .and_then(|site| self.in_site(own, site, &Bitmap::FULL, i32::MAX));
            self.best_of(all.filter(|it| it.0 != own), near)
        });
        found.map(|(_, cell, work)| (cell, work))
    }

    fn best_of<'b>(
        &self,
        sites: impl Iterator<Item = (ChunkPos, &'b ChunkJobs, &'b Bitmap)>,
        mut best: Option<Found>,
    ) -> Option<Found> {
        let limit = |best: Option<Found>| best.map_or(i32::MAX, |best| best.0);
        let here = Rect::of_cell(self.from);
        let least =
            |pos: ChunkPos| pos.rect().gap_to(here) + CLIMB * (pos.level - self.from.level).abs();
        let sites = Vec::from_iter(sites.filter(|it| least(it.0) < limit(best)));
        let mut order = BinaryHeap::from_iter(
            sites.iter().enumerate().map(|(at, it)| Reverse((least(it.0), at))),
        );
        while let Some(Reverse((least, at))) = order.pop()
            && least < limit(best)
        {
            let (pos, site, tiles) = sites[at];
            best = self.in_site(pos, site, tiles, limit(best)).or(best);
        }
        best
    }

    /// Which tiles can be got to is worked out only if the nearest cannot.
    fn in_site(
        &self,
        pos: ChunkPos,
        site: &ChunkJobs,
        tiles: &Bitmap,
        limit: i32,
    ) -> Option<Found> {
        let free = *tiles - *self.construction.claimed.in_chunk(pos);
        let found @ (_, cell, _) = self.nearest(pos, site, &free, limit)?;
        let mut stands = cells_of(Rect::of_cell(cell).grown(1), cell.level);
        if stands.any(|stand| self.board.ways.part_at(stand) == Some(self.part)) {
            return Some(found);
        }
        self.nearest(pos, site, &(free & within_reach(&self.board.ways, &[self.part], pos)), limit)
    }

    fn nearest(
        &self,
        pos: ChunkPos,
        site: &ChunkJobs,
        free: &Bitmap,
        mut limit: i32,
    ) -> Option<Found> {
        let (corner, climb) = (pos.cell(0, 0), CLIMB * (pos.level - self.from.level).abs());
        let from = (self.from.x - corner.x, self.from.y - corner.y);
        let is_wanted = |work: &&Work| {
            site.has_ready[**work as usize] && (!(work.takes_materials() && self.is_empty_handed))
        };
        let mut best = None;
        for &work in Work::ALL.iter().filter(is_wanted) {
            let parked = self.construction.parked.in_chunk(work, pos);
            let favoured = match work {
                Work::Wall => Some((&site.core, CORE_BONUS)),
                // A room that is nearly done is finished before the next is begun.
                Work::Furniture => Some((&site.last, work.reluctance(0))),
                _ => None,
            };
            for (tiles, bonus) in favoured.into_iter().chain([(&site.ready[work as usize], 0)]) {
                let extra = climb + work.reluctance(pos.level) - bonus;
                if let Some((steps, x, y)) =
                    nearest_bit(|y| tiles.0[y] & free.0[y] & !parked.0[y], from, limit - extra)
                {
                    limit = steps + extra;
                    best = Some((limit, pos.cell(x, y), work));
                }
            }
        }
        best
    }
}

/// The steps to the nearest set bit of 64 rows, if fewer than `limit`, and where it is.
fn nearest_bit(
    row: impl Fn(usize) -> u64,
    (x, y): (i32, i32),
    mut limit: i32,
) -> Option<(i32, u32, u32)> {
    let (column, middle, mut best) = (x.clamp(0, 63), y.clamp(0, 63), None);
    let outside = (x - column).abs() + (y - middle).abs();
    for rows in 0..64 {
        if outside + rows >= limit {
            break;
        }
        for at in [middle - rows, middle + rows].into_iter().filter(|at| (0..64).contains(at)) {
            let tiles = row(at as usize);
            let (east, west) = (
                (tiles >> column).trailing_zeros() as i32,
                (tiles << (63 - column)).leading_zeros() as i32,
            );
            if tiles != 0 && outside + rows + east.min(west) < limit {
                limit = outside + rows + east.min(west);
                best = Some((
                    limit,
                    (if east <= west { column + east } else { column - west }) as u32,
                    at as u32,
                ));
            }
        }
    }
    best
}
