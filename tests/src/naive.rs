//! The rules of docs/rules.md, a tile at a time, written for plainness alone.

use crate::naive_furniture::{Piece, counts_as};
use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{
    Cell, Facing, Furniture, Layer, Order, Problem, Reason, Size, Tool, Verdict, World,
};

const LAND: Option<u8> = Some(0);
const DEEP: Option<u8> = Some(2);

/// Everything about one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "each field is the layer of that name")]
pub struct Tile {
    pub ground: Option<u8>,
    pub floor: Option<u8>,
    pub wall: Option<u8>,
    pub door: Option<(u8, Facing)>,
    pub stairs_up: bool,
    pub stairs_down: bool,
    pub furniture: Option<Piece>,
    pub paint: Option<u8>,
}

impl Tile {
    pub(crate) fn is_void(&self) -> bool {
        self.ground.is_none() && self.floor.is_none()
    }

    /// Whether it is land or floor.
    pub fn has_footing(&self) -> bool {
        self.ground == LAND || self.floor.is_some()
    }

    pub(crate) fn is_barrier(&self) -> bool {
        self.wall.is_some() || self.door.is_some()
    }

    pub(crate) fn has_stairs(&self) -> bool {
        self.stairs_up || self.stairs_down
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.is_void() && !self.is_barrier()
    }
}

/// A room as anchor, kind, tiles, problems and what it lacks: `None` is a floor.
pub type NaiveRoom = (Cell, u8, u32, Vec<Problem>, Vec<Option<u8>>);

pub(crate) type Results = BTreeMap<Cell, Result<Tile, Reason>>;

/// For each built-in kind of room, its least tiles and its furniture.
const ROOMS: [(usize, &[u8]); 16] = [
    (6, &[0, 1]),
    (16, &[2, 3]),
    (4, &[5]),
    (9, &[6]),
    (9, &[7]),
    (16, &[]),
    (20, &[0, 1]),
    (12, &[1]),
    (9, &[4]),
    (16, &[2]),
    (12, &[8]),
    (2, &[]),
    (9, &[]),
    (4, &[]),
    (9, &[]),
    (9, &[]),
];
/// The yard and the deliveries room.
pub(crate) const OUTDOORS: [u8; 2] = [5, 14];

/// A copy of a world's tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The map's extent.
    pub size: Size,
    tiles: Vec<Tile>,
}

impl Map {
    /// Reads every tile.
    pub fn of(world: &World) -> Map {
        let mut map = Map { size: world.grid().size(), tiles: Vec::new() };
        map.tiles = map
            .cells()
            .map(|cell| {
                let chunk = world.grid().chunk(cell.chunk());
                let get = |layer| chunk.get(layer, cell.local());
                Tile {
                    ground: get(Layer::Ground),
                    floor: get(Layer::Floor),
                    wall: get(Layer::Wall),
                    door: get(Layer::Door).zip(get(Layer::Facing).map(Facing::from_id)),
                    stairs_up: get(Layer::StairsUp).is_some(),
                    stairs_down: get(Layer::StairsDown).is_some(),
                    furniture: Furniture::at(world.catalog(), chunk, cell)
                        .map(|piece| (piece.kind, piece.facing, piece.corner)),
                    paint: get(Layer::Paint),
                }
            })
            .collect();
        map
    }

