//! The points an hour by which each need changes, for every activity in every kind of room.

use super::{Catalog, KindId};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Rates(Vec<i16>);

impl Catalog {
    pub(super) fn find_rates(&mut self) {
        // Nobody misses a luxury that their game does not have.
        let decays = Vec::from_iter(self.needs.entries().map(|(id, need)| {
            let is_excused = need.minor && self.means_for(id).next().is_none();
            (id, if is_excused { 0 } else { need.decay as i16 })
        }));
        let decays = || decays.iter().copied();
        let mut rates = Vec::from_iter(decays().map(|(_, decay)| -decay));
        for (_, activity) in self.activities.iter() {
            for room in [None].into_iter().chain(self.rooms.iter().map(|room| Some(room.1))) {
                rates.extend(decays().map(|(need, decay)| {
                    let of_room = room.map_or(0, |room| room.restores.of(need));
                    match activity.restores.of(need) + of_room {
                        0 => -decay - activity.drains.of(need) as i16,
                        restores => restores as i16,
                    }
                }));
            }
        }
        self.rates = Rates(rates);
    }

    /// By need: for someone who is at an activity, in a kind of room that counts, or else at none.
    #[inline]
    pub(crate) fn rates(&self, work: Option<(KindId, Option<KindId>)>) -> &[i16] {
        let row = work.map_or(0, |(activity, room)| {
            let room = room.map_or(0, |room| usize::from(room) + 1);
            1 + usize::from(activity) * (self.rooms.count() + 1) + room
        });
        &self.rates.0[row * self.needs.count()..][..self.needs.count()]
    }
}
