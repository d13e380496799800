//! Lays a level's text on a grid. Line ends, a byte-order mark and spacing make no difference.

use super::{LevelError, WORDS, kind_names};
use crate::building::{Order, Tool};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, Chunk, Facing, Furniture, Grid, Layer, Rect};
use crate::text::{one_line, printable, with_line_feeds};

struct Reader<'a> {
    catalog: &'a Catalog,
    grid: Grid,
    level: i32,
    data: Vec<Order>,
}

/// The grid with the level on it, and the orders that then give its objects their data.
pub(crate) fn read(
    text: &str,
    grid: &Grid,
    catalog: &Catalog,
) -> Result<(Grid, Vec<Order>), LevelError> {
    let mut reader = Reader { catalog, grid: grid.clone(), level: 0, data: Vec::new() };
    let text = with_line_feeds(text);
    let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}').trim());
    for (number, line) in (1..).zip(lines) {
        if !line.is_empty() {
            reader.line(line).map_err(|why| LevelError::Line(number, printable(line), why))?;
        }
    }
    reader.grid.validate(catalog).map_err(LevelError::Tile)?;
    Ok((reader.grid, reader.data))
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn area(place: &str) -> Option<Rect> {
    let tile = |tile: &str| {
        let (x, y) = tile.split_once(',')?;
        Some([x.parse::<i16>().ok()?.into(), y.parse::<i16>().ok()?.into()])
    };
    let (from, to) = place.split_once("..").unwrap_or((place, place));
    Some(Rect::spanning(tile(from)?, tile(to)?))
}

