//! Food from the lorry to the table, in prisons that are unlike the demos.

use std::collections::BTreeSet;
use stockade_core::{
    Account, Activity, Catalog, Concern, DAY, HOUR, Heading, Label, Layer, Person, Rect, Settings,
    Size, World,
};
use stockade_tests::layouts::meals_seen;
use stockade_tests::worlds::{self, alert, give};

/// A walled room with a door in its south wall, and furniture from its north-west corner.
pub fn room(
    world: &mut World,
    kind: &str,
    [x, y, right, bottom]: [i32; 4],
    door: &str,
    pieces: &[(&str, i32)],
) {
    give(
        world,
        &format!(
            r#"{{"tool":"floor","from":[{x},{y}],"to":[{right},{bottom}]}}
        {{"tool":"wall","from":[{x},{y}],"to":[{right},{bottom}]}}
        {{"tool":"door","from":[{0},{bottom}],"kind":"{door}"}}
        {{"tool":"fill","from":[{0},{1}],"kind":"{kind}"}}"#,
            x + 1,
            y + 1
        ),
    );
    let (mut at, mut deepest) = ([x + 1, y + 1], 0);
    for piece in pieces.iter().flat_map(|&(piece, count)| (0..count).map(move |_| piece)) {
        let furniture = &world.catalog().furniture;
        let [across, deep] = furniture[furniture.find(piece).unwrap()].size.map(i32::from);
        if at[0] + across > right {
            (at, deepest) = ([x + 1, at[1] + deepest + 1], 0);
        }
        give(
            world,
            &format!(r#"{{"tool":"furnish","from":{at:?},"kind":"{piece}","facing":"south"}}"#),
        );
        (at[0], deepest) = (at[0] + across + i32::from(piece == "medical_bed"), deepest.max(deep));
    }
}

/// A fenced wing, 40 tiles wide from a column, with a dormitory, a canteen and one counter.
fn wing(world: &mut World, x: i32, beds: i32) {
    give(
        world,
        &format!(
            r#"{{"tool":"wall","from":[{x},8],"to":[{},58],"kind":"fence"}}
        {{"tool":"door","from":[{},8],"kind":"staff"}}"#,
            x + 40,
            x + 20
        ),
    );
    room(world, "dormitory", [x + 2, 30, x + 38, 55], "door", &[("toilet", 2), ("bed", beds)]);
    room(
        world,
        "canteen",
        [x + 2, 12, x + 18, 27],
        "door",
        &[("serving_counter", 1), ("table", 2 + beds / 24)],
    );
}

const KITCHEN: [i32; 4] = [26, 12, 38, 18];

/// Wings from some columns, the first of which has the only kitchen. Nobody leaves or falls ill.
pub fn prison(wings: &[(i32, i32)], door: &str, kitchen: &[(&str, i32)]) -> World {
    let calm = "[prison]\nleast_days = 40\nescape_chance = 0\ndesperate_escape_chance = 0\nillness_chance = 0\ndesperate_illness_chance = 0";
    prison_of(calm, wings, door, kitchen)
}

pub fn prison_of(
    catalog: &str,
    wings: &[(i32, i32)],
    door: &str,
    kitchen: &[(&str, i32)],
) -> World {
    let size = Size::new((wings[wings.len() - 1].0 + 46).into(), 64, 1).unwrap();
    let catalog = Catalog::from_toml(catalog).unwrap().into();
    let mut world = World::new(Settings { size, catalog, ..Settings::default() }).unwrap();
    wings.iter().for_each(|&(x, beds)| wing(&mut world, x, beds));
    room(&mut world, "kitchen", KITCHEN, door, kitchen);
    world
}

fn admit_all(world: &mut World) {
    give(world, r#"{"tool":"admit","count":1000}"#);
    assert_eq!(world.census().inmates as u32, world.beds());
}

fn assert_fed(world: &mut World, days: u64) {
    let seen = meals_seen(world, days);
    assert!(
        seen.iter().all(|&meals| u64::from(meals) == 2 * days),
        "{seen:?} {:?}",
        world.alerts()
    );
    assert_eq!(alert(world, Concern::Food), "");
    world.audit().unwrap();
}

fn held(world: &World, furniture: &str, item: &str) -> u32 {
    let catalog = world.catalog();
    let pieces =
        world.objects().filter(|object| catalog.furniture.name(object.piece.kind) == furniture);
    let stock = pieces.flat_map(|object| Vec::from_iter(object.stock()));
    stock.filter(|stock| catalog.items.name(stock.0) == item).map(|stock| stock.1).sum()
}

#[test]
fn inmates_alone_feed_one_or_hundreds_from_bare_cookers_and_one_counter() {
    for (beds, cookers) in [(1, 1), (55, 1), (230, 4)] {
        let mut world = prison(&[(4, beds)], "door", &[("cooker", cookers)]);
        admit_all(&mut world);
        assert_fed(&mut world, 6);
    }
}

#[test]
fn far_wings_that_are_fenced_off_from_the_kitchen_eat_with_cooks_or_without() {
    for cooks in [0, 3] {
        let mut world = prison(&[(4, 10), (50, 90), (230, 40)], "door", &[("cooker", 3)]);
        admit_all(&mut world);
        (0..cooks).for_each(|_| give(&mut world, r#"{"tool":"hire","kind":"cook"}"#));
        assert_fed(&mut world, 6);
    }
}

#[test]
fn stock_changes_only_where_someone_stands_and_every_meal_is_accounted_for() {
    let mut world = prison(&[(4, 60)], "staff", &[("cooker", 1), ("fridge", 1)]);
    room(&mut world, "storage", [26, 21, 32, 26], "staff", &[("shelf", 1)]);
    admit_all(&mut world);
    give(
        &mut world,
        r#"{"tool":"schedule","hour":8,"count":4,"kind":"free"}
        {"tool":"hire","kind":"cook"}"#,
    );
    let (mut words, mut before) = (BTreeSet::new(), [0; 2]);
    for tick in 0..3 * DAY {
        world.step(1);
        let now = [held(&world, "serving_counter", "meals"), held(&world, "fridge", "ingredients")];
        let is_in = |kind, room: &str| {
            worlds::of_kind(&world, kind).any(|person| {
                world.grid().get(Layer::Paint, person.body.cell())
                    == world.catalog().rooms.find(room)
            })
        };
        assert!(now[0] <= before[0] || is_in("cook", "canteen"), "meals flew in tick {tick}");
        assert!(now[1] <= before[1] || is_in("cook", "kitchen") || is_in("driver", "kitchen"));
        before = now;
        let carrying = world.people().filter(|person| person.carried().is_some());
        words.extend(carrying.map(|person| person.doing().to_owned()));
        if tick % 997 == 0 {
            world.audit().unwrap();
            let mut copy = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
            let mut own = world.clone();
            [&mut copy, &mut own].into_iter().for_each(|world| world.step(200));
            assert_eq!(copy.hash(), own.hash());
        }
    }
    for wanted in ["Bringing food", "Carrying meals to the canteen", "Carrying food to the kitchen"]
    {
        assert!(words.contains(wanted), "{words:?}");
    }
    let (catalog, larder) = (world.catalog(), world.larder());
    let [raw, meals] = ["ingredients", "meals"].map(|item| catalog.items.find(item).unwrap());
    let delivering = Heading::Activity(catalog.activities.find("delivering").unwrap());
    let bought = world.ledger().sum(Account::Held(raw), delivering) as u64;
    assert_eq!(
        bought + 120,
        u64::from(larder.ingredients + larder.meals) + world.census().meals_served
    );
    assert_eq!(
        (world.ledger().stock(raw), world.ledger().stock(meals), world.census().cooks),
        (0, 0, 1)
    );
    assert_fed(&mut world, 2);
}

#[test]
fn a_catalog_whose_furniture_holds_nothing_eats_from_the_shared_store() {
    let catalog = "add_to = [\"furniture\"]\nprison.least_days = 40\nfurniture.serving_counter.holds.meals = 0";
    let mut world = prison_of(catalog, &[(4, 20)], "door", &[("cooker", 1)]);
    admit_all(&mut world);
    world.step(3 * DAY);
    assert_eq!((world.census().meals_served, held(&world, "cooker", "meals")), (120, 0));
}

#[test]
fn each_break_in_the_chain_has_an_alert_with_a_place() {
    let mut whole = prison(&[(4, 60), (50, 10)], "staff", &[("cooker", 1)]);
    admit_all(&mut whole);
    let told = |world: &World| {
        let alerts = world.alerts().into_iter().filter(|alert| alert.concern == Concern::Food);
        Vec::from_iter(
            alerts.map(|alert| (alert.text, alert.cell.map(|cell| [cell.x, cell.y]).unwrap())),
        )
    };
    assert_eq!(told(&whole)[0].0, "70 inmates have no way to the kitchen");
    give(&mut whole, r#"{"tool":"hire","kind":"cook"}"#);
    whole.step(HOUR / 2);
    assert_eq!(told(&whole), []);

    let mut world = whole.clone();
    give(
        &mut world,
        r#"{"tool":"demolish","from":[70,8]}
        {"tool":"wall","from":[70,8],"kind":"fence"}"#,
    );
    world.step(8 * HOUR);
    let cut_off = "Meals wait in the kitchen, with no way to a canteen's empty counter";
    assert!(
        matches!(&told(&world)[..], [(text, [49..=52, _] | [_, 7])] if text == cut_off),
        "{:?}",
        told(&world)
    );

    give(
        &mut whole,
        r#"{"tool":"demolish","from":[24,8]}
        {"tool":"wall","from":[24,8],"kind":"fence"}"#,
    );
    assert_eq!(told(&whole)[0].0, "No delivery of food can reach a kitchen");
}

pub fn vehicles(world: &World) -> impl Iterator<Item = Person<'_>> {
    let all: Rect = world.grid().size().rect();
    world.people_near(all).filter(|agent| agent.traits().vehicle.is_some())
}

#[test]
fn a_lorry_stops_outside_a_door_drives_through_a_gate_and_is_never_left_behind() {
    let mut world = prison(&[(4, 5)], "door", &[("cooker", 1)]);
    give(&mut world, r#"{"tool":"paint","from":[38,22],"to":[42,26],"kind":"deliveries"}"#);
    admit_all(&mut world);
    let barred = "Lorries cannot drive to the deliveries room without a road gate";
    assert_eq!(alert(&world, Concern::Faulty), barred);
    let mut gated = world.clone();
    world.step(20);
    let lorry = vehicles(&world).next().unwrap();
    assert!(
        lorry.is_settled() && lorry.body.cell().y < 8 && lorry.activity == Activity::Delivering
    );
    assert_eq!(world.people().count(), 6, "five inmates and the driver");
    world.step(HOUR);
    assert_eq!((vehicles(&world).count(), world.people().count()), (0, 5));

    give(&mut gated, r#"{"tool":"door","from":[44,24],"kind":"road_gate"}"#);
    assert_eq!(alert(&gated, Concern::Faulty), "");
    gated.step(20);
    let stop = vehicles(&gated).next().unwrap().body.cell();
    assert_eq!(gated.grid().get(Layer::Paint, stop), gated.catalog().rooms.find("deliveries"));
    give(&mut gated, r#"{"tool":"door","from":[44,24],"kind":"staff"}"#);
    for _ in 0..30 {
        gated.step(HOUR / 10);
        assert_eq!((gated.census().stranded, alert(&gated, Concern::Stranded)), (0, String::new()));
    }
    assert_eq!(vehicles(&gated).count(), 0);
}
