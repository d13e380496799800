//! Format 1, as it was released. Nothing here may change, and only the migration uses it.
//!
//! An enum with no fields was written as its index, so a `u32` stands for it. Records that the
//! migration only passes on are tuples of their fields.

use crate::codec::at_most;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;

const MOST_PEOPLE: usize = 1_000_000;

/// A cell: 1, plus twice (level × 2²⁰ + y × 2¹⁰ + x).
pub type PackedCell = NonZeroU32;
/// A PCG32's state and increment.
pub type Dice = (u64, u64);

#[derive(Deserialize)]
pub struct Content<'a> {
    pub seed: &'a str,
    pub tick: u64,
    pub size: [i64; 3],
    pub catalog: &'a str,
    #[serde(borrow, deserialize_with = "at_most::<2048, _, _>")]
    pub chunks: Vec<[Option<Sheet<'a>>; 14]>,
    pub walkers: Walkers,
    pub prison: Prison,
    pub heights: &'a [u8],
    pub nature: Nature,
    pub villages: Villages,
    pub hands: Hands,
}

/// The layers of a chunk, in order.
pub const LAYERS: [&str; 14] = [
    "ground",
    "floor",
    "wall",
    "door",
    "stairs_up",
    "stairs_down",
    "house",
    "furniture",
    "part",
    "facing",
    "paint",
    "field",
    "plant",
    "road",
];

#[derive(Serialize, Deserialize)]
pub struct Sheet<'a>(
    #[serde(borrow, deserialize_with = "at_most::<256, _, _>")] Vec<(u8, Bitmap<'a>)>,
);

#[derive(Serialize, Deserialize)]
struct Bitmap<'a>(#[serde(serialize_with = "crate::codec::as_bytes")] &'a [u8]);

