//! Models: the agents, objects and doors near the camera for which a game's own scene stands in,
//! and the animations that each should play.

use crate::mesh::{LEVEL_HEIGHT, placement};
use crate::people::Figures;
use crate::pose::Pose;
use crate::style::{KindKey, Styles};
use std::collections::BTreeMap;
use stockade_core::{
    Activity, Bitmap, Cell, ChunkPos, KindId, Layer, Person, PersonId, Rect, World,
};

/// Whatever has a model keeps it until it is this many metres further off than would earn one, so
/// that nobody flickers at the edge.
const SLACK: f32 = 3.0;
/// Radians a tick.
const TURNING: f32 = 2.4;

/// Where models are made, and how many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reach {
    /// The middle, in tiles east and south.
    pub focus: [f32; 2],
    /// Metres from there.
    pub distance: f32,
    /// At most this many agents have one, and as many objects and doors.
    pub budget: usize,
}

impl Reach {
    /// The tiles in which a model may be.
    pub fn rect(&self) -> Rect {
        let [x, y] = self.focus.map(|along| along.clamp(-1e4, 1e4) as i32);
        Rect::of_cell(Cell::new(x, y, 0)).grown((self.distance + SLACK) as i32 + 1)
    }

    fn distance_to(&self, x: f32, z: f32) -> f32 {
        crate::hypot(x - self.focus[0], z - self.focus[1])
    }

    /// The nearest of some things, given how far off each is and whether it has a model already.
    fn choose<T>(&self, things: impl Iterator<Item = (T, f32, bool)>) -> Vec<T> {
        let measured = things.map(|(thing, distance, has_one)| {
            (thing, distance - if has_one { SLACK } else { 0.0 })
        });
        let mut near = Vec::from_iter(measured.filter(|thing| thing.1 < self.distance));
        near.sort_by(|a, b| a.1.total_cmp(&b.1));
        near.into_iter().take(self.budget).map(|thing| thing.0).collect()
    }
}

/// What a model stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ModelKey {
    /// A person's id.
    Agent(u64),
    /// An object's id.
    Object(u32),
    /// A door's x, y and level.
    Door([i32; 3]),
}

/// What a model shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// Among the catalog's agents, furniture or doors.
    pub kind: KindId,
    /// The activities that it is at, the foremost first.
    activities: Vec<KindId>,
    /// The animations to play if it has none for those.
    otherwise: &'static [&'static str],
    /// Unless it is an agent, its first tile and its transform on the map.
    pub place: Option<(Cell, [f32; 12])>,
}

impl Model {
    /// It should play the first of these that it has.
    pub fn animations<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a str> {
        let named = self.activities.iter().map(|&id| world.catalog().activities.name(id));
        named.chain(self.otherwise.iter().copied())
    }

    fn of_agent(world: &World, person: &Person, pose: &Pose) -> Model {
        let activity = person.activity_id();
        let is_moving = pose.from != pose.to;
        let otherwise: &[&str] = match is_moving {
            true if world.catalog().activities[activity].runs => &["run", "walk"],
            true => &["walk"],
            false if person.is_queueing() => &["queue", "idle"],
            false => &["idle"],
        };
        let is_at_it = !is_moving && person.is_settled() && person.activity != Activity::Walking;
        let activities = is_at_it.then_some(activity).into_iter().collect();
        Model { kind: person.kind, activities, otherwise, place: None }
    }
}

/// An object or door that has a model.
#[derive(Clone, Copy)]
struct Fixture {
    kind: KindKey,
    cell: Cell,
    transform: [f32; 12],
}

/// The models of one view.
#[derive(Default)]
pub struct Models {
    /// Where they are made. It is first read by the next composing.
    pub reach: Reach,
    shown: BTreeMap<ModelKey, Model>,
    changes: BTreeMap<ModelKey, Option<Model>>,
    fixtures: BTreeMap<ModelKey, Fixture>,
    fixtures_for: Option<(u64, i32, Reach)>,
    /// Each agent that has a model, with the angle from south to east that that has turned to.
    agents: BTreeMap<u64, (Pose, f32)>,
}

impl Models {
    /// Chooses the objects and doors to have models, and returns the chunks in which that has changed.
    pub fn choose_fixtures(&mut self, world: &World, styles: &Styles, level: i32) -> Vec<ChunkPos> {
        let now = Some((world.grid().built_revision(), level, self.reach));
        if std::mem::replace(&mut self.fixtures_for, now) == now {
            return Vec::new();
        }
        let area = self.reach.rect().intersection(world.grid().size().rect());
        let chunks = (0..=level.min(world.grid().size().levels())).flat_map(|at| area.chunks(at));
        let found = chunks.flat_map(|pos| fixtures_in(world, styles, pos, area));
        let near = self.reach.choose(found.map(|(key, fixture)| {
            // What is on a lower level is mostly hidden, so it comes last.
            let below = (level - fixture.cell.level) as f32 * self.reach.distance / 4.0;
            let distance = self.reach.distance_to(fixture.transform[3], fixture.transform[11]);
            ((key, fixture), distance + below, self.fixtures.contains_key(&key))
        }));
        let old = std::mem::replace(&mut self.fixtures, near.into_iter().collect());
        let only_in = |one: &BTreeMap<_, Fixture>, other: &BTreeMap<_, Fixture>| {
            let differing = one.iter().filter(|(key, _)| !other.contains_key(*key));
            Vec::from_iter(differing.map(|(_, fixture)| fixture.cell.chunk()))
        };
        [only_in(&old, &self.fixtures), only_in(&self.fixtures, &old)].concat()
    }

