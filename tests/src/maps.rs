//! Maps with trips across them: Moving AI's benchmarks, and generated ones of other shapes.

use crate::{random::Dice, worlds};
use std::{fs, path::PathBuf};
use stockade_core::{Cell, Layer, Role, World};

/// A journey, with its published length if it has one.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Trip {
    pub from: Cell,
    pub to: Cell,
    pub length: Option<f64>,
}

/// A named world and some trips in it.
pub type Course = (String, World, Vec<Trip>);

fn walled(width: i32, height: i32, mut is_wall: impl FnMut(i32, i32) -> bool) -> World {
    worlds::from_tiles(width, height, |x, y| {
        Vec::from_iter(is_wall(x, y).then_some((Layer::Wall, 0)))
    })
}

/// A folder of other people's files, under `$STOCKADE_TEST_DATA`. A test that calls this is marked
/// `#[cfg_attr(not(test_data), ignore = "needs STOCKADE_TEST_DATA")]`.
pub fn outside_data(folder: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("STOCKADE_TEST_DATA").expect("set STOCKADE_TEST_DATA"))
        .join(folder)
}

/// The Moving AI maps, each with at most `most` of its scenarios, evenly spread.
pub fn moving_ai(most: usize) -> Vec<Course> {
    let files = fs::read_dir(outside_data("movingai")).unwrap();
    let mut maps: Vec<PathBuf> = files.map(|file| file.unwrap().path()).collect();
    maps.retain(|path| path.extension().is_some_and(|ending| ending == "map"));
    assert!(!maps.is_empty(), "the folder holds no map");
    maps.sort();
    let read = |path: &PathBuf| {
        let map = fs::read_to_string(path).unwrap();
        let rows: Vec<&[u8]> = map.lines().skip(4).map(str::as_bytes).collect();
        let world = walled(rows[0].len() as i32, rows.len() as i32, |x, y| {
            !b".G".contains(&rows[y as usize][x as usize])
        });
        let scenarios = fs::read_to_string(path.with_extension("map.scen")).unwrap();
        let trips =
            scenarios.lines().skip(1).step_by(scenarios.lines().count().div_ceil(most)).map(
                |line| {
                    let numbers: Vec<f64> =
                        line.split_whitespace().skip(4).map(|word| word.parse().unwrap()).collect();
                    let cell = |at: usize| Cell::new(numbers[at] as i32, numbers[at + 1] as i32, 0);
                    Trip { from: cell(0), to: cell(2), length: Some(numbers[4]) }
                },
            );
        (path.file_stem().unwrap().to_string_lossy().into_owned(), world, trips.collect())
    };
    maps.iter().map(read).collect()
}

/// Caves, a one-tile maze, streets and rooms of mixed sizes, each with random trips that can be made.
pub fn generated(trips: usize) -> Vec<Course> {
    generate(11, trips, [400, 257, 600, 384])
}

/// The same kinds of map from another seed, all of one size.
pub fn generated_of_size(trips: usize, side: i32) -> Vec<Course> {
    generate(side as u64, trips, [side | 1; 4])
}

fn generate(seed: u64, trips: usize, sides: [i32; 4]) -> Vec<Course> {
    let mut dice = Dice::new(seed);
    let maps = [
        ("caves", caves(&mut dice, sides[0])),
        ("narrow-maze", maze(&mut dice, sides[1])),
        ("streets", streets(&mut dice, sides[2])),
        ("mixed-rooms", rooms(&mut dice, sides[3])),
    ];
    let with_trips = |(name, world): (&str, World)| {
        let size = world.grid().size();
        let all = std::iter::repeat_with(|| Trip {
            from: dice.cell(size),
            to: dice.cell(size),
            length: None,
        });
        let possible =
            all.filter(|trip| world.navigator(Role::STAFF).check_reach(trip.from, trip.to).is_ok());
        let trips = possible.take(trips).collect();
        (name.to_owned(), world, trips)
    };
    maps.into_iter().map(with_trips).collect()
}

fn from_flags(side: i32, walls: &[bool]) -> World {
    walled(side, side, |x, y| walls[(y * side + x) as usize])
}

fn caves(dice: &mut Dice, side: i32) -> World {
    let mut walls: Vec<bool> = (0..side * side).map(|_| dice.percent(44)).collect();
    for _ in 0..5 {
        let is_wall = |at: i32| walls.get(at as usize).is_none_or(|&wall| wall);
        let crowded =
            |at: i32| (0..9).filter(|n| is_wall(at + (n / 3 - 1) * side + n % 3 - 1)).count() >= 5;
        walls = (0..side * side).map(crowded).collect();
    }
    from_flags(side, &walls)
}

/// Passages one tile wide, with one way between any two places.
pub fn maze(dice: &mut Dice, side: i32) -> World {
    let mut walls = vec![true; (side * side) as usize];
    let mut trail = vec![(1, 1)];
    while let Some(&(x, y)) = trail.last() {
        walls[(y * side + x) as usize] = false;
        let mut onward = vec![(x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)];
        onward.retain(|&(x, y)| x.min(y) > 0 && x.max(y) < side && walls[(y * side + x) as usize]);
        if onward.is_empty() {
            trail.pop();
        } else {
            let next = dice.pick(&onward);
            walls[((y + next.1) / 2 * side + (x + next.0) / 2) as usize] = false;
            trail.push(next);
        }
    }
    from_flags(side, &walls)
}

/// Blocks of houses, on a street plan that lies aslant to the grid.
fn streets(dice: &mut Dice, side: i32) -> World {
    let is_built: Vec<bool> = (0..64 * 64).map(|_| dice.percent(75)).collect();
    walled(side, side, |x, y| {
        let (along, across) = (x + y / 3, y - x / 3 + side);
        along % 37 > 7 && across % 23 > 4 && is_built[(along / 37 * 64 + across / 23) as usize]
    })
}

/// Rooms from 4 to 24 tiles a side, with a gap in most of their walls.
fn rooms(dice: &mut Dice, side: i32) -> World {
    let mut lines = || {
        Vec::from_iter(std::iter::successors(Some(0), |at| {
            Some(at + 5 + dice.below(21)).filter(|&at| at < side)
        }))
    };
    let (columns, rows) = (lines(), lines());
    let mut walls: Vec<bool> = (0..side * side)
        .map(|n| columns.contains(&(n % side)) || rows.contains(&(n / side)))
        .collect();
    for (across, down) in
        columns.windows(2).flat_map(|across| rows.windows(2).map(move |down| (across, down)))
    {
        let [x, y] = [across, down].map(|span| span[0] + 1 + dice.below(span[1] - span[0] - 1));
        walls[(down[1] * side + x) as usize] = dice.percent(20);
        walls[(y * side + across[1]) as usize] = dice.percent(20);
    }
    from_flags(side, &walls)
}

/// The maps that benchmarks time, with up to 100 trips each. Moving AI's need `STOCKADE_TEST_DATA`.
pub fn benchmarked() -> Vec<Course> {
    let named = |set: &'static str| {
        move |(name, world, trips): Course| (format!("{set}+{name}"), world, trips)
    };
    let outside = if cfg!(test_data) { moving_ai(100) } else { Vec::new() };
    outside
        .into_iter()
        .map(named("movingai"))
        .chain(generated(100).into_iter().map(named("generated")))
        .chain(generated_of_size(100, 512).into_iter().map(named("untuned")))
        .collect()
}
