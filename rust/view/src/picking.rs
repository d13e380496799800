//! What is under the cursor. It reads the people and wildlife as they were composed for drawing, so
//! it finds what the player sees, and costs no more than what is in view.

use crate::eye::Eye;
use crate::mesh::{LEVEL_HEIGHT, SLAB};
use crate::people::Figures;
use crate::wildlife::Wildlife;
use stockade_core::{Cell, Layer, PersonId, TREE_SHAPES, Thing, WalkerId, World};

const PERSON: Bulk = Bulk { radius: 0.45, height: 1.3 };
const CRITTER: Bulk = Bulk { radius: 0.5, height: 0.0 };
const CLOUD: Bulk = Bulk { radius: 0.75, height: 0.0 };
const TREE: Bulk = Bulk { radius: 0.62, height: 1.9 };
const FLOWER: Bulk = Bulk { radius: 0.62, height: 0.3 };
const HOUSE: Bulk = Bulk { radius: 0.6, height: 1.5 };
/// Scenery is looked for this many tiles round the ground under the cursor.
const SCENERY_REACH: i32 = 4;

/// An upright cylinder.
#[derive(Clone, Copy)]
struct Bulk {
    radius: f32,
    height: f32,
}

/// The line of sight through the cursor.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// The level on show.
    pub level: i32,
    /// Where it meets that level's floor, in tiles east and south.
    pub point: [f32; 2],
    /// How far that moves for each metre above the floor. It is zero where all is drawn flat.
    pub slant: [f32; 2],
    /// It may miss something that moves by this many tiles, however small that is.
    pub leeway: f32,
    /// How far the world is between two ticks.
    pub tick_fraction: f32,
    /// A perspective camera that it starts from, and a point that it passes. Then walls hide what
    /// is behind them, and the leeway is for each metre from the camera.
    pub from: Option<(Eye, [f32; 3])>,
}

/// Something that can be touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Picked {
    /// What it is.
    pub thing: Thing,
    /// Its number, if it is a creature.
    pub number: u64,
    /// Its tile, or the nearest on the map.
    pub cell: Cell,
    /// Where its foot is, in metres.
    pub place: [f32; 3],
}

/// Each thing that moves in the view, with where its foot is and the way from there to its head, in metres.
pub fn drawn<'a>(
    figures: &'a Figures,
    wildlife: &'a Wildlife,
    tick_fraction: f32,
) -> impl Iterator<Item = ((Thing, u64), [f32; 3], [f32; 3])> + 'a {
    let people = figures.instances.iter().zip(&figures.subjects);
    let all = people.chain(wildlife.instances.iter().zip(&wildlife.subjects));
    all.filter_map(move |(instance, subject)| {
        let along =
            |axis: usize| instance[4 * axis + 3] + (1.0 - tick_fraction) * instance[12 + axis];
        let upward = [0, 1, 2].map(|axis| instance[4 * axis + 1] * PERSON.height);
        Some(((*subject)?, [0, 1, 2].map(along), upward))
    })
}

impl Sight {
    /// From a perspective camera through a point. The leeway is for each metre from the camera.
    pub fn from_eye(eye: Eye, through: [f32; 3], leeway: f32, tick_fraction: f32) -> Sight {
        let (way, _) = eye.toward(through);
        // A level line meets no floor, so it is tilted by a hair.
        let rise = if way[1].abs() < 1e-3 { -1e-3 } else { way[1] };
        let slant = [way[0] / rise, way[2] / rise];
        let height = eye.place[1] - eye.level as f32 * LEVEL_HEIGHT - SLAB;
        let point = [eye.place[0] - slant[0] * height, eye.place[2] - slant[1] * height];
        let far = [0, 1, 2].map(|axis| eye.place[axis] + way[axis] * 1e4);
        Sight { level: eye.level, point, slant, leeway, tick_fraction, from: Some((eye, far)) }
    }

    /// How good a hit something is that it misses by so much, the least being the best, if it is one.
    fn rank(&self, world: &World, [x, foot, z]: [f32; 3], bulk: Bulk, miss: f32) -> Option<f32> {
        let Some((eye, far)) = self.from else {
            return (miss <= bulk.radius.max(self.leeway)).then_some(miss);
        };
        let head = [x, foot + bulk.height, z];
        let ((way, distance), (ahead, _)) = (eye.toward(head), eye.toward(far));
        let is_hit = miss <= bulk.radius.max(self.leeway * distance)
            && (0..3).map(|axis| way[axis] * ahead[axis]).sum::<f32>() > 0.0
            && eye.sees(world, head, false);
        // Of those that it passes through, the nearest hides the rest.
        is_hit.then_some(if miss <= bulk.radius { -1.0 / distance } else { miss })
    }

    /// By how much it misses the axis of something, and the height at which it comes nearest.
    fn miss(&self, [x, foot, z]: [f32; 3], bulk: Bulk) -> (f32, f32) {
        let ([east, south], [gap_x, gap_z]) = (self.slant, [x - self.point[0], z - self.point[1]]);
        let foot = foot - self.level as f32 * LEVEL_HEIGHT - SLAB;
        let nearest = (gap_x * east + gap_z * south) / (east * east + south * south).max(1e-6);
        let height = nearest.max(foot).min(foot + bulk.height);
        (crate::hypot(gap_x - east * height, gap_z - south * height), height)
    }

