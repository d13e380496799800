//! People as an instance buffer, and the doors that they hold open as image data.

use super::StockadeDrawing;
use crate::convert;
use crate::mesh::mesh_of;
use godot::classes::ArrayMesh;
use godot::prelude::*;
use stockade_view::{mesh::figure, mesh::figure_uvs, props, styled_looks};

/// A buffer is padded to a multiple of this many instances, so that its size seldom changes.
const BATCH: usize = 256;

#[godot_api(secondary)]
impl StockadeDrawing {
    /// A [member MultiMesh.buffer] for those in an area who can be seen from a level, over the
    /// latest tick. Each has a transform as the tick ends, and as custom data the way back to where
    /// they began it and a code: see `person.gdshaderinc`. [method get_figure_count] of them count.
    /// It also chooses what has a model: see [method take_model_changes].
    #[func]
    fn compose_people(
        &mut self,
        level: i64,
        area: Rect2i,
        with_walkers: bool,
    ) -> PackedFloat32Array {
        self.source.ask(|world| {
            let areas = [convert::rect(area), self.models.reach.rect()];
            self.figures.compose(world, &self.styles, convert::level(level), areas, with_walkers);
            for pos in self.models.choose_fixtures(world, &self.styles, convert::level(level)) {
                self.queue.forget(world.grid(), pos);
            }
            self.models.compose(world, &self.styles, &mut self.figures);
            self.figures.hide_restyled(&self.styles);
            buffer_of(&self.figures.instances)
        })
    }

    /// The same buffer for the vehicles among those, and for what people carry: see `prop.gdshader`.
    #[func]
    fn get_prop_buffer(&self) -> PackedFloat32Array {
        buffer_of(&self.figures.props)
    }

    /// How many of those count.
    #[func]
    fn get_prop_count(&self) -> u32 {
        self.figures.props.len() as u32
    }

    /// The mesh that holds every shape of those.
    #[func]
    fn get_prop_mesh() -> Option<Gd<ArrayMesh>> {
        mesh_of(&props(), Some(figure_uvs))
    }

    /// How many people were last composed.
    #[func]
    fn get_figure_count(&self) -> u32 {
        self.figures.instances.len() as u32
    }

    /// How far those people hold each door open as the tick begins and ends, as the data of an
    /// `Image.FORMAT_RG8` image over [method get_door_rect]. In a very wide view, that is only the
    /// part within [method set_model_reach].
    #[func]
    fn get_door_bytes(&self) -> PackedByteArray {
        self.figures.doors.as_flattened().into()
    }

    /// The tiles that [method get_door_bytes] covers.
    #[func]
    fn get_door_rect(&self) -> Rect2i {
        convert::rect2i(self.figures.door_rect)
    }

    /// The figure that stands for each person.
    #[func]
    fn get_figure_mesh() -> Option<Gd<ArrayMesh>> {
        mesh_of(&figure(), Some(figure_uvs))
    }

    /// For each look that a code can name: its colour, and its character's slot in the font's image,
    /// with a half more if it has a cap.
    #[func]
    fn get_looks(&mut self) -> PackedVector4Array {
        let styles = self.styles.clone();
        let (looks, caps): (Vec<_>, Vec<_>) = styled_looks(&styles).into_iter().unzip();
        let mut palette = self.palette(&looks);
        for (entry, has_cap) in palette.as_mut_slice().iter_mut().zip(caps) {
            entry.w += if has_cap { 0.5 } else { 0.0 };
        }
        palette
    }
}

impl StockadeDrawing {
    pub(super) fn palette(&mut self, looks: &[stockade_core::Look]) -> PackedVector4Array {
        let atlas = self.atlas.get_or_insert_default();
        let entry = |look: &stockade_core::Look| {
            let color = convert::color(look.color);
            Vector4::new(color.r, color.g, color.b, atlas.slot(look.glyph.unwrap_or('@')).into())
        };
        looks.iter().map(entry).collect()
    }
}

pub(super) fn buffer_of(instances: &[[f32; 16]]) -> PackedFloat32Array {
    let mut buffer = PackedFloat32Array::new();
    buffer.resize(16 * instances.len().next_multiple_of(BATCH));
    buffer.as_mut_slice()[..16 * instances.len()].copy_from_slice(instances.as_flattened());
    buffer
}
