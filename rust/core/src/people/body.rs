//! Where someone is, and how they follow a route. Walkers, inmates and guards all move by this.

use super::{Upheaval, refuge, route::Route};
use crate::catalog::Role;
use crate::grid::{Cell, Grid, Layer, Rect, Size, Spot};
use crate::navigation::{DELTAS, Navigator, Path, STRAIGHT, Step, step_cost, stepped};
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;

/// Progress counts tenths of a unit of cost, so that 0.6 and 0.9 tile a tick are whole numbers.
const PROGRESS_PER_COST: u32 = 10;
const WALK: u32 = 6 * STRAIGHT;
const RUN: u32 = 9 * STRAIGHT;

/// Someone's place and route.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    role: Role,
    pub(crate) is_running: bool,
    is_moving: bool,
    /// Whether no tile on the way has changed since the route was found, so that its steps need no check.
    #[serde(skip)]
    is_route_fresh: bool,
    /// The percentage of their speed that the ground allowed in the latest tick.
    pace: u8,
    /// Ticks until they take the first step.
    delay: u8,
    spot: Spot,
    came_from: Spot,
    /// Toward the next cell.
    progress: u16,
    route: Route,
}

/// What came of a tick's walking.
#[derive(PartialEq)]
pub(crate) enum Outcome {
    OnTheWay,
    Arrived,
    Blocked,
}

impl Body {
    pub(crate) fn new(role: Role, cell: Cell) -> Body {
        let (spot, route) = (cell.into(), Route::default());
        Body {
            role,
            is_running: false,
            is_moving: false,
            is_route_fresh: false,
            pace: 100,
            delay: 0,
            spot,
            came_from: spot,
            progress: 0,
            route,
        }
    }

    /// Their standing at doors.
    #[inline]
    pub fn role(&self) -> Role {
        self.role
    }

    pub(crate) fn set_role(&mut self, role: Role) {
        (self.role, self.is_route_fresh) = (role, false);
    }

    /// Makes them check each step of their present route, if it could reach an area that has changed.
    #[inline]
    pub(crate) fn doubt_route(&mut self, changed: Rect) {
        self.is_route_fresh &=
            changed.gap_to(Rect::of_cell(self.cell())) > 2 * self.route.most_steps();
    }

    /// The cell that they last reached.
    #[inline]
    pub fn cell(&self) -> Cell {
        self.spot.cell()
    }

    /// The cell before that one, or the same.
    #[inline]
    pub fn came_from(&self) -> Cell {
        self.came_from.cell()
    }

    /// The cell that they are stepping to, or their own.
    #[inline]
    pub fn next_cell(&self) -> Cell {
        self.route.next().map_or(self.cell(), |step| stepped(self.cell(), step))
    }

    /// Whether they moved in the latest tick, or are about to.
    #[inline]
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    #[inline]
    pub(crate) fn has_route(&self) -> bool {
        self.route.next().is_some()
    }

