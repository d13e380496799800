//! One inmate: what is kept of them, and how their needs run down.

use super::places::Shortage;
use crate::catalog::{Catalog, KindId, Need, Purpose, Rates, Slot};
use crate::clock::HOUR;
use crate::grid::{Cell, Size, Spot};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, IntoStaticStr, VariantArray};

/// A need counts points times the ticks in an hour, so that every rate is a whole number a tick.
const POINT: u16 = HOUR as u16;
const FULL: u16 = 100 * POINT;

/// What someone is doing, or on their way to do.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Activity {
    /// Standing about.
    Idle,
    /// Coming in from the map's edge.
    Arriving,
    /// Making for the map's edge, with leave to.
    Leaving,
    /// Asleep in their own bed.
    Sleeping,
    /// Awake by it.
    Resting,
    /// In a holding cell, for want of a bed.
    Held,
    /// At a meal.
    Eating,
    /// In the kitchen.
    Cooking,
    /// In the shower.
    Washing,
    /// In the infirmary.
    Healing,
    /// At a visit, on either side of the table.
    Visiting,
    /// In the yard.
    Exercising,
    /// In the common room.
    Socialising,
    /// In the workshop.
    Working,
    /// Making for a way out, or looking for one.
    Escaping,
    /// Being brought back.
    Caught,
    /// A guard on their round.
    Patrolling,
    /// A guard running after someone.
    Chasing,
    /// A guard bringing someone back.
    Escorting,
    /// A driver with food for the kitchen.
    Delivering,
}

impl Activity {
    /// Every activity, in the order of their discriminants.
    pub const ALL: &[Activity] = Activity::VARIANTS;

    /// The purpose of the room that it needs.
    pub fn purpose(self) -> Option<Purpose> {
        Some(match self {
            Activity::Sleeping | Activity::Resting => Purpose::Sleep,
            Activity::Held => Purpose::Hold,
            Activity::Eating => Purpose::Eat,
            Activity::Cooking => Purpose::Cook,
            Activity::Washing => Purpose::Wash,
            Activity::Healing => Purpose::Heal,
            Activity::Visiting => Purpose::Visit,
            Activity::Exercising => Purpose::Exercise,
            Activity::Socialising => Purpose::Socialise,
            Activity::Working => Purpose::Work,
            _ => return None,
        })
    }
}

/// Why someone is not where they should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Trouble {
    /// They found no place for a purpose.
    Short(Purpose, Shortage),
    /// There is no cooked food.
    NoFood,
    /// A locked door is in their way.
    LockedIn,
    /// There is no way to the map's edge.
    NoExit,
    /// There is no way to the prison.
    NoEntrance,
}

impl Trouble {
    /// Whether only building can end it.
    pub fn is_stranding(self) -> bool {
        matches!(self, Trouble::Short(_, Shortage::NoWay) | Trouble::NoExit | Trouble::NoEntrance)
    }
}

/// Someone serving a sentence.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inmate {
    pub(super) number: u32,
    pub(super) bed: Option<Spot>,
    /// The tile that they have reserved for their activity, unless that is their bed.
    pub(super) place: Option<Spot>,
    pub(super) activity: Activity,
    pub(super) trouble: Option<Trouble>,
    /// The kind of room that they have settled in, once they have reached their place.
    pub(super) settled_in: Option<KindId>,
    /// As of `thought_at`, the low bits of a tick.
    pub(super) needs: [u16; Need::COUNT],
    pub(super) thought_at: u16,
    /// What is left of a meal or a wash.
    pub(super) busy_ticks: u16,
    pub(super) hours_left: u16,
    /// Rises with each hour in which a need is unmet, and falls with each in which none is.
    pub(super) misery: u8,
    pub(super) is_ill: bool,
    /// In their own bed, since midnight.
    pub(super) has_slept: bool,
    /// The slot that they are following, and whether they have had its meal or wash.
    pub(super) slot: Slot,
    pub(super) is_done: bool,
}

impl Inmate {
    pub(super) fn new(number: u32, hours_left: u16, tick: u64, activity: Activity) -> Inmate {
        Inmate {
            number,
            bed: None,
            place: None,
            activity,
            trouble: None,
            settled_in: None,
            needs: std::array::from_fn(
                |at| if at == Need::Health as usize { FULL } else { 80 * POINT },
            ),
            thought_at: tick as u16,
            busy_ticks: 0,
            hours_left,
            misery: 0,
            is_ill: false,
            has_slept: false,
            slot: Slot::Free,
            is_done: false,
        }
    }

    /// Their own bed.
    pub fn bed(&self) -> Option<Cell> {
        self.bed.map(Spot::cell)
    }

    /// The tile that they have reserved for their activity, unless that is their bed.
    pub fn place(&self) -> Option<Cell> {
        self.place.map(Spot::cell)
    }

    /// Hours until their release.
    pub fn hours_left(&self) -> u16 {
        self.hours_left
    }

    /// Whether they need the infirmary.
    pub fn is_ill(&self) -> bool {
        self.is_ill
    }

    /// Each [`Need`] at a tick, from 0 to 100.
    pub fn needs(&self, catalog: &Catalog, tick: u64) -> [u16; Need::COUNT] {
        self.needs_after(catalog, (tick as u16).wrapping_sub(self.thought_at))
            .map(|need| need / POINT)
    }

    /// A need as of their last thought.
    pub(super) fn need(&self, need: Need) -> u32 {
        (self.needs[need as usize] / POINT).into()
    }

    pub(super) fn set_need(&mut self, need: Need, points: u32) {
        self.needs[need as usize] = points.min(100) as u16 * POINT;
    }

    fn needs_after(&self, catalog: &Catalog, ticks: u16) -> [u16; Need::COUNT] {
        let is_idle = self.activity == Activity::Resting;
        let room = self.settled_in.filter(|_| !is_idle);
        let restores = room.map_or(Rates::default(), |kind| catalog.rooms[kind].restores);
        std::array::from_fn(|at| {
            let rate = match restores.0[at] {
                0 => -i32::from(catalog.decay.0[at]),
                rate => rate.into(),
            };
            (i32::from(self.needs[at]) + rate * i32::from(ticks)).clamp(0, FULL.into()) as u16
        })
    }

    /// Brings the needs up to a tick, and returns how many ticks that was.
    pub(super) fn catch_up(&mut self, catalog: &Catalog, tick: u64) -> u16 {
        let ticks =
            (tick as u16).wrapping_sub(std::mem::replace(&mut self.thought_at, tick as u16));
        self.needs = self.needs_after(catalog, ticks);
        self.busy_ticks = self.busy_ticks.saturating_sub(ticks);
        ticks
    }

    /// Whether they are heading for their own bed, or for what stands in for it.
    pub(super) fn is_homeward(&self) -> bool {
        matches!(self.activity, Activity::Sleeping | Activity::Resting | Activity::Held)
    }

    /// Whether they are inside, following the timetable.
    pub(super) fn is_resident(&self) -> bool {
        !matches!(self.activity, Activity::Arriving | Activity::Leaving)
    }

    pub(super) fn is_sound(&self, size: Size, catalog: &Catalog) -> bool {
        self.bed.iter().chain(&self.place).all(|spot| spot.is_on(size))
            && self.settled_in.is_none_or(|kind| usize::from(kind) < catalog.rooms.iter().len())
    }
}
