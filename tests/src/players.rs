//! Scripted players of a career, who give only the orders that a player has.

use stockade_core::{GrantStanding, HOUR, Order, Tool, World};

macro_rules! blueprint {
    ($name:literal) => {
        include_str!(concat!("../../godot_project/game/blueprints/built_in/", $name, ".txt"))
    };
}

/// The game's own blueprint for eight beds in one room.
pub const DORMITORY: &str = blueprint!("dormitory");
/// Likewise for 24 seats and three cookers.
const CANTEEN: &str = blueprint!("canteen_and_kitchen");

/// The grants that the careful player's plans will finish, in that order.
const GRANTS: [&str; 7] =
    ["first_cells", "two_dozen", "good_report", "hot_meals", "honest_work", "fifty", "hundred"];
/// The same for the ambitious one.
const LATER_GRANTS: [&str; 16] = [
    "first_cells",
    "two_dozen",
    "good_report",
    "hot_meals",
    "honest_work",
    "fifty",
    "hundred",
    "sick_bay",
    "company",
    "housekeeping",
    "home_comforts",
    "tight_ship",
    "two_hundred",
    "industry",
    "in_the_black",
    "model_prison",
];
const INMATES_PER_GUARD: usize = 20;
const INMATES_PER_COOK: usize = 40;
const LOAN_STEP: i64 = 5000;

/// An order for one copy of a blueprint on the ground.
pub fn stamp(blueprint: &str, corner: [i32; 2]) -> Order {
    Order { blueprint: Some(blueprint.into()), ..Order::click(Tool::Stamp, 0, corner) }
}

/// Gives an order, and returns whether nothing in it was refused.
pub fn give(world: &mut World, order: &Order) -> bool {
    let plan = world.apply(order).unwrap();
    plan.counts().refused() == 0 && (plan.reasons().is_empty() || plan.changes_anything())
}

/// What some orders would cost.
pub fn cost(world: &World, orders: &[Order]) -> i64 {
    orders.iter().map(|order| world.preview(order).unwrap().cost()).sum()
}

/// A fenced prison for eight, with room to grow, on a map of at least 96 tiles a side.
fn first_prison() -> Vec<Order> {
    vec![
        Order { to: Some([36, 32]), ..stamp(blueprint!("cell"), [12, 28]) },
        stamp(CANTEEN, [12, 36]),
        stamp(blueprint!("showers"), [31, 36]),
        Order::drag(Tool::Room, 0, [41, 36], [54, 44]).with_kind("yard"),
        Order::drag(Tool::Wall, 0, [8, 6], [80, 60]).with_kind("fence"),
        Order::click(Tool::Door, 0, [8, 34]).with_kind("staff"),
    ]
}

/// What takes that to 112 beds, a purchase at a time.
fn extensions() -> Vec<Vec<Order>> {
    let corners = [[39, 26], [52, 26], [65, 26]].into_iter();
    let rows = [17, 8].into_iter().flat_map(|y| (0..5).map(move |n| [12 + 13 * n, y]));
    let mut all = Vec::from_iter(corners.chain(rows).map(|at| vec![stamp(DORMITORY, at)]));
    let room = |kind, x| {
        let walls = Order::drag(Tool::Room, 0, [x, 50], [x + 10, 56]).with_kind(kind);
        vec![walls, Order::click(Tool::Door, 0, [x + 5, 56])]
    };
    let furnish = |kind, from, to| vec![Order::drag(Tool::Furnish, 0, from, to).with_kind(kind)];
    all.insert(2, [room("workshop", 12), furnish("workbench", [13, 51], [19, 51])].concat());
    all.insert(5, vec![stamp(CANTEEN, [58, 36]), stamp(blueprint!("showers"), [31, 43])]);
    all.insert(7, [room("common_room", 26), furnish("table", [28, 51], [31, 51])].concat());
    all
}

