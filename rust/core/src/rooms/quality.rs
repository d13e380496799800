//! How good a room is to be in: from its furnishings, its floor and its space.

use super::{Room, Rooms};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, CHUNK, Cell, ChunkPos, Grid, Layer};
use foldhash::HashMap;
use smallvec::SmallVec;
use std::cell::RefCell;

/// No room has a higher quality.
pub const BEST_QUALITY: u32 = 10;

/// One thing that a room's quality has from, or could have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merit {
    /// What it is, in the middle of a sentence.
    pub words: String,
    /// What it adds.
    pub points: u32,
    /// Whether the room has it.
    pub is_met: bool,
}

#[derive(Clone, Copy)]
enum Source {
    /// With the pieces that it takes.
    Furniture(KindId, u32),
    Floor,
    /// With the tiles that it takes.
    Space(u32),
}

/// What some of a room's tiles hold.
#[derive(Default)]
struct Inventory {
    tiles: u32,
    /// The sum of the `quality` of each tile's floor.
    floor: u32,
    pieces: SmallVec<[(KindId, u32); 6]>,
}

impl Inventory {
    fn count(&self, kind: KindId) -> u32 {
        self.pieces.iter().filter(|entry| entry.0 == kind).map(|entry| entry.1).sum()
    }
}

/// The quality of each tile of a chunk.
#[derive(Clone)]
struct Map {
    tiles: Vec<u8>,
    /// The revision of the rooms at which it last held, and the chunks that it was read from.
    revision: u64,
    sources: Vec<ChunkPos>,
}

/// Each chunk's is made when it is first asked for after a change.
#[derive(Clone)]
pub(super) struct Maps(RefCell<Vec<Option<Map>>>);

impl Maps {
    pub fn new(chunks: usize) -> Maps {
        Maps(RefCell::new(vec![None; chunks]))
    }
}

impl Rooms {
    /// The quality of the room at a cell, or 0 outside any.
    #[inline]
    pub(crate) fn quality_at(&self, grid: &Grid, catalog: &Catalog, cell: Cell) -> u8 {
        let Some(index) = self.size.index(cell.chunk()) else { return 0 };
        let kept = &mut self.qualities.0.borrow_mut()[index];
        kept.take_if(|map| {
            map.revision != self.revision
                && map.sources.iter().any(|&pos| self.version(pos) > map.revision)
        });
        let map = kept.get_or_insert_with(|| self.map(grid, catalog, cell.chunk()));
        map.revision = self.revision;
        let (x, y) = cell.local();
        map.tiles[(y * CHUNK as u32 + x) as usize]
    }

    /// All that a room's quality has from and could have, the cheapest furniture first.
    pub(crate) fn merits(&self, grid: &Grid, catalog: &Catalog, room: &Room) -> Vec<Merit> {
        let mut all = HashMap::default();
        self.take_stock_beyond(grid, catalog, room, None, &mut all);
        let inventory = all.remove(&room.anchor).map(|entry| entry.1).unwrap_or_default();
        let mut sources = Vec::from_iter(self.sources(catalog, room, &inventory));
        sources.sort_by_key(|(source, ..)| match *source {
            Source::Furniture(kind, pieces) => {
                u64::from(catalog.furniture[kind].price) * u64::from(pieces)
            }
            _ => u64::MAX,
        });
        let words = |source| match source {
            Source::Furniture(kind, 1) => catalog.furniture[kind].label.to_lowercase(),
            Source::Furniture(kind, pieces) => {
                crate::text::counted(pieces as usize, &catalog.furniture[kind].label)
            }
            Source::Floor => "a good floor".into(),
            Source::Space(tiles) => format!("a size of {tiles} tiles"),
        };
        let merit = |(source, points, is_met)| Merit { words: words(source), points, is_met };
        sources.into_iter().map(merit).collect()
    }

