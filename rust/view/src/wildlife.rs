//! Creatures, the hearts that bees give off, and clouds, as instances to draw.

use crate::{hypot, people::Subject, style::WHITE};
use stockade_core::{Cell, Cloud, Creature, Habit, Look, Rarity, Rect, Rgb, Species, Thing, World};

/// In a view of more tiles than these, creatures would be specks, and then clouds too many.
const MOST_CREATURE_TILES: i32 = 220 * 220;
const MOST_CLOUD_TILES: i32 = 320 * 320;
const CLOUD_HEIGHT: f32 = 11.0;
/// Metres that a frightened creature climbs.
const FLIGHT_RISE: f32 = 4.0;
/// A bee gives off a heart in each so many ticks on a flower.
const HEART_TICKS: u16 = 10;

/// A code is a look, plus this for each fifteenth of its opacity. Godot may keep it as a 16-bit float,
/// which is exact only to 2048.
const OPACITY: usize = 64;
// The shapes that follow those of `Build`. `wildlife.gdshaderinc` agrees.
const HEART_SHAPE: usize = 5;
const CLOUD_SHAPE: usize = 6;

/// The first looks: clouds by density, and a heart. Those of each species follow.
const SKY: [(char, Rgb); 6] = [
    ('·', WHITE),
    ('░', WHITE),
    ('▒', WHITE),
    ('▓', WHITE),
    ('█', WHITE),
    ('♡', Rgb(0xff, 0x5c, 0x8a)),
];
const HEART: usize = SKY.len() - 1;

fn colors(species: Species) -> impl Iterator<Item = Rgb> {
    species.traits().colors.iter().copied().chain(species.traits().legendary_color)
}

/// Every way that wildlife can be shown. An instance's code begins with an index into these.
pub fn wildlife_looks() -> Vec<Look<'static>> {
    let creatures = Species::ALL
        .iter()
        .flat_map(|&species| colors(species).map(move |color| (species.traits().glyph, color)));
    let look = |(glyph, color)| Look { name: "", label: "", color, glyph: Some(glyph) };
    SKY.into_iter().chain(creatures).map(look).collect()
}

/// The number of the shape in 3D of each of those looks.
pub fn wildlife_shapes() -> impl Iterator<Item = usize> {
    let creatures = Species::ALL
        .iter()
        .flat_map(|&species| colors(species).map(move |_| species.traits().build as usize));
    [CLOUD_SHAPE; HEART].into_iter().chain([HEART_SHAPE]).chain(creatures)
}

pub(crate) fn look_of(world: &World, &Creature { species, number, .. }: &Creature) -> usize {
    let earlier = Species::ALL[..species as usize].iter().flat_map(|&other| colors(other)).count();
    let usual = species.traits().colors.len();
    let is_legendary = species.traits().legendary_color.is_some()
        && Rarity::of(&world.state().seed, Thing::Wild(species), number) == Rarity::Legendary;
    SKY.len() + earlier + if is_legendary { usual } else { number as usize % usual }
}

/// The wildlife in view over one tick, laid out as [`Figures`](crate::Figures) are.
#[derive(Default)]
pub struct Wildlife {
    /// For each: a row-major 3×4 transform as the tick ends, the way back to where it began it,
    /// and a code.
    pub instances: Vec<[f32; 16]>,
    pub(crate) subjects: Vec<Subject>,
    clouds: Option<Vec<Cloud>>,
}

