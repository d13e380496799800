//! Writes the worlds that the benchmarks in Godot load into the folder named.

mod extremes;
mod trips;

use std::path::PathBuf;
use stockade_core::{Order, Settings, State, Tool, World, demo};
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
    let save =
        |name: &str, world: &World| world.state().save(&folder.join(name), &Default::default());
    for (side, people) in [(324, 10_000), (1024, 100_000)] {
        for (name, world) in extremes::of(side, people) {
            save(&format!("{name}-of-{side}"), &world)?;
        }
    }
    let [small, large] = [1000, 10_000].map(|people| demo(people, "bench").expect("it fits"));
    let size = large.grid().size();
    let buildings = State {
        grid: large.grid().clone(),
        ..State::flat(Settings { size, ..Settings::default() })
    };
    let mut sparse = World::from_state(buildings).expect("its tiles are a world's");
    // The guards start mid-map, so that a close view has someone to draw.
    let orders = [
        Order::new(Tool::Admit).with_count(100),
        Order::click(Tool::Hire, 0, [178, 155]).with_count(4),
    ];
    sparse.apply_all(orders, drop).expect("they are valid");
    save("demo-1000", &small)?;
    save("demo-10000", &large)?;
    save("demo-10000-with-100", &sparse)?;
    std::fs::write(folder.join("demo-1000.day"), format!("{:?}", trips::of_a_day(small)))
}