    /// Every cell, by level and in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = (self.size.width(), self.size.height());
        (0..width * height * self.size.levels())
            .map(move |n| Cell::new(n % width, n / width % height, n / width / height))
    }

    /// A cell's place among [`Map::cells`].
    pub fn index(&self, cell: Cell) -> usize {
        ((cell.level * self.size.height() + cell.y) * self.size.width() + cell.x) as usize
    }

    /// A tile. Off the map it is void.
    pub fn at(&self, cell: Cell) -> Tile {
        if self.size.contains(cell) { self.tiles[self.index(cell)] } else { Tile::default() }
    }

    fn space(&self, start: Cell, seen: &mut [bool]) -> (Vec<Cell>, bool) {
        let (mut cells, mut enclosed, mut next) = (vec![start], true, 0);
        seen[self.index(start)] = true;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for beside in Facing::ALL.map(|side| cell.toward(side)) {
                enclosed &= !self.at(beside).is_void();
                if self.at(beside).is_open()
                    && !std::mem::replace(&mut seen[self.index(beside)], true)
                {
                    cells.push(beside);
                }
            }
        }
        (cells, enclosed)
    }

    /// The cells of the space round an open one, and whether it is enclosed.
    pub(crate) fn space_at(&self, cell: Cell) -> (Vec<Cell>, bool) {
        self.space(cell, &mut vec![false; self.tiles.len()])
    }

    /// The rooms by flood fill, sorted, for the built-in catalog.
    pub fn rooms(&self) -> Vec<NaiveRoom> {
        let (mut rooms, mut seen) = (Vec::new(), vec![false; self.tiles.len()]);
        for start in self.cells() {
            if !self.at(start).is_open() || seen[self.index(start)] {
                continue;
            }
            let (cells, enclosed) = self.space(start, &mut seen);
            let by_door = |cell: Cell| {
                Facing::ALL.iter().any(|&side| self.at(cell.toward(side)).door.is_some())
            };
            let has_way_in = cells.iter().any(|&cell| by_door(cell) || self.at(cell).has_stairs());
            let kinds: BTreeSet<u8> =
                cells.iter().filter_map(|&cell| self.at(cell).paint).collect();
            for &kind in &kinds {
                let own: Vec<Cell> =
                    cells.iter().copied().filter(|&c| self.at(c).paint == Some(kind)).collect();
                let is_yard = OUTDOORS.contains(&kind);
                let checks = [
                    (Problem::NotEnclosed, !enclosed && !is_yard),
                    (Problem::Shared, kinds.len() > 1 && !is_yard),
                    (Problem::TooSmall, own.len() < ROOMS[usize::from(kind)].0),
                    (Problem::NoDoor, !has_way_in && !is_yard),
                ];
                let problems = checks.iter().filter(|check| check.1).map(|check| check.0).collect();
                let is_bare = !is_yard && own.iter().any(|&cell| self.at(cell).floor.is_none());
                let has = |asked: &u8| {
                    own.iter().any(|&cell| {
                        self.at(cell).furniture.is_some_and(|piece| counts_as(piece, *asked))
                    })
                };
                let missing = ROOMS[usize::from(kind)]
                    .1
                    .iter()
                    .filter(|asked| !has(asked))
                    .map(|&asked| Some(asked));
                let lacks = is_bare.then_some(None).into_iter().chain(missing).collect();
                rooms.push((*own.iter().min().unwrap(), kind, own.len() as u32, problems, lacks));
            }
        }
        rooms.sort();
        rooms
    }

    fn is_supported(&self, cell: Cell) -> bool {
        let below = (-8..=8)
            .flat_map(|y| (-8..=8).map(move |x| Cell::new(cell.x + x, cell.y + y, cell.level - 1)));
        below.map(|cell| self.at(cell)).any(|tile| tile.wall.is_some() || tile.has_stairs())
    }

    /// Applies a building order, and returns each tile's verdict.
    pub fn apply(&mut self, order: &Order, kind: u8) -> Vec<(Cell, Verdict)> {
        let from = order.from.unwrap().map(|n| n as i32);
        let to = order.to.map_or(from, |to| to.map(|n| n as i32));
        let (xs, ys) = ([from[0], to[0]], [from[1], to[1]]);
        let span = |[a, b]: [i32; 2]| a.min(b)..=a.max(b);
        let mut cells: Vec<Cell> = span(ys)
            .flat_map(|y| span(xs).map(move |x| Cell::new(x, y, order.level as i32)))
            .collect();
        cells.retain(|cell| {
            order.tool != Tool::Wall || xs.contains(&cell.x) || ys.contains(&cell.y)
        });

        let mut results = Results::new();
        if matches!(order.tool, Tool::Door | Tool::Furnish | Tool::Move) {
            let [from, to] = [from, to].map(|[x, y]| Cell::new(x, y, order.level as i32));
            let level = order.to_level.unwrap_or(order.level) as i32;
            results = match order.tool {
                Tool::Move => self.furnish(order, kind, from, Cell { level, ..to }),
                Tool::Door => self.doors(order, kind, from, to),
                _ => self.furnish_row(order, kind, from, to),
            };
            cells.clear();
        }
        if matches!(order.tool, Tool::Building | Tool::Room) {
            let sides = [*span(xs).start(), *span(ys).start(), *span(xs).end(), *span(ys).end()];
            let rule = if order.tool == Tool::Room { Map::room } else { Map::building };
            results = rule(self, sides, order.level as i32, kind);
            cells.clear();
        }
        if order.tool == Tool::Demolish && order.kind.as_deref() != Some("floors") {
            results.extend(
                cells
                    .iter()
                    .filter_map(|&cell| self.at(cell).furniture)
                    .flat_map(|piece| self.without(piece)),
            );
        }
        for cell in cells {
            let result = self.rule(order, kind, cell, self.at(cell));
            results.insert(cell, result);
            let (Ok(new), old) = (result, self.at(cell)) else { continue };
            let [above, below] = [1, -1].map(|levels| Cell { level: cell.level + levels, ..cell });
            if order.tool == Tool::Stairs {
                let head = self.at(above);
                results.insert(
                    above,
                    Ok(Tile { floor: head.floor.or(Some(0)), stairs_down: true, ..head }),
                );
            }
            if old.stairs_up && !new.stairs_up {
                results.insert(above, Ok(Tile { stairs_down: false, ..self.at(above) }));
            }
            if old.stairs_down && !new.stairs_down {
                results.insert(below, Ok(Tile { stairs_up: false, ..self.at(below) }));
            }
            if order.tool == Tool::Fill {
                let (space, enclosed) = self.space_at(cell);
                match enclosed {
                    true => results.extend(
                        space
                            .into_iter()
                            .map(|cell| (cell, self.rule(order, kind, cell, self.at(cell)))),
                    ),
                    false => drop(results.insert(cell, Err(Reason::NotEnclosed))),
                }
            }
        }
        self.take_down(&mut results);
        let write = |(cell, result)| match result {
            Err(reason) => (cell, Verdict::Refused(reason)),
            Ok(tile) if tile == self.at(cell) => (cell, Verdict::Same),
            Ok(tile) => {
                let index = self.index(cell);
                self.tiles[index] = tile;
                (cell, Verdict::Change)
            }
        };
        results.into_iter().map(write).collect()
    }

    pub(crate) fn rule(
        &self,
        order: &Order,
        kind: u8,
        cell: Cell,
        mut tile: Tile,
    ) -> Result<Tile, Reason> {
        let refuse = |condition: bool, reason| if condition { Err(reason) } else { Ok(()) };
        refuse(!self.size.contains(cell), Reason::OutOfBounds)?;
        let is_water = !tile.is_void() && !tile.has_footing();
        refuse(
            order.tool == Tool::Stairs && cell.level == self.size.levels() - 1,
            Reason::TopLevel,
        )?;
        match order.tool {
            Tool::Floor | Tool::Wall => {
                refuse(
                    if order.tool == Tool::Floor { tile.ground == DEEP } else { is_water },
                    Reason::Water,
                )?;
                refuse(tile.is_void() && !self.is_supported(cell), Reason::Unsupported)?;
            }
            Tool::Demolish => {}
            _ => refuse(is_water, Reason::Water).and(refuse(tile.is_void(), Reason::NoFloor))?,
        }
        match order.tool {
            Tool::Floor => tile.floor = Some(kind),
            Tool::Wall if tile.door.is_some() => {}
            Tool::Wall => {
                refuse(tile.has_stairs() || tile.furniture.is_some(), Reason::Occupied)?;
                tile.floor = if tile.is_void() { Some(0) } else { tile.floor };
                tile.wall = Some(kind);
            }
            Tool::Door => {
                refuse(tile.has_stairs() || tile.furniture.is_some(), Reason::Occupied)?;
                let facing = order.facing.unwrap_or(self.door_facing(cell));
                (tile.wall, tile.door) = (None, Some((kind, facing)));
            }
            Tool::Stairs => {
                let above = self.at(Cell { level: cell.level + 1, ..cell });
                refuse(
                    [tile, above].iter().any(|end| end.is_barrier() || end.furniture.is_some()),
                    Reason::Occupied,
                )?;
                tile.stairs_up = true;
            }
            Tool::Paint | Tool::Fill => {
                refuse(order.tool == Tool::Fill && tile.is_barrier(), Reason::Occupied)?;
                tile.paint = Some(kind);
            }
            Tool::Erase => tile.paint = None,
            _ => {
                let mode = order.kind.as_deref().unwrap_or("structures");
                tile.furniture = tile.furniture.filter(|_| mode == "floors");
                if matches!(mode, "structures" | "all") {
                    (tile.wall, tile.door, tile.stairs_up, tile.stairs_down) =
                        (None, None, false, false);
                }
                if matches!(mode, "floors" | "all") && tile.floor.take().is_some() {
                    refuse(
                        tile.is_barrier() || tile.has_stairs() || tile.furniture.is_some(),
                        Reason::Occupied,
                    )?;
                    tile.paint = tile.paint.filter(|_| tile.has_footing());
                }
            }
        }
        Ok(tile)
    }
}
