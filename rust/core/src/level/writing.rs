//! A level's text. The same tiles always give the same lines, and a change leaves distant lines alone.

use super::{WORDS, kind_names};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, ChunkPos, Facing, Furniture, Grid, Layer, Objects, Rect};
use foldhash::HashMap;
use std::collections::{BTreeMap, BTreeSet};

/// `land` is the map before anything was built, so that only changes to its scenery are written.
pub(crate) fn write(grid: &Grid, land: &Grid, objects: &Objects, catalog: &Catalog) -> String {
    let mut text = String::new();
    for level in 0..grid.size().levels() {
        let chunks = Vec::from_iter(grid.size().rect().chunks(level));
        let cleared = |pos| {
            let lost = |layer| *land.chunk(pos).any(layer) - *grid.chunk(pos).any(layer);
            let growth = (lost(Layer::Plant) | lost(Layer::Road)) - grid.chunk(pos).developed();
            growth | lost(Layer::House) | lost(Layer::Field)
        };
        let mut lines = Vec::from_iter(
            rectangles(&chunks, cleared).into_iter().map(|area| format!("clear {}", place(area))),
        );
        for (word, layer) in WORDS {
            let names = kind_names(layer, catalog);
            for (area, kind) in areas(grid, land, &chunks, layer, catalog) {
                let cell = Cell::new(area.x, area.y, level);
                let facing = grid.get(Layer::Facing, cell).map(Facing::from_id);
                let facing = facing.filter(|_| matches!(layer, Layer::Door | Layer::Furniture));
                let (at, name) = (place(area), names[usize::from(kind)].trim());
                let words = [word, &at, facing.map_or("", Into::into), name];
                lines.push(Vec::from_iter(words.into_iter().filter(|w| !w.is_empty())).join(" "));
                let piece = Furniture::at(catalog, grid.chunk(cell.chunk()), cell);
                let contents = piece
                    .filter(|_| layer == Layer::Furniture)
                    .and_then(|piece| objects.contents(objects.id_of(grid.size(), piece)?));
                if let Some(contents) = contents.filter(|contents| !contents.data.is_empty()) {
                    lines.push(format!("data {at} {}", contents.data));
                }
            }
        }
        if !lines.is_empty() {
            text += &format!("\n[level {level}]\n{}\n", lines.join("\n"));
        }
    }
    text
}

fn place(area: Rect) -> String {
    match (area.width, area.height) {
        (1, 1) => format!("{},{}", area.x, area.y),
        _ => format!("{},{}..{},{}", area.x, area.y, area.right() - 1, area.bottom() - 1),
    }
}

/// What gets a line in one layer, in reading order. Furniture is named by its north-west tile.
fn areas(
    grid: &Grid,
    land: &Grid,
    chunks: &[ChunkPos],
    layer: Layer,
    catalog: &Catalog,
) -> Vec<(Rect, KindId)> {
    let kinds = chunks.iter().flat_map(|&pos| grid.chunk(pos).kinds(layer)).map(|kind| kind.0);
    let mut areas = Vec::new();
    for kind in BTreeSet::from_iter(kinds) {
        let natural = |pos| match layer {
            Layer::Plant => *land.chunk(pos).of_kind(layer, kind),
            _ => Bitmap::EMPTY,
        };
        let tiles = |pos| *grid.chunk(pos).of_kind(layer, kind) - natural(pos);
        if !matches!(layer, Layer::Door | Layer::Furniture) {
            areas.extend(rectangles(chunks, tiles).into_iter().map(|area| (area, kind)));
            continue;
        }
        for &pos in chunks {
            let cells = Vec::from_iter(tiles(pos).tiles().map(|(x, y)| pos.cell(x, y)));
            let corners = cells.into_iter().filter(|&cell| {
                Furniture::at(catalog, grid.chunk(pos), cell).is_none_or(|it| it.corner == cell)
            });
            areas.extend(corners.map(|cell| (Rect::of_cell(cell), kind)));
        }
    }
    areas.sort_unstable_by_key(|(area, _)| (area.y, area.x));
    areas
}

/// Cuts the tiles of one level into rows, and stacks equal rows, across the borders of chunks.
fn rectangles(chunks: &[ChunkPos], tiles: impl Fn(ChunkPos) -> Bitmap) -> Vec<Rect> {
    let mut rows = BTreeMap::<i32, Vec<Rect>>::new();
    for &pos in chunks {
        tiles(pos).for_each_patch(|patch| {
            let area = patch.on_map(pos);
            for y in area.y..area.bottom() {
                rows.entry(y).or_default().push(Rect { y, height: 1, ..area });
            }
        });
    }
    let (mut areas, mut latest) = (Vec::<Rect>::new(), HashMap::<_, usize>::default());
    for run in rows.into_values().flat_map(joined) {
        match latest.get(&(run.x, run.width)).filter(|&&at| areas[at].bottom() == run.y) {
            Some(&at) => areas[at].height += 1,
            None => {
                latest.insert((run.x, run.width), areas.len());
                areas.push(run);
            }
        }
    }
    areas
}

/// Runs of tiles, in reading order, with those that meet end to end made one.
pub(super) fn joined(mut runs: Vec<Rect>) -> Vec<Rect> {
    runs.sort_unstable_by_key(|run| (run.y, run.x));
    runs.dedup_by(|next, run| {
        let meets = run.y == next.y && run.right() >= next.x;
        if meets {
            *run = run.union(*next);
        }
        meets
    });
    runs
}