impl Reader<'_> {
    fn line(&mut self, line: &str) -> Result<(), String> {
        if let Some(header) = line.strip_prefix('[') {
            let number = header.strip_prefix("level").and_then(|rest| rest.strip_suffix(']'));
            let number = number.and_then(|number| number.trim().parse::<u8>().ok());
            self.level = number.ok_or("a heading is such as `[level 0]`")?.into();
            return Ok(());
        }
        let (word, rest) = first_word(line);
        let layer = WORDS.iter().find(|known| known.0 == word).map(|known| known.1);
        if layer.is_none() && !matches!(word, "clear" | "data") {
            let words = WORDS.map(|known| known.0).join(", ");
            return Err(format!("a line begins with one of {words}, data or clear"));
        }
        let (place, rest) = first_word(rest);
        let area = area(place).ok_or("next comes a tile such as `2,3`, or `2,3..9,6` for many")?;
        self.check_on_map(area, self.level)?;
        match layer {
            Some(layer) => self.build(word, layer, area, rest),
            None if word == "data" => self.set_data(area, rest),
            None => self.change(area, self.level, |chunk, tiles| {
                Layer::SCENERY.into_iter().for_each(|layer| chunk.set(layer, tiles, None));
                Bitmap::EMPTY
            }),
        }
    }

    fn check_on_map(&self, area: Rect, level: i32) -> Result<(), String> {
        let size = self.grid.size();
        if level >= size.levels() {
            return Err(format!(
                "it needs {} levels, and the map has {}",
                level + 1,
                size.levels()
            ));
        }
        let corners = [(area.x, area.y), (area.right() - 1, area.bottom() - 1)];
        match corners.into_iter().find(|&(x, y)| !size.rect().contains(x, y)) {
            Some((x, y)) => Err(format!(
                "tile {x},{y} is off the map, which is {} × {}",
                size.width(),
                size.height()
            )),
            None => Ok(()),
        }
    }

    fn build(&mut self, word: &str, layer: Layer, area: Rect, rest: &str) -> Result<(), String> {
        let (mut facing, mut name) = (None, rest);
        if matches!(layer, Layer::Door | Layer::Furniture) {
            let (way, after) = first_word(rest);
            let known = Facing::ALL.into_iter().find(|&known| way == <&str>::from(known));
            facing = Some(known.ok_or("after the tile comes north, east, south or west")?);
            name = after;
        }
        let names = kind_names(layer, self.catalog);
        let kind =
            names.iter().position(|known| known.trim() == name).ok_or_else(|| match layer {
                Layer::StairsUp => "stairs have no kind".into(),
                _ => format!(
                    "the catalog has no {word} `{}`; it has {}",
                    printable(name),
                    if names.is_empty() { "none".into() } else { names.join(", ") }
                ),
            })? as KindId;
        match (layer, facing) {
            (Layer::Furniture, Some(facing)) => {
                let corner = self.only_cell(area)?;
                let piece = Furniture::new(self.catalog, kind, facing, corner);
                self.check_on_map(piece.rect(), self.level)?;
                piece.parts().try_for_each(|(part, cell)| {
                    self.put(Rect::of_cell(cell), self.level, layer, kind)?;
                    self.grid.set(Layer::Part, cell, Some(part));
                    self.grid.set(Layer::Facing, cell, Some(facing as KindId));
                    Ok(())
                })
            }
            (_, Some(facing)) => {
                let cell = self.only_cell(area)?;
                self.grid.set(Layer::Wall, cell, None);
                self.put(area, self.level, layer, kind)?;
                self.grid.set(Layer::Facing, cell, Some(facing as KindId));
                Ok(())
            }
            (Layer::StairsUp, _) => {
                self.check_on_map(area, self.level + 1)?;
                self.put(area, self.level, layer, kind)?;
                self.put(area, self.level + 1, Layer::StairsDown, kind)
            }
            _ => self.put(area, self.level, layer, kind),
        }
    }

    fn only_cell(&self, area: Rect) -> Result<Cell, String> {
        let cell = Cell::new(area.x, area.y, self.level);
        if area == Rect::of_cell(cell) { Ok(cell) } else { Err("it takes one tile".into()) }
    }

    fn put(&mut self, area: Rect, level: i32, layer: Layer, kind: KindId) -> Result<(), String> {
        self.change(area, level, |chunk, tiles| {
            let taken = match layer {
                Layer::Paint => Bitmap::EMPTY,
                Layer::Floor => *chunk.any(Layer::House),
                Layer::Plant => chunk.developed() | chunk.homestead(),
                Layer::Wall => chunk.occupied() | *chunk.any(Layer::Door),
                Layer::StairsUp | Layer::StairsDown => {
                    (chunk.occupied() | chunk.barriers()) - chunk.stairs()
                }
                _ => chunk.occupied() | chunk.barriers(),
            };
            chunk.set(layer, tiles, Some(kind));
            chunk.clear_developed();
            taken
        })
    }

    /// `change` writes some tiles of a chunk, and returns those on which something was in its way.
    fn change(
        &mut self,
        area: Rect,
        level: i32,
        change: impl Fn(&mut Chunk, &Bitmap) -> Bitmap,
    ) -> Result<(), String> {
        for pos in area.chunks(level) {
            let (mut chunk, tiles) = (self.grid.chunk(pos).clone(), Bitmap::of_rect(area, pos));
            if let Some((x, y)) = (change(&mut chunk, &tiles) & tiles).tiles().next() {
                let Cell { x, y, .. } = pos.cell(x, y);
                return Err(format!("something else is on tile {x},{y} of level {level}"));
            }
            self.grid.replace(pos, chunk);
        }
        Ok(())
    }

    fn set_data(&mut self, area: Rect, json: &str) -> Result<(), String> {
        let cell = self.only_cell(area)?;
        self.grid.get(Layer::Furniture, cell).ok_or("no line before it puts furniture there")?;
        let data = serde_json::from_str(json)
            .map_err(|why| format!("it is no JSON object ({})", one_line(&why.to_string())))?;
        let order =
            Order { data: Some(data), ..Order::click(Tool::SetData, cell.level, [cell.x, cell.y]) };
        order.check(self.catalog).map_err(|why| why.to_string())?;
        self.data.push(order);
        Ok(())
    }
}
