//! Bringing the places up to date with the chunks that changed.

use super::{Places, Pool, SiteKey};
use crate::catalog::{Catalog, KindId, Offset, Role, Seating, Venue, VenueId};
use crate::grid::{Bitmap, Cell, ChunkPos, Furniture, Grid, Layer, Rect};
use crate::navigation::Navigator;
use crate::rooms::Rooms;
use std::collections::{BTreeMap, BTreeSet};

/// What an edit has done to places.
#[derive(Default)]
pub(crate) struct Changes {
    /// Tiles that are taken, and are no longer places of a venue.
    pub lost: Vec<(VenueId, Cell)>,
    /// The venues that have new places.
    pub gained: BTreeSet<VenueId>,
    /// Areas that have passed from a site that has people to another, as when a room's anchor moves.
    pub moved: Vec<Rect>,
    /// The sites that have changed and have a queue.
    pub queues: Vec<SiteKey>,
}

/// The tiles of a chunk that are places if they are in a working room of a seating's kind.
pub(crate) fn candidates(
    grid: &Grid,
    catalog: &Catalog,
    pos: ChunkPos,
    seating: &Seating,
) -> Bitmap {
    let painted = *grid.chunk(pos).of_kind(Layer::Paint, seating.room);
    match seating.furniture {
        Some(id) => {
            let mut spots = spots_in(grid, catalog, pos, id, &seating.spots);
            for (kind, own) in &seating.stand_ins {
                spots |= spots_in(grid, catalog, pos, *kind, own);
            }
            painted & spots
        }
        None => painted - grid.chunk(pos).structures(),
    }
}

/// The tiles of a chunk that are one of some spots of a kind of furniture.
pub(crate) fn spots_in(
    grid: &Grid,
    catalog: &Catalog,
    pos: ChunkPos,
    id: KindId,
    spots: &[Offset],
) -> Bitmap {
    let (chunk, kind, mut tiles) = (grid.chunk(pos), &catalog.furniture[id], Bitmap::EMPTY);
    for &[x, y] in spots.iter().filter(|&&spot| kind.covers(spot)) {
        let part = y as u8 * kind.size[0] + x as u8;
        tiles |= *chunk.of_kind(Layer::Part, part) & *chunk.of_kind(Layer::Furniture, id);
    }
    let outside = Vec::from_iter(spots.iter().filter(|&&spot| !kind.covers(spot)));
    for near in pos.rect().grown(1).chunks(pos.level).filter(|_| !outside.is_empty()) {
        let other = grid.chunk(near);
        let firsts = *other.of_kind(Layer::Furniture, id) & *other.of_kind(Layer::Part, 0);
        for piece in
            firsts.tiles().filter_map(|(x, y)| Furniture::at(catalog, other, near.cell(x, y)))
        {
            let cells = outside.iter().map(|&&spot| piece.cell_at(spot));
            cells.filter(|cell| cell.chunk() == pos).for_each(|cell| tiles.insert(cell.local()));
        }
    }
    tiles
}

impl Places {
    /// Notes a chunk whose tiles have changed. Spots may reach from it into the next.
    pub fn mark_stale(&mut self, catalog: &Catalog, pos: ChunkPos) {
        let reaches_out = !catalog.reaching.is_empty();
        self.stale.extend(pos.rect().grown(reaches_out.into()).chunks(pos.level));
    }

    /// Costs nothing unless a tile has changed.
    pub fn refresh(&mut self, navigator: Navigator, rooms: &Rooms) -> Changes {
        let (mut changes, now) =
            (Changes::default(), (rooms.revision(), navigator.grid.built_revision()));
        let (seen, _) = match std::mem::replace(&mut self.revisions, now) {
            same if same == now => return changes,
            old => old,
        };
        self.nearby.get_mut().forget();
        let mut stale = std::mem::take(&mut self.stale);
        stale.extend(rooms.changed_since(seen));
        for pos in stale {
            if let Some(index) = self.size.index(pos) {
                self.replace(index, survey(navigator, rooms, pos, index), &mut changes);
            }
        }
        changes
    }

