//! Reads a blueprint's text, as people paste and edit it: see docs/blueprints.md.

use super::{Blueprint, Fixture, MAX_STAMP_TILES, Tile, check_size};
use crate::catalog::{Catalog, KindId, Look};
use crate::grid::{Cell, Facing, Layer, Size};
use crate::text::{printable, with_line_feeds};
use foldhash::HashMap;

/// Why there is no blueprint.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum BlueprintError {
    /// It would hold nothing.
    #[error("nothing is built in it")]
    Empty,
    /// It covers too many tiles.
    #[error(
        "a blueprint, or all the copies of a stamp, may cover {MAX_STAMP_TILES} tiles, and 1024 a side"
    )]
    TooLarge,
    /// Its text is past [`Blueprint::MAX_BYTES`].
    #[error("a blueprint's text may be at most {} MB", Blueprint::MAX_BYTES >> 20)]
    TooMuchText,
    /// Something at a line and column, counted from 1, is wrong.
    #[error("line {0}, column {1}: {2}")]
    At(usize, usize, String),
}

/// One row of a grid.
struct Row<'a> {
    line: usize,
    y: i32,
    level: i32,
    text: &'a str,
}

/// Whether the legend may give a character a meaning.
pub(super) fn is_symbol(symbol: char) -> bool {
    !symbol.is_whitespace() && !symbol.is_control() && !".=[`/".contains(symbol)
}

impl Blueprint {
    /// The longest text. Sixteen bytes a tile are room for its letters on every grid, and for the legend.
    pub const MAX_BYTES: usize = 16 * MAX_STAMP_TILES as usize;

    /// Line ends, a byte-order mark, trailing spaces, short rows and a chat's fences make no difference.
    pub fn from_text(text: &str, catalog: &Catalog) -> Result<Blueprint, BlueprintError> {
        if text.len() > Self::MAX_BYTES {
            return Err(BlueprintError::TooMuchText);
        }
        let text = with_line_feeds(text.trim_start_matches('\u{feff}'));
        let (rows, legend) = split(&text, catalog)?;
        let extent = |of: fn(&Row) -> i32| rows.iter().map(of).max().ok_or(BlueprintError::Empty);
        let size = [
            extent(|row| row.text.chars().count() as i32)?,
            extent(|row| row.y + 1)?,
            extent(|row| row.level + 1)?,
        ];
        check_size(size)?;

        let mut blueprint = Blueprint::from_fn(size, |_| Tile::default());
        let mut fixture_lines = vec![0; blueprint.tiles.len()];
        for row in &rows {
            let symbols = (0..).zip(row.text.chars());
            for (x, symbol) in
                symbols.filter(|&(_, symbol)| !matches!(symbol, '.' | ' ' | '\u{a0}'))
            {
                let fault = |why| BlueprintError::At(row.line, x as usize + 1, why);
                let facts = legend.get(&symbol).ok_or_else(|| {
                    fault(format!(
                        "{symbol:?} is not in the legend; add a line such as `{} = wall fence`",
                        if is_symbol(symbol) { symbol } else { 'X' }
                    ))
                })?;
                let at = blueprint.index(Cell::new(x, row.y, row.level));
                blueprint.tiles[at].add(*facts).map_err(fault)?;
                if facts.fixture.is_some() {
                    fixture_lines[at] = row.line;
                }
            }
        }
        if let Err(piece) = blueprint.pieces(catalog) {
            let (name, rect) = (catalog.furniture.name(piece.kind), piece.rect());
            let why = format!(
                "a {name} that faces {} fills {} across and {} down",
                <&str>::from(piece.facing),
                rect.width,
                rect.height
            );
            return Err(BlueprintError::At(
                fixture_lines[blueprint.index(piece.corner)],
                rect.x as usize + 1,
                why,
            ));
        }
        blueprint.trimmed()
    }
}

