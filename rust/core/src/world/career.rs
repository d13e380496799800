//! Beginning and ending a career, the orders that belong to one, and its part of the tick.

use super::World;
use crate::building::{CareerCommand, Command, History, PersonId};
use crate::career::{Career, CareerOutcome, GrantStanding};
use crate::catalog::KindId;
use crate::clock::HOUR;
use crate::events::{Event, EventKind};
use crate::grid::Cell;
use crate::ledger::{Account, Heading};
use crate::text::money;

/// Grants are looked at this often, or each hour where there are more agents than this.
const REVIEW_TICKS: u64 = HOUR / 10;
const FEW_AGENTS: usize = 1000;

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
        let is_imported = ledger.sum(Account::Money, Heading::Opening) != 0;
        let funds = funds.unwrap_or(if is_imported { balance } else { usual.into() });
        let funds = funds.clamp(-Career::MOST_FUNDS, Career::MOST_FUNDS);
        ledger.enter(Account::Money, Heading::Opening, funds - balance);
        self.open_works();
        self.hire_first_builders();
        self.open_books();
        self.history = History::default();
        self.journal.is_some().then(|| self.start_recording());
    }

    /// Goes on as a sandbox.
    fn end_career(&mut self) {
        if self.state.career.take().is_some() {
            self.state.ledger.takes_no_fees = false;
            self.close_works();
            self.history = History::default();
        }
    }

    fn open_books(&mut self) {
        let catalog = self.state.catalog.clone();
        self.state.career = Some(Career::new(self.tick(), &catalog, self.ledger(), self.escaped()));
        for (id, _) in catalog.grants.entries().filter(|(_, grant)| grant.is_mission()) {
            catalog.grants[id].flaw.is_none().then(|| self.manage(CareerCommand::TakeGrant(id)));
        }
    }

    /// Whether it has money, builders and an end. If not, it is a sandbox.
    #[inline]
    pub fn is_career(&self) -> bool {
        self.state.career.is_some()
    }

    /// A sandbox has none.
    pub fn career(&self) -> Option<&Career> {
        self.state.career.as_ref()
    }

    /// Whether it is kept free of disorder.
    pub fn is_peaceful(&self) -> bool {
        self.state.is_peaceful
    }

    /// Why the mode of play, or the money, rules an order out.
    pub(super) fn career_objection(&self, command: &Command) -> Option<String> {
        use CareerCommand::*;
        let (command, career) = match (command, self.career()) {
            (Command::Admit { .. }, Some(_)) => {
                return Some("In a career, inmates come only through intake".into());
            }
            (Command::Career(Peaceful(_) | End), _) => return None,
            (Command::Career(_), None) => return Some("This is a sandbox, not a career".into()),
            (&Command::Career(command), Some(career)) => (command, career),
            _ => return None,
        };
        let (catalog, balance) = (self.catalog(), self.balance());
        let (credit, repayable) = (career.credit(catalog), career.repayable(self.ledger()));
        let is = |id, standing| career.standing(catalog, id) == Some(standing);
        let advance = |id: KindId| i64::from(catalog.grants[id].advance);
        Some(match command {
            _ if career.is_lost() => "This career is over".into(),
            Borrow(_) if credit == 0 => "The bank will lend no more".into(),
            Borrow(Some(sum)) if sum > credit => format!("The bank will lend {}", money(credit)),
            Repay(_) if career.loan() == 0 => "There is no loan".into(),
            Repay(sum) if sum.unwrap_or(1) > career.loan() => {
                format!("The loan is only {}", money(career.loan()))
            }
            Repay(sum) if sum.unwrap_or(1) > repayable => "There is not the money for that".into(),
            Bailout if !career.has_bailout(catalog) => "There is no bailout to be had".into(),
            Bailout if balance >= 0 => "A bailout is only for those in debt".into(),
            Bailout if self.refundable() > 0 => {
                format!(
                    "First cancel what is not built yet, for a refund of {}",
                    money(self.refundable())
                )
            }
            TakeGrant(id) if is(id, GrantStanding::Taken) => "It is under way already".into(),
            TakeGrant(id) if !is(id, GrantStanding::Offered) => "It is not on offer".into(),
            TakeGrant(_) if !career.has_room_for_grant(catalog) => {
                "Finish or drop another grant first".into()
            }
            DropGrant(id) if !is(id, GrantStanding::Taken) => "It is not under way".into(),
            DropGrant(id) if catalog.grants[id].is_mission() => "It is the mission".into(),
            DropGrant(id) if advance(id) > balance.max(0) => {
                format!("Its advance of {} would have to be paid back", money(advance(id)))
            }
            _ => return None,
        })
    }

    /// Carries out what nothing has ruled out.
    pub(super) fn manage(&mut self, command: CareerCommand) {
        use CareerCommand::*;
        let starts = if let TakeGrant(id) = command { self.starts(id) } else { Vec::new() };
        let (catalog, ledger) = (&*self.state.catalog, &mut self.state.ledger);
        match (command, &mut self.state.career) {
            (End, _) => self.end_career(),
            (Peaceful(is_peaceful), _) => self.state.is_peaceful = is_peaceful,
            (_, None) => {}
            (Borrow(sum), Some(career)) => {
                career.borrow(ledger, sum.unwrap_or(career.credit(catalog)));
            }
            (Repay(sum), Some(career)) => {
                let sum = sum.unwrap_or(career.repayable(ledger));
                career.borrow(ledger, -sum);
            }
            (Bailout, Some(career)) => career.bail_out(catalog, ledger),
            (TakeGrant(id), Some(career)) => career.take(catalog, ledger, id, starts),
            (DropGrant(id), Some(career)) => career.give_up(catalog, ledger, id),
        }
    }

    /// The career's part of a tick, after the prison has written any report.
    pub(super) fn run_career(&mut self) {
        if self.career().is_none_or(Career::is_lost) {
            return;
        }
        self.keep_accounts();
        let every = if self.index.population() <= FEW_AGENTS { REVIEW_TICKS } else { HOUR };
        let mut news = Vec::new();
        if self.clock().into_hour().is_multiple_of(every) {
            news = self.review_grants();
        }
        let (tick, balance, catalog) = (self.tick(), self.balance(), &*self.state.catalog);
        let Some(career) = &mut self.state.career else { return };
        let is_late = |&id| career.deadline(catalog, id).is_some_and(|last| tick >= last);
        if career.taken.keys().any(is_late) {
            career.outcome = Some(CareerOutcome::Dismissed);
            news.push(EventKind::Dismissed);
        } else {
            news.extend(career.watch_debt(catalog, balance));
        }
        self.state.ledger.takes_no_fees = career.is_lost();
        for kind in news {
            let (person, spot) = (PersonId(0), Cell::new(0, 0, 0).into());
            self.state.events.push(Event { serial: 0, tick, kind, agent: 0, person, spot });
        }
    }

    fn review_grants(&mut self) -> Vec<EventKind> {
        let taken = self.career().into_iter().flat_map(|career| &career.taken);
        let met = Vec::from_iter(taken.filter(|(id, at)| self.meets(**id, at)).map(|one| *one.0));
        let (catalog, ledger) = (&*self.state.catalog, &mut self.state.ledger);
        let Some(career) = &mut self.state.career else { return Vec::new() };
        met.into_iter().map(|id| career.finish(catalog, ledger, id)).collect()
    }
}
