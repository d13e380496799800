//! Running the prison, and asking after it. These orders are submitted, like any other.

use super::StockadeWorld;
use crate::convert;
use crate::prison::{StockadeAlert, StockadeCensus, StockadeReport};
use godot::prelude::*;
use stockade_core::{DAY, Layout, Mind, Order, Tool};

#[godot_api(secondary)]
impl StockadeWorld {
    /// Replaces the world with a working prison of this many inmates: up to 100,800 in the layout
    /// `blocks`, or 30,000 in `central`.
    #[func]
    fn create_demo(
        &mut self,
        inmates: i64,
        #[opt(default = "")] seed: GString,
        #[opt(default = "blocks")] layout: GString,
    ) -> bool {
        self.replace(|| {
            let layout = match layout.to_string().as_str() {
                "blocks" => Layout::Blocks,
                "central" => Layout::CENTRAL,
                other => {
                    return Err(format!("the layout is \"blocks\" or \"central\", not {other:?}"));
                }
            };
            stockade_core::demo_of(layout, inmates, &seed.to_string())
                .map_err(|why| why.to_string())
        })
    }

    /// Whether the catalog has the prison's rules, as it does unless it says `base = "none"`.
    #[func]
    fn has_prison(&self) -> bool {
        self.ask(|world| world.catalog().kind_with(Mind::Inmate).is_some())
    }

    /// The day, counted from 1. A day is 7,200 ticks, and a world begins at 06:00.
    #[func]
    fn get_day(&self) -> i64 {
        self.ask(|world| world.clock().day() as i64)
    }

    /// Hours since midnight.
    #[func]
    fn get_hour(&self) -> f64 {
        self.ask(|world| 24.0 * world.clock().into_day() as f64 / DAY as f64)
    }

    /// The time as players read it, such as `Day 1, 06:00`.
    #[func]
    fn get_time_text(&self) -> String {
        self.ask(|world| world.clock().to_string())
    }

    /// The name of each hour's slot, from midnight. [method get_kinds] with `TOOL_SCHEDULE` lists them.
    #[func]
    fn get_timetable(&self) -> PackedStringArray {
        self.ask(|world| {
            convert::strings(world.timetable().map(|slot| world.catalog().slots.name(slot)))
        })
    }

    /// Whether cell doors are locked now.
    #[func]
    fn is_locked_up(&self) -> bool {
        self.ask(|world| world.is_locked())
    }

    /// Submits an order that gives some hours of the timetable, from `hour` on, to a slot.
    #[func]
    fn schedule(
        &mut self,
        hour: i64,
        slot: String,
        #[opt(default = 1)] hours: i64,
        #[opt(default = false)] permanent: bool,
    ) -> bool {
        self.order(Order {
            hour: Some(hour),
            count: Some(hours),
            permanent,
            ..Order::new(Tool::Schedule).with_kind(&slot)
        })
    }

    /// Whether newcomers are sent for whenever a bed is free.
    #[func]
    fn is_intake_open(&self) -> bool {
        self.ask(|world| world.is_intake_open())
    }

    /// Submits an order that opens or closes intake. Unless it is `permanent`, it can be undone.
    #[func]
    fn set_intake_open(&mut self, is_open: bool, #[opt(default = false)] permanent: bool) -> bool {
        let order = Order::new(Tool::Intake).with_kind(if is_open { "open" } else { "closed" });
        self.order(Order { permanent, ..order })
    }

    /// Submits an order that puts new inmates straight into free beds, as far as there are any.
    #[func]
    fn admit_inmates(&mut self, #[opt(default = 1)] count: i64) -> bool {
        self.order(Order { count: Some(count), ..Order::new(Tool::Admit) })
    }

    /// Submits an order for guards to walk in from the map's edge.
    #[func]
    fn hire_guards(
        &mut self,
        #[opt(default = 1)] count: i64,
        #[opt(default = false)] permanent: bool,
    ) -> bool {
        self.order_for(Order::new(Tool::Hire), count, permanent)
    }

