//! What is under the cursor.

use super::StockadeDrawing;
use crate::{convert, hands::StockadeThing};
use godot::prelude::*;
use stockade_view::{Eye, Sight, drawn};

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
        self.meet(Sight { level, point, slant, leeway, tick_fraction, from: None })
    }

    /// The same from a perspective camera at `eye`, through a point. Walls, which are drawn
    /// `wall_height` high, hide what is behind them. `leeway` is in tiles for each metre.
    #[func]
    fn pick_from(
        &self,
        level: i64,
        wall_height: f32,
        eye: Vector3,
        through: Vector3,
        leeway: f32,
        tick_fraction: f32,
    ) -> Option<Gd<StockadeThing>> {
        let eye = eye_at(level, wall_height, eye);
        self.meet(Sight::from_eye(eye, through.to_array(), leeway, tick_fraction))
    }

    /// The cell of the first wall or door between an eye and a point, or else `otherwise`.
    #[func]
    fn find_barrier(
        &self,
        level: i64,
        wall_height: f32,
        eye: Vector3,
        target: Vector3,
        otherwise: Vector3i,
    ) -> Vector3i {
        let eye = eye_at(level, wall_height, eye);
        self.source
            .ask(|world| eye.barrier_toward(world, target.to_array()))
            .map_or(otherwise, convert::vector)
    }

    /// Whether no solid wall or door is between an eye and a point.
    #[func]
    fn is_in_sight(&self, level: i64, wall_height: f32, eye: Vector3, target: Vector3) -> bool {
        self.source
            .ask(|world| eye_at(level, wall_height, eye).sees(world, target.to_array(), true))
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

impl StockadeDrawing {
    fn meet(&self, sight: Sight) -> Option<Gd<StockadeThing>> {
        self.source.ask(|world| {
            Some(StockadeThing::of(world, sight.pick(world, &self.figures, &self.wildlife)?))
        })
    }
}

fn eye_at(level: i64, wall_height: f32, place: Vector3) -> Eye {
    Eye { place: place.to_array(), level: convert::level(level), wall_height }
}
