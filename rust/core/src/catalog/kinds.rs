//! What the catalog says about each kind of floor, wall, door and room.

use super::values::{self, Rgb};
use super::{Amounts, Catalog, Data, Name, Names, Role};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use strum::{IntoStaticStr, VariantArray};

/// The most kinds in one section of a catalog. Some sections hold fewer.
pub(super) const MAX_KINDS: usize = 250;

/// A kind's place in its section of the catalog.
pub type KindId = u8;

/// The kinds of one section, by name, in the order written.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Kinds<K>(IndexMap<String, K>);

impl<K> Default for Kinds<K> {
    fn default() -> Kinds<K> {
        Kinds(IndexMap::new())
    }
}

impl<K> Kinds<K> {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Every kind with its id.
    pub fn entries(&self) -> impl Iterator<Item = (KindId, &K)> {
        (0..=KindId::MAX).zip(self.0.values())
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut K)> {
        self.0.iter_mut().map(|(name, kind)| (name.as_str(), kind))
    }

    /// Adds the kinds of another section that this one lacks, and returns their names.
    pub(super) fn adopt<'a>(&mut self, other: &'a Kinds<K>) -> Vec<&'a str>
    where
        K: Clone,
    {
        let new = Vec::from_iter(other.0.iter().filter(|(name, _)| !self.0.contains_key(*name)));
        self.0.extend(new.iter().map(|&(name, kind)| (name.clone(), kind.clone())));
        new.into_iter().map(|(name, _)| name.as_str()).collect()
    }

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
        let is_allowed =
            self.0.len() < super::linking::MOST_TILE_KINDS && values::check_text(name).is_ok();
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
        if kinds.len() > MAX_KINDS {
            return Err(D::Error::custom(format!("a section holds at most {MAX_KINDS} kinds")));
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

/// Declares a row with the keys that all share. `serde(flatten)` would lose an error's line.
macro_rules! row {
    ($(#[$doc:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($fields)*
            /// What one costs, for a game that charges.
            #[serde(default, deserialize_with = "values::within::<0, 1_000_000_000, _>")]
            pub price: u32,
            /// Whatever a game wants to know of it.
            #[serde(default)]
            pub data: Data,
        }
    };
}
pub(super) use row;

/// Declares a row that is seen on the map or in the timetable.
macro_rules! kind {
    ($(#[$doc:meta])* $name:ident { $($fields:tt)* }) => {
        row! {
            $(#[$doc])*
            $name {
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
    FloorKind {
        /// The points that it adds to the quality of a room that is laid with it.
        #[serde(default, deserialize_with = "values::within::<0, 10, _>")]
        pub quality: u32,
    }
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
        /// The roles that may walk through it, and so those that are like them. Without this, all.
        #[serde(default)]
        pub admits: Option<Names>,
        /// Whether, during lock-up, it lets those who are locked in pass only toward their own bed.
        #[serde(default)]
        pub locks: bool,
        /// Whether vehicles may pass, whomever else it admits.
        #[serde(default)]
        pub vehicles: bool,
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
        /// How many pieces of each kind of furniture it must hold.
        #[serde(default, deserialize_with = "Amounts::counted")]
        pub furniture: Amounts,
        /// A word by which activities ask for it and for rooms like it.
        #[serde(default)]
        pub purpose: Option<String>,
        /// The furniture whose spots are its places. Without this, each bare tile is one.
        #[serde(default)]
        pub places: Option<Name>,
        /// Points an hour for the needs of someone in one of its places.
        #[serde(default)]
        pub restores: Amounts,
        /// Its quality gains a point for each of these: tiles for each place, or in all if it names no `places`.
        #[serde(default, deserialize_with = "values::set")]
        pub spacious: Vec<u32>,
    }
}

fn every_problem() -> Vec<Problem> {
    Problem::VARIANTS.to_vec()
}

impl Catalog {
    /// Whether a kind of door lets a role through while it is not locked.
    pub fn admits(&self, door: KindId, role: Role) -> bool {
        if self.roles[role.0].drives {
            return self.doors[door].vehicles;
        }
        let Some(admitted) = &self.doors[door].admits else { return true };
        let like = |&role: &KindId| self.roles[role].like.as_ref().map(Name::id);
        std::iter::successors(Some(role.0), like).any(|role| admitted.contains(role))
    }

    /// Whom a kind of door admits, in words for the player.
    pub fn admission(&self, door: KindId) -> String {
        let is_admitted = |role| self.admits(door, Role(role));
        let roles = self.roles.entries().filter(|&(role, _)| is_admitted(role));
        let labels = Vec::from_iter(roles.map(|(_, role)| role.label.to_lowercase()));
        let is_open = self.roles.entries().all(|(id, role)| role.drives || is_admitted(id));
        match labels.len() {
            0 => "Admits nobody".into(),
            _ if is_open => "Admits everyone".into(),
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
