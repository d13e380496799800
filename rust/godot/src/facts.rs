//! Small read-only answers: a room, a tile, a kind, a walker.

use crate::enums::{Enum, RoleName};
use crate::{convert, data, object::StockadeObject, space, world::Source};
use godot::prelude::*;
use std::sync::Arc;
use stockade_core::{
    Catalog, Cell, Data, Extent, Facing, Fitting, FurnitureKind, Layer, Look, Problem, Room,
    Status, Walker, World,
};

/// All the tiles of one kind in one space, as they were when asked for.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeRoom {
    /// The name of its kind.
    #[var(get, no_set)]
    kind: PhantomVar<GString>,
    /// Its kind as players read it.
    #[var(get, no_set)]
    label: PhantomVar<GString>,
    /// Its first tile in reading order, which no other room has.
    #[var(no_set)]
    anchor: Vector3i,
    /// How many tiles it has.
    #[var(no_set)]
    tiles: u32,
    /// Whether it has no problem and lacks nothing. Only then is it used.
    #[var(no_set)]
    works: bool,
    /// False for a room that is planned, and not yet so. It has no quality then.
    #[var(no_set)]
    is_built: bool,
    /// How good it is to be in now, from 0 to 10. Needs are restored faster in a better one.
    #[var(get, no_set)]
    quality: PhantomVar<u32>,
    /// Whether its kind asks for furniture, and it has all of that.
    #[var(get, no_set)]
    is_furnished: PhantomVar<bool>,
    /// Its problems, in words for the player.
    #[var(get, no_set)]
    problems: PhantomVar<PackedStringArray>,
    /// What it lacks: `floor`, and the names of kinds of furniture.
    #[var(get, no_set)]
    lacks: PhantomVar<PackedStringArray>,
    /// Its problems and then what it lacks, in words for the player.
    #[var(get, no_set)]
    faults: PhantomVar<PackedStringArray>,
    room: Room,
    catalog: Arc<Catalog>,
    source: Source,
}

#[godot_api]
impl StockadeRoom {
    /// Its cells as they are now, in reading order.
    #[func]
    fn get_cells(&self) -> Array<Vector3i> {
        self.ask(|_, extent| convert::vectors(extent.cells()))
    }

    /// The cells of the doors that lead into it.
    #[func]
    fn get_doors(&self) -> Array<Vector3i> {
        self.ask(space::doors)
    }

    /// The furniture in it, the oldest first.
    #[func]
    fn get_objects(&self) -> Array<Gd<StockadeObject>> {
        self.ask(space::objects)
    }

    // Words are made only when read, since a large prison lists tens of thousands of rooms.
    #[func]
    fn get_kind(&self) -> GString {
        self.catalog.rooms.name(self.room.kind).into()
    }

    #[func]
    fn get_label(&self) -> GString {
        self.catalog.rooms[self.room.kind].label.as_str().into()
    }

    #[func]
    fn get_quality(&self) -> u32 {
        self.source.ask(|world| self.is_in(world).then(|| world.quality(&self.room))).unwrap_or(0)
    }

    #[func]
    fn get_is_furnished(&self) -> bool {
        !self.catalog.rooms[self.room.kind].furniture.is_empty()
            && self.room.lacks(&self.catalog).iter().all(|&lack| lack == Fitting::Floor)
    }

    #[func]
    fn get_problems(&self) -> PackedStringArray {
        convert::strings(self.room.problem_sentences(&self.catalog))
    }

    #[func]
    fn get_lacks(&self) -> PackedStringArray {
        convert::strings(self.room.lacks(&self.catalog).iter().map(|lack| lack.name(&self.catalog)))
    }

    #[func]
    fn get_faults(&self) -> PackedStringArray {
        convert::strings(self.room.faults(&self.catalog))
    }

    /// Whether it has one particular problem.
    #[func]
    fn has_problem(&self, problem: Enum<Problem>) -> bool {
        problem.required().is_ok_and(|problem| self.room.problems.contains(problem))
    }

    /// What its [member quality] comes from, in words for the player, each with its points.
    #[func]
    fn get_merits(&self) -> Dictionary<GString, i64> {
        self.merits(true)
    }

