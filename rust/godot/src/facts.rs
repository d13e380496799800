//! Small read-only answers: a room, a tile, a kind, a walker.

use crate::convert;
use crate::enums::Enum;
use godot::prelude::*;
use std::sync::Arc;
use stockade_core::{
    Catalog, Cell, Facing, Fitting, Furniture, Layer, Look, Problem, Role, Room, Status, Walker,
    World,
};

/// All the tiles of one kind in one space, as they were when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeRoom {
    /// The name of its kind.
    #[var(no_set)]
    kind: GString,
    /// Its kind as players read it.
    #[var(no_set)]
    label: GString,
    /// Its first tile in reading order, which no other room has.
    #[var(no_set)]
    anchor: Vector3i,
    /// How many tiles it has.
    #[var(no_set)]
    tiles: u32,
    /// Whether it has no problem and lacks nothing. Only then is it used.
    #[var(no_set)]
    works: bool,
    /// Whether its kind asks for furniture, and it has all of that.
    #[var(no_set)]
    is_furnished: bool,
    /// Its problems, in words for the player.
    #[var(no_set)]
    problems: PackedStringArray,
    /// What it lacks: `floor`, and the names of kinds of furniture.
    #[var(no_set)]
    lacks: PackedStringArray,
    /// Its problems and then what it lacks, in words for the player.
    #[var(no_set)]
    faults: PackedStringArray,
    room: Room,
    catalog: Arc<Catalog>,
}

#[godot_api]
impl StockadeRoom {
    /// Whether it has one particular problem.
    #[func]
    fn has_problem(&self, problem: Enum<Problem>) -> bool {
        problem.required().is_ok_and(|problem| self.room.problems.contains(problem))
    }

    /// Each thing that its kind asks for, in words for the player, and whether it has it.
    #[func]
    fn get_checklist(&self) -> Dictionary<GString, bool> {
        let mut checklist = Dictionary::new();
        for (words, is_met) in self.room.checklist(&self.catalog) {
            checklist.set(&GString::from(&words), is_met);
        }
        checklist
    }
}

impl StockadeRoom {
    pub fn of(world: &World, room: &Room) -> Gd<StockadeRoom> {
        let kinds = &world.catalog().rooms;
        Gd::from_object(StockadeRoom {
            kind: kinds.name(room.kind).into(),
            label: kinds[room.kind].label.as_str().into(),
            anchor: convert::vector(room.anchor),
            tiles: room.tiles,
            problems: convert::strings(room.problems.iter().map(|p| p.sentence(&kinds[room.kind]))),
            works: room.works(),
            is_furnished: !kinds[room.kind].furniture.is_empty()
                && room.lacks(world.catalog()).iter().all(|&lack| lack == Fitting::Floor),
            lacks: convert::strings(
                room.lacks(world.catalog()).iter().map(|lack| lack.name(world.catalog())),
            ),
            faults: convert::strings(room.faults(world.catalog())),
            room: *room,
            catalog: world.state().catalog.clone(),
        })
    }
}

/// What one cell held when asked for. A kind is blank where there is no such thing.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeTile {
    /// The kind of floor.
    #[var(no_set)]
    floor: GString,
    /// The kind of wall.
    #[var(no_set)]
    wall: GString,
    /// The kind of door.
    #[var(no_set)]
    door: GString,
    /// The kind of furniture.
    #[var(no_set)]
    furniture: GString,
    /// The tiles that that piece covers.
    #[var(no_set)]
    footprint: Rect2i,
    /// The way that the door or furniture faces.
    #[var(no_set)]
    facing: Enum<Facing>,
    /// The kind of room painted here, even under a wall.
    #[var(no_set)]
    paint: GString,
    /// What of wild land is here, as players read it: a tree, a flower, a field, a road or a kind of
    /// building. Blank if none is.
    #[var(no_set)]
    scenery: GString,
    /// Whether stairs lead up from here.
    #[var(no_set)]
    stairs_up: bool,
    /// Whether stairs lead down from here.
    #[var(no_set)]
    stairs_down: bool,
    /// Whether someone whom every door admits can stand here.
    #[var(no_set)]
    walkable: bool,
}

impl StockadeTile {
    pub fn of(world: &World, cell: Cell) -> Gd<StockadeTile> {
        let get = |layer| world.grid().get(layer, cell);
        let name = |layer: Layer| {
            get(layer)
                .map_or("", |kind| layer.kinds(world.catalog())[usize::from(kind)].name)
                .into()
        };
        let piece = Furniture::at(world.catalog(), world.grid().chunk(cell.chunk()), cell);
        Gd::from_object(StockadeTile {
            floor: name(Layer::Floor),
            wall: name(Layer::Wall),
            door: name(Layer::Door),
            furniture: name(Layer::Furniture),
            footprint: piece.map(|piece| convert::rect2i(piece.rect())).unwrap_or_default(),
            facing: Enum::of(get(Layer::Facing).map(Facing::from_id)),
            scenery: world.grid().chunk(cell.chunk()).scenery_label(cell).into(),
            paint: name(Layer::Paint),
            stairs_up: get(Layer::StairsUp).is_some(),
            stairs_down: get(Layer::StairsDown).is_some(),
            walkable: world.grid().chunk(cell.chunk()).walkable().get(cell.local()),
        })
    }
}

/// One of the kinds that a tool can be given.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeKind {
    /// The name for [member StockadeOrder.kind].
    #[var(no_set)]
    name: GString,
    /// The name that players read.
    #[var(no_set)]
    label: GString,
    /// Its colour in the catalog.
    #[var(no_set)]
    color: Color,
    /// What it asks for or does, in words for the player. It may be blank.
    #[var(no_set)]
    note: GString,
    /// The tiles that it covers when it faces south.
    #[var(no_set)]
    size: Vector2i,
}

impl StockadeKind {
    pub fn of(look: &Look, note: &str, [width, depth]: [u8; 2]) -> Gd<StockadeKind> {
        Gd::from_object(StockadeKind {
            name: look.name.into(),
            label: look.label.into(),
            color: convert::color(look.color),
            note: note.into(),
            size: Vector2i::new(width.into(), depth.into()),
        })
    }
}

/// A walker as it was when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeWalker {
    /// Its standing at doors.
    #[var(no_set)]
    role: Enum<Role>,
    /// What it is doing.
    #[var(no_set)]
    status: Enum<Status>,
    /// The cell that it last reached.
    #[var(no_set)]
    cell: Vector3i,
    /// Where it is going, or last went.
    #[var(no_set)]
    goal: Vector3i,
    /// Where its feet are in metres, between ticks too, for a game that draws it.
    #[var(no_set)]
    position: Vector3,
}

impl StockadeWalker {
    pub fn of(walker: &Walker, tick_fraction: f32) -> Gd<StockadeWalker> {
        Gd::from_object(StockadeWalker {
            role: Enum::of(walker.body.role()),
            status: Enum::of(walker.status),
            cell: convert::vector(walker.body.cell()),
            goal: convert::vector(walker.goal),
            position: Vector3::from_array(stockade_view::feet(&walker.body, tick_fraction)),
        })
    }
}
