//! What a game has told someone to do. It comes before all that they would choose, and stands until
//! it is done or taken back.

use super::router::Goal;
use super::spots::Spots;
use super::{Cause, Phase, Policy, Row, Source, Surroundings, Task, Trouble, Turn};
use crate::building::{Assignment, Destination};
use crate::catalog::{Activity, Catalog, Where};
use crate::events::EventKind;
use crate::grid::{Furniture, ObjectId, Objects, PackedCell, Size};
use crate::navigation::Navigator;
use crate::notices::Notice;
use serde::{Deserialize, Serialize};

/// Someone who waits for a place that has no queue looks for one this often.
const LOOK_TICKS: u64 = 30;

/// An assignment that someone has.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Assigned {
    pub what: Assignment,
    /// They give up waiting for an activity at this tick. Nobody gives up on a mere walk.
    until: u64,
    /// Whether the game has been told that they cannot go on.
    is_stuck: bool,
}

impl Assigned {
    pub(super) fn is_sound(&self, size: Size, catalog: &Catalog, latest: u64) -> bool {
        self.until <= latest && self.what.is_sound(size, catalog)
    }
}

impl super::Agents {
    pub(crate) fn has_assignments(&self) -> bool {
        !self.assignments.is_empty()
    }

    #[inline]
    pub(crate) fn assignment(&self, row: Row) -> Option<Assignment> {
        self.assignments.get(&row).map(|assigned| assigned.what)
    }

    /// The furniture that someone uses or is heading for, once they have a place at it.
    pub(crate) fn object_of(
        &self,
        around: &Surroundings,
        objects: &Objects,
        row: Row,
    ) -> Option<ObjectId> {
        let (task, grid, catalog) = (self[row].task, around.navigator.grid, around.catalog);
        let (activity, cell) = (&catalog.activities[task.activity], task.goal.cell());
        let assigned =
            self.assignment(row).filter(|_| matches!(task.source, Source::Assigned { .. }));
        let piece = match (assigned.map(|one| one.destination), activity.at, task.phase) {
            (Some(Destination::Object(id)), ..) => return Some(id),
            (Some(Destination::Furniture(kind)), ..) => {
                Furniture::with_spot(grid, catalog, kind, &catalog.standing_spots(kind), cell)
            }
            (Some(Destination::Room(_)), ..)
            | (_, Where::Room | Where::Bed | Where::Here, Phase::Nearing | Phase::Working { .. }) => {
                around.piece_at(activity, cell)
            }
            _ => None,
        };
        objects.id_of(grid.size(), piece?)
    }
}

impl Turn<'_, '_> {
    /// Gives them an assignment, or with none lets them choose for themselves again. They set out at
    /// once, so someone who is sent anew in every tick loses no ground.
    pub fn assign(&mut self, policy: &mut impl Policy, what: Option<Assignment>) {
        let (catalog, tick, task) = (self.cx.catalog, self.cx.tick, self.me().task);
        let Some(what) = what else {
            if self.cx.agents.assignment(self.row).is_some() {
                matches!(task.source, Source::Assigned { .. }).then(|| self.drop_task());
                self.me_mut().trouble = None;
                self.close_assignment(policy);
                self.cx.rouse(self.row, 1);
            }
            return;
        };
        let is_free = policy.interrupt(self) && !self.is_serving();
        let (leaving, walking) = (Activity::Leaving, Activity::Walking);
        let step = match task.source {
            Source::Chain { until } if is_free => Some((task.activity, until)),
            _ => self.me().next,
        };
        // A walk puts a chain off, and an activity takes its place. Those who are to leave still do.
        self.me_mut().next = step.filter(|step| {
            what.activity == catalog.id_of(walking) || step.0 == catalog.id_of(leaving)
        });
        let assigned = Assigned { what, until: tick + self.patience(), is_stuck: false };
        self.cx.agents.assignments.insert(self.row, assigned);
        self.me_mut().review_at = tick;
        if is_free {
            self.drop_task();
            // Any trouble is told in their next turn, so a game that answers it with the same
            // order tries once a tick and not for ever.
            self.me_mut().trouble = None;
            if let Err(cause) = self.start(what, Source::Assigned { until: assigned.until }) {
                self.me_mut().trouble =
                    cause.map(|cause| Trouble { activity: what.activity, cause });
            }
        }
    }

    pub(super) fn close_assignment(&mut self, policy: &mut impl Policy) {
        self.cx.agents.assignments.remove(&self.row);
        let (until, leaving) =
            (self.cx.tick + self.patience(), self.cx.catalog.id_of(Activity::Leaving));
        // The time away was no waiting.
        if let Some(step) = self.me_mut().next.as_mut().filter(|step| step.0 != leaving) {
            step.1 = until;
        }
        policy.resume(self);
    }

