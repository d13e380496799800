//! Villages that build themselves: their people, stores, houses and fields.

mod tasks;
mod town;
mod upkeep;
mod villager;

pub use villager::{Chore, Villager};

use crate::building::Reason;
use crate::catalog::Role;
use crate::codec::at_most;
use crate::dice::Dice;
use crate::grid::{CHUNK, Cell, Rect, Size};
use crate::land::Outdoors;
use crate::navigation::Navigator;
use crate::people::{Body, Crowd, Upheaval};
use serde::{Deserialize, Serialize};
use tasks::Worker;
use town::Town;
use upkeep::Stores;

const FOUNDERS: u32 = 5;
/// A map too small for this many has no village.
const LEAST_VILLAGERS: u32 = 3;
const ROUTES_PER_TICK: usize = 16;
/// The chronicle takes a sample this often, and keeps so many.
const SAMPLE_TICKS: u64 = 100;
const SAMPLES_KEPT: usize = 150;
/// Villagers are numbered from here, so that none has the name of someone in the prison.
const FIRST_NUMBER: u32 = 1 << 30;

/// What a village may ask of the prison. The world answers.
pub(crate) trait Neighbour {
    /// A tile in a kitchen that wants food, within a walk of a cell.
    fn kitchen_near(&mut self, cell: Cell) -> Option<Cell>;
    /// Sends for an inmate to be visited, and returns the visitor's seat.
    fn arrange_visit(&mut self, cell: Cell) -> Option<Cell>;
    fn buy(&mut self, food: u32);
}

/// People, food and wood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Fortunes {
    pub people: u32,
    pub food: u32,
    pub wood: u32,
}

/// One village.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Village {
    villagers: Crowd<Villager>,
    town: Town,
    stores: Stores,
    most_people: u32,
    dice: Dice,
}

impl Village {
    /// Where it was founded.
    pub fn centre(&self) -> Cell {
        self.town.centre.cell()
    }

    /// How it stands.
    pub fn fortunes(&self) -> Fortunes {
        Fortunes {
            people: self.villagers.len() as u32,
            food: self.stores.food,
            wood: self.stores.wood,
        }
    }

    /// Sets its stores, for a scenario that is then given to [`World::from_state`](crate::World::from_state).
    pub fn stock(&mut self, food: u32, wood: u32) {
        (self.stores.food, self.stores.wood) = (food, wood);
    }

    /// Its people.
    pub fn villagers(&self) -> impl Iterator<Item = (&Body, &Villager)> {
        self.villagers.iter().map(|(_, body, villager)| (body, villager))
    }

    fn has_room(&self) -> bool {
        (self.villagers.len() as u32) < self.most_born().min(self.town.beds())
    }

    /// It stops growing short of its limit, so that the player can always add someone.
    fn most_born(&self) -> u32 {
        self.most_people - self.most_people / 8
    }

    fn distance_to(&self, cell: Cell) -> i32 {
        (self.centre().x - cell.x).abs() + (self.centre().y - cell.y).abs()
    }

    /// Someone of an age in ticks, who makes for the village first if they are not born in it.
    fn add(&mut self, outdoors: &Outdoors, cell: Cell, age: u32, number: u32) {
        let life = outdoors.tuning().lifetime_ticks;
        let left = (life * 4 / 5 + self.dice.below(life * 2 / 5)).saturating_sub(age);
        let grown_in = (life / 8).saturating_sub(age);
        let villager = Villager::new(
            number,
            self.town.centre,
            outdoors.tick + u64::from(grown_in),
            outdoors.tick + u64::from(left),
        );
        self.villagers.add(Body::new(Role::Public, cell), villager);
    }

    fn run(&mut self, outdoors: &mut Outdoors, neighbour: &mut dyn Neighbour, numbers: &mut u32) {
        let most_people = self.most_born();
        let Village { villagers, town, stores, dice, .. } = self;
        let (people, mut births) = (villagers.len() as u32, Vec::new());
        villagers.think(outdoors.tick, ROUTES_PER_TICK, |_, body, me, routed| {
            Worker {
                body,
                me,
                routed,
                town,
                stores,
                dice,
                outdoors,
                neighbour,
                births: &mut births,
                people,
                most_people,
            }
            .think()
        });
        for doorstep in births {
            if self.has_room() {
                self.add(outdoors, doorstep, 0, next(numbers));
            }
        }
    }
}

fn next(numbers: &mut u32) -> u32 {
    *numbers = numbers.wrapping_add(1);
    *numbers
}

/// Every village of a world.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Villages {
    /// They are founded with the world, and are never removed.
    #[serde(deserialize_with = "at_most::<256, _, _>")]
    pub all: Vec<Village>,
    #[serde(deserialize_with = "at_most::<SAMPLES_KEPT, _, _>")]
    chronicle: Vec<Fortunes>,
    highest_number: u32,
}

impl Villages {
    /// How they stand together.
    pub fn fortunes(&self) -> Fortunes {
        self.all.iter().map(Village::fortunes).fold(Fortunes::default(), |sum, one| Fortunes {
            people: sum.people + one.people,
            food: sum.food.saturating_add(one.food),
            wood: sum.wood.saturating_add(one.wood),
        })
    }

