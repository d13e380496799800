//! The tick, as a short list of systems; and the parts of the world that those are lent.

use super::{State, World, WorldHash};
use crate::agents::{Context, Ending, Policy, Source, Surroundings, Turn, View, WalkerId, Walkers};
use crate::catalog::{Access, KindId, Mind, Role};
use crate::events::EventKind;
use crate::grid::Cell;
use crate::land::{LandChanges, Outdoors};
use crate::nature::Nature;
use crate::navigation::Navigator;
use crate::notices::Notice;
use crate::prison::Prison;
use crate::village::{Neighbour, VillagePolicy, Villages};

/// So many kept events take about as long to hash as one agent.
const EVENTS_PER_AGENT: u64 = 8;

/// All that has rules of its own, beside the agents.
pub(super) struct Systems<'a> {
    pub walkers: &'a mut Walkers,
    pub construction: Option<&'a mut crate::jobs::Construction>,
    pub prison: &'a mut Prison,
    pub villages: &'a mut Villages,
    pub nature: &'a mut Nature,
    pub outdoors: Outdoors<'a>,
}

impl World {
    /// Applies the queued orders, then runs some ticks.
    pub fn step(&mut self, ticks: u64) {
        self.apply_submitted();
        for _ in 0..ticks {
            if let Some(journal) = &mut self.journal {
                let events = (self.state.events.count().min(4000) / EVENTS_PER_AGENT) as usize;
                let people = self.index.population() + self.state.nature.population() + events;
                journal.close_tick(self.state.tick, people, || {
                    WorldHash::of(&self.state, self.setup_hash)
                });
            }
            self.run_systems();
        }
    }

    /// One tick.
    fn run_systems(&mut self) {
        let (is_running, is_wild) = (self.is_running(), self.grid().heights().is_some());
        let (has_prison, first_event) =
            (self.catalog().known.prison.is_some(), self.state.events.count());
        self.state.notices.drop_unwanted();
        let edits = self.lend(is_running, |cx, systems| {
            if is_running {
                let timetable = &cx.agents.timetable;
                if timetable.is_locked(cx.catalog, cx.tick) && cx.clock().into_hour() == 0 {
                    cx.lock_up();
                }
                has_prison.then(|| systems.prison.run(cx));
                cx.agents.is_intake_open.then(|| cx.receive_visits());
            }
            is_wild.then(|| systems.villages.keep_up(cx, &mut systems.outdoors));
            cx.around.tick += 1;
            cx.run(systems);
            for (cell, number) in std::mem::take(&mut systems.prison.settlers) {
                systems.villages.take_in(cx, &systems.outdoors, cell, number);
            }
            is_wild.then(|| systems.nature.run(&mut systems.outdoors));
        });
        self.run_career();
        self.state.tick += 1;
        self.write_land(edits.1);
        self.run_works();
        self.deliver_events(first_event);
        if self.clock().into_hour() == 0 {
            self.state.notices.push(Notice::HourStruck(self.clock().hour() as u8));
        }
        self.state.notices.push(Notice::Ticked(self.state.tick));
    }

    /// Passes on the events from a serial number on.
    pub(super) fn deliver_events(&mut self, first: u64) {
        let State { events, notices, .. } = &mut self.state;
        if events.count() == first {
            return;
        }
        for event in events.since(first) {
            match event.kind {
                EventKind::Arrived(walker) => notices.arrived.extend(WalkerId::new(walker)),
                EventKind::Stranded(walker) => notices.stranded.extend(WalkerId::new(walker)),
                _ => {}
            }
            notices.push(Notice::EventLogged(event));
        }
        events.trim();
    }

    /// Whether anyone uses rooms, or is about to. Until then nothing is derived for them.
    pub(super) fn is_running(&self) -> bool {
        self.index.room_users() > 0
            || self.state.agents.is_intake_open
            || self.state.prison.has_news()
    }

    /// Derives what the first tick would otherwise have to.
    pub(super) fn prepare(&mut self) {
        if self.is_running() {
            self.lend(true, |cx, _| {
                let kinds = cx.catalog.agents.entries().filter(|&(id, _)| cx.index.count(id) > 0);
                kinds.for_each(|(_, kind)| cx.ways(Role(kind.role.id())).prepare());
            });
        }
    }

