//! How an inmate decides what to do: the timetable first, then what they need most.

use super::choosing::Detour;
use super::inmate::{Activity, Inmate, Trouble};
use super::places::Shortage;
use super::{Regime, scene::Scene};
use crate::catalog::{Need, Purpose, Role, Slot};
use crate::clock::{Clock, HOUR};
use crate::grid::{Cell, Layer};
use crate::people::{Body, Row};

/// How far beyond the nearest room someone will go for a free place: at first, and once they have
/// waited an hour.
const DETOURS: [Detour; 2] = [Detour::Within(60), Detour::Within(250)];
const WING: usize = 256;
/// This much of the stagger lies between deciding and setting out, and differs within a wing.
const DAWDLE_PERCENT: u32 = 40;
/// Someone waiting for a place or for food looks again after this many ticks, and up to as many more.
const PATIENCE: u32 = 15;
/// A visitor would not arrive in time at a table a longer walk than this from the map's edge.
const DEEPEST_VISIT: u32 = 150;

/// One inmate, thinking.
pub(super) struct Thinker<'a, 'b> {
    pub row: Row,
    pub body: &'a mut Body,
    pub me: &'a mut Inmate,
    pub routed: &'a mut usize,
    pub regime: &'a mut Regime,
    pub scene: &'a mut Scene<'b>,
}

/// How many ticks after the hour an inmate hears it strike. Neighbours have neighbouring rows, and
/// a wing of them decides in one tick, which keeps its searches within the processor's cache.
pub(super) fn stagger(row: Row, over_ticks: u32) -> u64 {
    share_of(row / WING, over_ticks - over_ticks * DAWDLE_PERCENT / 100)
}

/// Spreads consecutive numbers evenly from 0 up to `whole`.
fn share_of(number: usize, whole: u32) -> u64 {
    (u64::from((number as u32).wrapping_mul(0x9e37_79b9)) * u64::from(whole)) >> 32
}

impl Thinker<'_, '_> {
    /// Returns the ticks until they next think, or `None` if they have left the map.
    pub fn think(&mut self) -> Option<u16> {
        let catalog = self.scene.catalog();
        let clock = self.scene.clock().delayed(stagger(self.row, catalog.prison.stagger_ticks));
        let ticks = self.me.catch_up(catalog, self.scene.tick);
        if self.me.settled_in.is_some() {
            self.regime.labour(self.me.activity, ticks, catalog);
            self.me.has_slept |= self.me.activity == Activity::Sleeping;
        }
        let is_new_hour = u64::from(ticks) > clock.into_hour();
        if is_new_hour {
            self.live_an_hour();
        }
        let was_at_rest = !self.body.is_moving();
        let wait = match self.me.activity {
            Activity::Arriving | Activity::Caught => self.be_brought_in(clock),
            Activity::Leaving => self.leave(clock)?,
            Activity::Escaping => self.flee(clock, is_new_hour)?,
            _ => self.follow_timetable(clock, is_new_hour),
        };
        if is_new_hour && was_at_rest && self.body.has_route() {
            self.body.dawdle(
                share_of(self.row, catalog.prison.stagger_ticks * DAWDLE_PERCENT / 100) as u8,
            );
        }
        Some(wait.min((HOUR - clock.into_hour()) as u16))
    }

    pub fn follow_timetable(&mut self, clock: Clock, is_new_hour: bool) -> u16 {
        self.scene.give_role(self.body, Role::Inmate);
        let slot = self.regime.timetable[clock.hour()];
        let is_new_slot = std::mem::replace(&mut self.me.slot, slot) != slot;
        if is_new_slot || (is_new_hour && slot == Slot::Eat && self.me.need(Need::Food) < 40) {
            self.me.is_done = false;
        }
        if let Some(wait) = self.see_it_through(slot) {
            return wait;
        }
        let has_waited = !is_new_slot && self.regime.timetable[(clock.hour() + 23) % 24] == slot;
        let detour = DETOURS[usize::from(has_waited)];
        let is_restless = is_new_slot || (is_new_hour && self.regime.dice.chance(3000));
        // The ill eat, wash and sleep with the rest, and follow the timetable if they cannot be treated.
        let is_pressing =
            slot.is_locked() || (matches!(slot, Slot::Eat | Slot::Shower) && !self.me.is_done);
        let has_duty = slot != Slot::Free && !self.me.is_done;
        let treatment =
            (self.me.is_ill && !is_pressing).then(|| self.take_up(Activity::Healing, detour));
        self.me.trouble = None;
        if treatment != Some(Ok(())) {
            self.me.trouble = self.do_duty(slot, detour).err();
            if self.me.trouble.is_some() || !has_duty {
                self.pass_time(slot, is_restless, is_new_hour);
            }
            self.me.trouble = self.me.trouble.or(treatment.and_then(Result::err));
        }
        let patience = match self.me.trouble {
            _ if self.me.busy_ticks > 0 => return self.me.busy_ticks,
            Some(Trouble::NoFood | Trouble::LockedIn) => 4 * PATIENCE,
            Some(Trouble::Short(Purpose::Eat | Purpose::Wash | Purpose::Heal, Shortage::Full)) => {
                PATIENCE
            }
            _ => return u16::MAX,
        };
        (patience + self.regime.dice.below(patience)) as u16
    }

