//! The tools, and the kinds that each takes.

use crate::catalog::{Catalog, Look, Rgb, Role, Slot, Thing};
use crate::grid::{Layer, PLANT_COLORS, PLANT_NAMES, TREE_SHAPES};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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
    /// Stands a piece of furniture.
    Furnish,
    /// Moves or turns a piece of furniture.
    Move,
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
    /// Sets hours of the timetable.
    Schedule,
    /// Opens or closes intake.
    Intake,
    /// Puts new inmates straight into free beds.
    Admit,
    /// Takes on guards.
    Hire,
    /// Sends guards home, the latest first.
    LayOff,
    /// Holds day or night, or lets them follow the clock.
    Light,
    /// Scatters flowers round a tile.
    Flowers,
    /// Plants a tree.
    Tree,
    /// Adds someone to the nearest village.
    Villager,
    /// Chops a tree, picks a flower, hooks a fish, or makes any other thing answer.
    Touch,
    /// Lands or loses the hooked fish.
    Reel,
    /// Builds a blueprint, as often as it fits a rectangle.
    Stamp,
    /// Changes nothing: its plan shows what [`World::copy`](crate::World::copy) takes.
    Copy,
    /// Changes nothing: its plan names what [`Order::sampled`](crate::Order::sampled) takes.
    Pick,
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
        matches!(
            self,
            Tool::Floor
                | Tool::Wall
                | Tool::Paint
                | Tool::Erase
                | Tool::Demolish
                | Tool::Stamp
                | Tool::Copy
        )
    }

    /// Whether it must be given a tile.
    pub fn takes_tiles(self) -> bool {
        !matches!(self, Tool::Undo | Tool::Redo | Tool::Dismiss | Tool::Light | Tool::Reel)
            && !self.is_for_prison()
    }

    /// Whether it is about running the prison, and so changes no tile and cannot be undone.
    pub fn is_for_prison(self) -> bool {
        self == Tool::Intake || self.takes_count()
    }

    /// Whether it has its effect without changing any tile.
    pub fn changes_no_tile(self) -> bool {
        self.is_for_prison() || matches!(self, Tool::Dismiss | Tool::Light | Tool::Reel)
    }

    /// Whether it is given to what lives on the land, and so cannot be undone.
    pub fn is_for_the_living(self) -> bool {
        matches!(self, Tool::Villager | Tool::Touch | Tool::Reel)
    }

    /// Whether it can be given a number of hours or people.
    pub fn takes_count(self) -> bool {
        matches!(self, Tool::Schedule | Tool::Admit | Tool::Hire | Tool::LayOff)
    }

    /// Whether it can be given a facing.
    pub fn is_turned(self) -> bool {
        matches!(self, Tool::Door | Tool::Furnish | Tool::Move)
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
            Tool::Furnish | Tool::Move => Some(Layer::Furniture),
            Tool::Paint | Tool::Fill => Some(Layer::Paint),
            _ => None,
        }
    }

    /// The kinds that it can be given. The first is the default.
    pub fn kinds(self, catalog: &Catalog) -> Vec<Look<'_>> {
        match self {
            Tool::Demolish => Demolition::VARIANTS.iter().map(|mode| mode.look()).collect(),
            Tool::Spawn => Role::ALL.iter().map(|role| role.look()).collect(),
            Tool::Schedule => Slot::ALL.iter().map(|slot| slot.look()).collect(),
            Tool::Intake => plain(&[("open", "Open"), ("closed", "Closed")]),
            Tool::Copy => plain(&[("level", "This level"), ("all", "All levels")]),
            Tool::Reel => plain(&[("caught", "Caught"), ("lost", "Lost")]),
            Tool::Light => plain(&[("clock", "Clock"), ("day", "Day"), ("night", "Night")]),
            Tool::Touch => Thing::ALL.iter().map(|thing| thing.look()).collect(),
            Tool::Tree => plants().take(TREE_SHAPES.into()).collect(),
            Tool::Flowers => {
                let mixed = Look {
                    name: "mixed",
                    label: "Mixed",
                    color: Rgb(0xf5, 0x9a, 0xc8),
                    glyph: None,
                };
                [mixed].into_iter().chain(plants().skip(TREE_SHAPES.into())).collect()
            }
            Tool::Move => Vec::new(),
            _ => self.layer().map_or(Vec::new(), |layer| layer.kinds(catalog)),
        }
    }
}

fn plain(names: &[(&'static str, &'static str)]) -> Vec<Look<'static>> {
    let look = |&(name, label)| Look { name, label, color: Rgb::default(), glyph: None };
    names.iter().map(look).collect()
}

fn plants<'a>() -> impl Iterator<Item = Look<'a>> {
    plain(&PLANT_NAMES).into_iter().zip(PLANT_COLORS).map(|(look, color)| Look { color, ..look })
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
