//! Running other programs, with errors that name them.

use anyhow::{Context, Result, bail, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use wait_timeout::ChildExt;

pub trait CommandExt {
    /// Runs to a successful end.
    fn run(&mut self) -> Result<()>;
    /// Runs to a successful end, and returns its standard output, trimmed.
    fn read(&mut self) -> Result<String>;
    /// Runs Godot, which exits with 0 after most errors and hangs after the rest, so this has a
    /// time limit and reads the log. Lines that `echo` accepts are shown as they come.
    fn run_engine(&mut self, limit: Duration, echo: fn(&str) -> bool) -> Result<String>;
}

fn name(command: &Command) -> String {
    format!("`{}`", command.get_program().display())
}

impl CommandExt for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", name(self)))?;
        ensure!(status.success(), "{} failed ({status})", name(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot start {}", name(self)))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {}", name(self), complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn run_engine(&mut self, limit: Duration, echo: fn(&str) -> bool) -> Result<String> {
        let (reader, writer) = std::io::pipe()?;
        self.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let mut child = self.spawn().with_context(|| format!("cannot start {}", name(self)))?;
        // The reader sees the end only once this process has let go of the pipe.
        self.stdout(Stdio::null()).stderr(Stdio::null());
        let log = std::thread::spawn(move || {
            let lines = BufReader::new(reader).lines().map_while(Result::ok);
            let lines = lines.inspect(|line| {
                if echo(line) {
                    println!("{line}");
                }
            });
            lines.collect::<Vec<_>>().join("\n")
        });
        let status = child.wait_timeout(limit)?;
        if status.is_none() {
            child.kill()?;
            child.wait()?;
        }
        let log = log.join().unwrap_or_default();
        match status {
            None => bail!("Godot was still running after {} s:\n{log}", limit.as_secs()),
            Some(status) if !status.success() => bail!("Godot failed ({status}):\n{log}"),
            _ if crate::godot::log::has_error(&log) => bail!("Godot logged an error:\n{log}"),
            _ => Ok(log),
        }
    }
}
