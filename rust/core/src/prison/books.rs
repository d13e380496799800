//! What is counted each day, and the report that grades the whole of it at midnight.

use super::food::{LEAST_MEALS, meal_times};
use super::{Prison, inmate::is_resident};
use crate::agents::View;
use crate::catalog::{Activity, Catalog, KindId};
use crate::ledger::{Account, Heading, Ledger};
use serde::{Deserialize, Serialize};

const REPORTS_KEPT: usize = 30;
/// No count of a day comes near this, so adding to one that was loaded cannot overflow.
const MOST_COUNTED: u32 = 1 << 30;

/// One day's counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Report {
    pub day: u64,
    /// Those inside at midnight.
    pub inmates: u32,
    /// How many of them had slept in their own bed that day.
    pub slept: u32,
    /// The mean of each of the catalog's needs then, from 0 to 100.
    pub needs: Vec<u8>,
    /// The hours that inmates spent inside, and those of them with a need unmet.
    pub hours: u32,
    pub wanting_hours: u32,
    /// How many had a need unmet at some time.
    pub wanting: u32,
    /// The same hours for each need.
    pub unmet_hours: Vec<u32>,
    /// The hours of the day in which there were inmates and no guard.
    pub unguarded_hours: u32,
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
    /// For meals, beds, needs and security, from 0 to 100.
    pub marks: [u8; 4],
}

/// One of a report's marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// What is marked.
    pub subject: &'static str,
    /// From 0 to 100.
    pub points: u32,
    /// What that rests on, in words for the player.
    pub remark: String,
}

/// A share, in so many parts of the whole. Of nothing it is 0.
fn share(part: u32, whole: u32, parts: u32) -> u32 {
    (u64::from(parts) * u64::from(part.min(whole))).checked_div(whole.into()).unwrap_or(0) as u32
}

impl Report {
    #[inline]
    pub(super) fn note_unmet(&mut self, need: KindId, is_counted: bool) {
        self.unmet_hours.resize(self.unmet_hours.len().max(usize::from(need) + 1), 0);
        self.unmet_hours[usize::from(need)] += u32::from(is_counted);
    }

    /// What each mark loses, as `docs/prison.md` tells it.
    fn mark(&mut self) {
        let people = self.inmates + self.escaped + self.released;
        let escapes = if self.escaped == 0 {
            0
        } else {
            share(20 * self.escaped.min(people), people, 100).max(25)
        };
        let lost = [
            share(self.meals_due.saturating_sub(self.meals_served), self.meals_due, 200),
            share(self.inmates - self.slept, self.inmates, 100),
            share(self.wanting, people, 50) + share(self.wanting_hours, self.hours, 200),
            escapes
                + share(self.attempts, people, 200).min(50)
                + share(self.unguarded_hours, 24, 30),
        ];
        self.marks = lost.map(|lost| 100u32.saturating_sub(lost) as u8);
    }

    /// Meals, beds, needs and security.
    pub fn marks(&self, catalog: &Catalog) -> [Mark; 4] {
        let Report { meals_served, inmates, slept, attempts, caught, escaped, wanting, .. } = *self;
        let worst = catalog.needs.iter().zip(&self.unmet_hours).max_by_key(|need| need.1);
        let lowest = catalog.needs.iter().zip(&self.needs).min_by_key(|need| need.1);
        let needs = match (
            worst.filter(|_| wanting > 0),
            lowest.filter(|_| self.hours == 0 && inmates > 0),
        ) {
            (Some(((_, need), _)), _) => {
                let (hours, need) =
                    (self.wanting_hours.div_ceil(wanting), need.label.to_lowercase());
                format!("{wanting} went without for about {hours} h, mostly {need}")
            }
            // A report of format 1 knows only how they stood at midnight.
            (_, Some(((_, need), points))) => {
                format!("The lowest is {}, at {points}", need.label.to_lowercase())
            }
            _ => "Nobody lacked anything vital".into(),
        };
        let unguarded = match self.unguarded_hours {
            0 => String::new(),
            hours => format!(". No guards for {hours} h"),
        };
        let mut remarks = [
            ("Meals", format!("{meals_served} of {} served", self.meals_due.max(meals_served))),
            ("Beds", format!("{slept} of {inmates} slept in their own bed")),
            ("Needs", needs),
            (
                "Security",
                format!(
                    "{attempts} tried to escape, {caught} caught, {escaped} got away{unguarded}"
                ),
            ),
        ]
        .into_iter();
        self.marks.map(|points| {
            let (subject, remark) = remarks.next().expect("there is one for each mark");
            Mark { subject, points: points.into(), remark }
        })
    }

