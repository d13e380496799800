//! Many tiles in one call. A layer is named by the tool that builds it.

use super::StockadeWorld;
use crate::{convert, enums::Enum};
use godot::prelude::*;
use stockade_core::{Cell, KEEP_TILE, KindId, Layer, Order, Rect, Tool, World};

#[godot_api(secondary)]
impl StockadeWorld {
    /// What a rectangle of a level holds of what a tool builds, a byte for each tile in reading
    /// order: 0 for nothing, 1 for the first of [method get_kinds], and so on.
    #[func]
    fn get_tiles(
        &mut self,
        tool: Enum<Tool>,
        area: Rect2i,
        #[opt(default = 0)] level: i64,
    ) -> PackedByteArray {
        let tiles = self.read(|world| {
            Ok(world.grid().kinds_in(layer(tool)?, on_map(world, area, level)?, level as i32))
        });
        tiles.unwrap_or_default().as_slice().into()
    }

    /// Sets floors, walls, doors or room paint from such bytes, at once and outside the undo history.
    /// A byte of 255 leaves its tile as it is. If some tiles are refused, the rest are still set, and
    /// it is false.
    #[func]
    fn set_tiles(
        &mut self,
        tool: Enum<Tool>,
        area: Rect2i,
        tiles: PackedByteArray,
        #[opt(default = 0)] level: i64,
    ) -> bool {
        self.set("set_tiles", |world| {
            Ok(setting(layer(tool)?, on_map(world, area, level)?, level as i32, tiles.to_vec()))
        })
    }

    /// Every cell that holds one kind of what a tool builds, or with a blank any kind.
    #[func]
    fn get_cells(
        &mut self,
        tool: Enum<Tool>,
        #[opt(default = "")] kind: GString,
    ) -> Array<Vector3i> {
        let cells = self.read(|world| {
            let (layer, grid) = (layer(tool)?, world.grid());
            let (kind, mut cells) = (kind_of(world, layer, &kind)?, Vec::new());
            for pos in grid.size().chunks() {
                let chunk = grid.chunk(pos);
                let tiles = kind.map_or(chunk.any(layer), |kind| chunk.of_kind(layer, kind));
                cells.extend(tiles.tiles().map(|(x, y)| pos.cell(x, y)));
            }
            cells.sort();
            Ok(cells)
        });
        convert::vectors(cells.unwrap_or_default())
    }

    /// As [method set_tiles], for an array of cells on any levels. A blank `kind` clears them.
    #[func]
    fn set_cells(&mut self, tool: Enum<Tool>, cells: Variant, kind: GString) -> bool {
        let orders = self.read(|world| {
            let (layer, mut cells) = (layer(tool)?, convert::any_cells(&cells)?);
            let value = kind_of(world, layer, &kind)?.map_or(0, |kind| kind + 1);
            if let Some(&cell) = cells.iter().find(|&&cell| !world.grid().size().contains(cell)) {
                return Err(format!("{} is outside the map", convert::vector(cell)));
            }
            cells.sort_by_key(|cell| cell.level);
            let levels = cells.chunk_by(|a, b| a.level == b.level);
            Ok(Vec::from_iter(levels.map(|cells| setting_cells(layer, cells, value))))
        });
        let Some(orders) = orders else { return self.log_refusal("set_cells") };
        let mut refusal = None;
        for order in orders {
            if !self.set("set_cells", |_| Ok(order)) {
                refusal = Some(self.error.clone());
            }
        }
        self.note(refusal.map_or(Ok(()), Err)).is_some()
    }
}

fn layer(tool: Enum<Tool>) -> Result<Layer, String> {
    let tool = tool.required()?;
    tool.layer().ok_or(format!("`{}` builds no layer of tiles", tool.name()))
}

fn kind_of(world: &World, layer: Layer, name: &GString) -> Result<Option<KindId>, String> {
    let (name, kinds) = (name.to_string(), layer.kinds(world.catalog()));
    let found = (0..).zip(&kinds).find(|(_, kind)| kind.name == name).map(|kind| kind.0);
    let known = || Vec::from_iter(kinds.iter().map(|kind| kind.name)).join(", ");
    match found {
        None if !name.is_empty() => {
            Err(format!("there is no kind {name:?}; there are {}", known()))
        }
        found => Ok(found),
    }
}

fn on_map(world: &World, area: Rect2i, level: i64) -> Result<Rect, String> {
    let (size, rect) = (world.grid().size(), convert::rect(area));
    let fits = !rect.is_empty()
        && rect.intersection(size.rect()) == rect
        && (0..size.levels().into()).contains(&level);
    fits.then_some(rect).ok_or(format!("{area} on level {level} is not within the map"))
}

fn setting(layer: Layer, area: Rect, level: i32, tiles: Vec<u8>) -> Order {
    let (from, to) = ([area.x, area.y], [area.right() - 1, area.bottom() - 1]);
    let order = Order::drag(Tool::SetTiles, level, from, to).with_kind(layer.into());
    Order { tiles: Some(tiles.into()), permanent: true, ..order }
}

/// For cells of one level.
fn setting_cells(layer: Layer, cells: &[Cell], value: u8) -> Order {
    let area =
        cells.iter().map(|&cell| Rect::of_cell(cell)).reduce(Rect::union).unwrap_or_default();
    let mut tiles = vec![KEEP_TILE; (area.width * area.height) as usize];
    for cell in cells {
        tiles[((cell.y - area.y) * area.width + cell.x - area.x) as usize] = value;
    }
    setting(layer, area, cells[0].level, tiles)
}
