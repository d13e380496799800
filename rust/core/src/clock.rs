//! The time of day.

use std::fmt;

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

    /// The time on a clock that is slow by less than six hours.
    pub(crate) const fn delayed(self, ticks: u64) -> Clock {
        Clock(self.0 - ticks)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Day {}, {:02}:{:02}", self.day(), self.hour(), self.into_hour() * 60 / HOUR)
    }
}
