//! A room as the rest of the program sees it.

use crate::catalog::{Catalog, KindId, Problem};
use crate::grid::Cell;
use strum::VariantArray;

/// All the tiles of one kind in one space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Room {
    /// Its first tile in reading order, which no other room has.
    pub anchor: Cell,
    /// Its kind, among the catalog's rooms.
    pub kind: KindId,
    /// How many tiles it has.
    pub tiles: u32,
    /// What is wrong with it.
    pub problems: Problems,
    /// Bit 0 for a floor, then one for each piece of furniture that its kind asks for.
    pub(super) lacking: u32,
    /// The first other kind in its space, or its own if there is none.
    pub(super) beside: KindId,
}

/// Something that a room must have, apart from being free of [`Problem`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitting {
    /// A floor on every tile.
    Floor,
    /// A piece of this kind of furniture.
    Furniture(KindId),
}

impl Fitting {
    /// Its kind of furniture, unless it is a floor.
    pub fn kind(self) -> Option<KindId> {
        if let Fitting::Furniture(kind) = self { Some(kind) } else { None }
    }

    /// The name that scripts read.
    pub fn name(self, catalog: &Catalog) -> &str {
        match self {
            Fitting::Floor => "floor",
            Fitting::Furniture(kind) => catalog.furniture.name(kind),
        }
    }

    /// Its name in the middle of a sentence.
    pub fn label(self, catalog: &Catalog) -> String {
        match self {
            Fitting::Floor => "floor".into(),
            Fitting::Furniture(kind) => catalog.furniture[kind].label.to_lowercase(),
        }
    }

    /// The same for some pieces of it.
    fn counted(self, catalog: &Catalog, bits: u32) -> String {
        match bits.count_ones() {
            1 => self.label(catalog),
            count => format!("{} × {count}", self.label(catalog)),
        }
    }

    /// All that a kind of room must have, each with a bit for every piece of it.
    pub(crate) fn asked(catalog: &Catalog, kind: KindId) -> impl Iterator<Item = (u32, Fitting)> {
        let furniture = catalog.rooms[kind].furniture.iter().scan(1, |at, (kind, count)| {
            *at += count;
            Some((((1 << count) - 1) << (*at - count), Fitting::Furniture(kind)))
        });
        catalog.rooms[kind].indoors.then_some((1, Fitting::Floor)).into_iter().chain(furniture)
    }
}

/// The lowest of a fitting's bits, one for each piece that has been found.
#[inline]
pub(super) fn found_bits(bits: u32, pieces: u32) -> u32 {
    bits & !bits.checked_shl(pieces).unwrap_or(0)
}

impl Room {
    /// Whether it has no problem and lacks nothing. Only then is it used.
    pub fn works(&self) -> bool {
        self.problems.is_empty() && self.lacking == 0
    }

    /// Equal for rooms of one kind that have the same faults.
    pub fn condition(&self) -> impl Ord + use<> {
        (self.kind, self.problems, self.lacking)
    }

    /// What it must have and has not.
    pub fn lacks(&self, catalog: &Catalog) -> Vec<Fitting> {
        let lacking =
            Fitting::asked(catalog, self.kind).filter(|asked| self.lacking & asked.0 != 0);
        lacking.map(|asked| asked.1).collect()
    }

    /// A sentence for each problem.
    pub fn problem_sentences(&self, catalog: &Catalog) -> impl Iterator<Item = String> {
        self.problems.iter().map(|problem| match problem {
            Problem::NotEnclosed => "Not enclosed by walls".into(),
            Problem::Shared => format!(
                "Shares its space with another room: {}",
                catalog.rooms[self.beside].label.to_lowercase()
            ),
            Problem::TooSmall => {
                format!("Too small: needs {} tiles", catalog.rooms[self.kind].least_tiles)
            }
            Problem::NoDoor => "Needs a door".into(),
        })
    }

    /// Those, and then one for all that it lacks.
    pub fn faults(&self, catalog: &Catalog) -> Vec<String> {
        let lacking =
            Fitting::asked(catalog, self.kind).filter(|asked| self.lacking & asked.0 != 0);
        let lacks = Vec::from_iter(lacking.map(|(bits, lack)| match bits & !self.lacking {
            0 => lack.counted(catalog, bits),
            has => {
                format!("{} ({} of {})", lack.label(catalog), has.count_ones(), bits.count_ones())
            }
        }));
        self.problem_sentences(catalog)
            .chain((!lacks.is_empty()).then(|| format!("Lacks: {}", lacks.join(", "))))
            .collect()
    }

    /// Each thing that its kind asks for, in words, and whether it has it.
    pub fn checklist(&self, catalog: &Catalog) -> Vec<(String, bool)> {
        let has = |(words, asked)| match asked {
            Ok(problem) => (words, !self.problems.contains(problem)),
            Err(bit) => (words, self.lacking & bit == 0),
        };
        requirements(catalog, self.kind).map(has).collect()
    }

    /// What a working room of a kind needs, in words for the player. It may be blank.
    pub fn needs(catalog: &Catalog, kind: KindId) -> String {
        let needs: Vec<String> = requirements(catalog, kind).map(|asked| asked.0).collect();
        if needs.is_empty() { String::new() } else { format!("Needs: {}", needs.join(", ")) }
    }
}

/// Each in words, with the problem or else the bit that says that it is missing.
fn requirements(
    catalog: &Catalog,
    id: KindId,
) -> impl Iterator<Item = (String, Result<Problem, u32>)> {
    let kind = &catalog.rooms[id];
    let checks = kind.checks.iter().filter_map(|&check| {
        let words = match check {
            Problem::NotEnclosed => "walls all round".into(),
            Problem::Shared => "a space of its own".into(),
            Problem::TooSmall if kind.least_tiles <= 1 => return None,
            Problem::TooSmall => format!("at least {} tiles", kind.least_tiles),
            Problem::NoDoor => "door".into(),
        };
        Some((words, Ok(check)))
    });
    checks.chain(
        Fitting::asked(catalog, id)
            .map(|(bits, fitting)| (fitting.counted(catalog, bits), Err(bits))),
    )
}

/// A set of [`Problem`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problems(u8);

impl Problems {
    /// Whether it holds none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds a problem.
    pub fn contains(self, problem: Problem) -> bool {
        self.0 >> problem as u8 & 1 != 0
    }

    /// The problems, in their fixed order.
    pub fn iter(self) -> impl Iterator<Item = Problem> {
        Problem::VARIANTS.iter().copied().filter(move |&problem| self.contains(problem))
    }

    #[inline]
    pub(super) fn with(self, problem: Problem, present: bool) -> Problems {
        Problems(self.0 | u8::from(present) << problem as u8)
    }

    #[inline]
    pub(super) fn among(self, checks: Problems) -> Problems {
        Problems(self.0 & checks.0)
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Problems {
        problems.into_iter().fold(Problems::default(), |set, problem| set.with(problem, true))
    }
}
