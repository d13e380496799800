//! The only module that knows bincode.

use bincode::config::{Config, standard};
use serde::{Deserialize, Serialize};

/// No part of a save decodes to more than this.
pub(super) const MAX_DECODED_BYTES: usize = 512 << 20;

fn config() -> impl Config {
    standard().with_limit::<MAX_DECODED_BYTES>()
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config()).expect("saved data is plain data")
}

/// Decodes a value that takes up all of `bytes`.
pub(super) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, String> {
    match bincode::serde::borrow_decode_from_slice(bytes, config()) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        Ok(_) => Err("there are bytes after its end".into()),
        Err(bincode::error::DecodeError::OtherString(message)) => Err(message),
        Err(_) => Err("its content does not decode".into()),
    }
}
