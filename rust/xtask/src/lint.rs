//! Formatting, lints and GDScript's types.

use crate::godot::Godot;
use crate::process::CommandExt;
use crate::workspace::{self, cargo};
use anyhow::Result;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub fn run(godot: &Godot, fix: bool) -> Result<()> {
    let check = (!fix).then_some("--check");
    cargo(["fmt", "--all"]).args(check).run()?;

    let gdtoolkit = crate::tools::require_gdtoolkit()?;
    let on_scripts = |program| {
        let mut command = Command::new(gdtoolkit.join(program));
        command.current_dir(workspace::root()).args(["godot_project", "tests", "benches", "docs"]);
        command
    };
    on_scripts("gdformat").args(check).run()?;
    on_scripts("gdlint").run()?;

    load_all(godot, &workspace::project())?;

    cargo(["clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings"]).run()
}

/// Fails on any fault or warning in a project's scripts, scenes and shaders.
pub fn load_all(godot: &Godot, project: &Path) -> Result<()> {
    let mut types = godot.in_project(project);
    types.args(["--headless", "--script"]).arg(workspace::root().join("tests/godot/load_all.gd"));
    types.run_engine(Duration::from_secs(120), |line| line.contains("loaded")).map(drop)
}
