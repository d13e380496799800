//! The rule for setting many tiles of one layer at once, each to a kind of its own.

use super::draft::Draft;
use super::{Reason, Request, doors, rules};
use crate::catalog::KindId;
use crate::grid::{Bitmap, Layer};
use std::collections::BTreeMap;

/// In an order's `tiles`, this leaves a tile as it is.
pub const KEEP_TILE: u8 = u8::MAX;

/// The layers that can be set, in the order of the tool's kinds.
pub(super) const LAYERS: [(Layer, &str, &str); 4] = [
    (Layer::Floor, "floor", "Floors"),
    (Layer::Wall, "wall", "Walls"),
    (Layer::Door, "door", "Doors"),
    (Layer::Paint, "paint", "Rooms"),
];

pub(super) fn set_tiles(draft: &mut Draft, request: &Request) {
    let (layer, area) = (LAYERS[usize::from(request.kind)].0, request.target.rect);
    let values = request.order.tiles.as_deref().unwrap_or_default();
    request.over_area(|pos, within| {
        let mut by_value = BTreeMap::<u8, Bitmap>::new();
        let part = area.intersection(pos.rect());
        for y in part.y..part.bottom() {
            let start = ((y - area.y) * area.width + part.x - area.x) as usize;
            let mut x = part.x - pos.rect().x;
            for run in values[start..][..part.width as usize].chunk_by(u8::eq) {
                let tiles = by_value.entry(run[0]).or_insert(Bitmap::EMPTY);
                tiles.0[(y - pos.rect().y) as usize] |= u64::MAX >> (64 - run.len()) << x;
                x += run.len() as i32;
            }
        }
        by_value.remove(&KEEP_TILE);
        for (value, tiles) in by_value {
            let (tiles, kind) = (tiles & within, KindId::checked_sub(value, 1));
            match (layer, kind) {
                (Layer::Floor, Some(kind)) => {
                    rules::floor(draft, pos, tiles, kind, request.catalog)
                }
                (Layer::Wall, Some(kind)) => rules::wall(draft, pos, tiles, kind, request.catalog),
                (Layer::Door, Some(kind)) => {
                    tiles
                        .tiles()
                        .for_each(|(x, y)| doors::anywhere(draft, pos.cell(x, y), kind, None));
                }
                (_, Some(kind)) => rules::paint(draft, pos, tiles, Some(kind)),
                (_, None) => {
                    let mut site = draft.site(pos, tiles);
                    site.tiles &= *site.chunk().any(layer);
                    if layer == Layer::Floor {
                        site.refuse(Reason::Occupied, site.chunk().structures());
                    }
                    site.set(layer, None);
                    site.set_within(!site.chunk().footing(), Layer::Paint, None);
                    (layer == Layer::Door).then(|| site.set(Layer::Facing, None));
                }
            }
        }
    });
}
