//! A name for each person: one that they were given, or else from the world's seed and their number.

use super::Agents;
use std::sync::LazyLock;
use xxhash_rust::xxh3::xxh3_64_with_seed;

const LONGEST_NAME: usize = 40;
const GIVEN: &str = "Abel Ada Amir Anders Anika Arlo Bea Benno Bruno Carmen Cass Cyrus Dara Declan \
    Dmitri Edda Elias Emeka Esme Farid Felix Fern Gil Greta Hamid Hana Hugo Ida Idris Imre Ines Ivo \
    Jonah Juno Kasimir Kenji Kit Lars Leila Lorcan Mabel Mateo Milo Mira Nadia Nico Noor Odell Olga \
    Omar Pavel Pia Quinn Rafa Remy Rosa Sami Silas Tamsin Teo Ursula Vik Wanda Yusuf Zora";
const FAMILY_STARTS: &str = "Alder Ash Bar Beck Black Bram Bright Cald Car Cole Crow Dun Eller Fair \
    Fen Gal Gray Hal Hart Haw Holl Iron Kel Kirk Lang Lock Mar Mill Moor Nor Oak Pen Quar Red Ridge \
    Rook Salt Shel Stan Stone Tall Thorn Under Wake West Whit Win Yar";
const FAMILY_ENDS: &str = "by cott croft dale den field ford gate ham hurst land ley lock low man \
    mere more ridge shaw son stead ton well wick wood worth";

pub(crate) fn name(seed: &str, number: u32) -> String {
    static WORDS: LazyLock<[Vec<&str>; 3]> =
        LazyLock::new(|| [GIVEN, FAMILY_STARTS, FAMILY_ENDS].map(|list| list.split(' ').collect()));
    let mut hash = xxh3_64_with_seed(seed.as_bytes(), number.into());
    let [given, start, end] = WORDS.each_ref().map(|words| {
        hash = hash.rotate_right(20);
        words[(hash % words.len() as u64) as usize]
    });
    [given, " ", start, end].concat()
}

/// Someone else's text as a name: on one line, short, and with nothing that turns the text round it.
pub(super) fn tidied(text: &str) -> String {
    let is_unseen = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = text.split(|symbol: char| symbol.is_whitespace() || is_unseen(symbol));
    let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    String::from_iter(line.chars().take(LONGEST_NAME)).trim_end().into()
}

impl Agents {
    /// That of the person who has or had a number.
    pub(crate) fn name(&self, seed: &str, number: u32) -> String {
        self.names.get(&number).cloned().unwrap_or_else(|| name(seed, number))
    }

    /// A blank one leaves them the name that they have.
    pub(crate) fn give_name(&mut self, number: u32, text: &str) {
        self.names.extend(Some((number, tidied(text))).filter(|entry| !entry.1.is_empty()));
    }
}
