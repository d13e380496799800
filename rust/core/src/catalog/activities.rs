//! What the catalog says about each thing that agents do, and how they choose among those.

use super::kinds::{KindId, row};
use super::names::one_or_many;
use super::{Amounts, Data, Name, Names, VenueId, values};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{EnumCount, IntoStaticStr, VariantArray};

row! {
    /// Something that an agent goes somewhere to do.
    ActivityKind {
        /// What someone at it is doing, in words for the player.
        #[serde(deserialize_with = "values::label")]
        pub doing: String,
        /// The same on the way there, if that differs.
        #[serde(default, deserialize_with = "values::some_label")]
        pub going: Option<String>,
        /// What an alert calls it, as in "3 inmates missed a meal". Without this none counts them.
        #[serde(default, deserialize_with = "values::some_label")]
        pub label: Option<String>,
        /// Where it is done. With a `room` that is a room, unless this says otherwise.
        #[serde(default)]
        pub at: Where,
        /// The rooms that it is done in, by their names or purposes.
        #[serde(default, deserialize_with = "one_or_many")]
        pub room: Vec<String>,
        /// The furniture that it is done at, in place of the room's own places.
        #[serde(default)]
        pub object: Option<Name>,
        /// Which of that furniture's spots, if not any.
        #[serde(default)]
        pub spot: Option<String>,
        /// Whether the catalog may lack its rooms or furniture. It is then never done.
        #[serde(default)]
        pub optional: bool,
        /// What is fetched first, within the room.
        #[serde(default)]
        pub fetch: Option<Fetch>,
        /// Whether it is done on any bare tile, whatever places the room has.
        #[serde(default)]
        pub on_floor: bool,
        /// What is carried to its room from another.
        #[serde(default)]
        pub haul: Option<Haul>,
        /// It is done beside someone who is at this activity, the neediest first.
        #[serde(default)]
        pub tends: Option<Name>,
        /// The points that it gives that someone when it is done.
        #[serde(default)]
        pub gives: Amounts,
        /// Whether it is done at the nearest dirt, which it clears.
        #[serde(default)]
        pub cleans: bool,
        /// So many times in ten thousand, it leaves dirt nearby.
        #[serde(default, deserialize_with = "values::within::<0, 10_000, _>")]
        pub soils: u32,
        /// Whether it is no trouble if it cannot be done.
        #[serde(default)]
        pub quiet: bool,
        /// What a second agent must be doing at the same piece of furniture.
        #[serde(default)]
        pub with: Option<Name>,
        /// The need that it is for. The neediest are served first.
        #[serde(default)]
        pub need: Option<Name>,
        /// How long it takes. With neither this nor `until`, it lasts until something else calls.
        #[serde(default, deserialize_with = "values::within::<0, 7200, _>")]
        pub ticks: u32,
        /// It goes on until its need has this many points.
        #[serde(default, deserialize_with = "values::within::<0, 100, _>")]
        pub until: u32,
        /// Whether they come and wait when every place is taken.
        #[serde(default)]
        pub queue: bool,
        /// Whether those with far to go set out before its slot begins.
        #[serde(default)]
        pub early: bool,
        /// Whether locked doors let them through to it.
        #[serde(default)]
        pub homeward: bool,
        /// Whether it is only for those who cannot get to a bed of their own.
        #[serde(default)]
        pub without_bed: bool,
        /// Whether they run there.
        #[serde(default)]
        pub runs: bool,
        /// Their standing at doors on the way, if not their own.
        #[serde(default)]
        pub role: Option<Name>,
        /// Points an hour that it gives to needs.
        #[serde(default)]
        pub restores: Amounts,
        /// Whether the room's `restores` count too.
        #[serde(default = "values::yes")]
        pub room_restores: bool,
        /// Points an hour that it takes from needs, beyond their decay.
        #[serde(default)]
        pub drains: Amounts,
        /// Items that it uses up as it begins.
        #[serde(default)]
        pub takes: Amounts,
        /// Items that it makes in an hour.
        #[serde(default)]
        pub makes: Amounts,
        /// The item of which one goes into each that it makes.
        #[serde(default)]
        pub from: Option<Name>,
        /// What the agent pays the player when it is done.
        #[serde(default, deserialize_with = "values::within::<0, 1_000_000_000, _>")]
        pub fee: u32,
        /// What they do when it is done: the first of these that holds.
        #[serde(default)]
        pub next: Choices,
        /// Whether a game is asked what they do next. If it does not answer in that tick, `next` holds.
        #[serde(default)]
        pub asks: bool,
        /// What linking has found out about it.
        #[serde(skip)]
        pub(crate) links: Links,
    }
}

/// What follows for an activity from the rest of its catalog.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Links {
    pub known: Activity,
    pub venue: Option<VenueId>,
    pub fetch_venue: Option<VenueId>,
    /// False if it is `optional` and a game has left out its furniture.
    pub is_possible: bool,
    /// Its furniture, if it is for a `minor` need. Nobody thinks of it until a piece is built.
    pub luxury: Option<KindId>,
    /// Whether it takes, and whether it makes or makes from, an item that rooms keep.
    pub takes_pooled: bool,
    pub makes_pooled: bool,
    /// The activities that are done `with` this one.
    pub serves: Vec<KindId>,
}

impl ActivityKind {
    /// Whether it comes to an end by itself. Someone who has set out for such a one sees it through.
    #[inline]
    pub fn has_end(&self) -> bool {
        self.ticks > 0 || self.until > 0
    }

