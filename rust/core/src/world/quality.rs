//! Questions about the quality of rooms.

use super::World;
use crate::rooms::{BEST_QUALITY, Merit, Room};

impl World {
    /// How good a room is to be in, from 0 to [`BEST_QUALITY`]. Needs are restored faster in a better one.
    pub fn quality(&self, room: &Room) -> u32 {
        self.clean_quality(room)
            .saturating_sub(crate::Dirt::penalty(self.dirt_in(room), room.tiles))
    }

    fn clean_quality(&self, room: &Room) -> u32 {
        self.rooms.quality_at(self.grid(), self.catalog(), room.anchor).into()
    }

    /// What a room's quality comes from, and unless that is the best, what would raise it.
    pub fn merits(&self, room: &Room) -> Vec<Merit> {
        let mut merits = self.rooms.merits(self.grid(), self.catalog(), room);
        let (quality, clean) = (self.quality(room), self.clean_quality(room));
        if quality < clean {
            merits.insert(
                0,
                Merit { words: "a mopped floor".into(), points: clean - quality, is_met: false },
            );
        }
        let can_rise = quality < BEST_QUALITY;
        merits.retain(|merit| merit.is_met || can_rise);
        merits
    }
}
