//! What befalls an inmate apart from the timetable: arrival, illness, escape, capture and release.

use super::{Prison, rows};
use crate::agents::{Agent, Cause, Ending, Row, Turn};
use crate::catalog::{Activity, Catalog, Role};
use crate::events::EventKind;
use crate::grid::PackedCell;
use serde::{Deserialize, Serialize};

/// Health on falling ill, and that at which someone is well again.
const ILL: u32 = 35;
const WELL: u32 = 90;
/// Health lost in an hour of desperation, and regained in any other.
const WASTING: u32 = 2;
const MENDING: u32 = 2;
/// In ten-thousandths: that someone released would rather stay in a village.
const SETTLE_CHANCE: u32 = 5000;
/// Someone who prowls tries one spot for this long.
const PROWL_TICKS: u16 = 30;

/// Someone serving a sentence.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inmate {
    pub(crate) hours_left: u16,
    /// Rises with each hour in which a need is unmet, and falls with each in which none is.
    pub(crate) misery: u8,
    pub(crate) is_ill: bool,
    /// Since midnight: whether they have slept in their own bed, and whether a need has been unmet.
    pub(crate) has_slept: bool,
    pub(crate) has_wanted: bool,
}

impl Inmate {
    /// Hours until their release.
    pub fn hours_left(&self) -> u16 {
        self.hours_left
    }

    /// Whether they need the infirmary.
    pub fn is_ill(&self) -> bool {
        self.is_ill
    }
}

/// Whether an inmate is inside, rather than on their way in or out with leave.
#[inline]
pub(super) fn is_resident(catalog: &Catalog, agent: &Agent) -> bool {
    let activity = catalog.activities[agent.task.activity].known();
    !matches!(activity, Activity::Arriving | Activity::Released)
}

impl Prison {
    #[inline]
    pub(super) fn record(&mut self, row: Row) -> &mut Inmate {
        self.inmates[row].as_mut().expect("every inmate has a record")
    }

    #[inline]
    pub(super) fn review_inmate(&mut self, turn: &mut Turn) {
        if turn.activity().known() == Activity::Healing
            && turn.need(rows(turn.cx.catalog).health) >= WELL
        {
            // A doctor's patient does not wait for the hour.
            self.record(turn.row).is_ill = false;
        }
        let is_desperate = turn.is_new_hour && self.live_an_hour(turn);
        let is_locked = turn.cx.agents.timetable.is_locked(turn.cx.catalog, turn.cx.tick);
        match turn.activity().known() {
            activity @ (Activity::Arriving | Activity::Caught) => self.bring_to_bed(turn, activity),
            Activity::Prowling if turn.is_new_hour || is_locked => self.give_up_escape(turn),
            Activity::Released | Activity::Escaping | Activity::Prowling => {}
            _ if !turn.is_new_hour => {}
            _ if self.record(turn.row).hours_left == 0
                && turn.send_out(Activity::Released).is_ok() =>
            {
                turn.set_bed(None);
                turn.me_mut().trouble = None;
            }
            _ if !is_locked => self.think_of_escape(turn, is_desperate),
            _ => {}
        }
    }

    /// Returns whether they are desperate.
    fn live_an_hour(&mut self, turn: &mut Turn) -> bool {
        let catalog = turn.cx.catalog;
        let (tuning, health) = (&catalog.prison, rows(catalog).health);
        let is_unmet =
            |&need: &u8| catalog.needs[need].vital && turn.need(need) < tuning.unmet_below;
        let (is_counted, mut is_wanting) = (is_resident(catalog, turn.me()), false);
        for need in turn.kind().needs.ids().filter(is_unmet) {
            is_wanting = true;
            self.books.today.note_unmet(need, is_counted);
        }
        let me = self.inmates[turn.row].as_mut().expect("every inmate has a record");
        let today = &mut self.books.today;
        today.hours += u32::from(is_counted);
        today.wanting_hours += u32::from(is_counted && is_wanting);
        today.wanting +=
            u32::from(is_counted && is_wanting && !std::mem::replace(&mut me.has_wanted, true));
        me.has_slept |=
            turn.activity().known() == Activity::Sleeping && turn.me().task.is_working();
        me.misery = if is_wanting {
            me.misery.saturating_add(1).min(48)
        } else {
            me.misery.saturating_sub(4)
        };
        me.hours_left = me.hours_left.saturating_sub(1);

        let is_desperate = u32::from(me.misery) >= tuning.desperate_hours;
        let [illness, points] = match is_desperate {
            true => [tuning.desperate_illness_chance, turn.need(health).saturating_sub(WASTING)],
            false => [tuning.illness_chance, turn.need(health) + MENDING],
        };
        let falls_ill = !me.is_ill && turn.dice.chance(illness);
        turn.cx.agents.set_points(
            turn.row,
            health,
            if falls_ill { points.min(ILL) } else { points },
        );
        me.is_ill = (me.is_ill || falls_ill) && turn.need(health) < WELL;
        if falls_ill {
            today.fell_ill += 1;
            turn.tell(EventKind::FellIll);
        }
        is_desperate
    }

