//! Villages, left alone and with a player about.

use std::collections::{BTreeSet, HashSet};
use stockade_core::{
    Activity, Building, Cell, Chore, DAY, House, Label, Layer, Order, Reason, Replay, Role, Tool,
    Verdict, World,
};
use stockade_tests::{naive::Map, random::Dice, worlds};

fn houses(world: &World) -> Vec<House> {
    let corners = worlds::cells_of(world, |chunk| chunk.house_corners());
    corners
        .into_iter()
        .filter_map(|cell| House::at(world.grid().chunk(cell.chunk()), cell))
        .collect()
}

fn chores(world: &World) -> Vec<Chore> {
    world.villagers().map(|(_, villager)| villager.chore).collect()
}

fn stocked(world: &World, food: u32, wood: u32) -> World {
    let mut state = world.state().clone();
    state.villages.all[0].stock(food, wood);
    World::from_state(state).unwrap()
}

#[test]
fn twenty_villages_left_alone_grow_build_decline_and_keep_their_limits() {
    let (mut states, mut buildings, mut declines, mut rebuilt) =
        (HashSet::new(), BTreeSet::new(), 0, 0);
    for seed in 0..20 {
        let mut world = worlds::wild(64, &format!("alone {seed}"));
        let (mut peak, mut empty_for, mut lowest_after_peak, mut sizes, mut ruins) =
            (0, 0, u32::MAX, Vec::new(), 0);
        let (mut hungry, mut woodless, mut standing) = (0, 0, 0);
        for sample in 0..5000 {
            world.step(10);
            let (census, stats) = (world.census(), world.villages().stats());
            assert!(
                census.villagers <= 25 && census.houses <= 20 && census.trees < 150,
                "seed {seed}: {census:?}"
            );
            assert!(stats.food <= 170 && stats.wood <= 90, "seed {seed}: {stats:?}");
            empty_for = if census.villagers == 0 { empty_for + 10 } else { 0 };
            assert!(empty_for < 3000, "seed {seed} stays extinct");
            peak = peak.max(census.villagers);
            lowest_after_peak =
                if peak >= 20 { lowest_after_peak.min(census.villagers) } else { u32::MAX };
            (hungry, woodless) =
                (hungry + u32::from(stats.food == 0), woodless + u32::from(stats.wood == 0));
            ruins += u32::from(census.houses < standing);
            rebuilt += u32::from(ruins > 0 && census.houses > standing);
            standing = census.houses;
            states.extend(chores(&world));
            if sample % 500 == 499 {
                buildings.extend(houses(&world).iter().map(|house| house.kind));
                sizes.push(world.state().to_bytes(&Label::default()).len());
            }
        }
        let roads = worlds::cells_of(&world, |chunk| *chunk.any(Layer::Road)).len();
        println!(
            "seed {seed}: peak {peak}, then {lowest_after_peak}, hungry {hungry}, woodless {woodless}, {roads} road, {ruins} ruins, {:?}",
            world.census()
        );
        assert!(peak >= 20 && houses(&world).len() >= 3 && roads >= 20, "seed {seed}");
        assert!(
            hungry < 1000 && woodless < 1000,
            "seed {seed} is out of food or wood for over a fifth of the time"
        );
        assert!(sizes[9] < sizes[3] * 5 / 4, "seed {seed}: the state grows, {sizes:?}");
        declines += u32::from(lowest_after_peak <= 12);
    }
    assert_eq!(
        Vec::from_iter(Chore::ALL.iter().filter(|chore| !states.contains(chore))),
        Vec::<&Chore>::new()
    );
    assert!(Building::ALL[1..].iter().all(|kind| buildings.contains(kind)), "{buildings:?}");
    assert!(declines >= 5 && rebuilt >= 5, "{declines} declines, {rebuilt} houses built again");
}

