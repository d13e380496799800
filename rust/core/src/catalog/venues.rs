//! Venues: the sets of places that activities are done at. Activities that name the same rooms,
//! furniture and spots share one, and so share its queues.

use super::linking::{Mismatch, at, require};
use super::{Activity, ActivityKind, AgentKind, Catalog, KindId, Name, Offset, Role, Where};
use crate::text::printable;

use smallvec::{SmallVec, smallvec};

type Offsets = SmallVec<[Offset; 8]>;

/// A venue's place in [`Catalog::venues`].
pub(crate) type VenueId = u16;

/// The name or purpose of the rooms in which vehicles stop.
const DELIVERIES: &str = "deliveries";

/// Which tiles are places in one kind of room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Seating {
    pub room: KindId,
    /// Without this, each bare tile is one.
    pub furniture: Option<KindId>,
    pub spots: Offsets,
    /// The kinds that do as well, each with its spots.
    pub stand_ins: Vec<(KindId, Offsets)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Venue {
    pub seatings: Vec<Seating>,
    /// Whether each place is someone's own.
    pub is_beds: bool,
    /// That of the first kind of agent that comes. Places are grouped by where it can walk.
    pub role: Option<Role>,
}

impl Catalog {
    /// A piece with no spots is used from its first tile.
    pub(crate) fn seating(
        &self,
        room: KindId,
        object: Option<KindId>,
        spot: Option<&str>,
    ) -> Seating {
        let furniture = object.or(self.rooms[room].places.as_ref().map(Name::id));
        let spots = furniture.map_or(Offsets::new(), |kind| self.spots_of(kind, spot));
        let own = furniture.filter(|_| object.is_none());
        let stand_ins = own.into_iter().flat_map(|kind| self.alike(kind).skip(1));
        let stand_ins = stand_ins.map(|kind| (kind, self.spots_of(kind, spot))).collect();
        Seating { room, furniture, spots, stand_ins }
    }

    pub(crate) fn spots_of(&self, furniture: KindId, spot: Option<&str>) -> Offsets {
        match Offsets::from_iter(self.furniture[furniture].spots_named(spot)) {
            none if none.is_empty() && spot.is_none() => smallvec![[0, 0]],
            spots => spots,
        }
    }

    /// Where someone who is sent to a piece stands: at its spots, or before one that blocks and has none.
    pub(crate) fn standing_spots(&self, furniture: KindId) -> Offsets {
        let kind = &self.furniture[furniture];
        match kind.blocks && kind.spots_named(None).next().is_none() {
            true => (0..kind.size[0] as i8).map(|column| [column, kind.size[1] as i8]).collect(),
            false => self.spots_of(furniture, None),
        }
    }

    /// The kinds of room that an activity is done in.
    pub fn rooms_for(&self, activity: KindId) -> impl Iterator<Item = KindId> {
        let words = &self.activities[activity].room;
        (0..self.rooms.count() as KindId)
            .filter(|&id| words.iter().any(|word| self.answers(id, word)))
    }

    /// Whether a word is the name or the purpose of a kind of room.
    pub(crate) fn answers(&self, room: KindId, word: &str) -> bool {
        self.rooms.name(room) == word || self.rooms[room].purpose.as_deref() == Some(word)
    }

    /// Every activity that the catalog may give a kind of agent.
    pub(crate) fn activities_of(&self, kind: &AgentKind) -> impl Iterator<Item = KindId> + use<> {
        let duties = self.slots.iter().filter(|_| kind.timetable).map(|(_, slot)| &slot.duties);
        let visit = kind.visit.iter().map(|visit| &visit.first);
        let lists = duties.chain([&kind.urges, &kind.pastimes]).chain(visit);
        self.leading_on(lists.flat_map(|choices| choices.ids())).into_iter()
    }

    /// A purpose that nothing asks for is a slip of the pen.
    pub(super) fn check_purposes(&self) -> Result<(), Mismatch> {
        for (name, room) in self.rooms.iter() {
            let Some(purpose) = &room.purpose else { continue };
            let is_asked = purpose == DELIVERIES
                || self.activities.iter().any(|(_, row)| row.room.contains(purpose));
            let why = || format!("no activity is done in a `room` {:?}", printable(purpose));
            at(&["rooms", name, "purpose"], require(is_asked, why))?;
        }
        Ok(())
    }

    /// Where no room with beds needs a toilet, nobody needs one: they would only wait for it.
    pub(super) fn excuse_toilets(&mut self) {
        if self.known.prison.is_none() {
            return;
        }
        let row = &self.activities[self.id_of(Activity::UsingToilet)];
        let toilet = row.object.as_ref().filter(|_| row.links.is_possible);
        let has_one =
            |room| toilet.is_some_and(|toilet| self.rooms[room].furniture.of(toilet.id()) > 0);
        let is_met =
            row.at != Where::Here || self.rooms_for(self.id_of(Activity::Sleeping)).any(has_one);
        if let Some(need) = row.need.as_ref().map(Name::id).filter(|_| !is_met) {
            self.needs[need].decay = 0;
        }
    }

