//! Where the chain from the lorry to the table fails.

use super::food::{cooks, haul_of, kitchens, meal_times, rooms_of, venue_of};
use super::{Prison, count, rows};
use crate::agents::{Alerts, Concern};
use crate::catalog::{Activity, KindId, Mind, Role};
use crate::clock::HOUR;
use crate::grid::Cell;

/// What is left of a cook's day after carrying and resting.
const COOKS_HOURS: u64 = 18;

impl Prison {
    pub(super) fn of_food(&self, alerts: &mut Alerts) {
        let (view, catalog) = (alerts.view, alerts.view.catalog);
        let [eating, cooking] =
            [Activity::Eating, Activity::Cooking].map(|known| catalog.id_of(known));
        let hours = |activity| view.agents.timetable.hours_for(catalog, activity);
        match (hours(eating), meal_times(view)) {
            (0, _) => _ = alerts.add(Concern::Food, "The timetable has no meal", None),
            (_, 1) => _ = alerts.add(Concern::Food, "The timetable has only one meal", None),
            _ => {}
        }
        let places = |activity: KindId| {
            catalog.activities[activity].links.venue.map_or(0, |venue| view.places.capacity(venue))
        };
        let (seats, inmates) = (places(eating), count(view, Mind::Inmate));
        let ticks = hours(eating) as u64 * crate::HOUR / u64::from(meal_times(view).max(1));
        let served = u64::from(seats) * crate::agents::sittings(&catalog.activities[eating], ticks);
        if seats > 0 && ticks > 0 && served < inmates as u64 {
            let text =
                format!("There are {seats} seats at meals for {inmates} inmates: add tables");
            alerts.add(Concern::Food, text, alerts.place_near(eating, Cell::new(0, 0, 0)));
        }

        let Some((_, kitchen)) = kitchens(view).next() else { return };
        of_counters(alerts);
        let (food, cookers) = (rows(catalog), u64::from(places(cooking)));
        let staffed = cookers.min(cooks(view) as u64);
        let cooking_hours = staffed * COOKS_HOURS.max(hours(cooking) as u64)
            + (cookers - staffed) * hours(cooking) as u64;
        let most = u64::from(catalog.activities[cooking].makes.of(food.meals)) * cooking_hours;
        let (why, cell) = match () {
            () if cooking_hours == 0 => {
                ("The timetable has no work hours, so nobody cooks".into(), kitchen)
            }
            () if !kitchens(view).any(|kitchen| view.leads_out(Role::STAFF, kitchen.1)) => {
                let cell = alerts.blockage(Role::STAFF, alerts.edge_near(kitchen), kitchen);
                ("No delivery of food can reach a kitchen".into(), cell)
            }
            () if most < self.appetite.into() => {
                let more = match staffed {
                    0 => "cookers or work hours",
                    all if all == cookers => "cookers",
                    _ => "cooks",
                };
                let appetite = self.appetite;
                let text = format!(
                    "The cookers can make {most} of {appetite} meals a day. It takes more {more}"
                );
                (text, kitchen)
            }
            () if view.ledger.total(food.meals) > 0 || view.tick < HOUR => return,
            () if view.ledger.total(food.ingredients) == 0 => {
                ("There is no food to cook until the delivery comes".into(), kitchen)
            }
            () if staffed > 0 => {
                ("There is no cooked food. The cooks have yet to make any".into(), kitchen)
            }
            () => (
                "There is no cooked food. Too few get to the kitchen in work hours".into(),
                kitchen,
            ),
        };
        alerts.add(Concern::Food, why, Some(cell));
    }
}

/// A canteen that has nothing on its counters, while meals wait in a kitchen from which there is no way to it.
fn of_counters(alerts: &mut Alerts) {
    let (view, catalog, meals) =
        (alerts.view, alerts.view.catalog, rows(alerts.view.catalog).meals);
    let Some(serving) = haul_of(catalog, meals) else { return };
    let is_joined = |role, from, to| view.ways(role).check_reach(from, to).is_ok();
    for (room, place) in rooms_of(view, venue_of(catalog, Activity::Eating)) {
        if view.level((meals, room)).count > 0 || !view.awaits_haul(serving, room) {
            continue;
        }
        let stocked = Vec::from_iter(
            kitchens(view).filter(|kitchen| view.level((meals, kitchen.0)).count > 0),
        );
        let can_carry = |from| {
            is_joined(Role::STAFF, from, place)
                && (cooks(view) > 0
                    || view.leads_out(Role::STAFF, from)
                    || is_joined(Role::INMATE, from, place))
        };
        if let Some(&(_, kitchen)) =
            stocked.first().filter(|_| !stocked.iter().any(|kitchen| can_carry(kitchen.1)))
        {
            let role = if cooks(view) > 0 { Role::STAFF } else { Role::INMATE };
            let cell = alerts.blockage(role, kitchen, place);
            alerts.add(
                Concern::Food,
                "Meals wait in the kitchen, with no way to a canteen's empty counter",
                Some(cell),
            );
            return;
        }
    }
}
