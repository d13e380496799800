//! The land as villagers and wildlife see it in one tick. What they do to it is collected, and
//! written when all have had their turn.

use crate::catalog::{KindId, LandTuning};
use crate::dice::Dice;
use crate::grid::{Bitmap, Cell, Chunk, ChunkPos, Grid, Ground, House, Layer, Rect, TREE_SHAPES};
use crate::navigation::Navigator;
use crate::rooms::Rooms;
use foldhash::{HashMap, HashSet};

/// Flowers and trees stop spreading at these percentages of their limits, so that there is always
/// room to plant.
const SPREAD_PERCENTS: [u32; 2] = [30, 90];

/// Changes to tiles that are yet to be written.
#[derive(Default)]
pub(crate) struct LandChanges {
    tiles: Vec<(Cell, Layer, Option<KindId>)>,
    touched: HashSet<Cell>,
    /// New plants, by chunk and by whether they are trees.
    planted: HashMap<(ChunkPos, bool), u32>,
    /// Where buildings have come or gone, and so ways have changed.
    pub houses: Vec<Rect>,
}

impl LandChanges {
    pub fn write(&self, grid: &mut Grid) {
        self.tiles.iter().for_each(|&(cell, layer, kind)| grid.set(layer, cell, kind));
    }
}

pub(crate) struct Outdoors<'a> {
    pub tick: u64,
    pub rooms: &'a Rooms,
    /// Land that the player is to build on is left alone too.
    pub planned: &'a Grid,
    /// For the public.
    pub ways: Navigator<'a>,
    pub edits: LandChanges,
}

impl<'a> Outdoors<'a> {
    pub fn grid(&self) -> &'a Grid {
        self.ways.grid
    }

    pub fn tuning(&self) -> &'a LandTuning {
        &self.ways.catalog.land
    }

    /// What a cell holds, unless something has been done to it in this tick.
    pub fn get(&self, layer: Layer, cell: Cell) -> Option<KindId> {
        self.grid().get(layer, cell).filter(|_| !self.edits.touched.contains(&cell))
    }

    pub fn set(&mut self, layer: Layer, cell: Cell, kind: Option<KindId>) {
        self.edits.tiles.push((cell, layer, kind));
        self.edits.touched.insert(cell);
    }

    /// Whether the player has left a cell alone: it is dry land outside any walls, with no floor,
    /// paint or structure.
    pub fn is_country(&self, cell: Cell) -> bool {
        let (chunk, tile) = (self.grid().chunk(cell.chunk()), cell.local());
        let taken = [Layer::Floor, Layer::Paint].into_iter().chain(Layer::STRUCTURES);
        let planned = self.planned.chunk(cell.chunk());
        chunk.of_kind(Layer::Ground, Ground::Land as KindId).get(tile)
            && !{ taken }.any(|layer| chunk.any(layer).get(tile) || planned.any(layer).get(tile))
            && self.rooms.space_at(cell).is_some_and(|space| !space.is_enclosed())
    }

    /// The same, with nothing on it but a plant or a road, and nothing done to it in this tick.
    pub fn is_wild(&self, cell: Cell) -> bool {
        self.grid().get(Layer::Field, cell).is_none()
            && !self.edits.touched.contains(&cell)
            && self.is_country(cell)
    }

    /// The same, with nothing on it at all.
    pub fn is_empty(&self, cell: Cell) -> bool {
        [Layer::Plant, Layer::Road].iter().all(|&layer| self.grid().get(layer, cell).is_none())
            && self.is_wild(cell)
    }

    /// Grows a plant on an empty cell, unless its chunk has nearly its share of them.
    pub fn plant(&mut self, cell: Cell, kind: KindId) -> bool {
        if !self.is_empty(cell) {
            return false;
        }
        let (pos, is_tree) = (cell.chunk(), kind < TREE_SHAPES);
        let (standing, limit) = self.grid().chunk(pos).plants_like(kind, self.tuning());
        let most = pos.rect().intersection(self.grid().size().rect()).share(limit)
            * SPREAD_PERCENTS[usize::from(is_tree)]
            / 100;
        let planted = self.edits.planted.entry((pos, is_tree)).or_default();
        let has_room = standing.count() + *planted < most;
        if has_room {
            *planted += 1;
            self.set(Layer::Plant, cell, Some(kind));
        }
        has_room
    }

    /// Writes a building over whatever is on its tiles, or with `is_standing` false takes it away.
    pub fn put_house(&mut self, house: House, is_standing: bool) {
        if is_standing != self.grid().get(Layer::House, house.corner).is_some() {
            self.edits.houses.push(house.rect());
        }
        for (part, cell) in house.parts() {
            self.set(Layer::Plant, cell, None);
            self.set(Layer::Road, cell, None);
            self.set(Layer::House, cell, is_standing.then_some(part));
        }
    }

    /// One of the nearer of some tiles within `reach` of a cell. Chance decides between the nearest few.
    pub fn pick(
        &self,
        near: Cell,
        reach: i32,
        tiles: impl Fn(&Chunk) -> Bitmap,
        dice: &mut Dice,
    ) -> Option<Cell> {
        let aim = dice.near(near, 5);
        let here = Rect::of_cell(aim);
        let mut best = (reach, None);
        let area = here.grown(reach).intersection(self.grid().size().rect());
        for pos in
            std::iter::once(aim.chunk()).chain(area.chunks(0).filter(|&pos| pos != aim.chunk()))
        {
            if pos.rect().gap_to(here) < best.0 {
                for cell in tiles(self.grid().chunk(pos)).tiles().map(|(x, y)| pos.cell(x, y)) {
                    let distance = (cell.x - aim.x).abs() + (cell.y - aim.y).abs();
                    best = if distance < best.0 { (distance, Some(cell)) } else { best };
                }
            }
        }
        best.1
    }
}
