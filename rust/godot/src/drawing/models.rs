//! Where a game's own scenes and agents' meshes go, and what they play.

use super::StockadeDrawing;
use crate::{convert, enums::Enum};
use godot::prelude::*;
use stockade_core::{PersonId, TICK, Tool, World};
use stockade_view::{Model, ModelKey, Reach};

/// Further off, chunks are meshed with no furniture at all.
const MOST_DISTANCE: f32 = 120.0;

/// News of a model, which is a game's scene standing for one agent, object or door.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeModelChange {
    /// The same in all news of one agent, object or door. An agent's is their id.
    #[var(no_set)]
    key: i64,
    /// `TOOL_HIRE` for an agent, `TOOL_FURNISH` or `TOOL_DOOR`. `TOOL_NONE` if it has a model no more.
    #[var(no_set)]
    tool: Enum<Tool>,
    /// The name of its kind.
    #[var(no_set)]
    kind: GString,
    /// The id of the person or object. A door has 0.
    #[var(no_set)]
    id: i64,
    /// Its cell.
    #[var(no_set)]
    cell: Vector3i,
    /// Where an object or door stands on the map.
    #[var(no_set)]
    transform: Transform3D,
    /// It should play the first of these that it has.
    #[var(no_set)]
    animations: PackedStringArray,
}

impl StockadeModelChange {
    fn of(world: &World, key: ModelKey, model: Option<&Model>) -> Gd<Self> {
        let catalog = world.catalog();
        let (number, tool, id) = match key {
            ModelKey::Agent(id) => (id as i64, Tool::Hire, id as i64),
            ModelKey::Object(id) => (-i64::from(id), Tool::Furnish, id.into()),
            ModelKey::Door(cell) => {
                (cell.iter().fold(-1, |key, &part| key << 16 | i64::from(part)), Tool::Door, 0)
            }
        };
        let kind = model.map_or("", |model| match key {
            ModelKey::Agent(_) => catalog.agents.name(model.kind),
            ModelKey::Object(_) => catalog.furniture.name(model.kind),
            ModelKey::Door(_) => catalog.doors.name(model.kind),
        });
        let place = model.and_then(|model| model.place);
        let cell = place
            .map(|place| place.0)
            .or_else(|| Some(world.person(PersonId(id as u64))?.body.cell()));
        Gd::from_object(StockadeModelChange {
            key: number,
            tool: Enum::of(model.map(|_| tool)),
            kind: kind.into(),
            id,
            cell: cell.map(convert::vector).unwrap_or_default(),
            transform: place.map_or(Transform3D::IDENTITY, |place| transform(place.1)),
            animations: convert::strings(
                model.into_iter().flat_map(|model| model.animations(world)),
            ),
        })
    }
}

#[godot_api(secondary)]
impl StockadeDrawing {
    /// Has [method compose_people] give models to the `budget` agents who are nearest to a point of
    /// the map and within `distance` of it, and to as many objects and doors.
    #[func]
    fn set_model_reach(&mut self, focus: Vector2, distance: f32, budget: i64) {
        let distance = if distance > 0.0 { distance.min(MOST_DISTANCE) } else { 0.0 };
        let budget = if distance > 0.0 { budget.max(0) as usize } else { 0 };
        self.models.reach = Reach { focus: focus.to_array(), distance, budget };
    }

    /// The models that have come, changed or gone since this was last called, those that have gone first.
    #[func]
    fn take_model_changes(&mut self) -> Array<Gd<StockadeModelChange>> {
        let mut changes = Vec::from_iter(self.models.take_changes());
        changes.sort_by_key(|change| change.1.is_some());
        self.source.ask(|world| {
            changes
                .iter()
                .map(|(key, model)| StockadeModelChange::of(world, *key, model.as_ref()))
                .collect()
        })
    }

    /// Where each agent's model is, by its key, once it has had `seconds` more of the world's time to turn.
    #[func]
    fn move_models(&mut self, tick_fraction: f32, seconds: f32) -> Dictionary<i64, Transform3D> {
        let mut places = Dictionary::new();
        for (id, rows) in self.models.move_agents(tick_fraction, seconds / TICK.as_secs_f32()) {
            places.set(id as i64, transform(rows));
        }
        places
    }

    /// The colour of a kind of agent, as styled.
    #[func]
    fn get_agent_color(&self, kind: String) -> Color {
        let Some(kind) = self.agent_kind(Enum::of(Tool::Hire), &kind) else { return Color::WHITE };
        let own = self.source.ask(|world| world.catalog().agents[kind].color);
        convert::color(self.styles.agent(kind).color.unwrap_or(own))
    }

    /// A [member MultiMesh.buffer] for the agents last composed who are of a kind with its own
    /// mesh, and have no model.
    #[func]
    fn get_agent_transforms(&self, kind: String, tick_fraction: f32) -> PackedFloat32Array {
        let kind = self.agent_kind(Enum::of(Tool::Hire), &kind);
        let poses = kind.into_iter().flat_map(|kind| self.figures.poses_of(kind));
        Vec::from_iter(poses.map(|pose| pose.transform(tick_fraction))).as_flattened().into()
    }
}

fn transform(rows: [f32; 12]) -> Transform3D {
    let column = |at: usize| Vector3::new(rows[at], rows[4 + at], rows[8 + at]);
    Transform3D::from_cols(column(0), column(1), column(2), column(3))
}
