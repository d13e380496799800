//! Food from outside. A lorry comes for each room that is short, and its driver wheels the load in.

use super::food::{cooks, haul_of, kitchens, rooms_of, staff_for, stores, venue_of};
use super::{Prison, kind_with, rows, vehicle};
use crate::agents::{Context, Level, Turn, View};
use crate::catalog::{Activity, KindId, Mind, Role, Vehicle};
use crate::clock::HOUR;
use crate::grid::{Cell, PackedCell};
use crate::ledger::Heading;

const UNLOADING_TICKS: u16 = 20;
/// A lorry waits this long for its driver, who otherwise walks out.
const WAITING_TICKS: u16 = 2 * HOUR as u16;
/// Each room is looked at once an hour, and some of them every so many ticks.
const ORDER_TICKS: u64 = 10;
/// So many loads that are waiting bring one more porter, up to so many for a canteen in an hour.
const LOADS_PER_PORTER: u32 = 4;
const MOST_PORTERS: u32 = 8;

impl Prison {
    /// Whether a room has less than a day's ingredients, or than it needs until the next lorry.
    fn is_short(&self, view: View, room: PackedCell) -> bool {
        let item = rows(view.catalog).ingredients;
        let Level { count, wanted, .. } = view.level((item, room));
        // Inmates cook a day's meals in one shift, so that must be there as it begins.
        let least = if cooks(view) > 0 { wanted / 2 } else { wanted - wanted / 5 };
        count.saturating_add(view.ledger.stock(item)) < least.min(self.appetite)
    }

    pub(super) fn order_food(&mut self, cx: &mut Context) {
        if !cx.tick.is_multiple_of(ORDER_TICKS) || self.appetite == 0 {
            return;
        }
        let (view, item) = (cx.view(), rows(cx.catalog).ingredients);
        let turn = (cx.clock().into_hour() / ORDER_TICKS) as usize;
        let places = if cx.catalog.items[item].is_pooled {
            let rooms = kitchens(view)
                .chain(stores(view))
                .skip(turn)
                .step_by((HOUR / ORDER_TICKS) as usize);
            let is_ordered =
                |room| self.orders.values().any(|place| view.anchor_at(place.cell()) == Some(room));
            Vec::from_iter(
                rooms
                    .filter(|&(room, _)| self.is_short(view, room) && !is_ordered(room))
                    .map(|room| room.1),
            )
        } else {
            // With one store for the whole prison, any kitchen will do.
            let is_due =
                turn == 0 && self.orders.is_empty() && view.ledger.stock(item) < self.appetite;
            let kitchens = kitchens(view)
                .map(|kitchen| kitchen.1)
                .filter(|&place| is_due && view.leads_out(Role::STAFF, place));
            Vec::from_iter(kitchens.min_by_key(|&place| view.depth(place)))
        };
        for place in places {
            let sent = cx.leads_out(Role::STAFF, place).then(|| {
                let lorry = vehicle(cx.catalog, Vehicle::Lorry);
                let lorry = lorry.and_then(|kind| {
                    cx.drive_in(kind, Activity::Delivering, place, Some(WAITING_TICKS))
                });
                lorry.or_else(|| {
                    let driver = kind_with(cx.catalog, Mind::Driver);
                    cx.bring_in(driver, Activity::Delivering, place, Some(UNLOADING_TICKS))
                })
            });
            self.orders.extend(sent.flatten().map(|row| (row, place.into())));
        }
    }

    /// A lorry that has pulled up lets its driver out. A driver who has arrived fills the room.
    pub(super) fn unload(&mut self, turn: &mut Turn) {
        let (catalog, here, order) = (turn.cx.catalog, turn.cell(), self.orders.remove(&turn.row));
        if turn.kind().vehicle.is_none() {
            let cause = Heading::Activity(catalog.id_of(Activity::Delivering));
            return self.take_in(turn.cx, here, cause, None);
        }
        let Some(place) = order else { return };
        let Some(driver) = turn.cx.add(kind_with(catalog, Mind::Driver), here, None) else {
            return;
        };
        let is_sent = turn.cx.with(driver, |driver| {
            let sent = driver.send(Activity::Delivering, place.cell(), Some(UNLOADING_TICKS));
            sent.inspect_err(|_| driver.leave()).is_ok()
        });
        if is_sent {
            self.orders.insert(driver, place);
            self.lorries.insert(driver, turn.row);
        }
    }

