//! What is wrong with a prison, beyond what could be with any game's agents.

use super::food::cooks;
use super::{Prison, count, inmate::is_resident};
use crate::agents::{ARE, Alerts, Concern, Group, HAVE, Person, Seeker, View, note, subject};
use crate::catalog::{Activity, KindId, Mind, Role};
use crate::grid::{Cell, Facing, Layer};
use crate::navigation::Region;
use crate::rooms::{Fitting, Room};
use indexmap::IndexMap;
use std::collections::BTreeMap;

/// The inmates in each plight.
#[derive(Default)]
struct RollCall<'a> {
    escaping: Option<Group<'a>>,
    bedless: Option<Group<'a>>,
    /// Their sentence is served, and they cannot leave.
    overdue: Option<Group<'a>>,
    /// Those who follow the timetable, by where they stand.
    by_region: IndexMap<Option<Region>, Group<'a>>,
    last_region: usize,
    is_anyone_ill: bool,
}

impl<'a> RollCall<'a> {
    #[inline]
    fn call(&mut self, prison: &Prison, view: View, person: Person<'a>) {
        let Some(inmate) =
            prison.inmate(&person).filter(|_| is_resident(view.catalog, person.agent))
        else {
            return;
        };
        let cell = person.body.cell();
        for (group, is_so) in [
            (&mut self.escaping, person.activity == Activity::Escaping),
            (&mut self.bedless, person.bed().is_none()),
            (&mut self.overdue, inmate.hours_left == 0 && !view.leads_out(Role::STAFF, cell)),
        ] {
            is_so.then(|| note(group, person));
        }
        self.is_anyone_ill |= inmate.is_ill;
        if person.body.role() == person.agent.role {
            // Neighbours nearly always share a region, which spares a look-up in the map.
            let region = view.ways(person.body.role()).region(cell);
            if self.by_region.get_index(self.last_region).is_none_or(|(&known, _)| known != region)
            {
                let entry = self.by_region.entry(region);
                self.last_region = entry.index();
                entry.or_insert((0, person));
            }
            self.by_region[self.last_region].0 += 1;
        }
    }
}

impl Prison {
    /// These and those of every agent.
    pub(crate) fn alerts<'a>(&self, view: View<'a>) -> Alerts<'a> {
        let mut roll = RollCall::default();
        let mut alerts = Alerts::of(view, |person| roll.call(self, view, person));
        roll.escaping
            .map(|group| alerts.add_group(Concern::Escape, group, ARE, "trying to escape"));
        roll.bedless.into_iter().for_each(|group| of_bedless(&mut alerts, group));
        if let Some(group @ (_, first)) = roll.overdue {
            let from = first.body.cell();
            let cell = alerts.blockage(Role::STAFF, from, alerts.edge_near(from));
            let alert =
                alerts.add_group(Concern::Stranded, group, ARE, "due for release, with no way out");
            (alert.cell, alert.person) = (Some(cell), None);
        }
        if count(view, Mind::Inmate) > 0 && self.guards.is_empty() {
            alerts.add(Concern::Guards, "There are no guards to stop an escape", None);
        }
        if !roll.by_region.is_empty() {
            of_rooms(&mut alerts, &roll);
            self.of_food(&mut alerts);
        }
        of_ways_out(&mut alerts, &roll);
        of_intake(&mut alerts);
        alerts
    }
}

/// A room for sleeping that has its bed, and does not work for some other reason.
fn faulty_with_bed(alerts: &Alerts) -> Option<Room> {
    let catalog = alerts.view.catalog;
    let has_bed = |room: &Room| {
        let bed = catalog.rooms[room.kind].places.as_ref();
        bed.is_none_or(|bed| !room.lacks(catalog).contains(&Fitting::Furniture(bed.id())))
    };
    alerts.faulty_rooms(catalog.id_of(Activity::Sleeping)).into_iter().find(has_bed)
}

fn of_bedless(alerts: &mut Alerts, group @ (count, first): Group) {
    let Some(room) = faulty_with_bed(alerts) else {
        alerts.add_group(Concern::Beds, group, HAVE, "no bed");
        return;
    };
    let who = subject(count, &first.traits().label, HAVE);
    let label = alerts.view.catalog.rooms[room.kind].label.to_lowercase();
    alerts.add_about(Some(&room), Concern::Beds, format!("{who} no working {label}"));
}

