//! Runs the benchmarks and prints each beside its peer.
//!
//! A measurement is named `row/input/side`. The side `stockade` is ours, and each other side of the
//! same row and input is a peer. benches/targets.json says what ratio each is meant to reach.

use crate::display::Display;
use crate::process::CommandExt;
use crate::workspace::{self, cargo};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

const OURS: &str = "stockade";
/// Machines and runs differ, so only a fall to this share of the recorded ratio counts.
const TOLERANCE: f64 = 0.6;

#[derive(clap::Args)]
pub struct Options {
    /// Run only the rows whose names start with this
    #[arg(default_value = "")]
    row: String,
    /// Fail if a ratio is well below the one in benches/recorded.json
    #[arg(long)]
    check: bool,
    /// Write the ratios into benches/recorded.json
    #[arg(long, conflicts_with = "check")]
    record: bool,
}

/// Nanoseconds or ratios, by `row/input/side`.
type Figures = BTreeMap<String, f64>;

#[derive(Deserialize)]
struct Measurement {
    id: String,
    value: f64,
}

pub fn run(options: &Options) -> Result<()> {
    let mut times = measure_rust(&options.row)?;
    times.extend(measure_prisons(&options.row)?);
    times.extend(measure_engine(&options.row)?);
    add_means(&mut times);
    ensure!(!times.is_empty(), "no row starts with {:?}", options.row);

    let folder = workspace::root().join("benches");
    let read = |name| -> Result<Figures> {
        Ok(serde_json::from_str(&fs::read_to_string(folder.join(name))?)?)
    };
    let (targets, mut recorded) = (read("targets.json")?, read("recorded.json")?);
    let ratios = print_table(&times, &targets);
    if options.record {
        recorded
            .extend(ratios.into_iter().map(|(id, ratio)| (id, (ratio * 100.0).round() / 100.0)));
        fs::write(folder.join("recorded.json"), serde_json::to_string_pretty(&recorded)? + "\n")?;
    } else if options.check {
        let fallen = fallen(&ratios, &recorded);
        ensure!(fallen.is_empty(), "these ratios have fallen:\n{}", fallen.join("\n"));
        println!("Every ratio holds.");
    }
    Ok(())
}

fn measure_rust(row: &str) -> Result<Figures> {
    let results = workspace::target()?.join("criterion");
    workspace::fresh_folder(&results)?;
    let mut bench =
        cargo(["bench", "--package", "stockade-benches", "--bench", "rows", "--", "--quiet"]);
    bench.arg(format!("^{row}")).env("CRITERION_HOME", &results).env("RAYON_NUM_THREADS", "1");
    eprintln!("Timing in Rust");
    bench.read()?;

    let mut times = Figures::new();
    for file in
        workspace::files_under(&results)?.iter().filter(|file| file.ends_with("new/benchmark.json"))
    {
        let read = |name| -> Result<serde_json::Value> {
            Ok(serde_json::from_slice(&fs::read(file.with_file_name(name))?)?)
        };
        let id = read("benchmark.json")?["full_id"].as_str().map(str::to_owned);
        let median = read("estimates.json")?["median"]["point_estimate"].as_f64();
        times.extend([id.zip(median).context("criterion's results have changed shape")?]);
    }
    Ok(times)
}

fn measure_engine(row: &str) -> Result<Figures> {
    let godot = crate::extension::build_and_import()?;
    eprintln!("Timing in Godot");
    let inputs = tempfile::tempdir()?;
    cargo(["run", "--release", "--package", "stockade-benches", "--"]).arg(inputs.path()).run()?;

    let display = cfg!(target_os = "linux").then(Display::start).transpose()?;
    let mut engine = godot.in_game_project();
    if let Some(display) = &display {
        display.host(&mut engine);
    }
    engine
        .args(["--audio-driver", "Dummy", "--script"])
        .arg(workspace::root().join("benches/godot/runner.gd"));
    let log = engine
        .arg("--")
        .arg(inputs.path())
        .arg(row)
        .run_engine(Duration::from_secs(1800), |_| false)?;
    ensure!(log.contains("finished"), "the benchmarks in Godot did not finish:\n{log}");
    Ok(figures_in(&log))
}

