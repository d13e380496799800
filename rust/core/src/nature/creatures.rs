//! Wildlife, and how it follows each [`Habit`].

use crate::catalog::{Habit, KindId, Species, SpeciesTraits, Thing};
use crate::dice::Dice;
use crate::grid::{Cell, Chunk, ChunkPos, Ground, Layer, Size, TREE_SHAPES};
use crate::land::Outdoors;
use serde::{Deserialize, Serialize};

/// Positions count this many to a tile.
const TILE: i32 = 256;
/// No creature goes further than this from its chunk, in tiles.
pub(super) const RANGE: i32 = 32;
pub(super) const RESTOCK_TICKS: u64 = 10;
/// Coming and going takes this many ticks.
const FADE_TICKS: u16 = 10;
const POLLINATE_TICKS: u16 = 20;
const SEARCH_TICKS: u16 = 300;
/// A creature that flees is gone after so many ticks, at this speed.
const FLIGHT_TICKS: u16 = 14;
const FLIGHT_SPEED: i32 = 330;
/// Clockwise from north, in sixteenths.
const HEADINGS: [[i32; 2]; 8] =
    [[0, -16], [11, -11], [16, 0], [11, 11], [0, 16], [-11, 11], [-16, 0], [-11, -11]];

/// One creature.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Creature {
    /// What it is.
    pub species: Species,
    /// No other has had it.
    pub number: u32,
    position: [i32; 2],
    /// Its latest move.
    moved: [i16; 2],
    heading: u8,
    /// The flower that it is making for or sitting on.
    flower: Option<[i16; 2]>,
    /// Ticks that it has lived, and that it has left, if those are numbered.
    age: u16,
    left: Option<u16>,
    /// Ticks that it has sat on its flower.
    sat: u16,
    /// Its move in each tick, once it has been frightened away.
    flight: Option<[i16; 2]>,
}

impl Creature {
    /// The tile that it is over.
    pub fn cell(&self) -> Cell {
        Cell::new(self.position[0].div_euclid(TILE), self.position[1].div_euclid(TILE), 0)
    }

    /// Where it is in tiles east and south, at a time in ticks from `tick - 1` to `tick`. A move that
    /// stands for several ticks is spread over them.
    pub fn position(&self, tick: u64, fraction: f32) -> [f32; 2] {
        let period = self.species.traits().period;
        let done = ((tick + period - 1) % period) as f32 + fraction;
        [0, 1].map(|axis| {
            (self.position[axis] as f32
                - f32::from(self.moved[axis]) * (1.0 - done / period as f32))
                / TILE as f32
        })
    }

    /// The way that it faces, as a change in x and y of any length.
    pub fn facing(&self) -> [f32; 2] {
        if self.moved == [0; 2] {
            HEADINGS[usize::from(self.heading % 8)].map(|n| n as f32)
        } else {
            self.moved.map(f32::from)
        }
    }

    /// How long it has been on a flower, in ticks. A bee on one is pollinating it.
    pub fn ticks_on_flower(&self) -> u16 {
        self.sat
    }

    /// From 0 as it comes or goes, to 1.
    pub fn presence(&self) -> f32 {
        f32::from(self.age.min(self.left.unwrap_or(FADE_TICKS)).min(FADE_TICKS))
            / f32::from(FADE_TICKS)
    }

    /// From 0 as it takes fright to 1 as it is gone, if it is fleeing.
    pub fn flight(&self) -> Option<f32> {
        self.flight.and(self.left).map(|left| 1.0 - f32::from(left) / f32::from(FLIGHT_TICKS))
    }

    pub(super) fn is(&self, thing: Thing, number: u64) -> bool {
        u64::from(self.number) == number && Thing::Wild(self.species) == thing
    }

