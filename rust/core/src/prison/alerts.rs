//! What is wrong with the prison, and where to look. Alerts are worked out when asked for.

use super::inmate::{Activity, Trouble};
use super::person::{Person, PersonId, room_label};
use super::places::Shortage;
use super::{Prison, scene::Scene};
use crate::catalog::{Need, Purpose, Role, Slot};
use crate::grid::Cell;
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
    /// Inmates lack a bed, or intake does.
    Beds,
    /// A room that the timetable or the ill need is missing, faulty, cut off or full.
    Room,
    /// There are inmates and no guards.
    Guards,
}

impl Concern {
    /// Every concern, in order.
    pub const ALL: &[Concern] = Concern::VARIANTS;
}

/// Something for the player to put right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alert {
    /// What it is about.
    pub concern: Concern,
    /// What is wrong and why, in words for the player.
    pub text: String,
    /// Where to look. For a way out, where the walk begins.
    pub cell: Option<Cell>,
    /// Whom to look at.
    pub person: Option<PersonId>,
}

/// How many people share some plight, and the first of them.
type Group<'a> = (usize, Person<'a>);

fn counted(count: usize, one: &str, many: &str) -> String {
    if count == 1 { format!("1 {one}") } else { format!("{count} {many}") }
}

fn note<'a>(group: &mut Option<Group<'a>>, person: Person<'a>) {
    group.get_or_insert((0, person)).0 += 1;
}

struct Alerts<'a, 'b> {
    prison: &'a Prison,
    scene: &'a Scene<'b>,
    all: Vec<Alert>,
}

impl Prison {
    pub(crate) fn alerts(&self, scene: &Scene) -> Vec<Alert> {
        let mut alerts = Alerts { prison: self, scene, all: Vec::new() };
        if self.is_running() {
            alerts.survey_people();
            alerts.survey_rooms();
            alerts.survey_beds();
        }
        alerts.all.sort_by_key(|alert| alert.concern);
        alerts.all
    }
}

impl Alerts<'_, '_> {
    fn add(&mut self, concern: Concern, text: String, cell: Option<Cell>) {
        self.all.push(Alert { concern, text, cell, person: None });
    }

    fn add_group(
        &mut self,
        concern: Concern,
        (count, first): Group,
        [one, many]: [&str; 2],
        rest: &str,
    ) {
        let text = format!("{} {rest}", counted(count, one, many)).trim_end().replace(" .", ".");
        self.all.push(Alert {
            concern,
            text,
            cell: Some(first.body.cell()),
            person: Some(first.id()),
        });
    }

    fn survey_people(&mut self) {
        let catalog = self.scene.catalog();
        let [mut escaping, mut hungry, mut bedless, mut ill] = [None; 4];
        let mut troubles = BTreeMap::<Trouble, Option<Group>>::new();
        self.prison.people().for_each(|person| {
            if let Some(trouble) = person.trouble {
                note(troubles.entry(trouble).or_default(), person);
            }
            let Some(inmate) = person.inmate.filter(|inmate| inmate.is_resident()) else { return };
            let plights = [
                (&mut escaping, person.activity == Activity::Escaping),
                (&mut hungry, inmate.need(Need::Food) < catalog.prison.unmet_below),
                (&mut bedless, inmate.bed.is_none()),
                (&mut ill, inmate.is_ill),
            ];
            plights.into_iter().filter(|plight| plight.1).for_each(|plight| note(plight.0, person));
        });
        let are = ["inmate is", "inmates are"];
        if let Some(group) = escaping {
            self.add_group(Concern::Escape, group, are, "trying to escape");
        }
        if let Some(group) = hungry {
            self.add_group(Concern::Food, group, are, "going hungry");
        }
        if let Some(group) = bedless {
            self.add_group(Concern::Beds, group, ["inmate has", "inmates have"], "no bed");
        }
        if ill.is_some() {
            self.explain_room(Purpose::Heal, Concern::Room);
        }
        for (trouble, group) in
            troubles.into_iter().filter_map(|(trouble, group)| Some((trouble, group?)))
        {
            let sentence = trouble.sentence(catalog);
            match trouble {
                _ if trouble.is_stranding() => {
                    self.add_group(
                        Concern::Stranded,
                        group,
                        ["person is", "people are"],
                        &sentence.replacen('S', "s", 1),
                    );
                }
                // A short queue at the start of a slot is no fault.
                Trouble::Short(purpose, Shortage::Full) if self.is_late_for(purpose) => {
                    self.add_group(Concern::Room, group, are, &format!("waiting. {sentence}"));
                }
                _ => {}
            }
        }
        if self.prison.inmates.len() > 0 && self.prison.guards.len() == 0 {
            self.add(Concern::Guards, "There are no guards to stop an escape".into(), None);
        }
    }

