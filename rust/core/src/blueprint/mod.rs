//! A blueprint: what is built on a rectangle of one or more levels, to turn, mirror and stamp
//! elsewhere. It is always trimmed to what it holds.

mod reading;
mod writing;

pub use reading::BlueprintError;

use crate::catalog::{Catalog, KindId};
use crate::grid::{Cell, Facing, Furniture, Grid, Layer, Rect};

/// The most tiles in a blueprint, or in all the copies of one stamp, over all their levels.
pub const MAX_STAMP_TILES: i64 = 1 << 19;
/// Copies share an edge if both of a blueprint's own have walls at this many of the same places.
const SHARED_WALL: usize = 3;
/// The width that is left between copies where a door of one would open into the next.
const CORRIDOR: i32 = 2;

/// What stands on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fixture {
    Wall(KindId),
    /// With no facing it follows its walls.
    Door(KindId, Option<Facing>),
    /// The foot of them.
    Stairs,
    /// Any tile of a piece. Like pieces can fill their tiles in only one way.
    Furniture(KindId, Facing),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile {
    pub fixture: Option<Fixture>,
    pub floor: Option<KindId>,
    pub room: Option<KindId>,
}

/// Its kinds are those of one catalog. As text it names them, and so suits any catalog that has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    /// Width, height and levels.
    size: [i32; 3],
    /// By level, and then in reading order.
    tiles: Vec<Tile>,
}

impl Blueprint {
    /// What is built in an area on some levels. Furniture that the area's edge cuts is left out.
    pub fn copy(
        grid: &Grid,
        catalog: &Catalog,
        area: Rect,
        levels: std::ops::Range<i32>,
    ) -> Result<Blueprint, BlueprintError> {
        let chunks =
            levels.clone().flat_map(|level| area.intersection(grid.size().rect()).chunks(level));
        let built = chunks.filter_map(|pos| {
            let tiles = grid.chunk(pos).developed() | *grid.chunk(pos).any(Layer::Paint);
            Some((
                (tiles & crate::grid::Bitmap::of_rect(area, pos)).bounds()?.on_map(pos),
                pos.level,
            ))
        });
        let (area, top) =
            built.reduce(|a, b| (a.0.union(b.0), b.1)).ok_or(BlueprintError::Empty)?;
        let size = [area.width, area.height, top + 1 - levels.start];
        let tile = |at: Cell| {
            let cell = Cell::new(area.x + at.x, area.y + at.y, levels.start + at.level);
            let chunk = grid.chunk(cell.chunk());
            let get = |layer| chunk.get(layer, cell.local());
            let piece = Furniture::at(catalog, chunk, cell)
                .filter(|piece| piece.rect().intersection(area) == piece.rect());
            let fixture = get(Layer::Wall)
                .map(Fixture::Wall)
                .or(get(Layer::Door)
                    .map(|kind| Fixture::Door(kind, get(Layer::Facing).map(Facing::from_id))))
                .or(get(Layer::StairsUp).map(|_| Fixture::Stairs))
                .or(piece.map(|piece| Fixture::Furniture(piece.kind, piece.facing)));
            Tile { fixture, floor: get(Layer::Floor), room: get(Layer::Paint) }
        };
        check_size(size)?;
        Blueprint::from_fn(size, tile).trimmed()
    }

    fn from_fn(size: [i32; 3], tile: impl FnMut(Cell) -> Tile) -> Blueprint {
        Blueprint { size, tiles: cells(size).map(tile).collect() }
    }

    /// Empty levels below the rest are kept, since they say how high it is built.
    fn trimmed(self) -> Result<Blueprint, BlueprintError> {
        let used = self
            .tiles()
            .filter(|(_, tile)| *tile != Tile::default())
            .map(|(cell, _)| (Rect::of_cell(cell), cell.level));
        let (area, top) = used.reduce(|a, b| (a.0.union(b.0), b.1)).ok_or(BlueprintError::Empty)?;
        Ok(match [area.width, area.height, top + 1] {
            size if size == self.size => self,
            size => Blueprint::from_fn(size, |cell| {
                self.at(Cell { x: cell.x + area.x, y: cell.y + area.y, ..cell })
            }),
        })
    }

    /// Its width, its height and how many levels it has.
    pub fn size(&self) -> [i32; 3] {
        self.size
    }

    fn index(&self, cell: Cell) -> usize {
        ((cell.level * self.size[1] + cell.y) * self.size[0] + cell.x) as usize
    }

    fn at(&self, cell: Cell) -> Tile {
        self.tiles[self.index(cell)]
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        cells(self.size).zip(self.tiles.iter().copied())
    }

