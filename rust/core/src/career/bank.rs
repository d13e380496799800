//! The loan, the bailout, and what comes of staying in debt.

use super::{Career, CareerOutcome};
use crate::catalog::Catalog;
use crate::clock::HOUR;
use crate::events::EventKind;
use crate::ledger::{Account, Heading, Ledger};

impl Career {
    /// What is owed to the bank.
    pub fn loan(&self) -> i64 {
        self.loan
    }

    /// How much more the bank would lend.
    pub fn credit(&self, catalog: &Catalog) -> i64 {
        (i64::from(catalog.career.most_loan) - self.loan).max(0)
    }

    /// How much of the loan there is the money to repay.
    pub fn repayable(&self, ledger: &Ledger) -> i64 {
        ledger.balance(Account::Money).clamp(0, self.loan)
    }

    /// Below 0, it repays.
    pub(crate) fn borrow(&mut self, ledger: &mut Ledger, amount: i64) {
        self.loan += amount;
        ledger.enter(Account::Money, Heading::Loan, amount);
    }

    /// Whether the one bailout is still to be had.
    pub fn has_bailout(&self, catalog: &Catalog) -> bool {
        !self.has_had_bailout && catalog.career.bailout > 0
    }

    /// Clears the debt, though not the loan, and leaves something in hand.
    pub(crate) fn bail_out(&mut self, catalog: &Catalog, ledger: &mut Ledger) {
        self.has_had_bailout = true;
        let amount = i64::from(catalog.career.bailout) - ledger.balance(Account::Money);
        ledger.enter(Account::Money, Heading::Bailout, amount);
    }

    fn ticks_to_warning(catalog: &Catalog) -> u32 {
        catalog.career.debt_hours * HOUR as u32
    }

    fn ticks_to_bankruptcy(catalog: &Catalog) -> u32 {
        Career::ticks_to_warning(catalog) + catalog.career.warning_hours * HOUR as u32
    }

    /// How long the balance may yet stay below 0, and whether the last warning has been given.
    pub fn grace(&self, catalog: &Catalog) -> (u32, bool) {
        let ticks = Career::ticks_to_bankruptcy(catalog).saturating_sub(self.ticks_in_debt);
        (ticks.div_ceil(HOUR as u32), self.ticks_in_debt >= Career::ticks_to_warning(catalog))
    }

    /// Counts a tick in debt, and returns any news of that.
    #[inline]
    pub(crate) fn watch_debt(&mut self, catalog: &Catalog, balance: i64) -> Option<EventKind> {
        self.ticks_in_debt = if balance < 0 { self.ticks_in_debt + 1 } else { 0 };
        match self.ticks_in_debt {
            0 => None,
            1 => Some(EventKind::InDebt),
            ticks if ticks >= Career::ticks_to_bankruptcy(catalog) => {
                self.outcome = Some(CareerOutcome::Bankrupt);
                Some(EventKind::Bankrupt)
            }
            ticks => (ticks == Career::ticks_to_warning(catalog)).then_some(EventKind::DebtWarning),
        }
    }
}
