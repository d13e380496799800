//! A day of wild land, after one for its villages to grow.

use crate::timing::{median, report, steady, timed};
use stockade_core::{DAY, Settings, Size, Wild, World};

pub fn days() {
    for (side, name) in [(256, "ours at 256"), (1024, "stockade")] {
        let make = || {
            let size = Size::new(side, side, 4).unwrap();
            World::wild(Settings { size, ..Settings::default() }, Wild::default(), drop).unwrap()
        };
        report("land", "making", name, median(5, make));

        let (mut grown, mut inhabitants) = (make(), 0);
        grown.step(DAY);
        let [times] = steady(3, || {
            let (mut world, mut times) = (grown.clone(), Vec::new());
            inhabitants = 0;
            for _ in 0..DAY / 100 {
                times.push(timed(|| world.step(100)).0);
                inhabitants +=
                    100 * (world.nature().population() + world.villages().stats().people as usize);
            }
            assert!(i64::from(world.census().villagers) > 12 * side * side / 4096);
            [times]
        });
        let day: f64 = times.iter().sum();
        report("land", "an inhabitant's tick", name, day / inhabitants as f64);
        report("land", "tick", name, day / DAY as f64);
    }
}
