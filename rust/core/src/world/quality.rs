//! Questions about the quality of rooms.

use super::World;
use crate::rooms::{BEST_QUALITY, Merit, Room};

impl World {
    /// How good a room is to be in, from 0 to [`BEST_QUALITY`]. Needs are restored faster in a better one.
    pub fn quality(&self, room: &Room) -> u32 {
        self.rooms.quality_at(self.grid(), self.catalog(), room.anchor).into()
    }

    /// What a room's quality comes from, and unless that is the best, what would raise it.
    pub fn merits(&self, room: &Room) -> Vec<Merit> {
        let mut merits = self.rooms.merits(self.grid(), self.catalog(), room);
        let can_rise = self.quality(room) < BEST_QUALITY;
        merits.retain(|merit| merit.is_met || can_rise);
        merits
    }
}
