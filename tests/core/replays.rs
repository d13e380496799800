//! Recording and replaying.

use crate::message;
use std::{fs, path::Path, path::PathBuf};
use stockade_core::{Order, Replay, Tool, read_text};
use stockade_tests::{games, random::Dice, worlds};

#[test]
fn every_file_in_the_replays_folder_replays() {
    let files: Vec<_> =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("replays")).unwrap().collect();
    assert!(!files.is_empty());
    for file in files {
        let path = file.unwrap().path();
        let replay = Replay::run(&read_text(fs::File::open(&path).unwrap()).unwrap());
        assert!(replay.unwrap_or_else(|why| panic!("{}: {why}", path.display())).orders > 0);
    }
}

#[test]
fn the_recording_of_all_tools_uses_every_one() {
    let text = fs::read_to_string(all_tools_path()).unwrap();
    for tool in Tool::ALL {
        assert!(text.contains(&format!(r#""tool":"{}""#, tool.name())), "{tool:?}");
    }
    assert_eq!(Replay::run(&text).unwrap().world.hash(), games::all_tools().hash());
}

#[test]
#[ignore = "rewrites the recording, for when a rule has changed on purpose"]
fn record_all_tools() {
    let text = Replay::of(&games::all_tools()).unwrap();
    assert!(Replay::run(&text).is_ok());
    fs::write(all_tools_path(), text).unwrap();
}

fn all_tools_path() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("replays/all_tools.replay")
}

#[test]
fn a_random_game_with_undo_replays_to_its_hash() {
    for seed in 0..8 {
        let mut dice = Dice::new(seed);
        let mut world = dice.world();
        for turn in 0..150 {
            if turn == 30 {
                world.start_recording();
            }
            let order = match dice.below(10) {
                0..3 => Order::new(dice.pick(&[Tool::Undo, Tool::Undo, Tool::Redo])),
                _ => dice.order(world.grid().size()),
            };
            world.submit(order).unwrap();
            world.step(dice.pick(&[0, 0, 1, 9]));
        }
        let replay = Replay::run(&Replay::of(&world).unwrap()).unwrap();
        assert_eq!((replay.world.hash(), replay.orders), (world.hash(), 120));
    }
}

fn short_recording() -> String {
    let mut world = worlds::flat(16, 16, 1);
    world.start_recording();
    for (tool, ticks) in [(Tool::Wall, 12), (Tool::Paint, 20_000)] {
        world.apply(&Order::click(tool, 0, [3, 3])).unwrap();
        world.step(ticks);
    }
    Replay::of(&world).unwrap()
}

#[test]
fn a_replay_that_differs_names_the_first_tick_and_the_part() {
    let text = short_recording();
    assert!(text.lines().count() < 4200, "a long recording thins its hashes");
    let error = message(Replay::run(&text.replace(r#""tool":"paint""#, r#""tool":"floor""#)));
    assert_eq!(error, "the state differs at tick 12, in: floor, paint (it last agreed at tick 8)");
}

#[test]
fn a_replay_of_another_version_runs_while_it_holds_and_otherwise_names_that_version() {
    let (text, ours) = (short_recording(), env!("CARGO_PKG_VERSION"));
    let key = format!(r#""version":"{ours}","#);
    // 0.1.0 wrote no version.
    for (written, version) in [("", "0.1.0"), (r#""version":"7.1.0","#, "7.1.0")] {
        let theirs = text.replacen(&key, written, 1);
        assert_eq!(Replay::run(&theirs).unwrap().orders, 2);
        let error = |old, new| message(Replay::run(&theirs.replace(old, new)));
        let advice = format!(
            "the replay was recorded by Stockade {version}, and this is {ours}: \
             run it with that version"
        );
        assert_eq!(error(r#""tool":"paint""#, r#""tool":"floor""#), advice);
        let unknown = error(r#""tool":"paint""#, r#""tool":"moat""#);
        assert!(unknown.starts_with(&advice) && unknown.contains("`moat`"), "{unknown}");
        assert_eq!(error(r#","end":true"#, ""), "the replay is truncated: its end is missing");
    }
    let newer = message(Replay::run(r#"{"stockade_replay":9,"version":"7.1.0"}"#));
    assert!(newer.contains("Stockade 7.1.0") && newer.contains("format 9"), "{newer}");
}

#[test]
fn a_damaged_replay_says_what_is_wrong() {
    let text = short_recording();
    let lines: Vec<&str> = text.lines().collect();
    for (damaged, fault) in [
        (String::new(), "not a Stockade replay"),
        (r#"{"stockade_replay":9}"#.into(), "newer Stockade"),
        (lines[..2].join("\n"), "truncated"),
        (lines[..3].join("\n"), "truncated"),
        (text.replacen("U1RPQ0tBREU", "AAAAAAAAAAA", 1), "start does not load"),
        (text.replacen(r#"{"tick":12,"#, r#"{"tick":999999999999,"#, 1), "its tick must be from"),
        (text.replacen("[3,3]", "[3,9000]", 1), "line 2: the coordinate 9000"),
    ] {
        let error = message(Replay::run(&damaged));
        assert!(error.contains(fault), "{error}");
    }
}
