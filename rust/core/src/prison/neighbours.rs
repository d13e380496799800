//! The prison's dealings with villages: buying their food, and their visits.

use super::{Prison, count, errands::opposite, rows};
use crate::agents::{Context, Source};
use crate::catalog::{Activity, Mind, Role};
use crate::grid::{Cell, Rect};
use crate::ledger::Heading;

/// Villagers call at rooms up to this many tiles away, and on inmates up to this far from the table.
const CALLING_REACH: i32 = 120;
const HOST_REACH: i32 = 60;

fn gap(a: Cell, b: Cell) -> i32 {
    Rect::of_cell(a).gap_to(Rect::of_cell(b))
}

fn place_near(cx: &Context, activity: Activity, cell: Cell) -> Option<Cell> {
    // With nobody inside, the places are not kept up to date.
    (count(cx.view(), Mind::Inmate) > 0).then_some(())?;
    let sites = cx.places.sites(cx.catalog.activities[cx.catalog.id_of(activity)].links.venue?);
    let near = sites.filter(|(anchor, _)| gap(anchor.cell(), cell) <= CALLING_REACH);
    near.filter_map(|(_, site)| cx.places.free(site).next())
        .filter(|&place| cx.ways(Role::VISITOR).check_reach(cell, place).is_ok())
        .min_by_key(|&place| gap(place, cell))
}

impl Prison {
    pub(crate) fn kitchen_near(&self, cx: &Context, cell: Cell) -> Option<Cell> {
        let has_room = cx.ledger.stock(cx.catalog.known.prison?.ingredients) / 3 < self.appetite;
        has_room.then(|| place_near(cx, Activity::Cooking, cell))?
    }

    pub(crate) fn buy(&mut self, cx: &mut Context, food: u32) {
        if cx.catalog.known.prison.is_some() {
            cx.supply(rows(cx.catalog).ingredients, Heading::Village, food.into());
            self.books.today.bought += food;
        }
    }

    /// In free time, sends an inmate who is at leisure to a table, and returns the seat opposite.
    pub(crate) fn arrange_visit(&mut self, cx: &mut Context, cell: Cell) -> Option<Cell> {
        let slot = &cx.catalog.slots[cx.agents.timetable.slot(cx.clock().hours())];
        let seat = slot.duties.0.is_empty().then(|| place_near(cx, Activity::Visiting, cell))??;
        let host =
            cx.index.near(Rect::of_cell(seat).grown(HOST_REACH)).into_iter().find(|&row| {
                let (agent, catalog) = (&cx.agents[row], cx.catalog);
                let here = agent.walk.cell(cx.tick);
                catalog.agents[agent.kind].mind == Mind::Inmate
                    && matches!(agent.task.source, Source::Pastime { .. })
                    && !agent.task.is_binding(catalog)
                    && gap(here, seat) <= HOST_REACH
                    && cx.ways(agent.role).check_reach(here, seat).is_ok()
            })?;
        cx.with(host, |turn| turn.send_to_place(Activity::Visiting, seat)).ok()?;
        self.books.today.visits += 1;
        Some(opposite(cx, seat))
    }
}
