//! What a player can point at and touch.

use super::{Look, Rgb};
use strum::{IntoStaticStr, VariantArray};

/// A kind of thing that answers a touch. Add a new one last, since GDScript knows them by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Thing {
    Tree,
    Flower,
    House,
    Field,
    Cloud,
    Bee,
    Fish,
    Firefly,
    Butterfly,
    Bird,
    Villager,
    /// An inmate, a guard or a caller at the prison.
    Person,
}

impl Thing {
    /// Every kind, in the order of their discriminants.
    pub const ALL: &[Thing] = Thing::VARIANTS;

    /// Whether it moves about, and so is known by a number rather than by its tile.
    pub fn is_creature(self) -> bool {
        !matches!(self, Thing::Tree | Thing::Flower | Thing::House | Thing::Field | Thing::Cloud)
    }

    /// How the kind is shown.
    pub fn look(self) -> Look<'static> {
        Look { name: self.into(), label: self.words().0, color: Rgb::default(), glyph: None }
    }

    /// What a touch does to it, for the player.
    pub fn deed(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Thing::Tree => ("Tree", "Chop it"),
            Thing::Flower => ("Flower", "Pick it"),
            Thing::House => ("House", "Knock"),
            Thing::Field => ("Field", "Ruffle it"),
            Thing::Cloud => ("Cloud", "Wring it out"),
            Thing::Bee => ("Bee", "Tickle it"),
            Thing::Fish => ("Fish", "Cast a line"),
            Thing::Firefly => ("Firefly", "Cup it"),
            Thing::Butterfly => ("Butterfly", "Shoo it"),
            Thing::Bird => ("Bird", "Startle it"),
            Thing::Villager => ("Villager", "Say hello"),
            Thing::Person => ("Person", "Say hello"),
        }
    }
}
