//! A prison as players lay one out: a single kitchen, canteen, shower and yard on either side of a
//! spine, and long wings of cells north and south of them, inside one fence.

use super::{Design, INMATES_PER_GUARD};
use crate::building::{Order, Tool};
use crate::grid::{Facing, Size};

/// With a seat each, more would not fit on one level of the largest map.
pub(super) const MOST_INMATES: u32 = 30_000;

/// From the map's edge to the fence, and to the buildings.
const FENCE: i32 = 4;
const MARGIN: i32 = 7;
/// From wall to wall.
const CELL: [i32; 2] = [3, 4];
const SPINE: i32 = 4;
/// Two rows of cells and their corridor.
const WING: i32 = 11;
/// A large room has a door in this many rows.
const DOOR_ROWS: usize = 12;

/// A room beside the spine: its kind, its floor, and so many pieces of furniture at a pitch, or
/// else so many tiles.
struct Hall(&'static str, Option<&'static str>, Option<(&'static str, i32, [i32; 2])>, i32);

struct Builder {
    orders: Vec<Order>,
    /// Cells along each half of a wing.
    columns: i32,
    cells_left: i32,
    /// The spine's west wall.
    spine: i32,
}

fn ceil(count: i32, each: i32) -> i32 {
    (count + each - 1) / each
}

pub(super) fn design(inmates: u32, seats: u32) -> Design {
    let count = inmates as i32;
    let columns = ceil((count * 45 / 2).isqrt(), 6).max(6);
    let (wings, spine) = (ceil(count, 4 * columns), MARGIN + CELL[0] * columns);
    let mut builder = Builder { orders: Vec::new(), columns, cells_left: count, spine };
    let width = (count * 7 / 5).isqrt().clamp(14, CELL[0] * columns);
    let west = [
        Hall("kitchen", Some("tiles"), Some(("cooker", ceil(count, 30) + 1, [2, 3])), 0),
        Hall("canteen", Some("wood"), Some(("table", ceil(count * seats as i32, 600), [4, 4])), 0),
        Hall("workshop", Some("concrete"), Some(("workbench", ceil(count, 20), [3, 3])), 0),
    ];
    let east = [
        Hall("shower", Some("tiles"), Some(("shower_head", ceil(count, 4), [1, 2])), 0),
        Hall("yard", None, None, count * 6 / 5),
        Hall("common_room", Some("wood"), Some(("table", 1, [4, 4])), count / 2),
        Hall("infirmary", Some("tiles"), Some(("medical_bed", ceil(count, 50) + 1, [2, 3])), 0),
    ];
    let top = (0..wings / 2).fold(MARGIN, |y, _| builder.wing(y));
    let west_end = west.iter().fold(top, |y, hall| builder.hall(hall, [spine - width, spine], y));
    let east_end = east
        .iter()
        .fold(top, |y, hall| builder.hall(hall, [spine + SPINE, spine + SPINE + width], y));
    let bottom = (wings / 2..wings).fold(west_end.max(east_end), |y, _| builder.wing(y));

    let far = [2 * spine + SPINE - FENCE, bottom + MARGIN - FENCE];
    builder.drag(Tool::Floor, "concrete", [spine + 1, MARGIN], [spine + SPINE - 1, bottom]);
    builder.drag(Tool::Floor, "paving", [spine + 2, 0], [spine + 2, MARGIN - 1]);
    builder.drag(Tool::Wall, "fence", [FENCE; 2], far);
    builder.drag(Tool::Door, "staff", [spine + 2, FENCE], [spine + 2, FENCE]);
    let [across, down] = far.map(|along| i64::from(along + FENCE + 1));
    let guards = inmates.div_ceil(INMATES_PER_GUARD) as i32;
    let post = |nth| [spine + 1 + nth % (SPINE - 1), MARGIN + (bottom - MARGIN) * nth / guards];
    Design {
        size: Size::new(across, down, 4).expect("the limit keeps it on a map"),
        building: builder.orders,
        guards: (0..guards).map(|nth| Order::click(Tool::Hire, 0, post(nth))).collect(),
    }
}

impl Builder {
    fn drag(&mut self, tool: Tool, kind: &str, from: [i32; 2], to: [i32; 2]) {
        self.orders.push(Order::drag(tool, 0, from, to).with_kind(kind));
    }

    fn furnish(&mut self, kind: &str, corner: [i32; 2], facing: Facing) {
        self.orders
            .push(Order::click(Tool::Furnish, 0, corner).with_kind(kind).with_facing(facing));
    }

    /// Returns its last row.
    fn wing(&mut self, top: i32) -> i32 {
        let half = CELL[0] * self.columns;
        self.drag(Tool::Floor, "concrete", [MARGIN, top], [self.spine + SPINE + half, top + WING]);
        for (left, y) in [MARGIN, self.spine + SPINE]
            .into_iter()
            .flat_map(|x| [(x, top), (x, top + WING - CELL[1])])
        {
            let (door, back, facing) = if y == top {
                (y + CELL[1], y + 1, Facing::South)
            } else {
                (y, y + 3, Facing::North)
            };
            for x in (left..left + half).step_by(CELL[0] as usize) {
                self.drag(Tool::Wall, "wall", [x, y], [x + CELL[0], y + CELL[1]]);
                if self.cells_left > 0 {
                    self.cells_left -= 1;
                    self.drag(Tool::Door, "cell", [x + 2, door], [x + 2, door]);
                    self.drag(Tool::Paint, "cell", [x + 1, y + 1], [x + 2, y + 3]);
                    self.furnish("bed", [x + 1, back.min(y + 2)], facing);
                    self.furnish("toilet", [x + 2, back], facing);
                }
            }
        }
        top + WING
    }

    /// Returns its last row.
    fn hall(
        &mut self,
        &Hall(kind, floor, pieces, tiles): &Hall,
        [left, right]: [i32; 2],
        top: i32,
    ) -> i32 {
        let (piece, count, pitch) = pieces.unwrap_or(("", 0, [1, 1]));
        let across = (right - left - 1) / pitch[0];
        let bottom =
            top + 2 + (ceil(count, across) * pitch[1]).max(ceil(tiles, right - left - 1)).max(2);
        floor.into_iter().for_each(|floor| {
            self.drag(Tool::Floor, floor, [left + 1, top + 1], [right - 1, bottom - 1])
        });
        self.drag(Tool::Wall, "wall", [left, top], [right, bottom]);
        self.drag(Tool::Paint, kind, [left + 1, top + 1], [right - 1, bottom - 1]);
        let wall = if right == self.spine { right } else { left };
        for y in (top + ((bottom - top) / 2).min(6)..bottom).step_by(DOOR_ROWS) {
            self.drag(Tool::Door, "door", [wall, y], [wall, y]);
        }
        for at in 0..count {
            self.furnish(
                piece,
                [left + 1 + at % across * pitch[0], top + 1 + at / across * pitch[1]],
                Facing::South,
            );
        }
        if kind == "canteen" {
            self.furnish("serving_counter", [(left + right) / 2, bottom - 1], Facing::North);
        }
        bottom
    }
}
