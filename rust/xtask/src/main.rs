//! `cargo xtask`: builds, runs, tests and ships Stockade, fetching what that needs.

mod addon;
mod bench;
mod display;
mod example;
mod export;
mod extension;
mod godot;
mod lint;
mod notices;
mod process;
mod runtime;
mod test;
mod tools;
mod workspace;

use anyhow::Result;
use clap::Parser;
use extension::Flavour;
use godot::Godot;
use process::CommandExt;
use runtime::Reach;
use std::path::PathBuf;

/// Builds, runs, tests and ships Stockade.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build and start the game
    Play {
        /// A saved world to open
        world: Option<PathBuf>,
    },
    /// Build, and open the project in the Godot editor, where F5 plays
    Editor,
    /// Start one of the example games, which use only the addon's zip
    Example {
        #[arg(value_parser = example::NAMES)]
        name: String,
        /// Open it in the Godot editor instead
        #[arg(long)]
        editor: bool,
    },
    /// Run the lints and every test, installing what they need
    Test {
        /// Run only these
        #[arg(value_enum)]
        suites: Vec<test::Suite>,
        /// Run only the tests whose names hold this text
        #[arg(long, default_value = "")]
        filter: String,
    },
    /// Check formatting, lints and GDScript's types
    Lint {
        /// Reformat the code first
        #[arg(long)]
        fix: bool,
    },
    /// Build the extension, optimised, and import the project
    Build,
    /// Time Stockade beside its peers
    Bench(bench::Options),
    /// Export the game for this system into dist/
    Export {
        /// Use Debian's export templates if they are at hand, rather than download Godot's own
        #[arg(long)]
        offline: bool,
        #[command(flatten)]
        reach: Reach,
    },
    /// Make dist/stockade-addon.zip
    Addon {
        /// Zip the libraries that are in the addon's bin/ already
        #[arg(long)]
        no_build: bool,
        #[command(flatten)]
        reach: Reach,
    },
    /// Print the path of the Godot that the other tasks use
    Godot,
}

fn main() -> std::process::ExitCode {
    match run(Task::parse()) {
        Ok(()) => std::process::ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            std::process::ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play { world } => {
            let world = world.map(std::path::absolute).transpose()?;
            extension::build_and_import()?.in_game_project().arg("--").args(world).run()
        }
        Task::Editor => extension::build_and_import()?.in_game_project().arg("--editor").run(),
        Task::Example { name, editor } => example::run(&name, editor),
        Task::Test { suites, filter } => test::run(&suites, &filter),
        Task::Lint { fix } => lint::run(&extension::build_and_import()?, fix),
        Task::Build => extension::build_and_import().map(drop),
        Task::Bench(options) => bench::run(&options),
        Task::Export { offline, reach } => {
            export::run(&extension::build_and_import()?, offline, reach).map(drop)
        }
        Task::Addon { no_build, reach } => {
            if !no_build {
                extension::build_to_ship(Flavour::Editor)?;
                extension::build_to_ship(Flavour::Template)?;
            }
            addon::zip(reach).map(drop)
        }
        Task::Godot => {
            println!("{}", Godot::find_or_install()?.path.display());
            Ok(())
        }
    }
}
