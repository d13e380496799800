//! What is wrong with the prison, and where to look. Alerts are worked out when asked for.

use super::inmate::Trouble;
use super::person::{PersonId, room_label};
use super::places::Shortage;
use super::roll_call::{Group, RollCall};
use super::{Prison, scene::Scene};
use crate::catalog::{Need, Purpose, Role, Slot};
use crate::grid::{Cell, Facing, Layer};
use strum::{IntoStaticStr, VariantArray};

/// With the walk to it, a seat serves about this many in a meal of two hours.
const SITTINGS: usize = 4;

/// With fewer hours of sleep in the timetable, that is why inmates are exhausted.
const ENOUGH_SLEEP: usize = 7;
const ARE: [&str; 2] = ["inmate is", "inmates are"];
const HAVE: [&str; 2] = ["inmate has", "inmates have"];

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
    /// Some other need is unmet.
    Needs,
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
    /// Where to look. For a way out, the last gap that it passes through.
    pub cell: Option<Cell>,
    /// Whom to look at.
    pub person: Option<PersonId>,
    /// For a way out, where the walk begins.
    pub start: Option<Cell>,
}

struct Alerts<'a, 'b> {
    prison: &'a Prison,
    scene: &'a Scene<'b>,
    roll: &'a RollCall<'a>,
    all: Vec<Alert>,
}

impl Prison {
    pub(crate) fn alerts(&self, scene: &Scene) -> Vec<Alert> {
        let mut alerts =
            Alerts { prison: self, scene, roll: &RollCall::of(self, scene), all: Vec::new() };
        alerts.of_people();
        if !alerts.roll.by_region.is_empty() {
            alerts.of_needs();
            alerts.of_rooms();
            alerts.of_food();
        }
        alerts.of_ways_out();
        alerts.of_intake();
        alerts.all.sort_by_key(|alert| alert.concern);
        alerts.all
    }
}

impl Alerts<'_, '_> {
    fn add(&mut self, concern: Concern, text: impl Into<String>, cell: Option<Cell>) -> &mut Alert {
        self.all.push(Alert { concern, text: text.into(), cell, person: None, start: None });
        self.all.last_mut().expect("it was just added")
    }

    fn add_group(
        &mut self,
        concern: Concern,
        group: Option<Group>,
        [one, many]: [&str; 2],
        rest: &str,
    ) {
        let Some((count, first)) = group else { return };
        let text = format!("{count} {} {rest}", if count == 1 { one } else { many });
        self.add(concern, text, Some(first.body.cell())).person = Some(first.id());
    }

    fn hours_of(&self, slot: Slot) -> usize {
        self.prison.timetable().iter().filter(|&&hour| hour == slot).count()
    }

    fn of_people(&mut self) {
        let roll = self.roll;
        self.add_group(Concern::Escape, roll.escaping, ARE, "trying to escape");
        self.add_group(Concern::Beds, roll.bedless, HAVE, "no bed");
        self.add_group(Concern::Stranded, roll.overdue, ARE, "due for release, with no way out");
        for (&trouble, &group) in &roll.troubles {
            let sentence = trouble.sentence(self.scene.catalog());
            match trouble {
                _ if trouble.is_stranding() => {
                    self.add_group(
                        Concern::Stranded,
                        group,
                        ["person is", "people are"],
                        &sentence.replacen('S', "s", 1),
                    );
                }
                Trouble::Short(purpose, Shortage::Full) if self.is_late_for(purpose) => {
                    self.add_group(Concern::Room, group, ARE, &format!("waiting. {sentence}"));
                }
                _ => {}
            }
        }
        if self.prison.inmates.len() > 0 && self.prison.guards.len() == 0 {
            self.add(Concern::Guards, "There are no guards to stop an escape", None);
        }
    }

    /// A queue early in a slot is no fault.
    fn is_late_for(&self, purpose: Purpose) -> bool {
        let (timetable, clock) = (self.prison.timetable(), self.scene.clock());
        let is_ending = timetable[(clock.hour() + 1) % 24] != timetable[clock.hour()]
            && clock.into_hour() > 200;
        purpose == Purpose::Heal
            || (is_ending && !matches!(purpose, Purpose::Sleep | Purpose::Work))
    }

