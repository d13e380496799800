//! What everyone in a prison can see and ask while they think.

use super::places::Places;
use crate::catalog::{Catalog, Purpose, Role};
use crate::clock::Clock;
use crate::dice::Dice;
use crate::grid::{Cell, Facing, Layer, Size};
use crate::navigation::{Goals, Navigator, Path};
use crate::people::Body;
use crate::rooms::Rooms;

/// A longer search covers an area, so against a tick's budget it counts as the square of how many
/// of these it is.
const SHORT_TRIP: usize = 64;

/// What a prison derives from the tiles.
#[derive(Clone)]
pub(crate) struct Grounds {
    pub places: Places,
    /// Every tile on the map's edge, by which people come and go.
    pub edge: Goals,
}

impl Grounds {
    pub fn new(size: Size) -> Grounds {
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        let rows = (0..=right).flat_map(|x| [Cell::new(x, 0, 0), Cell::new(x, bottom, 0)]);
        let columns = (0..=bottom).flat_map(|y| [Cell::new(0, y, 0), Cell::new(right, y, 0)]);
        Grounds { places: Places::new(size), edge: Goals::new(rows.chain(columns)) }
    }
}

pub(crate) struct Scene<'a> {
    pub tick: u64,
    pub rooms: &'a Rooms,
    pub navigator: Navigator<'a>,
    pub places: &'a mut Places,
    pub edge: &'a Goals,
}

impl<'a> Scene<'a> {
    pub fn catalog(&self) -> &'a Catalog {
        self.navigator.catalog
    }

    pub fn clock(&self) -> Clock {
        Clock::at(self.tick)
    }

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

    pub fn is_at_edge(&self, body: &Body) -> bool {
        !body.has_route() && body.cell().level == 0 && self.depth(body.cell()) == 0
    }

    /// Changes someone's standing, unless they are in or entering a door that would then bar them.
    pub fn give_role(&self, body: &mut Body, role: Role) {
        let can_stand = |cell| self.ways(role).region_at(cell).is_ok();
        if body.role() != role && can_stand(body.cell()) && can_stand(body.next_cell()) {
            body.set_role(role);
        }
    }

    /// Sets someone walking, and counts the route. False if there is no way.
    pub fn go(&self, body: &mut Body, goal: Cell, routed: &mut usize) -> bool {
        let path = self.ways(body.role()).find_path(body.next_cell(), goal).ok();
        *routed += path.as_ref().map_or(0, |path| (path.steps() / SHORT_TRIP).pow(2));
        take(body, path, routed)
    }

    /// The same toward the nearest tile of the map's edge.
    pub fn go_out(&self, body: &mut Body, routed: &mut usize) -> bool {
        take(body, self.ways(body.role()).path_down(self.edge, body.next_cell()), routed)
    }

    /// Someone on the map's edge who has set out for a cell, if there is a way.
    pub fn come_in(&self, role: Role, goal: Cell) -> Option<Body> {
        let path = self.ways(role).path_down(self.edge, goal)?.reversed();
        let mut body = Body::new(role, path.from);
        body.follow(&path);
        Some(body)
    }

    /// Whether a cell is land or floor with nothing on it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        let (chunk, tile) = (self.navigator.grid.chunk(cell.chunk()), cell.local());
        chunk.has_footing(tile)
            && !Layer::STRUCTURES.iter().any(|&layer| chunk.any(layer).get(tile))
    }

    /// A bare, unclaimed tile a few steps from a cell, to stand about on. If `is_tactful`, it is
    /// in nobody's cell.
    pub fn elbow_room(
        &self,
        role: Role,
        around: Cell,
        is_tactful: bool,
        dice: &mut Dice,
    ) -> Option<Cell> {
        let (ways, grid) = (self.ways(role), self.navigator.grid);
        let is_fit = |cell: Cell| {
            let chunk = grid.chunk(cell.chunk());
            let is_private = || {
                let kind = chunk.get(Layer::Paint, cell.local());
                kind.is_some_and(|kind| self.catalog().rooms[kind].purpose == Some(Purpose::Sleep))
            };
            !self.places.is_taken(cell) && self.is_bare(cell) && !(is_tactful && is_private())
        };
        // A random walk passes through no wall, so the tile is near on foot too.
        let mut cell = around;
        for stride in 0..24 {
            let side = Facing::ALL[dice.below(4) as usize];
            for _ in 0..1 + stride / 4 {
                cell =
                    if ways.can_step(cell, 2 * side as usize) { cell.toward(side) } else { cell };
            }
            if stride > 0 && is_fit(cell) {
                return Some(cell);
            }
        }
        None
    }
}

fn take(body: &mut Body, path: Option<Path>, routed: &mut usize) -> bool {
    let Some(path) = path else { return false };
    body.follow(&path);
    *routed += 1;
    true
}
