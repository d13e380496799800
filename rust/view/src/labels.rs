//! Where to write the name of each room in view.

use std::collections::BTreeMap;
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

/// Labels for at most `limit` of the rooms in a part of one level, the largest first.
pub fn room_labels(world: &World, level: i32, area: Rect, limit: usize) -> Vec<RoomLabel> {
    let tiles = |rect: Rect| rect.width * rect.height;
    // For each room, the bounds of its tiles in view and its largest rectangle.
    let mut found = BTreeMap::<Room, (Rect, Rect)>::new();
    for pos in area.intersection(world.grid().size().rect()).chunks(level) {
        world.rooms().for_each_patch(world.grid(), pos, &Bitmap::FULL, |patch, room| {
            let rect = patch.on_map(pos);
            let (bounds, largest) = found.entry(room).or_insert((rect, rect));
            *bounds = bounds.union(rect);
            *largest = std::cmp::max_by_key(rect, *largest, |&rect| tiles(rect));
        });
    }
    let mut labels: Vec<RoomLabel> = found
        .into_iter()
        .filter(|(_, (bounds, _))| !bounds.intersection(area).is_empty())
        .map(|(room, (bounds, largest))| {
            let whole = RoomLabel { room, place: bounds };
            let holds_its_middle =
                bounds == largest || world.rooms().at(world.grid(), whole.middle()) == Some(room);
            if holds_its_middle { whole } else { RoomLabel { room, place: largest } }
        })
        .collect();
    labels.sort_by_key(|label| std::cmp::Reverse(label.room.tiles));
    labels.truncate(limit);
    labels
}
