//! A villager's state machine, and the order in which an idle one takes up tasks.

use super::Neighbour;
use super::town::{Town, Tryst};
use super::upkeep::Stores;
use super::villager::{Chore, Villager};
use crate::catalog::Role;
use crate::dice::Dice;
use crate::grid::{Bitmap, Building, Cell, Chunk, Facing, Layer, RIPE, TREE_SHAPES};
use crate::land::Outdoors;
use crate::people::Body;

/// How far someone goes for a tree or a shore, and how far they explore.
const FORAGE_REACH: i32 = 56;
const EXPLORE_REACH: u32 = 16;
/// A trader carries this much food, and brings back so much wood for it.
const BASKET: u32 = 12;
const PRICE: u32 = 3;
const CATCH: u32 = 2;
/// Someone gives up on a partner after this many ticks.
const TRYST_TICKS: u64 = 200;

/// One villager, thinking.
pub(super) struct Worker<'a, 'b> {
    pub body: &'a mut Body,
    pub me: &'a mut Villager,
    pub routed: &'a mut usize,
    pub town: &'a mut Town,
    pub stores: &'a mut Stores,
    pub dice: &'a mut Dice,
    pub outdoors: &'a mut Outdoors<'b>,
    pub neighbour: &'a mut dyn Neighbour,
    /// The doorsteps at which children are born in this tick.
    pub births: &'a mut Vec<Cell>,
    pub people: u32,
    pub most_people: u32,
}

impl Worker<'_, '_> {
    /// Returns the ticks until they next think, or `None` if they have died.
    pub fn think(&mut self) -> Option<u16> {
        let tick = self.outdoors.tick;
        let life_left = self.me.dies_at.checked_sub(tick).filter(|&left| left > 0)?;
        let is_there = self.body.cell() == self.me.goal.cell();
        let busy_until = self.me.busy_until;
        match busy_until {
            _ if self.body.has_route() => {}
            Some(until) if is_there && tick < until => {}
            Some(_) if is_there => self.finish(),
            None if is_there => self.arrive(),
            None if self.go(self.me.chore, self.me.goal.cell()) => {}
            _ => self.idle(),
        }
        let wait =
            self.me.busy_until.map_or(life_left, |until| until.saturating_sub(tick).min(life_left));
        Some(wait.min(u16::MAX.into()) as u16)
    }

    fn go(&mut self, chore: Chore, goal: Cell) -> bool {
        let ways = self.outdoors.ways.for_role(self.body.role());
        let Ok(path) = ways.find_path(self.body.next_cell(), goal) else { return false };
        self.body.follow(&path);
        *self.routed += 1;
        (self.me.chore, self.me.goal) = (chore, goal.into());
        // Someone who is there already has no arrival to wake them.
        self.me.busy_until = None;
        if path.steps() == 0 {
            self.arrive();
        }
        true
    }

    /// Stays where they are for about so many ticks.
    fn stay(&mut self, chore: Chore, ticks: u32) {
        let until = self.outdoors.tick + u64::from(ticks + self.dice.below(ticks / 2 + 1));
        (self.me.chore, self.me.goal, self.me.busy_until) =
            (chore, self.body.cell().into(), Some(until));
    }

    fn idle(&mut self) {
        self.stay(Chore::Idle, 4);
    }

    fn arrive(&mut self) {
        let cell = self.body.cell();
        match self.me.chore {
            Chore::MovingToTree if self.has_tree() => self.stay(Chore::Chopping, 25),
            Chore::MovingToField if self.outdoors.get(Layer::Field, cell) == Some(RIPE) => {
                self.stay(Chore::Harvesting, 15)
            }
            Chore::MovingToField => self.stay(Chore::Farming, 25),
            Chore::MovingToSite
                if self.needs_house()
                    && self.town.begin(self.outdoors, self.stores, cell, self.dice) =>
            {
                self.stay(Chore::Building, Town::BUILD_TICKS);
            }
            Chore::MovingToHouse if self.town.tryst_at(cell).is_some() => {
                self.town
                    .tryst_at(cell)
                    .into_iter()
                    .for_each(|tryst| tryst.arrived = tryst.arrived.saturating_add(1));
                self.stay(Chore::WaitingAtHouse, 4);
            }
            Chore::MovingToShore => self.stay(Chore::Fishing, 50),
            chore @ (Chore::Socializing | Chore::Resting | Chore::Visiting) => self.stay(chore, 40),
            chore @ (Chore::Trading | Chore::Exploring) => self.stay(chore, 8),
            _ => self.idle(),
        }
    }