    /// The first tiles of the objects and doors of a chunk that have models.
    pub fn tiles_in(&self, pos: ChunkPos) -> Bitmap {
        let mut tiles = Bitmap::EMPTY;
        for fixture in self.fixtures.values().filter(|fixture| fixture.cell.chunk() == pos) {
            tiles.insert(fixture.cell.local());
        }
        tiles
    }

    /// Chooses among figures that have just been composed, and says what every model does now.
    pub fn compose(&mut self, world: &World, styles: &Styles, figures: &mut Figures) {
        let able = figures.restyled.iter_mut().filter(|one| styles.agent(one.kind).has_scene);
        let near = self.reach.choose(able.map(|one| {
            let distance = self.reach.distance_to(one.pose.to[0], one.pose.to[2]);
            let has_one = self.agents.contains_key(&one.id.0);
            (one, distance, has_one)
        }));
        let (mut shown, mut agents) = (BTreeMap::new(), BTreeMap::new());
        for one in near {
            let (Some(person), PersonId(id)) = (world.person(one.id), one.id) else { continue };
            one.has_model = true;
            let angle = self.agents.get(&id).map_or(angle_of(&one.pose), |agent| agent.1);
            agents.insert(id, (one.pose, angle));
            shown.insert(ModelKey::Agent(id), Model::of_agent(world, &person, &one.pose));
        }
        self.agents = agents;
        self.show_fixtures(world, figures, &mut shown);

        let gone = self.shown.keys().filter(|key| !shown.contains_key(key));
        self.changes.extend(gone.map(|&key| (key, None)));
        let changed = shown.iter().filter(|(key, model)| self.shown.get(key) != Some(model));
        self.changes.extend(changed.map(|(&key, model)| (key, Some(model.clone()))));
        self.shown = shown;
    }

    fn show_fixtures(
        &self,
        world: &World,
        figures: &Figures,
        shown: &mut BTreeMap<ModelKey, Model>,
    ) {
        for (&key, &Fixture { kind: (layer, kind), cell, transform }) in &self.fixtures {
            let otherwise: &[&str] = match layer {
                Layer::Door if figures.is_held_open(cell) => &["open"],
                Layer::Door => &["close"],
                _ => &["idle"],
            };
            let place = Some((cell, transform));
            shown.insert(key, Model { kind, activities: Vec::new(), otherwise, place });
        }
        if !self.fixtures.keys().any(|key| matches!(key, ModelKey::Object(_))) {
            return;
        }
        for person in
            world.people_near(self.reach.rect()).filter(|one| one.activity != Activity::Walking)
        {
            let object =
                world.piece_used_by(&person).and_then(|piece| world.object_at(piece.corner));
            if let Some(model) = object.and_then(|one| shown.get_mut(&ModelKey::Object(one.id.0))) {
                // Whoever is being served comes before those who wait there to serve.
                let is_served = world.catalog().activities[person.activity_id()].with.is_some();
                let at = if is_served { 0 } else { model.activities.len() };
                model.activities.insert(at, person.activity_id());
            }
        }
    }

    /// The models that have come, changed or gone since this was last called.
    pub fn take_changes(&mut self) -> BTreeMap<ModelKey, Option<Model>> {
        std::mem::take(&mut self.changes)
    }

    /// The id and transform of each agent's model, once it has turned for so many ticks more.
    pub fn move_agents(
        &mut self,
        tick_fraction: f32,
        ticks: f32,
    ) -> impl Iterator<Item = (u64, [f32; 12])> {
        use std::f32::consts::{PI, TAU};
        let most = TURNING * ticks.max(0.0);
        self.agents.iter_mut().map(move |(&id, (pose, angle))| {
            let short = (angle_of(pose) - *angle + PI).rem_euclid(TAU) - PI;
            *angle += short.clamp(-most, most);
            (id, Pose { ahead: angle.sin_cos().into(), ..*pose }.transform(tick_fraction))
        })
    }
}

fn angle_of(pose: &Pose) -> f32 {
    pose.ahead[0].atan2(pose.ahead[1])
}

/// The objects and doors in a part of a chunk whose kinds have a scene.
fn fixtures_in(
    world: &World,
    styles: &Styles,
    pos: ChunkPos,
    area: Rect,
) -> Vec<(ModelKey, Fixture)> {
    let (chunk, mut found) = (world.grid().chunk(pos), Vec::new());
    for layer in [Layer::Door, Layer::Furniture] {
        let kinds = chunk.kinds(layer).iter();
        for &(kind, tiles) in kinds.filter(|kind| styles.get((layer, kind.0)).has_scene) {
            let firsts = if layer == Layer::Door { tiles } else { *chunk.of_kind(Layer::Part, 0) };
            for (x, y) in (tiles & firsts & Bitmap::of_rect(area, pos)).tiles() {
                let (cell, corner) = (pos.cell(x, y), pos.cell(0, 0));
                let key = match world.object_at(cell) {
                    Some(object) => ModelKey::Object(object.id.0),
                    None => ModelKey::Door([cell.x, cell.y, cell.level]),
                };
                let mut transform = placement(chunk, world.catalog(), layer, (x, y));
                transform[3] += corner.x as f32;
                transform[7] += pos.level as f32 * LEVEL_HEIGHT;
                transform[11] += corner.y as f32;
                found.push((key, Fixture { kind: (layer, kind), cell, transform }));
            }
        }
    }
    found
}
