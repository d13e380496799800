//! The tools. Each is a variant here, and a row of [`Tool::traits`] that names its rule.

use super::draft::Draft;
use super::{
    Command, Demolition, Request, cancelling, demolishing, doors, enclosing, furnishing, history,
    planting, rules, setting, stamping, touching,
};
use crate::catalog::{Catalog, Look, Rgb, Role, Thing};
use crate::grid::{Layer, PLANT_COLORS, PLANT_NAMES, TREE_SHAPES};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What an order does. Add a new one last, since Godot's scenes keep tools by number.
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
    /// Puts a door, or a row of them, in a wall or a gap.
    Door,
    /// Joins a tile to the one above it.
    Stairs,
    /// Stands a piece of furniture, or a row of them.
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
    /// Takes back the latest order about building, the timetable, intake or staff.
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
    /// Takes on staff.
    Hire,
    /// Sends staff home, the latest first.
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
    /// Gives a piece of furniture a game's own data.
    SetData,
    /// Sets each tile of a rectangle in one layer to a kind of its own.
    SetTiles,
    /// Puts someone of any kind on a tile.
    AddPerson,
    /// Takes someone out of the world.
    RemovePerson,
    /// Tells someone where to go and what to do there, or takes that back.
    Assign,
    /// Sets one of someone's needs.
    SetNeed,
    /// Gives someone a speed of their own.
    SetSpeed,
    /// Gives someone a game's own data.
    SetPersonData,
    /// Gives the world a game's own data.
    SetWorldData,
    /// Sets how many of an item an object holds, or the shared store.
    SetStock,
    /// Adds to the player's money, or takes from it.
    AddMoney,
    /// Makes a piece of furniture someone's own bed, or takes theirs away.
    SetBed,
    /// Lays a rectangle of floor and builds its outline of walls.
    Building,
    /// Gives a rectangle a room kind, with the floor and walls that it needs. A click fills.
    Room,
    /// Makes a career go on as a sandbox, for good.
    EndCareer,
    /// Keeps the world free of disorder, or not.
    Peaceful,
    /// Adds to a career's loan.
    Borrow,
    /// Pays some of it back.
    Repay,
    /// Has the state clear a career's debt, once.
    Bailout,
    /// Takes on a grant, for its advance.
    TakeGrant,
    /// Gives one up, and its advance back.
    DropGrant,
    /// Takes back what is planned in a rectangle and not yet built.
    Cancel,
    /// Has builders do what is planned in a rectangle first.
    Hurry,
    /// Draws with a pencil, which builds nothing and is free.
    Sketch,
}

/// What an order is given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The grid.
    Tiles,
    /// One of a game's walkers.
    Walker,
    /// The timetable, and who comes and goes.
    People,
    /// What a piece of furniture keeps.
    Object,
    /// One person.
    Person,
    /// The money, stock and data that a game keeps in the world.
    Game,
    /// What lives on the land.
    Living,
    /// Day and night.
    Light,
}

#[derive(PartialEq)]
enum Area {
    Nothing,
    Tile,
    TurnedTile,
    /// Things that can be turned, from one tile toward another.
    Row,
    Rectangle,
}

type Rule = fn(&mut Draft, &Request);

struct Traits {
    subject: Subject,
    area: Area,
    layer: Option<Layer>,
    rule: Rule,
}

impl Tool {
    /// Every tool, in the order of their discriminants.
    pub const ALL: &[Tool] = Tool::VARIANTS;

