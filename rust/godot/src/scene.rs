//! A scene in characters, as image data.

use crate::world::StockadeWorld;
use godot::prelude::*;
use stockade_view::ascii::{Atlas, Canvas};
use stockade_view::scene::{Bars, Object, Scene, Title, Zone};

/// Turning objects and rain, in characters. [StockadeSceneView] shows one.
///
/// A new one is rain alone. Its cells are twice as tall as they are wide.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct StockadeScene {
    scene: Scene,
    canvas: Canvas,
    #[init(val = Atlas::for_text())]
    atlas: Atlas,
    bytes: PackedByteArray,
}

#[godot_api]
impl StockadeScene {
    /// Makes it the castle, the diamond, the helix and the convoy. False if the title is over 48
    /// characters.
    #[func]
    fn show_built_in(&mut self, title: String) -> bool {
        title.parse::<Title>().map(|title| self.scene = Scene::built_in(&title)).is_ok()
    }

    /// Makes it what has been built in a world, as that is now, on a turntable. False if there is no world.
    #[func]
    fn show_world(&mut self, world: Option<Gd<StockadeWorld>>) -> bool {
        let object = world.and_then(|world| world.bind().world().ok().map(Object::of_world));
        object
            .map(|object| self.scene = Scene::default().with(object.placed(Zone::WHOLE)))
            .is_some()
    }

    /// Adds a title bar and a status bar over what it shows.
    #[func]
    fn add_bars(&mut self, title: String, status: String) {
        let bars = Bars { title: [title, String::new()], status: [status, String::new()] };
        self.scene = std::mem::take(&mut self.scene).with(bars);
    }

    /// The frame of some columns and rows at a time, laid out as by
    /// [method StockadeDrawing.compose_ascii]. Neither side is longer than 1000.
    #[func]
    fn compose(&mut self, size: Vector2i, seconds: f64) -> PackedByteArray {
        self.scene.compose(&mut self.canvas, size.to_array(), seconds);
        crate::drawing::packed_cells(&mut self.atlas, &self.canvas, &mut self.bytes)
    }

    /// The characters last composed, a line for each row.
    #[func]
    fn get_text(&self) -> String {
        self.canvas.to_string()
    }

    /// How many glyphs the font's image holds. The image has changed when this has.
    #[func]
    fn get_font_glyph_count(&self) -> u32 {
        self.atlas.glyphs() as u32
    }

    /// As [method StockadeDrawing.get_font_bytes], with each glyph stretched to fill its slot.
    #[func]
    fn get_font_bytes(&self) -> PackedByteArray {
        self.atlas.coverage().into()
    }
}
