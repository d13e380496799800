//! What the catalog says about those who walk: their kinds, roles and needs, the timetable's slots,
//! and items.

use super::activities::Choices;
use super::kinds::{KindId, Kinds, Look, kind, row};
use super::values::{self, Rgb};
use super::{Amounts, Data, Name, Names};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// Someone's standing at doors: a row of the catalog's `roles`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Role(pub KindId);

impl Role {
    /// Staff, and anyone they escort, such as an inmate on arrival or release.
    pub const STAFF: Role = Role(0);
    /// An inmate going about the day.
    pub const INMATE: Role = Role(1);
    /// Anyone from outside.
    pub const PUBLIC: Role = Role(2);
    /// Someone from outside on the way to or from a visit.
    pub const VISITOR: Role = Role(3);
    /// The roles with which every catalog begins, and their names.
    pub const BUILT_IN: [(Role, &str); 4] = [
        (Role::STAFF, "staff"),
        (Role::INMATE, "inmate"),
        (Role::PUBLIC, "public"),
        (Role::VISITOR, "visitor"),
    ];
}

kind! {
    /// A standing at doors.
    RoleKind {
        /// An earlier role, all of whose doors admit this one too.
        #[serde(default)]
        pub like: Option<Name>,
        /// Whether doors that lock hold it during a slot that locks.
        #[serde(default)]
        pub locked_in: bool,
        /// Whether it is on wheels, and so passes only the doors that are for `vehicles`.
        #[serde(default)]
        pub drives: bool,
    }
}

row! {
    /// Something that runs from 100, when it is met, down to 0.
    NeedKind {
        /// The name that players read.
        #[serde(deserialize_with = "values::label")]
        pub label: String,
        /// The points lost in an hour in which nothing restores it.
        #[serde(default, deserialize_with = "values::within::<0, 1000, _>")]
        pub decay: u32,
        /// A newcomer's points.
        #[serde(default = "values::number::<80>", deserialize_with = "values::within::<0, 100, _>")]
        pub start: u32,
        /// Whether going without makes an inmate desperate, and marks the day down.
        #[serde(default = "values::yes")]
        pub vital: bool,
        /// Whether its alert is only a note, which says what would meet it.
        #[serde(default)]
        pub minor: bool,
        /// It is restored so many percent faster for each point of the room's quality.
        #[serde(default, deserialize_with = "values::within::<0, 100, _>")]
        pub quality_percent: u32,
        /// What an alert calls those who go without, as in "3 inmates are filthy".
        #[serde(default, deserialize_with = "values::some_label")]
        pub unmet: Option<String>,
        /// What it asks of the timetable.
        #[serde(default)]
        pub timetable: Option<Hours>,
    }
}

/// With fewer hours of a slot than this, an alert blames the timetable for a need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hours {
    /// The slot.
    pub slot: Name,
    /// How many hours of it are enough.
    #[serde(deserialize_with = "values::within::<1, 24, _>")]
    pub hours: u32,
    /// What follows "The timetable has".
    #[serde(deserialize_with = "values::label")]
    pub fault: String,
}

row! {
    /// Something that is counted, made, kept and used up.
    ItemKind {
        /// The name that players read.
        #[serde(deserialize_with = "values::label")]
        pub label: String,
        /// Nobody makes more while the shared store has this many.
        #[serde(default = "values::number::<1_000_000_000>")]
        #[serde(deserialize_with = "values::within::<1, 1_000_000_000, _>")]
        pub most: u32,
        /// Whether a career sells, at its `price`, all that is made.
        #[serde(default)]
        pub sold: bool,
        /// Whether each room keeps its own, in whatever furniture there `holds` it.
        #[serde(default)]
        pub pooled: bool,
        /// The same, if every room that uses it is sure to have such furniture.
        #[serde(skip)]
        pub(crate) is_pooled: bool,
    }
}

kind! {
    /// What an hour of the timetable is for.
    SlotKind {
        /// Whether doors that lock are locked.
        #[serde(default)]
        pub locks: bool,
        /// What those who follow the timetable do: the first of these that they can.
        #[serde(default)]
        pub duties: Choices,
    }
}

