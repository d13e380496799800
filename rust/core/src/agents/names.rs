//! A name for each person, from the world's seed and their number.

use std::sync::LazyLock;
use xxhash_rust::xxh3::xxh3_64_with_seed;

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
