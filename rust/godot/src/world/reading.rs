//! Questions about a world. Before there is one, each answer is empty.

use super::{Source, StockadeWorld};
use crate::facts::{StockadeKind, StockadeRoom, StockadeTile};
use crate::{
    convert, enums::Enum, event::StockadeEvent, object::StockadeObject, space::StockadeSpace,
};
use godot::prelude::*;
use stockade_core::{Rect, Tool, World};

#[godot_api(secondary)]
impl StockadeWorld {
    /// The map's extent as `Vector3i(width, levels, height)`.
    #[func]
    fn get_size(&self) -> Vector3i {
        self.ask(|world| {
            let size = world.grid().size();
            Vector3i::new(size.width(), size.levels(), size.height())
        })
    }

    /// Whether a cell is on the map.
    #[func]
    fn has_cell(&self, cell: Vector3i) -> bool {
        self.ask(|world| world.grid().size().contains(convert::cell(cell)))
    }

    /// The names of the kinds of furniture that a kind of room must hold.
    #[func]
    fn get_room_furniture(&self, kind: String) -> PackedStringArray {
        self.ask(|world| {
            let catalog = world.catalog();
            let room = catalog.rooms.find(&kind).map(|id| &catalog.rooms[id]);
            let needed = room.into_iter().flat_map(|room| room.furniture.iter());
            convert::strings(needed.map(|(id, _)| catalog.furniture.name(id)))
        })
    }

    /// The smallest rectangle of x and y that holds all that is built on the ground. It may be empty.
    #[func]
    fn get_built_rect(&self) -> Rect2i {
        self.ask(|world| {
            let grid = world.grid();
            let built = grid
                .size()
                .rect()
                .chunks(0)
                .filter_map(|pos| Some(grid.chunk(pos).developed().bounds()?.on_map(pos)));
            convert::rect2i(built.reduce(Rect::union).unwrap_or_default())
        })
    }

    /// The text that the world was made from.
    #[func]
    fn get_seed(&self) -> String {
        self.ask(|world| world.state().seed.clone())
    }

    /// Ticks since the world began. A tick is a fifth of a second.
    #[func]
    fn get_tick(&self) -> i64 {
        self.ask(|world| world.tick() as i64)
    }

    /// A hash of the tick and all state. The same seed and orders give the same one everywhere.
    #[func]
    fn state_hash(&self) -> String {
        self.ask(|world| world.hash().to_string())
    }

    /// A counter that rises whenever a tile changes.
    #[func]
    fn get_revision(&self) -> i64 {
        self.ask(|world| world.grid().revision() as i64)
    }

    /// The same, but for plants, fields and roads, which change all the time on wild land.
    #[func]
    fn get_built_revision(&self) -> i64 {
        self.ask(|world| world.grid().built_revision() as i64)
    }

    /// How many orders have had an effect since the world was made or loaded. While this and the
    /// tick stay the same, so does the world.
    #[func]
    fn get_order_count(&self) -> i64 {
        self.ask(|world| world.orders_applied() as i64)
    }

    /// A counter that rises whenever a room may have changed.
    #[func]
    fn get_rooms_revision(&self) -> i64 {
        self.ask(|world| world.rooms().revision() as i64)
    }

    /// Every room, by level and then in reading order.
    #[func(gd_self)]
    fn get_rooms(this: Gd<Self>) -> Array<Gd<StockadeRoom>> {
        let source = Source::of(this);
        source.ask(|world| {
            let mut rooms = world.rooms().list();
            rooms.sort_unstable();
            rooms.iter().map(|room| StockadeRoom::of(&source, world, room)).collect()
        })
    }

    /// How many those are.
    #[func]
    fn get_room_count(&self) -> i64 {
        self.ask(|world| world.rooms().list().len() as i64)
    }

    /// The room that a cell belongs to, or null.
    #[func(gd_self)]
    fn get_room_at(this: Gd<Self>, cell: Vector3i) -> Option<Gd<StockadeRoom>> {
        let source = Source::of(this);
        source.ask(|world| {
            let room = world.rooms().at(world.grid(), convert::cell(cell))?;
            Some(StockadeRoom::of(&source, world, &room))
        })
    }