    /// False if that takes it out of the world at once.
    pub(super) fn startle(&mut self, dice: &mut Dice) -> bool {
        (self.flower, self.sat, self.heading) = (None, 0, dice.below(8) as u8);
        if self.species.traits().flees {
            // Anywhere between two of the eight headings.
            let ([from, to], share) = (
                [0, 1].map(|turn| HEADINGS[usize::from(self.heading + turn) % 8]),
                dice.below(64) as i32,
            );
            let along = |axis: usize| {
                (from[axis] * (64 - share) + to[axis] * share) * FLIGHT_SPEED / (16 * 64)
            };
            self.flight = Some([0, 1].map(|axis| along(axis) as i16));
            self.leave_within(FLIGHT_TICKS);
        }
        self.species != Species::Fish
    }

    pub(super) fn is_sound(&self, size: Size) -> bool {
        size.rect().grown(4 * RANGE).contains(self.cell().x, self.cell().y)
    }

    /// One tick. False once it has gone.
    #[inline]
    pub(super) fn live(
        &mut self,
        outdoors: &mut Outdoors,
        home: ChunkPos,
        is_night: bool,
        dice: &mut Dice,
    ) -> bool {
        self.age = self.age.saturating_add(1);
        self.left = self.left.map(|left| left.saturating_sub(1));
        let &SpeciesTraits { habit, period, stride, .. } = self.species.traits();
        if period > 1 && !outdoors.tick.is_multiple_of(period) {
            return true;
        }
        let range =
            home.rect().grown(RANGE - 8).intersection(outdoors.grid().size().rect().grown(2));
        let is_straying = !range.contains(self.cell().x, self.cell().y);
        let step = match habit {
            _ if self.flight.is_some() => self.flight.unwrap_or_default().map(i32::from),
            Habit::Pollinates | Habit::Settles => self.visit_flowers(outdoors, home, stride, dice),
            Habit::Swims => self.swim(outdoors, stride, dice),
            Habit::Wanders { .. } => self.wander(stride, dice),
            Habit::Crosses => self.ahead(stride),
        };
        if is_straying || habit == (Habit::Wanders { at_night: !is_night }) {
            self.leave_within(FADE_TICKS);
        }
        self.moved = step.map(|along| along as i16);
        self.position = [0, 1].map(|axis| self.position[axis] + step[axis]);
        self.left != Some(0)
    }

    fn leave_within(&mut self, ticks: u16) {
        self.left = Some(self.left.map_or(ticks, |left| left.min(ticks)));
    }

    fn ahead(&self, speed: i32) -> [i32; 2] {
        HEADINGS[usize::from(self.heading % 8)].map(|along| along * speed / 16)
    }

    fn wander(&mut self, speed: i32, dice: &mut Dice) -> [i32; 2] {
        self.heading = self.heading.wrapping_add(dice.below(3) as u8).wrapping_sub(1);
        self.ahead(speed)
    }

    /// It turns as little as it must, always to the same side, and so keeps along the shore.
    fn swim(&mut self, outdoors: &Outdoors, speed: i32, dice: &mut Dice) -> [i32; 2] {
        let is_open = |cell: Cell| is_shallows(outdoors.grid().chunk(cell.chunk()), cell);
        if !is_open(self.cell()) {
            self.leave_within(0);
        }
        let turn = if self.number.is_multiple_of(2) { 1 } else { 7 };
        self.heading = self.heading.wrapping_add(if dice.chance(1500) { 8 - turn } else { 0 });
        for _ in 0..HEADINGS.len() {
            let step = self.ahead(speed);
            let [x, y] = [0, 1].map(|axis| (self.position[axis] + step[axis]).div_euclid(TILE));
            if is_open(Cell::new(x, y, 0)) {
                return step;
            }
            self.heading = self.heading.wrapping_add(turn);
        }
        [0; 2]
    }

