//! The kinds of wildlife. Each is a variant and a row here, and a table of cards in `hands/lore.toml`.

use super::{LandTuning, Rgb};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// A kind of wildlife. Add a new one last, since saves keep them by number.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Species {
    Bee,
    Fish,
    Firefly,
    Butterfly,
    Bird,
}

/// How a species comes, moves and goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It goes from flower to flower, and new ones come up where it has been.
    Pollinates,
    /// It swims along the shore, and turns where the shallows end.
    Swims,
    /// It wanders, and leaves when its hours end.
    Wanders {
        /// Or else by day.
        at_night: bool,
    },
    /// It comes by day, finds a flower, settles, and fades.
    Settles,
    /// It crosses the land high up, with others.
    Crosses,
}

/// How a species is drawn in 3D.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Build {
    Bee,
    Fish,
    Glow,
    Butterfly,
    Bird,
}

/// What a species is like.
pub struct SpeciesTraits {
    /// Its name for the player.
    pub label: &'static str,
    /// What a touch does to it, for the player.
    pub deed: &'static str,
    /// The most on 64×64 tiles.
    pub limit: fn(&LandTuning) -> u32,
    /// How it lives.
    pub habit: Habit,
    /// It moves once in this many ticks.
    pub period: u64,
    /// The length of a move, in 256ths of a tile.
    pub stride: i32,
    /// Whether a touch puts it to flight.
    pub flees: bool,
    /// Its shape.
    pub build: Build,
    /// Its character.
    pub glyph: char,
    /// Each creature has one of these.
    pub colors: &'static [Rgb],
    /// That of a legendary one, if it differs.
    pub legendary_color: Option<Rgb>,
}

impl Species {
    /// Every species, in the order of their discriminants.
    pub const ALL: &[Species] = Species::VARIANTS;

    /// The one table of what each is like.
    #[inline]
    pub fn traits(self) -> &'static SpeciesTraits {
        match self {
            Species::Bee => &SpeciesTraits {
                label: "Bee",
                deed: "Tickle it",
                limit: |land| land.bees,
                habit: Habit::Pollinates,
                period: 1,
                stride: 90,
                flees: false,
                build: Build::Bee,
                glyph: '∞',
                colors: &[Rgb(0xff, 0xc8, 0x2e)],
                legendary_color: None,
            },
            Species::Fish => &SpeciesTraits {
                label: "Fish",
                deed: "Cast a line",
                limit: |land| land.fish,
                habit: Habit::Swims,
                period: 4,
                stride: 150,
                flees: false,
                build: Build::Fish,
                glyph: '∝',
                colors: &[Rgb(0xff, 0x9a, 0x5c)],
                legendary_color: Some(Rgb(0xff, 0xe6, 0x3c)),
            },
            Species::Firefly => &SpeciesTraits {
                label: "Firefly",
                deed: "Cup it",
                limit: |land| land.fireflies,
                habit: Habit::Wanders { at_night: true },
                period: 2,
                stride: 60,
                flees: false,
                build: Build::Glow,
                glyph: '•',
                colors: &[Rgb(0xd9, 0xf5, 0x62)],
                legendary_color: None,
            },
            Species::Butterfly => &SpeciesTraits {
                label: "Butterfly",
                deed: "Shoo it",
                limit: |land| land.butterflies,
                habit: Habit::Settles,
                period: 1,
                stride: 55,
                flees: true,
                build: Build::Butterfly,
                glyph: 'ж',
                colors: &[Rgb(0xff, 0x8f, 0xd0), Rgb(0x7f, 0xc8, 0xff), Rgb(0xff, 0xf2, 0xc0)],
                legendary_color: None,
            },
            Species::Bird => &SpeciesTraits {
                label: "Bird",
                deed: "Startle it",
                limit: |land| land.birds,
                habit: Habit::Crosses,
                period: 1,
                stride: 170,
                flees: true,
                build: Build::Bird,
                glyph: 'v',
                colors: &[Rgb(0xf4, 0xf4, 0xf8)],
                legendary_color: None,
            },
        }
    }
}
