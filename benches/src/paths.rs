//! First-time paths against `grid_pathfinding`, and trips to bed in a large prison.

use crate::micro::Sides;
use criterion::Criterion;
use grid_pathfinding::PathingGrid;
use grid_util::{ValueGrid, point::Point};
use std::collections::HashSet;
use stockade_core::{Cell, Role, World};
use stockade_tests::maps::{Course, Trip};
use stockade_tests::{naive::Map, naive_paths::agree, random::Dice, worlds};

const PASSES: usize = 10;

/// Each trip once, in a copy of a world that has its regions, as a peer has its grid, and that has
/// never been asked for a path.
fn first_trips(sides: &mut Sides, side: &str, world: &World, role: Role, trips: &[Trip]) {
    let different: HashSet<_> = trips.iter().map(|trip| (trip.from, trip.to)).collect();
    assert_eq!(different.len(), trips.len(), "no trip is asked twice");
    let fresh = || {
        let world = World::from_state(world.state().clone()).unwrap();
        world.navigator(role).region_at(trips[0].from).unwrap();
        assert_eq!(world.navigator(role).effort().searches, 0);
        world
    };
    let find = |world: &mut World| {
        let navigator = world.navigator(role);
        Vec::from_iter(trips.iter().map(|trip| {
            let path = navigator.find_path(trip.from, trip.to).unwrap();
            let mut cells = Vec::with_capacity(path.steps() + 1);
            path.cells().for_each(|cell| cells.push(cell));
            cells
        }))
    };
    let map = Map::of(world);
    sides.time(side, fresh, find, |_, paths| {
        for (trip, cells) in trips.iter().zip(paths) {
            let length = map.length_of(&cells, role);
            assert!(trip.length.is_none_or(|published| agree(length, published)));
        }
    });
}

pub fn across(criterion: &mut Criterion, (name, world, trips): &Course) {
    let map = Map::of(world);
    let mut grid = PathingGrid::new(map.size.width() as usize, map.size.height() as usize, false);
    map.cells().for_each(|cell| grid.set(cell.x, cell.y, map.at(cell).wall.is_some()));
    grid.generate_components();
    let theirs = |trip: &Trip| {
        let [from, to] = [trip.from, trip.to].map(|cell| Point::new(cell.x, cell.y));
        grid.get_path_single_goal(from, to, false)
    };
    let mut sides = Sides::of(criterion, format!("path/{name}"), PASSES, trips.len());
    first_trips(&mut sides, "ours from Rust", world, Role::STAFF, trips);
    sides.time(
        "grid_pathfinding",
        || (),
        |()| Vec::from_iter(trips.iter().map(theirs)),
        |(), paths| assert!(paths.iter().all(Option::is_some)),
    );
}

/// From anywhere within 100 tiles to a cell's tile.
pub fn to_bed(criterion: &mut Criterion) {
    let (world, mut dice) = (worlds::prison_with_doors(1024), Dice::new(4));
    let navigator = world.navigator(Role::INMATE);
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
    let mut sides = Sides::of(criterion, "path-to-bed/prison-1024".into(), PASSES, trips.len());
    first_trips(&mut sides, "stockade", &world, Role::INMATE, &trips);
}
