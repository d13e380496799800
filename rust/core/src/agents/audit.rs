//! The check that nobody is stuck in silence, and that no two have one place.

use super::{Phase, Row, Source, View};
use crate::catalog::{Mind, Where};
use crate::clock::HOUR;
use foldhash::HashSet;

/// Within this long everyone gets further, is at something that has an end, or says why not.
const PATIENCE: u64 = 2 * HOUR;

impl View<'_> {
    /// Names the first agent of whom that does not hold.
    pub fn audit(&self) -> Result<(), String> {
        let mut claims = HashSet::default();
        for (row, agent) in self.agents.iter() {
            let mut own =
                agent.bed.into_iter().chain(agent.task.has_claim.then_some(agent.task.goal));
            let fault =
                match own.all(|spot| claims.insert(spot) && self.places.is_taken(spot.cell())) {
                    true => self.fault(row),
                    false => Some("has a place that is not theirs alone"),
                };
            if let Some(fault) = fault {
                return Err(format!(
                    "{:?} {fault}",
                    self.agents.person(self.catalog, self.tick, row)
                ));
            }
        }
        self.audit_depots()
    }

    fn fault(&self, row: Row) -> Option<&'static str> {
        let (agent, tick) = (&self.agents[row], self.tick);
        let (task, is_walking) = (agent.task, agent.walk.has_route(tick));
        let wakes_by = |at: u64| agent.alarm.is_some_and(|alarm| alarm <= at.max(tick + 1));
        let is_walker = self.catalog.agents[agent.kind].mind == Mind::Walker;
        let waits_for_game = is_walker || matches!(task.source, Source::Assigned { .. });
        let is_at_bed = self.catalog.activities[task.activity].at == Where::Bed;
        let venue = self.catalog.activities[task.activity].links.venue;
        let site_there = venue.and_then(|venue| self.places.site_at(venue, task.goal.cell()));
        let site_there = site_there.filter(|_| task.site.is_some());
        match task.phase {
            _ if agent.alarm.is_some_and(|alarm| alarm + PATIENCE < tick) => {
                Some("has not had their turn")
            }
            _ if is_at_bed && agent.bed != Some(task.goal) => {
                Some("makes for a bed that is not theirs")
            }
            _ if task.has_claim && site_there.is_some() && site_there != task.site => {
                Some("is counted in another room")
            }
            _ if is_walking => {
                (!wakes_by(agent.walk.arrives())).then_some("will not notice arriving")
            }
            Phase::Working { ends: Some(ends), .. } => {
                (!wakes_by(ends)).then_some("will not notice the end")
            }
            // Someone stranded waits for building.
            Phase::Working { .. }
                if waits_for_game
                    || agent.trouble.is_some_and(|trouble| trouble.is_stranding()) =>
            {
                None
            }
            Phase::Working { .. } => {
                let is_reviewed = matches!(task.source, Source::Given { .. })
                    || agent.review_at <= tick + PATIENCE;
                (!is_reviewed || !wakes_by(tick + PATIENCE))
                    .then_some("is at something that has no end")
            }
            Phase::Queueing { .. } if agent.trouble.is_none() => Some("waits with no reason"),
            Phase::Queueing { .. } => agent.alarm.is_none().then_some("would wait for ever"),
            Phase::Travelling | Phase::Fetching | Phase::Nearing => {
                (!wakes_by(tick)).then_some("has stopped on the way")
            }
        }
    }
}
