//! The rules for doors. A player's must let someone through. Those of a blueprint, an import or a
//! game's own layout need only a wall, since what they open onto may come later.

use super::draft::Draft;
use super::{Reason, Request};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Cell, Facing, Layer, Rect};

const AXES: [Facing; 2] = [Facing::East, Facing::South];

/// Puts a door on each tile of the order's row. All are judged before any is built.
pub(super) fn row(draft: &mut Draft, request: &Request) {
    let cells = request.row([1, 1]);
    let row = cells.iter().map(|&cell| Rect::of_cell(cell)).fold(request.target.rect, Rect::union);
    let mut wall = Wall { draft, catalog: request.catalog, row };
    let mut judged = Vec::new();
    for cell in cells {
        let doorway = wall.doorway(cell);
        let refusal = doorway.as_ref().err().copied();
        for cell in doorway.unwrap_or(vec![cell]) {
            judged.push((
                cell,
                refusal,
                request.order.facing.unwrap_or(facing_at(wall.draft, cell)),
            ));
        }
    }
    for (cell, refusal, facing) in judged {
        hang(draft, cell, request.kind, facing, refusal);
    }
}

/// Puts a door in a wall or a gap of one tile, whatever lies before and behind it.
pub(super) fn anywhere(draft: &mut Draft, cell: Cell, kind: KindId, facing: Option<Facing>) {
    let refusal = (!has_wall(draft, cell)).then_some(Reason::NoWall);
    let facing = facing.unwrap_or_else(|| facing_at(draft, cell));
    hang(draft, cell, kind, facing, refusal);
}

fn hang(draft: &mut Draft, cell: Cell, kind: KindId, facing: Facing, refusal: Option<Reason>) {
    let mut site = draft.site_at(cell);
    site.require_footing();
    site.refuse(Reason::Occupied, site.chunk().occupied());
    refusal.inspect(|&reason| site.refuse_if(reason, true));
    site.set(Layer::Wall, None);
    site.set(Layer::Door, Some(kind));
    site.set(Layer::Facing, Some(facing as KindId));
}

fn has_wall(draft: &mut Draft, cell: Cell) -> bool {
    draft.is_barrier(cell) || AXES.into_iter().any(|axis| is_flanked(draft, cell, axis))
}

fn is_flanked(draft: &mut Draft, cell: Cell, axis: Facing) -> bool {
    draft.is_barrier(cell.toward(axis)) && draft.is_barrier(cell.toward(axis.turned(2)))
}

/// A door faces across the walls beside it. One that does so already is not turned.
fn facing_at(draft: &mut Draft, cell: Cell) -> Facing {
    let [north, east, south, west] =
        Facing::ALL.map(|side| u8::from(draft.is_barrier(cell.toward(side))));
    let (in_row, in_column) = (east + west, north + south);
    let across = if in_column > in_row { Facing::East } else { Facing::South };
    let old = draft.get(Layer::Facing, cell).map(Facing::from_id);
    let kept = old.filter(|old| in_row == in_column || old.is_vertical() == across.is_vertical());
    kept.unwrap_or(across)
}

/// The tiles as a row of doors finds them.
struct Wall<'a, 'b> {
    draft: &'a mut Draft<'b>,
    catalog: &'a Catalog,
    row: Rect,
}

impl Wall<'_, '_> {
    /// The tiles that get a door when one is asked for at a cell.
    fn doorway(&mut self, cell: Cell) -> Result<Vec<Cell>, Reason> {
        if !has_wall(self.draft, cell) {
            let pair = Facing::ALL.into_iter().find(|&side| self.is_gap_of_two(cell, side));
            return pair.map(|side| vec![cell, cell.toward(side)]).ok_or(Reason::NoWall);
        }
        let leads_through = self.draft.get(Layer::Door, cell).is_some()
            || AXES.into_iter().any(|axis| self.is_clear_across(cell, axis))
            || Facing::ALL.into_iter().any(|side| self.pierces_two(cell, side));
        if leads_through { Ok(vec![cell]) } else { Err(Reason::NoPassage) }
    }

    fn is_gap_of_two(&mut self, cell: Cell, side: Facing) -> bool {
        let other = cell.toward(side);
        self.draft.is_barrier(cell.toward(side.turned(2)))
            && self.draft.is_barrier(other.toward(side))
            && [cell, other].into_iter().all(|cell| {
                self.draft.read(cell.chunk()).has_footing(cell.local())
                    && Layer::STRUCTURES.iter().all(|&layer| self.draft.get(layer, cell).is_none())
                    && self.is_clear_across(cell, side.turned(1))
            })
    }

    /// Whether this door and the next together lead through a wall that is two tiles thick.
    fn pierces_two(&mut self, cell: Cell, side: Facing) -> bool {
        let next = cell.toward(side);
        (self.row.contains(next.x, next.y) || self.draft.get(Layer::Door, next).is_some())
            && [cell, next].into_iter().all(|cell| {
                self.draft.is_barrier(cell) && is_flanked(self.draft, cell, side.turned(1))
            })
            && self.is_clear(next.toward(side))
            && self.is_clear(cell.toward(side.turned(2)))
    }

    fn is_clear_across(&mut self, cell: Cell, axis: Facing) -> bool {
        self.is_clear(cell.toward(axis)) && self.is_clear(cell.toward(axis.turned(2)))
    }

    /// Void and water count, since a floor may be laid there afterwards.
    fn is_clear(&mut self, cell: Cell) -> bool {
        let furniture = self.draft.get(Layer::Furniture, cell);
        !self.draft.is_barrier(cell)
            && self.draft.get(Layer::House, cell).is_none()
            && !furniture.is_some_and(|kind| self.catalog.furniture[kind].blocks)
    }
}
