//! Trees, flowers, fields, roads and a village's buildings, as boxes. They change far more often
//! than what the player builds, so each chunk has a mesh of its own for them.

use super::quads::{Part, Pen, Quad};
use super::shapes::TilePen;
use crate::land::{CROPS, ROAD, TIMBER, roof};
use crate::style::{SLATE, WHITE, mix};
use stockade_core::{
    Building, Cell, Chunk, ChunkPos, Facing, House, KindId, Layer, PLANT_COLORS, Rgb, TREE_SHAPES,
    scatter,
};

const PLASTER: Rgb = Rgb(0xf3, 0xe7, 0xcf);
const STONE: Rgb = Rgb(0xbd, 0xbb, 0xb4);
const GLASS: Rgb = Rgb(0x5b, 0x76, 0x94);
const STALK: Rgb = Rgb(0x3e, 0x86, 0x3e);

/// The scenery of a chunk, in metres from its corner. If `is_coarse`, a tree is one box, and
/// flowers and roads are left out.
pub fn scenery_quads(chunk: &Chunk, pos: ChunkPos, is_coarse: bool) -> Vec<Quad> {
    let mut quads = Vec::new();
    for layer in Layer::SCENERY {
        for &(kind, tiles) in chunk.kinds(layer) {
            for (x, y) in tiles.tiles() {
                let cell = pos.cell(x, y);
                let chance = scatter(cell.x, cell.y);
                draw_on(&mut quads, (x, y), |pen| match layer {
                    Layer::House => House::at(chunk, cell)
                        .filter(|house| house.corner == cell)
                        .into_iter()
                        .for_each(|house| pen.house(house)),
                    Layer::Field => pen.field(kind),
                    Layer::Plant if kind < TREE_SHAPES => pen.tree(kind, chance, is_coarse),
                    _ if is_coarse => {}
                    Layer::Plant => pen.flower(PLANT_COLORS[usize::from(kind)], chance),
                    _ => pen.stepping_stones(chance),
                });
            }
        }
    }
    quads
}

/// A tree alone, as it stands on a cell, in metres from that cell's corner.
pub fn tree_quads(shape: KindId, cell: Cell) -> Vec<Quad> {
    let mut quads = Vec::new();
    draw_on(&mut quads, (0, 0), |pen| pen.tree(shape, scatter(cell.x, cell.y), false));
    quads
}

fn draw_on(quads: &mut Vec<Quad>, (x, y): (u32, u32), draw: impl FnOnce(&mut TilePen)) {
    let pen = &mut Pen { quads, top: WHITE, sides: WHITE, part: Part::Scenery };
    draw(&mut TilePen { pen, tile: (x as i32, y as i32), size: [1.0; 2], facing: Facing::South });
}

/// From 0 to 1, by one of a number's bytes.
fn share(chance: u32, byte: u32) -> f32 {
    f32::from((chance >> (8 * byte)) as u8) / 255.0
}

impl TilePen<'_, '_> {
    fn block(&mut self, color: Rgb, x: [f32; 2], y: [f32; 2], z: [f32; 2]) {
        self.color(color);
        self.cuboid(x, y, z);
    }

    /// A square box, `half` its width to each side of a point.
    fn column(&mut self, color: Rgb, [x, z]: [f32; 2], half: f32, y: [f32; 2]) {
        self.block(color, [x - half, x + half], y, [z - half, z + half]);
    }

