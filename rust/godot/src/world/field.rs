//! A flow field as GDScript holds it.

use crate::{convert, world::Source};
use godot::prelude::*;
use stockade_core::{Cell, Flow, Goals, KindId, Role, World};

/// The way to the nearest of some goals from every cell. It comes from
/// [method StockadeWorld.get_field] or [method StockadeWorld.get_room_field].
///
/// Keep it for as long as the world lasts: it follows every edit. It is worked out only as far as
/// it is asked, and all who head for the same goals share that work.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeField {
    source: Source,
    pub role: Role,
    goals: Goals,
    /// The kind whose working rooms are the goals, and the rooms' revision when they were listed.
    rooms: Option<(KindId, u64)>,
}

#[godot_api]
impl StockadeField {
    /// The step to take from a cell, as a change of x, level and y. It is zero at a goal, and
    /// where no goal can be reached.
    #[func]
    fn get_direction(&mut self, cell: Vector3i) -> Vector3i {
        self.flow(convert::cell(cell))
            .map_or(Vector3i::ZERO, |flow| convert::vector(flow.next) - cell)
    }

    /// Every cell of the way from a cell to the nearest goal, which is the last. Empty if there is none.
    #[func]
    fn get_path(&mut self, cell: Vector3i) -> PackedVector3Array {
        let role = self.role;
        self.ask(|world, goals| {
            let path = world.navigator(role).path_down(goals, convert::cell(cell));
            path.map(|path| convert::points(path.cells())).unwrap_or_default()
        })
    }

    /// The length in tiles of the way from a cell to the nearest goal, or `INF` if there is none.
    #[func]
    fn get_distance(&mut self, cell: Vector3i) -> f64 {
        self.flow(convert::cell(cell)).map_or(f64::INFINITY, |flow| flow.distance)
    }
}

impl StockadeField {
    pub fn toward(source: Source, role: Role, goals: Goals) -> Gd<StockadeField> {
        Gd::from_object(StockadeField { source, role, goals, rooms: None })
    }

    pub fn toward_rooms(source: Source, role: Role, kind: KindId) -> Gd<StockadeField> {
        Gd::from_object(StockadeField {
            source,
            role,
            goals: Goals::new([]),
            rooms: Some((kind, 0)),
        })
    }

    /// Asks a question of the world and the goals as they are now.
    pub fn ask<T: Default>(&mut self, question: impl FnOnce(&World, &Goals) -> T) -> T {
        self.source.ask(|world| {
            if let Some((kind, listed_at)) = &mut self.rooms
                && std::mem::replace(listed_at, world.rooms().revision())
                    != world.rooms().revision()
            {
                self.goals = Goals::new(world.rooms().working_cells(world.grid(), *kind));
            }
            question(world, &self.goals)
        })
    }

    fn flow(&mut self, cell: Cell) -> Option<Flow> {
        let role = self.role;
        self.ask(|world, goals| world.navigator(role).flow(goals, cell))
    }
}
