//! Choosing a site near someone, and a tile within it.

use super::{Places, Pool, Site, SiteKey};
use crate::agents::Cause;
use crate::catalog::{Access, VenueId};
use crate::dice::Dice;
use crate::grid::{CHUNK, Cell, ChunkPos, PackedCell, Rect};
use crate::navigation::{Navigator, Region};
use foldhash::HashMap;
use smallvec::SmallVec;

/// A level counts as this many tiles in judging what is near.
const LEVEL_DISTANCE: i32 = 8;
/// How many other sites are tried when the nearest is full.
const MOST_ALTERNATIVES: usize = 8;

/// How many tiles someone will walk beyond the nearest site, if that is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Detour {
    Short = 60,
    Long = 250,
}

/// Someone who is looking for a place.
#[derive(Clone, Copy)]
pub(crate) struct Seeker<'a> {
    pub ways: Navigator<'a>,
    pub from: Cell,
    pub region: Region,
}

impl<'a> Seeker<'a> {
    /// `None` if they stand in a door that does not admit them.
    #[inline]
    pub fn new(ways: Navigator<'a>, from: Cell) -> Option<Seeker<'a>> {
        Some(Seeker { ways, from, region: ways.region(from)? })
    }

    #[inline]
    fn reaches(&self, pool: &Pool) -> bool {
        self.ways.region(pool.first) == Some(self.region)
    }

    fn reaches_a_place(&self, site: &Site) -> bool {
        site.pools.iter().any(|pool| pool.count > 0 && self.reaches(pool))
    }
}

/// Where a site is.
#[derive(Clone, Copy)]
struct Sign {
    anchor: PackedCell,
    bounds: Rect,
}

impl Sign {
    #[inline]
    fn distance(&self, area: Rect, level: i32) -> i32 {
        self.bounds.gap_to(area) + LEVEL_DISTANCE * (self.anchor.cell().level - level).abs()
    }
}

/// Answers that hold until a tile changes.
#[derive(Clone, Default)]
pub(super) struct Memo {
    /// The sites that may be the nearest for someone in a chunk and region.
    shortlists: HashMap<(VenueId, Access, ChunkPos, Region), SmallVec<[Sign; 2]>>,
    /// Where to try when a site is full, with the walk to each, the shortest first.
    alternatives: HashMap<(SiteKey, Access, Detour), Vec<(u32, PackedCell)>>,
    /// For each venue of beds, sites among which are all that have one with no owner.
    vacancies: HashMap<VenueId, Vec<PackedCell>>,
}

impl Memo {
    pub fn forget(&mut self) {
        *self = Memo::default();
    }

    pub fn forget_vacancies(&mut self) {
        self.vacancies.clear();
    }
}

impl Places {
    /// The sites that someone can reach, and that may be the nearest from some tile of their chunk.
    fn shortlist(&self, venue: VenueId, seeker: Seeker) -> SmallVec<[Sign; 2]> {
        let (area, level) = (seeker.from.chunk().rect(), seeker.from.level);
        let mut sites = Vec::from_iter(self.sites(venue).map(|(anchor, site)| {
            let sign = Sign { anchor, bounds: site.bounds };
            (sign.distance(area, level), sign, site)
        }));
        let (mut signs, mut limit) = (SmallVec::<[Sign; 2]>::new(), i32::MAX);
        // Asking whether there is a way costs most, so the nearest are asked first.
        while let Some(at) = (0..sites.len()).min_by_key(|&at| sites[at].0) {
            let (_, sign, site) = sites.swap_remove(at);
            if seeker.reaches_a_place(site) {
                let corners = [(0, 0), (0, CHUNK - 1), (CHUNK - 1, 0), (CHUNK - 1, CHUNK - 1)];
                let corners = corners.map(|(x, y)| Cell::new(area.x + x, area.y + y, level));
                let distances = corners.map(|cell| sign.distance(Rect::of_cell(cell), level));
                limit = limit.min(distances.into_iter().fold(0, i32::max));
                signs.push(sign);
                sites.retain(|site| site.0 <= limit);
            } else if signs.is_empty() {
                sites.retain(|site| seeker.reaches_a_place(site.2));
            }
        }
        signs.sort_unstable_by_key(|sign| sign.anchor);
        signs
    }

