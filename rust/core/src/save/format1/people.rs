//! The four crowds and the walkers of format 1, as agents. Each function gives `None` for a value
//! that is out of range.

use super::layout::{self, Body, Content, Crowd};
use crate::agents::{
    Agent, Agents, Cause, MOST_PEOPLE, Phase, Row, Source, Status, Task, Trouble, Walk,
    WalkerRecord,
};
use crate::catalog::{Activity, Catalog, KindId, Mind, Role, Where};
use crate::clock::{Clock, HOUR};
use crate::grid::{Cell, Grid, PackedCell};
use crate::navigation::{DELTAS, Navigation, Navigator, push_run, stepped};
use crate::prison::{Inmate, Prison};
use crate::rooms::Rooms;
use crate::world::State;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Everyone has a turn within this many ticks.
const FIRST_TURN_TICKS: usize = 20;

/// For each village, the ticks at which each villager is grown and dies, by row.
type Lives = Vec<BTreeMap<Row, (u64, u64)>>;

struct Migration<'a> {
    tick: u64,
    catalog: &'a Catalog,
    grid: &'a Grid,
    rooms: Rooms,
    navigation: RefCell<Navigation>,
    agents: &'a mut Agents,
    prison: &'a mut Prison,
}

fn members<M>(crowd: &Crowd<M>) -> impl Iterator<Item = (usize, &Body, &M)> {
    let rows = crowd.bodies.iter().zip(&crowd.minds).enumerate();
    rows.filter_map(|(row, (body, mind))| Some((row, body, mind.as_ref()?)))
}

/// Inmates keep their rows, by which guards and visitors know them.
pub(super) fn bring_over(state: &mut State, old: &Content) -> Option<Lives> {
    let State { tick, catalog, grid, agents, prison, walkers, .. } = state;
    let (rooms, navigation) = (Rooms::build(grid, catalog), RefCell::new(Navigation::new(catalog)));
    agents.highest_number = old.prison.regime.highest_number.max(old.villages.highest_number);
    let mut migration = Migration { tick: *tick, catalog, grid, rooms, navigation, agents, prison };
    members(&old.prison.inmates)
        .try_for_each(|(row, body, inmate)| migration.inmate(row, body, inmate))?;
    members(&old.prison.guards).try_for_each(|(_, body, guard)| migration.guard(body, guard))?;
    members(&old.prison.callers)
        .try_for_each(|(_, body, caller)| migration.caller(body, caller))?;
    walkers.highest_id = old.walkers.highest_id;
    for (&id, walker) in &old.walkers.all {
        walkers.all.insert(id, migration.walker(walker)?);
    }
    let mut lives = |village: &layout::Village| {
        let life = |(_, body, one): (_, _, &layout::Villager)| {
            Some((migration.villager(body, one)?, (one.grown_at, one.dies_at)))
        };
        members(&village.villagers).map(life).collect()
    };
    old.villages.all.iter().map(&mut lives).collect()
}

