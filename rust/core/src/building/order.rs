//! Orders: the one description of a change, for files, the command line, replays and the game.

use crate::catalog::{Catalog, KindId, Look, Rgb, Role};
use crate::grid::{Cell, Facing, Layer, Rect};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;
use strum::{IntoStaticStr, VariantArray};

/// A coordinate beyond this, either way, is an error rather than a refusal.
pub const MAX_COORDINATE: i64 = 2048;

/// What an order does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    /// Lays a rectangle of floor.
    Floor,
    /// Builds the outline of a rectangle.
    Wall,
    /// Puts a door in a wall or a gap.
    Door,
    /// Joins a tile to the one above it.
    Stairs,
    /// Gives a rectangle a room kind.
    Paint,
    /// Gives a whole enclosed space a room kind.
    Fill,
    /// Clears the room kind of a rectangle.
    Erase,
    /// Removes things from a rectangle.
    Demolish,
    /// Takes back the latest building order.
    Undo,
    /// Takes back the latest undo.
    Redo,
    /// Puts a walker on a tile.
    Spawn,
    /// Gives a walker a goal.
    Send,
    /// Takes a walker out of the world.
    Dismiss,
}

impl Tool {
    /// Every tool, in the order of their discriminants.
    pub const ALL: &[Tool] = Tool::VARIANTS;

    /// The name that orders use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it takes two corners, rather than one tile or none.
    pub fn is_dragged(self) -> bool {
        matches!(self, Tool::Floor | Tool::Wall | Tool::Paint | Tool::Erase | Tool::Demolish)
    }

    /// Whether it takes any tile at all.
    pub fn takes_tiles(self) -> bool {
        !matches!(self, Tool::Undo | Tool::Redo | Tool::Dismiss)
    }

    /// Whether it is given to a walker, and so changes no tile and cannot be undone.
    pub fn is_for_walker(self) -> bool {
        matches!(self, Tool::Spawn | Tool::Send | Tool::Dismiss)
    }

    /// The layer that it builds in.
    pub fn layer(self) -> Option<Layer> {
        match self {
            Tool::Floor => Some(Layer::Floor),
            Tool::Wall => Some(Layer::Wall),
            Tool::Door => Some(Layer::Door),
            Tool::Stairs => Some(Layer::StairsUp),
            Tool::Paint | Tool::Fill => Some(Layer::Paint),
            _ => None,
        }
    }

    /// The kinds that it can be given. The first is the default.
    pub fn kinds(self, catalog: &Catalog) -> Vec<Look<'_>> {
        match self {
            Tool::Demolish => Demolition::VARIANTS.iter().map(|mode| mode.look()).collect(),
            Tool::Spawn => Role::ALL.iter().map(|role| role.look()).collect(),
            _ => self.layer().map_or(Vec::new(), |layer| layer.kinds(catalog)),
        }
    }
}

/// The kinds of [`Tool::Demolish`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Demolition {
    /// All that stands on a tile.
    Structures,
    /// Furniture alone.
    Furniture,
    /// Floors with nothing on them.
    Floors,
    /// Structures and floors.
    All,
}

impl Demolition {
    /// How the mode is shown.
    pub fn look(self) -> Look<'static> {
        let label = ["Structures", "Furniture", "Floors", "Everything"][self as usize];
        Look { name: self.into(), label, color: Rgb(0xe0, 0x6c, 0x5a), glyph: None }
    }
}

/// One change to the world. It is checked when it is planned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"an order such as {"tool":"door","from":[5,2]}"#)]
pub struct Order {
    /// What to do.
    pub tool: Tool,
    /// 0 is the ground.
    #[serde(default)]
    pub level: i64,
    /// One corner, as x and y.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<[i64; 2]>,
    /// The opposite corner, which defaults to `from`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<[i64; 2]>,
    /// One of [`Tool::kinds`], by name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The way a door faces, if it should not follow the walls beside it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub facing: Option<Facing>,
    /// The number of the walker to spawn, send or dismiss.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub walker: Option<NonZeroU32>,
    /// Keeps it out of the undo history, for what a game builds by itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub permanent: bool,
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
    /// An order in a file is wrong.
    #[error("line {0}: {1}")]
    OnLine(usize, Box<OrderError>),
}

