//! Whole days of large prisons, edits under their crowds, and saves.

use crate::rooms::{build_wall, places_for_walls};
use crate::timing::{compare, mean, median, report, steady, timed};
use std::path::Path;
use std::time::Duration;
use stockade_core::{DAY, Label, Layout, Order, Role, Tool, World, demo, demo_of};

fn against_budget(row: &str, input: &str, nanoseconds: f64, budget_ms: f64) {
    report(row, input, "stockade", nanoseconds);
    report(row, input, "budget", budget_ms * 1e6);
}

/// The rush to breakfast, when most people have a route.
fn rush(people: i64) -> World {
    let mut world = demo(people, "bench").unwrap();
    world.step(110);
    world
}

/// The time of each tick of a first day.
fn day(people: i64) -> Vec<Duration> {
    let mut world = demo(people, "bench").unwrap();
    let ticks = (0..DAY).map(|_| timed(|| world.step(1)).0).collect();
    let census = world.census();
    assert!(100 * census.meals_served >= 198 * census.inmates as u64);
    assert_eq!((census.stranded, census.escaped), (0, 0));
    ticks
}

fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches(" kB").parse::<f64>().ok()? / 1024.0)
}

pub fn days() {
    let [small, mut large] = steady(3, || [10_000, 100_000].map(day));
    large.sort_by(f64::total_cmp);
    report("crowd-scale", "a person's day", "stockade", large.iter().sum::<f64>() / 1e5);
    report("crowd-scale", "a person's day", "ours at 10,000", small.iter().sum::<f64>() / 1e4);
    against_budget("crowd-scale", "mean tick", mean(&large), 2.0);
    against_budget("crowd-scale", "99.9th percentile", large[large.len() * 999 / 1000], 12.0);
    against_budget("crowd-scale", "longest tick", large[large.len() - 1], 200.0);
    if let Some(peak) = peak_megabytes() {
        report("crowd-scale", "peak megabytes", "stockade", peak);
        report("crowd-scale", "peak megabytes", "budget", 512.0);
    }

    let mut world = rush(100_000);
    let [alerts] = steady(11, || {
        world.step(1);
        [vec![timed(|| (world.alerts(), world.census())).0]]
    });
    against_budget("crowd-scale", "alerts and census", alerts[0], 8.0);
}

/// A first day of 20,000 in each layout. Every inmate has a seat in both.
pub fn layouts() {
    let worlds = [Layout::Central { seats: 100 }, Layout::Blocks]
        .map(|layout| demo_of(layout, 20_000, "bench").unwrap());
    compare("central-scale", "a day of 20,000", ["stockade", "ours in blocks"], 5, || {
        worlds.clone().map(|mut world| {
            let time = timed(|| world.step(DAY)).0;
            assert!(world.census().meals_served >= 39_000, "{:?}", world.census());
            vec![time]
        })
    });
}

/// From the order for one wall tile to rooms, and regions for both roles, that are up to date.
pub fn edits() {
    let [large, small] = [100_000, 1000].map(rush);
    // This side tells what the people cost from what the size of their map does.
    let mut sparse = crate::inputs::emptied(&large);
    let orders = [(Tool::Admit, 1000), (Tool::Hire, 40)];
    sparse.apply_all(orders.map(|(tool, count)| Order::new(tool).with_count(count)), drop).unwrap();
    sparse.step(110);
    let sides = [large, small, sparse].map(|world| (places_for_walls(&world), world));
    let names = ["stockade", "ours with 1,000", "ours with 1,000 on that map"];
    compare("edit-crowd", "a wall in the rush", names, 5, || {
        sides.each_ref().map(|(walls, world)| {
            let mut world = world.clone();
            let time = |&cell| {
                let (time, is_shut) = timed(|| {
                    build_wall(&mut world, cell);
                    [Role::STAFF, Role::INMATE]
                        .map(|role| world.navigator(role).region_at(cell).is_err())
                });
                assert_eq!(is_shut, [true; 2]);
                time
            };
            walls.iter().map(time).collect()
        })
    });
}

pub fn saves(folder: &Path) {
    for (people, side) in [(10_000, "ours at a tenth"), (100_000, "stockade")] {
        let (world, file) = (rush(people), folder.join("world"));
        let save = median(7, || world.state().save(&file, &Label::default()).unwrap());
        report("save", "save", side, save);
        report("save", "load", side, median(7, || World::load(&file).unwrap()));
        assert_eq!(World::load(&file).unwrap().hash(), world.hash());
        if people == 100_000 {
            against_budget("save", "autosave's snapshot", median(7, || world.state().clone()), 8.0);
        }
    }
}
