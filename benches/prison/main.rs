//! Whole days of large prisons and of wild land, saves, and frames in a terminal. A day is too long
//! for Criterion's samples, so each tick is timed here, and each figure is printed as a line of
//! JSON.

mod building;
mod terminal;

use std::time::{Duration, Instant};
use stockade_core::{DAY, Label, Order, Settings, Size, Tool, Wild, World, demo};

fn report(row: &str, input: &str, side: &str, value: f64) {
    println!(r#"{{"id":"{row}/{input}/{side}","value":{value}}}"#);
}

fn against_budget(row: &str, input: &str, time: Duration, budget_ms: f64) {
    report(row, input, "stockade", time.as_nanos() as f64);
    report(row, input, "budget", budget_ms * 1e6);
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed(), result)
}

fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let mut times: Vec<Duration> = (0..runs).map(|_| timed(&mut work).0).collect();
    times.sort();
    times[runs / 2]
}

/// The time of each tick of a day, sorted.
fn day(world: &mut World) -> Vec<Duration> {
    let before = world.prison().census();
    let mut ticks: Vec<Duration> = (0..DAY).map(|_| timed(|| world.step(1)).0).collect();
    let census = world.prison().census();
    assert!(100 * (census.meals_served - before.meals_served) >= 198 * census.inmates as u64);
    assert_eq!((census.stranded, census.escaped), (0, 0));
    ticks.sort();
    ticks
}

fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches(" kB").parse::<f64>().ok()? / 1024.0)
}

fn crowd_scale() {
    let each =
        |ticks: &[Duration], people: f64| ticks.iter().sum::<Duration>().as_nanos() as f64 / people;
    let small = day(&mut demo(10_000, "bench").unwrap());
    let mut world = demo(100_000, "bench").unwrap();
    let large = day(&mut world);
    report("crowd-scale", "a person's day", "stockade", each(&large, 1e5));
    report("crowd-scale", "a person's day", "ours at 10,000", each(&small, 1e4));
    against_budget("crowd-scale", "mean tick", large.iter().sum::<Duration>() / DAY as u32, 5.0);
    against_budget("crowd-scale", "99.9th percentile", large[large.len() * 999 / 1000], 25.0);
    against_budget("crowd-scale", "longest tick", large[large.len() - 1], 200.0);
    if let Some(peak) = peak_megabytes() {
        report("crowd-megabytes", "peak", "stockade", peak);
        report("crowd-megabytes", "peak", "budget", 512.0);
    }

    world.step(150);
    let mut x = 0;
    let wall = median(101, || {
        x += 7;
        world.apply(&Order::click(Tool::Wall, 0, [100 + x, 57])).unwrap();
    });
    against_budget("crowd-scale", "a wall in the rush", wall, 8.0);
    against_budget(
        "crowd-scale",
        "alerts and census",
        median(11, || (world.alerts(), world.prison().census())),
        8.0,
    );
}

/// In the rush to breakfast, when most people have a route.
fn saves() {
    let folder = tempfile::tempdir().unwrap();
    for (people, side) in [(10_000, "ours at a tenth"), (100_000, "stockade")] {
        let (mut world, file) = (demo(people, "bench").unwrap(), folder.path().join("world"));
        world.step(110);
        let save = median(7, || world.state().save(&file, &Label::default()).unwrap());
        report("save", "save", side, save.as_nanos() as f64);
        report("save", "load", side, median(7, || World::load(&file).unwrap()).as_nanos() as f64);
        assert_eq!(World::load(&file).unwrap().hash(), world.hash());
        if people == 100_000 {
            against_budget("save", "autosave's snapshot", median(7, || world.state().clone()), 8.0);
        }
    }
}

/// A day of wild land, after one for its villages to grow.
fn land() {
    for (side, name) in [(256, "ours at 256"), (1024, "stockade")] {
        let settings = Settings { size: Size::new(side, side, 4).unwrap(), ..Settings::default() };
        let (making, mut world) = timed(|| World::wild(settings, Wild::default(), drop).unwrap());
        world.step(DAY);
        let (mut time, mut inhabitants) = (Duration::ZERO, 0);
        for _ in 0..DAY / 100 {
            time += timed(|| world.step(100)).0;
            inhabitants +=
                100 * (world.nature().population() + world.villages().fortunes().people as usize);
        }
        assert!(i64::from(world.census().villagers) > 12 * side * side / 4096);
        report("land", "an inhabitant's tick", name, time.as_nanos() as f64 / inhabitants as f64);
        report("land", "tick", name, time.as_nanos() as f64 / DAY as f64);
        report("land", "making", name, making.as_nanos() as f64);
    }
}

fn main() {
    let wanted = std::env::args().nth(1).filter(|word| word != "--bench").unwrap_or_default();
    for (row, run) in [
        ("crowd-scale", crowd_scale as fn()),
        ("save", saves),
        ("land", land),
        ("import", building::imports),
        ("stamp", building::stamps),
        ("terminal", terminal::frames),
    ] {
        if row.starts_with(&wanted) {
            run();
        }
    }
}
