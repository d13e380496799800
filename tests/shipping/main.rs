//! What is shipped works away from the checkout.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, fs, thread::sleep};
use stockade_core::World;

fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        match found() {
            Some(value) => return value,
            None => {
                assert!(started.elapsed() < Duration::from_secs(60), "waited in vain for {what}")
            }
        }
        sleep(Duration::from_millis(200));
    }
}

/// Each step gets a frame or more of its own.
fn xdotool(steps: &str) {
    for step in steps.split("; ") {
        run(Command::new("xdotool").args(step.split(' ')));
        sleep(Duration::from_millis(350));
    }
}

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn move_export_to(home: &Path) -> PathBuf {
    let moved = home.join("my games").join("the stockade");
    fs::create_dir(moved.parent().unwrap()).unwrap();
    run(Command::new("cp").arg("-R").arg(env::var_os("STOCKADE_EXPORT").unwrap()).arg(&moved));
    moved
}

/// The game writes all that it prints to the file `log` in `home`.
fn start_game(moved: &Path, home: &Path, arguments: &[&str]) -> Running {
    let log = fs::File::create(home.join("log")).unwrap();
    let mut game = Command::new(moved.join("stockade"));
    game.env_clear().env("PATH", "/usr/bin:/bin").env("DISPLAY", env::var_os("DISPLAY").unwrap());
    game.env("HOME", home).env("PWD", home).current_dir(home);
    game.args(["--audio-driver", "Dummy"]).args(arguments);
    Running(game.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap())
}

fn file_starting_with(folder: &Path, start: &str) -> Option<PathBuf> {
    let mut files = fs::read_dir(folder).ok()?.flatten();
    files.find(|file| file.file_name().to_string_lossy().starts_with(start)).map(|file| file.path())
}

#[test]
fn an_export_without_its_library_tells_a_player_what_to_do() {
    let home = tempfile::tempdir().unwrap();
    let moved = move_export_to(home.path());
    fs::remove_file(file_starting_with(&moved, "libstockade").unwrap()).unwrap();
    let mut game = start_game(&moved, home.path(), &["--headless", "--quit-after", "5"]);
    wait_for("the game to quit", || game.0.try_wait().unwrap());
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    assert!(log.contains("Unpack the whole download again") && !log.contains("cargo"), "{log}");
}

#[test]
fn the_moved_export_builds_a_room_with_the_mouse() {
    let home = tempfile::tempdir().unwrap();
    let moved = move_export_to(home.path());
    let start = stockade_tests::worlds::flat(64, 64, 2);
    start.state().save(&home.path().join("a start.stockade"), &Default::default()).unwrap();
    let game = start_game(&moved, home.path(), &["--position", "0,0", "--", "a start.stockade"]);

    // Quick save works once the world is open.
    let quick = wait_for("the game to open the world", || {
        let _ = Command::new("xdotool")
            .args(["search", "--name", "^Stockade", "windowfocus", "key", "--window", "0", "F5"])
            .output();
        sleep(Duration::from_secs(1));
        file_starting_with(&home.path().join(".local/share/stockade/saves"), "quick.")
    });
    // From above, the middle of the window is the corner of tile (32, 32), and a tile is 21 pixels.
    xdotool("key t; key 2; sleep 1; mousemove 650 370; mousedown 1; mousemove 756 476; mouseup 1");
    xdotool("key 3; mousemove 692 370; click 1; key 6; mousemove 700 420; click 1; key F5");
    let room = wait_for("a saved room", || World::load(&quick).unwrap().rooms().list().pop());
    assert_eq!(
        (room.tiles, room.anchor.x, room.anchor.y, room.problems.is_empty()),
        (16, 33, 33, true)
    );

    let mapped = fs::read_to_string(format!("/proc/{}/maps", game.0.id())).unwrap();
    let godot = PathBuf::from(env::var_os("GODOT").unwrap()).canonicalize().unwrap();
    let cache =
        godot.ancestors().nth(3).filter(|folder| folder.parent().is_some()).unwrap_or(&godot);
    assert!(mapped.contains("the stockade/libstockade"));
    for folder in [checkout(), cache] {
        assert!(!mapped.contains(folder.to_str().unwrap()), "the export uses {}", folder.display());
    }
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    assert!(!log.contains("ERROR") && !log.contains("register-docs"), "{log}");
}

#[test]
fn cargo_install_gives_a_command_that_works_anywhere() {
    let scratch = tempfile::tempdir().unwrap();
    let url = format!("file://{}", checkout().display());
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("install");
    // Cargo takes what it has built from a git source for current, even after a new commit.
    while let Some(old) = file_starting_with(&target.join("debug/.fingerprint"), "stockade") {
        fs::remove_dir_all(old).unwrap();
    }
    for (name, source) in
        [("path", ["--path", "rust/cli", "--locked"]), ("git", ["--git", &url, "stockade"])]
    {
        let root = scratch.path().join(name);
        let mut install = Command::new(env!("CARGO"));
        install
            .current_dir(checkout())
            .args(["install", "--debug"])
            .args(source)
            .arg("--root")
            .arg(&root);
        run(install.arg("--target-dir").arg(&target));
        let stockade = |line: &str| {
            run(Command::new(root.join("bin/stockade")).current_dir(&root).args(line.split(' ')))
        };
        stockade("new -o w --size 8");
        assert_eq!(stockade("show w"), "........\n".repeat(8));
    }
}
