//! What a career earns and owes by the hour and by the day, and how long its money will last.

use super::{Career, is_modest};
use crate::catalog::{Activity, Catalog, GRADES, KindId};
use crate::clock::{DAY, HOUR};
use crate::ledger::{Account, Heading, Ledger};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The percentage of the bonus that each of the best grades earns.
const BONUS_SHARES: [i64; 3] = [100, 60, 25];
/// After a bailout the state keeps back a share of the income, of so many parts.
const PERCENT: i64 = 100;

/// How many there are of each kind of agent.
pub(crate) type Headcounts = Vec<u32>;

/// What has run up since the last hour. Wages and interest run up with each tick, so that nothing
/// is saved by being without staff or a loan just as the hour strikes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tab {
    /// Each is a day's worth for every tick, and keeps what is left over from paying whole money.
    wages: i64,
    interest: i64,
    income: i64,
    /// The counts up to which accounts have been settled.
    food: i64,
    escaped: u64,
    sold: BTreeMap<KindId, i64>,
}

/// What a day would bring if all stayed as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// Income, with the bonus, goods and fees of the last day.
    pub earned: i64,
    /// Wages, food and interest.
    pub spent: i64,
    /// Hours until the money is gone, if less is earned than spent.
    pub hours_left: Option<i64>,
}

impl Forecast {
    /// Whether the money will be gone within a day.
    pub fn is_short(self) -> bool {
        self.hours_left.is_some_and(|hours| hours < 24)
    }
}

/// The raw food that has been delivered or bought.
fn food_bought(catalog: &Catalog, ledger: &Ledger) -> i64 {
    let Some(rows) = catalog.known.prison else { return 0 };
    let causes = [Heading::Activity(catalog.id_of(Activity::Delivering)), Heading::Village];
    causes.into_iter().map(|cause| ledger.sum_of_item(rows.ingredients, cause)).sum()
}

fn food_price(catalog: &Catalog) -> i64 {
    catalog.known.prison.map_or(0, |rows| catalog.items[rows.ingredients].price.into())
}

/// How many have been made of each item that is sold.
fn made_for_sale(catalog: &Catalog, ledger: &Ledger) -> BTreeMap<KindId, i64> {
    let sold = catalog.items.entries().filter(|(_, item)| item.sold);
    sold.map(|(id, _)| (id, ledger.made(catalog, id))).collect()
}

/// Takes the whole money out of something that has run up.
fn whole(sum: &mut i64, parts: u64) -> i64 {
    let money = *sum / parts as i64;
    *sum %= parts as i64;
    money
}

impl Tab {
    pub fn new(catalog: &Catalog, ledger: &Ledger, escaped: u64) -> Tab {
        let (food, sold) = (food_bought(catalog, ledger), made_for_sale(catalog, ledger));
        Tab { food, escaped, sold, ..Tab::default() }
    }

    pub fn is_sound(&self, catalog: &Catalog) -> bool {
        let sums = [self.wages, self.interest, self.income, self.food];
        sums.iter().chain(self.sold.values()).all(is_modest)
            && self.sold.keys().all(|&item| usize::from(item) < catalog.items.count())
    }
}

impl Career {
    fn daily_wages(catalog: &Catalog, count: impl Fn(KindId) -> usize) -> i64 {
        let paid = catalog.agents.entries().filter(|(_, kind)| kind.wage > 0);
        paid.map(|(id, kind)| i64::from(kind.wage) * count(id) as i64).sum()
    }

    fn daily_income(&self, catalog: &Catalog, housed: &Headcounts) -> i64 {
        let kinds = catalog.agents.iter().zip(housed);
        let full: i64 = kinds.map(|((_, kind), &n)| i64::from(kind.income) * i64::from(n)).sum();
        let kept_back = if self.has_had_bailout { catalog.career.bailout_share.into() } else { 0 };
        full * (PERCENT - kept_back) / PERCENT
    }

    /// One tick's wages and interest.
    #[inline]
    pub(crate) fn run_up(&mut self, catalog: &Catalog, count: impl Fn(KindId) -> usize) {
        self.tab.wages += Career::daily_wages(catalog, count);
        self.tab.interest += self.loan * i64::from(catalog.career.interest);
    }

    /// Pays and is paid for the hour that has ended.
    pub(crate) fn settle(
        &mut self,
        catalog: &Catalog,
        ledger: &mut Ledger,
        housed: &Headcounts,
        escaped: u64,
    ) {
        self.tab.income += self.daily_income(catalog, housed) * HOUR as i64;
        let (tab, mut goods) = (&mut self.tab, 0i64);
        for (item, made) in made_for_sale(catalog, ledger) {
            let new = (made - tab.sold.insert(item, made).unwrap_or(made)).max(0);
            ledger.enter(Account::Store(item), Heading::Goods, -new.min(ledger.stock(item).into()));
            goods = goods.saturating_add(new.saturating_mul(catalog.items[item].price.into()));
        }
        let bought = food_bought(catalog, ledger);
        let food = (bought - std::mem::replace(&mut tab.food, bought)).max(0);
        let escapes = escaped.saturating_sub(std::mem::replace(&mut tab.escaped, escaped));
        for (cause, amount) in [
            (Heading::Income, whole(&mut tab.income, DAY)),
            (Heading::Goods, goods),
            (Heading::Wages, -whole(&mut tab.wages, DAY)),
            (Heading::Interest, -whole(&mut tab.interest, PERCENT as u64 * DAY)),
            (Heading::Food, -food.saturating_mul(food_price(catalog))),
            (Heading::Fines, -(escapes.min(1 << 20) as i64) * i64::from(catalog.career.fine)),
        ] {
            ledger.enter(Account::Money, cause, amount);
        }
    }

    /// What a day's grade earns for so many inmates.
    pub(crate) fn bonus(catalog: &Catalog, grade: char, inmates: u32) -> i64 {
        let share = GRADES.iter().zip(BONUS_SHARES).find(|best| *best.0 == grade);
        let full = i64::from(inmates) * i64::from(catalog.career.grade_bonus);
        share.map_or(0, |(_, share)| full * share / PERCENT)
    }

    /// `meals` are those that are eaten in a day.
    pub(crate) fn forecast(
        &self,
        catalog: &Catalog,
        ledger: &Ledger,
        count: impl Fn(KindId) -> usize,
        housed: &Headcounts,
        meals: u32,
    ) -> Forecast {
        let days = self.days(ledger);
        let last = days.iter().rev().take(2).next_back().into_iter().flat_map(|day| &day.sums);
        let varying = last.filter(|(cause, _)| {
            matches!(cause, Heading::Grade | Heading::Goods | Heading::Activity(_))
        });
        let earned = self.daily_income(catalog, housed) + varying.map(|sum| sum.1).sum::<i64>();
        let spent = Career::daily_wages(catalog, count)
            + i64::from(meals) * food_price(catalog)
            + self.loan * i64::from(catalog.career.interest) / PERCENT;
        let balance = ledger.balance(Account::Money).max(0);
        let hours_left = (spent > earned).then(|| balance.saturating_mul(24) / (spent - earned));
        Forecast { earned, spent, hours_left }
    }
}
