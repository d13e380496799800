//! People as figures to draw: where each was and is, how they stand, and which doors they hold open.

use crate::mesh::{LEVEL_HEIGHT, MATTRESS, SLAB};
use crate::style::FAULTY;
use stockade_core::{
    Activity, Body, Cell, Chore, Furniture, FurnitureShape, Layer, Look, Person, PersonKind, Rect,
    Rgb, Role, Thing, Villager, World,
};

/// Doors are seen to open only in a view of at most this many tiles. In a wider one they are specks.
const MOST_DOOR_TILES: i32 = 256 * 256;

// Indices among [`looks`], after those of the kinds of people.
const RUNAWAY: u8 = PersonKind::ALL.len() as u8;
const SLEEPER: u8 = RUNAWAY + 1;
const STRANDED: u8 = RUNAWAY + 2;
const FIRST_VILLAGER: u8 = RUNAWAY + 3;
const FIRST_WALKER: u8 = FIRST_VILLAGER + SMOCKS.len() as u8;

const SMOCKS: [Rgb; 4] =
    [Rgb(0xf2, 0xe3, 0xc0), Rgb(0xc9, 0x6a, 0x5c), Rgb(0x5c, 0xb8, 0xb0), Rgb(0xb0, 0x94, 0xd6)];
const CHILD_SIZE: f32 = 0.62;

// Bits of a figure's code, above its look. `person.gdshaderinc` reads them.
const WEARS_CAP: u16 = 16;
const IS_MARKED: u16 = 32;
const IS_MOVING: u16 = 64;
const SKIN: u16 = 128;

/// What an instance stands for, and its number if it has one.
pub(crate) type Subject = Option<(Thing, u64)>;

/// Every way that someone can be shown. A figure's code begins with an index into these.
pub fn looks() -> Vec<Look<'static>> {
    let inmate = PersonKind::Inmate.look();
    let variants = [('!', FAULTY), ('z', inmate.color), ('?', Rgb(0xf7, 0xb0, 0x3a))];
    let variants = variants.map(|(glyph, color)| Look { glyph: Some(glyph), color, ..inmate });
    let kinds = PersonKind::ALL.iter().map(|kind| kind.look());
    let villagers =
        SMOCKS.map(|color| Look { name: "villager", label: "Villager", color, glyph: Some('☻') });
    kinds.chain(variants).chain(villagers).chain(Role::ALL.iter().map(|role| role.look())).collect()
}

/// One of the prison's people, a villager, or a game's walker.
pub(crate) struct Figure<'a> {
    pub body: &'a Body,
    pub look: u8,
    person: Option<Person<'a>>,
    villager: Option<&'a Villager>,
}

/// Calls `visit` with each figure whose cell is wanted.
#[inline]
pub(crate) fn for_each_figure(
    world: &World,
    with_walkers: bool,
    is_wanted: impl Fn(Cell) -> bool,
    mut visit: impl FnMut(Figure),
) {
    world.prison().people().filter(|person| is_wanted(person.body.cell())).for_each(|person| {
        let look = match person.activity {
            Activity::Escaping => RUNAWAY,
            _ if person.is_stranded() && person.inmate.is_some() => STRANDED,
            Activity::Sleeping if person.is_settled() => SLEEPER,
            _ => person.kind as u8,
        };
        visit(Figure { body: person.body, look, person: Some(person), villager: None });
    });
    let villagers = world.villages().all.iter().flat_map(|village| village.villagers());
    for (body, villager) in villagers
        .filter(|(body, villager)| villager.chore != Chore::InHouse && is_wanted(body.cell()))
    {
        visit(Figure {
            body,
            look: FIRST_VILLAGER + (villager.number % 4) as u8,
            person: None,
            villager: Some(villager),
        });
    }
    for (_, walker) in
        world.walkers().iter().filter(|(_, walker)| with_walkers && is_wanted(walker.body.cell()))
    {
        visit(Figure {
            body: &walker.body,
            look: FIRST_WALKER + walker.body.role() as u8,
            person: None,
            villager: None,
        });
    }
}

/// Where someone stands, in metres.
pub fn feet(body: &Body, tick_fraction: f32) -> [f32; 3] {
    let [x, y, level] = body.position(tick_fraction);
    [x + 0.5, level * LEVEL_HEIGHT + SLAB, y + 0.5]
}

