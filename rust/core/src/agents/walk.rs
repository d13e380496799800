//! Someone's route, and when they began it. Where they are follows from the time, so nobody who is
//! on their way is touched until they arrive.

use crate::catalog::Role;
use crate::grid::{Cell, Grid, Layer, PackedCell, Rect, Size};
use crate::navigation::{DELTAS, Run, STRAIGHT, Step, step_cost, stepped};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Progress counts tenths of a unit of cost, so that 0.6 and 0.9 tile a tick are whole numbers.
pub(super) const TILE: u32 = 10 * STRAIGHT;
/// Each degree of slowness takes this percentage off someone's speed.
const SLOWING: u32 = 5;
const SLOWEST: u16 = 15;
const LONGEST_LEG: u16 = 255;

/// The progress that a straight and a diagonal step take, by slowness.
const COSTS: [[u32; 2]; 16] = {
    let (mut costs, mut at) = ([[0; 2]; 16], 0);
    while at < 32 {
        costs[at / 2][at % 2] = 1000 * step_cost(at % 2) / (100 - SLOWING * (at / 2) as u32);
        at += 1;
    }
    costs
};

/// Equal steps over equally slow ground: four bits of step, four of slowness and eight of count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Leg(u16);

impl Leg {
    const ONCE: u16 = 1 << 8;

    #[inline]
    fn run(self) -> Run {
        Run { step: self.0 as u8 & 15, count: self.0 / Leg::ONCE }
    }

    #[inline]
    fn step_cost(self) -> u32 {
        COSTS[usize::from(self.0 >> 4 & 15)][0b1010_1010 >> (self.0 & 15) & 1]
    }

    fn with_count(self, count: u16) -> Leg {
        Leg((self.0 % Leg::ONCE) | (count * Leg::ONCE))
    }
}

/// A point on a route.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stride {
    pub cell: Cell,
    pub came_from: Cell,
    /// The next step, and the progress that it takes.
    pub next: Option<(Step, u32)>,
    /// Toward that step.
    pub progress: u32,
    /// The leg that it is on, and the steps taken of that.
    leg: (usize, u16),
}

impl Stride {
    pub fn next_cell(&self) -> Cell {
        self.next.map_or(self.cell, |(step, _)| stepped(self.cell, step))
    }

