//! The day's marks and the alerts tell the truth.

use stockade_core::{Cell, Concern, DAY, HOUR, Layout, Report, World, demo, demo_of};
use stockade_tests::worlds::{give, run_until};

fn second_day(mut world: World, orders: &str) -> (Report, [u32; 4]) {
    give(&mut world, orders);
    world.step(2 * DAY);
    let report = world.prison().reports()[1].clone();
    let marks = report.marks(world.catalog()).map(|mark| mark.points);
    (report, marks)
}

#[test]
fn a_day_without_breakfast_is_marked_down_though_all_have_had_supper() {
    let orders = r#"{"tool":"schedule","hour":6,"count":2,"kind":"free"}"#;
    let (report, [meals, beds, needs, _]) = second_day(demo(200, "breakfast").unwrap(), orders);
    assert!(report.wanting >= 190, "{report:?}");
    assert!(meals <= 10 && beds == 100 && needs < 50 && report.grade() >= Some('C'), "{report:?}");
}

#[test]
fn a_day_with_a_third_of_meals_missed_is_worse_than_b() {
    let world = demo_of(Layout::Central { seats: 7 }, 1000, "third").unwrap();
    let (report, [meals, ..]) = second_day(world, r#"{"tool":"hire"}"#);
    let missed = 100 - 100 * report.meals_served / 2000;
    assert!((20..50).contains(&missed), "{report:?}");
    assert!(meals.abs_diff(100 - 2 * missed) <= 2 && report.grade() >= Some('C'), "{report:?}");
}

#[test]
fn security_is_not_full_beside_attempts_and_no_guards() {
    let orders = r#"{"tool":"schedule","hour":0,"count":24,"kind":"free"}
        {"tool":"lay_off","count":99}"#;
    let (report, [.., security]) = second_day(demo(200, "security").unwrap(), orders);
    assert!(report.attempts > 10 && report.escaped == 0 && security < 60, "{report:?}");
}

#[test]
fn an_alert_about_no_way_jumps_to_the_door_that_bars_it() {
    let mut world = demo(24, "blockage").unwrap();
    run_until(&mut world, 16);
    give(&mut world, r#"{"tool":"door","from":[30,29],"kind":"staff"}"#);
    give(&mut world, r#"{"tool":"door","from":[33,29],"kind":"staff"}"#);
    world.step(3 * HOUR / 2);
    let alerts = world.alerts();
    let doors = [30, 33].map(|x| Some(Cell::new(x, 29, 0)));
    for concern in [Concern::Stranded, Concern::Food] {
        let alert = alerts.iter().find(|alert| alert.concern == concern).unwrap();
        assert!(
            alert.text.contains("no way to the canteen") && doors.contains(&alert.cell),
            "{alerts:?}"
        );
    }
}
