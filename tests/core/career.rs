//! A career's money, loan, grants and end.

use stockade_core::{
    Account, CareerOutcome, Catalog, Concern, DAY, EventKind, GrantStanding, HOUR, Heading, Label,
    Order, Replay, Settings, World, demo,
};
use stockade_tests::{games, worlds};

fn career(mut world: World, funds: i64) -> World {
    world.begin_career(Some(funds));
    world
}

fn sum(world: &World, cause: Heading) -> i64 {
    world.ledger().sum(Account::Money, cause)
}

/// Why an order is refused, or a blank.
fn refusal(world: &mut World, order: &str) -> String {
    world.apply(&Order::from_json(order).unwrap()).unwrap().reasons().join("; ")
}

fn outcome(world: &World) -> Option<CareerOutcome> {
    world.career().unwrap().outcome()
}

fn standing(world: &World, grant: &str) -> Option<GrantStanding> {
    world.career().unwrap().standing(world.catalog(), world.catalog().grants.find(grant).unwrap())
}

fn daily_wages(world: &World) -> i64 {
    world.people().map(|one| i64::from(world.catalog().agents[one.kind].wage)).sum()
}

#[test]
fn a_day_pays_for_each_inmate_and_the_grade_and_costs_wages_and_food_but_not_in_a_sandbox() {
    let mut sandbox = demo(40, "pay").unwrap();
    let mut world = career(sandbox.clone(), 5000);
    let (wages, catalog) = (daily_wages(&world), Catalog::built_in());
    world.step(DAY + 1);
    sandbox.step(DAY + 1);
    assert_eq!(sandbox.ledger().causes(Account::Money).count(), 0);

    let report = &world.prison().reports()[0];
    let price = |item| i64::from(catalog.items[catalog.items.find(item).unwrap()].price);
    let income = catalog.agents[catalog.agents.find("inmate").unwrap()].income;
    assert_eq!(sum(&world, Heading::Income), 40 * i64::from(income));
    assert_eq!(sum(&world, Heading::Wages), -wages);
    assert_eq!(report.grade(), Some('A'));
    assert_eq!(sum(&world, Heading::Grade), 40 * i64::from(catalog.career.grade_bonus));
    assert!(report.goods > 0 && sum(&world, Heading::Food) <= -80 * price("ingredients"));
    assert_eq!(sum(&world, Heading::Goods), i64::from(report.goods) * price("goods"));

    let days = world.career().unwrap().days(world.ledger());
    assert_eq!(Vec::from_iter(days.iter().map(|day| day.day)), [1, 2]);
    let mut balance = 5000;
    for day in days {
        balance += day.sums.values().sum::<i64>();
        assert_eq!(day.balance, balance);
    }
    assert_eq!(balance, world.balance());
    world.audit().unwrap();
}

#[test]
fn someone_without_a_bed_earns_nothing_and_an_escape_is_fined() {
    let mut world = worlds::flat(32, 32, 1);
    worlds::give(
        &mut world,
        &"{\"tool\":\"add_person\",\"kind\":\"inmate\",\"from\":[9,9]}\n".repeat(4),
    );
    let mut world = career(world, 100_000);
    world.step(2 * DAY + 1);
    let escaped = world.census().escaped as i64;
    assert!(escaped > 0);
    assert_eq!(sum(&world, Heading::Fines), -escaped * i64::from(world.catalog().career.fine));
    assert_eq!(sum(&world, Heading::Income), 0);
}

#[test]
fn being_without_staff_or_a_loan_as_the_hour_strikes_saves_next_to_nothing() {
    let mut world = career(worlds::flat(32, 32, 1), 1_000_000);
    let builders = daily_wages(&world);
    for _ in 0..24 {
        world.step(1);
        worlds::give(&mut world, "{\"tool\":\"borrow\"}\n{\"tool\":\"hire\",\"count\":10}");
        world.step(HOUR - 1);
        worlds::give(&mut world, "{\"tool\":\"undo\"}\n{\"tool\":\"repay\"}");
        assert_eq!((world.census().guards, world.career().unwrap().loan()), (0, 0));
    }
    world.step(1);
    let tuning = &world.catalog().career;
    let interest = i64::from(tuning.most_loan * tuning.interest / 100);
    assert!(-sum(&world, Heading::Wages) - builders >= 990);
    assert!((interest - 2..=interest).contains(&-sum(&world, Heading::Interest)));
    assert_eq!(sum(&world, Heading::Loan), 0);
}

