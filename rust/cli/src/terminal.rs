//! A canvas as coloured text. `anstream` strips the colour for pipes and for `NO_COLOR`.

use anstyle::{RgbColor, Style};
use std::io::{Result, Write};
use stockade_core::Rgb;
use stockade_view::ascii::Canvas;

pub fn print(out: &mut impl Write, canvas: &Canvas) -> Result<()> {
    let color = |Rgb(red, green, blue)| Some(RgbColor(red, green, blue).into());
    for row in canvas.rows() {
        for run in row.chunk_by(|a, b| (a.color, a.background) == (b.color, b.background)) {
            let style =
                Style::new().fg_color(color(run[0].color)).bg_color(color(run[0].background));
            let text: String = run.iter().map(|glyph| glyph.symbol).collect();
            write!(out, "{style}{text}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
