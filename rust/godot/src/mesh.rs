//! Quads as an `ArrayMesh`.

use godot::classes::{ArrayMesh, mesh::ArrayType, mesh::PrimitiveType};
use godot::meta::PackedElement;
use godot::prelude::*;
use stockade_view::mesh::{Quad, triangles};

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
