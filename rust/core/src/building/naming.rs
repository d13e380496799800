//! The things that a plan builds, takes or meets, by the names that a player has for them.

use super::{Plan, Reason, Tool};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, Chunk, Furniture, Grid, House, Layer, TREE_SHAPES};
use crate::text::counted;
use std::collections::{BTreeMap, BTreeSet};

/// Beyond this many kinds, a list has one word for them all.
const MOST_NAMED: usize = 2;

/// No one thing covers as many tiles.
const ENOUGH_TILES: usize = 17;

/// What stands on tiles, the most missed first.
pub(super) const STANDING: [Layer; 5] =
    [Layer::House, Layer::Wall, Layer::Door, Layer::StairsUp, Layer::Furniture];

/// What building clears.
pub(super) const GROWING: [Layer; 2] = [Layer::Field, Layer::Plant];

fn noun(catalog: &Catalog, layer: Layer, kind: KindId) -> String {
    match layer {
        Layer::Floor => &catalog.floors[kind].label,
        Layer::Wall => &catalog.walls[kind].label,
        Layer::Door => &catalog.doors[kind].label,
        Layer::Furniture => &catalog.furniture[kind].label,
        Layer::Paint => &catalog.rooms[kind].label,
        Layer::StairsUp | Layer::StairsDown => "staircase",
        Layer::House => "village house",
        Layer::Field => "field",
        Layer::Plant if kind < TREE_SHAPES => "tree",
        Layer::Plant => "flower",
        Layer::Ground | Layer::Part | Layer::Facing | Layer::Road => layer.into(),
    }
    .to_lowercase()
}

/// Such as `an office`.
pub(super) fn one(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// Such as `a bed`, or `3 beds`.
pub(super) fn some(count: u32, noun: &str) -> String {
    if count == 1 { one(noun) } else { counted(count as usize, noun) }
}

/// Such as `a bed, 2 doors and a tree`.
pub(super) fn listed(things: &[String]) -> String {
    match things {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => things.concat(),
    }
}

impl Plan {
    /// What it adds in a layer, such as `3 beds`.
    pub(super) fn added(&self, layer: Layer) -> Vec<String> {
        self.amounts(layer, self.tally(layer, |block| [&block.after, &block.before]))
    }

    /// The same for what it removes from some layers.
    pub(super) fn removed(&self, layers: &[Layer]) -> Vec<String> {
        let lost = |&layer| self.amounts(layer, self.tally(layer, |b| [&b.before, &b.after]));
        layers.iter().flat_map(lost).collect()
    }

    fn amounts(&self, layer: Layer, tally: BTreeMap<KindId, u32>) -> Vec<String> {
        let is_mixed = tally.len() > MOST_NAMED;
        let mut totals = Vec::<(String, u32)>::new();
        for (kind, count) in tally {
            let noun = match layer {
                Layer::Furniture if is_mixed => "object".into(),
                Layer::Floor | Layer::Wall | Layer::Door if is_mixed => <&str>::from(layer).into(),
                _ => noun(&self.catalog, layer, kind),
            };
            match totals.iter_mut().find(|total| total.0 == noun) {
                Some(total) => total.1 += count,
                None => totals.push((noun, count)),
            }
        }
        let words = |(noun, count): (String, u32)| match layer {
            Layer::Floor | Layer::Wall if !noun.ends_with("wall") => {
                format!("{} of {noun}", some(count, "tile"))
            }
            _ => some(count, &noun),
        };
        totals.into_iter().map(words).collect()
    }

    /// Names what stands on the tiles that are refused as occupied. `from` is the order's own cell.
    pub(super) fn name_obstacles(&self, grid: &Grid, from: Cell) -> Option<String> {
        let mut found = Obstacles { catalog: &self.catalog, moved: None, places: Vec::new() };
        if self.tool == Tool::Move {
            found.moved = Furniture::at(&self.catalog, grid.chunk(from.chunk()), from);
        }
        let mut place = "";
        for block in &self.blocks {
            for (_, tiles) in block.refused.iter().filter(|it| it.0 == Reason::Occupied) {
                let corner = block.pos.cell(0, 0);
                match self.tool {
                    Tool::Tree | Tool::Flowers => found.add(&block.before, corner, tiles, &GROWING),
                    Tool::Stairs => {}
                    _ => found.add(&block.before, corner, tiles, &[Layer::StairsDown]),
                }
                let is_in_way =
                    |&layer: &Layer| self.tool != Tool::Stairs || layer != Layer::StairsUp;
                let layers = Vec::from_iter(STANDING.into_iter().filter(is_in_way));
                found.add(&block.before, corner, tiles, &layers);
                if self.tool == Tool::Stairs && found.places.is_empty() {
                    found.add(grid.chunk(block.pos.offset(0, 0, 1)), corner, tiles, &layers);
                    place = " on the level above";
                }
            }
        }
        let (things, verb) = found.words()?;
        let mut letters = things.chars();
        let first = letters.next()?.to_uppercase();
        Some(format!("{first}{} {verb} in the way{place}", letters.as_str()))
    }
}

struct Obstacles<'a> {
    catalog: &'a Catalog,
    /// It is not in its own way.
    moved: Option<Furniture>,
    /// For each noun, the corners of enough such things to tell one from many.
    places: Vec<(String, BTreeSet<Cell>)>,
}

impl Obstacles<'_> {
    fn add(&mut self, chunk: &Chunk, corner: Cell, tiles: &Bitmap, layers: &[Layer]) {
        for &layer in layers {
            for &(kind, own) in chunk.kinds(layer) {
                let own = own & *tiles;
                let cells = own.tiles().take(ENOUGH_TILES).map(|(x, y)| corner.chunk().cell(x, y));
                let corners = BTreeSet::from_iter(cells.filter_map(|cell| {
                    match layer {
                        Layer::Furniture => Furniture::at(self.catalog, chunk, cell)
                            .filter(|&piece| Some(piece) != self.moved)
                            .map(|piece| piece.corner),
                        Layer::House => House::at(chunk, cell).map(|house| house.corner),
                        // However long, it is one wall.
                        Layer::Wall => Some(Cell::new(0, 0, 0)),
                        _ => Some(cell),
                    }
                }));
                if !corners.is_empty() {
                    let noun = noun(self.catalog, layer, kind);
                    match self.places.iter_mut().find(|known| known.0 == noun) {
                        Some(known) => known.1.extend(corners),
                        None => self.places.push((noun, corners)),
                    }
                }
            }
        }
    }

    /// The things, and `is` or `are`.
    fn words(&self) -> Option<(String, &'static str)> {
        let words = |(noun, places): &(String, BTreeSet<Cell>)| match places.len() {
            1 => one(noun),
            _ => crate::text::plural(noun),
        };
        let mut things = Vec::from_iter(self.places.iter().map(words));
        if things.len() > MOST_NAMED + 1 {
            things.splice(MOST_NAMED.., ["other things".into()]);
        }
        let is_one = self.places.first()?.1.len() == 1 && things.len() == 1;
        Some((listed(&things), if is_one { "is" } else { "are" }))
    }
}
