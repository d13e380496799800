//! Loads a level's `.tres` that begins with a byte-order mark, which Godot's own parser refuses.

use crate::level::StockadeLevel;
use godot::classes::{FileAccess, IResourceFormatLoader, ResourceLoader};
use godot::{global::str_to_var, prelude::*};
use std::cell::RefCell;
use std::io::Read;

const START: &str = "\u{feff}[gd_resource type=\"StockadeLevel\"";

thread_local! {
    static ADDED: RefCell<Option<Gd<LevelLoader>>> = const { RefCell::new(None) };
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = ResourceFormatLoader, rename = StockadeLevelLoader)]
struct LevelLoader;

pub fn add() {
    let loader = LevelLoader::new_gd();
    ResourceLoader::singleton().add_resource_format_loader_ex(&loader).at_front(true).done();
    ADDED.set(Some(loader));
}

pub fn remove() {
    if let Some(loader) = ADDED.take() {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
}

fn is_marked(path: &GString) -> bool {
    let mut start = [0; START.len()];
    path.ends_with(".tres")
        && crate::files::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == START.as_bytes()
}

#[godot_api]
impl IResourceFormatLoader for LevelLoader {
    fn recognize_path(&self, path: GString, _type: StringName) -> bool {
        is_marked(&path)
    }

    fn get_resource_type(&self, path: GString) -> GString {
        if is_marked(&path) { "StockadeLevel".into() } else { GString::new() }
    }

    fn load(&self, path: GString, _original: GString, _threads: bool, _cache: i32) -> Variant {
        let file = FileAccess::get_file_as_string(&path).to_string();
        // The parser reads one value, and stops.
        let text =
            file.split_once("\ntext = ").map(|(_, rest)| str_to_var(rest).try_to::<String>());
        match text.transpose() {
            Ok(text) => StockadeLevel::of(&text.unwrap_or_default()).to_variant(),
            Err(_) => godot::global::Error::ERR_PARSE_ERROR.to_variant(),
        }
    }
}
