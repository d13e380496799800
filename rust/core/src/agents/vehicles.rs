//! Lorries and buses. They drive in from the map's edge, through no door but a gate, and out again.

use super::router::distance;
use super::{Alerts, Concern, Context, Row, Turn};
use crate::catalog::{Activity, KindId, Role};
use crate::grid::{Cell, Layer, Rect};
use crate::navigation::Navigator;

/// A vehicle reaches this many tiles before and behind the one that it is on.
const HALF_LENGTH: usize = 2;

impl Context<'_> {
    /// Adds a vehicle on the map's edge that has set out for the working deliveries room nearest to a
    /// cell, or else to get as near to that cell as it can. Its task's goal is where it stops.
    pub fn drive_in(
        &mut self,
        kind: KindId,
        activity: Activity,
        toward: Cell,
        stay: Option<u16>,
    ) -> Option<Row> {
        let stop = self.stop_for(kind, toward)?;
        self.bring_in(kind, activity, stop, stay)
    }

    /// Where a vehicle would stop for a cell. If staff can walk there from outside, they can from this.
    pub fn stop_for(&self, kind: KindId, toward: Cell) -> Option<Cell> {
        let roads = self.ways(Role(self.catalog.agents[kind].role.id()));
        let (end, spared) = match self.bay_near(roads, toward) {
            Some(bay) => (bay, 0),
            None => (self.end_of_road(roads, toward)?, HALF_LENGTH),
        };
        let mut road = Vec::from_iter(roads.path_down(self.edge, end)?.cells());
        road.reverse();
        let level = road.iter().take_while(|cell| cell.level == 0).count();
        road.truncate(
            level.saturating_sub(if level < road.len() { HALF_LENGTH } else { spared }).max(1),
        );
        // It pulls up behind those that came before it.
        let others = self.index.near(Rect::of_cell(end).grown(8 * HALF_LENGTH as i32)).into_iter();
        let others = others.map(|row| &self.agents[row]);
        let others = others.filter(|other| self.catalog.agents[other.kind].vehicle.is_some());
        let stops = Vec::from_iter(others.map(|other| other.task.goal.cell()));
        let is_clear = |&cell: &Cell| {
            self.navigator.grid.get(Layer::Door, cell).is_none()
                && stops.iter().all(|&stop| distance(stop, cell) > 2 * HALF_LENGTH as i32)
        };
        road.iter().rev().copied().find(is_clear).or(road.last().copied())
    }

    fn bay_near(&self, roads: Navigator, toward: Cell) -> Option<Cell> {
        let bays = self.places.sites(self.catalog.bays).map(|(_, site)| site.middle());
        let is_sealed = !self.leads_out(Role::STAFF, toward);
        bays.filter(|&bay| bay.level == 0 && roads.leads_to(self.edge, bay))
            .filter(|&bay| is_sealed || self.ways(Role::STAFF).check_reach(bay, toward).is_ok())
            .min_by_key(|&bay| distance(bay, toward))
    }

    /// The last tile that can be driven to on the walk from outside to a cell; or with no such walk,
    /// the nearest as the crow flies.
    fn end_of_road(&self, roads: Navigator, toward: Cell) -> Option<Cell> {
        let is_road = |&cell: &Cell| cell.level == 0 && roads.leads_to(self.edge, cell);
        let walk = self.ways(Role::STAFF).path_down(self.edge, toward);
        walk.and_then(|walk| walk.cells().find(is_road)).or_else(|| {
            let open = self.edge.cells().iter().filter(|&&cell| roads.region(cell).is_some());
            let start = *open.min_by_key(|&&cell| distance(cell, toward))?;
            roads.find_path_toward(start, Cell { level: 0, ..toward }).ok()?.cells().last()
        })
    }
}

impl Alerts<'_> {
    /// A deliveries room that people can walk to, and nothing can drive to.
    pub fn of_bays(&mut self) {
        let (view, catalog) = (self.view, self.view.catalog);
        let Some((role, _)) = catalog.roles.entries().find(|(_, role)| role.drives) else { return };
        let mut bays = view.places.sites(catalog.bays).map(|(_, site)| site.middle());
        let is_barred =
            |&bay: &Cell| view.leads_out(Role::STAFF, bay) && !view.leads_out(Role(role), bay);
        let gate = catalog.doors.iter().find(|(_, door)| door.vehicles);
        if let Some((bay, (_, gate))) = bays.find(is_barred).zip(gate) {
            let cell = self.blockage(Role(role), self.edge_near(bay), bay);
            let text = format!(
                "Lorries cannot drive to the deliveries room without a {}",
                gate.label.to_lowercase()
            );
            self.add(Concern::Faulty, text, Some(cell));
        }
    }
}

impl Turn<'_, '_> {
    /// A vehicle that is still walled in as the hour strikes is taken away.
    #[inline]
    pub(super) fn is_towed(&self) -> bool {
        self.me().trouble.is_some() && self.is_new_hour && self.kind().vehicle.is_some()
    }
}