    fn finish(&mut self) {
        let (cell, tuning) = (self.body.cell(), self.outdoors.tuning());
        match self.me.chore {
            Chore::Idle => return self.choose_task(),
            Chore::Chopping if self.has_tree() => {
                self.outdoors.set(Layer::Plant, cell, None);
                self.stores.gain(0, tuning.tree_wood, self.most_people);
            }
            Chore::Farming => self.town.sow(self.outdoors, cell),
            Chore::Harvesting if self.outdoors.get(Layer::Field, cell) == Some(RIPE) => {
                self.outdoors.set(Layer::Field, cell, Some(0));
                self.stores.gain(tuning.harvest_food, 0, self.most_people);
            }
            Chore::WaitingAtHouse => match self.town.tryst_at(cell).map(|tryst| tryst.arrived) {
                Some(2..) => return self.stay(Chore::InHouse, 30),
                Some(_) => return self.stay(Chore::WaitingAtHouse, 4),
                None => {}
            },
            Chore::InHouse => self.births.extend(self.town.end_tryst(cell).then_some(cell)),
            Chore::Fishing if self.dice.chance(5000) => {
                self.stores.gain(CATCH, 0, self.most_people)
            }
            Chore::Trading if self.has_spare_food() => {
                self.stores.food -= BASKET;
                self.stores.gain(0, PRICE, self.most_people);
                if self.body.role() == Role::Visitor {
                    self.neighbour.buy(BASKET);
                }
            }
            _ => {}
        }
        // A caller at the prison keeps their pass until they are home.
        if !(self.body.role() == Role::Visitor
            && self.go(Chore::Exploring, self.town.centre.cell())
            && self.body.has_route())
        {
            self.idle();
        }
    }

    fn has_tree(&self) -> bool {
        self.outdoors.get(Layer::Plant, self.body.cell()).is_some_and(|kind| kind < TREE_SHAPES)
    }

    fn has_spare_food(&self) -> bool {
        self.stores.food >= Stores::plenty(self.people) + BASKET
    }

    fn needs_house(&self) -> bool {
        self.people >= self.town.beds() + self.town.beds_begun() && self.town.has_room_to_build()
    }

    fn choose_task(&mut self) {
        let (cell, public) = (self.body.cell(), self.outdoors.ways);
        if self.body.role() != Role::Public
            && public.check_reach(cell, self.town.centre.cell()).is_ok()
        {
            self.body.set_role(Role::Public);
        }
        let (is_grown, house_wood) =
            (!self.me.is_child(self.outdoors.tick), self.outdoors.tuning().house_wood);
        let (is_food_low, is_wood_low) =
            (self.stores.food < Stores::enough(self.people), self.stores.wood < house_wood + 4);
        let has_task = is_grown
            && ((is_food_low && (self.farm() || self.fish()))
                || (is_wood_low && self.chop())
                || (self.needs_house() && self.stores.wood >= house_wood && self.build())
                || (self.stores.food >= Stores::plenty(self.people)
                    && !is_wood_low
                    && self.court()));
        if !has_task && !self.pass_time(is_grown) {
            self.stay(Chore::Resting, 30);
        }
    }

    fn farm(&mut self) -> bool {
        self.town
            .field_to_work(self.outdoors, self.dice)
            .is_some_and(|field| self.go(Chore::MovingToField, field))
    }