fn split<'a>(
    text: &'a str,
    catalog: &Catalog,
) -> Result<(Vec<Row<'a>>, HashMap<char, Tile>), BlueprintError> {
    let (mut rows, mut legend) = (Vec::new(), HashMap::default());
    // A blank line within a grid is a row of nothing.
    let (mut level, mut y) = (0, 0);
    for (line, text) in (1..).zip(text.lines().map(str::trim_end)) {
        let words = text.trim_start();
        let fault =
            |why| BlueprintError::At(line, text.chars().count() - words.chars().count() + 1, why);
        if words.starts_with("//") {
            continue;
        } else if let Some((symbol, meaning)) =
            words.split_once('=').filter(|_| !words.starts_with('['))
        {
            let symbol = symbol.trim().parse().ok().filter(|&symbol| is_symbol(symbol));
            let symbol = symbol.ok_or_else(|| {
                fault("before `=` goes one character, which is none of . = [ ` /".into())
            })?;
            let facts = read_facts(meaning.trim(), catalog).map_err(fault)?;
            if legend.insert(symbol, facts).is_some_and(|earlier| earlier != facts) {
                return Err(fault(format!("{symbol:?} has another meaning already")));
            }
        } else if let Some(header) = words.strip_prefix('[') {
            let header = header.to_lowercase();
            let number = header
                .trim()
                .strip_prefix("level")
                .and_then(|rest| rest.trim_start().split([' ', ']']).next()?.parse().ok());
            level = number
                .filter(|level| (0..Size::MOST_LEVELS).contains(level))
                .ok_or_else(|| fault("a grid is headed `[level 0]` to `[level 7]`".into()))?;
            y = 0;
        } else if words.is_empty() {
            y += i32::from(y > 0);
        } else if !words.starts_with("```") {
            rows.push(Row { line, y, level, text });
            y += 1;
        }
    }
    for (symbol, fixture) in
        [('#', Fixture::Wall(0)), ('+', Fixture::Door(0, None)), ('<', Fixture::Stairs)]
    {
        legend.entry(symbol).or_insert(Tile { fixture: Some(fixture), ..Tile::default() });
    }
    Ok((rows, legend))
}

/// A kind's name may itself hold a comma.
fn read_facts(meaning: &str, catalog: &Catalog) -> Result<Tile, String> {
    read_fact(meaning, catalog).or_else(|_| {
        let mut tile = Tile::default();
        meaning.split(',').try_for_each(|fact| tile.add(read_fact(fact.trim(), catalog)?))?;
        Ok(tile)
    })
}

fn read_fact(fact: &str, catalog: &Catalog) -> Result<Tile, String> {
    let (word, rest) = fact.split_once(char::is_whitespace).unwrap_or((fact, ""));
    let (word, rest) = (word.to_lowercase(), rest.trim());
    let kind = |layer: Layer, name: &str| kind_named(&layer.kinds(catalog), &word, name);
    let (name, last) = rest.rsplit_once(char::is_whitespace).unwrap_or(("", rest));
    let facing = Facing::ALL.into_iter().find(|&facing| last.eq_ignore_ascii_case(facing.into()));
    let name = if facing.is_some() { name.trim() } else { rest };
    let fixture = match word.as_str() {
        "floor" => return Ok(Tile { floor: Some(kind(Layer::Floor, rest)?), ..Tile::default() }),
        "room" => return Ok(Tile { room: Some(kind(Layer::Paint, rest)?), ..Tile::default() }),
        "wall" => Fixture::Wall(kind(Layer::Wall, rest)?),
        "door" => Fixture::Door(kind(Layer::Door, name)?, facing),
        "furniture" => {
            Fixture::Furniture(kind(Layer::Furniture, name)?, facing.unwrap_or(Facing::South))
        }
        "stairs" if rest.is_empty() => Fixture::Stairs,
        _ => {
            return Err(format!(
                "`{}` is not a wall, door, stairs, furniture, floor or room",
                printable(fact)
            ));
        }
    };
    Ok(Tile { fixture: Some(fixture), ..Tile::default() })
}

/// No name means the first kind.
fn kind_named(kinds: &[Look], sort: &str, name: &str) -> Result<KindId, String> {
    let exact = kinds.iter().position(|kind| kind.name.trim() == name);
    let found = exact.or_else(|| {
        kinds.iter().position(|kind| name.is_empty() || kind.name.eq_ignore_ascii_case(name))
    });
    found.map(|id| id as KindId).ok_or_else(|| {
        let known = Vec::from_iter(kinds.iter().map(|kind| kind.name)).join(", ");
        format!("this world has no {sort} `{}`; it has {known}", printable(name))
    })
}

impl Tile {
    fn add(&mut self, facts: Tile) -> Result<(), String> {
        fn merged<T: PartialEq>(
            old: Option<T>,
            new: Option<T>,
            sort: &str,
        ) -> Result<Option<T>, String> {
            match (old, new) {
                (Some(old), Some(new)) if old != new => {
                    Err(format!("one tile is given two {sort}"))
                }
                (old, new) => Ok(old.or(new)),
            }
        }
        self.fixture = merged(self.fixture, facts.fixture, "things to stand on it")?;
        self.floor = merged(self.floor, facts.floor, "floors")?;
        self.room = merged(self.room, facts.room, "rooms")?;
        Ok(())
    }
}
