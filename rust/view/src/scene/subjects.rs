//! Objects made from what a player has: a picture, or a world.

use super::{Kind, Object};
use crate::ascii::{BACKDROP, Canvas, MapView};
use crate::land::ground;
use crate::style::{SLATE, Styles, mix};
use stockade_core::{Cell, Layer, Rect, Rgb, World};

/// A world is shown by at most this many tiles a side, evenly picked.
const WORLD_SIDE: i32 = 200;
const MARGIN: i32 = 2;
const STOREY: f32 = 3.0;
/// A pixel fainter than this is left out.
const LEAST_ALPHA: u8 = 48;

impl Object {
    /// A picture needs no more pixels a side than this.
    pub const IMAGE_SIDE: u32 = 200;

    /// A picture from its rows of RGBA, premultiplied. `None` if no pixel would show.
    pub fn of_image(width: usize, pixels: &[[u8; 4]]) -> Option<Object> {
        let (mut object, height) = (Object::default(), pixels.len().checked_div(width)?);
        for (at, &[red, green, blue, alpha]) in pixels.iter().enumerate() {
            let over = |ink: u8, paper: u8| {
                ink.saturating_add((u16::from(paper) * u16::from(!alpha) / 255) as u8)
            };
            if alpha >= LEAST_ALPHA {
                let color =
                    Rgb(over(red, BACKDROP.0), over(green, BACKDROP.1), over(blue, BACKDROP.2));
                let kind = object.kind(Kind::faced(['█', '▓', '▒'], color));
                let x = (at % width) as f32 - (width - 1) as f32 / 2.0;
                object.point([x, (height - at / width) as f32, 0.0], kind);
            }
        }
        (!object.points.is_empty()).then_some(object)
    }

    /// What has been built on every level, seen from above. With nothing built, the whole map.
    pub fn of_world(world: &World) -> Object {
        let (grid, styles) = (world.grid(), Styles::new(world.state().catalog.clone()));
        let map = grid.size().rect();
        let built = grid
            .size()
            .chunks()
            .filter_map(|pos| Some(grid.chunk(pos).developed().bounds()?.on_map(pos)));
        let area =
            built.reduce(Rect::union).map_or(map, |built| built.grown(MARGIN).intersection(map));
        let stride = (area.width.max(area.height) + WORLD_SIDE - 1) / WORLD_SIDE;
        let (mut object, mut canvas) =
            (Object { tilt: 0.85, ..Object::default() }, Canvas::default());
        for level in 0..grid.size().levels() {
            MapView { area, has_people: false, ..MapView::whole(world, &styles, level) }
                .compose(&mut canvas);
            for (y, row) in (0..).zip(canvas.rows()).step_by(stride as usize) {
                for (x, glyph) in (0..).zip(row).step_by(stride as usize) {
                    let cell = Cell::new(area.x + x, area.y + y, level);
                    let holds = |layer| grid.get(layer, cell).is_some();
                    let (color, tall) = match () {
                        () if !holds(Layer::Ground) && !holds(Layer::Floor) => continue,
                        () if holds(Layer::Wall) || holds(Layer::House) || grid.has_tree(cell) => {
                            (glyph.color, 1)
                        }
                        () if glyph.masked => (mix(glyph.color, BACKDROP, 25), 0),
                        () => (
                            mix(
                                grid.heights()
                                    .map_or(glyph.color, |heights| ground(heights.at(cell), 0)),
                                BACKDROP,
                                35,
                            ),
                            0,
                        ),
                    };
                    let [east, south] = [x - area.width / 2, y - area.height / 2]
                        .map(|tiles| (tiles / stride) as f32);
                    for up in 0..=tall {
                        let color = if up < tall { mix(color, SLATE, 55) } else { color };
                        let kind = object.kind(Kind::faced(['█'; 3], color));
                        object.stud([east, level as f32 * STOREY + up as f32, south], kind);
                    }
                }
            }
        }
        object
    }

    /// A point of a level surface. Four close together leave no gap when that is turned.
    fn stud(&mut self, [x, y, z]: [f32; 3], kind: u32) {
        for [east, south] in [[-0.12, -0.12], [0.12, -0.12], [-0.12, 0.12], [0.12, 0.12]] {
            self.point([x + east, y, z + south], kind);
        }
    }
}
