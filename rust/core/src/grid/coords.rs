//! Places and extents on the map. X runs east, y south, and (0, 0) is the north-west corner.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Tiles along a chunk's side: one bit row.
pub const CHUNK: i32 = 64;

/// One tile on one level, on the map or not. Cells sort by level, then in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// 0 is the ground.
    pub level: i32,
    /// The row.
    pub y: i32,
    /// The column.
    pub x: i32,
}

impl Cell {
    /// The cell at a column, a row and a level.
    pub const fn new(x: i32, y: i32, level: i32) -> Cell {
        Cell { level, y, x }
    }

    /// The chunk that holds it.
    pub const fn chunk(self) -> ChunkPos {
        ChunkPos { level: self.level, y: self.y.div_euclid(CHUNK), x: self.x.div_euclid(CHUNK) }
    }

    /// Its column and row within that chunk.
    pub const fn local(self) -> (u32, u32) {
        (self.x.rem_euclid(CHUNK) as u32, self.y.rem_euclid(CHUNK) as u32)
    }

    /// The cell that shares the given edge.
    pub const fn toward(self, facing: Facing) -> Cell {
        let (x, y) = facing.step();
        Cell::new(self.x + x, self.y + y, self.level)
    }
}

/// A chunk's place, counted in chunks, on the map or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ChunkPos {
    /// 0 is the ground.
    pub level: i32,
    /// The row of chunks.
    pub y: i32,
    /// The column of chunks.
    pub x: i32,
}

impl ChunkPos {
    /// The cell at a column and row within this chunk.
    pub const fn cell(self, x: u32, y: u32) -> Cell {
        Cell::new(self.x * CHUNK + x as i32, self.y * CHUNK + y as i32, self.level)
    }

    /// The chunk this many chunks east, south and up.
    pub const fn offset(self, x: i32, y: i32, level: i32) -> ChunkPos {
        ChunkPos { level: self.level + level, y: self.y + y, x: self.x + x }
    }

    /// The chunk that shares the given edge.
    pub const fn toward(self, facing: Facing) -> ChunkPos {
        let (x, y) = facing.step();
        self.offset(x, y, 0)
    }

    /// The tiles that it covers.
    pub const fn rect(self) -> Rect {
        Rect { x: self.x * CHUNK, y: self.y * CHUNK, width: CHUNK, height: CHUNK }
    }
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The westmost column.
    pub x: i32,
    /// The northmost row.
    pub y: i32,
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Rect {
    /// The rectangle that two opposite corners span, both included, in either order.
    pub fn spanning([x0, y0]: [i32; 2], [x1, y1]: [i32; 2]) -> Rect {
        Rect {
            x: x0.min(x1),
            y: y0.min(y1),
            width: (x0 - x1).abs() + 1,
            height: (y0 - y1).abs() + 1,
        }
    }

    /// The one tile of a cell.
    pub const fn of_cell(cell: Cell) -> Rect {
        Rect { x: cell.x, y: cell.y, width: 1, height: 1 }
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// A number for 64×64 tiles, scaled to its area and rounded down.
    pub fn share(self, of: u32) -> u32 {
        (u64::from(of) * (self.width * self.height) as u64 / (CHUNK * CHUNK) as u64) as u32
    }

    /// Whether it holds no tile.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether it holds this tile.
    pub const fn contains(self, x: i32, y: i32) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    /// This rectangle with a margin on every side, which may be negative.
    pub const fn grown(self, by: i32) -> Rect {
        Rect {
            x: self.x - by,
            y: self.y - by,
            width: self.width + 2 * by,
            height: self.height + 2 * by,
        }
    }

    /// The tiles in both.
    #[inline]
    pub fn intersection(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.right().min(other.right()) - x).max(0);
        let height = (self.bottom().min(other.bottom()) - y).max(0);
        Rect { x, y, width, height }
    }

    /// Its cell on a level that is nearest to another. It must not be empty.
    pub fn nearest_to(self, cell: Cell, level: i32) -> Cell {
        let x = cell.x.clamp(self.x, self.right() - 1);
        Cell::new(x, cell.y.clamp(self.y, self.bottom() - 1), level)
    }

    /// The steps east and south, or west and north, from this rectangle to another.
    #[inline]
    pub fn gap_to(self, other: Rect) -> i32 {
        let gap = |a: i32, b: i32| (a.max(b) + 1).max(0);
        gap(self.x - other.right(), other.x - self.right())
            + gap(self.y - other.bottom(), other.y - self.bottom())
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        let last = [self.right().max(other.right()) - 1, self.bottom().max(other.bottom()) - 1];
        Rect::spanning([self.x.min(other.x), self.y.min(other.y)], last)
    }

    /// The chunks that it touches on one level, in reading order.
    pub fn chunks(self, level: i32) -> impl Iterator<Item = ChunkPos> {
        let first = Cell::new(self.x, self.y, level).chunk();
        let last = Cell::new(self.right() - 1, self.bottom() - 1, level).chunk();
        (first.y..=last.y)
            .filter(move |_| !self.is_empty())
            .flat_map(move |y| (first.x..=last.x).map(move |x| ChunkPos { level, y, x }))
    }
}

/// One of the four edges of a tile, clockwise from north.
#[derive(
    Clone, Copy, Debug, PartialEq, Hash, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Facing {
    /// Toward smaller y.
    North,
    /// Toward larger x.
    East,
    /// Toward larger y.
    South,
    /// Toward smaller x.
    West,
}

impl Facing {
    /// All four, in the order of their discriminants.
    pub const ALL: [Facing; 4] = [Facing::North, Facing::East, Facing::South, Facing::West];

