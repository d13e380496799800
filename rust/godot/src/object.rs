//! A piece of furniture, with what it holds.

use crate::{convert, data, enums::Enum};
use godot::prelude::*;
use stockade_core::{Catalog, Facing, Object};

/// A piece of furniture as it was when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeObject {
    /// A number that it keeps through moving, undo and saving. It is never 0.
    #[var(no_set)]
    id: u32,
    /// The name of its kind.
    #[var(no_set)]
    kind: GString,
    /// Its north-west cell.
    #[var(no_set)]
    cell: Vector3i,
    /// The tiles that it covers.
    #[var(no_set)]
    footprint: Rect2i,
    /// The way that it faces.
    #[var(no_set)]
    facing: Enum<Facing>,
    /// How many it holds of each item that it has any of, by name.
    #[var(no_set)]
    stock: Dictionary<GString, i64>,
    /// What [method StockadeWorld.set_object_data] last gave it. This is a copy.
    #[var(no_set)]
    data: VarDictionary,
}

impl StockadeObject {
    pub fn of(catalog: &Catalog, object: &Object) -> Gd<StockadeObject> {
        let mut stock = Dictionary::new();
        for (item, count) in object.stock() {
            stock.set(&GString::from(catalog.items.name(item)), i64::from(count));
        }
        Gd::from_object(StockadeObject {
            id: object.id.0,
            kind: catalog.furniture.name(object.piece.kind).into(),
            cell: convert::vector(object.piece.corner),
            footprint: convert::rect2i(object.piece.rect()),
            facing: Enum::of(object.piece.facing),
            stock,
            data: data::to_godot(&object.data()),
        })
    }
}
