//! Read-only answers about a career: its money, a grant, and a line of a checklist.

use crate::{convert, enums::Enum};
use godot::prelude::*;
use std::collections::BTreeSet;
use stockade_core::{Career, DAY, GrantKind, GrantStanding, HOUR, KindId, Progress, World};

/// A career's money, as it was when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeFinances {
    /// How it stands and how long it will last, in a sentence.
    #[var(no_set)]
    outlook: GString,
    /// What a day would earn if all stayed as it is.
    #[var(no_set)]
    earned_a_day: i64,
    /// What it would cost in wages, food and interest.
    #[var(no_set)]
    spent_a_day: i64,
    /// Hours until the money is gone, or -1 if it is not running down.
    #[var(no_set)]
    hours_left: i64,
    /// Whether it is gone, or will be within a day.
    #[var(no_set)]
    is_short: bool,
    /// What is owed to the bank.
    #[var(no_set)]
    loan: i64,
    /// How much more the bank would lend.
    #[var(no_set)]
    credit: i64,
    /// How much of the loan there is the money to repay.
    #[var(no_set)]
    repayable: i64,
    /// The percentage of the loan that a day costs.
    #[var(no_set)]
    interest: u32,
    /// What the bailout would leave in hand, or 0 if there is none to be had.
    #[var(no_set)]
    bailout: u32,
    /// The percentage of the income that it would cost from then on.
    #[var(no_set)]
    bailout_share: u32,
    /// The last 30 days, and then today.
    #[var(no_set)]
    days: PackedInt64Array,
    /// The balance at the end of each.
    #[var(no_set)]
    balances: PackedInt64Array,
    /// For each cause, such as `wages`, its sum on each of those days. What went out is below 0.
    #[var(no_set)]
    sums: Dictionary<GString, PackedInt64Array>,
    /// What players read for each of those causes, in the same order.
    #[var(no_set)]
    labels: PackedStringArray,
}

#[godot_api]
impl StockadeFinances {
    /// A sum as players read it, such as `$12,500`.
    #[func]
    fn format(amount: i64) -> String {
        stockade_core::money(amount)
    }
}

impl StockadeFinances {
    pub fn of(world: &World, career: &Career) -> Gd<StockadeFinances> {
        let (catalog, forecast) = (world.catalog(), world.forecast());
        let days = career.days(world.ledger());
        let causes = BTreeSet::from_iter(days.iter().flat_map(|day| day.sums.keys()));
        let mut sums = Dictionary::new();
        for cause in &causes {
            let each = days.iter().map(|day| day.sums.get(cause).copied().unwrap_or(0));
            sums.set(&GString::from(&cause.name(catalog)), &PackedInt64Array::from_iter(each));
        }
        Gd::from_object(StockadeFinances {
            outlook: GString::from(&world.outlook()),
            earned_a_day: forecast.earned,
            spent_a_day: forecast.spent,
            hours_left: forecast.hours_left.unwrap_or(-1),
            is_short: world.balance() < 0 || forecast.is_short(),
            loan: career.loan(),
            credit: career.credit(catalog),
            repayable: career.repayable(world.ledger()),
            interest: catalog.career.interest,
            bailout: if career.has_bailout(catalog) { catalog.career.bailout } else { 0 },
            bailout_share: catalog.career.bailout_share,
            days: days.iter().map(|day| day.day as i64).collect(),
            balances: days.iter().map(|day| day.balance).collect(),
            sums,
            labels: convert::strings(causes.iter().map(|cause| cause.label(catalog))),
        })
    }
}

/// A grant or a scenario's mission, as it was when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeGrant {
    /// Its name in the catalog, or its scenario's.
    #[var(no_set)]
    name: GString,
    /// Its title.
    #[var(no_set)]
    label: GString,
    /// What it is for, and how to go about it.
    #[var(no_set)]
    text: GString,
    /// Paid when it is taken, and owed if it is dropped.
    #[var(no_set)]
    advance: u32,
    /// Paid when all its goals hold at once.
    #[var(no_set)]
    reward: u32,
    /// Where it stands.
    #[var(no_set)]
    standing: Enum<GrantStanding>,
    /// The titles of the grants that must be finished first, and are not.
    #[var(no_set)]
    awaits: PackedStringArray,
    /// The days that a mission allows. Any other grant has 0, and no deadline.
    #[var(no_set)]
    days: u32,
    /// How many hours of those are left.
    #[var(no_set)]
    hours_left: i64,
}

#[godot_api]
impl StockadeGrant {}

impl StockadeGrant {
    pub fn unstarted(name: &str, grant: &GrantKind) -> StockadeGrant {
        StockadeGrant {
            name: name.into(),
            label: GString::from(&grant.label),
            text: GString::from(&grant.text),
            advance: grant.advance,
            reward: grant.reward,
            standing: Enum::of(GrantStanding::Offered),
            awaits: PackedStringArray::new(),
            days: grant.days,
            hours_left: (u64::from(grant.days) * DAY / HOUR) as i64,
        }
    }

    pub fn of(world: &World, career: &Career, id: KindId) -> Option<Gd<StockadeGrant>> {
        let (catalog, grants) = (world.catalog(), &world.catalog().grants);
        let ticks =
            career.deadline(catalog, id).map_or(0, |last| last.saturating_sub(world.tick()));
        Some(Gd::from_object(StockadeGrant {
            standing: Enum::of(career.standing(catalog, id)?),
            awaits: convert::strings(career.awaited(catalog, id).map(|id| &*grants[id].label)),
            hours_left: ticks.div_ceil(HOUR) as i64,
            ..StockadeGrant::unstarted(grants.name(id), &grants[id])
        }))
    }
}

/// One line of a grant's checklist, as it was when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeGoal {
    /// What is asked, in words for the player.
    #[var(no_set)]
    text: GString,
    /// How many there are.
    #[var(no_set)]
    done: i64,
    /// How many there will be once all that has been ordered is built.
    #[var(no_set)]
    planned: i64,
    /// How many are enough.
    #[var(no_set)]
    wanted: i64,
    /// How far it has got, such as `3 / 8`. Blank if there is nothing to add to the text.
    #[var(no_set)]
    tally: GString,
}

#[godot_api]
impl StockadeGoal {}

impl StockadeGoal {
    pub fn of(Progress { text, done, planned, wanted, tally }: Progress) -> Gd<StockadeGoal> {
        let (text, tally) = (GString::from(&text), GString::from(&tally));
        Gd::from_object(StockadeGoal { text, done, planned, wanted, tally })
    }
}
