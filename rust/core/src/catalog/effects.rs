//! What furniture is good for, read off the rows that name it.

use super::{ActivityKind, Catalog, KindId, Name, Where};
use crate::text::{counted, plural};
use indexmap::{IndexMap, IndexSet};

/// An alert names so many kinds of furniture at most.
const MOST_NAMED: usize = 3;
/// Furniture that holds this many of an item is never full, so the number is not told.
const PLENTY: u32 = 1_000_000;

/// Such as `a, b or c`.
fn listed(words: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut words = Vec::from_iter(IndexSet::<String>::from_iter(words));
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} {conjunction} {last}", words.join(", ")) }
}

/// Such as `in an office or kitchen`.
fn within(rooms: impl IntoIterator<Item = String>) -> String {
    let rooms = listed(rooms, "or");
    format!("in {} {rooms}", if rooms.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
}

impl Catalog {
    /// The activities that are done at a kind of furniture which they name.
    fn uses_of(&self, kind: KindId) -> impl Iterator<Item = (KindId, &ActivityKind)> {
        self.activities.entries().filter(move |(_, row)| {
            row.links.is_possible && row.object.as_ref().is_some_and(|object| object.id == kind)
        })
    }

    /// Whether a kind of furniture adds its `quality` to a kind of room. What is used adds it
    /// only where it is used.
    pub fn suits(&self, kind: KindId, room: KindId) -> bool {
        let is_used_there = |(id, row): (KindId, &ActivityKind)| {
            row.room.is_empty() || self.rooms_for(id).any(|own| own == room)
        };
        self.uses_of(kind).next().is_none() || self.uses_of(kind).any(is_used_there)
    }

    /// The activities that are for a need, and have their rooms and furniture in this catalog.
    pub(super) fn means_for(&self, need: KindId) -> impl Iterator<Item = (KindId, &ActivityKind)> {
        self.activities.entries().filter(move |&(id, row)| {
            row.links.is_possible
                && row.need.as_ref().is_some_and(|own| own.id == need)
                && (row.room.is_empty() || self.rooms_for(id).next().is_some())
        })
    }

    /// What would meet a need, in words for the player. It may be blank.
    pub fn remedy(&self, need: KindId) -> String {
        let mut by_room = IndexMap::<String, Vec<String>>::new();
        for (id, row) in self.means_for(need) {
            let object = row.object.iter().map(|kind| self.furniture[kind.id].label.to_lowercase());
            by_room.entry(self.room_label(id)).or_default().extend(object);
        }
        let places = by_room.into_iter().take(2).map(|(room, objects)| match objects.is_empty() {
            true => format!("a {room}"),
            false => {
                let objects = objects.iter().take(MOST_NAMED).map(|label| plural(label));
                format!("{} in a {room}", listed(objects, "or"))
            }
        });
        let places = Vec::from_iter(places).join(", or ");
        if places.is_empty() { places } else { format!("Add {places}") }
    }

    /// What a kind of furniture does, in words for the player. It is blank if it does nothing.
    pub fn effects(&self, id: KindId) -> String {
        let (kind, mut parts) = (&self.furniture[id], Vec::new());
        let stands_for = kind.like.as_ref().map_or(id, Name::id);
        let room_label = |room: KindId| self.rooms[room].label.to_lowercase();
        let (mut seated, mut asking) = (Vec::new(), Vec::new());
        for (room, row) in self.rooms.entries() {
            if row.places.as_ref().is_some_and(|places| places.id == stands_for) {
                seated.push(room_label(room));
            } else if row.furniture.of(stands_for) > 0 {
                asking.push(room_label(room));
            }
        }
        if !seated.is_empty() {
            let places = counted(self.spots_of(id, None).len(), "place");
            parts.push(format!("{places} {}", within(seated)));
        }
        if !asking.is_empty() {
            parts.push(format!("Needed {}", within(asking)));
        }
        let mut uses = IndexMap::<String, Vec<String>>::new();
        for (activity, row) in self.uses_of(id) {
            let needs = row.restores.iter().map(|(need, _)| self.needs[need].label.to_lowercase());
            let what = match listed(needs, "and") {
                _ if row.fee > 0 => format!("Earns {} for {}", row.fee, row.doing.to_lowercase()),
                none if none.is_empty() => format!("For {}", row.doing.to_lowercase()),
                needs => format!("Restores {needs}"),
            };
            let rooms = self.rooms_for(activity).map(room_label);
            // Of the rooms that share a purpose, the first stands for all.
            let most = if row.at == Where::Here { 1 } else { usize::MAX };
            uses.entry(what).or_default().extend(rooms.take(most));
        }
        parts.extend(uses.into_iter().map(|(what, rooms)| match rooms.is_empty() {
            true => what,
            false => format!("{what} {}", within(rooms)),
        }));
        if !kind.holds.is_empty() {
            let held = kind.holds.iter();
            let held = held.map(|(item, most)| match most {
                PLENTY.. => self.items[item].label.clone(),
                _ => format!("{most} {}", self.items[item].label),
            });
            parts.push(format!("Holds {}", listed(held, "and").to_lowercase()));
        }
        if kind.tidies > 0 {
            parts.push(format!("Halves the dirt within {} tiles", kind.tidies));
        }
        match (kind.quality, kind.quality_tiles) {
            (0, _) => {}
            (points, 0) => parts.push(format!("Room quality +{points}")),
            (points, tiles) => {
                parts.push(format!("Room quality +{points}, with one for every {tiles} tiles"));
            }
        }
        parts.join(". ")
    }
}