    fn replace(&mut self, index: usize, new: Vec<(SiteKey, Pool)>, changes: &mut Changes) {
        let pools_of = |key: &SiteKey| {
            let (key, pools) = (*key, self.sites[key].pools.iter());
            pools.filter(|pool| pool.chunk == index).map(move |pool| (key, pool))
        };
        let old = Vec::from_iter(self.in_chunk[index].iter().flat_map(pools_of));
        if old.iter().copied().eq(new.iter().map(|(key, pool)| (*key, pool))) {
            return;
        }
        let mut by_venue = BTreeMap::<(VenueId, ChunkPos), [Bitmap; 2]>::new();
        let both = old.iter().map(|&(key, pool)| (0, key, pool));
        for (side, key, pool) in both.chain(new.iter().map(|(key, pool)| (1, *key, pool))) {
            by_venue.entry((key.0, pool.pos)).or_insert([Bitmap::EMPTY; 2])[side] |= pool.places();
        }
        for ((venue, pos), [before, after]) in by_venue {
            let lost = (before - after) & self.taken[index];
            changes.lost.extend(lost.tiles().map(|(x, y)| (venue, pos.cell(x, y))));
            changes.gained.extend((!(after - before).is_empty()).then_some(venue));
        }

        for &(key, pool) in old.iter().filter(|old| self.sites[&old.0].load > 0) {
            let takes_over = |(other, new): &(SiteKey, Pool)| {
                other.0 == key.0 && other.1 != key.1 && new.bounds.gap_to(pool.bounds) == 0
            };
            changes.moved.extend(new.iter().any(takes_over).then_some(pool.bounds));
        }

        let mut keys = Vec::from_iter(new.iter().map(|entry| entry.0));
        keys.dedup();
        let mut touched = std::mem::replace(&mut self.in_chunk[index], keys);
        for key in &touched {
            self.sites.entry(*key).or_default().pools.retain(|pool| pool.chunk != index);
        }
        touched.extend(&self.in_chunk[index]);
        new.into_iter().for_each(|(key, pool)| self.sites.entry(key).or_default().pools.push(pool));
        touched.sort_unstable();
        touched.dedup();
        changes.queues.extend(touched.iter().filter(|&&key| self.first_in_queue(key).is_some()));
        touched.into_iter().for_each(|key| self.sum_up(key));
    }

    fn sum_up(&mut self, key: SiteKey) {
        self.hubs.get_mut().forget(key);
        let site = self.sites.entry(key).or_default();
        site.pools.sort_unstable_by_key(|pool| pool.first);
        site.capacity = site.pools.iter().map(|pool| pool.count).sum();
        site.bounds =
            site.pools.iter().map(|pool| pool.bounds).reduce(Rect::union).unwrap_or_default();
        let Rect { x, y, width, height } = site.bounds;
        let mut best = (i32::MAX, None);
        for pool in &site.pools {
            pool.nearest(Cell::new(x + width / 2, y + height / 2, 0), &mut best, |_, row| row[0]);
        }
        site.middle = best.1;
        let open = &mut self.open[usize::from(key.0)];
        _ = if site.capacity > 0 { open.insert(key.1) } else { open.remove(&key.1) };
        if site.pools.is_empty() && site.load == 0 {
            self.sites.remove(&key);
        }
    }
}

/// The pools of a chunk, sorted by site and first cell.
fn survey(
    navigator: Navigator,
    rooms: &Rooms,
    pos: ChunkPos,
    index: usize,
) -> Vec<(SiteKey, Pool)> {
    let Navigator { grid, catalog, .. } = navigator;
    let (chunk, mut pools) = (grid.chunk(pos), Vec::new());
    if !chunk.has(Layer::Paint) {
        return pools;
    }
    let walkable = chunk.walkable(catalog);
    for (id, &Venue { ref seatings, is_beds, role }) in (0..).zip(&catalog.venues) {
        let ways = navigator.for_role(role.unwrap_or(Role::STAFF));
        let (mut places, mut found) = (Bitmap::EMPTY, BTreeMap::<_, Box<Bitmap>>::new());
        for seating in seatings {
            let Some((_, painted)) =
                chunk.kinds(Layer::Paint).iter().find(|kind| kind.0 == seating.room)
            else {
                continue;
            };
            let own = candidates(grid, catalog, pos, seating);
            places |= own;
            let tiles = walkable & if is_beds { own } else { *painted };
            rooms.for_each_patch(grid, pos, &tiles, |patch, room| {
                if room.works() {
                    let piece = ways.piece_at(pos.cell(patch.x, patch.y));
                    let key = ((!is_beds).then_some(room.anchor), piece);
                    found.entry(key).or_insert_with(|| Box::new(Bitmap::EMPTY)).fill(patch);
                }
            });
        }
        pools.extend(found.into_iter().filter_map(|((anchor, _), tiles)| {
            let pool = Pool::new(pos, index, &places, &tiles)?;
            Some(((id, anchor.unwrap_or(pool.first).into()), pool))
        }));
    }
    pools.sort_unstable_by_key(|(key, pool)| (*key, pool.first));
    pools
}
