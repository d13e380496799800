//! Trying an imported prison's meals on a copy, and saying what would stop them.

use super::{Import, Outcome};
use crate::agents::Concern;
use crate::building::{Order, Tool};
use crate::catalog::Activity;
use crate::clock::{DAY, HOUR};
use crate::grid::Cell;
use crate::world::World;
use indexmap::IndexSet;

/// A larger prison is judged by its first hour, since days of it would keep the player waiting.
const MOST_TRIED: usize = 3000;
/// Inmates bring a day's meals, so only a later day shows whether more are made.
const TRIAL_TICKS: u64 = 3 * DAY;
const MOST_EXTRA_HOURS: usize = 2;

/// What became of a copy.
struct Trial {
    is_short_of_meals: bool,
    warnings: IndexSet<String>,
}

fn trial(world: &World, is_whole: bool) -> Trial {
    let (mut copy, mut warnings) = (world.clone(), IndexSet::new());
    // They must be there to be fed.
    (0..copy.person_rows()).for_each(|row| copy.set_biography(row, "", Some(u16::MAX)));
    copy.step(if is_whole { TRIAL_TICKS } else { HOUR });
    let day = copy.prison().reports().last().filter(|_| is_whole);
    let short = day.filter(|day| 20 * day.meals_served < 19 * day.meals_due);
    warnings.extend(short.map(|day| {
        let (served, due) = (day.meals_served, day.meals_due);
        format!("On the last day of a trial, {served} of {due} meals were served")
    }));
    let (escaped, inmates) = (copy.census().escaped, world.census().inmates);
    if 10 * escaped > inmates as u64 {
        warnings
            .insert(format!("In a trial, {escaped} of {inmates} inmates escaped. Fence them in"));
    }
    let alerts = copy.alerts().into_iter().filter(|alert| alert.concern == Concern::Food);
    warnings.extend(alerts.map(|alert| match alert.cell.filter(|_| alert.person.is_none()) {
        Some(Cell { x, y, .. }) => format!("{} (see {x}, {y})", alert.text),
        None => alert.text,
    }));
    Trial { is_short_of_meals: short.is_some(), warnings }
}

impl Import<'_> {
    /// Meals take longer here, and there each class may have had its own sitting. So they are
    /// lengthened, if that is all that it takes.
    pub(super) fn try_meals(&mut self) {
        let inmates = self.world.census().inmates;
        if inmates == 0 {
            return;
        }
        let rooms = [Activity::Eating, Activity::Cooking].map(|known| self.places_for(known));
        let is_whole = rooms.iter().all(|places| !places.is_empty()) && inmates <= MOST_TRIED;
        let first = trial(&self.world, is_whole);
        self.summary.warnings = Vec::from_iter(first.warnings);
        if !first.is_short_of_meals {
            return;
        }
        let (as_saved, mut added) = (self.world.clone(), Vec::new());
        for _ in 0..MOST_EXTRA_HOURS {
            added.extend(self.lengthen_meals());
            let again = trial(&self.world, true);
            if !again.is_short_of_meals {
                self.summary.warnings = Vec::from_iter(again.warnings);
                for hour in added {
                    self.summary.note(Outcome::Added, &format!("meal hour at {hour:02}:00"), "", 1);
                }
                return;
            }
        }
        self.world = as_saved;
    }

    /// Adds the hour after each meal, unless that would join two, and returns those hours.
    fn lengthen_meals(&mut self) -> Vec<usize> {
        let (slots, eat) = (self.world.timetable(), self.world.catalog().slots.find("eat"));
        let is_meal = |hour: usize| Some(slots[hour % 24]) == eat;
        let hours =
            (0..24).filter(|&hour| is_meal(hour + 23) && !is_meal(hour) && !is_meal(hour + 1));
        let hours = Vec::from_iter(hours);
        for &hour in &hours {
            self.apply(Order {
                hour: Some(hour as _),
                ..Order::new(Tool::Schedule).with_kind("eat")
            });
        }
        hours
    }
}
