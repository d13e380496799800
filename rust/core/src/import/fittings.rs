//! The save's doors and bars, put in by ordinary orders.

use super::contents;
use super::equivalents::Object;
use super::{Import, at};
use crate::building::{Order, Tool};
use crate::grid::{Cell, Facing, Layer};

impl Import<'_> {
    pub(super) fn raise_bars(&mut self) {
        for (bars, ()) in self.objects(|object| (object == Object::Bars).then_some(())) {
            let cell = bars.cell();
            let is_placed =
                cell.is_some_and(|cell| self.apply(at(Tool::Wall, cell).with_kind("fence")));
            self.summary.note_placed(is_placed, bars.kind, "fence");
        }
    }

    pub(super) fn hang_doors(&mut self) {
        let doors = self.objects(|object| {
            if let Object::Door(kind, width) = object { Some((kind, width)) } else { None }
        });
        let doors = Vec::from_iter(
            doors.into_iter().map(|(door, (kind, width))| (door, kind, self.doorway(door, width))),
        );
        // With every gap shut first, the spaces show which doors lead out.
        for (cells, cell) in
            doors.iter().flat_map(|door| door.2.iter().map(|&cell| (&door.2, cell)))
        {
            if self.world.grid().chunk(cell.chunk()).water().get(cell.local()) {
                self.apply(at(Tool::Floor, cell));
            }
            // One that stands in a room would take a tile from it, so it must fill a gap as ours do.
            let is_in_room = cells.len() == 1 && self.room_ids.contains_key(&cell);
            self.apply(if is_in_room { Order::set_door(cell, 0) } else { at(Tool::Wall, cell) });
        }
        for (door, kind, cells) in doors {
            // There only guards open a jail door. Here inmates do, and would walk out.
            let kind = if kind == "cell" && cells.iter().any(|&cell| self.leads_out(cell)) {
                "staff"
            } else {
                kind
            };
            if let Some(kind) = self.world.catalog().doors.find(kind) {
                cells.iter().for_each(|&cell| _ = self.apply(Order::set_door(cell, kind)));
            }
            let is_hung =
                cells.iter().any(|&cell| self.world.grid().get(Layer::Door, cell).is_some());
            self.summary.note_placed(
                is_hung,
                door.kind,
                &match kind {
                    "door" | "road_gate" => kind.into(),
                    _ => format!("{kind} door"),
                },
            );
        }
    }

    /// The tiles across which a door lies.
    fn doorway(&self, door: &contents::Object, width: i32) -> Vec<Cell> {
        let Some([x, y]) = door.middle else { return Vec::new() };
        // The middle of a door of two tiles is on the line between them, which is surer than its facing.
        let off_line = |along: f32| (along - along.round()).abs();
        // Nor does every such door say so in its name.
        let is_between_two = (off_line(x) < 0.1) != (off_line(y) < 0.1);
        let width = if width == 1 && is_between_two { 2 } else { width };
        let is_in_row = if width % 2 == 0 && (off_line(x) - off_line(y)).abs() > 0.25 {
            off_line(x) < off_line(y)
        } else {
            door.facing().is_vertical()
        };
        let cell = |step: i32| {
            let along = step as f32 - (width - 1) as f32 / 2.0;
            let [x, y] = if is_in_row { [x + along, y] } else { [x, y + along] };
            Cell::new(x.floor() as i32, y.floor() as i32, 0)
        };
        (0..width).map(cell).filter(|&cell| self.world.grid().size().contains(cell)).collect()
    }

    /// Whether a doorway has open country on one side, and no bedroom on the other.
    pub(super) fn leads_out(&self, doorway: Cell) -> bool {
        let (world, beside) = (&self.world, Facing::ALL.map(|side| doorway.toward(side)));
        let is_outside = |&cell: &Cell| {
            !world.grid().size().contains(cell)
                || world.rooms().space_at(cell).is_some_and(|space| !space.is_enclosed())
        };
        let is_bedroom = |&cell: &Cell| {
            world
                .rooms()
                .at(world.grid(), cell)
                .is_some_and(|room| world.catalog().has_beds(room.kind))
        };
        beside.iter().any(is_outside) && !beside.iter().any(is_bedroom)
    }
}
