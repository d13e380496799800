//! Chunk meshes as `ArrayMesh`es.

use super::StockadeDrawing;
use crate::{convert, enums::Enum, mesh::mesh_of};
use godot::classes::ArrayMesh;
use godot::prelude::*;
use stockade_core::{Catalog, Tool};
use stockade_view::mesh::Quad;
use stockade_view::{KindKey, Styles};

/// The new geometry of one chunk on one level, in metres from its corner at the level's base.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeChunkMesh {
    /// The chunk's north-west cell.
    #[var(no_set)]
    pub(super) corner: Vector3i,
    /// All that takes the shared material. Null if there is none.
    #[var(no_set)]
    pub(super) mesh: Option<Gd<ArrayMesh>>,
    /// The kinds that have a material or a mesh of their own.
    #[var(no_set)]
    pub(super) parts: Array<Gd<StockadeMeshPart>>,
}

/// One restyled kind within a [StockadeChunkMesh].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeMeshPart {
    /// The tool that builds it.
    #[var(no_set)]
    tool: Enum<Tool>,
    /// The name of its kind.
    #[var(no_set)]
    kind: GString,
    /// The colour of its kind, as styled.
    #[var(no_set)]
    color: Color,
    /// Its geometry, with one UV repeat a metre, if it has its own material. Else null.
    #[var(no_set)]
    mesh: Option<Gd<ArrayMesh>>,
    /// A [member MultiMesh.buffer] of transforms, if it has its own mesh. Else empty.
    #[var(no_set)]
    transforms: PackedFloat32Array,
}

#[godot_api(secondary)]
impl StockadeDrawing {
    /// Queues the chunks that are newer than their mesh, nearest to `focus` first, and returns how
    /// many are waiting.
    #[func]
    fn queue_meshes(&mut self, focus: Vector3i) -> u32 {
        self.source.ask(|world| {
            self.queue.refresh(world.grid(), convert::cell(focus));
            self.queue.waiting() as u32
        })
    }

    /// Builds the next queued chunk. Null if none is waiting.
    #[func]
    fn build_next_mesh(&mut self) -> Option<Gd<StockadeChunkMesh>> {
        self.source.ask(|world| {
            let (pos, is_coarse) = self.queue.pop(world.grid())?;
            self.mesh.is_coarse = is_coarse;
            self.mesh.rebuild(world.grid().chunk(pos), &self.styles);
            let surfaces = self.mesh.own_material.iter();
            let surfaces = surfaces.map(|(key, quads)| {
                part(world.catalog(), &self.styles, *key, mesh_of(quads, Some(Quad::uvs)), &[])
            });
            let instances = self.mesh.own_mesh.iter();
            let instances = instances.map(|(key, places)| {
                part(world.catalog(), &self.styles, *key, None, places.as_flattened())
            });
            Some(Gd::from_object(StockadeChunkMesh {
                corner: convert::vector(pos.cell(0, 0)),
                mesh: mesh_of(&self.mesh.quads, None),
                parts: surfaces.chain(instances).collect(),
            }))
        })
    }
}

fn part(
    catalog: &Catalog,
    styles: &Styles,
    (layer, kind): KindKey,
    mesh: Option<Gd<ArrayMesh>>,
    transforms: &[f32],
) -> Gd<StockadeMeshPart> {
    Gd::from_object(StockadeMeshPart {
        tool: Enum::of(Tool::ALL.iter().copied().find(|tool| tool.layer() == Some(layer))),
        kind: layer.kinds(catalog).get(usize::from(kind)).map_or("", |look| look.name).into(),
        color: convert::color(styles.get((layer, kind)).color),
        mesh,
        transforms: transforms.into(),
    })
}