    /// A meal or a wash that someone has set out for is finished, even if its hour ends.
    fn see_it_through(&mut self, slot: Slot) -> Option<u16> {
        let activity = self.me.activity;
        let duty = match activity {
            Activity::Eating => Slot::Eat,
            Activity::Washing => Slot::Shower,
            _ => return None,
        };
        let is_finished = self.me.settled_in.is_some() && self.me.busy_ticks == 0;
        if is_finished || (slot.is_locked() && self.me.settled_in.is_none()) {
            self.me.is_done |= is_finished && slot == duty;
            self.give_up();
            return None;
        }
        self.carry_on().ok()?;
        Some(if self.me.busy_ticks > 0 { self.me.busy_ticks } else { u16::MAX })
    }

    fn do_duty(&mut self, slot: Slot, detour: Detour) -> Result<(), Trouble> {
        match slot {
            Slot::Sleep => self.take_up(Activity::Sleeping, detour),
            Slot::LockUp => self.take_up(Activity::Resting, detour),
            Slot::Eat if !self.me.is_done => self.take_up(Activity::Eating, detour),

            Slot::Shower if !self.me.is_done => self.take_up(Activity::Washing, detour),
            Slot::Yard => self.take_up(Activity::Exercising, detour),
            Slot::Work
                if self.regime.needs_cooks()
                    && self
                        .take_up(
                            Activity::Cooking,
                            if self.regime.is_short_of_meals() { detour } else { DETOURS[0] },
                        )
                        .is_ok() =>
            {
                Ok(())
            }
            Slot::Work => self.take_up(Activity::Working, DETOURS[0]),
            _ => Ok(()),
        }
    }

    /// Something to do for someone with no duty, or one that they cannot get to.
    fn pass_time(&mut self, slot: Slot, is_restless: bool, is_new_hour: bool) {
        use Activity::*;
        let is_waiting = self.me.trouble.is_some();
        let may_stay = match self.me.activity {
            Held if self.me.bed.is_none() => is_waiting || slot.is_locked(),
            Visiting => !is_new_hour || self.me.need(Need::Company) < 100,
            Idle => !is_new_hour && self.me.place.is_some(),
            Sleeping | Resting | Exercising | Socialising => is_waiting || !is_restless,
            _ => false,
        };
        if may_stay
            && (!slot.is_locked()
                || !matches!(self.me.activity, Visiting | Exercising | Socialising))
        {
            if self.me.activity == Sleeping && !slot.is_locked() && self.me.need(Need::Sleep) > 60 {
                self.me.activity = Resting;
            }
            if self.carry_on().is_ok() {
                return;
            }
        }
        if slot.is_locked() {
            return self.take_up(Held, Detour::Any).unwrap_or_else(|_| self.stand_about());
        }
        let visit_chance = self.scene.catalog().prison.visit_chance;
        let (wish, pick) = (self.regime.dice.chance(visit_chance), self.regime.dice.below(100));
        let is_near_edge = self.scene.depth(self.body.cell()) < DEEPEST_VISIT as i32;
        let wishes = [
            (Washing, self.me.need(Need::Hygiene) < 30 && !is_waiting),
            (Sleeping, self.me.need(Need::Sleep) < 20),
            (Visiting, wish && slot == Slot::Free && is_near_edge),
            (Exercising, self.me.need(Need::Exercise) < 50 || pick < 25),
            (Socialising, self.me.need(Need::Company) < 60 || pick < 60),
            (Resting, true),
            (Held, self.me.bed.is_none()),
        ];
        let mut wishes = wishes.into_iter().filter(|wish| wish.1);
        if !wishes.any(|(activity, _)| self.take_up(activity, DETOURS[0]).is_ok()) {
            self.stand_about();
        }
    }

