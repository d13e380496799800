//! Alerts about rooms that are of no use, on whichever level.

use stockade_core::{Concern, Urgency, World};
use stockade_tests::worlds::{self, alert};

fn add_cell(world: &mut World, level: i32, x: i32, furniture: &[&str]) {
    let (end, at) = (x + 4, format!(r#""level":{level}"#));
    let mut orders = format!(
        r#"{{"tool":"floor",{at},"from":[{x},2],"to":[{end},7]}}
        {{"tool":"wall",{at},"from":[{x},2],"to":[{end},6]}}
        {{"tool":"door",{at},"from":[{},6]}}
        {{"tool":"fill",{at},"from":[{0},4],"kind":"cell"}}"#,
        x + 2
    );
    for (kind, x) in furniture.iter().zip(x + 1..) {
        orders += &format!("\n{{\"tool\":\"furnish\",{at},\"from\":[{x},3],\"kind\":\"{kind}\"}}");
    }
    worlds::give(world, &orders);
}

#[test]
fn faulty_and_unreachable_rooms_are_told_of_from_any_level_and_their_beds_do_not_count() {
    let mut world = worlds::flat(40, 20, 2);
    add_cell(&mut world, 0, 2, &["bed", "toilet"]);
    add_cell(&mut world, 0, 6, &["bed", "toilet"]);
    assert_eq!((world.alerts(), world.beds()), (vec![], 2));
    add_cell(&mut world, 1, 2, &["bed", "toilet"]);
    add_cell(&mut world, 1, 6, &["bed"]);
    add_cell(&mut world, 1, 10, &["bed"]);
    assert_eq!(alert(&world, Concern::Unreachable), "1 cell on level 1 cannot be reached");
    assert_eq!(alert(&world, Concern::Faulty), "2 cells on level 1 do not work. Lacks: toilet");
    let found = Vec::from_iter(
        world.alerts().iter().map(|one| (one.concern.urgency(), one.cell.unwrap().level)),
    );
    assert_eq!((found, world.beds()), (vec![(Urgency::Warning, 1), (Urgency::Note, 1)], 2));
    worlds::give(&mut world, r#"{"tool":"stairs","from":[3,7]}"#);
    assert_eq!((alert(&world, Concern::Unreachable), world.beds()), (String::new(), 3));
}

#[test]
fn a_cell_that_lacks_a_toilet_is_reported_as_that_and_not_as_no_bed() {
    let mut world = worlds::flat(40, 20, 1);
    add_cell(&mut world, 0, 2, &["bed", "toilet"]);
    worlds::give(&mut world, "{\"tool\":\"admit\"}\n{\"tool\":\"demolish\",\"from\":[4,3]}");
    world.step(5);
    assert_eq!(alert(&world, Concern::Beds), "1 inmate has no working cell. Lacks: toilet");
    assert_eq!(alert(&world, Concern::Faulty), "", "once is enough");
    worlds::give(&mut world, r#"{"tool":"erase","from":[2,2],"to":[6,6]}"#);
    assert_eq!(alert(&world, Concern::Beds), "1 inmate has no bed");
}

#[test]
fn the_rooms_of_a_sealed_prison_are_within_reach_of_those_inside() {
    let mut world = worlds::flat(40, 20, 1);
    add_cell(&mut world, 0, 2, &["bed", "toilet"]);
    worlds::give(&mut world, r#"{"tool":"wall","from":[1,1],"to":[20,12]}"#);
    assert_eq!(
        (alert(&world, Concern::Unreachable).as_str(), world.beds()),
        ("1 cell cannot be reached", 0)
    );
    worlds::give(&mut world, r#"{"tool":"paint","from":[9,2],"to":[18,9],"kind":"yard"}"#);
    assert_eq!(
        alert(&world, Concern::Unreachable),
        "No room can be reached from outside: a gate or stairs are missing"
    );
    worlds::give(&mut world, r#"{"tool":"hire","from":[15,10]}"#);
    assert_eq!((alert(&world, Concern::Unreachable).as_str(), world.beds()), ("", 1));
}