fn of_rooms(alerts: &mut Alerts, roll: &RollCall) {
    let (view, catalog) = (alerts.view, alerts.view.catalog);
    let is_unmet = |id: KindId| {
        catalog.activities[id]
            .need
            .as_ref()
            .is_some_and(|need| alerts.wanting[usize::from(need.id())].is_some())
    };
    let is_wanted = |&id: &KindId| match catalog.activities[id].known() {
        Activity::Eating | Activity::Cooking => true,
        Activity::Healing => roll.is_anyone_ill,
        Activity::Visiting => false,
        _ if catalog.activities[id].links.luxury.is_some() => false,
        _ => {
            is_unmet(id)
                || (catalog.activities[id].label.is_some()
                    && view.agents.timetable.hours_for(catalog, id) > 0)
        }
    };
    let in_rooms = catalog.activities.entries().filter(|(id, row)| {
        row.at == crate::Where::Room && catalog.rooms_for(*id).next().is_some()
    });
    let own = Vec::from_iter(
        catalog.activities_of(&catalog.agents[super::kind_with(catalog, Mind::Inmate)]),
    );
    let wanted = in_rooms.filter(|(id, row)| {
        (own.contains(id) && row.haul.is_none()) || row.known() == Activity::Healing
    });
    let (built, missing): (Vec<_>, Vec<_>) = wanted
        .map(|(id, _)| id)
        .filter(is_wanted)
        .partition(|&id| alerts.place_near(id, Cell::new(0, 0, 0)).is_some());
    let concern = |id: KindId| match catalog.activities[id].known() {
        Activity::Eating | Activity::Cooking => Concern::Food,
        _ => Concern::Room,
    };
    for id in missing {
        alerts.add_faulty(
            id,
            concern(id),
            format!("There is no working {}", catalog.room_label(id)),
        );
    }

    let reaches = |person: Person, id: KindId| {
        let seeker = Seeker::new(view.ways(person.body.role()), person.body.cell());
        seeker
            .zip(catalog.activities[id].links.venue)
            .is_some_and(|(seeker, venue)| view.places.nearest(venue, seeker).is_ok())
    };
    // Meals are carried to the canteens, so it is enough that someone can cook.
    let cooking = catalog.id_of(Activity::Cooking);
    let has_cooks =
        cooks(view) > 0 || roll.by_region.values().any(|group| reaches(group.1, cooking));
    let mut cut_off = BTreeMap::<Vec<KindId>, Group>::new();
    for &(count, first) in roll.by_region.values() {
        let is_cut_off = |&id: &KindId| !(reaches(first, id) || (id == cooking && has_cooks));
        cut_off
            .entry(built.iter().copied().filter(is_cut_off).collect())
            .or_insert((0, first))
            .0 += count;
    }
    for (ids, group @ (_, first)) in cut_off.into_iter().filter(|entry| !entry.0.is_empty()) {
        let (rooms, from) = (
            Vec::from_iter(ids.iter().map(|&id| catalog.room_label(id))).join(" or "),
            first.body.cell(),
        );
        let cell = alerts
            .place_near(ids[0], from)
            .map(|goal| alerts.blockage(first.body.role(), from, goal));
        let alert =
            alerts.add_group(concern(ids[0]), group, HAVE, &format!("no way to the {rooms}"));
        (alert.cell, alert.person) = (cell, None);
    }
}

fn of_ways_out(alerts: &mut Alerts, roll: &RollCall) {
    let view = alerts.view;
    let is_open = |&cell: &Cell| view.leads_out(Role::INMATE, cell);
    let beds = Prison::bed_venue(view).into_iter().flat_map(|venue| view.places.sites(venue));
    let beds = beds.map(|(first, _)| first.cell()).filter(is_open);
    let inmates = || roll.by_region.values().map(|(_, first)| first.body.cell()).find(is_open);
    let Some(start) = beds.min_by_key(|&bed| view.depth(bed)).or_else(inmates) else { return };
    let holds = |layer, cell| view.navigator.grid.get(layer, cell).is_some();
    let is_by_wall =
        |&cell: &Cell| Facing::ALL.iter().any(|&side| holds(Layer::Wall, cell.toward(side)));
    let walk = view.ways(Role::INMATE).path_down(view.edge, start);
    // A wide breach is no gap, but the walk still brushes past its side.
    let last = walk.and_then(|walk| {
        walk.cells().filter(|cell| holds(Layer::Door, *cell) || is_by_wall(cell)).last()
    });
    alerts.add(Concern::WayOut, "An inmate could walk off the map", last.or(Some(start))).start =
        Some(start);
}

fn of_intake(alerts: &mut Alerts) {
    let view = alerts.view;
    match Prison::free_beds(view, false).next() {
        _ if !view.agents.is_intake_open => {}
        None if count(view, Mind::Inmate) == 0 => {
            let sleeping = view.catalog.id_of(Activity::Sleeping);
            match faulty_with_bed(alerts) {
                Some(room) => alerts.add_about(
                    Some(&room),
                    Concern::Beds,
                    "Intake needs a working cell".into(),
                ),
                None => alerts.add_faulty(
                    sleeping,
                    Concern::Beds,
                    "Intake needs a bed in a working cell".into(),
                ),
            }
        }
        Some(bed) if Prison::free_beds(view, true).next().is_none() => {
            let cell = alerts.blockage(Role::STAFF, alerts.edge_near(bed), bed);
            alerts.add(Concern::Beds, "Newcomers have no way to a free bed", Some(cell));
        }
        _ => {}
    }
}
