//! New inmates: each is given a free bed and a sentence, and brings a day's meals.

use super::food::{LEAST_MEALS, meal_times};
use super::{Inmate, Prison, count, kind_with, rows};
use crate::agents::{Context, Row, View};
use crate::catalog::{Activity, Mind, Role, VenueId};
use crate::grid::Cell;
use crate::ledger::Heading;

/// While intake is open, newcomers set out this often: one, and one more for each so many inmates.
const ARRIVAL_TICKS: u64 = 10;
const INMATES_PER_ARRIVAL: usize = 2000;

impl Prison {
    pub(super) fn run_intake(&mut self, cx: &mut Context) {
        if !cx.agents.is_intake_open
            || !cx.tick.is_multiple_of(ARRIVAL_TICKS)
            || Prison::free_beds(cx.view(), true).next().is_none()
        {
            return;
        }
        cx.rehouse();
        let newcomers = 1 + count(cx.view(), Mind::Inmate) / INMATES_PER_ARRIVAL;
        for bed in Vec::from_iter(Prison::free_beds(cx.view(), true).take(newcomers)) {
            let row =
                cx.bring_in(kind_with(cx.catalog, Mind::Inmate), Activity::Arriving, bed, Some(0));
            row.into_iter().for_each(|row| self.enrol(cx, row, Some(bed)));
        }
    }

    /// How many of a number of inmates [`Prison::admit`] would take.
    pub(crate) fn would_admit(view: View, count: usize) -> usize {
        Prison::free_beds(view, false).take(view.room_for(count)).count()
    }

    pub(crate) fn admit(&mut self, cx: &mut Context, count: usize) {
        let beds = Vec::from_iter(
            Prison::free_beds(cx.view(), false).take(count).map(|bed| (bed, Some(bed))),
        );
        self.take_over(cx, &beds);
    }

    /// Takes over inmates where they stand, each with the bed that they have, if any.
    pub(crate) fn take_over(&mut self, cx: &mut Context, inmates: &[(Cell, Option<Cell>)]) {
        for &(cell, bed) in inmates {
            let Some(row) = cx.add(kind_with(cx.catalog, Mind::Inmate), cell, None) else { break };
            self.enrol(cx, row, bed);
        }
        cx.rehouse();
    }

    pub(crate) fn enrol(&mut self, cx: &mut Context, row: Row, bed: Option<Cell>) {
        let tuning = &cx.catalog.prison;
        let hours = 24 * tuning.least_days + self.dice.below(24 * tuning.extra_days + 1);
        self.inmates.resize(self.inmates.len().max(row + 1), None);
        self.inmates[row] = Some(Inmate { hours_left: hours as u16, ..Inmate::default() });
        cx.with(row, |turn| turn.set_bed(bed));
        cx.supply(
            rows(cx.catalog).meals,
            Heading::Intake,
            meal_times(cx.view()).max(LEAST_MEALS).into(),
        );
    }

    pub(crate) fn bed_venue(view: View) -> Option<VenueId> {
        view.home_of(view.catalog.kind_with(Mind::Inmate)?)
    }

    /// In a fixed order. With `from_outside`, only those that a newcomer could walk to.
    pub(crate) fn free_beds<'a>(
        view: View<'a>,
        from_outside: bool,
    ) -> impl Iterator<Item = Cell> + 'a {
        let mut sites =
            Prison::bed_venue(view).map_or(Vec::new(), |venue| view.places.vacancies(venue));
        sites.retain(|site| !from_outside || view.leads_out(Role::STAFF, site.middle()));
        // Neighbours then have neighbouring rows, and so the same guard.
        sites.sort_by_key(|site| (site.middle().chunk().y, site.middle().chunk().x));
        sites.into_iter().flat_map(move |site| view.places.free(site))
    }
}
