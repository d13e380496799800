//! How an agent chooses what to do: a game's assignment, an urge, the next step of a chain, the timetable's duty, and
//! then a pastime.

use super::router::{NEAR, distance};
use super::timetable::{self, Period};
use super::{Cause, Policy, Source, Trouble, Turn};
use crate::catalog::{Activity, Choice, Choices, KindId, Where};
use crate::clock::{Clock, HOUR};

/// In ten-thousandths, each hour: that someone would like a change of pastime.
const RESTLESS_CHANCE: u32 = 3000;
/// In a long slot, a duty is done again once its need is below this.
const AGAIN_BELOW: u32 = 40;
/// Nobody sets out for a slot earlier than this.
const EARLIEST: u64 = 2 * HOUR;
/// How long someone who is not on a visit waits for the next step of a chain.
const PATIENCE: u64 = 4 * HOUR;

impl Turn<'_, '_> {
    /// The period of the timetable that they take it to be.
    #[inline]
    pub(super) fn period(&self) -> Period {
        self.cx.agents.timetable.period(self.me().heard)
    }

    pub(super) fn choose(&mut self, policy: &mut impl Policy) {
        let (catalog, kind, period) = (self.cx.catalog, self.kind(), self.period());
        let review_at = timetable::strike(
            catalog,
            self.row,
            timetable::heard_by(catalog, self.row, self.cx.tick) + 1,
        );
        (self.me_mut().review_at, self.me_mut().trouble) = (review_at, None);
        if self.follow_assignment(policy) {
            return;
        }
        let Err(unmet) = self.follow_urge(period) else { return };
        if self.take_step() {
            return;
        }
        let is_locked = kind.timetable && catalog.slots[period.slot].locks;
        let duty = if kind.timetable { self.do_duty(policy, period) } else { Err(None) };
        let Err(undone) = duty else { return };
        let idle = if is_locked { Err(None) } else { self.pass_time(policy, period) };
        if idle.is_err() {
            self.stand_about(period);
        }
        // For those with no timetable, a pastime is their work.
        let unemployed = idle.err().flatten().filter(|_| !kind.timetable);
        self.me_mut().trouble = undone.or(unmet).or(unemployed);
    }

    #[inline]
    fn holds(&mut self, choice: &Choice, slot: KindId) -> bool {
        let need = || {
            choice.need.as_ref().or(self.cx.catalog.activities[choice.activity.id()].need.as_ref())
        };
        let luxury = || self.cx.catalog.activities[choice.activity.id()].links.luxury;
        (choice.during.is_empty() || choice.during.contains(slot))
            && luxury().is_none_or(|kind| self.cx.rooms.has_furniture(kind))
            && ((choice.below, choice.chance) == (0, 0)
                || (choice.below > 0
                    && need().is_some_and(|need| self.need(need.id()) < choice.below))
                || (choice.chance > 0 && self.dice.chance(choice.chance)))
    }

    pub fn feels_an_urge(&mut self) -> bool {
        let slot = self.cx.agents.timetable.slot(self.me().heard);
        self.kind().urges.0.iter().any(|choice| self.holds(choice, slot))
    }

    fn urge(&self) -> Source {
        Source::Urge { until: self.cx.tick + HOUR }
    }

    /// Takes up the first urge that holds and can be met, or tells of the first that cannot. None
    /// keeps someone who is to leave, or puts a chain of its own in place of one under way.
    #[inline]
    pub(super) fn follow_urge(&mut self, period: Period) -> Result<(), Option<Trouble>> {
        let (catalog, kind, next) = (self.cx.catalog, self.kind(), self.me().next);
        if next.map_or(kind.only_passes_through(), |(_, until)| until <= self.cx.tick) {
            return Err(None);
        }
        let mut trouble = None;
        for choice in &kind.urges.0 {
            let activity = choice.activity.id();
            let fits = next.is_none() || catalog.activities[activity].next.0.is_empty();
            if fits && self.holds(choice, period.slot) {
                let Err(refusal) = self.take_up(activity, self.urge()) else { return Ok(()) };
                trouble = trouble.or(refusal.map(|cause| Trouble { activity, cause }));
            }
        }
        Err(trouble)
    }

    /// How long they wait for one step.
    pub(super) fn patience(&self) -> u64 {
        self.kind().visit.as_ref().map_or(PATIENCE, |visit| u64::from(visit.patience_hours) * HOUR)
    }

    /// Makes the first of some choices that holds the next step of their chain.
    pub fn plan_step(&mut self, choices: &Choices) {
        let (slot, until) = (self.period().slot, self.cx.tick + self.patience());
        let choice = choices.0.iter().find(|choice| self.holds(choice, slot));
        self.me_mut().next = choice.map(|choice| (choice.activity.id(), until));
    }

    /// Goes on with a chain, or waits to. Someone on a visit leaves at its end. False if they have none.
    fn take_step(&mut self) -> bool {
        let leaving = self.cx.catalog.id_of(Activity::Leaving);
        let mut is_over = self.kind().only_passes_through();
        if let Some((activity, until)) = self.me_mut().next.take() {
            let Err(refusal) = self.take_up(activity, Source::Chain { until }) else { return true };
            let trouble = refusal.map(|cause| Trouble { activity, cause });
            if trouble.is_some() && (self.cx.tick < until || activity == leaving) {
                self.stand_about(self.period());
                (self.me_mut().next, self.me_mut().trouble) = (Some((activity, until)), trouble);
                return true;
            } else if let Some(trouble) = trouble {
                self.note_shortfall(
                    trouble,
                    Clock::tick_of((self.me().heard + 1).next_multiple_of(24)),
                );
                self.give_up(activity, None);
                is_over = self.kind().visit.is_some();
            }
        }
        is_over && {
            self.me_mut().next = Some((leaving, self.cx.tick));
            self.take_step()
        }
    }