#[derive(Deserialize)]
pub struct Body {
    /// Staff, inmate, public or visitor.
    pub role: u32,
    pub is_running: bool,
    pub is_moving: bool,
    pub _pace: u8,
    pub delay: u8,
    pub spot: PackedCell,
    pub came_from: PackedCell,
    pub progress: u16,
    /// A run's low four bits are a step, and the high four how many times it is taken.
    pub run: u8,
    /// The next one last.
    pub later_runs: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>"))]
pub struct Crowd<M> {
    #[serde(deserialize_with = "at_most::<MOST_PEOPLE, _, _>")]
    pub bodies: Vec<Body>,
    #[serde(deserialize_with = "at_most::<MOST_PEOPLE, _, _>")]
    pub minds: Vec<Option<M>>,
    pub _alarms: Vec<u16>,
    pub _queue: Vec<u32>,
}

#[derive(Deserialize)]
pub struct Walkers {
    pub all: BTreeMap<NonZeroU32, Walker>,
    pub _queue: Vec<NonZeroU32>,
    pub highest_id: u32,
}

#[derive(Deserialize)]
pub struct Walker {
    pub body: Body,
    /// Idle, waiting, walking or stranded.
    pub status: u32,
    /// Level, y and x.
    pub goal: [i32; 3],
}

#[derive(Deserialize)]
pub struct Prison {
    pub regime: Regime,
    pub inmates: Crowd<Inmate>,
    pub guards: Crowd<Guard>,
    pub callers: Crowd<Caller>,
    pub _dice: [Dice; 2],
}

#[derive(Deserialize)]
pub struct Regime {
    /// Among [`SLOTS`].
    pub timetable: [u32; 24],
    pub is_intake_open: bool,
    pub ingredients: u32,
    pub meals: u32,
    pub today: Report,
    #[serde(deserialize_with = "at_most::<30, _, _>")]
    pub reports: Vec<Report>,
    /// Before today.
    pub meals_served: u64,
    pub escaped: u64,
    pub _runaways: BTreeSet<u32>,
    pub _dice: Dice,
    pub appetite: u32,
    /// Of a meal, and of goods.
    pub half_done: [u16; 2],
    pub highest_number: u32,
}

pub const SLOTS: [&str; 7] = ["sleep", "eat", "shower", "yard", "work", "free", "lock_up"];
pub const NEEDS: [&str; 6] = ["food", "sleep", "hygiene", "exercise", "company", "health"];
pub const ACTIVITIES: [&str; 20] = [
    "idle",
    "arriving",
    "leaving",
    "sleeping",
    "resting",
    "held",
    "eating",
    "cooking",
    "washing",
    "healing",
    "visiting",
    "exercising",
    "socialising",
    "working",
    "escaping",
    "caught",
    "patrolling",
    "chasing",
    "escorting",
    "delivering",
];
/// The activity that each purpose of a room was for.
pub const PURPOSES: [&str; 10] = [
    "sleeping",
    "held",
    "eating",
    "cooking",
    "washing",
    "healing",
    "visiting",
    "exercising",
    "socialising",
    "working",
];
/// The activity of each of a villager's chores, and whether it was the walk to that.
pub const CHORES: [(&str, bool); 18] = [
    ("idle", false),
    ("chopping", true),
    ("chopping", false),
    ("farming", true),
    ("farming", false),
    ("raising_a_house", true),
    ("raising_a_house", false),
    ("courting", true),
    ("courting", false),
    ("at_home", false),
    ("chatting", false),
    ("lounging", false),
    ("harvesting", false),
    ("exploring", false),
    ("fishing", true),
    ("fishing", false),
    ("trading", false),
    ("calling", false),
];

#[derive(Deserialize)]
pub struct Report {
    pub day: u64,
    pub inmates: u32,
    pub slept: u32,
    pub needs: [u8; 6],
    pub meals_due: u32,
    pub meals_served: u32,
    pub arrived: u32,
    pub released: u32,
    pub fell_ill: u32,
    pub attempts: u32,
    pub caught: u32,
    pub escaped: u32,
    pub visits: u32,
    pub goods: u32,
    pub bought: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub enum Trouble {
    /// Among [`PURPOSES`]; and no room, no way, or full.
    Short(u32, u32),
    NoFood,
    LockedIn,
    NoExit,
    NoEntrance,
}

#[derive(Deserialize)]
pub struct Inmate {
    pub number: u32,
    pub bed: Option<PackedCell>,
    pub place: Option<PackedCell>,
    pub activity: u32,
    pub trouble: Option<Trouble>,
    pub settled_in: Option<u8>,
    /// At 300 to a point, as of the low bits of a tick.
    pub needs: [u16; 6],
    pub thought_at: u16,
    pub busy_ticks: u16,
    pub hours_left: u16,
    pub misery: u8,
    pub is_ill: bool,
    pub has_slept: bool,
    pub slot: u32,
    pub is_done: bool,
}

#[derive(Deserialize)]
pub struct Guard {
    pub number: u32,
    pub activity: u32,
    pub trouble: Option<Trouble>,
    pub quarry: u32,
}

#[derive(Deserialize)]
pub struct Caller {
    pub number: u32,
    pub activity: u32,
    pub trouble: Option<Trouble>,
    pub goal: PackedCell,
    pub host: Option<(u32, PackedCell)>,
    pub has_arrived: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Nature(
    u32,
    #[serde(deserialize_with = "at_most::<256, _, _>")] Vec<Flock>,
    u32,
    [Dice; 2],
);

#[derive(Serialize, Deserialize)]
struct Flock(#[serde(deserialize_with = "at_most::<2000, _, _>")] Vec<Creature>);

type Creature =
    (u32, u32, [i32; 2], [i16; 2], u8, Option<[i16; 2]>, u16, Option<u16>, u16, Option<[i16; 2]>);

#[derive(Deserialize)]
pub struct Villages {
    #[serde(deserialize_with = "at_most::<256, _, _>")]
    pub all: Vec<Village>,
    #[serde(deserialize_with = "at_most::<150, _, _>")]
    pub chronicle: Vec<[u32; 3]>,
    pub highest_number: u32,
}

#[derive(Deserialize)]
pub struct Village {
    pub villagers: Crowd<Villager>,
    pub rest: Settlement,
}

/// The town, its stores, the most people, and dice.
#[derive(Serialize, Deserialize)]
pub struct Settlement(Town, (u32, u32, [u16; 2], u16, u64), u32, Dice);

#[derive(Serialize, Deserialize)]
struct Town(
    PackedCell,
    #[serde(deserialize_with = "at_most::<4096, _, _>")] Vec<(PackedCell, u32, u32, u64)>,
    #[serde(deserialize_with = "at_most::<4096, _, _>")] Vec<PackedCell>,
    #[serde(deserialize_with = "at_most::<4096, _, _>")] Vec<(PackedCell, bool, u8, u64)>,
    u32,
);

#[derive(Deserialize)]
pub struct Villager {
    pub number: u32,
    pub chore: u32,
    pub goal: PackedCell,
    pub busy_until: Option<u64>,
    pub grown_at: u64,
    pub dies_at: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Hands(
    #[serde(deserialize_with = "at_most::<32, _, _>")] Vec<(PackedCell, u8)>,
    Option<u32>,
    #[serde(deserialize_with = "at_most::<100_000, _, _>")] Vec<(u32, u64)>,
);
