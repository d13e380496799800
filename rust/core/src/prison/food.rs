//! How much food the prison wants, and sending for it. Cooking and eating are in the catalog.

use super::{Prison, count, kind_with, rows};
use crate::agents::{Context, View};
use crate::catalog::{Activity, Catalog, Mind};
use crate::grid::Cell;
use crate::ledger::{Heading, Ledger};
use serde::Serialize;

/// With fewer in the timetable, so many meals a day are still owed.
pub(super) const LEAST_MEALS: u32 = 2;
const UNLOADING_TICKS: u16 = 20;

/// The food of the whole prison, in meals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Larder {
    /// Delivered, and not yet cooked.
    pub ingredients: u32,
    /// Ready to serve.
    pub meals: u32,
}

impl Larder {
    pub(crate) fn of(catalog: &Catalog, ledger: &Ledger) -> Larder {
        let of_prison = |rows: crate::catalog::PrisonRows| Larder {
            ingredients: ledger.stock(rows.ingredients),
            meals: ledger.stock(rows.meals),
        };
        catalog.known.prison.map(of_prison).unwrap_or_default()
    }
}

/// How many times a day the timetable has a meal.
pub(super) fn meal_times(view: View) -> u32 {
    view.agents.timetable.periods_for(view.catalog, view.catalog.id_of(Activity::Eating)) as u32
}

/// A place in each working kitchen.
pub(super) fn kitchens<'a>(view: View<'a>) -> impl Iterator<Item = Cell> + 'a {
    let venue = view.catalog.activities[view.catalog.id_of(Activity::Cooking)].links.venue;
    venue.into_iter().flat_map(|venue| view.places.sites(venue)).map(|(_, site)| site.middle())
}

impl Prison {
    /// Cooks keep two days' meals ready. When less than a day's ingredients are left, a driver
    /// brings two days' to the kitchen nearest the map's edge.
    pub(super) fn cater(&mut self, cx: &mut Context) {
        let (catalog, driver) = (cx.catalog, kind_with(cx.catalog, Mind::Driver));
        self.appetite =
            count(cx.view(), Mind::Inmate) as u32 * meal_times(cx.view()).max(LEAST_MEALS);
        cx.agents.quotas.insert(rows(catalog).meals, 2 * self.appetite);
        if cx.ledger.stock(rows(catalog).ingredients) < self.appetite
            && cx.view().staying(driver).next().is_none()
        {
            let mut kitchens = Vec::from_iter(kitchens(cx.view()));
            kitchens.sort_by_key(|&kitchen| cx.depth(kitchen));
            let mut kitchens = kitchens.into_iter();
            kitchens.find_map(|kitchen| {
                cx.bring_in(driver, Activity::Delivering, kitchen, Some(UNLOADING_TICKS))
            });
        }
    }

    pub(super) fn take_delivery(&mut self, cx: &mut Context) {
        let item = rows(cx.catalog).ingredients;
        let lacking = self.appetite.saturating_mul(2).saturating_sub(cx.ledger.stock(item));
        cx.supply(item, Heading::Activity(cx.catalog.id_of(Activity::Delivering)), lacking.into());
    }
}