    #[inline]
    fn is_done(&self, activity: KindId, period: Period) -> bool {
        let need = self.cx.catalog.activities[activity].need.as_ref().filter(|_| self.is_new_hour);
        self.me().done.is_some_and(|done| done.0 == activity && done.1 >= period.until())
            && need.is_none_or(|need| self.need(need.id()) >= AGAIN_BELOW)
    }

    fn do_duty(&mut self, policy: &mut impl Policy, period: Period) -> Result<(), Option<Trouble>> {
        let (catalog, task) = (self.cx.catalog, self.me().task);
        let (slot, source) = (&catalog.slots[period.slot], Source::Duty { until: period.until() });
        let is_due = |turn: &Self, id| !turn.is_done(id, period);
        let is_pressing = slot.locks
            || slot.duties.ids().any(|id| {
                let row = &catalog.activities[id];
                row.has_end() && row.haul.is_none() && is_due(self, id)
            });
        let mut unwell = None;
        if let Some(activity) = policy.wish(self).filter(|_| !is_pressing) {
            let Err(refusal) = self.take_up(activity, self.urge()) else { return Ok(()) };
            unwell = refusal.map(|cause| Trouble { activity, cause });
        }
        if let Source::Duty { until } = task.source
            && until > period.until()
            && self
                .early_duty(period)
                .is_some_and(|(id, next)| (id, next.until()) == (task.activity, until))
        {
            return Ok(());
        }
        let mut trouble = None;
        for choice in &slot.duties.0 {
            let (activity, row) = (choice.activity.id(), &catalog.activities[choice.activity.id()]);
            if !is_due(self, activity) {
                return Err(unwell);
            } else if !self.holds(choice, period.slot) {
                continue;
            }
            match self.take_up(activity, source) {
                Ok(()) => {
                    let is_late =
                        self.me().trouble.filter(|trouble| trouble.cause == Cause::TooFar);
                    self.me_mut().trouble =
                        is_late.or(trouble.filter(|_| row.without_bed)).or(unwell);
                    return Ok(());
                }
                // Work that there is no place for harms nobody.
                Err(Some(Cause::NoRoom | Cause::Full))
                    if row.need.is_none() && !row.makes.is_empty() => {}
                Err(Some(cause)) if !row.without_bed => trouble = Some(Trouble { activity, cause }),
                Err(_) => {}
            }
        }
        Err(trouble.or(unwell))
    }

    /// The duty of the next period, if it is one to set out early for.
    #[inline]
    fn early_duty(&self, period: Period) -> Option<(KindId, Period)> {
        let (catalog, next) = (self.cx.catalog, self.cx.agents.timetable.period(period.end_hour));
        let duty = catalog.slots[next.slot].duties.ids().next()?;
        (catalog.activities[duty].early && !self.is_done(duty, next)).then_some((duty, next))
    }

    /// Those with far to go leave a pastime in time to be there as the next slot begins.
    fn set_out_early(&mut self, period: Period) -> Option<()> {
        let (tick, begins) = (self.cx.tick, period.until());
        let (duty, next) = self.early_duty(period).filter(|_| begins < tick + EARLIEST + HOUR)?;
        let activity = &self.cx.catalog.activities[duty];
        let tiles = match (activity.at, activity.links.venue?) {
            (Where::Bed, _) => distance(self.cell(), self.me().bed?.cell()),
            (_, venue) => self.cx.places.nearest(venue, self.seeker(activity).ok()?).ok()?.1,
        };
        let leaves = begins.saturating_sub(
            self.ticks_for(Some(tiles).filter(|&tiles| tiles > NEAR)?).min(EARLIEST),
        );
        if leaves > tick {
            self.me_mut().review_at = self.me().review_at.min(leaves);
            return None;
        }
        self.take_up(duty, Source::Duty { until: next.until() }).ok()
    }

    #[inline]
    pub(super) fn ticks_for(&self, tiles: i32) -> u64 {
        tiles as u64 * 100 / u64::from(self.kind().speed)
    }

    fn pass_time(
        &mut self,
        policy: &mut impl Policy,
        period: Period,
    ) -> Result<(), Option<Trouble>> {
        let (kind, source) = (self.kind(), Source::Pastime { until: period.until() });
        if kind.timetable {
            let is_content = self.me().task.source == source
                && self.activity().known() != Activity::Idle
                && !(self.is_new_hour && self.dice.chance(RESTLESS_CHANCE));
            if self.set_out_early(period).is_some() || is_content {
                return Ok(());
            }
        }
        let mut trouble = None;
        for choice in &kind.pastimes.0 {
            let activity = choice.activity.id();
            if self.holds(choice, period.slot) && policy.allows(self, activity) {
                let Err(refusal) = self.take_up(activity, source) else { return Ok(()) };
                trouble = trouble.or(refusal.map(|cause| Trouble { activity, cause }));
            }
        }
        Err(trouble)
    }
}
