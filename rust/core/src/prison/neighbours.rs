//! The prison's dealings with villages: buying their food, and their visits.

use super::{Prison, count, errands::opposite};
use crate::agents::{Context, Source};
use crate::catalog::{Activity, Mind, Role};
use crate::grid::{Cell, Rect};
use crate::ledger::Heading;

/// Villagers call at rooms up to this many tiles away, and on inmates up to this far from the table.
const CALLING_REACH: i32 = 120;
const HOST_REACH: i32 = 60;
/// They bring food only to a kitchen that has room for this much more.
const BASKET_ROOM: u32 = 10;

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
        let item = cx.catalog.known.prison?.ingredients;
        let has_room = |&place: &Cell| match cx
            .view()
            .anchor_at(place)
            .filter(|_| cx.catalog.items[item].is_pooled)
        {
            Some(room) => cx.view().has_room((item, room), BASKET_ROOM),
            None => true,
        };
        let is_wanted = cx.ledger.total(item) / 3 < self.appetite;
        is_wanted.then(|| place_near(cx, Activity::Cooking, cell))?.filter(has_room)
    }

    pub(crate) fn buy(&mut self, cx: &mut Context, cell: Cell, food: u32) {
        if let Some(rows) = cx.catalog.known.prison {
            let before = cx.ledger.total(rows.ingredients);
            self.take_in(cx, cell, Heading::Village, Some(food));
            self.books.today.bought += cx.ledger.total(rows.ingredients) - before;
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