    /// The same at every hundredth of the last 15,000 ticks, the latest last.
    pub fn chronicle(&self) -> &[Fortunes] {
        &self.chronicle
    }

    /// One on every other square of about 64 tiles, so that there is room between them to build.
    pub(crate) fn found(&mut self, seed: &str, outdoors: &mut Outdoors) {
        let (map, tuning) = (outdoors.grid().size().rect(), outdoors.tuning());
        let [columns, rows] =
            [map.width, map.height].map(|side| ((side + CHUNK / 2) / CHUNK).max(1));
        let (width, height) = (map.width / columns, map.height / rows);
        let squares = (0..rows).flat_map(|y| {
            (y % 2..columns).step_by(2).map(move |x| Rect {
                x: x * width,
                y: y * height,
                width,
                height,
            })
        });
        let count = squares.clone().count() as u32;
        let [most_people, most_houses] =
            [tuning.villagers, tuning.houses].map(|limit| map.share(limit) / count);
        self.highest_number = FIRST_NUMBER;
        for (number, square) in
            squares.enumerate().filter(|_| most_people >= LEAST_VILLAGERS && most_houses > 0)
        {
            let mut dice = Dice::new(seed, &format!("village {number}"));
            let Some(town) =
                Town::found(outdoors, square.grown(-width.min(height) / 5), most_houses, &mut dice)
            else {
                continue;
            };
            let mut village = Village {
                villagers: Crowd::default(),
                town,
                stores: Stores::first(),
                most_people,
                dice,
            };
            for founder in 0..FOUNDERS.min(most_people) {
                let age = tuning.lifetime_ticks * (2 + founder) / 16;
                village.add(outdoors, village.centre(), age, next(&mut self.highest_number));
            }
            self.all.push(village);
        }
    }

    /// One tick.
    pub(crate) fn run(&mut self, outdoors: &mut Outdoors, neighbour: &mut dyn Neighbour) {
        for (turn, village) in (outdoors.tick..).zip(&mut self.all) {
            if turn % upkeep::UPKEEP_TICKS == 0 {
                village.keep_up(outdoors, &mut self.highest_number);
            }
            village.run(outdoors, neighbour, &mut self.highest_number);
        }
        let steps = outdoors.ways.steps(&[Role::Public, Role::Visitor]);
        self.all
            .iter_mut()
            .for_each(|village| village.villagers.walk(&steps, |_, _| false, |_| false));
        if outdoors.tick.is_multiple_of(SAMPLE_TICKS) {
            self.chronicle.drain(..(self.chronicle.len() + 1).saturating_sub(SAMPLES_KEPT));
            self.chronicle.push(self.fortunes());
        }
    }

    /// A released inmate joins the nearest village that has a bed and that they can walk to.
    pub(crate) fn take_in(&mut self, outdoors: &Outdoors, cell: Cell, number: u32) {
        let open = self.all.iter_mut().filter(|village| {
            village.has_room() && outdoors.ways.check_reach(cell, village.centre()).is_ok()
        });
        if let Some(village) = open.min_by_key(|village| village.distance_to(cell)) {
            village.add(outdoors, cell, outdoors.tuning().lifetime_ticks / 4, number);
        }
    }

    /// Someone by their number.
    pub fn villager(&self, number: u64) -> Option<(&Body, &Villager)> {
        self.all.iter().flat_map(Village::villagers).find(|one| u64::from(one.1.number) == number)
    }

    /// Which village someone added at a cell would join: the nearest that they can walk to.
    pub(crate) fn host(&self, ways: Navigator, cell: Cell) -> Result<usize, Reason> {
        let all = self.all.iter().enumerate();
        let reached = all.filter(|(_, village)| ways.check_reach(cell, village.centre()).is_ok());
        let (at, village) = reached
            .min_by_key(|(_, village)| village.distance_to(cell))
            .ok_or(Reason::NoVillage)?;
        if (village.villagers.len() as u32) < village.most_people {
            Ok(at)
        } else {
            Err(Reason::Crowded)
        }
    }

    pub(crate) fn settle(&mut self, outdoors: &Outdoors, cell: Cell) {
        if let Ok(at) = self.host(outdoors.ways, cell) {
            let age = outdoors.tuning().lifetime_ticks / 6;
            self.all[at].add(outdoors, cell, age, next(&mut self.highest_number));
        }
    }

    /// To the nearest village, however full its store.
    pub(crate) fn give_wood(&mut self, cell: Cell, wood: u32) {
        if let Some(village) = self.all.iter_mut().min_by_key(|village| village.distance_to(cell)) {
            village.stores.wood = village.stores.wood.saturating_add(wood);
        }
    }

    pub(crate) fn make_way(&mut self, navigator: Navigator, upheaval: Upheaval) {
        self.all.iter_mut().for_each(|village| village.villagers.make_way(navigator, upheaval));
    }

    /// Checks what was loaded, and derives the rest.
    pub(crate) fn restore(&mut self, size: Size) -> Result<(), String> {
        for Village { villagers, town, .. } in &mut self.all {
            villagers.restore(size, |villager| villager.goal.is_on(size))?;
            town.validate(size)?;
        }
        Ok(())
    }
}
