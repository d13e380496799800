//! Movement made visible: regions, reach, a path, a field's arrows and leaks, as a mark on each
//! tile. The 3D overlay and the ASCII canvas both draw these.

use crate::labels::room_labels;
use crate::style::{FAULTY, WHITE, mix};
use std::collections::HashMap;
use stockade_core::{Cell, Goals, Leak, Navigator, Rect, Region, Rgb, World};

const MOST_LEAKING_ROOMS: usize = 12;
const REACHABLE: Rgb = Rgb(0x3f, 0xd0, 0xf5);
const UNREACHABLE: Rgb = Rgb(0x30, 0x1c, 0x34);
const ROUTE: Rgb = Rgb(0xff, 0xd9, 0x3b);
const REGION_COLORS: [Rgb; 10] = [
    Rgb(0x4f, 0xa3, 0xf7),
    Rgb(0xf7, 0x93, 0x3b),
    Rgb(0xb5, 0x6c, 0xf0),
    Rgb(0xf5, 0xdd, 0x42),
    Rgb(0x2f, 0xd6, 0xc0),
    Rgb(0xf2, 0x6b, 0xb5),
    Rgb(0xa3, 0xe0, 0x45),
    Rgb(0x55, 0x58, 0xe0),
    Rgb(0xf0, 0xf0, 0xf0),
    Rgb(0xa0, 0x5a, 0x3c),
];

// A mark's symbol, in its alpha. `marks.gdshader` reads these too.
const TINT: u8 = 1;
/// Eight arrows follow, clockwise from north.
const NORTH: u8 = 2;
const UP: u8 = 10;
const DOWN: u8 = 11;
const END: u8 = 12;
const GAP: u8 = 13;

/// The marks on part of one level.
#[derive(Default)]
pub struct Marks {
    level: i32,
    rect: Rect,
    /// Empty until something is marked.
    texels: Vec<[u8; 4]>,
}

impl Marks {
    /// No marks yet, on the tiles of an area that are on the map.
    pub fn new(world: &World, level: i32, area: Rect) -> Marks {
        Marks { level, rect: area.intersection(world.grid().size().rect()), texels: Vec::new() }
    }

    /// The tiles covered.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// A colour and a symbol for each tile in reading order, or nothing if no tile is marked.
    pub fn texels(&self) -> &[[u8; 4]] {
        &self.texels
    }

    /// The marked tiles of a level, each with its colour and, unless it is a mere tint, a
    /// character for a reader who is turned some quarters clockwise from north.
    pub(crate) fn glyphs(
        &self,
        level: i32,
        turns: usize,
    ) -> impl Iterator<Item = (i32, i32, Rgb, Option<char>)> {
        let marked =
            (0..).zip(&self.texels).filter(move |(_, texel)| texel[3] != 0 && level == self.level);
        marked.map(move |(at, &[red, green, blue, symbol])| {
            let symbol = match symbol {
                TINT => None,
                NORTH..UP => Some(
                    ['⇑', '⇗', '⇒', '⇘', '⇓', '⇙', '⇐', '⇖']
                        [(usize::from(symbol - NORTH) + 8 - 2 * turns) % 8],
                ),
                _ => Some(['<', '>', '*', '!'][usize::from(symbol - UP)]),
            };
            (
                self.rect.x + at % self.rect.width,
                self.rect.y + at / self.rect.width,
                Rgb(red, green, blue),
                symbol,
            )
        })
    }

    fn fill(&mut self, area: Rect, Rgb(red, green, blue): Rgb, symbol: u8) {
        let part = area.intersection(self.rect);
        for y in (part.y..part.bottom()).take_while(|_| part.width > 0) {
            self.texels.resize((self.rect.width * self.rect.height) as usize, [0; 4]);
            let start = ((y - self.rect.y) * self.rect.width + part.x - self.rect.x) as usize;
            self.texels[start..][..part.width as usize].fill([red, green, blue, symbol]);
        }
    }

    fn put(&mut self, cell: Cell, color: Rgb, symbol: u8) {
        if cell.level == self.level {
            self.fill(Rect { x: cell.x, y: cell.y, width: 1, height: 1 }, color, symbol);
        }
    }

    fn point(&mut self, from: Cell, to: Cell, color: Rgb) {
        let symbol = match (to.level - from.level, to.x - from.x, to.y - from.y) {
            (1, _, _) => UP,
            (-1, _, _) => DOWN,
            (_, 0, 0) => TINT,
            (_, x, y) => NORTH + [7, 0, 1, 6, 0, 2, 5, 4, 3][(3 * y + x + 4) as usize],
        };
        self.put(from, color, symbol);
    }

    fn tint_regions(&mut self, navigator: Navigator, mut color: impl FnMut(Region) -> Rgb) {
        for pos in self.rect.chunks(self.level) {
            for (patch, region) in navigator.patches(pos) {
                self.fill(patch.on_map(pos), color(region), TINT);
            }
        }
    }

    /// Tints each region with a colour of its own, the same on every level.
    pub fn regions(&mut self, navigator: Navigator) {
        let mut colors = HashMap::new();
        self.tint_regions(navigator, |region| {
            let number = || navigator.region_number(region) as usize;
            *colors
                .entry(region)
                .or_insert_with(|| REGION_COLORS[number() % 65_533 % REGION_COLORS.len()])
        });
    }

    /// Lights what can be reached from a cell, and darkens the rest.
    pub fn reach(&mut self, navigator: Navigator, from: Cell) {
        let own = navigator.region_at(from).ok();
        self.tint_regions(
            navigator,
            |region| if Some(region) == own { REACHABLE } else { UNREACHABLE },
        );
    }

    /// Marks where a path begins or should end.
    pub fn end(&mut self, cell: Cell, is_joined: bool) {
        self.put(cell, if is_joined { ROUTE } else { FAULTY }, END);
    }

    /// Points from each cell of a path to the next.
    pub fn path(&mut self, cells: impl IntoIterator<Item = Cell>) {
        cells.into_iter().reduce(|from, to| {
            self.point(from, to, ROUTE);
            to
        });
    }

    /// Points from every tile toward the nearest goal. The colour cools with distance.
    pub fn field(&mut self, navigator: Navigator, goals: &Goals) {
        let Marks { rect, level, .. } = *self;
        for cell in (rect.y..rect.bottom())
            .flat_map(|y| (rect.x..rect.right()).map(move |x| Cell::new(x, y, level)))
        {
            if let Some(flow) = navigator.flow(goals, cell) {
                self.point(
                    cell,
                    flow.next,
                    mix(ROUTE, REACHABLE, (100.0 * flow.distance / (flow.distance + 14.0)) as u16),
                );
            }
        }
    }

    /// Marks the gaps of the largest unenclosed or shared rooms in view, and the way to each.
    pub fn leaks(&mut self, world: &World) {
        let labels = room_labels(world, self.level, self.rect, usize::MAX);
        let leaking = labels.iter().filter(|label| Leak::is_suspected(&label.room));
        let leaks: Vec<Leak> = leaking
            .take(MOST_LEAKING_ROOMS)
            .flat_map(|label| Leak::find(world.planned_grid(), &label.room, label.middle()))
            .collect();
        for Leak { trail, .. } in &leaks {
            trail.windows(2).for_each(|step| self.point(step[0], step[1], mix(FAULTY, WHITE, 75)));
        }
        for &cell in leaks.iter().flat_map(|leak| &leak.gap) {
            self.put(cell, FAULTY, GAP);
        }
    }
}
