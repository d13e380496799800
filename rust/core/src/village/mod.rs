//! Villages that build themselves: their people, stores, houses and fields.

mod tasks;
mod town;
mod upkeep;
mod villager;

pub(crate) use tasks::VillagePolicy;
pub use villager::{Chore, Villager};

use crate::agents::{Agents, Context, Person, Row};
use crate::building::Reason;
use crate::catalog::{Activity, Catalog, Mind};
use crate::codec::at_most;
use crate::dice::Dice;
use crate::grid::{CHUNK, Cell, Rect, Size};
use crate::land::Outdoors;
use crate::navigation::Navigator;
use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use town::Town;
use upkeep::Stores;
use villager::Life;

const FOUNDERS: u32 = 5;
/// A map too small for this many has no village.
const LEAST_VILLAGERS: u32 = 3;
/// The chronicle takes a sample this often, and keeps so many.
const SAMPLE_TICKS: u64 = 100;
const SAMPLES_KEPT: usize = 150;

/// What a village may ask of the prison. The world answers.
pub(crate) trait Neighbour {
    /// A tile in a kitchen that wants food, within a walk of a cell.
    fn kitchen_near(&mut self, cx: &Context, cell: Cell) -> Option<Cell>;
    /// Sends for an inmate to be visited, and returns the visitor's seat.
    fn arrange_visit(&mut self, cx: &mut Context, cell: Cell) -> Option<Cell>;
    fn buy(&mut self, cx: &mut Context, cell: Cell, food: u32);
}

/// People, food and wood.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct VillageStats {
    pub people: u32,
    pub food: u32,
    pub wood: u32,
}

/// One village.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Village {
    /// By their rows among the agents.
    villagers: BTreeMap<Row, Life>,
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
    pub fn stats(&self) -> VillageStats {
        VillageStats {
            people: self.villagers.len() as u32,
            food: self.stores.food,
            wood: self.stores.wood,
        }
    }

    /// Sets its stores, for a scenario that is then given to [`World::from_state`](crate::World::from_state).
    pub fn stock(&mut self, food: u32, wood: u32) {
        (self.stores.food, self.stores.wood) = (food, wood);
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        self.villagers.keys().copied()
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
}

/// Every village of a world.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Villages {
    /// They are founded with the world, and are never removed.
    #[serde(deserialize_with = "at_most::<256, _, _>")]
    pub all: Vec<Village>,
    #[serde(deserialize_with = "at_most::<SAMPLES_KEPT, _, _>")]
    chronicle: Vec<VillageStats>,
    /// Which village each villager's row belongs to.
    #[serde(skip)]
    homes: HashMap<Row, usize>,
}

impl Villages {
    /// How they stand together.
    pub fn stats(&self) -> VillageStats {
        self.all.iter().map(Village::stats).fold(VillageStats::default(), |sum, one| VillageStats {
            people: sum.people + one.people,
            food: sum.food.saturating_add(one.food),
            wood: sum.wood.saturating_add(one.wood),
        })
    }

    /// The same at every hundredth of the last 15,000 ticks, the latest last.
    pub fn chronicle(&self) -> &[VillageStats] {
        &self.chronicle
    }

    /// One on every other square of about 64 tiles, so that there is room between them to build.
    pub(crate) fn found(&mut self, cx: &mut Context, seed: &str, outdoors: &mut Outdoors) {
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
        for (number, square) in
            squares.enumerate().filter(|_| most_people >= LEAST_VILLAGERS && most_houses > 0)
        {
            let mut dice = Dice::new(seed, &format!("village {number}"));
            let Some(town) =
                Town::found(outdoors, square.grown(-width.min(height) / 5), most_houses, &mut dice)
            else {
                continue;
            };
            let centre = town.centre.cell();
            self.all.push(Village {
                villagers: BTreeMap::new(),
                town,
                stores: Stores::first(),
                most_people,
                dice,
            });
            for founder in 0..FOUNDERS.min(most_people) {
                self.add(
                    cx,
                    self.all.len() - 1,
                    centre,
                    tuning.lifetime_ticks * (2 + founder) / 16,
                    None,
                );
            }
        }
    }

