//! Prisons with one canteen, and shortages in them.

use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{Activity, Concern, DAY, HOUR, Layer, Layout, Person, World, demo, demo_of};
use stockade_tests::layouts::{meals_seen, scattered};
use stockade_tests::worlds::{self, alert, give, room_under, run_until};

fn central(inmates: i64, seats: u32) -> World {
    demo_of(Layout::Central { seats }, inmates, "central").unwrap()
}

fn inmates(world: &World) -> impl Iterator<Item = Person<'_>> {
    worlds::of_kind(world, "inmate")
}

fn assert_fed(mut world: World, context: &str) {
    let meals = meals_seen(&mut world, 2);
    let eaten: usize = meals.iter().map(|&meals| meals.min(4) as usize).sum();
    assert!(100 * eaten >= 99 * 4 * meals.len(), "{context}: {eaten} meals for {}", meals.len());
    world.audit().unwrap();
}

#[test]
fn one_canteen_with_a_seat_for_only_some_serves_nearly_every_meal() {
    for (count, seats) in [(500, 30), (1000, 26), (2000, 30), (5000, 50)] {
        let world = central(count, seats);
        assert!(world.rooms().list().iter().all(|room| room.works()));
        assert_fed(world, &format!("{count} inmates"));
    }
}

#[test]
fn so_do_canteens_anywhere_behind_a_single_door() {
    (0..12 * stockade_tests::rounds())
        .for_each(|seed| assert_fed(scattered(seed), &seed.to_string()));
}

#[test]
fn twenty_thousand_all_set_out_on_time_and_the_alert_blames_the_walk() {
    let mut world = central(20_000, 100);
    world.step(HOUR / 2);
    assert!(inmates(&world).all(|person| person.activity == Activity::Eating));
    run_until(&mut world, 9);
    let food = alert(&world, Concern::Food);
    assert!(
        food.ends_with("The walk to the canteen is too long") && !food.contains('\n'),
        "{food}"
    );
}

#[test]
fn a_seat_is_not_held_by_someone_who_is_still_far_off() {
    let mut world = central(2000, 30);
    for _ in 0..60 {
        world.step(10);
        for person in inmates(&world).filter(|person| person.activity == Activity::Eating) {
            assert!(person.place().is_none() || room_under(&world, &person) == "canteen");
        }
    }
}

#[test]
fn when_seats_are_short_nobody_is_always_last_and_the_alert_points_at_the_canteen() {
    let mut world = central(1000, 7);
    let meals = meals_seen(&mut world, 3);
    let (least, eaten) = (*meals.iter().min().unwrap(), meals.iter().sum::<u32>());
    assert!(eaten < 5000 && least >= 2, "{eaten} meals, and {least} for the last");
    let alerts = world.alerts();
    let full = alerts.iter().find(|alert| alert.text.contains("missed a meal")).unwrap();
    assert!(full.text.ends_with("The canteen has too few places: 72 in all"), "{full:?}");
    let room = world.rooms().at(world.grid(), full.cell.unwrap()).unwrap();
    assert_eq!(world.catalog().rooms.name(room.kind), "canteen");
}

