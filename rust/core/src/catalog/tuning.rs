//! The catalog's tables of numbers. A key that a game leaves out has its built-in value.

use super::layers::{CORE_TOML, PRISON_TOML};
use crate::whole_number::Whole;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::LazyLock};

/// Read apart from the built-in catalog, which is itself made through these tables.
static DEFAULTS: LazyLock<toml::Table> = LazyLock::new(|| {
    let read = |text: &str| text.parse::<toml::Table>().expect("the built-in catalog is TOML");
    [CORE_TOML, PRISON_TOML].into_iter().flat_map(read).collect()
});

macro_rules! tuning {
    ($(#[$doc:meta])* $name:ident in $table:ident { $($(#[$key_doc:meta])* $key:ident: $range:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(try_from = "BTreeMap<String, Whole>")]
        pub struct $name { $($(#[$key_doc])* pub $key: u32,)* }

        impl TryFrom<BTreeMap<String, Whole>> for $name {
            type Error = String;

            fn try_from(mut written: BTreeMap<String, Whole>) -> Result<$name, String> {
                let table = $name {
                    $($key: take(&mut written, stringify!($table), stringify!($key), $range)?,)*
                };
                match written.keys().next() {
                    Some(key) => Err(format!("unknown key `{key}`, expected one of {}", stringify!($($key),*))),
                    None => Ok(table),
                }
            }
        }
    };
}

fn take(
    written: &mut BTreeMap<String, Whole>,
    table: &str,
    key: &str,
    range: std::ops::RangeInclusive<u32>,
) -> Result<u32, String> {
    let value = written
        .remove(key)
        .map(|whole| whole.0)
        .or_else(|| DEFAULTS.get(table)?.get(key)?.as_integer());
    let value = value.ok_or_else(|| format!("the built-in catalog lacks `{key}` in [{table}]"))?;
    let error = || format!("`{key}` must be from {} to {}", range.start(), range.end());
    u32::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(error)
}

tuning! {
    /// The numbers of prison life. A chance is in ten-thousandths, for each inmate and hour.
    PrisonTuning in prison {
        /// Inmates set out over this many ticks after the hour.
        stagger_ticks: 1..=250,
        /// The shortest sentence.
        least_days: 1..=1000,
        /// A sentence is longer by up to this.
        extra_days: 0..=1000,
        /// A need below this is unmet.
        unmet_below: 0..=100,
        /// After this many hours with a need unmet, an inmate is desperate.
        desperate_hours: 1..=48,
        /// The chance of falling ill.
        illness_chance: 0..=10_000,
        /// The same for someone desperate.
        desperate_illness_chance: 0..=10_000,
        /// The chance of making for a way out that is open.
        escape_chance: 0..=10_000,
        /// The chance that someone desperate tries, whether or not there is one.
        desperate_escape_chance: 0..=10_000,
        /// The chance of a visit in free time.
        visit_chance: 0..=10_000,
        /// How many tiles away a guard may notice someone escaping.
        guard_sight: 1..=64,
    }
}

tuning! {
    /// The numbers of wild land. Limits are for 64×64 tiles, and scale with area. A chance is in
    /// ten-thousandths.
    LandTuning in land {
        /// The percentage of its weight that each octave of the noise hands on.
        persistence: 0..=100,
        /// The most villagers.
        villagers: 0..=200,
        /// The most buildings.
        houses: 0..=100,
        /// The most trees.
        trees: 0..=2000,
        /// How many forests there are at the start.
        forests: 0..=64,
        /// The most flowers.
        flowers: 0..=2000,
        /// How many clouds there are.
        clouds: 0..=20,
        /// The most bees.
        bees: 0..=200,
        /// The most fish.
        fish: 0..=200,
        /// The most fireflies.
        fireflies: 0..=200,
        /// The most butterflies.
        butterflies: 0..=200,
        /// The most birds.
        birds: 0..=200,
        /// About how long a villager lives.
        lifetime_ticks: 100..=1_000_000,
        /// How often each tree may seed another.
        seed_ticks: 1..=100_000,
        /// The chance that it does.
        seed_chance: 0..=10_000,
        /// How long a butterfly stays once it has settled.
        butterfly_ticks: 20..=60_000,
        /// What a building costs.
        house_wood: 0..=30,
        /// What a tree yields to a villager.
        tree_wood: 1..=1000,
        /// What a field yields.
        harvest_food: 1..=1000,
        /// The chance, every 25 ticks, that a village's crops stop growing.
        drought_chance: 0..=10_000,
        /// For how long.
        drought_ticks: 0..=1_000_000,
    }
}

tuning! {
    /// The numbers of a career.
    CareerTuning in career {
        /// The money that it starts with.
        funds: 0..=1_000_000_000,
        /// What it owes the bank at the start.
        first_loan: 0..=1_000_000_000,
        /// The most that the bank lends.
        most_loan: 0..=1_000_000_000,
        /// The percentage of the loan that a day costs.
        interest: 0..=100,
        /// What the one bailout leaves in hand. With 0 there is none.
        bailout: 0..=1_000_000_000,
        /// The percentage of the income that is kept back from then on.
        bailout_share: 0..=100,
        /// What a day of grade A earns for each inmate.
        grade_bonus: 0..=1_000_000,
        /// What an escape costs.
        fine: 0..=1_000_000_000,
        /// After this many hours in debt comes the last warning.
        debt_hours: 1..=10_000,
        /// After this many more, bankruptcy.
        warning_hours: 1..=10_000,
        /// How many grants may be under way.
        grants_at_once: 1..=10,
    }
}

impl Default for CareerTuning {
    fn default() -> CareerTuning {
        BTreeMap::new().try_into().expect("the built-in catalog has every key")
    }
}

tuning! {
    /// The numbers of building in a career.
    ConstructionTuning in construction {
        /// How many builders a career starts with.
        builders: 0..=1000,
        /// For how many jobs a builder carries materials at once.
        load: 1..=1000,
        /// The same for a lorry.
        lorry_load: 1..=100_000,
        /// What a flight of stairs costs.
        stairs_price: 0..=1_000_000_000,
        /// How long it takes to lay or lift a tile of floor.
        floor_ticks: 1..=300,
        /// The same to build a tile of wall.
        wall_ticks: 1..=300,
        /// The same to hang a door.
        door_ticks: 1..=300,
        /// The same to build stairs.
        stairs_ticks: 1..=300,
        /// The same to put up a piece of furniture.
        furniture_ticks: 1..=300,
        /// The same to take any of those four away.
        removal_ticks: 1..=300,
    }
}
