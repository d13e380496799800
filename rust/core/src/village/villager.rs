//! One villager, and the states that they pass through.

use crate::grid::Spot;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a villager is doing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Chore {
    Idle,
    MovingToTree,
    Chopping,
    MovingToField,
    Farming,
    MovingToSite,
    Building,
    MovingToHouse,
    WaitingAtHouse,
    InHouse,
    Socializing,
    Resting,
    Harvesting,
    Exploring,
    MovingToShore,
    Fishing,
    /// Taking spare food to the prison's kitchen, or else to the market.
    Trading,
    /// Calling on an inmate, or else at the tavern, church or tower.
    Visiting,
}

impl Chore {
    /// Every state, in the order of their discriminants.
    pub const ALL: &[Chore] = Chore::VARIANTS;

    /// Whether it is work with the hands, done standing.
    pub fn is_toil(self) -> bool {
        matches!(self, Chore::Chopping | Chore::Farming | Chore::Building | Chore::Harvesting)
    }
}

/// Someone who lives in a village.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Villager {
    /// What their name comes from.
    pub number: u32,
    /// What they are doing.
    pub chore: Chore,
    /// Where they do it.
    pub(super) goal: Spot,
    /// The tick at which that is done, once they are there.
    pub(super) busy_until: Option<u64>,
    grown_at: u64,
    pub(super) dies_at: u64,
}

impl Villager {
    pub(super) fn new(number: u32, goal: Spot, grown_at: u64, dies_at: u64) -> Villager {
        Villager { number, chore: Chore::Exploring, goal, busy_until: None, grown_at, dies_at }
    }

    /// Whether they are too young to work at a tick.
    pub fn is_child(&self, tick: u64) -> bool {
        tick < self.grown_at
    }
}
