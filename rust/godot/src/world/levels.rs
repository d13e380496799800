//! Building a level, and making one.

use super::StockadeWorld;
use crate::{files, level::StockadeLevel};
use godot::prelude::*;

#[godot_api(secondary)]
impl StockadeWorld {
    /// Builds all of a level, or none of it if a line does not fit the catalog or the map. Call it
    /// after [method create] or [method adopt]. It is no order and cannot be undone: it counts as
    /// replacing the world.
    #[func]
    fn build_level(&mut self, level: Option<Gd<StockadeLevel>>) -> bool {
        let built = self.read(|world| {
            let (level, mut world) = (level.ok_or("the level is null")?, world.clone());
            let path = level.get_path();
            let name = if path.is_empty() { "the level".into() } else { path };
            let text = level.bind().text.to_string();
            world.build_level(&text).map_err(|why| format!("in the text of {name}, {why}"))?;
            Ok(world)
        });
        built.is_some_and(|world| self.replace(|| Ok(world)))
    }

    /// A new level of all that is built, with the data of its objects. People and stock are left out.
    #[func]
    fn capture_level(&mut self) -> Option<Gd<StockadeLevel>> {
        self.read(|world| Ok(StockadeLevel::of(&world.level_text())))
    }

    /// What is wrong with a catalog's file, with the line. Blank if nothing is.
    #[func]
    fn check_catalog(catalog_path: GString) -> String {
        files::catalog(&catalog_path).err().unwrap_or_default()
    }
}
