//! What the addon's nodes draw, made ready in Rust.

mod ascii;
mod land;
mod meshes;
mod models;
mod movement;
mod people;
mod picking;
mod plans;
mod rooms;
mod styling;

pub use ascii::packed_cells;

use crate::{world::Source, world::StockadeWorld};
use godot::prelude::*;
use stockade_core::CHUNK;
use stockade_view::ascii::{Atlas, Canvas};
use stockade_view::mesh::{ChunkMesh, LEVEL_HEIGHT, MeshQueue, SLAB, SceneryQueue};
use stockade_view::{Figures, Marks, Models, PlanMeshes, Styles, TileImages, Wildlife};

/// Meshes, images, labels and the ASCII canvas for one world.
///
/// [StockadeView] and [StockadeAsciiOverlay] use it, so only a game with a view of its own needs
/// it. It gives nothing once its world is replaced: make another then.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeDrawing {
    source: Source,
    styles: Styles,
    queue: MeshQueue,
    mesh: ChunkMesh,
    tile_images: TileImages,
    plans: PlanMeshes,
    marks: Marks,
    figures: Figures,
    models: Models,
    wildlife: Wildlife,
    scenery: SceneryQueue,
    canvas: Canvas,
    ascii_bytes: PackedByteArray,
    atlas: Option<Atlas>,
}

#[godot_api]
impl StockadeDrawing {
    /// Tiles along a chunk's side.
    #[constant]
    const CHUNK_SIZE: i32 = CHUNK;

    /// A drawing of a world as it is now, with nothing drawn yet. Null if there is no world.
    #[func]
    fn of(world: Option<Gd<StockadeWorld>>) -> Option<Gd<Self>> {
        let world = world?;
        let styles = Styles::new(world.bind().world().ok()?.state().catalog.clone());
        Some(Gd::from_object(StockadeDrawing {
            source: Source::of(world),
            styles,
            queue: MeshQueue::default(),
            mesh: ChunkMesh::default(),
            tile_images: TileImages::default(),
            plans: PlanMeshes::default(),
            marks: Marks::default(),
            figures: Figures::default(),
            models: Models::default(),
            wildlife: Wildlife::default(),
            scenery: SceneryQueue::default(),
            canvas: Canvas::default(),
            ascii_bytes: PackedByteArray::new(),
            atlas: None,
        }))
    }

    /// Metres from one level's base to the next. A tile is 1 m.
    #[func]
    fn get_level_height() -> f32 {
        LEVEL_HEIGHT
    }

    /// The thickness of a floor in metres.
    #[func]
    fn get_slab_height() -> f32 {
        SLAB
    }
}
