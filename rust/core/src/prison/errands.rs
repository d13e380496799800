//! People from outside who come on an errand and go again: visitors, and how every errand ends.

use super::{Prison, kind_with};
use crate::agents::{Context, Ending, Row, Seeker, Source, Turn};
use crate::catalog::{Activity, Mind, Role, Where};
use crate::grid::{Cell, Furniture};

/// A visitor sees this often whether their host is still there.
const GLANCE_TICKS: u64 = 20;
/// A visitor would not arrive in time at a table a longer walk than this from the map's edge.
const DEEPEST_VISIT: u32 = 150;

/// Whether someone would come, and could, to the nearest room for visits.
pub(super) fn would_be_visited(turn: &mut Turn) -> bool {
    let is_wished = turn.dice.chance(turn.cx.catalog.prison.visit_chance);
    let (cx, here) = (&*turn.cx, turn.cell());
    let table = || {
        let venue = cx.catalog.activities[cx.catalog.id_of(Activity::Visiting)].links.venue?;
        let (anchor, _) =
            cx.places.nearest(venue, Seeker::new(cx.ways(turn.me().role), here)?).ok()?;
        Some(cx.places.site((venue, anchor))?.middle())
    };
    is_wished
        && cx.depth(here) < DEEPEST_VISIT as i32
        && table()
            .is_some_and(|table| cx.ways(Role::VISITOR).is_within(cx.edge, table, DEEPEST_VISIT))
}

/// The seat across the table from another.
pub(super) fn opposite(cx: &Context, seat: Cell) -> Cell {
    let table = Furniture::at(cx.catalog, cx.navigator.grid.chunk(seat.chunk()), seat);
    table.map_or(seat, |table| table.opposite(seat))
}

impl Prison {
    /// Sends for a visitor for an inmate who has sat down, unless a villager is coming.
    pub(super) fn invite(&mut self, host: &mut Turn) {
        let task = host.me().task;
        if matches!(task.source, Source::Given { .. }) {
            return;
        }
        let (kind, seat) =
            (kind_with(host.cx.catalog, Mind::Visitor), opposite(host.cx, task.goal.cell()));
        if let Some(row) = host.cx.bring_in(kind, Activity::Visiting, seat, None) {
            self.hosts.insert(row, (host.row, task.goal));
        }
    }

    pub(super) fn sit_down(&mut self) {
        self.books.today.visits += 1;
    }

    pub(super) fn review_errand(&mut self, turn: &mut Turn) {
        let Some(&(host, seat)) = self.hosts.get(&turn.row) else { return };
        let host = turn.cx.agents.get(host).map(|host| host.task);
        if host.is_some_and(|task| task.has_claim && task.goal == seat) {
            turn.wake_within(GLANCE_TICKS);
        } else {
            self.hosts.remove(&turn.row);
            turn.leave();
        }
    }

    pub(super) fn end_errand(&mut self, row: Row) {
        self.hosts.remove(&row);
        self.orders.remove(&row);
        self.lorries.remove(&row);
        self.buses.remove(&row);
    }

    pub(super) fn see_out(&mut self, turn: &mut Turn, Ending { task, result }: Ending) {
        if result.is_ok() && self.buses.contains_key(&turn.row) {
            self.set_down(turn);
        }
        if result.is_ok() && turn.kind().mind == Mind::Driver && self.go_on(turn, task.activity) {
            return;
        }
        self.end_errand(turn.row);
        if result.is_err() || turn.cx.catalog.activities[task.activity].at != Where::Edge {
            turn.leave();
        }
    }
}
