//! What is planned in a career and not yet built.

use super::{Source, StockadeWorld};
use crate::{convert, facts::StockadeRoom, facts::StockadeTile, job::StockadeJob};
use godot::prelude::*;

#[godot_api(secondary)]
impl StockadeWorld {
    /// How many jobs builders have yet to finish. In a sandbox there are none.
    #[func]
    fn get_job_count(&self) -> u32 {
        self.ask(|world| world.jobs().map_or(0, |jobs| jobs.count()))
    }

    /// At most `limit` of those.
    #[func]
    fn get_jobs(&self, #[opt(default = 1000)] limit: u32) -> Array<Gd<StockadeJob>> {
        self.ask(|world| {
            let Some(jobs) = world.jobs() else { return Array::new() };
            jobs.iter().take(limit as usize).map(|job| StockadeJob::of(&jobs, job)).collect()
        })
    }

    /// What a cell is to get last, and what its next job waits for. Null if it has none.
    #[func]
    fn get_job_at(&self, cell: Vector3i) -> Option<Gd<StockadeJob>> {
        self.ask(|world| {
            let jobs = world.jobs()?;
            Some(StockadeJob::of(&jobs, jobs.at(convert::cell(cell))?))
        })
    }

    /// What a cell will hold once every job is done. Null off the map.
    #[func]
    fn get_planned_tile(&self, cell: Vector3i) -> Option<Gd<StockadeTile>> {
        self.ask(|world| {
            let (grid, cell) = (world.planned_grid(), convert::cell(cell));
            grid.size().contains(cell).then(|| StockadeTile::of(world, grid, cell))
        })
    }

    /// The room that a cell will belong to once every job is done, or null.
    #[func(gd_self)]
    fn get_planned_room_at(this: Gd<Self>, cell: Vector3i) -> Option<Gd<StockadeRoom>> {
        let source = Source::of(this);
        source.ask(|world| {
            let room = world.planned_rooms().at(world.planned_grid(), convert::cell(cell))?;
            Some(StockadeRoom::of(&source, world, &room))
        })
    }

    /// Every room as it will be then, by level and then in reading order.
    #[func(gd_self)]
    fn get_planned_rooms(this: Gd<Self>) -> Array<Gd<StockadeRoom>> {
        let source = Source::of(this);
        source.ask(|world| {
            let mut rooms = world.planned_rooms().list();
            rooms.sort_unstable();
            rooms.iter().map(|room| StockadeRoom::of(&source, world, room)).collect()
        })
    }

    /// A counter that changes whenever what is planned does. In a sandbox it is [method get_built_revision].
    #[func]
    fn get_planned_revision(&self) -> i64 {
        self.ask(|world| world.planned_grid().built_revision() as i64)
    }
}
