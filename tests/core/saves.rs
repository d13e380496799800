//! Saves, whole and damaged.

use crate::message;
use std::fs;
use stockade_core::{Cell, Label, Order, Tool, WalkerId, World, write_atomically};
use stockade_tests::envelope::{self, resealed};
use stockade_tests::{random::Dice, worlds};
use stockade_view::{Styles, ascii, mesh::ChunkMesh};

fn played(dice: &mut Dice, world: &mut World, orders: u32, ticks_each: u64) {
    for _ in 0..orders {
        world.apply(&dice.order(world.grid().size())).unwrap();
        world.step(ticks_each);
    }
}

fn sample() -> Vec<u8> {
    let mut world = worlds::flat(70, 20, 2);
    played(&mut Dice::new(1), &mut world, 120, 1);
    for walker in (1..6).filter_map(WalkerId::new) {
        for (tool, x) in [(Tool::Spawn, 20), (Tool::Send, 45)] {
            world.step(1);
            world.apply(&Order::for_walker(tool, walker, Some(Cell::new(x, x / 3, 0)))).unwrap();
        }
    }
    world.state().to_bytes(&Label::default())
}

#[test]
fn save_load_and_1000_more_ticks_give_the_hash_of_an_unbroken_run() {
    for seed in 0..10 {
        let mut dice = Dice::new(seed);
        let mut unbroken = dice.world();
        played(&mut dice, &mut unbroken, 100, 3);
        let mut loaded = World::from_bytes(&unbroken.state().to_bytes(&Label::default())).unwrap();
        for world in [&mut unbroken, &mut loaded] {
            played(&mut Dice::new(seed + 50), world, 50, 20);
        }
        assert_eq!((loaded.tick(), loaded.hash()), (1300, unbroken.hash()));
        assert_eq!(loaded.rooms().list(), unbroken.rooms().list());
    }
}

#[test]
fn each_kind_of_bad_file_says_which_it_is() {
    let file = sample();
    let error = |bytes: &[u8]| message(World::from_bytes(bytes));
    assert_eq!(error(&[]), "the file is empty");
    assert_eq!(error(b"\x89PNG\r\n\x1a\n and so on"), "this is not a Stockade save");
    for length in 1..file.len() {
        assert!(error(&file[..length]).contains("truncated"), "at {length}");
    }
    let changed = |at: usize| [&file[..at], &[file[at] ^ 0x10], &file[at + 1..]].concat();
    assert!(error(&changed(8)).contains("newer Stockade (format 18"));
    for at in (12..20).chain(28..file.len()) {
        assert!(error(&changed(at)).contains("corrupt"), "at {at}");
    }
    assert!(error(&[&file[..], b"x"].concat()).contains("corrupt"));
    assert!(error(&resealed(&file, b"tiny", u32::MAX as usize)).contains("larger than 512 MB"));
    assert!(error(&resealed(&file, b"tiny", 400 << 20)).contains("does not decompress"));
}

