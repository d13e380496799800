//! Spaces and rooms, derived from the tiles. Nothing here is saved or hashed.

mod extent;
mod leaks;
mod quality;
mod refresh;
mod room;
mod survey;

pub use extent::Extent;
pub use leaks::Leak;
pub use quality::{BEST_QUALITY, Merit};
pub use room::{Fitting, Problems, Room};

use crate::catalog::{Catalog, KindId, Problem};
use crate::grid::{Bitmap, Cell, ChunkPos, Grid, Layer, Size};
use crate::partition::{Labels, Part, Partition, Piece};
use smallvec::SmallVec;
use survey::{Openings, Rim, Survey, Tally};

#[derive(Clone)]
struct Rule {
    least_tiles: u32,
    checks: Problems,
    fittings: SmallVec<[(u32, Fitting); 4]>,
    /// Each kind of furniture that does for one of those, after that one.
    stand_ins: Vec<(KindId, KindId)>,
    /// The kinds of furniture that add to its quality.
    suited: Vec<KindId>,
    /// The bits of the fittings together.
    asked: u32,
}

impl Rule {
    /// What is found in two parts of a room together.
    fn join(&self, one: u32, other: u32) -> u32 {
        let pieces = |bits: u32| (one & bits).count_ones() + (other & bits).count_ones();
        self.fittings.iter().map(|&(bits, _)| room::found_bits(bits, pieces(bits))).sum()
    }
}

#[derive(Clone, Default)]
struct ChunkRooms {
    rim: Rim,
    survey: Survey,
    version: u64,
    /// A bit for each kind of furniture in it.
    furniture: u128,
}

/// The tiles of one kind in one space.
#[derive(Clone, Copy)]
struct Total {
    anchor: Cell,
    tiles: u32,
    kind: KindId,
    found: u32,
}

/// The sums for a space that spans several chunks.
#[derive(Clone, Default)]
struct Span {
    openings: Openings,
    totals: SmallVec<[Total; 1]>,
}

/// The spaces and rooms of every level.
#[derive(Clone)]
pub struct Rooms {
    size: Size,
    rules: Vec<Rule>,
    spaces: Partition,
    chunks: Vec<ChunkRooms>,
    spans: Vec<Span>,
    revision: u64,
    /// The chunks whose rooms the last revision may have changed.
    latest: Vec<usize>,
    spare_survey: Survey,
    /// For each kind of furniture, how many chunks have any.
    furnished: Vec<u16>,
    qualities: quality::Maps,
}

impl Rooms {
    /// Finds every space and room from the tiles.
    pub fn build(grid: &Grid, catalog: &Catalog) -> Rooms {
        let size = grid.size();
        let rules = (0..).zip(catalog.rooms.iter()).map(|(id, (_, kind))| {
            let fittings: SmallVec<[(u32, Fitting); 4]> = Fitting::asked(catalog, id).collect();
            let stand_ins = kind.furniture.iter().flat_map(|(asked, _)| {
                catalog.alike(asked).skip(1).map(move |other| (asked, other))
            });
            let furnishings = catalog.furniture.entries().filter(|(_, row)| row.quality > 0);
            Rule {
                stand_ins: stand_ins.collect(),
                suited: furnishings
                    .map(|row| row.0)
                    .filter(|&own| catalog.suits(own, id))
                    .collect(),
                least_tiles: kind.least_tiles,
                checks: kind.checks.iter().copied().collect(),
                asked: fittings.iter().map(|asked| asked.0).sum(),
                fittings,
            }
        });
        let mut rooms = Rooms {
            size,
            rules: rules.collect(),
            spaces: Partition::new(size),
            chunks: vec![ChunkRooms::default(); grid.chunks().len()],
            spans: Vec::new(),
            revision: 0,
            latest: Vec::new(),
            spare_survey: Survey::default(),
            furnished: vec![0; catalog.furniture.count()],
            qualities: quality::Maps::new(grid.chunks().len()),
        };
        rooms.refresh(grid, size.chunks());
        rooms
    }

    /// Every room, chunk by chunk. The order depends on the tiles alone.
    pub fn list(&self) -> Vec<Room> {
        let most = self.chunks.iter().map(|chunk| chunk.survey.tallies.len()).sum();
        let mut rooms = Vec::with_capacity(most);
        for (index, chunk) in self.chunks.iter().enumerate() {
            let labels = self.spaces.chunk(index);
            for tally in &chunk.survey.tallies {
                let room = self.room_of(labels, &chunk.survey, tally);
                if room.anchor == labels.pos.cell(tally.anchor.0.into(), tally.anchor.1.into()) {
                    rooms.push(room);
                }
            }
        }
        rooms
    }

    /// The room that a cell belongs to.
    pub fn at(&self, grid: &Grid, cell: Cell) -> Option<Room> {
        let index = self.size.index(cell.chunk())?;
        let pieces = &self.spaces.chunk(index).pieces;
        let (x, y) = cell.local();
        let kind = grid.get(Layer::Paint, cell).filter(|_| pieces.tiles().get((x, y)))?;
        Some(self.room_in(index, pieces.at(x, y), kind))
    }

