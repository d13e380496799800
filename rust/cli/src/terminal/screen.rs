//! The whole terminal, borrowed for a while and given back however the program ends.

use super::{Colors, Painter};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, style::ResetColor};
use signal_hook::consts::TERM_SIGNALS;
use std::io::{Result, Write, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;
use stockade_view::{ascii::Canvas, scene::MAX_SIDE};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

static IS_OPEN: AtomicBool = AtomicBool::new(false);

/// What has happened while waiting for the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Any key but those that quit.
    Key(KeyCode),
    /// Q, Escape, Ctrl+C, or a signal to end.
    Quit,
}

/// The alternate screen, with the cursor hidden and keys read one by one.
pub struct Screen {
    painter: Painter,
    events: Receiver<Result<Event>>,
    is_told_to_end: Arc<AtomicBool>,
}

impl Screen {
    /// Takes over the terminal of standard output.
    pub fn open() -> Result<Screen> {
        let (sender, events) = channel();
        let screen = Screen {
            painter: Painter::new(Colors::of_stdout()),
            events,
            is_told_to_end: Arc::default(),
        };
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
            signal_hook::flag::register(signal, screen.is_told_to_end.clone())?;
        }
        // A panic is reported before anything is dropped, and must land on the ordinary screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        take_over()?;
        // Reading never returns from a terminal that has gone. Writing fails, and so ends the program.
        std::thread::spawn(move || while sender.send(event::read()).is_ok() {});
        Ok(screen)
    }

    /// Its columns and rows.
    pub fn size(&self) -> Result<[i32; 2]> {
        let (columns, rows) = terminal::size()?;
        Ok([columns, rows].map(|side| i32::from(side).min(MAX_SIDE)))
    }

    /// Shows a frame, with one write.
    pub fn show(&mut self, canvas: &Canvas) -> Result<()> {
        let mut out = stdout().lock();
        out.write_all(self.painter.frame(canvas).as_bytes())?;
        out.flush()
    }

    /// The next input, or `None` once a time has come and none is waiting.
    pub fn input_until(&mut self, deadline: Instant) -> Result<Option<Input>> {
        while !self.is_told_to_end.load(Ordering::Relaxed) {
            let Ok(event) =
                self.events.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                return Ok(None);
            };
            match event? {
                Event::Resize(..) => self.painter.forget(),
                #[cfg(unix)]
                Event::Key(key)
                    if (key.code, key.modifiers) == (KeyCode::Char('z'), KeyModifiers::CONTROL) =>
                {
                    restore();
                    // This returns when the shell brings the program back.
                    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
                    take_over()?;
                    self.painter.forget();
                }
                Event::Key(key) if key.kind != KeyEventKind::Release => {
                    return Ok(Some(match (key.code, key.modifiers) {
                        (KeyCode::Char('q' | 'Q') | KeyCode::Esc, _) => Input::Quit,
                        (KeyCode::Char('c'), KeyModifiers::CONTROL) => Input::Quit,
                        (code, _) => Input::Key(code),
                    }));
                }
                _ => {}
            }
        }
        Ok(Some(Input::Quit))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> Result<()> {
    terminal::enable_raw_mode()?;
    IS_OPEN.store(true, Ordering::Relaxed);
    execute!(stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)
}

/// There is nobody to tell if this fails: the terminal has gone.
fn restore() {
    if IS_OPEN.swap(false, Ordering::Relaxed) {
        let _ = execute!(stdout(), ResetColor, cursor::Show, EnableLineWrap, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
