//! The words of `lore.toml`.

use super::Rarity;
use crate::catalog::Thing;
use serde::Deserialize;
use std::{collections::HashMap, sync::LazyLock};

pub(super) static LORE: LazyLock<Lore> = LazyLock::new(|| {
    toml::from_str(include_str!("lore.toml")).expect("the built-in lore is valid")
});

#[derive(Deserialize)]
pub(super) struct Lore {
    pub temperaments: Vec<String>,
    pub titles: Vec<String>,
    pub sightings: Vec<String>,
    pub diets: Vec<String>,
    pub replies: HashMap<String, Vec<String>>,
    #[serde(flatten)]
    families: HashMap<String, Family>,
}

#[derive(Deserialize)]
pub(super) struct Family {
    pub names: Vec<String>,
    pub breeds: Vec<(String, Rarity, u32)>,
    pub notes: Vec<String>,
}

impl Lore {
    pub fn family(&self, creature: Thing) -> &Family {
        &self.families[if creature == Thing::Villager { "person" } else { creature.into() }]
    }
}
