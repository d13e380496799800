//! Where an upper floor may go: near a wall or stairs on the level below.

use super::draft::Draft;
use crate::grid::{Bitmap, ChunkPos, Layer};

/// The tiles of a chunk that have a wall or stairs below them within `reach` (at most 32) columns
/// and rows.
pub(super) fn supported(draft: &mut Draft, pos: ChunkPos, reach: u32) -> Bitmap {
    // The chunk below, with a margin of half a chunk on every side.
    let mut window = [0u128; 128];
    for (dy, rows, first_row) in [(-1, 0..32, 32), (0, 32..96, 0), (1, 96..128, 0)] {
        for dx in -1..=1 {
            let below = draft.read(pos.offset(dx, dy, -1));
            let carriers = *below.any(Layer::Wall) | below.stairs();
            for (row, &tiles) in window[rows.clone()].iter_mut().zip(&carriers.0[first_row..]) {
                let tiles = u128::from(tiles);
                *row |= [tiles >> 32, tiles << 32, tiles << 96][(dx + 1) as usize];
            }
        }
    }
    let mut covered = 0;
    while covered < reach as usize {
        let step = (covered + 1).min(reach as usize - covered);
        let wide = window.map(|row| row | row << step | row >> step);
        let row = |y: usize| wide.get(y).copied().unwrap_or(0);
        window = std::array::from_fn(|y| row(y.wrapping_sub(step)) | row(y) | row(y + step));
        covered += step;
    }
    Bitmap::from_rows(|y| (window[y + 32] >> 32) as u64)
}