impl Wildlife {
    /// All that is in or over an area.
    pub fn compose(&mut self, world: &World, area: Rect) {
        self.instances.clear();
        self.subjects.clear();
        let (size, tick) = (world.grid().size(), world.tick());
        let area = area.intersection(size.rect().grown(2));
        let tiles =
            if world.grid().heights().is_some() { area.width * area.height } else { i32::MAX };
        if tiles <= MOST_CREATURE_TILES {
            let creatures = world.nature().creatures_near(size, area);
            creatures
                .filter(|creature| area.contains(creature.cell().x, creature.cell().y))
                .for_each(|creature| self.add_creature(world, creature));
        }
        if tiles <= MOST_CLOUD_TILES {
            // A cloud that is not over the area may still be before it, in a tilted view.
            let sky = area.grown(CLOUD_HEIGHT as i32).intersection(size.rect());
            let clouds = self.clouds.get_or_insert_with(|| {
                Cloud::all(&world.state().seed, size, &world.catalog().land)
            });
            for (cloud, [left, top]) in clouds.iter().map(|cloud| (cloud, cloud.corner(tick))) {
                if !sky.grown(Cloud::SIZE[0].into()).contains(left as i32, top as i32) {
                    continue;
                }
                // It gathers as it comes in from the west, and thins as it goes out.
                let shown =
                    (left + f32::from(Cloud::SIZE[0])).min(size.width() as f32 - left) / 8.0;
                for &([x, y], density) in &cloud.puffs {
                    let (x, y) = (left + f32::from(x), top + f32::from(y));
                    let place = [x + 0.5, CLOUD_HEIGHT, y + 0.5];
                    let look = usize::from(density) - 1;
                    self.instances.push(instance(
                        place,
                        [-cloud.speed(), 0.0, 0.0],
                        [0.0, 1.0],
                        look,
                        shown,
                    ));
                    self.subjects.push((density > 1 && shown > 0.3).then_some((Thing::Cloud, 0)));
                }
            }
        }
    }

    /// The hearts and the tiles of cloud that were last composed, each with the tile that it is over.
    pub(crate) fn sky(&self) -> impl Iterator<Item = (Cell, Look<'static>)> {
        let looks = wildlife_looks();
        self.instances.iter().filter_map(move |instance| {
            let (code, cell) = (
                instance[15] as usize,
                Cell::new(instance[3].floor() as i32, instance[11].floor() as i32, 0),
            );
            let look = code % OPACITY;
            (look < SKY.len() && code / OPACITY > 4).then(|| (cell, looks[look]))
        })
    }

    fn add_creature(&mut self, world: &World, creature: &Creature) {
        let tick = world.tick();
        let ([from_x, from_y], [x, y]) =
            (creature.position(tick, 0.0), creature.position(tick, 1.0));
        let sat = creature.ticks_on_flower();
        let traits = creature.species.traits();
        let height = match traits.habit {
            Habit::Swims => -0.14,
            Habit::Crosses => 5.0,
            _ if sat > 0 => 0.5,
            Habit::Wanders { .. } => 0.7 + 0.15 * (creature.number % 7) as f32,
            _ => 0.8,
        };
        let (risen, rise) = creature
            .flight()
            .map_or((0.0, 0.0), |done| (FLIGHT_RISE * done, done.min(0.07) * FLIGHT_RISE));
        self.subjects.push(Some((Thing::Wild(creature.species), creature.number.into())));
        self.instances.push(instance(
            [x, height + risen, y],
            [from_x - x, -rise, from_y - y],
            creature.facing(),
            look_of(world, creature),
            creature.presence(),
        ));
        if traits.habit == Habit::Pollinates && sat > 0 {
            let risen = f32::from(sat % HEART_TICKS) / f32::from(HEART_TICKS);
            self.instances.push(instance(
                [x, 0.9 + risen, y - 0.5 - 0.7 * risen],
                [0.0, -0.1, 0.07],
                [0.0, 1.0],
                HEART,
                1.2 - risen,
            ));
            self.subjects.push(None);
        }
    }
}

fn instance(
    [x, y, z]: [f32; 3],
    [bx, by, bz]: [f32; 3],
    [east, south]: [f32; 2],
    look: usize,
    opacity: f32,
) -> [f32; 16] {
    let (sin, cos) = (east / hypot(east, south), south / hypot(east, south));
    let code = look + OPACITY * (15.0 * opacity.min(1.0)) as usize;
    [cos, 0.0, sin, x, 0.0, 1.0, 0.0, y, -sin, 0.0, cos, z, bx, by, bz, code as f32]
}

#[test]
fn the_shaders_know_each_shape_by_the_same_number() {
    let shader = include_str!("../../../godot_project/addons/stockade/view/wildlife.gdshaderinc");
    let builds = Species::ALL.iter().map(|species| species.traits().build);
    let builds = builds.map(|build| (format!("{build:?}").to_uppercase(), build as usize));
    let others = [("HEART", HEART_SHAPE), ("CLOUD", CLOUD_SHAPE), ("OPACITY", OPACITY)];
    for (name, number) in builds.chain(others.map(|(name, number)| (name.into(), number))) {
        assert!(shader.contains(&format!("const int {name} = {number};")), "{name}");
    }
    assert!(wildlife_looks().len() <= OPACITY && 16 * OPACITY <= 2048);
}
