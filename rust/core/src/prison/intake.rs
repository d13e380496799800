//! New inmates. They come by bus and a guard walks them in. Each is given a free bed and a sentence,
//! and brings a day's meals.

use super::food::{LEAST_MEALS, meal_times};
use super::{Inmate, Prison, count, kind_with, rows, vehicle};
use crate::agents::{Context, Row, Turn, View, distance};
use crate::catalog::{Activity, Mind, Role, Vehicle, VenueId};
use crate::grid::Cell;
use crate::ledger::Heading;

/// While intake is open, buses set out at most this often: one, and one more for each so many inmates.
const BUS_TICKS: u64 = 80;
const INMATES_PER_BUS: usize = 2000;
const SEATS: usize = 8;
/// Intake looks for free beds this often, and a bus for its guard.
const LOOK_TICKS: u64 = 10;
/// A bus waits this long for a guard, who comes from up to so many tiles away, and is there within so many.
const WAITING_TICKS: u16 = 60;
const USHER_REACH: i32 = 60;
const USHER_GAP: i32 = 4;
/// Newcomers step down so many ticks apart.
const STEP_TICKS: u8 = 3;
/// The post brings a form for each inmate at this hour, and takes back those that are left.
const POST_HOUR: u64 = 8;

pub(super) fn bring_post(cx: &mut Context) {
    if let Some(forms) =
        cx.catalog.items.find("forms").filter(|_| cx.clock().hours() % 24 == POST_HOUR)
    {
        let lacking = count(cx.view(), Mind::Inmate) as i64 - i64::from(cx.ledger.stock(forms));
        cx.supply(forms, Heading::Intake, lacking);
    }
}

impl Prison {
    pub(super) fn run_intake(&mut self, cx: &mut Context) {
        if !cx.agents.is_intake_open
            || cx.tick < self.next_bus
            || !cx.tick.is_multiple_of(LOOK_TICKS)
            || Prison::free_beds(cx.view(), true).next().is_none()
        {
            return;
        }
        cx.rehouse();
        let count = 1 + count(cx.view(), Mind::Inmate) / INMATES_PER_BUS;
        let beds = Prison::free_beds(cx.view(), true).skip(SEATS * self.buses.len());
        for bed in Vec::from_iter(beds.step_by(SEATS).take(count)) {
            self.next_bus = cx.tick + BUS_TICKS;
            let kind = vehicle(cx.catalog, Vehicle::Bus);
            match kind
                .and_then(|kind| cx.drive_in(kind, Activity::Arriving, bed, Some(WAITING_TICKS)))
            {
                Some(bus) => _ = self.buses.insert(bus, self.call_usher(cx, bus)),
                None => {
                    let row = cx.bring_in(
                        kind_with(cx.catalog, Mind::Inmate),
                        Activity::Arriving,
                        bed,
                        Some(0),
                    );
                    row.into_iter().for_each(|row| self.enrol(cx, row, Some(bed)));
                }
            }
        }
    }

    /// Sends the nearest guard who is on patrol to where a bus will stop.
    fn call_usher(&self, cx: &mut Context, bus: Row) -> Option<Row> {
        let (ushering, patrolling) =
            (cx.catalog.errand("ushering")?, cx.catalog.id_of(Activity::Patrolling));
        let (stop, drive) =
            (cx.agents[bus].task.goal.cell(), cx.agents[bus].walk.arrives() - cx.tick);
        let free = self.guards.iter().filter(|&&row| cx.agents[row].task.activity == patrolling);
        let (tiles, guard) =
            free.map(|&row| (distance(cx.agents[row].walk.cell(cx.tick), stop), row)).min()?;
        (tiles <= USHER_REACH).then_some(())?;
        let beside = cx.free_tile(cx.ways(Role::STAFF), stop, true, &mut self.dice.clone());
        let tile = beside.filter(|&tile| distance(tile, stop) <= USHER_GAP).unwrap_or(stop);
        let stay = Some(drive.min(1000) as u16 + WAITING_TICKS);
        cx.with(guard, |turn| turn.send_as(ushering, tile, stay)).ok().map(|()| guard)
    }

    /// The guard who has gone to meet a bus, unless something else has called them.
    fn usher(&self, bus: &Turn) -> Option<Row> {
        let (guard, ushering) = ((*self.buses.get(&bus.row)?)?, bus.cx.catalog.errand("ushering")?);
        bus.cx.agents.get(guard).filter(|guard| guard.task.activity == ushering).map(|_| guard)
    }

    /// A bus that has pulled up waits until its guard is there.
    pub(super) fn review_bus(&mut self, bus: &mut Turn) {
        if !self.buses.contains_key(&bus.row)
            || bus.has_route()
            || bus.cell() != bus.me().task.goal.cell()
        {
            return;
        }
        let is_awaited =
            self.usher(bus).is_some_and(|guard| !bus.cx.agents[guard].task.is_working());
        if is_awaited || !bus.me().task.is_working() {
            return bus.wake_within(LOOK_TICKS);
        }
        self.set_down(bus);
        bus.leave();
    }

    /// Lets out a newcomer for each bed that is still free, and their guard goes with the last.
    pub(super) fn set_down(&mut self, bus: &mut Turn) {
        let (usher, stop, cx) = (self.usher(bus), bus.cell(), &mut *bus.cx);
        self.buses.remove(&bus.row);
        let is_reached = |&bed: &Cell| cx.ways(Role::STAFF).check_reach(stop, bed).is_ok();
        let seats = if cx.agents.is_intake_open { SEATS } else { 0 };
        let beds =
            Vec::from_iter(Prison::free_beds(cx.view(), true).filter(is_reached).take(seats));
        for (nth, &bed) in (0..).zip(&beds) {
            let Some(row) = cx.add(kind_with(cx.catalog, Mind::Inmate), stop, None) else { break };
            self.enrol(cx, row, Some(bed));
            cx.with(row, |turn| {
                self.bring_to_bed(turn, Activity::Arriving);
                let tick = turn.cx.tick;
                turn.me_mut().walk.dawdle(tick, nth * STEP_TICKS);
            });
        }
        if let Some((guard, &bed)) = usher.zip(beds.last()) {
            let door = cx.outside_room(cx.ways(Role::STAFF), bed).unwrap_or(bed);
            cx.with(guard, |turn| {
                let (tick, ushering) = (turn.cx.tick, turn.me().task.activity);
                if turn.send_as(ushering, door, Some(0)).is_ok() && turn.cell() != door {
                    turn.me_mut().walk.dawdle(tick, beds.len() as u8 * STEP_TICKS);
                }
            });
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
