//! A game's orders about one person, and about what the world keeps for it.

use super::World;
use super::tick::Systems;
use crate::agents::{Context, Person, Policy, Row, WalkerId};
use crate::building::{Assignment, Destination, Direction, PersonId};
use crate::catalog::{Activity, Data, KindId, Mind, Role, Where};
use crate::grid::{Cell, Facing, Furniture, ObjectId, Rect};
use crate::navigation::{STRAIGHT, least_cost};

impl World {
    /// What a game has set with [`Tool::SetWorldData`](crate::Tool::SetWorldData).
    pub fn data(&self) -> Data {
        serde_json::from_str(&self.state.data).unwrap_or_default()
    }

    /// Of those of a kind who have no assignment and could walk to a cell or up to it, the nearest as
    /// the crow flies. Someone who is leaving does not count.
    pub fn nearest_free_person(&self, kind: KindId, cell: Cell) -> Option<Person<'_>> {
        let leaving = self.catalog().id_of(Activity::Leaving);
        let is_free = |person: &Person| {
            let (ways, from) = (self.navigator(person.body.role()), person.body.cell());
            let mut beside = [cell].into_iter().chain(Facing::ALL.map(|side| cell.toward(side)));
            !person.is_assigned()
                && person.activity_id() != leaving
                && beside.any(|to| ways.check_reach(from, to).is_ok())
        };
        let gap = |person: &Person| (least_cost(person.body.cell(), cell), person.number);
        // The nearest in a square is the nearest of all, if no further off than its sides are.
        [32, 256, 4096].into_iter().find_map(|reach| {
            let near = self.people_near(Rect::of_cell(cell).grown(reach));
            let nearest = near.filter(|one| one.kind == kind).filter(is_free).min_by_key(gap);
            nearest.filter(|one| gap(one).0 <= reach as u32 * STRAIGHT)
        })
    }

    /// Why a direction cannot be carried out, if it cannot.
    pub(super) fn objection(&self, id: PersonId, direction: &Direction) -> Option<String> {
        let Some(person) = self.person(id) else {
            return Some(format!("There is no person {}", id.0));
        };
        let (catalog, kind) = (self.catalog(), self.catalog().agents.name(person.kind));
        match *direction {
            Direction::SetNeed { need, .. } if !person.traits().needs.contains(need) => {
                Some(format!("The kind `{kind}` has no need `{}`", catalog.needs.name(need)))
            }
            Direction::Assign(Some(assignment)) => self.misfit(&person, assignment),
            Direction::SetBed(Some(id)) => match self.object(id) {
                None => Some(no_object(id)),
                Some(object) => self.bed_at(person.row, object.piece).is_none().then(|| {
                    format!("Object {} is no free bed for a `{kind}` in a working room", id.0)
                }),
            },
            _ => None,
        }
    }

    fn bed_at(&self, row: Row, piece: Furniture) -> Option<Cell> {
        self.with_view(|view| view.bed_at(row, piece))
    }

    fn misfit(&self, person: &Person, assignment: Assignment) -> Option<String> {
        let (catalog, id) = (self.catalog(), assignment.activity);
        let (activity, name) = (&catalog.activities[id], catalog.activities.name(id));
        let kind = catalog.agents.name(person.kind);
        let home = person.traits().home.and_then(|home| catalog.activities[home].links.venue);
        if activity.links.venue.is_some() && !person.mind.uses_rooms() {
            return Some(format!("The kind `{kind}` uses no rooms, and `{name}` is done in one"));
        } else if activity.at == Where::Bed && home != activity.links.venue {
            return Some(format!("The kind `{kind}` has no bed of its own for `{name}`"));
        }
        let Destination::Object(object) = assignment.destination else { return None };
        let Some(object) = self.object(object) else { return Some(no_object(object)) };
        let seatings =
            activity.links.venue.map(|venue| &catalog.venues[usize::from(venue)].seatings);
        let is_used = seatings.is_none_or(|seatings| {
            seatings.iter().any(|seating| seating.furniture == Some(object.piece.kind))
        });
        let furniture = catalog.furniture.name(object.piece.kind);
        (!is_used).then(|| format!("`{name}` is not done at a `{furniture}`"))
    }

    /// The same for setting an object's stock.
    pub(super) fn stock_objection(&self, id: ObjectId, item: KindId, count: u32) -> Option<String> {
        let Some(object) = self.object(id) else { return Some(no_object(id)) };
        let (catalog, kind) = (self.catalog(), object.piece.kind);
        let most = catalog.furniture[kind].holds.of(item);
        let (kind, item) = (catalog.furniture.name(kind), catalog.items.name(item));
        (count > most).then(|| format!("A `{kind}` holds at most {most} of `{item}`"))
    }

    pub(super) fn direct(&mut self, id: PersonId, direction: &Direction) {
        let Some(row) = self.person(id).map(|person| person.row) else { return };
        let bed = match *direction {
            Direction::SetBed(Some(id)) => {
                self.object(id).and_then(|bed| self.bed_at(row, bed.piece))
            }
            _ => None,
        };
        self.lend(self.is_running(), |cx, systems| {
            cx.with(row, |turn| match *direction {
                Direction::Remove => {
                    systems.forget(turn);
                    turn.remove();
                }
                Direction::Assign(assignment) => turn.assign(systems, assignment),
                Direction::SetNeed { need, points } => turn.set_need(need, points),
                Direction::SetBed(_) => turn.change_bed(bed),
                Direction::SetSpeed(speed) => turn.set_speed(speed),
                Direction::SetData(ref data) if data.is_empty() => {
                    turn.cx.agents.data.remove(&row);
                }
                Direction::SetData(ref data) => _ = turn.cx.agents.data.insert(row, data.clone()),
            });
            cx.serve_queues();
            matches!(direction, Direction::Remove).then(|| cx.rehouse());
        });
    }

    pub(super) fn add_person(&mut self, kind: KindId, cell: Cell) -> Option<PersonId> {
        let uses_rooms = self.catalog().agents[kind].mind.uses_rooms();
        let row = self.lend(uses_rooms, |cx, systems| add(cx, systems, kind, cell)).0?;
        (self.catalog().agents[kind].mind == Mind::Builder).then(|| self.call_roll());
        self.state.agents.person(self.catalog(), self.tick(), row).map(|person| person.id())
    }
}

fn no_object(id: ObjectId) -> String {
    format!("There is no object {}", id.0)
}

fn add(cx: &mut Context, systems: &mut Systems, kind: KindId, cell: Cell) -> Option<Row> {
    let traits = &cx.catalog.agents[kind];
    let row = match traits.mind {
        Mind::Villager => return systems.villages.settle(cx, &systems.outdoors, kind, cell),
        Mind::Walker => {
            let id = WalkerId::new(systems.walkers.highest_id.checked_add(1)?)?;
            return systems.walkers.spawn(cx, id, kind, Role(traits.role.id()), cell);
        }
        _ => cx.add(kind, cell, None)?,
    };
    match (traits.mind, &traits.visit) {
        (Mind::Inmate, _) => systems.prison.enrol(cx, row, None),
        (Mind::Guard, _) => systems.prison.note_staff(cx, &[row], true),
        // They have no errand.
        (Mind::Visitor | Mind::Driver | Mind::Supplier, _) => cx.with(row, |turn| turn.leave()),
        (_, Some(visit)) => cx.with(row, |turn| turn.plan_step(&visit.first)),
        (_, None) => {}
    }
    traits.home.is_some().then(|| cx.rehouse());
    Some(row)
}
