//! Writes the worlds that the benchmarks in Godot load into the folder named.

use std::path::PathBuf;
use stockade_tests::{maps, worlds};

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("name a folder"));
    for (name, world) in worlds::floors() {
        world.state().save(&folder.join(name), &Default::default())?;
    }
    for (name, world, trips) in maps::benchmarked() {
        world.state().save(&folder.join(&name), &Default::default())?;
        let trips: Vec<_> =
            trips.iter().map(|trip| [trip.from.x, trip.from.y, trip.to.x, trip.to.y]).collect();
        std::fs::write(folder.join(name + ".trips"), format!("{trips:?}"))?;
    }
    Ok(())
}
