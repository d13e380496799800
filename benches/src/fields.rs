//! Fields against the `pathfinding` crate's Dijkstra.

use crate::micro::Sides;
use criterion::Criterion;
use pathfinding::prelude::dijkstra_all;
use stockade_core::{Cell, Goals, Role, World};
use stockade_tests::{naive::Map, naive_paths::agree, worlds};

const PASSES: usize = 15;

/// A goal, and what a plain Dijkstra finds from it.
struct Spread {
    goal: Cell,
    farthest: Cell,
    distance: f64,
    tiles: usize,
}

pub fn floors(criterion: &mut Criterion) {
    field(criterion, "prison-256", &worlds::prison_with_doors(256));
    field(criterion, "prison-1024", &worlds::prison_with_doors(1024));
    field(criterion, "empty-256", &worlds::flat(256, 256, 1));
    field(criterion, "random-256", &worlds::random_walls(256, 30));
}

/// Each pass has another goal near the middle, so no field is made twice.
fn field(criterion: &mut Criterion, name: &str, world: &World) {
    let (navigator, map) = (world.navigator(Role::STAFF), Map::of(world));
    let middle = map.size.width() / 2;
    let near_middle = (0..middle).map(|x| Cell::new(middle + x, middle + 5, 0));
    let goals = near_middle.filter(|&cell| {
        map.cells().take(9 * middle as usize).any(|far| navigator.check_reach(cell, far).is_ok())
    });

    // The peer gets a border of walls, so that it needs no checks of bounds.
    let stride = 2 * middle + 2;
    let is_open: Vec<bool> = (0..stride * stride)
        .map(|n| map.is_walkable(Cell::new(n % stride - 1, n / stride - 1, 0), Role::STAFF))
        .collect();
    let is_open = |tile: i32| is_open[tile as usize];
    let successors = |&tile: &i32| {
        let steps =
            [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter();
        steps
            .filter(move |(x, y)| {
                is_open(tile + x) && is_open(tile + y * stride) && is_open(tile + x + y * stride)
            })
            .map(move |(x, y)| (tile + x + y * stride, if x * y == 0 { 408 } else { 577 }))
    };

    let spread = |goal| {
        let distances = map.distances(&[goal], Role::STAFF);
        let distance = |cell: &Cell| Some(distances[map.index(*cell)]).filter(|d| d.is_finite());
        let farthest = map.cells().max_by_key(|cell| distance(cell).map(f64::to_bits)).unwrap();
        let tiles = map.cells().filter_map(|cell| distance(&cell)).count();
        Spread { goal, farthest, distance: distances[map.index(farthest)], tiles }
    };
    // The first is for the pass that warms up.
    let spreads = Vec::from_iter(goals.take(1 + PASSES).map(spread));
    let (mut ours, mut theirs) = (spreads.iter(), spreads.iter());

    let mut sides = Sides::of(criterion, format!("field/{name}"), PASSES, 1);
    sides.time(
        "stockade",
        || ours.next().unwrap(),
        |spread| navigator.flow(&Goals::new([spread.goal]), spread.farthest).unwrap(),
        |spread, flow| assert!(agree(flow.distance, spread.distance)),
    );
    sides.time(
        "pathfinding",
        || theirs.next().unwrap(),
        |Spread { goal, .. }| dijkstra_all(&((goal.y + 1) * stride + goal.x + 1), successors),
        |spread, reached| assert_eq!(reached.len() + 1, spread.tiles),
    );
}