    /// Puts some ingredients, or else all that it wants, in the room at a cell.
    pub(super) fn take_in(
        &self,
        cx: &mut Context,
        cell: Cell,
        cause: Heading,
        amount: Option<u32>,
    ) {
        let item = rows(cx.catalog).ingredients;
        if !cx.catalog.items[item].is_pooled {
            let lacking = self.appetite.saturating_mul(2).saturating_sub(cx.ledger.stock(item));
            cx.supply(item, cause, amount.unwrap_or(lacking).into());
        } else if let Some(room) = cx.view().anchor_at(cell) {
            let lacking = cx.view().level((item, room)).shortage();
            cx.deliver((item, room), cause, amount.unwrap_or(lacking));
        }
    }

    /// What a driver does after an activity: carry more, go back to the lorry, or drive off. False for none.
    pub(super) fn go_on(&mut self, turn: &mut Turn, done: KindId) -> bool {
        let catalog = turn.cx.catalog;
        if catalog.activities[done].haul.is_some() {
            return turn.haul(done);
        }
        let is_waiting = |&row: &usize| {
            turn.cx.agents.get(row).is_some_and(|lorry| {
                catalog.agents[lorry.kind].vehicle.is_some()
                    && lorry.task.is_working()
                    && lorry.task.activity == catalog.id_of(Activity::Delivering)
            })
        };
        let lorry = self.lorries.get(&turn.row).copied().filter(is_waiting);
        let Some((lorry, returning)) = lorry.zip(catalog.errand("returning")) else { return false };
        if done != returning {
            return turn
                .send_as(returning, turn.cx.agents[lorry].task.goal.cell(), Some(0))
                .is_ok();
        }
        self.end_errand(turn.row);
        turn.remove();
        turn.cx.with(lorry, |lorry| lorry.leave());
        true
    }

    /// With no cooks, meals that the inmates have left in a kitchen are carried by someone from outside.
    /// So a wing that is fenced off from the kitchen, or far from it, still eats.
    pub(super) fn send_porters(&mut self, cx: &mut Context) {
        let (view, catalog, meals) = (cx.view(), cx.catalog, rows(cx.catalog).meals);
        let slot = &catalog.slots[cx.agents.timetable.slot(cx.clock().hours())];
        let is_work = slot.duties.ids().any(|duty| duty == catalog.id_of(Activity::Cooking));
        let Some(serving) = haul_of(catalog, meals).filter(|&id| staff_for(view, id) == 0) else {
            return;
        };
        let load = catalog.activities[serving].haul.as_ref().map_or(1, |haul| haul.load);
        let is_served = |place: Cell| {
            is_work
                && kitchens(view)
                    .any(|kitchen| view.ways(Role::INMATE).check_reach(kitchen.1, place).is_ok())
        };
        let mut calls = Vec::new();
        for (room, place) in rooms_of(view, venue_of(catalog, Activity::Eating)) {
            let level = view.level((meals, room));
            if level.shortage() > level.wanted / 2
                && !is_served(place)
                && view.awaits_haul(serving, room)
            {
                let count = (1 + level.shortage() / load / LOADS_PER_PORTER).min(MOST_PORTERS);
                calls.extend(std::iter::repeat_n(place, count as usize));
            }
        }
        let driver = kind_with(catalog, Mind::Driver);
        for place in calls {
            let Some(row) =
                cx.entrance(driver, place).and_then(|start| cx.add(driver, start, None))
            else {
                continue;
            };
            if !cx.with(row, |turn| turn.haul(serving)) {
                cx.with(row, |turn| turn.remove());
                break;
            }
        }
    }
}
