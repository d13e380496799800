//! The prison's life: inmates who follow a timetable, guards, food, and what the player is told of it.

mod alerts;
mod books;
mod callers;
mod choosing;
mod fortunes;
mod guards;
mod inmate;
mod intake;
mod neighbours;
mod person;
mod places;
mod regime;
mod roll_call;
mod routine;
mod scene;

pub use alerts::{Alert, Concern};
pub use books::Report;
pub use inmate::{Activity, Inmate, Trouble};
pub use person::{Census, Person, PersonId, PersonKind};
pub use places::Shortage;
pub(crate) use places::candidates;
pub use regime::Larder;
pub(crate) use scene::{Grounds, Scene};

use crate::building::{Order, Plan, Target, Tool};
use crate::catalog::{Catalog, Need, Purpose, Role, Slot};
use crate::clock::Clock;
use crate::dice::Dice;
use crate::grid::{Cell, Layer, Size};
use crate::navigation::Navigator;
use crate::people::{Body, Crowd, Upheaval};
use callers::Caller;
use guards::Guard;
use regime::Regime;
use routine::{Thinker, stagger};
use serde::{Deserialize, Serialize};
use strum::EnumCount;

const ROLES: [Role; 3] = [Role::Staff, Role::Inmate, Role::Visitor];
/// The most inmates who set out in one tick. Guards and callers each get a quarter as many.
const ROUTES_PER_TICK: usize = 1024;
/// After building, those in trouble look again within this many ticks.
const NEWS_TICKS: usize = 20;

/// Everyone in the prison, and how it is run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Prison {
    regime: Regime,
    inmates: Crowd<Inmate>,
    guards: Crowd<Guard>,
    callers: Crowd<Caller>,
    guard_dice: Dice,
    intake_dice: Dice,
}

impl Prison {
    pub(crate) fn new(seed: &str, catalog: &Catalog) -> Prison {
        Prison {
            regime: Regime::new(seed, catalog),
            inmates: Crowd::default(),
            guards: Crowd::default(),
            callers: Crowd::default(),
            guard_dice: Dice::new(seed, "guards"),
            intake_dice: Dice::new(seed, "intake"),
        }
    }

    /// What each hour is for, from midnight.
    pub fn timetable(&self) -> &[Slot; 24] {
        &self.regime.timetable
    }

    /// Whether cell doors are locked at a time.
    pub fn is_locked(&self, clock: Clock) -> bool {
        self.regime.is_locked(clock)
    }

    /// Whether newcomers are sent for whenever a bed is free.
    pub fn is_intake_open(&self) -> bool {
        self.regime.is_intake_open
    }

    /// The food in store.
    pub fn larder(&self) -> Larder {
        self.regime.larder
    }

    /// The reports of the last 30 days, the latest last.
    pub fn reports(&self) -> &[Report] {
        &self.regime.books.reports
    }

    /// Inmates, guards and callers together.
    pub fn population(&self) -> usize {
        self.inmates.len() + self.guards.len() + self.callers.len()
    }

    /// Whether a tick or an edit concerns it at all. Until then nothing is derived for it.
    pub(crate) fn is_running(&self) -> bool {
        self.regime.is_intake_open
            || self.population() > 0
            || self.regime.books.today != Report::default()
    }

    /// One tick.
    pub(crate) fn run(&mut self, scene: &mut Scene) {
        self.keep_time(scene);
        self.run_intake(scene);
        self.run_guards(scene);
        let Prison { inmates, regime, .. } = self;
        inmates.think(scene.tick, ROUTES_PER_TICK, |row, body, me, routed| {
            Thinker { row, body, me, routed, regime, scene }.think()
        });
        self.run_callers(scene);
        self.walk(scene);
    }

    fn keep_time(&mut self, scene: &Scene) {
        let clock = scene.clock();
        if clock.into_hour() != 0 {
            return;
        }
        if clock.hour() == 0 {
            self.write_report(scene);
        }
        self.regime.count_mouths(self.inmates.len());
        if self.regime.starts_meal(clock.hour()) {
            self.regime.books.today.meals_due +=
                self.inmates.minds().filter(|me| me.is_resident()).count() as u32;
        }
        self.order_food(scene);
    }

    fn write_report(&mut self, scene: &Scene) {
        // A timetable with no meal to count still owes two.
        let has_meals = (0..24).any(|hour| self.regime.starts_meal(hour));
        let (today, mut sums) = (&mut self.regime.books.today, [0; Need::COUNT]);
        today.day = scene.clock().day() - 1;
        for inmate in self.inmates.minds_mut().filter(|inmate| inmate.is_resident()) {
            today.inmates += 1;
            today.meals_due += if has_meals { 0 } else { 2 };
            let is_asleep = inmate.activity == Activity::Sleeping && inmate.settled_in.is_some();
            today.slept += u32::from(std::mem::take(&mut inmate.has_slept) || is_asleep);
            for (sum, need) in sums.iter_mut().zip(inmate.needs(scene.catalog(), scene.tick)) {
                *sum += u32::from(need);
            }
        }
        today.needs = sums.map(|sum| sum.checked_div(today.inmates).unwrap_or(100) as u8);
        self.regime.books.close_day();
    }

