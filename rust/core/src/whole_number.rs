//! Whole numbers as programs write them. Godot's own JSON writes 13 as `13.0`.

use serde::de::{Deserialize, Deserializer, Error, Unexpected, Visitor};

pub(crate) struct Whole(pub i64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Whole, D::Error> {
        input.deserialize_any(AnyNumber)
    }
}

struct AnyNumber;

impl Visitor<'_> for AnyNumber {
    type Value = Whole;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Whole, E> {
        Ok(Whole(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Whole, E> {
        number.try_into().map(Whole).map_err(|_| E::custom(format!("{number} is far too large")))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Whole, E> {
        match number as i64 {
            whole if whole as f64 == number => Ok(Whole(whole)),
            _ => Err(E::invalid_value(Unexpected::Float(number), &self)),
        }
    }
}
