//! Where to write the name of each room in view. Rooms are as they are planned.

use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{Bitmap, Cell, Rect, Room, World};

/// A room, and the best place for its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomLabel {
    /// The room.
    pub room: Room,
    /// A rectangle of its tiles, whose middle is in the room.
    pub place: Rect,
}

impl RoomLabel {
    /// The cell in the middle of its place.
    pub fn middle(&self) -> Cell {
        let Rect { x, y, width, height } = self.place;
        Cell::new(x + width / 2, y + height / 2, self.room.anchor.level)
    }
}

/// Labels for the rooms that do not work, each at its first tile. From afar that is near enough, and
/// far quicker to find.
pub fn fault_labels(world: &World, level: i32, area: Rect) -> Vec<RoomLabel> {
    let is_seen = |cell: Cell| cell.level == level && area.contains(cell.x, cell.y);
    let rooms = world
        .planned_rooms()
        .list()
        .into_iter()
        .filter(|room| !room.works() && is_seen(room.anchor));
    rooms.map(|room| RoomLabel { room, place: Rect::of_cell(room.anchor) }).collect()
}

/// Puts the rooms that do not work first, and ahead of those one for each fault, so that no fault is
/// lost when the list is cut short.
pub fn put_faults_first(labels: &mut [RoomLabel]) {
    let mut seen = BTreeSet::new();
    labels.sort_by_cached_key(|&RoomLabel { room, .. }| {
        (room.works(), !room.works() && !seen.insert(room.condition()))
    });
}

/// Labels for at most `limit` of the rooms in a part of one level, the largest first.
pub fn room_labels(world: &World, level: i32, area: Rect, limit: usize) -> Vec<RoomLabel> {
    let tiles = |rect: Rect| rect.width * rect.height;
    // For each room, the bounds of its tiles in view and its largest rectangle.
    let mut found = BTreeMap::<Room, (Rect, Rect)>::new();
    for pos in area.intersection(world.grid().size().rect()).chunks(level) {
        world.planned_rooms().for_each_patch(
            world.planned_grid(),
            pos,
            &Bitmap::FULL,
            |patch, room| {
                let rect = patch.on_map(pos);
                let (bounds, largest) = found.entry(room).or_insert((rect, rect));
                *bounds = bounds.union(rect);
                *largest = std::cmp::max_by_key(rect, *largest, |&rect| tiles(rect));
            },
        );
    }
    let mut labels: Vec<RoomLabel> = found
        .into_iter()
        .filter(|(_, (bounds, _))| !bounds.intersection(area).is_empty())
        .map(|(room, (bounds, largest))| {
            let whole = RoomLabel { room, place: bounds };
            let holds_its_middle = bounds == largest
                || world.planned_rooms().at(world.planned_grid(), whole.middle()) == Some(room);
            if holds_its_middle { whole } else { RoomLabel { room, place: largest } }
        })
        .collect();
    labels.sort_by_key(|label| std::cmp::Reverse(label.room.tiles));
    labels.truncate(limit);
    labels
}
