//! Counting what grants ask for, and saying it in words.

use super::{Settings, SettingsError, State, World};
use crate::agents::candidates;
use crate::career::Progress;
use crate::catalog::{Catalog, GRADES, Goal, KindId, Measure, Role};
use crate::clock::Clock;
use crate::grid::{Cell, Grid, Layer};
use crate::ledger::{Account, Heading};
use crate::prison::Report;
use crate::rooms::{Room, Rooms};
use crate::text::{counted, money};

/// The way out is looked for from so many beds, spread over all that there are.
const BEDS_TRIED: usize = 200;

/// Tiles and their rooms: those that are built, or those that will be.
#[derive(Clone, Copy)]
struct Layout<'a> {
    catalog: &'a Catalog,
    grid: &'a Grid,
    rooms: &'a Rooms,
}

impl Layout<'_> {
    /// None for a goal that building alone does not meet.
    fn count(self, goal: &Goal) -> Option<usize> {
        match goal.goal {
            Measure::Rooms => {
                let rooms = self.rooms.list().into_iter();
                let is_good = |room: &Room| {
                    let quality = || self.rooms.quality_at(self.grid, self.catalog, room.anchor);
                    goal.quality == 0 || u32::from(quality()) >= goal.quality
                };
                Some(
                    rooms
                        .filter(|room| room.kind == goal.id() && room.works() && is_good(room))
                        .count(),
                )
            }
            Measure::Objects => {
                let firsts = self.grid.chunks().iter().map(|chunk| {
                    *chunk.of_kind(Layer::Furniture, goal.id()) & *chunk.of_kind(Layer::Part, 0)
                });
                Some(firsts.map(|tiles| tiles.count() as usize).sum())
            }
            Measure::Beds => Some(self.beds().len()),
            _ => None,
        }
    }

    fn beds(self) -> Vec<Cell> {
        let Layout { catalog, grid, rooms } = self;
        let mut beds = Vec::new();
        for (kind, _) in catalog.rooms.entries().filter(|&(kind, _)| catalog.has_beds(kind)) {
            let seating = catalog.seating(kind, None, None);
            for pos in grid.size().chunks().filter(|&pos| grid.chunk(pos).has(Layer::Paint)) {
                let tiles = candidates(grid, catalog, pos, &seating);
                beds.extend(tiles.tiles().map(|(x, y)| pos.cell(x, y)));
            }
        }
        beds.retain(|&bed| rooms.at(grid, bed).is_some_and(|room| room.works()));
        beds
    }
}

