//! Clouds. Nothing changes them, so where each is follows from the seed and the tick alone.

use crate::catalog::LandTuning;
use crate::dice::Dice;
use crate::grid::Size;

use noise::{NoiseFn, Value};

/// One cloud, with an outline of its own.
#[derive(Clone, Debug)]
pub struct Cloud {
    start: [u32; 2],
    /// Thousandths of a tile, each tick.
    speed: u32,
    /// Tiles after which it comes round again.
    lap: u32,
    /// Each tile that it covers, from its corner, with its density from 1 to 5.
    pub puffs: Vec<([u8; 2], u8)>,
}

impl Cloud {
    /// The tiles that a cloud may cover.
    pub const SIZE: [u8; 2] = [14, 8];

    /// The clouds of a map.
    pub fn all(seed: &str, size: Size, tuning: &LandTuning) -> Vec<Cloud> {
        let mut dice = Dice::new(seed, "clouds");
        let (noise, [width, height]) = (Value::new(dice.below(u32::MAX)), Cloud::SIZE);
        let lap = size.width() as u32 + u32::from(width);
        let cloud = |number: u32| {
            let mut share_of =
                |low: u32, high: u32| f64::from(low + dice.below(high - low)) / 100.0;
            let blobs = [30, 50, 70].map(|middle| {
                [share_of(middle - 10, middle + 10), share_of(38, 62), share_of(17, 30)]
            });
            let density = |[x, y]: [u8; 2]| {
                let (across, down) =
                    (f64::from(x) / f64::from(width - 1), f64::from(y) / f64::from(height - 1));
                let within = |[x, y, radius]: [f64; 3]| {
                    let (east, south) = (across - x, (down - y) * 0.6);
                    (1.0 - (east * east + south * south) / (radius * radius)).max(0.0)
                };
                let ragged = noise.get([
                    f64::from(x) * 0.45 + 17.0 * f64::from(number % 15),
                    f64::from(y) * 0.45 + 9.0 * f64::from(number / 15),
                ]);
                (blobs.map(within).iter().sum::<f64>() * (4.2 + 2.0 * ragged)).min(5.0) as u8
            };
            let tiles = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
            let puffs = tiles.map(|tile| (tile, density(tile))).filter(|puff| puff.1 > 0).collect();
            Cloud {
                start: [dice.below(lap), dice.below(size.height() as u32)],
                speed: 25 + dice.below(35),
                lap,
                puffs,
            }
        };
        (0..size.rect().share(tuning.clouds)).map(cloud).collect()
    }

    /// Its north-west corner at a tick, in tiles. It drifts east, and comes round from the west.
    pub fn corner(&self, tick: u64) -> [f32; 2] {
        let lap = u64::from(self.lap) * 1000;
        let drifted = (u64::from(self.start[0]) * 1000 + tick % lap * u64::from(self.speed)) % lap;
        [
            drifted as f32 / 1000.0 - f32::from(Cloud::SIZE[0]),
            self.start[1] as f32 - f32::from(Cloud::SIZE[1] / 2),
        ]
    }

    /// Tiles that it drifts in a tick.
    pub fn speed(&self) -> f32 {
        self.speed as f32 / 1000.0
    }
}
