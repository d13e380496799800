//! The time of day.

use serde::{Deserialize, Serialize};
use std::fmt;
use strum::{IntoStaticStr, VariantArray};

/// Ticks in an hour.
pub const HOUR: u64 = 300;
/// Ticks in a day.
pub const DAY: u64 = 24 * HOUR;
/// A world begins in the morning.
const START: u64 = 6 * HOUR;

/// A moment, as ticks since midnight before the first day. It prints as `Day 1, 06:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clock(u64);

impl Clock {
    /// The time at a tick of the world.
    pub const fn at(tick: u64) -> Clock {
        Clock(tick + START)
    }

    /// The day, counted from 1.
    pub const fn day(self) -> u64 {
        self.0 / DAY + 1
    }

    /// From 0 to 23.
    pub const fn hour(self) -> usize {
        (self.0 % DAY / HOUR) as usize
    }

    /// Ticks since the hour began.
    pub const fn into_hour(self) -> u64 {
        self.0 % HOUR
    }

    /// Ticks since midnight.
    pub const fn into_day(self) -> u64 {
        self.0 % DAY
    }

    /// Ticks until the hour at which a world begins comes round again.
    pub const fn until_morning(self) -> u64 {
        DAY - (self.0 + DAY - START) % DAY
    }

    /// Whole hours since midnight before the first day.
    pub(crate) const fn hours(self) -> u64 {
        self.0 / HOUR
    }

    /// The tick at which so many of those have passed, or 0 if that was before the world began.
    pub(crate) const fn tick_of(hours: u64) -> u64 {
        (hours * HOUR).saturating_sub(START)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Day {}, {:02}:{:02}", self.day(), self.hour(), self.into_hour() * 60 / HOUR)
    }
}

/// What decides whether it is day or night. The timetable goes by the clock whichever it is.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Light {
    /// The time of day.
    Clock,
    /// It stays day.
    Day,
    /// It stays night.
    Night,
}

impl Light {
    /// Every choice, in the order of their discriminants.
    pub const ALL: &[Light] = Light::VARIANTS;
}
