//! Chunk meshes as `ArrayMesh`es.

use super::StockadeDrawing;
use crate::{convert, enums::Enum, mesh::mesh_of, plan::StockadePlan};
use godot::classes::ArrayMesh;
use godot::prelude::*;
use stockade_core::{Catalog, Tool};
use stockade_view::mesh::{ChunkMesh, Piece, Quad, barriers_beyond};
use stockade_view::{KindKey, Styles, ghost_mesh};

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
    /// Which of a wall's meshes it places: 0 for the whole one, then 1 to 5 for the end, corner,
    /// tee, cross and post.
    #[var(no_set)]
    piece: i64,
    /// Whether it is the wall above doors, which a cutaway should hide.
    #[var(no_set)]
    is_overhead: bool,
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
            self.mesh.left_out = Some(self.models.tiles_in(pos));
            if self.queue.reads_neighbours {
                self.mesh.beyond = barriers_beyond(pos, |pos| world.grid().chunk(pos));
            }
            self.mesh.rebuild(world.grid().chunk(pos), &self.styles);
            let corner = convert::vector(pos.cell(0, 0));
            Some(StockadeChunkMesh::of(world.catalog(), &self.styles, corner, &self.mesh))
        })
    }

    /// What a plan would raise on one level, from the map's corner, with a part for each kind whose
    /// ghost is a mesh of its own. Null for a plan of another world.
    #[func]
    fn build_ghost(
        &self,
        plan: Option<Gd<StockadePlan>>,
        level: i64,
    ) -> Option<Gd<StockadeChunkMesh>> {
        let plan = plan.filter(|plan| plan.bind().generation == self.source.generation)?;
        self.source.ask(|world| {
            let mesh = ghost_mesh(
                &plan.bind().plan,
                convert::level(level),
                &self.styles,
                Some(world.planned_grid()),
            );
            Some(StockadeChunkMesh::of(world.catalog(), &self.styles, Vector3i::ZERO, &mesh))
        })
    }
}

impl StockadeChunkMesh {
    fn of(catalog: &Catalog, styles: &Styles, corner: Vector3i, built: &ChunkMesh) -> Gd<Self> {
        let part = |(layer, kind): KindKey, piece, mesh, places: &[[f32; 12]]| {
            Gd::from_object(StockadeMeshPart {
                tool: Enum::of(Tool::ALL.iter().copied().find(|tool| tool.layer() == Some(layer))),
                kind: layer
                    .kinds(catalog)
                    .get(usize::from(kind))
                    .map_or("", |look| look.name)
                    .into(),
                piece: if piece == Piece::Lintel { 0 } else { piece as i64 },
                is_overhead: piece == Piece::Lintel,
                color: convert::color(styles.get((layer, kind)).color),
                mesh,
                transforms: places.as_flattened().into(),
            })
        };
        let mut parts = Array::new();
        for (piece, kinds) in
            [(Piece::Whole, &built.own_material), (Piece::Lintel, &built.own_lintels)]
        {
            for (&key, quads) in kinds.iter().filter(|kind| !kind.1.is_empty()) {
                parts.push(&part(key, piece, mesh_of(quads, Some(Quad::uvs)), &[]));
            }
        }
        for (&(key, piece), places) in built.own_mesh.iter().filter(|kind| !kind.1.is_empty()) {
            parts.push(&part(key, piece, None, places));
        }
        Gd::from_object(StockadeChunkMesh { corner, mesh: mesh_of(&built.quads, None), parts })
    }
}
