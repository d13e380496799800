//! Times the Rust sides of one row, and writes the worlds that its script in Godot loads. For
//! `cargo xtask bench` to read, Criterion keeps the figures of short work in its folder, and each
//! other figure is printed as a line of JSON.

mod building;
mod extremes;
mod fields;
mod inputs;
mod jobs;
mod land;
mod meshes;
mod micro;
mod paths;
mod prison;
mod rooms;
mod terminal;
mod timing;
mod trips;

use criterion::Criterion;
use std::path::Path;
use stockade_core::Layout;

fn main() {
    let [_, row, folder] = &Vec::from_iter(std::env::args())[..] else {
        panic!("name a row, and a folder for its worlds")
    };
    let (folder, criterion) = (Path::new(folder), &mut Criterion::default());
    match row.as_str() {
        "rooms-full" => rooms::full(criterion),
        "rooms-edit" => rooms::edits(criterion),
        "mesh" => meshes::floors(criterion),
        "field" => fields::floors(criterion),
        "path-to-bed" => paths::to_bed(criterion),
        "crowd-scale" => prison::days(),
        "central-scale" => prison::layouts(),
        "edit-crowd" => prison::edits(),
        "jobs" => jobs::ticks(),
        "save" => prison::saves(folder),
        "land" => land::days(),
        "import" => building::imports(),
        "stamp" => building::stamps(),
        "terminal" => terminal::frames(),
        "preview" | "mesh-engine" | "ascii" => inputs::floors(folder),
        "own-people" | "own-game" | "list" => {}
        "path" => inputs::courses(folder).iter().for_each(|map| paths::across(criterion, map)),
        "path-edit" => drop(inputs::courses(folder)),
        "crowd" => inputs::crowd(folder, Layout::Blocks, 1000),
        "crowd-central" => inputs::crowd(folder, Layout::CENTRAL, 2000),
        "frame" => inputs::frame(folder),
        "extremes" => inputs::extremes(folder),
        _ => panic!("there is no row {row}"),
    }
}
