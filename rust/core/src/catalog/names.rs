//! How one row of a catalog names others. Each name is given its id when the catalog is linked.

use super::KindId;
use crate::whole_number::Whole;
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

const MOST_AMOUNT: i64 = 1_000_000;
/// Lists are read at every thought.
const LONGEST_LIST: usize = 250;

/// A game's own facts about a kind or an object.
pub type Data = serde_json::Map<String, serde_json::Value>;

/// Whether some text is how [`Data`] is kept: as JSON, or blank for none.
pub(crate) fn is_data(text: &str) -> bool {
    text.is_empty() || serde_json::from_str::<Data>(text).is_ok()
}

/// The name of a kind in some section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name {
    pub(super) text: String,
    #[serde(skip)]
    pub(super) id: KindId,
}

impl Name {
    pub(super) fn new(text: String) -> Name {
        Name { text, id: 0 }
    }

    /// The kind that it names.
    #[inline]
    pub fn id(&self) -> KindId {
        self.id
    }
}

/// A list, of which a single entry needs no brackets.
pub(super) fn one_or_many<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    let list = serde_untagged::UntaggedEnumVisitor::new()
        .string(|text| {
            T::deserialize(serde::de::value::StrDeserializer::new(text)).map(|one| vec![one])
        })
        .seq(|list| list.deserialize::<Vec<T>>())
        .deserialize(input)?;
    match list.len() {
        ..=LONGEST_LIST => Ok(list),
        _ => Err(D::Error::custom(format!("a list holds at most {LONGEST_LIST} entries"))),
    }
}

/// Some names from one section.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Names(#[serde(deserialize_with = "one_or_many")] pub(super) Vec<Name>);

impl Names {
    /// The kinds that they name.
    #[inline]
    pub fn ids(&self) -> impl ExactSizeIterator<Item = KindId> + Clone {
        self.0.iter().map(Name::id)
    }

    /// Whether a kind is among them.
    #[inline]
    pub fn contains(&self, id: KindId) -> bool {
        self.ids().any(|own| own == id)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A number for each of some kinds, written as `{ food = 5, sleep = 4 }`. One left out is 0.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "IndexMap<String, Whole>")]
pub struct Amounts(pub(super) Vec<(Name, u32)>);

impl Amounts {
    /// The number for a kind.
    #[inline]
    pub fn of(&self, id: KindId) -> u32 {
        self.iter().find(|entry| entry.0 == id).map_or(0, |entry| entry.1)
    }

    /// Each kind with its number.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (KindId, u32)> + Clone {
        self.0.iter().map(|(name, amount)| (name.id, *amount))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Also reads a list, in which each mention counts one.
    pub(super) fn counted<'de, D: Deserializer<'de>>(input: D) -> Result<Amounts, D::Error> {
        let count = |names: Vec<String>| {
            let mut counts = IndexMap::<String, u32>::new();
            names.into_iter().for_each(|name| *counts.entry(name).or_default() += 1);
            Amounts(counts.into_iter().map(|(name, count)| (Name::new(name), count)).collect())
        };
        serde_untagged::UntaggedEnumVisitor::new()
            .seq(|list| list.deserialize().map(count))
            .map(|table| table.deserialize())
            .deserialize(input)
    }
}

impl TryFrom<IndexMap<String, Whole>> for Amounts {
    type Error = String;

    fn try_from(written: IndexMap<String, Whole>) -> Result<Amounts, String> {
        let read = |(name, Whole(amount))| match amount {
            0..=MOST_AMOUNT => Ok((Name::new(name), amount as u32)),
            _ => Err(format!("an amount is 0 to {MOST_AMOUNT}")),
        };
        let mut amounts: Vec<_> = written.into_iter().map(read).collect::<Result<_, _>>()?;
        amounts.retain(|entry| entry.1 > 0);
        Ok(Amounts(amounts))
    }
}

impl Serialize for Amounts {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_map(self.0.iter().map(|(name, amount)| (name, amount)))
    }
}