    fn of_needs(&mut self) {
        let meals = (0..24).filter(|&hour| self.prison.regime.starts_meal(hour)).count();
        for (&need, &group) in Need::ALL.iter().zip(&self.roll.wanting) {
            let (plight, missing) = match need {
                Need::Food => ("going hungry", (meals == 1).then_some("only one meal")),
                Need::Sleep => (
                    "exhausted",
                    (self.hours_of(Slot::Sleep) < ENOUGH_SLEEP).then_some("too little sleep"),
                ),
                Need::Hygiene => {
                    ("filthy", (self.hours_of(Slot::Shower) == 0).then_some("no shower"))
                }
                Need::Exercise => (
                    "short of exercise",
                    (self.hours_of(Slot::Yard) == 0).then_some("no yard time"),
                ),
                Need::Company => {
                    ("lonely", (self.hours_of(Slot::Free) == 0).then_some("no free time"))
                }
                Need::Health => ("gravely ill", None),
            };
            let why =
                missing.map_or(String::new(), |missing| format!(". The timetable has {missing}"));
            let concern = if need == Need::Food { Concern::Food } else { Concern::Needs };
            self.add_group(concern, group, ARE, &format!("{plight}{why}"));
        }
    }

    fn of_rooms(&mut self) {
        let (catalog, places) = (self.scene.catalog(), &*self.scene.places);
        let is_wanted = |slot, need: Need| {
            self.hours_of(slot) > 0 || self.roll.wanting[need as usize].is_some()
        };
        let wanted = [
            (Purpose::Eat, true),
            (Purpose::Cook, true),
            (Purpose::Wash, is_wanted(Slot::Shower, Need::Hygiene)),
            (Purpose::Exercise, is_wanted(Slot::Yard, Need::Exercise)),
            (Purpose::Socialise, self.roll.wanting[Need::Company as usize].is_some()),
            (Purpose::Heal, self.roll.is_anyone_ill),
        ];
        let wanted = wanted
            .into_iter()
            .filter(|&(purpose, is_wanted)| is_wanted && catalog.room_for(purpose).is_some());
        let (built, missing): (Vec<_>, Vec<_>) = wanted
            .map(|wanted| wanted.0)
            .partition(|&purpose| places.pools(purpose).next().is_some());
        let concern = |purpose| {
            if matches!(purpose, Purpose::Eat | Purpose::Cook) {
                Concern::Food
            } else {
                Concern::Room
            }
        };
        for purpose in missing {
            self.add_faulty(
                purpose,
                concern(purpose),
                format!("There is no working {}", room_label(catalog, purpose)),
            );
        }

        // There is one larder, so it is enough that someone can cook.
        let regions = &self.roll.by_region;
        let has_cooks =
            regions.iter().any(|&(region, _)| places.check(Purpose::Cook, region).is_ok());
        let mut cut_off = std::collections::BTreeMap::<Vec<Purpose>, Group>::new();
        for &(region, (count, first)) in regions {
            let is_cut_off = |&purpose: &Purpose| {
                places.check(purpose, region).is_err() && !(purpose == Purpose::Cook && has_cooks)
            };
            cut_off
                .entry(built.iter().copied().filter(is_cut_off).collect())
                .or_insert((0, first))
                .0 += count;
        }
        for (purposes, group) in cut_off.into_iter().filter(|entry| !entry.0.is_empty()) {
            let rooms =
                Vec::from_iter(purposes.iter().map(|&purpose| room_label(catalog, purpose)))
                    .join(" or ");
            self.add_group(
                concern(purposes[0]),
                Some(group),
                HAVE,
                &format!("no way to the {rooms}"),
            );
            // If just one room is out of reach the fault is at its door, and otherwise at theirs.
            if let ([purpose], Some(alert)) = (&purposes[..], self.all.last_mut()) {
                (alert.cell, alert.person) =
                    (places.pools(*purpose).next().map(|pool| pool.middle), None);
            }
        }
    }

