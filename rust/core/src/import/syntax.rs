//! The syntax of a Prison Architect save: `key value` pairs, and blocks from `BEGIN name` to `END`.
//! It is read as a stream, without recursion, so no nesting can overflow the stack.
//!
//! The crate `prison-architect-savefile` is not used: it recurses into each block with no limit.

use super::ImportError;

pub(super) const MAX_DEPTH: usize = 64;

pub(super) enum Item<'a> {
    Pair(&'a str, &'a str),
    Begin(&'a str),
    /// Of a block, or at the top level of the file.
    End,
}

pub(super) struct Reader<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
}

/// The pairs of one block, without those of the blocks within it.
#[derive(Default)]
pub(super) struct Pairs<'a>(pub Vec<(&'a str, &'a str)>);

/// A quoted word without its escapes.
pub(super) fn unescaped(word: &str) -> String {
    let mut symbols = word.chars();
    let next = || match symbols.next()? {
        '\\' => symbols.next().map(|escaped| if escaped == 'n' { ' ' } else { escaped }),
        symbol => Some(symbol),
    };
    std::iter::from_fn(next).collect()
}

impl<'a> Pairs<'a> {
    /// Where a key repeats, the first counts.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|pair| pair.0 == key).map(|pair| pair.1)
    }

    pub fn parsed<T: std::str::FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.parse().ok()
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader { text, at: 0, depth: 0 }
    }

    pub fn fault(&self, why: &'static str) -> ImportError {
        ImportError::Malformed(self.text[..self.at].matches('\n').count() + 1, why)
    }

    /// The next word, and whether it was in quotes. Escapes within those are left as they are.
    fn word(&mut self) -> Result<Option<(&'a str, bool)>, ImportError> {
        let bytes = self.text.as_bytes();
        self.at += bytes[self.at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        let start = self.at;
        match bytes.get(start) {
            None => Ok(None),
            Some(b'"') => {
                let mut end = start + 1;
                while *bytes.get(end).ok_or(ImportError::Truncated)? != b'"' {
                    end += 1 + usize::from(bytes[end] == b'\\');
                }
                self.at = end + 1;
                Ok(Some((&self.text[start + 1..end], true)))
            }
            Some(_) => {
                self.at +=
                    bytes[start..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
                Ok(Some((&self.text[start..self.at], false)))
            }
        }
    }

    pub fn item(&mut self) -> Result<Item<'a>, ImportError> {
        let first = match (self.word()?, self.depth) {
            (None, 0) => return Ok(Item::End),
            (Some(("END", false)), 0) => return Err(self.fault("END closes no block")),
            (Some(("END", false)), _) => {
                self.depth -= 1;
                return Ok(Item::End);
            }
            (first, _) => first.ok_or(ImportError::Truncated)?,
        };
        let second = self.word()?.ok_or(ImportError::Truncated)?.0;
        if first != ("BEGIN", false) {
            return Ok(Item::Pair(first.0, second));
        }
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(ImportError::TooDeep) } else { Ok(Item::Begin(second)) }
    }

    /// Reads to the end of the block that has just begun, and gives each block directly within it to
    /// `visit`, with the pairs of any `Bio` in that. Returns its own pairs.
    pub fn section(
        &mut self,
        mut visit: impl FnMut(&'a str, &Pairs<'a>, &Pairs<'a>),
    ) -> Result<Pairs<'a>, ImportError> {
        let (outer, mut own, mut inner, mut name) =
            (self.depth, Pairs::default(), Pairs::default(), "");
        let (mut bio, mut is_in_bio) = (Pairs::default(), false);
        while self.depth >= outer {
            match (self.item()?, self.depth + 1 - outer) {
                (Item::Pair(key, value), 1) => own.0.push((key, value)),
                (Item::Pair(key, value), 2) => inner.0.push((key, value)),
                (Item::Begin(begun), 2) => name = begun,
                (Item::Begin(begun), 3) => is_in_bio = begun == "Bio",
                (Item::Pair(key, value), 3) if is_in_bio => bio.0.push((key, value)),
                (Item::End, 1) => {
                    visit(name, &inner, &bio);
                    bio.0.clear();
                    inner.0.clear();
                }
                _ => {}
            }
        }
        Ok(own)
    }
}
