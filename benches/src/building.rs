//! Importing, and stamping.

use crate::timing::{median, report};
use stockade_core::{Blueprint, Order, Rect, import_prison_architect};
use stockade_tests::{prison_architect, worlds};

pub fn imports() {
    for (side, name) in [(320, "ours at a tenth"), (1024, "stockade")] {
        let (text, cells) = prison_architect::save(side);
        let import = || import_prison_architect(text.as_bytes(), "bench").unwrap().0;
        assert_eq!(import().beds() as usize, cells);
        let time = median(3, import);
        report("import", "a byte", name, time / text.len() as f64);
        report("import", "whole", name, time);
        report("import", "its megabytes", name, text.len() as f64 / 1e6);
    }
}

pub fn stamps() {
    let world = worlds::flat(1024, 1024, 1);
    let text =
        include_str!("../../godot_project/game/blueprints/built_in/two_cells_and_corridor.txt");
    let pair = Blueprint::from_text(text, world.catalog()).unwrap();
    for ([columns, rows], name) in [([50, 3], "ours at a tenth"), ([150, 10], "stockade")] {
        let area = Rect { x: 5, y: 5, width: 3 * columns + 1, height: 11 * rows + 1 };
        let order = Order::stamp(&pair, world.catalog(), 0, area);
        let mut built = world.clone();
        built.apply(&order).unwrap();
        assert_eq!(built.beds() as i32, 2 * columns * rows);
        let time = median(21, || world.preview(&order).unwrap());
        report("stamp", "preview of 3,000 cells", name, time);
    }
}
