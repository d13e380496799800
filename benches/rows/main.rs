//! The rows that need no engine. Each is named `row/input/side`, and is checked before it is timed.

mod meshes;
mod movement;
mod rooms;

use criterion::Criterion;
use std::time::Duration;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600))
        .sample_size(10)
        .nresamples(2000)
        .configure_from_args();
    for (name, world) in stockade_tests::worlds::floors() {
        rooms::bench(&mut criterion, name, &world);
        meshes::bench(&mut criterion, name, &world);
    }
    movement::bench(&mut criterion);
}
