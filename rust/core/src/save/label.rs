//! What a list of saves shows. It is no part of the world, and reads without decoding the world.

use super::{LoadError, container::Sealed};
use crate::codec;
use xxhash_rust::xxh3::xxh3_64;

/// A save's name, date and picture. All may be blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// The name that the player typed.
    pub title: String,
    /// Seconds since 1970, in UTC.
    pub saved_at: i64,
    /// A PNG image.
    pub thumbnail: Vec<u8>,
    /// Any text of the game's own, such as where its camera was.
    pub note: String,
}

impl Label {
    /// Reads the label of a save.
    pub fn from_bytes(file: &[u8]) -> Result<Label, LoadError> {
        let bytes = Sealed::open(file)?.label;
        let ((title, saved_at, thumbnail), note) = codec::decode(bytes)
            .or_else(|_| codec::decode(bytes).map(|head| (head, String::new())))
            .map_err(LoadError::Corrupt)?;
        Ok(Label { title, saved_at, thumbnail, note })
    }

    /// A blank note is left out, as it is in format 1.
    pub(super) fn encode(&self) -> Vec<u8> {
        let head = (&self.title, self.saved_at, &self.thumbnail);
        if self.note.is_empty() { codec::encode(&head) } else { codec::encode(&(head, &self.note)) }
    }

    /// A file name for a title, without an ending. It is safe on every system whatever was typed,
    /// and two titles never share one, even where file names ignore case.
    pub fn file_stem(title: &str) -> String {
        let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty());
        let mut stem: String = words.flat_map(|word| word.chars().chain(['-'])).take(40).collect();
        stem.make_ascii_lowercase();
        format!("{stem}{:016x}", xxh3_64(title.as_bytes()))
    }
}
