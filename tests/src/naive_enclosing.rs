//! The rules for a whole building or room, as so many orders for single tiles.

use crate::naive::{Map, Results, Tile};
use stockade_core::{Cell, Facing, Order, Reason, Tool};

const FENCE: Option<u8> = Some(1);

fn is_solid(tile: Tile) -> bool {
    tile.is_barrier() && tile.wall != FENCE
}

/// West, north, east and south, all included.
type Sides = [i32; 4];

fn within([west, north, east, south]: Sides, level: i32) -> Vec<Cell> {
    (north..=south).flat_map(|y| (west..=east).map(move |x| Cell::new(x, y, level))).collect()
}

fn is_on_outline([west, north, east, south]: Sides, cell: Cell) -> bool {
    [west, east].contains(&cell.x) || [north, south].contains(&cell.y)
}

impl Map {
    /// What some tools make of a tile, one after another. It gets all or nothing.
    fn after(&self, cell: Cell, steps: &[(Tool, u8)]) -> Result<Tile, Reason> {
        let step = |tile, &(tool, kind)| self.rule(&Order::new(tool), kind, cell, tile);
        steps.iter().try_fold(self.at(cell), step)
    }

    pub(crate) fn building(&self, sides: Sides, level: i32, kind: u8) -> Results {
        let steps = [(Tool::Floor, kind), (Tool::Wall, 0)];
        let build = |cell| self.after(cell, &steps[..=usize::from(is_on_outline(sides, cell))]);
        within(sides, level).into_iter().map(|cell| (cell, build(cell))).collect()
    }

    pub(crate) fn room(&self, dragged: Sides, level: i32, kind: u8) -> Results {
        let is_click = dragged[..2] == dragged[2..];
        let is_yard = crate::naive::OUTDOORS.contains(&kind);
        let floor = |cell| (Tool::Floor, self.at(cell).floor.unwrap_or(0));
        let inside = |cell| match is_yard {
            true => self.after(cell, &[(Tool::Paint, kind)]),
            false => self.after(cell, &[floor(cell), (Tool::Paint, kind)]),
        };
        let sides = match is_yard {
            true => dragged,
            false => [0, 1, 2, 3].map(|side| self.nearest_wall(dragged, side, level)),
        };
        if !is_click && (is_yard || (sides[2] - sides[0] > 1 && sides[3] - sides[1] > 1)) {
            let build = |cell| match !is_yard && is_on_outline(sides, cell) {
                true if is_solid(self.at(cell)) => Ok(self.at(cell)),
                true => self.after(cell, &[floor(cell), (Tool::Wall, 0)]),
                false => inside(cell),
            };
            return within(sides, level).into_iter().map(|cell| (cell, build(cell))).collect();
        }
        let corner = Cell::new(dragged[0], dragged[1], level);
        let by_fence =
            |cell: &Cell| Facing::ALL.iter().any(|&to| self.at(cell.toward(to)).wall == FENCE);
        match self.at(corner).is_open().then(|| self.space_at(corner)) {
            Some((space, true)) if is_yard || !space.iter().any(by_fence) => {
                space.into_iter().map(|cell| (cell, inside(cell))).collect()
            }
            _ => {
                let why = |cell| {
                    if self.size.contains(cell) { Reason::NotEnclosed } else { Reason::OutOfBounds }
                };
                within(dragged, level).into_iter().map(|cell| (cell, Err(why(cell)))).collect()
            }
        }
    }

    fn nearest_wall(&self, dragged: Sides, side: usize, level: i32) -> i32 {
        let outward = if side < 2 { -1 } else { 1 };
        let (mut best, mut most) = (dragged[side], 0);
        for at in [0, outward, -outward].map(|step| dragged[side] + step) {
            let mut line = dragged;
            (line[side], line[(side + 2) % 4]) = (at, at);
            let line = within(line, level);
            let walls = line.iter().filter(|&&cell| is_solid(self.at(cell))).count();
            if walls > line.len() / 2 && walls > most {
                (best, most) = (at, walls);
            }
        }
        best
    }
}
