//! What a player can point at and touch.

use super::{Look, Rgb, Species};
use strum::EnumCount;

/// A kind of thing that answers a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Thing {
    Tree,
    Flower,
    House,
    Field,
    Cloud,
    Villager,
    /// An inmate, a guard or a caller at the prison.
    Person,
    Wild(Species),
}

impl From<Thing> for &'static str {
    fn from(thing: Thing) -> &'static str {
        thing.words()[0]
    }
}

impl Thing {
    /// The one that is angled for.
    pub const FISH: Thing = Thing::Wild(Species::Fish);

    /// Every kind. GDScript knows them by number, so wildlife, which may grow, comes last.
    pub const ALL: &[Thing] = &{
        use Thing::*;
        const FIRST: [Thing; 7] = [Tree, Flower, House, Field, Cloud, Villager, Person];
        let (mut all, mut at) = ([Tree; FIRST.len() + Species::COUNT], 0);
        while at < all.len() {
            all[at] =
                if at < FIRST.len() { FIRST[at] } else { Wild(Species::ALL[at - FIRST.len()]) };
            at += 1;
        }
        all
    };

    /// Whether it moves about, and so is known by a number rather than by its tile.
    pub fn is_creature(self) -> bool {
        !matches!(self, Thing::Tree | Thing::Flower | Thing::House | Thing::Field | Thing::Cloud)
    }

    /// How the kind is shown.
    pub fn look(self) -> Look<'static> {
        Look { name: self.into(), label: self.words()[1], color: Rgb::default(), glyph: None }
    }

    /// What a touch does to it, for the player.
    pub fn deed(self) -> &'static str {
        self.words()[2]
    }

    /// Its name, its label and its deed.
    fn words(self) -> [&'static str; 3] {
        match self {
            Thing::Tree => ["tree", "Tree", "Chop it"],
            Thing::Flower => ["flower", "Flower", "Pick it"],
            Thing::House => ["house", "House", "Knock"],
            Thing::Field => ["field", "Field", "Ruffle it"],
            Thing::Cloud => ["cloud", "Cloud", "Wring it out"],
            Thing::Villager => ["villager", "Villager", "Say hello"],
            Thing::Person => ["person", "Person", "Say hello"],
            Thing::Wild(species) => [species.into(), species.traits().label, species.traits().deed],
        }
    }
}
