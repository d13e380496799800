//! Days in the demo prisons, whole and with something wrong.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use stockade_core::{
    Activity, Cell, Concern, DAY, HOUR, Layer, Mind, Order, Person, Role, Tool, World, demo,
};
use stockade_tests::naive::Map;
use stockade_tests::worlds::{self, alert, give, room_under, run_until};

pub fn inmates(world: &World) -> impl Iterator<Item = Person<'_>> {
    worlds::of_kind(world, "inmate")
}

/// A cell with a bed and a toilet, inside a fence with a staff door.
const ONE_CELL: &str = r#"{"tool":"wall","from":[2,2],"to":[28,28],"kind":"fence"}
    {"tool":"door","from":[15,2],"kind":"staff"}
    {"tool":"floor","from":[5,5],"to":[9,9]}
    {"tool":"wall","from":[5,5],"to":[9,9]}
    {"tool":"door","from":[7,9],"kind":"cell"}
    {"tool":"fill","from":[7,7],"kind":"cell"}
    {"tool":"furnish","from":[6,6],"kind":"bed"}
    {"tool":"furnish","from":[8,6],"kind":"toilet"}"#;

#[test]
fn in_the_demos_nearly_everyone_eats_each_meal_and_sleeps_in_their_own_bed() {
    for count in [200, 10_000] {
        let mut world = demo(count as i64, "two days").unwrap();
        assert!(world.rooms().list().iter().all(|room| room.works()));
        // What people are seen to do is counted here, not what the prison's books say.
        let mut seen = BTreeMap::<_, HashSet<u32>>::new();
        for _ in 0..2 * DAY / 50 {
            world.step(50);
            let (day, hour) = (world.clock().day(), world.clock().hour());
            for person in inmates(&world).filter(|person| person.is_settled()) {
                let cell = person.body.cell();
                let furniture = || {
                    world
                        .catalog()
                        .furniture
                        .name(world.grid().get(Layer::Furniture, cell).unwrap())
                };
                let event = match person.activity {
                    Activity::Eating if furniture() == "table" => {
                        if hour < 12 {
                            "breakfast"
                        } else {
                            "supper"
                        }
                    }
                    Activity::Washing if hour >= 14 && furniture() == "shower_head" => "shower",
                    Activity::Sleeping
                        if hour == 2 && person.bed() == Some(cell) && furniture() == "bed" =>
                    {
                        "sleep"
                    }
                    _ => continue,
                };
                seen.entry((day, event)).or_default().insert(person.number);
            }
            let census = world.census();
            assert_eq!((census.inmates, census.stranded, census.escaped), (count, 0, 0));
        }
        assert_eq!(seen.len(), 8);
        for (event, people) in seen {
            assert!(100 * people.len() >= 99 * count, "{event:?}: {} of {count}", people.len());
        }
        // The demos have no luxuries.
        assert_eq!(world.alerts().iter().find(|alert| alert.concern != Concern::Comforts), None);
        assert_eq!(world.prison().reports()[1].grade(), Some('A'));
    }
}

#[test]
fn a_demo_of_any_size_holds_exactly_that_many_and_too_many_is_an_error() {
    for count in [1, 84, 85, 253, 600] {
        let world = demo(count, "sizes").unwrap();
        assert_eq!((world.census().inmates as i64, i64::from(world.beds())), (count, count));
    }
    assert_eq!(crate::message(demo(100_801, "")), "a demo holds 1 to 100800 inmates, not 100801");
}

#[test]
fn inmates_leave_at_staggered_times_and_no_two_settle_on_one_tile() {
    let (mut world, mut departures) = (demo(200, "stagger").unwrap(), BTreeMap::new());
    run_until(&mut world, 12);
    let starts: Vec<Cell> = inmates(&world).map(|person| person.body.cell()).collect();
    for tick in 0..HOUR {
        world.step(1);
        for (person, &start) in inmates(&world).zip(&starts) {
            if person.body.cell() != start {
                departures.entry(person.number).or_insert(tick);
            }
        }
    }
    assert!(BTreeSet::from_iter(departures.values()).len() >= 30);
    let in_the_yard = inmates(&world).filter(|person| room_under(&world, person) == "yard");
    assert!(BTreeSet::from_iter(in_the_yard.map(|person| person.body.cell())).len() >= 198);
}

