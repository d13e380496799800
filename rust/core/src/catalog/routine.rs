//! The vocabulary of a day: what rooms are for, what inmates need, and the timetable's slots.

use super::{Look, Rgb};
use crate::whole_number::Whole;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::{EnumCount, IntoStaticStr, VariantArray};

macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($variants:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[derive(EnumCount, IntoStaticStr, VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($variants)* }

        impl $name {
            /// Every one, in the order of their discriminants.
            pub const ALL: &[$name] = $name::VARIANTS;
        }
    };
}

vocabulary! {
    /// What inmates come to a room for.
    Purpose {
        /// Each place is someone's own bed.
        Sleep,
        /// Those without a bed wait here.
        Hold,
        /// Meals are served.
        Eat,
        /// Deliveries become meals.
        Cook,
        /// The shower slot is spent here.
        Wash,
        /// The ill come until they are well.
        Heal,
        /// Someone from outside comes to sit opposite.
        Visit,
        /// The yard slot is spent here.
        Exercise,
        /// Free time may be.
        Socialise,
        /// Goods are made.
        Work,
    }
}

vocabulary! {
    /// Something that runs from 100, when it is met, down to 0.
    Need {
        /// Met at meals.
        Food,
        /// Met in bed.
        Sleep,
        /// Met in the shower.
        Hygiene,
        /// Met in the yard.
        Exercise,
        /// Met among others.
        Company,
        /// Lost to illness, and regained in the infirmary.
        Health,
    }
}

vocabulary! {
    /// What an hour of the timetable is for.
    Slot {
        /// In bed, with cell doors locked.
        Sleep,
        /// One meal, however many such hours follow each other.
        Eat,
        /// One wash.
        Shower,
        /// Exercise.
        Yard,
        /// The kitchen or the workshop.
        Work,
        /// Whatever each inmate needs most.
        Free,
        /// By their beds, with cell doors locked.
        LockUp,
    }
}

vocabulary! {
    /// What decides whether it is day or night. The timetable goes by the clock whichever it is.
    Light {
        /// The time of day.
        Clock,
        /// It stays day.
        Day,
        /// It stays night.
        Night,
    }
}

impl Slot {
    /// Whether cell doors are locked.
    pub fn is_locked(self) -> bool {
        matches!(self, Slot::Sleep | Slot::LockUp)
    }

    /// How the slot is shown.
    pub fn look(self) -> Look<'static> {
        let (label, color) = match self {
            Slot::Sleep => ("Sleep", Rgb(0x6f, 0x7f, 0xd8)),
            Slot::Eat => ("Eat", Rgb(0xc4, 0x9a, 0xf5)),
            Slot::Shower => ("Shower", Rgb(0x5e, 0xc4, 0xe6)),
            Slot::Yard => ("Yard", Rgb(0xcf, 0xd6, 0x6a)),
            Slot::Work => ("Work", Rgb(0xe0, 0x9a, 0x5c)),
            Slot::Free => ("Free time", Rgb(0x6f, 0xd9, 0xa0)),
            Slot::LockUp => ("Lock-up", Rgb(0xa8, 0xb0, 0xc0)),
        };
        Look { name: self.into(), label, color, glyph: None }
    }
}

/// Points an hour for each [`Need`], written as `{ food = 5, sleep = 4 }`. One left out is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Need, Whole>", into = "BTreeMap<Need, u16>")]
pub struct Rates(pub [u16; Need::COUNT]);

impl TryFrom<BTreeMap<Need, Whole>> for Rates {
    type Error = &'static str;

    fn try_from(written: BTreeMap<Need, Whole>) -> Result<Rates, &'static str> {
        let mut rates = Rates::default();
        for (need, Whole(rate)) in written {
            let rate = u16::try_from(rate).ok().filter(|&rate| rate <= 1000);
            rates.0[need as usize] = rate.ok_or("a rate is 0 to 1000 points an hour")?;
        }
        Ok(rates)
    }
}

impl From<Rates> for BTreeMap<Need, u16> {
    fn from(rates: Rates) -> Self {
        Need::ALL.iter().copied().zip(rates.0).filter(|rate| rate.1 > 0).collect()
    }
}