    fn of_food(&mut self) {
        if self.hours_of(Slot::Eat) == 0 {
            self.add(Concern::Food, "The timetable has no meal", None);
        }
        let canteens = || self.scene.places.pools(Purpose::Eat);
        let seats: u32 = canteens().map(|pool| self.scene.places.count(pool).0).sum();
        let inmates = self.prison.inmates.len();
        if seats > 0 && seats as usize * SITTINGS < inmates {
            let text =
                format!("There are {seats} seats at meals for {inmates} inmates: add tables");
            self.add(Concern::Food, text, canteens().next().map(|pool| pool.first));
        }
        let kitchens = || self.scene.places.pools(Purpose::Cook).map(|pool| pool.first);
        let Some(kitchen) = kitchens().next() else { return };
        let why = match () {
            () if self.hours_of(Slot::Work) == 0 => {
                "The timetable has no work hours, so nobody cooks"
            }
            () if !kitchens().any(|kitchen| self.scene.leads_out(Role::Staff, kitchen)) => {
                "No delivery of food can reach a kitchen"
            }
            () if self.prison.larder().meals == 0 => {
                "There is no cooked food. It takes more cookers or work hours"
            }
            () => return,
        };
        self.add(Concern::Food, why, Some(kitchen));
    }

    /// Adds to a text what is wrong with the largest room for a purpose that does not work.
    fn add_faulty(&mut self, purpose: Purpose, concern: Concern, text: String) {
        let catalog = self.scene.catalog();
        let rooms = self.scene.rooms.list().into_iter();
        let faulty =
            rooms.filter(|room| catalog.rooms[room.kind].purpose == Some(purpose) && !room.works());
        let largest = faulty.min_by_key(|room| std::cmp::Reverse(room.tiles));
        let parts = [text].into_iter().chain(largest.iter().flat_map(|room| room.faults(catalog)));
        self.add(concern, Vec::from_iter(parts).join(". "), largest.map(|room| room.anchor));
    }

    fn of_ways_out(&mut self) {
        let scene = self.scene;
        let is_open = |&cell: &Cell| scene.leads_out(Role::Inmate, cell);
        let beds = scene.places.pools(Purpose::Sleep).map(|beds| beds.first).filter(is_open);
        let inmates =
            || self.roll.by_region.iter().map(|(_, (_, first))| first.body.cell()).find(is_open);
        let Some(start) = beds.min_by_key(|&bed| scene.depth(bed)).or_else(inmates) else { return };
        let holds = |layer, cell| scene.navigator.grid.get(layer, cell).is_some();
        let is_gap = |&cell: &Cell| {
            let is_between = |side: Facing| {
                [side, side.turned(2)].iter().all(|&side| holds(Layer::Wall, cell.toward(side)))
            };
            holds(Layer::Door, cell) || is_between(Facing::North) || is_between(Facing::East)
        };
        let is_by_wall =
            |&cell: &Cell| Facing::ALL.iter().any(|&side| holds(Layer::Wall, cell.toward(side)));
        let walk = scene.ways(Role::Inmate).path_down(scene.edge, start);
        // A wide breach is no gap, but the walk still brushes past its side.
        let last = walk
            .and_then(|walk| walk.cells().filter(|cell| is_gap(cell) || is_by_wall(cell)).last());
        self.add(Concern::WayOut, "An inmate could walk off the map", last.or(Some(start))).start =
            Some(start);
    }

    fn of_intake(&mut self) {
        let places = &*self.scene.places;
        let free = || {
            places.pools(Purpose::Sleep).filter(|beds| places.has_room(beds)).map(|beds| beds.first)
        };
        match free().next() {
            _ if !self.prison.is_intake_open() => {}
            None if self.prison.inmates.len() == 0 => {
                self.add_faulty(
                    Purpose::Sleep,
                    Concern::Beds,
                    "Intake needs a bed in a working cell".into(),
                );
            }
            Some(bed) if !free().any(|bed| self.scene.leads_out(Role::Staff, bed)) => {
                self.add(Concern::Beds, "Newcomers have no way to a free bed", Some(bed));
            }
            _ => {}
        }
    }
}