    /// The space that holds a cell, painted or not. Null in a wall, a door, water or void.
    #[func(gd_self)]
    fn get_space_at(this: Gd<Self>, cell: Vector3i) -> Option<Gd<StockadeSpace>> {
        let source = Source::of(this);
        let extent = source.ask(|world| world.rooms().space(convert::cell(cell)))?;
        Some(StockadeSpace::of(&source, extent))
    }

    /// Every space of a level, the outdoors too, in reading order.
    #[func(gd_self)]
    fn get_spaces(this: Gd<Self>, #[opt(default = 0)] level: i64) -> Array<Gd<StockadeSpace>> {
        let source = Source::of(this);
        let extents = source.ask(|world| world.rooms().spaces(convert::level(level)));
        extents.into_iter().map(|extent| StockadeSpace::of(&source, extent)).collect()
    }

    /// The events that are kept, oldest first, from a [member StockadeEvent.serial] on.
    #[func]
    fn get_events(&self, #[opt(default = 0)] since: i64) -> Array<Gd<StockadeEvent>> {
        self.ask(|world| {
            let events = world.state().events.since(since.max(0) as u64);
            events.iter().map(|event| StockadeEvent::of(world, event)).collect()
        })
    }

    /// What a cell holds, or null if it is off the map.
    #[func]
    fn get_tile(&self, cell: Vector3i) -> Option<Gd<StockadeTile>> {
        self.ask(|world| {
            self.has_cell(cell).then(|| StockadeTile::of(world, world.grid(), convert::cell(cell)))
        })
    }

    /// The piece of furniture that has an id, or null if it is not on the map.
    #[func]
    fn get_object(&self, id: i64) -> Option<Gd<StockadeObject>> {
        self.ask(|world| Some(StockadeObject::of(world.catalog(), &convert::object(world, id)?)))
    }

    /// The piece of furniture that covers a cell, or null.
    #[func]
    fn get_object_at(&self, cell: Vector3i) -> Option<Gd<StockadeObject>> {
        self.ask(|world| {
            let object = self.has_cell(cell).then(|| world.object_at(convert::cell(cell)))??;
            Some(StockadeObject::of(world.catalog(), &object))
        })
    }

    /// Every piece of furniture of a kind, or of every kind.
    #[func]
    fn get_objects(&self, #[opt(default = "")] kind: GString) -> Array<Gd<StockadeObject>> {
        self.ask(|world| {
            let (catalog, wanted) =
                (world.catalog(), world.catalog().furniture.find(&kind.to_string()));
            world
                .objects()
                .filter(|object| kind.is_empty() || Some(object.piece.kind) == wanted)
                .map(|object| StockadeObject::of(catalog, &object))
                .collect()
        })
    }

    /// The kinds to offer for a tool. The first is its default. Builders are offered only in a career.
    #[func]
    fn get_kinds(&self, tool: Enum<Tool>) -> Array<Gd<StockadeKind>> {
        self.ask(|world| {
            let Ok(tool) = tool.required() else { return Array::new() };
            let (agents, mut choices) = (&world.catalog().agents, tool.choices(world.catalog()));
            if matches!(tool, Tool::Hire | Tool::LayOff) && !world.is_career() {
                let is_builder = |id| agents[id].mind == stockade_core::Mind::Builder;
                choices.retain(|(look, _)| !agents.find(look.name).is_some_and(is_builder));
            }
            let furniture = |id| (tool == Tool::Furnish).then(|| &world.catalog().furniture[id]);
            (0..)
                .zip(&choices)
                .map(|(id, (look, note))| {
                    StockadeKind::of(
                        look,
                        note,
                        furniture(id),
                        tool.price_and_data(world.catalog(), look.name),
                    )
                })
                .collect()
        })
    }
}

impl StockadeWorld {
    pub(super) fn ask<T: Default>(&self, question: impl FnOnce(&World) -> T) -> T {
        self.world().map(question).unwrap_or_default()
    }
}
