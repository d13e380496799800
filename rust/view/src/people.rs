//! People as figures to draw: where each was and is, how they stand, and which doors they hold open.

use crate::mesh::{MATTRESS, SLAB};
use crate::pose::{Pose, Posture, is_in_place};
use crate::props::{Prop, SHAPE};
use crate::style::{FAULTY, Styles};
use stockade_core::{
    Activity, Catalog, Cell, Chore, KindId, Layer, Look, Mind, Person, PersonId, Rect, Rgb, Thing,
    Villager, World,
};

/// In a view of more tiles than this, doors open only near its middle. The rest are specks.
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

/// The same, in a game's own colours.
pub fn styled_looks(styles: &Styles) -> Vec<(Look<'_>, bool)> {
    let (mut looks, kinds) = (looks(&styles.catalog), &styles.catalog.agents);
    for (kind, traits) in kinds.entries() {
        let own = usize::from(FIRST_KIND + kind);
        let shown_as = match traits.mind {
            Mind::Walker => usize::from(FIRST_KIND) + kinds.count()..looks.len(),
            Mind::Villager => FIRST_VILLAGER.into()..FIRST_KIND.into(),
            _ => own..own + 1,
        };
        for (look, _) in &mut looks[shown_as] {
            look.color = styles.agent(kind).color.unwrap_or(look.color);
        }
    }
    looks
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
    is_wanted: impl Fn(Cell) -> bool,
    mut visit: impl FnMut(Figure),
) {
    let first_role = FIRST_KIND + world.catalog().agents.count() as u8;
    for person in world.people_near(area) {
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

/// A figure whose kind has a game's mesh or scene.
pub(crate) struct Restyled {
    /// Its place among the instances.
    index: usize,
    pub id: PersonId,
    pub kind: KindId,
    pub pose: Pose,
    pub has_model: bool,
}

/// The people in view over one tick. A shader moves them between its two ends, so this is made
/// once a tick and not once a frame.
#[derive(Default)]
pub struct Figures {
    /// For each: a row-major 3×4 transform as the tick ends, the way back to where they began it,
    /// and a code.
    pub instances: Vec<[f32; 16]>,
    /// The same for vehicles and for what people carry, with the codes of `prop.gdshader`.
    pub props: Vec<[f32; 16]>,
    pub(crate) subjects: Vec<Subject>,
    pub(crate) restyled: Vec<Restyled>,
    level: i32,
    /// The tiles that [`Figures::doors`] covers.
    pub door_rect: Rect,
    /// For each tile, how far people hold its door open as the tick begins and ends.
    pub doors: Vec<[u8; 2]>,
}

impl Figures {
    /// Those in an area who can be seen from a level. Walkers who are left out still open doors.
    /// `middle` is the part of the area where doors open however wide that is.
    pub fn compose(
        &mut self,
        world: &World,
        styles: &Styles,
        level: i32,
        [area, middle]: [Rect; 2],
        with_walkers: bool,
    ) {
        let grid = world.grid();
        let area = area.intersection(grid.size().rect());
        let is_small = area.width * area.height <= MOST_DOOR_TILES;
        self.door_rect = if is_small { area } else { area.intersection(middle) };
        self.level = level;
        self.restyled.clear();
        self.doors.clear();
        self.doors.resize((self.door_rect.width * self.door_rect.height) as usize, [0; 2]);
        self.instances.clear();
        self.props.clear();
        self.subjects.clear();
        let is_seen = |cell: Cell| {
            let is_covered =
                || grid.chunk(Cell { level, ..cell }.chunk()).any(Layer::Floor).get(cell.local());
            area.contains(cell.x, cell.y)
                && (cell.level == level || (cell.level < level && !is_covered()))
        };
        for_each_figure(world, area, is_seen, |figure| {
            let (person, steps) = (&figure.person, figure.steps);
            let (pose, posture) = Pose::of(world, person, steps);
            if steps[1].level == level && !is_in_place(world.catalog(), person) {
                let cells = if person.body.is_moving() { steps } else { [steps[1]; 3] };
                self.hold_doors(world, cells, [pose.from, pose.to]);
            }
            if person.mind == Mind::Walker && !with_walkers {
                return;
            }
            let (id, kind, style) = (person.id(), person.kind, styles.agent(person.kind));
            if style.has_mesh || style.has_scene {
                let index = self.instances.len();
                self.restyled.push(Restyled { index, id, kind, pose, has_model: false });
            }
            let prop = Prop::of(world, person);
            let mut own = instance(world, &figure, pose, posture, prop);
            if let Some(prop) = prop.filter(|_| !style.has_mesh && !style.has_scene) {
                let mut shape = own;
                shape[15] = f32::from(u16::from(figure.look) + SHAPE * prop as u16);
                self.props.push(shape);
                person.traits().vehicle.inspect(|_| thin(&mut own));
            }
            self.instances.push(own);
            self.subjects.push(Some(match person.mind {
                Mind::Villager => (Thing::Villager, person.number.into()),
                _ => (Thing::Person, id.0),
            }));
        });
    }

    /// Thins to nothing the figures for which a game's mesh or scene is drawn. They stay among the
    /// instances, to be picked and to show in ASCII.
    pub fn hide_restyled(&mut self, styles: &Styles) {
        for one in
            self.restyled.iter().filter(|one| one.has_model || styles.agent(one.kind).has_mesh)
        {
            thin(&mut self.instances[one.index]);
        }
    }

    /// Those of a kind with a game's mesh for whom no scene stands in.
    pub fn poses_of(&self, kind: KindId) -> impl Iterator<Item = Pose> {
        self.restyled
            .iter()
            .filter(move |one| one.kind == kind && !one.has_model)
            .map(|one| one.pose)
    }

    /// Whether anyone holds the door in a cell open.
    pub(crate) fn is_held_open(&self, cell: Cell) -> bool {
        let rect = self.door_rect;
        cell.level == self.level
            && rect.contains(cell.x, cell.y)
            && self.doors[((cell.y - rect.y) * rect.width + cell.x - rect.x) as usize] != [0; 2]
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

fn thin(instance: &mut [f32; 16]) {
    [0, 2, 4, 6, 8, 10].into_iter().for_each(|across| instance[across] = 0.0);
}

#[inline]
fn instance(
    world: &World,
    figure: &Figure,
    pose: Pose,
    posture: Posture,
    prop: Option<Prop>,
) -> [f32; 16] {
    let (person, Pose { from, mut to, ahead: [sin, cos] }) = (&figure.person, pose);
    let number = person.number.wrapping_mul(0x9e37_79b9) >> 24;
    let back = [0, 1, 2].map(|axis| from[axis] - to[axis]);
    let is_carrying = match posture {
        // What they fetched lies on the table before them.
        Posture::Dining => world.catalog().activities[person.activity_id()].fetch.is_some(),
        _ => posture == Posture::Holding || (prop.is_none() && person.carried().is_some()),
    };
    if matches!(posture, Posture::Sitting | Posture::Dining) {
        to[1] -= SEATED_DROP;
    }
    let flag = |bit, is_set: bool| bit * u16::from(is_set);
    let code = u16::from(figure.look)
        + flag(IS_CARRYING, is_carrying)
        + flag(
            IS_MOVING,
            back != [0.0; 3]
                || posture == Posture::Striving
                || figure.villager.is_some_and(|villager| villager.chore.is_toil()),
        )
        + SKIN * (number % 4) as u16;
    let is_marked = figure.look == RUNAWAY || (person.is_stranded() && person.mind.uses_rooms());
    let code = if is_marked { -1.0 - f32::from(code) } else { f32::from(code) };
    let ([x, y, z], [bx, by, bz]) = (to, back);
    match posture == Posture::Lying {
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