    /// Rules in Rust say where and for how long some activities are done, so their rows must not.
    pub(super) fn is_fit_to_give(&self) -> bool {
        use Activity::{Escaping, Leaving, Released};
        let leaves = matches!(self.known(), Leaving | Released | Escaping);
        !self.known().is_given()
            || (self.at == if leaves { Where::Edge } else { Where::Anywhere }
                && !(self.has_end() || self.without_bed)
                && self.object.is_none()
                && self.takes.is_empty()
                && self.makes.is_empty())
    }

    /// Whether an order can tell someone to do it. Those that only rules in Rust give out would
    /// not mean what they say.
    pub fn can_be_assigned(&self) -> bool {
        let is_plain = matches!(self.known(), Activity::Walking | Activity::Leaving);
        self.links.is_possible && (is_plain || !self.known().is_given())
    }

    /// Which of those that Rust knows by name it is.
    #[inline]
    pub fn known(&self) -> Activity {
        self.links.known
    }
}

/// Where an activity is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Where {
    /// On a free tile nearby, or wherever the agent is sent.
    #[default]
    Anywhere,
    /// At a place in a room.
    Room,
    /// At a place in a room that is the agent's own for good.
    Bed,
    /// At a piece of furniture in the room that the agent is in already.
    Here,
    /// On the map's edge, by which the agent then leaves the world.
    Edge,
}

/// Something to pick up on the way to a place. Any number can do so at once, and in a room
/// without that furniture nobody has to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fetch {
    /// What is carried.
    pub item: Name,
    /// The furniture that it comes from.
    pub from: Name,
    /// Words for the player.
    #[serde(deserialize_with = "values::label")]
    pub doing: String,
}

/// An item to carry from the furniture of one room to that of another, which is short of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haul {
    /// What is carried. It must be `pooled`.
    pub item: Name,
    /// The rooms that it comes from, by their names or purposes.
    #[serde(deserialize_with = "one_or_many")]
    pub from: Vec<String>,
    /// The most that one trip takes.
    #[serde(deserialize_with = "values::within::<1, 1_000_000, _>")]
    pub load: u32,
    /// Words for the player, on the way to pick it up.
    #[serde(deserialize_with = "values::label")]
    pub doing: String,
}

/// An activity, and when to choose it. With both `below` and `chance`, either is enough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
pub struct Choice {
    /// The activity.
    #[serde(rename = "do")]
    pub activity: Name,
    /// It holds while a need has fewer points than this.
    #[serde(default, deserialize_with = "values::within::<0, 100, _>")]
    pub below: u32,
    /// That need, if not the activity's own.
    #[serde(default)]
    pub need: Option<Name>,
    /// It holds this many times in ten thousand.
    #[serde(default, deserialize_with = "values::within::<0, 10_000, _>")]
    pub chance: u32,
    /// It holds only in these slots. Without any, in all.
    #[serde(default)]
    pub during: Names,
}

impl Serialize for Choice {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        Choice::serialize(self, output)
    }
}

/// One that always holds is just its activity's name.
impl<'de> Deserialize<'de> for Choice {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Choice, D::Error> {
        let always = |name: &str| Choice {
            activity: Name::new(name.into()),
            below: 0,
            need: None,
            chance: 0,
            during: Names::default(),
        };
        serde_untagged::UntaggedEnumVisitor::new()
            .string(|name| Ok(always(name)))
            .map(|table| Choice::deserialize(serde::de::value::MapAccessDeserializer::new(table)))
            .deserialize(input)
    }
}

/// Choices in order of preference.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Choices(#[serde(deserialize_with = "one_or_many")] pub Vec<Choice>);

impl Choices {
    /// The activities among them.
    pub fn ids(&self) -> impl Iterator<Item = KindId> + Clone {
        self.0.iter().map(|choice| choice.activity.id())
    }
}

/// The activities that the prison, villages and scripts know by name. Godot keeps them by number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumCount, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the catalog's rows say it")]
pub enum Activity {
    Idle,
    Arriving,
    Leaving,
    Sleeping,
    Resting,
    Held,
    Eating,
    Cooking,
    Washing,
    Healing,
    Visiting,
    Exercising,
    Socialising,
    Working,
    Escaping,
    Caught,
    Patrolling,
    Chasing,
    Escorting,
    Delivering,
    UsingToilet,
    Released,
    Prowling,
    Walking,
    Chopping,
    Farming,
    Harvesting,
    RaisingAHouse,
    Courting,
    AtHome,
    Chatting,
    Lounging,
    Exploring,
    Fishing,
    Trading,
    Calling,
    Constructing,
    Demolishing,
    FetchingMaterials,
    MakingWay,
    Supplying,
    /// One of a game's own.
    #[default]
    Other,
}

impl Activity {
    /// Every one, in the order of their discriminants.
    pub const ALL: &[Activity] = Activity::VARIANTS;

    /// Whether it means anything only in a catalog that has a prison.
    pub(super) fn is_of_prison(self) -> bool {
        (Activity::Arriving as u8..=Activity::Prowling as u8).contains(&(self as u8))
            && self != Activity::Leaving
    }

    /// Whether only rules in Rust give it out.
    fn is_given(self) -> bool {
        !(Activity::Sleeping as u8..=Activity::Working as u8).contains(&(self as u8))
            && !matches!(self, Activity::UsingToilet | Activity::Other)
    }

    /// The one that players and scripts take it for.
    pub fn as_seen(self) -> Activity {
        match self {
            Activity::Released => Activity::Leaving,
            Activity::Prowling => Activity::Escaping,
            other => other,
        }
    }
}
