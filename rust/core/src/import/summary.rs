//! What an import did with each thing in the save, so that nothing is dropped silently.

use crate::text::printable;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

/// What became of something, the greatest loss first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Stockade has no equivalent.
    NoEquivalent,
    /// There is one, but it was off the map or did not fit.
    NoPlace,
    /// A type of room that was added to the catalog.
    AddedKind,
    /// Something of ours that the prison needs in order to work as it did.
    Added,
    /// A room that breaks one of our rules, which this world then does without.
    Allowed,
    /// It came over, as the nearest thing that there is.
    Imported,
    /// A whole section of the save, such as its wiring.
    UnreadSection,
}

/// How many of one type had one outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// What became of them.
    pub outcome: Outcome,
    /// The save's name for them.
    #[serde(rename = "type")]
    pub name: String,
    /// Our name for what they became. Blank if nothing.
    pub became: String,
    /// Objects, tiles, rooms or hours.
    pub count: u64,
}

/// Every type in a save, with its count and outcome.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    counts: BTreeMap<(Outcome, String, String), u64>,
    /// What would stop the prison from feeding its inmates, in words for the player.
    pub warnings: Vec<String>,
}

impl Summary {
    pub(super) fn note(&mut self, outcome: Outcome, name: &str, became: &str, count: u64) {
        // Only the save's own words need to be made safe.
        let is_ours = matches!(outcome, Outcome::Added | Outcome::Allowed);
        let name = if is_ours { name.into() } else { printable(name) };
        *self.counts.entry((outcome, name, became.into())).or_default() += count;
    }

    /// Notes one thing that was placed as something of ours, or could not be.
    pub(super) fn note_placed(&mut self, is_placed: bool, name: &str, became: &str) {
        match is_placed {
            true => self.note(Outcome::Imported, name, became, 1),
            false => self.note(Outcome::NoPlace, name, "", 1),
        }
    }

    /// By outcome, and then by name.
    pub fn tallies(&self) -> impl Iterator<Item = Tally> {
        self.counts.iter().map(|((outcome, name, became), &count)| Tally {
            outcome: *outcome,
            name: name.clone(),
            became: became.clone(),
            count,
        })
    }
}

impl fmt::Display for Summary {
    /// A paragraph for each outcome.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tallies = Vec::from_iter(self.tallies());
        let paragraphs = tallies.chunk_by(|a, b| a.outcome == b.outcome).map(|group| {
            let heading = match group[0].outcome {
                Outcome::NoEquivalent => "Left out, having no equivalent",
                Outcome::NoPlace => "Left out, having no place on the map",
                Outcome::AddedKind => "Rooms kept under new kinds, which inmates do not use",
                Outcome::Added => "Added, so that it works as it did there",
                Outcome::Allowed => "Allowed in this prison, though not in others",
                Outcome::Imported => "Imported",
                Outcome::UnreadSection => "Sections not read",
            };
            let item = |Tally { outcome, name, became, count }: &Tally| match outcome {
                Outcome::UnreadSection => name.clone(),
                Outcome::Imported => format!("{count} {name} as {became}"),
                Outcome::Added | Outcome::Allowed if *count > 1 => format!("{name} × {count}"),
                _ => format!("{count} {name}"),
            };
            format!("{heading}: {}.", Vec::from_iter(group.iter().map(item)).join(", "))
        });
        let warnings = self.warnings.iter().map(|warning| format!("\n- {warning}."));
        let warnings = (!self.warnings.is_empty())
            .then(|| format!("What would stop meals:{}", String::from_iter(warnings)));
        f.write_str(&Vec::from_iter(warnings.into_iter().chain(paragraphs)).join("\n\n"))
    }
}