    fn visit_flowers(
        &mut self,
        outdoors: &mut Outdoors,
        home: ChunkPos,
        speed: i32,
        dice: &mut Dice,
    ) -> [i32; 2] {
        let settles = self.species.traits().habit == Habit::Settles;
        let stay = if settles { u16::MAX } else { POLLINATE_TICKS };
        let Some([x, y]) = self.flower.map(|flower| flower.map(i32::from)) else {
            if self.age.is_multiple_of(8) || self.age == u16::MAX {
                let from = dice.near(self.cell(), 6);
                let found = outdoors
                    .pick(from, 24, Chunk::flowers, dice)
                    .filter(|flower| home.rect().grown(8).contains(flower.x, flower.y));
                self.flower = found.map(|flower| [flower.x as i16, flower.y as i16]);
            }
            return self.wander(speed, dice);
        };
        let gap = [x * TILE + TILE / 2 - self.position[0], y * TILE + TILE / 2 - self.position[1]];
        let distance = gap[0].abs().max(gap[1].abs());
        if distance > speed {
            let flutter = HEADINGS[dice.below(8) as usize];
            return [0, 1].map(|axis| gap[axis] * speed / distance + flutter[axis] * speed / 32);
        }
        // It looks at its flower on landing, on leaving, and now and then between.
        if !self.sat.is_multiple_of(8) && self.sat < stay - 1 {
            self.sat += 1;
            return gap;
        }
        let flower = Cell::new(x, y, 0);
        let kind = outdoors.grid().get(Layer::Plant, flower).filter(|&kind| kind >= TREE_SHAPES);
        if settles && self.sat == 0 && kind.is_some() && self.left > Some(FADE_TICKS) {
            self.left = Some(outdoors.tuning().butterfly_ticks as u16);
        }
        self.sat = self.sat.saturating_add(1);
        match kind {
            Some(_) if self.sat < stay => return gap,
            Some(kind) => drop(outdoors.plant(dice.near(flower, 2), kind)),
            None if settles && self.sat > 1 => self.leave_within(FADE_TICKS),
            None => {}
        }
        (self.flower, self.sat) = (None, 0);
        gap
    }
}

fn is_shallows(chunk: &Chunk, cell: Cell) -> bool {
    chunk.of_kind(Layer::Ground, Ground::Shallows as KindId).get(cell.local())
        && !chunk.any(Layer::Floor).get(cell.local())
}

/// Brings a chunk's creatures nearer to their limits.
pub(super) fn restock(
    flock: &mut Vec<Creature>,
    outdoors: &Outdoors,
    pos: ChunkPos,
    is_night: bool,
    highest_number: &mut u32,
    dice: &mut Dice,
) {
    let (chunk, area) =
        (outdoors.grid().chunk(pos), pos.rect().intersection(outdoors.grid().size().rect()));
    for &species in Species::ALL {
        let alive = flock.iter().filter(|creature| creature.species == species).count() as u32;
        let &SpeciesTraits { limit, habit, .. } = species.traits();
        let room = area.share(limit(outdoors.tuning())).saturating_sub(alive);
        if room == 0 {
            continue;
        }
        let (mut cell, mut heading) = (dice.within(area), dice.below(8) as u8);
        let (count, left) = match habit {
            Habit::Pollinates => (u32::from(chunk.has(Layer::Plant)), None),
            Habit::Swims => {
                let shallows =
                    (0..12).map(|_| dice.within(area)).find(|&cell| is_shallows(chunk, cell));
                cell = shallows.unwrap_or(cell);
                (u32::from(shallows.is_some()), None)
            }
            Habit::Wanders { at_night } => (3 * u32::from(is_night == at_night), None),
            Habit::Settles => (u32::from(!is_night && dice.chance(3000)), Some(SEARCH_TICKS)),
            Habit::Crosses => {
                (cell.x, heading) = if heading < 4 {
                    (area.x, 1 + heading % 3)
                } else {
                    (area.right() - 1, 5 + heading % 3)
                };
                (if alive == 0 && dice.chance(500) { room } else { 0 }, None)
            }
        };
        for _ in 0..count.min(room) {
            let at = match habit {
                Habit::Crosses => Cell { y: dice.near(cell, 2).y, x: dice.near(cell, 1).x, ..cell },
                Habit::Wanders { .. } => dice.within(area),
                _ => cell,
            };
            *highest_number = highest_number.wrapping_add(1);
            let position = [at.x, at.y].map(|along| along * TILE + TILE / 2);
            flock.push(Creature {
                species,
                number: *highest_number,
                position,
                moved: [0; 2],
                heading,
                flower: None,
                age: 0,
                left,
                sat: 0,
                flight: None,
            });
        }
    }
}
