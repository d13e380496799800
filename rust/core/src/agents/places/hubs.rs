//! Hubs: the few largest rooms. So many walk to and from each that they share one field toward it.

use super::{Places, SiteKey};
use crate::catalog::Catalog;
use crate::grid::{Cell, PackedCell};
use crate::navigation::{Goals, Navigator};
use foldhash::HashMap;

/// In a smaller room a field costs more than the searches that it saves.
const LEAST_TILES: i32 = 500;
const MOST_HUBS: usize = 12;
/// Fields that are left for the map's edge and for a game's own use.
const SPARE_FIELDS: usize = 2;

#[derive(Clone, Default)]
pub(super) struct Hubs {
    /// One site for each of those rooms, unless a site has changed since they were found.
    largest: Option<Vec<SiteKey>>,
    goals: HashMap<SiteKey, Goals>,
}

impl Hubs {
    pub fn forget(&mut self, key: SiteKey) {
        self.largest = None;
        self.goals.remove(&key);
    }
}

impl Places {
    /// The anchor and the tiles of the hub that a cell is in.
    pub fn hub_at(&self, navigator: Navigator, cell: Cell) -> Option<(PackedCell, Goals)> {
        let Hubs { largest, goals } = &mut *self.hubs.borrow_mut();
        let most = MOST_HUBS.min(navigator.most_fields().saturating_sub(SPARE_FIELDS));
        let largest = largest.get_or_insert_with(|| self.largest(navigator.catalog, most));
        let key = *largest.iter().find(|key| self.sites[key].contains(cell))?;
        let tiles = goals.entry(key).or_insert_with(|| {
            let cells = |pool: &super::Pool| {
                Vec::from_iter(pool.tiles().tiles().map(|(x, y)| pool.pos.cell(x, y)))
            };
            Goals::new(self.sites[&key].pools.iter().flat_map(cells))
        });
        Some((key.1, tiles.clone()))
    }

    fn largest(&self, catalog: &Catalog, most: usize) -> Vec<SiteKey> {
        let shared = (0..).zip(&catalog.venues).filter(|(_, venue)| !venue.is_beds);
        let sites = shared.flat_map(|(id, _)| {
            self.sites(id)
                .map(move |(anchor, site)| (-site.bounds.width * site.bounds.height, anchor, id))
        });
        let mut large = Vec::from_iter(sites.filter(|site| -site.0 >= LEAST_TILES));
        large.sort_unstable();
        large.dedup_by_key(|site| site.1);
        large.into_iter().take(most).map(|(_, anchor, venue)| (venue, anchor)).collect()
    }
}
