//! The ASCII canvas and its font, as image data.

use super::StockadeDrawing;
use crate::{convert, enums::Enum, plan::StockadePlan};
use godot::prelude::*;
use stockade_core::Facing;
use stockade_view::ascii::{Atlas, Canvas, MapView};

#[godot_api(secondary)]
impl StockadeDrawing {
    /// The width and height of the font's image.
    #[constant]
    const FONT_IMAGE_SIZE: i32 = Atlas::SIDE as i32;

    /// Composes part of a level as characters, with a plan as its ghost if one is given. `up` is
    /// the direction that points up the screen. Returns the data of an `Image.FORMAT_RGBA8` image
    /// with two texels for each tile of [method get_ascii_rect]: colour and font slot, then
    /// background and mask. People are left out unless `with_people` is set.
    #[func]
    fn compose_ascii(
        &mut self,
        level: i64,
        area: Rect2i,
        up: Enum<Facing>,
        ghost: Option<Gd<StockadePlan>>,
        #[opt(default = true)] with_people: bool,
    ) -> PackedByteArray {
        let ghost =
            ghost.as_ref().map(Gd::bind).filter(|plan| plan.generation == self.source.generation);
        self.source.ask(|world| {
            let view = MapView {
                world,
                styles: &self.styles,
                level: convert::level(level),
                area: convert::rect(area),
                up: up.required().unwrap_or(Facing::North),
                ghost: ghost.as_ref().map(|ghost| &ghost.plan),
                marks: Some(&self.marks),
                has_people: with_people,
            };
            view.compose(&mut self.canvas);
            packed_cells(self.atlas.get_or_insert_default(), &self.canvas, &mut self.ascii_bytes)
        })
    }

    /// The tiles last composed: the area asked for, less what is off the map.
    #[func]
    fn get_ascii_rect(&self) -> Rect2i {
        convert::rect2i(self.canvas.rect())
    }

    /// The characters last composed, a line for each row.
    #[func]
    fn get_ascii_text(&self) -> String {
        self.canvas.to_string()
    }

    /// How many glyphs the font's image holds. The image has changed when this has.
    #[func]
    fn get_font_glyph_count(&self) -> u32 {
        self.atlas.as_ref().map_or(0, |atlas| atlas.glyphs() as u32)
    }

    /// The built-in font, for [member FontFile.data].
    #[func]
    fn get_font_file() -> PackedByteArray {
        Atlas::font_file().into()
    }

    /// The built-in font as the data of an `Image.FORMAT_R8` image of 16×16 slots.
    #[func]
    fn get_font_bytes(&mut self) -> PackedByteArray {
        self.atlas.get_or_insert_default().coverage().into()
    }
}

/// Godot shares the array rather than copy it, so the same memory serves every frame.
pub fn packed_cells(
    atlas: &mut Atlas,
    canvas: &Canvas,
    bytes: &mut PackedByteArray,
) -> PackedByteArray {
    bytes.resize(canvas.cells().len() * 8);
    atlas.pack(canvas, bytes.as_mut_slice().as_chunks_mut().0);
    bytes.clone()
}
