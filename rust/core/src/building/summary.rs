//! Tools and plans in words for the player, for the ghost's label and the command line alike.

use super::{Demolition, Plan, Tool};
use crate::catalog::{Catalog, KindId, Look};
use strum::VariantArray;

impl Tool {
    /// The kinds to offer a player, each with what it asks for or does, which may be blank.
    pub fn choices(self, catalog: &Catalog) -> Vec<(Look<'_>, String)> {
        // Orders may name this mode, but no catalog has furniture for it to take.
        let is_useless = |id| self == Tool::Demolish && id == Demolition::Furniture as KindId;
        let kinds = (0..).zip(self.kinds(catalog)).filter(|&(id, _)| !is_useless(id));
        kinds.map(|(id, look)| (look, self.note(catalog, id))).collect()
    }

    fn note(self, catalog: &Catalog, kind: KindId) -> String {
        match self {
            Tool::Paint | Tool::Fill => catalog.rooms[kind].needs(),
            Tool::Door => catalog.doors[kind].admission(),
            Tool::Demolish => Demolition::VARIANTS[usize::from(kind)].note().into(),
            _ => String::new(),
        }
    }
}

impl Demolition {
    fn note(self) -> &'static str {
        match self {
            Demolition::Structures => "Removes all that stands on a tile, and leaves its floor",
            Demolition::Furniture => "Removes furniture alone",
            Demolition::Floors => "Removes floors that have nothing on them",
            Demolition::All => "Removes structures and floors",
        }
    }
}

impl Plan {
    /// The size and the counts, such as `8 × 5: 20 to build, 2 already so`.
    pub fn headline(&self) -> String {
        let (counts, bounds) = (self.counts(), self.bounds());
        let verb = match self.tool {
            Tool::Floor | Tool::Wall | Tool::Door | Tool::Stairs => "to build",
            Tool::Paint | Tool::Fill => "to paint",
            Tool::Erase => "to erase",
            Tool::Demolish => "to demolish",
            Tool::Undo | Tool::Redo if bounds.is_empty() => {
                return format!("Nothing to {}", self.tool.name());
            }
            Tool::Spawn => "to stand on",
            Tool::Send if bounds.is_empty() => return "There is no such walker".into(),
            Tool::Send => "to walk to",
            Tool::Dismiss => return "The walker leaves".into(),
            Tool::Undo => "undone",
            Tool::Redo => "redone",
        };
        let mut parts = match counts.changed {
            0 => vec![format!("nothing {verb}")],
            changed => vec![format!("{changed} {verb}")],
        };
        if counts.same > 0 && !matches!(self.tool, Tool::Demolish | Tool::Erase) {
            parts.push(format!("{} already so", counts.same));
        }
        if counts.refused() > 0 {
            parts.push(format!("{} skipped", counts.refused()));
        }
        format!("{} × {}: {}", bounds.width, bounds.height, parts.join(", "))
    }

    /// A line for each reason, with its count when the order covers several tiles.
    pub fn reasons(&self) -> Vec<String> {
        let counts = self.counts();
        let several = counts.changed + counts.same + counts.refused() > 1;
        let line = |&(reason, tiles): &(super::Reason, u32)| match several {
            true => format!("{} ({tiles})", reason.sentence()),
            false => reason.sentence().into(),
        };
        counts.reasons.iter().map(line).collect()
    }

    /// Points to the demolition mode that would take something, when the chosen one does not.
    pub fn advice(&self) -> Option<String> {
        self.better_mode
            .map(|mode| format!("Choose “{}” to remove what is here", mode.look().label))
    }
}
