//! The rule of each tool, written once for the preview and the build alike.

use super::draft::{Draft, Site};
use super::{Demolition, Reason, support::supported};
use crate::catalog::KindId;
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Facing, Ground, House, Layer, Rect};
use crate::rooms::Rooms;

const DEFAULT_KIND: Option<KindId> = Some(0);

/// The tiles of a chunk that lie on a rectangle's outline.
pub(super) fn outline(rect: Rect, pos: ChunkPos) -> Bitmap {
    Bitmap::of_rect(rect, pos) - Bitmap::of_rect(rect.grown(-1), pos)
}

/// A site whose tiles are present already, or could take a floor. `water` is what refuses it.
fn site_for_floor<'a>(
    draft: &'a mut Draft,
    pos: ChunkPos,
    tiles: Bitmap,
    reach: u32,
    water: Bitmap,
) -> Site<'a> {
    let mut void = tiles - draft.read(pos).present();
    if (1..draft.levels()).contains(&pos.level) && !void.is_empty() {
        void -= supported(draft, pos, reach);
    }
    let mut site = draft.site(pos, tiles);
    site.refuse(Reason::Water, water);
    site.refuse(Reason::Unsupported, void);
    site
}

pub(super) fn floor(draft: &mut Draft, pos: ChunkPos, tiles: Bitmap, kind: KindId, reach: u32) {
    let deep = *draft.read(pos).of_kind(Layer::Ground, Ground::Deep as KindId);
    let mut site = site_for_floor(draft, pos, tiles, reach, deep);
    site.refuse(Reason::Occupied, site.chunk().homestead());
    site.set(Layer::Floor, Some(kind));
}

pub(super) fn wall(draft: &mut Draft, pos: ChunkPos, tiles: Bitmap, kind: KindId, reach: u32) {
    let water = draft.read(pos).water();
    let mut site = site_for_floor(draft, pos, tiles, reach, water);
    site.refuse(Reason::Occupied, site.chunk().occupied());
    site.tiles -= *site.chunk().any(Layer::Door);
    site.set_within(!site.chunk().present(), Layer::Floor, DEFAULT_KIND);
    site.set(Layer::Wall, Some(kind));
}

pub(super) fn door(draft: &mut Draft, cell: Cell, kind: KindId, facing: Option<Facing>) {
    let [north, east, south, west] = Facing::ALL.map(|side| draft.is_barrier(cell.toward(side)));
    let has_wall = draft.is_barrier(cell) || (north && south) || (east && west);
    let mut site = draft.site_at(cell);
    site.require_footing();
    site.refuse(Reason::Occupied, site.chunk().occupied());
    site.refuse_if(Reason::NoWall, !has_wall);

    // A door faces across the walls beside it. One that does so already is not turned.
    let (in_row, in_column) = (u8::from(east) + u8::from(west), u8::from(north) + u8::from(south));
    let across = if in_column > in_row { Facing::East } else { Facing::South };
    let old = site.chunk().get(Layer::Facing, cell.local()).map(Facing::from_id);
    let kept = old.filter(|old| in_row == in_column || old.is_vertical() == across.is_vertical());
    site.set(Layer::Wall, None);
    site.set(Layer::Door, Some(kind));
    site.set(Layer::Facing, Some(facing.or(kept).unwrap_or(across) as KindId));
}

pub(super) fn stairs(draft: &mut Draft, foot: Cell) {
    let head = Cell { level: foot.level + 1, ..foot };
    let is_top_level = head.level == draft.levels();
    let is_blocked = [foot, head].into_iter().any(|end| {
        let is_skipped = draft.refusal(end).is_some();
        let chunk = draft.read(end.chunk());
        is_skipped || ((chunk.barriers() | chunk.occupied()) - chunk.stairs()).get(end.local())
    });
    let mut site = draft.site_at(foot);
    site.refuse_if(Reason::TopLevel, is_top_level);
    site.require_footing();
    site.refuse_if(Reason::Occupied, is_blocked);
    if site.tiles.is_empty() {
        return;
    }
    site.set(Layer::StairsUp, DEFAULT_KIND);
    let mut site = draft.site_at(head);
    site.set_within(!site.chunk().present(), Layer::Floor, DEFAULT_KIND);
    site.set(Layer::StairsDown, DEFAULT_KIND);
}

pub(super) fn paint(draft: &mut Draft, pos: ChunkPos, tiles: Bitmap, kind: Option<KindId>) {
    let mut site = draft.site(pos, tiles);
    site.require_footing();
    site.set(Layer::Paint, kind);
}

pub(super) fn fill(draft: &mut Draft, rooms: &Rooms, cell: Cell, kind: KindId) {
    let space = rooms.space_at(cell);
    let mut site = draft.site_at(cell);
    site.require_footing();
    site.refuse(Reason::Occupied, site.chunk().barriers());
    let Some(space) = space.filter(|_| !site.tiles.is_empty()) else { return };
    site.refuse_if(Reason::NotEnclosed, !space.is_enclosed());
    for pos in space.chunks() {
        // The walls that bound the space may stand in the next chunk.
        for side in Facing::ALL {
            draft.read(pos.toward(side));
        }
        if space.is_enclosed() {
            paint(draft, pos, space.tiles(pos), Some(kind));
        } else {
            draft.read(pos);
        }
    }
}

pub(super) fn demolish(draft: &mut Draft, pos: ChunkPos, tiles: Bitmap, mode: Demolition) {
    let mut site = draft.site(pos, tiles);
    let mut other_ends = Vec::new();
    if matches!(mode, Demolition::Structures | Demolition::All) {
        let ends =
            [(Layer::StairsUp, 1, Layer::StairsDown), (Layer::StairsDown, -1, Layer::StairsUp)];
        for (end, levels, other_end) in ends.into_iter().filter(|end| site.chunk().has(end.0)) {
            other_ends.push((levels, other_end, site.tiles & *site.chunk().any(end)));
        }
        for layer in
            Layer::STRUCTURES.into_iter().chain([Layer::Facing, Layer::Field, Layer::Plant])
        {
            site.set(layer, None);
        }
    }
    if matches!(mode, Demolition::Floors | Demolition::All) {
        site.refuse(Reason::Occupied, site.chunk().structures() & *site.chunk().any(Layer::Floor));
        site.set(Layer::Floor, None);
        site.set_within(!site.chunk().footing(), Layer::Paint, None);
    }
    for (levels, other_end, tiles) in other_ends.into_iter().filter(|end| !end.2.is_empty()) {
        draft.site(pos.offset(0, 0, levels), tiles).set(other_end, None);
    }
}

/// Removes the rest of each house that an area touches.
pub(super) fn demolish_houses(draft: &mut Draft, area: Rect, level: i32) {
    let mut houses = Vec::new();
    for pos in area.intersection(draft.size().rect()).chunks(level) {
        let chunk = draft.read(pos);
        if chunk.has(Layer::House) {
            let tiles = outline(area, pos) & *chunk.any(Layer::House);
            houses.extend(tiles.tiles().filter_map(|(x, y)| House::at(chunk, pos.cell(x, y))));
        }
    }
    for (_, cell) in houses.into_iter().flat_map(House::parts) {
        draft.site_at(cell).set(Layer::House, None);
    }
}

/// Where a walker may be put or sent.
pub(super) fn stand(
    draft: &mut Draft,
    cell: Cell,
    walkable: impl Fn(&Chunk) -> Bitmap,
    refusal: Option<Reason>,
) {
    let mut site = draft.site_at(cell);
    site.require_footing();
    site.refuse(Reason::Occupied, !walkable(site.chunk()));
    site.accept_unless(refusal);
}
