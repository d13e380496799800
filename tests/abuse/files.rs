//! Each reader of files, given damaged ones: it refuses with a message, or makes a sound world.

use crate::{for_each_seed, look_at};
use std::sync::Arc;
use stockade_core::{
    Blueprint, Catalog, Label, Order, Rect, Replay, Settings, Size, Tool, Wild, World,
    import_prison_architect,
};
use stockade_tests::{envelope, games, prison_architect, random::Dice, worlds};

const EXTREMES: [&str; 16] = [
    "0",
    "1",
    "-1",
    "7",
    "64",
    "255",
    "256",
    "1024",
    "10000",
    "65535",
    "2147483647",
    "-2147483648",
    "4294967296",
    "18446744073709551615",
    "1e38",
    "NaN",
];

/// Text with a few numbers, words, lines or characters changed.
fn mutated(text: &str, dice: &mut Dice) -> String {
    let mut words =
        Vec::from_iter(text.split_inclusive(|c: char| !c.is_alphanumeric()).map(String::from));
    let numbers = Vec::from_iter(
        (0..words.len()).filter(|&at| words[at].starts_with(|c: char| c.is_ascii_digit())),
    );
    for _ in 0..=dice.below(4) {
        let [at, other] = [(); 2].map(|()| dice.below(words.len() as i32) as usize);
        match dice.below(10) {
            0..4 if !numbers.is_empty() => {
                let word = &mut words[dice.pick(&numbers)];
                *word = dice.pick(&EXTREMES).to_owned()
                    + word.trim_start_matches(char::is_alphanumeric);
            }
            4 => words[at].clear(),
            5 => words[at] = words[at].repeat(dice.pick(&[2, 70, 3000])),
            6 => words[at].insert(
                0,
                dice.pick(&['\n', '"', '#', '<', '=', '[', '\0', '\t', '監', '\u{301}']),
            ),
            7 => words.swap(at, other),
            _ => words[at] = words[other].clone(),
        }
    }
    words.concat()
}

fn exercise(mut world: World, dice: &mut Dice) {
    look_at(&world);
    world.step(dice.pick(&[3, 30, 310]));
    for _ in 0..4 {
        // The catalog may have lost the kind.
        _ = world.apply(&dice.any_order(&world));
        world.step(2);
    }
    look_at(&world);
    let saved = world.state().to_bytes(&Label::default());
    assert_eq!(World::from_bytes(&saved).unwrap().hash(), world.hash());
}

/// Checks that a fair share of the cases were accepted, and a fair share refused.
fn fuzz<T, E: ToString>(
    count: u64,
    read: impl Fn(&mut Dice) -> Result<T, E>,
    check: impl Fn(T, &mut Dice),
) {
    let (mut accepted, mut refused) = (0, 0);
    for_each_seed(count, |seed| {
        let mut dice = Dice::new(seed);
        match read(&mut dice) {
            Ok(value) => {
                check(value, &mut dice);
                accepted += 1;
            }
            Err(error) => {
                let message = error.to_string();
                assert!((10..2000).contains(&message.len()), "{message:.300}");
                refused += 1;
            }
        }
    });
    println!("{accepted} accepted and {refused} refused");
    assert!(accepted * 50 > refused && refused * 50 > accepted);
}

#[test]
fn saves_under_a_valid_checksum() {
    damage_saves(games::full_world(), 500);
    damage_saves(stockade_tests::kept::career_in_mid_work(), 300);
}

