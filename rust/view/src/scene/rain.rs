//! Rain, which falls only where nothing else is.

use crate::ascii::{BACKDROP, Canvas, Glyph, KATAKANA};
use crate::style::mix;
use stockade_core::{Rgb, scatter};

const HEAD: Rgb = Rgb(0xe4, 0xff, 0xec);
const TAIL: Rgb = Rgb(0x1f, 0xc8, 0x58);
/// A tail fades in so few steps that most of it stays the same from one frame to the next.
const SHADES: [u16; 4] = [10, 45, 65, 80];

pub(super) fn fill(canvas: &mut Canvas, seconds: f64) {
    let rect = canvas.rect();
    for x in rect.x..rect.right() {
        let column = scatter(x, 0);
        let rows_a_second = f64::from(5 + column % 11);
        let lap = 2 * rect.height + 24 + (column >> 8) as i32 % 30;
        let fallen = (seconds * rows_a_second) as i64 + i64::from(column >> 4);
        let (drop, head) = ((fallen / i64::from(lap)) as i32, (fallen % i64::from(lap)) as i32);
        let length = 6 + scatter(x, drop) as i32 % (4 + rect.height / 3);
        for behind in 0..length {
            let y = head - behind;
            // Each character changes now and then, at a time of its own.
            let age = (0.4 * seconds + f64::from(scatter(x, y) % 64) / 64.0) as i32;
            let symbol =
                KATAKANA[scatter(x ^ age << 10, y ^ drop << 10) as usize % KATAKANA.len()].0;
            let shade = SHADES[behind as usize * SHADES.len() / length as usize];
            let color = if behind == 0 { HEAD } else { mix(TAIL, BACKDROP, shade) };
            canvas.put_behind(x, rect.y + y, Glyph::faint(symbol, color));
        }
    }
}