/// The same for one of the prison's people. Each keeps a little to one side, so that a crowd in a
/// corridor is no single file.
pub fn stance(person: &Person, tick_fraction: f32) -> [f32; 3] {
    match person.inmate.is_some() && person.is_settled() {
        true => feet(person.body, tick_fraction),
        false => aside(person.body, person.number, tick_fraction),
    }
}

fn aside(body: &Body, number: u32, tick_fraction: f32) -> [f32; 3] {
    let [x, height, z] = feet(body, tick_fraction);
    let scatter = number.wrapping_mul(0x85eb_ca6b);
    let aside = |shift: u32| f32::from((scatter >> shift) as u8) / 255.0 * 0.4 - 0.2;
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
        for_each_figure(world, with_walkers, is_seen, |figure| {
            let body = figure.body;
            let at = |fraction| match (figure.person, figure.villager) {
                (Some(person), _) => stance(&person, fraction),
                (_, Some(villager)) => aside(body, villager.number, fraction),
                _ => feet(body, fraction),
            };
            let to = at(1.0);
            let from = if body.is_moving() { at(0.0) } else { to };
            self.instances.push(instance(world, &figure, from, to));
            let person = figure.person.map(|person| (Thing::Person, person.id().0));
            let villager =
                figure.villager.map(|villager| (Thing::Villager, villager.number.into()));
            self.subjects.push(person.or(villager));
            if body.cell().level == level
                && !figure
                    .person
                    .is_some_and(|person| person.inmate.is_some() && person.is_settled())
            {
                self.hold_doors(world, body, [from, to]);
            }
        });
    }

    #[inline]
    fn hold_doors(&mut self, world: &World, body: &Body, ends: [[f32; 3]; 2]) {
        let rect = self.door_rect;
        let cells = if body.is_moving() {
            [body.came_from(), body.cell(), body.next_cell()]
        } else {
            [body.cell(); 3]
        };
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
    let (body, cell) = (figure.body, figure.body.cell());
    let number = figure
        .person
        .map(|person| person.number)
        .or(figure.villager.map(|villager| villager.number));
    let number = number.unwrap_or(0).wrapping_mul(0x9e37_79b9) >> 24;
    let toward = |from: Cell, to: Cell| [(to.x - from.x) as f32, (to.y - from.y) as f32];
    let ways = [toward(cell, body.next_cell()), toward(body.came_from(), cell), [0.0, 1.0]];
    let mut ahead = ways.into_iter().find(|&way| way != [0.0; 2]).unwrap_or_default();
    let back = [0, 1, 2].map(|axis| from[axis] - to[axis]);

    let is_using = figure
        .person
        .is_some_and(|person| person.is_settled() && person.activity.purpose().is_some());
    let piece =
        is_using.then(|| Furniture::at(world.catalog(), world.grid().chunk(cell.chunk()), cell));
    let mut is_lying = false;
    if let Some(piece) = piece.flatten() {
        let (front, inward) = (piece.facing.step(), toward(cell, piece.opposite(cell)));
        ahead = if inward == [0.0; 2] { [front.0 as f32, front.1 as f32] } else { inward };
        match world.catalog().furniture[piece.kind].shape {
            FurnitureShape::Bed => is_lying = true,
            FurnitureShape::Table => to[1] -= 0.2,
            _ => {}
        }
    }
    let length = (ahead[0] * ahead[0] + ahead[1] * ahead[1]).sqrt();
    let (sin, cos) = (ahead[0] / length, ahead[1] / length);
    let flag = |bit, is_set: bool| bit * u16::from(is_set);
    let code = u16::from(figure.look)
        + flag(
            WEARS_CAP,
            figure.person.is_some_and(|person| {
                matches!(person.kind, PersonKind::Guard | PersonKind::Driver)
            }),
        )
        + flag(
            IS_MARKED,
            figure.look == RUNAWAY || figure.person.is_some_and(|person| person.is_stranded()),
        )
        + flag(
            IS_MOVING,
            back != [0.0; 3] || figure.villager.is_some_and(|villager| villager.chore.is_toil()),
        )
        + SKIN * (number % 4) as u16;
    let ([x, y, z], [bx, by, bz], code) = (to, back, f32::from(code));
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
