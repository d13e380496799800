//! The `stockade` command, as a script would use it.

mod career;
mod limits;
mod lists;
mod outputs;
mod pictures;
#[cfg(unix)]
mod terminal;

use serde_json::{Value, json};
use std::process::{Command, Output, Stdio};
use std::{fs, time::Instant};
use stockade_core::{Label, World};
use stockade_tests::{random::Dice, worlds};

const CELL: &str = r#"{"tool":"wall","level":0,"from":[2,2],"to":[9,6]}
{"tool":"door","from":[5,2]}
{"tool":"fill","from":[4,4],"kind":"cell"}
"#;

struct Folder(tempfile::TempDir);

impl Folder {
    /// Holds the world `w` and the orders `cell`.
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("cell", CELL);
        folder.text("new -o w --size 20x12 --levels 2 --seed test");
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_stockade"));
        command.current_dir(self.0.path()).args(line.split(' '));
        command
    }

    fn text(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(
            status.success() && stderr.is_empty(),
            "{line}: {}",
            String::from_utf8_lossy(&stderr)
        );
        String::from_utf8(stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }

    fn error(&self, line: &str) -> String {
        let Output { status, stdout, stderr } = self.command(line).output().unwrap();
        assert!(matches!(status.code(), Some(1 | 2)) && stdout.is_empty(), "{line}: {status}");
        String::from_utf8(stderr).unwrap()
    }
}

#[test]
fn the_commands_build_list_and_show_a_cell() {
    let folder = Folder::new();
    let untouched = folder.read("w");
    let dry_run = folder.json("run w --orders cell --ticks 5");
    assert_eq!(folder.read("w"), untouched);
    assert_eq!(folder.json("run w --orders cell --ticks 5 -o built"), dry_run);
    assert_eq!((&dry_run["tick"], dry_run["census"].is_object()), (&json!(5), true));
    assert_eq!(folder.json("run built"), dry_run);
    let room = json!({"level": 0, "kind": "cell", "tiles": 18, "anchor": [3, 3], "problems": [], "lacks": ["floor", "bed", "toilet"]});
    assert_eq!(folder.json("rooms built"), json!([room]));
    assert_eq!(
        folder.text("rooms built"),
        "Cell at (3, 3) on level 0, 18 tile(s): Lacks: floor, bed, toilet.\n"
    );
    let shown = folder.text("show built");
    assert_eq!(
        shown.lines().skip(2).take(2).collect::<Vec<_>>(),
        ["..╔══+═══╗..........", "..║cccccc║.........."]
    );
}

#[test]
fn preview_lists_each_tile_and_refusals_are_no_error() {
    let folder = Folder::new();
    let tiles = json!([
        {"x": -1, "y": 0, "level": 0, "verdict": "refused", "reason": "out_of_bounds"},
        {"x": 0, "y": 0, "level": 0, "verdict": "change", "reason": null},
    ]);
    let line = r#"preview w {"tool":"floor","from":[0,0],"to":[-1,0]}"#;
    assert_eq!(folder.json(line), json!({"tiles": tiles, "cost": 0, "reasons": ["out_of_bounds"]}));
    assert_eq!(
        folder.text(line),
        "floor at (-1, 0): Lay a tile of concrete\n  That is off the map (1 tile)\n"
    );
}

#[test]
fn bad_input_names_its_cause_and_writes_nothing() {
    let folder = Folder::new();
    let untouched = folder.read("w");
    folder.write("bad", format!("{CELL}{{\"tool\":\"wall\",\"from\":[2147483648,0]}}"));
    folder.write("cut", &untouched[..100]);
    for (line, cause) in [
        ("new -o w --size 4", "8 to 1024 tiles a side"),
        ("new -o w --size -64", "8 to 1024 tiles a side"),
        ("new -o w --size big", "64 or 200x160"),
        ("new -o w --levels 9", "1 to 8 levels"),
        ("new -o w --catalog cell", "cell: line 1"),
        ("run w --orders bad -o w", "bad: line 4: the coordinate 2147483648"),
        ("run w --orders missing -o w", "cannot read missing"),
        ("run w -o missing/w", "cannot write missing/w"),
        ("run w -o .", "a folder or a device"),
        ("run w --record w", "a file of its own"),
        ("run w --record ./w", "--record would replace w"),
        ("run w --record new -o ./new", "--record would replace ./new"),
        ("run w --orders cell -o ./cell", "-o would replace cell"),
        ("replay cell -o ./cell", "-o would replace cell"),
        ("new --catalog cell -o ./cell", "-o would replace cell"),
        ("run cut -o w", "truncated"),
        ("rooms cell", "not a Stockade save"),
        ("show w --level 2", "no level 2"),
        ("preview w {", "not an order"),
        ("replay w", "not a text file"),
        ("replay cell", "not a Stockade replay"),
    ] {
        let error = folder.error(line);
        assert!(error.contains(cause), "{line}: {error}");
    }
    assert_eq!(folder.read("w"), untouched);
}

#[test]
fn a_recorded_run_replays_and_a_changed_one_fails() {
    let folder = Folder::new();
    let run = folder.json("run w --orders cell --ticks 30 --record r");
    assert_eq!(folder.json("replay r"), run);
    folder.write("r", String::from_utf8(folder.read("r")).unwrap().replace("[5,2]", "[6,2]"));
    assert!(folder.error("replay r").contains("differs at tick 0, in: wall, door, facing"));
}

