//! The characters of wild land.

use super::canvas::{BACKDROP, Glyph};
use crate::land::{CROPS, ROAD, ground, roof};
use crate::style::{WHITE, mix};
use stockade_core::{Cell, Chunk, Facing, Heights, House, KindId, Layer, PLANT_COLORS, scatter};

/// The character of each plant.
pub const PLANT_SYMBOLS: [char; 8] = ['Ф', '↟', '¥', 'Ψ', '*', '*', '*', '*'];
const CROP_SYMBOLS: [char; 5] = ['=', ',', ';', 'ı', '¦'];
/// Each building's four tiles, in the reader's reading order.
const BUILDINGS: [[char; 4]; 8] = [
    ['┬', '┬', '┴', '┴'],
    ['/', '\\', '└', '┘'],
    ['◢', '◣', '╚', '╝'],
    ['▟', '▙', '▛', '▜'],
    ['▚', '▚', '$', '%'],
    ['╥', '╥', '╟', '╢'],
    ['†', '◣', '∩', '█'],
    ['◢', '◣', 'Ü', '▒'],
];

/// Water grows denser with depth, meadow is dotted, and hills are marked by height.
pub(super) fn terrain(heights: &Heights, cell: Cell) -> Glyph {
    const SHORE: u8 = Heights::WATER_LINE - 8;
    let (height, chance) = (heights.at(cell), scatter(cell.x, cell.y) as usize);
    let color = ground(height, 0);
    let symbol = match height {
        ..16 => '≋',
        16..Heights::DEEP_LINE => '≈',
        Heights::DEEP_LINE..SHORE => '~',
        SHORE..Heights::WATER_LINE => '·',
        Heights::WATER_LINE..Heights::HILL_LINE => ['.', '.', '.', ' ', ',', '\''][chance % 6],
        Heights::HILL_LINE..215 => ['^', '.', 'ⁿ'][chance % 3],
        215.. => ['▲', '^', '^'][chance % 3],
    };
    match height < Heights::WATER_LINE {
        true => Glyph::new(symbol, mix(color, WHITE, 35)).on(mix(BACKDROP, color, 45)),
        false => Glyph {
            background: mix(BACKDROP, color, 20),
            ..Glyph::faint(symbol, mix(color, BACKDROP, 25))
        },
    }
}

/// What a cell holds in a layer of scenery, over the ground's glyph, for a reader who has `up` at the top.
pub(super) fn scenery(
    chunk: &Chunk,
    cell: Cell,
    (layer, kind): (Layer, KindId),
    up: Facing,
    under: Glyph,
) -> Glyph {
    let at = usize::from(kind);
    match (layer, House::at(chunk, cell).filter(|_| layer == Layer::House)) {
        (_, Some(house)) => {
            let (x, y) = (at % 2, at / 2 % 2);
            let (x, y) = [(x, y), (y, 1 - x), (1 - x, 1 - y), (1 - y, x)][up as usize];
            Glyph::new(
                BUILDINGS[house.kind as usize][2 * y + x],
                mix(roof(house), WHITE, 20 + 45 * y as u16),
            )
            .on(under.background)
        }
        (Layer::Field, _) => {
            Glyph::new(CROP_SYMBOLS[at], mix(CROPS[at], WHITE, 15)).on(mix(BACKDROP, CROPS[0], 45))
        }
        (Layer::Plant, _) => {
            Glyph::new(PLANT_SYMBOLS[at], mix(PLANT_COLORS[at], WHITE, 18)).on(under.background)
        }
        _ => Glyph::new('∙', ROAD).on(mix(under.background, ROAD, 10)),
    }
}
