//! One agent's turn: the means by which the runner and policies change a task, and the alarm after.

use super::places::{Seeker, SiteKey};
use super::router::Goal;
use super::{Agent, Cause, Context, PersonId, Phase, Row, Source, Task, Trouble, timetable};
use crate::catalog::{Activity, ActivityKind, AgentKind, KindId, Mind, Role, Where};
use crate::clock::HOUR;
use crate::dice::Dice;
use crate::events::{Event, EventKind};
use crate::grid::Cell;
use crate::navigation::Navigator;
use crate::notices::{Deed, Notice, Topic};
use std::num::NonZeroU8;

/// People walk up to this many percent faster or slower than their kind, so that a crowd strings out.
const GAIT_PERCENT: u32 = 6;
/// Those who make items for their own piece of furniture hand them over this often.
const BATCH_TICKS: u64 = HOUR / 6;

pub(crate) struct Turn<'a, 'b> {
    pub cx: &'a mut Context<'b>,
    pub row: Row,
    pub dice: Dice,
    /// Whether they have just heard an hour strike.
    pub is_new_hour: bool,
    /// What has come to nothing in this turn, and so is not tried again in it.
    pub(super) failed: Option<Trouble>,
    wake_at: Option<u64>,
}

impl<'b> Context<'b> {
    /// Acts for someone, with their needs and work reckoned up to now. Unless it `is_own_turn`, an
    /// alarm that is set stays so.
    #[inline]
    pub(super) fn turn<T>(
        &mut self,
        row: Row,
        is_own_turn: bool,
        act: impl FnOnce(&mut Turn<'_, 'b>) -> T,
    ) -> T {
        let (catalog, tick, agent) = (self.catalog, self.tick, &mut self.agents[row]);
        let dice = Dice::of_turn(self.around.seed, agent.number, tick);
        agent.alarm = agent.alarm.filter(|_| !is_own_turn);
        let ticks = self.agents.reckon_needs(catalog, row, tick);
        let mut turn =
            Turn { cx: self, row, dice, is_new_hour: false, failed: None, wake_at: None };
        turn.reckon_work(ticks);
        let result = act(&mut turn);
        turn.finish();
        result
    }

    /// Acts for someone out of their turn.
    pub fn with<T>(&mut self, row: Row, act: impl FnOnce(&mut Turn<'_, 'b>) -> T) -> T {
        self.turn(row, false, act)
    }
}