    /// The name that orders use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one table of what each tool is like, and what it does to tiles.
    #[inline]
    fn traits(self) -> Traits {
        use {Area::*, Layer as L, Subject::*};
        let on = |subject, area, rule: Rule| Traits { subject, area, layer: None, rule };
        let builds =
            |area, layer, rule: Rule| Traits { layer: Some(layer), ..on(Tiles, area, rule) };
        let no_tiles = |subject| on(subject, Nothing, |_, _| {});
        let shows = |area| {
            on(Tiles, area, |d, request| request.over_area(|pos, tiles| _ = d.site(pos, tiles)))
        };
        let takes_back = || {
            on(Tiles, Nothing, |d, request| {
                history::take_back(
                    d,
                    request.catalog,
                    request.history.next(request.order.tool).unwrap_or_default(),
                )
            })
        };
        match self {
            Tool::Floor => builds(Rectangle, L::Floor, |d, request| {
                request.over_area(|pos, tiles| {
                    rules::floor(d, pos, tiles, request.kind, request.catalog)
                })
            }),
            Tool::Wall => builds(Rectangle, L::Wall, |d, request| {
                request.over(rules::outline, |pos, tiles| {
                    rules::wall(d, pos, tiles, request.kind, request.catalog)
                })
            }),
            Tool::Door => builds(Row, L::Door, doors::row),
            Tool::Stairs => builds(Tile, L::StairsUp, |d, request| rules::stairs(d, request.cell)),
            Tool::Furnish => builds(Row, L::Furniture, furnishing::row),
            Tool::Move => builds(TurnedTile, L::Furniture, |d, request| {
                furnishing::shift(
                    d,
                    request.catalog,
                    request.cell,
                    request.target.destination,
                    request.order.facing,
                )
            }),
            Tool::Paint => builds(Rectangle, L::Paint, |d, request| {
                request.over_area(|pos, tiles| rules::paint(d, pos, tiles, Some(request.kind)))
            }),
            Tool::Fill => builds(Tile, L::Paint, |d, request| {
                rules::fill(d, request.rooms, request.cell, request.kind)
            }),
            Tool::Building => builds(Rectangle, L::Floor, enclosing::building),
            Tool::Room => builds(Rectangle, L::Paint, enclosing::room),
            Tool::Erase => on(Tiles, Rectangle, |d, request| {
                request.over_area(|pos, tiles| rules::paint(d, pos, tiles, None))
            }),
            Tool::Demolish => on(Tiles, Rectangle, demolishing::demolish),
            Tool::Stamp => on(Tiles, Rectangle, stamping::stamp),
            Tool::Cancel => on(Tiles, Rectangle, cancelling::cancel),
            Tool::Hurry => on(Tiles, Rectangle, cancelling::hurry),
            Tool::Sketch => on(Tiles, Rectangle, cancelling::sketch),
            Tool::Copy => shows(Rectangle),
            Tool::Pick => shows(Tile),
            Tool::Undo => takes_back(),
            Tool::Redo => takes_back(),
            Tool::Flowers => on(Tiles, Tile, |d, request| {
                planting::scatter_flowers(d, &request.catalog.land, request.cell, request.kind)
            }),
            Tool::Tree => on(Tiles, Tile, |d, request| {
                planting::plant(d, &request.catalog.land, request.cell, request.kind)
            }),
            Tool::Spawn => {
                on(Walker, Tile, |d, request| rules::stand_as(d, request, Role(request.kind)))
            }
            Tool::Send => on(Walker, Tile, |d, request| {
                if request.has_walker {
                    rules::stand(d, request, |chunk| chunk.walkable(request.catalog))
                }
            }),
            Tool::Dismiss => no_tiles(Walker),
            Tool::Hire => on(People, Nothing, |d, request| {
                if let Command::Hire { kind: Some(kind), post: Some(_), .. } =
                    request.target.command
                {
                    rules::stand_as(d, request, Role(request.catalog.agents[kind].role.id()))
                }
            }),
            Tool::SetData => on(Object, Tile, |d, request| furnishing::point_at(d, request.cell)),
            Tool::Schedule | Tool::Intake | Tool::Admit | Tool::LayOff => no_tiles(People),
            Tool::SetTiles => on(Tiles, Rectangle, setting::set_tiles),
            Tool::AddPerson => on(Person, Tile, |d, request| {
                rules::stand_as(d, request, Role(request.catalog.agents[request.kind].role.id()))
            }),
            Tool::Assign => on(Person, Nothing, |d, request| {
                if request.order.from.is_some() {
                    rules::stand(d, request, |chunk| chunk.walkable(request.catalog))
                }
            }),
            Tool::RemovePerson
            | Tool::SetBed
            | Tool::SetNeed
            | Tool::SetSpeed
            | Tool::SetPersonData => no_tiles(Person),
            Tool::SetWorldData | Tool::SetStock | Tool::AddMoney => no_tiles(Game),
            Tool::EndCareer | Tool::Peaceful | Tool::TakeGrant | Tool::DropGrant => no_tiles(Game),
            Tool::Borrow | Tool::Repay | Tool::Bailout => no_tiles(Game),
            Tool::Light => no_tiles(Light),
            Tool::Villager => {
                on(Living, Tile, |d, request| rules::stand_as(d, request, Role::PUBLIC))
            }
            Tool::Touch => {
                on(Living, Tile, |d, request| touching::touch(d, request.cell, request.ruling))
            }
            Tool::Reel => no_tiles(Living),
        }
    }