    /// The step that has been begun, and so must be finished.
    pub fn under_way(&self) -> Option<Step> {
        self.next.filter(|_| self.progress > 0).map(|next| next.0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Walk {
    /// Their standing at doors for now.
    pub role: Role,
    /// Progress in a tick.
    speed: u16,
    /// At this tick they were at `start`, and `head` of the way to the next cell.
    since: u64,
    start: PackedCell,
    came_from: PackedCell,
    head: u16,
    /// The progress that they made in the tick before, for drawing.
    lead: u16,
    /// Ticks from then until they move.
    delay: u8,
    legs: SmallVec<[Leg; 16]>,
    /// The tick at which the route ends.
    #[serde(skip)]
    arrives: u64,
}

impl Walk {
    pub fn new(role: Role, cell: Cell, tick: u64) -> Walk {
        let (start, legs) = (cell.into(), SmallVec::new());
        let (speed, since, arrives) = (TILE as u16, tick, tick);
        Walk {
            role,
            speed,
            since,
            start,
            came_from: start,
            head: 0,
            lead: 0,
            delay: 0,
            legs,
            arrives,
        }
    }

    /// Someone who is part of the way along a route.
    pub fn under_way(self, came_from: Cell, progress: u16, delay: u8) -> Walk {
        let most = self.legs.first().map_or(0, |leg| leg.step_cost() - 1);
        let mut walk =
            Walk { came_from: came_from.into(), head: progress.min(most as u16), delay, ..self };
        walk.time();
        walk
    }

    #[inline]
    pub fn arrives(&self) -> u64 {
        self.arrives
    }

    #[inline]
    pub fn has_route(&self, tick: u64) -> bool {
        tick < self.arrives
    }

    /// Whether they moved in the tick that ended at `tick`, or are about to.
    #[inline]
    pub fn is_moving(&self, tick: u64) -> bool {
        (tick <= self.arrives && !self.legs.is_empty()) || (tick == self.since && self.lead > 0)
    }

    fn length(&self) -> u64 {
        self.legs.iter().map(|leg| u64::from(leg.step_cost() * u32::from(leg.run().count))).sum()
    }

    fn time(&mut self) {
        let ticks = (self.length() - u64::from(self.head)).div_ceil(self.speed.into());
        self.arrives = self.since + if ticks == 0 { 0 } else { u64::from(self.delay) + ticks };
    }

    #[inline]
    fn progress_at(&self, tick: u64) -> u64 {
        let ticks = tick.min(self.arrives).saturating_sub(self.since + u64::from(self.delay));
        u64::from(self.head) + u64::from(self.speed) * ticks
    }

    #[inline]
    fn locate(&self, mut progress: u64) -> Stride {
        let (mut cell, mut last) = (self.start.cell(), None::<Run>);
        let mut stride = (None, 0, (self.legs.len(), 0));
        for (at, leg) in self.legs.iter().enumerate() {
            let (run, cost) = (leg.run(), leg.step_cost());
            let Some(left) = progress.checked_sub(u64::from(cost * u32::from(run.count))) else {
                let count = (progress as u32 / cost) as u16;
                cell = Run { count, ..run }.end(cell);
                last = if count > 0 { Some(run) } else { last };
                stride = (Some((run.step.into(), cost)), progress as u32 % cost, (at, count));
                break;
            };
            (progress, cell, last) = (left, run.end(cell), Some(run));
        }
        let back = |run: Run| Run { count: 1, ..run.reversed() }.end(cell);
        let (next, progress, leg) = stride;
        Stride { cell, came_from: last.map_or(self.came_from.cell(), back), next, progress, leg }
    }

    #[inline]
    pub(super) fn stride(&self, tick: u64) -> Stride {
        self.locate(self.progress_at(tick))
    }

    /// The cell that they have last reached.
    #[inline]
    pub fn cell(&self, tick: u64) -> Cell {
        if self.legs.is_empty() { self.start.cell() } else { self.stride(tick).cell }
    }

    /// The cell from which a new route would start: that at the end of any step that is under way.
    #[inline]
    pub fn origin(&self, tick: u64) -> Cell {
        if self.legs.is_empty() {
            return self.start.cell();
        }
        let stride = self.stride(tick);
        stride.under_way().map_or(stride.cell, |step| stepped(stride.cell, step))
    }

    /// What is left of the route, with the cell from which that starts.
    pub fn remaining(&self, tick: u64) -> (Cell, impl Iterator<Item = Run> + use<'_>) {
        let Stride { cell, leg: (at, taken), .. } = self.stride(tick);
        let runs = self.legs[at..].iter().enumerate().map(move |(nth, leg)| Run {
            count: leg.run().count - if nth == 0 { taken } else { 0 },
            ..leg.run()
        });
        (cell, runs)
    }

    /// The tiles that the route stays within, on whichever level.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let mut cell = self.start.cell();
        let (mut least, mut most) = ([cell.x, cell.y], [cell.x, cell.y]);
        for leg in &self.legs {
            cell = leg.run().end(cell);
            least = [least[0].min(cell.x), least[1].min(cell.y)];
            most = [most[0].max(cell.x), most[1].max(cell.y)];
        }
        Rect::spanning(least, most)
    }

    /// Forgets the route but for the step that is under way.
    #[inline]
    pub fn stop(&mut self, tick: u64) {
        if self.legs.is_empty() {
            self.lead = if tick > self.since { 0 } else { self.lead };
            (self.since, self.delay) = (tick.max(self.since), 0);
            self.arrives = self.since;
        } else {
            self.cut_short(tick);
        }
    }

    fn cut_short(&mut self, tick: u64) {
        self.start_over(tick);
        self.legs.truncate((self.head > 0).into());
        self.legs.iter_mut().for_each(|leg| *leg = leg.with_count(1));
        self.time();
    }

    /// Takes the point that they have reached for the start of the route.
    fn start_over(&mut self, tick: u64) {
        if tick > self.since {
            let made = |tick| self.progress_at(tick).min(self.length());
            self.lead = if tick > self.arrives { 0 } else { (made(tick) - made(tick - 1)) as u16 };
        }
        let Stride { cell, came_from, progress, leg: (at, taken), .. } = self.stride(tick);
        self.legs.drain(..at);
        if let Some(leg) = self.legs.first_mut() {
            *leg = leg.with_count(leg.run().count - taken);
        }
        (self.start, self.came_from) = (cell.into(), came_from.into());
        (self.since, self.head, self.delay) = (tick.max(self.since), progress as u16, 0);
    }

    /// Goes on along the route at hundredths of a tile in a tick.
    pub fn change_speed(&mut self, tick: u64, speed: u32) {
        if self.has_route(tick) {
            self.start_over(tick);
            self.speed = (speed * TILE / 100) as u16;
            self.time();
        }
    }

    /// Goes on from where [`Walk::stop`] left them, at hundredths of a tile in a tick. Hills slow them.
    pub fn follow(&mut self, runs: &[Run], speed: u32, grid: &Grid) {
        self.speed = (speed * TILE / 100) as u16;
        let mut cell = self.legs.iter().fold(self.start.cell(), |cell, leg| leg.run().end(cell));
        for &run in runs {
            let Some(heights) = grid.heights() else {
                self.push(run, 0);
                continue;
            };
            for _ in 0..run.count {
                let next = stepped(cell, run.step.into());
                let is_paved = grid.chunk(cell.chunk()).any(Layer::Floor).get(cell.local());
                let lost = if is_paved { 0 } else { 100 - u32::from(heights.pace(cell, next)) };
                self.push(
                    Run { count: 1, ..run },
                    (((lost + SLOWING / 2) / SLOWING) as u16).min(SLOWEST),
                );
                cell = next;
            }
        }
        self.time();
    }

    #[inline]
    fn push(&mut self, Run { step, mut count }: Run, slowness: u16) {
        let kind = Leg(u16::from(step) | slowness << 4);
        if let Some(last) = self.legs.last_mut().filter(|last| last.with_count(0) == kind) {
            let joined = count.min(LONGEST_LEG - last.run().count);
            (last.0, count) = (last.0 + joined * Leg::ONCE, count - joined);
        }
        while count > 0 {
            self.legs.push(kind.with_count(count.min(LONGEST_LEG)));
            count = count.saturating_sub(LONGEST_LEG);
        }
    }

    /// Makes someone who has just been given a route from rest wait before they set out.
    pub fn dawdle(&mut self, tick: u64, ticks: u8) {
        if self.since == tick && self.head == 0 && self.lead == 0 {
            self.delay = ticks;
            self.time();
        }
    }

    /// Where to draw them as x, y and level, `fraction` of the way through the tick that ended at `tick`.
    #[inline]
    pub fn position(&self, tick: u64, fraction: f32) -> [f32; 3] {
        let after = self.progress_at(tick);
        let made =
            if tick == self.since { self.lead.into() } else { after - self.progress_at(tick - 1) };
        let behind = ((1.0 - fraction.clamp(0.0, 1.0)) * made as f32).round() as u64;
        let stride = self.locate(after.saturating_sub(behind));
        let (cell, back) = (stride.cell, stride.came_from);
        let (other, share) = match (behind.checked_sub(after), stride.next) {
            (Some(short), _) if short > 0 => {
                let cost = COSTS[0][usize::from(back.x != cell.x && back.y != cell.y)];
                (back, short as f32 / cost as f32)
            }
            (_, Some((_, cost))) => (stride.next_cell(), stride.progress as f32 / cost as f32),
            (_, None) => (cell, 0.0),
        };
        let between = |from: i32, to: i32| from as f32 + (to - from) as f32 * share;
        [between(cell.x, other.x), between(cell.y, other.y), between(cell.level, other.level)]
    }

    /// Checks what was loaded, and derives the rest.
    pub(super) fn restore(&mut self, size: Size, tick: u64) -> bool {
        let mut cell = self.start.cell();
        let stays_on_map = self.legs.iter().map(|leg| leg.run()).all(|run| {
            usize::from(run.step) < DELTAS.len() && run.count > 0 && {
                cell = run.end(cell);
                size.contains(cell)
            }
        });
        let is_sound = stays_on_map
            && self.start.is_on(size)
            && self.came_from.is_on(size)
            && self.since <= tick
            && (1..=TILE).contains(&self.speed.into())
            && u32::from(self.head) < self.legs.first().map_or(1, |leg| leg.step_cost());
        if is_sound {
            self.time();
        }
        is_sound
    }
}