#[test]
fn when_food_is_short_nobody_is_always_last() {
    let mut world = central(600, 50);
    give(&mut world, r#"{"tool":"schedule","hour":9,"count":3,"kind":"free"}"#);
    world.step(DAY);
    let meals = meals_seen(&mut world, 2);
    let (least, eaten) = (*meals.iter().min().unwrap(), meals.iter().sum::<u32>());
    assert!(eaten < 2000 && least >= 1, "{eaten} meals, and {least} for the last");
}

#[test]
fn five_thousand_all_shower_and_none_is_told_that_it_is_full() {
    let (mut world, mut washed) = (central(5000, 50), BTreeSet::new());
    run_until(&mut world, 12);
    for _ in 0..6 * HOUR / 30 {
        world.step(30);
        let washing = inmates(&world).filter(|one| one.activity == Activity::Washing);
        washed.extend(washing.filter(Person::is_settled).map(|person| person.number));
    }
    assert!(washed.len() >= 4950, "{}", washed.len());
    assert!(world.alerts().iter().all(|alert| !alert.text.contains("shower has too few")));
}

#[test]
fn a_tray_is_fetched_at_the_counter_and_carried_to_a_seat() {
    let (mut world, mut steps) = (central(100, 50), BTreeMap::<u32, Vec<&str>>::new());
    let counter = world.catalog().furniture.find("serving_counter").unwrap();
    let counter = world.objects().find(|object| object.piece.kind == counter).unwrap().piece.rect();
    for _ in 0..2 * HOUR {
        world.step(1);
        for person in inmates(&world).filter(|person| person.activity == Activity::Eating) {
            let (cell, steps) = (person.body.cell(), steps.entry(person.number).or_default());
            let step = match (person.carried(), person.is_settled()) {
                (_, true) => "eats",
                (Some(_), _) => "carries",
                _ => "comes",
            };
            if steps.last() != Some(&step) {
                let gap = counter.gap_to(stockade_core::Rect::of_cell(cell));
                assert!(step != "carries" || gap <= 2, "{person:?}");
                steps.push(step);
            }
        }
    }
    assert_eq!(steps.len(), 100);
    assert!(steps.values().all(|steps| steps == &["comes", "carries", "eats"]), "{steps:?}");
}

#[test]
fn everyone_goes_to_the_toilet_every_day() {
    let (mut world, mut seen) = (demo(100, "toilets").unwrap(), BTreeSet::new());
    let toilet = world.catalog().furniture.find("toilet");
    for _ in 0..2 * DAY / 10 {
        world.step(10);
        for person in inmates(&world).filter(|person| person.doing() == "On the toilet") {
            assert_eq!(world.grid().get(Layer::Furniture, person.body.cell()), toilet);
            seen.insert((world.tick() / DAY, person.number));
        }
    }
    assert_eq!(seen.len(), 200);
}

#[test]
fn a_crowd_uses_the_whole_width_of_a_corridor() {
    let (mut world, mut columns) = (central(1000, 50), BTreeMap::<i32, u32>::new());
    for _ in 0..HOUR {
        world.step(1);
        for person in inmates(&world).filter(|person| room_under(&world, person).is_empty()) {
            let [from, cell, to] = person.body.steps();
            if from.x == to.x && from.y + 2 == to.y {
                *columns.entry(cell.x).or_default() += 1;
            }
        }
    }
    let busiest = *columns.values().max().unwrap();
    assert!(columns.values().filter(|&&count| 4 * count > busiest).count() >= 3, "{columns:?}");
}

#[test]
fn someone_whose_shortest_way_is_locked_takes_another() {
    let mut world = worlds::built(
        48,
        r#"{"tool":"wall","from":[1,1],"to":[46,46],"kind":"fence"}
        {"tool":"floor","from":[5,5],"to":[30,12]}
        {"tool":"wall","from":[5,5],"to":[30,12]}
        {"tool":"door","from":[7,12],"kind":"cell"}
        {"tool":"door","from":[30,8]}
        {"tool":"fill","from":[7,7],"kind":"dormitory"}
        {"tool":"furnish","from":[6,6],"kind":"bed"}
        {"tool":"furnish","from":[8,6],"kind":"toilet"}
        {"tool":"paint","from":[5,15],"to":[10,20],"kind":"yard"}
        {"tool":"admit"}"#,
    );
    let text = "[slots.yard]\nlocks = true";
    let mut state = world.state().clone();
    state.catalog = stockade_core::Catalog::from_toml(text).unwrap().into();
    world = World::from_state(state).unwrap();
    give(&mut world, r#"{"tool":"schedule","hour":0,"count":24,"kind":"yard"}"#);
    let cells = Vec::from_iter((0..HOUR).map(|_| {
        world.step(1);
        inmates(&world).next().map(|person| (person.body.cell().x, person.body.cell().y)).unwrap()
    }));
    assert!(cells.contains(&(30, 8)) && !cells.contains(&(7, 12)));
    assert_eq!(room_under(&world, &inmates(&world).next().unwrap()), "yard");
}

#[test]
fn nobody_is_stuck_in_thirty_days_of_desperate_inmates() {
    for mut world in [demo(200, "month").unwrap(), central(300, 30)] {
        give(&mut world, r#"{"tool":"schedule","hour":8,"count":4,"kind":"free"}"#);
        give(&mut world, r#"{"tool":"intake"}"#);
        while world.tick() < 30 * DAY {
            world.step(37);
            world.audit().unwrap();
            if world.tick() / 37 == 3000 {
                give(&mut world, r#"{"tool":"demolish","from":[4,20],"to":[5,20]}"#);
            }
        }
        let reports = world.prison().reports();
        assert!(reports.iter().map(|report| report.caught).sum::<u32>() > 100);
        assert!(world.census().escaped > 0);
    }
}

#[test]
fn a_queue_goes_on_when_its_room_is_reshaped_and_after_loading() {
    let mut world = central(200, 15);
    world.step(230);
    assert!(inmates(&world).filter(Person::is_queueing).count() > 50);
    let mut loaded = World::from_bytes(&world.state().to_bytes(&Default::default())).unwrap();
    let canteen = world.catalog().rooms.find("canteen").unwrap();
    let anchor = world.rooms().list().iter().find(|room| room.kind == canteen).unwrap().anchor;
    for world in [&mut world, &mut loaded] {
        world.step(1);
        give(world, &format!(r#"{{"tool":"erase","from":[{},{}]}}"#, anchor.x, anchor.y));
        world.audit().unwrap();
        world.step(1000);
    }
    assert_eq!(world.hash(), loaded.hash());
    assert!(world.census().meals_served >= 200);
    assert_eq!(alert(&world, Concern::Food), "");
}

#[test]
fn where_cells_need_no_toilet_nobody_waits_for_one() {
    let mut state = demo(40, "no toilets").unwrap().state().clone();
    let text = "add_to = [\"rooms\"]\n[rooms.cell]\nfurniture = [\"bed\"]\n[rooms.dormitory]\nfurniture = [\"bed\"]";
    state.catalog = stockade_core::Catalog::from_toml(text).unwrap().into();
    let mut world = World::from_state(state).unwrap();
    world.step(DAY);
    assert!(inmates(&world).all(|person| person.need("bladder") == Some(80)));
}
