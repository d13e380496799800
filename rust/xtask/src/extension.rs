//! Building the extension into the addon, under the names that `stockade.gdextension` lists.

use crate::godot::{GODOT_ARCH, Godot};
use crate::process::CommandExt;
use crate::workspace::{self, cargo};
use anyhow::Result;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    /// With the class help.
    Editor,
    /// For exported games.
    Template,
}

pub fn build_and_import() -> Result<Godot> {
    let godot = Godot::find_or_install()?;
    place(&compile(Flavour::Editor, None)?, Flavour::Editor)?;
    godot.import(&workspace::project())?;
    Ok(godot)
}

/// Builds a library for other people's machines: on macOS, for both its processors.
pub fn build_to_ship(flavour: Flavour) -> Result<PathBuf> {
    if OS != "macos" {
        return place(&compile(flavour, None)?, flavour);
    }
    let universal = workspace::target()?.join("libstockade-universal.dylib");
    let mut lipo = Command::new("lipo");
    for target in ["aarch64-apple-darwin", "x86_64-apple-darwin"] {
        Command::new("rustup").args(["target", "add", target]).run()?;
        lipo.arg(compile(flavour, Some(target))?);
    }
    lipo.args(["-create", "-output"]).arg(&universal).run()?;
    place(&universal, flavour)
}

fn compile(flavour: Flavour, target: Option<&str>) -> Result<PathBuf> {
    let mut build = cargo(["build", "--release", "--package", "stockade-godot"]);
    build.args((flavour == Flavour::Editor).then_some("--features=editor-help"));
    build.args(target.map(|target| format!("--target={target}"))).run()?;
    let folder = workspace::target()?.join(target.unwrap_or_default()).join("release");
    Ok(folder.join(format!("{DLL_PREFIX}stockade_godot{DLL_SUFFIX}")))
}

fn place(library: &Path, flavour: Flavour) -> Result<PathBuf> {
    let flavour = if flavour == Flavour::Editor { "editor" } else { "template" };
    let arch = if OS == "macos" { String::new() } else { format!(".{GODOT_ARCH}") };
    let folder = workspace::addon().join("bin");
    let placed = folder.join(format!("libstockade.{OS}.{flavour}{arch}{DLL_SUFFIX}"));
    std::fs::create_dir_all(&folder)?;
    if std::fs::read(&placed).ok() != Some(std::fs::read(library)?) {
        // Writing into a library that a running editor has loaded would crash it.
        let partial = folder.join(format!(".partial-{}", std::process::id()));
        std::fs::copy(library, &partial)?;
        std::fs::rename(partial, &placed)?;
    }
    Ok(placed)
}
