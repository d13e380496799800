//! A village's houses, fields and roads.

use super::{Villages, upkeep::Stores};
use crate::building::Plan;
use crate::codec::at_most;
use crate::dice::Dice;
use crate::grid::{Building, Cell, Grid, Heights, House, Layer, PackedCell, RIPE, Rect, Size};
use crate::land::Outdoors;
use serde::{Deserialize, Serialize};

const BEDS_PER_HOME: u32 = 2;
/// From this many buildings on, a new one may be of a kind that the village lacks, with this chance.
const TOWN_SIZE: usize = 5;
const SPECIAL_CHANCE: u32 = 3000;
/// A hut becomes a cottage, and then a manor, at these ages in ticks.
const LEVEL_TICKS: [u64; 2] = [1500, 5000];
/// A village keeps this many houses, however few live in it.
const LEAST_HOUSES: usize = 3;
const MOVE_REACH: i32 = 48;
const MOST_KEPT: usize = 4096;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Lot {
    corner: PackedCell,
    /// As on its tiles, and what it will be when finished.
    kind: Building,
    planned: Building,
    begun_at: u64,
}

impl Lot {
    fn house(&self) -> House {
        House { kind: self.kind, corner: self.corner.cell() }
    }
}

/// Two villagers meeting at a house, to have a child.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Tryst {
    pub doorstep: PackedCell,
    pub is_paired: bool,
    pub arrived: u8,
    pub ends_at: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Town {
    pub centre: PackedCell,
    #[serde(deserialize_with = "at_most::<MOST_KEPT, _, _>")]
    lots: Vec<Lot>,
    #[serde(deserialize_with = "at_most::<MOST_KEPT, _, _>")]
    fields: Vec<PackedCell>,
    #[serde(deserialize_with = "at_most::<MOST_KEPT, _, _>")]
    pub trysts: Vec<Tryst>,
    most_houses: u32,
}

/// The building whose doorstep is a cell.
fn behind(doorstep: Cell, kind: Building) -> House {
    House { kind, corner: Cell { y: doorstep.y - 2, ..doorstep } }
}

/// A ring of open land round each building means that none can ever shut a way.
fn is_site(outdoors: &Outdoors, doorstep: Cell) -> bool {
    let ring = behind(doorstep, Building::Site).rect().grown(1);
    (ring.y..ring.bottom())
        .all(|y| (ring.x..ring.right()).all(|x| outdoors.is_wild(Cell::new(x, y, 0))))
}

impl Town {
    pub const BUILD_TICKS: u32 = 50;

    /// Builds a first hut within a square, where most of what lies around is meadow.
    pub fn found(
        outdoors: &mut Outdoors,
        square: Rect,
        most_houses: u32,
        dice: &mut Dice,
    ) -> Option<Town> {
        let (heights, map) = (outdoors.grid().heights()?, outdoors.grid().size());
        let meadow = |&site: &Cell| {
            let around =
                (0..49).map(|n| Cell::new(site.x + 3 * (n % 7 - 3), site.y + 3 * (n / 7 - 3), 0));
            around
                .filter(|&cell| {
                    map.contains(cell)
                        && (Heights::WATER_LINE..Heights::HILL_LINE).contains(&heights.at(cell))
                })
                .count()
        };
        let centre = (0..60)
            .map(|_| dice.within(square))
            .filter(|&cell| is_site(outdoors, cell))
            .max_by_key(meadow)?;
        let hut = behind(centre, Building::Hut);
        outdoors.put_house(hut, true);
        let lot = Lot {
            corner: hut.corner.into(),
            kind: hut.kind,
            planned: hut.kind,
            begun_at: outdoors.tick,
        };
        Some(Town {
            centre: centre.into(),
            lots: vec![lot],
            fields: Vec::new(),
            trysts: Vec::new(),
            most_houses,
        })
    }

    pub fn homes(&self) -> u32 {
        self.lots.iter().filter(|lot| lot.kind.is_home()).count() as u32
    }

    pub fn beds(&self) -> u32 {
        BEDS_PER_HOME * self.homes()
    }

    /// Those of houses that are being built.
    pub fn beds_begun(&self) -> u32 {
        BEDS_PER_HOME * self.lots.iter().filter(|lot| lot.kind == Building::Site).count() as u32
    }

    pub fn has_room_to_build(&self) -> bool {
        self.lots.len() < (self.most_houses as usize).min(MOST_KEPT)
    }

    pub fn any_doorstep(&self, is_wanted: fn(Building) -> bool, dice: &mut Dice) -> Option<Cell> {
        let mut wanted = self.lots.iter().filter(|lot| is_wanted(lot.kind));
        wanted
            .nth(dice.below(wanted.clone().count() as u32) as usize)
            .map(|lot| lot.house().doorstep())
    }

