//! A grid of blocks inside one fence. A block has its canteens, showers and workrooms on the ground,
//! up to three floors of cells above, and a yard. Neighbours mirror each other, so that everyone's
//! nearest room of each kind is in their own block.

use super::{Design, INMATES_PER_GUARD};
use crate::building::{Order, Tool};
use crate::grid::{Facing, Size};

pub(super) const MOST_INMATES: u32 = 400 * CELLS_PER_BLOCK;

const CELLS_PER_BLOCK: u32 = 252;
const CELLS_PER_FLOOR: u32 = 84;
/// The last column and row of a block's building, and the last row of its yard.
const RIGHT: i32 = 45;
const BACK: i32 = 36;
const YARD_END: i32 = 46;
const PITCH: [i32; 2] = [49, 50];
/// From the map's edge to the fence, and to the first block.
const FENCE: i32 = 5;
const MARGIN: i32 = 9;
/// The walls on either side of the corridor that runs from the front door to the yard.
const SPINE: [i32; 2] = [21, 24];

pub(super) fn design(inmates: u32) -> Design {
    let blocks = inmates.div_ceil(CELLS_PER_BLOCK);
    let columns = (blocks - 1).isqrt() + 1;
    let [width, height] = [(columns, 0), (blocks.div_ceil(columns), 1)]
        .map(|(blocks, axis)| blocks as i32 * PITCH[axis] - 3 + 2 * MARGIN);
    let size = Size::new(width.into(), height.into(), 4).expect("the limit keeps it on a map");

    let block = |at: u32| Block {
        place: [at % columns, at / columns].map(|along| along as i32),
        cells: inmates / blocks + u32::from(at < inmates % blocks),
        orders: Vec::new(),
    };
    let gate = MARGIN + SPINE[0] + 1;
    let grounds = [
        Order::drag(Tool::Wall, 0, [FENCE; 2], [width - 1 - FENCE, height - 1 - FENCE])
            .with_kind("fence"),
        Order::click(Tool::Door, 0, [gate, FENCE]).with_kind("staff"),
        Order::drag(Tool::Floor, 0, [gate, 0], [gate + 1, MARGIN - 1]).with_kind("paving"),
    ];
    let building = grounds.into_iter().chain((0..blocks).flat_map(|at| block(at).build()));
    let guards = (0..blocks).map(block).map(|block| {
        Order::click(Tool::Hire, 0, block.tile([SPINE[0] + 1, 18]))
            .with_count(block.cells.div_ceil(INMATES_PER_GUARD))
    });
    Design { size, building: building.collect(), guards: guards.collect() }
}

struct Block {
    /// Its column and row among the blocks. An odd one is mirrored along that axis.
    place: [i32; 2],
    cells: u32,
    orders: Vec<Order>,
}

