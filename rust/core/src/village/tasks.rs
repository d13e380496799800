//! A village's policy: which task an idle villager is given, and what each does to the land.

use super::town::{Town, Tryst};
use super::upkeep::Stores;
use super::{Neighbour, Village, Villages};
use crate::agents::{Ending, Policy, Source, Turn};
use crate::catalog::{Activity, Role};
use crate::dice::Dice;
use crate::grid::{Bitmap, Building, Cell, Chunk, Facing, Layer, RIPE, TREE_SHAPES};
use crate::land::Outdoors;

/// How far someone goes for a tree or a shore, and how far they explore.
const FORAGE_REACH: i32 = 56;
const EXPLORE_REACH: u32 = 16;
/// A trader carries this much food, and brings back so much wood for it.
const BASKET: u32 = 12;
const PRICE: u32 = 3;
const CATCH: u32 = 2;
/// Someone gives up on a partner after this many ticks.
const TRYST_TICKS: u64 = 200;

/// The villages, with all that their people's turns may touch.
pub(crate) struct VillagePolicy<'a, 'b> {
    pub villages: &'a mut Villages,
    pub outdoors: &'a mut Outdoors<'b>,
    pub neighbour: &'a mut dyn Neighbour,
}

impl VillagePolicy<'_, '_> {
    fn act(&mut self, turn: &mut Turn, act: impl FnOnce(&mut Worker)) {
        let Some(&at) = self.villages.homes.get(&turn.row) else { return };
        let village = &mut self.villages.all[at];
        let (people, most_people) = (village.villagers.len() as u32, village.most_born());
        let is_grown = village.villagers[&turn.row].grown_at <= turn.cx.tick;
        let Village { town, stores, dice, .. } = village;
        let (outdoors, neighbour, birth) = (&mut *self.outdoors, &mut *self.neighbour, None);
        let mut worker = Worker {
            turn,
            town,
            stores,
            dice,
            outdoors,
            neighbour,
            birth,
            is_grown,
            people,
            most_people,
        };
        act(&mut worker);
        if let Some(doorstep) = worker.birth.filter(|_| self.villages.all[at].has_room()) {
            self.villages.add(turn.cx, at, doorstep, 0, None);
        }
    }
}

impl Policy for VillagePolicy<'_, '_> {
    fn review(&mut self, turn: &mut Turn) {
        let Some(&at) = self.villages.homes.get(&turn.row) else { return };
        match self.villages.all[at].villagers[&turn.row].dies_at.saturating_sub(turn.cx.tick) {
            0 => {
                self.forget(turn);
                return turn.remove();
            }
            left => turn.wake_within(left.min(u16::MAX.into())),
        }
        if !matches!(turn.me().task.source, Source::Given { .. }) {
            self.act(turn, |worker| worker.idle());
        }
    }

    fn resume(&mut self, turn: &mut Turn) {
        turn.wake_within(1);
    }

    fn forget(&mut self, turn: &mut Turn) {
        if let Some(at) = self.villages.homes.remove(&turn.row) {
            self.villages.all[at].villagers.remove(&turn.row);
        }
    }

    fn began(&mut self, turn: &mut Turn) {
        // How long they stay depends on what they find there.
        if turn.me().task.source == (Source::Given { stay: None }) {
            self.act(turn, |worker| worker.arrive());
        }
    }

    fn ended(&mut self, turn: &mut Turn, Ending { task, result }: Ending) {
        let activity = turn.cx.catalog.activities[task.activity].known();
        self.act(
            turn,
            |worker| if result.is_ok() { worker.finish(activity) } else { worker.idle() },
        );
    }
}

/// One villager in their turn.
struct Worker<'a, 'b, 'c, 'd> {
    turn: &'a mut Turn<'b, 'c>,
    town: &'a mut Town,
    stores: &'a mut Stores,
    dice: &'a mut Dice,
    outdoors: &'a mut Outdoors<'d>,
    neighbour: &'a mut dyn Neighbour,
    /// The doorstep at which a child is born.
    birth: Option<Cell>,
    is_grown: bool,
    people: u32,
    most_people: u32,
}

