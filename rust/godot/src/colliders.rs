//! The solids of a world, for physics.

use crate::{convert, world::Source, world::StockadeWorld};
use godot::prelude::*;
use stockade_core::Layer;
use stockade_view::mesh::{collider_quads, triangles};

/// Says which chunks of one world have new solids. [StockadeCollision] uses it.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeColliders {
    source: Source,
    with_land: bool,
    /// The grid's built revision when changes were last taken.
    revision: u64,
}

/// The solids of one chunk on one level.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeChunkCollider {
    /// The chunk's north-west cell.
    #[var(no_set)]
    corner: Vector3i,
    /// For [method ConcavePolygonShape3D.set_faces], in metres from that corner at the level's base.
    #[var(no_set)]
    faces: PackedVector3Array,
    /// The cells that are the foot or the head of stairs.
    #[var(no_set)]
    stairs: Array<Vector3i>,
}

#[godot_api]
impl StockadeColliders {
    /// Those of a world as it is now, with its land and water or without. Null if there is no world.
    #[func]
    fn of(world: Option<Gd<StockadeWorld>>, with_land: bool) -> Option<Gd<Self>> {
        let world = world.filter(|world| world.bind().world().is_ok())?;
        Some(Gd::from_object(Self { source: Source::of(world), with_land, revision: 0 }))
    }

    /// The chunks that have changed since this was last called. At first, all that hold anything.
    #[func]
    fn take_changes(&mut self) -> Array<Gd<StockadeChunkCollider>> {
        self.source.ask(|world| {
            let grid = world.grid();
            let since = std::mem::replace(&mut self.revision, grid.built_revision());
            if since == self.revision {
                return Array::new();
            }
            let changed = grid.size().chunks().filter(|&pos| {
                grid.version(pos, Layer::SHAPES) > since
                    && (since > 0 || !grid.chunk(pos).present().is_empty())
            });
            let collider = |pos| {
                let chunk = grid.chunk(pos);
                let quads = collider_quads(chunk, world.catalog(), self.with_land);
                let faces = quads.iter().flat_map(|quad| {
                    triangles(0).map(|corner| Vector3::from_array(quad.corners()[corner as usize]))
                });
                Gd::from_object(StockadeChunkCollider {
                    corner: convert::vector(pos.cell(0, 0)),
                    faces: Vec::from_iter(faces).as_slice().into(),
                    stairs: chunk
                        .stairs()
                        .tiles()
                        .map(|(x, y)| convert::vector(pos.cell(x, y)))
                        .collect(),
                })
            };
            changed.map(collider).collect()
        })
    }
}
