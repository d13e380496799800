//! One mesh for each chunk and level, made from that chunk alone unless its walls are a game's own.

mod arrays;
mod collider;
mod figure;
mod furniture;
mod joins;
mod quads;
mod queue;
mod scenery;
mod scenery_queue;
mod shapes;

pub use arrays::triangles;
pub use collider::collider_quads;
pub(crate) use figure::{Code, adder};
pub use figure::{critter, figure, figure_uvs};
pub(crate) use furniture::{MATTRESS, UPPER_BUNK};
pub use joins::{Piece, WallPieces, barriers_beyond};
pub(crate) use quads::Pen;
pub use quads::{Part, Quad};
pub use queue::MeshQueue;
pub use scenery::{scenery_quads, tree_quads};
pub use scenery_queue::SceneryQueue;

use crate::pose::placed;
use crate::style::{Drawing, KindKey, SLATE, SOIL, Styles, mix};
use shapes::{DOOR_HEIGHT, TilePen};
use std::collections::BTreeMap;
use stockade_core::{
    Bitmap, Catalog, Cell, Chunk, Facing, Furniture, Ground, KindId, Layer, Rgb, WallShape,
};

/// Metres from one level's base to the next.
pub const LEVEL_HEIGHT: f32 = 3.0;
/// The thickness of a floor, which starts at its level's base.
pub const SLAB: f32 = 0.1;

const SOIL_DEPTH: f32 = -1.5;
const WATER_SURFACE: f32 = -0.15;

/// The geometry of one chunk, in metres from its corner at the level's base.
#[derive(Default)]
pub struct ChunkMesh {
    /// Everything that is drawn with the shared material.
    pub quads: Vec<Quad>,
    /// The quads of each kind that has a material of its own.
    pub own_material: BTreeMap<KindKey, Vec<Quad>>,
    /// The same for the wall above doors, which the cutaway hides.
    pub own_lintels: BTreeMap<KindKey, Vec<Quad>>,
    /// For each mesh of a kind that has its own, a row-major 3×4 transform for each place.
    pub own_mesh: BTreeMap<(KindKey, Piece), Vec<[f32; 12]>>,
    /// Set this to leave out furniture and draw doors as blocks, for a chunk that is far from view.
    pub is_coarse: bool,
    /// Set this to [`barriers_beyond`], so that a game's walls join up with the next chunk's.
    pub beyond: [u64; 4],
    /// Set this to leave out the doors and objects that begin on some tiles.
    pub left_out: Option<Bitmap>,
}

impl ChunkMesh {
    /// Replaces the geometry with a chunk's, reusing the memory.
    pub fn rebuild(&mut self, chunk: &Chunk, styles: &Styles) {
        self.quads.clear();
        self.own_material.clear();
        self.own_lintels.clear();
        self.own_mesh.clear();
        for &layer in Layer::WAYS
            .iter()
            .filter(|&&layer| layer != Layer::House)
            .chain((!self.is_coarse).then_some(&Layer::Furniture))
        {
            self.add(chunk, layer, &Bitmap::FULL, styles);
        }
    }

