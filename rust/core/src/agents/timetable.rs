//! The timetable, and when each agent hears an hour strike.

use super::Row;
use crate::catalog::{Catalog, KindId};
use crate::clock::Clock;
use serde::{Deserialize, Serialize};

/// Neighbours have neighbouring rows, and a wing of them decides in one tick, which keeps its
/// searches within the processor's cache.
const WING: usize = 256;
/// This much of the stagger lies between deciding and setting out, and differs within a wing.
const DAWDLE_PERCENT: u32 = 40;

/// For the same reason a wing ends long activities together, every so many ticks.
const BEAT: u64 = 16;

/// The slot of each hour, from midnight.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Timetable(pub [KindId; 24]);

/// Hours in a row that have one slot.
#[derive(Clone, Copy)]
pub(crate) struct Period {
    pub slot: KindId,
    /// The hour at which it ends, as [`Clock::hours`].
    pub end_hour: u64,
}

impl Period {
    /// The tick at which it ends.
    #[inline]
    pub fn until(self) -> u64 {
        Clock::tick_of(self.end_hour)
    }
}

impl Timetable {
    #[inline]
    pub fn slot(&self, hour: u64) -> KindId {
        self.0[(hour % 24) as usize]
    }

    /// The one that holds an hour. With one slot all day, it ends at midnight.
    #[inline]
    pub fn period(&self, hour: u64) -> Period {
        let slot = self.slot(hour);
        let (earlier, later) = self.0.split_at((hour % 24) as usize);
        let hours = later.iter().chain(earlier).position(|&other| other != slot);
        let end = hours.map(|hours| hour + hours as u64);
        Period { slot, end_hour: end.unwrap_or((hour + 1).next_multiple_of(24)) }
    }

    #[inline]
    pub fn is_locked(&self, catalog: &Catalog, tick: u64) -> bool {
        catalog.slots[self.slot(Clock::at(tick).hours())].locks
    }

    /// How many hours of the day have an activity among their duties.
    pub fn hours_for(&self, catalog: &Catalog, activity: KindId) -> usize {
        (0..24).filter(|&hour| self.asks_for(catalog, activity, hour)).count()
    }

    /// How many times a day such hours begin.
    pub fn periods_for(&self, catalog: &Catalog, activity: KindId) -> usize {
        (24..48).filter(|&hour| self.begins(catalog, activity, hour)).count()
    }

    pub fn begins(&self, catalog: &Catalog, activity: KindId, hour: u64) -> bool {
        self.asks_for(catalog, activity, hour) && self.slot(hour + 23) != self.slot(hour)
    }

    fn asks_for(&self, catalog: &Catalog, activity: KindId, hour: u64) -> bool {
        catalog.slots[self.slot(hour)].duties.ids().any(|duty| duty == activity)
    }
}

/// Spreads consecutive numbers evenly from 0 up to `whole`.
#[inline]
fn share_of(number: u32, whole: u32) -> u64 {
    (u64::from(number.wrapping_mul(0x9e37_79b9)) * u64::from(whole)) >> 32
}

/// Mixes up who comes first, so that it differs from hour to hour.
#[inline]
fn shuffle(hour: u64) -> u32 {
    (hour as u32).wrapping_mul(0x85eb_ca6b) >> 16
}

/// How many ticks after an hour an agent hears it strike.
#[inline]
pub(super) fn stagger(catalog: &Catalog, row: Row, hour: u64) -> u64 {
    let whole = catalog.prison.stagger_ticks;
    let wing = (row / WING) as u32 + shuffle(hour);
    share_of(wing, whole - whole * DAWDLE_PERCENT / 100)
}

/// The tick at which they do.
#[inline]
pub(super) fn strike(catalog: &Catalog, row: Row, hour: u64) -> u64 {
    Clock::tick_of(hour) + stagger(catalog, row, hour)
}

/// The last hour that they could have heard by a tick.
#[inline]
pub(super) fn heard_by(catalog: &Catalog, row: Row, tick: u64) -> u64 {
    let hour = Clock::at(tick).hours();
    hour - u64::from(tick < strike(catalog, row, hour))
}

/// How long they then take to set out.
pub(super) fn dawdle(catalog: &Catalog, row: Row) -> u8 {
    share_of(row as u32, catalog.prison.stagger_ticks * DAWDLE_PERCENT / 100) as u8
}

/// When an activity that begins at a tick ends: on the nearest beat, unless it is short.
#[inline]
pub(super) fn end_on_beat(row: Row, tick: u64, ticks: u64) -> u64 {
    let (end, offset) = (tick + ticks, (row / WING) as u64 % BEAT);
    if ticks < 3 * BEAT { end } else { (end + BEAT / 2 - offset) / BEAT * BEAT + offset }
}

/// How long they then take to set out, so that they do not leave in a body.
pub(super) fn off_beat(row: Row) -> u8 {
    share_of(row as u32, BEAT as u32) as u8
}

/// The order in which those whose alarms ring together have their turns.
#[inline]
pub(super) fn precedence(row: u32, tick: u64) -> u32 {
    row ^ (shuffle(Clock::at(tick).hours()) % WING as u32)
}
