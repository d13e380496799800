//! The prison's policy: sentences, illness and escapes, guards, food, and the day's grade. What
//! inmates do all day is in the catalog.

mod alerts;
mod books;
mod deliveries;
mod errands;
mod food;
mod food_alerts;
mod guards;
mod inmate;
mod intake;
mod neighbours;

pub(crate) use books::{Books, Totals};
pub use books::{Mark, Report};
pub use food::Larder;
pub use inmate::Inmate;

use crate::agents::{
    Agent, Agents, Context, Ending, MOST_PEOPLE, Person, Policy, Row, Source, Turn,
};
use crate::catalog::{Activity, Catalog, KindId, Mind, PrisonRows, Vehicle};
use crate::codec::at_most;
use crate::dice::Dice;
use crate::grid::{Cell, PackedCell, Size};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// What the prison knows of its people, beyond what every agent has. All of it goes by their rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Prison {
    #[serde(deserialize_with = "at_most::<MOST_PEOPLE, _, _>")]
    pub(crate) inmates: Vec<Option<Inmate>>,
    /// The inmates who are escaping.
    pub(crate) runaways: BTreeSet<Row>,
    /// The guards who have not been laid off, in order.
    pub(crate) guards: Vec<Row>,
    /// Whom each guard is running after.
    pub(crate) chases: BTreeMap<Row, Row>,
    /// Each visitor's host, and that host's seat.
    pub(crate) hosts: BTreeMap<Row, (Row, PackedCell)>,
    /// The place that each lorry or driver is bringing food to, and the lorry that each driver has left.
    pub(crate) orders: BTreeMap<Row, PackedCell>,
    pub(crate) lorries: BTreeMap<Row, Row>,
    /// The buses that have yet to set down, each with the guard who has gone to meet it.
    pub(crate) buses: BTreeMap<Row, Option<Row>>,
    /// No bus sets out before this tick.
    pub(crate) next_bus: u64,
    pub(crate) books: Books,
    /// The meals that the inmates eat in a day, as of the last hour.
    pub(crate) appetite: u32,
    pub(crate) dice: Dice,
    /// Those released in this tick who would settle in a village: where they stand, and their number.
    #[serde(skip)]
    pub(crate) settlers: Vec<(Cell, u32)>,
}

/// The prison's policy runs only where there is one.
fn rows(catalog: &Catalog) -> PrisonRows {
    catalog.known.prison.unwrap_or_default()
}

/// How many there are of every kind that has a mind.
fn count(view: crate::agents::View, mind: Mind) -> usize {
    let kinds = view.catalog.agents.entries().filter(|(_, kind)| kind.mind == mind);
    kinds.map(|(id, _)| view.index.count(id)).sum()
}

fn kind_with(catalog: &Catalog, mind: Mind) -> KindId {
    catalog.kind_with(mind).expect("a prison has every mind")
}

/// The prison's own lorry or bus.
fn vehicle(catalog: &Catalog, shape: Vehicle) -> Option<KindId> {
    let mut kinds = catalog.agents.entries();
    kinds
        .find(|(_, kind)| (kind.mind, kind.vehicle) == (Mind::Driver, Some(shape)))
        .map(|kind| kind.0)
}

impl Prison {
    pub(crate) fn new(seed: &str) -> Prison {
        let (inmates, runaways, guards, chases, hosts, books, settlers) = Default::default();
        let dice = Dice::new(seed, "prison");
        let (orders, lorries, buses) = Default::default();
        Prison {
            inmates,
            runaways,
            guards,
            chases,
            hosts,
            orders,
            lorries,
            buses,
            next_bus: 0,
            books,
            appetite: 0,
            dice,
            settlers,
        }
    }

    /// The reports of the last 30 days, the latest last.
    pub fn reports(&self) -> &[Report] {
        &self.books.reports
    }

    /// The guards who have not been laid off.
    pub fn guard_count(&self) -> usize {
        self.guards.len()
    }

    /// Someone's sentence, if they are serving one.
    #[inline]
    pub fn inmate(&self, person: &Person) -> Option<&Inmate> {
        self.inmates.get(person.row)?.as_ref()
    }

    /// Whether an inmate is inside, with some of their sentence left.
    pub(crate) fn is_serving(&self, catalog: &Catalog, row: Row, agent: &Agent) -> bool {
        let record = self.inmates.get(row).and_then(Option::as_ref);
        record.is_some_and(|inmate| inmate.hours_left > 0) && inmate::is_resident(catalog, agent)
    }

