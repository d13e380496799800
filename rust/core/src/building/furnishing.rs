//! The rules for furniture, which is built, moved and removed whole or not at all.

use super::draft::Draft;
use super::{Plan, Reason, Request, Verdict, rules};
use crate::catalog::{Catalog, KindId, Offset};
use crate::grid::{Bitmap, Cell, Facing, Furniture, Grid, Layer, Rect};

/// Why a piece cannot stand somewhere: the first reason of any of its tiles. `old` is out of the way.
fn obstacle(
    draft: &mut Draft,
    catalog: &Catalog,
    piece: Furniture,
    old: Option<Furniture>,
) -> Option<Reason> {
    let reasons = piece.parts().filter_map(|(_, cell)| {
        let (is_on_map, skipped) = (draft.size().contains(cell), draft.refusal(cell));
        let chunk = draft.read(cell.chunk());
        let holds = |layer| chunk.any(layer).get(cell.local());
        let is_old = old.is_some_and(|old| {
            old.corner.level == cell.level && old.rect().contains(cell.x, cell.y)
        });
        match () {
            () if !is_on_map => Some(Reason::OutOfBounds),
            () if !chunk.has_footing(cell.local()) && holds(Layer::Ground) => Some(Reason::Water),
            () if !chunk.has_footing(cell.local()) => Some(Reason::NoFloor),
            () if !is_old && Layer::STRUCTURES.into_iter().any(holds) => Some(Reason::Occupied),
            () => skipped,
        }
    });
    let reason = reasons.min();
    reason.or_else(|| is_unhung(draft, catalog, piece).then_some(Reason::NoBacking))
}

fn is_unhung(draft: &mut Draft, catalog: &Catalog, piece: Furniture) -> bool {
    catalog.furniture[piece.kind].on_wall
        && piece.behind().any(|cell| !draft.read(cell.chunk()).any(Layer::Wall).get(cell.local()))
}

/// Says so if a piece would stand where it could not be used from its spots of some name.
pub(super) fn warning(plan: &Plan, grid: &Grid, catalog: &Catalog) -> Option<String> {
    let after = |pos| plan.block(pos).map_or(grid.chunk(pos), |block| &block.after);
    let mut changed = plan.tiles().filter(|tile| tile.1 == Verdict::Change);
    let piece = changed.find_map(|(cell, _)| Furniture::at(catalog, after(cell.chunk()), cell))?;
    let is_open = |&spot: &Offset| {
        let cell = piece.cell_at(spot);
        (after(cell.chunk()).walkable(catalog) - after(cell.chunk()).barriers()).get(cell.local())
    };
    let mut spots = catalog.furniture[piece.kind].spots.values().filter(|spots| !spots.is_empty());
    spots.any(|spots| !spots.iter().any(is_open)).then(|| "There is no room to use it here".into())
}

/// Takes down what hung on the walls that an order has removed.
pub(super) fn take_down(draft: &mut Draft, catalog: &Catalog) {
    if !catalog.furniture.iter().any(|(_, kind)| kind.on_wall) {
        return;
    }
    for cell in
        draft.lost_walls().into_iter().flat_map(|wall| Facing::ALL.map(|side| wall.toward(side)))
    {
        let piece = Furniture::at(catalog, draft.read(cell.chunk()), cell);
        if let Some(piece) = piece.filter(|&piece| is_unhung(draft, catalog, piece)) {
            clear(draft, piece.rect(), cell.level);
        }
    }
}

/// For an order about the piece at a cell, which changes no tile.
pub(super) fn point_at(draft: &mut Draft, cell: Cell) {
    let mut site = draft.site_at(cell);
    site.accept_unless(
        (!site.chunk().any(Layer::Furniture).get(cell.local())).then_some(Reason::NoFurniture),
    );
}

/// Stands a piece, in place of `old` if there is one.
fn stand(draft: &mut Draft, catalog: &Catalog, piece: Furniture, old: Option<Furniture>) {
    if let Some(reason) = obstacle(draft, catalog, piece, old) {
        let rect = piece.rect();
        for pos in rect.chunks(piece.corner.level) {
            draft.site(pos, Bitmap::of_rect(rect, pos)).refuse_if(reason, true);
        }
        return;
    }
    if let Some(old) = old {
        clear(draft, old.rect(), old.corner.level);
    }
    for (part, cell) in piece.parts() {
        let mut site = draft.site_at(cell);
        site.set(Layer::Furniture, Some(piece.kind));
        site.set(Layer::Facing, Some(piece.facing as KindId));
        site.set(Layer::Part, Some(part));
    }
}

/// The piece, if it stands there already.
fn itself(draft: &mut Draft, catalog: &Catalog, piece: Furniture) -> Option<Furniture> {
    let there = Furniture::at(catalog, draft.read(piece.corner.chunk()), piece.corner);
    there.filter(|&there| there == piece)
}

pub(super) fn fits(draft: &mut Draft, catalog: &Catalog, piece: Furniture) -> bool {
    let old = itself(draft, catalog, piece);
    obstacle(draft, catalog, piece, old).is_none()
}

pub(super) fn furnish(draft: &mut Draft, catalog: &Catalog, piece: Furniture) {
    let old = itself(draft, catalog, piece);
    stand(draft, catalog, piece, old);
}

pub(super) fn row(draft: &mut Draft, request: &Request) {
    let facing = request.order.facing.unwrap_or(Facing::South);
    let piece = |corner| Furniture::new(request.catalog, request.kind, facing, corner);
    let Rect { width, height, .. } = piece(request.cell).rect();
    for corner in request.row([width, height]) {
        furnish(draft, request.catalog, piece(corner));
    }
}

pub(super) fn shift(
    draft: &mut Draft,
    catalog: &Catalog,
    from: Cell,
    corner: Cell,
    facing: Option<Facing>,
) {
    match Furniture::at(catalog, draft.read(from.chunk()), from) {
        Some(old) => {
            let piece = Furniture::new(catalog, old.kind, facing.unwrap_or(old.facing), corner);
            stand(draft, catalog, piece, Some(old));
        }
        None => draft.site_at(from).refuse_if(Reason::NoFurniture, true),
    }
}

/// Removes every piece that touches an area.
pub(super) fn remove(draft: &mut Draft, catalog: &Catalog, area: Rect, level: i32) {
    let on_map = area.intersection(draft.size().rect());
    let mut overhanging = Vec::new();
    for pos in on_map.chunks(level) {
        let chunk = draft.read(pos);
        if chunk.has(Layer::Furniture) {
            let outline = rules::outline(area, pos) & *chunk.any(Layer::Furniture);
            let pieces =
                outline.tiles().map(|(x, y)| Furniture::at(catalog, chunk, pos.cell(x, y)));
            overhanging.extend(pieces.flatten().map(|piece| piece.rect()));
        }
    }
    overhanging.retain(|&rect| rect.intersection(area) != rect);
    for rect in overhanging.into_iter().chain([on_map]) {
        clear(draft, rect, level);
    }
}

fn clear(draft: &mut Draft, rect: Rect, level: i32) {
    for pos in rect.chunks(level) {
        if draft.read(pos).has(Layer::Furniture) {
            let tiles = Bitmap::of_rect(rect, pos) & *draft.read(pos).any(Layer::Furniture);
            let mut site = draft.site(pos, tiles);
            for layer in [Layer::Furniture, Layer::Facing, Layer::Part] {
                site.set(layer, None);
            }
        }
    }
}
