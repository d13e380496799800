//! The rules that act on plans rather than on what is built: cancel, hurry and the pencil.

use super::draft::Draft;
use super::{Request, rules};
use crate::catalog::KindId;
use crate::grid::{Bitmap, Cell, CellSet, ChunkPos, Furniture, Layer};
use std::collections::BTreeSet;

/// The kinds of [`Tool::Sketch`](super::Tool::Sketch).
pub(super) const STROKES: [(&str, &str); 3] =
    [("outline", "Outline"), ("area", "Area"), ("erase", "Rub out")];
const OUTLINE: KindId = 0;
const ERASE: KindId = 2;

/// The tiles at which what is planned is not yet what is built.
fn unbuilt(request: &Request, pos: ChunkPos) -> Bitmap {
    request.grid.chunk(pos).difference(request.built.chunk(pos), Layer::BUILT)
}

/// The plans in an order's rectangle. Furniture and stairs count whole, wherever they reach.
fn plans(draft: &mut Draft, request: &Request) -> CellSet {
    let (mut taken, mut news) = (CellSet::default(), Vec::new());
    request.over_area(|pos, tiles| {
        draft.site(pos, tiles);
        news.push((pos, tiles & unbuilt(request, pos)));
    });
    while let Some((pos, tiles)) = news.pop() {
        let tiles = tiles - *taken.in_chunk(pos);
        taken.add(pos, tiles);
        let (planned, built) = (request.grid.chunk(pos), request.built.chunk(pos));
        for (end, levels) in [(Layer::StairsUp, 1), (Layer::StairsDown, -1)] {
            let ends = tiles & planned.difference_in(end, built);
            news.extend((!ends.is_empty()).then_some((pos.offset(0, 0, levels), ends)));
        }
        let mut reached = CellSet::default();
        let pieces = tiles & planned.difference(built, &Layer::FURNITURE);
        for (cell, chunk) in
            pieces.tiles().flat_map(|(x, y)| [planned, built].map(|it| (pos.cell(x, y), it)))
        {
            if let Some(piece) = Furniture::at(request.catalog, chunk, cell) {
                reached.set(piece.rect(), pos.level, true);
                let source: Option<Cell> = request.moves.and_then(|moves| moves.source_of(piece));
                source.inspect(|&from| reached.add(from.chunk(), Bitmap::of_tile(from.local())));
            }
        }
        news.extend(reached.chunks().map(|(pos, &tiles)| (pos, tiles)));
    }
    taken
}

/// Makes tiles as they are built.
pub(super) fn cancel(draft: &mut Draft, request: &Request) {
    let mut abandoned = BTreeSet::new();
    for (pos, &tiles) in plans(draft, request).chunks() {
        let mut site = draft.site(pos, tiles);
        Layer::BUILT.iter().for_each(|&layer| site.copy(layer, request.built.chunk(pos)));
        let unpainted =
            tiles & request.grid.chunk(pos).difference_in(Layer::Paint, request.built.chunk(pos));
        request
            .rooms
            .for_each_patch(request.grid, pos, &unpainted, |_, room| _ = abandoned.insert(room));
    }
    // The few tiles of such a room that have their floor are no room.
    request.over_area(|pos, tiles| {
        let mut scraps = Bitmap::EMPTY;
        request.rooms.for_each_patch(request.grid, pos, &tiles, |patch, room| {
            abandoned.contains(&room).then(|| scraps.fill(patch));
        });
        request.built_rooms.for_each_patch(request.built, pos, &scraps.clone(), |patch, room| {
            room.works().then(|| scraps -= Bitmap::of_rect(patch.on_map(pos), pos));
        });
        draft.site(pos, scraps & tiles).set(Layer::Paint, None);
    });
}

pub(super) fn hurry(draft: &mut Draft, request: &Request) {
    for (pos, &tiles) in plans(draft, request).chunks() {
        draft.site(pos, tiles).accept_unless(None);
    }
}

/// The tiles that change are those whose mark is to be toggled.
pub(super) fn sketch(draft: &mut Draft, request: &Request) {
    request.over(
        if request.kind == OUTLINE { rules::outline } else { Bitmap::of_rect },
        |pos, tiles| {
            let (mut site, drawn) = (draft.site(pos, tiles), *request.sketch.in_chunk(pos));
            site.tiles &= if request.kind == ERASE { drawn } else { !drawn };
            site.accept_unless(None);
        },
    );
}

pub(super) fn is_erasing(kind: KindId) -> bool {
    kind == ERASE
}
