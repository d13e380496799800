//! A plan as something to draw: an image of its verdicts, and the shapes that it would raise.

use crate::mesh::{ChunkMesh, barriers_beyond, scenery_quads};
use crate::style::Styles;
use stockade_core::{Bitmap, Chunk, Grid, Layer, Plan, Rect, Rgb, Tool};

/// A larger plan is seen from so far off that plain blocks will do.
const MOST_DETAILED_CHUNKS: usize = 9;

/// Makes a stamp's doors stand out from its walls. The shader keeps a colour that has no blue.
const DOOR: Rgb = Rgb(0xff, 0xb0, 0);

/// The verdicts of one level of a plan, a byte a tile.
pub struct GhostImage {
    /// The tiles that the image covers.
    pub rect: Rect,
    /// Row by row: 0 outside the order, or one of the constants.
    pub texels: Vec<u8>,
}

impl GhostImage {
    /// The tile will change.
    pub const CHANGE: u8 = 1;
    /// The tile is already so.
    pub const SAME: u8 = 2;
    /// The tile will be skipped.
    pub const REFUSED: u8 = 3;

    /// Draws a plan's verdicts on one level.
    pub fn of(plan: &Plan, level: i32) -> GhostImage {
        let rect = plan.bounds();
        let mut texels = vec![0; (rect.width * rect.height) as usize];
        for block in plan.blocks().iter().filter(|block| block.pos.level == level) {
            let mut draw = |tiles: &Bitmap, value| {
                tiles.for_each_patch(|patch| {
                    let part = patch.on_map(block.pos);
                    for y in part.y..part.bottom() {
                        let start = ((y - rect.y) * rect.width + part.x - rect.x) as usize;
                        texels[start..][..part.width as usize].fill(value);
                    }
                });
            };
            draw(&block.changed, GhostImage::CHANGE);
            draw(&block.same(), GhostImage::SAME);
            for (_, tiles) in &block.refused {
                draw(tiles, GhostImage::REFUSED);
            }
        }
        GhostImage { rect, texels }
    }
}

/// The walls, doors, stairs, furniture or plants that a plan would raise on one level, in metres
/// from the map's corner. Given the grid, a game's walls join up with those outside the plan's chunks.
pub fn ghost_mesh(plan: &Plan, level: i32, styles: &Styles, grid: Option<&Grid>) -> ChunkMesh {
    let is_planting = matches!(plan.tool(), Tool::Tree | Tool::Flowers);
    let (styles, void) = (styles.for_ghost(), Chunk::default());
    let is_coarse = plan.blocks().len() > MOST_DETAILED_CHUNKS;
    let mut mesh = ChunkMesh { is_coarse, ..ChunkMesh::default() };
    for block in plan.blocks().iter().filter(|block| block.pos.level == level) {
        let (first, mut places) = (mesh.quads.len(), std::mem::take(&mut mesh.own_mesh));
        if styles.has_own_walls() {
            mesh.beyond = barriers_beyond(block.pos, |pos| {
                let planned = plan.block(pos).map(|block| &block.after);
                planned.or(grid.map(|grid| grid.chunk(pos))).unwrap_or(&void)
            });
        }
        for layer in raised_layers(plan.tool()) {
            let first = mesh.quads.len();
            mesh.add(&block.after, layer, &block.changed, &styles);
            if layer == Layer::Door && plan.tool() == Tool::Stamp {
                mesh.quads[first..].iter_mut().for_each(|quad| quad.color = DOOR);
            }
        }
        if is_planting {
            let mut planted = Chunk::default();
            planted.copy(Layer::Plant, &block.changed, &block.after);
            mesh.quads.extend(scenery_quads(&planted, block.pos, false));
        }
        let corner = block.pos.cell(0, 0);
        let offset = [corner.x as f32, 0.0, corner.y as f32];
        for quad in &mut mesh.quads[first..] {
            for (axis, offset) in offset.into_iter().enumerate() {
                quad.min[axis] += offset;
                quad.max[axis] += offset;
            }
        }
        for (key, mut added) in std::mem::take(&mut mesh.own_mesh) {
            for transform in &mut added {
                transform[3] += offset[0];
                transform[11] += offset[2];
            }
            places.entry(key).or_default().extend(added);
        }
        mesh.own_mesh = places;
    }
    mesh
}

/// The layers of what a tool stands on its tiles.
pub(crate) fn raised_layers(tool: Tool) -> impl Iterator<Item = Layer> {
    let is_raised = move |&layer: &Layer| {
        tool.layer() == Some(layer)
            || (layer == Layer::Wall && matches!(tool, Tool::Building | Tool::Room))
            || (tool == Tool::Stamp && !matches!(layer, Layer::House | Layer::StairsDown))
    };
    Layer::STRUCTURES.into_iter().filter(is_raised)
}
