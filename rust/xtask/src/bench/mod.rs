//! Runs the benchmarks and prints each beside its peer.
//!
//! A measurement is named `row/input/side`. The side `stockade` is ours, and each other side of the
//! same row and input is a peer. benches/targets.json says what ratio each is meant to reach.

mod gate;
mod table;

use crate::display::Display;
use crate::godot::Godot;
use crate::process::CommandExt;
use crate::workspace::{self, cargo};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

const ROWS: [&str; 26] = [
    "rooms-full",
    "rooms-edit",
    "mesh",
    "field",
    "path-to-bed",
    "crowd-scale",
    "central-scale",
    "edit-crowd",
    "jobs",
    "save",
    "land",
    "import",
    "stamp",
    "terminal",
    "preview",
    "mesh-engine",
    "ascii",
    "path",
    "path-edit",
    "crowd",
    "crowd-central",
    "own-people",
    "own-game",
    "frame",
    "list",
    "extremes",
];

#[derive(clap::Args)]
pub struct Options {
    /// Run only these
    #[arg(value_parser = ROWS, default_values = ROWS, hide_default_value = true)]
    rows: Vec<String>,
    /// Fail if a figure of benches/recorded.json is missing, or its ratio has fallen far
    #[arg(long)]
    check: bool,
    /// Write the ratios into benches/recorded.json
    #[arg(long, conflicts_with = "check")]
    record: bool,
}

/// Nanoseconds, counts or targets, by `row/input/side`.
type Figures = BTreeMap<String, f64>;
/// Each peer's figure over ours. A figure of ours that has no peer is there without a ratio.
type Ratios = BTreeMap<String, Option<f64>>;

#[derive(Deserialize)]
struct Measurement {
    id: String,
    value: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let has_maps = std::env::var_os("STOCKADE_TEST_DATA").is_some();
    if !has_maps && options.rows.iter().any(|row| row == "path" || row == "path-edit") {
        eprintln!("skipped: the Moving AI maps, since STOCKADE_TEST_DATA is not set");
    }
    let is_due = |id: &str| {
        options.rows.iter().any(|row| id.split('/').next() == Some(row))
            && (has_maps || !id.contains("/movingai"))
    };
    let figures = measure(&options.rows)?;
    let ratios = table::ratios(&figures);
    table::print(&figures, &ratios, &read("targets.json")?);

    let mut recorded: Ratios = read("recorded.json")?;
    if options.record {
        recorded.retain(|id, _| !is_due(id));
        let rounded = |ratio: f64| (ratio * 1000.0).round() / 1000.0;
        recorded.extend(ratios.into_iter().map(|(id, ratio)| (id, ratio.map(rounded))));
        fs::write(folder().join("recorded.json"), serde_json::to_string_pretty(&recorded)? + "\n")?;
    } else if options.check {
        recorded.retain(|id, _| is_due(id));
        let faults = gate::lasting_faults(&ratios, &recorded, |row| {
            Ok(table::ratios(&measure(&[row.to_owned()])?))
        })?;
        ensure!(faults.is_empty(), "these figures do not hold:\n{}", faults.join("\n"));
        println!("All {} figures hold.", recorded.len());
    }
    Ok(())
}

fn folder() -> PathBuf {
    workspace::root().join("benches")
}

fn read<T: DeserializeOwned>(name: &str) -> Result<T> {
    Ok(serde_json::from_str(&fs::read_to_string(folder().join(name))?)?)
}

/// The part of a row that runs in Godot, if it has one.
fn script(row: &str) -> Option<PathBuf> {
    let script = folder().join(format!("godot/rows/{}.gd", row.replace('-', "_")));
    script.exists().then_some(script)
}

/// All is built before anything is timed, and each row has processes of its own.
fn measure(rows: &[String]) -> Result<Figures> {
    let needs_godot = rows.iter().any(|row| script(row).is_some());
    let godot = needs_godot.then(crate::extension::build_and_import).transpose()?;
    cargo(["build", "--release", "--package", "stockade-benches"]).run()?;
    let target = workspace::target()?;

    let mut figures = Figures::new();
    for row in rows {
        eprintln!("Timing {row}");
        let inputs = tempfile::tempdir()?;
        let results = target.join("criterion").join(row);
        workspace::fresh_folder(&results)?;
        let mut rust = Command::new(target.join("release/stockade-benches"));
        rust.env("CRITERION_HOME", &results);
        let mut log = rust.arg(row).arg(inputs.path()).env("RAYON_NUM_THREADS", "1").read()?;
        if let Some((godot, script)) = godot.as_ref().zip(script(row)) {
            log = log + "\n" + &run_script(godot, &script, inputs.path())?;
        }
        let before = figures.len();
        let measurements = log.lines().filter_map(|line| serde_json::from_str(line).ok());
        figures.extend(measurements.map(|Measurement { id, value }| (id, value)));
        figures.extend(criterion_medians(&results)?);
        ensure!(figures.len() > before, "{row} measured nothing:\n{log}");
    }
    table::add_means(&mut figures);
    Ok(figures)
}

/// The median pass of each benchmark in Criterion's folder, over the steps in a pass.
fn criterion_medians(results: &Path) -> Result<Figures> {
    let median = |file: &PathBuf| {
        let read = |name| -> Result<serde_json::Value> {
            Ok(serde_json::from_slice(&fs::read(file.with_file_name(name))?)?)
        };
        let (about, estimates) = (read("benchmark.json")?, read("estimates.json")?);
        let figure = || {
            let pass = estimates["median"]["point_estimate"].as_f64()?;
            let steps = about["throughput"]["Elements"].as_f64()?;
            Some((about["full_id"].as_str()?.to_owned(), pass / steps))
        };
        figure().context("Criterion's results have changed shape")
    };
    let files = workspace::files_under(results)?;
    files.iter().filter(|file| file.ends_with("new/benchmark.json")).map(median).collect()
}

fn run_script(godot: &Godot, script: &Path, inputs: &Path) -> Result<String> {
    let display = cfg!(target_os = "linux").then(Display::start).transpose()?;
    let mut engine = godot.in_game_project();
    if let Some(display) = &display {
        display.host(&mut engine);
    }
    engine.args(["--audio-driver", "Dummy", "--script"]).arg(folder().join("godot/runner.gd"));
    engine.arg("--").args([script, inputs]);
    let log = engine.run_engine(Duration::from_secs(1800), |_| false)?;
    ensure!(log.contains("finished"), "{} did not finish:\n{log}", script.display());
    Ok(log)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_and_every_target_is_recorded() {
        let recorded: Ratios = read("recorded.json").unwrap();
        let mut rows: Vec<&str> = recorded.keys().filter_map(|id| id.split('/').next()).collect();
        rows.dedup();
        assert!(rows.len() == ROWS.len() && ROWS.iter().all(|row| rows.contains(row)), "{rows:?}");
        for (name, target) in read::<Figures>("targets.json").unwrap() {
            let alone = Figures::from([(name.clone(), target)]);
            assert!(recorded.keys().any(|id| table::target(&alone, id).is_some()), "{name}");
        }
    }
}
