//! Orders: the one description of a change, for files, the command line, replays and the game.

use super::Tool;
use crate::blueprint::{Blueprint, BlueprintError};
use crate::catalog::{Catalog, Data, KindId, Thing};
use crate::grid::{Cell, Facing, Rect};
use crate::text::one_line;
use crate::whole_number::Whole;
use serde::{Deserialize, Deserializer, Serialize, de::Error};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

/// A coordinate beyond this, either way, is an error rather than a refusal.
pub const MAX_COORDINATE: i64 = 2048;

/// The most that an object, a person or the world keeps for its game, as JSON.
pub(super) const MAX_DATA_BYTES: usize = 64 << 10;

/// One change to the world. It is checked when it is planned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an order such as {"tool":"door","from":[5,2]}"#)]
pub struct Order {
    /// What to do.
    pub tool: Tool,
    /// 0 is the ground.
    #[serde(default, deserialize_with = "whole")]
    pub level: i64,
    /// One corner, as x and y.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "tile")]
    pub from: Option<[i64; 2]>,
    /// The opposite corner, which defaults to `from`; where a row leads; or where furniture is moved to.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "tile")]
    pub to: Option<[i64; 2]>,
    /// The level that furniture is moved to, if it is another.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub to_level: Option<i64>,
    /// The first hour to schedule, from 0 to 23.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub hour: Option<i64>,
    /// How many hours or people, if not one.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub count: Option<i64>,
    /// One of [`Tool::kinds`], by name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The way that furniture faces, or a door that should not follow the walls beside it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Facing>,
    /// The number of the walker to spawn, send or dismiss.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "walker")]
    pub walker: Option<NonZeroU32>,
    /// The number of the creature to touch.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub creature: Option<i64>,
    /// The text of the blueprint to stamp.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub blueprint: Option<String>,
    /// What to set on a piece of furniture, a person or the world, in place of what it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<Box<Data>>,
    /// The id of the person that it is about.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub person: Option<i64>,
    /// The id of the object to go to, or whose stock is set.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub object: Option<i64>,
    /// The kind of furniture or room at whose nearest free spot an assignment is carried out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nearest: Option<String>,
    /// How long an assignment lasts once they are there.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub ticks: Option<i64>,
    /// The points, speed, stock or money.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "some_whole")]
    pub amount: Option<i64>,
    /// For each tile of the rectangle in reading order: 0 for nothing, 1 for the layer's first kind
    /// and so on, or [`KEEP_TILE`](super::KEEP_TILE).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tiles: Option<Box<[u8]>>,
    /// Keeps it out of the undo history, for what a game builds by itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub permanent: bool,
}

fn whole<'de, D: Deserializer<'de>>(input: D) -> Result<i64, D::Error> {
    Ok(Whole::deserialize(input)?.0)
}

fn some_whole<'de, D: Deserializer<'de>>(input: D) -> Result<Option<i64>, D::Error> {
    Ok(Option::<Whole>::deserialize(input)?.map(|whole| whole.0))
}

fn tile<'de, D: Deserializer<'de>>(input: D) -> Result<Option<[i64; 2]>, D::Error> {
    match Option::<Vec<Whole>>::deserialize(input)?.as_deref() {
        None => Ok(None),
        Some([x, y]) => Ok(Some([x.0, y.0])),
        Some(_) => {
            Err(D::Error::custom("a tile is two numbers, [x, y]; its level goes in `level`"))
        }
    }
}

fn walker<'de, D: Deserializer<'de>>(input: D) -> Result<Option<NonZeroU32>, D::Error> {
    let number = u32::try_from(whole(input)?).ok().and_then(NonZeroU32::new);
    number.map(Some).ok_or_else(|| D::Error::custom(format!("a walker is 1 to {}", u32::MAX)))
}

