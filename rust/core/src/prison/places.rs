//! Where in working rooms someone can be, and which tiles are spoken for. All of it is derived.

use super::choosing::PoolId;
use crate::catalog::{Catalog, KindId, Purpose, Role};
use crate::grid::{Bitmap, CHUNK, Cell, Chunk, ChunkPos, Layer, Rect, Size, Spot, bits};
use crate::navigation::{Navigator, Region};
use crate::rooms::Rooms;
use foldhash::HashMap;
use std::collections::BTreeMap;
use strum::EnumCount;

/// Why no place was found.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Shortage {
    /// No working room has the purpose.
    NoRoom,
    /// There is no way to any that has.
    NoWay,
    /// Those near enough are full.
    Full,
}

/// The places of one room, or all the beds, among tiles that are joined within one chunk.
#[derive(Clone)]
pub(super) struct Pool {
    pub bounds: Rect,
    pub first: Cell,
    /// The place nearest to the middle of the bounds.
    pub middle: Cell,
    /// The room's anchor. Beds have none.
    pub room: Option<Cell>,
    /// For inmates.
    pub region: Option<Region>,
    chunk: usize,
    /// The places, as a bit row for each row of the bounds.
    rows: Vec<u64>,
}

/// The places of every working room.
#[derive(Clone)]
pub(crate) struct Places {
    pub(super) size: Size,
    /// For each column of chunks through all levels, by purpose. Sorted by first cell.
    pub(super) pools: Vec<[Vec<Pool>; Purpose::COUNT]>,
    /// For each column, the versions of its tiles and rooms when its pools were found.
    versions: Vec<(u64, u64)>,
    revision: u64,
    /// The columns whose places may have changed since claims were last reviewed.
    changed: Vec<bool>,
    /// A bit for each purpose that has places in a region, and in any.
    by_region: HashMap<Region, u16>,
    anywhere: u16,
    /// Where to try when a pool is full, by the longest walk allowed. Found when first needed.
    pub(super) alternatives: HashMap<(Purpose, PoolId, u32), Vec<PoolId>>,
    taken: Vec<Bitmap>,
}

/// The tiles of a chunk that are places if they are in a working room of a kind.
pub(crate) fn candidates(chunk: &Chunk, catalog: &Catalog, kind: KindId) -> Bitmap {
    let room = &catalog.rooms[kind];
    let tiles = match room.places.as_ref().and_then(|name| catalog.furniture.find(name)) {
        Some(furniture) => {
            let parts = catalog.furniture[furniture].spot_parts();
            let spots =
                parts.fold(Bitmap::EMPTY, |all, part| all | *chunk.of_kind(Layer::Part, part));
            spots & *chunk.of_kind(Layer::Furniture, furniture)
        }
        None => !chunk.structures(),
    };
    tiles & *chunk.of_kind(Layer::Paint, kind)
}

impl Places {
    pub fn new(size: Size) -> Places {
        let columns = size.rect().chunks(0).count();
        Places {
            size,
            pools: vec![Default::default(); columns],
            versions: vec![(0, 0); columns],
            revision: 0,
            changed: vec![false; columns],
            by_region: HashMap::default(),
            anywhere: 0,
            alternatives: HashMap::default(),
            taken: vec![Bitmap::EMPTY; size.chunks().count()],
        }
    }

    /// Costs nothing unless a tile has changed.
    pub fn refresh(&mut self, navigator: Navigator, rooms: &Rooms) {
        let (navigator, grid) = (navigator.for_role(Role::Inmate), navigator.grid);
        if std::mem::replace(&mut self.revision, grid.built_revision()) == grid.built_revision() {
            return;
        }
        for (column, ground) in self.size.rect().chunks(0).enumerate() {
            let levels = (0..self.size.levels()).map(|level| ChunkPos { level, ..ground });
            let versions = levels.clone().fold((0, 0), |(tiles, seen), pos| {
                (grid.version(pos, Layer::BUILT).max(tiles), rooms.version(pos).max(seen))
            });
            let old = std::mem::replace(&mut self.versions[column], versions);
            for pos in levels.filter(|_| old != versions) {
                if grid.version(pos, Layer::BUILT) > old.0 || rooms.version(pos) > old.1 {
                    self.survey(column, pos, navigator, rooms);
                }
            }
            self.changed[column] |= old != versions;
        }
        self.by_region.clear();
        self.alternatives.clear();
        self.anywhere = 0;
        for purpose in 0..Purpose::COUNT {
            let mut last = None;
            for pool in self.pools.iter_mut().flat_map(|pools| &mut pools[purpose]) {
                pool.region = navigator.region_at(pool.first).ok();
                self.anywhere |= 1 << purpose;
                if let Some(region) =
                    pool.region.filter(|&region| last.replace(region) != Some(region))
                {
                    *self.by_region.entry(region).or_default() |= 1 << purpose;
                }
            }
        }
    }

    /// For each column, whether its places may have changed since the last call.
    pub fn take_changed(&mut self) -> Vec<bool> {
        std::mem::replace(&mut self.changed, vec![false; self.pools.len()])
    }

