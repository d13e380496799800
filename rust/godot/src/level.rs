//! A level as a resource.

use godot::prelude::*;

/// What is built on a map at the start of a game, as text with a line for each thing.
///
/// Give it to [member StockadeWorldNode.starting_level], and build it with the mouse in the editor's 3D
/// viewport. From script, see [method StockadeWorld.build_level] and [method StockadeWorld.capture_level].
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct StockadeLevel {
    /// Lines such as `wall 2,2..9,2 fence` and `furniture 3,3 south bed`, under headings such as
    /// `[level 0]`. It is checked when it is built.
    #[export(multiline)]
    #[var(set = set_text)]
    pub text: GString,
    base: Base<Resource>,
}

#[godot_api]
impl StockadeLevel {
    #[func]
    fn set_text(&mut self, text: GString) {
        if text != self.text {
            self.text = text;
            self.base_mut().emit_changed();
        }
    }
}

impl StockadeLevel {
    pub fn of(text: &str) -> Gd<Self> {
        Gd::from_init_fn(|base| Self { text: text.into(), base })
    }
}
