//! The rules for a row of doors, as pictures of what must lie round each.

use crate::naive::{Map, Results};
use stockade_core::{Cell, Facing, Order, Reason};

/// In these `@` is the door, `#` a wall or door, `.` neither, and `?` anything. `g` is bare
/// ground that gets a door too, and `d` a wall or door that is a door afterwards.
const WAYS_THROUGH: [&[&str]; 2] = [&[".@."], &["?##?", ".@d.", "?##?"]];
const GAP_OF_ONE: &[&str] = &["#@#"];
const GAP_OF_TWO: &[&str] = &["?..?", "#@g#", "?..?"];

/// From one cell toward another, along the longer axis.
pub(crate) fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let is_across = (to.x - from.x).abs() >= (to.y - from.y).abs();
    let end = if is_across { Cell { x: to.x, ..from } } else { Cell { y: to.y, ..from } };
    let next = |&cell: &Cell| {
        let (x, y) = (cell.x + (end.x - cell.x).signum(), cell.y + (end.y - cell.y).signum());
        (cell != end).then_some(Cell { x, y, ..cell })
    };
    std::iter::successors(Some(from), next).collect()
}

impl Map {
    /// The way that a picture's rows run when it fits round a cell.
    fn fit(&self, picture: &[&str], at: Cell, row: &[Cell]) -> Option<Facing> {
        let (left, top) = (1, picture.len() as i32 / 2);
        Facing::ALL.into_iter().find(|way| {
            let (east, south) = way.step();
            (-top..).zip(picture).all(|(down, symbols)| {
                (-left..).zip(symbols.chars()).all(|(along, symbol)| {
                    let (x, y) = (along * east + down * south, along * south + down * east);
                    let cell = Cell::new(at.x + x, at.y + y, at.level);
                    let tile = self.at(cell);
                    let is_open = tile.has_footing() && !tile.is_barrier();
                    match symbol {
                        '#' => tile.is_barrier(),
                        '.' => !tile.is_barrier(),
                        'g' => is_open && !tile.has_stairs() && tile.furniture.is_none(),
                        'd' => tile.door.is_some() || (tile.wall.is_some() && row.contains(&cell)),
                        _ => true,
                    }
                })
            })
        })
    }

    pub(crate) fn doors(&self, order: &Order, kind: u8, from: Cell, to: Cell) -> Results {
        let (row, mut results) = (line(from, to), Results::new());
        let hang = |cell| self.rule(order, kind, cell, self.at(cell));
        for &cell in &row {
            let (tile, fit) = (self.at(cell), |picture| self.fit(picture, cell, &row));
            let is_in_wall = tile.is_barrier() || fit(GAP_OF_ONE).is_some();
            let pair = fit(GAP_OF_TWO).filter(|_| !is_in_wall && hang(cell).is_ok());
            let is_passable = tile.door.is_some()
                || fit(WAYS_THROUGH[0]).is_some()
                || (tile.is_barrier() && fit(WAYS_THROUGH[1]).is_some());
            let result = hang(cell).and_then(|door| match () {
                () if pair.is_some() || (is_in_wall && is_passable) => Ok(door),
                () if is_in_wall => Err(Reason::NoPassage),
                () => Err(Reason::NoWall),
            });
            results.insert(cell, result);
            results.extend(pair.map(|way| (cell.toward(way), hang(cell.toward(way)))));
        }
        results
    }

    pub(crate) fn door_facing(&self, cell: Cell) -> Facing {
        let walls = |sides: [Facing; 2]| {
            sides.iter().filter(|&&side| self.at(cell.toward(side)).is_barrier()).count()
        };
        let (row, column) =
            (walls([Facing::East, Facing::West]), walls([Facing::North, Facing::South]));
        let fitting = match row.cmp(&column) {
            std::cmp::Ordering::Greater => &[Facing::South, Facing::North][..],
            std::cmp::Ordering::Less => &[Facing::East, Facing::West],
            std::cmp::Ordering::Equal => {
                &[Facing::South, Facing::North, Facing::East, Facing::West]
            }
        };
        let kept = self.at(cell).door.map(|door| door.1).filter(|facing| fitting.contains(facing));
        kept.unwrap_or(fitting[0])
    }
}
