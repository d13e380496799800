//! The agents of a world, as they are saved and hashed.

use super::assignments::Assigned;
use super::depots::Stocked;
use super::hauling::Load;
use super::shortfalls::Shortfalls;
use super::timetable::Timetable;
use super::{Dirt, Phase, Source, Task, Trouble, Walk};
use crate::building::WALKING_SPEEDS as SPEEDS;
use crate::catalog::{Activity, Catalog, KindId, Role, Where, is_data};
use crate::clock::{Clock, DAY};
use crate::codec::at_most;
use crate::grid::{PackedCell, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::num::NonZeroU8;

/// The most agents in one world.
pub const MOST_PEOPLE: usize = 1_000_000;

/// No tick that an agent waits for is further off than this, so that sums of them cannot overflow.
const HORIZON: u64 = 2000 * DAY;

/// An agent's place in the store. It goes to the next comer once they have left.
pub(crate) type Row = usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Agent {
    /// No other person has had it. Their name comes from it.
    pub number: u32,
    pub kind: KindId,
    /// Their standing at doors, where an activity gives them no other.
    pub role: Role,
    /// Their own, in place of their kind's.
    pub speed: Option<NonZeroU8>,
    pub walk: Walk,
    pub task: Task,
    pub bed: Option<PackedCell>,
    pub trouble: Option<Trouble>,
    /// The step of a chain that they have yet to begin, and the tick at which they give it up.
    pub next: Option<(KindId, u64)>,
    /// The duty that they have done, and the tick at which its slot ends.
    pub done: Option<(KindId, u64)>,
    /// Their needs and work are reckoned up to this tick.
    pub reckoned_at: u64,
    /// The last hour that they have heard strike, as [`Clock::hours`].
    pub heard: u64,
    /// When they next ask whether something else calls.
    pub review_at: u64,
    /// When they next have a turn.
    pub alarm: Option<u64>,
}

impl Agent {
    /// Someone who stands about, and has a turn in the next tick.
    pub fn new(catalog: &Catalog, number: u32, kind: KindId, walk: Walk, tick: u64) -> Agent {
        let (idle, spot) = (catalog.id_of(Activity::Idle), walk.origin(tick).into());
        Agent {
            number,
            kind,
            role: Role(catalog.agents[kind].role.id()),
            speed: None,
            walk,
            task: Task::new(idle, Source::Pastime { until: tick }, spot),
            bed: None,
            trouble: None,
            next: None,
            done: None,
            reckoned_at: tick,
            heard: Clock::at(tick).hours(),
            review_at: tick,
            alarm: Some(tick + 1),
        }
    }

    fn restore(&mut self, size: Size, catalog: &Catalog, tick: u64) -> bool {
        let is_activity = |id: KindId| usize::from(id) < catalog.activities.count();
        let Task { activity, phase, source, goal, site, urgency, .. } = self.task;
        let (room, ends) = match phase {
            Phase::Working { room, ends } => (room, ends),
            _ => (None, None),
        };
        let until = match source {
            Source::Duty { until } | Source::Pastime { until } | Source::Chain { until } => until,
            Source::Given { .. } => 0,
            Source::Urge { until } | Source::Assigned { until } => until,
        };
        let ticks =
            [self.alarm, ends, self.next.map(|next| next.1), Some(until), Some(self.review_at)];
        let needs_site = !matches!(phase, Phase::Nearing | Phase::Working { .. });
        self.walk.restore(size, tick)
            && self.speed.is_none_or(|speed| SPEEDS.contains(&speed.get().into()))
            && usize::from(self.kind) < catalog.agents.count()
            && [self.role, self.walk.role]
                .iter()
                .all(|role| usize::from(role.0) < catalog.roles.count())
            && [self.next, self.done].iter().flatten().all(|pair| is_activity(pair.0))
            && is_activity(activity)
            && site.map_or(!needs_site, |_| catalog.activities[activity].at == Where::Room)
            && [Some(goal), site, self.bed].iter().flatten().all(|spot| spot.is_on(size))
            && room.is_none_or(|room| usize::from(room) < catalog.rooms.count())
            && usize::from(urgency) < super::stock::URGENCIES
            && self.trouble.is_none_or(|trouble| trouble.is_sound(catalog))
            && ticks.iter().flatten().all(|&at| at <= tick + HORIZON)
            && (tick.saturating_sub(HORIZON)..=tick).contains(&self.reckoned_at)
                | (self.reckoned_at <= tick && catalog.agents[self.kind].needs.is_empty())
            && self.heard <= Clock::at(tick).hours()
    }
}

/// Every agent, and what they share.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Agents {
    #[serde(deserialize_with = "at_most::<MOST_PEOPLE, _, _>")]
    pub(super) all: Vec<Option<Agent>>,
    /// For each row, a value for each need of the catalog: see [`super::needs`].
    pub(super) needs: Vec<i32>,
    pub(super) need_count: usize,
    pub(crate) highest_number: u32,
    /// By their numbers, the names that some have been given. Events outlast them, and so do these.
    pub(super) names: BTreeMap<u32, String>,
    pub(crate) timetable: Timetable,
    /// Whether newcomers are sent for: inmates for free beds, and those who come for a visit.
    pub(crate) is_intake_open: bool,
    /// Nobody makes more of an item than this, where a policy has said how much is wanted.
    pub(crate) quotas: BTreeMap<KindId, u32>,
    /// The same for what the room with an anchor keeps. With a quota and no entry it wants none.
    pub(crate) wanted: BTreeMap<Stocked, u32>,
    /// What some of them have set out to carry.
    pub(super) loads: BTreeMap<Row, Load>,
    pub(crate) dirt: Dirt,
    /// Work that has not yet come to a whole item, in ticks.
    pub(crate) half_made: BTreeMap<KindId, u16>,
    pub(crate) shortfalls: Shortfalls,
    /// What a game has told some of them to do, and the JSON that it has set on some.
    pub(super) assignments: BTreeMap<Row, Assigned>,
    pub(crate) data: BTreeMap<Row, String>,
}

