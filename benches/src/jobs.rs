//! A tick of 1,000 builders, with few jobs queued and with many.
//!
//! Each builder starts at a plot of their own, whose rows are floor and wall by turns. With a short
//! queue a plot is ordered a tile at a time, one ahead of the tile in hand, and that is not timed. So
//! the builders have the same plots on every side.

use crate::timing::{mean, report, steady, timed};
use std::time::Duration;
use stockade_core::{Cell, Order, Tool, Waiting, World};
use stockade_tests::worlds::flat;

const BUILDERS: i32 = 1000;
const PLOT: i32 = 13;
const TICKS: usize = 600;

#[derive(Clone, Copy, PartialEq)]
enum Queue {
    Short,
    Long,
    WithUnreachable,
}

/// The order for one tile of a plot. They run to and fro.
fn tile(plot: i32, nth: i32) -> (Cell, Order) {
    let (row, along) = (nth / PLOT, nth % PLOT);
    let (x, y) = (
        4 + plot % 32 * 15 + if row % 2 == 0 { along } else { PLOT - 1 - along },
        4 + plot / 32 * 15 + row,
    );
    (
        Cell::new(x, y, 0),
        Order::click(if row % 2 == 0 { Tool::Floor } else { Tool::Wall }, 0, [x, y]),
    )
}

fn site(queue: Queue) -> World {
    let mut world = flat(600, 490, 1);
    world.apply(&Order::drag(Tool::Wall, 0, [488, 190], [589, 291])).unwrap();
    world.begin_career(Some(1_000_000_000));
    let builders = |order: Order| order.with_kind("builder");
    world.apply(&builders(Order::new(Tool::LayOff).with_count(8))).unwrap();
    for plot in 0..BUILDERS {
        let Cell { x, y, .. } = tile(plot, 0).0;
        world.apply(&builders(Order::click(Tool::Hire, 0, [x - 1, y]))).unwrap();
        for row in (0..PLOT).filter(|_| queue != Queue::Short) {
            let tool = tile(plot, row * PLOT).1.tool;
            world.apply(&Order::drag(tool, 0, [x, y + row], [x + PLOT - 1, y + row])).unwrap();
        }
    }
    if queue == Queue::WithUnreachable {
        world.apply(&Order::drag(Tool::Floor, 0, [489, 191], [588, 290])).unwrap();
    }
    world
}

/// The time of each tick, and how many jobs were finished.
fn work(queue: Queue) -> (Vec<Duration>, u32) {
    let (mut world, mut ordered) = (site(queue), vec![0; BUILDERS as usize]);
    let built = |world: &World| {
        world
            .grid()
            .size()
            .chunks()
            .map(|pos| world.grid().chunk(pos).developed().count())
            .sum::<u32>()
    };
    let before = built(&world);
    let mut tick = || {
        for (plot, ordered) in (0..).zip(&mut ordered).filter(|_| queue == Queue::Short) {
            let is_open = |world: &World, nth| {
                let (cell, order) = tile(plot, nth);
                world.grid().get(order.tool.layer().unwrap(), cell).is_none()
            };
            while *ordered < PLOT * PLOT
                && (0..*ordered).filter(|&nth| is_open(&world, nth)).count() < 2
            {
                world.apply(&tile(plot, *ordered).1).unwrap();
                *ordered += 1;
            }
        }
        timed(|| world.step(1)).0
    };
    let ticks = (0..TICKS).map(|_| tick()).collect();
    let jobs = world.jobs().unwrap();
    let unreachable = jobs.iter().filter(|job| job.waiting == Some(Waiting::NoWay)).count();
    assert_eq!(unreachable, if queue == Queue::WithUnreachable { 10_000 } else { 0 });
    assert!(queue == Queue::Short || jobs.count() >= 100_000 + unreachable as u32);
    world.audit().unwrap();
    (ticks, built(&world) - before)
}

pub fn ticks() {
    let mut finished = [0; 3];
    let times = steady(3, || {
        let sides = [Queue::Short, Queue::Long, Queue::WithUnreachable].map(work);
        finished = sides.each_ref().map(|side| side.1);
        sides.map(|side| side.0)
    });
    for (side, queue) in [(1, "100,000 queued"), (2, "10,000 more out of reach")] {
        for (side, name) in [(side, "stockade"), (0, "ours with 1,000")] {
            let tick = mean(&times[side]);
            report("jobs", &format!("a tick, {queue}"), name, tick);
            report(
                "jobs",
                &format!("a finished job, {queue}"),
                name,
                tick * TICKS as f64 / f64::from(finished[side]),
            );
        }
    }
}
