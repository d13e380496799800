//! Fields against the `pathfinding` crate's Dijkstra.

use crate::timing::{compare, timed};
use stockade_core::{Cell, Goals, Role, World};
use stockade_tests::{naive::Map, naive_paths::agree, worlds};

pub fn floors() {
    field("prison-256", &worlds::prison_with_doors(256));
    field("prison-1024", &worlds::prison_with_doors(1024));
    field("empty-256", &worlds::flat(256, 256, 1));
    field("random-256", &worlds::random_walls(256, 30));
}

/// Each pass has another goal near the middle, so no field is made twice.
fn field(name: &str, world: &World) {
    let (navigator, map) = (world.navigator(Role::Staff), Map::of(world));
    let middle = map.size.width() / 2;
    let near_middle = (0..middle).map(|x| Cell::new(middle + x, middle + 5, 0));
    let mut goals = near_middle.filter(|&cell| {
        map.cells().take(9 * middle as usize).any(|far| navigator.check_reach(cell, far).is_ok())
    });

    // The peer gets a border of walls, so that it needs no checks of bounds.
    let stride = 2 * middle + 2;
    let is_open: Vec<bool> = (0..stride * stride)
        .map(|n| map.is_walkable(Cell::new(n % stride - 1, n / stride - 1, 0), Role::Staff))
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

    compare("field", name, ["stockade", "pathfinding"], 15, || {
        let goal = goals.next().unwrap();
        let distances = map.distances(&[goal], Role::Staff);
        let distance = |cell: &Cell| Some(distances[map.index(*cell)]).filter(|d| d.is_finite());
        let farthest = map.cells().max_by_key(|cell| distance(cell).map(f64::to_bits)).unwrap();

        let (ours, flow) = timed(|| navigator.flow(&Goals::new([goal]), farthest).unwrap());
        assert!(agree(flow.distance, distances[map.index(farthest)]));
        let start = (goal.y + 1) * stride + goal.x + 1;
        let (theirs, reached) = timed(|| pathfinding::prelude::dijkstra_all(&start, successors));
        assert_eq!(reached.len() + 1, map.cells().filter_map(|cell| distance(&cell)).count());
        [vec![ours], vec![theirs]]
    });
}
