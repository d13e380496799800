//! A save's content is named sections, each with a version of its own. So a field that is added
//! later changes one section, and leaves the rest as they are.

use super::LoadError;
use crate::codec::{self, at_most};
use crate::text::printable;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

const MOST_SECTIONS: usize = 256;

/// Something that is saved as one section.
pub(super) trait Section: Serialize + DeserializeOwned {
    /// Raise it with any change to what the type writes, and read the old one in [`Section::upgrade`].
    const VERSION: u32 = 1;

    /// Reads the bytes of an earlier version.
    fn upgrade(version: u32, _bytes: &[u8]) -> Result<Self, String> {
        Err(format!("it has no version {version}"))
    }

    fn read(version: u32, bytes: &[u8]) -> Result<Self, String> {
        if version == Self::VERSION { codec::decode(bytes) } else { Self::upgrade(version, bytes) }
    }
}

#[derive(Serialize, Deserialize)]
struct Listing<'a> {
    name: &'a str,
    version: u32,
    #[serde(serialize_with = "codec::as_bytes")]
    bytes: &'a [u8],
}

#[derive(Default)]
pub(super) struct Writer(Vec<(String, u32, Vec<u8>)>);

impl Writer {
    pub fn add<S: Section>(&mut self, name: &str, section: &S) {
        self.0.push((name.into(), S::VERSION, codec::encode(section)));
    }

    pub fn finish(self) -> Vec<u8> {
        let entries =
            self.0.iter().map(|(name, version, bytes)| Listing { name, version: *version, bytes });
        codec::encode(&Vec::from_iter(entries))
    }
}

#[derive(Deserialize)]
pub(super) struct Reader<'a>(
    #[serde(borrow, deserialize_with = "at_most::<MOST_SECTIONS, _, _>")] Vec<Listing<'a>>,
);

impl<'a> Reader<'a> {
    pub fn new(content: &'a [u8]) -> Result<Reader<'a>, LoadError> {
        codec::decode(content).map_err(LoadError::Corrupt)
    }

    /// One that a save may lack.
    pub fn optional<S: Section>(&mut self, name: &str) -> Result<Option<S>, LoadError> {
        let Some(at) = self.0.iter().position(|entry| entry.name == name) else { return Ok(None) };
        let Listing { version, bytes, .. } = self.0.remove(at);
        if version > S::VERSION {
            return Err(LoadError::NewerSection(name.into()));
        }
        S::read(version, bytes)
            .map(Some)
            .map_err(|why| LoadError::Corrupt(format!("in its section {name}, {why}")))
    }

    pub fn take<S: Section>(&mut self, name: &str) -> Result<S, LoadError> {
        self.optional(name)?
            .ok_or_else(|| LoadError::Corrupt(format!("its section {name} is missing")))
    }

    /// A section that nothing has read would be lost at the next save.
    pub fn finish(self) -> Result<(), LoadError> {
        self.0
            .first()
            .map_or(Ok(()), |unknown| Err(LoadError::NewerSection(printable(unknown.name))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct OldBank {
        balance: i64,
    }

    impl Section for OldBank {}

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Bank {
        balance: i64,
        loan: u32,
    }

    impl Section for Bank {
        const VERSION: u32 = 2;

        fn upgrade(version: u32, bytes: &[u8]) -> Result<Bank, String> {
            OldBank::read(version, bytes).map(|OldBank { balance }| Bank { balance, loan: 0 })
        }
    }

    fn saved(bank: &impl Section) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.add("bank", bank);
        writer.add("catalog", &"after it".to_owned());
        writer.finish()
    }

    #[test]
    fn a_section_that_gains_a_field_still_opens_from_before_and_leaves_the_others_alone() {
        for (file, loan) in
            [(saved(&OldBank { balance: -7 }), 0), (saved(&Bank { balance: -7, loan: 9 }), 9)]
        {
            let mut reader = Reader::new(&file).unwrap();
            assert_eq!(reader.take::<Bank>("bank").unwrap(), Bank { balance: -7, loan });
            assert_eq!(reader.take::<String>("catalog").unwrap(), "after it");
            reader.finish().unwrap();
        }
    }

    #[test]
    fn an_older_build_refuses_a_newer_or_unknown_section_by_name() {
        let file = saved(&Bank { balance: 1, loan: 1 });
        let mut reader = Reader::new(&file).unwrap();
        assert!(
            matches!(reader.take::<OldBank>("bank"), Err(LoadError::NewerSection(name)) if name == "bank")
        );
        assert!(matches!(reader.finish(), Err(LoadError::NewerSection(name)) if name == "catalog"));
    }
}
