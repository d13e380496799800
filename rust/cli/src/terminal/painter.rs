//! Turns a canvas into bytes for a terminal.

use anstyle::{Ansi256Color, Color, RgbColor, Style};
use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{Command, style::Attribute, style::SetAttribute};
use std::collections::HashMap;
use std::fmt::Write;
use stockade_core::{Rect, Rgb};
use stockade_view::ascii::{BACKDROP, Canvas, Glyph};

/// The colours that a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    /// Its own alone.
    None,
    /// The nearest of xterm's 256.
    Palette,
    /// Any.
    True,
}

impl Colors {
    /// Those that standard output should get, by `NO_COLOR`, `COLORTERM` and their kin.
    pub fn of_stdout() -> Colors {
        match anstream::AutoStream::choice(&std::io::stdout()) {
            anstream::ColorChoice::Never => Colors::None,
            _ if anstyle_query::truecolor() => Colors::True,
            _ => Colors::Palette,
        }
    }
}

/// A cell as the terminal has it. The ink of a space does not matter.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    symbol: char,
    ink: Option<Color>,
    paper: Option<Color>,
}

/// Remembers what a terminal shows, so that a frame needs only the cells that differ.
pub struct Painter {
    colors: Colors,
    /// The nearest in the palette is slow to find, and a frame has few colours.
    nearest: HashMap<[u8; 3], Color>,
    rect: Rect,
    glyphs: Vec<Glyph>,
    shown: Vec<Shown>,
    pen: [Option<Color>; 2],
    text: String,
}

impl Painter {
    /// One that has painted nothing yet.
    pub fn new(colors: Colors) -> Painter {
        let (nearest, rect, glyphs, shown, pen, text) = Default::default();
        Painter { colors, nearest, rect, glyphs, shown, pen, text }
    }

    /// Forgets what the terminal shows, so that the next frame clears it and is painted whole.
    pub fn forget(&mut self) {
        self.rect = Rect::default();
    }

    /// What turns the frame before into this one.
    pub fn frame(&mut self, canvas: &Canvas) -> &str {
        self.text.clear();
        let is_new = std::mem::replace(&mut self.rect, canvas.rect()) != canvas.rect();
        if is_new {
            self.reset();
            self.command(Clear(ClearType::All));
            let unknown = Shown { symbol: '\0', ink: None, paper: None };
            self.shown = vec![unknown; canvas.cells().len()];
        }
        let (width, mut cursor) = (canvas.rect().width as usize, None);
        for (at, &glyph) in canvas.cells().iter().enumerate() {
            if !is_new && self.glyphs[at] == glyph {
                continue;
            }
            let shown = self.as_shown(glyph);
            if std::mem::replace(&mut self.shown[at], shown) == shown {
                continue;
            }
            let (x, y) = ((at % width) as u16, (at / width) as u16);
            match cursor.replace((x + 1, y)) {
                Some(place) if place == (x, y) => {}
                Some((column, row)) if row == y => self.command(MoveRight(x - column)),
                _ => self.command(MoveTo(x, y)),
            }
            self.print(shown);
        }
        canvas.cells().clone_into(&mut self.glyphs);
        &self.text
    }

    /// The whole canvas as lines, with no movement of the cursor.
    pub fn lines(&mut self, canvas: &Canvas) -> &str {
        self.text.clear();
        for row in canvas.rows() {
            for &glyph in row {
                let shown = self.as_shown(glyph);
                self.print(shown);
            }
            if self.colors != Colors::None {
                self.reset();
            }
            self.text.push('\n');
        }
        &self.text
    }

    fn as_shown(&mut self, glyph: Glyph) -> Shown {
        let mut color = |Rgb(red, green, blue)| {
            let exact = RgbColor(red, green, blue);
            match self.colors {
                Colors::None => None,
                Colors::True => Some(exact.into()),
                Colors::Palette => Some(
                    *self
                        .nearest
                        .entry([red, green, blue])
                        .or_insert_with(|| nearest([red, green, blue])),
                ),
            }
        };
        let ink = if glyph.symbol == ' ' { None } else { color(glyph.color) };
        let paper = color(glyph.background);
        let is_picture = matches!(glyph.symbol, '█' | '▀') && glyph.background != BACKDROP;
        let symbol = if paper.is_none() && is_picture { shade(glyph) } else { glyph.symbol };
        Shown { symbol, ink, paper }
    }

    fn print(&mut self, Shown { symbol, ink, paper }: Shown) {
        let [ink, paper] = [(ink, 0), (paper, 1)].map(|(color, side)| {
            color.filter(|&color| self.pen[side].replace(color) != Some(color))
        });
        if ink.or(paper).is_some() {
            let _ = write!(self.text, "{}", Style::new().fg_color(ink).bg_color(paper));
        }
        self.text.push(symbol);
    }

    fn reset(&mut self) {
        self.command(SetAttribute(Attribute::Reset));
        self.pen = [None; 2];
    }

    fn command(&mut self, command: impl Command) {
        // Writing to a string cannot fail.
        let _ = command.write_ansi(&mut self.text);
    }
}

/// The palette's dark colours are nearly all greys, so a clear tint is deepened until it finds a hue.
fn nearest(color: [u8; 3]) -> Color {
    const CLEAR_TINT: u8 = 28;
    const FIRST_GREY: u8 = 232;
    let [lowest, highest] = [color.iter().min(), color.iter().max()].map(|end| *end.unwrap_or(&0));
    let tries = (0..4).map(|deepening| {
        let [red, green, blue] = color.map(|channel| {
            let from_middle = i32::from(channel) - i32::from(lowest.midpoint(highest));
            (i32::from(channel) + deepening * from_middle).clamp(0, 255) as u8
        });
        anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue))
    });
    let is_true = |found: &Ansi256Color| highest - lowest < CLEAR_TINT || found.0 < FIRST_GREY;
    tries
        .clone()
        .find(is_true)
        .or(tries.clone().next_back())
        .unwrap_or(Ansi256Color(FIRST_GREY))
        .into()
}

/// With no colours, how bright a cell of a picture is.
fn shade(Glyph { color, background, .. }: Glyph) -> char {
    const SHADES: [char; 8] = ['.', ':', '+', '░', '▒', '▓', '█', '█'];
    let light =
        |Rgb(red, green, blue)| 2 * usize::from(red) + 5 * usize::from(green) + usize::from(blue);
    SHADES[(light(color) + light(background)) / 512]
}
