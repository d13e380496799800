//! Choosing a place near someone.

use super::places::{Places, Pool, Shortage};
use crate::catalog::Purpose;
use crate::dice::Dice;
use crate::grid::{CHUNK, Cell, ChunkPos, Rect};
use crate::navigation::{Navigator, Region};

/// A level counts as this many tiles in judging what is near.
const LEVEL_DISTANCE: i32 = 8;
/// How many other pools are tried when the nearest is full.
const MOST_ALTERNATIVES: usize = 8;

/// A pool's column, and its place among that column's pools of one purpose.
pub(super) type PoolId = (usize, usize);

/// How far someone will go beyond the nearest room, if that is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Detour {
    /// At most this many tiles on foot, from the middle of one room to that of the other.
    Within(u32),
    Any,
}

impl Places {
    /// Any free place in the nearest room, or failing that in one within a detour of it. `ways` is
    /// the inmates' navigator.
    pub(super) fn choose(
        &mut self,
        purpose: Purpose,
        from: Cell,
        detour: Detour,
        ways: Navigator,
        dice: &mut Dice,
    ) -> Result<Cell, Shortage> {
        let region = ways.region_at(from).ok();
        self.check(purpose, region)?;
        let has_room = |places: &Places, id| places.has_room(places.pool(purpose, id));
        let nearest = self.nearest(purpose, from, region, i32::MAX, |id| {
            detour != Detour::Any || has_room(self, id)
        });
        let mut chosen = nearest.ok_or(Shortage::Full)?;
        if let Detour::Within(tiles) = detour
            && !has_room(self, chosen)
        {
            let key = (purpose, chosen, tiles);
            if !self.alternatives.contains_key(&key) {
                self.alternatives.insert(key, self.find_alternatives(purpose, chosen, tiles, ways));
            }
            let others = self.alternatives[&key].iter().copied();
            chosen = { others }.find(|&id| has_room(self, id)).ok_or(Shortage::Full)?;
        }
        let pool = self.pool(purpose, chosen);
        self.nth_free(pool, dice.below(self.count(pool).1)).ok_or(Shortage::Full)
    }

    /// The nearest first. A room behind a wall may be close as the crow flies and far on foot.
    fn find_alternatives(
        &self,
        purpose: Purpose,
        full: PoolId,
        tiles: u32,
        ways: Navigator,
    ) -> Vec<PoolId> {
        let &Pool { middle, region, room, .. } = self.pool(purpose, full);
        let mut tried = vec![full];
        while tried.len() <= MOST_ALTERNATIVES
            && let Some(id) =
                self.nearest(purpose, middle, region, tiles as i32, |id| !tried.contains(&id))
        {
            tried.push(id);
        }
        let walk = |id| match self.pool(purpose, id) {
            other if other.room == room => Some((0, id)),
            other => Some((ways.find_path(middle, other.middle).ok()?.steps(), id)),
        };
        let mut walks: Vec<_> = tried[1..].iter().copied().filter_map(walk).collect();
        walks.sort_unstable();
        walks.into_iter().take_while(|walk| walk.0 <= tiles as usize).map(|walk| walk.1).collect()
    }

    /// The nearest fit pool of a region, as the crow flies, if it is nearer than `limit`.
    #[inline]
    fn nearest(
        &self,
        purpose: Purpose,
        from: Cell,
        region: Option<Region>,
        mut limit: i32,
        is_fit: impl Fn(PoolId) -> bool,
    ) -> Option<PoolId> {
        let (here, own) = (Rect::of_cell(from), from.chunk());
        let (columns, rows) = self.size.in_chunks();
        let mut best = None;
        for ring in 0..columns.max(rows) {
            if (ring - 1) * CHUNK >= limit {
                break;
            }
            for y in (own.y - ring).max(0)..rows.min(own.y + ring + 1) {
                let stride = if (y - own.y).abs() == ring { 1 } else { 2 * ring as usize };
                for x in (own.x - ring..=own.x + ring)
                    .step_by(stride)
                    .filter(|x| (0..columns).contains(x))
                {
                    if (ChunkPos { x, y, level: 0 }).rect().gap_to(here) >= limit {
                        continue;
                    }
                    let column = (y * columns + x) as usize;
                    for (at, pool) in self.pools[column][purpose as usize].iter().enumerate() {
                        let distance = pool.bounds.gap_to(here)
                            + LEVEL_DISTANCE * (pool.first.level - from.level).abs();
                        if distance < limit && pool.region == region && is_fit((column, at)) {
                            (best, limit) = (Some((column, at)), distance);
                        }
                    }
                }
            }
        }
        best
    }
}
