//! For one access, the exits of every tile in one flat array.

use super::steps::{DELTAS, DOWN, EXITS_AMONG, Exits, GATE, STAIRS, Step, UP};
use crate::grid::{Bitmap, CHUNK, Cell, Chunk, ChunkPos, Layer, Rect, Size, bits};

/// A tile's place in flat arrays.
pub(super) type Tile = usize;

#[derive(Clone)]
pub(super) struct ExitMap {
    pub exits: Vec<Exits>,
    /// From a tile to the one that each step leads to.
    pub offsets: [isize; 10],
    size: Size,
    /// The walkable tiles as bit rows, with an empty word and row all round each level.
    walkable: Vec<u64>,
    words: usize,
    rows: usize,
}

impl ExitMap {
    pub fn new(size: Size) -> ExitMap {
        let (width, height) = (size.width(), size.height());
        let (columns, rows) = size.in_chunks();
        let (words, rows) = (columns as usize + 2, (rows * CHUNK) as usize + 2);
        ExitMap {
            exits: vec![0; (width * height * size.levels()) as usize],
            offsets: DELTAS.map(|(x, y, level)| ((level * height + y) * width + x) as isize),
            size,
            walkable: vec![0; words * rows * size.levels() as usize],
            words,
            rows,
        }
    }

    /// The tile of a cell that is on the map.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        ((cell.level * self.size.height() + cell.y) * self.size.width() + cell.x) as Tile
    }

    #[inline]
    pub fn after(&self, tile: Tile, step: Step) -> Tile {
        tile.wrapping_add_signed(self.offsets[step])
    }

    /// The steps that can be taken from a tile.
    #[inline]
    pub fn steps(&self, tile: Tile) -> impl Iterator<Item = Step> + use<> {
        bits((self.exits[tile] & !GATE).into()).map(|step| step as Step)
    }

    /// Marks some tiles of a chunk as gates, or as gates no longer.
    pub fn toggle_gates(&mut self, pos: ChunkPos, tiles: &Bitmap) {
        for (x, y) in tiles.tiles() {
            let tile = self.tile(pos.cell(x, y));
            self.exits[tile] ^= GATE;
        }
    }

    fn word(&self, cell: Cell) -> usize {
        (cell.level as usize * self.rows + cell.y as usize + 1) * self.words
            + (cell.x / CHUNK) as usize
            + 1
    }

    /// Whether every tile of a rectangle is on the map and walkable.
    #[inline]
    pub fn is_clear(&self, area: Rect, level: i32) -> bool {
        area.intersection(self.size.rect()) == area
            && (area.x / CHUNK..=(area.right() - 1) / CHUNK).all(|column| {
                let left = area.x.max(column * CHUNK);
                let width = area.right().min((column + 1) * CHUNK) - left;
                let wanted = u64::MAX >> (CHUNK - width) << (left % CHUNK);
                let rows = self.walkable[self.word(Cell::new(left, area.y, level))..].iter();
                rows.step_by(self.words).take(area.height as usize).all(|row| !row & wanted == 0)
            })
    }

    /// Takes in a chunk's walkable tiles and stairs. `changed` hears of each tile whose exits do.
    pub fn set_chunk(
        &mut self,
        pos: ChunkPos,
        walkable: &Bitmap,
        chunk: &Chunk,
        old_stairs: &Bitmap,
        mut changed: impl FnMut(Tile),
    ) {
        let first_word = self.word(pos.cell(0, 0));
        let mut differing = Bitmap::EMPTY;
        for (y, &row) in walkable.0.iter().enumerate() {
            differing.0[y] =
                row ^ std::mem::replace(&mut self.walkable[first_word + y * self.words], row);
        }
        if let Some(patch) = differing.bounds() {
            let area = patch.on_map(pos).grown(1).intersection(self.size.rect());
            for y in area.y..area.bottom() {
                for part in area.chunks(pos.level).filter(|part| part.y == y / CHUNK) {
                    let span = part.rect().intersection(area);
                    self.redo_row(
                        Cell::new(span.x, y, pos.level),
                        span.width as usize,
                        &mut changed,
                    );
                }
            }
        }
        for (y, row) in (0..).zip((chunk.stairs() | *old_stairs).0) {
            for x in bits(row) {
                let end = |layer, step| Exits::from(chunk.any(layer).get((x, y))) << step;
                let tile = self.tile(pos.cell(x, y));
                let exits = self.exits[tile] & !STAIRS
                    | end(Layer::StairsUp, UP)
                    | end(Layer::StairsDown, DOWN);
                if std::mem::replace(&mut self.exits[tile], exits) != exits {
                    changed(tile);
                }
            }
        }
    }

    /// Works out the level exits of some tiles in a row within one chunk.
    fn redo_row(&mut self, first: Cell, count: usize, changed: &mut impl FnMut(Tile)) {
        let (word, first_tile) = (self.word(first), self.tile(first));
        let mut rows = [word - self.words, word, word + self.words].map(|word| {
            let [west, middle, east] =
                [word - 1, word, word + 1].map(|word| u128::from(self.walkable[word]));
            (west >> 63 | middle << 1 | east << 65) >> first.local().0
        });
        for (tile, exits) in (first_tile..).zip(&mut self.exits[first_tile..][..count]) {
            let [above, middle, below] = rows.map(|row| row as usize & 7);
            let new = *exits & (STAIRS | GATE)
                | Exits::from(EXITS_AMONG[above | middle << 3 | below << 6]);
            if std::mem::replace(exits, new) != new {
                changed(tile);
            }
            rows = rows.map(|row| row >> 1);
        }
    }
}
