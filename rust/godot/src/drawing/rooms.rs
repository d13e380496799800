//! Room tints and labels.

use super::StockadeDrawing;
use crate::{convert, facts::StockadeRoom};
use godot::prelude::*;
use stockade_core::World;
use stockade_view::{RoomLabel, fault_labels, put_faults_first, room_labels, tile_image};

/// A room, and where to write its name.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeRoomLabel {
    /// The room.
    #[var(no_set)]
    room: Option<Gd<StockadeRoom>>,
    /// A rectangle of x and y whose middle is in the room.
    #[var(no_set)]
    place: Rect2i,
    /// Its kind's colour, or red if it is faulty.
    #[var(no_set)]
    color: Color,
}

#[godot_api(secondary)]
impl StockadeDrawing {
    /// The data of a 64×64 `Image.FORMAT_RGBA8` image for each chunk of a level that has changed
    /// since the last call, by the chunk's number in reading order. RGB is a tile's room colour.
    /// Alpha holds bits: 1 in a room, 2 faulty, 4 walkable, 8 casts a shadow, 16 lit at night, 32 built on.
    #[func]
    fn take_tile_images(&mut self, level: i64) -> Dictionary<i64, PackedByteArray> {
        self.source.ask(|world| {
            let mut images = Dictionary::new();
            for (number, pos) in self.tile_images.take_stale(world, convert::level(level)) {
                let texels = tile_image(world, pos, &self.styles);
                images.set(number as i64, &PackedByteArray::from(texels.as_flattened()));
            }
            images
        })
    }

    /// Labels for at most `limit` of the rooms in a part of one level: those that do not work, and
    /// then the largest. Given a finite point on it, the nearest to that take the place of the largest.
    #[func]
    fn get_room_labels(
        &self,
        level: i64,
        area: Rect2i,
        limit: i64,
        #[opt(default = Vector2::INF)] near: Vector2,
    ) -> Array<Gd<StockadeRoomLabel>> {
        self.source.ask(|world| {
            let mut labels =
                room_labels(world, convert::level(level), convert::rect(area), usize::MAX);
            if near.is_finite() {
                labels.sort_by_key(|label| {
                    let middle = label.middle();
                    near.distance_squared_to(Vector2::new(middle.x as f32, middle.y as f32)) as u64
                });
            }
            self.wrap_labels(world, labels, limit)
        })
    }

    /// The same for a view from afar: only the rooms that do not work, each at its first tile.
    #[func]
    fn get_fault_labels(
        &self,
        level: i64,
        area: Rect2i,
        limit: i64,
    ) -> Array<Gd<StockadeRoomLabel>> {
        self.source.ask(|world| {
            let labels = fault_labels(world, convert::level(level), convert::rect(area));
            self.wrap_labels(world, labels, limit)
        })
    }
}

impl StockadeDrawing {
    fn wrap_labels(
        &self,
        world: &World,
        mut labels: Vec<RoomLabel>,
        limit: i64,
    ) -> Array<Gd<StockadeRoomLabel>> {
        put_faults_first(&mut labels);
        let wrap = |label: &RoomLabel| {
            Gd::from_object(StockadeRoomLabel {
                room: Some(StockadeRoom::of(&self.source, world, &label.room)),
                place: convert::rect2i(label.place),
                color: convert::color(self.styles.room_color(&label.room)),
            })
        };
        labels.iter().take(limit.max(0) as usize).map(wrap).collect()
    }
}
