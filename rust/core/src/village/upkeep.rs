//! What happens to a village as a whole: eating, burning wood, weather, famine, ruin and newcomers.

use super::Village;
use crate::agents::Context;
use crate::grid::Cell;
use crate::land::Outdoors;
use serde::{Deserialize, Serialize};

pub(super) const UPKEEP_TICKS: u64 = 25;
/// Each person eats one food in so many upkeeps, and each home burns one wood in so many.
const MEAL_UPKEEPS: u32 = 10;
const FIRE_UPKEEPS: u32 = 30;
/// Someone dies for each so many meals that the village misses.
const FATAL_MEALS: u32 = 3;
/// In ten-thousandths, at each upkeep.
const GROWTH_CHANCE: u32 = 3000;
const RUIN_CHANCE: u32 = 300;
const NEWCOMER_CHANCE: u32 = 1500;
/// Homes fall into ruin while more beds than this stand empty.
const SPARE_BEDS: u32 = 7;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stores {
    pub food: u32,
    pub wood: u32,
    /// Fractions of a meal and of a log that are owed.
    owed: [u16; 2],
    missed_meals: u16,
    /// The tick until which nothing grows in the fields.
    drought_until: u64,
}

impl Stores {
    pub fn first() -> Stores {
        Stores { food: 30, wood: 12, owed: [0; 2], missed_meals: 0, drought_until: 0 }
    }

    /// With less food than this, it is low.
    pub fn enough(people: u32) -> u32 {
        4 + 2 * people
    }

    pub fn plenty(people: u32) -> u32 {
        6 + 3 * people
    }

    /// What the village has no room to keep is lost.
    pub fn gain(&mut self, food: u32, wood: u32, most_people: u32) {
        let most_people = most_people.min(1 << 20);
        self.food = self.food.saturating_add(food).min(self.food.max(20 + 6 * most_people));
        self.wood = self.wood.saturating_add(wood).min(self.wood.max(40 + 2 * most_people));
    }

    fn due(&mut self, store: usize, users: u32, upkeeps: u32) -> u32 {
        let owed = u32::from(self.owed[store]) + users;
        self.owed[store] = (owed % upkeeps) as u16;
        owed / upkeeps
    }
}

impl Village {
    /// Returns where a newcomer starts, if one comes.
    pub(super) fn keep_up(&mut self, cx: &mut Context, outdoors: &mut Outdoors) -> Option<Cell> {
        let (people, tuning) = (self.villagers.len() as u32, outdoors.tuning());
        self.town.age(outdoors);
        if outdoors.tick >= self.stores.drought_until {
            self.town.grow_crops(outdoors, GROWTH_CHANCE, &mut self.dice);
            if self.dice.chance(tuning.drought_chance) {
                self.stores.drought_until = outdoors.tick + u64::from(tuning.drought_ticks);
            }
        }
        let fires = self.stores.due(1, self.town.homes().min(people), FIRE_UPKEEPS);
        self.stores.wood = self.stores.wood.saturating_sub(fires);
        self.eat(cx, people);
        if self.town.beds() > people + SPARE_BEDS && self.dice.chance(RUIN_CHANCE) {
            self.town.lose_a_home(outdoors);
        }

        // With nobody to eat them, the berries round a deserted village come back.
        self.stores.gain(
            u32::from(people == 0 && self.stores.food < Stores::plenty(1)),
            0,
            self.most_people,
        );
        let has_fallen = people < (self.most_people / 5).max(3);
        if has_fallen && !outdoors.is_country(self.centre()) {
            self.town.move_away(outdoors, &mut self.dice);
            return None;
        }
        let is_inviting =
            self.stores.food >= Stores::enough(people) && (self.has_room() || people == 0);
        let start = (has_fallen && is_inviting && self.dice.chance(NEWCOMER_CHANCE))
            .then(|| self.dice.near(self.centre(), 24));
        start.filter(|&start| {
            outdoors.is_wild(start)
                && (people == 0 || outdoors.ways.check_reach(start, self.centre()).is_ok())
        })
    }

    /// Famine takes the oldest first.
    fn eat(&mut self, cx: &mut Context, people: u32) {
        let meals = self.stores.due(0, people, MEAL_UPKEEPS);
        let missed = u32::from(self.stores.missed_meals) + meals.saturating_sub(self.stores.food);
        self.stores.food = self.stores.food.saturating_sub(meals);
        self.stores.missed_meals = (missed % FATAL_MEALS) as u16;
        for _ in 0..missed / FATAL_MEALS {
            let living = self.villagers.iter_mut().filter(|(_, life)| life.dies_at > cx.tick);
            let Some((&row, life)) = living.min_by_key(|(_, life)| life.dies_at) else { break };
            life.dies_at = cx.tick;
            cx.rouse(row, 1);
        }
    }
}
