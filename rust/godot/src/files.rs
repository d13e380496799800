//! Godot's paths as the core's readers and writers need them.

use godot::classes::{Engine, FileAccess, Os, file_access::ModeFlags};
use godot::prelude::*;
use godot::tools::GFile;
use std::io::{self, Read};
use std::{path::PathBuf, sync::Arc};
use stockade_core::{Catalog, Settings, Size, read_text_within};

fn is_packed(path: &GString) -> bool {
    path.begins_with("res://") && Os::singleton().has_feature("template")
}

fn on_disk(path: &GString) -> PathBuf {
    let settings = Engine::singleton().get_singleton("ProjectSettings");
    let global = settings.map(|mut settings| settings.call("globalize_path", &[path.to_variant()]));
    global.map_or(path.to_string(), |global| global.to_string()).into()
}

/// Opens a file on disk, or one in an exported game's pack.
pub fn open(path: &GString) -> io::Result<Box<dyn Read>> {
    if !is_packed(path) {
        return Ok(Box::new(std::fs::File::open(on_disk(path))?));
    }
    if !FileAccess::file_exists(path) {
        return Err(io::Error::other(
            "it is not in the export; add it to the preset's include filter",
        ));
    }
    Ok(Box::new(GFile::open(path, ModeFlags::READ)?))
}

/// Where to write a file.
pub fn writable(path: &GString) -> io::Result<PathBuf> {
    match is_packed(path) {
        true => Err(io::Error::other("res:// is read-only in an exported game; use user://")),
        false => Ok(on_disk(path)),
    }
}

pub fn read_save(path: &GString) -> Result<Vec<u8>, stockade_core::LoadError> {
    stockade_core::read_save(open(path)?)
}

/// The choices for a new world, with its catalog read from a file unless that is blank.
pub fn settings(
    size: Vector2i,
    levels: i64,
    seed: &GString,
    catalog_path: &GString,
) -> Result<Settings, String> {
    let size = Size::new(size.x.into(), size.y.into(), levels).map_err(|why| why.to_string())?;
    Ok(Settings { size, seed: seed.to_string(), catalog: catalog(catalog_path)? })
}

/// The catalog in a file, or the built-in one if the path is blank.
pub fn catalog(path: &GString) -> Result<Arc<Catalog>, String> {
    read_catalog(path).map_err(|why| format!("{path}: {why}"))
}

fn read_catalog(path: &GString) -> Result<Arc<Catalog>, Box<dyn std::error::Error>> {
    if path.is_empty() {
        return Ok(Catalog::built_in());
    }
    let text = read_text_within(open(path)?, Catalog::MAX_BYTES)?;
    Ok(Arc::new(Catalog::from_toml(&text)?))
}
