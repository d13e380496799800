//! Who comes and goes: staff who are hired and laid off, and those who come for a visit.

use super::{Context, MOST_PEOPLE, Row, Source, Task, View};
use crate::catalog::{Activity, KindId, Role};
use crate::clock::HOUR;
use crate::grid::Cell;

/// The way in is looked for from so many places.
const MOST_TRIES: usize = 64;

impl View<'_> {
    fn is_leaving(&self, agent: &super::Agent) -> bool {
        let leaving = self.catalog.id_of(Activity::Leaving);
        agent.task.activity == leaving || agent.next.is_some_and(|next| next.0 == leaving)
    }

    /// Those of a kind who have not been laid off.
    pub fn staying(&self, kind: KindId) -> impl Iterator<Item = Row> {
        let own = self.agents.iter().filter(move |(_, agent)| agent.kind == kind);
        let own = own.take(self.index.count(kind));
        own.filter(|(_, agent)| !self.is_leaving(agent)).map(|(row, _)| row)
    }

    /// The latest of them to have come.
    pub fn latest(&self, kind: KindId, count: usize) -> Vec<Row> {
        let mut rows = Vec::from_iter(self.staying(kind));
        rows.sort_unstable_by_key(|&row| std::cmp::Reverse(self.agents[row].number));
        rows.truncate(count);
        rows
    }

    /// How many of a number of newcomers the world has room for.
    pub fn room_for(&self, count: usize) -> usize {
        count.min(MOST_PEOPLE - self.index.population())
    }

    /// A place that some of a kind's activities are done at, or else a bed, to which it has a way in.
    fn destination(&self, kind: KindId, activities: impl Iterator<Item = KindId>) -> Option<Cell> {
        let catalog = self.catalog;
        let venues = activities.filter_map(|id| catalog.activities[id].links.venue);
        let beds = (0..).zip(&catalog.venues).filter(|(_, venue)| venue.is_beds).map(|(id, _)| id);
        let sites = venues.chain(beds).flat_map(|venue| self.places.sites(venue).take(MOST_TRIES));
        let role = Role(catalog.agents[kind].role.id());
        sites.map(|(_, site)| site.middle()).find(|&cell| self.leads_out(role, cell))
    }

    /// The first step of a kind's visit that is done in a room.
    pub fn first_room_step(&self, kind: KindId) -> Option<KindId> {
        let steps = self.catalog.leading_on(self.catalog.agents[kind].visit.as_ref()?.first.ids());
        steps.into_iter().find(|&id| self.catalog.activities[id].links.venue.is_some())
    }

    /// A place for that, if there is a way to one from outside.
    pub fn reception(&self, kind: KindId) -> Option<Cell> {
        let role = Role(self.catalog.agents[kind].role.id());
        let venue =
            self.first_room_step(kind).and_then(|id| self.catalog.activities[id].links.venue);
        match venue {
            Some(venue) => self
                .places
                .sites(venue)
                .map(|(_, site)| site.middle())
                .find(|&cell| self.leads_out(role, cell)),
            None => self
                .edge
                .cells()
                .iter()
                .copied()
                .find(|&cell| self.ways(role).region(cell).is_some()),
        }
    }
}

