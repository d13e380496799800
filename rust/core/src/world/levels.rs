//! Building a level in the world, and making one of it.

use super::World;
use crate::building::{History, Plan};
use crate::grid::Grid;
use crate::level::{self, LevelError};

impl World {
    /// Builds all of a level's text, or none of it. As after loading, there is then nothing to undo,
    /// and a recording starts afresh.
    pub fn build_level(&mut self, text: &str) -> Result<(), LevelError> {
        let (wanted, data) = level::read(text, self.grid(), self.catalog())?;
        self.without_works(|world| {
            world.build(&Plan::matching(world.grid(), &wanted, &world.state.catalog), true)
        });
        self.apply_all(data, drop).expect("checked when read");
        self.history = History::default();
        self.journal.is_some().then(|| self.start_recording());
        Ok(())
    }

    /// The text of all that is built. On wild land that includes the plants that have changed since
    /// it was made, or no plant if it was loaded.
    pub fn level_text(&self) -> String {
        let grid = self.grid();
        let land = match &self.untouched_land {
            Some(land) => land,
            None if grid.heights().is_some() => grid,
            None => &Grid::flat(grid.size()),
        };
        level::write(grid, land, &self.state.objects, self.catalog())
    }
}
