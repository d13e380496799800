//! Wild land's ground, scenery and wildlife.

use super::StockadeDrawing;
use super::meshes::StockadeChunkMesh;
use super::people::buffer_of;
use crate::convert;
use crate::mesh::mesh_of;
use godot::classes::ArrayMesh;
use godot::prelude::*;
use stockade_view::mesh::{critter, figure_uvs, scenery_quads};
use stockade_view::{terrain_image, wildlife_looks, wildlife_shapes};

#[godot_api(secondary)]
impl StockadeDrawing {
    /// The colour of each tile of wild land, as the data of an `Image.FORMAT_RGBA8` image. It never
    /// changes. Empty if the land is not wild.
    #[func]
    fn get_terrain_bytes(&self) -> PackedByteArray {
        self.source.ask(|world| {
            let texels =
                world.grid().heights().map(|heights| terrain_image(heights, world.grid().size()));
            texels.unwrap_or_default().as_flattened().into()
        })
    }

    /// Builds the trees, houses and fields of the next chunk in an area whose mesh of them is out of
    /// date. Null if there is none.
    #[func]
    fn build_next_scenery(&mut self, area: Rect2i) -> Option<Gd<StockadeChunkMesh>> {
        self.source.ask(|world| {
            let (pos, is_coarse) = self.scenery.pop(world, convert::rect(area))?;
            let mesh = mesh_of(&scenery_quads(world.grid().chunk(pos), pos, is_coarse), None);
            Some(Gd::from_object(StockadeChunkMesh {
                corner: convert::vector(pos.cell(0, 0)),
                mesh,
                parts: Array::new(),
            }))
        })
    }

    /// As [method compose_people], for the creatures and clouds of an area: see `wildlife.gdshaderinc`.
    /// [method get_wildlife_count] of them count.
    #[func]
    fn compose_wildlife(&mut self, area: Rect2i) -> PackedFloat32Array {
        self.source.ask(|world| {
            self.wildlife.compose(world, convert::rect(area));
            buffer_of(&self.wildlife.instances)
        })
    }

    /// How many creatures and tiles of cloud were last composed.
    #[func]
    fn get_wildlife_count(&self) -> u32 {
        self.wildlife.instances.len() as u32
    }

    /// The shape that stands for each of them.
    #[func]
    fn get_wildlife_mesh() -> Option<Gd<ArrayMesh>> {
        mesh_of(&critter(), Some(figure_uvs))
    }

    /// As [method get_looks], for wildlife. The last number also holds 256 times that of its shape.
    #[func]
    fn get_wildlife_looks(&mut self) -> PackedVector4Array {
        let mut palette = self.palette(&wildlife_looks());
        for (entry, shape) in palette.as_mut_slice().iter_mut().zip(wildlife_shapes()) {
            entry.w += 256.0 * shape as f32;
        }
        palette
    }
}
