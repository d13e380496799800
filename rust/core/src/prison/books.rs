//! What is counted each day, and the report that grades it at midnight.

use crate::catalog::Need;
use serde::{Deserialize, Serialize};
use strum::EnumCount;

const REPORTS_KEPT: usize = 30;

/// One day's counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Report {
    pub day: u64,
    /// Those inside at midnight.
    pub inmates: u32,
    /// How many of them had slept in their own bed that day.
    pub slept: u32,
    /// The mean of each [`Need`] then, from 0 to 100.
    pub needs: [u8; Need::COUNT],
    pub meals_due: u32,
    pub meals_served: u32,
    pub arrived: u32,
    pub released: u32,
    pub fell_ill: u32,
    /// Attempts to escape, and how they ended.
    pub attempts: u32,
    pub caught: u32,
    pub escaped: u32,
    pub visits: u32,
    /// What the workshops made: a piece for each hour's work.
    pub goods: u32,
    /// Food bought from villagers, in meals.
    pub bought: u32,
}

fn percent(part: u32, whole: u32) -> u32 {
    (100 * u64::from(part.min(whole))).checked_div(whole.into()).map_or(100, |share| share as u32)
}

impl Report {
    /// Meals, beds, needs and security, each from 0 to 100, with its name and what it rests on.
    pub fn marks(&self) -> [(&'static str, u32, String); 4] {
        let (lowest, &points) =
            Need::ALL.iter().zip(&self.needs).min_by_key(|need| need.1).expect("there are needs");
        let lowest: &str = lowest.into();
        // Needs run down between one meal or night and the next, so this much counts as met.
        let met = percent(points.into(), 35);
        let lost = percent(
            self.escaped.saturating_mul(20),
            self.inmates.saturating_add(self.escaped).max(1),
        );
        let security = if self.escaped == 0 { 100 } else { (100 - lost).min(75) };
        [
            (
                "Meals",
                percent(self.meals_served, self.meals_due),
                format!(
                    "{} of {} served",
                    self.meals_served,
                    self.meals_due.max(self.meals_served)
                ),
            ),
            (
                "Beds",
                percent(self.slept, self.inmates),
                format!("{} of {} slept in their own bed", self.slept, self.inmates),
            ),
            ("Needs", met, format!("The lowest is {lowest}, at {points}")),
            (
                "Security",
                security,
                format!(
                    "{} tried to escape, {} caught, {} got away",
                    self.attempts, self.caught, self.escaped
                ),
            ),
        ]
    }

    /// From `A` to `F`, halfway between the mean mark and the worst. An empty prison has none.
    pub fn grade(&self) -> Option<char> {
        let marks = self.marks().map(|mark| mark.1);
        let score = (marks.iter().sum::<u32>() / 4 + marks.iter().min()?) / 2;
        let grades = [(92, 'A'), (80, 'B'), (65, 'C'), (50, 'D'), (30, 'E'), (0, 'F')];
        let grade = grades.into_iter().find(|grade| score >= grade.0)?.1;
        (self.inmates > 0 || self.escaped > 0).then_some(grade)
    }

    /// The day's other counts, in a line.
    pub fn events(&self) -> String {
        let Report { arrived, released, fell_ill, visits, goods, bought, .. } = self;
        let bought = if *bought == 0 { String::new() } else { format!(", food bought {bought}") };
        format!(
            "Arrived {arrived}, released {released}, fell ill {fell_ill}, visits {visits}, goods made {goods}{bought}"
        )
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Books {
    pub today: Report,
    #[serde(deserialize_with = "crate::codec::at_most::<REPORTS_KEPT, _, _>")]
    pub reports: Vec<Report>,
    /// Before today.
    meals_served: u64,
    escaped: u64,
}

impl Books {
    pub fn close_day(&mut self) {
        (self.meals_served, self.escaped) = self.totals();
        self.reports.drain(..(self.reports.len() + 1).saturating_sub(REPORTS_KEPT));
        self.reports.push(std::mem::take(&mut self.today));
    }

    /// Meals served and escapes since the world began.
    pub fn totals(&self) -> (u64, u64) {
        (
            self.meals_served.saturating_add(self.today.meals_served.into()),
            self.escaped.saturating_add(self.today.escaped.into()),
        )
    }
}
