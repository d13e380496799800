//! Paths against `grid_pathfinding`, fields against the `pathfinding` crate's Dijkstra, and trips
//! to bed in a large prison.

use criterion::Criterion;
use grid_pathfinding::PathingGrid;
use grid_util::{ValueGrid, point::Point};
use std::hint::black_box;
use std::time::Instant;
use stockade_core::{Cell, Goals, Role, World};
use stockade_tests::maps::{self, Course, Trip};
use stockade_tests::{naive::Map, naive_paths::agree, random::Dice, worlds};

pub fn bench(criterion: &mut Criterion) {
    for course in maps::benchmarked() {
        paths(criterion, &course);
    }
    for (name, world) in [
        ("prison-256", worlds::prison_with_doors(256)),
        ("prison-1024", worlds::prison_with_doors(1024)),
        ("empty-256", worlds::flat(256, 256, 1)),
        ("random-256", worlds::random_walls(256, 30)),
    ] {
        field(criterion, name, &world);
    }
    trips_to_bed(criterion);
}

/// Times one pass over some trips as the mean time of a trip.
fn time_trips(
    criterion: &mut Criterion,
    id: &str,
    trips: &[Trip],
    mut find: impl FnMut(&Trip) -> usize,
) {
    criterion.bench_function(id, |b| {
        b.iter_custom(|passes| {
            let started = Instant::now();
            (0..passes).flat_map(|_| trips).for_each(|trip| _ = black_box(find(trip)));
            started.elapsed() / trips.len() as u32
        });
    });
}

fn paths(criterion: &mut Criterion, (name, world, trips): &Course) {
    let (navigator, map) = (world.navigator(Role::Staff), Map::of(world));
    for trip in trips {
        let cells: Vec<Cell> = navigator.find_path(trip.from, trip.to).unwrap().cells().collect();
        let length = map.length_of(&cells, Role::Staff);
        assert!(trip.length.is_none_or(|published| agree(length, published)));
    }
    time_trips(criterion, &format!("path/{name}/ours from Rust"), trips, |trip| {
        let path = navigator.find_path(trip.from, trip.to).unwrap();
        let mut cells = Vec::with_capacity(path.steps() + 1);
        path.cells().for_each(|cell| cells.push(cell));
        black_box(cells).len()
    });

    let mut grid = PathingGrid::new(map.size.width() as usize, map.size.height() as usize, false);
    map.cells().for_each(|cell| grid.set(cell.x, cell.y, map.at(cell).wall.is_some()));
    grid.generate_components();
    time_trips(criterion, &format!("path/{name}/grid_pathfinding"), trips, |trip| {
        let [from, to] = [trip.from, trip.to].map(|cell| Point::new(cell.x, cell.y));
        grid.get_path_single_goal(from, to, false).unwrap().len()
    });
}

fn field(criterion: &mut Criterion, name: &str, world: &World) {
    let (navigator, map) = (world.navigator(Role::Staff), Map::of(world));
    let middle = map.size.width() / 2;
    let near_middle = (0..middle).map(|x| Cell::new(middle + x, middle + 5, 0));
    let reaches_far = |&cell: &Cell| {
        map.cells().take(9 * middle as usize).any(|far| navigator.check_reach(cell, far).is_ok())
    };
    let goal = near_middle.into_iter().find(reaches_far).unwrap();
    let distances = map.distances(&[goal], Role::Staff);
    let distance =
        |cell: &Cell| Some(distances[map.index(*cell)]).filter(|d| d.is_finite()).map(f64::to_bits);
    let farthest = map.cells().max_by_key(distance).unwrap();

    // A goal off the map is ignored, but makes the set a new one, so no field is reused.
    let mut novelty = 0;
    let mut whole_field = || {
        novelty -= 1;
        navigator.flow(&Goals::new([goal, Cell::new(novelty, 0, 0)]), farthest).unwrap().distance
    };
    assert!(agree(whole_field(), distances[map.index(farthest)]));
    criterion.bench_function(&format!("field/{name}/stockade"), |b| b.iter(&mut whole_field));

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
    let theirs =
        || pathfinding::prelude::dijkstra_all(&((goal.y + 1) * stride + goal.x + 1), successors);
    assert_eq!(
        theirs().len() + 1,
        distances.iter().filter(|distance| distance.is_finite()).count()
    );
    criterion.bench_function(&format!("field/{name}/pathfinding"), |b| b.iter(theirs));
}

/// From anywhere within 100 tiles to a cell's tile.
fn trips_to_bed(criterion: &mut Criterion) {
    let (world, mut dice) = (worlds::prison_with_doors(1024), Dice::new(4));
    let navigator = world.navigator(Role::Inmate);
    let trips = std::iter::repeat_with(|| {
        let to = dice.cell(world.grid().size());
        Trip {
            from: Cell::new(to.x + dice.below(201) - 100, to.y + dice.below(201) - 100, 0),
            to,
            length: None,
        }
    });
    let to_bed = trips
        .filter(|trip| trip.to.y % 15 < 10 && navigator.check_reach(trip.from, trip.to).is_ok());
    let trips: Vec<Trip> = to_bed.take(5000).collect();
    time_trips(criterion, "path-to-bed/prison-1024/stockade", &trips, |trip| {
        navigator.find_path(trip.from, trip.to).unwrap().steps()
    });
}
