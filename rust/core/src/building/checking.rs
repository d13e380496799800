//! Checking an order against a catalog, which gives its target and its typed command.

use super::assignment::LONGEST_STAY;
use super::order::MAX_DATA_BYTES;
use super::setting::{KEEP_TILE, LAYERS};
use super::{Assignment, Command, Destination, Direction, MAX_COORDINATE, Order, OrderError};
use super::{CareerCommand, PersonId, Subject, Tool};
use crate::blueprint::{Blueprint, BlueprintError};
use crate::catalog::{Activity, Catalog, KindId, Role, Thing, Where};
use crate::clock::Light;
use crate::grid::{Cell, ObjectId, Rect};
use crate::text::printable;
use std::num::NonZeroU8;
use std::ops::RangeInclusive;

/// The most people that one order names.
const MAX_COUNT: i64 = 1_000_000;

/// No creature has a higher number, and JSON is exact up to it.
const MAX_NUMBER: i64 = 1 << 53;

/// No order moves more money or stock than this.
const MAX_AMOUNT: i64 = 1_000_000_000;

/// In hundredths of a tile in a tick.
pub(crate) const WALKING_SPEEDS: RangeInclusive<i64> = 10..=100;

/// An order's area and kind, once they are known to make sense.
#[derive(Clone)]
pub(crate) struct Target {
    pub rect: Rect,
    pub level: i32,
    pub kind: KindId,
    /// Where furniture is moved to, or a row leads.
    pub destination: Cell,
    pub command: Command,
    pub blueprint: Option<Blueprint>,
}

impl Target {
    pub fn corner(&self) -> Cell {
        Cell::new(self.rect.x, self.rect.y, self.level)
    }
}

impl Order {
    /// Whether the order can be planned in any world with this catalog.
    pub fn check(&self, catalog: &Catalog) -> Result<(), OrderError> {
        self.target(catalog).map(drop)
    }

    pub(crate) fn target(&self, catalog: &Catalog) -> Result<Target, OrderError> {
        use Tool::{AddMoney, AddPerson, Assign, SetData, SetNeed, SetPersonData};
        use Tool::{SetSpeed, SetStock, SetTiles, SetWorldData};
        let tool = self.tool;
        let may_have_tile = tool.takes_tiles() || matches!(tool, Tool::Hire | Tool::Assign);
        let kind = self.kind_id(catalog)?;
        let is_for_creature = tool == Tool::Touch && Thing::ALL[usize::from(kind)].is_creature();
        let keys = [
            ("creature", self.creature.is_some(), is_for_creature),
            ("blueprint", self.blueprint.is_some(), tool == Tool::Stamp),
            ("data", self.data.is_some(), matches!(tool, SetData | SetPersonData | SetWorldData)),
            (
                "person",
                self.person.is_some(),
                tool.subject() == Subject::Person && tool != AddPerson,
            ),
            ("object", self.object.is_some(), matches!(tool, Assign | SetStock | Tool::SetBed)),
            ("nearest", self.nearest.is_some(), tool == Assign),
            ("ticks", self.ticks.is_some(), tool == Assign),
            (
                "amount",
                self.amount.is_some(),
                matches!(
                    tool,
                    SetNeed | SetSpeed | SetStock | AddMoney | Tool::Borrow | Tool::Repay
                ),
            ),
            ("tiles", self.tiles.is_some(), tool == SetTiles),
            ("facing", self.facing.is_some(), tool.is_turned()),
            ("walker", self.walker.is_some(), tool.subject() == Subject::Walker),
            ("from` or `to", self.from.or(self.to).is_some(), may_have_tile),
            ("to_level", self.to_level.is_some(), tool == Tool::Move),
            ("hour", self.hour.is_some(), tool == Tool::Schedule),
            ("count", self.count.is_some(), tool.takes_count()),
        ];
        if let Some((key, ..)) = keys.into_iter().find(|&(_, given, used)| given && !used) {
            return Err(OrderError::Unused(tool, key));
        }
        if tool.subject() == Subject::Walker && self.walker.is_none() {
            return Err(OrderError::NoWalker(tool));
        }
        if self.from.is_none() && (tool.takes_tiles() || self.to.is_some()) {
            return Err(OrderError::NoTile(tool));
        }
        let corner = |[x, y]: [i64; 2]| Ok::<_, OrderError>([coordinate(x)?, coordinate(y)?]);
        let from = self.from.unwrap_or_default();
        let (from, to) = (corner(from)?, corner(self.to.unwrap_or(from))?);
        if from != to && !tool.is_dragged() && !tool.makes_rows() && tool != Tool::Move {
            return Err(OrderError::OneTile(tool));
        }
        let rect = Rect::spanning(from, if tool.is_dragged() { to } else { from });
        let level = coordinate(self.level)?;
        (tool == SetTiles).then(|| self.check_tiles(catalog, kind, rect)).transpose()?;
        Ok(Target {
            rect,
            blueprint: (tool == Tool::Stamp)
                .then(|| self.blueprint_for(rect, catalog))
                .transpose()?,
            level,
            kind,
            destination: Cell::new(to[0], to[1], coordinate(self.to_level.unwrap_or(self.level))?),
            command: self.command(catalog, kind, Cell::new(rect.x, rect.y, level))?,
        })
    }

