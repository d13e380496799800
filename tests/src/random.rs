//! Seeded random worlds and orders.

use crate::worlds;
use rand_pcg::{Pcg64, rand_core::Rng};
use stockade_core::{Bitmap, Catalog, Cell, Facing, Ground, Layer, Order, Rect, Size, Tool, World};

/// A seeded source of test inputs.
pub struct Dice(Pcg64);

impl Dice {
    /// The same seed gives the same inputs.
    pub fn new(seed: u64) -> Dice {
        Dice(Pcg64::new(seed.into(), 7))
    }

    /// From 0 up to, not including, `end`.
    pub fn below(&mut self, end: i32) -> i32 {
        (self.0.next_u64() % end as u64) as i32
    }

    /// True this often.
    pub fn percent(&mut self, chance: i32) -> bool {
        self.below(100) < chance
    }

    /// One of some things.
    pub fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        things[self.below(things.len() as i32) as usize]
    }

    /// Any cell of a map.
    pub fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.width()), self.below(size.height()), self.below(size.levels()))
    }

    /// A world with ponds, whose sides are mostly no multiple of a chunk.
    pub fn world(&mut self) -> World {
        let sides = [8, 21, 63, 64, 65, 70, 100, 130];
        let size = Size::new(self.pick(&sides), self.pick(&sides), self.pick(&[1, 2, 3])).unwrap();
        let ponds: Vec<(Rect, Ground)> = (0..self.below(5))
            .map(|_| {
                let [x, y] = self.place(size);
                let pond = Rect::spanning([x, y], [x + self.below(5), y + self.below(5)]);
                (pond.intersection(size.rect()), self.pick(&[Ground::Shallows, Ground::Deep]))
            })
            .collect();
        worlds::from_chunks(size, |pos, chunk| {
            for &(pond, depth) in ponds.iter().filter(|_| pos.level == 0) {
                chunk.set(Layer::Ground, &Bitmap::of_rect(pond, pos), Some(depth as u8));
            }
        })
    }

    /// Such a world, with floors on every level and stairs between them.
    pub fn storeyed_world(&mut self) -> World {
        let mut world = self.world();
        let size = world.grid().size();
        for level in 1..size.levels() {
            for _ in 0..4 {
                world.apply(&Order::click(Tool::Stairs, level - 1, self.place(size))).unwrap();
            }
            world.apply(&Order::drag(Tool::Floor, level, [0, 0], [200, 200])).unwrap();
        }
        world
    }

    /// A tile that is often near a chunk border or the map's edge, or just off the map.
    fn place(&mut self, size: Size) -> [i32; 2] {
        [size.width(), size.height()].map(|side| match self.below(10) {
            0 => self.below(side + 4) - 2,
            1 => self.below(12) - 2,
            _ => 64.min(side - 5) + self.below(19) - 11,
        })
    }

    /// Any building order. Orders crowd together, so that they meet each other's work.
    pub fn order(&mut self, size: Size) -> Order {
        use Tool::*;
        let tool = self.pick(&[
            Floor, Wall, Wall, Wall, Door, Door, Stairs, Paint, Paint, Fill, Fill, Erase, Demolish,
            Furnish, Furnish, Move, Building, Room, Room,
        ]);
        let level = if self.percent(3) {
            self.pick(&[-1, size.levels()])
        } else {
            self.below(size.levels())
        };
        let from = self.place(size);
        let to = match self.below(10) {
            _ if tool == Move => from.map(|start| start + self.below(5) - 2),
            4.. if tool.makes_rows() => from,
            _ if !tool.is_dragged() && !tool.makes_rows() => from,
            0 | 1 => from,
            2 => self.place(size),
            _ => from.map(|start| start + self.below(15) - 7),
        };
        let mut order = Order::drag(tool, level, from, to);
        let catalog = Catalog::built_in();
        let kinds = tool.kinds(&catalog);
        if !kinds.is_empty() && self.percent(70) {
            order = order.with_kind(self.pick(&kinds).name);
        }
        order.facing = (tool.is_turned() && self.percent(50)).then(|| self.pick(&Facing::ALL));
        order.to_level =
            (tool == Move && self.percent(15)).then(|| self.below(size.levels()).into());
        order
    }
}