impl Worker<'_, '_, '_, '_> {
    fn go(&mut self, activity: Activity, goal: Cell) -> bool {
        self.turn.send(activity, goal, None).is_ok()
    }

    /// Stays where they are for about so many ticks.
    fn stay(&mut self, activity: Activity, ticks: u32) {
        self.turn.stay(activity, Some((ticks + self.dice.below(ticks / 2 + 1)) as u16));
    }

    fn idle(&mut self) {
        self.stay(Activity::Idle, 4);
    }

    fn arrive(&mut self) {
        let cell = self.turn.cell();
        match self.turn.activity().known() {
            Activity::Chopping if self.has_tree() => self.stay(Activity::Chopping, 25),
            Activity::Farming if self.outdoors.get(Layer::Field, cell) == Some(RIPE) => {
                self.stay(Activity::Harvesting, 15)
            }
            Activity::Farming => self.stay(Activity::Farming, 25),
            Activity::RaisingAHouse
                if self.needs_house()
                    && self.town.begin(self.outdoors, self.stores, cell, self.dice) =>
            {
                self.stay(Activity::RaisingAHouse, Town::BUILD_TICKS);
            }
            Activity::Courting if self.town.tryst_at(cell).is_some() => {
                self.town
                    .tryst_at(cell)
                    .into_iter()
                    .for_each(|tryst| tryst.arrived = tryst.arrived.saturating_add(1));
                self.stay(Activity::Courting, 4);
            }
            Activity::Fishing => self.stay(Activity::Fishing, 50),
            activity @ (Activity::Chatting | Activity::Lounging | Activity::Calling) => {
                self.stay(activity, 40)
            }
            activity @ (Activity::Trading | Activity::Exploring) => self.stay(activity, 8),
            _ => self.idle(),
        }
    }

    fn finish(&mut self, activity: Activity) {
        let (cell, tuning) = (self.turn.cell(), self.outdoors.tuning());
        match activity {
            Activity::Idle => return self.choose_task(),
            Activity::Chopping if self.has_tree() => {
                self.outdoors.set(Layer::Plant, cell, None);
                self.stores.gain(0, tuning.tree_wood, self.most_people);
            }
            Activity::Farming => self.town.sow(self.outdoors, cell),
            Activity::Harvesting if self.outdoors.get(Layer::Field, cell) == Some(RIPE) => {
                self.outdoors.set(Layer::Field, cell, Some(0));
                self.stores.gain(tuning.harvest_food, 0, self.most_people);
            }
            Activity::Courting => match self.town.tryst_at(cell).map(|tryst| tryst.arrived) {
                Some(2..) => return self.stay(Activity::AtHome, 30),
                Some(_) => return self.stay(Activity::Courting, 4),
                None => {}
            },
            Activity::AtHome => self.birth = self.town.end_tryst(cell).then_some(cell),
            Activity::Fishing if self.dice.chance(5000) => {
                self.stores.gain(CATCH, 0, self.most_people)
            }
            Activity::Trading if self.has_spare_food() => {
                self.stores.food -= BASKET;
                self.stores.gain(0, PRICE, self.most_people);
                if self.turn.me().role == Role::VISITOR {
                    let cell = self.turn.cell();
                    self.neighbour.buy(self.turn.cx, cell, BASKET);
                }
            }
            _ => {}
        }
        // A caller at the prison keeps their pass until they are home.
        if !(self.turn.me().role == Role::VISITOR
            && self.go(Activity::Exploring, self.town.centre.cell())
            && self.turn.has_route())
        {
            self.idle();
        }
    }

    fn has_tree(&self) -> bool {
        self.outdoors.get(Layer::Plant, self.turn.cell()).is_some_and(|kind| kind < TREE_SHAPES)
    }

    fn has_spare_food(&self) -> bool {
        self.stores.food >= Stores::plenty(self.people) + BASKET
    }

