//! The envelope of a save: magic number, version, checksum and compression. See docs/save-format.md.

use super::{LoadError, SAVE_VERSION};
use crate::codec::MAX_DECODED_BYTES;
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8; 8] = b"STOCKADE";
const CHECKSUM_AT: usize = 12;
const LENGTHS_AT: usize = 20;
const HEADER_BYTES: usize = 32;
/// LZ4 cannot shrink anything further than this, so a larger claim is a lie.
const BEST_COMPRESSION: usize = 255;

pub(super) fn seal(label: &[u8], content: &[u8]) -> Vec<u8> {
    let packed = lz4_flex::block::compress(content);
    let lengths = [label.len(), packed.len(), content.len()].map(|len| (len as u32).to_le_bytes());
    let version = SAVE_VERSION.to_le_bytes();
    let mut file = [MAGIC, &version[..], &[0; 8], lengths.as_flattened(), label, &packed].concat();
    let checksum = xxh3_64(&file[LENGTHS_AT..]);
    file[CHECKSUM_AT..LENGTHS_AT].copy_from_slice(&checksum.to_le_bytes());
    file
}

/// A save whose envelope is intact.
pub(super) struct Sealed<'a> {
    pub version: u32,
    pub label: &'a [u8],
    packed: &'a [u8],
    content_len: usize,
}

impl<'a> Sealed<'a> {
    pub fn open(file: &'a [u8]) -> Result<Sealed<'a>, LoadError> {
        if file.is_empty() {
            return Err(LoadError::Empty);
        }
        if !file.starts_with(&MAGIC[..file.len().min(MAGIC.len())]) {
            return Err(LoadError::Foreign);
        }
        let number = |at: usize| {
            let bytes = file.get(at..).and_then(<[u8]>::first_chunk).ok_or(LoadError::Truncated)?;
            Ok::<_, LoadError>(u32::from_le_bytes(*bytes) as usize)
        };
        let version = number(MAGIC.len())? as u32;
        match version {
            1..=SAVE_VERSION => {}
            0 => return Err(LoadError::Corrupt("its format version is 0".into())),
            newer => return Err(LoadError::Newer(newer)),
        }
        let (label_len, packed_len) = (number(LENGTHS_AT)?, number(LENGTHS_AT + 4)?);
        let content_len = number(LENGTHS_AT + 8)?;
        let body = &file[HEADER_BYTES..];
        if file[CHECKSUM_AT..LENGTHS_AT] != xxh3_64(&file[LENGTHS_AT..]).to_le_bytes() {
            return Err(match body.len() < label_len.saturating_add(packed_len) {
                true => LoadError::Truncated,
                false => LoadError::Corrupt("its checksum does not match".into()),
            });
        }
        match body.split_at_checked(label_len) {
            Some((label, packed)) if packed.len() == packed_len => {
                Ok(Sealed { version, label, packed, content_len })
            }
            _ => Err(LoadError::Corrupt("its lengths do not add up".into())),
        }
    }

    pub fn content(&self) -> Result<Vec<u8>, LoadError> {
        if self.content_len > MAX_DECODED_BYTES {
            return Err(LoadError::TooLarge);
        }
        (self.content_len <= self.packed.len().saturating_mul(BEST_COMPRESSION))
            .then(|| lz4_flex::block::decompress(self.packed, self.content_len).ok())
            .flatten()
            .filter(|content| content.len() == self.content_len)
            .ok_or_else(|| LoadError::Corrupt("it does not decompress".into()))
    }
}
