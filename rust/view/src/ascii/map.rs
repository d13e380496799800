//! One level of a world on the canvas, a character for each tile.

use super::canvas::{BACKDROP, Canvas, Glyph};
use super::scenery::{scenery, terrain};
use crate::ghost::raised_layers;
use crate::marks::Marks;
use crate::people::{for_each_figure, looks};
use crate::plans::{BLUEPRINT, ChunkPlans, HURRIED, WILL_GO};
use crate::style::{FAULTY, Styles, WHITE, mix};
use crate::wildlife::{look_of, wildlife_looks};
use stockade_core::{
    Bitmap, Catalog, Cell, Chunk, ChunkPos, Facing, Ground, KindId, Layer, Plan, Rect, Rgb, Room,
    Tool, WallShape, World,
};

/// Indexed by the joined sides: north 1, east 2, south 4, west 8.
const WALLS: [char; 16] =
    ['■', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];
const FENCES: [char; 16] =
    ['•', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const DIRT: Rgb = Rgb(0xb8, 0x8a, 0x50);
const WILL_CHANGE: Rgb = Rgb(0x5c, 0xe6, 0x8a);

/// The character for a kind that is drawn the same wherever it is.
pub fn symbol(catalog: &Catalog, layer: Layer, kind: KindId) -> char {
    match layer {
        Layer::Ground => ['.', '~', '≈'][usize::from(kind)],
        Layer::Floor => catalog.floors[kind].glyph.unwrap_or('·'),
        Layer::Wall => {
            let wall = &catalog.walls[kind];
            wall.glyph.unwrap_or(joints(wall.shape)[2])
        }
        Layer::Door => catalog.doors[kind].glyph.unwrap_or('+'),
        Layer::StairsUp => '<',
        Layer::StairsDown => '>',
        Layer::Paint => {
            let initial = catalog.rooms.name(kind).chars().next().filter(char::is_ascii_graphic);
            catalog.rooms[kind].glyph.or(initial).unwrap_or('r')
        }
        Layer::Furniture => catalog.furniture[kind].glyph.unwrap_or('&'),
        _ => ' ',
    }
}

fn joints(shape: WallShape) -> &'static [char; 16] {
    match shape {
        WallShape::Solid => &WALLS,
        WallShape::Fence => &FENCES,
    }
}

/// What to show of a world.
pub struct MapView<'a> {
    /// The world.
    pub world: &'a World,
    /// Its colours.
    pub styles: &'a Styles,
    /// The level.
    pub level: i32,
    /// The tiles. Those off the map are left out.
    pub area: Rect,
    /// The direction that is up for the reader. Cells stay in map order, and walls join as seen.
    pub up: Facing,
    /// A plan to show over the level.
    pub ghost: Option<&'a Plan>,
    /// Marks to show over the level.
    pub marks: Option<&'a Marks>,
    /// Whether people and creatures are on the canvas. A view that moves them smoothly draws them itself.
    pub has_people: bool,
}

impl<'a> MapView<'a> {
    /// A whole level, north up, with nothing over it.
    pub fn whole(world: &'a World, styles: &'a Styles, level: i32) -> MapView<'a> {
        let area = world.grid().size().rect();
        MapView {
            world,
            styles,
            level,
            area,
            up: Facing::North,
            ghost: None,
            marks: None,
            has_people: true,
        }
    }

    /// Replaces what is on the canvas.
    pub fn compose(&self, canvas: &mut Canvas) {
        canvas.resize(self.area.intersection(self.world.grid().size().rect()));
        let jobs = self.world.jobs();
        for pos in canvas.rect().chunks(self.level) {
            let visible = Bitmap::of_rect(canvas.rect(), pos);
            let mut painter = Painter { view: self, canvas, pos, visible };
            painter.flats();
            painter.rooms();
            painter.dirt();
            painter.scenery();
            painter.structures();
            ChunkPlans::of(self.world, jobs.as_ref(), pos).inspect(|site| painter.plans(site));
            painter.ghost();
        }
        for (x, y, color, symbol) in
            self.marks.iter().flat_map(|marks| marks.glyphs(self.level, self.up as usize))
        {
            canvas.fill(Rect { x, y, width: 1, height: 1 }, |old| match symbol {
                Some(symbol) => Glyph::new(symbol, color).on(mix(BACKDROP, color, 15)),
                None => old.on(mix(BACKDROP, color, 45)),
            });
        }
        if self.has_people {
            let (looks, rect) = (looks(self.world.catalog()), canvas.rect());
            let is_seen = |cell: Cell| cell.level == self.level && rect.contains(cell.x, cell.y);
            let (creatures, wildlife) = (
                self.world.nature().creatures_near(self.world.grid().size(), rect),
                wildlife_looks(),
            );
            for creature in creatures.filter(|creature| is_seen(creature.cell())) {
                let look = wildlife[look_of(self.world, creature)];
                canvas.fill(Rect::of_cell(creature.cell()), |under| {
                    Glyph::new(look.glyph.unwrap_or('?'), look.color).on(under.background)
                });
            }
            for_each_figure(self.world, rect, is_seen, |figure| {
                let (look, cell) = (looks[usize::from(figure.look)].0, figure.steps[1]);
                canvas.put(
                    cell.x,
                    cell.y,
                    Glyph::new(look.glyph.unwrap_or('@'), BACKDROP).on(look.color),
                );
            });
        }
    }

    /// A chunk as planned, with the ghost's walls, doors and stairs already standing, so that they join up.
    fn chunk(&self, pos: ChunkPos) -> &Chunk {
        let raising = self.ghost.filter(|plan| raised_layers(plan.tool()).next().is_some());
        let planned = raising.and_then(|plan| plan.block(pos));
        planned.map_or(self.world.planned_grid().chunk(pos), |block| &block.after)
    }
}

