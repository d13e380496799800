//! Turns the tiles of another kind of map into orders, and guesses their kinds from their names.

use super::{WORDS, kind_names, writing::joined};
use crate::building::{Order, Tool};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Cell, Facing, Furniture, Layer, Rect};
use std::collections::BTreeSet;

/// In the order in which they can be built.
const TOOLS: [Tool; 6] =
    [Tool::Floor, Tool::Wall, Tool::Door, Tool::Stairs, Tool::Furnish, Tool::Paint];

/// Other words that people use for the first kind of a sort.
const SYNONYMS: [(&str, &str); 4] =
    [("ground", "floor"), ("doorway", "door"), ("staircase", "stair"), ("step", "stair")];

/// Something that a tile can become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileKind {
    /// As in a level's text, such as `wall brick` or `stairs`.
    pub words: String,
    /// The tool that builds it.
    pub tool: Tool,
    kind: KindId,
    name: String,
}

/// One tile of another map.
#[derive(Clone, Copy, Debug)]
pub struct Placement<'a> {
    /// Where it goes.
    pub cell: Cell,
    /// The way that it faces, if it is furniture. Doors follow their walls.
    pub facing: Facing,
    /// What it becomes.
    pub kind: &'a TileKind,
}

/// The singular, lower-case words of a name such as `BrickWalls_02`.
fn terms(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in std::iter::once(' ').chain(name.chars()).zip(name.chars()) {
        spaced.extend((before.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
    }
    let words = spaced.split(|letter: char| !letter.is_alphabetic()).filter(|w| !w.is_empty());
    let term = |word: &str| {
        let word = word.strip_suffix('s').unwrap_or(word);
        SYNONYMS.iter().find(|pair| pair.0 == word).map_or(word, |pair| pair.1).to_owned()
    };
    words.map(term).collect()
}

impl TileKind {
    /// All that a catalog offers.
    pub fn all(catalog: &Catalog) -> Vec<TileKind> {
        let of_tool = |tool: Tool| {
            let sort = WORDS.into_iter().filter(move |sort| Some(sort.1) == tool.layer());
            sort.flat_map(move |(word, layer)| {
                (0..=KindId::MAX).zip(kind_names(layer, catalog)).map(move |(kind, name)| {
                    let words = format!("{word} {name}").trim().into();
                    TileKind { words, tool, kind, name: name.into() }
                })
            })
        };
        TOOLS.into_iter().flat_map(of_tool).collect()
    }

    /// The kind that a name suggests. `GlassWall` is the wall `glass`, or else the first wall.
    pub fn guess<'a>(name: &str, all: &'a [TileKind]) -> Option<&'a TileKind> {
        let said = terms(name);
        let fit = |kind: &TileKind| {
            let (sort, mut own) = (terms(&kind.words).remove(0), terms(&kind.name));
            own.retain(|term| *term != sort);
            let is_named = !own.is_empty() && own.iter().all(|term| said.contains(term));
            // The noun comes last in `wall door`, and furniture is seldom called furniture.
            let noun = match kind.tool {
                Tool::Furnish if is_named => own.last(),
                _ if is_named || kind.kind == 0 => Some(&sort),
                _ => None,
            };
            let noun_at = said.iter().rposition(|term| Some(term) == noun);
            let named_terms = if is_named { own.len() } else { 0 };
            (is_named || noun_at.is_some()).then_some((noun_at, named_terms))
        };
        all.iter()
            .rev()
            .filter_map(|kind| Some((fit(kind)?, kind)))
            .max_by_key(|it| it.0)
            .map(|it| it.1)
    }
}

impl Placement<'_> {
    /// Orders that build them all, level by level. Furniture has its north-west corner at its tile,
    /// and tiles of the same kind that it covers are taken for parts of it.
    pub fn orders(mut all: Vec<Placement>, catalog: &Catalog) -> Vec<Order> {
        let group = |it: &Placement| {
            (it.cell.level, TOOLS.iter().position(|&tool| tool == it.kind.tool), it.kind.kind)
        };
        all.sort_by_key(|it| (group(it), it.cell));
        let mut orders = Vec::new();
        for alike in all.chunk_by(|a, b| group(a) == group(b)) {
            let (level, TileKind { tool, kind, name, .. }) = (alike[0].cell.level, alike[0].kind);
            let named = |order: Order| Order {
                kind: (!name.is_empty()).then(|| name.clone()),
                permanent: true,
                ..order
            };
            let click = |tool, cell: Cell| Order::click(tool, level, [cell.x, cell.y]);
            match tool.layer() {
                Some(Layer::Furniture) => {
                    let mut covered = BTreeSet::new();
                    for &Placement { cell, facing, .. } in alike {
                        if !covered.contains(&cell) {
                            let piece = Furniture::new(catalog, *kind, facing, cell);
                            covered.extend(piece.parts().map(|part| part.1));
                            orders
                                .push(Order { facing: Some(facing), ..named(click(*tool, cell)) });
                        }
                    }
                }
                Some(Layer::Door) => {
                    // A door needs a wall, and takes its facing from those beside it.
                    let wall =
                        |it: &Placement| Order { permanent: true, ..click(Tool::Wall, it.cell) };
                    orders.extend(alike.iter().map(wall));
                    orders.extend(alike.iter().map(|it| Order::set_door(it.cell, *kind)));
                }
                Some(Layer::StairsUp) => {
                    orders.extend(alike.iter().map(|it| named(click(*tool, it.cell))))
                }
                _ => {
                    let runs = joined(alike.iter().map(|it| Rect::of_cell(it.cell)).collect());
                    orders.extend(runs.into_iter().map(|run| {
                        named(Order::drag(*tool, level, [run.x, run.y], [run.right() - 1, run.y]))
                    }));
                }
            }
        }
        orders
    }
}
