//! Planting, touching, cards, picking and fishing.

use crate::message;
use std::collections::HashSet;
use std::time::Duration;
use stockade_core::{
    Angling, Card, Cell, Chunk, Creature, FishFacts, Label, Layer, Order, Plan, Rarity, Reason,
    Rect, Species, Thing, Tool, Verdict, World,
};
use stockade_tests::{random::Dice, worlds};
use stockade_view::{Figures, Sight, Styles, Wildlife, drawn, fish_art};

fn apply(world: &mut World, order: &Order) -> Plan {
    let preview = Vec::from_iter(world.preview(order).unwrap().tiles());
    let plan = world.apply(order).unwrap();
    assert_eq!(preview, Vec::from_iter(plan.tiles()));
    plan
}

fn refusal(plan: &Plan) -> Option<Reason> {
    plan.counts().reasons.first().map(|reason| reason.0)
}

fn at(tool: Tool, cell: Cell) -> Order {
    Order::click(tool, cell.level, [cell.x, cell.y])
}

fn touch(creature: &Creature) -> Order {
    Order::touch(Thing::Wild(creature.species), creature.number.into(), creature.cell())
}

fn again(world: &World, creature: &Creature) -> Option<Creature> {
    let (size, thing) = (world.grid().size(), Thing::Wild(creature.species));
    world.nature().creature(size, thing, creature.number.into(), creature.cell()).cloned()
}

#[test]
fn the_third_chop_fells_a_tree_for_one_wood_and_survives_a_save_between() {
    let mut world = worlds::wild(64, "axe");
    let (tree, wood) = (worlds::cells_of(&world, Chunk::trees)[3], world.villages().stats().wood);
    let chop = Order::touch(Thing::Tree, 0, tree);
    for left in [2, 1, 0] {
        assert!(world.grid().has_tree(tree) && world.villages().stats().wood == wood);
        let reaction = apply(&mut world, &chop).reaction().unwrap();
        assert_eq!((reaction.words, reaction.touches_left), ("CHOP!", Some(left)));
        world = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    }
    assert_eq!((world.grid().has_tree(tree), world.villages().stats().wood), (false, wood + 1));

    // A new tree on the tile of one that was notched and demolished is whole.
    for order in
        [at(Tool::Tree, tree), chop.clone(), at(Tool::Demolish, tree), at(Tool::Tree, tree)]
    {
        assert!(apply(&mut world, &order).changes_anything());
    }
    assert_eq!(world.hands().chops_left(tree), 3);
    (0..3).for_each(|_| drop(apply(&mut world, &chop)));
    apply(&mut world, &Order::new(Tool::Undo));
    assert!(!world.grid().has_tree(tree), "undo must not give back a tree whose wood was taken");
}