    /// The direction that [`Layer::Facing`](super::Layer::Facing) stores as this kind.
    pub const fn from_id(id: u8) -> Facing {
        Facing::ALL[id as usize % 4]
    }

    /// The change in x and y of a step this way.
    pub const fn step(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// This direction after some clockwise quarter turns.
    pub const fn turned(self, quarters: usize) -> Facing {
        Facing::ALL[(self as usize + quarters) % 4]
    }

    /// Whether it is north or south.
    pub const fn is_vertical(self) -> bool {
        matches!(self, Facing::North | Facing::South)
    }
}

/// The extent of a map, always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[i64; 3]", into = "[i64; 3]")]
pub struct Size {
    width: i32,
    height: i32,
    levels: i32,
}

/// Why an extent is no map.
#[derive(Debug, thiserror::Error)]
pub enum SizeError {
    /// A side is out of range.
    #[error("a map is 8 to 1024 tiles a side, not {0}x{1}")]
    Side(i64, i64),
    /// The number of levels is out of range.
    #[error("a map has 1 to 8 levels, not {0}")]
    Levels(i64),
}

impl Size {
    /// In tiles.
    pub const LONGEST_SIDE: i32 = 1024;
    /// The ground is one of them.
    pub const MOST_LEVELS: i32 = 8;

    /// Checks an extent against the limits.
    pub fn new(width: i64, height: i64, levels: i64) -> Result<Size, SizeError> {
        if ![width, height].iter().all(|side| (8..=Size::LONGEST_SIDE.into()).contains(side)) {
            return Err(SizeError::Side(width, height));
        }
        if !(1..=Size::MOST_LEVELS.into()).contains(&levels) {
            return Err(SizeError::Levels(levels));
        }
        Ok(Size { width: width as i32, height: height as i32, levels: levels as i32 })
    }

    /// Tiles from west to east.
    pub const fn width(self) -> i32 {
        self.width
    }

    /// Tiles from north to south.
    pub const fn height(self) -> i32 {
        self.height
    }

    /// How many levels there are.
    pub const fn levels(self) -> i32 {
        self.levels
    }

    /// The tiles of one level.
    pub const fn rect(self) -> Rect {
        Rect { x: 0, y: 0, width: self.width, height: self.height }
    }

    /// Whether a cell is on the map.
    pub const fn contains(self, cell: Cell) -> bool {
        self.rect().contains(cell.x, cell.y) && cell.level >= 0 && cell.level < self.levels
    }

    /// Chunks from west to east, and from north to south.
    pub const fn in_chunks(self) -> (i32, i32) {
        ((self.width + CHUNK - 1) / CHUNK, (self.height + CHUNK - 1) / CHUNK)
    }

    /// Every chunk, in the order of [`Size::index`].
    pub fn chunks(self) -> impl Iterator<Item = ChunkPos> {
        (0..self.levels).flat_map(move |level| self.rect().chunks(level))
    }

    /// A chunk's place in arrays that have an entry for each, if it is on the map.
    #[inline]
    pub fn index(self, pos: ChunkPos) -> Option<usize> {
        let (columns, rows) = self.in_chunks();
        let inside = (0..columns).contains(&pos.x)
            && (0..rows).contains(&pos.y)
            && (0..self.levels).contains(&pos.level);
        inside.then(|| ((pos.level * rows + pos.y) * columns + pos.x) as usize)
    }
}

impl Default for Size {
    fn default() -> Size {
        Size { width: 64, height: 64, levels: 4 }
    }
}

impl TryFrom<[i64; 3]> for Size {
    type Error = SizeError;

    fn try_from([width, height, levels]: [i64; 3]) -> Result<Size, SizeError> {
        Size::new(width, height, levels)
    }
}

impl From<Size> for [i64; 3] {
    fn from(size: Size) -> [i64; 3] {
        [size.width, size.height, size.levels].map(i64::from)
    }
}
