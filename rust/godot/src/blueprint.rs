//! A blueprint as GDScript holds it.

use crate::{convert, order::StockadeOrder};
use godot::prelude::*;
use std::sync::Arc;
use stockade_core::{Blueprint, Catalog, Rect};

/// What is built on a rectangle, to turn, mirror and stamp elsewhere. It never changes.
///
/// It comes from [method StockadeWorld.copy_blueprint] or [method StockadeWorld.read_blueprint].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeBlueprint {
    /// It as plain text, which suits any world that has its kinds.
    #[var(no_set)]
    pub text: GString,
    /// Its width, its levels and its depth.
    #[var(no_set)]
    size: Vector3i,
    blueprint: Blueprint,
    catalog: Arc<Catalog>,
}

#[godot_api]
impl StockadeBlueprint {
    /// A copy that is turned a quarter clockwise.
    #[func]
    fn turned(&self) -> Gd<Self> {
        Self::of(self.blueprint.turned(), &self.catalog)
    }

    /// A copy with east and west swapped.
    #[func]
    fn mirrored(&self) -> Gd<Self> {
        Self::of(self.blueprint.mirrored(), &self.catalog)
    }

    /// The order for one copy, with its north-west corner at a cell.
    #[func]
    fn make_stamp_at(&self, corner: Vector3i) -> Gd<StockadeOrder> {
        let corner = convert::cell(corner);
        StockadeOrder::stamping(&self.text, Rect::of_cell(corner), corner.level)
    }

    /// The order for a drag that holds the first copy by its middle at `start`, and repeats it as far
    /// as `end`, on that cell's level. Copies share their walls.
    #[func]
    fn make_stamp(&self, start: Vector3i, end: Vector3i) -> Gd<StockadeOrder> {
        let [start, end] = [start, end].map(convert::cell);
        StockadeOrder::stamping(
            &self.text,
            self.blueprint.span([start.x, start.y], [end.x, end.y]),
            end.level,
        )
    }
}

impl StockadeBlueprint {
    pub fn of(blueprint: Blueprint, catalog: &Arc<Catalog>) -> Gd<Self> {
        let ([width, height, levels], text) =
            (blueprint.size(), (&blueprint.to_text(catalog)).into());
        Gd::from_object(Self {
            text,
            size: Vector3i::new(width, levels, height),
            blueprint,
            catalog: catalog.clone(),
        })
    }
}