impl<'b> Turn<'_, 'b> {
    #[inline]
    pub fn me(&self) -> &Agent {
        &self.cx.agents[self.row]
    }

    #[inline]
    pub fn me_mut(&mut self) -> &mut Agent {
        &mut self.cx.agents[self.row]
    }

    /// Whether they have left the world in this turn.
    #[inline]
    pub fn is_gone(&self) -> bool {
        self.cx.agents.get(self.row).is_none()
    }

    #[inline]
    pub fn kind(&self) -> &'b AgentKind {
        &self.cx.catalog.agents[self.me().kind]
    }

    /// The catalog's row for their task.
    #[inline]
    pub fn activity(&self) -> &'b ActivityKind {
        &self.cx.catalog.activities[self.me().task.activity]
    }

    #[inline]
    pub fn cell(&self) -> Cell {
        self.me().walk.cell(self.cx.tick)
    }

    #[inline]
    pub fn has_route(&self) -> bool {
        self.me().walk.has_route(self.cx.tick)
    }

    /// A need from 0 to 100.
    #[inline]
    pub fn need(&self, need: KindId) -> u32 {
        self.cx.agents.points(self.row, need)
    }

    /// Asks for another turn within some ticks, whatever the task.
    pub fn wake_within(&mut self, ticks: u64) {
        let at = self.cx.tick + ticks;
        self.wake_at = Some(self.wake_at.map_or(at, |old| old.min(at)));
    }

    #[inline]
    pub fn id(&self) -> PersonId {
        PersonId::of(self.me().number, self.row)
    }

    pub fn tell(&mut self, kind: EventKind) {
        let (agent, person, spot) = (self.me().kind, self.id(), self.cell().into());
        self.cx.events.push(Event { serial: 0, tick: self.cx.tick, kind, agent, person, spot });
    }

    /// Tells a game that listens about their activity, unless they only stand or walk.
    #[inline]
    pub(super) fn notify(&mut self, topic: Topic, notice: fn(Deed) -> Notice) {
        if self.cx.notices.is_wanted(topic)
            && self.kind().vehicle.is_none()
            && !matches!(self.activity().known(), Activity::Idle | Activity::Walking)
        {
            let object = self.cx.agents.object_of(self.cx, self.cx.objects, self.row);
            let deed = Deed { person: self.id(), activity: self.me().task.activity, object };
            self.cx.notices.push(notice(deed));
        }
    }

    /// They think again at once, in case it is now urgent or met.
    pub fn set_need(&mut self, need: KindId, points: u32) {
        self.cx.agents.set_points(self.row, need, points);
        self.me_mut().review_at = self.cx.tick;
    }

    /// With none, their kind's. It holds for the rest of a walk that is under way.
    pub fn set_speed(&mut self, speed: Option<NonZeroU8>) {
        self.me_mut().speed = speed;
        let (speed, tick) = (self.speed(self.activity()), self.cx.tick);
        self.me_mut().walk.change_speed(tick, speed);
    }

    pub fn set_trouble(&mut self, activity: KindId, cause: Cause) {
        self.me_mut().trouble = Some(Trouble { activity, cause });
    }

    #[inline]
    pub(super) fn site(&self) -> Option<SiteKey> {
        self.activity().links.venue.zip(self.me().task.site)
    }

    /// Every change to a task goes through here, so that what is derived from it stays true.
    #[inline]
    pub(super) fn change_task(&mut self, change: impl FnOnce(&mut Task)) {
        let Context { around, agents, index, places, .. } = &mut *self.cx;
        index.note_task(around.catalog, places, self.row, &agents[self.row], false);
        change(&mut agents[self.row].task);
        index.note_task(around.catalog, places, self.row, &agents[self.row], true);
    }

    /// Puts a task in place of the present one, whose place goes to the next in its queue.
    pub(super) fn replace_task(&mut self, task: Task) {
        self.put_down(false);
        self.make_room();
        self.change_task(|old| *old = task);
    }

    /// Drops the task. They finish any step that is under way, and then choose again.
    pub fn drop_task(&mut self) {
        let (tick, idle) = (self.cx.tick, self.cx.catalog.id_of(Activity::Idle));
        let me = self.me_mut();
        me.walk.stop(tick);
        me.review_at = tick;
        let goal = me.walk.origin(tick).into();
        self.replace_task(Task::new(idle, Source::Pastime { until: 0 }, goal));
    }

    /// Takes them out of the world.
    pub fn remove(&mut self) {
        self.set_bed(None);
        self.put_down(false);
        self.make_room();
        let data = self.cx.agents.data.remove(&self.row).unwrap_or_default();
        if self.kind().vehicle.is_none() {
            self.cx.notices.push(Notice::PersonRemoved(self.id(), self.me().kind, data.into()));
        }
        let Context { around, agents, index, places, .. } = &mut *self.cx;
        agents.assignments.remove(&self.row);
        if let Some(agent) = agents.all[self.row].take() {
            index.note_task(around.catalog, places, self.row, &agent, false);
            index.enrol(around.catalog, self.row, agent.kind, false);
            index.vacant.insert(self.row);
        }
    }

    /// The standing that they would have at an activity. Someone who is in or entering a door that
    /// would then bar them keeps the one that they have.
    #[inline]
    fn role_for(&self, activity: &ActivityKind) -> Role {
        let Agent { role, walk, .. } = self.me();
        let wanted = self.kind().role_at(activity).unwrap_or(*role);
        let can_change = || {
            let (ways, stride) = (self.cx.ways(wanted), walk.stride(self.cx.tick));
            ways.region(stride.cell).is_some()
                && stride.under_way().is_none_or(|step| ways.can_step(stride.cell, step))
        };
        if wanted == walk.role || can_change() { wanted } else { walk.role }
    }

    /// Where they can walk for an activity. Locked doors are out of the graph, so another way is found.
    #[inline]
    pub(super) fn ways_for(&self, activity: &ActivityKind) -> Navigator<'b> {
        let catalog = self.cx.catalog;
        let is_locked =
            !activity.homeward && self.cx.agents.timetable.is_locked(catalog, self.cx.tick);
        self.cx.navigator.with_access(catalog.access(self.role_for(activity), is_locked))
    }

    #[inline]
    pub(super) fn seeker(&self, activity: &ActivityKind) -> Result<Seeker<'b>, Cause> {
        Seeker::new(self.ways_for(activity), self.me().walk.origin(self.cx.tick))
            .ok_or(Cause::Locked)
    }

    /// Why there is no way, given a test of whether some ways would do.
    pub(super) fn obstacle(
        &self,
        activity: &ActivityKind,
        would_do: impl FnOnce(Navigator, Cell) -> bool,
    ) -> Cause {
        let open = self.cx.ways(self.role_for(activity));
        let is_locked = open.access != self.ways_for(activity).access
            && would_do(open, self.me().walk.origin(self.cx.tick));
        match activity.at {
            _ if is_locked => Cause::Locked,
            Where::Edge => Cause::NoExit,
            _ => Cause::NoWay,
        }
    }

    fn speed(&self, activity: &ActivityKind) -> u32 {
        let kind = self.kind();
        let speed =
            if activity.runs { kind.run_speed } else { (kind.speed * self.pace() / 100).max(2) };
        if let Some(own) = self.me().speed {
            return (u32::from(own.get()) * speed / kind.speed).clamp(1, 100);
        }
        let gait = self.me().number.wrapping_mul(0x85eb_ca6b) >> 16;
        match kind.needs.is_empty() {
            true => speed,
            false => (speed * (100 - GAIT_PERCENT + gait % (2 * GAIT_PERCENT + 1)) / 100).min(100),
        }
    }

    /// Sets them walking for an activity, as of a tick, and returns where the walk ends. If there
    /// is no way they go on as they were.
    pub(super) fn set_out(
        &mut self,
        activity: &ActivityKind,
        goal: Goal,
        tick: u64,
    ) -> Result<Cell, Cause> {
        let (ways, from, number) =
            (self.ways_for(activity), self.me().walk.origin(tick), self.me().number);
        let Some(end) = self.cx.route(ways, from, goal, number) else {
            return Err(self.obstacle(activity, |open, from| match goal {
                Goal::Tile(to) | Goal::Place(to) => open.check_reach(from, to).is_ok(),
                Goal::Site(key) => self
                    .cx
                    .places
                    .site(key)
                    .is_some_and(|site| open.check_reach(from, site.middle()).is_ok()),
                Goal::Edge => open.leads_to(self.cx.edge, from),
            }));
        };
        self.follow_route(activity, tick);
        Ok(end)
    }

    /// Gives them the route that the router has just made.
    pub(super) fn follow_route(&mut self, activity: &ActivityKind, tick: u64) {
        let (role, speed) = (self.role_for(activity), self.speed(activity));
        let walk = &mut self.cx.agents[self.row].walk;
        walk.role = role;
        walk.stop(tick);
        let start = walk.origin(tick);
        walk.follow(&self.cx.index.runs[0], speed, self.cx.around.navigator.grid);
        self.track_dirt(start);
    }

    /// Gives them an activity at a tile, for so many ticks once they are there, or else until they
    /// are given another. If there is no way they go on as they were.
    pub fn send(&mut self, activity: Activity, goal: Cell, stay: Option<u16>) -> Result<(), Cause> {
        self.send_as(self.cx.catalog.id_of(activity), goal, stay)
    }

    /// The same for any row that names no room.
    pub fn send_as(&mut self, id: KindId, goal: Cell, stay: Option<u16>) -> Result<(), Cause> {
        // An order came before this tick, so a walker does not lose the tick in which it is routed.
        let tick = self.cx.tick - u64::from(self.kind().mind == Mind::Walker && !self.has_route());
        let aim = if self.kind().uses_rooms() { Goal::Place(goal) } else { Goal::Tile(goal) };
        self.set_out(&self.cx.catalog.activities[id], aim, tick)?;
        self.replace_task(Task::new(id, Source::Given { stay }, goal.into()));
        Ok(())
    }

    /// The same where they are.
    pub fn stay(&mut self, activity: Activity, stay: Option<u16>) {
        let (id, tick) = (self.cx.catalog.id_of(activity), self.cx.tick);
        self.me_mut().walk.stop(tick);
        let goal = self.me().walk.origin(tick).into();
        self.replace_task(Task::new(id, Source::Given { stay }, goal));
    }

    /// The same at the map's edge, by which they then leave.
    pub fn send_out(&mut self, activity: Activity) -> Result<(), Cause> {
        let id = self.cx.catalog.id_of(activity);
        let goal = self.set_out(&self.cx.catalog.activities[id], Goal::Edge, self.cx.tick)?;
        self.replace_task(Task::new(id, Source::Given { stay: Some(0) }, goal.into()));
        Ok(())
    }

    /// The same at a free place in a room, which they take now.
    pub fn send_to_place(&mut self, activity: Activity, place: Cell) -> Result<(), Cause> {
        let id = self.cx.catalog.id_of(activity);
        let row = &self.cx.catalog.activities[id];
        let site = row.links.venue.and_then(|venue| self.cx.places.holder(venue, place));
        let site = Some(site.filter(|_| row.at == Where::Room).ok_or(Cause::NoRoom)?);
        self.set_out(row, Goal::Tile(place), self.cx.tick)?;
        let source = Source::Given { stay: Some(row.ticks as u16) };
        self.replace_task(Task { has_claim: true, site, ..Task::new(id, source, place.into()) });
        Ok(())
    }

    /// Whether time alone changes anything for them.
    #[inline]
    pub(super) fn keeps_hours(&self) -> bool {
        let kind = self.kind();
        kind.mind == Mind::Plain
            || kind.timetable
            || !kind.needs.is_empty()
            || kind.vehicle.is_some()
    }

    /// Sets the alarm for the next thing that they wait for.
    #[inline]
    fn finish(self) {
        let (catalog, tick) = (self.cx.catalog, self.cx.tick);
        if let Some(me) = self.cx.agents.get(self.row) {
            let for_task = match me.task.phase {
                _ if me.walk.has_route(tick) => Some(me.walk.arrives()),
                Phase::Working { ends, .. } => {
                    let batch = (self.stocks_own_piece() || self.activity().links.makes_pooled)
                        .then_some(tick + BATCH_TICKS);
                    ends.into_iter().chain(batch).min()
                }
                Phase::Queueing { .. } => Some(self.queue_deadline()),
                Phase::Travelling | Phase::Fetching | Phase::Nearing => Some(tick),
            };
            let review =
                (!me.task.is_binding(catalog) && !self.is_serving()).then_some(me.review_at);
            let hour =
                self.keeps_hours().then(|| timetable::strike(catalog, self.row, me.heard + 1));
            let at = [for_task, review, hour, self.wake_at].into_iter().flatten().min();
            if let Some(at) =
                at.map(|at| at.max(tick + 1)).filter(|&at| me.alarm.is_none_or(|old| at < old))
            {
                self.cx.agents[self.row].alarm = Some(at);
                self.cx.index.alarms.set(self.row, at);
            }
        }
        self.cx.index.note_turn(catalog, self.row, self.cx.agents.get(self.row));
    }
}
