//! A plan as GDScript reads it.

use crate::enums::{Enum, Outcome};
use crate::{convert, hands::StockadeReaction, mesh::mesh_of};
use godot::classes::ArrayMesh;
use godot::prelude::*;
use std::sync::Arc;
use stockade_core::{Catalog, Facing, Layer, Plan, Reason, Tool, Verdict};
use stockade_view::{GhostImage, Styles, ghost_mesh};

/// What an order would do, or did, to each of its tiles.
///
/// It comes from [method StockadeWorld.preview] and [method StockadeWorld.apply_submitted].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadePlan {
    pub plan: Plan,
    pub catalog: Arc<Catalog>,
    /// That of the world which made it.
    pub generation: i64,
}

#[godot_api]
impl StockadePlan {
    /// The order's tool.
    #[func]
    fn get_tool(&self) -> Enum<Tool> {
        Enum::of(self.plan.tool())
    }

    /// How many tiles change.
    #[func]
    fn get_change_count(&self) -> u32 {
        self.plan.counts().changed
    }

    /// How many tiles are already so.
    #[func]
    fn get_same_count(&self) -> u32 {
        self.plan.counts().same
    }

    /// How many tiles are skipped.
    #[func]
    fn get_refused_count(&self) -> u32 {
        self.plan.counts().refused()
    }

    /// How many of each kind that a tool builds the order adds, whatever its own tool: an undo or a
    /// stamp too. Furniture counts by the piece, and stairs as the kind `stairs`.
    #[func]
    fn get_added(&self, tool: Enum<Tool>) -> Dictionary<GString, i64> {
        self.turnover(tool, 0)
    }

    /// The same for what it removes or replaces. Furniture that is moved is in both.
    #[func]
    fn get_removed(&self, tool: Enum<Tool>) -> Dictionary<GString, i64> {
        self.turnover(tool, 1)
    }

    /// The catalog's `price` of all that it builds, less that of all that it removes. So demolition
    /// and undo are worth less than nothing. It is for a game that charges by its own rules.
    #[func]
    fn get_price(&self) -> i64 {
        self.plan.price()
    }

    /// What a career charges for it, or would if there were the money. Below 0 it is a refund. In a
    /// sandbox it is 0.
    #[func]
    fn get_cost(&self) -> i64 {
        self.plan.cost()
    }

    /// Whether there is the money for all of it.
    #[func]
    fn is_affordable(&self) -> bool {
        self.plan.is_affordable()
    }

    /// Its cost in words for the player, or blank if it is 0.
    #[func]
    fn get_bill(&self) -> GString {
        self.plan.bill().unwrap_or_default().as_str().into()
    }

    /// The verdict of one cell, or `VERDICT_NONE` if the order does not cover it.
    #[func]
    fn get_verdict(&self, cell: Vector3i) -> Enum<Outcome> {
        Enum::of(self.plan.verdict(convert::cell(cell)).map(|verdict| Outcome(verdict.name())))
    }

    /// Why a cell is skipped, or `REASON_NONE`.
    #[func]
    fn get_reason(&self, cell: Vector3i) -> Enum<Reason> {
        Enum::of(self.plan.verdict(convert::cell(cell)).and_then(Verdict::reason))
    }

    /// The way that the door or furniture in a cell faces afterwards, or `FACING_NONE`.
    #[func]
    fn get_facing(&self, cell: Vector3i) -> Enum<Facing> {
        let cell = convert::cell(cell);
        let id = self
            .plan
            .block(cell.chunk())
            .and_then(|block| block.after.get(Layer::Facing, cell.local()));
        Enum::of(id.map(Facing::from_id))
    }

    /// The smallest rectangle of x and y that holds every tile.
    #[func]
    fn get_bounds(&self) -> Rect2i {
        convert::rect2i(self.plan.bounds())
    }

    /// What it does, in words for the player.
    #[func]
    fn get_headline(&self) -> String {
        self.plan.headline()
    }

    /// A sentence for each reason why tiles are skipped, and then for each warning.
    #[func]
    fn get_reasons(&self) -> PackedStringArray {
        convert::strings(self.plan.reasons())
    }

    /// What fields and plants it clears, or a demolition mode that would take something. Else blank.
    #[func]
    fn get_advice(&self) -> String {
        self.plan.advice().unwrap_or_default()
    }

    /// Whether it is for `TOOL_ROOM` and has no space to fill, so that a larger drag is needed.
    #[func]
    fn awaits_drag(&self) -> bool {
        self.plan.awaits_drag()
    }

    /// How the thing answers, if the order is a touch that is not refused. Else null.
    #[func]
    fn get_reaction(&self) -> Option<Gd<StockadeReaction>> {
        StockadeReaction::of(&self.plan)
    }

    /// The verdicts on one level as the data of an `Image.FORMAT_R8` image over
    /// [method get_bounds]. Each byte is an [enum Verdict].
    #[func]
    fn get_verdict_bytes(&self, level: i64) -> PackedByteArray {
        GhostImage::of(&self.plan, convert::level(level)).texels.as_slice().into()
    }

    /// The walls, doors, stairs or furniture that would rise on one level, from the map's corner.
    /// Null if none.
    #[func]
    fn get_ghost_mesh(&self, level: i64) -> Option<Gd<ArrayMesh>> {
        let styles = Styles::new(self.catalog.clone());
        mesh_of(&ghost_mesh(&self.plan, convert::level(level), &styles, None).quads, None)
    }
}

impl StockadePlan {
    fn turnover(&self, tool: Enum<Tool>, side: usize) -> Dictionary<GString, i64> {
        let mut counts = Dictionary::new();
        let Some(layer) = tool.required().ok().and_then(Tool::layer) else { return counts };
        let kinds = layer.kinds(&self.catalog);
        for (kind, turnover) in
            self.plan.turnover(layer).into_iter().filter(|entry| entry.1[side] > 0)
        {
            let name = kinds.get(usize::from(kind)).map_or("stairs", |look| look.name);
            counts.set(&GString::from(name), i64::from(turnover[side]));
        }
        counts
    }
}
