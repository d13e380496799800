//! Copying, blueprints, the eyedropper, and importing.

use super::{StockadeWorld, building::to_core};
use crate::{blueprint::StockadeBlueprint, convert, files, order::StockadeOrder};
use godot::prelude::*;
use std::error::Error;
use stockade_core::{Blueprint, Order, World, import_prison_architect, read_text_within};

fn parsed(world: &World, text: &str) -> Result<Gd<StockadeBlueprint>, Box<dyn Error>> {
    Ok(StockadeBlueprint::of(Blueprint::from_text(text, world.catalog())?, &world.state().catalog))
}

#[godot_api(secondary)]
impl StockadeWorld {
    /// What an order with `TOOL_COPY` covers. Null if nothing is built there, or too much.
    #[func]
    fn copy_blueprint(
        &mut self,
        order: Option<Gd<StockadeOrder>>,
    ) -> Option<Gd<StockadeBlueprint>> {
        self.read(|world| {
            let blueprint = world.copy(&to_core(order)?).map_err(|why| why.to_string())?;
            Ok(StockadeBlueprint::of(blueprint, &world.state().catalog))
        })
    }

    /// Reads a blueprint's text. If that is not valid it gives null, and the error names the line and column.
    #[func]
    fn read_blueprint(&mut self, text: String) -> Option<Gd<StockadeBlueprint>> {
        self.read(|world| parsed(world, &text).map_err(|why| why.to_string()))
    }

    /// The same from a file of up to 8 MB.
    #[func]
    fn load_blueprint(&mut self, path: GString) -> Option<Gd<StockadeBlueprint>> {
        let load = |world: &World| {
            parsed(world, &read_text_within(files::open(&path)?, Blueprint::MAX_BYTES)?)
        };
        self.read(|world| load(world).map_err(|why| why.to_string()))
    }

    /// Writes a blueprint's text. After a failure, the file still holds what it held before.
    #[func]
    fn save_blueprint(&mut self, blueprint: Option<Gd<StockadeBlueprint>>, path: GString) -> bool {
        let text = self.note(
            blueprint
                .map(|blueprint| blueprint.bind().text.to_string())
                .ok_or("the blueprint is null".into()),
        );
        text.is_some_and(|text| self.write(&path, text.as_bytes()))
    }

    /// An order that would build the uppermost thing at a cell. Null if nothing is built there.
    #[func]
    fn sample(&self, cell: Vector3i) -> Option<Gd<StockadeOrder>> {
        self.ask(|world| {
            Some(StockadeOrder::like(
                &Order::sampled(world.planned_grid(), world.catalog(), convert::cell(cell))?.0,
                cell,
            ))
        })
    }

    /// Replaces the world with one made from a Prison Architect save, which is only read. Returns what
    /// was imported and what was left out, in words for the player. Blank if it failed.
    #[func]
    fn import_prison_architect(&mut self, path: GString) -> String {
        let mut words = String::new();
        let name = path.get_file().get_basename().to_string();
        let import =
            || Ok::<_, Box<dyn Error>>(import_prison_architect(files::open(&path)?, &name)?);
        self.replace(|| {
            let (world, summary) =
                import().map_err(|why| format!("cannot import {path}: {why}"))?;
            words = summary.to_string();
            Ok(world)
        });
        words
    }
}