/// What the other grants ask for, in that first prison.
fn amenities() -> Vec<Vec<Order>> {
    let furnish = |kind, from, to| Order::drag(Tool::Furnish, 0, from, to).with_kind(kind);
    let room = |kind, [x, right]: [i32; 2], pieces: Vec<Order>| {
        let walls = Order::drag(Tool::Room, 0, [x, 50], [right, 56]).with_kind(kind);
        [vec![walls, Order::click(Tool::Door, 0, [x + 2, 56])], pieces].concat()
    };
    let in_cells =
        |kind, [x, y]: [i32; 2]| (0..8).map(move |n| furnish(kind, [x + 3 * n, y], [x + 3 * n, y]));
    vec![
        room("infirmary", [38, 43], vec![furnish("medical_bed", [39, 51], [40, 51])]),
        room("visitation", [45, 50], vec![furnish("visiting_table", [46, 51], [47, 51])]),
        room("staff_room", [52, 57], vec![furnish("sofa", [53, 51], [53, 51])]),
        in_cells("television", [14, 30]).chain(in_cells("plant", [13, 31])).collect(),
        vec![Order::drag(Tool::Floor, 0, [13, 29], [35, 31]).with_kind("wood")],
        vec![furnish("phone", [27, 55], [28, 55])],
    ]
}

/// Builds what pays, when there is the money and a day's costs besides.
#[derive(Clone)]
pub struct Careful {
    /// Whether they go to the bank.
    pub borrows: bool,
    /// The grants that they take on.
    pub grants: &'static [&'static str],
    /// The hours in which they wanted to build and had not the money.
    pub hours_short: u32,
    projects: std::collections::VecDeque<Vec<Order>>,
}

impl Default for Careful {
    fn default() -> Careful {
        let projects = [first_prison()].into_iter().chain(extensions()).collect();
        Careful { borrows: false, grants: &GRANTS, hours_short: 0, projects }
    }
}

impl Careful {
    /// One who goes on to every grant, with four such prisons side by side on a map 340 tiles wide.
    pub fn ambitious() -> Careful {
        let mut player = Careful { grants: &LATER_GRANTS, ..Careful::default() };
        let one = player.projects.clone();
        player.projects.extend(amenities());
        for east in [80, 160, 240] {
            let moved = |tile: Option<[i64; 2]>| tile.map(|[x, y]| [x + east, y]);
            let moved = |order: &Order| Order {
                from: moved(order.from),
                to: moved(order.to),
                ..order.clone()
            };
            player.projects.extend(one.iter().map(|project| project.iter().map(moved).collect()));
        }
        player.projects.push_back(vec![
            Order::drag(Tool::Furnish, 0, [13, 53], [19, 53]).with_kind("workbench"),
        ]);
        player
    }

    /// Gives the orders of one hour, and runs it.
    pub fn play_hour(&mut self, world: &mut World) {
        take_grants(world, self.grants);
        let first_grant = world.checklist(0);
        let is_ready = first_grant[..6].iter().all(|goal| goal.done >= goal.wanted);
        if is_ready {
            staff(world);
            (!world.is_intake_open()).then(|| give(world, &Order::new(Tool::Intake)));
        }
        if is_ready || first_grant[0].planned == 0 {
            self.build(world);
        }
        world.step(HOUR);
    }

    /// Orders the next thing, if it can be paid for.
    pub fn build(&mut self, world: &mut World) {
        let Some(project) = self.projects.front() else { return };
        let wanted = cost(world, project) + world.forecast().spent;
        while self.borrows && world.balance() < wanted {
            let borrow = Order { amount: Some(LOAN_STEP), ..Order::new(Tool::Borrow) };
            if !give(world, &borrow) {
                break;
            }
        }
        if world.balance() < wanted {
            self.hours_short += 1;
            return;
        }
        for order in self.projects.pop_front().into_iter().flatten() {
            assert!(give(world, &order), "{:?}", world.preview(&order).unwrap().reasons());
        }
    }
}

fn take_grants(world: &mut World, names: &[&str]) {
    for name in names {
        let (career, catalog) = (world.career().unwrap(), world.catalog());
        let standing = career.standing(catalog, catalog.grants.find(name).unwrap());
        if standing == Some(GrantStanding::Offered) && career.has_room_for_grant(catalog) {
            assert!(give(world, &Order::new(Tool::TakeGrant).with_kind(name)));
        }
    }
}

/// Hires one more of each kind of staff, if the inmates call for that.
pub fn staff(world: &mut World) {
    let inmates = world.census().inmates;
    let guards = inmates.div_ceil(INMATES_PER_GUARD).max(1);
    let (cooks, others) = ((inmates + 20) / INMATES_PER_COOK, inmates / 105);
    for (kind, wanted) in
        [("guard", guards), ("cook", cooks), ("doctor", others), ("janitor", others)]
    {
        if world.headcount(world.catalog().agents.find(kind).unwrap()) < wanted {
            give(world, &Order::new(Tool::Hire).with_kind(kind));
        }
    }
}
