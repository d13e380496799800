//! The worlds that `tests/saves` keeps in each format. Each is caught in the middle of something.

use crate::games::{clinic, full_world};
use crate::{prison_architect, worlds};
use stockade_core::{
    Catalog, Cell, DAY, Layout, Order, Settings, Tool, World, demo, demo_of,
    import_prison_architect,
};

type Maker = fn() -> World;

/// What follows the version in each file's name, the first format that keeps it, and how the world is made.
pub const WORLDS: [(&str, u32, Maker); 10] = [
    ("", 1, full_world),
    ("-chase", 1, chase),
    ("-callers", 1, callers),
    ("-ill", 1, ill_and_stranded),
    ("-walkers", 1, walkers),
    ("-catalog", 1, own_catalog),
    ("-imported", 1, imported),
    ("-clinic", 2, busy_clinic),
    ("-queue", 2, queue_for_seats),
    ("-career", 2, career_in_mid_work),
];

fn give(world: &mut World, orders: &str) {
    world.apply_all(Order::from_lines(orders, world.catalog()).unwrap(), drop).unwrap();
}

/// Runs until each of some things is being done by someone.
fn run_until(world: &mut World, wanted: &[&str]) {
    let is_done = |world: &World, doing| world.people().any(|one| one.doing() == doing);
    while !wanted.iter().all(|&doing| is_done(world, doing)) {
        world.step(1);
        assert!(world.tick() < 30 * DAY, "nobody does all of {wanted:?}");
    }
}

fn chase() -> World {
    let mut world = demo(120, "chase").unwrap();
    give(&mut world, "{\"tool\":\"demolish\",\"from\":[5,30]}\n{\"tool\":\"intake\"}");
    run_until(&mut world, &["Chasing someone", "Bringing someone back", "Trying to escape"]);
    world
}

/// It has a loan and a grant, a bed is being moved, and one job is out of reach.
pub fn career_in_mid_work() -> World {
    let mut world = demo(20, "career").unwrap();
    world.begin_career(None);
    let bed = world.objects().next().unwrap().piece.corner;
    world.apply(&Order::drag(Tool::Move, bed.level, [bed.x, bed.y], [1, 20])).unwrap();
    give(
        &mut world,
        r#"{"tool":"borrow","amount":5000}
           {"tool":"take_grant","kind":"first_cells"}
           {"tool":"building","from":[0,0],"to":[30,3]}
           {"tool":"hurry","from":[20,0],"to":[30,3]}
           {"tool":"floor","level":1,"from":[0,0],"to":[1,1]}
           {"tool":"sketch","from":[40,0],"to":[50,3]}"#,
    );
    run_until(&mut world, &["Building", "Going for materials"]);
    world
}

fn callers() -> World {
    let mut world = demo(60, "callers").unwrap();
    give(&mut world, r#"{"tool":"schedule","hour":9,"count":3,"kind":"free"}"#);
    give(&mut world, r#"{"tool":"intake"}"#);
    world.step(3 * DAY);
    run_until(&mut world, &["Going to a visit", "Bringing food"]);
    world
}

/// The canteens are gone, and then the stairs.
fn ill_and_stranded() -> World {
    let mut world = demo(40, "ill").unwrap();
    give(&mut world, r#"{"tool":"erase","from":[10,22],"to":[53,32]}"#);
    world.step(2 * DAY);
    run_until(&mut world, &["Being treated", "Resting"]);
    give(&mut world, r#"{"tool":"demolish","from":[31,19]}"#);
    give(&mut world, r#"{"tool":"demolish","from":[32,35]}"#);
    world.step(DAY / 4);
    assert!(world.census().stranded > 0);
    world
}

/// One is idle, one walks, one is stranded and one waits for a route.
fn walkers() -> World {
    let mut world = worlds::built(
        32,
        r#"{"tool":"wall","from":[10,10],"to":[16,16]}
        {"tool":"door","from":[13,10],"kind":"staff"}
        {"tool":"spawn","walker":1,"from":[1,1]}
        {"tool":"spawn","walker":2,"from":[30,30],"kind":"visitor"}
        {"tool":"send","walker":2,"from":[13,13]}
        {"tool":"spawn","walker":7,"from":[2,20],"kind":"inmate"}
        {"tool":"send","walker":7,"from":[13,13]}
        {"tool":"spawn","walker":4000000000,"from":[20,2],"kind":"public"}"#,
    );
    world.step(9);
    give(&mut world, r#"{"tool":"send","walker":4000000000,"from":[2,28]}"#);
    world
}

fn own_catalog() -> World {
    let catalog = Catalog::from_toml(include_str!("../saves/own-catalog.toml")).unwrap().into();
    let mut world = World::new(Settings { catalog, ..Settings::default() }).unwrap();
    give(
        &mut world,
        r#"{"tool":"wall","from":[2,2],"to":[40,30]}
        {"tool":"door","from":[20,2],"kind":"postern"}
        {"tool":"paint","from":[4,20],"to":[30,28],"kind":"deck"}"#,
    );
    for (left, room, door, piece) in [
        (4, "brig", "grille", "hammock"),
        (16, "mess", "hatch", "stool"),
        (28, "galley", "hatch", "pot"),
    ] {
        let building = [
            Order::drag(Tool::Wall, 0, [left, 6], [left + 10, 12]),
            Order::click(Tool::Door, 0, [left + 5, 12]).with_kind(door),
            Order::click(Tool::Fill, 0, [left + 5, 9]).with_kind(room),
        ];
        let pieces = (1..9).map(|x| Order::click(Tool::Furnish, 0, [left + x, 7]).with_kind(piece));
        world.apply_all(building.into_iter().chain(pieces), drop).unwrap();
    }
    give(&mut world, "{\"tool\":\"admit\",\"count\":8}\n{\"tool\":\"hire\"}");
    world.step(DAY);
    run_until(&mut world, &["Eating", "Going to eat"]);
    world
}

/// The importer adds the kinds of room that the catalog lacks.
fn imported() -> World {
    let save = prison_architect::save(30).0.replacen("RoomType Cell", "RoomType Laundry", 2);
    let save = save.replacen("RoomType Cell", "RoomType Chapel", 1);
    let mut world = import_prison_architect(save.as_bytes(), "kept").unwrap().0;
    world.step(500);
    world
}

/// It has fees, stock and a game's own data.
fn busy_clinic() -> World {
    let mut world = clinic();
    world.apply(&worlds::set_data(Cell::new(27, 5, 0), 7)).unwrap();
    world.step(DAY / 4);
    run_until(&mut world, &["Queueing", "Resting", "Seeing the doctor"]);
    world
}

fn queue_for_seats() -> World {
    let mut world = demo_of(Layout::Central { seats: 10 }, 60, "queue").unwrap();
    run_until(&mut world, &["Queueing", "Eating", "Fetching a tray"]);
    world
}
