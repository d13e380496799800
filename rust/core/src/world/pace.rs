//! Pause and speed: how many ticks some real time is worth. No part of the state.

use std::time::Duration;

/// The world time in one tick.
pub const TICK: Duration = Duration::from_millis(200);
/// The speeds that a player can choose.
pub const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];

/// Time beyond this in one frame, such as a suspended laptop's, is not made up for.
const LONGEST_FRAME: Duration = Duration::from_millis(500);

/// Turns real time into ticks.
#[derive(Clone, Debug)]
pub struct Pace {
    /// While this is set, time earns no ticks.
    pub paused: bool,
    /// World time for each unit of real time.
    pub speed: u32,
    toward_next: Duration,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { paused: false, speed: 1, toward_next: Duration::ZERO }
    }
}

impl Pace {
    /// The ticks that a frame has earned. Any that the caller has no time to run are simply lost,
    /// so a slow machine slows the world instead of falling ever further behind.
    pub fn ticks_for(&mut self, elapsed: Duration) -> u32 {
        if self.paused {
            return 0;
        }
        self.toward_next += elapsed.min(LONGEST_FRAME) * self.speed;
        let ticks = (self.toward_next.as_nanos() / TICK.as_nanos()) as u32;
        self.toward_next -= TICK * ticks;
        ticks
    }

    /// How far the world is between two ticks, from 0 to 1, for drawing.
    pub fn fraction(&self) -> f32 {
        self.toward_next.div_duration_f32(TICK)
    }
}
