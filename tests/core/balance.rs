//! Whether a career is fair: scripted players play it, each on several seeds.

use stockade_core::{CareerOutcome, DAY, HOUR, Order, Scenario, Settings, Size, Tool, World};
use stockade_tests::players::{self, Careful, DORMITORY, give, stamp};

const SEEDS: [&str; 3] = ["amber", "basalt", "cedar"];

fn new_career(seed: &str) -> World {
    let size = Size::new(96, 96, 2).unwrap();
    let mut world =
        World::new(Settings { size, seed: seed.into(), ..Settings::default() }).unwrap();
    world.begin_career(None);
    world
}

fn outcome(world: &World) -> Option<CareerOutcome> {
    world.career().unwrap().outcome()
}

/// Plays until the career has turned out, or something else holds, or some days are up.
fn play(world: &mut World, days: u64, mut hour: impl FnMut(&mut World) -> bool) {
    while outcome(world).is_none() && world.tick() < days * DAY && !hour(world) {
        if world.tick().is_multiple_of(DAY) {
            world.audit().unwrap();
            let grade = world.prison().reports().last().and_then(|report| report.grade());
            println!(
                "{}: {} inmates, grade {grade:?}, balance {}, loan {}. {}",
                world.clock(),
                world.census().inmates,
                world.balance(),
                world.career().unwrap().loan(),
                world.outlook()
            );
        }
    }
    println!("{}: {:?}, {:?}", world.clock(), outcome(world), world.career_summary());
}

fn wait(world: &mut World) -> bool {
    world.step(HOUR);
    false
}

#[test]
fn a_careful_player_has_100_inmates_within_20_days_and_is_short_of_money_on_the_way() {
    for seed in SEEDS {
        let (mut world, mut player) = (new_career(seed), Careful::default());
        play(&mut world, 20, |world| {
            player.play_hour(world);
            world.census().inmates >= 100
        });
        assert!(world.census().inmates >= 100 && outcome(&world).is_none());
        assert!(world.tick() > 7 * DAY, "it must not be a walkover");
        assert!(player.hours_short > 24 && world.census().escaped == 0);
    }
}

#[test]
fn an_ambitious_player_finishes_every_grant() {
    let size = Size::new(340, 70, 1).unwrap();
    let mut world = World::new(Settings { size, ..Settings::default() }).unwrap();
    world.begin_career(None);
    let mut player = Careful::ambitious();
    let finished = |world: &World| world.career().unwrap().grants_finished();
    play(&mut world, 45, |world| {
        player.play_hour(world);
        finished(world) == player.grants.len()
    });
    let open = (0..16).filter(|&id| {
        world.career().unwrap().standing(world.catalog(), id)
            == Some(stockade_core::GrantStanding::Taken)
    });
    assert_eq!(
        finished(&world),
        world.catalog().grants.count(),
        "{:?}",
        Vec::from_iter(open.map(|id| world.checklist(id)))
    );
}

#[test]
fn one_who_spends_everything_at_the_start_is_rescued_by_the_loan_and_ruined_without_it() {
    for seed in SEEDS {
        let (mut world, mut player) = (new_career(seed), Careful::default());
        player.grants = &[];
        player.build(&mut world);
        give(&mut world, &Order::new(Tool::Hire).with_count(4));
        for y in 62..96 {
            give(&mut world, &Order::drag(Tool::Floor, 0, [8, y], [39, y]).with_kind("wood"));
        }
        assert!(world.balance() < 500);
        play(&mut world, 5, |world| {
            player.play_hour(world);
            world.career().unwrap().grace(world.catalog()).1
        });
        assert!(world.balance() < 0);
        for (borrows, expected) in [(false, Some(CareerOutcome::Bankrupt)), (true, None)] {
            let (mut world, mut player) = (world.clone(), player.clone());
            player.borrows = borrows;
            play(&mut world, 8, |world| {
                player.play_hour(world);
                false
            });
            assert_eq!(outcome(&world), expected);
            assert!(!borrows || (world.balance() > 0 && world.forecast().hours_left.is_none()));
        }
    }
}

#[test]
fn an_idle_player_goes_bankrupt() {
    for seed in SEEDS {
        let mut world = new_career(seed);
        play(&mut world, 40, wait);
        assert_eq!(outcome(&world), Some(CareerOutcome::Bankrupt));
    }
}

/// Each hour the player orders the next of some things if there is the money, and does their chores.
fn check_scenario(name: &str, purchases: &[Order], chores: impl Fn(&mut World)) {
    for seed in SEEDS {
        let start = Scenario::find(name).unwrap().start(seed, None).unwrap();
        let faulty = start.rooms().list().iter().filter(|room| !room.works()).count();
        assert_eq!(faulty, if name == "hunger" { 2 } else { 0 });
        let mut idle = start.clone();
        play(&mut idle, 20, wait);
        assert!(idle.career().unwrap().is_lost());

        let (mut world, mut left) = (start, purchases);
        play(&mut world, 20, |world| {
            chores(world);
            if !left.is_empty() && players::cost(world, &left[..1]) <= world.balance() {
                assert!(give(world, &left[0]));
                left = &left[1..];
            }
            wait(world)
        });
        assert_eq!(outcome(&world), Some(CareerOutcome::Won));
    }
}

#[test]
fn hunger_is_won_with_repairs_and_a_cook_and_lost_by_doing_nothing() {
    let furnish = |kind, from, to| Order::drag(Tool::Furnish, 0, from, to).with_kind(kind);
    let repairs = [
        Order::drag(Tool::Wall, 0, [5, 32], [5, 34]).with_kind("fence"),
        Order::drag(Tool::Building, 0, [8, 28], [29, 38]),
        furnish("table", [10, 30], [19, 30]),
        furnish("serving_counter", [10, 37], [10, 37]),
        furnish("cooker", [26, 29], [28, 29]),
    ];
    check_scenario("hunger", &repairs, players::staff);
}

#[test]
fn crowding_is_won_by_borrowing_and_building_and_lost_by_doing_nothing() {
    let dormitories = [[8, 17], [21, 17], [34, 17], [8, 42]].map(|at| stamp(DORMITORY, at));
    check_scenario("crowding", &dormitories, |world| _ = give(world, &Order::new(Tool::Borrow)));
}

#[test]
fn debt_is_won_with_fewer_staff_and_more_inmates_and_lost_by_doing_nothing() {
    check_scenario("debt", &[], |world| {
        if world.tick() == 0 {
            give(world, &Order::new(Tool::LayOff).with_count(51));
            give(world, &Order::new(Tool::LayOff).with_kind("builder").with_count(8));
            give(world, &Order::new(Tool::Intake));
        }
        let spare = world.balance() - world.forecast().spent;
        (spare > 0).then(|| give(world, &Order { amount: Some(spare), ..Order::new(Tool::Repay) }));
    });
}