impl Migration<'_> {
    fn spot(&self, old: layout::PackedCell) -> Option<PackedCell> {
        let bits = old.get() as i32 >> 1;
        self.on_map(Cell::new(bits & 1023, bits >> 10 & 1023, bits >> 20))
    }

    fn on_map(&self, cell: Cell) -> Option<PackedCell> {
        self.grid.size().contains(cell).then(|| cell.into())
    }

    fn activity(&self, names: &[&str], index: u32) -> Option<KindId> {
        self.catalog.activities.find(names.get(index as usize)?)
    }

    /// A route was checked step by step, so it is kept only as far as it is still open.
    fn agent(&self, mind: Mind, number: u32, body: &Body) -> Option<Agent> {
        let (kind, role) =
            (self.catalog.kind_with(mind)?, Role::BUILT_IN.get(body.role as usize)?.0);
        let (catalog, access) = (self.catalog, self.catalog.access(role, false));
        let ways = Navigator { grid: self.grid, catalog, derived: &self.navigation, access };
        let (start, mut runs) = (self.spot(body.spot)?.cell(), Vec::new());
        let old_runs = std::iter::once(&body.run).chain(body.later_runs.iter().rev());
        let mut cell = start;
        for step in old_runs
            .flat_map(|run| std::iter::repeat_n(usize::from(run & 15), usize::from(run >> 4)))
        {
            if step >= DELTAS.len() || !ways.can_step(cell, step) {
                break;
            }
            push_run(&mut runs, step as u8, 1);
            cell = stepped(cell, step);
        }
        let speed = if body.is_running {
            catalog.agents[kind].run_speed
        } else {
            catalog.agents[kind].speed
        };
        let mut walk = Walk::new(role, start, self.tick);
        walk.follow(&runs, speed, self.grid);
        let walk = walk.under_way(self.spot(body.came_from)?.cell(), body.progress, body.delay);
        let mut agent = Agent::new(catalog, number, kind, walk, self.tick);
        agent.task.goal = cell.into();
        Some(agent)
    }

    fn trouble(&self, old: Option<layout::Trouble>, activity: KindId) -> Option<Option<Trouble>> {
        let (activity, cause) = match old {
            None => return Some(None),
            Some(layout::Trouble::Short(purpose, shortage)) => (
                self.activity(&layout::PURPOSES, purpose)?,
                *[Cause::NoRoom, Cause::NoWay, Cause::Full].get(shortage as usize)?,
            ),
            Some(layout::Trouble::NoFood) => (
                self.catalog.id_of(Activity::Eating),
                Cause::NoStock(self.catalog.known.prison?.meals),
            ),
            Some(layout::Trouble::LockedIn) => (activity, Cause::Locked),
            Some(layout::Trouble::NoExit) => (activity, Cause::NoExit),
            Some(layout::Trouble::NoEntrance) => (activity, Cause::NoEntrance),
        };
        Some(Some(Trouble { activity, cause }))
    }

    fn put(&mut self, row: Row, mut agent: Agent) -> Option<Row> {
        agent.alarm = Some(
            agent
                .walk
                .arrives()
                .clamp(self.tick + 1, self.tick + 1 + (row % FIRST_TURN_TICKS) as u64),
        );
        (row < MOST_PEOPLE).then(|| self.agents.put(self.catalog, row, agent)).map(|()| row)
    }

    fn inmate(&mut self, row: Row, body: &Body, old: &layout::Inmate) -> Option<()> {
        let (catalog, mut agent) = (self.catalog, self.agent(Mind::Inmate, old.number, body)?);
        let mut id = self.activity(&layout::ACTIVITIES, old.activity)?;
        let spot = |old: Option<layout::PackedCell>| {
            old.map_or(Some(None), |old| self.spot(old).map(Some))
        };
        let (bed, place) = (spot(old.bed)?, spot(old.place)?);
        agent.reckoned_at =
            self.tick.checked_sub((self.tick as u16).wrapping_sub(old.thought_at).into())?;
        (agent.bed, agent.heard) = (bed, Clock::at(agent.reckoned_at).hours());
        agent.trouble = self.trouble(old.trouble, id)?;
        let until = self.agents.timetable.period(agent.heard).until();
        let duty = catalog.slots[catalog.slots.find(layout::SLOTS.get(old.slot as usize)?)?]
            .duties
            .ids()
            .next();
        agent.done = duty
            .filter(|&duty| old.is_done && catalog.activities[duty].has_end())
            .map(|duty| (duty, until));

        let known = catalog.activities[id].known();
        id = if known == Activity::Leaving { catalog.id_of(Activity::Released) } else { id };
        let activity = &catalog.activities[id];
        let (goal, source) = match known {
            Activity::Arriving | Activity::Caught => {
                (bed.or(Some(agent.task.goal)), Source::Given { stay: Some(0) })
            }
            Activity::Leaving | Activity::Escaping => {
                (Some(agent.task.goal), Source::Given { stay: Some(0) })
            }
            _ if activity.at == Where::Bed => (bed, Source::Pastime { until }),
            _ if duty == Some(id) => (place, Source::Duty { until }),
            _ => (place, Source::Pastime { until }),
        };
        if let Some(goal) = goal {
            let busy = if old.busy_ticks == 0 && known == Activity::Visiting {
                HOUR
            } else {
                old.busy_ticks.into()
            };
            let working = |room| Phase::Working {
                room: Some(room).filter(|_| activity.room_restores),
                ends: activity.has_end().then_some(agent.reckoned_at + busy),
            };
            let room = self.rooms.at(self.grid, goal.cell()).filter(|_| activity.at == Where::Room);
            agent.task = Task {
                phase: old.settled_in.map_or(Phase::Nearing, working),
                has_claim: place == Some(goal),
                site: room.map(|room| room.anchor.into()),
                ..Task::new(id, source, goal)
            };
        }
        self.put(row, agent)?;
        for (name, value) in layout::NEEDS.iter().zip(old.needs) {
            self.agents.set_raw_need(row, catalog.needs.find(name)?, value.into());
        }
        let layout::Inmate { hours_left, misery, is_ill, has_slept, .. } = *old;
        self.prison.inmates.resize(row + 1, None);
        self.prison.inmates[row] =
            Some(Inmate { hours_left, misery, is_ill, has_slept, has_wanted: false });
        self.prison.runaways.extend((known == Activity::Escaping).then_some(row));
        Some(())
    }

    /// Someone on an errand, who stays so long once they are there. If they `stand`, they are.
    fn errand(&self, agent: &mut Agent, id: KindId, stay: Option<u16>, stands: bool) {
        let is_leaving = self.catalog.activities[id].at == Where::Edge;
        let source =
            if is_leaving { Source::Chain { until: self.tick } } else { Source::Given { stay } };
        agent.task = Task::new(id, source, agent.task.goal);
        if stands && !is_leaving {
            agent.task.phase =
                Phase::Working { room: None, ends: stay.map(|stay| self.tick + u64::from(stay)) };
        }
    }

    fn guard(&mut self, body: &Body, old: &layout::Guard) -> Option<()> {
        let (mut agent, id) = (
            self.agent(Mind::Guard, old.number, body)?,
            self.activity(&layout::ACTIVITIES, old.activity)?,
        );
        self.errand(&mut agent, id, Some(1), !body.is_moving);
        agent.trouble = self.trouble(old.trouble, id)?;
        let (row, known) =
            (self.put(self.agents.rows(), agent)?, self.catalog.activities[id].known());
        self.prison.guards.extend((known != Activity::Leaving).then_some(row));
        self.prison.chases.extend((known == Activity::Chasing).then_some((row, old.quarry as Row)));
        Some(())
    }

    fn caller(&mut self, body: &Body, old: &layout::Caller) -> Option<()> {
        let mind = if old.host.is_some() { Mind::Visitor } else { Mind::Driver };
        let (mut agent, id) = (
            self.agent(mind, old.number, body)?,
            self.activity(&layout::ACTIVITIES, old.activity)?,
        );
        let is_leaving = self.catalog.activities[id].at == Where::Edge;
        agent.task.goal = if is_leaving { agent.task.goal } else { self.spot(old.goal)? };
        self.errand(&mut agent, id, old.host.is_none().then_some(1), old.has_arrived);
        agent.trouble = self.trouble(old.trouble, id)?;
        let row = self.put(self.agents.rows(), agent)?;
        if let Some((host, seat)) = old.host.filter(|_| !is_leaving) {
            self.prison.hosts.insert(row, (host as Row, self.spot(seat)?));
        }
        Some(())
    }

    fn walker(&mut self, old: &layout::Walker) -> Option<WalkerRecord> {
        self.agents.highest_number = self.agents.highest_number.wrapping_add(1);
        let mut agent = self.agent(Mind::Walker, self.agents.highest_number, &old.body)?;
        let (status, [level, y, x]) = (*Status::ALL.get(old.status as usize)?, old.goal);
        let (goal, id) =
            (self.on_map(Cell::new(x, y, level))?, self.catalog.id_of(Activity::Walking));
        agent.role = agent.walk.role;
        agent.task.goal = if status == Status::Walking { goal } else { agent.task.goal };
        self.errand(&mut agent, id, None, status != Status::Walking);
        agent.trouble =
            (status == Status::Stranded).then_some(Trouble { activity: id, cause: Cause::NoWay });
        Some(WalkerRecord { row: self.put(self.agents.rows(), agent)? as u32, status, goal })
    }

    fn villager(&mut self, body: &Body, old: &layout::Villager) -> Option<Row> {
        let mut agent = self.agent(Mind::Villager, old.number, body)?;
        let &(name, is_walk) = layout::CHORES.get(old.chore as usize)?;
        let stay = old
            .busy_until
            .filter(|_| !is_walk)
            .map(|until| until.saturating_sub(self.tick).min(u16::MAX.into()) as u16);
        (agent.role, agent.task.goal) = (agent.walk.role, self.spot(old.goal)?);
        self.errand(&mut agent, self.catalog.activities.find(name)?, stay, stay.is_some());
        self.put(self.agents.rows(), agent)
    }
}