    pub(super) fn rule(self) -> Rule {
        self.traits().rule
    }

    /// Whether, in a career, it reads and changes the plan rather than what is built.
    pub(crate) fn is_planned(self) -> bool {
        self == Tool::Touch || (self.subject() == Subject::Tiles && self != Tool::Copy)
    }

    /// Whether it takes two corners, rather than one tile or none.
    pub fn is_dragged(self) -> bool {
        self.traits().area == Area::Rectangle
    }

    /// Whether it must be given a tile.
    pub fn takes_tiles(self) -> bool {
        self.traits().area != Area::Nothing
    }

    /// Whether it can be given a facing.
    pub fn is_turned(self) -> bool {
        matches!(self.traits().area, Area::TurnedTile | Area::Row)
    }

    /// Whether, given a second tile, it builds a row from the first toward that.
    pub fn makes_rows(self) -> bool {
        self.traits().area == Area::Row
    }

    /// Whether it has its effect without changing any tile.
    pub fn changes_no_tile(self) -> bool {
        self.subject() != Subject::Tiles && !self.takes_tiles()
    }

    /// Whether it can be given a number of hours or people.
    pub fn takes_count(self) -> bool {
        self.subject() == Subject::People && self != Tool::Intake
    }

    /// The layer that it builds in.
    pub fn layer(self) -> Option<Layer> {
        self.traits().layer
    }

    /// What it is given to.
    pub fn subject(self) -> Subject {
        self.traits().subject
    }

    /// The kinds that it can be given. The first is the default.
    pub fn kinds(self, catalog: &Catalog) -> Vec<Look<'_>> {
        match self {
            Tool::Demolish => Demolition::VARIANTS.iter().map(|mode| mode.look()).collect(),
            Tool::Spawn => catalog.roles.looks(),
            Tool::Schedule => catalog.slots.looks(),
            Tool::Hire | Tool::LayOff => {
                let kinds = catalog.agents.looks().into_iter().zip(catalog.agents.iter());
                let mut hired = Vec::from_iter(kinds.filter(|(_, (_, kind))| kind.hired));
                // Every catalog has builders, and its own first kind is the default.
                hired.sort_by_key(|(_, (_, kind))| kind.mind == crate::Mind::Builder);
                hired.into_iter().map(|(look, _)| look).collect()
            }
            Tool::AddPerson => catalog.agents.looks(),
            Tool::Assign => words(catalog.activities.iter().map(|(name, row)| (name, &*row.doing))),
            Tool::SetNeed => words(catalog.needs.iter().map(|(name, row)| (name, &*row.label))),
            Tool::SetStock => words(catalog.items.iter().map(|(name, row)| (name, &*row.label))),
            Tool::SetTiles => words(setting::LAYERS.iter().map(|layer| (layer.1, layer.2))),
            Tool::Sketch => plain(&cancelling::STROKES),
            Tool::Intake => plain(&[("open", "Open"), ("closed", "Closed")]),
            Tool::TakeGrant | Tool::DropGrant => {
                words(catalog.grants.iter().map(|(name, row)| (name, &*row.label)))
            }
            Tool::Peaceful => plain(&[("on", "On"), ("off", "Off")]),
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
    words(names.iter().copied())
}

fn words<'a>(names: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Look<'a>> {
    names.map(|(name, label)| Look { name, label, color: Rgb::default(), glyph: None }).collect()
}

fn plants<'a>() -> impl Iterator<Item = Look<'a>> {
    plain(&PLANT_NAMES).into_iter().zip(PLANT_COLORS).map(|(look, color)| Look { color, ..look })
}