impl Agents {
    pub(crate) fn new(catalog: &Catalog) -> Agents {
        Agents {
            all: Vec::new(),
            needs: Vec::new(),
            need_count: catalog.needs.count(),
            highest_number: 0,
            names: BTreeMap::new(),
            timetable: Timetable(catalog.timetable.each_ref().map(|slot| slot.id())),
            is_intake_open: false,
            quotas: BTreeMap::new(),
            wanted: BTreeMap::new(),
            loads: BTreeMap::new(),
            dirt: Dirt::default(),
            half_made: BTreeMap::new(),
            shortfalls: Shortfalls::default(),
            assignments: BTreeMap::new(),
            data: BTreeMap::new(),
        }
    }

    /// One more than the highest row.
    pub(crate) fn rows(&self) -> usize {
        self.all.len()
    }

    #[inline]
    pub(crate) fn get(&self, row: Row) -> Option<&Agent> {
        self.all.get(row)?.as_ref()
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (Row, &Agent)> {
        self.all.iter().enumerate().filter_map(|(row, agent)| Some((row, agent.as_ref()?)))
    }

    /// Puts someone in a row that is free, with the needs of a newcomer.
    pub(crate) fn put(&mut self, catalog: &Catalog, row: Row, agent: Agent) {
        self.all.resize_with(self.all.len().max(row + 1), || None);
        self.needs.resize(self.all.len() * self.need_count, 0);
        self.all[row] = Some(agent);
        self.start_needs(catalog, row, 0);
    }

    /// Checks what was loaded, and makes room for any needs that the catalog has gained.
    pub(crate) fn restore(
        &mut self,
        size: Size,
        catalog: &Catalog,
        tick: u64,
    ) -> Result<(), String> {
        let (had, has) = (self.need_count, catalog.needs.count());
        let is_sound = had <= has
            && self.needs.len() == self.all.len() * had
            && self.needs.iter().all(|&need| super::needs::RANGE.contains(&need))
            && self.timetable.0.iter().all(|&slot| usize::from(slot) < catalog.slots.count())
            && self.shortfalls.is_sound(size, catalog)
            && self.assignments.keys().chain(self.data.keys()).all(|&row| self.get(row).is_some())
            && self.assignments.values().all(|one| one.is_sound(size, catalog, tick + HORIZON))
            && self.loads.iter().all(|(&row, load)| load.is_sound(size, catalog, self.get(row)))
            && self.dirt.is_sound(size)
            && self.names.values().all(|name| *name == super::names::tidied(name))
            && self.data.values().all(|data| is_data(data))
            && self.all.iter_mut().flatten().all(|agent| agent.restore(size, catalog, tick));
        if !is_sound {
            return Err("someone is off the map or out of range".into());
        }
        if had < has {
            let old = std::mem::replace(&mut self.needs, vec![0; self.all.len() * has]);
            self.need_count = has;
            for row in 0..self.all.len() {
                self.needs[row * has..][..had].copy_from_slice(&old[row * had..][..had]);
                self.start_needs(catalog, row, had);
            }
        }
        Ok(())
    }
}

impl std::ops::Index<Row> for Agents {
    type Output = Agent;

    #[inline]
    fn index(&self, row: Row) -> &Agent {
        self.all[row].as_ref().expect("someone is in the row")
    }
}

impl std::ops::IndexMut<Row> for Agents {
    #[inline]
    fn index_mut(&mut self, row: Row) -> &mut Agent {
        self.all[row].as_mut().expect("someone is in the row")
    }
}