    /// Goes on with an activity, or reserves a place for it and sets out.
    pub fn take_up(&mut self, activity: Activity, detour: Detour) -> Result<(), Trouble> {
        let Some(purpose) = activity.purpose() else { return Ok(()) };
        if self.me.activity.purpose() == Some(purpose) {
            self.me.activity = activity;
            match self.carry_on() {
                Err(Trouble::Short(..)) => {}
                result => return result,
            }
        }
        let from = self.body.next_cell();
        let ways = self.scene.ways(Role::Inmate);
        let own_bed = self
            .me
            .bed()
            .filter(|&bed| purpose == Purpose::Sleep && ways.check_reach(from, bed).is_ok());
        let goal = match own_bed {
            Some(bed) => bed,
            None => {
                let detour = if purpose == Purpose::Sleep { Detour::Any } else { detour };
                let found =
                    self.scene.places.choose(purpose, from, detour, ways, &mut self.regime.dice);
                let is_cut_off = purpose == Purpose::Sleep && self.me.bed.is_some();
                found.map_err(|why| {
                    Trouble::Short(purpose, if is_cut_off { Shortage::NoWay } else { why })
                })?
            }
        };
        if activity == Activity::Eating && self.regime.larder.meals == 0 {
            return Err(Trouble::NoFood);
        }
        if activity == Activity::Visiting && !self.invite(goal) {
            return Err(Trouble::Short(purpose, Shortage::NoWay));
        }
        self.give_up();
        let claim = if purpose == Purpose::Sleep { &mut self.me.bed } else { &mut self.me.place };
        self.scene.places.claim(claim, Some(goal));
        self.me.activity = activity;
        self.set_out(goal)
    }

    fn invite(&mut self, seat: Cell) -> bool {
        let is_possible =
            self.scene.ways(Role::Visitor).is_within(self.scene.edge, seat, DEEPEST_VISIT);
        self.regime.invitations.extend(is_possible.then_some((self.row, seat)));
        is_possible
    }

    /// Keeps walking, or settles at the place that they have reached, or finds the way to it again.
    fn carry_on(&mut self) -> Result<(), Trouble> {
        let purpose = self.me.activity.purpose();
        let goal = if purpose == Some(Purpose::Sleep) { self.me.bed() } else { self.me.place() };
        let result = match goal {
            Some(_) if self.body.has_route() => Ok(()),
            Some(goal) => self.set_out(goal),
            None => Err(Trouble::Short(purpose.unwrap_or(Purpose::Hold), Shortage::Full)),
        };
        if result.is_err() {
            self.give_up();
        }
        result
    }

    fn set_out(&mut self, goal: Cell) -> Result<(), Trouble> {
        if self.body.cell() == goal && !self.body.has_route() {
            return self.settle(goal);
        }
        self.me.settled_in = None;
        let purpose = self.me.activity.purpose().unwrap_or(Purpose::Hold);
        let trouble = if !self.scene.go(self.body, goal, self.routed) {
            Trouble::Short(purpose, Shortage::NoWay)
        } else if self.is_barred() {
            Trouble::LockedIn
        } else {
            return Ok(());
        };
        self.body.halt();
        self.give_up();
        Err(trouble)
    }

    /// Whether a locked door lies ahead. Looking now spares a walk to it and a search on being turned back.
    pub fn is_barred(&self) -> bool {
        self.regime.is_locked(self.scene.clock())
            && !self.me.is_homeward()
            && self.body.route().skip(1).any(|cell| super::locks(self.scene.navigator, cell))
    }

    fn settle(&mut self, place: Cell) -> Result<(), Trouble> {
        if self.me.settled_in.is_some() || self.me.activity == Activity::Idle {
            return Ok(());
        }
        let tuning = &self.scene.catalog().prison;
        match self.me.activity {
            Activity::Eating if !self.regime.serve_meal() => {
                self.give_up();
                return Err(Trouble::NoFood);
            }
            Activity::Eating => self.me.busy_ticks = tuning.meal_ticks as u16,
            Activity::Washing => self.me.busy_ticks = tuning.wash_ticks as u16,
            _ => {}
        }
        self.me.settled_in = self.scene.navigator.grid.get(Layer::Paint, place);
        Ok(())
    }

    /// Drops the activity and its place. They keep their bed.
    pub fn give_up(&mut self) {
        self.scene.places.claim(&mut self.me.place, None);
        (self.me.activity, self.me.settled_in, self.me.busy_ticks) = (Activity::Idle, None, 0);
    }

    /// Finds a tile of their own nearby, so that those with nowhere to go do not stand in a heap.
    pub fn stand_about(&mut self) {
        self.give_up();
        let tile = self.scene.elbow_room(
            self.body.role(),
            self.body.next_cell(),
            false,
            &mut self.regime.dice,
        );
        self.scene.places.claim(&mut self.me.place, tile);
        if tile.is_none_or(|tile| self.set_out(tile).is_err()) {
            self.body.halt();
        }
    }
}
