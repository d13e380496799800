//! The ledger's money, cut into days.

use super::{Career, is_modest};
use crate::catalog::Catalog;
use crate::clock::Clock;
use crate::codec::at_most;
use crate::ledger::{Account, Heading, Ledger};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const DAYS_KEPT: usize = 30;

/// What came in and went out on one day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayBook {
    /// Counted from 1.
    pub day: u64,
    /// For each cause that had any entry. What went out is below 0.
    pub sums: BTreeMap<Heading, i64>,
    /// At its end, or now.
    pub balance: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Books {
    #[serde(deserialize_with = "at_most::<DAYS_KEPT, _, _>")]
    closed: Vec<DayBook>,
    /// The day that is open, with the ledger's sums as it began.
    open: DayBook,
}

impl Books {
    pub fn new(tick: u64, ledger: &Ledger) -> Books {
        let (day, sums) = (Clock::at(tick).day(), ledger.causes(Account::Money).collect());
        Books { closed: Vec::new(), open: DayBook { day, sums, balance: 0 } }
    }

    fn today(&self, ledger: &Ledger) -> DayBook {
        let since = |(cause, sum)| (cause, sum - self.open.sums.get(&cause).unwrap_or(&0));
        let sums = ledger.causes(Account::Money).map(since).filter(|sum| sum.1 != 0).collect();
        DayBook { day: self.open.day, sums, balance: ledger.balance(Account::Money) }
    }

    pub fn is_sound(&self, catalog: &Catalog) -> bool {
        let mut sums = self.closed.iter().chain([&self.open]).flat_map(|day| &day.sums);
        sums.all(|(cause, sum)| cause.is_in(catalog) && is_modest(sum))
    }
}

impl Career {
    /// The last 30 days and then today.
    pub fn days(&self, ledger: &Ledger) -> Vec<DayBook> {
        self.books.closed.iter().cloned().chain([self.books.today(ledger)]).collect()
    }

    pub(crate) fn close_day(&mut self, tick: u64, ledger: &Ledger) {
        let mut closed = self.days(ledger);
        closed.drain(..closed.len().saturating_sub(DAYS_KEPT));
        self.books = Books { closed, ..Books::new(tick, ledger) };
    }
}
