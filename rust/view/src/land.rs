//! The colours of wild land, for 3D, ASCII and a map's preview alike.

use crate::style::{DEEP, SHALLOWS, WHITE, mix};
use stockade_core::{Building, Cell, Heights, House, Relief, Rgb, Size, scatter};

/// From the bottom of the lake to the highest hill.
const RAMP: [(u8, Rgb); 9] = [
    (0, Rgb(0x27, 0x5c, 0x99)),
    (Heights::DEEP_LINE, DEEP),
    (Heights::WATER_LINE - 1, SHALLOWS),
    (Heights::WATER_LINE, Rgb(0xdc, 0xd0, 0x9a)),
    (Heights::WATER_LINE + 9, Rgb(0x8f, 0xc2, 0x62)),
    (Heights::HILL_LINE, Rgb(0x6c, 0xa6, 0x52)),
    (Heights::HILL_LINE + 25, Rgb(0x9a, 0xa3, 0x5e)),
    (230, Rgb(0xa8, 0x94, 0x70)),
    (u8::MAX, Rgb(0xc9, 0xbd, 0xa6)),
];

/// A field at each stage.
pub(crate) const CROPS: [Rgb; 5] = [
    Rgb(0x8a, 0x64, 0x42),
    Rgb(0xa6, 0xcf, 0x6a),
    Rgb(0x74, 0xbf, 0x4c),
    Rgb(0xb3, 0xc2, 0x48),
    Rgb(0xf0, 0xc8, 0x48),
];
pub(crate) const ROAD: Rgb = Rgb(0xe3, 0xcf, 0xa4);
pub(crate) const TIMBER: Rgb = Rgb(0x8b, 0x5e, 0x3c);
const ROOFS: [Rgb; 4] =
    [Rgb(0xc8, 0x52, 0x3e), Rgb(0x4f, 0x7c, 0xb0), Rgb(0xd9, 0xa4, 0x45), Rgb(0x8d, 0x62, 0xa8)];

/// A house keeps one of four colours at every level.
pub(crate) fn roof(house: House) -> Rgb {
    match house.kind {
        Building::Site => TIMBER,
        Building::Market => Rgb(0xe8, 0x5a, 0x4f),
        Building::Tower => Rgb(0xb4, 0xb8, 0xc2),
        Building::Church => Rgb(0x5d, 0xa8, 0x9a),
        Building::Tavern => Rgb(0xb0, 0x6e, 0x38),
        _ => ROOFS[scatter(house.corner.x, house.corner.y) as usize % ROOFS.len()],
    }
}

/// The ground at a height. `rise` is how much higher it is than the tile to its north-west, where the sun is.
pub(crate) fn ground(height: u8, rise: i32) -> Rgb {
    let above = RAMP.iter().position(|stop| stop.0 > height).unwrap_or(RAMP.len() - 1);
    let ((low, from), (high, to)) = (RAMP[above - 1], RAMP[above]);
    let color = mix(from, to, 100 * u16::from(height - low) / u16::from(high - low));
    let light = if height < Heights::WATER_LINE {
        0
    } else {
        (rise * i32::from(height) / 220).clamp(-22, 14)
    };
    mix(color, if light > 0 { WHITE } else { Rgb(0x1e, 0x2c, 0x3c) }, light.unsigned_abs() as u16)
}

fn image([width, height]: [i32; 2], height_at: impl Fn(i32, i32) -> u8) -> Vec<[u8; 4]> {
    let texel = |x: i32, y: i32| {
        let here = height_at(x, y);
        let Rgb(red, green, blue) =
            ground(here, i32::from(here) - i32::from(height_at((x - 1).max(0), (y - 1).max(0))));
        [red, green, blue, u8::MAX]
    };
    (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| texel(x, y)).collect()
}

/// An RGBA texel for each tile of wild land.
pub fn terrain_image(heights: &Heights, size: Size) -> Vec<[u8; 4]> {
    image([size.width(), size.height()], |x, y| heights.at(Cell::new(x, y, 0)))
}

/// The same for land that is yet to be made, at most `side` texels a side. Returns its size too.
pub fn terrain_preview(relief: &Relief, size: Size, side: i32) -> ([i32; 2], Vec<[u8; 4]>) {
    let stride = (size.width().max(size.height()) + side - 1) / side;
    let extent = [size.width(), size.height()].map(|tiles| (tiles / stride).max(1));
    let heights: Vec<u8> = (0..extent[0] * extent[1])
        .map(|n| relief.height(n % extent[0] * stride, n / extent[0] * stride))
        .collect();
    (extent, image(extent, |x, y| heights[(y * extent[0] + x) as usize]))
}
