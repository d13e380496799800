//! Staff who go without rest: they slow down, and an alert says why.

use super::{Alerts, Concern, Turn};
use crate::catalog::{KindId, Mind};

impl Turn<'_, '_> {
    /// The percentage of their usual pace at which they walk and work.
    #[inline]
    pub(super) fn pace(&self) -> u32 {
        let slowing = self.kind().slowed_by.iter();
        let unmet =
            slowing.filter(|&(need, _)| self.need(need) < self.cx.catalog.prison.unmet_below);
        100 - unmet.map(|(_, percent)| percent).sum::<u32>()
    }

    /// For a policy that gives all their work: takes up an urge, if they have one that can be met.
    pub fn heed_urges(&mut self) -> bool {
        self.follow_urge(self.period()).is_ok()
    }
}

impl Alerts<'_> {
    /// Guards alone are not nagged about until there is a staff room: they run as fast as ever.
    pub(super) fn of_tired(&mut self, need: KindId) {
        let (view, catalog) = (self.view, self.view.catalog);
        let slowed = |kind: &crate::AgentKind| kind.slowed_by.of(need) > 0;
        let Some((count, first)) =
            self.wanting[usize::from(need)].filter(|group| slowed(group.1.traits()))
        else {
            return;
        };
        let is_rest =
            |&id: &KindId| catalog.activities[id].need.as_ref().is_some_and(|own| own.id() == need);
        let rests = Vec::from_iter(first.traits().urges.ids().filter(is_rest));
        let (Some(&rest), here) = (rests.first(), first.body.cell()) else { return };
        let place = rests.iter().find_map(|&id| self.place_near(id, here));
        let mut kinds =
            catalog.agents.entries().filter(|(id, kind)| slowed(kind) && view.index.count(*id) > 0);
        if place.is_none() && kinds.all(|(_, kind)| kind.mind == Mind::Guard) {
            return;
        }
        let (room, role) = (catalog.room_label(rest), first.body.role());
        let (why, cell) = match place {
            None => (format!("There is no working {room}"), here),
            Some(place) if view.ways(role).check_reach(here, place).is_err() => {
                (format!("There is no way to the {room}"), self.blockage(role, here, place))
            }
            Some(place) => (format!("The {room} is too far, or has too few seats"), place),
        };
        let verbs = if count == 1 { "is tired, and works" } else { "are tired, and work" };
        let text = format!("{count} of the staff {verbs} slowly. {why}");
        self.add(Concern::Needs, text, Some(cell)).person = (cell == here).then(|| first.id());
    }
}
