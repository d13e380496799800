//! The save's prisoners, guards and timetable.

use super::contents::Hours;
use super::equivalents::{self, Object};
use super::{Import, Outcome};
use crate::building::{Order, Tool};
use crate::catalog::Role;
use crate::grid::{Cell, Rect};
use foldhash::HashMap;

/// Someone who is saved in a wall or in water starts on an open tile within this many.
const REFUGE_REACH: i32 = 3;

impl Import<'_> {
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
        for (prisoner, ()) in self.objects(|object| (object == Object::Inmate).then_some(())) {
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

    pub(super) fn bring_people(&mut self) {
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

        let mut inmates = Vec::new();
        for (prisoner, ()) in self.objects(|object| (object == Object::Inmate).then_some(())) {
            let home = prisoner
                .room
                .filter(|room| beds.contains_key(room))
                .or_else(|| homes.get(&prisoner.id?).copied());
            let bed = home.and_then(|room| beds.get_mut(&room)?.pop());
            let ways = self.world.navigator(Role::INMATE);
            let leads_home =
                |&start: &Cell| bed.is_none_or(|bed| ways.check_reach(start, bed).is_ok());
            let start =
                prisoner.cell().and_then(|cell| self.refuge(cell)).filter(leads_home).or(bed);
            self.summary.note_placed(
                start.is_some(),
                prisoner.kind,
                if bed.is_some() { "inmate" } else { "inmate without a cell" },
            );
            inmates.extend(start.map(|start| (start, bed)));
        }
        self.world.take_over(&inmates);

        for (guard, ()) in self.objects(|object| (object == Object::Guard).then_some(())) {
            let start = guard.cell().and_then(|cell| self.refuge(cell));
            let before = self.world.prison().guard_count();
            self.apply(start.map_or(Order::new(Tool::Hire), |cell| {
                Order::click(Tool::Hire, 0, [cell.x, cell.y])
            }));
            self.summary.note_placed(
                self.world.prison().guard_count() > before,
                guard.kind,
                "guard",
            );
        }
    }

    fn refuge(&self, cell: Cell) -> Option<Cell> {
        let ways = self.world.navigator(Role::INMATE);
        (0..=REFUGE_REACH).find_map(|reach| {
            let area = Rect::of_cell(cell).grown(reach);
            let mut cells = (area.y..area.bottom())
                .flat_map(|y| (area.x..area.right()).map(move |x| Cell::new(x, y, 0)));
            cells.find(|&cell| ways.region_at(cell).is_ok())
        })
    }
}
