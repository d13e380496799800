//! Reading the text files that people write: orders, catalogs and replays.

use std::io::Read;

const MAX_BYTES: usize = 256 << 20;
const QUOTED_CHARS: usize = 60;
const MESSAGE_CHARS: usize = 600;

/// Why a file is not usable text.
#[derive(Debug, thiserror::Error)]
pub enum TextError {
    /// The system could not read it.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is past the limit for its kind of file, given in bytes.
    #[error("the file is larger than {} MB", .0 >> 20)]
    TooLarge(usize),
    /// It is a save, a picture or the like.
    #[error("this is not a text file")]
    Binary,
    /// It is text in some other encoding.
    #[error("line {0} is not UTF-8 text; save the file as UTF-8")]
    Encoding(usize),
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and makes every line end a line feed.
pub fn decode_text(bytes: &[u8]) -> Result<String, TextError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = with_line_feeds(&text);
    if text.contains('\0') {
        return Err(TextError::Binary);
    }
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| malformed) {
        Some(at) => Err(TextError::Encoding(text[..at].matches('\n').count() + 1)),
        None => Ok(text),
    }
}

/// Reads a file's bytes, up to 256 MB.
pub(crate) fn read_limited(source: impl Read) -> Result<Vec<u8>, TextError> {
    read_bytes(source, MAX_BYTES)
}

fn read_bytes(source: impl Read, most_bytes: usize) -> Result<Vec<u8>, TextError> {
    let mut bytes = Vec::new();
    source.take((most_bytes as u64).saturating_add(1)).read_to_end(&mut bytes)?;
    if bytes.len() > most_bytes { Err(TextError::TooLarge(most_bytes)) } else { Ok(bytes) }
}

/// Reads a file of up to 256 MB through [`decode_text`].
pub fn read_text(source: impl Read) -> Result<String, TextError> {
    read_text_within(source, MAX_BYTES)
}

/// The same for a kind of file with a limit of its own, in whole megabytes, at which reading stops.
pub fn read_text_within(source: impl Read, most_bytes: usize) -> Result<String, TextError> {
    decode_text(&read_bytes(source, most_bytes)?)
}

/// The start of someone else's text, fit to quote in a message.
pub(crate) fn printable(text: &str) -> String {
    text.chars()
        .take(QUOTED_CHARS)
        .map(|symbol| match symbol {
            '\t' => ' ',
            _ if symbol.is_control() => '?',
            _ => symbol,
        })
        .collect()
}

/// A parser's message, which may quote any amount of anything, as one line that keeps both its ends.
pub(crate) fn one_line(message: &str) -> String {
    let short = match message.chars().count() {
        count if count > MESSAGE_CHARS => {
            let end = message.chars().skip(count - MESSAGE_CHARS / 2);
            &String::from_iter(message.chars().take(2 * QUOTED_CHARS).chain(['…']).chain(end))
        }
        _ => message,
    };
    short.replace(char::is_control, " ")
}

/// Makes one copy of the text and no more, since a file may be very large.
pub(crate) fn with_line_feeds(text: &str) -> String {
    let mut pieces = text.split('\r');
    let mut result = String::with_capacity(text.len());
    result.extend(pieces.next());
    result.extend(pieces.flat_map(|piece| ["\n", piece.strip_prefix('\n').unwrap_or(piece)]));
    result
}

/// Such as `1 cell`, `3 laundries` or `2 people`, from a label.
pub(crate) fn counted(count: usize, label: &str) -> String {
    let label = label.to_lowercase();
    format!("{count} {}", if count == 1 { label } else { plural(&label) })
}

/// Such as `$12,500` or `−$40`.
pub fn money(amount: i64) -> String {
    let digits = amount.unsigned_abs().to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    format!("{}${}", if amount < 0 { "−" } else { "" }, Vec::from_iter(groups).join(","))
}

/// Of a noun in lower case.
pub(crate) fn plural(noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        _ if noun == "person" => "people".into(),
        _ if noun.ends_with("shelf") => noun.replace("shelf", "shelves"),
        _ if noun.ends_with("ts") => noun.into(),
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "ch", "sh"].iter().any(|end| noun.ends_with(end)) => format!("{noun}es"),
        None => format!("{noun}s"),
    }
}
