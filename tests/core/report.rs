//! The day's marks and the alerts tell the truth.

use stockade_core::{
    Cell, Concern, DAY, HOUR, Layer, Layout, Order, Report, Tool, World, demo, demo_of,
};
use stockade_tests::worlds::{self, alert, give, run_until};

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

#[test]
fn a_timetable_that_starves_or_exhausts_them_is_graded_badly_and_an_alert_says_why() {
    for (hours, concern, why) in [
        (r#""hour":0,"count":24,"kind":"free""#, Concern::Food, "The timetable has no meal"),
        (r#""hour":0,"count":24,"kind":"eat""#, Concern::Food, "The timetable has no work hours"),
        (r#""hour":17,"count":2,"kind":"free""#, Concern::Food, "The timetable has only one meal"),
        (
            r#""hour":22,"count":8,"kind":"yard""#,
            Concern::Needs,
            "exhausted. The timetable has too little sleep",
        ),
    ] {
        let mut world = demo(24, "timetables").unwrap();
        give(&mut world, &format!(r#"{{"tool":"schedule",{hours}}}"#));
        world.step(3 * DAY - 1);
        assert!(alert(&world, concern).contains(why), "{hours}: {:?}", world.alerts());
        assert!(world.prison().reports()[2].grade() >= Some('C'), "{:?}", world.prison().reports());
    }
}

#[test]
fn alerts_go_by_where_inmates_are_and_not_by_their_beds() {
    let mut world = demo(24, "where").unwrap();
    let mut bedless = world.clone();
    run_until(&mut world, 13);
    give(
        &mut world,
        r#"{"tool":"door","from":[31,45],"kind":"staff"}
        {"tool":"door","from":[32,55],"kind":"staff"}"#,
    );
    assert_eq!(
        alert(&world, Concern::Food),
        "24 inmates have no way to the canteen or kitchen or shower"
    );

    give(
        &mut bedless,
        r#"{"tool":"erase","level":1,"from":[9,9],"to":[54,45]}
        {"tool":"demolish","from":[5,20]}"#,
    );
    assert_eq!(alert(&bedless, Concern::WayOut), "An inmate could walk off the map");
}

#[test]
fn a_canteen_with_too_few_seats_gets_an_alert() {
    let mut world = demo(100, "seats").unwrap();
    assert_eq!(alert(&world, Concern::Food), "");
    let table = world.catalog().furniture.find("table").unwrap();
    let canteen = world.catalog().rooms.find("canteen").unwrap();
    let corners = worlds::cells_of(&world, |chunk| {
        *chunk.of_kind(Layer::Furniture, table)
            & *chunk.of_kind(Layer::Part, 0)
            & *chunk.of_kind(Layer::Paint, canteen)
    });
    for cell in &corners[1..] {
        world
            .apply(&Order::click(Tool::Demolish, 0, [cell.x, cell.y]).with_kind("furniture"))
            .unwrap();
    }
    assert_eq!(
        alert(&world, Concern::Food),
        "There are 6 seats at meals for 100 inmates: add tables"
    );
}