    /// Someone of an age in ticks, who makes for the village first if they are not born in it.
    fn add(&mut self, cx: &mut Context, at: usize, cell: Cell, age: u32, number: Option<u32>) {
        let row = cx.catalog.kind_with(Mind::Villager).and_then(|kind| cx.add(kind, cell, number));
        row.into_iter().for_each(|row| self.enrol(cx, at, row, age));
    }

    fn enrol(&mut self, cx: &mut Context, at: usize, row: Row, age: u32) {
        let (village, life) = (&mut self.all[at], cx.catalog.land.lifetime_ticks);
        let left = (life * 4 / 5 + village.dice.below(life * 2 / 5)).saturating_sub(age);
        let [grown_at, dies_at] =
            [(life / 8).saturating_sub(age), left].map(|ticks| cx.tick + u64::from(ticks));
        village.villagers.insert(row, Life { grown_at, dies_at });
        self.homes.insert(row, at);
        cx.with(row, |turn| turn.send(Activity::Exploring, village.centre(), None).ok());
    }

    /// What happens to villages as a tick begins, before their people have their turns.
    pub(crate) fn keep_up(&mut self, cx: &mut Context, outdoors: &mut Outdoors) {
        for (turn, at) in (outdoors.tick..).zip(0..self.all.len()) {
            if turn % upkeep::UPKEEP_TICKS == 0
                && let Some(start) = self.all[at].keep_up(cx, outdoors)
            {
                self.add(cx, at, start, outdoors.tuning().lifetime_ticks / 6, None);
            }
        }
        if outdoors.tick.is_multiple_of(SAMPLE_TICKS) {
            self.chronicle.drain(..(self.chronicle.len() + 1).saturating_sub(SAMPLES_KEPT));
            self.chronicle.push(self.stats());
        }
    }

    /// A released inmate joins the nearest village that has a bed and that they can walk to.
    pub(crate) fn take_in(
        &mut self,
        cx: &mut Context,
        outdoors: &Outdoors,
        cell: Cell,
        number: u32,
    ) {
        let open = self.all.iter().enumerate().filter(|(_, village)| {
            village.has_room() && outdoors.ways.check_reach(cell, village.centre()).is_ok()
        });
        if let Some((at, _)) = open.min_by_key(|(_, village)| village.distance_to(cell)) {
            self.add(cx, at, cell, outdoors.tuning().lifetime_ticks / 4, Some(number));
        }
    }

    /// What a village knows of someone, if they live in one.
    pub fn villager(&self, person: &Person) -> Option<Villager> {
        Some(Villager::of(
            person,
            self.all[*self.homes.get(&person.row)?].villagers.get(&person.row)?,
        ))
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

    pub(crate) fn settle(
        &mut self,
        cx: &mut Context,
        outdoors: &Outdoors,
        kind: crate::KindId,
        cell: Cell,
    ) -> Option<Row> {
        let (at, row) = (self.host(outdoors.ways, cell).ok()?, cx.add(kind, cell, None)?);
        self.enrol(cx, at, row, outdoors.tuning().lifetime_ticks / 6);
        Some(row)
    }

    /// To the nearest village, however full its store.
    pub(crate) fn give_wood(&mut self, cell: Cell, wood: u32) {
        if let Some(village) = self.all.iter_mut().min_by_key(|village| village.distance_to(cell)) {
            village.stores.wood = village.stores.wood.saturating_add(wood);
        }
    }

    /// Checks what was loaded, and derives the rest.
    pub(crate) fn restore(
        &mut self,
        size: Size,
        catalog: &Catalog,
        agents: &Agents,
    ) -> Result<(), String> {
        let rows = self
            .all
            .iter()
            .enumerate()
            .flat_map(|(at, village)| village.rows().map(move |row| (row, at)));
        self.homes = rows.collect();
        let villagers =
            agents.iter().filter(|(_, agent)| catalog.agents[agent.kind].mind == Mind::Villager);
        let villagers = Vec::from_iter(villagers.map(|(row, _)| row));
        if villagers.len() != self.stats().people as usize
            || !villagers.iter().all(|row| self.homes.contains_key(row))
        {
            return Err("its villages do not fit their people".into());
        }
        self.all.iter().try_for_each(|village| village.town.validate(size))
    }
}
