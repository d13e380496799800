//! What a Prison Architect save holds, in its own words.

use super::ImportError;
use super::syntax::{Item, Pairs, Reader};
use std::collections::HashMap;

pub(super) struct Tile<'a> {
    /// `None` if its name is not two numbers.
    pub place: Option<[i32; 2]>,
    pub material: Option<&'a str>,
    pub is_indoors: bool,
    pub room: Option<i64>,
}

pub(super) struct Object<'a> {
    pub kind: &'a str,
    pub id: Option<i64>,
    /// Its middle, in tiles.
    pub middle: Option<[f32; 2]>,
    /// The way that it faces. Left out, that is south.
    pub ahead: [f32; 2],
    /// A prisoner's cell and class.
    pub room: Option<i64>,
    pub class: Option<&'a str>,
    /// The parts of someone's name, with their escapes.
    pub name: [&'a str; 2],
    /// What is left of a prisoner's sentence.
    pub years_left: Option<f64>,
}

pub(super) struct Room<'a> {
    pub kind: Option<&'a str>,
    pub occupant: Option<i64>,
}

pub(super) type Hours<'a> = [Option<&'a str>; 24];

#[derive(Default)]
pub(super) struct Contents<'a> {
    pub size: [i64; 2],
    /// Since midnight before its first day.
    pub minutes: Option<f64>,
    pub funds: Option<f64>,
    pub tiles: Vec<Tile<'a>>,
    pub objects: Vec<Object<'a>>,
    pub rooms: HashMap<i64, Room<'a>>,
    /// By class of prisoner. Early saves have one, with no name.
    pub timetables: Vec<(&'a str, Hours<'a>)>,
    pub other_sections: Vec<&'a str>,
}

impl<'a> Contents<'a> {
    pub fn read(text: &'a str) -> Result<Contents<'a>, ImportError> {
        if !text.contains("NumCellsX") {
            return Err(ImportError::Foreign);
        }
        let (mut reader, mut contents) = (Reader::new(text), Contents::default());
        let (mut size, mut sections) = ([None; 2], Vec::new());
        loop {
            match reader.item()? {
                Item::End => break,
                Item::Pair(key @ ("NumCellsX" | "NumCellsY"), value) => {
                    let side = value
                        .parse()
                        .map_err(|_| reader.fault("the map's size is not a whole number"))?;
                    size[usize::from(key == "NumCellsY")].get_or_insert(side);
                }
                Item::Pair("TimeIndex", value) => contents.minutes = finite(Some(value)),
                Item::Pair("Balance", value) => {
                    contents.funds = contents.funds.or(finite(Some(value)))
                }
                Item::Pair(..) => {}
                Item::Begin(name) => {
                    contents.read_section(name, &mut reader)?;
                    sections.push(name);
                }
            }
        }
        let [Some(width), Some(height)] = size else { return Err(ImportError::Foreign) };
        // A file that is cut between sections has nothing left open.
        let lacks_rooms =
            !sections.contains(&"Rooms") && contents.tiles.iter().any(|tile| tile.room.is_some());
        if !sections.contains(&"Cells") || lacks_rooms {
            return Err(ImportError::Truncated);
        }
        Ok(Contents { size: [width, height], ..contents })
    }

    fn read_section(
        &mut self,
        section: &'a str,
        reader: &mut Reader<'a>,
    ) -> Result<(), ImportError> {
        let own = reader.section(|name, pairs, bio| match section {
            "Cells" => self.tiles.push(tile(name, pairs)),
            "Objects" => self.objects.push(object(pairs, bio)),
            "Rooms" => {
                let room = Room { kind: pairs.get("RoomType"), occupant: pairs.parsed("Entity.i") };
                self.rooms.extend(pairs.parsed("Id.i").map(|id| (id, room)));
            }
            "Regime" => self.timetables.extend(hours(pairs).map(|hours| (name, hours))),
            _ => {}
        })?;
        match section {
            "Regime" => self.timetables.extend(hours(&own).map(|hours| ("", hours))),
            "Finance" => self.funds = finite(own.get("Balance")).or(self.funds),
            "Cells" | "Objects" | "Rooms" => {}
            _ => self.other_sections.push(section),
        }
        Ok(())
    }
}

fn tile<'a>(name: &str, pairs: &Pairs<'a>) -> Tile<'a> {
    Tile {
        place: name
            .split_once(' ')
            .and_then(|(x, y)| Some([x.parse().ok()?, y.trim().parse().ok()?])),
        material: pairs.get("Mat"),
        is_indoors: pairs.get("Ind") == Some("true"),
        room: pairs.parsed("Room.i").filter(|&id| id >= 0),
    }
}

fn finite(word: Option<&str>) -> Option<f64> {
    word?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn object<'a>(pairs: &Pairs<'a>, bio: &Pairs<'a>) -> Object<'a> {
    let sentence = finite(bio.get("SentenceF").or(bio.get("Sentence")));
    let middle = pairs.parsed("Pos.x").zip(pairs.parsed("Pos.y")).map(<[f32; 2]>::from);
    Object {
        kind: pairs.get("Type").unwrap_or("(no type)"),
        id: pairs.parsed("Id.i"),
        middle: middle.filter(|middle| middle.iter().all(|along| along.abs() < 1e6)),
        ahead: [pairs.parsed("Or.x").unwrap_or(0.0), pairs.parsed("Or.y").unwrap_or(1.0)],
        room: pairs.parsed("Cell.i"),
        class: pairs.get("Category"),
        name: [bio.get("Forname"), bio.get("Surname").or(bio.get("Name"))]
            .map(Option::unwrap_or_default),
        years_left: sentence.map(|years| years - finite(bio.get("Served")).unwrap_or(0.0)),
    }
}

/// `None` if no hour is set.
fn hours<'a>(pairs: &Pairs<'a>) -> Option<Hours<'a>> {
    let hours: Hours = std::array::from_fn(|hour| {
        pairs.get(&format!("[i {hour}]")).filter(|&slot| slot != "Unspecified")
    });
    hours.iter().any(Option::is_some).then_some(hours)
}
