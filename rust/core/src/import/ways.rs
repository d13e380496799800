//! Ways that people had there and would lack here. There a guard lets an inmate through any door,
//! and food may come by boat or helicopter.

use super::{Import, Outcome, at};
use crate::building::{Order, Tool};
use crate::catalog::{Activity, Role};
use crate::grid::{Cell, Facing, Layer};
use foldhash::{HashMap, HashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What may stand in the way on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hurdle {
    Door,
    Water,
    Wall,
}

impl Import<'_> {
    /// Opens a way for staff from the map's edge to each kitchen and canteen.
    pub(super) fn let_food_in(&mut self) {
        let size = self.world.grid().size();
        let is_edge = |cell: Cell| {
            [0, size.width() - 1].contains(&cell.x) || [0, size.height() - 1].contains(&cell.y)
        };
        for room in
            [Activity::Cooking, Activity::Eating].map(|known| self.places_for(known)).concat()
        {
            if self.world.way_out(Role::STAFF, room).is_none() {
                let way = self.cheapest_way(Role::STAFF, room, is_edge, &mut HashSet::default());
                self.clear_for_staff(&way);
            }
        }
    }

    /// Opens a way for inmates to a canteen, from each of the cells where they live.
    pub(super) fn let_inmates_eat(&mut self, homes: &[Cell]) {
        let (canteens, mut walled_in) = (self.places_for(Activity::Eating), HashSet::default());
        let Some(kind) = self.world.catalog().doors.find("cell") else { return };
        for &home in homes.iter().filter(|_| !canteens.is_empty()) {
            if walled_in.contains(&home) || self.reaches_any(home, &canteens) {
                continue;
            }
            let is_goal = |cell| canteens.contains(&cell);
            for (cell, hurdle) in self.cheapest_way(Role::INMATE, home, is_goal, &mut walled_in) {
                let (order, name) = match hurdle {
                    Hurdle::Door => (
                        Order::set_door(cell, kind),
                        "cell door in place of a staff door, on the way to a canteen",
                    ),
                    _ => (at(Tool::Floor, cell), "tile of a bridge to a canteen"),
                };
                if self.apply(order) {
                    self.summary.note(Outcome::Added, name, "", 1);
                }
            }
        }
    }

    /// Whether an inmate could walk from a cell to one of some.
    pub(super) fn reaches_any(&self, from: Cell, goals: &[Cell]) -> bool {
        let ways = self.world.navigator(Role::INMATE);
        goals.iter().any(|&goal| ways.check_reach(from, goal).is_ok())
    }

    /// Each stretch of wall or water gets one staff door, which keeps the inmates in.
    fn clear_for_staff(&mut self, way: &[(Cell, Hurdle)]) {
        let Some(kind) = self.world.catalog().doors.find("staff") else { return };
        let adjoin =
            |a: &(Cell, _), b: &(Cell, _)| (a.0.x - b.0.x).abs() + (a.0.y - b.0.y).abs() == 1;
        for stretch in way.chunk_by(adjoin) {
            for &(cell, hurdle) in stretch {
                self.apply(at(
                    if hurdle == Hurdle::Water { Tool::Floor } else { Tool::Demolish },
                    cell,
                ));
                if hurdle == Hurdle::Water {
                    self.summary.note(Outcome::Added, "tile of a bridge for deliveries", "", 1);
                }
            }
            let (door, _) = stretch[stretch.len() / 2];
            self.apply(at(Tool::Wall, door));
            self.apply(Order::set_door(door, kind));
            let name = format!("staff door for deliveries at ({}, {})", door.x, door.y);
            self.summary.note(Outcome::Added, &name, "", 1);
        }
    }

    /// What stands on a tile, and how much it is shunned. Only a way for staff goes through walls.
    fn hurdle(&self, role: Role, cell: Cell) -> Option<(Option<Hurdle>, u32)> {
        let (grid, catalog) = (self.world.grid(), self.world.catalog());
        let holds = |layer| grid.get(layer, cell);
        Some(match holds(Layer::Door) {
            _ if !grid.size().contains(cell) => return None,
            Some(door) if catalog.admits(door, role) => (None, 1),
            Some(_) => (Some(Hurdle::Door), if self.leads_out(cell) { 3000 } else { 300 }),
            None if holds(Layer::Wall).is_some() => {
                (role == Role::STAFF).then_some((Some(Hurdle::Wall), 300))?
            }
            None if grid.chunk(cell.chunk()).water().get(cell.local()) => {
                (Some(Hurdle::Water), 100)
            }
            None if holds(Layer::Paint).is_some_and(|room| catalog.has_beds(room)) => (None, 500),
            None => (None, 1),
        })
    }

    /// The hurdles on the way that changes least. If there is none, all that was reached goes in `walled_in`.
    fn cheapest_way(
        &self,
        role: Role,
        from: Cell,
        is_goal: impl Fn(Cell) -> bool,
        walled_in: &mut HashSet<Cell>,
    ) -> Vec<(Cell, Hurdle)> {
        // A tile costs the same from every side, so the first way to it is the cheapest.
        let mut came_from = HashMap::from_iter([(from, (from, None))]);
        let mut open = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((cost, cell))) = open.pop() {
            if is_goal(cell) {
                let back =
                    std::iter::successors(Some(cell), |at| (*at != from).then(|| came_from[at].0));
                return back.filter_map(|at| Some((at, came_from[&at].1?))).collect();
            }
            for next in Facing::ALL.map(|side| cell.toward(side)) {
                if !came_from.contains_key(&next)
                    && let Some((hurdle, more)) = self.hurdle(role, next)
                {
                    came_from.insert(next, (cell, hurdle));
                    open.push(Reverse((cost + more, next)));
                }
            }
        }
        walled_in.extend(came_from.into_keys());
        Vec::new()
    }
}
