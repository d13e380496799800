//! Gives jobs to the builders who are free, at the end of a tick.

use super::crew::{Errand, GLANCE_TICKS};
use super::search::JobSearch;
use super::work::{Grids, JobTiles};
use super::{Board, Construction, Work, Works};
use crate::agents::{Context, Row, Source};
use crate::catalog::Activity;
use crate::clock::HOUR;
use crate::grid::{Cell, Rect};
use crate::navigation::least_cost;

/// So many jobs are looked into in a tick. Builders who are left over come first in the next.
const MOST_TRIES: usize = 256;
/// While builders are idle, every parked job is looked at again this often, if there is news.
const UNPARK_TICKS: u64 = 20;
const LOADING_TICKS: u16 = 4;
/// Those who have made way keep out for so long after they were last asked to.
const YIELD_TICKS: u64 = 3 * GLANCE_TICKS as u64;

/// What came of one try to find a builder work.
enum Try {
    Sent,
    /// The job must wait, so there may be another.
    Parked,
    NoMaterials,
    Nothing,
}

struct Dispatch<'a, 'b> {
    cx: &'a mut Context<'b>,
    board: &'a mut Board,
    construction: &'a mut Construction,
    grids: Grids<'a>,
    tries: usize,
    /// How many builders have a job, or are fetching materials for one.
    employed: u32,
    /// A cell in each region that has no work, and whether it has none only without materials.
    barren: Vec<(Cell, bool)>,
}

impl Works {
    pub fn is_due(&self) -> bool {
        self.construction.is_due
    }

    /// `in_the_way` are builders who must leave what is being closed, each with where to go.
    pub fn dispatch(&mut self, cx: &mut Context, board: &mut Board, in_the_way: &[(Row, Cell)]) {
        let Works { planned, construction } = self;
        for &(row, goal) in in_the_way {
            let is_told = matches!(construction.crew[&row].errand, Errand::Yielding { .. })
                && cx.agents[row].task.goal.cell() == goal;
            if is_told
                || cx
                    .with(row, |turn| turn.send(Activity::MakingWay, goal, Some(GLANCE_TICKS)))
                    .is_ok()
            {
                construction.set_errand(row, Errand::Yielding { until: cx.tick + YIELD_TICKS });
            }
        }
        construction.clear_up(cx, board);
        let (mut free, mut employed) = (Vec::new(), 0);
        for (&row, builder) in &construction.crew {
            let agent = &cx.agents[row];
            let is_ours = matches!(agent.task.source, Source::Given { .. });
            let is_idle = || {
                !agent.task.is_binding(cx.catalog)
                    && agent.next.is_none()
                    && cx.agents.assignment(row).is_none()
            };
            match builder.errand {
                Errand::None if is_ours || is_idle() => {
                    free.push((!is_ours, builder.load == 0, row))
                }
                Errand::None | Errand::Yielding { .. } => {}
                _ => employed += 1,
            }
        }
        // Those who have just finished are nearest to the work.
        free.sort_unstable();
        let grids = Grids { built: cx.navigator.grid, planned, catalog: cx.catalog };
        let mut dispatch =
            Dispatch { cx, board, construction, grids, tries: 0, employed, barren: Vec::new() };
        dispatch.unpark_after(HOUR);
        let is_done = free.into_iter().all(|(is_idle, _, row)| dispatch.employ(row, is_idle));
        let may_unpark = !dispatch.barren.is_empty()
            && dispatch.construction.has_news
            && !dispatch.construction.parked.is_empty();
        may_unpark.then(|| dispatch.unpark_after(UNPARK_TICKS));
        dispatch.construction.is_due = !is_done || may_unpark;
    }
}

impl Dispatch<'_, '_> {
    fn unpark_after(&mut self, ticks: u64) {
        if self.construction.has_news && self.cx.tick >= self.construction.unparked_at + ticks {
            (self.construction.has_news, self.construction.unparked_at) = (false, self.cx.tick);
            self.construction.parked = Default::default();
        }
    }