#[test]
fn what_the_mode_or_the_money_rules_out_is_refused_with_the_cause() {
    let mut world = demo(8, "refusals").unwrap();
    assert!(refusal(&mut world, r#"{"tool":"borrow"}"#).contains("sandbox"));
    let mut world = career(world, 0);
    for (order, cause) in [
        (r#"{"tool":"admit"}"#, "only through intake"),
        (r#"{"tool":"repay"}"#, "no loan"),
        (r#"{"tool":"bailout"}"#, "only for those in debt"),
        (r#"{"tool":"borrow","amount":20001}"#, "will lend $20,000"),
        (r#"{"tool":"take_grant","kind":"hundred"}"#, "not on offer"),
        (r#"{"tool":"drop_grant","kind":"first_cells"}"#, "not under way"),
    ] {
        assert!(refusal(&mut world, order).contains(cause), "{order}");
        assert_eq!(world.balance(), 0);
    }
    assert!(
        Order::from_json(r#"{"tool":"borrow","amount":-5}"#)
            .unwrap()
            .check(world.catalog())
            .is_err()
    );
}

#[test]
fn an_advance_must_be_paid_back_and_a_reward_comes_once() {
    let (take, give_up) = (
        r#"{"tool":"take_grant","kind":"first_cells"}"#,
        r#"{"tool":"drop_grant","kind":"first_cells"}"#,
    );
    let mut world = career(demo(8, "grants").unwrap(), 0);
    worlds::give(&mut world, &[take, give_up, take].join("\n"));
    let grant = world.catalog().grants[0].clone();
    assert_eq!(world.balance(), i64::from(grant.advance));
    worlds::give(&mut world, r#"{"tool":"add_money","amount":-1}"#);
    assert!(refusal(&mut world, give_up).contains("paid back"));

    world.step(HOUR);
    assert_eq!(standing(&world, "first_cells"), Some(GrantStanding::Finished));
    assert_eq!(sum(&world, Heading::Grants), i64::from(grant.advance + grant.reward));
    assert!(refusal(&mut world, take).contains("not on offer"));
    let next = ["two_dozen", "good_report", "honest_work"]
        .map(|name| refusal(&mut world, &format!(r#"{{"tool":"take_grant","kind":"{name}"}}"#)));
    assert_eq!(next, ["", "", "Finish or drop another grant first"]);
}

#[test]
fn debt_brings_a_warning_after_a_day_and_then_bankruptcy_which_a_sandbox_follows() {
    let mut world = career(demo(8, "debt").unwrap(), -50_000);
    let news = |world: &World| {
        let events = world.events(0).filter(|event| event.0.person.0 == 0);
        Vec::from_iter(events.map(|event| event.0.kind))
    };
    world.step(DAY - 1);
    assert_eq!(news(&world), [EventKind::InDebt]);
    world.step(1);
    assert!(worlds::alert(&world, Concern::Debt).starts_with("Last warning"));

    let mut rescued = world.clone();
    worlds::give(&mut rescued, r#"{"tool":"bailout"}"#);
    assert_eq!(rescued.balance(), i64::from(rescued.catalog().career.bailout));
    rescued.step(DAY);
    worlds::give(&mut rescued, r#"{"tool":"add_money","amount":-50000}"#);
    assert!(refusal(&mut rescued, r#"{"tool":"bailout"}"#).contains("no bailout"));
    assert_eq!(outcome(&rescued), None);

    world.step(12 * HOUR);
    assert_eq!(news(&world), [EventKind::InDebt, EventKind::DebtWarning, EventKind::Bankrupt]);
    let balance = world.balance();
    world.step(2 * HOUR);
    assert_eq!((outcome(&world), world.balance()), (Some(CareerOutcome::Bankrupt), balance));
    assert!(refusal(&mut world, r#"{"tool":"borrow"}"#).contains("over"));
    worlds::give(&mut world, "{\"tool\":\"end_career\"}\n{\"tool\":\"wall\",\"from\":[1,1]}");
    assert!(!world.is_career() && worlds::alert(&world, Concern::Debt).is_empty());
}

#[test]
fn the_forecast_says_when_the_money_runs_out() {
    let mut world = worlds::flat(32, 32, 1);
    worlds::give(&mut world, r#"{"tool":"hire","count":6}"#);
    let mut world = career(world, 1500);
    let hours = world.forecast().hours_left.unwrap() as u64;
    world.step(hours * HOUR + 1);
    assert!(world.balance() >= 0 && worlds::alert(&world, Concern::Money).contains("will last"));
    world.step(HOUR);
    assert!(world.balance() < 0);
}

#[test]
fn a_career_goes_on_alike_after_a_save_and_in_a_replay() {
    let mut world = career(demo(20, "kept").unwrap(), 100);
    world.start_recording();
    worlds::give(
        &mut world,
        "{\"tool\":\"borrow\"}\n{\"tool\":\"take_grant\",\"kind\":\"first_cells\"}",
    );
    world.step(HOUR + 7);
    worlds::give(&mut world, r#"{"tool":"take_grant","kind":"honest_work"}"#);
    let mut loaded = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    world.step(DAY);
    loaded.step(DAY);
    assert_eq!(loaded.hash(), world.hash());
    assert_eq!(Replay::run(&Replay::of(&world).unwrap()).unwrap().world.hash(), world.hash());
}

#[test]
fn every_built_in_grant_can_be_reached_and_one_whose_kinds_are_gone_is_left_out() {
    let world = career(worlds::flat(16, 16, 1), 0);
    let names = world.catalog().grants.iter().map(|grant| grant.0);
    assert_eq!(Vec::from_iter(names.filter(|name| standing(&world, name).is_none())), [""; 0]);

    let catalog = "[rooms.hall]\nlabel = \"Hall\"\ncolor = \"#ffffff\"";
    let catalog = Catalog::from_toml(catalog).unwrap().into();
    let world = career(World::new(Settings { catalog, ..Settings::default() }).unwrap(), 0);
    assert_eq!(standing(&world, "first_cells"), None);
    assert_eq!(standing(&world, "good_report"), Some(GrantStanding::Offered));
}

#[test]
fn a_mistake_in_a_games_own_grant_is_named_with_its_line() {
    for (goal, cause) in [
        (r#"{ goal = "rooms", kind = "ballroom" }"#, r#"there is no room "ballroom""#),
        (r#"{ goal = "objects" }"#, "needs a `kind` of furniture"),
        (r#"{ goal = "fees", kind = "eating" }"#, "no `fee`"),
        (r#"{ goal = "fame" }"#, "unknown variant `fame`"),
    ] {
        let text = format!("[grants.own]\nlabel = \"Own\"\ngoals = [{goal}]");
        let error = Catalog::from_toml(&text).unwrap_err().to_string();
        assert!(error.starts_with("line 3") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_with_no_prison_wins_by_its_fees_or_is_dismissed_and_earns_no_more() {
    let clinic = games::clinic();
    let (paid, _) = clinic.catalog().activities.iter().find(|row| row.1.fee > 0).unwrap();
    for (count, expected) in [(3, CareerOutcome::Won), (100_000, CareerOutcome::Dismissed)] {
        let mission = format!(
            "[grants.open]\nlabel = \"Open\"\ndays = 1\n\
             goals = [{{ goal = \"fees\", kind = \"{paid}\", count = {count} }}]"
        );
        let catalog = include_str!("../catalogs/clinic.toml").to_owned() + &mission;
        let mut world = clinic.clone();
        world.upgrade_catalog(&Catalog::from_toml(&catalog).unwrap()).unwrap();
        let mut world = career(world, 10_000);
        world.step(DAY + 1);
        let balance = world.balance();
        world.step(6 * HOUR);
        assert_eq!(outcome(&world), Some(expected));
        assert_eq!(world.balance() > balance, expected == CareerOutcome::Won);
    }
}
