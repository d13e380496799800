//! A grid of characters. Glyph, colour and mask are always written together.

use stockade_core::{Rect, Rgb, is_glyph};

/// The colour behind every cell that has none of its own.
pub const BACKDROP: Rgb = Rgb(0x10, 0x13, 0x1a);

/// One character cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)] // Keeps the colours side by side, as the atlas packs them.
pub struct Glyph {
    /// The character, one terminal cell wide.
    pub symbol: char,
    /// Its colour.
    pub color: Rgb,
    /// Whether something is here. An unmasked cell is background, which an overlay lets through.
    pub masked: bool,
    /// The colour behind it.
    pub background: Rgb,
}

impl Glyph {
    /// Nothing at all.
    pub const BLANK: Glyph = Glyph::faint(' ', BACKDROP);

    /// A character that masks its cell.
    pub const fn new(symbol: char, color: Rgb) -> Glyph {
        Glyph { symbol, color, background: BACKDROP, masked: true }
    }

    /// The same for a character from anywhere. One that is no glyph shows as `?`.
    pub fn of_text(symbol: char, color: Rgb) -> Glyph {
        Glyph::new(if is_glyph(symbol) { symbol } else { '?' }, color)
    }

    /// A character of the background.
    pub const fn faint(symbol: char, color: Rgb) -> Glyph {
        Glyph { masked: false, ..Glyph::new(symbol, color) }
    }

    /// This character, masking its cell with a colour.
    pub const fn on(self, background: Rgb) -> Glyph {
        Glyph { background, masked: true, ..self }
    }
}

/// A rectangle of character cells. Later writes cover earlier ones, and those outside are dropped.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    rect: Rect,
    cells: Vec<Glyph>,
}

impl Canvas {
    /// Makes the canvas cover these coordinates. What it holds is left over, so write every cell.
    pub fn resize(&mut self, rect: Rect) {
        self.rect = if rect.is_empty() { Rect::default() } else { rect };
        self.cells.resize((self.rect.width * self.rect.height) as usize, Glyph::BLANK);
    }

    /// Makes the canvas blank, of some columns and rows from 0.
    pub fn clear(&mut self, [width, height]: [i32; 2]) {
        self.cells.clear();
        self.resize(Rect { x: 0, y: 0, width, height });
    }

    /// The coordinates that it covers.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Glyph] {
        &self.cells
    }

    /// The cells, row by row.
    pub fn rows(&self) -> impl Iterator<Item = &[Glyph]> {
        self.cells.chunks_exact(self.rect.width.max(1) as usize)
    }

    /// Writes one cell.
    #[inline]
    pub fn put(&mut self, x: i32, y: i32, glyph: Glyph) {
        if self.rect.contains(x, y) {
            self.cells[((y - self.rect.y) * self.rect.width + x - self.rect.x) as usize] = glyph;
        }
    }

    /// Writes one cell of the background, unless something masks it.
    #[inline]
    pub fn put_behind(&mut self, x: i32, y: i32, glyph: Glyph) {
        self.fill(Rect { x, y, width: 1, height: 1 }, |old| if old.masked { old } else { glyph });
    }

    /// Writes a text along a row, in the colours of a glyph.
    pub fn write(&mut self, x: i32, y: i32, text: &str, style: Glyph) {
        for (x, symbol) in (x..).zip(text.chars()) {
            self.put(x, y, Glyph::of_text(symbol, style.color).on(style.background));
        }
    }

    /// Writes the cells of a row that the set bits name, counted from `x`. All must be on the canvas.
    #[inline]
    pub(super) fn put_bits(&mut self, x: i32, y: i32, mut bits: u64, glyph: impl Fn(u32) -> Glyph) {
        let start = (y - self.rect.y) * self.rect.width + x - self.rect.x;
        while bits != 0 {
            self.cells[(start + bits.trailing_zeros() as i32) as usize] =
                glyph(bits.trailing_zeros());
            bits &= bits - 1;
        }
    }

    /// Rewrites each cell of a rectangle from what it holds.
    #[inline]
    pub fn fill(&mut self, rect: Rect, glyph: impl Fn(Glyph) -> Glyph) {
        let part = rect.intersection(self.rect);
        for y in (part.y..part.bottom()).take_while(|_| part.width > 0) {
            let start = ((y - self.rect.y) * self.rect.width + part.x - self.rect.x) as usize;
            for cell in &mut self.cells[start..][..part.width as usize] {
                *cell = glyph(*cell);
            }
        }
    }
}

impl std::fmt::Display for Canvas {
    /// The characters alone, a line for each row.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.rows().try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(|glyph| glyph.symbol).collect::<String>())
        })
    }
}