    pub(super) fn find_venues(&mut self) -> Result<(), Mismatch> {
        let reaching = self.furniture.entries();
        let reaching =
            reaching.filter(|(_, kind)| kind.spots_named(None).any(|at| !kind.covers(at)));
        self.reaching = reaching.map(|(id, _)| id).collect();
        self.venues.clear();
        for id in 0..self.activities.count() as KindId {
            let (row, name) = (self.activities[id].clone(), self.activities.name(id).to_owned());
            at(&["activities", &name, "room"], self.check_rooms(&row))?;
            let object = row.object.as_ref().map(Name::id).filter(|_| row.links.is_possible);
            let here = object.filter(|_| row.at == Where::Here);
            let seatings = self.rooms_for(id).filter(|_| row.links.is_possible);
            let seatings = Vec::from_iter(
                seatings.map(|room| self.seating(room, object, row.spot.as_deref())),
            );
            let has_spot = seatings.iter().all(|seating| !seating.spots.is_empty())
                && here.is_none_or(|kind| !self.spots_of(kind, row.spot.as_deref()).is_empty());
            let why = || "its furniture has no spot of this name".into();
            at(&["activities", &name, "spot"], require(row.spot.is_none() || has_spot, why))?;
            if !matches!(row.at, Where::Room | Where::Bed) {
                continue;
            } else if row.haul.is_some() {
                at(&["activities", &name, "haul"], self.find_haul_venues(id))?;
                continue;
            }
            let bare = |seating: Seating| Seating {
                furniture: None,
                spots: Offsets::new(),
                stand_ins: Vec::new(),
                ..seating
            };
            let seatings =
                if row.on_floor { seatings.into_iter().map(bare).collect() } else { seatings };
            let from = row.fetch.map(|fetch| fetch.from.id).filter(|&from| from != KindId::MAX);
            let sources = from.map(|from| {
                Vec::from_iter(self.rooms_for(id).map(|room| self.seating(room, Some(from), None)))
            });
            self.activities[id].links.fetch_venue =
                sources.map(|sources| self.venue(sources, false));
            self.activities[id].links.venue = Some(self.venue(seatings, row.at == Where::Bed));
        }
        let bays = (0..self.rooms.count() as KindId).filter(|&id| self.answers(id, DELIVERIES));
        self.bays = self.venue(bays.map(|room| self.seating(room, None, None)).collect(), false);
        self.check_pairs()?;
        self.find_users()
    }

    fn check_rooms(&self, row: &ActivityKind) -> Result<(), String> {
        let is_there = |word: &&String| self.rooms.entries().any(|(id, _)| self.answers(id, word));
        match row.room.iter().find(|word| !is_there(word)) {
            Some(word) if !row.optional => {
                Err(format!("no room has the name or purpose {:?}", printable(word)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn venue(&mut self, seatings: Vec<Seating>, is_beds: bool) -> VenueId {
        let venue = Venue { seatings, is_beds, role: None };
        let known = self.venues.iter().position(|known| *known == venue);
        known.unwrap_or_else(|| {
            self.venues.push(venue);
            self.venues.len() - 1
        }) as VenueId
    }

    /// Two who work together do so at two spots of one piece.
    fn check_pairs(&self) -> Result<(), Mismatch> {
        for (name, row) in self.activities.iter() {
            let Some(other) = row.with.as_ref().map(|with| &self.activities[with.id]) else {
                continue;
            };
            let is_pair = (&row.room, &row.object, row.at)
                == (&other.room, &other.object, other.at)
                && row.object.is_some()
                && row.spot.as_ref().zip(other.spot.as_ref()).is_some_and(|(a, b)| a != b);
            let why =
                || "both need the same `room` and `object`, and each a `spot` of its own".into();
            at(&["activities", name, "with"], require(is_pair, why))?;
        }
        Ok(())
    }

    fn find_users(&mut self) -> Result<(), Mismatch> {
        for id in 0..self.agents.count() as KindId {
            let (role, mut home) = (Role(self.agents[id].role.id), None::<KindId>);
            for activity in self.activities_of(&self.agents[id]) {
                let row = &self.activities[activity];
                for venue in [row.links.venue, row.links.fetch_venue].into_iter().flatten() {
                    self.venues[usize::from(venue)].role.get_or_insert(role);
                }
                if row.at == Where::Bed {
                    let first = &self.activities[*home.get_or_insert(activity)];
                    let why = || "its activities at a bed must all name the same rooms".into();
                    at(
                        &["agents", self.agents.name(id)],
                        require(first.links.venue == row.links.venue, why),
                    )?;
                }
            }
            self.agents[id].home = home;
        }
        Ok(())
    }
}
