//! People as figures to draw: where each was and is, how they stand, and which doors they hold open.

use crate::mesh::{LEVEL_HEIGHT, MATTRESS, SLAB};
use crate::style::FAULTY;
use stockade_core::{
    Activity, Body, Catalog, Cell, Chore, Facing, Furniture, FurnitureShape, Layer, Look, Mind,
    Person, Rect, Rgb, Thing, Villager, Where, World,
};

/// Doors are seen to open only in a view of at most this many tiles. In a wider one they are specks.
const MOST_DOOR_TILES: i32 = 256 * 256;

// Indices among [`looks`]. The catalog's kinds of agent follow, and then its roles, for walkers.
const RUNAWAY: u8 = 0;
const SLEEPER: u8 = 1;
const STRANDED: u8 = 2;
const FIRST_VILLAGER: u8 = 3;
const FIRST_KIND: u8 = FIRST_VILLAGER + SMOCKS.len() as u8;

const SMOCKS: [Rgb; 4] =
    [Rgb(0xf2, 0xe3, 0xc0), Rgb(0xc9, 0x6a, 0x5c), Rgb(0x5c, 0xb8, 0xb0), Rgb(0xb0, 0x94, 0xd6)];
const CHILD_SIZE: f32 = 0.62;
/// Someone sitting is this much lower, which brings what they carry down to a table's top.
const SEATED_DROP: f32 = 0.2;

// Bits of a figure's code, above its look. `person.gdshaderinc` reads them. A half float is exact up
// to 2048, so the code of someone who is marked is negative: -1 less these.
const IS_CARRYING: u16 = 128;
const IS_MOVING: u16 = 256;
const SKIN: u16 = 512;

/// What an instance stands for, and its number if it has one.
pub(crate) type Subject = Option<(Thing, u64)>;

/// Every way that someone can be shown, and whether it has a cap. A figure's code begins with an
/// index into these.
pub fn looks(catalog: &Catalog) -> Vec<(Look<'_>, bool)> {
    let inmate =
        catalog.kind_with(Mind::Inmate).map_or(SMOCKS[0], |kind| catalog.agents[kind].color);
    let variants = [('!', FAULTY), ('z', inmate), ('?', Rgb(0xf7, 0xb0, 0x3a))];
    let plain = variants.into_iter().chain(SMOCKS.map(|color| ('☻', color)));
    let plain = plain
        .map(|(glyph, color)| (Look { name: "", label: "", color, glyph: Some(glyph) }, false));
    let kinds =
        catalog.agents.looks().into_iter().zip(catalog.agents.iter().map(|(_, kind)| kind.cap));
    plain.chain(kinds).chain(catalog.roles.looks().into_iter().map(|look| (look, false))).collect()
}

/// Someone to draw.
pub(crate) struct Figure<'a> {
    person: Person<'a>,
    /// The cell that they came from, their own, and the next.
    pub steps: [Cell; 3],
    pub look: u8,
    villager: Option<Villager>,
}

/// Calls `visit` with each figure in an area whose cell is wanted.
#[inline]
pub(crate) fn for_each_figure(
    world: &World,
    area: Rect,
    with_walkers: bool,
    is_wanted: impl Fn(Cell) -> bool,
    mut visit: impl FnMut(Figure),
) {
    let first_role = FIRST_KIND + world.catalog().agents.count() as u8;
    for person in
        world.people_near(area).filter(|person| with_walkers || person.mind != Mind::Walker)
    {
        let steps = person.body.steps();
        let villager =
            (person.mind == Mind::Villager).then(|| world.villages().villager(&person)).flatten();
        if !is_wanted(steps[1]) || villager.is_some_and(|villager| villager.chore == Chore::InHouse)
        {
            continue;
        }
        let look = match (person.mind, person.activity) {
            (Mind::Villager, _) => FIRST_VILLAGER + (person.number % 4) as u8,
            (Mind::Walker, _) => first_role + person.body.role().0,
            (Mind::Inmate, Activity::Escaping) => RUNAWAY,
            (Mind::Inmate, _) if person.is_stranded() => STRANDED,
            (Mind::Inmate, Activity::Sleeping) if person.is_settled() => SLEEPER,
            _ => FIRST_KIND + person.kind,
        };
        visit(Figure { person, steps, look, villager });
    }
}

/// Where someone stands, in metres.
pub fn feet(body: &Body, tick_fraction: f32) -> [f32; 3] {
    let [x, y, level] = body.position(tick_fraction);
    [x + 0.5, level * LEVEL_HEIGHT + SLAB, y + 0.5]
}

