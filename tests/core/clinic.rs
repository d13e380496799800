//! Games and staff that are catalog rows alone.

use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{Account, Catalog, Concern, DAY, EventKind, HOUR, Label, Replay, World, demo};
use stockade_tests::games::clinic;
use stockade_tests::worlds::{self, alert, give, room_under};

#[test]
fn patients_go_through_reception_a_doctor_and_a_pharmacy_queue_and_pay() {
    let mut world = clinic();
    assert!(world.catalog().agents.find("inmate").is_none());
    assert!(world.rooms().list().iter().all(|room| room.works()));
    world.start_recording();
    let (mut steps, mut queued) = (BTreeMap::<u32, Vec<String>>::new(), BTreeSet::new());
    let (mut naps, mut least_energy) = (BTreeSet::new(), 100);
    for _ in 0..3 * DAY / 5 {
        world.step(5);
        world.audit().unwrap();
        let is_staffed = |room| {
            let mut staff = world.people().filter(|person| person.traits().hired);
            staff.any(|person| person.is_settled() && room_under(&world, &person) == room)
        };
        for patient in worlds::of_kind(&world, "patient") {
            let (room, steps) =
                (room_under(&world, &patient), steps.entry(patient.number).or_default());
            queued.extend(patient.is_queueing().then(|| room.to_owned()));
            if patient.is_settled() && !room.is_empty() {
                assert!(is_staffed(room), "{patient:?} is served by nobody");
                steps.push(room.into());
                steps.dedup();
            }
        }
        for nurse in worlds::of_kind(&world, "nurse") {
            least_energy = least_energy.min(nurse.need("energy").unwrap());
            naps.extend((nurse.doing() == "Resting").then(|| (nurse.number, world.clock().day())));
        }
    }
    worlds::of_kind(&world, "patient").for_each(|patient| drop(steps.remove(&patient.number)));
    assert!(steps.len() > 180, "{}", steps.len());
    assert!(
        steps.values().all(|steps| steps == &["reception", "surgery", "pharmacy"]),
        "{steps:?}"
    );
    assert!(["reception", "surgery", "pharmacy"].iter().all(|&room| queued.contains(room)));
    assert!(naps.len() >= 6 && (5..25).contains(&least_energy), "{naps:?}, {least_energy}");

    let fee = |kind| match kind {
        EventKind::Paid(activity) => i64::from(world.catalog().activities[activity].fee),
        _ => 0,
    };
    let balance = world.ledger().balance(Account::Money);
    assert_eq!(balance, world.events(0).map(|(event, _)| fee(event.kind)).sum::<i64>());
    assert!((0..=58 * 10).contains(&(balance - 58 * steps.len() as i64)), "{balance}");
    assert_eq!(Replay::run(&Replay::of(&world).unwrap()).unwrap().world.hash(), world.hash());
}

#[test]
fn a_clinic_that_is_saved_at_any_moment_goes_on_as_it_would_have() {
    let (mut world, mut reloaded) = (clinic(), clinic());
    for _ in 0..DAY / 23 {
        reloaded = World::from_bytes(&reloaded.state().to_bytes(&Label::default())).unwrap();
        [&mut world, &mut reloaded].into_iter().for_each(|world| world.step(23));
        assert_eq!(world.hash().parts(), reloaded.hash().parts());
    }
}

#[test]
fn without_a_doctor_patients_wait_give_up_and_go_home_and_an_alert_says_why() {
    let mut world = clinic();
    give(&mut world, r#"{"tool":"lay_off","kind":"doctor"}"#);
    world.step(12 * HOUR);
    assert!(alert(&world, Concern::Room).contains("surgery"), "{:?}", world.alerts());
    let (_, last) = world.events(0).last().unwrap();
    assert!(last.ends_with("gave up waiting for a consultation"), "{last}");
    assert_eq!(world.ledger().balance(Account::Money), 0);
    assert!(worlds::of_kind(&world, "patient").count() < 20);
}

const COOK: &str = r##"
[agents.chef]
label = "Chef"
color = "#ffffff"
role = "staff"
hired = true
pastimes = ["cooking"]
"##;

#[test]
fn a_saved_prison_gains_a_new_kind_of_staff_from_catalog_rows_alone() {
    let mut world = demo(60, "cooks").unwrap();
    give(&mut world, r#"{"tool":"schedule","hour":8,"count":4,"kind":"free"}"#);
    world.step(HOUR);
    let mut without = world.clone();
    let newer = Catalog::from_toml(&format!("support_reach = 2\n{COOK}")).unwrap();
    assert_eq!(world.upgrade_catalog(&newer).unwrap(), ["agents.chef"]);
    assert_eq!(
        (world.upgrade_catalog(&newer).unwrap().len(), world.catalog().support_reach),
        (0, 8)
    );
    give(&mut world, r#"{"tool":"hire","kind":"chef"}"#);
    world = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    [&mut world, &mut without].into_iter().for_each(|world| world.step(2 * DAY - HOUR));
    assert_eq!((world.census().meals_served, without.census().meals_served), (240, 120));
    assert_eq!(world.prison().guard_count(), without.prison().guard_count());

    give(&mut world, r#"{"tool":"lay_off","kind":"chef"}"#);
    world.step(2 * HOUR);
    assert_eq!(worlds::of_kind(&world, "chef").count(), 0);
}

/// The clinic, with more catalog rows.
fn clinic_with(rows: &str) -> World {
    let mut world = clinic();
    let text = include_str!("../catalogs/clinic.toml").to_owned() + rows;
    world.upgrade_catalog(&Catalog::from_toml(&text).unwrap()).unwrap();
    world
}

const CLERK: &str = r##"
[needs.thirst]
label = "Thirst"
decay = 30
[agents.clerk]
label = "Clerk"
color = "#ffffff"
role = "staff"
hired = true
needs = ["thirst"]
"##;

#[test]
fn an_urge_goes_on_to_its_next_step_and_keeps_nobody_who_is_laid_off() {
    let mut world = clinic_with(&format!(
        r#"{CLERK}urges = [{{ do = "brewing", need = "thirst", below = 50 }}]
        [activities.brewing]
        doing = "Brewing"
        ticks = 20
        next = "sipping"
        [activities.sipping]
        doing = "Sipping"
        ticks = 20
        restores = {{ thirst = 600 }}"#
    ));
    give(&mut world, r#"{"tool":"hire","kind":"clerk"}"#);
    world.step(DAY);
    assert!(worlds::of_kind(&world, "clerk").next().unwrap().need("thirst") > Some(15));
    while worlds::of_kind(&world, "clerk").next().unwrap().doing() != "Brewing" {
        world.step(1);
    }
    give(&mut world, r#"{"tool":"lay_off","kind":"clerk"}"#);
    world.step(HOUR);
    assert_eq!(worlds::of_kind(&world, "clerk").count(), 0);
}

#[test]
fn spare_staff_keep_off_the_spots_that_patients_need() {
    let mut world = clinic();
    give(&mut world, r#"{"tool":"hire","kind":"doctor","count":30,"from":[7,8]}"#);
    world.step(DAY);
    assert!(world.ledger().balance(Account::Money) > 58 * 60);
}