    /// Its furniture, or the first piece that does not have all its tiles.
    pub(crate) fn pieces(&self, catalog: &Catalog) -> Result<Vec<Furniture>, Furniture> {
        let (mut pieces, mut is_claimed) = (Vec::new(), vec![false; self.tiles.len()]);
        for (at, (corner, tile)) in self.tiles().enumerate() {
            let Some(Fixture::Furniture(kind, facing)) = tile.fixture.filter(|_| !is_claimed[at])
            else {
                continue;
            };
            let piece = Furniture::new(catalog, kind, facing, corner);
            for (_, cell) in piece.parts() {
                let is_its_own = cell.x < self.size[0]
                    && cell.y < self.size[1]
                    && self.at(cell).fixture == tile.fixture;
                if !is_its_own || std::mem::replace(&mut is_claimed[self.index(cell)], true) {
                    return Err(piece);
                }
            }
            pieces.push(piece);
        }
        Ok(pieces)
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Blueprint {
        let [width, height, levels] = self.size;
        Blueprint::from_fn([height, width, levels], |cell| {
            self.at(Cell { x: cell.y, y: height - 1 - cell.x, ..cell })
                .faced(|facing| facing.turned(1))
        })
    }

    /// With east and west swapped.
    pub fn mirrored(&self) -> Blueprint {
        let swapped = |facing: Facing| if facing.is_vertical() { facing } else { facing.turned(2) };
        Blueprint::from_fn(self.size, |cell| {
            self.at(Cell { x: self.size[0] - 1 - cell.x, ..cell }).faced(swapped)
        })
    }

    /// How far apart its copies are, east and south: its size, less one where they share a wall, or
    /// with a corridor where a door would meet a wall.
    pub fn step(&self) -> [i32; 2] {
        [0, 1].map(|axis| {
            let (side, length) = (self.size[axis], self.size[1 - axis]);
            if side <= 2 {
                return side;
            }
            // For each line across it, what stands at both ends, and next to those.
            let lines = cells([length, 1, self.size[2]]).map(|along| {
                let cell = |at| {
                    if axis == 0 {
                        Cell::new(at, along.x, along.level)
                    } else {
                        Cell { y: at, ..along }
                    }
                };
                [[0, side - 1], [1, side - 2]].map(|pair| pair.map(|at| self.at(cell(at)).fixture))
            });
            let is_barrier = |fixture: &Option<Fixture>| {
                matches!(fixture, Some(Fixture::Wall(_) | Fixture::Door(..)))
            };
            let blocks_a_door = |[ends, within]: [[Option<Fixture>; 2]; 2]| match ends {
                [Some(Fixture::Door(..)), Some(Fixture::Wall(_))] => !is_barrier(&within[0]),
                [Some(Fixture::Wall(_)), Some(Fixture::Door(..))] => !is_barrier(&within[1]),
                _ => false,
            };
            if lines.clone().any(blocks_a_door) {
                return side + CORRIDOR;
            }
            let ends = lines.map(|[ends, _]| ends);
            let is_clear =
                ends.clone().flatten().all(|fixture| fixture.is_none() || is_barrier(&fixture));
            let walled = ends.filter(|pair| pair.iter().all(is_barrier)).count();
            side - i32::from(is_clear && walled >= SHARED_WALL)
        })
    }

    /// How many copies fit an area each way, and at least one.
    pub(crate) fn copies_in(&self, area: Rect) -> [i32; 2] {
        let (step, extent) = (self.step(), [area.width, area.height]);
        [0, 1].map(|axis| 1 + (extent[axis] - self.size[axis]).max(0) / step[axis])
    }

    pub(crate) fn is_within_limit(&self, [columns, rows]: [i32; 2]) -> bool {
        self.tiles.len() as i64 * i64::from(columns) * i64::from(rows) <= MAX_STAMP_TILES
    }

    /// The area to stamp for a drag that holds the first copy by its middle, and reaches into the
    /// last. It stops growing at the limit.
    pub fn span(&self, start: [i32; 2], end: [i32; 2]) -> Rect {
        let step = self.step();
        let mut further =
            [0, 1].map(|axis| ((end[axis] - start[axis]).abs() + step[axis] / 2) / step[axis]);
        while further != [0; 2] && !self.is_within_limit(further.map(|count| count + 1)) {
            further[usize::from(further[1] > further[0])] -= 1;
        }
        let [(x, width), (y, height)] = [0, 1].map(|axis| {
            let (first, reach) =
                (start[axis] - (self.size[axis] - 1) / 2, further[axis] * step[axis]);
            (if end[axis] < start[axis] { first - reach } else { first }, self.size[axis] + reach)
        });
        Rect { x, y, width, height }
    }
}

impl Tile {
    fn faced(self, turn: impl Fn(Facing) -> Facing) -> Tile {
        let fixture = match self.fixture {
            Some(Fixture::Door(kind, facing)) => Some(Fixture::Door(kind, facing.map(turn))),
            Some(Fixture::Furniture(kind, facing)) => Some(Fixture::Furniture(kind, turn(facing))),
            other => other,
        };
        Tile { fixture, ..self }
    }
}

fn cells([width, height, levels]: [i32; 3]) -> impl Iterator<Item = Cell> + Clone {
    (0..levels).flat_map(move |level| {
        (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y, level)))
    })
}

fn check_size(size: [i32; 3]) -> Result<(), BlueprintError> {
    let is_small = size.iter().all(|&side| side <= crate::grid::Size::LONGEST_SIDE)
        && size.map(i64::from).iter().product::<i64>() <= MAX_STAMP_TILES;
    if is_small { Ok(()) } else { Err(BlueprintError::TooLarge) }
}
