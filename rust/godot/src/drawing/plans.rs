//! The shapes of what is planned and not built.

use super::StockadeDrawing;
use super::meshes::StockadeChunkMesh;
use crate::{convert, job::StockadeJob, mesh::mesh_of};
use godot::prelude::*;

#[godot_api(secondary)]
impl StockadeDrawing {
    /// For each chunk in an area and up to a level whose plans have changed since the last call, their
    /// shapes for `plans.gdshader`. The mesh is null where there are no more.
    #[func]
    fn take_plan_meshes(&mut self, level: i64, area: Rect2i) -> Array<Gd<StockadeChunkMesh>> {
        self.source.ask(|world| {
            let stale = self.plans.take_stale(
                world,
                &self.styles,
                convert::level(level),
                convert::rect(area),
            );
            let wrap = |(pos, mesh): (stockade_core::ChunkPos, stockade_view::mesh::ChunkMesh)| {
                let (corner, mesh) = (convert::vector(pos.cell(0, 0)), mesh_of(&mesh.quads, None));
                Gd::from_object(StockadeChunkMesh { corner, mesh, parts: Array::new() })
            };
            stale.into_iter().map(wrap).collect()
        })
    }

    /// In the chunk of one of those, a job for each reason for which any is stuck.
    #[func]
    fn get_stuck_jobs(&self, corner: Vector3i) -> Array<Gd<StockadeJob>> {
        self.source.ask(|world| {
            let Some(jobs) = world.jobs() else { return Array::new() };
            let stuck = self.plans.stuck_in(convert::cell(corner).chunk());
            stuck.into_iter().map(|job| StockadeJob::of(&jobs, job)).collect()
        })
    }
}
