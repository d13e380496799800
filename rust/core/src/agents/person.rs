//! An agent as the rest of the program sees them.

use super::{Agent, Agents, Body, MOST_PEOPLE, PersonId, Phase, Row, Trouble};
use crate::catalog::{Activity, AgentKind, Catalog, Data, KindId, Mind};
use crate::grid::Cell;
use std::fmt;

impl PersonId {
    #[inline]
    pub(crate) fn of(number: u32, row: Row) -> PersonId {
        PersonId(u64::from(number) * MOST_PEOPLE as u64 + row as u64)
    }

    /// The [`Person::number`] that they have or had.
    pub(crate) fn number(self) -> u32 {
        (self.0 / MOST_PEOPLE as u64) as u32
    }
}

/// Someone, as they are now.
#[derive(Clone, Copy)]
pub struct Person<'a> {
    /// What they are, among the catalog's agents.
    pub kind: KindId,
    /// The rules in Rust that their kind has.
    pub mind: Mind,
    /// Where they are, and their route.
    pub body: Body<'a>,
    /// What they are doing, or on their way to do, if Rust knows it by name.
    pub activity: Activity,
    /// Why they are not where they should be.
    pub trouble: Option<Trouble>,
    /// In the order in which people first came.
    pub number: u32,
    pub(crate) row: Row,
    pub(crate) agent: &'a Agent,
    agents: &'a Agents,
    catalog: &'a Catalog,
}

impl Agents {
    #[inline]
    pub(crate) fn person<'a>(
        &'a self,
        catalog: &'a Catalog,
        tick: u64,
        row: Row,
    ) -> Option<Person<'a>> {
        let agent @ &Agent { kind, trouble, number, .. } = self.get(row)?;
        let (mind, body) = (catalog.agents[kind].mind, Body { walk: &agent.walk, tick });
        let activity = catalog.activities[agent.task.activity].known().as_seen();
        Some(Person {
            kind,
            mind,
            body,
            activity,
            trouble,
            number,
            row,
            agent,
            agents: self,
            catalog,
        })
    }

    pub(crate) fn find<'a>(
        &'a self,
        catalog: &'a Catalog,
        tick: u64,
        id: PersonId,
    ) -> Option<Person<'a>> {
        self.person(catalog, tick, (id.0 % MOST_PEOPLE as u64) as Row)
            .filter(|person| person.id() == id)
    }
}

impl<'a> Person<'a> {
    /// What [`World::person`](crate::World::person) finds them by.
    #[inline]
    pub fn id(&self) -> PersonId {
        PersonId::of(self.number, self.row)
    }

    /// Their name, in the world of a seed.
    pub fn name(&self, seed: &str) -> String {
        match self.traits().vehicle {
            Some(_) => self.traits().label.clone(),
            None => self.agents.name(seed, self.number),
        }
    }

    /// The catalog's row for their kind.
    #[inline]
    pub fn traits(&self) -> &'a AgentKind {
        &self.catalog.agents[self.kind]
    }

    /// What they are doing, or on their way to do, among the catalog's activities.
    #[inline]
    pub fn activity_id(&self) -> KindId {
        self.agent.task.activity
    }

    /// Whether they have reached the place of their activity.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.agent.task.is_working()
    }

    /// Whether they are waiting in its room for a place.
    pub fn is_queueing(&self) -> bool {
        matches!(self.agent.task.phase, Phase::Queueing { .. })
    }

    /// Whether they have no way to where they should be.
    #[inline]
    pub fn is_stranded(&self) -> bool {
        self.trouble.is_some_and(Trouble::is_stranding)
    }

    /// The item that they have fetched and are carrying to their place.
    #[inline]
    pub fn carried(&self) -> Option<KindId> {
        let task = Some(&self.agent.task).filter(|task| !task.is_working())?;
        let row = &self.catalog.activities[task.activity];
        match (&row.fetch, &row.haul) {
            _ if self.activity == Activity::Delivering => {
                Some(self.catalog.known.prison?.ingredients)
            }
            (Some(fetch), _) if task.carries => Some(fetch.item.id()),
            (_, Some(haul)) if task.carries => Some(haul.item.id()),
            _ => None,
        }
    }

    /// Hundredths of a tile in a tick: their kind's, unless a game has set their own.
    pub fn speed(&self) -> u32 {
        self.agent.speed.map_or(self.traits().speed, |speed| speed.get().into())
    }

    /// What a game has set on them with [`Tool::SetPersonData`](crate::Tool::SetPersonData).
    pub fn data(&self) -> Data {
        let text = self.agents.data.get(&self.row);
        text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
    }

    /// Whether a game has told them to do something that they have not finished.
    pub fn is_assigned(&self) -> bool {
        self.agents.assignment(self.row).is_some()
    }

    /// Their own bed.
    pub fn bed(&self) -> Option<Cell> {
        self.agent.bed.map(|bed| bed.cell())
    }

    /// The tile that they have taken for their activity or to wait on, unless that is their bed.
    pub fn place(&self) -> Option<Cell> {
        self.agent.task.has_claim.then(|| self.agent.task.goal.cell())
    }

    /// Each need that their kind has, by name, from 0 to 100.
    pub fn needs(&self) -> impl Iterator<Item = (&'a str, u32)> + use<'a> {
        let Person { catalog, agents, row, body, .. } = *self;
        let points =
            move |need| (catalog.needs.name(need), agents.points_at(catalog, row, need, body.tick));
        self.traits().needs.ids().map(points)
    }

    /// One of those.
    pub fn need(&self, name: &str) -> Option<u32> {
        self.needs().find(|need| need.0 == name).map(|need| need.1)
    }

    /// What they are doing, in words for the player.
    pub fn doing(&self) -> &'a str {
        let (task, row) = (&self.agent.task, &self.catalog.activities[self.activity_id()]);
        let is_in_room =
            || super::router::distance(self.body.cell(), task.goal.cell()) <= FETCH_TILES;
        if let (Phase::Fetching, Some(haul)) = (task.phase, &row.haul) {
            return &haul.doing;
        }
        match (task.phase, &row.fetch) {
            (Phase::Working { .. }, _) => &row.doing,
            (Phase::Queueing { .. }, _) => "Queueing",
            (Phase::Fetching, Some(fetch)) if is_in_room() => &fetch.doing,
            _ => row.going.as_ref().unwrap_or(&row.doing),
        }
    }
}

/// Someone is seen to be fetching once they are this near to it.
const FETCH_TILES: i32 = 6;

impl fmt::Debug for Person<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, cell) = (self.catalog.agents.name(self.kind), self.body.cell());
        write!(
            f,
            "{kind} at {cell:?} in tick {}, {}: {:?}",
            self.body.tick,
            self.doing(),
            self.agent
        )
    }
}
