//! A card for each creature. It follows from the world's seed and the creature's number alone.

use super::lore::LORE;
use crate::agents::name;
use crate::catalog::Thing;
use crate::dice::Dice;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

/// How seldom the like of a creature is met.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Legendary,
}

impl Rarity {
    /// Every rarity, the commonest first.
    pub const ALL: &[Rarity] = Rarity::VARIANTS;

    /// That of a creature, without making its whole card.
    pub fn of(seed: &str, creature: Thing, number: u32) -> Rarity {
        Rarity::roll(&mut dice_of(seed, creature, number))
    }

    fn roll(dice: &mut Dice) -> Rarity {
        match dice.below(100) {
            0..55 => Rarity::Common,
            55..82 => Rarity::Uncommon,
            82..95 => Rarity::Rare,
            _ => Rarity::Legendary,
        }
    }
}

/// People and wildlife are numbered apart. Someone released keeps their card in the village.
fn dice_of(seed: &str, creature: Thing, number: u32) -> Dice {
    let is_person = matches!(creature, Thing::Villager | Thing::Person);
    Dice::numbered(seed, u64::from(number) << 1 | u64::from(is_person))
}

/// What there is to know of one creature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Card {
    pub name: String,
    pub species: &'static str,
    pub milligrams: u64,
    pub temperament: &'static str,
    pub rarity: Rarity,
    pub notes: String,
    pub fish: Option<FishFacts>,
}

/// What only a fish's card has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub struct FishFacts {
    pub centimetres: u32,
    pub sex: &'static str,
    pub diet: &'static str,
    /// Decides how it is pictured.
    pub art_seed: u32,
}

impl Card {
    /// The card of a creature, whether or not it is still about.
    pub fn of(seed: &str, creature: Thing, number: u32) -> Card {
        let (mut dice, family) = (dice_of(seed, creature, number), LORE.family(creature));
        let rarity = Rarity::roll(&mut dice);
        let breeds: Vec<_> = family.breeds.iter().filter(|breed| breed.1 == rarity).collect();
        let (species, _, usual) = *dice.pick(&breeds);
        let size = u64::from(*usual) * u64::from(70 + dice.below(31) + dice.below(31)) / 100;
        let fish = (creature == Thing::FISH).then(|| FishFacts {
            centimetres: size as u32,
            sex: ["Female", "Male"][dice.below(2) as usize],
            diet: dice.pick(&LORE.diets).as_str(),
            art_seed: dice.below(u32::MAX),
        });
        let name = match () {
            () if family.names.is_empty() => name(seed, number),
            () if rarity == Rarity::Common => dice.pick(&family.names).clone(),
            () => format!("{} {}", dice.pick(&family.names), dice.pick(&LORE.titles)),
        };
        Card {
            name,
            species,
            // A fish weighs about 11 mg for each cube of its length.
            milligrams: fish.map_or(size, |_| size.pow(3) * u64::from(90 + dice.below(45)) / 10),
            temperament: dice.pick(&LORE.temperaments).as_str(),
            rarity,
            notes: format!("{} {}", dice.pick(&family.notes), dice.pick(&LORE.sightings)),
            fish,
        }
    }

    /// All but the name and the notes, each with its heading, as players read them.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let weight = match self.milligrams {
            light @ ..1000 => format!("{light} mg"),
            middling @ ..10_000 => format!("{:.1} g", middling as f64 / 1e3),
            middling @ ..1_000_000 => format!("{} g", middling / 1000),
            heavy => format!("{:.1} kg", heavy as f64 / 1e6),
        };
        let of_fish = |heading, fact: fn(FishFacts) -> String| Some((heading, fact(self.fish?)));
        let facts = [
            Some(("Species", self.species.into())),
            Some(("Rarity", <&str>::from(self.rarity).into())),
            of_fish("Length", |fish| format!("{} cm", fish.centimetres)),
            Some(("Weight", weight)),
            of_fish("Sex", |fish| fish.sex.into()),
            Some(("Temperament", self.temperament.into())),
            of_fish("Diet", |fish| fish.diet.into()),
        ];
        facts.into_iter().flatten().collect()
    }
}