    /// Each with its points, and whether the room has it.
    fn sources(
        &self,
        catalog: &Catalog,
        room: &Room,
        has: &Inventory,
    ) -> impl Iterator<Item = (Source, u32, bool)> {
        let kind = &catalog.rooms[room.kind];
        let furniture = self.rules[usize::from(room.kind)].suited.iter().map(move |&id| {
            let row = &catalog.furniture[id];
            let pieces =
                if row.quality_tiles > 0 { room.tiles.div_ceil(row.quality_tiles) } else { 1 };
            (Source::Furniture(id, pieces), row.quality, has.count(id) >= pieces)
        });
        let laid = (has.floor + room.tiles / 2) / room.tiles.max(1);
        let best = catalog.floors.iter().map(|(_, floor)| floor.quality).max().unwrap_or(0);
        let floor =
            [(Source::Floor, laid, true), (Source::Floor, best.saturating_sub(laid), false)];
        let seats = kind.places.iter().flat_map(|places| catalog.alike(places.id()));
        let places: u32 =
            seats.map(|id| has.count(id) * catalog.spots_of(id, None).len() as u32).sum();
        let space = kind.spacious.iter().map(move |each| each.saturating_mul(places.max(1)));
        let space = space.map(|tiles| (Source::Space(tiles), 1, room.tiles >= tiles));
        furniture.chain(floor).chain(space).filter(|source| source.1 > 0)
    }

    fn map(&self, grid: &Grid, catalog: &Catalog, pos: ChunkPos) -> Map {
        let (mut all, mut sources) = (HashMap::default(), vec![pos]);
        self.take_stock(grid, catalog, pos, &Bitmap::FULL, &mut all);
        let reaching = all.values().filter(|(room, has)| has.tiles < room.tiles);
        for room in Vec::from_iter(reaching.map(|entry| entry.0)) {
            sources.extend(self.take_stock_beyond(grid, catalog, &room, Some(pos), &mut all));
        }
        sources.sort_unstable();
        sources.dedup();
        let quality = |(&anchor, (room, has)): (&Cell, &(Room, Inventory))| {
            let met = self.sources(catalog, room, has).filter(|source| source.2);
            (anchor, met.map(|source| source.1).sum::<u32>().min(BEST_QUALITY) as u8)
        };
        let qualities = HashMap::from_iter(all.iter().map(quality));
        let mut tiles = vec![0; (CHUNK * CHUNK) as usize];
        self.for_each_patch(grid, pos, &Bitmap::FULL, |patch, room| {
            for y in patch.y..patch.y + patch.height {
                let first = (y * CHUNK as u32 + patch.x) as usize;
                tiles[first..][..patch.width as usize].fill(qualities[&room.anchor]);
            }
        });
        Map { tiles, revision: self.revision, sources }
    }

    /// Adds what a room holds in every chunk but one, and returns those chunks.
    fn take_stock_beyond(
        &self,
        grid: &Grid,
        catalog: &Catalog,
        room: &Room,
        but: Option<ChunkPos>,
        all: &mut HashMap<Cell, (Room, Inventory)>,
    ) -> Vec<ChunkPos> {
        let Some(space) = self.space_at(room.anchor) else { return Vec::new() };
        let painted = |pos| grid.chunk(pos).of_kind(Layer::Paint, room.kind);
        let mut chunks = space.chunks();
        chunks.retain(|&pos| Some(pos) != but && !painted(pos).is_empty());
        for &pos in &chunks {
            self.take_stock(grid, catalog, pos, &(space.tiles(pos) & *painted(pos)), all);
        }
        chunks
    }

    /// Adds what part of a chunk holds to each room, by its anchor. A piece counts by its first tile.
    fn take_stock(
        &self,
        grid: &Grid,
        catalog: &Catalog,
        pos: ChunkPos,
        within: &Bitmap,
        all: &mut HashMap<Cell, (Room, Inventory)>,
    ) {
        let chunk = grid.chunk(pos);
        let mut add = |tiles: Bitmap, note: &dyn Fn(&mut Inventory, u32)| {
            self.for_each_patch(grid, pos, &(tiles & *within), |patch, room| {
                let entry = all.entry(room.anchor).or_insert_with(|| (room, Inventory::default()));
                note(&mut entry.1, patch.width * patch.height);
            });
        };
        add(Bitmap::FULL, &|has, tiles| has.tiles += tiles);
        for &(kind, tiles) in chunk.kinds(Layer::Floor) {
            let points = catalog.floors[kind].quality;
            if points > 0 {
                add(tiles, &|has, tiles| has.floor += tiles * points);
            }
        }
        for &(kind, tiles) in chunk.kinds(Layer::Furniture) {
            add(
                tiles & *chunk.of_kind(Layer::Part, 0),
                &|has, count| match has.pieces.last_mut() {
                    Some(last) if last.0 == kind => last.1 += count,
                    _ => has.pieces.push((kind, count)),
                },
            );
        }
    }
}