    fn survey(&mut self, column: usize, pos: ChunkPos, navigator: Navigator, rooms: &Rooms) {
        let Navigator { grid, catalog, .. } = navigator;
        let chunk = grid.chunk(pos);
        let mut found = BTreeMap::<(Purpose, Option<Cell>, u16), Bitmap>::new();
        for &(kind, _) in chunk.kinds(Layer::Paint) {
            let Some(purpose) = catalog.rooms[kind].purpose else { continue };
            rooms.for_each_patch(grid, pos, &candidates(chunk, catalog, kind), |patch, room| {
                if room.works() {
                    let piece = navigator.piece_at(pos.cell(patch.x, patch.y));
                    let key = (purpose, (purpose != Purpose::Sleep).then_some(room.anchor), piece);
                    found.entry(key).or_insert(Bitmap::EMPTY).fill(patch);
                }
            });
        }
        let pools = &mut self.pools[column];
        pools.iter_mut().for_each(|pools| pools.retain(|pool| pool.first.level != pos.level));
        for ((purpose, room, _), tiles) in found {
            let (Some(patch), Some((x, y))) = (tiles.bounds(), tiles.tiles().next()) else {
                continue;
            };
            let off_middle = |&(x, y): &(u32, u32)| {
                (2 * x).abs_diff(2 * patch.x + patch.width)
                    + (2 * y).abs_diff(2 * patch.y + patch.height)
            };
            let middle = tiles.tiles().min_by_key(off_middle).unwrap_or((x, y));
            pools[purpose as usize].push(Pool {
                middle: pos.cell(middle.0, middle.1),
                room,
                bounds: patch.on_map(pos),
                first: pos.cell(x, y),
                region: None,
                chunk: self.size.index(pos).unwrap_or_default(),
                rows: tiles.0[patch.y as usize..][..patch.height as usize].into(),
            });
        }
        pools.iter_mut().for_each(|pools| pools.sort_unstable_by_key(|pool| pool.first));
    }

    /// The column of chunks that holds a cell of the map.
    #[inline]
    pub fn column(&self, cell: Cell) -> usize {
        (cell.y / CHUNK * self.size.in_chunks().0 + cell.x / CHUNK) as usize
    }

    pub(super) fn pools(&self, purpose: Purpose) -> impl Iterator<Item = &Pool> {
        self.pools.iter().flat_map(move |pools| &pools[purpose as usize])
    }

    /// Whether a cell is a place for a purpose.
    pub fn holds(&self, purpose: Purpose, cell: Cell) -> bool {
        self.pools[self.column(cell)][purpose as usize].iter().any(|pool| {
            let row = pool.rows.get((cell.y - pool.bounds.y) as usize);
            pool.first.level == cell.level && row.is_some_and(|row| row >> cell.local().0 & 1 != 0)
        })
    }

    #[inline]
    fn free_rows(&self, pool: &Pool) -> impl Iterator<Item = u64> {
        let taken = &self.taken[pool.chunk].0[(pool.bounds.y % CHUNK) as usize..];
        pool.rows.iter().zip(taken).map(|(places, taken)| places & !taken)
    }

    /// How many places a pool has, and how many of them are free.
    pub(super) fn count(&self, pool: &Pool) -> (u32, u32) {
        let all = pool.rows.iter().map(|row| row.count_ones()).sum();
        (all, self.free_rows(pool).map(u64::count_ones).sum())
    }

    /// A pool's free places, in reading order.
    pub(super) fn free(&self, pool: &Pool) -> impl Iterator<Item = Cell> {
        let (left, level) = (pool.bounds.x / CHUNK * CHUNK, pool.first.level);
        let rows = (pool.bounds.y..).zip(self.free_rows(pool));
        rows.flat_map(move |(y, row)| bits(row).map(move |x| Cell::new(left + x as i32, y, level)))
    }

    /// Whether inmates in a region have any room for a purpose.
    pub fn check(&self, purpose: Purpose, region: Option<Region>) -> Result<(), Shortage> {
        let has = |purposes: &u16| purposes >> purpose as u16 & 1 != 0;
        match region.and_then(|region| self.by_region.get(&region)) {
            Some(purposes) if has(purposes) => Ok(()),
            _ if has(&self.anywhere) => Err(Shortage::NoWay),
            _ => Err(Shortage::NoRoom),
        }
    }

    pub(super) fn pool(&self, purpose: Purpose, (column, at): PoolId) -> &Pool {
        &self.pools[column][purpose as usize][at]
    }

    pub(super) fn has_room(&self, pool: &Pool) -> bool {
        self.free_rows(pool).any(|row| row != 0)
    }

    /// The same as `nth` of [`Places::free`], but by whole rows.
    pub(super) fn nth_free(&self, pool: &Pool, mut nth: u32) -> Option<Cell> {
        let mut rows = (pool.bounds.y..).zip(self.free_rows(pool));
        let holds_nth = |&(_, row): &(i32, u64)| {
            nth.checked_sub(row.count_ones()).map(|left| nth = left).is_none()
        };
        let (y, row) = rows.find(holds_nth)?;
        let x = bits(row).nth(nth as usize)?;
        Some(Cell::new(pool.bounds.x / CHUNK * CHUNK + x as i32, y, pool.first.level))
    }

    pub fn is_taken(&self, cell: Cell) -> bool {
        self.size.index(cell.chunk()).is_none_or(|index| self.taken[index].get(cell.local()))
    }

    /// Replaces what someone has a claim to.
    pub fn claim(&mut self, claim: &mut Option<Spot>, cell: Option<Cell>) {
        let old = std::mem::replace(claim, cell.map(Spot::from)).map(Spot::cell);
        for (cell, is_taken) in [(old, false), (cell, true)] {
            let Some((cell, index)) =
                cell.and_then(|cell| Some((cell, self.size.index(cell.chunk())?)))
            else {
                continue;
            };
            let (x, y) = cell.local();
            let row = &mut self.taken[index].0[y as usize];
            *row = *row & !(1 << x) | u64::from(is_taken) << x;
        }
    }
}
