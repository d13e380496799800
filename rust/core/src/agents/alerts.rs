//! What is wrong for the agents of any game, and where to look. Alerts are worked out when asked for.

use super::{Cause, Person, PersonId, Shortfall, Trouble, View};
use crate::catalog::{KindId, Mind, Role, Where};
use crate::grid::{Cell, Rect};
use crate::rooms::Room;
use std::collections::BTreeMap;
use strum::{IntoStaticStr, VariantArray};

/// What an alert is about. The more urgent come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Concern {
    /// Someone is trying to escape.
    Escape,
    /// An inmate could walk off the map.
    WayOut,
    /// Someone has no way to where they should be.
    Stranded,
    /// Inmates are going hungry, or will.
    Food,
    /// A career is in debt, or lost.
    Debt,
    /// Its money will soon be gone.
    Money,
    /// Inmates lack a bed, or intake does.
    Beds,
    /// Some other need is unmet.
    Needs,
    /// A room that is needed is missing, faulty, cut off, full or far.
    Room,
    /// There are inmates and no guards.
    Guards,
    /// Builders cannot get on with a plan.
    Jobs,
    /// There is no way to a room.
    Unreachable,
    /// A room does not work.
    Faulty,
    /// A minor need is unmet.
    Comforts,
}

/// How soon an alert must be seen to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Urgency {
    /// Someone may get away, or come to harm.
    Danger,
    /// People go without something.
    Warning,
    /// What has been built is not of use yet, or life could be better.
    Note,
}

impl Urgency {
    /// Every one, the most urgent first.
    pub const ALL: &[Urgency] = Urgency::VARIANTS;
}

impl Concern {
    /// Every concern, in order.
    pub const ALL: &[Concern] = Concern::VARIANTS;

    /// How soon its alerts must be seen to.
    pub fn urgency(self) -> Urgency {
        use Concern::*;
        match self {
            Escape | WayOut | Stranded | Food | Debt => Urgency::Danger,
            Money | Beds | Needs | Room | Guards | Jobs | Unreachable => Urgency::Warning,
            Faulty | Comforts => Urgency::Note,
        }
    }
}

/// Something for the player to put right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alert {
    /// What it is about.
    pub concern: Concern,
    /// What is wrong and why, in words for the player.
    pub text: String,
    /// Where to look. For a way out, the last gap that it passes through; for no way, what blocks it.
    pub cell: Option<Cell>,
    /// Whom to look at.
    pub person: Option<PersonId>,
    /// For a way out, where the walk begins.
    pub start: Option<Cell>,
}

/// How many people share some plight, and the first of them.
pub(crate) type Group<'a> = (usize, Person<'a>);

/// Counts someone in a group.
#[inline]
pub(crate) fn note<'a>(group: &mut Option<Group<'a>>, person: Person<'a>) {
    group.get_or_insert((0, person)).0 += 1;
}

pub(crate) struct Alerts<'a> {
    pub view: View<'a>,
    pub all: Vec<Alert>,
    /// For each need, those for whom it is unmet.
    pub wanting: Vec<Option<Group<'a>>>,
}

/// Such as `3 inmates are`.
pub(crate) fn subject(count: usize, label: &str, [one, many]: [&str; 2]) -> String {
    format!("{} {}", crate::text::counted(count, label), if count == 1 { one } else { many })
}

pub(crate) const ARE: [&str; 2] = ["is", "are"];
pub(crate) const HAVE: [&str; 2] = ["has", "have"];

