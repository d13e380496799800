//! Money and items. They change only by entries, each with its cause, so the books always balance.

use crate::catalog::{Catalog, KindId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::IntoStaticStr;

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Account {
    /// The player's money.
    Money,
    /// An item in the store that the whole world shares.
    Store(KindId),
    /// An item in all the objects that hold it.
    Held(KindId),
    /// What builders build with: on lorries, in piles and in hand.
    Materials,
}

/// Why an account changed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Heading {
    /// It was so when the books were opened.
    Opening,
    /// An activity took, made or charged it.
    Activity(KindId),
    /// A newcomer brought it.
    Intake,
    /// A village sold it.
    Village,
    /// Its object was built, demolished or put back.
    Building,
    /// Staff were taken on.
    Hiring,
    /// A game's order changed it.
    Game,
    /// A career was paid for those whom it houses.
    Income,
    /// A day's grade earned a bonus.
    Grade,
    /// What was made was sold.
    Goods,
    /// A grant paid its advance or reward, or had its advance back.
    Grants,
    /// They were paid.
    Wages,
    /// Raw food was paid for.
    Food,
    /// Inmates escaped.
    Fines,
    /// The bank lent it, or was repaid.
    Loan,
    /// The loan cost it.
    Interest,
    /// The state cleared a debt.
    Bailout,
}

impl Heading {
    /// The name that scripts read: its own, or `fee:` and its activity's.
    pub fn name(self, catalog: &Catalog) -> String {
        match self {
            Heading::Activity(id) => format!("fee:{}", catalog.activities.name(id)),
            _ => <&str>::from(self).into(),
        }
    }

    /// What players read beside a sum of money.
    pub fn label(self, catalog: &Catalog) -> String {
        match self {
            Heading::Activity(id) => format!("Fees for {}", catalog.activity_label(id)),
            Heading::Opening => "Starting funds".into(),
            Heading::Game => "Other".into(),
            Heading::Income if catalog.known.prison.is_some() => "Paid for inmates".into(),
            Heading::Grade => "Grade bonus".into(),
            Heading::Fines => "Fines for escapes".into(),
            _ => format!("{self:?}"),
        }
    }

    pub(crate) fn is_in(self, catalog: &Catalog) -> bool {
        !matches!(self, Heading::Activity(id) if usize::from(id) >= catalog.activities.count())
    }
}

/// Every account, with the sum of its entries of each cause.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ledger {
    sums: BTreeMap<(Account, Heading), i64>,
    #[serde(skip)]
    balances: Vec<i64>,
    /// So it is once a career is lost.
    #[serde(skip)]
    pub(crate) takes_no_fees: bool,
}

/// Far from overflow, however many causes are added up.
const MOST: i64 = 1 << 53;

impl Account {
    fn index(self) -> usize {
        match self {
            Account::Money => 0,
            Account::Materials => 1,
            Account::Store(item) => 3 + 2 * usize::from(item),
            Account::Held(item) => 2 + 2 * usize::from(item),
        }
    }
}

impl Ledger {
    /// What an account holds.
    #[inline]
    pub fn balance(&self, account: Account) -> i64 {
        self.balances.get(account.index()).copied().unwrap_or(0)
    }

    /// How many of an item are in the store.
    #[inline]
    pub fn stock(&self, item: KindId) -> u32 {
        self.balance(Account::Store(item)).clamp(0, u32::MAX.into()) as u32
    }

    /// The same with those in furniture and in people's hands.
    #[inline]
    pub fn total(&self, item: KindId) -> u32 {
        let held = self.balance(Account::Held(item)).clamp(0, u32::MAX.into()) as u32;
        self.stock(item).saturating_add(held)
    }

    /// What one cause has added to an account since the world began.
    pub fn sum(&self, account: Account, cause: Heading) -> i64 {
        self.sums.get(&(account, cause)).copied().unwrap_or(0)
    }

    /// The same for every cause that it has had.
    pub fn causes(&self, account: Account) -> impl Iterator<Item = (Heading, i64)> {
        let from = self.sums.range((account, Heading::Opening)..);
        from.take_while(move |(key, _)| key.0 == account).map(|(key, &sum)| (key.1, sum))
    }

    /// What one cause has added to an item, wherever that is kept.
    pub(crate) fn sum_of_item(&self, item: KindId, cause: Heading) -> i64 {
        self.sum(Account::Store(item), cause) + self.sum(Account::Held(item), cause)
    }

    /// How many of an item have ever been made.
    pub(crate) fn made(&self, catalog: &Catalog, item: KindId) -> i64 {
        let makers = catalog.activities.entries().filter(|(_, row)| row.makes.of(item) > 0);
        makers.map(|(id, _)| self.sum_of_item(item, Heading::Activity(id))).sum()
    }

    pub(crate) fn enter(&mut self, account: Account, cause: Heading, amount: i64) {
        if amount != 0 {
            let sum = self.sums.entry((account, cause)).or_default();
            let change = sum.saturating_add(amount).clamp(-MOST, MOST) - *sum;
            *sum += change;
            self.add_to_balance(account, change);
        }
    }

    /// Counts the stock of an object that comes onto the map, or with a `sign` of -1 leaves it.
    pub(crate) fn count_stock(&mut self, contents: &crate::grid::Contents, sign: i64) {
        for (&item, &count) in &contents.stock {
            self.enter(Account::Held(item), Heading::Building, sign * i64::from(count));
        }
    }

    fn add_to_balance(&mut self, account: Account, amount: i64) {
        self.balances.resize(self.balances.len().max(account.index() + 1), 0);
        self.balances[account.index()] += amount;
    }

    /// Checks what was loaded, and derives the balances.
    pub(crate) fn restore(&mut self, catalog: &Catalog) -> Result<(), String> {
        self.balances.clear();
        for ((account, cause), sum) in self.sums.clone() {
            let is_known = match account {
                Account::Money | Account::Materials => true,
                Account::Store(item) | Account::Held(item) => {
                    usize::from(item) < catalog.items.count()
                }
            };
            if !is_known || !cause.is_in(catalog) || !(-MOST..=MOST).contains(&sum) {
                return Err("an entry in its ledger is out of range".into());
            }
            self.add_to_balance(account, sum);
        }
        Ok(())
    }
}