/// Whether someone is at a place in a room, or on their bed.
#[inline]
fn is_in_place(catalog: &Catalog, person: &Person) -> bool {
    person.is_settled() && catalog.activities[person.activity_id()].at != Where::Anywhere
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

/// The people in view over one tick. A shader moves them between its two ends, so this is made
/// once a tick and not once a frame.
#[derive(Default)]
pub struct Figures {
    /// For each: a row-major 3×4 transform as the tick ends, the way back to where they began it,
    /// and a code.
    pub instances: Vec<[f32; 16]>,
    pub(crate) subjects: Vec<Subject>,
    /// The tiles that [`Figures::doors`] covers.
    pub door_rect: Rect,
    /// For each tile, how far people hold its door open as the tick begins and ends.
    pub doors: Vec<[u8; 2]>,
}

impl Figures {
    /// Those in an area who can be seen from a level.
    pub fn compose(&mut self, world: &World, level: i32, area: Rect, with_walkers: bool) {
        let grid = world.grid();
        let area = area.intersection(grid.size().rect());
        self.door_rect =
            if area.width * area.height <= MOST_DOOR_TILES { area } else { Rect::default() };
        self.doors.clear();
        self.doors.resize((self.door_rect.width * self.door_rect.height) as usize, [0; 2]);
        self.instances.clear();
        self.subjects.clear();
        let is_seen = |cell: Cell| {
            let is_covered =
                || grid.chunk(Cell { level, ..cell }.chunk()).any(Layer::Floor).get(cell.local());
            area.contains(cell.x, cell.y)
                && (cell.level == level || (cell.level < level && !is_covered()))
        };
        for_each_figure(world, area, with_walkers, is_seen, |figure| {
            let (person, catalog) = (&figure.person, world.catalog());
            let (to, is_moving) = (stance(catalog, person, 1.0), person.body.is_moving());
            let from = if is_moving { stance(catalog, person, 0.0) } else { to };
            self.instances.push(instance(world, &figure, from, to));
            self.subjects.push(match person.mind {
                Mind::Walker => None,
                Mind::Villager => Some((Thing::Villager, person.number.into())),
                _ => Some((Thing::Person, person.id().0)),
            });
            if figure.steps[1].level == level && !is_in_place(catalog, person) {
                self.hold_doors(
                    world,
                    if is_moving { figure.steps } else { [figure.steps[1]; 3] },
                    [from, to],
                );
            }
        });
    }

    #[inline]
    fn hold_doors(&mut self, world: &World, cells: [Cell; 3], ends: [[f32; 3]; 2]) {
        let rect = self.door_rect;
        for cell in cells.into_iter().filter(|cell| rect.contains(cell.x, cell.y)) {
            if world.grid().chunk(cell.chunk()).any(Layer::Door).get(cell.local()) {
                let door =
                    &mut self.doors[((cell.y - rect.y) * rect.width + cell.x - rect.x) as usize];
                for (open, [x, _, z]) in door.iter_mut().zip(ends) {
                    let distance =
                        (x - cell.x as f32 - 0.5).abs().max((z - cell.y as f32 - 0.5).abs());
                    *open = (*open).max(((1.25 - distance) * 500.0) as u8);
                }
            }
        }
    }
}

#[inline]
fn instance(world: &World, figure: &Figure, from: [f32; 3], mut to: [f32; 3]) -> [f32; 16] {
    let (person, [came_from, cell, next]) = (&figure.person, figure.steps);
    let number = person.number.wrapping_mul(0x9e37_79b9) >> 24;
    let toward = |from: Cell, to: Cell| [(to.x - from.x) as f32, (to.y - from.y) as f32];
    let ways = [toward(cell, next), toward(came_from, cell), [0.0, 1.0]];
    let mut ahead = ways.into_iter().find(|&way| way != [0.0; 2]).unwrap_or_default();
    let back = [0, 1, 2].map(|axis| from[axis] - to[axis]);

    let is_using = is_in_place(world.catalog(), person);
    let piece =
        is_using.then(|| Furniture::at(world.catalog(), world.grid().chunk(cell.chunk()), cell));
    let (mut is_lying, mut is_carrying) = (false, person.carried().is_some());
    if let Some(piece) = piece.flatten() {
        let (front, inward) = (piece.facing.step(), toward(cell, piece.opposite(cell)));
        ahead = if inward == [0.0; 2] { [front.0 as f32, front.1 as f32] } else { inward };
        match world.catalog().furniture[piece.kind].shape {
            FurnitureShape::Bed => is_lying = true,
            FurnitureShape::Toilet => to[1] -= SEATED_DROP,
            FurnitureShape::Table => {
                to[1] -= SEATED_DROP;
                // What they fetched lies on the table before them.
                is_carrying = world.catalog().activities[person.activity_id()].fetch.is_some();
            }
            _ => {}
        }
    } else if is_using {
        // At a spot beside a piece, they face it.
        let is_piece =
            |side: &Facing| world.grid().get(Layer::Furniture, cell.toward(*side)).is_some();
        let has_object = world.catalog().activities[person.activity_id()].object.is_some();
        let side = Facing::ALL.into_iter().filter(|_| has_object).find(is_piece);
        ahead = side.map_or(ahead, |side| toward(cell, cell.toward(side)));
    }
    let length = (ahead[0] * ahead[0] + ahead[1] * ahead[1]).sqrt();
    let (sin, cos) = (ahead[0] / length, ahead[1] / length);
    let flag = |bit, is_set: bool| bit * u16::from(is_set);
    let code = u16::from(figure.look)
        + flag(IS_CARRYING, is_carrying)
        + flag(
            IS_MOVING,
            back != [0.0; 3] || figure.villager.is_some_and(|villager| villager.chore.is_toil()),
        )
        + SKIN * (number % 4) as u16;
    let is_marked = figure.look == RUNAWAY || (person.is_stranded() && person.mind.uses_rooms());
    let code = if is_marked { -1.0 - f32::from(code) } else { f32::from(code) };
    let ([x, y, z], [bx, by, bz]) = (to, back);
    match is_lying {
        // On their back, with their head on the pillow.
        true => [
            cos,
            -sin,
            0.0,
            x + 1.15 * sin,
            0.0,
            0.0,
            1.0,
            y - SLAB + MATTRESS + 0.08,
            -sin,
            -cos,
            0.0,
            z + 1.15 * cos,
            bx,
            by,
            bz,
            code,
        ],
        false => {
            let size = if figure.villager.is_some_and(|villager| villager.is_child(world.tick())) {
                CHILD_SIZE
            } else {
                1.0
            };
            let (sin, cos) = (sin * size, cos * size);
            [cos, 0.0, sin, x, 0.0, size, 0.0, y, -sin, 0.0, cos, z, bx, by, bz, code]
        }
    }
}
