//! The one router. Each route adds to a tick's effort, which bounds how many have their turn in it.

use super::Context;
use super::places::{Site, SiteKey};
use super::spreading::spread;
use crate::grid::{Cell, Rect};
use crate::navigation::{Navigator, Run, push_run};

/// A tick's budget counts requests, never time, so that it is the same on every machine. A turn
/// counts one, and a search so many more, and one for each few steps of its way.
pub(super) const EFFORT_PER_TICK: usize = 16_384;
const SEARCH_EFFORT: usize = 7;
const STEPS_PER_EFFORT: usize = 8;
/// A trip of more tiles than this, as the crow flies, is a long one.
pub(super) const NEAR: i32 = 64;

/// Where a route leads.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// To a tile, by a shortest way.
    Tile(Cell),
    /// To a tile, by a way that may be shared with a crowd.
    Place(Cell),
    /// As far as the first tile of a site.
    Site(SiteKey),
    /// To the nearest tile of the map's edge.
    Edge,
}

#[inline]
pub(crate) fn distance(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

impl Context<'_> {
    /// Leaves a route in the first of the index's lists of runs, and returns where it ends. Those
    /// with different numbers keep to different lanes.
    pub(super) fn route(
        &mut self,
        ways: Navigator,
        from: Cell,
        goal: Goal,
        number: u32,
    ) -> Option<Cell> {
        let [mut runs, mut spare] = std::mem::take(&mut self.index.runs);
        runs.clear();
        let end = match goal {
            Goal::Tile(to) => {
                ways.check_reach(from, to).ok().map(|()| self.search(ways, &mut runs, from, to))
            }
            Goal::Place(to) => self.share_way(ways, [&mut runs, &mut spare], from, to),
            Goal::Site(key) => self.way_into(ways, [&mut runs, &mut spare], from, key),
            Goal::Edge => ways.add_runs_down(&mut runs, self.edge, from),
        };
        if matches!(goal, Goal::Place(_) | Goal::Site(_)) {
            spread(ways, from, &runs, number, &mut spare);
            std::mem::swap(&mut runs, &mut spare);
        }
        self.index.runs = [runs, spare];
        end
    }

    /// The same from the map's edge to a tile, and returns where it begins.
    pub(super) fn route_in(&mut self, ways: Navigator, to: Cell) -> Option<Cell> {
        let start = self.route(ways, to, Goal::Edge, 0)?;
        self.index.runs[0].reverse();
        self.index.runs[0].iter_mut().for_each(|run| *run = run.reversed());
        Some(start)
    }

    fn search(&mut self, ways: Navigator, runs: &mut Vec<Run>, from: Cell, to: Cell) -> Cell {
        if ways.add_runs(runs, from, to) {
            let steps: usize = runs.iter().map(|run| usize::from(run.count)).sum();
            self.index.effort += SEARCH_EFFORT + steps / STEPS_PER_EFFORT;
        }
        to
    }

    /// A long trip to or from a hub is read off that hub's field.
    fn share_way(
        &mut self,
        ways: Navigator,
        [runs, back]: [&mut Vec<Run>; 2],
        from: Cell,
        to: Cell,
    ) -> Option<Cell> {
        ways.check_reach(from, to).ok()?;
        let is_long = distance(from, to) > NEAR;
        match [from, to].map(|end| is_long.then(|| self.places.hub_at(ways, end)).flatten()) {
            [Some(start), Some(end)] if start.0 == end.0 => self.search(ways, runs, from, to),
            [_, Some((_, hub))] => {
                let door = ways.add_runs_down(runs, &hub, from)?;
                self.search(ways, runs, door, to)
            }
            [Some((_, hub)), None] => {
                back.clear();
                let door = ways.add_runs_down(back, &hub, to)?;
                self.search(ways, runs, from, door);
                back.iter().rev().for_each(|run| push_run(runs, run.reversed().step, run.count));
                to
            }
            [None, None] => self.search(ways, runs, from, to),
        };
        Some(to)
    }

    fn way_into(
        &mut self,
        ways: Navigator,
        [runs, back]: [&mut Vec<Run>; 2],
        from: Cell,
        key: SiteKey,
    ) -> Option<Cell> {
        // Everyone heads for one tile, so that they share the search from door to door.
        let site = self.places.site(key)?;
        let target = match site.middle() {
            middle if ways.check_reach(from, middle).is_ok() => middle,
            _ => self.places.nearest_place(site, super::places::Seeker::new(ways, from)?)?,
        };
        if let Some((_, hub)) = self.places.hub_at(ways, target).filter(|hub| hub.0 == key.1) {
            return ways.add_runs_down(runs, &hub, from);
        }
        self.share_way(ways, [runs, back], from, target)?;
        Some(cut_at_door(runs, from, self.places.site(key)?))
    }
}

/// Ends a route at its first tile in a site, and returns that.
fn cut_at_door(runs: &mut Vec<Run>, mut cell: Cell, site: &Site) -> Cell {
    for at in 0..runs.len() {
        let (run, end) = (runs[at], runs[at].end(cell));
        if Rect::spanning([cell.x, cell.y], [end.x, end.y]).gap_to(site.bounds) == 0
            && let Some(inside) = (1..=run.count)
                .map(|count| Run { count, ..run })
                .find(|part| site.contains(part.end(cell)))
        {
            runs.truncate(at);
            runs.push(inside);
            return inside.end(cell);
        }
        cell = end;
    }
    cell
}
