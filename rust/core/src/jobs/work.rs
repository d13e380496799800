//! The kinds of job, and what each does to tiles.

use crate::catalog::{Catalog, ConstructionTuning};
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Furniture, Grid, Layer, PackedCell, Rect};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// What a builder does at a tile.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Work {
    RemoveFurniture,
    /// Of a door too.
    RemoveWall,
    RemoveStairs,
    RemoveFloor,
    Floor,
    Stairs,
    Door,
    Wall,
    Furniture,
}

impl Work {
    /// Every kind, in the order of their discriminants.
    pub const ALL: &[Work] = Work::VARIANTS;

    /// A door takes none, so that builders who are shut in can be let out.
    pub(super) fn takes_materials(self) -> bool {
        !self.is_removal() && self != Work::Door
    }

    /// Whether it takes something away.
    pub fn is_removal(self) -> bool {
        self < Work::Floor
    }

    pub(super) fn is_for_furniture(self) -> bool {
        matches!(self, Work::RemoveFurniture | Work::Furniture)
    }

    pub(super) fn ticks(self, tuning: &ConstructionTuning) -> u16 {
        (match self {
            Work::Floor | Work::RemoveFloor => tuning.floor_ticks,
            Work::Wall => tuning.wall_ticks,
            Work::Door => tuning.door_ticks,
            Work::Stairs => tuning.stairs_ticks,
            Work::Furniture => tuning.furniture_ticks,
            Work::RemoveFurniture | Work::RemoveWall | Work::RemoveStairs => tuning.removal_ticks,
        }) as u16
    }

    /// How many tiles further a builder would walk for other work first. So floors come before
    /// walls, walls before furniture, and one level before the next.
    pub(super) fn reluctance(self, level: i32) -> i32 {
        let tiles = match self {
            Work::RemoveFurniture | Work::RemoveWall => 0,
            Work::Floor => 2,
            Work::Door | Work::Stairs => 8,
            Work::RemoveFloor => 10,
            Work::Wall => 16,
            Work::Furniture => 36,
            Work::RemoveStairs => 48,
        };
        tiles + if self.is_removal() { 0 } else { 40 * level }
    }
}

/// One job: its kind, and the tiles that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct JobTiles {
    pub work: Work,
    pub corner: PackedCell,
    pub size: [u8; 2],
}

/// The chunks that a job changes, as it leaves them.
pub(super) type NewChunks = SmallVec<[(ChunkPos, Chunk); 2]>;

/// What is built and what is planned.
#[derive(Clone, Copy)]
pub(super) struct Grids<'a> {
    pub built: &'a Grid,
    pub planned: &'a Grid,
    pub catalog: &'a Catalog,
}

impl Grids<'_> {
    /// The piece that a job at a cell takes down or puts up.
    pub fn piece(&self, work: Work, cell: Cell) -> Option<Furniture> {
        let grid = if work.is_removal() { self.built } else { self.planned };
        work.is_for_furniture()
            .then(|| Furniture::at(self.catalog, grid.chunk(cell.chunk()), cell))?
    }

    pub fn spot(&self, work: Work, cell: Cell) -> JobTiles {
        let area = self.piece(work, cell).map_or(Rect::of_cell(cell), |piece| piece.rect());
        let corner = Cell::new(area.x, area.y, cell.level).into();
        JobTiles { work, corner, size: [area.width as u8, area.height as u8] }
    }

    pub fn outcome(&self, spot: JobTiles) -> NewChunks {
        let (foot, mut outcome) = (spot.corner.cell(), NewChunks::new());
        for pos in spot.area().chunks(foot.level) {
            let (mut chunk, planned) = (self.built.chunk(pos).clone(), self.planned.chunk(pos));
            let tiles = Bitmap::of_rect(spot.area(), pos);
            let layers: &[Layer] = match spot.work {
                Work::Floor | Work::RemoveFloor => &[Layer::Floor, Layer::Paint],
                Work::Wall | Work::Door | Work::RemoveWall => &BARRIERS,
                Work::Stairs | Work::RemoveStairs => &[Layer::StairsUp],
                Work::Furniture | Work::RemoveFurniture => &Layer::FURNITURE,
            };
            let is_cleared = matches!(spot.work, Work::RemoveWall | Work::RemoveFurniture);
            let source = if is_cleared { &Chunk::VOID } else { planned };
            layers.iter().for_each(|&layer| chunk.copy(layer, &tiles, source));
            outcome.push((pos, chunk));
        }
        outcome.extend(spot.head().map(|head| (head.chunk(), self.head_after(head))));
        outcome
    }

    /// Nobody may be able to stand beside the head of stairs, so their job sees to that tile too.
    fn head_after(&self, head: Cell) -> Chunk {
        let (mut chunk, planned) =
            (self.built.chunk(head.chunk()).clone(), self.planned.chunk(head.chunk()));
        let tile = Bitmap::of_tile(head.local());
        chunk.copy(Layer::StairsDown, &tile, planned);
        let holds = |chunk: &Chunk, layer| chunk.any(layer).get(head.local());
        if holds(planned, Layer::StairsDown) || !holds(&chunk, Layer::StairsUp) {
            [Layer::Floor, Layer::Paint]
                .iter()
                .for_each(|&layer| chunk.copy(layer, &tile, planned));
            let source = if holds(planned, Layer::Furniture) { &Chunk::VOID } else { planned };
            BARRIERS.iter().for_each(|&layer| chunk.copy(layer, &tile, source));
        }
        chunk
    }
}

const BARRIERS: [Layer; 3] = [Layer::Wall, Layer::Door, Layer::Facing];

impl JobTiles {
    pub fn area(self) -> Rect {
        let (Cell { x, y, .. }, [width, height]) = (self.corner.cell(), self.size.map(i32::from));
        Rect { x, y, width, height }
    }

    pub fn level(self) -> i32 {
        self.corner.cell().level
    }

    /// The upper end, for a job on stairs.
    pub fn head(self) -> Option<Cell> {
        let is_stairs = matches!(self.work, Work::Stairs | Work::RemoveStairs);
        is_stairs.then(|| Cell { level: self.level() + 1, ..self.corner.cell() })
    }

    /// Its own tiles.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        cells_of(self.area(), self.level())
    }

    /// Where it can be done from: on or beside it, corners included.
    pub fn stands(self) -> impl Iterator<Item = Cell> {
        let above = self.head().filter(|_| self.work.is_removal()).map(|head| head.level);
        let area = self.area().grown(1);
        [self.level()].into_iter().chain(above).flat_map(move |level| cells_of(area, level))
    }
}

pub(super) fn cells_of(area: Rect, level: i32) -> impl Iterator<Item = Cell> {
    (area.y..area.bottom())
        .flat_map(move |y| (area.x..area.right()).map(move |x| Cell::new(x, y, level)))
}
