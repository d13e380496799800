//! Where things are.

use crate::process::CommandExt;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The checkout. `cargo run` says where it is now, even if it has moved since this was compiled.
pub fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(2).expect("xtask is in rust/xtask").to_owned()
}

pub fn project() -> PathBuf {
    root().join("godot_project")
}

pub fn addon() -> PathBuf {
    project().join("addons").join("stockade")
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

/// Cargo's output folder.
pub fn target() -> Result<PathBuf> {
    let metadata = cargo(["metadata", "--no-deps", "--format-version=1"]).read()?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

/// Where downloads are kept for every checkout.
pub fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("stockade"))
}

pub fn cargo<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root()).args(arguments);
    cargo
}

/// Every file under a folder, sorted, without Godot's own cache.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries: Vec<_> =
        entries.filter_entry(|entry| entry.file_name() != ".godot").collect::<Result<_, _>>()?;
    Ok(entries
        .into_iter()
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| entry.into_path())
        .collect())
}

/// Makes a folder empty, whether or not it was there.
pub fn fresh_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        std::fs::remove_dir_all(folder)
            .with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
}
