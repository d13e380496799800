//! What is derived from the plan: the jobs chunk by chunk, and where builders can walk.

use super::site::ChunkJobs;
use super::work::{Grids, JobTiles};
use super::{Work, Works};
use crate::catalog::{Access, Catalog, KindId, Mind, Role};
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Facing, Grid};
use crate::partition::{Part, Partition};
use crate::rooms::Rooms;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone)]
pub(crate) struct Board {
    pub(super) sites: BTreeMap<ChunkPos, Box<ChunkJobs>>,
    /// Where builders can walk. Unlike the navigation's regions it follows every single job, and can
    /// try one out.
    pub(super) ways: Partition,
    /// Where they could if every job that opens a way were done, and the chunks that have changed.
    pub(super) prospect: RefCell<(Partition, BTreeSet<ChunkPos>)>,
    pub(super) access: Access,
    /// By kind of furniture, how many more pieces are planned than built.
    surplus: Vec<i64>,
    /// How many jobs take materials.
    pub(super) loads: u32,
    /// The rooms as they will be.
    pub rooms: Rooms,
}

impl Board {
    pub fn new(works: &Works, built: &Grid, catalog: &Catalog) -> Board {
        let size = built.size();
        let role = catalog
            .kind_with(Mind::Builder)
            .map_or(Role::STAFF, |kind| Role(catalog.agents[kind].role.id()));
        let mut board = Board {
            sites: BTreeMap::new(),
            ways: Partition::new(size),
            prospect: RefCell::new((Partition::new(size), BTreeSet::new())),
            access: catalog.access(role, false),
            surplus: vec![0; catalog.furniture.count()],
            loads: 0,
            rooms: Rooms::build(&works.planned, catalog),
        };
        let all = Vec::from_iter(size.chunks());
        board.follow_ways(&all, catalog, |pos| built.chunk(pos));
        all.iter().for_each(|&pos| board.survey(pos, built, &works.planned));
        board
    }

    /// Whether all is as planned.
    pub fn is_empty(&self) -> bool {
        self.sites.is_empty()
    }

    /// Reads a chunk's jobs again.
    pub(super) fn survey(&mut self, pos: ChunkPos, built: &Grid, planned: &Grid) {
        let (old, new) =
            (self.sites.remove(&pos), ChunkJobs::of(built.chunk(pos), planned.chunk(pos)));
        for (site, sign) in [(&old, -1), (&new, 1)] {
            let Some(site) = site else { continue };
            self.loads = self.loads.wrapping_add_signed(sign * site.loads as i32);
            for &(kind, count) in &site.surplus {
                self.surplus[usize::from(kind)] += i64::from(sign) * count;
            }
        }
        self.sites.extend(new.map(|site| (pos, site)));
        self.prospect.get_mut().1.insert(pos);
    }

    /// Takes in some chunks as they are built, or as they would be.
    pub(super) fn follow_ways<'a>(
        &mut self,
        changed: &[ChunkPos],
        catalog: &Catalog,
        chunk: impl Fn(ChunkPos) -> &'a Chunk,
    ) {
        let access = self.access;
        let stairs = |pos, end| chunk(pos).has(end).then(|| *chunk(pos).any(end));
        self.ways.update(changed, |pos| chunk(pos).walkable_by(access, catalog), stairs);
    }

    pub(super) fn surplus(&self, kind: KindId) -> i64 {
        self.surplus[usize::from(kind)]
    }

    pub(super) fn holds(&self, cell: Cell, tiles: impl Fn(&ChunkJobs) -> &Bitmap) -> bool {
        self.sites.get(&cell.chunk()).is_some_and(|site| tiles(site).get(cell.local()))
    }

    /// Whether a job is still wanted, and nothing on its tiles must come first.
    pub(super) fn is_ready(&self, grids: Grids, spot: JobTiles) -> bool {
        let is_ready = |cell| self.holds(cell, |site| &site.ready[spot.work as usize]);
        let is_cluttered =
            |head| self.holds(head, |site| &site.needed[Work::RemoveFurniture as usize]);
        spot.cells().all(is_ready)
            && grids.spot(spot.work, spot.corner.cell()) == spot
            && !spot.head().is_some_and(is_cluttered)
    }
}

/// The tiles of a chunk that are in some parts or beside them, corners included.
pub(super) fn within_reach(ways: &Partition, parts: &[Part], pos: ChunkPos) -> Bitmap {
    let own = |pos| parts.iter().fold(Bitmap::EMPTY, |all, &part| all | ways.tiles_of(part, pos));
    let widened = |pos: ChunkPos| {
        let [middle, west, east] =
            [pos, pos.toward(Facing::West), pos.toward(Facing::East)].map(own);
        Bitmap::from_rows(|y| {
            let row = middle.0[y];
            row | row << 1 | row >> 1 | west.0[y] >> 63 | east.0[y] << 63
        })
    };
    let [middle, north, south] =
        [pos, pos.toward(Facing::North), pos.toward(Facing::South)].map(widened);
    Bitmap::from_rows(|y| {
        let above = if y == 0 { north.0[63] } else { middle.0[y - 1] };
        above | middle.0[y] | if y == 63 { south.0[0] } else { middle.0[y + 1] }
    })
}
