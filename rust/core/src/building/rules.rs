//! The rule of each tool, written once for the preview and the build alike.

use super::draft::{Draft, Selection};
use super::{Reason, Request, support::supported};
use crate::catalog::{Catalog, KindId, Role};
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Facing, Ground, Layer, Rect};
use crate::rooms::{Rooms, Space};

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
) -> Selection<'a> {
    let mut void = tiles - draft.read(pos).present();
    if (1..draft.levels()).contains(&pos.level) && !void.is_empty() {
        void -= supported(draft, pos, reach);
    }
    let mut site = draft.site(pos, tiles);
    site.refuse(Reason::Water, water);
    site.refuse(Reason::Unsupported, void);
    site
}

pub(super) fn floor(
    draft: &mut Draft,
    pos: ChunkPos,
    tiles: Bitmap,
    kind: KindId,
    catalog: &Catalog,
) {
    let deep = *draft.read(pos).of_kind(Layer::Ground, Ground::Deep as KindId);
    let mut site = site_for_floor(draft, pos, tiles, catalog.support_reach, deep);
    site.refuse(Reason::Occupied, *site.chunk().any(Layer::House));
    site.set(Layer::Floor, Some(kind));
}

pub(super) fn wall(
    draft: &mut Draft,
    pos: ChunkPos,
    tiles: Bitmap,
    kind: KindId,
    catalog: &Catalog,
) {
    let water = draft.read(pos).water();
    let mut site = site_for_floor(draft, pos, tiles, catalog.support_reach, water);
    site.refuse(Reason::Occupied, site.chunk().occupied());
    site.tiles -= *site.chunk().any(Layer::Door);
    site.set_within(!site.chunk().present(), Layer::Floor, DEFAULT_KIND);
    site.set(Layer::Wall, Some(kind));
}

/// Refuses the tiles where a wall could not stand, before a floor is laid for it.
pub(super) fn keep_clear(draft: &mut Draft, pos: ChunkPos, tiles: Bitmap) {
    let mut site = draft.site(pos, tiles);
    site.refuse(Reason::Occupied, site.chunk().occupied());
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
    let mut site = draft.site_at(cell);
    site.require_footing();
    site.refuse(Reason::Occupied, site.chunk().barriers());
    if site.tiles.is_empty() {
        return;
    }
    match enclosed_space(draft, rooms, cell) {
        Some(space) => space
            .chunks()
            .into_iter()
            .for_each(|pos| paint(draft, pos, space.tiles(pos), Some(kind))),
        None => draft.site_at(cell).refuse_if(Reason::NotEnclosed, true),
    }
}

/// The space at a cell, if it is enclosed. The plan goes stale when that may have changed.
pub(super) fn enclosed_space<'a>(
    draft: &mut Draft,
    rooms: &'a Rooms,
    cell: Cell,
) -> Option<Space<'a>> {
    let space = rooms.space_at(cell)?;
    for pos in space.chunks() {
        draft.read(pos);
        // The walls that bound the space may stand in the next chunk.
        for side in Facing::ALL {
            draft.read(pos.toward(side));
        }
    }
    space.is_enclosed().then_some(space)
}

/// Where someone may be put or sent.
pub(super) fn stand(draft: &mut Draft, request: &Request, walkable: impl Fn(&Chunk) -> Bitmap) {
    let mut site = draft.site_at(request.cell);
    site.require_footing();
    site.refuse(Reason::Occupied, !walkable(site.chunk()));
    site.accept_unless(request.ruling.refusal);
}

pub(super) fn stand_as(draft: &mut Draft, request: &Request, role: Role) {
    stand(draft, request, |chunk| {
        chunk.walkable_by(request.catalog.access(role, false), request.catalog)
    });
}
