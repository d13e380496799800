//! What all the inmates share: the timetable, the larder and the books.

use super::books::Books;
use super::inmate::Activity;
use crate::catalog::{Catalog, Slot};
use crate::clock::{Clock, HOUR};
use crate::dice::Dice;
use crate::grid::Cell;
use crate::people::Row;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The food of the whole prison, in meals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Larder {
    /// Delivered, and not yet cooked.
    pub ingredients: u32,
    /// Ready to serve.
    pub meals: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Regime {
    pub timetable: [Slot; 24],
    pub is_intake_open: bool,
    pub larder: Larder,
    pub books: Books,
    /// The rows of the inmates who are escaping.
    pub runaways: BTreeSet<u32>,
    pub dice: Dice,
    /// The meals that the inmates eat in a day, as of the last hour.
    appetite: u32,
    /// Work that has not yet come to a whole meal or a whole piece of goods.
    half_done: [u16; 2],
    highest_number: u32,
    /// Visits arranged in this tick: the host's row and seat.
    #[serde(skip)]
    pub invitations: Vec<(Row, Cell)>,
    /// Those released in this tick who would settle in a village: where they stand, and their number.
    #[serde(skip)]
    pub settlers: Vec<(Cell, u32)>,
}

impl Regime {
    pub fn new(seed: &str, catalog: &Catalog) -> Regime {
        Regime {
            timetable: catalog.timetable,
            is_intake_open: false,
            larder: Larder::default(),
            books: Books::default(),
            runaways: BTreeSet::new(),
            dice: Dice::new(seed, "inmates"),
            appetite: 0,
            half_done: [0; 2],
            highest_number: 0,
            invitations: Vec::new(),
            settlers: Vec::new(),
        }
    }

    pub fn next_number(&mut self) -> u32 {
        self.highest_number = self.highest_number.wrapping_add(1);
        self.highest_number
    }

    #[inline]
    pub fn is_locked(&self, clock: Clock) -> bool {
        self.timetable[clock.hour()].is_locked()
    }

    pub fn starts_meal(&self, hour: usize) -> bool {
        self.timetable[hour] == Slot::Eat && self.timetable[(hour + 23) % 24] != Slot::Eat
    }

    /// A timetable that is all meals, or has none, still feeds people who are hungry.
    pub fn meals_a_day(&self) -> u32 {
        ((0..24).filter(|&hour| self.starts_meal(hour)).count() as u32).max(2)
    }

    pub fn count_mouths(&mut self, inmates: usize) {
        self.appetite = inmates as u32 * self.meals_a_day();
    }

    /// Cooks keep two days' meals ready, and deliveries two days' ingredients.
    pub fn needs_cooks(&self) -> bool {
        self.larder.ingredients > 0 && self.larder.meals / 2 < self.appetite
    }

    pub fn is_short_of_meals(&self) -> bool {
        self.larder.meals < self.appetite / 2
    }

    pub fn needs_ingredients(&self) -> bool {
        self.larder.ingredients < self.appetite
    }

    pub fn has_room_for_food(&self) -> bool {
        self.larder.ingredients / 3 < self.appetite
    }

    pub fn take_delivery(&mut self) {
        self.larder.ingredients = self.larder.ingredients.max(self.appetite.saturating_mul(2));
    }

    pub fn serve_meal(&mut self) -> bool {
        let Some(left) = self.larder.meals.checked_sub(1) else { return false };
        self.larder.meals = left;
        self.books.today.meals_served += 1;
        true
    }

    /// Takes in some ticks that an inmate has spent at their place.
    pub fn labour(&mut self, activity: Activity, ticks: u16, catalog: &Catalog) {
        let mut finish = |job: usize, rate: u32| {
            let work = u64::from(self.half_done[job]) + u64::from(rate) * u64::from(ticks);
            self.half_done[job] = (work % HOUR) as u16;
            (work / HOUR) as u32
        };
        match activity {
            Activity::Cooking => {
                let wanted = self.appetite.saturating_mul(2).saturating_sub(self.larder.meals);
                let cooked = finish(0, catalog.prison.meals_per_cook)
                    .min(self.larder.ingredients)
                    .min(wanted);
                self.larder.ingredients -= cooked;
                self.larder.meals = self.larder.meals.saturating_add(cooked);
            }
            Activity::Working => self.books.today.goods += finish(1, 1),
            _ => {}
        }
    }
}