    fn tree(&mut self, shape: KindId, chance: u32, is_coarse: bool) {
        let (middle, tall) =
            ([0, 1].map(|byte| 0.35 + 0.3 * share(chance, byte)), 0.85 + 0.35 * share(chance, 2));
        let leaves = mix(PLANT_COLORS[usize::from(shape)], SLATE, (chance % 14) as u16);
        // An oak, a pine, a birch and a maple: each tier's half width and top.
        let (trunk, tiers): (f32, &[(f32, f32)]) = match shape {
            0 => (0.7, &[(0.62, 1.55), (0.4, 1.95)]),
            1 => (0.35, &[(0.58, 0.85), (0.43, 1.4), (0.28, 1.95), (0.13, 2.45)]),
            2 => (0.9, &[(0.36, 2.0), (0.22, 2.4)]),
            _ => (0.6, &[(0.42, 0.9), (0.66, 1.35), (0.34, 1.7)]),
        };
        if is_coarse {
            return self.column(leaves, middle, 0.55, [0.0, 1.7]);
        }
        self.column(if shape == 2 { PLASTER } else { TIMBER }, middle, 0.1, [0.0, trunk * tall]);
        let mut bottom = trunk;
        for (tier, &(half, top)) in (0..).zip(tiers) {
            self.column(
                mix(leaves, WHITE, 5 * tier),
                middle,
                half,
                [std::mem::replace(&mut bottom, top) * tall, top * tall],
            );
        }
    }

    fn flower(&mut self, color: Rgb, chance: u32) {
        for (byte, high) in [(0, 0.34), (1, 0.22)] {
            let middle = [0.2 + 0.6 * share(chance, byte), 0.2 + 0.6 * share(chance, byte + 1)];
            self.column(STALK, middle, 0.025, [0.0, high]);
            self.column(color, middle, 0.1, [high, high + 0.09]);
        }
    }

    fn stepping_stones(&mut self, chance: u32) {
        for (byte, along) in [(0, 0.27), (1, 0.73)] {
            let middle = [along, 0.3 + 0.4 * share(chance, byte)];
            self.column(mix(ROAD, SLATE, (chance >> byte) as u16 % 12), middle, 0.17, [0.0, 0.03]);
        }
    }

    fn field(&mut self, stage: KindId) {
        self.block(CROPS[0], [0.02, 0.98], [0.0, 0.05], [0.02, 0.98]);
        for row in [0.2, 0.5, 0.8] {
            let (color, grown) = (
                if stage == 0 { mix(CROPS[0], SLATE, 25) } else { CROPS[usize::from(stage)] },
                f32::from(stage),
            );
            let half = 0.04 + 0.015 * grown;
            self.block(color, [0.08, 0.92], [0.05, 0.07 + 0.12 * grown], [row - half, row + half]);
        }
    }

    /// Steps that narrow to a ridge, which runs from north to south.
    fn gable(&mut self, color: Rgb, [west, east]: [f32; 2], eaves: f32, z: [f32; 2]) {
        for step in 0..4u8 {
            let (inset, bottom) =
                (f32::from(step) * (east - west) / 8.5, eaves + 0.17 * f32::from(step));
            self.block(
                mix(color, WHITE, 4 * u16::from(step)),
                [west + inset, east - inset],
                [bottom, bottom + 0.17],
                z,
            );
        }
    }

    /// Walls with a door to the south, and a row of windows right through them at each height.
    fn storeys(&mut self, color: Rgb, x: [f32; 2], top: f32, z: [f32; 2], windows: &[f32]) {
        self.block(color, x, [0.0, top], z);
        self.block(
            mix(TIMBER, SLATE, 30),
            [x[0] + 0.18, x[0] + 0.5],
            [0.0, 0.62],
            [z[1], z[1] + 0.03],
        );
        self.pen.part = Part::Window;
        for &sill in windows {
            let (across, down) = (x[1] - 0.5, (z[0] + z[1]) / 2.0);
            self.block(
                GLASS,
                [across, across + 0.3],
                [sill, sill + 0.28],
                [z[0] - 0.02, z[1] + 0.02],
            );
            self.block(
                GLASS,
                [x[0] - 0.02, x[1] + 0.02],
                [sill, sill + 0.28],
                [down - 0.2, down + 0.2],
            );
        }
        self.pen.part = Part::Scenery;
    }