    /// Submits an order for the latest guards to leave.
    #[func]
    fn lay_off_guards(
        &mut self,
        #[opt(default = 1)] count: i64,
        #[opt(default = false)] permanent: bool,
    ) -> bool {
        self.order_for(Order::new(Tool::LayOff), count, permanent)
    }

    /// Submits an order for staff of any kind that [method get_kinds] lists for `TOOL_HIRE`.
    #[func]
    fn hire(
        &mut self,
        kind: String,
        #[opt(default = 1)] count: i64,
        #[opt(default = false)] permanent: bool,
    ) -> bool {
        self.order_for(Order::new(Tool::Hire).with_kind(&kind), count, permanent)
    }

    /// Submits an order for the latest of a kind to leave.
    #[func]
    fn lay_off(
        &mut self,
        kind: String,
        #[opt(default = 1)] count: i64,
        #[opt(default = false)] permanent: bool,
    ) -> bool {
        self.order_for(Order::new(Tool::LayOff).with_kind(&kind), count, permanent)
    }

    /// How many there are of one of the catalog's kinds of agent, less those who are leaving.
    #[func]
    fn get_headcount(&self, kind: String) -> i64 {
        self.ask(|world| {
            world.catalog().agents.find(&kind).map_or(0, |kind| world.headcount(kind) as i64)
        })
    }

    /// The player's money. In a sandbox that is only fees, and what [method add_money] has added.
    #[func]
    fn get_balance(&self) -> i64 {
        self.ask(|world| world.balance())
    }

    /// Counts everyone.
    #[func]
    fn get_census(&self) -> Option<Gd<StockadeCensus>> {
        self.ask(|world| Some(StockadeCensus::of(world)))
    }

    /// What is wrong with the prison, the most urgent first. This reads each person, so a large
    /// prison should not ask every frame.
    #[func]
    fn get_alerts(&self) -> Array<Gd<StockadeAlert>> {
        self.ask(|world| world.alerts().iter().map(StockadeAlert::of).collect())
    }

    /// The reports of the last 30 days on which the prison ran, the latest last.
    #[func]
    fn get_reports(&self) -> Array<Gd<StockadeReport>> {
        self.ask(|world| {
            world
                .prison()
                .reports()
                .iter()
                .map(|report| StockadeReport::of(report, world.catalog()))
                .collect()
        })
    }

    /// The shortest walk from a cell off the map, or nothing if there is none. `role` is an
    /// [enum Role], and is inmate if left out.
    #[func]
    fn find_way_out(
        &mut self,
        from: Vector3i,
        #[opt(default = 2)] role: i64,
    ) -> PackedVector3Array {
        let path =
            self.read(|world| Ok(world.way_out(convert::role(world, role)?, convert::cell(from))));
        path.flatten().map(|path| convert::points(path.cells())).unwrap_or_default()
    }

    /// How many people the room at a cell has places for, whether or not it works.
    #[func]
    fn get_capacity_at(&self, cell: Vector3i) -> u32 {
        self.ask(|world| {
            world
                .rooms()
                .at(world.grid(), convert::cell(cell))
                .map_or(0, |room| world.capacity(&room))
        })
    }

    /// Those places: the cells at which the room's furniture is used, or else its bare cells.
    #[func]
    fn get_places_at(&self, cell: Vector3i) -> PackedVector3Array {
        self.ask(|world| {
            let room = world.rooms().at(world.grid(), convert::cell(cell));
            convert::points(room.map(|room| world.places(&room)).unwrap_or_default().into_iter())
        })
    }
}

impl StockadeWorld {
    fn order_for(&mut self, order: Order, count: i64, permanent: bool) -> bool {
        self.order(Order { count: Some(count), permanent, ..order })
    }

    pub(super) fn order(&mut self, order: Order) -> bool {
        self.change(|world| world.submit(order).map_err(|why| why.to_string())).is_some()
    }
}
