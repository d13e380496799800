//! Reading and writing the files that a command names, with errors that name them.

use anyhow::{Context, Result, bail};
use std::{fs::File, io, path::Path};
use stockade_core::{Label, LoadError, World, read_text, write_atomically};

pub fn parse<T, E>(path: &Path, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    let text = if path == "-" {
        read_text(io::stdin())
    } else {
        File::open(path).map_err(Into::into).and_then(read_text)
    };
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    parse(&text).with_context(|| path.display().to_string())
}

/// Refuses an output that is one of the other files, however either is spelt.
pub fn keep_apart(option: &str, output: Option<&Path>, others: &[Option<&Path>]) -> Result<()> {
    // The file may not exist yet, but its folder must.
    let real = |path: &Path| {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    let output = output.and_then(real);
    match others.iter().flatten().find(|other| output.is_some() && real(other) == output) {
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