    /// Takes up their assignment, or waits to. False if that leaves them free to choose.
    #[inline]
    pub(super) fn follow_assignment(&mut self, policy: &mut impl Policy) -> bool {
        let Some(&Assigned { what, until, is_stuck }) = self.cx.agents.assignments.get(&self.row)
        else {
            return false;
        };
        let (tick, activity) = (self.cx.tick, what.activity);
        let is_walk = activity == self.cx.catalog.id_of(Activity::Walking);
        let cause = match self.start(what, Source::Assigned { until }) {
            Ok(()) => return true,
            Err(Some(cause)) if is_walk || tick < until => cause,
            Err(_) => {
                let object =
                    if let Destination::Object(id) = what.destination { Some(id) } else { None };
                self.give_up(activity, object);
                self.close_assignment(policy);
                return self.me().task.is_binding(self.cx.catalog);
            }
        };
        self.stand_about(self.period());
        self.me_mut().trouble = Some(Trouble { activity, cause });
        let look = matches!(cause, Cause::Full | Cause::NoRoom).then_some(tick + LOOK_TICKS);
        let times = look.into_iter().chain((!is_walk).then_some(until));
        self.me_mut().review_at = times.fold(self.me().review_at, u64::min);
        if !is_stuck {
            self.cx.agents.assignments.insert(self.row, Assigned { what, until, is_stuck: true });
            self.cx.notices.push(Notice::PersonStuck(self.id()));
        }
        true
    }

    /// Without a cause it can never be done: its object has gone, or there is no call for it.
    fn start(&mut self, what: Assignment, source: Source) -> Result<(), Option<Cause>> {
        let (id, activity) = (what.activity, &self.cx.catalog.activities[what.activity]);
        if let Some(failed) = self.failed.filter(|failed| failed.activity == id) {
            return Err(Some(failed.cause));
        }
        let from = self.me().walk.origin(self.cx.tick);
        let (goal, has_claim) = match what.destination {
            Destination::Usual => return self.take_up(id, source),
            Destination::Cell(cell) => {
                (cell.cell(), !self.cx.places.is_taken(cell.cell()) || self.claim() == Some(cell))
            }
            Destination::Object(_) if activity.at == Where::Room => {
                let piece = self.assigned_piece().ok_or(None)?;
                let reached = |ways: Navigator, from| {
                    self.cx.spots_for(id, piece).find(|&spot| ways.check_reach(from, spot).is_ok())
                };
                let spot = reached(self.ways_for(activity), from).ok_or_else(|| {
                    self.obstacle(activity, |open, from| reached(open, from).is_some())
                })?;
                let site =
                    activity.links.venue.and_then(|venue| self.cx.places.holder(venue, spot));
                let (site, urgency) = (Some(site.ok_or(Cause::NoRoom)?), self.urgency(activity));
                self.check_items(id, urgency)?;
                let task = Task { site, urgency, ..Task::new(id, source, from.into()) };
                return Ok(self.travel(Task { phase: Phase::Travelling, ..task })?);
            }
            Destination::Object(_) | Destination::Furniture(_) | Destination::Room(_) => {
                let spots = self.cx.spots_at(what.destination).ok_or(None)?;
                (self.nearest_free_spot(activity, spots)?, true)
            }
        };
        self.check_items(id, 0)?;
        self.set_out(activity, Goal::Tile(goal), self.cx.tick)?;
        self.replace_task(Task { has_claim, ..Task::new(id, source, goal.into()) });
        Ok(())
    }

    fn claim(&self) -> Option<PackedCell> {
        self.me().task.has_claim.then_some(self.me().task.goal)
    }

    /// Fails if they wait for one piece, and that has gone or is now in another room.
    pub(super) fn check_piece(&self) -> Result<(), Cause> {
        let task = self.me().task;
        let what = self
            .cx
            .agents
            .assignment(self.row)
            .filter(|_| matches!(task.source, Source::Assigned { .. }));
        let is_here = |piece| {
            let holder = |spot| self.cx.places.holder(self.activity().links.venue?, spot);
            self.cx.spots_for(task.activity, piece).any(|spot| holder(spot) == task.site)
        };
        match what.map(|what| what.destination) {
            Some(Destination::Object(_)) if !self.assigned_piece().is_some_and(is_here) => {
                Err(Cause::NoRoom)
            }
            _ => Ok(()),
        }
    }

    /// The one piece of furniture that their assignment is for, if it is still on the map.
    pub(super) fn assigned_piece(&self) -> Option<Furniture> {
        match self.cx.agents.assignment(self.row)?.destination {
            Destination::Object(id) => {
                self.cx.objects.piece(self.cx.navigator.grid, self.cx.catalog, id)
            }
            _ => None,
        }
    }

    /// The same, if it is what they are about now, so that no other place will do.
    #[inline]
    pub(super) fn only_piece(&self) -> Option<Furniture> {
        matches!(self.me().task.source, Source::Assigned { .. }).then(|| self.assigned_piece())?
    }

    pub(super) fn give_up(&mut self, activity: crate::KindId, object: Option<ObjectId>) {
        self.tell(EventKind::GaveUp(activity));
        let deed = crate::Deed { person: self.id(), activity, object };
        self.cx.notices.push(Notice::ActivityFailed(deed));
    }
}

impl super::Context<'_> {
    /// The spots among which someone chooses, if they are sent to one and its object has not gone.
    pub(super) fn spots_at(&self, destination: Destination) -> Option<Spots> {
        match destination {
            Destination::Usual | Destination::Cell(_) => None,
            Destination::Object(id) => {
                self.objects.piece(self.navigator.grid, self.catalog, id).map(Spots::OfPiece)
            }
            Destination::Furniture(kind) => Some(Spots::OfFurniture(kind)),
            Destination::Room(kind) => Some(Spots::InRooms(kind)),
        }
    }
}
