//! People from outside who come on an errand and go again: visitors, and the driver with the food.

use super::inmate::{Activity, Trouble};
use super::{Prison, ROUTES_PER_TICK, scene::Scene};
use crate::catalog::{Purpose, Role};
use crate::grid::{Cell, Furniture, Spot};
use crate::people::Row;
use serde::{Deserialize, Serialize};

/// A visitor sees this often whether their host is still there.
const GLANCE_TICKS: u16 = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Caller {
    pub number: u32,
    pub activity: Activity,
    pub trouble: Option<Trouble>,
    pub goal: Spot,
    /// The row of the inmate whom a visitor has come to see, and that inmate's seat.
    pub host: Option<(u32, Spot)>,
    has_arrived: bool,
}

impl Prison {
    fn call(&mut self, scene: &Scene, role: Role, goal: Cell, host: Option<(u32, Spot)>) -> bool {
        let Some(body) = scene.come_in(role, goal) else { return false };
        let activity = if host.is_some() { Activity::Visiting } else { Activity::Delivering };
        let number = self.regime.next_number();
        self.callers.add(
            body,
            Caller { number, activity, trouble: None, goal: goal.into(), host, has_arrived: false },
        );
        true
    }

    /// Sends a driver to the kitchen nearest the map's edge, if stores are low and none is on the way.
    pub(super) fn order_food(&mut self, scene: &Scene) {
        if self.regime.needs_ingredients()
            && !self.callers.minds().any(|caller| caller.activity == Activity::Delivering)
        {
            let mut kitchens: Vec<Cell> =
                scene.places.pools(Purpose::Cook).map(|pool| pool.first).collect();
            kitchens.sort_by_key(|&kitchen| scene.depth(kitchen));
            kitchens.into_iter().any(|kitchen| self.call(scene, Role::Staff, kitchen, None));
        }
    }

    pub(super) fn run_callers(&mut self, scene: &mut Scene) {
        for (row, seat) in std::mem::take(&mut self.regime.invitations) {
            let table =
                Furniture::at(scene.catalog(), scene.navigator.grid.chunk(seat.chunk()), seat);
            let opposite = table.map_or(seat, |table| table.opposite(seat));
            self.call(scene, Role::Visitor, opposite, Some((row as u32, seat.into())));
        }
        let Prison { callers, inmates, regime, .. } = self;
        callers.think(scene.tick, ROUTES_PER_TICK / 4, |_, body, caller, routed| {
            if caller.activity != Activity::Leaving {
                let is_expected = caller.host.is_none_or(|(row, seat)| {
                    inmates.get(row as Row).is_some_and(|(_, host)| host.place == Some(seat))
                });
                let is_there = !body.has_route() && body.cell() == caller.goal.cell();
                if is_there && is_expected && !std::mem::replace(&mut caller.has_arrived, true) {
                    match caller.host {
                        Some(_) => regime.books.today.visits += 1,
                        None => regime.take_delivery(),
                    }
                    return Some(GLANCE_TICKS);
                }
                let stays = match is_there {
                    true => caller.host.is_some(),
                    false => body.has_route() || scene.go(body, caller.goal.cell(), routed),
                };
                if stays && is_expected {
                    return Some(GLANCE_TICKS);
                }
                caller.activity = Activity::Leaving;
                body.halt();
            }
            super::see_out(scene, body, &mut caller.trouble, routed)
        });
    }
}
