//! A private X display, so that tests get a real window and mouse without touching the user's.

use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// Larger than the game's window, so that the mouse can leave it.
const SCREEN: &str = "1400x800x24";

pub struct Display {
    server: Child,
    name: String,
}

impl Display {
    pub fn start() -> Result<Display> {
        crate::tools::require_window_tools()?;
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", SCREEN]);
        let server = xvfb
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start Xvfb")?;
        let mut display = Display { server, name: ":".into() };
        BufReader::new(display.server.stdout.as_mut().context("Xvfb has no output")?)
            .read_line(&mut display.name)?;
        display.name.truncate(display.name.trim_end().len());
        ensure!(display.name != ":", "Xvfb did not start");
        Ok(display)
    }

    /// Sends a program's windows here.
    pub fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY")
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked rather than killed, it removes its socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}