/// Why an order cannot even be planned. Nothing has changed.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum OrderError {
    /// The JSON does not describe an order.
    #[error("not an order: {0}")]
    Malformed(String),
    /// A coordinate is absurd.
    #[error("the coordinate {0} is beyond ±{MAX_COORDINATE}")]
    Coordinate(i64),
    /// The tool needs a tile.
    #[error("`{}` needs a tile, such as \"from\":[5,2]", .0.name())]
    NoTile(Tool),
    /// The tool needs a walker.
    #[error("`{}` needs a walker's number, such as \"walker\":1", .0.name())]
    NoWalker(Tool),
    /// A timetable has no slot that could go without saying.
    #[error("`schedule` needs a slot, such as \"kind\":\"eat\"")]
    NoSlot,
    /// A number is missing or out of its range.
    #[error("`{}` needs `{}` from {} to {}", .0.name(), .1, .2.start(), .2.end())]
    Range(Tool, &'static str, RangeInclusive<i64>),
    /// The tool takes one tile.
    #[error("`{}` takes one tile, so `to` must equal `from`", .0.name())]
    OneTile(Tool),
    /// The tool has no use for a key.
    #[error("`{}` takes no `{}`", .0.name(), .1)]
    Unused(Tool, &'static str),
    /// The catalog lacks the kind.
    #[error("`{}` has no kind {kind:?}; its kinds are {known}", tool.name())]
    UnknownKind {
        /// The order's tool.
        tool: Tool,
        /// The kind asked for.
        kind: String,
        /// Those that there are.
        known: String,
    },
    /// The data is missing or past its limit.
    #[error("`{}` needs `data`: a JSON object of at most {} KB", .0.name(), MAX_DATA_BYTES >> 10)]
    Data(Tool),
    /// Its keys do not fit each other or the catalog.
    #[error("`{}`: {}", .0.name(), .1)]
    Misfit(Tool, String),
    /// A stamp has nothing to build.
    #[error("`stamp` needs a blueprint's text, such as \"blueprint\":\"##+##\"")]
    NoBlueprint,
    /// Its blueprint is not valid, or it has too many copies.
    #[error("the blueprint: {0}")]
    Blueprint(BlueprintError),
    /// An order in a file is wrong.
    #[error("line {0}: {1}")]
    OnLine(usize, Box<OrderError>),
}

// Not as its source, which a report of the whole chain would repeat.
impl From<BlueprintError> for OrderError {
    fn from(why: BlueprintError) -> OrderError {
        OrderError::Blueprint(why)
    }
}

impl Order {
    /// An order with no area, such as [`Tool::Undo`].
    pub fn new(tool: Tool) -> Order {
        Order {
            tool,
            level: 0,
            from: None,
            to: None,
            to_level: None,
            hour: None,
            count: None,
            kind: None,
            facing: None,
            walker: None,
            creature: None,
            blueprint: None,
            data: None,
            person: None,
            object: None,
            nearest: None,
            ticks: None,
            amount: None,
            tiles: None,
            permanent: false,
        }
    }

    /// An order for one tile.
    pub fn click(tool: Tool, level: i32, tile: [i32; 2]) -> Order {
        Order { level: level.into(), from: Some(tile.map(i64::from)), ..Order::new(tool) }
    }

    /// An order for the rectangle between two corners.
    pub fn drag(tool: Tool, level: i32, from: [i32; 2], to: [i32; 2]) -> Order {
        Order { to: Some(to.map(i64::from)), ..Order::click(tool, level, from) }
    }

    /// An order for a door that comes from elsewhere, and is kept even if nobody could pass it.
    pub(crate) fn set_door(cell: Cell, kind: KindId) -> Order {
        let order = Order::click(Tool::SetTiles, cell.level, [cell.x, cell.y]).with_kind("door");
        Order { tiles: Some([kind + 1].into()), permanent: true, ..order }
    }

    /// This order with a kind other than the default.
    pub fn with_kind(self, kind: &str) -> Order {
        Order { kind: Some(kind.into()), ..self }
    }

    /// This order with a facing.
    pub fn with_facing(self, facing: Facing) -> Order {
        Order { facing: Some(facing), ..self }
    }

    /// This order for a number of hours or people.
    pub fn with_count(self, count: u32) -> Order {
        Order { count: Some(count.into()), ..self }
    }

    /// An order for a walker, at or toward a cell unless it dismisses them.
    pub fn for_walker(tool: Tool, walker: NonZeroU32, cell: Option<Cell>) -> Order {
        let order =
            cell.map_or(Order::new(tool), |cell| Order::click(tool, cell.level, [cell.x, cell.y]));
        Order { walker: Some(walker), ..order }
    }

    /// An order about one person.
    pub fn for_person(tool: Tool, person: super::PersonId) -> Order {
        Order { person: Some(person.0 as i64), ..Order::new(tool) }
    }

    /// An order to touch a thing at a cell. Only a creature needs its number.
    pub fn touch(thing: Thing, number: u64, cell: Cell) -> Order {
        let order = Order::click(Tool::Touch, cell.level, [cell.x, cell.y]).with_kind(thing.into());
        Order { creature: thing.is_creature().then_some(number as i64), ..order }
    }

    /// An order to stamp a blueprint as often as it fits an area, and at least once, from its
    /// north-west corner.
    pub fn stamp(blueprint: &Blueprint, catalog: &Catalog, level: i32, area: Rect) -> Order {
        let order = Order::drag(
            Tool::Stamp,
            level,
            [area.x, area.y],
            [area.right() - 1, area.bottom() - 1],
        );
        Order { blueprint: Some(blueprint.to_text(catalog)), ..order }
    }

    /// Reads one order.
    pub fn from_json(json: &str) -> Result<Order, OrderError> {
        if json.trim_start().starts_with('[') {
            return Err(OrderError::Malformed(
                "write one {…} a line, with no list round them".into(),
            ));
        }
        serde_json::from_str(json).map_err(|error| {
            let message = error.to_string().replace(" at line 1 column ", " at column ");
            let message =
                if error.is_data() { message } else { format!("it is not JSON ({message})") };
            OrderError::Malformed(one_line(&message))
        })
    }

    /// Reads a file of orders, one a line, and checks each against a catalog.
    pub fn from_lines(text: &str, catalog: &Catalog) -> Result<Vec<Order>, OrderError> {
        Order::each_line(text, catalog).collect()
    }

    /// The same one at a time, for a file whose orders would take too much memory together.
    pub fn each_line(
        text: &str,
        catalog: &Catalog,
    ) -> impl Iterator<Item = Result<Order, OrderError>> {
        let read = |line: &str| {
            let order = Order::from_json(line.trim())?;
            order.target(catalog)?;
            Ok(order)
        };
        (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(
            move |(number, line)| {
                read(line).map_err(|why| OrderError::OnLine(number, Box::new(why)))
            },
        )
    }

    /// The order as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an order is plain data")
    }
}