impl Context<'_> {
    /// The tile of the map's edge that is nearest on foot to a cell.
    pub fn entrance(&mut self, kind: KindId, goal: Cell) -> Option<Cell> {
        self.route_in(self.ways(Role(self.catalog.agents[kind].role.id())), goal)
    }

    /// Adds someone on the map's edge who has set out for a cell, if there is a way.
    pub fn bring_in(
        &mut self,
        kind: KindId,
        activity: Activity,
        goal: Cell,
        stay: Option<u16>,
    ) -> Option<Row> {
        let id = self.catalog.id_of(activity);
        let row = &self.catalog.activities[id];
        let role = self.catalog.agents[kind].role_at(row);
        let role = role.unwrap_or(Role(self.catalog.agents[kind].role.id()));
        let start = self.route_in(self.ways(role), goal)?;
        let newcomer = self.add(kind, start, None)?;
        self.with(newcomer, |turn| {
            turn.me_mut().walk.role = role;
            turn.follow_route(row, turn.cx.tick);
            turn.replace_task(Task::new(id, Source::Given { stay }, goal.into()));
        });
        Some(newcomer)
    }

    /// They start at `post`, or else on the map's edge nearest to where they are needed.
    pub fn hire(&mut self, kind: KindId, count: usize, post: Option<Cell>) -> Vec<Row> {
        let size = self.navigator.grid.size();
        let middle = Cell::new(size.width() / 2, size.height() / 2, 0);
        let work =
            self.view().destination(kind, self.catalog.activities_of(&self.catalog.agents[kind]));
        let mut goals =
            work.into_iter().chain([middle]).chain(self.around.edge.cells().iter().copied());
        let Some(start) = post.or_else(|| goals.find_map(|goal| self.entrance(kind, goal))) else {
            return Vec::new();
        };
        (0..count).map_while(|_| self.add(kind, start, None)).collect()
    }

    /// The latest go first. Returns their rows.
    pub fn lay_off(&mut self, kind: KindId, count: usize) -> Vec<Row> {
        let rows = self.view().latest(kind, count);
        rows.iter().for_each(|&row| self.with(row, |turn| turn.leave()));
        self.serve_queues();
        rows
    }

    /// Brings those who come for a visit in this tick, spread evenly over the hour.
    pub fn receive_visits(&mut self) {
        let (catalog, clock) = (self.catalog, self.clock());
        let slot = self.agents.timetable.slot(clock.hours());
        for (kind, visit) in
            catalog.agents.entries().filter_map(|(id, kind)| Some((id, kind.visit.as_ref()?)))
        {
            let so_far = |ticks: u64| ticks * u64::from(visit.per_hour) / HOUR;
            let due = (so_far(clock.into_hour() + 1) - so_far(clock.into_hour())) as usize;
            let count = due.min((visit.most as usize).saturating_sub(self.index.count(kind)));
            if count == 0 || !(visit.during.is_empty() || visit.during.contains(slot)) {
                continue;
            }
            let Some(start) =
                self.view().reception(kind).and_then(|goal| self.entrance(kind, goal))
            else {
                continue;
            };
            for _ in 0..count {
                let Some(row) = self.add(kind, start, None) else { return };
                self.with(row, |turn| turn.plan_step(&visit.first));
            }
        }
    }

    /// Some of those who are on their way out turn back. Returns their rows.
    pub fn recall(&mut self, kind: KindId, count: usize) -> Vec<Row> {
        let leaving = self
            .agents
            .iter()
            .filter(|(_, agent)| agent.kind == kind && self.view().is_leaving(agent));
        let rows = Vec::from_iter(leaving.map(|(row, _)| row).take(count));
        for &row in &rows {
            self.with(row, |turn| {
                turn.drop_task();
                (turn.me_mut().next, turn.me_mut().trouble) = (None, None);
            });
        }
        rows
    }

    /// Everyone hears of a new timetable as they would of an hour striking.
    pub fn set_timetable(&mut self, slots: [KindId; 24]) {
        self.agents.timetable.0 = slots;
        self.agents.shortfalls.forget(|_| true);
        if self.agents.timetable.is_locked(self.catalog, self.tick) {
            self.lock_up();
        }
        let catalog = self.catalog;
        let listeners =
            self.agents.iter().filter(|(_, agent)| catalog.agents[agent.kind].mind.uses_rooms());
        for (row, hour) in Vec::from_iter(listeners.map(|(row, agent)| (row, agent.heard))) {
            self.rouse(row, super::timetable::stagger(catalog, row, hour));
        }
    }
}

impl super::Turn<'_, '_> {
    /// Makes them walk off the map, as soon as there is a way.
    pub fn leave(&mut self) {
        self.cx.agents.assignments.remove(&self.row);
        self.drop_task();
        self.me_mut().next = Some((self.cx.catalog.id_of(Activity::Leaving), self.cx.tick));
    }
}
