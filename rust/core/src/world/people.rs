//! Questions about those who live in the world.

use super::World;
use crate::agents::{Alert, Alerts, Person, PersonId, Reach, Walker, WalkerId, candidates};
use crate::catalog::{KindId, Mind, Role};
use crate::events::Event;
use crate::grid::{Cell, ChunkPos, ObjectId, Rect};
use crate::ledger::{Account, Ledger};
use crate::navigation::Path;
use crate::prison::{Larder, Prison};
use crate::rooms::Room;
use serde::Serialize;
use std::collections::BTreeSet;

/// How many there are of what scripts ask after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Census {
    /// In all villages.
    pub villagers: u32,
    /// Their buildings.
    pub houses: u32,
    /// On the whole map.
    pub trees: u32,
    /// Those on the map, arriving and leaving too.
    pub inmates: usize,
    /// Those who have not been laid off.
    pub guards: usize,
    /// The same.
    pub cooks: usize,
    /// The same.
    pub builders: usize,
    /// People with no way to where they should be, apart from a game's walkers.
    pub stranded: usize,
    /// Since the world began.
    pub escaped: u64,
    /// Since the world began.
    pub meals_served: u64,
}

impl World {
    /// Every agent but the vehicles: villagers and walkers too.
    #[inline]
    pub fn people(&self) -> impl Iterator<Item = Person<'_>> {
        (0..self.state.agents.rows()).filter_map(|row| self.person_in(row))
    }

    /// Those who stand in an area on whichever level, and some who are on their way near it. Vehicles
    /// are among them, to be drawn.
    pub fn people_near(&self, area: Rect) -> impl Iterator<Item = Person<'_>> {
        let rows = self.index.near(area).into_iter();
        rows.filter_map(|row| self.state.agents.person(self.catalog(), self.tick(), row))
    }

    /// Everyone is in one of so many rows, for work that reads a slice of them at a time.
    pub fn person_rows(&self) -> usize {
        self.state.agents.rows()
    }

    /// Whoever is in one of those.
    #[inline]
    pub fn person_in(&self, row: usize) -> Option<Person<'_>> {
        let agent = self.state.agents.person(self.catalog(), self.tick(), row);
        agent.filter(|agent| agent.traits().vehicle.is_none())
    }

    /// The furniture at which someone is doing their activity.
    pub fn piece_used_by(&self, person: &Person) -> Option<crate::Furniture> {
        let activity =
            person.is_settled().then(|| &self.catalog().activities[person.activity_id()])?;
        if person.is_assigned() {
            return self.state.objects.piece(self.grid(), self.catalog(), self.object_of(person)?);
        }
        crate::Furniture::used_from(self.grid(), self.catalog(), activity, person.body.cell())
    }

    /// How many are neither villagers nor walkers.
    pub fn room_users(&self) -> usize {
        self.index.room_users()
    }

    /// Someone who is still in the world.
    pub fn person(&self, id: PersonId) -> Option<Person<'_>> {
        self.state.agents.find(self.catalog(), self.tick(), id)
    }

    /// How many there are of a kind of agent who have not been laid off, and are not otherwise leaving.
    pub fn headcount(&self, kind: KindId) -> usize {
        self.with_view(|view| view.staying(kind).count())
    }

    /// One of those whom a game has spawned.
    pub fn walker(&self, id: WalkerId) -> Option<Walker<'_>> {
        self.state.walkers.get(&self.state.agents, self.tick(), id)
    }

    /// The number of someone who is a walker.
    pub fn walker_id_of(&self, person: &Person) -> Option<WalkerId> {
        self.state.walkers.by_row.get(&person.row).copied()
    }

    /// The number of every walker, in order.
    pub fn walker_ids(&self) -> impl ExactSizeIterator<Item = WalkerId> {
        self.state.walkers.all.keys().copied()
    }

    /// Every walker, by number.
    pub fn walkers(&self) -> impl Iterator<Item = (WalkerId, Walker<'_>)> {
        self.walker_ids().filter_map(|id| Some((id, self.walker(id)?)))
    }

    /// A number that no walker has ever had, if any is left.
    pub fn unused_walker_id(&self) -> Option<WalkerId> {
        WalkerId::new(self.state.walkers.highest_id.checked_add(1)?)
    }

    /// The walkers who have reached a goal since this was last called.
    pub fn take_arrivals(&mut self) -> BTreeSet<WalkerId> {
        std::mem::take(&mut self.state.notices.arrived)
    }

    /// Those who have found that there is no way to theirs.
    pub fn take_strandings(&mut self) -> BTreeSet<WalkerId> {
        std::mem::take(&mut self.state.notices.stranded)
    }

    /// The events that are kept from a serial number on, oldest first, each in words for the player.
    pub fn events(&self, since: u64) -> impl Iterator<Item = (Event, String)> {
        self.state.events.since(since).into_iter().map(|event| (event, self.describe(&event)))
    }

    /// An event in words for the player.
    pub fn describe(&self, event: &Event) -> String {
        event.text(self.catalog(), &self.state.agents.name(&self.state.seed, event.person.number()))
    }

    /// The furniture that someone uses or is heading for, once they have a place at it.
    pub fn object_of(&self, person: &Person) -> Option<ObjectId> {
        self.state.agents.object_of(&self.surroundings(), &self.state.objects, person.row)
    }

    /// Money and items.
    pub fn ledger(&self) -> &Ledger {
        &self.state.ledger
    }

    /// The marks that people have left on floors.
    pub fn dirt(&self) -> &crate::Dirt {
        &self.state.agents.dirt
    }

    /// How many of those there are in all.
    pub fn dirt_total(&self) -> u32 {
        let all = |pos| self.dirt().count(self.grid(), pos, crate::Bitmap::FULL);
        self.dirt().chunks().map(all).sum()
    }

    /// How many there are in a room.
    pub fn dirt_in(&self, room: &Room) -> u32 {
        let Some(space) = self.rooms.space_at(room.anchor) else { return 0 };
        let own = |pos| {
            space.tiles(pos) & *self.grid().chunk(pos).of_kind(crate::Layer::Paint, room.kind)
        };
        space.chunks().into_iter().map(|pos| self.dirt().count(self.grid(), pos, own(pos))).sum()
    }

    /// The prison's food.
    pub fn larder(&self) -> Larder {
        Larder::of(self.catalog(), self.ledger())
    }

    /// Sentences and reports.
    pub fn prison(&self) -> &Prison {
        &self.state.prison
    }

    /// The slot of each hour, from midnight.
    pub fn timetable(&self) -> [KindId; 24] {
        self.state.agents.timetable.0
    }

    /// Whether doors that lock are locked now.
    pub fn is_locked(&self) -> bool {
        self.state.agents.timetable.is_locked(self.catalog(), self.tick())
    }

    /// Whether newcomers are sent for.
    pub fn is_intake_open(&self) -> bool {
        self.state.agents.is_intake_open
    }

    /// Counts everyone, and the trees and houses.
    pub fn census(&self) -> Census {
        let (trees, houses) = self.trees_and_houses();
        let totals = self.prison().totals(self.catalog(), self.ledger());
        let kinds = self.catalog().agents.entries().filter(|(_, kind)| kind.mind == Mind::Inmate);
        let stranded = self.index.awaiting_ways().into_iter().filter_map(|row| self.person_in(row));
        Census {
            villagers: self.villages().stats().people,
            houses,
            trees,
            inmates: kinds.map(|(id, _)| self.index.count(id)).sum(),
            guards: self.prison().guard_count(),
            cooks: self.catalog().agents.find("cook").map_or(0, |kind| self.headcount(kind)),
            builders: (self.catalog().agents.entries())
                .filter(|(_, kind)| kind.mind == Mind::Builder)
                .map(|(id, _)| self.headcount(id))
                .sum(),
            stranded: stranded
                .filter(|person| person.is_stranded() && person.traits().uses_rooms())
                .count(),
            escaped: totals.escaped,
            meals_served: totals.meals_served,
        }
    }

    /// What is wrong, the most urgent first.
    pub fn alerts(&self) -> Vec<Alert> {
        let jobs = self.jobs();
        let mut alerts = self.with_view(|view| {
            let mut alerts = match (self.is_running(), self.catalog().known.prison) {
                (true, Some(_)) => self.prison().alerts(view),
                _ => Alerts::of(view, drop),
            };
            alerts.of_unusable_rooms(self.planned_rooms(), jobs.is_some());
            alerts.of_bays();
            jobs.inspect(|jobs| jobs.alert(&mut alerts));
            // The first grant's checklist asks for a fence, and nobody can get out yet.
            let is_unopened = self.is_career()
                && !self.is_intake_open()
                && self
                    .catalog()
                    .kind_with(Mind::Inmate)
                    .is_some_and(|kind| self.index.count(kind) == 0);
            alerts.all.retain(|alert| !(is_unopened && alert.concern == crate::Concern::WayOut));
            alerts.all
        });
        alerts.extend(self.money_alert());
        alerts.sort_by_key(|alert| alert.concern);
        alerts
    }

    /// Checks that nobody is stuck in silence and that the books balance, or says where that fails.
    pub fn audit(&self) -> Result<(), String> {
        for (item, kind) in self.catalog().items.entries() {
            let held =
                self.state.objects.all_contents().filter_map(|contents| contents.stock.get(&item));
            let held: i64 = held.map(|&count| i64::from(count)).sum();
            if held + self.state.agents.in_hand(item) != self.ledger().balance(Account::Held(item))
                || self.ledger().balance(Account::Store(item)) < 0
            {
                return Err(format!("the books do not balance for {}", kind.label));
            }
        }
        self.with_view(|view| view.audit().and(self.jobs().map_or(Ok(()), |jobs| jobs.audit(view))))
    }

    /// The shortest walk from a cell off the map, through the doors that a role may use.
    pub fn way_out(&self, role: Role, from: Cell) -> Option<Path> {
        self.navigator(role).path_down(&self.edge, from)
    }

    /// Where someone can be in a room, whether or not it works: the spots of its furniture, or else
    /// its bare tiles.
    pub fn places(&self, room: &Room) -> Vec<Cell> {
        let Some(space) = self.rooms.space_at(room.anchor) else { return Vec::new() };
        let seating = self.catalog().seating(room.kind, None, None);
        let in_chunk = |pos: ChunkPos| {
            let tiles = candidates(self.grid(), self.catalog(), pos, &seating) & space.tiles(pos);
            Vec::from_iter(tiles.tiles().map(|(x, y)| pos.cell(x, y)))
        };
        space.chunks().into_iter().flat_map(in_chunk).collect()
    }

    /// How many places a room has.
    pub fn capacity(&self, room: &Room) -> u32 {
        self.places(room).len() as u32
    }

    pub(crate) fn free_beds(&self) -> Vec<Cell> {
        self.with_view(|view| Prison::free_beds(view, false).collect())
    }

    pub(crate) fn take_over(&mut self, inmates: &[(Cell, Option<Cell>)]) {
        self.lend(true, |cx, systems| systems.prison.take_over(cx, inmates));
    }

    /// Gives someone a name and, if they are an inmate, so many hours to serve.
    pub(crate) fn set_biography(&mut self, row: usize, name: &str, hours_left: Option<u16>) {
        let Some(number) = self.state.agents.get(row).map(|agent| agent.number) else { return };
        self.state.agents.give_name(number, name);
        if let Some(Some(inmate)) = self.state.prison.inmates.get_mut(row) {
            inmate.hours_left = hours_left.unwrap_or(inmate.hours_left);
        }
    }

    /// How many beds for inmates there are in working rooms that anyone could get to.
    pub fn beds(&self) -> u32 {
        self.with_view(|view| {
            let (mut reach, venue) = (Reach::new(view), Prison::bed_venue(view));
            let sites = venue.into_iter().flat_map(|venue| view.places.sites(venue));
            sites
                .filter(|(first, _)| reach.includes(first.cell()))
                .map(|(_, site)| site.capacity)
                .sum()
        })
    }

    /// For each need of the catalog, how it stands among all who have it.
    pub fn needs(&self) -> Vec<NeedCounts> {
        let (catalog, agents) = (self.catalog(), &self.state.agents);
        let mut all = vec![NeedCounts::default(); catalog.needs.count()];
        for (row, agent) in agents.iter() {
            for need in catalog.agents[agent.kind].needs.ids() {
                let counts = &mut all[usize::from(need)];
                match agents.points_at(catalog, row, need, self.tick()) {
                    points if points < catalog.prison.unmet_below => counts.unmet += 1,
                    ..50 => counts.low += 1,
                    _ => counts.met += 1,
                }
            }
        }
        all
    }
}

/// How many people stand how with one need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NeedCounts {
    /// They go without.
    pub unmet: u32,
    /// They have more, but under half.
    pub low: u32,
    /// The rest.
    pub met: u32,
}
