//! What furniture is good for: minor needs, stand-ins and the quality of rooms.

use std::collections::BTreeSet;
use stockade_core::{
    Catalog, Cell, Concern, DAY, HOUR, Label, Order, Room, Settings, Urgency, World,
};
use stockade_tests::games::SAMPLE_PRISON;
use stockade_tests::random::Dice;
use stockade_tests::worlds::{alert, built, give, of_kind, run_until};

/// Across the border of two chunks.
const CELL: &str = r#"{"tool":"building","from":[61,2],"to":[66,6]}
{"tool":"door","from":[63,6],"kind":"staff"}
{"tool":"fill","from":[62,3],"kind":"cell"}
{"tool":"furnish","from":[62,3],"kind":"bunk_bed"}
{"tool":"furnish","from":[63,3],"kind":"toilet"}"#;

fn room_at(world: &World, x: i32, y: i32) -> Room {
    world.rooms().at(world.grid(), Cell::new(x, y, 0)).unwrap()
}

fn furnish(world: &mut World, kind: &str, [x, y]: [i32; 2]) {
    give(world, &format!(r#"{{"tool":"furnish","from":[{x},{y}],"kind":"{kind}"}}"#));
}

#[test]
fn every_kind_has_its_own_look_a_price_a_group_and_an_effect_in_words() {
    let catalog = Catalog::built_in();
    let (mut glyphs, mut shapes) = (BTreeSet::new(), BTreeSet::new());
    for (id, kind) in catalog.furniture.entries() {
        let shape = format!("{:?} {:?}", kind.shape, kind.size);
        assert!(glyphs.insert(kind.glyph.unwrap()) && shapes.insert(shape), "{}", kind.label);
        let is_told = !catalog.effects(id).is_empty();
        assert!(kind.price > 0 && kind.group.is_some() && is_told, "{}", kind.label);
    }
    assert!(glyphs.len() >= 30);
    let effects = |name| catalog.effects(catalog.furniture.find(name).unwrap());
    assert_eq!(effects("bunk_bed"), "2 places in a cell or dormitory");
    assert_eq!(effects("radio"), "Restores recreation in a cell. Room quality +1");
}

#[test]
fn quality_follows_distinct_furnishings_floor_and_space_and_says_what_would_raise_it() {
    let mut world = built(80, CELL);
    let quality = |world: &World| world.quality(&room_at(world, 62, 3));
    assert_eq!((world.beds(), quality(&world)), (2, 0));
    for (kind, tile, points) in [
        ("window", [65, 3], 2),
        ("plant", [65, 4], 3),
        ("plant", [65, 5], 3),
        ("phone", [64, 3], 3),
    ] {
        furnish(&mut world, kind, tile);
        assert_eq!(quality(&world), points, "{kind}");
    }
    give(&mut world, r#"{"tool":"floor","from":[62,3],"to":[65,5],"kind":"wood"}"#);
    assert_eq!(quality(&world), 4);
    let merits = world.merits(&room_at(&world, 62, 3));
    let words = |is_met| {
        let merits = merits.iter().filter(|merit| merit.is_met == is_met);
        Vec::from_iter(merits.map(|merit| merit.words.as_str()))
    };
    assert_eq!(words(true), ["plant", "window", "a good floor"]);
    assert!(words(false).contains(&"light") && words(false).contains(&"a size of 18 tiles"));
    // One sleeper has twice the space.
    give(&mut world, r#"{"tool":"demolish","from":[62,3]}"#);
    furnish(&mut world, "bed", [62, 3]);
    assert_eq!(quality(&world), 6);
}

#[test]
fn quality_after_random_edits_is_that_of_a_fresh_world_and_the_sum_of_its_merits() {
    let mut best = 0;
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let mut world = dice.world();
        for _ in 0..120 {
            world.apply(&dice.order(world.grid().size())).unwrap();
            let qualities = |world: &World| {
                Vec::from_iter(world.rooms().list().iter().map(|room| world.quality(room)))
            };
            let found = qualities(&world);
            if dice.percent(10) {
                assert_eq!(found, qualities(&World::from_state(world.state().clone()).unwrap()));
                for (room, &quality) in world.rooms().list().iter().zip(&found) {
                    let met = world.merits(room).into_iter().filter(|merit| merit.is_met);
                    assert_eq!(met.map(|merit| merit.points).sum::<u32>().min(10), quality);
                    best = best.max(quality);
                }
            }
        }
    }
    assert!(best >= 2);
}

#[test]
fn both_sleep_in_a_bunk_and_better_in_a_better_cell() {
    let slept = |kinds: &[&str]| {
        let mut world = built(80, CELL);
        (3..).zip(kinds).for_each(|(y, kind)| furnish(&mut world, kind, [65, y]));
        run_until(&mut world, 22);
        give(&mut world, r#"{"tool":"admit","count":2}"#);
        for id in Vec::from_iter(of_kind(&world, "inmate").map(|inmate| inmate.id().0)) {
            let order = format!(r#"{{"tool":"set_need","person":{id},"kind":"sleep","amount":0}}"#);
            give(&mut world, &order);
        }
        world.step(5 * HOUR);
        let sleepers = of_kind(&world, "inmate").filter(|one| world.piece_used_by(one).is_some());
        let points = Vec::from_iter(sleepers.map(|one| one.need("sleep").unwrap()));
        assert_eq!(points.len(), 2);
        points[0]
    };
    let (bare, fine) = (slept(&[]), slept(&["window", "light", "plant"]));
    assert!((115..=118).contains(&(100 * fine / bare)), "{bare}, {fine}");
}

#[test]
fn every_luxury_in_the_sample_prison_is_used_and_nobody_goes_without() {
    let mut world = built(64, SAMPLE_PRISON);
    let catalog = world.state().catalog.clone();
    let luxuries = catalog.activities.iter().filter(|(_, row)| {
        row.object.is_some() && row.need.as_ref().is_some_and(|need| catalog.needs[need.id()].minor)
    });
    let mut unused = BTreeSet::from_iter(luxuries.map(|(name, _)| name));
    assert_eq!(unused.len(), 16);
    for _ in 0..4 * DAY / 20 {
        world.step(20);
        for inmate in of_kind(&world, "inmate").filter(|one| world.piece_used_by(one).is_some()) {
            unused.remove(catalog.activities.name(inmate.activity_id()));
        }
    }
    world.audit().unwrap();
    assert_eq!(unused, BTreeSet::new());
    assert_eq!(alert(&world, Concern::Comforts), "");
    assert!(world.prison().reports()[1..].iter().all(|report| report.grade() == Some('A')));
}

#[test]
fn a_released_prison_keeps_its_grade_and_is_told_what_to_add() {
    let mut world = stockade_core::demo(30, "bare").unwrap();
    world.step(3 * DAY - 12 * HOUR);
    assert!(world.alerts().iter().all(|alert| alert.concern.urgency() == Urgency::Note));
    let told = alert(&world, Concern::Comforts);
    assert!(told.contains("bored. Add televisions, bookshelves or pool tables in a common room"));
    assert_eq!(world.prison().reports()[1].grade(), Some('A'));
    let old = World::from_bytes(include_bytes!("../saves/version-1.stockade")).unwrap();
    assert!(old.catalog().furniture.find("television").is_some());
}

#[test]
fn a_game_without_the_luxuries_loads_and_nobody_misses_them() {
    let text = "[rooms.cell]\nlabel = 'Cell'\ncolor = '#ffffff'\npurpose = 'sleep'\nplaces = 'mat'\n\
                [furniture.mat]\nlabel = 'Mat'\ncolor = '#ffffff'\n";
    let catalog = Catalog::from_toml(text).unwrap().into();
    let mut world = World::new(Settings { catalog, ..Settings::default() }).unwrap();
    let orders = CELL.replace("bunk_bed", "mat").replace("toilet", "mat").replace("[6", "[1");
    world.apply_all(Order::from_lines(&orders, world.catalog()).unwrap(), drop).unwrap();
    give(&mut world, r#"{"tool":"admit","count":1}"#);
    let mut world = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    world.step(DAY);
    assert_eq!(of_kind(&world, "inmate").next().unwrap().need("recreation"), Some(80));

    let own =
        format!("{text}[activities.napping]\ndoing = 'Napping'\nroom = 'cell'\nobject = 'hammock'");
    assert!(crate::message(Catalog::from_toml(&own)).contains("there is no furniture"));
    let like = format!("{text}like = 'mat'");
    assert!(crate::message(Catalog::from_toml(&like)).contains("earlier furniture"));
}
