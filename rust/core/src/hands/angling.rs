//! The fishing game. It runs in whole steps of its own, so the frame rate changes nothing. It is no
//! part of the world's state: only its outcome is, as an order.

use super::Rarity;
use crate::catalog::Thing;
use crate::dice::Dice;
use std::time::Duration;

const STEP: Duration = Duration::from_millis(4);
const STEPS_A_SECOND: i32 = 250;
/// A longer frame is a stall, which the player could not have played through.
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// The height of the water, and full progress.
const FULL: i32 = 10_000_000;
const PERCENT: i32 = FULL / 100;
/// What the button and sinking add to the zone's speed in a step.
const LIFT: i32 = 300;
const SINK: i32 = 260;
const BOUNCE_PERCENT: i32 = 45;
/// Progress does not drain until the player has had time to find the button.
const GRACE_STEPS: i32 = STEPS_A_SECOND;

struct Difficulty {
    /// Percentages of the water: the zone's height, the fish's longest dart, and its top speed a second.
    zone: i32,
    dart: i32,
    speed: i32,
    /// The least steps between darts.
    rest: u32,
    /// Percentages of progress a second.
    fill: i32,
    drain: i32,
}

const DIFFICULTIES: [Difficulty; 4] = [
    Difficulty { zone: 30, dart: 35, speed: 35, rest: 260, fill: 19, drain: 17 },
    Difficulty { zone: 26, dart: 45, speed: 50, rest: 220, fill: 17, drain: 17 },
    Difficulty { zone: 24, dart: 52, speed: 60, rest: 195, fill: 16, drain: 17 },
    Difficulty { zone: 22, dart: 56, speed: 70, rest: 180, fill: 15, drain: 18 },
];

/// One fight with one fish. Heights run from 0 at the bottom of the water to 1 at its top.
#[derive(Clone, Debug)]
pub struct Angling {
    rarity: Rarity,
    dice: Dice,
    unspent: Duration,
    steps: i32,
    next_dart: i32,
    fish: i32,
    aim: i32,
    zone: i32,
    zone_speed: i32,
    progress: i32,
}

impl Angling {
    /// The start of the fight with a fish of a world.
    pub fn new(seed: &str, fish: u32) -> Angling {
        Angling {
            rarity: Rarity::of(seed, Thing::FISH, fish),
            dice: Dice::new(seed, &format!("angling {fish}")),
            unspent: Duration::ZERO,
            steps: 0,
            next_dart: GRACE_STEPS,
            fish: 45 * PERCENT,
            aim: 45 * PERCENT,
            zone: 0,
            zone_speed: 0,
            progress: 30 * PERCENT,
        }
    }

    /// Plays on for some time, with the button held or not. Once it is over, nothing changes.
    pub fn advance(&mut self, elapsed: Duration, is_held: bool) {
        self.unspent += elapsed.min(LONGEST_FRAME);
        while self.unspent >= STEP && self.is_caught().is_none() {
            self.unspent -= STEP;
            self.step(is_held);
        }
    }

    fn step(&mut self, is_held: bool) {
        let Difficulty { zone, dart, speed, rest, fill, drain } = *self.difficulty();
        self.steps = self.steps.saturating_add(1);
        if self.steps >= self.next_dart {
            self.next_dart = self.steps.saturating_add((rest + self.dice.below(rest)) as i32);
            // The nearer it is to one end, the likelier it is to make for the other.
            let is_rising = self.dice.below(60) as i32 + 20 > self.fish / PERCENT;
            let reach = (dart / 3 + self.dice.below(2 * dart as u32 / 3) as i32) * PERCENT;
            let aim = if is_rising { self.fish + reach } else { self.fish - reach };
            self.aim = aim.clamp(5 * PERCENT, 95 * PERCENT);
        }
        let fastest = speed * PERCENT / STEPS_A_SECOND;
        self.fish += ((self.aim - self.fish) / 40).clamp(-fastest, fastest);

        self.zone_speed += if is_held { LIFT } else { -SINK };
        let free = self.zone + self.zone_speed;
        self.zone = free.clamp(0, FULL - zone * PERCENT);
        if self.zone != free {
            self.zone_speed = -self.zone_speed * BOUNCE_PERCENT / 100;
        }

        let drain = if self.steps > GRACE_STEPS { drain } else { 0 };
        let change = if self.is_in_zone() { fill } else { -drain };
        self.progress = (self.progress + change * PERCENT / STEPS_A_SECOND).clamp(0, FULL);
    }

    fn difficulty(&self) -> &'static Difficulty {
        &DIFFICULTIES[self.rarity as usize]
    }

    fn zone_top(&self) -> i32 {
        self.zone + self.difficulty().zone * PERCENT
    }

    /// The fish's rarity, which sets how hard it is.
    pub fn rarity(&self) -> Rarity {
        self.rarity
    }

    /// The fish's height.
    pub fn fish(&self) -> f32 {
        self.fish as f32 / FULL as f32
    }

    /// The bottom and the top of the green zone.
    pub fn zone(&self) -> [f32; 2] {
        [self.zone, self.zone_top()].map(|height| height as f32 / FULL as f32)
    }

    /// Whether progress is filling.
    pub fn is_in_zone(&self) -> bool {
        (self.zone..=self.zone_top()).contains(&self.fish)
    }

    /// From 0, an escape, to 1, a catch.
    pub fn progress(&self) -> f32 {
        self.progress as f32 / FULL as f32
    }

    /// How it ended, once it has.
    pub fn is_caught(&self) -> Option<bool> {
        matches!(self.progress, 0 | FULL).then_some(self.progress == FULL)
    }
}
