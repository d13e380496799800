//! What building and locking do to agents. Only those near an edit, or routed through it, are read.

use super::index::Awaited;
use super::{Cause, Context, Edit, Phase, Row, Source, Turn, Walk, refuge};
use crate::building::Destination;
use crate::catalog::Where;
use crate::grid::Rect;
use crate::navigation::{Navigator, stepped};

impl Context<'_> {
    /// Moves those who were built on, stops those whose route is cut, and lets the stranded look again.
    pub fn make_way(&mut self, edits: &[Edit]) {
        edits.iter().for_each(|&edit| self.make_way_for(edit));
        self.announce(Awaited::Ways);
    }

    fn make_way_for(&mut self, edit: Edit) {
        let area = edit.area.grown(1);
        for row in self.index.near(area) {
            let agent = &self.agents[row];
            let (cell, mut runs) = agent.walk.remaining(self.tick);
            let mut at = cell;
            let is_touched = area.contains(cell.x, cell.y)
                || runs.any(|run| {
                    let from = at;
                    at = run.end(from);
                    Rect::spanning([from.x, from.y], [at.x, at.y]).gap_to(area) == 0
                });
            drop(runs);
            if is_touched {
                self.check_footing(row, edit);
                self.check_route(row, area);
            }
        }
    }

    fn check_footing(&mut self, row: Row, edit: Edit) {
        let (tick, walk) = (self.tick, &self.agents[row].walk);
        let (ways, stride) = (self.ways(walk.role), walk.stride(tick));
        if ways.region(stride.cell).is_none() {
            let cell =
                refuge::find(ways, edit, stride.cell, stride.came_from).unwrap_or(stride.cell);
            self.with(row, |turn| turn.put_at(cell));
        }
    }

    /// Stops someone if a step of their route within an area can no longer be taken.
    fn check_route(&mut self, row: Row, area: Rect) {
        let (catalog, tick, agent) = (self.catalog, self.tick, &self.agents[row]);
        let is_locked = self.agents.timetable.is_locked(catalog, tick)
            && !catalog.activities[agent.task.activity].homeward;
        let ways: Navigator =
            self.navigator.with_access(catalog.access(agent.walk.role, is_locked));
        let (start, runs) = agent.walk.remaining(tick);
        let mut cell = start;
        let mut steps =
            runs.flat_map(|run| std::iter::repeat_n(usize::from(run.step), run.count.into()));
        let blocked_at = steps.position(|step| {
            let from = cell;
            cell = stepped(from, step);
            area.contains(from.x, from.y) && !ways.can_step(from, step)
        });
        drop(steps);
        match blocked_at {
            Some(0) => self.with(row, |turn| turn.put_at(start)),
            Some(_) => self.with(row, |turn| turn.me_mut().walk.stop(tick)),
            None => {}
        }
    }

    /// As doors lock: stops those whose route leads through one, unless it leads home.
    pub fn lock_up(&mut self) {
        let (catalog, tick) = (self.catalog, self.tick);
        let held = self.agents.iter().filter(|(_, agent)| {
            agent.walk.has_route(tick)
                && catalog.roles[agent.walk.role.0].locked_in
                && !catalog.activities[agent.task.activity].homeward
        });
        for row in Vec::from_iter(held.map(|(row, _)| row)) {
            self.check_route(row, self.navigator.grid.size().rect());
        }
    }

    /// After an edit near some agents: takes away each bed and place that is one no longer, and lets those
    /// who wait for places look again. The rooms must be up to date.
    pub fn review_places(&mut self, mut rows: Vec<Row>, has_new_ways: bool) {
        let changes = self.places.refresh(self.navigator, self.rooms);
        self.places.unserved.extend(&changes.queues);
        for row in Vec::from_iter(changes.moved.iter().flat_map(|&area| self.index.near(area))) {
            self.follow_site(row);
        }
        for &(venue, cell) in &changes.lost {
            match self.index.owners.get(&cell.into()) {
                Some(&row) if self.view().home_of(self.agents[row].kind) == Some(venue) => {
                    self.with(row, |turn| turn.change_bed(None));
                }
                _ => {}
            }
        }
        let lost = changes.lost.iter().map(|lost| Rect::of_cell(lost.1)).reduce(Rect::union);
        rows.extend(lost.into_iter().flat_map(|lost| self.index.near(lost)));
        self.review_claims(rows);
        if !changes.gained.is_empty() {
            self.agents.shortfalls.forget(|activity| {
                let venue = self.around.catalog.activities[activity].links.venue;
                venue.is_some_and(|venue| changes.gained.contains(&venue))
            });
            self.announce(Awaited::Places);
        }
        if has_new_ways || !changes.gained.is_empty() || !changes.lost.is_empty() {
            self.rehouse();
        }
        self.serve_queues();
    }

    /// Takes from some agents each place that is one no longer.
    pub fn review_claims(&mut self, rows: Vec<Row>) {
        for row in rows {
            if !self.is_claim_sound(row) {
                self.with(row, |turn| turn.lose_place());
            }
        }
    }

    /// Counts someone in the site that their tile now belongs to. They keep their turn in its queue.
    fn follow_site(&mut self, row: Row) {
        let task = self.agents[row].task;
        let venue = self.catalog.activities[task.activity].links.venue;
        let Some((venue, old)) = venue.zip(task.site) else { return };
        if let Some(new) = self.places.site_at(venue, task.goal.cell()).filter(|&new| new != old) {
            self.with(row, |turn| turn.change_task(|task| task.site = Some(new)));
            self.places.unserved.extend([(venue, old), (venue, new)]);
        }
    }

    pub(super) fn is_claim_sound(&self, row: Row) -> bool {
        let task = &self.agents[row].task;
        let (activity, cell) = (&self.catalog.activities[task.activity], task.goal.cell());
        let is_assigned = matches!(task.source, Source::Assigned { .. });
        let destination =
            self.agents.assignment(row).filter(|_| is_assigned).map(|one| one.destination);
        match (activity.at, task.phase) {
            _ if !task.has_claim => true,
            (_, Phase::Queueing { .. }) => self.is_bare(cell),
            (Where::Anywhere, _) => match destination {
                None | Some(Destination::Usual) => self.is_bare(cell),
                Some(Destination::Cell(_)) => self.navigator.region(cell).is_some(),
                Some(destination) => self
                    .spots_at(destination)
                    .is_some_and(|spots| spots.in_chunk(self, cell.chunk()).get(cell.local())),
            },
            (Where::Here, _) => {
                self.piece_at(activity, cell).is_some() && self.navigator.region(cell).is_some()
            }
            _ => {
                activity.links.venue.is_some_and(|venue| self.places.holder(venue, cell).is_some())
            }
        }
    }
}

impl Turn<'_, '_> {
    fn put_at(&mut self, cell: crate::Cell) {
        let (role, tick) = (self.me().walk.role, self.cx.tick);
        self.me_mut().walk = Walk::new(role, cell, tick);
        self.wake_within(1);
    }

    pub fn change_bed(&mut self, bed: Option<crate::Cell>) {
        self.set_bed(bed);
        if self.activity().at == Where::Bed {
            self.drop_task();
        }
        self.cx.rouse(self.row, 1);
    }

    /// Someone in a queue keeps their turn.
    fn lose_place(&mut self) {
        match self.me().task.phase {
            Phase::Queueing { .. } => self.change_task(|task| task.has_claim = false),
            _ => self.abandon(Cause::NoRoom),
        }
    }
}
