//! Orders given to what lives in the world: how each would be answered, and then what it does.

use super::{State, World};
use crate::agents::PersonId;
use crate::building::{Command, Plan, Reaction, Reason, Ruling, Target};
use crate::catalog::{Mind, Role, Thing};
use crate::dice::Dice;
use crate::grid::{Cell, House, Layer};
use crate::hands::{Card, Hands, reply};

/// A child weighs this percentage of what they will.
const CHILD_PERCENT: u64 = 35;

impl World {
    /// Notched trees, the hooked fish and the journal.
    pub fn hands(&self) -> &Hands {
        &self.state.hands
    }

    /// The card of a creature by its number, which for [`Thing::Person`] is a [`PersonId`]. People
    /// have one only while they are in the world.
    pub fn card(&self, thing: Thing, number: u64) -> Option<Card> {
        let card = |number| Card::of(&self.state.seed, thing, number);
        let named = |own| Card { name: self.state.agents.name(&self.state.seed, own), ..card(own) };
        match thing {
            Thing::Person => Some(named(self.person(PersonId(number))?.number)),
            Thing::Villager => {
                let (_, villager) = self.villager(number)?;
                let mut card = named(villager.number);
                if villager.is_child(self.tick()) {
                    card.milligrams = card.milligrams * CHILD_PERCENT / 100;
                }
                Some(card)
            }
            _ => u32::try_from(number).ok().filter(|_| thing.is_creature()).map(card),
        }
    }

    pub(super) fn ruling(&self, target: &Target) -> Ruling {
        let cell = target.corner();
        match target.command {
            Command::AddPerson { kind } if self.catalog().agents[kind].mind != Mind::Villager => {
                Ruling::default()
            }
            Command::Settle | Command::AddPerson { .. } => {
                let village = self.villages().host(self.navigator(Role::PUBLIC), cell);
                Ruling { refusal: village.err(), reaction: None }
            }
            Command::Touch { thing, number } => {
                let reaction = self.reaction(thing, number, cell);
                let refusal = match reaction {
                    None => Some(Reason::Gone),
                    _ if thing == Thing::FISH && self.hands().is_journal_full() => {
                        Some(Reason::Crowded)
                    }
                    _ => None,
                };
                Ruling { refusal, reaction: reaction.filter(|_| refusal.is_none()) }
            }
            _ => Ruling::default(),
        }
    }

    fn reaction(&self, thing: Thing, number: u64, at: Cell) -> Option<Reaction> {
        let (grid, chunk) = (self.grid(), self.grid().chunk(at.chunk()));
        let is_so = |is_there: bool| is_there.then_some((at, ""));
        let (cell, subject) = match thing {
            Thing::Tree => is_so(grid.has_tree(at))?,
            Thing::Flower => is_so(chunk.flowers().get(at.local()))?,
            Thing::Field => is_so(grid.get(Layer::Field, at).is_some())?,
            Thing::Cloud => is_so(grid.heights().is_some())?,
            Thing::House => (at, House::at(chunk, at)?.kind.into()),
            Thing::Villager => {
                let (body, villager) = self.villager(number)?;
                (body.cell(), villager.chore.into())
            }
            Thing::Person => {
                let person = self.person(PersonId(number))?;
                (person.body.cell(), person.mind.into())
            }
            _ => {
                let creature = self.nature().creature(grid.size(), thing, number, at)?;
                // It may have flown a little way off the map.
                (Some(creature.cell()).filter(|&cell| grid.size().contains(cell)).unwrap_or(at), "")
            }
        };
        let touches_left = match thing {
            Thing::Tree => Some(self.hands().chops_left(cell) - 1),
            Thing::Flower => Some(0),
            _ => None,
        };
        let mut dice = Dice::numbered(&self.state.seed, self.tick() ^ number << 8);
        let words = reply([subject, thing.into()], &mut dice);
        grid.size().contains(cell).then_some(Reaction { thing, cell, words, touches_left })
    }

    pub(super) fn touch(&mut self, number: u64, plan: &Plan) {
        let State { hands, nature, villages, .. } = &mut self.state;
        let Some(Reaction { thing, cell, touches_left, .. }) = plan.reaction() else { return };
        nature.startle(thing, number);
        match thing {
            Thing::Tree => hands.chop(cell),
            Thing::FISH => hands.hook(number as u32),
            _ => {}
        }
        if touches_left == Some(0) {
            villages.give_wood(cell, u32::from(thing == Thing::Tree));
            // Undo would give the tree back and leave the wood.
            self.build(plan, true);
        }
    }
}
