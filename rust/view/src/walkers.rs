//! Walkers as an instance buffer.

use crate::mesh::{LEVEL_HEIGHT, SLAB};
use stockade_core::{Walker, World};

/// Where a walker stands, in metres.
pub fn feet(walker: &Walker, tick_fraction: f32) -> [f32; 3] {
    let [x, y, level] = walker.position(tick_fraction);
    [x + 0.5, level * LEVEL_HEIGHT + SLAB, y + 0.5]
}

/// For each walker on or below a level: a row-major 3×4 transform to its feet, then its colour.
pub fn walker_instances(world: &World, level: i32, tick_fraction: f32) -> Vec<[f32; 16]> {
    let shown = world.walkers().iter().filter(|(_, walker)| walker.cell.level <= level);
    let instance = |walker: &Walker| {
        let [x, height, z] = feet(walker, tick_fraction);
        let color = walker.role.look().color;
        let [red, green, blue] = [color.0, color.1, color.2].map(|value| f32::from(value) / 255.0);
        [1.0, 0.0, 0.0, x, 0.0, 1.0, 0.0, height, 0.0, 0.0, 1.0, z, red, green, blue, 1.0]
    };
    shown.map(|(_, walker)| instance(walker)).collect()
}