fn damage_saves(world: World, count: u64) {
    let file = world.state().to_bytes(&Label::default());
    let content = envelope::content(&file);
    // Nearly all bytes are bitmaps and heights. The sections of people and creatures come last.
    let start = content.windows(8).rposition(|bytes| bytes == b"\x07objects").unwrap();
    let living = Vec::from_iter(start..content.len());
    let read = |dice: &mut Dice| {
        let mut mutant = content.clone();
        for _ in 0..=dice.below(2) {
            let anywhere = [dice.below(40) as usize, dice.below(content.len() as i32) as usize];
            let at = if dice.percent(80) { dice.pick(&living) } else { dice.pick(&anywhere) }
                .min(mutant.len() - 1);
            match dice.below(6) {
                0 => drop(
                    mutant.splice(
                        at..=at,
                        dice.pick(&[
                            &[251, 255, 255][..],
                            &[252, 255, 255, 255, 255],
                            &[253, 255, 255, 255, 255, 255, 255, 255, 255],
                        ])
                        .to_vec(),
                    ),
                ),
                1 => mutant[at] = dice.pick(&[0, 1, 250, 255]),
                2 => mutant[at] = dice.below(256) as u8,
                _ => mutant[at] ^= 1 << dice.below(8),
            }
        }
        World::from_bytes(&envelope::resealed(&file, &mutant, mutant.len()))
    };
    fuzz(count, read, exercise);
}

#[test]
fn blueprints() {
    let sample = worlds::built(64, games::SAMPLE_PRISON);
    let copy = sample.copy(&Order::drag(Tool::Copy, 0, [12, 14], [26, 26]).with_kind("all"));
    let texts = [
        &copy.unwrap().to_text(sample.catalog()),
        include_str!("../../godot_project/game/blueprints/built_in/cell.txt"),
        include_str!("../../godot_project/game/blueprints/built_in/canteen_and_kitchen.txt"),
    ];
    let catalog = sample.catalog();
    let read = |dice: &mut Dice| Blueprint::from_text(&mutated(dice.pick(&texts), dice), catalog);
    fuzz(2000, read, |blueprint, dice| {
        assert_eq!(
            Blueprint::from_text(&blueprint.to_text(catalog), catalog).as_ref(),
            Ok(&blueprint)
        );
        assert_eq!(blueprint.turned().mirrored().turned().mirrored(), blueprint);
        let (mut world, corner) = (sample.clone(), [dice.below(70) - 6, dice.below(70) - 6]);
        let area = Rect::spanning(corner, [corner[0] + dice.below(30), corner[1]]);
        world.apply(&Order::stamp(&blueprint.turned(), catalog, dice.below(4), area)).unwrap();
        World::from_state(world.state().clone()).unwrap();
    });
}

#[test]
fn prison_architect_saves() {
    let text = prison_architect::save(20).0
        + "BEGIN Regime BEGIN Normal 0 Sleep 7 Eat 23 Yard END END BEGIN Objects
           BEGIN a Type RoadGate Pos.x 3.5 Pos.y 1 Or.x 1 END BEGIN b Type Guard Pos.x 9 Pos.y 8 END
           BEGIN c Type Table Pos.x 9 Pos.y 8.5 END BEGIN d Type Tree Pos.x 0 Pos.y 0 END END";
    let read =
        |dice: &mut Dice| import_prison_architect(mutated(&text, dice).as_bytes(), "damaged");
    fuzz(400, read, |(world, _), dice| exercise(world, dice));
}

#[test]
fn catalogs() {
    let text = include_str!("../../rust/core/src/catalog/default.toml");
    let read = |dice: &mut Dice| Catalog::from_toml(&mutated(text, dice));
    fuzz(300, read, |catalog, dice| {
        let settings = Settings {
            size: Size::new(48, 48, 2).unwrap(),
            catalog: Arc::new(catalog),
            ..Settings::default()
        };
        let mut world = World::wild(settings, Wild::default(), drop).unwrap();
        for order in games::SAMPLE_PRISON.lines() {
            _ = world.apply(&Order::from_json(order).unwrap());
        }
        exercise(world, dice);
    });
}

#[test]
fn orders_and_replays() {
    let sample = worlds::built(64, games::SAMPLE_PRISON);
    let read = |dice: &mut Dice| {
        let mut world = sample.clone();
        let order = Order::from_json(&mutated(&dice.any_order(&world).to_json(), dice))?;
        world.start_recording();
        world.apply(&order).map(|_| world)
    };
    fuzz(1500, read, |mut world, _| {
        world.step(3);
        assert_eq!(Replay::run(&Replay::of(&world).unwrap()).unwrap().world.hash(), world.hash());
    });
}