    /// The same for what would raise it, the cheapest furniture first.
    #[func]
    fn get_improvements(&self) -> Dictionary<GString, i64> {
        self.merits(false)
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
    /// Another world may have been loaded since.
    fn is_in(&self, world: &World) -> bool {
        world.grid().get(Layer::Paint, self.room.anchor) == Some(self.room.kind)
    }

    fn merits(&self, is_met: bool) -> Dictionary<GString, i64> {
        let mut points = Dictionary::new();
        let merits = self.source.ask(|world| self.is_in(world).then(|| world.merits(&self.room)));
        for merit in merits.into_iter().flatten() {
            if merit.is_met == is_met {
                points.set(&GString::from(&merit.words), i64::from(merit.points));
            }
        }
        points
    }

    fn ask<T: Default>(&self, question: impl FnOnce(&World, &Extent) -> T) -> T {
        self.source.ask(|world| {
            let (rooms, grid) = if self.is_built {
                (world.rooms(), world.grid())
            } else {
                (world.planned_rooms(), world.planned_grid())
            };
            question(world, &rooms.extent(grid, &self.room))
        })
    }

    pub fn of(source: &Source, world: &World, room: &Room) -> Gd<StockadeRoom> {
        let is_built = world.rooms().at(world.grid(), room.anchor).as_ref() == Some(room);
        Gd::from_object(StockadeRoom {
            is_built,
            anchor: convert::vector(room.anchor),
            tiles: room.tiles,
            works: room.works(),
            quality: PhantomVar::default(),
            kind: PhantomVar::default(),
            label: PhantomVar::default(),
            is_furnished: PhantomVar::default(),
            problems: PhantomVar::default(),
            lacks: PhantomVar::default(),
            faults: PhantomVar::default(),
            room: *room,
            source: source.clone(),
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
    /// The [member StockadeObject.id] of that piece, or 0.
    #[var(no_set)]
    object: u32,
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
    pub fn of(world: &World, grid: &stockade_core::Grid, cell: Cell) -> Gd<StockadeTile> {
        let get = |layer| grid.get(layer, cell);
        let name = |layer: Layer| {
            get(layer)
                .map_or("", |kind| layer.kinds(world.catalog())[usize::from(kind)].name)
                .into()
        };
        let object =
            world.object_at(cell).filter(|object| object.piece.stands_in(grid, world.catalog()));
        Gd::from_object(StockadeTile {
            floor: name(Layer::Floor),
            wall: name(Layer::Wall),
            door: name(Layer::Door),
            furniture: name(Layer::Furniture),
            object: object.map_or(0, |object| object.id.0),
            footprint: object
                .map(|object| convert::rect2i(object.piece.rect()))
                .unwrap_or_default(),
            facing: Enum::of(get(Layer::Facing).map(Facing::from_id)),
            scenery: grid.chunk(cell.chunk()).scenery_label(cell).into(),
            paint: name(Layer::Paint),
            stairs_up: get(Layer::StairsUp).is_some(),
            stairs_down: get(Layer::StairsDown).is_some(),
            walkable: grid.chunk(cell.chunk()).walkable(world.catalog()).get(cell.local()),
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
    /// For furniture, the heading to list it under. It may be blank.
    #[var(no_set)]
    group: GString,
    /// Its `price` in the catalog.
    #[var(no_set)]
    price: u32,
    /// Its `data` table in the catalog.
    #[var(no_set)]
    data: VarDictionary,
}

impl StockadeKind {
    pub fn of(
        look: &Look,
        note: &str,
        furniture: Option<&FurnitureKind>,
        price_and_data: Option<(u32, &Data)>,
    ) -> Gd<StockadeKind> {
        let [width, depth] = furniture.map_or([1, 1], |kind| kind.size);
        Gd::from_object(StockadeKind {
            group: furniture.and_then(|kind| kind.group.as_deref()).unwrap_or_default().into(),
            price: price_and_data.map_or(0, |(price, _)| price),
            data: price_and_data.map(|(_, table)| data::to_godot(table)).unwrap_or_default(),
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
    /// Its number for [method StockadeWorld.get_person], and for all that takes a person.
    #[var(no_set)]
    person: i64,
    /// Its standing at doors.
    #[var(no_set)]
    role: Enum<RoleName>,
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
            person: walker.person.0 as i64,
            role: Enum::of_role(walker.body.role()),
            status: Enum::of(walker.status),
            cell: convert::vector(walker.body.cell()),
            goal: convert::vector(walker.goal),
            position: Vector3::from_array(stockade_view::feet(&walker.body, tick_fraction)),
        })
    }
}