#[test]
fn an_idle_villager_takes_the_most_urgent_task() {
    // What the villagers first take up after being idle, with these stores.
    let choices = |world: &World, food, wood| {
        let (mut world, mut first) = (world.clone(), Vec::new());
        let mut before = chores(&world);
        for _ in 0..60 {
            world = stocked(&world, food, wood);
            world.step(1);
            let grown = world
                .villagers_of(&world.villages().all[0])
                .map(|(_, villager)| !villager.is_child(world.tick()));
            let now = chores(&world);
            let earlier = first.len();
            first.extend(
                before
                    .iter()
                    .zip(&now)
                    .zip(grown)
                    .filter(|&((&was, &is), grown)| grown && was == Chore::Idle && is != was)
                    .map(|((_, &is), _)| is),
            );
            // Within a tick they have their turns in no set order.
            first[earlier..].sort_by_key(|&chore| chore != Chore::MovingToHouse);
            before = now;
        }
        first
    };
    for seed in 0..5 {
        // Five founders share one hut, so housing is full.
        let crowded = worlds::wild(64, &format!("priority {seed}"));
        assert_eq!(choices(&crowded, 0, 0)[..3], [Chore::MovingToField; 3]);
        assert_eq!(choices(&crowded, 100, 0)[..3], [Chore::MovingToTree; 3]);
        assert_eq!(choices(&crowded, 100, 80)[..3], [Chore::MovingToSite; 3]);

        let mut housed = stocked(&crowded, 16, 80);
        while houses(&housed).iter().filter(|house| house.kind.is_home()).count() < 3 {
            housed = stocked(&housed, 16, 80);
            housed.step(1);
        }
        assert_eq!(choices(&housed, 100, 80)[..2], [Chore::MovingToHouse; 2]);
        let leisure = choices(&housed, 19, 80);
        assert!(
            !leisure.is_empty()
                && !leisure.contains(&Chore::MovingToHouse)
                && !leisure.contains(&Chore::MovingToSite)
        );

        let mut plenty = stocked(&housed, 100, 80);
        plenty.step(250);
        assert!(
            plenty
                .villagers_of(&plenty.villages().all[0])
                .any(|(_, villager)| villager.is_child(plenty.tick()))
        );
    }
}

#[test]
fn villagers_live_about_2500_ticks_and_newcomers_follow_a_famine() {
    let mut world = worlds::wild(64, "generations");
    let mut seen = std::collections::BTreeMap::<u32, (u64, u64, bool)>::new();
    for _ in 0..800 {
        world.step(10);
        for (_, villager) in world.villagers_of(&world.villages().all[0]) {
            seen.entry(villager.number)
                .or_insert((world.tick(), 0, villager.is_child(world.tick())))
                .1 = world.tick();
        }
    }
    let mut lives: Vec<u64> =
        seen.values().filter(|life| life.2 && life.1 < 8000).map(|life| life.1 - life.0).collect();
    lives.sort();
    assert!((2200..2800).contains(&lives[lives.len() / 2]), "{lives:?}");

    while world.census().villagers > 0 {
        world = stocked(&world, 0, 0);
        world.step(5);
    }
    world.step(3000);
    assert!(world.census().villagers >= 3);
}

#[test]
fn large_maps_have_several_villages_and_limits_that_scale() {
    let mut world = worlds::wild(192, "large");
    world.step(6000);
    let census = world.census();
    assert_eq!(world.villages().all.len(), 5);
    assert!(
        (100..=225).contains(&census.villagers)
            && (151..1350).contains(&census.trees)
            && census.houses <= 180,
        "{census:?}"
    );
    for side in [8, 13, 24, 65] {
        let mut small = worlds::wild(side, "small");
        small.step(3000);
        assert!(i64::from(small.census().villagers) <= 25 * side * side / 4096);
        small.grid().validate(small.catalog()).unwrap();
    }
}