    /// `kind` is among the tool's kinds.
    fn command(&self, catalog: &Catalog, kind: KindId, cell: Cell) -> Result<Command, OrderError> {
        use Tool::*;
        let within = |key, value, range| self.within(key, value, range);
        let count =
            |most| within("count", self.count.or(Some(1)), 1..=most).map(|count| count as usize);
        let walker = || self.walker.ok_or(OrderError::NoWalker(self.tool));
        let staff = || catalog.agents.find(self.tool.kinds(catalog).get(usize::from(kind))?.name);
        let is_named = |name| self.tool.kinds(catalog)[usize::from(kind)].name == name;
        let direct = |direction| {
            let person = PersonId(within("person", self.person, 1..=MAX_NUMBER)? as u64);
            Ok::<_, OrderError>(Command::Direct { person, direction })
        };
        let amount = |range| within("amount", self.amount, range);
        let sum = || self.amount.map(|_| amount(1..=MAX_AMOUNT)).transpose();
        Ok(match self.tool {
            Floor | Wall | Door | Stairs | Furnish | Move | Paint | Fill | Erase | Demolish
            | Undo | Redo | Flowers | Tree | Stamp | Pick | SetTiles | Building | Room => {
                Command::Build
            }
            Cancel => Command::Build,
            Hurry => Command::Hurry,
            Sketch => Command::Sketch,
            Copy => Command::Copy { all_levels: is_named("all") },
            Spawn => Command::Spawn { walker: walker()?, role: Role(kind) },
            Send => Command::Send { walker: walker()? },
            Dismiss => Command::Dismiss { walker: walker()? },
            Schedule => Command::Schedule {
                hour: within("hour", self.hour, 0..=23)? as usize,
                count: count(24)?,
                slot: kind,
            },
            Intake => Command::Intake { is_open: is_named("open") },
            Admit => Command::Admit { count: count(MAX_COUNT)? },
            Hire => Command::Hire {
                kind: staff(),
                count: count(MAX_COUNT)?,
                post: self.from.map(|_| cell),
            },
            LayOff => Command::LayOff { kind: staff(), count: count(MAX_COUNT)? },
            Light => Command::Light(self::Light::ALL[usize::from(kind)]),
            Villager => Command::Settle,
            Touch => {
                let thing = Thing::ALL[usize::from(kind)];
                let number =
                    thing.is_creature().then(|| within("creature", self.creature, 0..=MAX_NUMBER));
                Command::Touch { thing, number: number.transpose()?.unwrap_or(0) as u64 }
            }
            Reel => Command::Reel { is_caught: is_named("caught") },
            SetData => Command::SetData(self.json()?),
            SetWorldData => Command::SetWorldData(self.json()?),
            SetPersonData => direct(Direction::SetData(self.json()?))?,
            AddPerson => Command::AddPerson { kind },
            SetBed => direct(Direction::SetBed(self.object_id()?))?,
            RemovePerson => direct(Direction::Remove)?,
            Assign => direct(Direction::Assign(self.assignment(catalog, kind, cell)?))?,
            SetNeed => direct(Direction::SetNeed { need: kind, points: amount(0..=100)? as u32 })?,
            SetSpeed => {
                let speed = self.amount.map(|_| amount(WALKING_SPEEDS)).transpose()?;
                direct(Direction::SetSpeed(speed.and_then(|speed| NonZeroU8::new(speed as u8))))?
            }
            SetStock => Command::SetStock {
                object: self.object_id()?,
                item: kind,
                count: amount(0..=MAX_AMOUNT)? as u32,
            },
            AddMoney => Command::AddMoney(amount(-MAX_AMOUNT..=MAX_AMOUNT)?),
            Borrow => Command::Career(CareerCommand::Borrow(sum()?)),
            Repay => Command::Career(CareerCommand::Repay(sum()?)),
            Bailout => Command::Career(CareerCommand::Bailout),
            TakeGrant => Command::Career(CareerCommand::TakeGrant(kind)),
            DropGrant => Command::Career(CareerCommand::DropGrant(kind)),
            EndCareer => Command::Career(CareerCommand::End),
            Peaceful => Command::Career(CareerCommand::Peaceful(is_named("on"))),
        })
    }

    fn within(
        &self,
        key: &'static str,
        value: Option<i64>,
        range: RangeInclusive<i64>,
    ) -> Result<i64, OrderError> {
        value.filter(|value| range.contains(value)).ok_or(OrderError::Range(self.tool, key, range))
    }

