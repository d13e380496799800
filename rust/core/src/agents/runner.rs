//! The one runner: choose, go, fetch, queue, work, take effect.

use super::router::{EFFORT_PER_TICK, Goal};
use super::{Cause, Context, Phase, Source, Task, Trouble, Turn, needs, timetable};
use crate::catalog::{KindId, Where};
use crate::clock::HOUR;
use crate::events::EventKind;
use crate::grid::Layer;
use crate::ledger::{Account, Heading};
use crate::notices::{Notice, Topic};

/// A turn takes a task through no more steps than this, whatever a catalog or a policy asks.
const MOST_STEPS: usize = 16;
/// An activity that goes on `until` a need is met still ends after this long.
const LONGEST_STAY: u64 = 12 * HOUR;

/// How a task came to an end.
#[derive(Clone, Copy)]
pub(crate) struct Ending {
    pub task: Task,
    pub result: Result<(), Cause>,
}

/// Rules in Rust that add to the catalog's. They give tasks, and the runner carries those out.
pub(crate) trait Policy {
    /// Comes first in each turn.
    fn review(&mut self, _turn: &mut Turn) {}

    /// They have just reached the place of their task, and begun.
    fn began(&mut self, _turn: &mut Turn) {}

    /// Their task is over. Unless this gives another they choose for themselves, or after one that
    /// was done at the map's edge they leave the world.
    fn ended(&mut self, _turn: &mut Turn, _ending: Ending) {}

    /// An activity that comes before all but urges, a duty with an end, and lock-up.
    fn wish(&mut self, _turn: &Turn) -> Option<KindId> {
        None
    }

    /// Whether they may choose an activity as a pastime.
    fn allows(&mut self, _turn: &mut Turn, _activity: KindId) -> bool {
        true
    }

    /// A game is giving them an assignment. False if they must finish what they are about first.
    fn interrupt(&mut self, _turn: &mut Turn) -> bool {
        true
    }

    /// Their assignment is over.
    fn resume(&mut self, _turn: &mut Turn) {}

    /// They are about to be taken out of the world, and not by this policy.
    fn forget(&mut self, _turn: &mut Turn) {}
}

enum Progress {
    Busy,
    /// It has got further, and may get further yet.
    Moved,
    Done,
}

impl Context<'_> {
    /// Gives a turn to those whose alarm has rung, as far as the tick's budget goes. It is the end
    /// of the tick, so those who arrive in it have arrived.
    pub fn run(&mut self, policy: &mut impl Policy) {
        self.index.alarms.ring(self.agents, &self.index.areas, self.tick);
        self.index.effort = 0;
        while self.index.effort < EFFORT_PER_TICK
            && let Some(row) = self.index.alarms.pop(self.agents)
        {
            self.index.effort += 1;
            self.turn(row, true, |turn| turn.play(policy));
        }
        self.serve_queues();
    }
}

impl Turn<'_, '_> {
    fn play(&mut self, policy: &mut impl Policy) {
        let (catalog, tick) = (self.cx.catalog, self.cx.tick);
        if self.keeps_hours() && tick >= timetable::strike(catalog, self.row, self.me().heard + 1) {
            self.hear_the_hour();
        }
        if self.is_towed() {
            policy.forget(self);
            return self.remove();
        }
        policy.review(self);
        let mut has_finished = false;
        for _ in 0..MOST_STEPS {
            if self.is_gone() {
                return;
            }
            let me = self.me();
            if me.review_at <= tick && !me.task.is_binding(catalog) && !self.is_serving() {
                self.choose(policy);
            }
            match self.carry_on(policy) {
                Ok(Progress::Moved) => {}
                Ok(Progress::Busy) => break,
                Ok(Progress::Done) => {
                    has_finished = true;
                    self.end(policy, Ok(()));
                }
                Err(cause) => self.end(policy, Err(cause)),
            }
        }
        if !self.is_gone() {
            self.call_next();
            if (self.is_new_hour || has_finished) && self.kind().timetable {
                let ticks = match self.is_new_hour {
                    true => timetable::dawdle(catalog, self.row),
                    false => timetable::off_beat(self.row),
                };
                self.me_mut().walk.dawdle(tick, ticks);
            }
        }
    }

