//! Chunk meshes as `ArrayMesh`es.

use super::StockadeDrawing;
use crate::{convert, enums::Enum};
use godot::classes::{ArrayMesh, mesh::ArrayType, mesh::PrimitiveType};
use godot::meta::PackedElement;
use godot::prelude::*;
use stockade_core::{Catalog, Tool};
use stockade_view::KindKey;
use stockade_view::mesh::{Quad, triangles};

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
            let catalog = world.catalog();
            let surfaces = self.mesh.own_material.iter();
            let surfaces = surfaces
                .map(|(key, quads)| part(catalog, *key, mesh_of(quads, Some(Quad::uvs)), &[]));
            let instances = self.mesh.own_mesh.iter();
            let instances =
                instances.map(|(key, places)| part(catalog, *key, None, places.as_flattened()));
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
    (layer, kind): KindKey,
    mesh: Option<Gd<ArrayMesh>>,
    transforms: &[f32],
) -> Gd<StockadeMeshPart> {
    Gd::from_object(StockadeMeshPart {
        tool: Enum::of(Tool::ALL.iter().copied().find(|tool| tool.layer() == Some(layer))),
        kind: layer.kinds(catalog).get(usize::from(kind)).map_or("", |look| look.name).into(),
        mesh,
        transforms: transforms.into(),
    })
}

/// Writes straight into Godot's memory, the same number of values for each quad.
fn packed<T: PackedElement, const N: usize>(
    quads: &[Quad],
    values: impl Fn(usize, &Quad) -> [T; N],
) -> Variant {
    let mut array = PackedArray::<T>::new();
    array.resize(quads.len() * N);
    for (index, (slots, quad)) in
        array.as_mut_slice().as_chunks_mut().0.iter_mut().zip(quads).enumerate()
    {
        *slots = values(index, quad);
    }
    array.to_variant()
}

type Uvs = fn(&Quad) -> [[f32; 2]; 4];

/// The mesh has either texture coordinates or colours.
pub fn mesh_of(quads: &[Quad], uvs: Option<Uvs>) -> Option<Gd<ArrayMesh>> {
    if quads.is_empty() {
        return None;
    }
    let mut arrays = VarArray::new();
    arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
    let mut set = |slot: ArrayType, array| arrays.set(slot.ord() as usize, &array);
    set(ArrayType::VERTEX, packed(quads, |_, quad| quad.corners().map(Vector3::from_array)));
    set(ArrayType::NORMAL, packed(quads, |_, quad| [Vector3::from_array(quad.normal()); 4]));
    set(ArrayType::INDEX, packed(quads, |index, _| triangles(index)));
    if let Some(uvs) = uvs {
        set(ArrayType::TEX_UV, packed(quads, |_, quad| uvs(quad).map(Vector2::from_array)));
    } else {
        let color = |[r, g, b, a]: [f32; 4]| Color { r, g, b, a };
        set(ArrayType::COLOR, packed(quads, |_, quad| [color(quad.vertex_color()); 4]));
    }
    let mut mesh = ArrayMesh::new_gd();
    mesh.add_surface_from_arrays(PrimitiveType::TRIANGLES, &arrays);
    Some(mesh)
}