    /// False if the tick's budget ran out first.
    fn employ(&mut self, row: Row, is_idle: bool) -> bool {
        let from = self.cx.agents[row].walk.origin(self.cx.tick);
        let is_tired = !is_idle && self.cx.with(row, |turn| turn.feels_an_urge());
        let has_load = self.construction.load_of(row) > 0;
        // Nobody fetches materials for jobs that others have in hand.
        let mut is_empty_handed = !has_load && self.employed >= self.board.loads;
        while !is_tired && let Some(part) = self.board.ways.part_at(from) {
            let mut known =
                self.barren.iter().filter(|it| self.board.ways.part_at(it.0) == Some(part));
            if known.any(|&(_, only_unloaded)| !only_unloaded || !has_load) {
                break;
            } else if self.tries == MOST_TRIES {
                return false;
            }
            self.tries += 1;
            let search = JobSearch {
                board: self.board,
                construction: self.construction,
                from,
                part,
                is_empty_handed,
            };
            let outcome = match search.best() {
                None => Try::Nothing,
                Some((cell, work)) if has_load || !work.takes_materials() => {
                    self.start(row, from, self.grids.spot(work, cell))
                }
                Some((cell, work)) => self.fetch(row, from, cell, work),
            };
            match outcome {
                Try::Sent => {
                    self.employed += 1;
                    return true;
                }
                Try::Parked => {}
                Try::NoMaterials => is_empty_handed = true,
                Try::Nothing => self.barren.push((from, is_empty_handed)),
            }
        }
        (!is_idle).then(|| self.cx.with(row, |turn| turn.drop_task()));
        true
    }

    fn fetch(&mut self, row: Row, from: Cell, job: Cell, work: Work) -> Try {
        let spot = self.grids.spot(work, job);
        if self.stand_for(from, spot).is_none() {
            return self.park(spot);
        }
        let part = self.board.ways.part_at(from);
        let Some((pile, amount, cell)) =
            part.and_then(|part| self.construction.promise(self.cx, self.board, from, part, job))
        else {
            return Try::NoMaterials;
        };
        self.construction.set_errand(row, Errand::Fetching { pile, amount });
        let sent = self.cx.with(row, |turn| {
            let beside =
                turn.cx.free_tile(turn.cx.ways(turn.me().role), cell, false, &mut turn.dice);
            turn.send(Activity::FetchingMaterials, beside.unwrap_or(cell), Some(LOADING_TICKS))
        });
        if sent.is_err() {
            self.construction.set_errand(row, Errand::None);
        }
        sent.map_or(Try::NoMaterials, |()| Try::Sent)
    }

    fn start(&mut self, row: Row, from: Cell, spot: JobTiles) -> Try {
        let Some(stand) = self.stand_for(from, spot) else { return self.park(spot) };
        let activity =
            if spot.work.is_removal() { Activity::Demolishing } else { Activity::Constructing };
        let ticks = spot.work.ticks(&self.grids.catalog.construction);
        let sent = self.cx.with(row, |turn| turn.send(activity, stand, Some(ticks)));
        sent.is_ok().then(|| self.construction.set_errand(row, Errand::Working(spot)));
        sent.map_or(Try::Nothing, |()| Try::Sent)
    }

    fn park(&mut self, spot: JobTiles) -> Try {
        self.construction.parked.add(spot);
        Try::Parked
    }

    /// Where to do a job from, unless it must wait for others.
    fn stand_for(&mut self, from: Cell, spot: JobTiles) -> Option<Cell> {
        let (grids, board) = (self.grids, &mut *self.board);
        let is_free = spot.cells().all(|cell| !self.construction.claimed.contains(cell));
        (is_free
            && board.is_ready(grids, spot)
            && self.construction.has_piece_for(board, grids, spot))
        .then_some(())?;
        let part = board.ways.part_at(from);
        let mut stands =
            Vec::from_iter(spot.stands().filter(|&cell| board.ways.part_at(cell) == part));
        if spot.work != Work::Floor {
            let trial = board.try_out(grids, spot);
            let is_safe =
                |part| trial.pockets.as_ref().is_some_and(|pockets| !pockets.contains(&part));
            stands.retain(|&cell| board.ways.part_at(cell).is_some_and(is_safe));
            board.take_back(grids, &trial);
        }
        let inconvenience = |&cell: &Cell| {
            let is_to_be_walled = board.holds(cell, |site| &site.needed[Work::Wall as usize]);
            let gap = spot.area().gap_to(Rect::of_cell(cell));
            (is_to_be_walled, gap == 0, gap > 1 && cell != from, least_cost(from, cell))
        };
        stands.into_iter().min_by_key(inconvenience)
    }
}