    /// The nearest site that someone can reach, as the crow flies, and how far that is.
    #[inline]
    pub fn nearest(&self, venue: VenueId, seeker: Seeker) -> Result<(PackedCell, i32), Cause> {
        if self.open[usize::from(venue)].is_empty() {
            return Err(Cause::NoRoom);
        }
        let (Seeker { ways, from, region }, mut memo) = (seeker, self.nearby.borrow_mut());
        let signs = memo
            .shortlists
            .entry((venue, ways.access, from.chunk(), region))
            .or_insert_with(|| self.shortlist(venue, seeker));
        let distances =
            signs.iter().map(|sign| (sign.anchor, sign.distance(Rect::of_cell(from), from.level)));
        distances.min_by_key(|found| found.1).ok_or(Cause::NoWay)
    }

    /// Of a site and those within a detour of it, the one to which `cost` gives the least, if it
    /// gives any. It is told each one's anchor and the tiles that the detour takes.
    pub fn best_near(
        &self,
        key: SiteKey,
        seeker: Seeker,
        detour: Detour,
        cost: impl Fn(PackedCell, &Site, u32) -> Option<u32>,
    ) -> Option<PackedCell> {
        let judge = |&(tiles, anchor): &(u32, PackedCell)| {
            let site = self.site((key.0, anchor))?;
            Some((
                cost(anchor, site, tiles).filter(|_| tiles == 0 || seeker.reaches_a_place(site))?,
                anchor,
            ))
        };
        let own = judge(&(0, key.1));
        if own.is_some_and(|own| own.0 == 0) || self.open[usize::from(key.0)].len() == 1 {
            return own.map(|own| own.1);
        }
        let mut memo = self.nearby.borrow_mut();
        let others = memo.alternatives.entry((key, seeker.ways.access, detour));
        let others =
            others.or_insert_with(|| self.find_alternatives(key, seeker.ways, detour as u32));
        own.into_iter()
            .chain(others.iter().filter_map(judge))
            .min_by_key(|found| found.0)
            .map(|found| found.1)
    }

    /// A room behind a wall may be close as the crow flies and far on foot.
    fn find_alternatives(
        &self,
        key: SiteKey,
        ways: Navigator,
        tiles: u32,
    ) -> Vec<(u32, PackedCell)> {
        let middle = self.sites[&key].middle();
        let Some(seeker) = Seeker::new(ways, middle) else { return Vec::new() };
        let others = self.sites(key.0).filter(|&(anchor, _)| anchor != key.1);
        let near = others.filter_map(|(anchor, site)| {
            let distance =
                Sign { anchor, bounds: site.bounds }.distance(Rect::of_cell(middle), middle.level);
            (distance < tiles as i32 && seeker.reaches_a_place(site)).then_some((
                distance,
                anchor,
                site.middle(),
            ))
        });
        let mut near = Vec::from_iter(near);
        near.sort_unstable();
        let walk = |&(_, anchor, other): &(i32, PackedCell, Cell)| {
            Some((ways.find_path(middle, other).ok()?.steps() as u32, anchor))
                .filter(|walk| walk.0 <= tiles)
        };
        let mut walks = Vec::from_iter(near.iter().take(MOST_ALTERNATIVES).filter_map(walk));
        walks.sort_unstable();
        walks
    }

