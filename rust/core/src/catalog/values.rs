//! Catalog values that check themselves as they are read, so that an error points at their line.

use crate::whole_number::Whole;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use std::ops::RangeInclusive;
use unicode_properties::UnicodeEmoji;
use unicode_width::UnicodeWidthChar;

const MAX_TEXT: usize = 40;
const MAX_PARAGRAPH: usize = 400;

/// An sRGB colour, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub u8, pub u8, pub u8);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(|value| Rgb((value >> 16) as u8, (value >> 8) as u8, value as u8))
            .ok_or_else(|| format!("{text:?} is not a colour such as \"#3584e4\""))
    }
}

impl From<Rgb> for String {
    fn from(Rgb(red, green, blue): Rgb) -> String {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Names and labels reach terminals and the screen, so they are short and printable.
pub(super) fn check_text(text: &str) -> Result<(), String> {
    if (1..=MAX_TEXT).contains(&text.chars().count()) && !text.contains(char::is_control) {
        Ok(())
    } else {
        Err(format!("it must be 1 to {MAX_TEXT} printable characters"))
    }
}

pub(super) fn label<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    check_text(&text).map_err(D::Error::custom)?;
    Ok(text)
}

pub(super) fn paragraph<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    let is_fit = text.chars().count() <= MAX_PARAGRAPH && !text.contains(char::is_control);
    let why =
        || D::Error::custom(format!("it must be at most {MAX_PARAGRAPH} printable characters"));
    is_fit.then_some(text).ok_or_else(why)
}

/// Whether a character takes exactly one cell of any terminal. Some draw an emoji over two.
#[inline]
pub fn is_glyph(symbol: char) -> bool {
    matches!(symbol, ' '..='~' | '─'..='▟')
        || (symbol.width() == Some(1) && !symbol.is_emoji_char())
}

pub(super) fn glyph<'de, D: Deserializer<'de>>(input: D) -> Result<Option<char>, D::Error> {
    match Option::<char>::deserialize(input)? {
        Some(glyph) if !is_glyph(glyph) => {
            Err(D::Error::custom("a glyph must be one terminal cell wide, and no emoji"))
        }
        glyph => Ok(glyph),
    }
}

pub(super) fn within<'de, const LOW: u32, const HIGH: u32, D: Deserializer<'de>>(
    input: D,
) -> Result<u32, D::Error> {
    u32::try_from(Whole::deserialize(input)?.0)
        .ok()
        .filter(|value| RangeInclusive::new(LOW, HIGH).contains(value))
        .ok_or_else(|| D::Error::custom(format!("it must be from {LOW} to {HIGH}")))
}

/// A list whose order and repeats mean nothing, so they make no difference to the hash either.
pub(super) fn set<'de, T: Deserialize<'de> + Ord, D: Deserializer<'de>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    Ok(std::collections::BTreeSet::deserialize(input)?.into_iter().collect())
}

pub(super) fn some_label<'de, D: Deserializer<'de>>(input: D) -> Result<Option<String>, D::Error> {
    let text = Option::<String>::deserialize(input)?;
    text.as_deref().map(check_text).transpose().map_err(D::Error::custom)?;
    Ok(text)
}

pub(super) fn number<const VALUE: u32>() -> u32 {
    VALUE
}

pub(super) fn yes() -> bool {
    true
}