impl World {
    fn built(&self) -> Layout<'_> {
        Layout { catalog: self.catalog(), grid: self.grid(), rooms: self.rooms() }
    }

    fn planned(&self) -> Layout<'_> {
        Layout { catalog: self.catalog(), grid: self.planned_grid(), rooms: self.planned_rooms() }
    }

    /// A sandbox with nobody in it, on which all that is built or planned here stands.
    pub fn as_planned(&self) -> Result<World, SettingsError> {
        let (grid, catalog) = (self.planned_grid().clone(), self.state.catalog.clone());
        let settings = Settings { size: grid.size(), seed: self.state.seed.clone(), catalog };
        World::from_state(State { grid, ..State::flat(settings) })
    }

    /// A grant's checklist. Until it is taken, nothing has been made or paid toward it.
    pub fn checklist(&self, grant: KindId) -> Vec<Progress> {
        if self.catalog().grants[grant].flaw.is_some() {
            return Vec::new();
        }
        let taken = self.career().and_then(|career| career.taken.get(&grant));
        let starts = taken.cloned().unwrap_or_else(|| self.starts(grant));
        let line = |(goal, start): (&Goal, i64)| {
            let done = self.measure(goal) - start;
            let planned = self.planned().count(goal).map_or(done, |count| count as i64);
            let wanted = i64::from(goal.count);
            let tally = match () {
                () if done >= wanted => String::new(),
                () if goal.goal == Measure::Money => format!("{} short", money(wanted - done)),
                () if planned >= wanted => "planned".into(),
                () if planned > done => format!("{done} + {} / {wanted}", planned - done),
                () if wanted > 1 => format!("{done} / {wanted}"),
                () => String::new(),
            };
            Progress { text: self.wording(goal), done, planned, wanted, tally }
        };
        self.catalog().grants[grant].goals.iter().zip(starts).map(line).collect()
    }

    /// What each of a grant's goals would be counted from, if it were taken now.
    pub(super) fn starts(&self, grant: KindId) -> Vec<i64> {
        let start = |goal: &Goal| match goal.goal {
            Measure::Made | Measure::Fees => self.measure(goal),
            _ => 0,
        };
        self.catalog().grants[grant].goals.iter().map(start).collect()
    }

    pub(super) fn meets(&self, grant: KindId, starts: &[i64]) -> bool {
        let mut goals = self.catalog().grants[grant].goals.iter().zip(starts);
        goals.all(|(goal, start)| self.measure(goal) - start >= goal.count.into())
    }

    fn measure(&self, goal: &Goal) -> i64 {
        let (catalog, ledger, id) = (self.catalog(), self.ledger(), goal.id());
        match goal.goal {
            Measure::Rooms | Measure::Objects | Measure::Beds => {
                self.built().count(goal).unwrap_or(0) as i64
            }
            Measure::Staff => self.headcount(id) as i64,
            Measure::Inmates => self.inmates_among(&self.housed()).into(),
            Measure::Secure => self.is_secure().into(),
            Measure::Grade => self.days_running(|report| {
                report.grade().is_some_and(|grade| grade <= GRADES[usize::from(id)])
            }),
            Measure::SafeDays => self.days_running(|day| day.inmates > 0 && day.escaped == 0),
            Measure::Made => ledger.made(catalog, id),
            Measure::Fees => {
                let fee = i64::from(catalog.activities[id].fee);
                ledger.sum(Account::Money, Heading::Activity(id)) / fee
            }
            Measure::Money => {
                ledger.balance(Account::Money) - self.career().map_or(0, |career| career.loan())
            }
        }
    }

    fn wording(&self, goal: &Goal) -> String {
        let (catalog, id, count) = (self.catalog(), goal.id(), goal.count as usize);
        let days = if count == 1 { "a day".into() } else { format!("{count} days running") };
        match goal.goal {
            Measure::Rooms if goal.quality > 0 => {
                format!("{} of quality {}", counted(count, &catalog.rooms[id].label), goal.quality)
            }
            Measure::Rooms => counted(count, &format!("working {}", catalog.rooms[id].label)),
            Measure::Objects => counted(count, &catalog.furniture[id].label),
            Measure::Beds => counted(count, "bed") + " in working rooms",
            Measure::Staff => counted(count, &catalog.agents[id].label),
            Measure::Inmates => counted(count, "inmate") + " with a bed",
            Measure::Secure => "No way out for inmates".into(),
            Measure::Grade if id == 0 => format!("Grade A for {days}"),
            Measure::Grade => format!("Grade {} or better for {days}", GRADES[usize::from(id)]),
            Measure::SafeDays => format!("No escape for {days}"),
            Measure::Made => format!("{}: make {count}", catalog.items[id].label),
            Measure::Fees => {
                format!("{} for {}", counted(count, "fee"), catalog.activity_label(id))
            }
            Measure::Money if count == 0 => "Pay off the loan".into(),
            Measure::Money => format!("{} more than the loan", money(goal.count.into())),
        }
    }

    fn is_secure(&self) -> bool {
        let (beds, ways) = (self.built().beds(), self.navigator(Role::INMATE));
        let mut tried = beds.iter().step_by(beds.len().div_ceil(BEDS_TRIED).max(1));
        !beds.is_empty() && tried.all(|&bed| ways.path_down(&self.edge, bed).is_none())
    }

    /// For how many of the career's days, up to yesterday, the reports have been so.
    fn days_running(&self, holds: impl Fn(&Report) -> bool) -> i64 {
        let first = Clock::at(self.career().map_or(0, |career| career.began)).day();
        // Today's date is struck a tick before yesterday's report is written.
        let today = Clock::at(self.tick().saturating_sub(1)).day();
        let reports = self.prison().reports().iter().rev().zip((first..today).rev());
        reports.take_while(|&(report, day)| report.day == day && holds(report)).count() as i64
    }
}
