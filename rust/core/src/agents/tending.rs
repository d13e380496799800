//! Seeing to someone where they are, as a doctor does to a patient in bed.

use super::{Row, Source, Turn, distance};
use crate::catalog::{ActivityKind, KindId};
use crate::grid::{Cell, Rect};
use crate::navigation::stepped;

impl Turn<'_, '_> {
    /// Those in an area who are at what an activity tends, with the points that they have of what it gives.
    fn charges(&self, activity: &ActivityKind, area: Rect, level: i32) -> Vec<(u32, Cell, Row)> {
        let (cx, tended) = (&*self.cx, activity.tends.as_ref().map(|tends| tends.id()));
        let charge = |row: Row| {
            let (task, cell) = (&cx.agents[row].task, cx.agents[row].task.goal.cell());
            let is_there =
                task.is_working() && cell.level == level && area.contains(cell.x, cell.y);
            (Some(task.activity) == tended && is_there).then_some(())?;
            let needs = activity
                .gives
                .iter()
                .map(|(need, _)| cx.agents.points_at(cx.catalog, row, need, cx.tick));
            Some((needs.min().unwrap_or(0), cell, row)).filter(|charge| charge.0 < 100)
        };
        cx.index.near(area).into_iter().filter_map(charge).collect()
    }

    /// Sets out for the neediest in the nearest room that has anyone whom nobody else is seeing to.
    pub(super) fn start_tending(&mut self, id: KindId, source: Source) -> Option<()> {
        let (cx, activity) = (&*self.cx, &self.cx.catalog.activities[id]);
        let (seeker, venue) = (
            self.seeker(activity).ok()?,
            cx.catalog.activities[activity.tends.as_ref()?.id()].links.venue?,
        );
        let mut sites =
            Vec::from_iter(cx.places.sites(venue).map(|site| site.1).filter(|site| site.load > 0));
        sites.sort_by_key(|site| distance(site.middle(), seeker.from));
        let side = |(_, cell, _): (u32, Cell, Row)| {
            let others = cx
                .index
                .near(Rect::of_cell(cell).grown(1))
                .into_iter()
                .map(|row| cx.agents[row].task);
            let mut tenders = others.filter(|task| task.activity == id);
            (!tenders.any(|task| distance(task.goal.cell(), cell) == 1)).then_some(())?;
            let steps = [0, 2, 4, 6, 1, 3, 5, 7]
                .into_iter()
                .filter(|&step| seeker.ways.can_step(cell, step));
            steps
                .map(|step| stepped(cell, step))
                .find(|&side| {
                    cx.is_bare(side)
                        && !cx.places.is_taken(side)
                        && seeker.ways.region(side) == Some(seeker.region)
                })
                // Between beds that touch, they lean over from where they can.
                .or_else(|| {
                    let site = cx.places.site((venue, cx.places.site_at(venue, cell)?))?;
                    let from = super::Seeker::new(seeker.ways, cell)
                        .filter(|from| from.region == seeker.region)?;
                    let tile =
                        cx.places.nearest_standing_room(site, from, |tile| cx.is_bare(tile))?;
                    (Rect::of_cell(cell).grown(REACH).contains(tile.x, tile.y)).then_some(tile)
                })
        };
        let cell = sites.into_iter().find_map(|site| {
            let mut charges = self.charges(activity, site.bounds, site.middle().level);
            charges.sort_unstable();
            charges.into_iter().find_map(side)
        })?;
        self.go_to_work(id, source, cell)
    }

    /// Gives the neediest within reach what their activity gives.
    pub(super) fn tend(&mut self) {
        let (activity, here) = (self.activity(), self.cell());
        let charges = self.charges(activity, Rect::of_cell(here).grown(REACH), here.level);
        let Some((.., row)) = charges.into_iter().filter(|charge| charge.2 != self.row).min()
        else {
            return;
        };
        self.cx.with(row, |turn| {
            for (need, points) in activity.gives.iter() {
                turn.set_need(need, turn.need(need).saturating_add(points));
            }
        });
    }
}

/// They see to someone up to this many tiles away.
const REACH: i32 = 2;
