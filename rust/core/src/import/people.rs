//! The save's prisoners, staff and timetable.

use super::contents::{self, Hours};
use super::equivalents::{self, Object};
use super::syntax::unescaped;
use super::{Import, Outcome, at};
use crate::building::{Order, Tool};
use crate::catalog::{Activity, Role};
use crate::grid::{Cell, Layer, Rect};
use foldhash::HashMap;

/// Someone who is saved in a wall or in water starts on an open tile within this many.
const REFUGE_REACH: i32 = 3;
/// The longest sentence.
const MOST_DAYS: f64 = 100.0;

impl<'a> Import<'a> {
    /// There is one timetable here, so it is the one that the most prisoners follow.
    pub(super) fn set_timetable(&mut self) {
        let own = HashMap::<&str, Hours>::from_iter(self.contents.timetables.iter().rev().copied());
        let normal = own.get("Normal").or(own.get("")).copied().unwrap_or_default();
        // A class follows `Normal` in each hour that it leaves unset.
        let followed = |class: Option<&str>| -> Hours {
            let hours = class.and_then(|class| own.get(class));
            std::array::from_fn(|hour| hours.and_then(|hours| hours[hour]).or(normal[hour]))
        };
        let mut followers = HashMap::<Hours, usize>::default();
        for prisoner in self.prisoners() {
            *followers.entry(followed(prisoner.class)).or_default() += 1;
        }
        let timetables = Vec::from_iter(
            self.contents.timetables.iter().map(|&(class, _)| (class, followed(Some(class)))),
        );
        let is_set = |hours: &Hours| hours.iter().any(Option::is_some);
        // Of equals the last is taken.
        let candidates = timetables.iter().rev().map(|timetable| timetable.1).chain([normal]);
        let chosen = candidates.max_by_key(|hours| (followers.get(hours), is_set(hours)));
        let Some(hours) = chosen.filter(is_set) else {
            return self.summary.note(
                Outcome::NoEquivalent,
                "missing timetable, for which ours stands in",
                "",
                1,
            );
        };
        for (hour, name) in (0..).zip(hours).filter_map(|(hour, name)| Some((hour, name?))) {
            let Some(slot) = equivalents::slot(name) else {
                self.summary.note(Outcome::NoEquivalent, &format!("{name} hour"), "", 1);
                continue;
            };
            self.apply(Order { hour: Some(hour), ..Order::new(Tool::Schedule).with_kind(slot) });
            self.summary.note(Outcome::Imported, &format!("{name} hour"), slot, 1);
        }
        for (class, _) in timetables.iter().filter(|other| other.1 != hours) {
            self.summary.note(Outcome::NoEquivalent, &format!("timetable for {class}"), "", 1);
        }
    }

    /// Each prisoner, with a bed in their own cell.
    fn house_prisoners(&self) -> Vec<(&'a contents::Object<'a>, Option<Cell>)> {
        let mut beds = HashMap::<i64, Vec<Cell>>::default();
        for bed in self.world.free_beds() {
            self.room_ids
                .get(&bed)
                .into_iter()
                .for_each(|&room| beds.entry(room).or_default().push(bed));
        }
        let mut rooms = Vec::from_iter(
            self.contents
                .rooms
                .iter()
                .filter(|(id, _)| beds.contains_key(id))
                .filter_map(|(&id, room)| Some((room.occupant?, id))),
        );
        rooms.sort_unstable();
        let homes = HashMap::<i64, i64>::from_iter(rooms);

        let prisoners = self.prisoners().into_iter().map(|prisoner| {
            let home = prisoner
                .room
                .filter(|room| beds.contains_key(room))
                .or_else(|| homes.get(&prisoner.id?).copied());
            (prisoner, home.and_then(|room| beds.get_mut(&room)?.pop()))
        });
        prisoners.collect()
    }

    pub(super) fn prisoners(&self) -> Vec<&'a contents::Object<'a>> {
        let prisoners = self.objects(|object| (object == Object::Inmate).then_some(()));
        prisoners.into_iter().map(|prisoner| prisoner.0).collect()
    }

    pub(super) fn bring_inmates(&mut self) {
        let prisoners = self.house_prisoners();
        // No door is opened for someone who is only passing, as on the bus.
        let homes = Vec::from_iter(prisoners.iter().filter_map(|&(prisoner, bed)| {
            let room = || self.world.grid().get(Layer::Paint, prisoner.cell()?);
            let is_home =
                |room| self.world.catalog().has_beds(room) || self.is_for(Activity::Held, room);
            bed.or_else(|| prisoner.cell().filter(|_| room().is_some_and(is_home)))
        }));
        self.let_inmates_eat(&homes);

        let canteens = self.places_for(Activity::Eating);
        let mut shelters = [self.places_for(Activity::Held), canteens.clone()].concat().into_iter();
        let shelter = shelters.find(|&cell| self.reaches_any(cell, &canteens));
        let (mut inmates, mut brought) = (Vec::new(), Vec::new());
        for (prisoner, bed) in prisoners {
            let stood = prisoner.cell().and_then(|cell| self.refuge(cell, Role::INMATE));
            let start = match bed {
                Some(bed) => stood.filter(|&cell| self.reaches_any(cell, &[bed])).or(Some(bed)),
                None => {
                    stood.filter(|&cell| self.reaches_any(cell, &canteens)).or(shelter).or(stood)
                }
            };
            let became = if bed.is_some() { "inmate" } else { "inmate without a cell" };
            self.summary.note_placed(start.is_some(), prisoner.kind, became);
            inmates.extend(start.map(|start| (start, bed)));
            brought.extend(start.map(|_| prisoner));
        }
        let first = self.world.person_rows();
        self.world.take_over(&inmates);
        (first..).zip(brought).for_each(|(row, prisoner)| self.introduce(row, prisoner));
    }

    pub(super) fn bring_staff(&mut self) {
        let staff =
            self.objects(|object| if let Object::Staff(kind) = object { Some(kind) } else { None });
        let kitchens = self.places_for(Activity::Cooking);
        for (person, kind) in staff {
            let start = person.cell().and_then(|cell| self.refuge(cell, Role::STAFF));
            // A cook who was saved behind a door that is not here would feed nobody.
            let ways = self.world.navigator(Role::STAFF);
            let is_cut_off = |from| kitchens.iter().all(|&to| ways.check_reach(from, to).is_err());
            let moved = kitchens.first().filter(|_| kind == "cook" && start.is_none_or(is_cut_off));
            let start = moved.copied().or(start);
            let row = self.world.person_rows();
            self.apply(
                start.map_or(Order::new(Tool::Hire), |cell| at(Tool::Hire, cell)).with_kind(kind),
            );
            self.introduce(row, person);
            self.summary.note_placed(self.world.person_rows() > row, person.kind, kind);
        }
    }

    /// A year there is a day here, and everyone has at least one left.
    fn introduce(&mut self, row: usize, person: &contents::Object) {
        let hours =
            person.years_left.map(|years| (24.0 * years.clamp(1.0, MOST_DAYS)).round() as u16);
        self.world.set_biography(row, &unescaped(&person.name.join(" ")), hours);
    }

    fn refuge(&self, cell: Cell, role: Role) -> Option<Cell> {
        let ways = self.world.navigator(role);
        (0..=REFUGE_REACH).find_map(|reach| {
            let area = Rect::of_cell(cell).grown(reach);
            let mut cells = (area.y..area.bottom())
                .flat_map(|y| (area.x..area.right()).map(move |x| Cell::new(x, y, 0)));
            cells.find(|&cell| ways.region_at(cell).is_ok())
        })
    }
}