#[test]
fn with_the_canteens_walled_off_they_go_hungry_fall_ill_and_an_alert_says_why() {
    let mut world = demo(200, "hunger").unwrap();
    give(
        &mut world,
        r#"{"tool":"door","from":[30,29],"kind":"staff"}
        {"tool":"door","from":[33,29],"kind":"staff"}"#,
    );
    assert_eq!(alert(&world, Concern::Food), "200 inmates have no way to the canteen");
    give(
        &mut world,
        r#"{"tool":"demolish","from":[30,29],"to":[33,29]}
        {"tool":"wall","from":[30,29]}
        {"tool":"wall","from":[33,29]}"#,
    );
    assert_eq!(alert(&world, Concern::Food), "There is no working canteen. Needs a door");
    world.step(2 * DAY);
    assert!(alert(&world, Concern::Food).starts_with("200 inmates are going hungry\n"));
    assert!(inmates(&world).all(|person| person.need("food") == Some(0)));
    let report = &world.prison().reports()[1];
    assert!(
        report.fell_ill > 40 && report.attempts > 40 && report.grade() >= Some('D'),
        "{report:?}"
    );
    assert_eq!((world.census().meals_served, world.census().escaped), (0, 0));

    run_until(&mut world, 10);
    assert!(
        inmates(&world).any(|person| person.activity == Activity::Healing
            && room_under(&world, &person) == "infirmary")
    );
    give(&mut world, r#"{"tool":"door","from":[30,29]}"#);
    run_until(&mut world, 20);
    assert!(world.census().meals_served >= 190);
}

#[test]
fn food_is_delivered_and_cooked_in_work_hours_and_runs_out_without_them() {
    let mut world = demo(60, "food").unwrap();
    let mut idle = world.clone();
    world.step(10);
    assert!(world.people().any(|person| person.mind == Mind::Driver));
    run_until(&mut world, 8);
    assert_eq!((world.larder().ingredients, world.larder().meals), (240, 60));
    run_until(&mut world, 13);
    // Two days for all in the nearer canteen and one in the other, a day in the kitchen, and what they brought.
    assert!((480..=540).contains(&world.larder().meals), "{:?}", world.larder());

    give(&mut idle, r#"{"tool":"schedule","hour":8,"count":4,"kind":"free"}"#);
    assert_eq!(alert(&idle, Concern::Food), "The timetable has no work hours, so nobody cooks");
    idle.step(DAY + HOUR);
    assert_eq!(idle.census().meals_served, 120);
    assert!(inmates(&idle).all(
        |person| person.trouble.unwrap().sentence(idle.catalog()) == "There is no cooked food"
    ));
}

#[test]
fn someone_walks_in_through_the_staff_door_serves_a_sentence_and_walks_out() {
    let mut world = worlds::built(32, ONE_CELL);
    world.step(100);
    assert_eq!(world.census().inmates, 0);
    give(&mut world, r#"{"tool":"intake","kind":"open"}"#);
    world.step(11);
    let person = inmates(&world).next().unwrap();
    let (id, hours) = (person.id(), world.prison().inmate(&person).unwrap().hours_left());
    assert!(person.body.steps()[0].y <= 6 && person.activity == Activity::Arriving);
    run_until(&mut world, 23);
    let person = world.person(id).unwrap();
    assert_eq!(
        (person.doing(), person.body.cell(), person.body.role()),
        ("Asleep", Cell::new(6, 6, 0), Role::INMATE)
    );
    assert_eq!(world.census().inmates, 1, "one bed takes one inmate");

    give(&mut world, r#"{"tool":"intake","kind":"closed"}"#);
    while world.person(id).is_some() {
        world.step(1);
        assert!(world.tick() < (u64::from(hours) + 3) * HOUR);
    }
    assert!(world.tick() > (u64::from(hours) - 1) * HOUR);
    world.step(DAY);
    assert_eq!(world.prison().reports().iter().map(|report| report.released).sum::<u32>(), 1);
    assert_eq!(world.census().escaped, 0);
}

#[test]
fn a_room_that_lacks_something_is_not_used_and_says_what() {
    let mut world = worlds::built(32, ONE_CELL);
    give(
        &mut world,
        r#"{"tool":"demolish","from":[8,6],"kind":"all"}
        {"tool":"intake"}"#,
    );
    world.step(200);
    assert_eq!(world.census().inmates, 0);
    assert_eq!(alert(&world, Concern::Beds), "Intake needs a working cell. Lacks: floor, toilet");
    give(
        &mut world,
        r#"{"tool":"floor","from":[8,6]}
        {"tool":"furnish","from":[8,8],"kind":"toilet"}
        {"tool":"furnish","from":[8,6],"kind":"bed"}"#,
    );
    world.step(200);
    assert_eq!((world.census().inmates, world.capacity(&world.rooms().list()[0])), (2, 2));
}

#[test]
fn whoever_loses_a_bed_waits_in_the_holding_cell_and_takes_the_next_free_one() {
    let mut world = worlds::built(32, ONE_CELL);
    give(
        &mut world,
        r#"{"tool":"floor","from":[15,15],"to":[25,20]}
        {"tool":"wall","from":[15,15],"to":[25,20]}
        {"tool":"door","from":[17,15],"kind":"cell"}
        {"tool":"fill","from":[17,17],"kind":"holding_cell"}
        {"tool":"furnish","from":[16,19],"kind":"toilet"}
        {"tool":"admit"}"#,
    );
    run_until(&mut world, 23);
    let after = |world: &mut World, orders: &str| {
        give(world, orders);
        world.step(100);
        let person = inmates(world).next().unwrap();
        format!("{} in the {}", person.doing(), room_under(world, &person))
    };
    assert_eq!(
        after(&mut world, r#"{"tool":"move","from":[6,7],"to":[6,8],"facing":"east"}"#),
        "Asleep in the cell"
    );
    assert_eq!(inmates(&world).next().unwrap().body.cell(), Cell::new(6, 8, 0));
    // This splits the cell, and leaves the bed without a toilet.
    assert_eq!(
        after(&mut world, r#"{"tool":"wall","from":[6,7],"to":[8,7]}"#),
        "Waiting for a bed in the holding_cell"
    );
    assert_eq!(
        alert(&world, Concern::Beds),
        "1 inmate has no working cell. Too small: needs 6 tiles. Lacks: toilet"
    );
    let dormitory = "{\"tool\":\"fill\",\"from\":[17,17],\"kind\":\"dormitory\"}\n{\"tool\":\"furnish\",\"from\":[22,16]}";
    assert_eq!(after(&mut world, dormitory), "Asleep in the dormitory");
}

#[test]
fn during_lock_up_a_cell_door_is_passed_only_on_the_way_to_bed() {
    let mut world = demo(120, "locks").unwrap();
    give(&mut world, r#"{"tool":"demolish","from":[5,30]}"#);
    let (mut homeward, mut locked_ticks) = (0, 0);
    for tick in 0..6000 {
        // The timetable flips while people are under way.
        if tick % 130 == 60 {
            let slot = ["yard", "lock_up", "eat", "sleep"][tick / 130 % 4];
            give(
                &mut world,
                &format!(r#"{{"tool":"schedule","hour":0,"count":24,"kind":"{slot}"}}"#),
            );
        }
        let is_locked = world.is_locked();
        let before: BTreeMap<u32, Cell> =
            inmates(&world).map(|person| (person.number, person.body.cell())).collect();
        world.step(1);
        locked_ticks += u32::from(is_locked);
        for person in
            inmates(&world).filter(|person| is_locked && person.body.role() == Role::INMATE)
        {
            let cell = person.body.cell();
            if cell != before[&person.number] && world.grid().get(Layer::Door, cell) == Some(1) {
                assert_eq!(person.body.route().last(), person.bed());
                homeward += 1;
            }
            assert!(!person.is_stranded(), "someone locked in is not stranded");
        }
    }
    assert!(homeward > 300 && locked_ticks > 2000, "{homeward} in {locked_ticks}");
}

#[test]
fn five_hundred_sealed_in_cost_no_searches_and_move_again_when_a_way_opens() {
    let mut world = demo(500, "sealed").unwrap();
    give(&mut world, r#"{"tool":"lay_off","count":99}"#);
    run_until(&mut world, 5);
    let stairs = Map::of(&world)
        .cells()
        .filter(|&cell| cell.level == 0 && world.grid().get(Layer::StairsUp, cell).is_some());
    let stairs: Vec<Cell> = stairs.collect();
    // Demolishing the foot takes the ground floor's flight alone.
    stairs
        .iter()
        .for_each(|foot| drop(world.apply(&Order::click(Tool::Demolish, 0, [foot.x, foot.y]))));
    run_until(&mut world, 6);
    world.step(HOUR / 2);
    assert_eq!(world.census().stranded, 500);
    assert!(
        alert(&world, Concern::Stranded)
            .starts_with("500 people are stranded: there is no way to the canteen")
    );
    let searches = |world: &World| world.navigator(Role::INMATE).effort().searches;
    let before = searches(&world);
    world.step(4 * HOUR);
    assert!(searches(&world) - before < 10, "{} searches", searches(&world) - before);

    run_until(&mut world, 12);
    world.step(HOUR / 2);
    stairs.iter().for_each(|_| give(&mut world, r#"{"tool":"undo"}"#));
    world.step(HOUR);
    assert_eq!(world.census().stranded, 0);
    assert!(inmates(&world).filter(|person| room_under(&world, person) == "yard").count() > 490);
}

#[test]
fn two_crowds_pass_through_one_door_and_those_with_nowhere_to_go_spread_out() {
    let mut world = demo(200, "crowds").unwrap();
    run_until(&mut world, 12);
    world.step(70);
    // Half are in the yard and half on their way when all are sent back.
    give(&mut world, r#"{"tool":"schedule","hour":12,"count":2,"kind":"lock_up"}"#);
    world.step(HOUR);
    assert!(inmates(&world).all(|person| Some(person.body.cell()) == person.bed()));

    give(
        &mut world,
        r#"{"tool":"demolish","from":[9,9],"to":[54,45],"level":1,"kind":"all"}
        {"tool":"demolish","from":[9,9],"to":[54,45],"level":2,"kind":"all"}
        {"tool":"demolish","from":[9,9],"to":[54,45],"level":3,"kind":"all"}"#,
    );
    world.step(100);
    let tiles: BTreeSet<Cell> = inmates(&world).map(|person| person.body.cell()).collect();
    assert!(
        tiles.len() >= 195 && tiles.iter().all(|cell| cell.level == 0),
        "{} tiles",
        tiles.len()
    );
}

#[test]
fn a_bed_that_is_moved_or_out_of_use_for_a_moment_does_not_go_to_a_newcomer() {
    let mut world = demo(24, "beds").unwrap();
    give(&mut world, r#"{"tool":"intake"}"#);
    world.step(1000);
    give(
        &mut world,
        r#"{"tool":"move","level":1,"from":[10,10],"to":[10,11]}
        {"tool":"erase","level":1,"from":[9,9],"to":[54,45]}
        {"tool":"undo"}"#,
    );
    world.step(HOUR);
    assert_eq!((world.census().inmates, alert(&world, Concern::Beds)), (24, String::new()));
    let plan = world.apply(&Order::new(Tool::Admit).with_count(3)).unwrap();
    assert_eq!(plan.headline(), "0 of 3 admitted: no more beds are free");
}

#[test]
fn with_no_infirmary_the_ill_keep_the_timetable_and_mend_once_they_are_fed() {
    let mut world = demo(24, "ill").unwrap();
    give(
        &mut world,
        r#"{"tool":"erase","from":[34,16],"to":[53,20]}
        {"tool":"erase","from":[10,22],"to":[53,32]}"#,
    );
    world.step(2 * DAY);
    let ill = |world: &World| {
        inmates(world).filter(|person| world.prison().inmate(person).unwrap().is_ill()).count()
    };
    assert!(ill(&world) > 12 && alert(&world, Concern::Room).contains("no working infirmary"));
    give(&mut world, r#"{"tool":"undo"}"#);
    world.step(3 * DAY);
    let hygiene = world.catalog().needs.find("hygiene").unwrap();
    assert!(ill(&world) <= 1 && world.prison().reports()[4].needs[hygiene as usize] > 60);
}

#[test]
fn those_due_for_release_stay_inmates_until_there_is_a_way_out() {
    let mut world = demo(12, "overdue").unwrap();
    give(
        &mut world,
        "{\"tool\":\"demolish\",\"from\":[31,5]}\n{\"tool\":\"wall\",\"from\":[31,5]}",
    );
    world.step(15 * DAY - 4 * HOUR);
    assert_eq!(alert(&world, Concern::Stranded), "12 inmates are due for release, with no way out");
    assert!(inmates(&world).all(|person| person.doing() == "Asleep"));
    give(&mut world, r#"{"tool":"door","from":[31,5],"kind":"staff"}"#);
    world.step(2 * HOUR);
    assert_eq!((world.census().inmates, world.census().escaped), (0, 0));
}