    fn fish(&mut self) -> bool {
        let shores = |chunk: &Chunk| {
            let water = chunk.water();
            Facing::ALL
                .iter()
                .fold(Bitmap::EMPTY, |all, &side| all | water.having_neighbour(side, 0))
                & chunk.walkable()
        };
        self.outdoors
            .pick(self.town.centre.cell(), FORAGE_REACH, shores, self.dice)
            .is_some_and(|shore| self.go(Chore::MovingToShore, shore))
    }

    fn chop(&mut self) -> bool {
        let near = self.dice.near(self.town.centre.cell(), 24);
        // Enough of a chunk's trees are left to seed faster than they are felled.
        let area =
            self.town.centre.cell().chunk().rect().intersection(self.outdoors.grid().size().rect());
        let spared = area.share(self.outdoors.tuning().trees) / 4;
        let spare = |chunk: &Chunk| {
            Some(chunk.trees()).filter(|trees| trees.count() > spared).unwrap_or(Bitmap::EMPTY)
        };
        self.outdoors
            .pick(near, FORAGE_REACH, spare, self.dice)
            .is_some_and(|tree| self.go(Chore::MovingToTree, tree))
    }

    fn build(&mut self) -> bool {
        self.town
            .find_site(self.outdoors, self.dice)
            .is_some_and(|doorstep| self.go(Chore::MovingToSite, doorstep))
    }

    /// Joins someone who is looking for a partner, or else begins to look.
    fn court(&mut self) -> bool {
        if let Some(at) = self.town.trysts.iter().position(|tryst| !tryst.is_paired) {
            self.town.trysts[at].is_paired = true;
            return self.go(Chore::MovingToHouse, self.town.trysts[at].doorstep.cell());
        }
        let has_room =
            self.people + (self.town.trysts.len() as u32) < self.most_people.min(self.town.beds());
        let home = self
            .town
            .any_doorstep(Building::is_home, self.dice)
            .filter(|_| has_room && self.people >= 2);
        let Some(doorstep) = home.filter(|&doorstep| self.town.tryst_at(doorstep).is_none()) else {
            return false;
        };
        let ends_at = self.outdoors.tick + TRYST_TICKS;
        self.town.trysts.push(Tryst {
            doorstep: doorstep.into(),
            is_paired: false,
            arrived: 0,
            ends_at,
        });
        self.go(Chore::MovingToHouse, doorstep)
    }

    fn pass_time(&mut self, is_grown: bool) -> bool {
        let centre = self.town.centre.cell();
        let beside = |worker: &mut Self, chore, kinds: fn(Building) -> bool| {
            let doorstep = worker.town.any_doorstep(kinds, worker.dice);
            doorstep.is_some_and(|doorstep| {
                let aside = Cell { x: doorstep.x + worker.dice.below(3) as i32 - 1, ..doorstep };
                worker.go(chore, aside)
            })
        };
        match self.dice.below(if is_grown { 20 } else { 9 }) {
            0..3 => {
                let spot = self.dice.near(centre, 2);
                self.go(Chore::Socializing, spot)
            }
            3..6 => beside(self, Chore::Resting, Building::is_home),
            6..9 => {
                let spot = self.dice.near(centre, if is_grown { EXPLORE_REACH } else { 6 });
                self.go(Chore::Exploring, spot)
            }
            9..15 => self.farm(),
            15 => self.fish(),
            16 | 17 if self.has_spare_food() => {
                let kitchen = self.neighbour.kitchen_near(centre);
                self.call_at_prison(Chore::Trading, kitchen)
                    || beside(self, Chore::Trading, |kind| kind == Building::Market)
            }
            16 | 17 => self.fish(),
            _ => {
                let seat = self.neighbour.arrange_visit(centre);
                self.call_at_prison(Chore::Visiting, seat)
                    || beside(self, Chore::Visiting, |kind| kind > Building::Market)
            }
        }
    }

    fn call_at_prison(&mut self, chore: Chore, goal: Option<Cell>) -> bool {
        let ways = self.outdoors.ways.for_role(Role::Visitor);
        let Some(goal) = goal.filter(|&goal| ways.check_reach(self.body.cell(), goal).is_ok())
        else {
            return false;
        };
        self.body.set_role(Role::Visitor);
        self.go(chore, goal)
    }
}
