//! Starts the addon's editor plugin. Godot enables an extension's plugin by itself, and a script's
//! only when asked, so this one takes the script on.

use godot::classes::{EditorPlugin, IEditorPlugin, Script};
use godot::prelude::*;

const SCRIPT: &str = "res://addons/stockade/editor/plugin.gd";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct StockadeEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for StockadeEditorPlugin {
    fn enter_tree(&mut self) {
        match try_load::<Script>(SCRIPT) {
            Ok(script) => self.base_mut().set_script(&script),
            Err(_) => godot_warn!("Stockade cannot edit levels without {SCRIPT}"),
        }
    }
}