#[test]
fn mutated_content_under_a_valid_checksum_is_refused_or_makes_a_sound_world() {
    let file = sample();
    let content = envelope::content(&file);
    assert!(resealed(&file, &content, content.len()) == file);
    // Most bytes are bitmaps of all 0 or all 1. The others hold the structure.
    let telling: Vec<usize> =
        (0..content.len()).filter(|&at| !matches!(content[at], 0 | 255)).collect();
    let (mut dice, mut accepted) = (Dice::new(9), 0);
    for _ in 0..6000 {
        let mut mutant = content.clone();
        for _ in 0..=dice.below(2) {
            let at = match dice.below(4) {
                3 => mutant.len() - 1 - dice.below(100) as usize,
                0 => dice.below(40) as usize,
                1 => dice.pick(&telling),
                _ => dice.below(mutant.len() as i32) as usize,
            };
            let at = at.min(mutant.len() - 1);
            match dice.below(6) {
                0 => drop(mutant.remove(at)),
                1 => drop(mutant.splice(
                    at..=at,
                    [253, 255, 255, 255, dice.pick(&[15, 255]), 0, 0, 0, dice.pick(&[0, 255])],
                )),
                2 => mutant[at] = dice.below(256) as u8,
                _ => mutant[at] ^= 1 << dice.below(8),
            }
        }
        match World::from_bytes(&resealed(&file, &mutant, mutant.len())) {
            Ok(world) => {
                exercise(world, &mut dice);
                accepted += 1;
            }
            Err(error) => {
                // A section's name or version that is unknown here may be a later release's.
                let is_newer = matches!(error, stockade_core::LoadError::NewerSection(..));
                assert!(
                    is_newer || error.to_string().starts_with("the save is corrupt: "),
                    "{error}"
                )
            }
        }
    }
    assert!((100..5000).contains(&accepted), "{accepted} mutants were accepted");
}

fn exercise(mut world: World, dice: &mut Dice) {
    let size = world.grid().size();
    for _ in 0..3 {
        world.apply(&Order { kind: None, ..dice.order(size) }).unwrap();
    }
    world.step(3);
    let styles = Styles::new(world.state().catalog.clone());
    size.chunks().for_each(|pos| ChunkMesh::default().rebuild(world.grid().chunk(pos), &styles));
    ascii::MapView::whole(&world, &styles, 0).compose(&mut ascii::Canvas::default());
    assert_eq!(
        World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap().hash(),
        world.hash()
    );
}

#[test]
fn any_title_is_kept_and_gets_a_plain_file_name_of_its_own() {
    let long = "長".repeat(500);
    let titles = [
        "a/b",
        "a\\b",
        "A/B",
        "../../x",
        "CON",
        "..",
        "",
        "тюрьма",
        "監獄",
        "a\0b",
        "e\u{301}",
        "é",
        &long,
    ];
    let stems: std::collections::BTreeSet<String> =
        titles.iter().map(|title| Label::file_stem(title)).collect();
    assert_eq!(stems.len(), titles.len());
    for stem in stems {
        assert!(
            (16..=56).contains(&stem.len())
                && stem.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        );
    }
    for note in ["", "{\"level\": 2}"] {
        let (title, note) = ("監獄/1".into(), note.into());
        let label = Label { title, saved_at: 1_800_000_000, thumbnail: vec![1, 2, 3], note };
        let file = worlds::flat(8, 8, 1).state().to_bytes(&label);
        assert_eq!(Label::from_bytes(&file).unwrap(), label);
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    write_atomically(&path, b"old").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let saved = worlds::flat(8, 8, 1).state().save(&path, &Label::default());
    assert_eq!(message(saved), "the file is read-only");
    assert_eq!(message(write_atomically(&path, b"new")), "the file is read-only");
    assert_eq!(fs::read(&path).unwrap(), b"old");
}

#[cfg(unix)]
#[test]
fn a_dangling_link_stays_a_link_and_its_file_gets_the_usual_mode() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("inner")).unwrap();
    let links =
        [("first", "inner/next"), ("inner/next", "real"), ("lost", "no/x"), ("loop", "loop")];
    for (link, target) in links {
        std::os::unix::fs::symlink(target, at(link)).unwrap();
    }
    write_atomically(&at("first"), b"new").unwrap();
    assert_eq!(fs::read(at("inner/real")).unwrap(), b"new");
    fs::write(at("usual"), b"").unwrap();
    let mode = |name| at(name).metadata().unwrap().permissions();
    assert_eq!(mode("inner/real"), mode("usual"));
    assert_eq!(message(write_atomically(&at("lost"), b"")), "its folder does not exist");
    assert!(message(write_atomically(&at("loop"), b"")).contains("symbolic links"));
    assert!(links.iter().all(|(link, _)| at(link).is_symlink()));
}
