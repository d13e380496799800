//! The time and the bytes of a frame in a terminal, against painting every cell of it again.

use crate::{report, timed};
use stockade::terminal::{Colors, Painter};
use stockade_view::ascii::{Canvas, WorldScreen};
use stockade_view::scene::{Scene, Title};

/// One whole turn of the scene.
const FRAMES: u32 = 280;

fn measure(input: &str, mut compose: impl FnMut(&mut Canvas, u32)) {
    let (mut canvas, mut composing) = (Canvas::default(), 0.0);
    let mut sides =
        ["stockade", "full redraw"].map(|side| (side, Painter::new(Colors::True), 0.0, 0));
    for frame in 0..=FRAMES {
        // The first frame is whole either way.
        let counts = u32::from(frame > 0);
        composing += (timed(|| compose(&mut canvas, frame)).0 * counts).as_nanos() as f64;
        sides[1].1.forget();
        for (_, painter, time, bytes) in &mut sides {
            let (taken, length) = timed(|| painter.frame(&canvas).len());
            *time += (taken * counts).as_nanos() as f64;
            *bytes += length as u32 * counts;
        }
    }
    for (side, _, time, bytes) in sides {
        report("terminal", input, side, (composing + time) / f64::from(FRAMES));
        report("terminal-bytes", input, side, f64::from(bytes / FRAMES));
    }
}

pub fn frames() {
    for size @ [columns, rows] in [[80, 24], [240, 67]] {
        let mut scene = Scene::built_in(&Title::default());
        measure(&format!("scene {columns}x{rows}"), |canvas, frame| {
            scene.compose(canvas, size, f64::from(frame) / 20.0)
        });
        let mut world = stockade_tests::worlds::wild(256, "bench");
        world.step(8000);
        let mut screen = WorldScreen::new(&world);
        measure(&format!("watch {columns}x{rows}"), |canvas, frame| {
            world.step(u64::from(frame % 4 == 0));
            screen.compose(&world, canvas, size);
        });
    }
}
