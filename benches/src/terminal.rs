//! The time and the bytes of a frame in a terminal, against painting every cell of it again.

use crate::timing::{compare, report, timed};
use stockade::terminal::{Colors, Painter};
use stockade_view::ascii::{Canvas, WorldScreen};
use stockade_view::scene::{Scene, Title};

/// One whole turn of the scene.
const FRAMES: u32 = 280;
const SIDES: [&str; 2] = ["stockade", "full redraw"];

/// `start` gives each pass a show of its own, which composes a frame by its number.
fn measure<Show: FnMut(&mut Canvas, u32)>(input: &str, start: impl Fn() -> Show) {
    let mut bytes = [0; 2];
    compare("terminal", input, SIDES, 3, || {
        let (mut compose, mut canvas) = (start(), Canvas::default());
        let mut painters = SIDES.map(|_| Painter::new(Colors::True));
        // The first frame is whole either way.
        compose(&mut canvas, 0);
        painters[0].frame(&canvas);
        let mut times = [Vec::new(), Vec::new()];
        bytes = [0; 2];
        for frame in 1..=FRAMES {
            let composing = timed(|| compose(&mut canvas, frame)).0;
            painters[1].forget();
            for (side, painter) in painters.iter_mut().enumerate() {
                let (painting, length) = timed(|| painter.frame(&canvas).len());
                times[side].push(composing + painting);
                bytes[side] += length as u32;
            }
        }
        times
    });
    for (side, bytes) in SIDES.iter().zip(bytes) {
        report("terminal", &format!("{input} bytes"), side, f64::from(bytes / FRAMES));
    }
}

pub fn frames() {
    let mut land = stockade_tests::worlds::wild(256, "bench");
    land.step(8000);
    for size @ [columns, rows] in [[80, 24], [240, 67]] {
        measure(&format!("scene {columns}x{rows}"), || {
            let mut scene = Scene::built_in(&Title::default());
            move |canvas: &mut Canvas, frame| scene.compose(canvas, size, f64::from(frame) / 20.0)
        });
        measure(&format!("watch {columns}x{rows}"), || {
            let (mut world, mut screen) = (land.clone(), WorldScreen::new(&land));
            move |canvas: &mut Canvas, frame| {
                world.step(u64::from(frame % 4 == 0));
                screen.compose(&world, canvas, size);
            }
        });
    }
}