    fn hear_the_hour(&mut self) {
        let (tick, before) = (self.cx.tick, self.period());
        let hour = timetable::heard_by(self.cx.catalog, self.row, tick);
        (self.me_mut().heard, self.me_mut().review_at, self.is_new_hour) = (hour, tick, true);
        if hour >= before.end_hour {
            self.note_duty_undone(before.until());
        }
    }

    fn carry_on(&mut self, policy: &mut impl Policy) -> Result<Progress, Cause> {
        let (tick, task) = (self.cx.tick, self.me().task);
        if self.is_new_hour && self.is_locked_out() {
            let is_queueing = matches!(task.phase, Phase::Queueing { .. });
            return Err(if is_queueing { self.what_is_short() } else { Cause::TooFar });
        }
        if self.has_route() {
            return Ok(Progress::Busy);
        }
        // Where they are then costs nothing to ask.
        self.me_mut().walk.stop(tick);
        let (cell, is_for_edge) = (self.cell(), self.activity().at == Where::Edge);
        let is_there = cell == task.goal.cell()
            && (!is_for_edge || (cell.level, self.cx.depth(cell)) == (0, 0));
        match task.phase {
            Phase::Queueing { .. } => return self.wait().map(|()| Progress::Busy),
            Phase::Travelling => self.enter()?,
            Phase::Fetching if is_there => self.fetch()?,
            Phase::Nearing if is_there => {
                self.begin()?;
                policy.began(self);
            }
            Phase::Working { ends, .. } if is_there => {
                return Ok(if ends.map_or_else(|| self.has_filled(cell), |ends| ends <= tick) {
                    Progress::Done
                } else {
                    Progress::Busy
                });
            }
            Phase::Fetching | Phase::Nearing | Phase::Working { .. } => self.go_again()?,
        }
        Ok(Progress::Moved)
    }

    /// What was set out for in an earlier slot is given up when doors lock.
    fn is_locked_out(&self) -> bool {
        let (task, activity) = (&self.me().task, self.activity());
        let is_stale = match task.source {
            Source::Duty { until } | Source::Pastime { until } => until <= self.cx.tick,
            Source::Given { .. }
            | Source::Urge { .. }
            | Source::Chain { .. }
            | Source::Assigned { .. } => false,
        };
        is_stale
            && !task.is_working()
            && activity.has_end()
            && self.kind().timetable
            && self.cx.catalog.slots[self.period().slot].locks
    }

    /// Finds the way anew, after being stopped or given a place.
    pub(super) fn go_again(&mut self) -> Result<(), Cause> {
        let (activity, task) = (self.activity(), self.me().task);
        let goal = match activity.at {
            Where::Edge => Goal::Edge,
            Where::Room | Where::Bed => Goal::Place(task.goal.cell()),
            Where::Anywhere | Where::Here => Goal::Tile(task.goal.cell()),
        };
        let end = self.set_out(activity, goal, self.cx.tick)?.into();
        self.change_task(|task| {
            (task.goal, task.phase) =
                (end, if task.is_working() { Phase::Nearing } else { task.phase });
        });
        Ok(())
    }