impl Block {
    fn tile(&self, within: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| {
            let last = [RIGHT, YARD_END][axis];
            let along = if self.place[axis] % 2 == 0 { within[axis] } else { last - within[axis] };
            MARGIN + self.place[axis] * PITCH[axis] + along
        })
    }

    fn drag(&mut self, tool: Tool, kind: &str, level: i32, from: [i32; 2], to: [i32; 2]) {
        self.orders.push(Order::drag(tool, level, self.tile(from), self.tile(to)).with_kind(kind));
    }

    fn door(&mut self, kind: &str, level: i32, tile: [i32; 2]) {
        self.drag(Tool::Door, kind, level, tile, tile);
    }

    /// Stands furniture that covers `size` tiles from a corner, facing down the block or up it.
    fn furnish(
        &mut self,
        kind: &str,
        level: i32,
        [x, y]: [i32; 2],
        size: [i32; 2],
        faces_down: bool,
    ) {
        let (a, b) = (self.tile([x, y]), self.tile([x + size[0] - 1, y + size[1] - 1]));
        let facing =
            if faces_down == (self.place[1] % 2 == 0) { Facing::South } else { Facing::North };
        let order = Order::click(Tool::Furnish, level, [a[0].min(b[0]), a[1].min(b[1])]);
        self.orders.push(order.with_kind(kind).with_facing(facing));
    }

    /// Furniture on the ground at each of some columns and rows.
    fn furnish_grid(&mut self, kind: &str, columns: &[i32], rows: &[i32], size: [i32; 2]) {
        for (&x, &y) in rows.iter().flat_map(|y| columns.iter().map(move |x| (x, y))) {
            self.furnish(kind, 0, [x, y], size, true);
        }
    }

    /// A room on the ground between walls at these corners.
    fn room(&mut self, kind: &str, floor: &str, from: [i32; 2], to: [i32; 2], door: [i32; 2]) {
        self.drag(Tool::Wall, "wall", 0, from, to);
        let (first, last) = (from.map(|along| along + 1), to.map(|along| along - 1));
        self.drag(Tool::Floor, floor, 0, first, last);
        self.drag(Tool::Paint, kind, 0, first, last);
        self.door("door", 0, door);
    }

    fn build(mut self) -> Vec<Order> {
        self.build_ground();
        for level in 1..=self.cells.div_ceil(CELLS_PER_FLOOR) {
            let cells = (self.cells - (level - 1) * CELLS_PER_FLOOR).min(CELLS_PER_FLOOR);
            self.build_landing(level as i32, cells);
        }
        self.orders
    }

    fn build_ground(&mut self) {
        let [west, east] = SPINE;
        let every = |step: usize, from: i32, to: i32| Vec::from_iter((from..=to).step_by(step));
        self.drag(Tool::Floor, "concrete", 0, [0, 0], [RIGHT, BACK]);
        self.drag(Tool::Wall, "fence", 0, [0, BACK], [RIGHT, YARD_END]);
        self.drag(Tool::Paint, "yard", 0, [1, BACK + 1], [RIGHT - 1, YARD_END - 1]);
        self.drag(Tool::Wall, "wall", 0, [0, 0], [RIGHT, BACK]);
        self.door("door", 0, [west + 1, 0]);
        self.door("door", 0, [west + 1, BACK]);
        self.door("door", 0, [west + 2, YARD_END]);

        self.room("kitchen", "tiles", [0, 0], [west, 6], [west, 3]);
        self.furnish_grid("cooker", &every(2, 2, 18), &[1], [1, 2]);
        self.room("visitation", "wood", [east, 0], [RIGHT, 6], [east, 3]);
        self.furnish_grid("visiting_table", &every(3, 28, 43), &[2], [1, 3]);
        self.room("infirmary", "tiles", [east, 6], [RIGHT, 12], [east, 9]);
        self.furnish_grid("medical_bed", &every(2, 27, 43), &[7], [1, 2]);
        self.room("workshop", "concrete", [0, 6], [west, 12], [west, 9]);
        self.furnish_grid("workbench", &every(3, 1, 16), &[7, 10], [2, 2]);

        self.room("canteen", "wood", [0, 12], [west, 24], [west, 20]);
        self.furnish_grid("table", &every(3, 1, 16), &[13, 17, 21], [3, 3]);
        self.furnish("serving_counter", 0, [18, 16], [3, 1], true);
        self.room("canteen", "wood", [east, 12], [RIGHT, 24], [east, 20]);
        self.furnish_grid("table", &every(3, 27, 42), &[13, 17, 21], [3, 3]);
        self.furnish("serving_counter", 0, [25, 16], [3, 1], true);

        self.room("shower", "tiles", [0, 24], [west, BACK], [west, 30]);
        self.furnish_grid("shower_head", &every(1, 1, 18), &every(2, 25, 35), [1, 1]);
        self.room("common_room", "wood", [east, 24], [RIGHT, BACK], [east, 30]);
        self.furnish_grid("table", &[30, 38], &[26, 32], [3, 3]);
    }

    /// Three corridors cross the spine, each between two rows of cells.
    fn build_landing(&mut self, level: i32, cells: u32) {
        let [west, east] = SPINE;
        self.drag(Tool::Floor, "concrete", level, [0, 0], [RIGHT, BACK]);
        self.drag(Tool::Wall, "wall", level, [0, 0], [RIGHT, BACK]);
        for stairs in [[west + 1, 10], [west + 2, 26]] {
            self.orders.push(Order::click(Tool::Stairs, level - 1, self.tile(stairs)));
        }
        let rows = [0, 8, 12, 20, 24, 32];
        for (top, (left, right)) in
            rows.into_iter().flat_map(|top| [(top, (0, west)), (top, (east, RIGHT))])
        {
            let bottom = top + 4;
            self.drag(Tool::Wall, "wall", level, [left, top], [right, bottom]);
            for x in (left + 3..right).step_by(6) {
                self.drag(Tool::Wall, "wall", level, [x, top], [x + 3, bottom]);
            }
        }
        let columns = (0..west).step_by(3).chain((east..RIGHT).step_by(3));
        let places = rows.into_iter().flat_map(|top| columns.clone().map(move |x| (x, top)));
        for (x, top) in places.take(cells as usize) {
            let opens_down = top % 12 == 0;
            let (door, back, bed) =
                if opens_down { (top + 4, top + 1, top + 1) } else { (top, top + 3, top + 2) };
            self.door("cell", level, [x + 2, door]);
            self.drag(Tool::Paint, "cell", level, [x + 1, top + 1], [x + 2, top + 3]);
            self.furnish("bed", level, [x + 1, bed], [1, 2], opens_down);
            self.furnish("toilet", level, [x + 2, back], [1, 1], opens_down);
        }
    }
}