    /// The cells that they have yet to walk, from their own on.
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        let mut cell = self.cell();
        std::iter::once(cell).chain(self.route.steps().map(move |step| {
            cell = stepped(cell, step);
            cell
        }))
    }

    /// Takes a path that starts at [`Body::next_cell`], so that a change of mind is no jump.
    pub(crate) fn follow(&mut self, path: &Path) {
        let under_way = self.route.next();
        self.route = Route::default();
        path.steps.iter().rev().for_each(|&step| self.route.prepend(step));
        match under_way {
            Some(step) => self.route.prepend(step as u8),
            // Someone who has only just arrived walks on with what was left of that tick.
            None if self.is_moving => self.progress = self.progress.min(WALK as u16),
            None => self.progress = 0,
        }
        (self.is_moving, self.is_route_fresh) = (true, self.is_route_fresh || under_way.is_none());
    }

    /// Makes someone who has just been given a route wait before they set out.
    pub(crate) fn dawdle(&mut self, ticks: u8) {
        (self.delay, self.came_from) = (ticks, self.spot);
    }

    pub(crate) fn halt(&mut self) {
        self.delay = 0;
        (self.route, self.progress, self.is_moving) = (Route::default(), 0, false);
    }

    fn speed(&self) -> u32 {
        (if self.is_running { RUN } else { WALK }) * u32::from(self.pace) / 100
    }

    /// One tick, which is never more than one step. Someone who is blocked has halted; someone who
    /// has arrived is yet to. `can_step` is asked only if a tile has changed, or if `is_wary`.
    #[inline]
    pub(crate) fn walk(
        &mut self,
        grid: &Grid,
        is_wary: bool,
        can_step: impl Fn(Cell, Step) -> bool,
    ) -> Outcome {
        if let Some(heights) = grid.heights() {
            let (cell, next) = (self.cell(), self.next_cell());
            let is_paved = || grid.chunk(cell.chunk()).any(Layer::Floor).get(cell.local());
            let pace = grid.size().contains(next).then(|| heights.pace(cell, next));
            self.pace = pace.filter(|&pace| pace < 100 && !is_paved()).unwrap_or(100);
        }
        let progress = u32::from(self.progress) + self.speed() * u32::from(self.delay == 0);
        self.delay = self.delay.saturating_sub(1);
        let Some(step) = self.route.next() else {
            self.progress = self.speed() as u16;
            return Outcome::Arrived;
        };
        let is_checked = is_wary || !self.is_route_fresh;
        if is_checked && !can_step(self.cell(), step) {
            self.halt();
            return Outcome::Blocked;
        }
        let cost = step_cost(step) * PROGRESS_PER_COST;
        let is_taken = progress >= cost;
        let (after, before) = (
            (self.spot.shifted(DELTAS[step]), self.spot, progress.wrapping_sub(cost)),
            (self.spot, self.came_from, progress),
        );
        let (spot, came_from, progress) = select_unpredictable(is_taken, after, before);
        (self.spot, self.came_from, self.progress) = (spot, came_from, progress as u16);
        self.route.advance(is_taken);
        match self.route.next() {
            None => Outcome::Arrived,
            // A new route starts from the next cell, so between ticks the step to that must be sound.
            Some(step) if is_checked && !can_step(self.cell(), step) => {
                self.halt();
                Outcome::Blocked
            }
            Some(_) => Outcome::OnTheWay,
        }
    }

    /// Halts if something has been built on their cell or their next step, and steps off what was built.
    /// Returns whether it did.
    pub(crate) fn make_way(&mut self, navigator: Navigator, upheaval: Upheaval) -> bool {
        let (navigator, cell) = (navigator.for_role(self.role), self.cell());
        if navigator.region_at(cell).is_err() {
            let refuge = refuge::find(navigator, upheaval, cell, self.came_from()).unwrap_or(cell);
            (self.spot, self.came_from) = (refuge.into(), refuge.into());
        } else if self.route.next().is_none_or(|step| navigator.can_step(cell, step)) {
            return false;
        }
        self.halt();
        true
    }

    pub(crate) fn is_sound(&self, size: Size) -> bool {
        self.pace <= 100
            && u32::from(self.progress) < 2 * RUN
            && self.spot.is_on(size)
            && self.came_from.is_on(size)
            && self.route.steps().all(|step| step < DELTAS.len())
    }

    /// Where to draw them as x, y and level, `fraction` of the way through the tick that has just
    /// run. Whole numbers are the middles of cells.
    #[inline]
    pub fn position(&self, fraction: f32) -> [f32; 3] {
        let cell = self.cell();
        let behind = if self.is_moving { (1.0 - fraction) * self.speed() as f32 } else { 0.0 };
        let progress = f32::from(self.progress) - behind;
        let next = if progress < 0.0 { self.came_from() } else { self.next_cell() };
        let cost = step_cost(usize::from(next.x != cell.x && next.y != cell.y));
        let share = progress.abs() / (cost * PROGRESS_PER_COST) as f32;
        let between = |from: i32, to: i32| from as f32 + (to - from) as f32 * share;
        [between(cell.x, next.x), between(cell.y, next.y), between(cell.level, next.level)]
    }
}
