//! What is under the cursor.

use super::StockadeDrawing;
use crate::{convert, hands::StockadeThing};
use godot::prelude::*;
use stockade_view::{Sight, drawn};

#[godot_api(secondary)]
impl StockadeDrawing {
    /// What a line of sight meets: of the people and wildlife last composed, or of the scenery. It
    /// crosses the floor of `level` at `point`, and moves by `slant` for each metre above that. It
    /// may miss what moves by `leeway` tiles. Null if it meets nothing.
    #[func]
    fn pick(
        &self,
        level: i64,
        point: Vector2,
        slant: Vector2,
        leeway: f32,
        tick_fraction: f32,
    ) -> Option<Gd<StockadeThing>> {
        let (level, point, slant) = (convert::level(level), point.to_array(), slant.to_array());
        let sight = Sight { level, point, slant, leeway, tick_fraction };
        self.source.ask(|world| {
            Some(StockadeThing::of(world, sight.pick(world, &self.figures, &self.wildlife)?))
        })
    }

    /// Where a creature is now, in metres. [constant Vector3.INF] if it was not last composed.
    #[func]
    fn locate(&self, thing: Option<Gd<StockadeThing>>, tick_fraction: f32) -> Vector3 {
        let wanted = thing.map(|thing| (thing.bind().picked.thing, thing.bind().picked.number));
        let found =
            drawn(&self.figures, &self.wildlife, tick_fraction).find(|one| Some(one.0) == wanted);
        found.map_or(Vector3::INF, |one| Vector3::from_array(one.1))
    }
}
