//! Where in working rooms someone can be, and which tiles are spoken for. All of it is derived.
//!
//! A *site* is one room as one venue sees it. It counts those who are on their way to it or in it,
//! and holds its queue. Its places lie in *pools*, one for each chunk that it has tiles in.

mod hubs;
mod nearest;
mod pool;
mod survey;

pub(crate) use nearest::{Detour, Seeker};
pub(super) use pool::Pool;
pub(crate) use survey::{candidates, spots_in};

use super::Row;
use crate::catalog::{Catalog, VenueId};
use crate::grid::{Bitmap, Cell, ChunkPos, PackedCell, Rect, Size};
use foldhash::HashMap;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// A venue, and the anchor of a room. Beds are not told apart by room, so theirs is a pool's first.
pub(crate) type SiteKey = (VenueId, PackedCell);

#[derive(Clone, Default)]
pub(crate) struct Site {
    /// Sorted by first cell.
    pub(super) pools: SmallVec<[Pool; 1]>,
    /// How many places it has.
    pub capacity: u32,
    /// How many have chosen it.
    pub(super) load: u32,
    /// By rank.
    pub(super) queue: BTreeSet<(i64, Row)>,
    /// Of all its tiles.
    pub(super) bounds: Rect,
    /// The place nearest to the middle of those, unless it has none.
    middle: Option<Cell>,
}

impl Site {
    /// Of a site that has places.
    pub fn middle(&self) -> Cell {
        self.middle.expect("it has places")
    }

    #[inline]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.bounds.contains(cell.x, cell.y) && self.pools.iter().any(|pool| pool.contains(cell))
    }
}

#[derive(Clone)]
pub(crate) struct Places {
    size: Size,
    sites: HashMap<SiteKey, Site>,
    /// For each venue, the anchors of the sites that have places.
    open: Vec<BTreeSet<PackedCell>>,
    /// For each chunk, the sites that have pools in it, the tiles that are taken, and those of
    /// them that are someone's bed.
    in_chunk: Vec<Vec<SiteKey>>,
    taken: Vec<Bitmap>,
    owned: Vec<Bitmap>,
    /// The revisions of the rooms and of the built tiles that were last taken in.
    revisions: (u64, u64),
    stale: BTreeSet<ChunkPos>,
    /// Sites whose queue may be able to move. Empty between ticks.
    pub(super) unserved: BTreeSet<SiteKey>,
    nearby: RefCell<nearest::Memo>,
    hubs: RefCell<hubs::Hubs>,
}

impl Places {
    pub fn new(size: Size, catalog: &Catalog) -> Places {
        let chunks = size.chunks().count();
        Places {
            size,
            sites: HashMap::default(),
            open: vec![BTreeSet::new(); catalog.venues.len()],
            in_chunk: vec![Vec::new(); chunks],
            taken: vec![Bitmap::EMPTY; chunks],
            owned: vec![Bitmap::EMPTY; chunks],
            revisions: (0, 0),
            stale: BTreeSet::new(),
            unserved: BTreeSet::new(),
            nearby: RefCell::default(),
            hubs: RefCell::default(),
        }
    }

    /// One that has places.
    #[inline]
    pub fn site(&self, key: SiteKey) -> Option<&Site> {
        self.sites.get(&key).filter(|site| site.capacity > 0)
    }

    /// Every such site of a venue, in a fixed order.
    pub fn sites(&self, venue: VenueId) -> impl Iterator<Item = (PackedCell, &Site)> {
        self.open[usize::from(venue)]
            .iter()
            .map(move |&anchor| (anchor, &self.sites[&(venue, anchor)]))
    }

    pub fn capacity(&self, venue: VenueId) -> u32 {
        self.sites(venue).map(|(_, site)| site.capacity).sum()
    }

    /// The anchor of the site in which a cell is a place.
    pub fn holder(&self, venue: VenueId, cell: Cell) -> Option<PackedCell> {
        self.site_with(venue, cell, Pool::is_place)
    }

    /// The anchor of the site of which a cell is a tile.
    pub fn site_at(&self, venue: VenueId, cell: Cell) -> Option<PackedCell> {
        self.site_with(venue, cell, Pool::contains)
    }

    fn site_with(
        &self,
        venue: VenueId,
        cell: Cell,
        has: fn(&Pool, Cell) -> bool,
    ) -> Option<PackedCell> {
        let mut keys = self.in_chunk[self.size.index(cell.chunk())?].iter();
        let holds = |key: &&SiteKey| {
            key.0 == venue && self.sites[key].pools.iter().any(|pool| has(pool, cell))
        };
        keys.find(holds).map(|key| key.1)
    }

    #[inline]
    pub fn is_taken(&self, cell: Cell) -> bool {
        self.size.index(cell.chunk()).is_none_or(|index| self.taken[index].get(cell.local()))
    }

    #[inline]
    pub(super) fn set_taken(&mut self, cell: Cell, is_taken: bool) {
        set(&mut self.taken, self.size, cell, is_taken);
    }

    /// Takes a bed for good, or gives it up.
    pub(super) fn set_owned(&mut self, bed: Cell, is_owned: bool) {
        self.set_taken(bed, is_owned);
        set(&mut self.owned, self.size, bed, is_owned);
        if !is_owned {
            self.nearby.get_mut().forget_vacancies();
        }
    }

    /// Counts someone in a site, and with a rank in its queue too; or takes that back.
    #[inline]
    pub(super) fn count_in(&mut self, key: SiteKey, rank: Option<(i64, Row)>, is_counted: bool) {
        let site = self.sites.entry(key).or_default();
        site.load = if is_counted { site.load + 1 } else { site.load - 1 };
        if let Some(rank) = rank {
            _ = if is_counted { site.queue.insert(rank) } else { site.queue.remove(&rank) };
        }
        if site.load == 0 && site.pools.is_empty() {
            self.sites.remove(&key);
        }
    }

    /// The first in a site's queue, whether or not it still has places.
    #[inline]
    pub(super) fn first_in_queue(&self, key: SiteKey) -> Option<Row> {
        self.sites.get(&key)?.queue.first().map(|first| first.1)
    }

    #[inline]
    pub(super) fn nth_in_queue(&self, key: SiteKey, nth: usize) -> Option<Row> {
        self.sites.get(&key)?.queue.iter().nth(nth).map(|waiting| waiting.1)
    }

    /// The tiles that are spoken for in a chunk of the map.
    pub(super) fn taken_in_chunk(&self, pos: ChunkPos) -> &Bitmap {
        self.size.index(pos).map_or(&Bitmap::FULL, |index| &self.taken[index])
    }

    #[inline]
    fn taken_in(&self, pool: &Pool) -> &Bitmap {
        &self.taken[pool.chunk]
    }

    /// A site's free places, in a fixed order.
    pub fn free<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = Cell> + 'a {
        site.pools.iter().flat_map(|pool| pool.free(self.taken_in(pool)))
    }
}

#[inline]
fn set(chunks: &mut [Bitmap], size: Size, cell: Cell, is_set: bool) {
    if let Some(index) = size.index(cell.chunk()) {
        let (x, y) = cell.local();
        let row = &mut chunks[index].0[y as usize];
        *row = *row & !(1 << x) | u64::from(is_set) << x;
    }
}
