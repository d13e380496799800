//! Reading and writing the files that a command names, with errors that name them.

use anyhow::{Context, Result, bail, ensure};
use std::io::{self, Read};
use std::{fs::File, path::Path};
use stockade_core::{
    Label, LoadError, State, TextError, World, read_text, read_text_within, write_atomically,
};

/// A text file of up to 256 MB, or standard input for `-`.
pub fn read(path: &Path) -> Result<String> {
    open(path).and_then(read_text).with_context(|| format!("cannot read {}", path.display()))
}

/// The same for a kind of file with a lower limit, past which nothing is read.
pub fn read_small(path: &Path, most_bytes: usize) -> Result<String> {
    let text = open(path).and_then(|file| read_text_within(file, most_bytes));
    text.with_context(|| format!("cannot read {}", path.display()))
}

fn open(path: &Path) -> Result<Box<dyn Read>, TextError> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Puts a file's name before what is wrong with its text.
pub fn naming<T>(path: &Path, parsed: Result<T, impl Into<anyhow::Error>>) -> Result<T> {
    parsed.map_err(|why| why.into().context(path.display().to_string()))
}

/// Refuses, before any work is done, an output that cannot be written or is one of the other
/// files, however either is spelt.
pub fn check_output(option: &str, output: Option<&Path>, others: &[Option<&Path>]) -> Result<()> {
    let Some(output) = output else { return Ok(()) };
    ensure!(output != "-", "{option} needs a file, and cannot write to standard output");
    let target = State::save_target(output).and_then(|target| {
        // Only making a file shows that its folder takes one.
        tempfile::tempfile_in(target.with_file_name("")).map_err(|why| why.kind())?;
        Ok(target)
    });
    let target = target.with_context(|| format!("cannot write {}", output.display()))?;
    // The other may be an output too, which does not exist yet.
    let is_same = |other: &&&Path| {
        other.canonicalize().or_else(|_| State::save_target(other)).is_ok_and(|real| real == target)
    };
    match others.iter().flatten().find(is_same) {
        Some(other) => {
            bail!("{option} would replace {}, and needs a file of its own", other.display())
        }
        None => Ok(()),
    }
}

pub fn load(path: &Path) -> Result<World> {
    Ok(load_labelled(path)?.0)
}

/// The label goes with the world, so that changing a save from the game keeps its name and picture.
pub fn load_labelled(path: &Path) -> Result<(World, Label)> {
    let load = || {
        let file = stockade_core::read_save(File::open(path)?)?;
        Ok::<_, LoadError>((World::from_bytes(&file)?, Label::from_bytes(&file)?))
    };
    load().with_context(|| format!("cannot open {}", path.display()))
}

pub fn save(world: &World, label: &Label, path: Option<&Path>) -> Result<()> {
    path.map_or(Ok(()), |path| write(path, &world.state().to_bytes(label)))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
