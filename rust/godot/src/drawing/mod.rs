//! What the addon's nodes draw, made ready in Rust.

mod ascii;
mod land;
mod meshes;
mod movement;
mod people;
mod picking;
mod rooms;

pub use ascii::packed_cells;

use crate::{convert, enums::Enum, world::Source, world::StockadeWorld};
use godot::prelude::*;
use stockade_core::{CHUNK, KindId, Tool};
use stockade_view::ascii::{Atlas, Canvas};
use stockade_view::mesh::{ChunkMesh, LEVEL_HEIGHT, MeshQueue, SLAB, SceneryQueue};
use stockade_view::{Drawing, Figures, Marks, Styles, TileImages, Wildlife};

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
    marks: Marks,
    figures: Figures,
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
            marks: Marks::default(),
            figures: Figures::default(),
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

    /// Restyles a kind, before anything is drawn. A transparent colour keeps the catalog's. A kind
    /// with its own material or mesh comes as a [StockadeMeshPart]. False if there is no such kind.
    #[func]
    fn restyle(
        &mut self,
        tool: Enum<Tool>,
        kind: String,
        color: Color,
        own_material: bool,
        own_mesh: bool,
    ) -> bool {
        let Some(layer) = tool.required().ok().and_then(Tool::layer) else { return false };
        let id = self.source.ask(|world| {
            let kinds = layer.kinds(world.catalog());
            kinds.iter().position(|look| look.name == kind).or(kinds.is_empty().then_some(0))
        });
        let Some(id) = id else { return false };
        let style = self.styles.get_mut((layer, id as KindId));
        if color.a > 0.0 {
            style.color = convert::rgb(color);
        }
        style.drawing = match (own_mesh, own_material) {
            (true, _) => Drawing::OwnMesh,
            (false, true) => Drawing::OwnMaterial,
            (false, false) => Drawing::Shared,
        };
        true
    }
}
