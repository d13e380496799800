//! What agents and their policies can see and change.

use super::{
    Agent, Agents, Index, MOST_PEOPLE, PersonId, Places, Row, Walk, index::Awaited, timetable,
};
use crate::catalog::{Catalog, KindId, Role};
use crate::clock::Clock;
use crate::dice::Dice;
use crate::events::Events;
use crate::grid::{Cell, Facing, Furniture, Layer, Objects};
use crate::ledger::Ledger;
use crate::navigation::{Goals, Navigator};
use crate::notices::{Notice, Notices};
use crate::rooms::Rooms;
use std::ops::Deref;

/// Those whom a change may help look again within this many ticks.
const NEWS_TICKS: usize = 20;

/// The world round the agents, which they do not change.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub tick: u64,
    /// A hash of the world's seed.
    pub seed: u64,
    pub catalog: &'a Catalog,
    pub rooms: &'a Rooms,
    /// For someone whom every door admits.
    pub navigator: Navigator<'a>,
    /// Every tile on the map's edge, by which people come and go.
    pub edge: &'a Goals,
}

impl<'a> Surroundings<'a> {
    pub fn clock(&self) -> Clock {
        Clock::at(self.tick)
    }

    #[inline]
    pub fn ways(&self, role: Role) -> Navigator<'a> {
        self.navigator.for_role(role)
    }

    /// How far a cell is from the map's edge, as the crow flies.
    pub fn depth(&self, cell: Cell) -> i32 {
        let size = self.navigator.grid.size();
        cell.x.min(cell.y).min(size.width() - 1 - cell.x).min(size.height() - 1 - cell.y)
    }

    pub fn leads_out(&self, role: Role, cell: Cell) -> bool {
        self.ways(role).leads_to(self.edge, cell)
    }

    /// Whether a cell is in a kind of room that has beds of people's own.
    pub fn is_private(&self, cell: Cell) -> bool {
        self.navigator.grid.get(Layer::Paint, cell).is_some_and(|kind| self.catalog.has_beds(kind))
    }

    /// Whether a cell is land or floor with nothing on it, and no furniture is used from it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        let (grid, catalog) = (self.navigator.grid, self.catalog);
        let (chunk, tile) = (grid.chunk(cell.chunk()), cell.local());
        let is_used_from_here = |piece: &Furniture| {
            catalog.furniture[piece.kind].spots_named(None).any(|spot| piece.cell_at(spot) == cell)
        };
        chunk.has_footing(tile)
            && !Layer::STRUCTURES.iter().any(|&layer| chunk.any(layer).get(tile))
            && (catalog.reaching.is_empty()
                || Furniture::near(grid, catalog, cell, is_used_from_here).is_none())
    }
}

/// The agents in their surroundings, to read.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub around: Surroundings<'a>,
    pub agents: &'a Agents,
    pub index: &'a Index,
    pub places: &'a Places,
    pub objects: &'a Objects,
    pub ledger: &'a Ledger,
}

/// The same, to change.
pub(crate) struct Context<'a> {
    pub around: Surroundings<'a>,
    pub agents: &'a mut Agents,
    pub index: &'a mut Index,
    pub places: &'a mut Places,
    pub objects: &'a mut Objects,
    pub ledger: &'a mut Ledger,
    pub events: &'a mut Events,
    pub notices: &'a mut Notices,
}

impl<'a> Deref for View<'a> {
    type Target = Surroundings<'a>;

    fn deref(&self) -> &Surroundings<'a> {
        &self.around
    }
}

impl<'a> Deref for Context<'a> {
    type Target = Surroundings<'a>;

    #[inline]
    fn deref(&self) -> &Surroundings<'a> {
        &self.around
    }
}

impl Context<'_> {
    pub fn view(&self) -> View<'_> {
        let Context { around, agents, index, places, objects, ledger, .. } = self;
        View { around: *around, agents, index, places, objects, ledger }
    }

    /// Adds someone, unless the world is full. With no `number` they are given a new one.
    pub fn add(&mut self, kind: KindId, cell: Cell, number: Option<u32>) -> Option<Row> {
        let (catalog, tick) = (self.catalog, self.tick);
        let row = self.index.vacant.pop_first().unwrap_or(self.agents.rows());
        if row == MOST_PEOPLE {
            return None;
        }
        self.agents.highest_number =
            self.agents.highest_number.wrapping_add(number.is_none().into());
        let walk = Walk::new(Role(catalog.agents[kind].role.id()), cell, tick);
        let agent =
            Agent::new(catalog, number.unwrap_or(self.agents.highest_number), kind, walk, tick);
        self.agents.put(
            catalog,
            row,
            Agent { heard: timetable::heard_by(catalog, row, tick), ..agent },
        );
        self.index.enrol(catalog, row, kind, true);
        self.index.note_task(catalog, self.places, row, &self.agents[row], true);
        self.index.note_turn(catalog, row, Some(&self.agents[row]));
        self.index.alarms.set(row, tick + 1);
        if catalog.agents[kind].vehicle.is_none() {
            self.notices.push(Notice::PersonAdded(PersonId::of(self.agents[row].number, row)));
        }
        Some(row)
    }

    /// Makes someone have a turn, and choose again, within some ticks.
    pub fn rouse(&mut self, row: Row, within: u64) {
        let (at, agent) = (self.tick + within.max(1), &mut self.agents[row]);
        agent.review_at = agent.review_at.min(at);
        if agent.alarm.is_none_or(|alarm| at < alarm) {
            agent.alarm = Some(at);
            self.index.alarms.set(row, at);
        }
    }

    pub(super) fn announce(&mut self, change: Awaited) {
        for row in self.index.waiting_for(change) {
            self.rouse(row, (row % NEWS_TICKS) as u64);
        }
    }

    /// The first bare, unclaimed tile in nobody's bedroom on the way from a cell to the map's edge.
    pub fn outside_room(&self, ways: Navigator, from: Cell) -> Option<Cell> {
        let is_free = |&cell: &Cell| {
            !self.is_private(cell) && !self.places.is_taken(cell) && self.is_bare(cell)
        };
        ways.path_down(self.edge, from)?.cells().find(is_free)
    }

    /// A bare, unclaimed tile a few steps from a cell, to stand about on. If `is_tactful`, it is
    /// in nobody's bedroom.
    pub fn free_tile(
        &self,
        ways: Navigator,
        around: Cell,
        is_tactful: bool,
        dice: &mut Dice,
    ) -> Option<Cell> {
        // A random walk passes through no wall, so the tile is near on foot too.
        let mut cell = around;
        for stride in 0..24 {
            let side = Facing::ALL[dice.below(4) as usize];
            for _ in 0..1 + stride / 4 {
                cell =
                    if ways.can_step(cell, 2 * side as usize) { cell.toward(side) } else { cell };
            }
            let is_free = || !self.places.is_taken(cell) && self.is_bare(cell);
            if stride > 0 && is_free() && !(is_tactful && self.is_private(cell)) {
                return Some(cell);
            }
        }
        None
    }
}