    fn walk(&mut self, scene: &Scene) {
        let steps = scene.navigator.steps(&ROLES);
        let is_locked = self.regime.is_locked(scene.clock());
        let is_held = |body: &Body, inmate: &Option<Inmate>| {
            is_locked
                && body.role() == Role::Inmate
                && inmate.as_ref().is_some_and(|me| !me.is_homeward())
        };
        self.inmates.walk(&steps, is_held, |cell| locks(scene.navigator, cell));
        self.guards.walk(&steps, |_, _| false, |_| false);
        self.callers.walk(&steps, |_, _| false, |_| false);
    }

    /// Derives what the first tick would otherwise have to.
    pub(crate) fn prepare(&mut self, scene: &mut Scene) {
        scene.navigator.steps(&ROLES);
    }

    /// Carries out an order of one of the tools [for the prison](Tool::is_for_prison).
    pub(crate) fn obey(&mut self, scene: &mut Scene, order: &Order, target: &Target, plan: &Plan) {
        self.prepare(scene);
        match order.tool {
            Tool::Schedule => {
                for hour in target.hour..target.hour + target.count {
                    self.regime.timetable[hour % 24] = Slot::ALL[usize::from(target.kind)];
                }
                let over = scene.catalog().prison.stagger_ticks;
                self.inmates.hurry(scene.tick, |row, _| Some(stagger(row, over) as u16));
            }
            Tool::Intake => self.regime.is_intake_open = target.kind == 0,
            Tool::Admit => self.admit(scene, plan.people.0),

            Tool::Hire => self.hire(scene, plan.people.0, order.from.map(|_| target.corner())),
            _ => self.lay_off(plan.people.0),
        }
    }

    /// Moves those who were built on. It comes before the rooms and places are brought up to date.
    pub(crate) fn make_way(&mut self, navigator: Navigator, upheaval: Upheaval) {
        self.inmates.make_way(navigator, upheaval);
        self.guards.make_way(navigator, upheaval);
        self.callers.make_way(navigator, upheaval);
    }

    /// Takes away each bed and place that is one no longer, and lets those in trouble look again.
    pub(crate) fn review_places(&mut self, scene: &mut Scene) {
        let is_changed = scene.places.take_changed();
        let tick = scene.tick;
        let soon = |row: usize| Some((row % NEWS_TICKS) as u16);
        self.inmates.hurry(tick, |row, inmate| {
            let is_gone = |place: Option<Cell>, purpose: Option<Purpose>| {
                place.filter(|&place| is_changed[scene.places.column(place)]).is_some_and(|place| {
                    match purpose {
                        Some(purpose) => !scene.places.holds(purpose, place),
                        None => !scene.is_bare(place),
                    }
                })
            };
            let (bed, place) = (
                is_gone(inmate.bed(), Some(Purpose::Sleep)),
                is_gone(inmate.place(), inmate.activity.purpose()),
            );
            if bed {
                scene.places.claim(&mut inmate.bed, None);
            }
            if place || (bed && inmate.activity.purpose() == Some(Purpose::Sleep)) {
                (inmate.activity, inmate.settled_in, inmate.busy_ticks) = (Activity::Idle, None, 0);
                scene.places.claim(&mut inmate.place, None);
            }
            soon(row).filter(|_| bed || place || inmate.trouble.is_some())
        });
        self.rehouse(scene);
        self.guards.hurry(tick, |row, guard| guard.trouble.and(soon(row)));
        self.callers.hurry(tick, |row, caller| caller.trouble.and(soon(row)));
    }

    /// Checks what was loaded, and derives the rest.
    pub(crate) fn restore(
        &mut self,
        size: Size,
        catalog: &Catalog,
        grounds: &mut Grounds,
    ) -> Result<(), String> {
        self.inmates.restore(size, |inmate| inmate.is_sound(size, catalog))?;
        self.guards.restore(size, |_| true)?;
        self.callers.restore(size, |caller| caller.goal.is_on(size))?;
        for cell in self.inmates.minds().flat_map(|inmate| [inmate.bed(), inmate.place()]) {
            grounds.places.claim(&mut None, cell);
        }
        Ok(())
    }

    pub(crate) fn beds(scene: &Scene) -> u32 {
        scene.places.pools(Purpose::Sleep).map(|pool| scene.places.count(pool).0).sum()
    }
}

/// Whether a cell holds a door that is locked during lock-up.
fn locks(navigator: Navigator, cell: Cell) -> bool {
    navigator.grid.get(Layer::Door, cell).is_some_and(|kind| navigator.catalog.doors[kind].locks)
}

/// Sends someone to the map's edge. Returns the ticks until they next think, or `None` once there.
fn see_out(
    scene: &Scene,
    body: &mut Body,
    trouble: &mut Option<Trouble>,
    routed: &mut usize,
) -> Option<u16> {
    if scene.is_at_edge(body) {
        return None;
    }
    let has_way = body.has_route() || scene.go_out(body, routed);
    *trouble = (!has_way).then_some(Trouble::NoExit);
    Some(u16::MAX)
}
