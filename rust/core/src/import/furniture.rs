//! The save's furniture and trees. Ours differ in size from theirs, so each piece goes as near as it fits.

use super::equivalents::{self, Object};
use super::{Import, Outcome, at, contents};
use crate::building::Tool;
use crate::catalog::KindId;
use crate::grid::{Cell, Facing, Furniture, Layer, Rect};

/// How many tiles a piece may be shifted within its room; and one that the room does not work without.
const REACH: i32 = 2;
const NEEDED_REACH: i32 = 24;

/// Where a piece should stand.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    pub middle: [f32; 2],
    pub facing: Facing,
}

impl Wish {
    pub fn at(cell: Cell, facing: Facing) -> Wish {
        Wish { middle: [cell.x as f32 + 0.5, cell.y as f32 + 0.5], facing }
    }

    fn cell(self) -> Cell {
        Cell::new(self.middle[0].floor() as i32, self.middle[1].floor() as i32, 0)
    }
}

impl Import<'_> {
    /// Puts in what rooms must hold, or else all the rest.
    pub(super) fn furnish(&mut self, is_essential: bool) {
        let catalog = self.world.state().catalog.clone();
        let is_asked = |kind: KindId| {
            let mut asked = catalog.rooms.iter().flat_map(|(_, room)| room.furniture.iter());
            asked.any(|(own, _)| catalog.alike(own).any(|own| own == kind))
        };
        let essential = Vec::from_iter(catalog.furniture.entries().map(|(kind, _)| is_asked(kind)));
        let mut pieces = self.objects(|object| match object {
            Object::Furniture(name) => catalog.furniture.find(name),
            _ => None,
        });
        pieces.retain(|&(_, kind)| essential[usize::from(kind)] == is_essential);
        // Of the essentials the small go first, so that the large shift round them. Of the rest the
        // dear go first, since there a light takes no tile from anything.
        pieces.sort_by_key(|&(_, kind)| match &catalog.furniture[kind] {
            row if is_essential => i64::from(row.size[0] * row.size[1]),
            row => -i64::from(row.price),
        });
        for (object, kind) in pieces {
            let name = catalog.furniture.name(kind);
            let wish = self.wish_of(object, name);
            let room = wish.and_then(|wish| self.world.rooms().at(self.world.grid(), wish.cell()));
            if matches!(name, "bench" | "chair")
                && room.is_some_and(|room| self.is_canteen(room.kind))
            {
                self.summary.note(Outcome::Imported, object.kind, "the seats of a table", 1);
                continue;
            }
            let is_needed = room.is_some_and(|room| {
                let mut lacks = room.lacks(&catalog).into_iter();
                lacks.any(|lack| {
                    lack.kind().is_some_and(|own| catalog.alike(own).any(|own| own == kind))
                })
            });
            let reach = if is_needed { NEEDED_REACH } else { REACH };
            let became = wish.and_then(|wish| self.place(name, wish, reach));
            self.summary.note_placed(became.is_some(), object.kind, became.unwrap_or(""));
        }
    }

    pub(super) fn plant_trees(&mut self) {
        for (tree, ()) in self.objects(|object| (object == Object::Tree).then_some(())) {
            let is_placed = tree.cell().is_some_and(|cell| self.apply(at(Tool::Tree, cell)));
            self.summary.note_placed(is_placed, tree.kind, "tree");
        }
    }

    /// A window of theirs is in the wall, and ours hangs on it: in a bedroom if one is beside it.
    fn wish_of(&self, object: &contents::Object, kind: &str) -> Option<Wish> {
        let (grid, catalog) = (self.world.grid(), self.world.catalog());
        let cell = object.cell().filter(|&cell| grid.size().contains(cell))?;
        if kind != "window" || grid.get(Layer::Wall, cell).is_none() {
            return Some(Wish { middle: object.middle?, facing: object.facing() });
        }
        let side = Facing::ALL.into_iter().max_by_key(|&side| {
            let holds = |layer| grid.get(layer, cell.toward(side));
            let is_bedroom = holds(Layer::Paint).map(|room| catalog.has_beds(room));
            (holds(Layer::Wall).is_none(), is_bedroom, holds(Layer::Floor).is_some())
        })?;
        Some(Wish::at(cell.toward(side), side))
    }

    /// Stands a piece of a kind, or of a smaller one, and returns the kind.
    pub(super) fn place<'k>(&mut self, kind: &'k str, wish: Wish, reach: i32) -> Option<&'k str> {
        // Outside a room nothing says that a shift stays on its side of a wall.
        let reach = if self.room_ids.contains_key(&wish.cell()) { reach } else { 0 };
        let mut kinds = std::iter::successors(Some(kind), |kind| equivalents::smaller(kind));
        kinds.find(|name| (0..=reach).any(|ring| self.stand(name, wish, ring)))
    }

    /// Stands a piece so many tiles from a wish, if it fits.
    pub(super) fn stand(&mut self, name: &str, wish: Wish, ring: i32) -> bool {
        let Some(kind) = self.world.catalog().furniture.find(name) else { return false };
        self.stands_for(kind, wish, ring).into_iter().any(|piece| {
            self.apply(at(Tool::Furnish, piece.corner).with_kind(name).with_facing(piece.facing))
        })
    }

    /// Each way to stand a piece so many tiles from a wish and within its room, the truest first.
    fn stands_for(&self, kind: KindId, wish: Wish, ring: i32) -> Vec<Furniture> {
        let (grid, catalog, cell) = (self.world.grid(), self.world.catalog(), wish.cell());
        let (row, room, mut stands) =
            (&catalog.furniture[kind], self.room_ids.get(&cell), Vec::new());
        let is_inside =
            |at: Cell| self.room_ids.get(&at) == room && grid.get(Layer::Wall, at).is_none();
        for turns in [0, 1, 3, 2] {
            let piece_at =
                |corner| Furniture::new(catalog, kind, wish.facing.turned(turns), corner);
            let Rect { width, height, .. } = piece_at(cell).rect();
            let (xs, ys) = (
                cell.x - width + 1 - ring..=cell.x + ring,
                cell.y - height + 1 - ring..=cell.y + ring,
            );
            for (x, y) in xs.clone().flat_map(|x| ys.clone().map(move |y| (x, y))) {
                let is_on_ring =
                    [*xs.start(), *xs.end()].contains(&x) || [*ys.start(), *ys.end()].contains(&y);
                let piece = piece_at(Cell::new(x, y, 0));
                if (ring == 0 || is_on_ring)
                    && piece
                        .parts()
                        .all(|(_, at)| is_inside(at) && grid.get(Layer::Furniture, at).is_none())
                    && row.spots_named(None).all(|spot| is_inside(piece.cell_at(spot)))
                    && (!row.on_wall
                        || piece.behind().all(|at| grid.get(Layer::Wall, at).is_some()))
                {
                    let miss = (x as f32 + width as f32 / 2.0 - wish.middle[0]).abs()
                        + (y as f32 + height as f32 / 2.0 - wish.middle[1]).abs();
                    stands.push((miss + 0.3 * turns.min(1) as f32, piece));
                }
            }
        }
        stands.sort_by(|a, b| a.0.total_cmp(&b.0));
        stands.into_iter().map(|stand| stand.1).collect()
    }
}