/// The rules in Rust, if any, that add to what the catalog says of a kind of agent.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumCount,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Mind {
    /// Serves a sentence, falls ill, and may escape.
    Inmate,
    /// Patrols, and brings back those who escape.
    Guard,
    /// Comes to see an inmate.
    Visitor,
    /// Brings food.
    Driver,
    /// Works for a village.
    Villager,
    /// Goes only where a game sends it.
    Walker,
    /// The catalog says all.
    #[default]
    Plain,
    /// Carries out a career's plans.
    Builder,
    /// Brings materials for those.
    Supplier,
}

impl Mind {
    /// Every mind, in the order of their discriminants.
    pub const ALL: &[Mind] = Mind::VARIANTS;

    /// Whether it belongs to what the player has built, as villagers and walkers do not.
    #[inline]
    pub fn uses_rooms(self) -> bool {
        !matches!(self, Mind::Villager | Mind::Walker)
    }
}

kind! {
    /// A kind of agent.
    AgentKind {
        /// Their standing at doors.
        pub role: Name,
        /// The rules in Rust that add to this row.
        #[serde(default)]
        pub mind: Mind,
        /// Hundredths of a tile in a tick.
        #[serde(default = "values::number::<60>", deserialize_with = "values::within::<10, 100, _>")]
        pub speed: u32,
        /// The same at a run.
        #[serde(default = "values::number::<90>", deserialize_with = "values::within::<10, 100, _>")]
        pub run_speed: u32,
        /// Whether they wear a cap.
        #[serde(default)]
        pub cap: bool,
        /// What it is, if it is no person. A vehicle leaves when it has nothing to do.
        #[serde(default)]
        pub vehicle: Option<Vehicle>,
        /// Whether the `hire` tool offers them.
        #[serde(default)]
        pub hired: bool,
        /// What a career pays each of them for a day.
        #[serde(default, deserialize_with = "values::within::<0, 1_000_000, _>")]
        pub wage: u32,
        /// What a career is paid for a day of each. If their kind has beds, they must have one.
        #[serde(default, deserialize_with = "values::within::<0, 1_000_000, _>")]
        pub income: u32,
        /// The needs that they have.
        #[serde(default)]
        pub needs: Names,
        /// The percentage by which they walk and work more slowly while each of some needs is unmet.
        #[serde(default)]
        pub slowed_by: Amounts,
        /// The marks of dirt that they leave on floors in ten thousand steps.
        #[serde(default, deserialize_with = "values::within::<0, 10_000, _>")]
        pub soils: u32,
        /// Whether they follow the timetable.
        #[serde(default)]
        pub timetable: bool,
        /// What they do before anything else.
        #[serde(default)]
        pub urges: Choices,
        /// What they do when nothing else calls. For staff, that is their work.
        #[serde(default)]
        pub pastimes: Choices,
        /// How they come by themselves, while intake is open.
        #[serde(default)]
        pub visit: Option<Visit>,
        /// The activity whose places are their beds.
        #[serde(skip)]
        pub(crate) home: Option<KindId>,
    }
}

impl AgentKind {
    /// Whether they leave once they have no next step. A visitor who follows the timetable stays.
    #[inline]
    pub(crate) fn only_passes_through(&self) -> bool {
        (self.visit.is_some() && !self.timetable) || self.vehicle.is_some()
    }

    /// The standing that an activity gives them. None gets a vehicle through a door.
    #[inline]
    pub(crate) fn role_at(&self, activity: &super::ActivityKind) -> Option<Role> {
        activity.role.as_ref().filter(|_| self.vehicle.is_none()).map(|role| Role(role.id()))
    }

    /// Whether they are people who belong to what the player has built.
    #[inline]
    pub fn uses_rooms(&self) -> bool {
        self.mind.uses_rooms() && self.vehicle.is_none()
    }
}

/// How a vehicle is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vehicle {
    /// A cab and a load.
    Lorry,
    /// One long body with windows.
    Bus,
}

/// How agents of a kind come from the map's edge, go through a chain of activities, and leave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    /// What they do first.
    pub first: Choices,
    /// How many come in an hour.
    #[serde(deserialize_with = "values::within::<1, 100_000, _>")]
    pub per_hour: u32,
    /// The slots in which they come. Without any, all.
    #[serde(default)]
    pub during: Names,
    /// None comes while there are this many.
    #[serde(default = "values::number::<100>")]
    #[serde(deserialize_with = "values::within::<1, 1_000_000, _>")]
    pub most: u32,
    /// They leave after waiting this many hours for one step.
    #[serde(default = "values::number::<4>", deserialize_with = "values::within::<1, 240, _>")]
    pub patience_hours: u32,
}
