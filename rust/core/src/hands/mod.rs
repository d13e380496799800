//! What the player's own hands have done on the land: notches in trees, and fish on the hook and in
//! the journal. Also what creatures say, their cards, and the fishing game.

mod angling;
mod card;
mod lore;

pub use angling::Angling;
pub use card::{Card, FishFacts, Rarity};

use crate::codec::at_most;
use crate::dice::Dice;
use crate::grid::{Cell, Grid, PackedCell, Size};
use serde::{Deserialize, Serialize};

/// A tree falls at this chop.
const CHOPS: u8 = 3;
/// Beyond this many notched trees, the one left longest heals.
const MOST_NOTCHES: usize = 32;
const MOST_CATCHES: usize = 100_000;

/// A fish in the journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Catch {
    /// The number for [`Card::of`].
    pub fish: u32,
    /// When it was landed.
    pub tick: u64,
}

/// All of that which is state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Hands {
    #[serde(deserialize_with = "at_most::<MOST_NOTCHES, _, _>")]
    notches: Vec<(PackedCell, u8)>,
    hooked: Option<u32>,
    #[serde(deserialize_with = "at_most::<MOST_CATCHES, _, _>")]
    journal: Vec<Catch>,
}

impl Hands {
    /// The fish that was last touched, until it is reeled in or lost.
    pub fn hooked(&self) -> Option<u32> {
        self.hooked
    }

    /// Every catch, the latest last.
    pub fn journal(&self) -> &[Catch] {
        &self.journal
    }

    /// How many more chops the tree at a cell will take.
    pub fn chops_left(&self, tree: Cell) -> u8 {
        CHOPS - self.notches.iter().find(|notch| notch.0.cell() == tree).map_or(0, |notch| notch.1)
    }

    pub(crate) fn chop(&mut self, tree: Cell) {
        let chops = CHOPS - self.chops_left(tree) + 1;
        self.notches.retain(|notch| notch.0.cell() != tree);
        self.notches.extend((chops < CHOPS).then_some((tree.into(), chops)));
        self.notches.drain(..self.notches.len().saturating_sub(MOST_NOTCHES));
    }

    /// So that a tree which later grows on the same tile is whole.
    pub(crate) fn forget_fallen(&mut self, grid: &Grid) {
        self.notches.retain(|notch| grid.has_tree(notch.0.cell()));
    }

    pub(crate) fn is_journal_full(&self) -> bool {
        self.journal.len() >= MOST_CATCHES
    }

    pub(crate) fn hook(&mut self, fish: u32) {
        self.hooked = Some(fish);
    }

    pub(crate) fn reel(&mut self, is_caught: bool, tick: u64) {
        let landed = self.hooked.take().filter(|_| is_caught && !self.is_journal_full());
        self.journal.extend(landed.map(|fish| Catch { fish, tick }));
    }

    pub(crate) fn validate(&self, size: Size) -> Result<(), String> {
        let is_sound = self.notches.iter().all(|notch| notch.0.is_on(size) && notch.1 < CHOPS);
        if is_sound { Ok(()) } else { Err("a chopped tree is not valid".into()) }
    }
}

/// One of the replies of the first subject that has any.
pub(crate) fn reply(subjects: [&str; 2], dice: &mut Dice) -> &'static str {
    let replies = subjects.iter().find_map(|&subject| lore::LORE.replies.get(subject));
    replies.map_or("", |replies| dice.pick(replies).as_str())
}