    /// The doorstep of a new building: the most central of a few, each at a random offset from an old one.
    pub fn find_site(&self, outdoors: &Outdoors, dice: &mut Dice) -> Option<Cell> {
        let centre = self.centre.cell();
        let sites = (0..16).map(|_| {
            let neighbour = self.any_doorstep(|_| true, dice).unwrap_or(centre);
            dice.near(neighbour, 6)
        });
        // The green round the centre is left open.
        let distance = |site: &Cell| (site.x - centre.x).pow(2) + (site.y - 1 - centre.y).pow(2);
        sites
            .filter(|site| distance(site) > 12 && is_site(outdoors, *site))
            .take(2)
            .min_by_key(distance)
    }

    /// Pays for a building and marks its site. False if it cannot be built after all.
    pub fn begin(
        &mut self,
        outdoors: &mut Outdoors,
        stores: &mut Stores,
        doorstep: Cell,
        dice: &mut Dice,
    ) -> bool {
        let Some(left) = stores
            .wood
            .checked_sub(outdoors.tuning().house_wood)
            .filter(|_| is_site(outdoors, doorstep))
        else {
            return false;
        };
        let special = Building::ALL[Building::Market as usize + dice.below(4) as usize];
        let is_special = self.lots.len() >= TOWN_SIZE
            && self.lots.iter().all(|lot| lot.planned != special)
            && dice.chance(SPECIAL_CHANCE);
        let site = behind(doorstep, Building::Site);
        stores.wood = left;
        outdoors.put_house(site, true);
        let planned = if is_special { special } else { Building::Hut };
        self.lots.push(Lot {
            corner: site.corner.into(),
            kind: site.kind,
            planned,
            begun_at: outdoors.tick,
        });
        true
    }

    /// Finishes sites and joins them by road, and raises houses a level as they age.
    pub fn age(&mut self, outdoors: &mut Outdoors) {
        self.trysts.retain(|tryst| tryst.ends_at > outdoors.tick);
        for at in 0..self.lots.len() {
            let lot = &mut self.lots[at];
            let age = outdoors.tick.saturating_sub(lot.begun_at);
            let kind = match lot.kind {
                Building::Site if age >= Town::BUILD_TICKS.into() => lot.planned,
                Building::Hut if age >= LEVEL_TICKS[0] => Building::Cottage,
                Building::Cottage if age >= LEVEL_TICKS[1] => Building::Manor,
                _ => continue,
            };
            let was_site = std::mem::replace(&mut lot.kind, kind) == Building::Site;
            outdoors.put_house(lot.house(), true);
            if was_site {
                self.lay_road(outdoors, at);
            }
        }
    }

    fn lay_road(&self, outdoors: &mut Outdoors, new: usize) {
        let from = self.lots[new].house().doorstep();
        let others = self.lots[..new].iter().map(|lot| lot.house().doorstep());
        let nearest = others.min_by_key(|to| (to.x - from.x).pow(2) + (to.y - from.y).pow(2));
        let Some(path) = nearest.and_then(|to| outdoors.ways.find_path(from, to).ok()) else {
            return;
        };
        for cell in path.cells().take(40) {
            if outdoors.is_wild(cell) {
                outdoors.set(Layer::Plant, cell, None);
                outdoors.set(Layer::Road, cell, Some(0));
            }
        }
    }

    /// The newest home falls into ruin. The village builds again when it has grown back.
    pub fn lose_a_home(&mut self, outdoors: &mut Outdoors) {
        let is_untouched = |lot: &Lot| {
            lot.kind.is_home() && outdoors.get(Layer::House, lot.corner.cell()).is_some()
        };
        if let Some(at) =
            self.lots.iter().rposition(is_untouched).filter(|_| self.lots.len() > LEAST_HOUSES)
        {
            outdoors.put_house(self.lots.remove(at).house(), false);
        }
    }

    /// A ripe field, or else a bare one, or else new ground beside the others.
    pub fn field_to_work(&self, outdoors: &Outdoors, dice: &mut Dice) -> Option<Cell> {
        let first = dice.below(self.fields.len() as u32) as usize;
        let fields =
            self.fields[first..].iter().chain(&self.fields[..first]).map(|field| field.cell());
        let mut due =
            fields.filter(|&field| matches!(outdoors.get(Layer::Field, field), Some(0 | RIPE)));
        due.next().or_else(|| {
            let beside =
                |dice: &mut Dice| match self.fields.get(first).filter(|_| dice.chance(9000)) {
                    Some(field) => dice.near(field.cell(), 1),
                    None => dice.near(self.centre.cell(), 11),
                };
            let is_fit = |&cell: &Cell| {
                outdoors.is_empty(cell)
                    && (cell.x - self.centre.cell().x).abs() + (cell.y - self.centre.cell().y).abs()
                        > 6
            };
            (0..8).map(|_| beside(dice)).find(is_fit).filter(|_| self.has_room_to_plough())
        })
    }

