//! The game as a folder that runs without a toolchain.

use crate::extension::{self, Flavour};
use crate::godot::{Godot, debian::Unpacked, official};
use crate::process::CommandExt;
use crate::runtime::{self, Reach};
use crate::{notices, workspace};
use anyhow::{Context, Result};
use std::env::consts::OS;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The loader's path is relative, so the game must start in its own folder. PWD is put back so
/// that a relative path after `--` still means what the user meant.
const LAUNCHER: &str = r#"#!/bin/sh
cd -- "$(dirname -- "$(readlink -f -- "$0")")" || exit
PWD=$OLDPWD exec ./stockade.bin "$@"
"#;
/// The system's graphics drivers may ask for these, and must get those of the bundled C library.
const LOADED_LATER: [&str; 4] = [Unpacked::LOADER, "libdl.so.2", "libpthread.so.0", "librt.so.1"];

pub fn run(godot: &Godot, offline: bool, reach: Reach) -> Result<PathBuf> {
    let (preset, program) = match OS {
        "windows" => ("Windows", "stockade.exe"),
        "macos" => ("macOS", "Stockade.app"),
        _ => ("Linux", "stockade"),
    };
    let debian = require_templates(godot, offline)?;
    runtime::check(&extension::build_to_ship(Flavour::Template)?, reach)?;

    let folder = workspace::dist().join(OS);
    workspace::fresh_folder(&folder)?;
    let mut export = godot.in_game_project();
    // Debian's release template fails to match its own signal connections, and logs errors
    // whenever a container loses a child, in any project. Its debug template is sound.
    let build = if debian.is_some() { "--export-debug" } else { "--export-release" };
    export.args(["--headless", build, preset]).arg(folder.join(program));
    export.run_engine(Duration::from_secs(600), |_| false)?;

    let licences = folder.join("licenses");
    fs::create_dir(&licences)?;
    for name in crate::addon::LICENCES {
        fs::copy(workspace::root().join(name), licences.join(name))?;
    }
    fs::copy(workspace::addon().join("LICENSE-FONT"), licences.join("LICENSE-FONT"))?;
    fs::write(licences.join(notices::FILE), notices::text()?)?;
    let mut engine_licences = godot.in_game_project();
    engine_licences
        .args(["--headless", "--script"])
        .arg(workspace::root().join("rust/xtask/engine_licences.gd"));
    engine_licences
        .arg("--")
        .arg(licences.join("LICENSE-GODOT"))
        .run_engine(Duration::from_secs(60), |_| false)?;
    if let Some(debian) = debian {
        bundle_libraries(&debian, &folder)?;
    }
    println!("Exported {}", folder.join(program).display());
    Ok(folder)
}

/// Returns Debian's packages if their templates are the ones that will be used.
fn require_templates(godot: &Godot, offline: bool) -> Result<Option<Unpacked>> {
    let folder = godot.templates_folder()?;
    if folder.join("version.txt").exists() {
        return Ok(None);
    }
    let download = || official::install_templates(&official::mirror(), &godot.version, &folder);
    match Unpacked::around(godot) {
        None => download().map(|()| None),
        Some(debian) if offline => Ok(Some(debian)),
        Some(debian) => Ok(download().err().map(|why| {
            eprintln!("Godot's own templates cannot be had ({why:#}), so Debian's are used");
            debian
        })),
    }
}

/// Debian's template needs newer libraries than most systems have, so they go with it.
fn bundle_libraries(debian: &Unpacked, folder: &Path) -> Result<()> {
    let (launcher, game, bundled) =
        (folder.join("stockade"), folder.join("stockade.bin"), folder.join("lib"));
    fs::copy(&launcher, &game)?;
    fs::write(launcher, LAUNCHER)?;
    fs::create_dir(&bundled)?;

    let listing = debian.loader().arg("--list").arg(&game).read()?;
    let needed = listing
        .lines()
        .filter_map(|line| Some(line.split_once(" => ")?.1.rsplit_once(" (")?.0.into()));
    for library in needed.chain(LOADED_LATER.map(|name| debian.libraries().join(name))) {
        let copy = bundled.join(Path::file_name(&library).context("a library has a name")?);
        fs::copy(&library, copy).with_context(|| format!("cannot copy {}", library.display()))?;
    }
    debian.redirect(&game, &Path::new("lib").join(Unpacked::LOADER), "$ORIGIN/lib")?;

    for package in fs::read_dir(debian.root.join("usr/share/doc"))? {
        let package = package?;
        if package.path().join("copyright").is_file() {
            fs::copy(
                package.path().join("copyright"),
                folder.join("licenses").join(package.file_name()),
            )?;
        }
    }
    Ok(())
}