    /// Adds what some tiles hold in one layer.
    pub(crate) fn add(&mut self, chunk: &Chunk, layer: Layer, within: &Bitmap, styles: &Styles) {
        for &(kind, tiles) in chunk.kinds(layer) {
            let (key, mut tiles) = ((layer, kind), tiles & *within);
            if layer == Layer::Furniture {
                // A piece is drawn with its first tile, even where it hangs over into the next chunk.
                tiles &= *chunk.of_kind(Layer::Part, 0);
            }
            let is_block = self.is_coarse && styles.get(key).drawing == Drawing::Shared;
            if layer == Layer::Door && !is_block {
                self.add_lintels(chunk, tiles, styles);
            }
            if let (Layer::Door | Layer::Furniture, Some(left_out)) = (layer, self.left_out) {
                tiles -= left_out;
            }
            match styles.get(key).drawing {
                Drawing::Shared if self.is_coarse && layer == Layer::Door => {
                    let color = styles.get(key).color;
                    let mut pen = Pen {
                        quads: &mut self.quads,
                        top: color,
                        sides: color,
                        part: Part::Standing,
                    };
                    pen.prism(&tiles, &chunk.barriers(), [0.0, LEVEL_HEIGHT]);
                }
                Drawing::Shared => draw(&mut self.quads, chunk, key, &tiles, styles),
                Drawing::OwnMaterial => {
                    draw(self.own_material.entry(key).or_default(), chunk, key, &tiles, styles);
                }
                Drawing::OwnMesh if layer == Layer::Wall => {
                    let joined = joins::joined(&chunk.barriers(), self.beyond);
                    for tile in tiles.tiles() {
                        let sides = joined.each_ref().map(|side| side.get(tile));
                        styles.get(key).pieces.place(tile, sides, |piece, transform| {
                            self.own_mesh.entry((key, piece)).or_default().push(transform);
                        });
                    }
                }
                Drawing::OwnMesh => {
                    for tile in tiles.tiles() {
                        let places = self.own_mesh.entry((key, Piece::Whole)).or_default();
                        places.push(placement(chunk, &styles.catalog, layer, tile));
                    }
                }
            }
        }
    }

    /// Adds the wall above some doors, as the wall beside each is drawn. A gate in a fence has none.
    fn add_lintels(&mut self, chunk: &Chunk, mut doors: Bitmap, styles: &Styles) {
        let walls = chunk.kinds(Layer::Wall);
        let is_fence = |kind| styles.catalog.walls[kind].shape == WallShape::Fence;
        for (_, fences) in walls.iter().filter(|wall| is_fence(wall.0)) {
            doors -= fences.neighbours();
        }
        let beside = walls.iter().map(|(kind, tiles)| (*kind, tiles.neighbours()));
        for (kind, beside) in beside.chain([(0, Bitmap::FULL)]) {
            let (key, tiles) = ((Layer::Wall, kind), doors & beside);
            let style = styles.get(key);
            doors -= beside;
            if style.drawing == Drawing::OwnMesh {
                let lintels = tiles.tiles().filter_map(|tile| {
                    let facing = Footprint::at(chunk, &styles.catalog, Layer::Door, tile).facing;
                    style.pieces.lintel(tile, facing, DOOR_HEIGHT)
                });
                self.own_mesh.entry((key, Piece::Lintel)).or_default().extend(lintels);
                continue;
            }
            let quads = match style.drawing {
                Drawing::OwnMaterial => self.own_lintels.entry(key).or_default(),
                _ => &mut self.quads,
            };
            let mut pen =
                Pen { quads, top: cap(style.color), sides: style.color, part: Part::Overhead };
            pen.prism(&tiles, &tiles, [DOOR_HEIGHT, LEVEL_HEIGHT]);
            (pen.part, pen.top) = (Part::Underside, style.color);
            pen.tops(&tiles, DOOR_HEIGHT);
        }
    }
}

/// Puts a mesh's origin at the middle of the base of what begins on a tile, with its +Z the way
/// that that faces.
pub(crate) fn placement(
    chunk: &Chunk,
    catalog: &Catalog,
    layer: Layer,
    tile: (u32, u32),
) -> [f32; 12] {
    let Footprint { corner, size, facing } = Footprint::at(chunk, catalog, layer, tile);
    let (across, (east, south)) = (usize::from(!facing.is_vertical()), facing.step());
    let middle =
        [corner.0 as f32 + size[across] / 2.0, 0.0, corner.1 as f32 + size[1 - across] / 2.0];
    placed(middle, [east as f32, south as f32])
}

/// The walls that fill their tile, and so hide the faces beside them and cast shadows.
pub(crate) fn solid_walls(chunk: &Chunk, styles: &Styles) -> Bitmap {
    let is_solid = |kind| styles.catalog.walls[kind].shape == WallShape::Solid;
    built_in(chunk, Layer::Wall, styles, is_solid)
}