    fn begin(&mut self) -> Result<(), Cause> {
        let (catalog, tick, activity) = (self.cx.catalog, self.cx.tick, self.activity());
        self.take_items()?;
        self.put_down(true);
        self.spill();
        let (task, has_room) =
            (self.me().task, activity.room_restores && activity.at != Where::Anywhere);
        let room =
            has_room.then(|| self.cx.navigator.grid.get(Layer::Paint, task.goal.cell())).flatten();
        self.me_mut().walk.stop(tick);
        self.change_task(|task| task.phase = Phase::Working { room, ends: None });
        if activity.at != Where::Anywhere {
            let (grid, cell) = (self.cx.navigator.grid, task.goal.cell());
            let quality = self.cx.rooms.quality_at(grid, catalog, cell);
            let lost = if quality > 0 { self.cx.agents.dirt.penalty_at(cell) } else { 0 };
            self.me_mut().task.quality = quality.saturating_sub(lost);
        }
        let until_met = activity.need.as_ref().filter(|_| activity.until > 0).map(|need| {
            let lacking = activity.until.saturating_sub(self.need(need.id()));
            let rate = needs::rates(catalog, self.me())[usize::from(need.id())].max(0) as u64;
            (u64::from(lacking) * HOUR)
                .checked_div(rate)
                .map_or(HOUR, |ticks| ticks.min(LONGEST_STAY))
        });
        let is_assigned = matches!(task.source, Source::Assigned { .. });
        let asked = is_assigned.then(|| self.cx.agents.assignment(self.row)?.stay).flatten();
        let ticks = match task.source {
            Source::Given { stay } => stay.map(u64::from),
            _ if activity.at == Where::Edge => Some(0),
            _ if asked.is_some() => asked.map(u64::from),
            _ => {
                let ticks = u64::from(activity.ticks * 100 / self.pace());
                activity.has_end().then(|| until_met.unwrap_or(0).max(ticks).max(1))
            }
        };
        let ends = ticks.map(|ticks| match self.kind().timetable && asked.is_none() {
            true => timetable::end_on_beat(self.row, tick, ticks),
            false => tick + ticks,
        });
        self.me_mut().task.phase = Phase::Working { room, ends };
        if is_assigned {
            self.cx.notices.push(Notice::PersonArrived(self.id()));
        }
        self.notify(Topic::ActivityBegan, Notice::ActivityBegan);
        if activity.at == Where::Bed && self.feels_an_urge() {
            // What can be done only at home is thought of on getting there.
            self.me_mut().review_at = self.me().review_at.min(tick + 1);
        }
        Ok(())
    }

    fn end(&mut self, policy: &mut impl Policy, result: Result<(), Cause>) {
        let (task, activity) = (self.me().task, self.activity());
        match result {
            Ok(()) => self.take_effect(),
            Err(cause) => self.note_failure(cause),
        }
        self.drop_task();
        policy.ended(self, Ending { task, result });
        if result.is_err() || self.is_gone() {
            return;
        }
        let was_assigned = matches!(task.source, Source::Assigned { .. });
        if activity.at == Where::Edge {
            was_assigned.then(|| policy.forget(self));
            return self.remove();
        }
        was_assigned.then(|| self.close_assignment(policy));
        if activity.asks {
            self.me_mut().review_at = self.cx.tick + 1;
        }
    }

    fn take_effect(&mut self) {
        let (Task { activity: id, source, .. }, activity) = (self.me().task, self.activity());
        // Stock is made and carried for as long as there is a call for it.
        let is_endless = activity.haul.is_some() || activity.links.makes_pooled;
        if let (Source::Duty { until }, false) = (source, is_endless) {
            self.me_mut().done = Some((id, until));
        }
        activity.cleans.then(|| self.mop());
        activity.tends.is_some().then(|| self.tend());
        if activity.fee > 0 && !self.cx.ledger.takes_no_fees {
            self.cx.ledger.enter(Account::Money, Heading::Activity(id), activity.fee.into());
            self.tell(EventKind::Paid(id));
        }
        if !activity.next.0.is_empty() {
            self.plan_step(&activity.next);
        }
        // Someone who leaves has gone before a game could ask after them.
        (activity.at != Where::Edge)
            .then(|| self.notify(Topic::ActivityEnded, Notice::ActivityEnded));
        activity.asks.then(|| self.notify(Topic::DecisionNeeded, Notice::DecisionNeeded));
    }

    /// A step of a chain is tried again for as long as their patience lasts.
    pub(super) fn note_failure(&mut self, cause: Cause) {
        let Task { activity, source, .. } = self.me().task;
        self.failed = Some(Trouble { activity, cause });
        match source {
            Source::Chain { until } => self.me_mut().next = Some((activity, until)),
            Source::Duty { until } if until <= self.cx.tick && cause != Cause::TooFar => {
                self.note_shortfall(Trouble { activity, cause }, until);
            }
            _ => {}
        }
    }
}