#[test]
fn building_clears_fields_but_not_houses_which_go_whole_with_demolition_and_back_with_undo() {
    let mut world = worlds::wild(64, "refusals");
    let whole_map = Order::drag(Tool::Floor, 0, [0, 0], [63, 63]);
    let plan = world.preview(&whole_map).unwrap();
    while world.census().houses < 2 {
        world.step(1);
    }
    assert!(!world.is_current(&plan), "a house begun during a drag updates it");
    world.step(1500);
    let (house, field) =
        (houses(&world)[0], worlds::cells_of(&world, |chunk| *chunk.any(Layer::Field))[0]);
    for tool in [Tool::Floor, Tool::Wall, Tool::Stairs, Tool::Furnish] {
        let click = |cell: Cell| Order::click(tool, 0, [cell.x, cell.y]);
        let refused = world.preview(&click(house.corner)).unwrap();
        assert_eq!(refused.verdict(house.corner), Some(Verdict::Refused(Reason::Occupied)));
        assert!(refused.reasons()[0].starts_with("A village house is in the way"), "{tool:?}");

        let mut built = world.clone();
        assert!(built.apply(&click(field)).unwrap().advice().unwrap().contains("field"));
        assert_eq!(built.grid().get(Layer::Field, field), None, "{tool:?}");
        built.grid().validate(built.catalog()).unwrap();
        built.apply(&Order::new(Tool::Undo)).unwrap();
        assert_eq!(built.grid().get(Layer::Field, field), world.grid().get(Layer::Field, field));
    }
    let ring = |tool| {
        Order::drag(
            tool,
            0,
            [house.corner.x, house.corner.y],
            [house.corner.x + 2, house.corner.y + 2],
        )
    };
    let fence = world.preview(&ring(Tool::Wall).with_kind("fence")).unwrap();
    assert_eq!(fence.reasons()[1..], ["The fence will not close"]);
    let everything = world.preview(&Order { tool: Tool::Demolish, ..whole_map.clone() }).unwrap();
    assert_eq!(everything.headline(), format!("Demolish {} village houses", houses(&world).len()));
    let fields = worlds::cells_of(&world, |chunk| *chunk.any(Layer::Field)).len();
    let (trees, flowers) =
        (world.census().trees, worlds::cells_of(&world, |chunk| chunk.flowers()).len());
    assert_eq!(
        world.preview(&whole_map).unwrap().advice(),
        Some(format!("Clears {fields} fields, {trees} trees and {flowers} flowers"))
    );

    let before = world.census();
    assert_eq!(
        world
            .apply(&Order::click(Tool::Demolish, 0, [house.corner.x + 1, house.corner.y + 1]))
            .unwrap()
            .counts()
            .changed,
        4
    );
    assert_eq!(world.census().houses, before.houses - 1);
    world.apply(&Order::new(Tool::Undo)).unwrap();
    assert_eq!(world.census(), before);
    world.apply(&whole_map).unwrap();
    world.step(2000);
    assert_eq!(
        (world.census().trees, world.census().houses <= before.houses),
        (0, true),
        "nothing comes up on a floor"
    );
}

#[test]
fn walled_in_villagers_build_and_grow_nothing_and_thrive_again_once_let_out() {
    let mut world = worlds::wild(64, "walled");
    world.step(1500);
    world.apply(&Order::drag(Tool::Floor, 0, [0, 0], [63, 0])).unwrap();
    let Cell { x, y, .. } = world.villages().all[0].centre();
    // Whatever is in the wall's way goes first, and any shallows are bridged.
    let (from, to) = ([(x - 9).max(1), (y - 9).max(1)], [(x + 9).min(62), (y + 9).min(62)]);
    for (a, b) in [
        (from, [to[0], from[1]]),
        (from, [from[0], to[1]]),
        ([to[0], from[1]], to),
        ([from[0], to[1]], to),
    ] {
        [Tool::Demolish, Tool::Floor, Tool::Wall]
            .into_iter()
            .for_each(|tool| drop(world.apply(&Order::drag(tool, 0, a, b))));
    }
    let inside = |world: &World| {
        let is_inside =
            |cell: &Cell| (from[0]..to[0]).contains(&cell.x) && (from[1]..to[1]).contains(&cell.y);
        let things = worlds::cells_of(world, |chunk| {
            chunk.homestead() | *chunk.any(Layer::Plant) | *chunk.any(Layer::Road)
        });
        BTreeSet::from_iter(things.into_iter().filter(is_inside))
    };
    let mut before = inside(&world);
    for _ in 0..100 {
        world.step(50);
        assert!(inside(&world).is_subset(&std::mem::replace(&mut before, inside(&world))));
    }
    world.apply(&Order::drag(Tool::Demolish, 0, from, [to[0], from[1]])).unwrap();
    let most = (0..100).map(|_| (world.step(100), world.census().villagers).1).max();
    assert!(most >= Some(15), "{most:?}");
}

#[test]
fn villagers_sell_to_the_kitchen_and_visit_and_the_released_settle() {
    let mut world = worlds::prison_on_wild_land();
    let (mut visits, mut settlers) = (0, HashSet::new());
    for _ in 0..8 * DAY / 10 {
        world.step(10);
        for (body, villager) in world.villagers() {
            let is_at_table = villager.chore == Chore::Visiting
                && world.grid().get(Layer::Furniture, body.cell()).is_some();
            let host = Cell { y: body.cell().y - 2, ..body.cell() };
            visits += u32::from(
                is_at_table
                    && world
                        .people()
                        .any(|one| one.activity == Activity::Visiting && one.body.cell() == host),
            );
            settlers.extend((villager.number < 1000).then_some(villager.number));
        }
    }
    let bought: u32 = world.prison().reports().iter().map(|report| report.bought).sum();
    assert!(
        bought > 0 && visits > 0 && !settlers.is_empty(),
        "{bought} bought, {visits} visits, {settlers:?}"
    );
}

