//! `scene` and `watch` in a pseudo-terminal, read back through an independent terminal emulator.

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use stockade::terminal::{Colors, Painter, Screen};
use stockade_core::Rgb;
use stockade_view::ascii::Canvas;
use stockade_view::scene::{Scene, Title};

const STOCKADE: &str = env!("CARGO_BIN_EXE_stockade");
const CLEAR: &str = "\x1b[2J";

struct Session {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    emulator: vt100::Parser,
    modes_before: String,
}

impl Session {
    fn start(program: &str, line: &str, variables: &[(&str, &str)]) -> Session {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new(program);
        command.args(line.split(' '));
        command.env_clear();
        command.env("TERM", "xterm-256color");
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let ((sender, output), mut reader) = (channel(), pair.master.try_clone_reader().unwrap());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let (keys, emulator) = (pair.master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        Session {
            master: pair.master,
            keys,
            child,
            output,
            bytes: Vec::new(),
            emulator,
            modes_before,
        }
    }

    fn take(&mut self, bytes: Vec<u8>) {
        self.emulator.process(&bytes);
        self.bytes.extend(bytes);
    }

    fn until(&mut self, is_so: impl Fn(&Session) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_so(self) {
            let bytes =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.take(bytes.unwrap_or_else(|_| panic!("waited in vain at\n{}", self.text())));
        }
    }

    fn until_shown(&mut self, text: &str) {
        self.until(|session| session.text().contains(text));
    }

    fn text(&self) -> String {
        self.emulator.screen().contents()
    }

    fn count(&self, part: &str) -> usize {
        String::from_utf8_lossy(&self.bytes).matches(part).count()
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Returns whether it ended with success.
    fn assert_restored(&mut self) -> bool {
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) {
            self.take(bytes);
        }
        let screen = self.emulator.screen();
        assert!(
            self.count("\x1b[?1049h") == 1 && !screen.alternate_screen() && !screen.hide_cursor()
        );
        assert_eq!(format!("{:?}", self.master.get_termios()), self.modes_before);
        self.child.wait().unwrap().success()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn the_terminal_is_restored_after_q_ctrl_c_and_signals() {
    for (command, ending) in
        [("scene", "q"), ("watch", "\x03"), ("scene", "TERM"), ("watch", "HUP")]
    {
        let mut session = Session::start(STOCKADE, command, &[]);
        session.until_shown("q quit");
        assert!(
            session.emulator.screen().alternate_screen() && session.emulator.screen().hide_cursor()
        );
        assert_ne!(format!("{:?}", session.master.get_termios()), session.modes_before);
        if ending.len() == 1 {
            session.press(ending);
        } else {
            let line = format!("kill -{ending} {}", session.child.process_id().unwrap());
            assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
        }
        assert!(session.assert_restored());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_gives_the_terminal_back_until_the_program_is_continued() {
    let mut session = Session::start(STOCKADE, "watch", &[]);
    session.until_shown("q quit");
    session.press("\x1a");
    session.until(|session| !session.emulator.screen().alternate_screen());
    let id = session.child.process_id().unwrap();
    let line = format!("until grep -q stopped /proc/{id}/status; do sleep 0.05; done");
    assert!(Command::new("timeout").args(["30", "sh", "-c", &line]).status().unwrap().success());
    assert_eq!(format!("{:?}", session.master.get_termios()), session.modes_before);
    assert!(
        Command::new("sh").args(["-c", &format!("kill -CONT {id}")]).status().unwrap().success()
    );
    session.until_shown("q quit");
    assert!(session.emulator.screen().alternate_screen());
}

#[test]
#[ignore = "run by the next test, in a terminal"]
fn panic_with_the_screen_open() {
    let _screen = Screen::open().unwrap();
    panic!("on purpose");
}

#[test]
fn the_terminal_is_restored_after_a_panic_whose_message_stays_readable() {
    let tests = std::env::current_exe().unwrap();
    let line = "--ignored --nocapture panic_with_the_screen_open";
    let mut session = Session::start(tests.to_str().unwrap(), line, &[]);
    assert!(!session.assert_restored() && session.text().contains("on purpose"));
}

#[test]
fn only_a_resize_clears_and_it_lays_the_scene_out_again() {
    let mut session = Session::start(STOCKADE, "scene", &[]);
    session.until(|session| session.bytes.len() > 60_000);
    assert_eq!(session.count(CLEAR), 1);
    for (clears, (rows, cols)) in [(2, (1, 1)), (3, (40, 150))] {
        session.emulator.screen_mut().set_size(rows, cols);
        session.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        session.until(|session| session.count(CLEAR) >= clears);
    }
    session.until(|session| {
        session.text().lines().nth(39).is_some_and(|line| line.contains("q quit"))
    });
    let right = String::from_iter(session.emulator.screen().rows(108, 42));
    assert!(right.contains("AA") && right.contains("GG"), "the helix is on the right");
}

#[test]
fn watch_runs_and_its_keys_pan_change_level_and_speed_and_pause() {
    let mut session = Session::start(STOCKADE, "watch", &[]);
    for (keys, shown) in
        [("", "Day 1, 06:01"), ("..", "4x"), ("x", "level 1"), (" z", "paused   level 0")]
    {
        session.press(keys);
        session.until_shown(shown);
    }
    session.press(&"\x1b[Dw".repeat(60));
    session.until_shown("(40, 11)");
    assert_eq!(session.count(CLEAR), 1);
}

#[test]
fn colours_are_as_many_as_the_terminal_has() {
    for (variable, expected) in [
        (("COLORTERM", "truecolor"), [true, false]),
        (("COLORTERM", ""), [false, true]),
        (("NO_COLOR", "1"), [false; 2]),
    ] {
        let mut session = Session::start(STOCKADE, "scene", &[variable]);
        session.until_shown("q quit");
        assert_eq!(["[38;2;", "[38;5;"].map(|code| session.count(code) > 0), expected);
    }
}

#[test]
fn changed_cells_alone_keep_an_emulator_equal_to_the_canvas() {
    let (mut scene, mut canvas) = (Scene::built_in(&Title::default()), Canvas::default());
    let (mut painter, mut emulator) = (Painter::new(Colors::True), vt100::Parser::new(30, 100, 0));
    for frame in 0..60 {
        scene.compose(&mut canvas, [100, 30], f64::from(frame) * 0.13);
        emulator.process(painter.frame(&canvas).as_bytes());
        assert_eq!(painter.frame(&canvas), "");
        for (at, glyph) in (0..).zip(canvas.cells()) {
            let cell = emulator.screen().cell(at / 100, at % 100).unwrap();
            let color = |Rgb(red, green, blue)| vt100::Color::Rgb(red, green, blue);
            assert_eq!(
                (cell.contents(), cell.bgcolor()),
                (&*glyph.symbol.to_string(), color(glyph.background))
            );
            assert!(glyph.symbol == ' ' || cell.fgcolor() == color(glyph.color));
        }
    }
}

#[test]
fn frames_are_printed_without_a_terminal_and_a_closed_pipe_ends_quietly() {
    let folder = crate::Folder::new();
    for command in ["scene", "watch", "watch w", "scene --world w --text Hello"] {
        let text = folder.text(&format!("{command} --frames 9 --size 33x7"));
        assert!(
            text.lines().count() == 63 && text.lines().all(|line| line.chars().count() == 33),
            "{text}"
        );
    }
    let mut endless = folder.command("scene --frames 4000000000");
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