#[test]
fn touching_what_has_just_vanished_is_refused_and_changes_nothing() {
    let mut world = worlds::wild(64, "gone");
    let flower = worlds::cells_of(&world, Chunk::flowers)[0];
    assert!(apply(&mut world, &Order::touch(Thing::Flower, 0, flower)).changes_anything());
    let hash = world.hash();
    for &thing in Thing::ALL.iter().filter(|&&thing| thing != Thing::Cloud) {
        let plan = apply(&mut world, &Order::touch(thing, 987_654, flower));
        assert_eq!((refusal(&plan), plan.reaction()), (Some(Reason::Gone), None), "{thing:?}");
    }
    let plan = apply(&mut world, &Order::touch(Thing::Cloud, 0, Cell::new(-9, 70, 0)));
    assert_eq!(refusal(&plan), Some(Reason::OutOfBounds));
    assert_eq!(apply(&mut world, &Order::new(Tool::Reel)).headline(), "Nothing is on the hook");
    assert_eq!(world.hash(), hash);

    for (json, fault) in [
        (r#"{"tool":"touch","kind":"bee","from":[1,1]}"#, "needs `creature`"),
        (r#"{"tool":"touch","creature":4,"from":[1,1]}"#, "takes no `creature`"),
    ] {
        assert!(message(world.apply(&Order::from_json(json).unwrap())).contains(fault));
    }
}

#[test]
fn butterflies_and_birds_flee_fast_at_many_angles_until_they_are_gone() {
    let (mut world, mut angles) = (worlds::wild(64, "shoo"), HashSet::new());
    for species in [Species::Butterfly, Species::Bird].repeat(12) {
        let creature = worlds::wait_for(&mut world, species);
        apply(&mut world, &touch(&creature));
        world.step(2);
        let Some(fled) = again(&world, &creature) else { continue };
        let [east, south] = fled.facing();
        assert!(east.hypot(south) > 256.0, "over a tile a tick");
        angles.insert((east.atan2(south) * 100.0) as i32);
        world.step(14);
        assert!(again(&world, &creature).is_none());
    }
    assert!(angles.len() > 12, "{angles:?}");
}

#[test]
fn a_touched_fish_is_hooked_and_only_a_caught_one_is_in_the_saved_journal() {
    let (mut world, mut caught) = (worlds::wild(64, "carp"), Vec::new());
    for outcome in ["caught", "lost", "caught"] {
        let fish = worlds::wait_for(&mut world, Species::Fish);
        apply(&mut world, &touch(&fish));
        assert_eq!(
            (world.hands().hooked(), again(&world, &fish).is_none()),
            (Some(fish.number), true)
        );
        (0..2).for_each(|_| drop(apply(&mut world, &Order::new(Tool::Reel).with_kind(outcome))));
        caught.extend((outcome == "caught").then_some(fish.number));
    }
    let loaded = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    assert_eq!(Vec::from_iter(loaded.hands().journal().iter().map(|catch| catch.fish)), caught);
}

#[test]
fn planting_takes_bare_ground_alone_and_stops_at_the_limits() {
    let (mut world, mut dice) = (worlds::wild(64, "sow"), Dice::new(1));
    world.step(3000);
    world.apply(&Order::drag(Tool::Floor, 0, [20, 20], [40, 30])).unwrap();
    world.apply(&Order::drag(Tool::Wall, 0, [10, 10], [50, 50])).unwrap();
    let (mut seen, mut most) = (HashSet::new(), 0);
    for _ in 0..1500 {
        let (before, tool) = (world.grid().clone(), dice.pick(&[Tool::Flowers, Tool::Tree]));
        let plan = apply(&mut world, &at(tool, Cell { level: 0, ..dice.cell(before.size()) }));
        most = most.max(plan.counts().changed);
        for (cell, verdict) in plan.tiles() {
            let holds = |layer: &&Layer| before.get(**layer, cell).is_some();
            let is_bare = before.get(Layer::Ground, cell) == Some(0)
                && Layer::ALL.iter().filter(holds).count() == 1;
            assert_eq!(
                is_bare,
                matches!(verdict, Verdict::Change | Verdict::Refused(Reason::Crowded))
            );
            let is_new = before.get(Layer::Plant, cell) != world.grid().get(Layer::Plant, cell);
            assert_eq!(is_new, verdict == Verdict::Change);
            seen.insert(verdict.reason().map(Reason::name));
        }
    }
    let counts =
        [Chunk::trees, Chunk::flowers].map(|plants| worlds::cells_of(&world, plants).len());
    assert_eq!((counts, seen.len()), ([150, 330], 6), "{seen:?}");
    assert!(most >= 5, "a click scatters several");
    world.grid().validate(world.catalog()).unwrap();
}

#[test]
fn a_grown_village_has_room_for_a_newcomer_up_to_its_limit() {
    let mut world = worlds::wild(64, "fern");
    world.step(6000);
    let green = world.villages().all[0].centre();
    assert!(apply(&mut world, &at(Tool::Villager, green)).changes_anything());
    let last = (0..30).map(|_| apply(&mut world, &at(Tool::Villager, green))).last().unwrap();
    assert_eq!((refusal(&last), world.census().villagers), (Some(Reason::Crowded), 25));

    let plan = apply(&mut worlds::flat(16, 16, 1), &Order::click(Tool::Villager, 0, [3, 3]));
    assert_eq!(refusal(&plan), Some(Reason::NoVillage));
}

#[test]
fn a_creature_keeps_its_card_and_cards_vary() {
    for &thing in Thing::ALL.iter().filter(|thing| thing.is_creature()) {
        let cards = Vec::from_iter((1..=300).map(|number| Card::of("deck", thing, number)));
        assert_eq!(cards[41], Card::of("deck", thing, 42));
        assert_ne!(cards[41], Card::of("other", thing, 42));
        let kinds =
            |part: fn(&Card) -> String| HashSet::<String>::from_iter(cards.iter().map(part)).len();
        assert_eq!(kinds(|card| format!("{:?}", card.rarity)), 4);
        assert!(kinds(|card| card.name.clone()) > 60 && kinds(|card| card.notes.clone()) > 120);
        assert!(
            cards
                .iter()
                .all(|card| card.milligrams > 0 && card.fish.is_some() == (thing == Thing::FISH))
        );
    }
    // A journal holds only numbers, so a saved catch must keep this card.
    let card = Card::of("deck", Thing::FISH, 7);
    let facts = Vec::from_iter(card.facts().into_iter().map(|fact| fact.1)).join(", ");
    assert_eq!(
        (&*card.name, &*facts),
        ("Mudge", "Minnow, Common, 8 cm, 5.8 g, Female, Vain, Mayflies")
    );
    assert_eq!(card.notes, "Takes the bait only to be sociable. Does not care for Tuesdays.");
}

#[test]
fn each_size_class_has_six_pictures_and_a_legendary_fish_a_larger_one() {
    let art = |centimetres, art_seed, rarity| {
        fish_art(FishFacts { centimetres, art_seed, sex: "", diet: "" }, rarity)
    };
    let mut height = 0;
    for centimetres in [6, 30, 70, 300] {
        let pictures =
            HashSet::<String>::from_iter((0..60).map(|seed| art(centimetres, seed, Rarity::Rare)));
        let lines = art(centimetres, 0, Rarity::Rare).lines().count();
        assert!(
            pictures.len() == 6
                && pictures.iter().all(|picture| picture.is_ascii())
                && lines > height
        );
        assert!(art(centimetres, 0, Rarity::Legendary).lines().count() > lines);
        height = lines;
    }
}

/// The percentage of 100 fish that are caught by someone who decides every tenth of a second.
fn catch_rate(rarity: Rarity, holds: impl Fn(&Angling, f32) -> bool) -> usize {
    let fights =
        (1..).map(|fish| Angling::new("lake", fish)).filter(|fight| fight.rarity() == rarity);
    let is_caught = |mut fight: Angling| {
        let mut last = 0.0;
        for _ in 0..1200 {
            let speed = 10.0 * (fight.zone()[0] - std::mem::replace(&mut last, fight.zone()[0]));
            fight.advance(Duration::from_millis(100), holds(&fight, speed));
        }
        fight.is_caught() == Some(true)
    };
    fights.take(100).map(is_caught).filter(|&is_caught| is_caught).count()
}

#[test]
fn a_simple_angler_catches_most_common_fish_and_fewer_legendary_and_an_idle_one_next_to_none() {
    let simple = |fight: &Angling, speed: f32| {
        fight.fish() > (fight.zone()[0] + fight.zone()[1]) / 2.0 + 0.2 * speed
    };
    let rates = Vec::from_iter(Rarity::ALL.iter().map(|&rarity| catch_rate(rarity, simple)));
    assert!(
        rates[0] >= 90 && (10..=50).contains(&rates[3]) && rates.iter().rev().is_sorted(),
        "{rates:?}"
    );
    for (&rarity, is_held) in
        Rarity::ALL.iter().flat_map(|rarity| [(rarity, false), (rarity, true)])
    {
        assert!(catch_rate(rarity, |_, _| is_held) <= 2, "{rarity:?}");
    }
}

#[test]
fn a_fight_is_the_same_at_any_frame_rate_and_the_zone_bounces_off_both_ends() {
    let play = |frames_a_second: u32| {
        let mut fight = Angling::new("lake", 5);
        let sample = |half_second| {
            (0..frames_a_second / 2).for_each(|_| {
                fight.advance(Duration::from_secs(1) / frames_a_second, half_second % 3 != 2)
            });
            (fight.fish(), fight.zone(), fight.progress())
        };
        Vec::from_iter((0..8).map(sample))
    };
    assert!([10, 40, 250, 1000].iter().all(|&rate| play(rate) == play(50)));

    for (is_held, lifted_for) in [(true, 0), (false, 25)] {
        let mut fight = Angling::new("lake", 5);
        let step = |frame| {
            fight.advance(Duration::from_millis(10), is_held || frame < lifted_for);
            fight.zone()[0] * if is_held { 1.0 } else { -1.0 }
        };
        let heights = Vec::from_iter((0..170).map(step));
        assert!(
            heights[70..].windows(2).any(|pair| pair[1] < pair[0]),
            "it moves against the force"
        );
    }
}

#[test]
fn a_slanted_line_picks_what_moves_even_a_little_off_and_a_tree_by_its_crown() {
    let mut world = worlds::wild(64, "pick");
    world.step(400);
    let (mut figures, mut wildlife) = (Figures::default(), Wildlife::default());
    let area = Rect::spanning([0, 0], [63, 63]);
    figures.compose(&world, &Styles::new(world.state().catalog.clone()), 0, [area; 2], false);
    wildlife.compose(&world, area);
    let through = |[x, height, z]: [f32; 3]| {
        let (slant, point) = ([0.39, 0.68], [x - 0.39 * (height - 0.1), z - 0.68 * (height - 0.1)]);
        Sight { level: 0, point, slant, leeway: 0.8, tick_fraction: 0.5, from: None }
            .pick(&world, &figures, &wildlife)
    };
    let creatures =
        Vec::from_iter(drawn(&figures, &wildlife, 0.5).filter(|one| one.0.0 != Thing::Cloud));
    let is_found = |&&(subject, [x, y, z], _): &&((Thing, u64), [f32; 3], _)| {
        let picked = through([x + 0.6, y, z]).expect("something is within the leeway");
        (picked.thing, picked.number) == subject
    };
    assert!(
        creatures.len() > 20
            && creatures.iter().filter(is_found).count() * 10 > creatures.len() * 7
    );
    let trees = worlds::cells_of(&world, Chunk::trees);
    let crowns = trees.iter().filter_map(|tree| {
        through([tree.x as f32 + 0.5, 1.9, tree.y as f32 + 0.5])
            .filter(|picked| picked.cell == *tree)
    });
    assert!(crowns.count() * 10 > trees.len() * 8);
}