    fn needs_house(&self) -> bool {
        self.people >= self.town.beds() + self.town.beds_begun() && self.town.has_room_to_build()
    }

    fn choose_task(&mut self) {
        let (cell, public) = (self.turn.cell(), self.outdoors.ways);
        if self.turn.me().role != Role::PUBLIC
            && public.check_reach(cell, self.town.centre.cell()).is_ok()
        {
            self.turn.me_mut().role = Role::PUBLIC;
        }
        let (is_grown, house_wood) = (self.is_grown, self.outdoors.tuning().house_wood);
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
            self.stay(Activity::Lounging, 30);
        }
    }

    fn farm(&mut self) -> bool {
        self.town
            .field_to_work(self.outdoors, self.dice)
            .is_some_and(|field| self.go(Activity::Farming, field))
    }

    fn fish(&mut self) -> bool {
        let shores = |chunk: &Chunk| {
            let water = chunk.water();
            Facing::ALL
                .iter()
                .fold(Bitmap::EMPTY, |all, &side| all | water.having_neighbour(side, 0))
                & chunk.walkable(self.outdoors.ways.catalog)
        };
        self.outdoors
            .pick(self.town.centre.cell(), FORAGE_REACH, shores, self.dice)
            .is_some_and(|shore| self.go(Activity::Fishing, shore))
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
            .is_some_and(|tree| self.go(Activity::Chopping, tree))
    }

    fn build(&mut self) -> bool {
        self.town
            .find_site(self.outdoors, self.dice)
            .is_some_and(|doorstep| self.go(Activity::RaisingAHouse, doorstep))
    }

    /// Joins someone who is looking for a partner, or else begins to look.
    fn court(&mut self) -> bool {
        if let Some(at) = self.town.trysts.iter().position(|tryst| !tryst.is_paired) {
            self.town.trysts[at].is_paired = true;
            return self.go(Activity::Courting, self.town.trysts[at].doorstep.cell());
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
        self.go(Activity::Courting, doorstep)
    }

    fn pass_time(&mut self, is_grown: bool) -> bool {
        let centre = self.town.centre.cell();
        let beside = |worker: &mut Self, activity, kinds: fn(Building) -> bool| {
            let doorstep = worker.town.any_doorstep(kinds, worker.dice);
            doorstep.is_some_and(|doorstep| {
                let aside = Cell { x: doorstep.x + worker.dice.below(3) as i32 - 1, ..doorstep };
                worker.go(activity, aside)
            })
        };
        match self.dice.below(if is_grown { 20 } else { 9 }) {
            0..3 => {
                let spot = self.dice.near(centre, 2);
                self.go(Activity::Chatting, spot)
            }
            3..6 => beside(self, Activity::Lounging, Building::is_home),
            6..9 => {
                let spot = self.dice.near(centre, if is_grown { EXPLORE_REACH } else { 6 });
                self.go(Activity::Exploring, spot)
            }
            9..15 => self.farm(),
            15 => self.fish(),
            16 | 17 if self.has_spare_food() => {
                let kitchen = self.neighbour.kitchen_near(self.turn.cx, centre);
                self.call_at_prison(Activity::Trading, kitchen)
                    || beside(self, Activity::Trading, |kind| kind == Building::Market)
            }
            16 | 17 => self.fish(),
            _ => {
                let seat = self.neighbour.arrange_visit(self.turn.cx, centre);
                self.call_at_prison(Activity::Calling, seat)
                    || beside(self, Activity::Calling, |kind| kind > Building::Market)
            }
        }
    }

    fn call_at_prison(&mut self, activity: Activity, goal: Option<Cell>) -> bool {
        let ways = self.outdoors.ways.for_role(Role::VISITOR);
        let Some(goal) = goal.filter(|&goal| ways.check_reach(self.turn.cell(), goal).is_ok())
        else {
            return false;
        };
        self.turn.me_mut().role = Role::VISITOR;
        self.go(activity, goal)
    }
}