    fn is_late_for(&self, purpose: Purpose) -> bool {
        let (timetable, clock) = (self.prison.timetable(), self.scene.clock());
        let is_ending = timetable[(clock.hour() + 1) % 24] != timetable[clock.hour()]
            && clock.into_hour() > 200;
        purpose == Purpose::Heal
            || (is_ending && !matches!(purpose, Purpose::Sleep | Purpose::Work))
    }

    fn survey_rooms(&mut self) {
        if self.prison.inmates.len() == 0 {
            return;
        }
        let has = |slot| self.prison.timetable().contains(&slot);
        let (meals, work, showers, yard) =
            (has(Slot::Eat), has(Slot::Work), has(Slot::Shower), has(Slot::Yard));
        if !meals {
            self.add(Concern::Food, "The timetable has no meal".into(), None);
        }
        self.explain_room(Purpose::Eat, Concern::Food);
        let kitchens = self.scene.places.pools(Purpose::Cook);
        let (kitchen, larder) = (kitchens.map(|pool| pool.first).next(), self.prison.larder());
        let is_supplied = |pool: &super::places::Pool| {
            self.scene.ways(Role::Staff).leads_to(self.scene.edge, pool.first)
        };
        if !self.explain_room(Purpose::Cook, Concern::Food) {
            let why = match () {
                () if !work => Some("The timetable has no work hours, so nobody cooks"),
                () if !self.scene.places.pools(Purpose::Cook).any(is_supplied) => {
                    Some("No delivery of food can reach a kitchen")
                }
                () if larder.meals == 0 => {
                    Some("There is no cooked food. It takes more cookers or work hours")
                }
                () => None,
            };
            why.into_iter().for_each(|why| self.add(Concern::Food, why.into(), kitchen));
        }
        for (purpose, is_wanted) in [(Purpose::Wash, showers), (Purpose::Exercise, yard)] {
            _ = is_wanted && self.explain_room(purpose, Concern::Room);
        }
    }

    /// Says why some inmates have no room for a purpose, if that is so. Returns whether it is.
    fn explain_room(&mut self, purpose: Purpose, concern: Concern) -> bool {
        let places = &*self.scene.places;
        let cut_off =
            places.pools(Purpose::Sleep).filter(|beds| places.check(purpose, beds.region).is_err());
        let inmates: u32 =
            cut_off.map(|beds| places.count(beds)).map(|(all, free)| all - free).sum();
        let room = room_label(self.scene.catalog(), purpose);
        match places.pools(purpose).next() {
            None if self.scene.catalog().room_for(purpose).is_none() => return false,
            None => self.explain_faulty(purpose, concern, format!("There is no working {room}")),
            Some(_) if inmates == 0 => return false,
            Some(pool) => {
                let who = counted(inmates as usize, "inmate has", "inmates have");
                self.add(concern, format!("{who} no way to the {room}"), Some(pool.first));
            }
        }
        true
    }

    /// Adds to a text what is wrong with the largest room for a purpose that does not work.
    fn explain_faulty(&mut self, purpose: Purpose, concern: Concern, text: String) {
        let catalog = self.scene.catalog();
        let rooms = self.scene.rooms.list().into_iter();
        let faulty =
            rooms.filter(|room| catalog.rooms[room.kind].purpose == Some(purpose) && !room.works());
        match faulty.min_by_key(|room| std::cmp::Reverse(room.tiles)) {
            Some(room) => self.add(
                concern,
                format!("{text}. {}", room.faults(catalog).join(". ")),
                Some(room.anchor),
            ),
            None => self.add(concern, text, None),
        }
    }

    fn survey_beds(&mut self) {
        let Scene { places, edge, .. } = self.scene;
        let leads_out = |role, cell| self.scene.ways(role).leads_to(edge, cell);
        let beds = || places.pools(Purpose::Sleep);
        let open = beds().filter(|beds| leads_out(Role::Inmate, beds.first));
        let nearest = open.map(|beds| beds.first).min_by_key(|&bed| self.scene.depth(bed));
        let mut free =
            beds().filter(|beds| places.count(beds).1 > 0).map(|beds| beds.first).peekable();
        let first_free = free.peek().copied();
        let is_shut = !free.any(|bed| leads_out(Role::Staff, bed));
        if nearest.is_some() {
            self.add(Concern::WayOut, "An inmate could walk off the map".into(), nearest);
        }
        match first_free {
            _ if !self.prison.is_intake_open() => {}
            None if self.prison.inmates.len() == 0 => {
                self.explain_faulty(
                    Purpose::Sleep,
                    Concern::Beds,
                    "Intake needs a bed in a working cell".into(),
                );
            }
            Some(_) if is_shut => {
                self.add(Concern::Beds, "Newcomers have no way to a free bed".into(), first_free)
            }
            _ => {}
        }
    }
}
