//! Every trip that anyone makes in a day, for the peer to make too.

use std::collections::HashMap;
use stockade_core::{Cell, DAY, World};

/// Each is its tick, its person, and then `level, x, y, x, y` for its part on each level. The peer
/// has no levels, so it is told which stairs to take.
pub fn of_a_day(mut world: World) -> Vec<Vec<i64>> {
    let (mut trips, mut goals) = (Vec::new(), HashMap::new());
    for tick in 0..DAY as i64 {
        world.step(1);
        for person in world.people().filter(|person| person.body.is_moving()) {
            let cells: Vec<Cell> = person.body.route().collect();
            let goal = cells[cells.len() - 1];
            if goals.insert(person.number, goal) != Some(goal) {
                let legs = cells.chunk_by(|a, b| a.level == b.level).flat_map(|leg| {
                    let (from, to) = (leg[0], leg[leg.len() - 1]);
                    [from.level, from.x, from.y, to.x, to.y].map(i64::from)
                });
                trips.push([tick, person.number.into()].into_iter().chain(legs).collect());
            }
        }
    }
    trips
}
