//! Putting bytes on disk, for every file that Stockade writes: saves, replays and blueprints.

use crate::world::State;
use atomic_write_file::AtomicWriteFile;
use std::fs::OpenOptions;
use std::io::{Error, ErrorKind, Result, Write};
use std::path::{Path, PathBuf};

/// Replaces a file in one synced step: after a crash or an error it holds the old bytes or the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = AtomicWriteFile::open(State::save_target(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

impl State {
    /// The file that writing to a path would replace or make, with every link followed. It is an
    /// error if that is read-only, no file, or in a folder that does not exist.
    pub fn save_target(path: &Path) -> Result<PathBuf> {
        // The new file is renamed over the old, which heeds neither its kind nor its mode.
        match path.metadata() {
            Ok(old) if !old.is_file() => {
                Err(Error::other("it is a folder or a device, not a file"))
            }
            Ok(old) if old.permissions().readonly() => {
                Err(Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
            }
            // It may be writable by someone else alone.
            Ok(_) => OpenOptions::new().write(true).open(path).and_then(|_| path.canonicalize()),
            Err(why) if why.kind() == ErrorKind::NotFound => new_target(path),
            Err(why) => Err(why),
        }
    }
}

fn new_target(path: &Path) -> Result<PathBuf> {
    let no_folder = || Error::new(ErrorKind::NotFound, "its folder does not exist");
    // `file_name` overlooks the slash of `saves/`.
    let ends_in = |name: &&std::ffi::OsStr| {
        path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
    };
    let name = path.file_name().filter(ends_in).ok_or_else(no_folder)?;
    let folder = std::path::absolute(path)?.with_file_name("");
    let folder = folder.canonicalize().map_err(|_| no_folder())?;
    match path.read_link() {
        Ok(linked) => State::save_target(&folder.join(linked)),
        Err(_) => Ok(folder.join(name)),
    }
}
