//! Doctors, janitors, clerks, rest, and the bus.

use crate::food::{prison, prison_of, room, vehicles};
use stockade_core::{Account, Activity, Concern, DAY, HOUR, Order, Tool, World};
use stockade_tests::naive::Map;
use stockade_tests::worlds::{self, alert, give};

const SIDE_ROOM: [i32; 4] = [26, 21, 38, 27];

fn hire(world: &mut World, kind: &str) {
    world.apply(&Order::click(Tool::Hire, 0, [24, 20]).with_kind(kind)).unwrap();
}

fn peopled(count: i32) -> World {
    let mut world = prison(&[(4, count)], "door", &[("cooker", 1)]);
    give(&mut world, r#"{"tool":"admit","count":1000}"#);
    world
}

#[test]
fn a_doctor_at_least_halves_the_time_in_the_infirmary() {
    let sickly = "prison.illness_chance = 300\nprison.desperate_hours = 48";
    let [alone, treated] = [false, true].map(|has_doctor| {
        let mut world = prison_of(sickly, &[(4, 20)], "door", &[("cooker", 1)]);
        room(&mut world, "infirmary", SIDE_ROOM, "door", &[("medical_bed", 5)]);
        give(&mut world, r#"{"tool":"admit","count":20}"#);
        (0..2 * u32::from(has_doctor)).for_each(|_| hire(&mut world, "doctor"));
        let (mut ticks_abed, mut cures, mut ill) = (0, 0, Vec::new());
        for _ in 0..DAY / 5 {
            world.step(5);
            let abed =
                world.people().filter(|one| one.activity == Activity::Healing && one.is_settled());
            ticks_abed += 5 * abed.count();
            let now = world
                .people()
                .filter(|one| world.prison().inmate(one).is_some_and(|one| one.is_ill()));
            let now = Vec::from_iter(now.map(|one| one.number));
            cures += ill.iter().filter(|one| !now.contains(one)).count();
            ill = now;
        }
        assert!(cures >= 4, "{cures}");
        ticks_abed / cures
    });
    assert!(2 * treated < alone, "{treated} ticks, and {alone} alone");
}

#[test]
fn dirt_gathers_on_floors_changes_no_tile_and_a_janitor_clears_it() {
    let mut world = peopled(50);
    let (tiles, mut kept) = (Map::of(&world), world.clone());
    hire(&mut kept, "janitor");
    [&mut world, &mut kept].into_iter().for_each(|world| world.step(3 * DAY));
    let rooms = world.rooms().list();
    let canteen =
        rooms.iter().find(|room| world.catalog().rooms.name(room.kind) == "canteen").unwrap();
    let (dirt, mopped) = (world.dirt_total(), kept.dirt_total());
    assert!(
        world.dirt_in(canteen) > 30 && 10 * mopped < dirt,
        "{} of {dirt}, {mopped}",
        world.dirt_in(canteen)
    );
    assert!(
        rooms.iter().map(|room| world.dirt_in(room)).sum::<u32>() == dirt,
        "only rooms have floors"
    );
    assert!(Map::of(&world) == tiles);

    give(&mut world, r#"{"tool":"furnish","from":[20,25],"kind":"plant"}"#);
    let mut cleaned = world.clone();
    hire(&mut cleaned, "janitor");
    cleaned.step(DAY / 2);
    assert!(cleaned.quality(canteen) > world.quality(canteen));
    cleaned.audit().unwrap();
}

#[test]
fn tired_staff_go_on_slowly_and_say_so_until_there_is_a_staff_room() {
    let mut world = peopled(10);
    hire(&mut world, "guard");
    let tired = |world: &World| {
        alert(world, Concern::Needs).lines().find(|line| line.contains("staff")).map(String::from)
    };
    world.step(DAY);
    assert_eq!(tired(&world), None, "guards alone raise no alert");
    hire(&mut world, "cook");
    let ticks_to_cross = |world: &World| {
        let (mut world, id) = (world.clone(), worlds::of_kind(world, "cook").next().unwrap().id());
        let mut go = |y: i32| {
            give(&mut world, &format!(r#"{{"tool":"assign","person":{},"from":[5,{y}]}}"#, id.0));
            (1..).find(|_| {
                (world.step(1), world.person(id).unwrap().body.cell()).1
                    == stockade_core::Cell::new(5, y, 0)
            })
        };
        go(10);
        go(55).unwrap()
    };
    let fresh = ticks_to_cross(&world);
    world.step(DAY);
    assert_eq!(
        tired(&world).unwrap(),
        "2 of the staff are tired, and work slowly. There is no working staff room"
    );
    assert!((fresh * 12 / 10..fresh * 15 / 10).contains(&ticks_to_cross(&world)));
    assert_eq!(world.census().meals_served, 40);

    room(&mut world, "staff_room", SIDE_ROOM, "staff", &[("sofa", 1)]);
    world.step(2 * HOUR);
    for _ in 0..48 {
        world.step(HOUR);
        assert_eq!(tired(&world), None);
        world.audit().unwrap();
    }
}

#[test]
fn clerks_earn_by_the_inmate_and_more_with_a_filing_cabinet() {
    let earned = |clerks, pieces: &[(&str, i32)]| {
        let mut world = peopled(20);
        room(&mut world, "office", SIDE_ROOM, "staff", pieces);
        (0..clerks).for_each(|_| hire(&mut world, "clerk"));
        world.step(DAY);
        (world.ledger().balance(Account::Money), alert(&world, Concern::Room))
    };
    assert_eq!([1, 3].map(|clerks| earned(clerks, &[("desk", 3)]).0), [200; 2]);
    assert_eq!(earned(1, &[("desk", 1), ("filing_cabinet", 1)]).0, 300);
    assert!(
        earned(1, &[]).1.contains("1 clerk is waiting. There is no working office with a desk")
    );
}

#[test]
fn newcomers_come_by_bus_in_small_groups_and_a_guard_walks_them_in() {
    for has_guard in [false, true] {
        let mut world = prison(&[(4, 60)], "door", &[("cooker", 1)]);
        has_guard.then(|| hire(&mut world, "guard"));
        world.step(5);
        give(&mut world, r#"{"tool":"intake","kind":"open"}"#);
        let mut known = std::collections::BTreeSet::new();
        let (mut first, mut was_walked, mut count) = (None, false, 0);
        for tick in 0..5 * HOUR / 2 {
            let stops = Vec::from_iter(vehicles(&world).map(|bus| bus.body.cell()));
            world.step(1);
            let new = Vec::from_iter(
                worlds::of_kind(&world, "inmate").filter(|one| known.insert(one.number)),
            );
            assert!(new.len() <= 8 && new.iter().all(|one| stops.contains(&one.body.cell())));
            count += new.len();
            first = first.or((count > 0).then_some(tick));
            was_walked |= worlds::of_kind(&world, "guard").any(|guard| {
                let near = worlds::of_kind(&world, "inmate").filter(|one| {
                    let (a, b) = (one.body.cell(), guard.body.cell());
                    one.activity == Activity::Arriving
                        && a.y > 25
                        && (a.x - b.x).abs() + (a.y - b.y).abs() < 8
                });
                guard.doing() == "Escorting newcomers" && near.count() > 1
            });
        }
        assert!(first.unwrap() < HOUR / 3 && count == 60, "{first:?}, {count}");
        assert_eq!(was_walked, has_guard);
        world.step(3 * HOUR);
        assert_eq!(vehicles(&world).filter(|bus| bus.activity == Activity::Arriving).count(), 0);
    }
}