impl<'a> Alerts<'a> {
    /// Reads everyone once. `also` sees each of them too.
    pub fn of(view: View<'a>, mut also: impl FnMut(Person<'a>)) -> Alerts<'a> {
        let (catalog, mut troubles) = (view.catalog, BTreeMap::new());
        let mut alerts =
            Alerts { view, all: Vec::new(), wanting: vec![None; catalog.needs.count()] };
        let people =
            (0..view.agents.rows()).filter_map(|row| view.agents.person(catalog, view.tick, row));
        for person in people.filter(|person| person.traits().uses_rooms()) {
            if let Some(trouble) = person.trouble {
                // Whatever they are stranded from, one sentence covers them all.
                let key = (trouble, (!trouble.is_stranding()).then_some(person.kind));
                note(troubles.entry(key).or_default(), person);
            }
            for need in person.traits().needs.ids() {
                if view.agents.points(person.row, need) < catalog.prison.unmet_below {
                    note(&mut alerts.wanting[usize::from(need)], person);
                }
            }
            also(person);
        }
        alerts.of_needs();
        let mut told = BTreeMap::<String, (Trouble, Group)>::new();
        for ((trouble, _), group) in
            troubles.into_iter().filter_map(|(key, group)| Some((key, group?)))
        {
            match trouble.is_stranding() {
                true => {
                    told.entry(trouble.sentence(catalog)).or_insert((trouble, (0, group.1))).1.0 +=
                        group.0
                }
                false => alerts.of_waiting(trouble, group),
            }
        }
        told.into_iter()
            .for_each(|(sentence, (trouble, group))| alerts.of_stranded(&sentence, trouble, group));
        view.agents
            .shortfalls
            .recent(view.tick)
            .for_each(|(trouble, kind, missed)| alerts.of_shortfall(trouble, kind, missed));
        alerts.of_visits();
        alerts
    }

    pub fn add(
        &mut self,
        concern: Concern,
        text: impl Into<String>,
        cell: Option<Cell>,
    ) -> &mut Alert {
        self.all.push(Alert { concern, text: text.into(), cell, person: None, start: None });
        self.all.last_mut().expect("it was just added")
    }

    pub fn add_group(
        &mut self,
        concern: Concern,
        (count, first): Group,
        verb: [&str; 2],
        rest: &str,
    ) -> &mut Alert {
        let text = format!("{} {rest}", subject(count, &first.traits().label, verb));
        let alert = self.add(concern, text, Some(first.body.cell()));
        alert.person = Some(first.id());
        alert
    }

    /// The rooms for an activity that do not work, the largest first.
    pub fn faulty_rooms(&self, activity: KindId) -> Vec<Room> {
        let (kinds, mut rooms) =
            (Vec::from_iter(self.view.catalog.rooms_for(activity)), self.view.rooms.list());
        rooms.retain(|room| kinds.contains(&room.kind) && !room.works());
        rooms.sort_by_key(|room| std::cmp::Reverse(room.tiles));
        rooms
    }

    /// Adds to a text what is wrong with the largest room for an activity that does not work.
    pub fn add_faulty(&mut self, activity: KindId, concern: Concern, text: String) {
        self.add_about(self.faulty_rooms(activity).first(), concern, text);
    }

    /// The same for one room.
    pub fn add_about(&mut self, room: Option<&Room>, concern: Concern, text: String) {
        let faults = room.into_iter().flat_map(|room| room.faults(self.view.catalog));
        let text = Vec::from_iter([text].into_iter().chain(faults)).join(". ");
        self.add(concern, text, room.map(|room| room.anchor));
    }

    /// Food has a concern of its own.
    pub fn concern_of(&self, need: Option<KindId>, otherwise: Concern) -> Concern {
        let food = self.view.catalog.known.prison.map(|rows| rows.food);
        if need.is_some() && need == food { Concern::Food } else { otherwise }
    }

    fn concern_for(&self, activity: KindId) -> Concern {
        self.concern_of(
            self.view.catalog.activities[activity].need.as_ref().map(|need| need.id()),
            Concern::Room,
        )
    }

    /// The place for an activity that is nearest to a cell as the crow flies, whether or not there is a way.
    pub fn place_near(&self, activity: KindId, cell: Cell) -> Option<Cell> {
        let sites = self.view.places.sites(self.view.catalog.activities[activity].links.venue?);
        sites
            .map(|(_, site)| site.middle())
            .min_by_key(|&place| super::router::distance(place, cell))
    }

    /// What keeps a role from a goal: the first door on the way that bars it, or with no way even
    /// through doors, the tile at which it comes nearest.
    pub fn blockage(&self, role: Role, from: Cell, goal: Cell) -> Cell {
        let (ways, grid) = (self.view.ways(role), self.view.navigator.grid);
        if let Ok(path) = self.view.navigator.find_path(from, goal) {
            return path.cells().find(|&cell| ways.region(cell).is_none()).unwrap_or(from);
        }
        let (region, target) = (ways.region(from), Rect::of_cell(goal));
        let mut chunks = Vec::from_iter(grid.size().chunks());
        chunks.sort_by_key(|pos| pos.rect().gap_to(target));
        let mut best = (i32::MAX, from);
        for pos in chunks {
            let detour = 8 * (pos.level - goal.level).abs();
            if pos.rect().gap_to(target) + detour >= best.0 {
                continue;
            }
            for (patch, _) in ways.patches(pos).into_iter().filter(|patch| Some(patch.1) == region)
            {
                let area = patch.on_map(pos);
                let (x, y) = (
                    goal.x.clamp(area.x, area.right() - 1),
                    goal.y.clamp(area.y, area.bottom() - 1),
                );
                best = best.min((area.gap_to(target) + detour, Cell::new(x, y, pos.level)));
            }
        }
        best.1
    }

    /// The tile of the map's edge to which there is a way through every door, or else the nearest.
    pub fn edge_near(&self, cell: Cell) -> Cell {
        let (view, mut runs) = (self.view, Vec::new());
        let nearest = || {
            view.edge
                .cells()
                .iter()
                .copied()
                .min_by_key(|&edge| super::router::distance(edge, cell))
        };
        view.navigator.add_runs_down(&mut runs, view.edge, cell).or_else(nearest).unwrap_or(cell)
    }

    fn of_needs(&mut self) {
        let (catalog, timetable) = (self.view.catalog, &self.view.agents.timetable);
        for (id, need) in catalog.needs.entries() {
            self.of_tired(id);
            let (Some(plight), Some(group)) = (&need.unmet, self.wanting[usize::from(id)]) else {
                continue;
            };
            if need.minor {
                let remedy = Some(catalog.remedy(id)).filter(|remedy| !remedy.is_empty());
                let text = remedy.map_or(plight.clone(), |remedy| format!("{plight}. {remedy}"));
                self.add_group(Concern::Comforts, group, ARE, &text);
                continue;
            }
            let asked = need.timetable.as_ref().filter(|asked| {
                timetable.0.iter().filter(|&&slot| slot == asked.slot.id()).count()
                    < asked.hours as usize
            });
            let why =
                asked.map_or(String::new(), |asked| format!(". The timetable has {}", asked.fault));
            self.add_group(
                self.concern_of(Some(id), Concern::Needs),
                group,
                ARE,
                &format!("{plight}{why}"),
            );
        }
    }

    fn of_stranded(&mut self, sentence: &str, trouble: Trouble, (count, first): Group) {
        let (from, at) = (first.body.cell(), self.view.catalog.activities[trouble.activity].at);
        let goal = match (trouble.cause, at) {
            (Cause::NoExit, _) => Some(self.edge_near(from)),
            (Cause::NoEntrance, _) | (_, Where::Bed) if first.bed().is_some() => first.bed(),
            _ => self.place_near(trouble.activity, from),
        };
        let cell = goal.map_or(from, |goal| self.blockage(first.body.role(), from, goal));
        let text = format!("{} {}", subject(count, "person", ARE), sentence.replacen('S', "s", 1));
        self.add(Concern::Stranded, text, Some(cell)).person = (cell == from).then(|| first.id());
    }

    /// A queue is no fault, and nor is work for which there is no call. Duties are judged when they are over.
    fn of_waiting(&mut self, trouble: Trouble, group @ (count, first): Group) {
        let (catalog, concern) = (self.view.catalog, self.concern_for(trouble.activity));
        let row = &catalog.activities[trouble.activity];
        let is_duty = first.traits().timetable
            && self.view.agents.timetable.hours_for(catalog, trouble.activity) > 0;
        let text = format!("waiting. {}", trouble.sentence(catalog));
        match trouble.cause {
            Cause::NoRoom if first.mind == Mind::Plain => {
                let text = format!("{} {text}", subject(count, &first.traits().label, ARE));
                self.add_faulty(trouble.activity, concern, text);
            }
            _ if is_duty => {}
            Cause::Full if row.queue || first.traits().hired => {}
            Cause::Full | Cause::NoStaff | Cause::NoStock(_) => {
                _ = self.add_group(concern, group, ARE, &text)
            }
            _ => {}
        }
    }

    fn of_shortfall(
        &mut self,
        trouble @ Trouble { activity, cause }: Trouble,
        kind: KindId,
        missed: Shortfall,
    ) {
        let (catalog, here) = (self.view.catalog, missed.spot.cell());
        let (row, room) = (&catalog.activities[activity], catalog.room_label(activity));
        let (verb, why) = match cause {
            Cause::TooFar if row.has_end() => {
                (["was late for", "were late for"], trouble.sentence(catalog))
            }
            Cause::Full => {
                let places = row.links.venue.map_or(0, |venue| self.view.places.capacity(venue));
                let is_attended = row.with.is_some();
                let why = match is_attended {
                    true => format!("The queue in the {room} is too long"),
                    false => format!("The {room} has too few places: {places} in all"),
                };
                (["missed"; 2], why)
            }
            _ => (["missed"; 2], trouble.sentence(catalog)),
        };
        let who = subject(missed.count as usize, &catalog.agents[kind].label, verb);
        let text = format!("{who} {}. {why}", row.label.as_deref().unwrap_or_default());
        let cell = if cause == Cause::Full {
            self.place_near(activity, here).unwrap_or(here)
        } else {
            here
        };
        self.add(self.concern_for(activity), text, Some(cell));
    }

    fn of_visits(&mut self) {
        let (view, catalog) = (self.view, self.view.catalog);
        for (id, kind) in catalog.agents.entries().filter(|_| view.agents.is_intake_open) {
            let Some(first) = view.first_room_step(id).filter(|_| view.reception(id).is_none())
            else {
                continue;
            };
            let (who, room) = (kind.label.to_lowercase(), catalog.room_label(first));
            match self.place_near(first, Cell::new(0, 0, 0)) {
                Some(place) => {
                    let cell = self.blockage(Role(kind.role.id()), self.edge_near(place), place);
                    self.add(
                        Concern::Room,
                        format!("No {who} can come: there is no way in to the {room}"),
                        Some(cell),
                    );
                }
                None => self.add_faulty(
                    first,
                    Concern::Room,
                    format!("No {who} can come: there is no working {room}"),
                ),
            }
        }
    }
}
