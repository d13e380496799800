//! What befalls an inmate apart from the timetable: arrival, illness, escape, capture and release.

use super::inmate::{Activity, Trouble};
use super::routine::Thinker;
use crate::catalog::{Need, Role};
use crate::clock::Clock;

/// Health on falling ill, and that at which someone is well again.
const ILL: u32 = 35;
const WELL: u32 = 90;
/// Health lost in an hour of desperation, and regained in any other.
const WASTING: u32 = 2;
const MENDING: u32 = 2;
/// In ten-thousandths: that someone released would rather stay in a village.
const SETTLE_CHANCE: u32 = 5000;

impl Thinker<'_, '_> {
    pub fn live_an_hour(&mut self) {
        let (me, tuning) = (&mut *self.me, &self.scene.catalog().prison);
        let is_wanting = Need::ALL
            .iter()
            .any(|&need| need != Need::Health && me.need(need) < tuning.unmet_below);
        me.misery = if is_wanting {
            me.misery.saturating_add(1).min(48)
        } else {
            me.misery.saturating_sub(4)
        };
        let is_desperate = u32::from(me.misery) >= tuning.desperate_hours;
        let [illness, health] = match is_desperate {
            true => {
                [tuning.desperate_illness_chance, me.need(Need::Health).saturating_sub(WASTING)]
            }
            false => [tuning.illness_chance, me.need(Need::Health) + MENDING],
        };
        let falls_ill = !me.is_ill && self.regime.dice.chance(illness);
        me.set_need(Need::Health, if falls_ill { health.min(ILL) } else { health });
        me.is_ill = (me.is_ill || falls_ill) && me.need(Need::Health) < WELL;
        self.regime.books.today.fell_ill += u32::from(falls_ill);

        me.hours_left = me.hours_left.saturating_sub(1);
        if !me.is_resident() || matches!(me.activity, Activity::Escaping | Activity::Caught) {
            return;
        }
        if me.hours_left == 0 && self.scene.leads_out(Role::Staff, self.body.cell()) {
            return self.turn_to(Activity::Leaving);
        }
        let chance =
            if is_desperate { tuning.desperate_escape_chance } else { tuning.escape_chance };
        if self.regime.dice.chance(chance)
            && !self.regime.is_locked(self.scene.clock())
            && (is_desperate || self.scene.leads_out(Role::Inmate, self.body.cell()))
        {
            self.turn_to(Activity::Escaping);
            self.me.busy_ticks = 1;
            self.regime.runaways.insert(self.row as u32);
            self.regime.books.today.attempts += 1;
        }
    }

    fn turn_to(&mut self, activity: Activity) {
        self.give_up();
        (self.me.activity, self.me.trouble) = (activity, None);
        self.body.halt();
    }

    /// To their bed, through any door. A newcomer for whom no bed is left is turned away.
    pub fn be_brought_in(&mut self, clock: Clock) -> u16 {
        self.scene.give_role(self.body, Role::Staff);
        let bed = self.me.bed();
        let is_there = bed == Some(self.body.cell()) && !self.body.has_route();
        if !is_there
            && bed.is_some_and(|bed| {
                self.body.has_route() || self.scene.go(self.body, bed, self.routed)
            })
        {
            self.me.trouble = None;
            return u16::MAX;
        }
        match self.me.activity {
            Activity::Arriving if bed.is_none() => {
                self.turn_to(Activity::Leaving);
                1
            }
            Activity::Arriving if !is_there => {
                self.me.trouble = Some(Trouble::NoEntrance);
                u16::MAX
            }
            activity => {
                self.regime.books.today.arrived += u32::from(activity == Activity::Arriving);
                self.turn_to(Activity::Idle);
                self.follow_timetable(clock, false)
            }
        }
    }

    /// To the map's edge, through any door. If the way shuts, they are an inmate again until it opens.
    pub fn leave(&mut self, clock: Clock) -> Option<u16> {
        self.scene.places.claim(&mut self.me.bed, None);
        self.scene.give_role(self.body, Role::Staff);
        let wait = super::see_out(self.scene, self.body, &mut self.me.trouble, self.routed);
        self.regime.books.today.released += u32::from(wait.is_none() && self.me.hours_left == 0);
        let is_wild = self.scene.navigator.grid.heights().is_some();
        if wait.is_none()
            && is_wild
            && self.me.hours_left == 0
            && self.regime.dice.chance(SETTLE_CHANCE)
        {
            self.regime.settlers.push((self.body.cell(), self.me.number));
        }
        if wait.is_some() && self.me.trouble.is_some() {
            self.turn_to(Activity::Idle);
            return Some(self.follow_timetable(clock, false));
        }
        wait
    }

    /// To the map's edge if there is a way. If not, they prowl for the rest of the hour.
    pub fn flee(&mut self, clock: Clock, is_new_hour: bool) -> Option<u16> {
        let is_fresh = std::mem::take(&mut self.me.busy_ticks) > 0;
        if self.scene.is_at_edge(self.body) {
            self.scene.places.claim(&mut self.me.bed, None);
            self.regime.runaways.remove(&(self.row as u32));
            self.regime.books.today.escaped += 1;
            return None;
        }
        let has_way = self.scene.leads_out(Role::Inmate, self.body.next_cell());
        if has_way
            && (self.body.has_route() || self.scene.go_out(self.body, self.routed))
            && !self.is_barred()
        {
            return Some(u16::MAX);
        }
        if has_way || self.regime.is_locked(self.scene.clock()) || (is_new_hour && !is_fresh) {
            self.regime.runaways.remove(&(self.row as u32));
            self.turn_to(Activity::Idle);
            return Some(self.follow_timetable(clock, false));
        }
        if !self.body.has_route() && !self.body.is_moving() {
            let tile = self.scene.elbow_room(
                self.body.role(),
                self.body.cell(),
                true,
                &mut self.regime.dice,
            );
            tile.map(|tile| self.scene.go(self.body, tile, self.routed));
        }
        Some(40)
    }
}
