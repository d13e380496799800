//! Plain values in both directions. A cell is `Vector3i(x, level, y)`, as in `GridMap`.

use crate::enums::{Enum, RoleName};
use godot::prelude::*;
use stockade_core::{Cell, MAX_COORDINATE, ObjectId, Rect, Rgb, Role, WalkerId, World};

/// Far enough to be off any map, and near enough that no sum overflows.
fn tamed(value: i64) -> i32 {
    value.clamp(-2 * MAX_COORDINATE, 2 * MAX_COORDINATE) as i32
}

pub fn level(level: i64) -> i32 {
    tamed(level)
}

pub fn cell(cell: Vector3i) -> Cell {
    Cell::new(tamed(cell.x.into()), tamed(cell.z.into()), tamed(cell.y.into()))
}

/// Each point stands for the cell that it lies in. One that is no number is off the map.
pub fn cells(points: &PackedVector3Array) -> impl Iterator<Item = Cell> {
    points.as_slice().iter().map(|point| {
        cell(if point.is_finite() { point.floor().to_vector3i() } else { Vector3i::MIN })
    })
}

pub fn vector(cell: Cell) -> Vector3i {
    Vector3i::new(cell.x, cell.level, cell.y)
}

pub fn vectors(cells: Vec<Cell>) -> Array<Vector3i> {
    cells.into_iter().map(vector).collect()
}

/// Cells as [GridMap], a path or [TileMapLayer] gives them. Those of the last are on the ground.
pub fn any_cells(list: &Variant) -> Result<Vec<Cell>, String> {
    if list.get_type() == VariantType::PACKED_VECTOR3_ARRAY {
        return Ok(cells(&list.to()).collect());
    }
    let list = list.try_to::<AnyArray>().map_err(|_| format!("cells are an array, not {list}"))?;
    let one = |item: Variant| match item.get_type() {
        VariantType::VECTOR3I => Ok(cell(item.to())),
        VariantType::VECTOR2I => {
            let Vector2i { x, y } = item.to();
            Ok(cell(Vector3i::new(x, 0, y)))
        }
        _ => Err(format!("a cell is a Vector3i or a Vector2i, not {item}")),
    };
    list.iter_shared().map(one).collect()
}

pub fn object(world: &World, id: i64) -> Option<stockade_core::Object<'_>> {
    world.object(ObjectId(id.try_into().ok()?))
}

pub fn points(cells: impl Iterator<Item = Cell>) -> PackedVector3Array {
    Vec::from_iter(cells.map(|cell| vector(cell).to_vector3())).as_slice().into()
}

/// One of the world's roles, by the number that GDScript knows it by.
pub fn role(world: &World, number: i64) -> Result<Role, String> {
    Enum::<RoleName>::from_godot(number).role(world)
}

pub fn walker(number: i64) -> Result<WalkerId, String> {
    let id = u32::try_from(number).ok().and_then(WalkerId::new);
    id.ok_or_else(|| format!("{number} is not a walker's number"))
}

pub fn rect(Rect2i { position, size }: Rect2i) -> Rect {
    let (x, y) = (tamed(position.x.into()), tamed(position.y.into()));
    let end = |start: i32, length: i32| tamed(i64::from(start) + i64::from(length));
    Rect { x, y, width: end(position.x, size.x) - x, height: end(position.y, size.y) - y }
}

pub fn rect2i(rect: Rect) -> Rect2i {
    Rect2i::from_components(rect.x, rect.y, rect.width, rect.height)
}

pub fn color(Rgb(red, green, blue): Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

pub fn rgb(color: Color) -> Rgb {
    Rgb(color.r8(), color.g8(), color.b8())
}

pub fn strings<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> PackedStringArray {
    texts.into_iter().map(|text| GString::from(text.as_ref())).collect()
}
