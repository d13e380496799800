//! An order as GDScript builds it.

use crate::{convert, data, enums::Enum};
use godot::prelude::*;
use stockade_core::{Facing, Order, Rect, Tool};
use stockade_view::Picked;

/// One change to a world: give it to [method StockadeWorld.preview] or [method StockadeWorld.submit].
///
/// Cells are `Vector3i(x, level, y)`, as in [GridMap]. Either corner may come first.
#[derive(GodotClass, PartialEq)]
#[class(init, base = RefCounted)]
pub struct StockadeOrder {
    /// What to do.
    #[var]
    tool: Enum<Tool>,
    /// One corner; the one tile of a door, stairs or fill; the north-west tile of new furniture; or
    /// any tile of furniture to move.
    #[var]
    from: Vector3i,
    /// The opposite corner, on the same level, or the north-west tile that furniture is moved to.
    /// Tools that take one tile ignore it, unless [member is_row] is set.
    #[var]
    to: Vector3i,
    /// Makes a row of doors or furniture, from [member from] toward [member to].
    #[var]
    is_row: bool,
    /// The name of one of [method StockadeWorld.get_kinds]. Blank means the first.
    #[var]
    kind: GString,
    /// The way that a door or furniture faces. With `FACING_NONE` a door follows the walls beside
    /// it, new furniture faces south, and moved furniture is not turned.
    #[var]
    facing: Enum<Facing>,
    /// The number of the walker to spawn, send or dismiss. [method StockadeWorld.spawn_walker]
    /// and its kin are the short way to give those orders.
    #[var]
    walker: i64,
    /// The number of the creature to touch. [method StockadeThing.make_touch] is the short way.
    #[var]
    creature: i64,
    /// The text of the blueprint to stamp. [method StockadeBlueprint.make_stamp] is the short way.
    #[var]
    blueprint: GString,
    /// The [Dictionary] that `TOOL_SET_DATA` gives the furniture at [member from], in place of what
    /// it has. Keys are strings; values are null, booleans, numbers, strings, arrays and dictionaries.
    // As a `VarDictionary`, it would abort the process when given a typed one.
    #[var]
    data: Variant,
    /// Keeps the order out of the undo history, for what a game builds by itself.
    #[var]
    permanent: bool,
}

#[godot_api]
impl StockadeOrder {
    /// An order for the rectangle between two cells, or for one cell given twice.
    #[func]
    fn make(
        tool: Enum<Tool>,
        from: Vector3i,
        to: Vector3i,
        #[opt(default = "")] kind: GString,
    ) -> Gd<Self> {
        Gd::from_object(StockadeOrder {
            tool,
            from,
            to,
            is_row: false,
            kind,
            facing: Enum::NONE,
            walker: 0,
            creature: 0,
            blueprint: GString::new(),
            data: Variant::nil(),
            permanent: false,
        })
    }

    /// Whether a tool takes a rectangle, rather than one tile or none.
    #[func]
    fn is_dragged(tool: Enum<Tool>) -> bool {
        tool.required().is_ok_and(Tool::is_dragged)
    }

    /// Whether a tool takes a [member facing].
    #[func]
    fn is_turned(tool: Enum<Tool>) -> bool {
        tool.required().is_ok_and(Tool::is_turned)
    }

    /// Whether another order says the same. It is false for null.
    #[func]
    fn equals(&self, other: Option<Gd<StockadeOrder>>) -> bool {
        other.is_some_and(|other| *other.bind() == *self)
    }

    /// The order as a line for `stockade run --orders`. Blank if it is not valid.
    #[func]
    fn to_json(&self) -> String {
        self.to_core().map_or(String::new(), |order| order.to_json())
    }
}

impl StockadeOrder {
    pub fn touching(Picked { thing, number, cell, .. }: Picked) -> Gd<StockadeOrder> {
        let (cell, kind) = (convert::vector(cell), <&str>::from(thing).into());
        let mut order = StockadeOrder::make(Enum::of(Tool::Touch), cell, cell, kind);
        order.bind_mut().creature = number as i64;
        order
    }

    pub fn stamping(blueprint: &GString, area: Rect, level: i32) -> Gd<StockadeOrder> {
        let (from, to) = (
            Vector3i::new(area.x, level, area.y),
            Vector3i::new(area.right() - 1, level, area.bottom() - 1),
        );
        let mut order = StockadeOrder::make(Enum::of(Tool::Stamp), from, to, GString::new());
        order.bind_mut().blueprint = blueprint.clone();
        order
    }

    /// With the tool, kind and facing of another.
    pub fn like(other: &Order, cell: Vector3i) -> Gd<StockadeOrder> {
        let mut order = StockadeOrder::make(
            Enum::of(other.tool),
            cell,
            cell,
            other.kind.as_deref().unwrap_or_default().into(),
        );
        order.bind_mut().facing = Enum::of(other.facing);
        order
    }

    /// The same as an order for a row.
    pub fn row(other: &Order) -> Option<Gd<StockadeOrder>> {
        let cell = |[x, y]: [i64; 2]| Vector3i::new(x as i32, other.level as i32, y as i32);
        let mut order = StockadeOrder::like(other, cell(other.from?));
        order.bind_mut().to = cell(other.to?);
        order.bind_mut().is_row = true;
        Some(order)
    }

    pub fn to_core(&self) -> Result<Order, String> {
        let tool = self.tool.required()?;
        let corner = |cell: Vector3i| [cell.x.into(), cell.z.into()];
        let has_two_tiles = tool.is_dragged() || (self.is_row && tool.makes_rows());
        if has_two_tiles && self.from.y != self.to.y {
            return Err(
                "`from` and `to` must be on one level; a cell is Vector3i(x, level, y)".into()
            );
        }
        Ok(Order {
            tool,
            level: self.from.y.into(),
            from: tool.takes_tiles().then(|| corner(self.from)),
            to: (has_two_tiles || tool == Tool::Move).then(|| corner(self.to)),
            to_level: (tool == Tool::Move && self.to.y != self.from.y).then_some(self.to.y.into()),
            kind: (!self.kind.is_empty()).then(|| self.kind.to_string()),
            facing: self.facing.optional()?,
            walker: (self.walker != 0).then(|| convert::walker(self.walker)).transpose()?,
            creature: (self.creature != 0).then_some(self.creature),
            blueprint: (!self.blueprint.is_empty()).then(|| self.blueprint.to_string()),
            data: (!self.data.is_nil())
                .then(|| data::to_core(&self.data).map(Box::new))
                .transpose()?,
            permanent: self.permanent,
            ..Order::new(tool)
        })
    }
}
