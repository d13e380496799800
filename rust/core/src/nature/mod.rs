//! What lives on wild land by itself: plants, creatures and clouds, by day and by night.

mod clouds;
mod creatures;
mod plants;

pub use clouds::Cloud;
pub use creatures::Creature;

use crate::catalog::Thing;
use crate::clock::{Clock, HOUR, Light};
use crate::codec::at_most;
use crate::dice::Dice;
use crate::grid::{CHUNK, Cell, Rect, Size};
use crate::land::Outdoors;
use serde::{Deserialize, Serialize};

/// Dusk and dawn begin at these hours, and each takes two.
const DUSK: u64 = 19;
const DAWN: u64 = 4;

/// The creatures, and the light that they live by.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Nature {
    /// Whether day and night follow the clock.
    pub light: Light,
    /// By the chunk that each belongs to, and stays near. Empty unless the land is wild.
    #[serde(deserialize_with = "at_most::<256, _, _>")]
    creatures: Vec<Flock>,
    highest_number: u32,
    plant_dice: Dice,
    creature_dice: Dice,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Flock(#[serde(deserialize_with = "at_most::<2000, _, _>")] Vec<Creature>);

impl Nature {
    pub(crate) fn new(seed: &str) -> Nature {
        let [plant_dice, creature_dice] = ["plants", "creatures"].map(|name| Dice::new(seed, name));
        Nature {
            light: Light::Clock,
            creatures: Vec::new(),
            highest_number: 0,
            plant_dice,
            creature_dice,
        }
    }

    /// From 0 by day to 100 at night.
    pub fn darkness(&self, clock: Clock) -> u32 {
        let since = |hour: u64| {
            (clock.into_day().saturating_sub(hour * HOUR) * 100 / (2 * HOUR)).min(100) as u32
        };
        match self.light {
            Light::Clock => 100 - since(DAWN) + since(DUSK),
            Light::Day => 0,
            Light::Night => 100,
        }
    }

    /// Every creature that belongs to a chunk in or next to an area of a map.
    pub fn creatures_near(&self, size: Size, area: Rect) -> impl Iterator<Item = &Creature> {
        let chunks = area.grown(creatures::RANGE).intersection(size.rect()).chunks(0);
        chunks
            .filter_map(move |pos| self.creatures.get(size.index(pos)?))
            .flat_map(|flock| &flock.0)
    }

    /// A creature by its kind and number, if it is near the cell at which it was seen.
    pub fn creature(&self, size: Size, thing: Thing, number: u64, seen: Cell) -> Option<&Creature> {
        self.creatures_near(size, Rect::of_cell(seen).grown(CHUNK))
            .find(|creature| creature.is(thing, number))
    }

    /// A touched fish leaves the water for the hook. Any other creature takes fright.
    pub(crate) fn startle(&mut self, thing: Thing, number: u64) {
        for Flock(flock) in &mut self.creatures {
            flock.retain_mut(|creature| {
                !creature.is(thing, number) || creature.startle(&mut self.creature_dice)
            });
        }
    }

    /// How many creatures there are.
    pub fn population(&self) -> usize {
        self.creatures.iter().map(|flock| flock.0.len()).sum()
    }

    /// Plants the first forests and flowers.
    pub(crate) fn begin(&mut self, outdoors: &mut Outdoors) {
        let chunks = outdoors.grid().size().rect().chunks(0);
        self.creatures = chunks
            .map(|pos| plants::sow(outdoors, pos, &mut self.plant_dice))
            .map(|()| Flock::default())
            .collect();
    }

    /// One tick. Each chunk grows and restocks in a tick of its own.
    pub(crate) fn run(&mut self, outdoors: &mut Outdoors) {
        let is_night = self.darkness(Clock::at(outdoors.tick)) > 50;
        let period = u64::from(outdoors.tuning().seed_ticks);
        let chunks = outdoors.grid().size().rect().chunks(0);
        for ((turn, pos), Flock(flock)) in (outdoors.tick..).zip(chunks).zip(&mut self.creatures) {
            let dice = &mut self.creature_dice;
            if turn % period == 0 {
                plants::spread(outdoors, pos, &mut self.plant_dice);
            }
            if turn % creatures::RESTOCK_TICKS == 0 {
                creatures::restock(flock, outdoors, pos, is_night, &mut self.highest_number, dice);
            }
            flock.retain_mut(|creature| creature.live(outdoors, pos, is_night, dice));
        }
    }

    pub(crate) fn validate(&self, size: Size) -> Result<(), String> {
        let is_sound = self
            .creatures
            .iter()
            .flat_map(|flock| &flock.0)
            .all(|creature| creature.is_sound(size));
        if is_sound { Ok(()) } else { Err("a creature is far off the map".into()) }
    }
}