    /// The nearest of the bits that `wanted` picks from a pool's row, given the row's number, its
    /// places and tiles, and what is taken of it.
    #[inline]
    fn nearest_in(
        &self,
        site: &Site,
        seeker: Seeker,
        wanted: impl Fn(&Pool, usize, [u64; 2], u64) -> u64,
    ) -> Option<Cell> {
        let mut best = (i32::MAX, None);
        // The pool that they stand in mostly settles it, and then the others are not read.
        let own = site.pools.iter().filter(|pool| pool.pos == seeker.from.chunk());
        for pool in own.chain(site.pools.iter().filter(|pool| pool.pos != seeker.from.chunk())) {
            let (taken, mut found) = (self.taken_in(pool), best);
            pool.nearest(seeker.from, &mut found, |y, row| wanted(pool, y, row, taken.0[y]));
            if found != best && (pool.contains(seeker.from) || seeker.reaches(pool)) {
                best = found;
            }
        }
        best.1
    }

    /// Whether or not it is taken.
    pub fn nearest_place(&self, site: &Site, seeker: Seeker) -> Option<Cell> {
        self.nearest_in(site, seeker, |_, _, row, _| row[0])
    }

    pub fn nearest_free_place(&self, site: &Site, seeker: Seeker) -> Option<Cell> {
        self.nearest_in(site, seeker, |_, _, row, taken| row[0] & !taken)
    }

    /// A tile of the room to wait on, which is no place and `is_bare`.
    pub fn nearest_standing_room(
        &self,
        site: &Site,
        seeker: Seeker,
        is_bare: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let mut refused = Vec::<Cell>::new();
        loop {
            let tile = self.nearest_in(site, seeker, |pool, y, row, taken| {
                let furniture = seeker.ways.grid.chunk(pool.pos).any(crate::Layer::Furniture).0[y];
                let here = refused.iter().filter(|cell| cell.chunk() == pool.pos);
                let here = here.map(|cell| cell.local()).filter(|tile| tile.1 as usize == y);
                row[1] & !here.fold(row[0] | taken | furniture, |all, tile| all | 1 << tile.0)
            })?;
            if is_bare(tile) {
                return Some(tile);
            }
            refused.push(tile);
        }
    }

    /// One by chance, in the nearest pool that has any.
    pub fn any_free_place(&self, site: &Site, seeker: Seeker, dice: &mut Dice) -> Option<Cell> {
        let mut pools = SmallVec::<[&Pool; 8]>::from_iter(&site.pools);
        pools.sort_by_key(|pool| pool.bounds.gap_to(Rect::of_cell(seeker.from)));
        let mut reached =
            pools.into_iter().filter(|pool| pool.contains(seeker.from) || seeker.reaches(pool));
        reached.find_map(|pool| pool.any_free(self.taken_in(pool), dice))
    }

    /// The sites of a venue of beds that have a free one, in a fixed order.
    pub fn vacancies(&self, venue: VenueId) -> Vec<&Site> {
        let mut memo = self.nearby.borrow_mut();
        let known = memo.vacancies.entry(venue);
        let anchors =
            known.or_insert_with(|| self.open[usize::from(venue)].iter().copied().collect());
        let has_unowned = |pool: &Pool| pool.free(&self.owned[pool.chunk]).next().is_some();
        anchors.retain(|&anchor| self.sites[&(venue, anchor)].pools.iter().any(has_unowned));
        let sites = anchors.iter().map(|&anchor| &self.sites[&(venue, anchor)]);
        sites.filter(|site| self.free(site).next().is_some()).collect()
    }

    /// The nearest free bed that someone can reach.
    pub fn free_bed(&self, venue: VenueId, seeker: Seeker) -> Result<Cell, Cause> {
        let reached = self.vacancies(venue).into_iter().filter(|site| seeker.reaches_a_place(site));
        let nearest = reached.min_by_key(|site| {
            let sign = Sign { anchor: site.middle().into(), bounds: site.bounds };
            sign.distance(Rect::of_cell(seeker.from), seeker.from.level)
        });
        let bed = nearest.and_then(|site| self.nearest_free_place(site, seeker));
        bed.ok_or_else(|| self.nearest(venue, seeker).err().unwrap_or(Cause::Full))
    }
}