    /// What moves comes first, since it is hardest to hit; then what stands; then clouds.
    pub fn pick(&self, world: &World, figures: &Figures, wildlife: &Wildlife) -> Option<Picked> {
        let size = world.grid().size();
        let hits = drawn(figures, wildlife, self.tick_fraction).filter_map(
            |((thing, number), place, upward)| {
                let bulk = match thing {
                    Thing::Villager | Thing::Person => PERSON,
                    Thing::Cloud => CLOUD,
                    _ => CRITTER,
                };
                // Whoever lies in a bed is met anywhere along it.
                let misses = [0.0, 0.5, 1.0].map(|part| {
                    self.miss(
                        [place[0] + part * upward[0], place[1], place[2] + part * upward[2]],
                        bulk,
                    )
                    .0
                });
                let miss = misses.into_iter().fold(f32::MAX, f32::min);
                self.rank(world, place, bulk, miss).map(|rank| {
                    let x = (place[0] as i32).clamp(0, size.width() - 1);
                    let cell =
                        Cell::new(x, (place[2] as i32).clamp(0, size.height() - 1), self.level);
                    (rank, Picked { thing, number, cell, place })
                })
            },
        );
        let is_cloud = |picked: &Picked| picked.thing == Thing::Cloud;
        let best =
            hits.min_by(|a, b| is_cloud(&a.1).cmp(&is_cloud(&b.1)).then(a.0.total_cmp(&b.0)));
        match best.map(|hit| hit.1) {
            Some(creature) if !is_cloud(&creature) => Some(creature),
            cloud => self.scenery(world).or(cloud.filter(|_| self.sees_clouds(world))),
        }
    }

    fn ground(&self) -> Cell {
        let [x, y] = self.point.map(|along| along.clamp(-1e4, 1e4).floor() as i32);
        Cell::new(x, y, self.level)
    }

    /// Clouds part over what is built or painted.
    fn sees_clouds(&self, world: &World) -> bool {
        let (cell, chunk) = (self.ground(), world.grid().chunk(self.ground().chunk()));
        world.grid().size().contains(cell)
            && !(chunk.developed() | *chunk.any(Layer::Paint)).get(cell.local())
    }

    /// Of what the line passes through, that which it meets highest up is in front.
    fn scenery(&self, world: &World) -> Option<Picked> {
        let (grid, ground) = (world.grid(), self.ground());
        let picked = |thing, cell: Cell| {
            let place = [cell.x as f32 + 0.5, SLAB, cell.y as f32 + 0.5];
            Picked { thing, number: 0, cell, place }
        };
        let around = -SCENERY_REACH..=SCENERY_REACH;
        let cells = around.clone().flat_map(|dy| {
            around.clone().map(move |dx| Cell { x: ground.x + dx, y: ground.y + dy, ..ground })
        });
        let standing = |cell| match grid.get(Layer::Plant, cell) {
            Some(..TREE_SHAPES) => Some((Thing::Tree, TREE)),
            Some(_) => Some((Thing::Flower, FLOWER)),
            None => grid.get(Layer::House, cell).map(|_| (Thing::House, HOUSE)),
        };
        if let Some((eye, far)) = self.from {
            let met = eye.cells_toward(far).find_map(|(cell, height)| {
                let field = grid.get(Layer::Field, cell).map(|_| (Thing::Field, FLOWER));
                let (thing, bulk) = standing(cell).or(field)?;
                (height <= bulk.height).then(|| picked(thing, cell))
            });
            return met.filter(|met| eye.sees(world, met.place, false));
        }
        let hits = cells.filter_map(|cell| {
            let (thing, bulk) = standing(cell)?;
            let (miss, height) = self.miss(picked(thing, cell).place, bulk);
            let is_flat = self.slant == [0.0; 2];
            (miss <= bulk.radius || cell == ground)
                .then_some((if is_flat { -miss } else { height - 2.0 * miss }, picked(thing, cell)))
        });
        let field = grid.get(Layer::Field, ground).map(|_| picked(Thing::Field, ground));
        hits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|hit| hit.1).or(field)
    }
}

impl Picked {
    /// Its number as one of a game's walkers, if it is one.
    pub fn walker(&self, world: &World) -> Option<WalkerId> {
        let person = world.person(PersonId(self.number)).filter(|_| self.thing == Thing::Person)?;
        world.walker_id_of(&person)
    }

    /// What it is, as players read it.
    pub fn label(&self, world: &World) -> String {
        match (self.thing, world.card(self.thing, self.number)) {
            (Thing::Villager | Thing::Person, Some(card)) => card.name,
            (_, Some(card)) => card.species.into(),
            (Thing::Cloud, _) => self.thing.look().label.into(),
            _ => world.grid().chunk(self.cell.chunk()).scenery_label(self.cell).into(),
        }
    }
}
