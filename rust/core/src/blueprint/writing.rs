//! A blueprint as text: see docs/blueprints.md.

use super::{Blueprint, Fixture, Tile, reading::is_symbol};
use crate::catalog::{Catalog, WallShape};
use indexmap::IndexMap;

/// One of the three things that a tile can say.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Fixture(Fixture),
    Room(u8),
    Floor(u8),
}

type Reading = fn(&Tile) -> Option<Fact>;

const GRIDS: [(&str, Reading); 3] = [
    ("", |tile| tile.fixture.map(Fact::Fixture)),
    (" rooms", |tile| tile.room.map(Fact::Room)),
    (" floors", |tile| tile.floor.map(Fact::Floor)),
];

impl Fact {
    /// Its words in the legend, and the characters that would suit it, the best first.
    fn described(self, catalog: &Catalog) -> (String, String) {
        let faced = |words: String, facing: Option<crate::Facing>| match facing {
            Some(facing) => format!("{words} {}", <&str>::from(facing)),
            None => words,
        };
        // No name means the first kind, which spares a reader `wall wall`.
        let named = |sort: &str, kind: u8, name: &str| {
            if kind == 0 && name == sort { sort.into() } else { format!("{sort} {name}") }
        };
        match self {
            Fact::Fixture(Fixture::Wall(kind)) => {
                let symbols =
                    if catalog.walls[kind].shape == WallShape::Solid { "#%" } else { "%#" };
                (named("wall", kind, catalog.walls.name(kind)), symbols.into())
            }
            Fact::Fixture(Fixture::Door(kind, facing)) => {
                let symbols =
                    if facing.is_some_and(|facing| !facing.is_vertical()) { "|!>" } else { "+-^" };
                (faced(named("door", kind, catalog.doors.name(kind)), facing), symbols.into())
            }
            Fact::Fixture(Fixture::Stairs) => ("stairs".into(), "<".into()),
            Fact::Fixture(Fixture::Furniture(kind, facing)) => {
                let name = catalog.furniture.name(kind);
                (faced(format!("furniture {name}"), Some(facing)), name.to_uppercase())
            }
            Fact::Room(kind) => {
                (format!("room {}", catalog.rooms.name(kind)), catalog.rooms.name(kind).into())
            }
            Fact::Floor(kind) => (format!("floor {}", catalog.floors.name(kind)), ":;,~".into()),
        }
    }
}

impl Blueprint {
    /// Reading this gives the same blueprint.
    pub fn to_text(&self, catalog: &Catalog) -> String {
        let (mut text, mut legend) = (String::new(), IndexMap::<Fact, (char, String)>::new());
        for (level, tiles) in self.tiles.chunks((self.size[0] * self.size[1]) as usize).enumerate()
        {
            for (title, fact_of) in
                GRIDS.into_iter().filter(|grid| tiles.iter().any(|tile| grid.1(tile).is_some()))
            {
                text += &format!("[level {level}{title}]\n");
                for row in tiles.chunks(self.size[0] as usize) {
                    text.extend(row.iter().map(|tile| {
                        fact_of(tile).map_or('.', |fact| symbol_for(fact, &mut legend, catalog))
                    }));
                    text.push('\n');
                }
                text.push('\n');
            }
        }
        text.extend(legend.values().map(|(symbol, words)| format!("{symbol} = {words}\n")));
        text
    }
}

fn symbol_for(fact: Fact, legend: &mut IndexMap<Fact, (char, String)>, catalog: &Catalog) -> char {
    if let Some(known) = legend.get(&fact) {
        return known.0;
    }
    let (words, suitable) = fact.described(catalog);
    let is_free =
        |symbol: &char| is_symbol(*symbol) && legend.values().all(|taken| taken.0 != *symbol);
    let spare = ('0'..='9').chain('A'..).filter(|symbol| symbol.is_alphanumeric());
    let symbol = suitable
        .chars()
        .filter(|symbol| symbol.is_ascii() && *symbol != '_')
        .chain(spare)
        .find(is_free)
        .unwrap_or('?');
    legend.insert(fact, (symbol, words));
    symbol
}
