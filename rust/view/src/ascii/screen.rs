//! A world on a whole screen of characters, for a terminal. It has no shader, so what moves, the
//! clouds and the night are put on the canvas here.

use super::{BACKDROP, Canvas, Glyph, MapView};
use crate::style::{Styles, WHITE, mix};
use crate::tile_image::lit_tiles;
use crate::wildlife::Wildlife;
use stockade_core::{Bitmap, Cell, Layer, Rect, Rgb, World};

const MOONLIGHT: Rgb = Rgb(0x1c, 0x2a, 0x58);
const LAMPLIGHT: Rgb = Rgb(0xff, 0xc7, 0x5c);

/// Which part of a world is on the screen.
pub struct WorldScreen {
    /// The tile in the middle, and the level.
    pub focus: Cell,
    styles: Styles,
    wildlife: Wildlife,
    map: Canvas,
}

impl WorldScreen {
    /// It starts on an inmate, or else on the village nearest to the middle of the map, or else on that.
    pub fn new(world: &World) -> WorldScreen {
        let size = world.grid().size();
        let middle = Cell::new(size.width() / 2, size.height() / 2, 0);
        let villages = world.villages().all.iter().map(|village| village.centre());
        let village =
            villages.min_by_key(|cell| (cell.x - middle.x).abs() + (cell.y - middle.y).abs());
        let inmate =
            world.people().find(|person| person.mind.uses_rooms()).map(|person| person.body.cell());
        WorldScreen {
            focus: Cell { level: 0, ..inmate.or(village).unwrap_or(middle) },
            styles: Styles::new(world.state().catalog.clone()),
            wildlife: Wildlife::default(),
            map: Canvas::default(),
        }
    }

    /// Replaces what is on a canvas, leaving a row for each bar. The focus is kept where the screen
    /// shows as much of the map as it can.
    pub fn compose(&mut self, world: &World, canvas: &mut Canvas, [columns, rows]: [i32; 2]) {
        let (size, height) = (world.grid().size(), (rows - 2).max(0));
        let within = |focus: i32, shown: i32, side: i32| match shown < side {
            true => focus.clamp(shown / 2, side - shown + shown / 2),
            false => side / 2,
        };
        let (x, y) = (
            within(self.focus.x, columns, size.width()),
            within(self.focus.y, height, size.height()),
        );
        self.focus = Cell::new(x, y, self.focus.level.clamp(0, size.levels() - 1));
        let area = Rect { x: x - columns / 2, y: y - height / 2, width: columns, height };

        MapView { area, ..MapView::whole(world, &self.styles, self.focus.level) }
            .compose(&mut self.map);
        self.darken(world);
        if self.focus.level == 0 {
            self.add_sky(world);
        }
        canvas.clear([columns, rows]);
        let map = self.map.rect();
        for (y, row) in (map.y - area.y + 1..).zip(self.map.rows()) {
            (map.x - area.x..).zip(row).for_each(|(x, &glyph)| canvas.put(x, y, glyph));
        }
    }

    fn darken(&mut self, world: &World) {
        // In steps, since each one repaints the whole screen.
        let darkness = (world.nature().darkness(world.clock()) / 10 * 10) as u16;
        for pos in self.map.rect().chunks(self.focus.level).filter(|_| darkness > 0) {
            let lit = lit_tiles(world, pos);
            let near = lit | lit.neighbours();
            for (tiles, light, [ink, paper]) in [
                (lit, LAMPLIGHT, [45, 22]),
                (near - lit, LAMPLIGHT, [25, 9]),
                (!near, MOONLIGHT, [45, 55]),
            ] {
                (tiles & Bitmap::of_rect(self.map.rect(), pos)).for_each_patch(|patch| {
                    self.map.fill(patch.on_map(pos), |old| Glyph {
                        color: if old.symbol == '•' {
                            old.color
                        } else {
                            mix(old.color, light, ink * darkness / 100)
                        },
                        background: mix(
                            mix(old.background, BACKDROP, darkness / 3),
                            light,
                            paper * darkness / 100,
                        ),
                        ..old
                    });
                });
            }
        }
    }

    /// Clouds and hearts, over nothing that is built, standing or alive.
    fn add_sky(&mut self, world: &World) {
        self.wildlife.compose(world, self.map.rect());
        for (cell, look) in self.wildlife.sky() {
            let chunk = world.grid().chunk(cell.chunk());
            if !(chunk.developed() | *chunk.any(Layer::Paint)).get(cell.local()) {
                let color = if look.color == WHITE { mix(BACKDROP, WHITE, 55) } else { look.color };
                self.map.fill(Rect::of_cell(cell), |old| match old.masked {
                    true => old,
                    false => Glyph::new(look.glyph.unwrap_or(' '), color).on(old.background),
                });
            }
        }
    }
}
