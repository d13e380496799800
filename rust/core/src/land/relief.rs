//! The heights of wild land, from fractal value noise.

use crate::catalog::LandTuning;
use crate::grid::{Bitmap, Chunk, Grid, Ground, Heights, Layer, Size};
use noise::{NoiseFn, Value};
use std::ops::RangeInclusive;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// The noise is ranked at up to this many points a side, so a preview and its map agree.
const SAMPLES: i32 = 96;
/// These percentages of any map are lake, and are lake or meadow.
const LAKE_PERCENT: usize = 11;
const LOWLAND_PERCENT: usize = 78;

/// The choices for wild land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wild {
    scale: u32,
    octaves: u32,
}

/// Why they are not valid.
#[derive(Debug, thiserror::Error)]
#[error("the terrain's {0} is {start} to {end}, not {2}", start = .1.start(), end = .1.end())]
pub struct WildError(&'static str, RangeInclusive<u32>, i64);

impl Wild {
    /// The scale that suits a map of 64 tiles.
    pub const DEFAULT_SCALE: i64 = 22;
    /// The usual number of octaves.
    pub const DEFAULT_OCTAVES: i64 = 4;

    /// `scale` is about the width of a hill in tiles, and each octave adds finer detail.
    pub fn new(scale: i64, octaves: i64) -> Result<Wild, WildError> {
        let check = |name, value: i64, range: RangeInclusive<u32>| {
            u32::try_from(value)
                .ok()
                .filter(|value| range.contains(value))
                .ok_or(WildError(name, range, value))
        };
        Ok(Wild {
            scale: check("scale", scale, 8..=128)?,
            octaves: check("number of octaves", octaves, 1..=6)?,
        })
    }
}

impl Default for Wild {
    fn default() -> Wild {
        Wild { scale: Wild::DEFAULT_SCALE as u32, octaves: Wild::DEFAULT_OCTAVES as u32 }
    }
}

/// The height at any tile of one map.
pub struct Relief {
    /// Each with its weight and its frequency. `Fbm` would do, but for its `powi`, which may round
    /// differently on another platform.
    octaves: Vec<(Value, f64, f64)>,
    /// Values of the noise and the heights that they stand for. Stretching it between these gives
    /// every map a lake and room to build.
    knots: [(f64, f64); 4],
}

impl Relief {
    /// The relief for a seed.
    pub fn new(seed: &str, size: Size, wild: Wild, tuning: &LandTuning) -> Relief {
        let (mut weight, mut frequency) = (1.0, 1.0 / f64::from(wild.scale));
        let octave = |number: u32| {
            let octave = (
                Value::new(xxh3_64_with_seed(seed.as_bytes(), number.into()) as u32),
                weight,
                frequency,
            );
            (weight, frequency) = (weight * f64::from(tuning.persistence) / 100.0, frequency * 2.0);
            octave
        };
        let mut relief =
            Relief { octaves: (0..wild.octaves).map(octave).collect(), knots: [(0.0, 0.0); 4] };
        let spread =
            |side: i32| (0..side.min(SAMPLES)).map(move |at| at * side / side.min(SAMPLES));
        let points = spread(size.height()).flat_map(|y| spread(size.width()).map(move |x| (x, y)));
        let mut ranked: Vec<f64> = points.map(|(x, y)| relief.noise(x, y)).collect();
        ranked.sort_by(f64::total_cmp);
        let heights = [0, Heights::WATER_LINE, Heights::HILL_LINE, u8::MAX];
        for ((knot, percent), height) in
            relief.knots.iter_mut().zip([0, LAKE_PERCENT, LOWLAND_PERCENT, 100]).zip(heights)
        {
            *knot = (ranked[(ranked.len() - 1) * percent / 100], height.into());
        }
        relief
    }

    fn noise(&self, x: i32, y: i32) -> f64 {
        // Turned off the grid, since value noise lines up with its lattice.
        let (x, y) =
            (0.8 * f64::from(x) + 0.6 * f64::from(y), 0.8 * f64::from(y) - 0.6 * f64::from(x));
        self.octaves
            .iter()
            .map(|(noise, weight, frequency)| weight * noise.get([x * frequency, y * frequency]))
            .sum()
    }

    /// From 0 to 255, which stands for 1.
    pub fn height(&self, x: i32, y: i32) -> u8 {
        let value = self.noise(x, y);
        let above = self.knots[1..3].iter().filter(|knot| value >= knot.0).count();
        let ((low, from), (high, to)) = (self.knots[above], self.knots[above + 1]);
        (from + (to - from) * (value - low) / (high - low)) as u8
    }

    /// A grid of this land. `progress` hears what share of it is done.
    pub(crate) fn grid(&self, size: Size, mut progress: impl FnMut(f32)) -> Grid {
        let mut heights = Vec::with_capacity((size.width() * size.height()) as usize);
        for y in 0..size.height() {
            heights.extend((0..size.width()).map(|x| self.height(x, y)));
            progress(y as f32 / size.height() as f32);
        }
        let heights = Heights::new(size, heights).expect("there is one for each tile");
        let grid = Grid::from_fn(size, |pos| {
            let (mut chunk, mut tiles) = (Chunk::VOID, [Bitmap::EMPTY; 3]);
            for (x, y) in Bitmap::of_rect(size.rect(), pos).tiles().filter(|_| pos.level == 0) {
                tiles[Ground::at_height(heights.at(pos.cell(x, y))) as usize].0[y as usize] |=
                    1 << x;
            }
            (0..).zip(&tiles).for_each(|(kind, tiles)| chunk.set(Layer::Ground, tiles, Some(kind)));
            chunk
        });
        grid.with_heights(Some(heights))
    }
}
