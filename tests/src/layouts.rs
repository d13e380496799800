//! Prisons laid out at random, and the meals that people are seen to eat in them.

use crate::{random::Dice, worlds};
use std::collections::BTreeMap;
use stockade_core::{Activity, DAY, Order, Tool, World};

/// From one plot to the next, and the building on each from wall to wall.
const PLOT: i32 = 29;
const BUILDING: i32 = 25;
const PLOTS: i32 = 4;

/// Dormitories, a kitchen, one or two canteens, a shower and a yard on random plots inside a
/// fence. Each has one door, on a random side. There are three seats for every ten inmates.
pub fn scattered(seed: u64) -> World {
    let mut dice = Dice::new(seed);
    let (inmates, canteens, side) = (250 + dice.below(450), 1 + dice.below(2), PLOTS * PLOT + 12);
    let share = |count: i32, each: i32| (count + each - 1) / each;
    let mut rooms = vec![
        ("kitchen", "cooker", share(inmates, 30) + 1, [2, 3]),
        ("shower", "shower_head", inmates / 4, [1, 2]),
        ("yard", "", 0, [1, 1]),
    ];
    let tables = share(3 * inmates, 60 * canteens);
    rooms.extend((0..canteens).map(|_| ("canteen", "table", tables, [4, 4])));
    rooms.extend((0..9).map(|_| ("dormitory", "bed", share(inmates, 9), [2, 3])));

    let mut plots = Vec::from_iter(0..PLOTS * PLOTS);
    let mut orders = vec![
        Order::drag(Tool::Wall, 0, [3, 3], [side - 4; 2]).with_kind("fence"),
        Order::click(Tool::Door, 0, [5, 3]).with_kind("staff"),
    ];
    for (room, piece, count, pitch) in rooms {
        let plot = plots.swap_remove(dice.below(plots.len() as i32) as usize);
        let [x, y] = [plot % PLOTS, plot / PLOTS].map(|nth| 7 + nth * PLOT);
        let (far, along) = ([x + BUILDING, y + BUILDING], 1 + dice.below(BUILDING - 1));
        let doors = [[x + along, y], [x + along, far[1]], [x, y + along], [far[0], y + along]];
        orders.extend([
            Order::drag(Tool::Floor, 0, [x, y], far),
            Order::drag(Tool::Wall, 0, [x, y], far),
            Order::click(Tool::Door, 0, dice.pick(&doors)),
            Order::click(Tool::Fill, 0, [x + 1, y + 1]).with_kind(room),
        ]);
        let across = (BUILDING - 1) / pitch[0];
        let corner = |nth: i32| [x + 1 + nth % across * pitch[0], y + 1 + nth / across * pitch[1]];
        let pieces = (0..count).map(|nth| (piece, corner(nth)));
        let fitting = match room {
            "canteen" => Some(("serving_counter", [x + 1 + dice.below(20), far[1] - 1])),
            "dormitory" => Some(("toilet", [far[0] - 1, far[1] - 1])),
            _ => None,
        };
        let furnish = |(kind, tile)| Order::click(Tool::Furnish, 0, tile).with_kind(kind);
        orders.extend(pieces.chain(fitting).map(furnish));
    }
    orders.push(Order::new(Tool::Admit).with_count(inmates as u32));
    let mut world = worlds::flat(side.into(), side.into(), 1);
    world.apply_all(orders, |plan| assert_eq!(plan.counts().refused(), 0)).unwrap();
    assert_eq!(world.census().inmates, inmates as usize);
    world
}

/// Runs some days, and counts the meals at which each inmate is seen on a seat.
pub fn meals_seen(world: &mut World, days: u64) -> Vec<u32> {
    let inmates = worlds::of_kind(world, "inmate").map(|person| (person.number, (0, false)));
    let mut meals = BTreeMap::from_iter(inmates);
    for _ in 0..days * DAY / 50 {
        world.step(50);
        for person in worlds::of_kind(world, "inmate") {
            let is_eating = person.activity == Activity::Eating && person.is_settled();
            let (count, was_eating) = meals.get_mut(&person.number).unwrap();
            *count += u32::from(is_eating && !*was_eating);
            *was_eating = is_eating;
        }
    }
    meals.into_values().map(|meals| meals.0).collect()
}