    fn house(&mut self, house: House) {
        let (color, whole, eaves) = (roof(house), [0.15, 1.85], [0.02, 1.98]);
        match house.kind {
            Building::Site | Building::Market => {
                for corner in [[0.2, 0.2], [1.8, 0.2], [0.2, 1.8], [1.8, 1.8]] {
                    self.column(TIMBER, corner, 0.06, [0.0, 1.1]);
                }
                self.block(mix(TIMBER, WHITE, 35), whole, [0.0, 0.1], whole);
            }
            Building::Hut => {
                self.storeys(mix(TIMBER, WHITE, 30), [0.3, 1.7], 0.75, [0.45, 1.75], &[0.32]);
                self.gable(color, [0.16, 1.84], 0.75, [0.33, 1.87]);
            }
            Building::Cottage => {
                self.storeys(PLASTER, whole, 1.0, [0.25, 1.8], &[0.42]);
                self.gable(color, eaves, 1.0, [0.13, 1.92]);
                self.column(STONE, [1.5, 0.6], 0.12, [1.0, 1.85]);
            }
            Building::Manor | Building::Tavern => {
                let is_tavern = house.kind == Building::Tavern;
                self.storeys(
                    if is_tavern { mix(PLASTER, TIMBER, 35) } else { PLASTER },
                    whole,
                    1.6,
                    whole,
                    &[0.35, 1.05],
                );
                self.block(TIMBER, [0.1, 1.9], [0.8, 0.9], [0.1, 1.9]);
                self.gable(color, eaves, 1.6, eaves);
                self.column(STONE, [0.45, 0.5], 0.13, [1.6, 2.45]);
            }
            Building::Tower => {
                self.storeys(color, [0.35, 1.65], 3.0, [0.35, 1.65], &[1.1, 2.1]);
                self.column(mix(color, SLATE, 15), [1.0, 1.0], 0.8, [3.0, 3.2]);
                for corner in [[0.36, 0.36], [1.64, 0.36], [0.36, 1.64], [1.64, 1.64]] {
                    self.column(color, corner, 0.16, [3.2, 3.5]);
                }
                self.column(TIMBER, [1.0, 1.0], 0.03, [3.2, 4.3]);
                self.block(PLANT_COLORS[4], [1.03, 1.55], [3.95, 4.28], [0.98, 1.02]);
            }
            Building::Church => {
                self.storeys(WHITE, [0.7, 1.9], 1.2, [0.1, 1.7], &[0.5]);
                self.gable(color, [0.6, 2.0], 1.2, [0.02, 1.78]);
                self.storeys(WHITE, [0.1, 0.85], 2.3, [1.1, 1.85], &[1.7]);
                for (half, bottom) in [(0.44, 2.3), (0.28, 2.6), (0.13, 2.9)] {
                    self.column(color, [0.475, 1.475], half, [bottom, bottom + 0.3]);
                }
                self.column(CROPS[4], [0.475, 1.475], 0.035, [3.2, 3.7]);
                self.block(CROPS[4], [0.31, 0.64], [3.47, 3.54], [1.44, 1.51]);
            }
        }
        if house.kind == Building::Market {
            for stripe in 0..6u8 {
                let west = 0.04 + 0.32 * f32::from(stripe);
                self.block(
                    if stripe % 2 == 0 { color } else { WHITE },
                    [west, west + 0.32],
                    [1.1, 1.22],
                    [0.05, 1.55],
                );
            }
            for (west, wares) in [(0.32, CROPS[4]), (0.8, PLANT_COLORS[4]), (1.28, CROPS[2])] {
                self.block(wares, [west, west + 0.4], [0.1, 0.5], [1.4, 1.85]);
            }
        } else if house.kind == Building::Tavern {
            self.block(CROPS[4], [1.0, 1.06], [0.95, 1.3], [1.9, 2.3]);
            self.column(TIMBER, [1.6, 2.05], 0.17, [0.0, 0.42]);
        }
    }
}
