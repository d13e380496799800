//! Counting who earns and costs a career money, and saying how that stands.

use super::World;
use crate::agents::{Alert, Concern};
use crate::career::{Career, CareerOutcome, Forecast, Headcounts};
use crate::catalog::Mind;
use crate::clock::{Clock, DAY};
use crate::ledger::{Account, Heading};
use crate::text::{counted, money};

impl World {
    /// The player's money.
    pub fn balance(&self) -> i64 {
        self.ledger().balance(Account::Money)
    }

    pub(super) fn escaped(&self) -> u64 {
        self.prison().totals(self.catalog(), self.ledger()).escaped
    }

    /// Those who have a bed, if their kind has beds, and a sentence left, if they serve one.
    pub(super) fn housed(&self) -> Headcounts {
        let (catalog, prison) = (self.catalog(), self.prison());
        let mut counts = vec![0; catalog.agents.count()];
        for (row, agent) in self.state.agents.iter() {
            let kind = &catalog.agents[agent.kind];
            let is_kept = kind.mind != Mind::Inmate || prison.is_serving(catalog, row, agent);
            counts[usize::from(agent.kind)] +=
                u32::from(is_kept && (kind.home.is_none() || agent.bed.is_some()));
        }
        counts
    }

    pub(super) fn inmates_among(&self, counts: &Headcounts) -> u32 {
        let kinds = self.catalog().agents.iter().zip(counts);
        kinds.filter(|((_, kind), _)| kind.mind == Mind::Inmate).map(|kind| kind.1).sum()
    }

    /// Runs up a tick's wages, settles each hour, and closes the day at midnight.
    pub(super) fn keep_accounts(&mut self) {
        let (tick, clock) = (self.tick(), self.clock());
        let Some(mut career) = self.state.career.take() else { return };
        if clock.into_hour() == 0 && tick > career.began {
            let (housed, escaped) = (self.housed(), self.escaped());
            career.settle(&self.state.catalog, &mut self.state.ledger, &housed, escaped);
            if clock.hour() == 0 {
                let report = self.prison().reports().last().filter(|it| it.day + 1 == clock.day());
                let bonus = report.and_then(|report| report.grade()).map_or(0, |grade| {
                    Career::bonus(self.catalog(), grade, self.inmates_among(&housed))
                });
                self.state.ledger.enter(Account::Money, Heading::Grade, bonus);
                career.close_day(tick, self.ledger());
            }
        }
        career.run_up(self.catalog(), |kind| self.index.count(kind));
        self.state.career = Some(career);
    }

    /// What a day of a career would bring if all stayed as it is. This reads everyone.
    pub fn forecast(&self) -> Forecast {
        self.career().filter(|career| !career.is_lost()).map_or(Forecast::default(), |career| {
            let (count, meals) = (|kind| self.index.count(kind), self.prison().appetite);
            career.forecast(self.catalog(), self.ledger(), count, &self.housed(), meals)
        })
    }

    /// How the money stands and how long it will last, in a sentence. Blank in a sandbox.
    pub fn outlook(&self) -> String {
        let (Some(career), forecast) = (self.career(), self.forecast()) else {
            return String::new();
        };
        let builders =
            self.catalog().agents.entries().filter(|(_, kind)| kind.mind == Mind::Builder);
        let wages: usize =
            builders.map(|(id, kind)| kind.wage as usize * self.index.count(id)).sum();
        let has_built = self.ledger().sum(Account::Money, Heading::Building) < 0;
        let outlook = self.outlook_by(career, forecast);
        match has_built && wages > 0 && forecast.hours_left.is_some() && self.jobs().is_none() {
            true => format!("{outlook}. Idle builders cost {} a day", money(wages as i64)),
            false => outlook,
        }
    }

    fn outlook_by(
        &self,
        career: &Career,
        Forecast { earned, spent, hours_left }: Forecast,
    ) -> String {
        let (hours, is_last) = career.grace(self.catalog());
        let rate = money((earned - spent).abs());
        match (career.outcome(), hours_left) {
            (Some(CareerOutcome::Bankrupt), _) => "Bankrupt: nothing more is earned".into(),
            (Some(CareerOutcome::Dismissed), _) => "Dismissed: nothing more is earned".into(),
            _ if self.balance() < 0 => format!(
                "{} {} in debt, and bankrupt in {}",
                if is_last { "Last warning: you are" } else { "You are" },
                money(-self.balance()),
                counted(hours as usize, "hour")
            ),
            (_, Some(hours)) => {
                let time = match hours as usize {
                    0 => "less than an hour".into(),
                    hours @ ..48 => counted(hours, "hour"),
                    hours => counted(hours / 24, "day"),
                };
                format!("Losing {rate} a day: the money will last {time}")
            }
            _ if earned == spent => "Breaking even".into(),
            _ => format!("Gaining {rate} a day"),
        }
    }

    pub(super) fn money_alert(&self) -> Option<Alert> {
        let (career, forecast) = (self.career()?, self.forecast());
        let concern = match () {
            () if career.is_lost() || self.balance() < 0 => Concern::Debt,
            () => forecast.is_short().then_some(Concern::Money)?,
        };
        let is_in_debt = self.balance() < 0;
        let remedies = [
            (career.credit(self.catalog()) > 0, "borrow"),
            (is_in_debt && career.has_bailout(self.catalog()), "ask for the bailout"),
            (self.jobs().is_some(), "cancel plans"),
        ];
        let remedies = remedies.into_iter().filter(|remedy| remedy.0).map(|remedy| remedy.1);
        let mut text = self.outlook_by(career, forecast);
        if !career.is_lost() {
            let remedies = Vec::from_iter(remedies).join(", ");
            text += &match remedies.as_str() {
                "" => ". Lay off staff".into(),
                remedies => format!(". You could {remedies} or lay off staff"),
            };
        }
        Some(Alert { concern, text, cell: None, person: None, start: None })
    }

    /// How a career has gone, as a line for each fact. A sandbox has none.
    pub fn career_summary(&self) -> Vec<(String, String)> {
        let Some(career) = self.career() else { return Vec::new() };
        let days = (self.tick() - career.began).div_ceil(DAY) as usize;
        let began = Clock::at(career.began).day();
        let mut facts = vec![("Lasted".to_owned(), counted(days, "day"))];
        if self.catalog().known.prison.is_some() {
            let reports = self.prison().reports().iter().filter(|report| report.day >= began);
            let best = reports.filter_map(|report| report.grade()).min();
            facts.push(("Inmates".into(), self.census().inmates.to_string()));
            facts.push(("Escapes".into(), self.escaped().to_string()));
            facts.extend(best.map(|grade| ("Best recent grade".into(), grade.to_string())));
        }
        facts.push(("Grants finished".into(), career.grants_finished().to_string()));
        let sums = self.ledger().causes(Account::Money).filter(|sum| sum.1 != 0);
        facts.extend(sums.map(|(cause, sum)| (cause.label(self.catalog()), money(sum))));
        facts.push(("Balance".into(), money(self.balance())));
        facts
    }
}
