//! Needs. They are kept as of an agent's last turn, and follow from the time and the task since.
//!
//! One that is unmet runs on below 0, which nobody sees. That remembers who has gone without for
//! longest, so that in a shortage nobody is always last.

use super::{Agent, Agents, Phase, Row};
use crate::catalog::{Catalog, KindId};
use crate::clock::HOUR;
use std::ops::RangeInclusive;

/// A need counts points times the ticks in an hour, so that every rate is a whole number a tick.
pub(crate) const POINT: i32 = HOUR as i32;
pub(super) const RANGE: RangeInclusive<i32> = -2400 * POINT..=100 * POINT;

/// The points an hour by which each need changes for someone at their present task.
#[inline]
pub(super) fn rates<'a>(catalog: &'a Catalog, Agent { task, .. }: &Agent) -> &'a [i16] {
    catalog.rates(match task.phase {
        Phase::Working { room, .. } => Some((task.activity, room)),
        _ => None,
    })
}

/// A need after some ticks at a rate. What restores it does so faster in a room of some quality.
#[inline]
fn after(
    catalog: &Catalog,
    need: KindId,
    value: i32,
    (rate, quality): (i16, u8),
    ticks: u64,
) -> i32 {
    let from = if rate > 0 && ticks > 0 { value.max(0) } else { value };
    let mut change = i64::from(rate) * ticks as i64;
    if rate > 0 && quality > 0 {
        change +=
            change * i64::from(catalog.needs[need].quality_percent * u32::from(quality)) / 100;
    }
    let value = i64::from(from) + change;
    value.clamp((*RANGE.start()).into(), (*RANGE.end()).into()) as i32
}

impl Agents {
    /// Reads across an agent's memory. In a tight loop the processor fetches many at once, where
    /// their turns would wait for each.
    #[inline]
    pub(super) fn warm(&self, row: Row) {
        let Agent { walk, task, reckoned_at, bed, done, .. } = &self[row];
        let need = self.needs.get(row * self.need_count).copied();
        std::hint::black_box((
            walk.arrives(),
            walk.role,
            task.goal,
            *reckoned_at,
            *bed,
            *done,
            need,
        ));
    }

    /// A need as of an agent's last turn.
    #[inline]
    pub(super) fn raw_need(&self, row: Row, need: KindId) -> i32 {
        self.needs[row * self.need_count + usize::from(need)]
    }

    pub(crate) fn set_raw_need(&mut self, row: Row, need: KindId, value: i32) {
        self.needs[row * self.need_count + usize::from(need)] = value.min(*RANGE.end());
    }

    /// The same from 0 to 100.
    #[inline]
    pub(crate) fn points(&self, row: Row, need: KindId) -> u32 {
        (self.raw_need(row, need).max(0) / POINT) as u32
    }

    pub(crate) fn set_points(&mut self, row: Row, need: KindId, points: u32) {
        self.set_raw_need(row, need, points.min(100) as i32 * POINT);
    }

    /// A need at a later tick, from 0 to 100.
    pub(crate) fn points_at(&self, catalog: &Catalog, row: Row, need: KindId, tick: u64) -> u32 {
        let (agent, value) = (&self[row], self.raw_need(row, need));
        let rate = (rates(catalog, agent)[usize::from(need)], agent.task.quality);
        (after(catalog, need, value, rate, tick - agent.reckoned_at).max(0) / POINT) as u32
    }

    pub(super) fn start_needs(&mut self, catalog: &Catalog, row: Row, first: usize) {
        for (need, kind) in catalog.needs.entries().skip(first) {
            self.set_points(row, need, kind.start);
        }
    }

    /// Brings an agent's needs up to a tick, and returns how many ticks that was.
    #[inline]
    pub(super) fn reckon_needs(&mut self, catalog: &Catalog, row: Row, tick: u64) -> u64 {
        let Some(agent) = self.all[row].as_mut().filter(|agent| agent.reckoned_at < tick) else {
            return 0;
        };
        let ticks = tick - std::mem::replace(&mut agent.reckoned_at, tick);
        let values = &mut self.needs[row * self.need_count..][..self.need_count];
        let rates = rates(catalog, agent);
        for need in catalog.agents[agent.kind].needs.ids() {
            let at = usize::from(need);
            values[at] = after(catalog, need, values[at], (rates[at], agent.task.quality), ticks);
        }
        ticks
    }
}