/// An order's area and kind, once they are known to make sense.
pub(crate) struct Target {
    pub rect: Rect,
    pub level: i32,
    pub kind: KindId,
}

impl Target {
    pub fn corner(&self) -> Cell {
        Cell::new(self.rect.x, self.rect.y, self.level)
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
            kind: None,
            facing: None,
            walker: None,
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

    /// This order with a kind other than the default.
    pub fn with_kind(self, kind: &str) -> Order {
        Order { kind: Some(kind.into()), ..self }
    }

    /// An order for a walker, at or toward a cell unless it dismisses them.
    pub fn for_walker(tool: Tool, walker: NonZeroU32, cell: Option<Cell>) -> Order {
        let order =
            cell.map_or(Order::new(tool), |cell| Order::click(tool, cell.level, [cell.x, cell.y]));
        Order { walker: Some(walker), ..order }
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
            OrderError::Malformed(message.replace(char::is_control, " "))
        })
    }

    /// Reads a file of orders, one a line, and checks each against a catalog.
    pub fn from_lines(text: &str, catalog: &Catalog) -> Result<Vec<Order>, OrderError> {
        let read = |line: &str| {
            let order = Order::from_json(line.trim())?;
            order.target(catalog)?;
            Ok(order)
        };
        (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(number, line)| {
                read(line).map_err(|why| OrderError::OnLine(number, Box::new(why)))
            })
            .collect()
    }

    /// The order as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an order is plain data")
    }

    /// Whether the order can be planned in any world with this catalog.
    pub fn check(&self, catalog: &Catalog) -> Result<(), OrderError> {
        self.target(catalog).map(drop)
    }

    pub(crate) fn target(&self, catalog: &Catalog) -> Result<Target, OrderError> {
        let tool = self.tool;
        if self.facing.is_some() && tool != Tool::Door {
            return Err(OrderError::Unused(tool, "facing"));
        }
        match (tool.is_for_walker(), self.walker) {
            (true, None) => return Err(OrderError::NoWalker(tool)),
            (false, Some(_)) => return Err(OrderError::Unused(tool, "walker")),
            _ => {}
        }
        let rect = match (tool.takes_tiles(), self.from) {
            (false, None) if self.to.is_none() => Rect::default(),
            (false, _) => return Err(OrderError::Unused(tool, "from` or `to")),
            (true, None) => return Err(OrderError::NoTile(tool)),
            (true, Some(from)) => {
                let corner = |[x, y]: [i64; 2]| Ok([coordinate(x)?, coordinate(y)?]);
                let (from, to) = (corner(from)?, corner(self.to.unwrap_or(from))?);
                if from != to && !tool.is_dragged() {
                    return Err(OrderError::OneTile(tool));
                }
                Rect::spanning(from, to)
            }
        };
        Ok(Target { rect, level: coordinate(self.level)?, kind: self.kind_id(catalog)? })
    }

    fn kind_id(&self, catalog: &Catalog) -> Result<KindId, OrderError> {
        let Some(name) = &self.kind else { return Ok(0) };
        let kinds = self.tool.kinds(catalog);
        match kinds.iter().position(|kind| kind.name == name) {
            Some(id) => Ok(id as KindId),
            None if kinds.is_empty() => Err(OrderError::Unused(self.tool, "kind")),
            None => Err(OrderError::UnknownKind {
                tool: self.tool,
                kind: name.clone(),
                known: kinds.iter().map(|kind| kind.name).collect::<Vec<_>>().join(", "),
            }),
        }
    }
}

fn coordinate(value: i64) -> Result<i32, OrderError> {
    match (-MAX_COORDINATE..=MAX_COORDINATE).contains(&value) {
        true => Ok(value as i32),
        false => Err(OrderError::Coordinate(value)),
    }
}
