//! Worlds as bytes and files. Loading trusts nothing, and yields a whole valid world or an error.

mod container;
mod content;
mod file;
mod format1;
mod label;
mod sections;

pub use file::write_atomically;
pub use label::Label;

use crate::codec;
use crate::world::{State, World};
use container::Sealed;
use std::io::{self, Read};
use std::path::Path;

/// The version of the save format that this build writes.
pub const SAVE_VERSION: u32 = 2;

/// Why bytes are not a world.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// The system could not read the file.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There are no bytes.
    #[error("the file is empty")]
    Empty,
    /// The magic number is wrong.
    #[error("this is not a Stockade save")]
    Foreign,
    /// The end is missing.
    #[error("the save is truncated: its end is missing")]
    Truncated,
    /// The format version is later than this build's.
    #[error("the save is from a newer Stockade (format {0}; this one reads {SAVE_VERSION})")]
    Newer(u32),
    /// It has a section, or a version of one, that is later than this build's.
    #[error("the save is from a newer Stockade (its section {0} is unknown to this one)")]
    NewerSection(String),
    /// It is past the size limit.
    #[error("the save is larger than {} MB", codec::MAX_DECODED_BYTES >> 20)]
    TooLarge,
    /// The bytes are damaged, or describe no valid world.
    #[error("the save is corrupt: {0}")]
    Corrupt(String),
}

impl State {
    /// The bytes of a save.
    pub fn to_bytes(&self, label: &Label) -> Vec<u8> {
        container::seal(&label.encode(), &content::encode(self))
    }

    /// Writes a save with [`write_atomically`].
    pub fn save(&self, path: &Path, label: &Label) -> io::Result<()> {
        write_atomically(path, &self.to_bytes(label))
    }
}

impl World {
    /// The world in the bytes of a save.
    pub fn from_bytes(file: &[u8]) -> Result<World, LoadError> {
        let sealed = Sealed::open(file)?;
        let state = match sealed.version {
            1 => format1::decode(&sealed.content()?).map_err(LoadError::Corrupt)?,
            _ => content::decode(&sealed.content()?)?,
        };
        World::from_state(state).map_err(|fault| LoadError::Corrupt(fault.to_string()))
    }

    /// The world in a save file.
    pub fn load(path: &Path) -> Result<World, LoadError> {
        World::from_bytes(&read_save(std::fs::File::open(path)?)?)
    }
}

/// Reads a save's bytes from anywhere. Something else, or too much, is refused without reading it all.
pub fn read_save(mut source: impl Read) -> Result<Vec<u8>, LoadError> {
    let mut file = Vec::new();
    source.by_ref().take(64).read_to_end(&mut file)?;
    if let Err(error @ (LoadError::Foreign | LoadError::Newer(_))) = Sealed::open(&file) {
        return Err(error);
    }
    source.take(codec::MAX_DECODED_BYTES as u64).read_to_end(&mut file)?;
    if file.len() > codec::MAX_DECODED_BYTES { Err(LoadError::TooLarge) } else { Ok(file) }
}