fn measure_prisons(row: &str) -> Result<Figures> {
    eprintln!("Timing whole prisons");
    let mut bench =
        cargo(["bench", "--package", "stockade-benches", "--bench", "prison", "--", row]);
    Ok(figures_in(&bench.read()?))
}

fn figures_in(log: &str) -> Figures {
    let measurements = log.lines().filter_map(|line| serde_json::from_str(line).ok());
    measurements.map(|Measurement { id, value }| (id, value)).collect()
}

/// Inputs named `set+name` get one more, `set`, which is their geometric mean.
fn add_means(times: &mut Figures) {
    let mut sets = BTreeMap::<String, Vec<f64>>::new();
    for (id, time) in &*times {
        if let Some((set, side)) =
            id.split_once('+').and_then(|(set, rest)| Some((set, rest.split_once('/')?.1)))
        {
            sets.entry(format!("{set}/{side}")).or_default().push(time.ln());
        }
    }
    times.extend(
        sets.into_iter()
            .map(|(id, logs)| (id, (logs.iter().sum::<f64>() / logs.len() as f64).exp())),
    );
}

/// Returns each peer's figure divided by ours.
fn print_table(times: &Figures, targets: &Figures) -> Figures {
    println!(
        "\n{:<16} {:<26} {:>10}  {:<22} {:>10} {:>9}  Target",
        "Row", "Input", "Stockade", "Peer", "", "Ratio"
    );
    let mut ratios = Figures::new();
    for (id, &theirs) in times {
        let [row, input, peer] = id.splitn(3, '/').collect::<Vec<_>>()[..] else { continue };
        let Some(&ours) = times.get(&format!("{row}/{input}/{OURS}")).filter(|_| peer != OURS)
        else {
            continue;
        };
        let ratio = theirs / ours;
        let target = targets.get(id).or(targets.get(&format!("{row}/*/{peer}")));
        let verdict = target.map_or(String::new(), |&target| {
            format!("{target:.2}× {}", if ratio >= target { "met" } else { "MISSED" })
        });
        let show = |value: f64| match ["triangles", "bytes", "draw-calls"]
            .iter()
            .any(|unit| row.ends_with(unit))
        {
            true => format!("{value:.0}"),
            false => format!("{:.2?}", Duration::from_secs_f64(value / 1e9)),
        };
        println!(
            "{row:<16} {input:<26} {:>10}  {peer:<22} {:>10} {ratio:>8.2}×  {verdict}",
            show(ours),
            show(theirs)
        );
        ratios.insert(id.clone(), ratio);
    }
    for (id, time) in times.iter().filter(|(id, _)| id.starts_with("path-to-bed")) {
        println!("{id}: {:.2?} a trip", Duration::from_secs_f64(time / 1e9));
    }
    ratios
}

fn fallen(ratios: &Figures, recorded: &Figures) -> Vec<String> {
    let compare = |(id, &now): (&String, &f64)| {
        let before = *recorded.get(id)?;
        (now < before * TOLERANCE).then(|| format!("{id}: {now:.2}×, recorded as {before:.2}×"))
    };
    ratios.iter().filter_map(compare).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gate_catches_a_large_fall_and_lets_noise_pass() {
        let figures = |values: &[(&str, f64)]| {
            values.iter().map(|&(id, value)| (id.to_owned(), value)).collect()
        };
        let times = figures(&[
            ("a/x/stockade", 10.0),
            ("a/x/peer", 90.0),
            ("b/x/stockade", 10.0),
            ("b/x/peer", 50.0),
        ]);
        let ratios = print_table(&times, &Figures::new());
        let recorded = figures(&[("a/x/peer", 10.0), ("b/x/peer", 10.0)]);
        assert_eq!(fallen(&ratios, &recorded), ["b/x/peer: 5.00×, recorded as 10.00×"]);
    }
}
