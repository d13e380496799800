//! What `status` says of a career: its money and its grants.

use crate::report::Report;
use serde_json::{Map, Value, json};
use std::io::{Result, Write};
use stockade_core::{Career, Clock, DayBook, GrantStanding, Progress, World, money};

/// The keys that a sandbox has too.
pub fn add_to_status(world: &World, status: &mut Value) {
    let career = world.career();
    status["mode"] = json!(if world.is_career() { "career" } else { "sandbox" });
    status["peaceful"] = json!(world.is_peaceful());
    status["outcome"] = json!(career.and_then(Career::outcome).map(<&str>::from));
    status["finances"] = json!(career.map(|career| finances(world, career)));
    status["grants"] = career.map_or(Vec::new(), |career| grants(world, career)).into();
}

fn finances(world: &World, career: &Career) -> Value {
    let (catalog, forecast) = (world.catalog(), world.forecast());
    let day = |DayBook { day, sums, balance }| {
        let sums = Map::from_iter(sums.into_iter().map(|sum| (sum.0.name(catalog), sum.1.into())));
        json!({"day": day, "sums": sums, "balance": balance})
    };
    json!({
        "earned_a_day": forecast.earned,
        "spent_a_day": forecast.spent,
        "hours_left": forecast.hours_left,
        "loan": career.loan(),
        "credit": career.credit(catalog),
        "has_bailout": career.has_bailout(catalog),
        "days": Vec::from_iter(career.days(world.ledger()).into_iter().map(day)),
    })
}

fn grants(world: &World, career: &Career) -> Vec<Value> {
    let catalog = world.catalog();
    let known = catalog.grants.entries().filter_map(|(id, grant)| {
        Some(json!({
            "name": catalog.grants.name(id),
            "label": grant.label,
            "standing": <&str>::from(career.standing(catalog, id)?),
            "advance": grant.advance,
            "reward": grant.reward,
            "deadline": career.deadline(catalog, id),
            "goals": world.checklist(id),
        }))
    });
    known.collect()
}

impl<W: Write> Report<W> {
    pub fn career(&mut self, world: &World, career: &Career) -> Result<()> {
        let catalog = world.catalog();
        let loan =
            (career.loan() > 0).then(|| format!(", with a loan of {}", money(career.loan())));
        let (balance, loan) = (money(world.balance()), loan.unwrap_or_default());
        writeln!(self.out, "Balance: {balance}{loan}. {}", world.outlook())?;
        if career.outcome().is_some() {
            for (label, value) in world.career_summary() {
                writeln!(self.out, "  {label:<20}{value:>12}")?;
            }
        } else {
            for DayBook { day, sums, .. } in career.days(world.ledger()).iter().rev().take(2).rev()
            {
                let sum = |(cause, &sum): (&stockade_core::Heading, _)| {
                    format!("{} {}", cause.label(catalog), money(sum))
                };
                let sums = Vec::from_iter(sums.iter().map(sum)).join("; ");
                (!sums.is_empty())
                    .then(|| writeln!(self.out, "  Day {day}: {sums}"))
                    .transpose()?;
            }
        }
        for (id, grant) in catalog.grants.entries() {
            let (name, label) = (catalog.grants.name(id), &grant.label);
            match career.standing(catalog, id) {
                Some(GrantStanding::Offered) => {
                    let [advance, reward] = [grant.advance, grant.reward].map(|n| money(n.into()));
                    writeln!(self.out, "On offer: {name}, for {advance} now and {reward} after")?;
                }
                Some(GrantStanding::Taken) => {
                    let by =
                        career.deadline(catalog, id).map(|at| format!(", by {}", Clock::at(at)));
                    writeln!(self.out, "{label}{}", by.unwrap_or_default())?;
                    for Progress { text, done, planned, wanted, tally } in world.checklist(id) {
                        let mark =
                            [(done, 'x'), (planned, '~')].into_iter().find(|n| n.0 >= wanted);
                        let line = format!("  [{}] {text}  {tally}", mark.map_or(' ', |n| n.1));
                        writeln!(self.out, "{}", line.trim_end())?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}
