//! Times the Rust sides of one row, and writes the worlds that its script in Godot loads. Each
//! figure is printed as a line of JSON, for `cargo xtask bench` to read.

mod building;
mod extremes;
mod fields;
mod inputs;
mod land;
mod meshes;
mod paths;
mod prison;
mod rooms;
mod terminal;
mod timing;
mod trips;

use std::path::Path;

fn main() {
    let [_, row, folder] = &Vec::from_iter(std::env::args())[..] else {
        panic!("name a row, and a folder for its worlds")
    };
    let folder = Path::new(folder);
    match row.as_str() {
        "rooms-full" => rooms::full(),
        "rooms-edit" => rooms::edits(),
        "mesh" => meshes::floors(),
        "field" => fields::floors(),
        "path-to-bed" => paths::to_bed(),
        "crowd-scale" => prison::days(),
        "edit-crowd" => prison::edits(),
        "save" => prison::saves(folder),
        "land" => land::days(),
        "import" => building::imports(),
        "stamp" => building::stamps(),
        "terminal" => terminal::frames(),
        "preview" | "mesh-engine" | "ascii" => inputs::floors(folder),
        "path" => inputs::courses(folder).iter().for_each(paths::across),
        "path-edit" => drop(inputs::courses(folder)),
        "crowd" => inputs::crowd(folder),
        "frame" => inputs::frame(folder),
        "extremes" => inputs::extremes(folder),
        _ => panic!("there is no row {row}"),
    }
}