fn built_in(
    chunk: &Chunk,
    layer: Layer,
    styles: &Styles,
    chosen: impl Fn(KindId) -> bool,
) -> Bitmap {
    let kinds = chunk.kinds(layer).iter();
    kinds
        .filter(|&&(kind, _)| chosen(kind) && styles.get((layer, kind)).drawing != Drawing::OwnMesh)
        .fold(Bitmap::EMPTY, |all, &(_, tiles)| all | tiles)
}

/// The tiles that one thing covers, within its chunk, and the way that it faces.
struct Footprint {
    corner: (i32, i32),
    /// When it faces south.
    size: [f32; 2],
    facing: Facing,
}

impl Footprint {
    fn at(chunk: &Chunk, catalog: &Catalog, layer: Layer, (x, y): (u32, u32)) -> Footprint {
        let cell = Cell::new(x as i32, y as i32, 0);
        match (layer == Layer::Furniture).then(|| Furniture::at(catalog, chunk, cell)).flatten() {
            Some(Furniture { kind, facing, corner, .. }) => {
                let size = catalog.furniture[kind].size.map(f32::from);
                Footprint { corner: (corner.x, corner.y), size, facing }
            }
            None => {
                let stored = chunk.get(Layer::Facing, (x, y)).filter(|_| layer == Layer::Door);
                Footprint {
                    corner: (cell.x, cell.y),
                    size: [1.0; 2],
                    facing: stored.map_or(Facing::South, Facing::from_id),
                }
            }
        }
    }
}

/// A dark cap makes walls read like a plan from above.
fn cap(wall: Rgb) -> Rgb {
    mix(wall, SLATE, 78)
}

fn draw(quads: &mut Vec<Quad>, chunk: &Chunk, key: KindKey, tiles: &Bitmap, styles: &Styles) {
    let (layer, kind) = key;
    let color = styles.get(key).color;
    let flat = |quads, sides| Pen { quads, top: color, sides, part: Part::Flat };
    let mut each_tile = |shape: &dyn Fn(&mut TilePen)| {
        for tile in tiles.tiles() {
            let mut pen = Pen { quads, top: color, sides: color, part: Part::Standing };
            let Footprint { corner, size, facing } =
                Footprint::at(chunk, &styles.catalog, layer, tile);
            shape(&mut TilePen { pen: &mut pen, tile: corner, size, facing });
        }
    };
    match layer {
        Layer::Ground if kind == Ground::Land as KindId => {
            flat(quads, SOIL).prism(tiles, tiles, [SOIL_DEPTH, 0.0]);
        }
        Layer::Ground => {
            flat(quads, color).prism(tiles, chunk.any(layer), [SOIL_DEPTH, WATER_SURFACE])
        }
        Layer::Floor => {
            flat(quads, color).prism(tiles, &built_in(chunk, layer, styles, |_| true), [0.0, SLAB]);
        }
        Layer::Wall if styles.catalog.walls[kind].shape == WallShape::Fence => {
            let barriers = chunk.barriers();
            each_tile(&|pen| pen.fence(&barriers));
        }
        Layer::Wall => {
            let (solid, floor) = (solid_walls(chunk, styles), *chunk.any(Layer::Floor));
            let mut pen = Pen { quads, top: cap(color), sides: color, part: Part::Standing };
            pen.prism(&(*tiles & floor), &solid, [SLAB, LEVEL_HEIGHT]);
            pen.prism(&(*tiles - floor), &solid, [0.0, LEVEL_HEIGHT]);
        }
        Layer::Door => each_tile(&|pen| pen.door(&styles.catalog.doors[kind])),
        Layer::StairsUp => each_tile(&|pen| pen.stairs_foot()),
        Layer::StairsDown => each_tile(&|pen| pen.stairs_head()),
        Layer::Furniture => each_tile(&|pen| {
            pen.pen.part = Part::Furniture;
            pen.furniture(&styles.catalog.furniture[kind]);
        }),
        _ => {}
    }
}
