//! The test suites, and what each needs round it.

use crate::display::Display;
use crate::godot::Godot;
use crate::process::CommandExt;
use crate::runtime::Reach;
use crate::workspace::{self, cargo};
use crate::{addon, export, extension, lint, notices};
use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Suite {
    /// Formatting, lints and types
    Lint,
    /// The core, the view, the command line and xtask
    Rust,
    /// The extension and the addon, in Godot without a window
    Engine,
    /// The game, with a real window, mouse and keyboard
    Window,
    /// The exported game, the addon in a new project, and `cargo install`
    Shipping,
}

pub fn run(suites: &[Suite], filter: &str) -> Result<()> {
    let suites = if suites.is_empty() { Suite::value_variants() } else { suites };
    let godot = (suites != [Suite::Rust]).then(extension::build_and_import).transpose()?;
    for &suite in suites {
        let started = Instant::now();
        match (suite, &godot) {
            (Suite::Rust, _) | (_, None) => rust_tests().args(["--", filter]).run()?,
            (Suite::Lint, Some(godot)) => lint::run(godot, false)?,
            (_, _) if !cfg!(target_os = "linux") => {
                println!("skipped: the {suite:?} tests run on Linux only")
            }
            (Suite::Engine, Some(godot)) => {
                scripts(godot, &workspace::project(), "engine", None, filter)?
            }
            (Suite::Window, Some(godot)) => {
                scripts(godot, &workspace::project(), "window", Some(&Display::start()?), filter)?;
            }
            (Suite::Shipping, Some(godot)) => shipping(godot, filter)?,
        }
        println!("{suite:?} took {} s", started.elapsed().as_secs());
    }
    Ok(())
}

/// Always these packages together, so that their dependencies get one set of features.
fn rust_tests() -> Command {
    cargo(["test", "--workspace", "--exclude", "stockade-godot", "--exclude", "stockade-benches"])
}

/// Runs one folder of tests/godot, with a user folder of its own.
fn scripts(
    godot: &Godot,
    project: &Path,
    folder: &str,
    display: Option<&Display>,
    filter: &str,
) -> Result<()> {
    cargo(["build", "--release", "--package", "stockade"]).run()?;
    let user_data = tempfile::tempdir()?;
    let mut engine = godot.in_project(project);
    match display {
        Some(display) => {
            display.host(&mut engine).args(["--audio-driver", "Dummy", "--position", "0,0"])
        }
        None => engine.arg("--headless"),
    };
    engine.env("STOCKADE_TESTS", folder).env("STOCKADE_TEST_FILTER", filter);
    engine.env("XDG_DATA_HOME", user_data.path());
    engine.env("STOCKADE_CLI", workspace::target()?.join("release/stockade"));
    let runner = workspace::root().join("tests/godot/runner.gd");
    if folder == "editor" {
        std::fs::copy(runner.with_file_name("in_editor.tscn"), project.join("tests.tscn"))?;
        engine.args([
            "--editor",
            "--single-window",
            "--resolution",
            "1400x800",
            "res://tests.tscn",
        ]);
        engine.env("XDG_CONFIG_HOME", user_data.path()).env("STOCKADE_RUNNER", runner);
    } else {
        engine.arg("--script").arg(runner);
    }
    let rounds = std::env::var("STOCKADE_ROUNDS").map_or(Ok(0), |rounds| rounds.parse::<u64>())?;
    let log = engine.run_engine(Duration::from_secs(1200 + 20 * rounds), |line| {
        line.starts_with("test ") || line.ends_with(" failed")
    })?;
    let count =
        log.lines().rfind(|line| line.contains(" passed, ")).context("the tests did not finish")?;
    ensure!(count.ends_with(" 0 failed"), "{log}");
    ensure!(!filter.is_empty() || !count.starts_with("0 "), "no test ran");
    Ok(())
}

fn shipping(godot: &Godot, filter: &str) -> Result<()> {
    let display = Display::start()?;
    let game = export::run(godot, true, Reach::default())?;
    let mut tests = rust_tests();
    display.host(&mut tests).env("STOCKADE_EXPORT", &game).env("GODOT", &godot.path);
    tests.args(["--test", "shipping", "--", filter]).run()?;

    let zip = addon::zip(Reach::default())?;
    in_the_editor(godot, &zip, &display, filter)?;

    // A project that holds the addon's zip and the documented examples, and nothing else.
    let project = unpacked(&zip)?;
    for folder in [game.join("licenses"), project.path().join("addons/stockade")] {
        let text = std::fs::read_to_string(folder.join(notices::FILE)).unwrap_or_default();
        ensure!(text.contains("Mozilla Public License"), "{} lacks notices", folder.display());
    }
    for name in addon::CATALOGS.into_iter().chain(["LICENSE", "README.md", "icon.png"]) {
        ensure!(project.path().join("addons/stockade").join(name).exists(), "the zip lacks {name}");
    }
    // The last one's project.godot stays.
    for name in ["flat", "hospital"] {
        crate::example::copy(name, project.path())?;
    }
    godot.import(project.path())?;
    lint::load_all(godot, project.path())?;
    scripts(godot, project.path(), "new_project", Some(&display), filter)
}

fn unpacked(zip: &Path) -> Result<tempfile::TempDir> {
    let project = tempfile::Builder::new().prefix("new project ").tempdir()?;
    zip::ZipArchive::new(std::fs::File::open(zip)?)?.extract(project.path())?;
    Ok(project)
}

/// The real editor, in a project that holds only the zip.
fn in_the_editor(godot: &Godot, zip: &Path, display: &Display, filter: &str) -> Result<()> {
    let project = unpacked(zip)?;
    let settings =
        "config_version=5\n[rendering]\nrenderer/rendering_method=\"gl_compatibility\"\n";
    std::fs::write(project.path().join("project.godot"), settings)?;
    godot.import(project.path())?;
    lint::load_all(godot, project.path())?;
    scripts(godot, project.path(), "editor", Some(display), filter)
}
