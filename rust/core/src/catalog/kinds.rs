//! What the catalog says about each kind of floor, wall, door and room.

use super::values::{self, Rgb};
use super::{Purpose, Rates, Role};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::{IntoStaticStr, VariantArray};

/// The most kinds in one section of a catalog.
const MAX_KINDS: usize = 100;

/// A kind's place in its section of the catalog.
pub type KindId = u8;

/// The kinds of one section, by name, in the order written. There is at least one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Kinds<K>(IndexMap<String, K>);

impl<K> Kinds<K> {
    /// Every kind with its name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &K)> {
        self.0.iter().map(|(name, kind)| (name.as_str(), kind))
    }

    /// The kind that has a name.
    pub fn find(&self, name: &str) -> Option<KindId> {
        self.0.get_index_of(name).map(|id| id as KindId)
    }

    /// Adds a kind, unless the section is full or the name is not valid.
    pub(crate) fn add(&mut self, name: &str, kind: K) -> Option<KindId> {
        let is_allowed = self.0.len() < MAX_KINDS && values::check_text(name).is_ok();
        is_allowed.then(|| self.0.insert_full(name.into(), kind).0 as KindId)
    }

    /// The name that orders use for a kind.
    pub fn name(&self, id: KindId) -> &str {
        self.0.get_index(id.into()).expect("the kind is in the catalog").0
    }
}

impl<K> std::ops::Index<KindId> for Kinds<K> {
    type Output = K;

    fn index(&self, id: KindId) -> &K {
        &self.0[usize::from(id)]
    }
}

impl<K> std::ops::IndexMut<KindId> for Kinds<K> {
    fn index_mut(&mut self, id: KindId) -> &mut K {
        &mut self.0[usize::from(id)]
    }
}

impl<'de, K: Deserialize<'de>> Deserialize<'de> for Kinds<K> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let kinds = IndexMap::<String, K>::deserialize(input)?;
        if !(1..=MAX_KINDS).contains(&kinds.len()) {
            return Err(D::Error::custom(format!("a section holds 1 to {MAX_KINDS} kinds")));
        }
        for name in kinds.keys() {
            values::check_text(name)
                .map_err(|why| D::Error::custom(format!("the name {name:?}: {why}")))?;
        }
        Ok(Kinds(kinds))
    }
}

/// How a kind is shown, whichever section it is in.
#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    /// The name that orders use.
    pub name: &'a str,
    /// The name that players read.
    pub label: &'a str,
    /// Its colour in 3D and in ASCII.
    pub color: Rgb,
    /// Its character in ASCII, if the catalog chooses one.
    pub glyph: Option<char>,
}

/// Declares a kind with the keys that all share. `serde(flatten)` would lose an error's line.
macro_rules! kind {
    ($(#[$doc:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            /// The name that players read.
            #[serde(deserialize_with = "values::label")]
            pub label: String,
            /// Its colour in 3D and in ASCII.
            pub color: Rgb,
            /// Its character in ASCII, if the catalog chooses one.
            #[serde(default, deserialize_with = "values::glyph")]
            pub glyph: Option<char>,
            $($fields)*
        }

        impl Kinds<$name> {
            /// How each kind is shown.
            pub fn looks(&self) -> Vec<Look<'_>> {
                self.iter()
                    .map(|(name, &$name { ref label, color, glyph, .. })| {
                        Look { name, label, color, glyph }
                    })
                    .collect()
            }
        }
    };
}
pub(super) use kind;

kind! {
    /// A kind of floor.
    FloorKind {}
}

kind! {
    /// A kind of wall.
    WallKind {
        /// How it is drawn. Every shape divides spaces alike.
        #[serde(default)]
        pub shape: WallShape,
    }
}

kind! {
    /// A kind of door.
    DoorKind {
        /// How it is drawn.
        #[serde(default)]
        pub shape: DoorShape,
        /// Who may walk through it.
        #[serde(default = "every_role", deserialize_with = "values::set")]
        pub admits: Vec<Role>,
        /// Whether, during lock-up, it lets inmates pass only toward their own bed.
        #[serde(default)]
        pub locks: bool,
    }
}

kind! {
    /// A kind of room.
    RoomKind {
        /// With fewer tiles it is too small.
        #[serde(default, deserialize_with = "values::within::<0, 1_048_576, _>")]
        pub least_tiles: u32,
        /// The problems that it can have.
        #[serde(default = "every_problem", deserialize_with = "values::set")]
        pub checks: Vec<Problem>,
        /// Whether every tile must have a floor.
        #[serde(default)]
        pub indoors: bool,
        /// The kinds of furniture that it must hold, by name.
        #[serde(default)]
        pub furniture: Vec<String>,
        /// What inmates come to it for.
        #[serde(default)]
        pub purpose: Option<Purpose>,
        /// The furniture whose spots are its places. Without this, each bare tile is one.
        #[serde(default)]
        pub places: Option<String>,
        /// What it does for someone in one of its places.
        #[serde(default)]
        pub restores: Rates,
    }
}

fn every_problem() -> Vec<Problem> {
    Problem::VARIANTS.to_vec()
}

fn every_role() -> Vec<Role> {
    Role::ALL.to_vec()
}

impl DoorKind {
    /// Whom it admits, in words for the player.
    pub fn admission(&self) -> String {
        let labels: Vec<_> =
            self.admits.iter().map(|role| role.look().label.to_lowercase()).collect();
        match labels.len() {
            0 => "Admits nobody".into(),
            all if all == Role::ALL.len() => "Admits everyone".into(),
            _ => format!("Admits {}", labels.join(", ")),
        }
    }
}

/// How a wall is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WallShape {
    /// It fills its tile.
    #[default]
    Solid,
    /// Posts and rails.
    Fence,
}

/// How a door is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DoorShape {
    /// One leaf.
    #[default]
    Solid,
    /// A barred gate.
    Bars,
    /// A frame alone.
    Open,
}

/// What can be wrong with a room, in the order in which problems are listed.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Problem {
    /// Its space reaches the map's edge or void.
    NotEnclosed,
    /// Its space holds another kind too.
    Shared,
    /// It has fewer tiles than its kind needs.
    TooSmall,
    /// No door adjoins its space, and no stairs are in it.
    NoDoor,
}

impl Problem {
    /// Every problem, in order.
    pub const ALL: &[Problem] = Problem::VARIANTS;
}
