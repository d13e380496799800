//! One villager, and the states that they pass through.

use crate::agents::Person;
use crate::catalog::Activity;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a villager is doing, as their activity and how far they have got with it tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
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

/// The ticks at which someone is grown, and dies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Life {
    pub grown_at: u64,
    pub dies_at: u64,
}

/// Someone who lives in a village, as they are now.
#[derive(Clone, Copy, Debug)]
pub struct Villager {
    /// What their name comes from.
    pub number: u32,
    /// What they are doing.
    pub chore: Chore,
    grown_at: u64,
}

impl Villager {
    pub(super) fn of(person: &Person, life: &Life) -> Villager {
        let [going, there] = match person.activity {
            Activity::Chopping => [Chore::MovingToTree, Chore::Chopping],
            Activity::Farming => [Chore::MovingToField, Chore::Farming],
            Activity::RaisingAHouse => [Chore::MovingToSite, Chore::Building],
            Activity::Courting => [Chore::MovingToHouse, Chore::WaitingAtHouse],
            Activity::Fishing => [Chore::MovingToShore, Chore::Fishing],
            Activity::Harvesting => [Chore::Harvesting; 2],
            Activity::AtHome => [Chore::InHouse; 2],
            Activity::Chatting => [Chore::Socializing; 2],
            Activity::Lounging => [Chore::Resting; 2],
            Activity::Exploring => [Chore::Exploring; 2],
            Activity::Trading => [Chore::Trading; 2],
            Activity::Calling => [Chore::Visiting; 2],
            _ => [Chore::Idle; 2],
        };
        let chore = if person.is_settled() { there } else { going };
        Villager { number: person.number, chore, grown_at: life.grown_at }
    }

    /// Whether they are too young to work at a tick.
    pub fn is_child(&self, tick: u64) -> bool {
        tick < self.grown_at
    }
}