    /// Lends the agents and the systems to some work, and returns what that did to the land too.
    pub(super) fn lend<T>(
        &mut self,
        needs_places: bool,
        work: impl FnOnce(&mut Context, &mut Systems) -> T,
    ) -> (T, LandChanges) {
        let State {
            tick,
            grid,
            catalog,
            objects,
            agents,
            ledger,
            events,
            notices,
            walkers,
            works,
            prison,
            villages,
            nature,
            ..
        } = &mut self.state;
        let navigator =
            Navigator { grid, catalog, derived: &self.navigation, access: Access::FULL };
        let (tick, rooms, places) = (*tick, &self.rooms, self.places.get_mut());
        if needs_places {
            places.refresh(navigator, rooms);
        }
        let around = Surroundings {
            tick,
            seed: self.seed_hash,
            catalog,
            rooms,
            navigator,
            edge: &self.edge,
        };
        let (planned, construction) =
            works.as_mut().map(|works| (&works.planned, &mut works.construction)).unzip();
        let outdoors = Outdoors {
            planned: planned.unwrap_or(grid),
            tick,
            rooms,
            ways: navigator.for_role(Role::PUBLIC),
            edits: LandChanges::default(),
        };
        let mut systems = Systems { walkers, construction, prison, villages, nature, outdoors };
        let index = &mut self.index;
        let result = work(
            &mut Context { around, agents, index, places, objects, ledger, events, notices },
            &mut systems,
        );
        (result, systems.outdoors.edits)
    }

    pub(super) fn surroundings(&self) -> Surroundings<'_> {
        Surroundings {
            tick: self.tick(),
            seed: self.seed_hash,
            catalog: self.catalog(),
            rooms: &self.rooms,
            navigator: self.navigator(Role::STAFF).with_access(Access::FULL),
            edge: &self.edge,
        }
    }

    pub(super) fn with_view<T>(&self, ask: impl FnOnce(View) -> T) -> T {
        let (State { agents, objects, ledger, .. }, around) = (&self.state, self.surroundings());
        let places = &mut *self.places.borrow_mut();
        places.refresh(around.navigator, around.rooms);
        ask(View { around, agents, index: &self.index, places, objects, ledger })
    }
}

impl Neighbour for Prison {
    fn kitchen_near(&mut self, cx: &Context, cell: Cell) -> Option<Cell> {
        Prison::kitchen_near(self, cx, cell)
    }

    fn arrange_visit(&mut self, cx: &mut Context, cell: Cell) -> Option<Cell> {
        Prison::arrange_visit(self, cx, cell)
    }

    fn buy(&mut self, cx: &mut Context, cell: Cell, food: u32) {
        Prison::buy(self, cx, cell, food);
    }
}

/// Hands a call to the policy of an agent's mind.
macro_rules! by_mind {
    ($systems:ident, $turn:ident, $policy:ident => $call:expr, else $otherwise:expr) => {
        match $turn.kind().mind {
            Mind::Inmate | Mind::Guard | Mind::Visitor | Mind::Driver => {
                let $policy = &mut *$systems.prison;
                $call
            }
            Mind::Villager => {
                let Systems { villages, outdoors, prison, .. } = $systems;
                let $policy = &mut VillagePolicy { villages, outdoors, neighbour: &mut **prison };
                $call
            }
            Mind::Walker => {
                let $policy = &mut *$systems.walkers;
                $call
            }
            Mind::Builder | Mind::Supplier => {
                let $policy = &mut $systems.construction;
                $call
            }
            Mind::Plain => $otherwise,
        }
    };
}

/// Whether someone's policy stands back while they have an assignment. A sentence runs on.
#[inline]
fn yields_to_game(turn: &Turn) -> bool {
    turn.kind().mind != Mind::Inmate
}

impl Policy for Systems<'_> {
    #[inline]
    fn review(&mut self, turn: &mut Turn) {
        if !yields_to_game(turn) || turn.cx.agents.assignment(turn.row).is_none() {
            by_mind!(self, turn, policy => policy.review(turn), else ())
        }
    }

    #[inline]
    fn began(&mut self, turn: &mut Turn) {
        if !yields_to_game(turn) || !matches!(turn.me().task.source, Source::Assigned { .. }) {
            by_mind!(self, turn, policy => policy.began(turn), else ())
        }
    }

    #[inline]
    fn ended(&mut self, turn: &mut Turn, ending: Ending) {
        if !yields_to_game(turn) || turn.cx.agents.assignment(turn.row).is_none() {
            by_mind!(self, turn, policy => policy.ended(turn, ending), else ())
        }
    }

    #[inline]
    fn wish(&mut self, turn: &Turn) -> Option<KindId> {
        by_mind!(self, turn, policy => policy.wish(turn), else None)
    }

    #[inline]
    fn allows(&mut self, turn: &mut Turn, activity: KindId) -> bool {
        by_mind!(self, turn, policy => policy.allows(turn, activity), else true)
    }

    fn interrupt(&mut self, turn: &mut Turn) -> bool {
        by_mind!(self, turn, policy => policy.interrupt(turn), else true)
    }

    fn resume(&mut self, turn: &mut Turn) {
        by_mind!(self, turn, policy => policy.resume(turn), else ())
    }

    fn forget(&mut self, turn: &mut Turn) {
        by_mind!(self, turn, policy => policy.forget(turn), else ())
    }
}