#[test]
fn changing_a_save_from_the_game_keeps_its_label() {
    let folder = Folder::new();
    let label = Label { title: "Mine".into(), saved_at: 7, thumbnail: vec![1], note: "n".into() };
    folder.write("w", worlds::flat(16, 16, 1).state().to_bytes(&label));
    folder.text("run w --orders cell -o w");
    assert_eq!(Label::from_bytes(&folder.read("w")).unwrap(), label);
}

#[cfg(unix)]
#[test]
fn saving_to_a_link_writes_the_file_that_it_names() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("w", folder.0.path().join("link")).unwrap();
    assert_eq!(folder.json("run w --ticks 3 -o link"), folder.json("run w"));
}

/// A limit on file size fails a write part-way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_part_way_leaves_the_old_save_and_no_litter() {
    let folder = Folder::new();
    let untouched = folder.read("w");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" new -o w --size 1024";
    let mut shell = Command::new("sh");
    let output = shell
        .current_dir(folder.0.path())
        .args(["-c", script, env!("CARGO_BIN_EXE_stockade")])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write w: File too large"));
    assert_eq!(folder.read("w"), untouched);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[test]
fn killing_a_save_100_times_always_leaves_a_loadable_file() {
    let folder = Folder::new();
    let big = worlds::random_walls(1024, 50).state().to_bytes(&Label::default());
    let (mut dice, mut cut_short) = (Dice::new(1), 0);
    let files = || fs::read_dir(folder.0.path()).unwrap().count();
    for _ in 0..2000 {
        folder.write("w", &big);
        let before = files();
        let mut saving =
            folder.command("run w --ticks 1 -o w").stdout(Stdio::null()).spawn().unwrap();
        // The save has begun once its temporary file is there.
        while files() == before && saving.try_wait().unwrap().is_none() {}
        let (begun, delay) = (Instant::now(), dice.below(300) as u128);
        while begun.elapsed().as_micros() < delay {}
        saving.kill().unwrap();
        saving.wait().unwrap();
        assert!(World::from_bytes(&folder.read("w")).unwrap().tick() <= 1);
        cut_short += files() - before;
        if cut_short == 100 {
            return;
        }
    }
    panic!("only {cut_short} kills fell within a save");
}

#[test]
fn a_demo_runs_and_its_status_says_what_is_wrong() {
    let folder = Folder::new();
    assert_eq!(folder.json("demo --people 40 -o prison")["census"]["inmates"], 40);
    let census = json!({"villagers": 0, "houses": 0, "trees": 0, "inmates": 40, "guards": 2, "cooks": 0, "builders": 0, "stranded": 0, "escaped": 0, "meals_served": 80});
    assert_eq!(folder.json("run prison --ticks 5401 -o prison")["census"], census);
    assert!(
        folder.text("status prison").contains("Day 1: grade A\n  Meals     100  80 of 80 served")
    );
    folder.write("hole", r#"{"tool":"demolish","from":[5,30]}"#);
    folder.text("run prison --orders hole -o prison");
    assert_eq!(folder.json("status prison")["alerts"][0]["concern"], "way_out");
}

#[test]
fn wild_land_lives_by_itself_and_its_choices_are_checked() {
    let folder = Folder::new();
    let made = folder.json("new -o land --terrain wild --seed moss");
    assert_eq!((&made["census"]["villagers"], &made["census"]["houses"]), (&json!(5), &json!(1)));
    assert_ne!(
        folder.json("new -o other --terrain wild --seed moss --scale 40")["hash"],
        made["hash"]
    );
    folder.text("run land --ticks 1000 -o later");
    let later = folder.json("run later --ticks 4000");
    assert_eq!(later, folder.json("run land --ticks 5000"));
    assert!(later["census"]["houses"].as_u64() > Some(5));
    assert!(folder.text("show later").contains('≈'));
}

#[test]
fn a_blueprint_goes_out_and_in_as_text_and_an_import_never_writes_its_original() {
    let folder = Folder::new();
    folder.text("run w --orders cell -o w");
    folder.write("plan", folder.text("copy w").replace('\n', "  \r\n"));
    let plan = folder.json("stamp w plan --from 12,1 --turn 1 --mirror -o w2");
    assert_eq!(plan["tiles"].as_array().unwrap().len(), 40);
    assert_eq!(folder.json("rooms w2")[0]["anchor"], json!([13, 2]));

    let (save, cells) = stockade_tests::prison_architect::save(30);
    folder.write("old.prison", &save);
    let imported = folder.json("import old.prison -o new");
    let lights = imported["summary"]
        .as_array()
        .unwrap()
        .iter()
        .find(|line| line["type"] == "Light")
        .unwrap();
    assert_eq!((&imported["census"]["inmates"], &lights["count"]), (&json!(cells), &json!(cells)));
    assert_eq!(lights["became"], "light");
    assert!(folder.json("rooms new --quality")[0]["quality"].as_u64().unwrap() > 0);
    assert!(
        !folder.command("import old.prison -o ./old.prison").output().unwrap().status.success()
    );
    assert_eq!(folder.read("old.prison"), save.as_bytes());
}
