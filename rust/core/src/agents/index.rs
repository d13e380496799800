//! What is derived from the agents, so that nothing has to read them all.

use super::alarms::Alarms;
use super::areas::Areas;
use super::depots::{Depots, Stocked};
use super::stock::URGENCIES;
use super::{Agent, Agents, Cause, Phase, Places, Row};
use crate::catalog::{Catalog, KindId, Where};
use crate::grid::{PackedCell, Rect};
use crate::navigation::Run;
use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use std::cell::RefCell;
use std::collections::BTreeSet;

/// A change that those in trouble wait for. Until it comes they cost nothing.
#[derive(Clone, Copy)]
pub(super) enum Awaited {
    Ways,
    Places,
    Stock,
}

#[derive(Clone)]
pub(crate) struct Index {
    pub(super) alarms: Alarms,
    pub(super) areas: Areas,
    pub(super) vacant: BTreeSet<Row>,
    /// How many there are of each kind, and of all who [use rooms](crate::Mind::uses_rooms).
    counts: Vec<usize>,
    room_users: usize,
    /// By [`Awaited`].
    waiting: [FixedBitSet; 3],
    pub(super) bedless: FixedBitSet,
    pub(super) owners: HashMap<PackedCell, Row>,
    /// Those who are at an activity that others are done `with`, by their tile.
    pub(super) attendants: HashMap<PackedCell, Row>,
    /// For each activity that takes items, how many of each urgency are on their way to it.
    pub(super) wanting: Vec<[u32; URGENCIES]>,
    /// How many of an item are spoken for in a room, and how many are on their way to it.
    pub(super) promised: HashMap<Stocked, [u32; 2]>,
    pub(super) depots: RefCell<Depots>,
    /// What routes have cost in this tick, and room to make one in.
    pub(super) effort: usize,
    pub(super) runs: [Vec<Run>; 2],
}

impl Index {
    /// Also tells `places` what is taken, and who is counted in or queueing at each room.
    pub fn of(agents: &Agents, catalog: &Catalog, tick: u64, places: &mut Places) -> Index {
        let mut index = Index {
            alarms: Alarms::of(agents, tick),
            areas: Areas::new(),
            vacant: (0..agents.rows()).filter(|&row| agents.get(row).is_none()).collect(),
            counts: vec![0; catalog.agents.count()],
            room_users: 0,
            waiting: Default::default(),
            bedless: FixedBitSet::new(),
            owners: HashMap::default(),
            attendants: HashMap::default(),
            wanting: vec![[0; URGENCIES]; catalog.activities.count()],
            promised: HashMap::default(),
            depots: RefCell::default(),
            effort: 0,
            runs: Default::default(),
        };
        agents.loads.values().for_each(|load| index.note_load(load, true));
        for (row, agent) in agents.iter() {
            index.enrol(catalog, row, agent.kind, true);
            index.note_task(catalog, places, row, agent, true);
            index.note_turn(catalog, row, Some(agent));
            if let Some(bed) = agent.bed {
                places.set_owned(bed.cell(), true);
                index.owners.insert(bed, row);
            }
        }
        index
    }

    /// How many agents there are of a kind.
    pub fn count(&self, kind: KindId) -> usize {
        self.counts[usize::from(kind)]
    }

    pub fn population(&self) -> usize {
        self.counts.iter().sum()
    }

    /// How many are neither villagers nor walkers. Without any, rooms need no places.
    pub fn room_users(&self) -> usize {
        self.room_users
    }

    /// Those who stand in an area, or whose route may pass through it.
    pub fn near(&self, area: Rect) -> Vec<Row> {
        self.areas.meeting(area)
    }

    /// Among these are all who are stranded.
    pub fn awaiting_ways(&self) -> Vec<Row> {
        self.waiting_for(Awaited::Ways)
    }

    pub(super) fn waiting_for(&self, change: Awaited) -> Vec<Row> {
        self.waiting[change as usize].ones().collect()
    }

    pub(super) fn enrol(&mut self, catalog: &Catalog, row: Row, kind: KindId, has_come: bool) {
        let change = if has_come { 1 } else { usize::MAX };
        let count = &mut self.counts[usize::from(kind)];
        *count = count.wrapping_add(change);
        if catalog.agents[kind].uses_rooms() {
            self.room_users = self.room_users.wrapping_add(change);
        }
        self.waiting.iter_mut().chain([&mut self.bedless]).for_each(|set| set.grow(row + 1));
    }

    /// Counts all that follows from a task, or with `is_counted` false takes that back. A task
    /// changes only between the two.
    #[inline]
    pub(super) fn note_task(
        &mut self,
        catalog: &Catalog,
        places: &mut Places,
        row: Row,
        Agent { task, .. }: &Agent,
        is_counted: bool,
    ) {
        let activity = &catalog.activities[task.activity];
        if task.has_claim {
            places.set_taken(task.goal.cell(), is_counted);
        }
        if let Some(key) = activity.links.venue.zip(task.site) {
            let rank =
                if let Phase::Queueing { rank } = task.phase { Some((rank, row)) } else { None };
            places.count_in(key, rank, is_counted);
        }
        if !activity.takes.is_empty() && !task.is_working() {
            let count = &mut self.wanting[usize::from(task.activity)][usize::from(task.urgency)];
            *count = if is_counted { *count + 1 } else { *count - 1 };
        }
        if !activity.links.serves.is_empty() && task.is_working() {
            _ = if is_counted {
                self.attendants.insert(task.goal, row)
            } else {
                self.attendants.remove(&task.goal)
            };
        }
    }

    /// Takes in how a turn has left someone, or that they have gone.
    #[inline]
    pub(super) fn note_turn(&mut self, catalog: &Catalog, row: Row, agent: Option<&Agent>) {
        let area = |agent: &Agent| agent.walk.bounds().union(Rect::of_cell(agent.task.goal.cell()));
        self.areas.set(row, agent.map(area));
        let awaits = match agent.and_then(|agent| agent.trouble).map(|trouble| trouble.cause) {
            Some(Cause::NoWay) => [true, true, false],
            Some(Cause::NoExit | Cause::NoEntrance | Cause::Locked) => [true, false, false],
            Some(Cause::NoRoom | Cause::Full) => [false, true, false],
            Some(Cause::NoStock(_)) => [false, false, true],
            Some(Cause::NoStaff | Cause::TooFar) | None => [false; 3],
        };
        self.waiting.iter_mut().zip(awaits).for_each(|(set, awaits)| set.set(row, awaits));
        let is_bedless = |agent: &Agent| {
            agent.bed.is_none()
                && catalog.agents[agent.kind].home.is_some()
                // A guest has none until they need it, so that a game can choose it.
                && catalog.agents[agent.kind].visit.is_none()
                && catalog.activities[agent.task.activity].at != Where::Edge
        };
        self.bedless.set(row, agent.is_some_and(is_bedless));
    }
}
