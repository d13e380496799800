//! A career: money that is earned and owed, grants, and an end. A world without one is a sandbox.
//!
//! This is the record and its arithmetic. `world/career.rs` feeds it what there is to count.

mod accounts;
mod bank;
mod books;
mod grants;

pub use accounts::Forecast;
pub(crate) use accounts::Headcounts;
pub use books::DayBook;
pub use grants::{GrantStanding, Progress};

use crate::catalog::{Catalog, KindId};
use crate::ledger::Ledger;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoStaticStr;

/// How a career has turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CareerOutcome {
    /// It stayed in debt for too long.
    Bankrupt,
    /// Its mission was not finished in time.
    Dismissed,
    /// Its mission was finished. It goes on, and can still be lost.
    Won,
}

/// What a career keeps, beside the ledger.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Career {
    /// The tick at which it began.
    pub(crate) began: u64,
    pub(crate) outcome: Option<CareerOutcome>,
    tab: accounts::Tab,
    books: books::Books,
    loan: i64,
    has_had_bailout: bool,
    /// For how long the balance has been below 0.
    ticks_in_debt: u32,
    /// The grants under way, each with how its goals stood when it was taken.
    pub(crate) taken: BTreeMap<KindId, Vec<i64>>,
    finished: BTreeSet<KindId>,
}

impl Career {
    /// The most that one starts with, or owes at the start.
    pub const MOST_FUNDS: i64 = 1_000_000_000;

    /// What the ledger holds by now is no part of its books.
    pub(crate) fn new(tick: u64, catalog: &Catalog, ledger: &Ledger, escaped: u64) -> Career {
        Career {
            began: tick,
            tab: accounts::Tab::new(catalog, ledger, escaped),
            books: books::Books::new(tick, ledger),
            loan: catalog.career.first_loan.into(),
            ..Career::default()
        }
    }

    /// How it has turned out, if it has.
    pub fn outcome(&self) -> Option<CareerOutcome> {
        self.outcome
    }

    /// Whether it is lost. Nothing is then earned or owed.
    pub fn is_lost(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome != CareerOutcome::Won)
    }

    /// Checks what was loaded.
    pub(crate) fn validate(&self, catalog: &Catalog, tick: u64) -> Result<(), String> {
        let is_sound = self.began <= tick
            && (0..=Career::MOST_FUNDS).contains(&self.loan)
            && self.ticks_in_debt < 1 << 30
            && self.tab.is_sound(catalog)
            && self.books.is_sound(catalog)
            && self.has_sound_grants(catalog);
        if is_sound { Ok(()) } else { Err("its career is out of range".into()) }
    }
}

/// Whether a sum that was loaded leaves room to add to it.
fn is_modest(sum: &i64) -> bool {
    sum.unsigned_abs() <= 1 << 54
}
