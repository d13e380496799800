//! Writes the worlds that the benchmarks in Godot load into the folder named.

use std::path::PathBuf;
use stockade_tests::worlds;

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("name a folder"));
    for (name, world) in worlds::floors() {
        world.state().save(&folder.join(name), &Default::default())?;
    }
    Ok(())
}
