//! The rules that raise a whole building or a whole room in one order.

use super::draft::Draft;
use super::{Block, Plan, Reason, Request, Tool, rules};
use crate::catalog::{Catalog, KindId, Problem, WallShape};
use crate::grid::{Bitmap, Chunk, Facing, Layer, Rect};
use crate::rooms::Space;

pub(super) fn building(draft: &mut Draft, request: &Request) {
    request.over_area(|pos, tiles| {
        let walls = rules::outline(request.target.rect, pos);
        rules::keep_clear(draft, pos, walls);
        rules::floor(draft, pos, tiles, request.kind, request.catalog);
        rules::wall(draft, pos, walls, 0, request.catalog);
    });
}

/// A drag gives a kind of room what it needs of floor and walls. A click fills the space that it is in.
pub(super) fn room(draft: &mut Draft, request: &Request) {
    let (kind, dragged) = (&request.catalog.rooms[request.kind], request.target.rect);
    let has_walls = kind.checks.contains(&Problem::NotEnclosed);
    let is_click = dragged == Rect::of_cell(request.cell);
    let outer = if has_walls && !is_click { onto_walls(draft, request) } else { dragged };
    let inner = if has_walls { outer.grown(-1) } else { outer };
    let lay = |draft: &mut Draft, pos, tiles: Bitmap| {
        if kind.indoors || has_walls {
            let bare = tiles - *draft.read(pos).any(Layer::Floor);
            rules::floor(draft, pos, bare, 0, request.catalog);
        }
    };
    if !is_click && !inner.is_empty() {
        for pos in outer.chunks(request.cell.level) {
            let (tiles, inside) = (Bitmap::of_rect(outer, pos), Bitmap::of_rect(inner, pos));
            let walls = tiles - inside - solid(draft.read(pos), request.catalog);
            draft.site(pos, tiles);
            rules::keep_clear(draft, pos, walls);
            lay(draft, pos, inside | walls);
            rules::wall(draft, pos, walls, 0, request.catalog);
            rules::paint(draft, pos, inside, Some(request.kind));
        }
        return;
    }
    // A click in the grounds of a prison must not pave them all.
    let space = rules::enclosed_space(draft, request.rooms, request.cell);
    match space.filter(|space| !has_walls || !is_fenced(draft, request.catalog, space)) {
        Some(space) => space.chunks().into_iter().for_each(|pos| {
            lay(draft, pos, space.tiles(pos));
            rules::paint(draft, pos, space.tiles(pos), Some(request.kind));
        }),
        None => request
            .over_area(|pos, tiles| draft.site(pos, tiles).refuse_if(Reason::NotEnclosed, true)),
    }
}

/// What a player would otherwise learn only once the walls stand.
pub(super) fn warnings(plan: &Plan) -> Vec<String> {
    let (bounds, catalog) = (plan.bounds(), &plan.catalog);
    let (inside, mut warnings) = (bounds.grown(-1), Vec::new());
    let has_gap = |block: &Block| {
        let mut refused = block.refused.iter();
        refused.any(|refused| !(refused.1 & rules::outline(bounds, block.pos)).is_empty())
    };
    if plan.blocks().iter().any(has_gap) && plan.raises_walls() {
        let wall = &catalog.walls[if plan.tool() == Tool::Wall { plan.kind } else { 0 }];
        let wall = if wall.shape == WallShape::Fence { "fence" } else { "wall" };
        warnings.push(match inside.is_empty() {
            true => format!("This leaves a gap in the {wall}"),
            false => format!("The {wall} will not close"),
        });
    }
    if plan.tool() == Tool::Room && plan.raises_walls() {
        let least = catalog.rooms[plan.kind].least_tiles;
        if ((inside.width * inside.height) as u32) < least {
            warnings.push(format!("Too small: needs {least} tiles inside"));
        }
    }
    warnings
}

/// The dragged rectangle, with each side that just misses a wall moved onto it.
fn onto_walls(draft: &mut Draft, request: &Request) -> Rect {
    let rect = request.target.rect;
    let (first, last) = ([rect.x, rect.y], [rect.right() - 1, rect.bottom() - 1]);
    let mut side = |axis: usize, at: i32, outward: i32| {
        let mut walls_at = |at| {
            let (mut from, mut to) = (first, last);
            (from[axis], to[axis]) = (at, at);
            let line = Rect::spanning(from, to);
            let count = |pos| Bitmap::of_rect(line, pos) & solid(draft.read(pos), request.catalog);
            line.chunks(request.cell.level)
                .map(count)
                .map(|walls| walls.count() as i32)
                .sum::<i32>()
        };
        // Of equals, the last wins.
        let lines = [at - outward, at + outward, at].map(|at| (at, walls_at(at)));
        let length = last[1 - axis] - first[1 - axis] + 1;
        let best = lines.into_iter().filter(|line| 2 * line.1 > length).max_by_key(|line| line.1);
        best.map_or(at, |line| line.0)
    };
    let [x, y] = [0, 1].map(|axis| side(axis, first[axis], -1));
    let [right, bottom] = [0, 1].map(|axis| side(axis, last[axis], 1) + 1);
    Rect { x, y, width: right - x, height: bottom - y }
}

/// The walls and doors that a room can share.
fn solid(chunk: &Chunk, catalog: &Catalog) -> Bitmap {
    chunk.barriers() - fences(chunk, catalog)
}

fn fences(chunk: &Chunk, catalog: &Catalog) -> Bitmap {
    let is_fence = |kind: KindId| catalog.walls[kind].shape == WallShape::Fence;
    let kinds = chunk.kinds(Layer::Wall).iter().filter(|kind| is_fence(kind.0));
    kinds.fold(Bitmap::EMPTY, |all, kind| all | kind.1)
}

fn is_fenced(draft: &mut Draft, catalog: &Catalog, space: &Space) -> bool {
    space.chunks().into_iter().any(|pos| {
        let (tiles, own) = (space.tiles(pos), fences(draft.read(pos), catalog));
        Facing::ALL.into_iter().any(|side| {
            let beyond = fences(draft.read(pos.toward(side)), catalog).edges();
            !(tiles & own.having_neighbour(side, beyond[side.turned(2) as usize])).is_empty()
        })
    })
}
