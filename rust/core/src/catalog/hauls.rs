//! Which items rooms keep for themselves, and between which rooms those are carried.

use super::linking::require;
use super::{ActivityKind, Catalog, KindId, Name, Seating, VenueId, Where};
use crate::text::printable;

impl Catalog {
    /// An item stays in the shared store if any room that uses it could work with nothing to keep it in.
    pub(super) fn find_pooled(&mut self) {
        for item in 0..self.items.count() as KindId {
            let uses = |row: &ActivityKind| {
                row.takes.of(item) + row.makes.of(item) > 0
                    || row.from.as_ref().map(Name::id) == Some(item)
            };
            let keeps = |room: KindId| {
                let mut asked = self.rooms[room].furniture.iter();
                asked.any(|(kind, _)| self.furniture[kind].holds.of(item) > 0)
            };
            let mut users = self.activities.entries().filter(|(_, row)| uses(row));
            let is_kept =
                users.all(|(id, row)| row.at == Where::Room && self.rooms_for(id).all(keeps));
            drop(users);
            self.items[item].is_pooled = self.items[item].pooled && is_kept;
        }
        for (_, row) in self.activities.iter_mut() {
            let is_pooled = |(item, _): (KindId, u32)| self.items[item].is_pooled;
            let from = row.from.iter().map(|from| (from.id(), 1));
            row.links.takes_pooled = row.takes.iter().any(is_pooled);
            row.links.makes_pooled = row.makes.iter().chain(from).any(is_pooled);
        }
    }

    /// A haul's places are before whatever holds its item, in the rooms at either end.
    pub(super) fn find_haul_venues(&mut self, id: KindId) -> Result<(), String> {
        let row = self.activities[id].clone();
        let Some(haul) = &row.haul else { return Ok(()) };
        let item = haul.item.id();
        require(self.items[item].pooled || row.optional, || "its item must be `pooled`".into())?;
        for word in haul.from.iter().filter(|_| !row.optional) {
            let is_there = self.rooms.entries().any(|(room, _)| self.answers(room, word));
            require(is_there, || format!("no room has the name or purpose {:?}", printable(word)))?;
        }
        let ends = [&haul.from, &row.room].map(|words| self.holders_in(words, item));
        let is_possible = self.items[item].is_pooled;
        let links = &mut self.activities[id].links;
        (links.fetch_venue, links.venue) = (Some(ends[0]), Some(ends[1]));
        links.is_possible &= is_possible;
        Ok(())
    }

    fn holders_in(&mut self, words: &[String], item: KindId) -> VenueId {
        let mut seatings = Vec::new();
        for (room, _) in self
            .rooms
            .entries()
            .filter(|&(room, _)| words.iter().any(|word| self.answers(room, word)))
        {
            let holders = self.furniture.entries().filter(|(_, kind)| kind.holds.of(item) > 0);
            seatings.extend(holders.map(|(kind, _)| Seating {
                spots: self.standing_spots(kind),
                ..self.seating(room, Some(kind), None)
            }));
        }
        self.venue(seatings, false)
    }

    /// One of the prison's rows that Rust gives out at a tile of its choosing, unless a game has changed that.
    pub(crate) fn errand(&self, name: &str) -> Option<KindId> {
        self.activities.find(name).filter(|&id| self.activities[id].at == Where::Anywhere)
    }
}
