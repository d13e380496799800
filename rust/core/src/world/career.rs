//! Beginning and ending a career, and the orders that belong to one.

use super::World;
use crate::building::{CareerCommand, History};
use crate::career::Career;
use crate::ledger::{Account, Heading};

impl World {
    /// Makes a sandbox a career. Without `funds` it has the money that it was imported with, or
    /// else the catalog's. There is then nothing to undo, and a recording starts afresh. A world that
    /// is a career already stays as it is.
    pub fn begin_career(&mut self, funds: Option<i64>) {
        if self.is_career() {
            return;
        }
        self.apply_submitted();
        let (ledger, usual) = (&mut self.state.ledger, self.state.catalog.career.funds);
        let balance = ledger.balance(Account::Money);
        let is_imported = ledger.sum(Account::Money, Heading::Opening) > 0 && balance > 0;
        let funds = funds.unwrap_or(if is_imported { balance } else { usual.into() });
        let funds = funds.clamp(-Career::MOST_FUNDS, Career::MOST_FUNDS);
        ledger.enter(Account::Money, Heading::Opening, funds - balance);
        self.state.career = Some(Career { began: self.tick() });
        self.history = History::default();
        self.journal.is_some().then(|| self.start_recording());
    }

    /// Goes on as a sandbox.
    fn end_career(&mut self) {
        if self.state.career.take().is_some() {
            self.history = History::default();
        }
    }

    /// Whether it has money, builders and an end. If not, it is a sandbox.
    #[inline]
    pub fn is_career(&self) -> bool {
        self.state.career.is_some()
    }

    /// Whether it is kept free of disorder.
    pub fn is_peaceful(&self) -> bool {
        self.state.is_peaceful
    }

    pub(super) fn manage(&mut self, command: CareerCommand) {
        match command {
            CareerCommand::End => self.end_career(),
            CareerCommand::Peaceful(is_peaceful) => self.state.is_peaceful = is_peaceful,
        }
    }
}
