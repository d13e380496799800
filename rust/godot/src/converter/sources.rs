//! Reads a `GridMap` or a `TileMapLayer`. Neither class is bound, so they are called by name.

use crate::convert;
use godot::prelude::*;
use std::collections::HashMap;
use stockade_core::{Cell, Facing};

/// A used cell, with the name of its item.
pub struct Used {
    pub cell: Cell,
    pub facing: Facing,
    pub item: GString,
}

fn ask<T: FromGodot>(object: &Variant, method: &str, arguments: &[Variant]) -> Option<T> {
    let mut object = object.try_to::<Gd<Object>>().ok()?;
    object.has_method(method).then(|| object.call(method, arguments).try_to().ok())?
}

fn text(object: &Variant, method: &str, arguments: &[Variant]) -> Option<GString> {
    ask::<GString>(object, method, arguments).filter(|text| !text.is_empty())
}

/// None if the node is of neither class.
pub fn read(node: &Gd<Node>) -> Option<Vec<Used>> {
    match () {
        () if node.is_class("GridMap") => grid_map(&node.to_variant()),
        () if node.is_class("TileMapLayer") => tile_map(&node.to_variant()),
        () => None,
    }
}

/// The side that is nearest to a direction east and south.
fn facing(east: f32, south: f32) -> Facing {
    match east.abs() > south.abs() {
        true if east > 0.0 => Facing::East,
        true => Facing::West,
        false if south < 0.0 => Facing::North,
        false => Facing::South,
    }
}

fn grid_map(map: &Variant) -> Option<Vec<Used>> {
    let (library, mut names) = (ask::<Variant>(map, "get_mesh_library", &[])?, HashMap::new());
    let known = ask::<PackedInt32Array>(&library, "get_item_list", &[]).unwrap_or_default();
    let used = |cell: Vector3i| {
        let id: i32 = ask(map, "get_cell_item", vslice![cell])?;
        let front = ask::<Basis>(map, "get_cell_item_basis", vslice![cell])?.col_c();
        let item = names.entry(id).or_insert_with(|| {
            let name = known.contains(id).then(|| text(&library, "get_item_name", vslice![id]));
            name.flatten().unwrap_or_else(|| (&format!("Item {id}")).into())
        });
        Some(Used {
            cell: convert::cell(cell),
            facing: facing(front.x, front.z),
            item: item.clone(),
        })
    };
    ask::<Array<Vector3i>>(map, "get_used_cells", &[])?.iter_shared().map(used).collect()
}

fn tile_map(map: &Variant) -> Option<Vec<Used>> {
    let mut names = HashMap::new();
    let used = |tile: Vector2i| {
        let source: i32 = ask(map, "get_cell_source_id", vslice![tile])?;
        let coords: Vector2i = ask(map, "get_cell_atlas_coords", vslice![tile])?;
        let alternative: i32 = ask(map, "get_cell_alternative_tile", vslice![tile])?;
        let is = |method| ask(map, method, vslice![tile]) == Some(true);
        // Unturned, a tile faces down the screen. It is transposed before it is flipped.
        let facing = match is("is_cell_transposed") {
            true => facing(if is("is_cell_flipped_h") { -1.0 } else { 1.0 }, 0.0),
            false => facing(0.0, if is("is_cell_flipped_v") { -1.0 } else { 1.0 }),
        };
        let item = names.entry((source, coords, alternative)).or_insert_with(|| {
            tile_name(map, tile, source, coords)
                .unwrap_or_else(|| (&format!("Source {source} {coords}")).into())
        });
        let cell = convert::cell(Vector3i::new(tile.x, 0, tile.y));
        Some(Used { cell, facing, item: item.clone() })
    };
    ask::<Array<Vector2i>>(map, "get_used_cells", &[])?.iter_shared().map(used).collect()
}

/// Its first custom data that is text, or its terrain, or else its atlas and its place there.
fn tile_name(map: &Variant, tile: Vector2i, source: i32, coords: Vector2i) -> Option<GString> {
    let set: Variant = ask(map, "get_tile_set", &[])?;
    ask::<bool>(&set, "has_source", vslice![source]).filter(|&has| has)?;
    let data: Variant = ask(map, "get_cell_tile_data", vslice![tile])?;
    let custom = (0..ask::<i32>(&set, "get_custom_data_layers_count", &[])?)
        .find_map(|layer| text(&data, "get_custom_data_by_layer_id", vslice![layer]));
    let terrain = || {
        let id = |method| ask::<i32>(&data, method, &[]).filter(|&id| id >= 0);
        text(&set, "get_terrain_name", vslice![id("get_terrain_set")?, id("get_terrain")?])
    };
    let in_atlas = || {
        let atlas: Variant = ask(&set, "get_source", vslice![source])?;
        let file = || text(&ask(&atlas, "get_texture", &[])?, "get_path", &[]);
        let name =
            text(&atlas, "get_name", &[]).or_else(|| Some(file()?.get_file().get_basename()));
        Some((&format!("{} {coords}", name?)).into())
    };
    custom.or_else(terrain).or_else(in_atlas)
}
