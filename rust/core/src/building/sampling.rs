//! The eyedropper.

use super::{Order, Tool};
use crate::catalog::Catalog;
use crate::grid::{Cell, Facing, Grid, Layer, TREE_SHAPES};

impl Order {
    /// An order that would build the uppermost thing at a cell, with its kind's label.
    pub fn sampled(grid: &Grid, catalog: &Catalog, cell: Cell) -> Option<(Order, String)> {
        let get = |layer| grid.get(layer, cell);
        let built = |tool: Tool| Some((tool, get(tool.layer()?)?));
        // The first kind of flowers is the mixture.
        let plant = get(Layer::Plant).map(|kind| {
            kind.checked_sub(TREE_SHAPES)
                .map_or((Tool::Tree, kind), |flower| (Tool::Flowers, flower + 1))
        });
        let standing =
            [Tool::Wall, Tool::Door, Tool::Furnish, Tool::Stairs].into_iter().find_map(built);
        let head = get(Layer::StairsDown).map(|kind| (Tool::Stairs, kind));
        let (tool, kind) =
            standing.or(head).or(plant).or(built(Tool::Paint)).or(built(Tool::Floor))?;
        let look = tool.kinds(catalog).get(usize::from(kind)).copied();
        let order = Order {
            kind: look.map(|look| look.name.into()),
            facing: get(Layer::Facing).map(Facing::from_id).filter(|_| tool == Tool::Furnish),
            ..Order::click(tool, cell.level, [cell.x, cell.y])
        };
        Some((order, look.map_or("Stairs", |look| look.label).into()))
    }
}