    /// From `A` to `F`, halfway between the mean mark and the worst. An empty prison has none.
    pub fn grade(&self) -> Option<char> {
        let marks = self.marks.map(u32::from);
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

/// What has been counted since the world began.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub meals_served: u64,
    pub goods: u64,
    pub escaped: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Books {
    pub today: Report,
    #[serde(deserialize_with = "crate::codec::at_most::<REPORTS_KEPT, _, _>")]
    pub reports: Vec<Report>,
    /// At the last midnight.
    pub earlier: Totals,
}

impl Books {
    pub fn is_sound(&self) -> bool {
        let day = &self.today;
        let hours = [day.hours, day.wanting_hours, day.unguarded_hours];
        let people = [day.wanting, day.arrived, day.released, day.fell_ill, day.visits];
        let others = [day.attempts, day.caught, day.escaped, day.meals_due, day.bought];
        let mut counts = hours.iter().chain(&people).chain(&others).chain(&day.unmet_hours);
        counts.all(|&count| count < MOST_COUNTED)
    }
}

impl Prison {
    pub(crate) fn totals(&self, catalog: &Catalog, ledger: &Ledger) -> Totals {
        let Some(rows) = catalog.known.prison else { return Totals::default() };
        let by = |item, activity| {
            let cause = Heading::Activity(catalog.id_of(activity));
            (ledger.sum(Account::Store(item), cause) + ledger.sum(Account::Held(item), cause))
                .unsigned_abs()
        };
        Totals {
            meals_served: by(rows.meals, Activity::Eating),
            goods: by(rows.goods, Activity::Working),
            escaped: self.books.earlier.escaped.saturating_add(self.books.today.escaped.into()),
        }
    }

    fn residents(&self, view: View) -> u32 {
        let rows = self.inmates.iter().enumerate().filter(|(_, inmate)| inmate.is_some());
        rows.filter(|&(row, _)| is_resident(view.catalog, &view.agents[row])).count() as u32
    }

    pub(super) fn count_hour(&mut self, view: View) {
        let eating = view.catalog.id_of(Activity::Eating);
        if view.agents.timetable.begins(view.catalog, eating, view.clock().hours()) {
            self.books.today.meals_due += self.residents(view);
        }
        self.books.today.unguarded_hours +=
            u32::from(self.guards.is_empty() && self.residents(view) > 0);
    }

    pub(super) fn write_report(&mut self, view: View) {
        let (catalog, totals) = (view.catalog, self.totals(view.catalog, view.ledger));
        let (mut report, mut sums) =
            (std::mem::take(&mut self.books.today), vec![0; catalog.needs.count()]);
        (report.inmates, report.slept) = (0, 0);
        for (row, inmate) in self.inmates.iter_mut().enumerate() {
            let Some(inmate) = inmate.as_mut().filter(|_| is_resident(catalog, &view.agents[row]))
            else {
                continue;
            };
            report.inmates += 1;
            report.slept += u32::from(std::mem::take(&mut inmate.has_slept));
            inmate.has_wanted = false;
            for (need, sum) in (0..).zip(&mut sums) {
                *sum += view.agents.points_at(catalog, row, need, view.tick);
            }
        }
        let since = |now: u64, then: u64| now.saturating_sub(then).min(MOST_COUNTED.into()) as u32;
        let earlier = std::mem::replace(&mut self.books.earlier, totals);
        // Meals that the timetable leaves out are owed for the share of the day that each spent inside.
        report.meals_due +=
            LEAST_MEALS.saturating_sub(meal_times(view)) * report.inmates.min(report.hours / 16);
        report.day = view.clock().day() - 1;
        report.needs =
            sums.iter().map(|sum| sum.checked_div(report.inmates).unwrap_or(100) as u8).collect();
        report.meals_served = since(totals.meals_served, earlier.meals_served);
        report.goods = since(totals.goods, earlier.goods);
        report.mark();
        let reports = &mut self.books.reports;
        reports.drain(..(reports.len() + 1).saturating_sub(REPORTS_KEPT));
        reports.push(report);
    }
}
