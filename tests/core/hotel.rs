//! A hotel: guests who stay, beds that a game gives out, and work that goes where it is needed.

use stockade_core::{Account, Cause, Cell, HOUR, Order, PersonId, Tool, World};
use stockade_tests::{games::hotel, worlds};

fn spawn(world: &mut World, kind: &str) -> PersonId {
    let order = Order::click(Tool::AddPerson, 0, [2, 30]).with_kind(kind);
    world.apply(&order).unwrap().newcomer().unwrap()
}

fn at_bed(world: &World, tool: Tool, id: PersonId, x: i32) -> Order {
    let object = world.object_at(Cell::new(x, 11, 0)).map(|bed| bed.id.0.into());
    Order { object, ..Order::for_person(tool, id) }
}

#[test]
fn a_guest_stays_the_night_in_the_bed_that_a_game_chose_and_then_pays_and_leaves() {
    let mut world = hotel();
    worlds::run_until(&mut world, 18);
    let [chosen, other] = [0, 1].map(|_| spawn(&mut world, "guest"));
    world.step(HOUR);
    assert_eq!(world.person(other).unwrap().bed(), None);
    assert!(world.apply(&at_bed(&world, Tool::SetBed, chosen, 41)).unwrap().reasons().is_empty());
    let taken = world.apply(&at_bed(&world, Tool::SetBed, other, 41)).unwrap().reasons();
    assert_eq!(taken, ["Object 11 is no free bed for a `guest` in a working room"]);
    worlds::run_until(&mut world, 2);
    let [first, second] = [chosen, other].map(|id| world.person(id).unwrap().body.cell());
    assert_eq!(first, Cell::new(41, 11, 0));
    assert!(second.x < 8 && world.object_at(second).is_some(), "the other took one near the lobby");
    worlds::run_until(&mut world, 11);
    assert_eq!((world.people().count(), world.ledger().balance(Account::Money)), (0, 160));
}

#[test]
fn a_maid_makes_each_bed_once_then_bakes_what_is_wanted_and_idles_in_no_bedroom() {
    let mut world = hotel();
    let maid = spawn(&mut world, "maid");
    world.step(4 * HOUR);
    assert!(world.objects().all(|bed| bed.stock().eq([(0, 1)])));
    world.step(8 * HOUR);
    assert_eq!(world.ledger().stock(1), 9);
    let bed = world.object_at(Cell::new(45, 11, 0)).unwrap().id.0;
    worlds::give(
        &mut world,
        &format!(r#"{{"tool":"set_stock","kind":"linen","object":{bed},"amount":0}}"#),
    );
    world.step(2 * HOUR);
    assert!(world.objects().all(|bed| bed.stock().eq([(0, 1)])));
    assert!(world.person(maid).unwrap().body.cell().y > 14);
}

#[test]
fn a_task_at_a_piece_that_cannot_be_reached_says_that_and_is_given_up_on_time() {
    let mut world = hotel();
    worlds::give(&mut world, r#"{"tool":"door","from":[6,14],"kind":"cell"}"#);
    let against_wall = Order::click(Tool::Furnish, 0, [11, 13]);
    assert_eq!(world.apply(&against_wall).unwrap().reasons(), ["There is no room to use it here"]);
    world.step(170);
    let guest = spawn(&mut world, "guest");
    world.apply(&at_bed(&world, Tool::Assign, guest, 5).with_kind("making_beds")).unwrap();
    world.step(4 * HOUR - 1);
    assert_eq!(world.person(guest).unwrap().trouble.unwrap().cause, Cause::NoWay);
    world.step(1);
    assert!(!world.person(guest).unwrap().is_assigned());
}
