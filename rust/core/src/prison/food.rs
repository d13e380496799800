//! How much food each room of the prison wants. Cooking, carrying and eating are in the catalog.

use super::{Prison, count, rows};
use crate::agents::{Context, Seeker, View};
use crate::catalog::{Activity, Catalog, KindId, Mind, Role, VenueId};
use crate::grid::{Cell, PackedCell};
use crate::ledger::Ledger;
use serde::Serialize;
use std::collections::BTreeMap;

/// With fewer in the timetable, so many meals a day are still owed.
pub(super) const LEAST_MEALS: u32 = 2;
/// A kitchen keeps at least this many meals ready to be carried, if a day takes as many.
const LEAST_READY: u32 = 60;

/// The food in all the prison's rooms and hands, in meals.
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
            ingredients: ledger.total(rows.ingredients),
            meals: ledger.total(rows.meals),
        };
        catalog.known.prison.map(of_prison).unwrap_or_default()
    }
}

/// How many times a day the timetable has a meal.
pub(super) fn meal_times(view: View) -> u32 {
    view.agents.timetable.periods_for(view.catalog, view.catalog.id_of(Activity::Eating)) as u32
}

/// The anchor of each working room of a venue, and a place in it.
pub(super) fn rooms_of<'a>(
    view: View<'a>,
    venue: Option<VenueId>,
) -> impl Iterator<Item = (PackedCell, Cell)> + 'a {
    let sites = venue.into_iter().flat_map(|venue| view.places.sites(venue));
    sites.map(|(anchor, site)| (anchor, site.middle()))
}

pub(super) fn venue_of(catalog: &Catalog, activity: Activity) -> Option<VenueId> {
    catalog.activities[catalog.id_of(activity)].links.venue
}

pub(super) fn kitchens<'a>(view: View<'a>) -> impl Iterator<Item = (PackedCell, Cell)> + 'a {
    rooms_of(view, venue_of(view.catalog, Activity::Cooking))
}

/// The activity that carries an item, if any does.
pub(super) fn haul_of(catalog: &Catalog, item: KindId) -> Option<KindId> {
    let mut rows = catalog.activities.entries().filter(|(_, row)| row.links.is_possible);
    rows.find(|(_, row)| row.haul.as_ref().is_some_and(|haul| haul.item.id() == item))
        .map(|row| row.0)
}

/// The rooms from which kitchens are stocked, while there are cooks to do that.
pub(super) fn stores<'a>(view: View<'a>) -> impl Iterator<Item = (PackedCell, Cell)> + 'a {
    let haul =
        haul_of(view.catalog, rows(view.catalog).ingredients).filter(|&id| staff_for(view, id) > 0);
    rooms_of(view, haul.and_then(|id| view.catalog.activities[id].links.fetch_venue))
}

/// How many there are whose work is an activity.
pub(super) fn staff_for(view: View, activity: KindId) -> usize {
    let kinds = view
        .catalog
        .agents
        .entries()
        .filter(|(_, kind)| kind.pastimes.ids().any(|id| id == activity));
    kinds.map(|(id, _)| view.index.count(id)).sum()
}

pub(super) fn cooks(view: View) -> usize {
    staff_for(view, view.catalog.id_of(Activity::Cooking))
}

/// How many eat in each canteen: its share by seats, or those who sleep nearest to it if they are more.
fn diners(view: View) -> BTreeMap<PackedCell, u32> {
    let Some(venue) = venue_of(view.catalog, Activity::Eating) else { return BTreeMap::new() };
    let mut diners = BTreeMap::<_, u32>::new();
    for (_, beds) in Prison::bed_venue(view).into_iter().flat_map(|venue| view.places.sites(venue))
    {
        let seeker = Seeker::new(view.ways(Role::INMATE), beds.middle());
        if let Some((canteen, _)) =
            seeker.and_then(|seeker| view.places.nearest(venue, seeker).ok())
        {
            *diners.entry(canteen).or_default() +=
                beds.capacity - view.places.free(beds).count() as u32;
        }
    }
    let (inmates, seats) =
        (count(view, Mind::Inmate) as u64, u64::from(view.places.capacity(venue)));
    for (canteen, site) in view.places.sites(venue) {
        let own = diners.entry(canteen).or_default();
        *own = (*own).max((inmates * u64::from(site.capacity)).div_ceil(seats) as u32);
    }
    diners
}

impl Prison {
    /// A canteen wants two days' meals. A kitchen wants two days' ingredients and its share of a day's
    /// meals, and the stores two days' ingredients between them.
    pub(super) fn cater(&mut self, cx: &mut Context) {
        let (view, food) = (cx.view(), rows(cx.catalog));
        let meals_each = meal_times(view).max(LEAST_MEALS);
        let appetite = count(view, Mind::Inmate) as u32 * meals_each;
        let canteens = diners(view)
            .into_iter()
            .map(|(room, diners)| ((food.meals, room), 2 * meals_each * diners));
        let mut wanted = BTreeMap::from_iter(canteens);
        let share = |rooms: usize| appetite.div_ceil(rooms.max(1) as u32);
        let (ready, stored) = (share(kitchens(view).count()), 2 * share(stores(view).count()));
        for (room, _) in kitchens(view) {
            wanted.entry((food.meals, room)).or_insert(ready.max(LEAST_READY.min(appetite)));
            wanted.insert((food.ingredients, room), 2 * appetite);
        }
        wanted.extend(stores(view).map(|(room, _)| ((food.ingredients, room), stored)));
        (self.appetite, cx.agents.wanted) = (appetite, wanted);
        cx.agents.quotas.extend([food.meals, food.ingredients].map(|item| (item, 2 * appetite)));
        self.send_porters(cx);
    }
}