#[test]
fn under_random_orders_the_land_keeps_its_rules_and_saves_and_replays_agree() {
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let mut world = if seed == 0 {
            worlds::prison_on_wild_land()
        } else {
            worlds::wild(70, &seed.to_string())
        };
        world.step(2500);
        world.start_recording();
        let mut reloaded = world.clone();
        for _ in 0..400 {
            let centre = world.villages().all[0].centre();
            let from = [centre.x + dice.below(25) - 12, centre.y + dice.below(25) - 12];
            let tool =
                dice.pick(&[Tool::Wall, Tool::Floor, Tool::Paint, Tool::Demolish, Tool::Demolish]);
            let order = match dice.below(10) {
                0..4 => Order::new(Tool::Undo),
                4 => Order::new(Tool::Redo),
                _ => Order::drag(tool, 0, from, from.map(|along| along + dice.below(5))),
            };
            let preview: Vec<_> = world.preview(&order).unwrap().tiles().collect();
            assert!(world.apply(&order).unwrap().tiles().eq(preview));
            // Loading checks every tile against the rules.
            reloaded = World::from_bytes(&world.state().to_bytes(&Label::default()))
                .unwrap_or(reloaded.clone());
            assert_eq!(
                reloaded.hash(),
                world.hash(),
                "seed {seed}: {:?}",
                world.grid().validate(world.catalog())
            );
            let ticks = dice.pick(&[1, 5, 40]);
            [&mut world, &mut reloaded].into_iter().for_each(|world| world.step(ticks));
            assert_eq!(reloaded.hash().parts(), world.hash().parts(), "seed {seed}");
            let map = Map::of(&world);
            for (body, _) in world.villagers() {
                assert!(
                    map.is_walkable(body.cell(), Role::STAFF)
                        && world.grid().get(Layer::House, body.cell()).is_none()
                );
            }
        }
        assert_eq!(Replay::run(&Replay::of(&world).unwrap()).unwrap().world.hash(), world.hash());
    }
}

#[test]
fn a_village_comes_back_after_its_forests_are_felled_or_its_site_is_paved_or_fenced() {
    let mut grown = worlds::wild(64, "stockade");
    grown.step(6000);
    let Cell { x, y, .. } = grown.villages().all[0].centre();
    let site = |tool| Order::drag(tool, 0, [x - 12, y - 12], [x + 12, y + 12]);
    let everything = Order::drag(Tool::Demolish, 0, [0, 0], [63, 63]);
    let fenced = [site(Tool::Demolish), site(Tool::Floor), site(Tool::Wall)];
    for orders in [&[everything][..], &fenced[..2], &fenced, &[site(Tool::Paint)]] {
        let mut world = grown.clone();
        world.apply_all(orders, drop).unwrap();
        world.step(15_000);
        let best = (0..25)
            .map(|_| (world.step(1000), world.census()).1)
            .max_by_key(|census| census.villagers)
            .unwrap();
        assert!(
            best.villagers >= 20 && best.trees >= 15 && best.houses <= 20,
            "{orders:?}: {best:?}"
        );
    }
}

#[test]
fn undo_brings_back_no_more_houses_or_trees_than_the_limits_allow() {
    let mut world = worlds::wild(64, "stockade");
    world.step(8000);
    world.apply(&Order::drag(Tool::Demolish, 0, [0, 0], [63, 63])).unwrap();
    world.step(30_000);
    let before = world.census();
    assert!(before.houses > 10 && before.trees > 40, "{before:?}");
    assert!(world.apply(&Order::new(Tool::Undo)).unwrap().counts().refused() > 0);
    assert!(world.census().houses <= 20 && world.census().trees <= 150, "{:?}", world.census());
    world.grid().validate(world.catalog()).unwrap();
}

#[test]
fn a_house_that_goes_up_while_inmates_are_in_trouble_leaves_none_of_them_unheeding() {
    let mut world = worlds::prison_on_wild_land();
    // With no workshop, everyone is in trouble each morning, and so is told of each new house.
    let workshop = world.catalog().rooms.find("workshop").unwrap();
    for cell in world.rooms().working_cells(world.grid(), workshop) {
        world.apply(&Order::click(Tool::Erase, cell.level, [cell.x, cell.y])).unwrap();
    }
    world.step(stockade_core::DAY - 4 * stockade_core::HOUR);
    let inmates = Vec::from_iter(worlds::of_kind(&world, "inmate"));
    assert!(inmates.len() > 20 && world.census().houses > 8);
    for person in inmates {
        assert_eq!(person.doing(), "Asleep", "{person:?}");
    }
}
