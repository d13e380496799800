//! Lines of sight from a perspective camera, which may stand among the walls.

use crate::mesh::LEVEL_HEIGHT;
use stockade_core::{Cell, Layer, WallShape, World};

/// Metres between the points of a line that are looked at.
const STRIDE: f32 = 0.1;
/// No line is followed among the walls for more metres than this.
const LONGEST: f32 = 200.0;

/// A perspective camera, and the level that it looks at.
#[derive(Clone, Copy, Debug)]
pub struct Eye {
    /// In metres.
    pub place: [f32; 3],
    /// The level on show.
    pub level: i32,
    /// How high its walls are drawn.
    pub wall_height: f32,
}

impl Eye {
    /// The way to a point, of length 1, and how far that is.
    pub(crate) fn toward(&self, target: [f32; 3]) -> ([f32; 3], f32) {
        let gap = [0, 1, 2].map(|axis| target[axis] - self.place[axis]);
        let distance = gap.iter().map(|along| along * along).sum::<f32>().sqrt().max(1e-6);
        (gap.map(|along| along / distance), distance)
    }

    /// The cells that a line crosses within the level's height, nearest first, each with how high it
    /// is there. It ends at a target.
    pub(crate) fn cells_toward(&self, target: [f32; 3]) -> impl Iterator<Item = (Cell, f32)> {
        let (way, distance) = self.toward(target);
        let height = self.place[1] - self.level as f32 * LEVEL_HEIGHT;
        let rise = if way[1].abs() < 1e-6 { 1e-6 } else { way[1] };
        let [floor, top] = [0.0, LEVEL_HEIGHT].map(|bound| (bound - height) / rise);
        let (start, end) = (floor.min(top).max(0.0), floor.max(top).min(distance));
        let strides = ((end - start).clamp(0.0, LONGEST) / STRIDE) as u32;
        (0..strides).map(move |stride| {
            let along = start + (stride as f32 + 0.5) * STRIDE;
            let tile = |axis: usize| {
                (self.place[axis] + along * way[axis]).clamp(-1e4, 1e4).floor() as i32
            };
            (Cell::new(tile(0), tile(2), self.level), height + along * way[1])
        })
    }

    /// The first wall or door on the way to a point.
    pub fn barrier_toward(&self, world: &World, target: [f32; 3]) -> Option<Cell> {
        let is_barrier = |cell| {
            [Layer::Wall, Layer::Door]
                .iter()
                .any(|&layer| world.planned_grid().get(layer, cell).is_some())
        };
        self.among_walls(target).find(|&cell| is_barrier(cell))
    }

    /// Whether no solid wall hides a point. Doors do too, if they are taken to be shut.
    pub fn sees(&self, world: &World, target: [f32; 3], are_doors_shut: bool) -> bool {
        let (grid, walls) = (world.grid(), &world.catalog().walls);
        !self.among_walls(target).any(|cell| {
            grid.get(Layer::Wall, cell).is_some_and(|kind| walls[kind].shape == WallShape::Solid)
                || (are_doors_shut && grid.get(Layer::Door, cell).is_some())
        })
    }

    /// It leaves out the eye's own cell, whose faces cannot be seen from inside.
    fn among_walls(&self, target: [f32; 3]) -> impl Iterator<Item = Cell> {
        let [x, _, z] = self.place.map(|along| along.floor() as i32);
        let mut last = Cell::new(x, z, self.level);
        let low = self.cells_toward(target).filter(|&(_, height)| height < self.wall_height);
        low.map(|(cell, _)| cell).filter(move |&cell| std::mem::replace(&mut last, cell) != cell)
    }
}
