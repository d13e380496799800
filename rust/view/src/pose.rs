//! Where someone stands over a tick, and which way they face.

use crate::mesh::{LEVEL_HEIGHT, SLAB, UPPER_BUNK};
use stockade_core::{
    Body, Catalog, Cell, Furniture, FurnitureShape, KindId, Mind, Person, Where, World,
};

/// Where someone stands, in metres.
pub fn feet(body: &Body, tick_fraction: f32) -> [f32; 3] {
    let [x, y, level] = body.position(tick_fraction);
    [x + 0.5, level * LEVEL_HEIGHT + SLAB, y + 0.5]
}

/// Whether someone is at a place in a room, on their bed, or at a spot that a game sent them to.
#[inline]
pub(crate) fn is_in_place(catalog: &Catalog, person: &Person) -> bool {
    person.is_settled()
        && (catalog.activities[person.activity_id()].at != Where::Anywhere
            || (person.is_assigned() && person.place().is_some()))
}

/// The same for a person. Each keeps a little to one side, so that a crowd in a doorway is no single
/// file. Only a game's walkers, and those who are in their place, do not.
#[inline]
pub fn stance(catalog: &Catalog, person: &Person, tick_fraction: f32) -> [f32; 3] {
    let [x, height, z] = feet(&person.body, tick_fraction);
    if person.mind == Mind::Walker || is_in_place(catalog, person) {
        return [x, height, z];
    }
    let scatter = person.number.wrapping_mul(0x85eb_ca6b);
    let aside = |shift: u32| f32::from((scatter >> shift) as u8) / 255.0 * 0.5 - 0.25;
    [x + aside(24), height, z + aside(16)]
}

/// How someone holds themselves at a piece of furniture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Posture {
    #[default]
    Standing,
    /// On the spot, but moving as if they walked.
    Striving,
    /// Standing, with something in their hands.
    Holding,
    Sitting,
    /// Sitting, with what they fetched before them.
    Dining,
    Lying,
}

/// Someone at a piece that stands at the back of their own tile keeps so many metres off it.
const ELBOW_ROOM: f32 = 0.22;

/// How someone on a piece's tile holds themselves, which way they face, and how far east, up and
/// south of the tile's middle they are.
#[inline]
fn use_of(catalog: &Catalog, piece: Furniture, cell: Cell) -> (Posture, (i32, i32), [f32; 3]) {
    use FurnitureShape::*;
    let (shape, front @ (east, south)) = (catalog.furniture[piece.kind].shape, piece.facing.step());
    let posture = match shape {
        Bed | Bunk | Cot | Weights => Posture::Lying,
        Table | Booth => Posture::Dining,
        Toilet | Chair | Bench | Sofa | Television | GamesTable | WritingTable | Desk => {
            Posture::Sitting
        }
        Hoop | PunchBag | Radio => Posture::Striving,
        Bookshelf => Posture::Holding,
        _ => Posture::Standing,
    };
    let forward = |metres: f32, up: f32| [east as f32 * metres, up, south as f32 * metres];
    let across = piece.opposite(cell);
    let (ahead, shift) = match (shape, (across.x - cell.x, across.y - cell.y)) {
        (Bunk, _) if cell != piece.cell_of(0) => (front, forward(-1.0, UPPER_BUNK)),
        (
            Washbasin | Phone | Radio | PunchBag | WritingTable | Hoop | Cabinet | Bin | Locker,
            _,
        ) => ((-east, -south), forward(ELBOW_ROOM, 0.0)),
        (Bookshelf, _) => (front, forward(ELBOW_ROOM / 2.0, 0.0)),
        (_, (0, 0)) => (front, [0.0; 3]),
        (_, inward) => (inward, [0.0; 3]),
    };
    (posture, ahead, shift)
}

/// Someone upright, over the latest tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Where their feet were as it began, in metres.
    pub from: [f32; 3],
    /// And as it ends.
    pub to: [f32; 3],
    /// The way that they face, east and south, of length 1.
    pub ahead: [f32; 2],
}

impl Pose {
    /// They face where they go, or the furniture that they use.
    #[inline]
    pub(crate) fn of(
        world: &World,
        person: &Person,
        [came_from, cell, next]: [Cell; 3],
    ) -> (Pose, Posture) {
        let catalog = world.catalog();
        let mut to = stance(catalog, person, 1.0);
        let toward = |from: Cell, to: Cell| (to.x - from.x, to.y - from.y);
        let (mut posture, mut at_work) = (Posture::Standing, (0, 0));
        if is_in_place(catalog, person) {
            if let Some(piece) = Furniture::at(catalog, world.grid().chunk(cell.chunk()), cell) {
                let shift;
                (posture, at_work, shift) = use_of(catalog, piece, cell);
                to = [0, 1, 2].map(|axis| to[axis] + shift[axis]);
            } else if (person.is_assigned()
                || catalog.activities[person.activity_id()].object.is_some())
                && let Some(rect) = world.piece_used_by(person).map(|piece| piece.rect())
            {
                let x = cell.x.clamp(rect.x, rect.right() - 1);
                at_work = (x - cell.x, cell.y.clamp(rect.y, rect.bottom() - 1) - cell.y);
            }
        }
        let from = if person.body.is_moving() { stance(catalog, person, 0.0) } else { to };
        let ways = [at_work, toward(cell, next), toward(came_from, cell)];
        let (east, south) = ways.into_iter().find(|&way| way != (0, 0)).unwrap_or((0, 1));
        let length = ((east * east + south * south) as f32).sqrt();
        (Pose { from, to, ahead: [east as f32 / length, south as f32 / length] }, posture)
    }

    /// A row-major 3×4 transform whose +Z is the way that they face.
    #[inline]
    pub fn transform(&self, tick_fraction: f32) -> [f32; 12] {
        let along =
            |axis: usize| self.to[axis] + (self.from[axis] - self.to[axis]) * (1.0 - tick_fraction);
        placed([along(0), along(1), along(2)], self.ahead)
    }
}

/// A row-major 3×4 transform to a place, whose +Z points east and south by so much.
#[inline]
pub(crate) fn placed([x, y, z]: [f32; 3], [sin, cos]: [f32; 2]) -> [f32; 12] {
    [cos, 0.0, sin, x, 0.0, 1.0, 0.0, y, -sin, 0.0, cos, z]
}

/// Every agent of a kind, or of any, over one tick.
#[derive(Default)]
pub struct Poses {
    /// The id of each.
    pub ids: Vec<i64>,
    /// In the same order.
    pub poses: Vec<Pose>,
    /// The tick and the count of orders that they are for.
    read_at: Option<(u64, u64)>,
}

impl Poses {
    /// Reads the agents, unless no tick or order has come since. Give it one world and one kind only.
    pub fn refresh(&mut self, world: &World, kind: Option<KindId>) {
        let now = Some((world.tick(), world.orders_applied()));
        if std::mem::replace(&mut self.read_at, now) == now {
            return;
        }
        self.ids.clear();
        self.poses.clear();
        for person in world.people().filter(|person| kind.is_none_or(|kind| kind == person.kind)) {
            self.ids.push(person.id().0 as i64);
            self.poses.push(Pose::of(world, &person, person.body.steps()).0);
        }
    }
}
