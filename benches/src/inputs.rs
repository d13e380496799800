//! Writes the worlds that the benchmarks in Godot load.

use std::{fs, path::Path};
use stockade_core::{Layout, Order, Settings, State, Tool, World, demo, demo_of};
use stockade_tests::{maps, worlds};

fn save(folder: &Path, name: &str, world: &World) {
    world.state().save(&folder.join(name), &Default::default()).unwrap();
}

pub fn floors(folder: &Path) {
    worlds::floors().iter().for_each(|(name, world)| save(folder, name, world));
}

pub fn courses(folder: &Path) -> Vec<maps::Course> {
    let courses = maps::benchmarked();
    for (name, world, trips) in &courses {
        save(folder, name, world);
        let trips: Vec<_> =
            trips.iter().map(|trip| [trip.from.x, trip.from.y, trip.to.x, trip.to.y]).collect();
        fs::write(folder.join(format!("{name}.trips")), format!("{trips:?}")).unwrap();
    }
    courses
}

pub fn extremes(folder: &Path) {
    for (side, people) in [(324, 10_000), (1024, 100_000)] {
        for (name, world) in crate::extremes::of(side, people) {
            save(folder, &format!("{name}-of-{side}"), &world);
        }
    }
}

pub fn crowd(folder: &Path, layout: Layout, inmates: i64) {
    let world = demo_of(layout, inmates, "bench").expect("it fits");
    save(folder, "prison", &world);
    let trips = crate::trips::of_a_day(world);
    fs::write(folder.join("trips"), format!("{trips:?}")).unwrap();
}

/// A world's buildings, with nobody in them.
pub fn emptied(full: &World) -> World {
    let mut state = State::flat(Settings { size: full.grid().size(), ..Settings::default() });
    state.grid = full.grid().clone();
    World::from_state(state).expect("its tiles are a world's")
}

pub fn frame(folder: &Path) {
    let full = demo(10_000, "bench").expect("it fits");
    let mut sparse = emptied(&full);
    // The guards start mid-map, so that a close view has someone to draw.
    let orders = [
        Order::new(Tool::Admit).with_count(100),
        Order::click(Tool::Hire, 0, [178, 155]).with_count(4),
    ];
    sparse.apply_all(orders, drop).expect("they are valid");
    save(folder, "demo-10000", &full);
    save(folder, "demo-10000-with-100", &sparse);
}
