//! The only module that knows bincode.

use bincode::config::{Config, standard};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, marker::PhantomData};

/// No part of a save decodes to more than this.
pub(crate) const MAX_DECODED_BYTES: usize = 512 << 20;

fn config() -> impl Config {
    standard().with_limit::<MAX_DECODED_BYTES>()
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, config()).expect("saved data is plain data")
}

/// Decodes a value that takes up all of `bytes`.
pub(crate) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, String> {
    match bincode::serde::borrow_decode_from_slice(bytes, config()) {
        Ok((value, used)) if used == bytes.len() => Ok(value),
        Ok(_) => Err("there are bytes after its end".into()),
        Err(bincode::error::DecodeError::OtherString(message)) => Err(message),
        Err(_) => Err("its content does not decode".into()),
    }
}

/// Reads a list, unless it is longer than `MOST`, since an item takes more memory than its bytes do.
pub(crate) fn at_most<'de, const MOST: usize, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    struct Limited<const MOST: usize, T>(PhantomData<T>);

    impl<'de, const MOST: usize, T: Deserialize<'de>> de::Visitor<'de> for Limited<MOST, T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut seq: A) -> Result<Vec<T>, A::Error> {
            let length = seq.size_hint().filter(|&length| length <= MOST);
            let mut items =
                Vec::with_capacity(length.ok_or(de::Error::custom("a list is too long"))?);
            while let Some(item) = seq.next_element()? {
                items.push(item);
            }
            Ok(items)
        }
    }

    input.deserialize_seq(Limited::<MOST, T>(PhantomData))
}

/// A hash of the bytes that a value is saved as.
pub(crate) fn hash(value: &impl Serialize) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&encode(value))
}

/// Writes bytes in one piece rather than one by one.
pub(crate) fn as_bytes<S: Serializer>(bytes: &[u8], output: S) -> Result<S::Ok, S::Error> {
    output.serialize_bytes(bytes)
}

pub(crate) fn bytes<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<u8>, D::Error> {
    <&[u8]>::deserialize(input).map(Vec::from)
}