    fn think_of_escape(&mut self, turn: &mut Turn, is_desperate: bool) {
        let tuning = &turn.cx.catalog.prison;
        let chance =
            if is_desperate { tuning.desperate_escape_chance } else { tuning.escape_chance };
        if turn.dice.chance(chance)
            && (is_desperate || turn.cx.leads_out(turn.me().role, turn.cell()))
        {
            self.runaways.insert(turn.row);
            self.books.today.attempts += 1;
            turn.tell(EventKind::EscapeAttempt);
            turn.me_mut().trouble = None;
            self.flee(turn);
        }
    }

    /// To the map's edge if there is a way. If not, they prowl for the rest of the hour.
    fn flee(&mut self, turn: &mut Turn) {
        let is_locked = turn.cx.agents.timetable.is_locked(turn.cx.catalog, turn.cx.tick);
        match turn.send_out(Activity::Escaping) {
            Ok(()) => {}
            Err(_) if is_locked => self.give_up_escape(turn),
            Err(_) => {
                let (ways, cell) = (turn.cx.ways(turn.me().walk.role), turn.cell());
                let tile = turn.cx.free_tile(ways, cell, true, &mut turn.dice);
                if tile.is_none_or(|tile| {
                    turn.send(Activity::Prowling, tile, Some(PROWL_TICKS)).is_err()
                }) {
                    turn.stay(Activity::Prowling, Some(PROWL_TICKS));
                }
            }
        }
    }

    fn give_up_escape(&mut self, turn: &mut Turn) {
        self.runaways.remove(&turn.row);
        turn.drop_task();
    }

    /// To their bed, through any door. A newcomer for whom no bed is left is turned away.
    pub(super) fn bring_to_bed(&mut self, turn: &mut Turn, activity: Activity) {
        let (me, id) = (turn.me(), turn.cx.catalog.id_of(activity));
        let is_on_course =
            me.task.activity == id && me.bed == Some(me.task.goal) && me.trouble.is_none();
        let bed = me.bed.map(PackedCell::cell);
        if is_on_course || bed.is_some_and(|bed| turn.send(activity, bed, Some(0)).is_ok()) {
            turn.me_mut().trouble = None;
        } else if activity == Activity::Caught {
            turn.drop_task();
        } else if bed.is_some() || turn.send_out(Activity::Released).is_err() {
            turn.stay(activity, None);
            turn.set_trouble(id, Cause::NoEntrance);
        }
    }

    pub(super) fn follow_up(&mut self, turn: &mut Turn, Ending { task, result }: Ending) {
        let activity = turn.cx.catalog.activities[task.activity].known();
        match (activity, result) {
            (Activity::Arriving, Ok(())) => {
                self.books.today.arrived += 1;
                turn.tell(EventKind::Admitted);
            }
            (Activity::Arriving, Err(_)) => self.bring_to_bed(turn, activity),
            (Activity::Escaping, Err(_)) | (Activity::Prowling, _) => self.flee(turn),
            _ if result.is_ok()
                && turn.cx.catalog.activities[task.activity].at == crate::Where::Edge =>
            {
                self.strike_off(turn, activity);
            }
            _ => {}
        }
    }

    fn strike_off(&mut self, turn: &mut Turn, activity: Activity) {
        self.runaways.remove(&turn.row);
        let has_served = self.inmates[turn.row].take().is_some_and(|me| me.hours_left == 0);
        if activity == Activity::Escaping {
            self.books.today.escaped += 1;
            turn.tell(EventKind::Escaped);
        } else if has_served {
            self.books.today.released += 1;
            turn.tell(EventKind::Released);
            let is_wild = turn.cx.navigator.grid.heights().is_some();
            if is_wild
                && turn.dice.chance(SETTLE_CHANCE)
                && turn.cx.ways(Role::PUBLIC).region(turn.cell()).is_some()
            {
                self.settlers.push((turn.cell(), turn.me().number));
            }
        }
    }
}