    fn misfit<T>(&self, why: String) -> Result<T, OrderError> {
        Err(OrderError::Misfit(self.tool, why))
    }

    fn json(&self) -> Result<String, OrderError> {
        let json = self.data.as_ref().and_then(|data| match data.is_empty() {
            true => Some(String::new()),
            false => serde_json::to_string(data).ok(),
        });
        json.filter(|json| json.len() <= MAX_DATA_BYTES).ok_or(OrderError::Data(self.tool))
    }

    fn object_id(&self) -> Result<Option<ObjectId>, OrderError> {
        let id = self.object.map(|_| self.within("object", self.object, 1..=u32::MAX.into()));
        Ok(id.transpose()?.map(|id| ObjectId(id as u32)))
    }

    /// There is none if the order names neither an activity nor a place.
    fn assignment(
        &self,
        catalog: &Catalog,
        kind: KindId,
        cell: Cell,
    ) -> Result<Option<Assignment>, OrderError> {
        let destination = match (self.from, self.object_id()?, &self.nearest) {
            (None, None, None) if self.kind.is_none() && self.ticks.is_none() => return Ok(None),
            (None, None, None) => Destination::Usual,
            (Some(_), None, None) => Destination::Cell(cell.into()),
            (None, Some(id), None) => Destination::Object(id),
            (None, None, Some(name)) => {
                match (catalog.furniture.find(name), catalog.rooms.find(name)) {
                    (Some(kind), _) => Destination::Furniture(kind),
                    (None, Some(kind)) => Destination::Room(kind),
                    (None, None) => {
                        return self.misfit(format!(
                            "there is no furniture or room {:?}",
                            printable(name)
                        ));
                    }
                }
            }
            _ => return self.misfit("give only one of `from`, `object` and `nearest`".into()),
        };
        let stay = self.ticks.map(|_| self.within("ticks", self.ticks, 0..=LONGEST_STAY.into()));
        let activity = if self.kind.is_some() { kind } else { catalog.id_of(Activity::Walking) };
        let assignment =
            Assignment { activity, destination, stay: stay.transpose()?.map(|ticks| ticks as u16) };
        let name = catalog.activities.name(activity);
        match (catalog.activities[activity].can_be_assigned(), assignment.fits_activity(catalog)) {
            (false, _) => self.misfit(format!("only the built-in rules give out `{name}`")),
            (_, false) => self.misfit(match catalog.activities[activity].at {
                Where::Room => {
                    format!("`{name}` has a `room`, so only an object can be chosen for it")
                }
                Where::Bed => format!("`{name}` is done at their own bed, which `set_bed` chooses"),
                _ => format!("`{name}` has an `at`, so no place can be chosen for it"),
            }),
            _ => Ok(Some(assignment)),
        }
    }

    fn check_tiles(&self, catalog: &Catalog, layer: KindId, area: Rect) -> Result<(), OrderError> {
        let (tiles, kinds) = (
            self.tiles.as_deref().unwrap_or_default(),
            LAYERS[usize::from(layer)].0.kinds(catalog).len(),
        );
        let Rect { width, height, .. } = area;
        match tiles.iter().find(|&&tile| tile != KEEP_TILE && usize::from(tile) > kinds) {
            _ if tiles.len() != (width * height) as usize => self.misfit(format!(
                "{width} × {height} tiles need {} numbers in `tiles`, not {}",
                width * height,
                tiles.len()
            )),
            Some(tile) => self.misfit(format!("a tile is 0 to {kinds} or {KEEP_TILE}, not {tile}")),
            None => Ok(()),
        }
    }

    fn blueprint_for(&self, area: Rect, catalog: &Catalog) -> Result<Blueprint, OrderError> {
        let blueprint =
            Blueprint::from_text(self.blueprint.as_ref().ok_or(OrderError::NoBlueprint)?, catalog)?;
        let is_allowed = blueprint.is_within_limit(blueprint.copies_in(area));
        if is_allowed { Ok(blueprint) } else { Err(BlueprintError::TooLarge.into()) }
    }

    fn kind_id(&self, catalog: &Catalog) -> Result<KindId, OrderError> {
        use Tool::{AddPerson, DropGrant, SetNeed, SetStock, SetTiles, TakeGrant};
        let name = match &self.kind {
            Some(name) => name,
            None if self.tool == Tool::Schedule => return Err(OrderError::NoSlot),
            None if matches!(
                self.tool,
                AddPerson | SetNeed | SetStock | SetTiles | TakeGrant | DropGrant
            ) =>
            {
                return self.misfit("it needs a `kind`".into());
            }
            None => return Ok(0),
        };
        let kinds = self.tool.kinds(catalog);
        match kinds.iter().position(|kind| kind.name == name) {
            Some(id) => Ok(id as KindId),
            None if kinds.is_empty() => Err(OrderError::Unused(self.tool, "kind")),
            None => Err(OrderError::UnknownKind {
                tool: self.tool,
                kind: printable(name),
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
