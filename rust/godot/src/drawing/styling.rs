//! Telling a drawing of a game's own looks.

use super::StockadeDrawing;
use crate::{convert, enums::Enum};
use godot::prelude::*;
use stockade_core::{KindId, Layer, Tool};
use stockade_view::mesh::WallPieces;
use stockade_view::{AgentStyle, Drawing, KindKey};

#[godot_api(secondary)]
impl StockadeDrawing {
    /// Restyles a kind, before anything is drawn. A transparent colour keeps the catalog's. A kind
    /// with its own material or mesh comes as a [StockadeMeshPart]. `TOOL_HIRE` names any kind of
    /// agent, whose own mesh is placed by [method get_agent_transforms]. False if there is no such kind.
    #[func]
    fn restyle(
        &mut self,
        tool: Enum<Tool>,
        kind: String,
        color: Color,
        own_material: bool,
        own_mesh: bool,
    ) -> bool {
        let color = (color.a > 0.0).then(|| convert::rgb(color));
        if let Some(agent) = self.agent_kind(tool, &kind) {
            *self.styles.agent_mut(agent) =
                AgentStyle { color, has_mesh: own_mesh, has_scene: false };
            return true;
        }
        let Some(key) = self.tile_kind(tool, &kind) else { return false };
        let style = self.styles.get_mut(key);
        style.color = color.unwrap_or(style.color);
        style.has_ghost = own_mesh;
        style.drawing = match (own_mesh, own_material) {
            (true, _) => Drawing::OwnMesh,
            (false, true) => Drawing::OwnMaterial,
            (false, false) => Drawing::Shared,
        };
        self.queue.reads_neighbours = self.styles.has_own_walls();
        true
    }

    /// Says, after [method restyle], that a kind of furniture, door or agent has a scene, and
    /// whether that has a mesh for the ghost. False if there is no such kind.
    #[func]
    fn give_scene(&mut self, tool: Enum<Tool>, kind: String, has_ghost: bool) -> bool {
        if let Some(agent) = self.agent_kind(tool, &kind) {
            self.styles.agent_mut(agent).has_scene = true;
            return true;
        }
        let key = self.tile_kind(tool, &kind);
        let Some(key @ (Layer::Door | Layer::Furniture, _)) = key else { return false };
        let style = self.styles.get_mut(key);
        style.has_scene = true;
        style.has_ghost |= has_ghost;
        true
    }

    /// Gives the bounds of a wall's own mesh, and which other pieces it has, numbered as in
    /// [member StockadeMeshPart.piece]. False if there is no such kind.
    #[func]
    fn give_wall_pieces(&mut self, kind: String, bounds: Aabb, pieces: PackedInt64Array) -> bool {
        let Some(key) = self.tile_kind(Enum::of(Tool::Wall), &kind) else { return false };
        self.styles.get_mut(key).pieces = WallPieces {
            joins: [1, 2, 3, 4, 5].map(|piece| pieces.as_slice().contains(&piece)),
            half_thickness: bounds.end().z.max(-bounds.position.z),
            height: bounds.end().y,
        };
        true
    }
}

impl StockadeDrawing {
    pub(super) fn agent_kind(&self, tool: Enum<Tool>, name: &str) -> Option<KindId> {
        let kind = self.source.ask(|world| world.catalog().agents.find(name));
        kind.filter(|_| tool == Enum::of(Tool::Hire))
    }

    fn tile_kind(&self, tool: Enum<Tool>, name: &str) -> Option<KindKey> {
        let layer = tool.required().ok()?.layer()?;
        let id = self.source.ask(|world| {
            let kinds = layer.kinds(world.catalog());
            let is_stairs = layer == Layer::StairsUp;
            kinds.iter().position(|look| look.name == name).or(is_stairs.then_some(0))
        });
        Some((layer, id? as KindId))
    }
}
