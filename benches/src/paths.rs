//! First-time paths against `grid_pathfinding`, and trips to bed in a large prison.

use crate::timing::{compare, timed};
use grid_pathfinding::PathingGrid;
use grid_util::{ValueGrid, point::Point};
use std::collections::HashSet;
use std::time::Duration;
use stockade_core::{Cell, Role, World};
use stockade_tests::maps::{Course, Trip};
use stockade_tests::{naive::Map, naive_paths::agree, random::Dice, worlds};

const PASSES: usize = 3;

/// Each trip once, in a copy of a world that has its regions, as a peer has its grid, and that has
/// never been asked for a path.
fn first_trips(world: &World, map: &Map, role: Role, trips: &[Trip]) -> Vec<Duration> {
    let different: HashSet<_> = trips.iter().map(|trip| (trip.from, trip.to)).collect();
    assert_eq!(different.len(), trips.len(), "no trip is asked twice");
    let world = World::from_state(world.state().clone()).unwrap();
    let navigator = world.navigator(role);
    navigator.region_at(trips[0].from).unwrap();
    assert_eq!(navigator.effort().searches, 0);
    let time = |trip: &Trip| {
        let (time, cells) = timed(|| {
            let path = navigator.find_path(trip.from, trip.to).unwrap();
            let mut cells = Vec::with_capacity(path.steps() + 1);
            path.cells().for_each(|cell| cells.push(cell));
            cells
        });
        let length = map.length_of(&cells, role);
        assert!(trip.length.is_none_or(|published| agree(length, published)));
        time
    };
    trips.iter().map(time).collect()
}

pub fn across((name, world, trips): &Course) {
    let map = Map::of(world);
    let mut grid = PathingGrid::new(map.size.width() as usize, map.size.height() as usize, false);
    map.cells().for_each(|cell| grid.set(cell.x, cell.y, map.at(cell).wall.is_some()));
    grid.generate_components();
    let theirs = |trip: &Trip| {
        let [from, to] = [trip.from, trip.to].map(|cell| Point::new(cell.x, cell.y));
        timed(|| grid.get_path_single_goal(from, to, false).unwrap()).0
    };
    compare("path", name, ["ours from Rust", "grid_pathfinding"], PASSES, || {
        [first_trips(world, &map, Role::Staff, trips), trips.iter().map(theirs).collect()]
    });
}

/// From anywhere within 100 tiles to a cell's tile.
pub fn to_bed() {
    let (world, mut dice) = (worlds::prison_with_doors(1024), Dice::new(4));
    let (navigator, map) = (world.navigator(Role::Inmate), Map::of(&world));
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
    compare("path-to-bed", "prison-1024", ["stockade"], PASSES, || {
        [first_trips(&world, &map, Role::Inmate, &trips)]
    });
}