    fn has_room_to_plough(&self) -> bool {
        self.fields.len() < (self.most_houses as usize * 6 / 5).min(MOST_KEPT)
    }

    pub fn sow(&mut self, outdoors: &mut Outdoors, cell: Cell) {
        let is_new = outdoors.is_empty(cell) && self.has_room_to_plough();
        if is_new || outdoors.get(Layer::Field, cell) == Some(0) {
            self.fields.extend(is_new.then_some(PackedCell::from(cell)));
            outdoors.set(Layer::Field, cell, Some(1));
        }
    }

    /// Each sown field has a chance, in ten-thousandths, to grow by a stage. One that the player has
    /// walled in or painted is given up instead.
    pub fn grow_crops(&mut self, outdoors: &mut Outdoors, chance: u32, dice: &mut Dice) {
        self.fields.retain(|field| {
            let cell = field.cell();
            let Some(stage) =
                dice.chance(chance).then(|| outdoors.get(Layer::Field, cell)).flatten()
            else {
                return true;
            };
            let is_kept = outdoors.is_country(cell);
            if !is_kept || (1..RIPE).contains(&stage) {
                outdoors.set(Layer::Field, cell, is_kept.then_some(stage + 1));
            }
            is_kept
        });
    }

    /// Once the player has taken its green, a village that has dwindled is founded again nearby, and
    /// what is left of the old one falls into ruin.
    pub fn move_away(&mut self, outdoors: &mut Outdoors, dice: &mut Dice) {
        let around = Rect::of_cell(self.centre.cell())
            .grown(MOVE_REACH)
            .intersection(outdoors.grid().size().rect());
        let Some(new) = Town::found(outdoors, around, self.most_houses, dice) else { return };
        let old = std::mem::replace(self, new);
        old.lots.iter().for_each(|lot| outdoors.put_house(lot.house(), false));
        old.fields.iter().for_each(|field| outdoors.set(Layer::Field, field.cell(), None));
    }

    pub fn tryst_at(&mut self, doorstep: Cell) -> Option<&mut Tryst> {
        self.trysts.iter_mut().find(|tryst| tryst.doorstep.cell() == doorstep)
    }

    /// Whether there was one to end.
    pub fn end_tryst(&mut self, doorstep: Cell) -> bool {
        self.trysts
            .extract_if(.., |tryst| tryst.doorstep.cell() == doorstep && tryst.arrived >= 2)
            .count()
            > 0
    }

    pub fn validate(&self, size: Size) -> Result<(), String> {
        let corners = self.lots.iter().map(|lot| lot.corner);
        let mut spots = corners
            .chain(self.fields.iter().copied())
            .chain(self.trysts.iter().map(|tryst| tryst.doorstep))
            .chain([self.centre]);
        let is_sound = spots.all(|spot| spot.is_on(size))
            && self.lots.iter().all(|lot| size.contains(lot.house().parts()[3].1));
        if is_sound { Ok(()) } else { Err("part of a village is off the map".into()) }
    }
}

impl Villages {
    /// Forgets the houses and fields that an order has demolished, and takes back those that an undo
    /// has restored.
    pub(crate) fn review(&mut self, grid: &Grid, plan: &Plan, tick: u64) {
        let differs = |layer| {
            plan.blocks().iter().any(|block| block.before.any(layer) != block.after.any(layer))
        };
        if !differs(Layer::House) && !differs(Layer::Field) {
            return;
        }
        for town in self.all.iter_mut().map(|village| &mut village.town) {
            town.lots.retain(|lot| {
                House::at(grid.chunk(lot.corner.cell().chunk()), lot.corner.cell())
                    == Some(lot.house())
            });
            town.fields.retain(|field| grid.get(Layer::Field, field.cell()).is_some());
        }
        for block in plan.blocks() {
            let fields = *block.after.any(Layer::Field) - *block.before.any(Layer::Field);
            let corners = block.after.house_corners() - block.before.house_corners();
            for cell in (fields | corners).tiles().map(|(x, y)| block.pos.cell(x, y)) {
                let towns = self.all.iter_mut().map(|village| &mut village.town);
                let distance = |town: &&mut Town| {
                    (town.centre.cell().x - cell.x).pow(2) + (town.centre.cell().y - cell.y).pow(2)
                };
                let Some(town) = towns
                    .min_by_key(distance)
                    .filter(|town| town.lots.len().max(town.fields.len()) < MOST_KEPT)
                else {
                    continue;
                };
                match House::at(&block.after, cell) {
                    Some(House { kind, .. }) => town.lots.push(Lot {
                        corner: cell.into(),
                        kind,
                        planned: kind.max(Building::Hut),
                        begun_at: tick,
                    }),
                    None => town.fields.push(cell.into()),
                }
            }
        }
    }
}