    /// Covers the room tiles in part of a chunk with rectangles, each in one room.
    pub fn for_each_patch(
        &self,
        grid: &Grid,
        pos: ChunkPos,
        within: &Bitmap,
        mut visit: impl FnMut(crate::Patch, Room),
    ) {
        let Some(index) = self.size.index(pos) else { return };
        let pieces = &self.spaces.chunk(index).pieces;
        for &(kind, painted) in grid.chunk(pos).kinds(Layer::Paint) {
            (painted & *pieces.tiles() & *within).for_each_patch(|patch| {
                visit(patch, self.room_in(index, pieces.at(patch.x, patch.y), kind));
            });
        }
    }

    /// A room that stands for all those of its kind in a chunk, if all or none of them have problems.
    pub fn typical(&self, pos: ChunkPos, kind: KindId) -> Option<Room> {
        let index = self.size.index(pos)?;
        let (labels, survey) = (self.spaces.chunk(index), &self.chunks[index].survey);
        let tallies = survey.tallies.iter().filter(|tally| tally.kind == kind);
        let mut rooms = tallies.map(|tally| self.room_of(labels, survey, tally));
        rooms
            .next()
            .filter(|first| rooms.all(|room| room.problems.is_empty() == first.problems.is_empty()))
    }

    /// Every cell of every working room of a kind.
    pub fn working_cells(&self, grid: &Grid, kind: KindId) -> Vec<Cell> {
        let mut cells = Vec::new();
        for pos in self.size.chunks() {
            let mut tiles = Bitmap::EMPTY;
            self.for_each_patch(grid, pos, &Bitmap::FULL, |patch, room| {
                if room.kind == kind && room.works() {
                    tiles.fill(patch);
                }
            });
            cells.extend(tiles.tiles().map(|(x, y)| pos.cell(x, y)));
        }
        cells
    }

    /// Whether there is a piece of a kind of furniture anywhere.
    #[inline]
    pub(crate) fn has_furniture(&self, kind: KindId) -> bool {
        self.furnished[usize::from(kind)] > 0
    }

    /// A counter that rises whenever a room may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The revision at which the room tiles in a chunk, or their problems, may last have changed.
    pub fn version(&self, pos: ChunkPos) -> u64 {
        self.size.index(pos).map_or(0, |index| self.chunks[index].version)
    }

    /// Among these are all chunks whose rooms have changed since a revision.
    pub(crate) fn changed_since(&self, revision: u64) -> Vec<ChunkPos> {
        let pos = |index| self.spaces.chunk(index).pos;
        let is_later = |&index: &usize| self.chunks[index].version > revision;
        match self.revision - revision {
            0 => Vec::new(),
            1 => self.latest.iter().copied().map(pos).collect(),
            _ => (0..self.chunks.len()).filter(is_later).map(pos).collect(),
        }
    }

    /// The space that holds a cell, if the cell is open.
    pub(crate) fn space_at(&self, cell: Cell) -> Option<Space<'_>> {
        self.spaces.part_at(cell).map(|part| Space { rooms: self, part })
    }

    #[inline]
    fn room_in(&self, index: usize, piece: Piece, kind: KindId) -> Room {
        let survey = &self.chunks[index].survey;
        let tally = survey.tallies_of(piece).find(|tally| tally.kind == kind);
        self.room_of(self.spaces.chunk(index), survey, tally.expect("paint is tallied"))
    }

    #[inline(always)]
    fn room_of(&self, labels: &Labels, survey: &Survey, tally: &Tally) -> Room {
        let (Total { anchor, tiles, kind, found }, openings, beside) =
            match labels.group_of(tally.piece) {
                Some(group) => {
                    let span = &self.spans[group as usize];
                    let total = span.totals.iter().find(|total| total.kind == tally.kind);
                    let kinds = span.totals.iter().map(|total| total.kind);
                    (
                        *total.expect("a span sums its members"),
                        span.openings,
                        kinds.filter(|&kind| kind != tally.kind).min(),
                    )
                }
                None => {
                    let anchor = labels.pos.cell(tally.anchor.0.into(), tally.anchor.1.into());
                    let total = Total {
                        anchor,
                        tiles: tally.tiles.into(),
                        kind: tally.kind,
                        found: tally.found,
                    };
                    (total, survey.openings(tally.piece), survey.kind_beside(tally))
                }
            };
        let rule = &self.rules[usize::from(kind)];
        let problems = Problems::default()
            .with(Problem::NotEnclosed, openings.leaks)
            .with(Problem::Shared, beside.is_some())
            .with(Problem::TooSmall, tiles < rule.least_tiles)
            .with(Problem::NoDoor, !openings.has_way_in)
            .among(rule.checks);
        // What is found of a floor is a tile without one.
        Room {
            anchor,
            kind,
            tiles,
            problems,
            lacking: (found ^ !1) & rule.asked,
            beside: beside.unwrap_or(kind),
        }
    }
}

/// Open tiles on one level, joined by edges.
pub(crate) struct Space<'a> {
    rooms: &'a Rooms,
    part: Part,
}

impl Space<'_> {
    pub fn is_enclosed(&self) -> bool {
        let openings = match self.part {
            Part::Local(chunk, piece) => {
                self.rooms.chunks[usize::from(chunk)].survey.openings(piece)
            }
            Part::Group(group) => self.rooms.spans[group as usize].openings,
        };
        !openings.leaks
    }

    pub fn chunks(&self) -> Vec<ChunkPos> {
        self.rooms.spaces.chunks_of(self.part)
    }

    pub fn tiles(&self, pos: ChunkPos) -> Bitmap {
        self.rooms.spaces.tiles_of(self.part, pos)
    }
}