/// Draws one chunk.
struct Painter<'a> {
    view: &'a MapView<'a>,
    canvas: &'a mut Canvas,
    pos: ChunkPos,
    visible: Bitmap,
}

impl Painter<'_> {
    fn fill(&mut self, tiles: Bitmap, glyph: impl Fn(Glyph) -> Glyph) {
        (tiles & self.visible)
            .for_each_patch(|patch| self.canvas.fill(patch.on_map(self.pos), &glyph));
    }

    fn plain(&self, layer: Layer, kind: KindId) -> Glyph {
        let styles = self.view.styles;
        Glyph::new(symbol(&styles.catalog, layer, kind), styles.get((layer, kind)).color)
    }

    fn flats(&mut self) {
        let chunk = self.view.chunk(self.pos);
        let floor = *chunk.any(Layer::Floor);
        // What rooms and walls will cover need not be drawn.
        let covered =
            *self.view.world.planned_grid().chunk(self.pos).any(Layer::Paint) | chunk.barriers();
        // A little light shows where the map is, even on a level with nothing on it.
        self.fill(!chunk.present(), |_| Glyph {
            background: mix(BACKDROP, WHITE, 4),
            ..Glyph::BLANK
        });
        // Through void, the walls below show where a floor can go.
        let below = self.view.chunk(self.pos.offset(0, 0, -1)).barriers();
        self.fill(below - chunk.present(), |_| Glyph::faint('░', mix(BACKDROP, WHITE, 30)));
        let heights = self.view.world.grid().heights();
        if let Some(heights) = heights {
            for (y, row) in
                (0..).zip(((*chunk.any(Layer::Ground) - floor - covered) & self.visible).0)
            {
                let first = self.pos.cell(0, y);
                self.canvas
                    .put_bits(first.x, first.y, row, |x| terrain(heights, self.pos.cell(x, y)));
            }
        }
        for &(kind, tiles) in chunk.kinds(Layer::Ground).iter().filter(|_| heights.is_none()) {
            let glyph = match self.plain(Layer::Ground, kind) {
                land if kind == Ground::Land as KindId => {
                    Glyph::faint(land.symbol, mix(land.color, BACKDROP, 30))
                }
                water => water,
            };
            self.fill(tiles - floor - covered, |_| glyph);
        }
        for &(kind, tiles) in chunk.kinds(Layer::Floor) {
            let glyph = self.plain(Layer::Floor, kind);
            let glyph = glyph.on(mix(BACKDROP, glyph.color, 12));
            self.fill(tiles - covered, |_| glyph);
        }
    }

    fn rooms(&mut self) {
        let MapView { world, styles, .. } = self.view;
        let glyph = |room: &Room| {
            let (symbol, color) =
                (symbol(world.catalog(), Layer::Paint, room.kind), styles.room_color(room));
            Glyph::new(symbol, mix(color, BACKDROP, 25)).on(mix(BACKDROP, color, 18))
        };
        for &(kind, painted) in world.planned_grid().chunk(self.pos).kinds(Layer::Paint) {
            // Where a kind's rooms all look alike, its paint is drawn whole, and walls then cover it.
            match world.planned_rooms().typical(self.pos, kind).as_ref().map(glyph) {
                Some(glyph) => self.fill(painted, |_| glyph),
                None => world.planned_rooms().for_each_patch(
                    world.planned_grid(),
                    self.pos,
                    &(painted & self.visible),
                    |patch, room| {
                        let glyph = glyph(&room);
                        self.canvas.fill(patch.on_map(self.pos), |_| glyph)
                    },
                ),
            }
        }
    }

    fn dirt(&mut self) {
        let world = self.view.world;
        let marks = world.dirt().in_chunk(world.grid(), self.pos).into_iter().flatten();
        for (tiles, symbol) in marks.zip([',', '%']) {
            self.fill(tiles, |under| Glyph::new(symbol, DIRT).on(mix(under.background, DIRT, 14)));
        }
    }

    fn scenery(&mut self) {
        let chunk = self.view.chunk(self.pos);
        for layer in Layer::SCENERY {
            for &(kind, tiles) in chunk.kinds(layer) {
                for cell in (tiles & self.visible).tiles().map(|(x, y)| self.pos.cell(x, y)) {
                    self.canvas.fill(Rect::of_cell(cell), |under| {
                        scenery(chunk, cell, (layer, kind), self.view.up, under)
                    });
                }
            }
        }
    }

    fn structures(&mut self) {
        let (view, pos) = (self.view, self.pos);
        let chunk = view.chunk(pos);
        if chunk.has(Layer::Wall) {
            let barriers = chunk.barriers();
            let joined = [0, 1, 2, 3].map(|turns| {
                let side = view.up.turned(turns);
                let beyond =
                    view.chunk(pos.toward(side)).barriers().edges()[side.turned(2) as usize];
                barriers.having_neighbour(side, beyond)
            });
            for &(kind, tiles) in chunk.kinds(Layer::Wall) {
                let wall = &view.world.catalog().walls[kind];
                let symbols = wall.glyph.map_or(*joints(wall.shape), |glyph| [glyph; 16]);
                let glyphs =
                    symbols.map(|symbol| Glyph { symbol, ..self.plain(Layer::Wall, kind) });
                for (y, walls) in (tiles & self.visible).0.into_iter().enumerate() {
                    let [up, right, down, left] = [0, 1, 2, 3].map(|side| joined[side].0[y]);
                    let first = pos.cell(0, y as u32);
                    self.canvas.put_bits(first.x, first.y, walls, |x| {
                        glyphs[(up >> x & 1
                            | (right >> x & 1) << 1
                            | (down >> x & 1) << 2
                            | (left >> x & 1) << 3) as usize]
                    });
                }
            }
        }
        for layer in [Layer::Door, Layer::StairsUp, Layer::StairsDown] {
            for &(kind, tiles) in chunk.kinds(layer) {
                let plain = self.plain(layer, kind);
                let glyph = Glyph::new(plain.symbol, mix(plain.color, WHITE, 45)).on(mix(
                    BACKDROP,
                    plain.color,
                    35,
                ));
                self.fill(tiles, |_| glyph);
            }
        }
        for &(kind, tiles) in chunk.kinds(Layer::Furniture) {
            let plain = self.plain(Layer::Furniture, kind);
            self.fill(tiles, |under| {
                Glyph::new(plain.symbol, mix(plain.color, WHITE, 35)).on(under.background)
            });
        }
        if chunk.has(Layer::StairsUp) {
            let both = *chunk.any(Layer::StairsUp) & *chunk.any(Layer::StairsDown);
            self.fill(both, |glyph| Glyph { symbol: 'X', ..glyph });
        }
    }

    /// All has been drawn as it is planned. This shows what of it is not so yet.
    fn plans(&mut self, site: &ChunkPlans) {
        let tinted = |color| {
            move |old: Glyph| {
                Glyph::new(old.symbol, mix(color, WHITE, 30)).on(mix(BACKDROP, color, 24))
            }
        };
        self.fill(site.sketched, |old| Glyph::new('░', WHITE).on(old.background));
        self.fill(site.floors, |old| {
            Glyph::faint(old.symbol, BLUEPRINT).on(mix(BACKDROP, BLUEPRINT, 14))
        });
        self.fill(site.raised, tinted(BLUEPRINT));
        self.fill(site.razed | site.lifted, |old| tinted(WILL_GO)(Glyph { symbol: '/', ..old }));
        self.fill(site.hurried, tinted(HURRIED));
        self.fill(site.stuck_tiles(), |_| Glyph::new('!', WHITE).on(mix(BACKDROP, FAULTY, 55)));
        for &(cell, _) in &site.piles {
            self.fill(Bitmap::of_tile(cell.local()), |old| {
                Glyph::new('▒', WILL_GO).on(old.background)
            });
        }
    }

    fn ghost(&mut self) {
        let Some((plan, block)) =
            self.view.ghost.and_then(|plan| Some((plan, plan.block(self.pos)?)))
        else {
            return;
        };
        if plan.awaits_drag() {
            return self.fill(block.area, |old| old.on(mix(BACKDROP, WHITE, 26)));
        }
        let symbol = match plan.tool() {
            tool if raised_layers(tool).next().is_some() => None,
            Tool::Demolish | Tool::Erase | Tool::Cancel => Some('/'),
            Tool::Flowers | Tool::Tree => block
                .after
                .kinds(Layer::Plant)
                .iter()
                .find(|(_, tiles)| !(*tiles & block.changed).is_empty())
                .map(|&(kind, _)| super::PLANT_SYMBOLS[usize::from(kind)]),
            Tool::Villager => Some('☻'),
            _ => Some('▒'),
        };
        let removes = matches!(plan.tool(), Tool::Demolish | Tool::Erase | Tool::Cancel);
        let color = if removes { WILL_GO } else { WILL_CHANGE };
        let background = mix(BACKDROP, color, 28);
        self.fill(block.changed, |old| {
            Glyph::new(symbol.unwrap_or(old.symbol), color).on(background)
        });
        if plan.tool() == Tool::Room {
            let inside = block.changed - block.after.structures();
            self.fill(inside, |old| Glyph { symbol: '▒', ..old });
        }
        self.fill(block.same(), |old| old.on(mix(BACKDROP, WHITE, 26)));
        for &(_, tiles) in &block.refused {
            self.fill(tiles, |_| Glyph::new('×', WHITE).on(mix(BACKDROP, FAULTY, 65)));
        }
    }
}