    /// Whether there is a report to write, even if everyone has gone.
    pub(crate) fn has_news(&self) -> bool {
        self.books.today != Report::default()
    }

    /// What happens as a tick begins, before anyone has their turn.
    pub(crate) fn run(&mut self, cx: &mut Context) {
        let clock = cx.clock();
        if clock.into_hour() == 0 {
            if clock.hour() == 0 {
                self.write_report(cx.view());
            }
            self.count_hour(cx.view());
            self.cater(cx);
            intake::bring_post(cx);
        }
        self.order_food(cx);
        self.run_intake(cx);
        self.keep_watch(cx);
    }

    /// Checks what was loaded.
    pub(crate) fn validate(
        &self,
        size: Size,
        catalog: &Catalog,
        agents: &Agents,
    ) -> Result<(), String> {
        let is = |row: Row, mind| {
            agents.get(row).is_some_and(|agent| catalog.agents[agent.kind].mind == mind)
        };
        let has_record = |row: Row| self.inmates.get(row).is_some_and(Option::is_some);
        let is_sound = (0..agents.rows().max(self.inmates.len()))
            .all(|row| is(row, Mind::Inmate) == has_record(row))
            && self.runaways.iter().all(|&row| has_record(row))
            && self.guards.is_sorted_by(|a, b| a < b)
            && self.guards.iter().chain(self.chases.keys()).all(|&row| is(row, Mind::Guard))
            && self.hosts.iter().all(|(&row, host)| is(row, Mind::Visitor) && host.1.is_on(size))
            && self.orders.iter().all(|(&row, place)| is(row, Mind::Driver) && place.is_on(size))
            && self.lorries.keys().chain(self.buses.keys()).all(|&row| is(row, Mind::Driver))
            && self.books.is_sound();
        if is_sound { Ok(()) } else { Err("the prison's records do not fit its people".into()) }
    }
}

impl Policy for Prison {
    #[inline]
    fn review(&mut self, turn: &mut Turn) {
        match turn.kind().mind {
            Mind::Inmate => self.review_inmate(turn),
            Mind::Guard => self.review_guard(turn),
            Mind::Driver => self.review_bus(turn),
            _ => self.review_errand(turn),
        }
    }

    #[inline]
    fn began(&mut self, turn: &mut Turn) {
        match (turn.kind().mind, turn.activity().known()) {
            (Mind::Inmate, Activity::Sleeping) => self.record(turn.row).has_slept = true,
            (Mind::Inmate, Activity::Visiting) => self.invite(turn),
            (Mind::Visitor, Activity::Visiting) => self.sit_down(),
            (Mind::Driver, Activity::Delivering) => self.unload(turn),
            _ => {}
        }
    }

    #[inline]
    fn ended(&mut self, turn: &mut Turn, ending: Ending) {
        match turn.kind().mind {
            Mind::Inmate => self.follow_up(turn, ending),
            Mind::Guard => self.give_orders(turn),
            _ => self.see_out(turn, ending),
        }
    }

    #[inline]
    fn wish(&mut self, turn: &Turn) -> Option<KindId> {
        let is_ill = self.inmates.get(turn.row)?.as_ref()?.is_ill;
        is_ill.then(|| turn.cx.catalog.id_of(Activity::Healing))
    }

    #[inline]
    fn allows(&mut self, turn: &mut Turn, activity: KindId) -> bool {
        turn.cx.catalog.activities[activity].known() != Activity::Visiting
            || errands::would_be_visited(turn)
    }

    fn interrupt(&mut self, turn: &mut Turn) -> bool {
        self.chases.remove(&turn.row);
        self.end_errand(turn.row);
        match turn.kind().mind {
            Mind::Inmate => return !matches!(turn.me().task.source, Source::Given { .. }),
            Mind::Visitor | Mind::Driver => turn.leave(),
            _ => {}
        }
        true
    }

    fn resume(&mut self, turn: &mut Turn) {
        self.give_orders(turn);
    }

    fn forget(&mut self, turn: &mut Turn) {
        self.note_staff(turn.cx, &[turn.row], false);
        self.end_errand(turn.row);
        self.runaways.remove(&turn.row);
        self.inmates.get_mut(turn.row).map(Option::take);
    }
}
