//! Coming into a room, and getting a place in it. Where people queue, a place is taken on arrival,
//! and those who find none wait in the room, the neediest and longest waiting first.

use super::places::{Seeker, Site, SiteKey};
use super::router::{Goal, distance};
use super::{Cause, Context, Phase, Source, Surroundings, Turn};
use crate::catalog::{ActivityKind, KindId, Name};
use crate::clock::HOUR;
use crate::grid::{Cell, Furniture};

/// A queue for a duty is served for this long after its slot has ended.
const GRACE: u64 = 2 * HOUR;
/// So many wait in a line before a piece that is attended. Any more stand round them.
const LONGEST_LINE: i8 = 12;

/// How many a place can serve at a duty, in a slot of so many ticks.
pub(crate) fn sittings(activity: &ActivityKind, ticks: u64) -> u64 {
    (ticks + GRACE) / u64::from(activity.ticks + super::starting::TURNOVER_TICKS)
}

impl Surroundings<'_> {
    /// The piece of furniture at which an activity is done by someone on a tile.
    pub(super) fn piece_at(&self, activity: &ActivityKind, cell: Cell) -> Option<Furniture> {
        Furniture::used_from(self.navigator.grid, self.catalog, activity, cell)
    }
}

impl Context<'_> {
    /// Gives places that have come free to the first in their queues.
    pub fn serve_queues(&mut self) {
        while let Some(key) = self.places.unserved.pop_first() {
            // Someone who waits for one very piece holds up nobody else.
            let mut passed = 0;
            while let Some(row) = self.places.nth_in_queue(key, passed) {
                match self.with(row, |turn| (turn.is_served(), turn.only_piece().is_some())) {
                    (true, _) => {}
                    (false, true) => passed += 1,
                    (false, false) => break,
                }
            }
        }
    }

    /// Lets the queues move in every site of which a cell is a tile.
    pub(super) fn call_queues_at(&mut self, cell: Cell) {
        let venues = 0..self.catalog.venues.len() as u16;
        let keys = venues.filter_map(|venue| Some((venue, self.places.site_at(venue, cell)?)));
        let keys = Vec::from_iter(keys);
        self.places.unserved.extend(keys);
    }

    /// The tiles of a piece at which an activity is done.
    pub(super) fn spots_for(
        &self,
        activity: KindId,
        piece: Furniture,
    ) -> impl Iterator<Item = Cell> + use<> {
        let spots =
            self.catalog.spots_of(piece.kind, self.catalog.activities[activity].spot.as_deref());
        let size = self.navigator.grid.size();
        spots
            .into_iter()
            .map(move |spot| piece.cell_at(spot))
            .filter(move |&cell| size.contains(cell))
    }

    fn attendant(&self, with: KindId, piece: Furniture) -> Option<super::Row> {
        let mut rows =
            self.spots_for(with, piece).filter_map(|cell| self.index.attendants.get(&cell.into()));
        rows.find(|&&row| self.agents[row].task.activity == with).copied()
    }
}

impl<'b> Turn<'_, 'b> {
    fn site_and_seeker(&self) -> Result<(&Site, Seeker<'b>), Cause> {
        let site = self.site().and_then(|key| self.cx.places.site(key)).ok_or(Cause::NoRoom)?;
        Ok((site, self.seeker(self.activity())?))
    }

    /// Goes toward their site, or to what they fetch in it, or looks for a place if they are there.
    pub(super) fn enter(&mut self) -> Result<(), Cause> {
        let (activity, key) = (self.activity(), self.site().ok_or(Cause::NoRoom)?);
        let (site, seeker) = self.site_and_seeker()?;
        let source = activity.links.fetch_venue.filter(|_| !self.me().task.carries);
        let (goal, phase) = match source.and_then(|venue| self.stand_at((venue, key.1), seeker)) {
            Some(cell) => (Goal::Place(cell), Phase::Fetching),
            // Nobody sets out for a full room that has no queue, so there a place is theirs already.
            None if !activity.queue || site.contains(seeker.from) => return self.seek_place(),
            None => (Goal::Site(key), Phase::Travelling),
        };
        let end = self.set_out(activity, goal, self.cx.tick)?.into();
        self.change_task(|task| (task.goal, task.phase) = (end, phase));
        Ok(())
    }

    /// Where to stand for what is fetched: at a spot, or else along the front or back of the piece.
    pub(super) fn stand_at(&self, key: SiteKey, seeker: Seeker) -> Option<Cell> {
        let (catalog, grid) = (self.cx.catalog, self.cx.navigator.grid);
        let site = self.cx.places.site(key)?;
        let first = self.cx.places.nearest_place(site, seeker)?;
        let piece = Furniture::at(catalog, grid.chunk(first.chunk()), first);
        let Some(piece) = piece.filter(|piece| catalog.furniture[piece.kind].spots.is_empty())
        else {
            return Some(first);
        };
        let [across, deep] = catalog.furniture[piece.kind].size;
        let column = (self.me().number % u32::from(across)) as i8;
        let mut sides = [deep as i8, -1, 0].into_iter().map(|row| piece.cell_at([column, row]));
        sides.find(|&cell| site.contains(cell) && seeker.ways.region(cell) == Some(seeker.region))
    }

    pub(super) fn fetch(&mut self) -> Result<(), Cause> {
        if self.activity().haul.is_some() {
            return self.pick_up();
        }
        self.check_items(self.me().task.activity, self.me().task.urgency)?;
        self.check_room_stock()?;
        self.me_mut().task.carries = true;
        self.seek_place()
    }

    fn seek_place(&mut self) -> Result<(), Cause> {
        let activity = self.activity();
        let is_first = self.site_and_seeker()?.0.queue.is_empty();
        if is_first && self.take_place()? {
            return Ok(());
        }
        if !activity.queue || matches!(self.me().task.source, Source::Pastime { .. }) {
            return Err(self.what_is_short());
        }
        let (site, seeker) = self.site_and_seeker()?;
        let tile = self.end_of_line(site, seeker).or_else(|| {
            self.cx.places.nearest_standing_room(site, seeker, |cell| self.cx.is_bare(cell))
        });
        let goal = self.set_out(activity, Goal::Tile(tile.unwrap_or(seeker.from)), self.cx.tick)?;
        // A need counts a quarter as much as waiting does, both in ticks.
        let lasts = activity.need.as_ref().map_or(0, |need| {
            let decay = self.cx.catalog.needs[need.id()].decay.max(1);
            i64::from(self.cx.agents.raw_need(self.row, need.id())) / i64::from(decay)
        });
        let phase = Phase::Queueing { rank: self.cx.tick as i64 + lasts / 4 };
        self.change_task(|task| {
            (task.goal, task.phase, task.has_claim) = (goal.into(), phase, tile.is_some())
        });
        self.wait()
    }

    /// The first free tile in a line that leads away from a piece that is attended.
    fn end_of_line(&self, site: &Site, seeker: Seeker) -> Option<Cell> {
        let activity = Some(self.activity()).filter(|activity| activity.with.is_some())?;
        let place = self.cx.places.nearest_place(site, seeker)?;
        let rect = self.cx.piece_at(activity, place)?.rect();
        let away = |at: i32, first: i32, end: i32| i32::from(at >= end) - i32::from(at < first);
        let (east, south) =
            (away(place.x, rect.x, rect.right()), away(place.y, rect.y, rect.bottom()));
        let line = (1..=i32::from(LONGEST_LINE)).map(|nth| Cell {
            x: place.x + east * nth,
            y: place.y + south * nth,
            ..place
        });
        let mut line = line.take_while(|&cell| site.contains(cell) && self.cx.is_bare(cell));
        line.find(|&cell| !self.cx.places.is_taken(cell))
    }

    /// Takes a place that is free and ready, if there is one.
    fn take_place(&mut self) -> Result<bool, Cause> {
        self.check_piece()?;
        let (activity, mut dice) = (self.activity(), self.dice.clone());
        let (site, seeker) = self.site_and_seeker()?;
        let places = &self.cx.places;
        let only = self.only_piece();
        let restocks = only.is_none() && self.restocks(activity);
        let place =
            if activity.with.is_some() || self.draws_on_own_piece() || only.is_some() || restocks {
                let is_ready = |&cell: &Cell| {
                    (only.is_none() || self.cx.piece_at(activity, cell) == only)
                        && (!restocks || self.is_short_at(activity, cell))
                        && self.lack_at(cell).is_none()
                        && seeker.ways.region(cell) == Some(seeker.region)
                };
                places.free(site).filter(is_ready).min_by_key(|&cell| distance(cell, seeker.from))
            } else if activity.queue {
                places.nearest_free_place(site, seeker)
            } else {
                places.any_free_place(site, seeker, &mut dice)
            };
        self.dice = dice;
        let Some(place) = place else { return Ok(false) };
        self.change_task(|task| {
            (task.goal, task.phase, task.has_claim) = (place.into(), Phase::Nearing, true)
        });
        self.me_mut().trouble =
            self.me().trouble.filter(|trouble| trouble.activity != self.me().task.activity);
        Ok(true)
    }

    /// What a place that is free still waits for.
    fn lack_at(&self, place: Cell) -> Option<Cause> {
        let activity = self.activity();
        let piece = self.cx.piece_at(activity, place)?;
        match activity.with.as_ref().map(Name::id) {
            Some(with) if self.cx.attendant(with, piece).is_none() => Some(Cause::NoStaff),
            _ => self.lacking_in(piece).map(Cause::NoStock),
        }
    }

    /// Why someone in a room has no place. Where some are being served, it is just that it is busy.
    pub(super) fn what_is_short(&self) -> Cause {
        let Ok((site, _)) = self.site_and_seeker() else { return Cause::NoRoom };
        let is_particular = self.activity().with.is_some() || self.draws_on_own_piece();
        let free = || self.cx.places.free(site);
        let is_idle = is_particular && free().count() == site.capacity as usize;
        let lacks = is_idle.then(|| free().filter_map(|cell| self.lack_at(cell)).min());
        lacks.flatten().unwrap_or(Cause::Full)
    }

    pub(super) fn queue_deadline(&self) -> u64 {
        match self.me().task.source {
            Source::Duty { until } => until + GRACE,
            Source::Chain { until }
            | Source::Pastime { until }
            | Source::Urge { until }
            | Source::Assigned { until } => until,
            Source::Given { .. } => self.cx.tick + HOUR,
        }
    }

    pub(super) fn wait(&mut self) -> Result<(), Cause> {
        let cause = self.what_is_short();
        if cause == Cause::NoRoom || self.cx.tick >= self.queue_deadline() {
            return Err(cause);
        }
        self.set_trouble(self.me().task.activity, cause);
        // A place may have come free without anyone of this venue leaving it.
        let key = self.site().filter(|&key| {
            let first = self.cx.places.first_in_queue(key);
            first.is_some_and(|row| row == self.row || self.cx.agents.assignment(row).is_some())
        });
        self.cx.places.unserved.extend(key);
        Ok(())
    }

    /// For the first in a queue. False if they wait on.
    fn is_served(&mut self) -> bool {
        match self.take_place() {
            Ok(true) => {
                let tick = self.cx.tick;
                self.me_mut().walk.stop(tick);
            }
            Ok(false) => return false,
            Err(cause) => self.abandon(cause),
        }
        true
    }

    /// Ends a task out of their turn. A policy that gave it finds them idle.
    pub(super) fn abandon(&mut self, cause: Cause) {
        self.note_failure(cause);
        self.drop_task();
    }

    /// As a task ends: its place goes to the next in the queue. An attendant has a turn first, and
    /// so the chance to leave between two clients.
    #[inline]
    pub(super) fn make_room(&mut self) {
        let (task, activity) = (self.me().task, self.activity());
        if matches!(task.source, Source::Assigned { .. }) && task.has_claim && task.site.is_none() {
            self.cx.call_queues_at(task.goal.cell());
        }
        let Some(key) = self.site().filter(|_| task.has_claim) else { return };
        let attendant = activity.with.as_ref().and_then(|with| {
            self.cx.attendant(with.id(), self.cx.piece_at(activity, task.goal.cell())?)
        });
        match attendant {
            Some(row) => self.cx.rouse(row, 1),
            None if self.cx.places.first_in_queue(key).is_some() => {
                self.cx.places.unserved.insert(key);
            }
            None => {}
        }
    }

    /// Whether they attend a piece at which someone is being served, and so cannot leave.
    #[inline]
    pub(super) fn is_serving(&self) -> bool {
        let (task, activity) = (&self.me().task, self.activity());
        !activity.links.serves.is_empty()
            && task.is_working()
            && self.cx.piece_at(activity, task.goal.cell()).is_some_and(|piece| {
                let mut spots = activity
                    .links
                    .serves
                    .iter()
                    .flat_map(|&served| self.cx.spots_for(served, piece));
                spots.any(|cell| self.cx.places.is_taken(cell))
            })
    }

    /// Someone who attends a piece, or stocks it, lets the room's queues move.
    #[inline]
    pub(super) fn call_next(&mut self) {
        let task = self.me().task;
        let is_awaited = !self.activity().links.serves.is_empty() || self.stocks_own_piece();
        if let Some(anchor) = task.site.filter(|_| is_awaited && task.is_working()) {
            let keys = (0..self.cx.catalog.venues.len() as u16).map(|venue| (venue, anchor));
            let waiting =
                Vec::from_iter(keys.filter(|&key| self.cx.places.first_in_queue(key).is_some()));
            self.cx.places.unserved.extend(waiting);
        }
    }
}
