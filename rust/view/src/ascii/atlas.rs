//! The built-in font as one image, and the canvas as another that points into it. A shader can
//! then draw any number of cells in one call.

use super::{canvas::Canvas, katakana};
use ab_glyph::{Font, FontRef, OutlinedGlyph, PxScale, ScaleFont, point};
use stockade_core::Rgb;

const SLOT: usize = 64;
const SLOTS_A_SIDE: usize = 16;
const UNKNOWN: char = '?';

/// Glyphs of DejaVu Sans Mono in square slots, each drawn when it is first needed.
pub struct Atlas {
    font: FontRef<'static>,
    coverage: Vec<u8>,
    /// One more than the slot of each character of the basic plane, or 0.
    slots: Vec<u16>,
    used: usize,
    is_for_text: bool,
}

impl Default for Atlas {
    /// For tiles: each glyph is in the middle of a square.
    fn default() -> Atlas {
        Atlas::new(false)
    }
}

impl Atlas {
    /// For cells as a terminal has them: glyphs share a baseline, and are stretched to fill their slots.
    pub fn for_text() -> Atlas {
        Atlas::new(true)
    }

    fn new(is_for_text: bool) -> Atlas {
        let font = FontRef::try_from_slice(Atlas::font_file()).expect("the built-in font is valid");
        let coverage = vec![0; Atlas::SIDE * Atlas::SIDE];
        let mut atlas = Atlas { font, coverage, slots: vec![0; 1 << 16], used: 0, is_for_text };
        atlas.slot(UNKNOWN);
        atlas
    }

    /// The image's width and height.
    pub const SIDE: usize = SLOT * SLOTS_A_SIDE;

    /// The built-in font, as a TrueType file.
    pub fn font_file() -> &'static [u8] {
        dejavu::sans_mono::bold()
    }

    /// The image, a byte a pixel, as 16×16 slots in reading order.
    pub fn coverage(&self) -> &[u8] {
        &self.coverage
    }

    /// How many glyphs the image holds. It has changed when this has.
    pub fn glyphs(&self) -> usize {
        self.used
    }

    /// Whether the font can draw a character.
    pub fn has(&self, symbol: char) -> bool {
        self.font.glyph_id(symbol).0 != 0 || katakana::strokes(symbol).is_some()
    }

    /// Writes two RGBA texels for each cell: its colour and slot, then its background and mask.
    pub fn pack(&mut self, canvas: &Canvas, texels: &mut [[u8; 8]]) {
        for (texel, glyph) in texels.iter_mut().zip(canvas.cells()) {
            let word = |Rgb(red, green, blue), last| {
                u32::from_le_bytes([red, green, blue, 0]) | u32::from(last) << 24
            };
            let ink = word(glyph.color, self.slot(glyph.symbol));
            let paper = word(glyph.background, u8::from(glyph.masked).wrapping_neg());
            *texel = (u64::from(ink) | u64::from(paper) << 32).to_le_bytes();
        }
    }

    /// A character's place in the image. The first slot stands for any character that the font
    /// lacks or the image has no room for.
    #[inline]
    pub fn slot(&mut self, symbol: char) -> u8 {
        match self.slots.get(symbol as usize) {
            Some(0) => self.add(symbol),
            Some(known) => (known - 1) as u8,
            None => 0,
        }
    }

    #[cold]
    fn add(&mut self, symbol: char) -> u8 {
        let mut slot = 0;
        if self.used < SLOTS_A_SIDE * SLOTS_A_SIDE && self.has(symbol) {
            slot = self.used;
            self.used += 1;
            self.draw(symbol, slot);
        }
        self.slots[symbol as usize] = slot as u16 + 1;
        slot as u8
    }

    fn draw(&mut self, symbol: char, slot: usize) {
        let corner = slot / SLOTS_A_SIDE * SLOT * Atlas::SIDE + slot % SLOTS_A_SIDE * SLOT;
        let outline =
            if self.is_for_text { self.on_baseline(symbol) } else { self.in_middle(symbol) };
        let mut plot = |x: usize, y: usize, ink: f32| {
            if x < SLOT && y < SLOT {
                self.coverage[corner + y * Atlas::SIDE + x] = (ink * 255.0) as u8;
            }
        };
        if let Some(ink) = katakana::strokes(symbol).map(katakana::ink) {
            for (x, y) in (0..SLOT * SLOT).map(|n| (n % SLOT, n / SLOT)) {
                plot(x, y, ink([x, y].map(|along| (along as f32 + 0.5) / SLOT as f32)));
            }
        } else if let Some((glyph, [left, top])) = outline {
            glyph
                .draw(|x, y, ink| plot((x as i32 + left) as usize, (y as i32 + top) as usize, ink));
        }
    }

    /// A glyph's outline, and where its corner goes in its slot.
    fn on_baseline(&self, symbol: char) -> Option<(OutlinedGlyph, [i32; 2])> {
        let (id, unit) = (self.font.glyph_id(symbol), self.font.as_scaled(1.0));
        // A little over, so that blocks meet.
        let side = SLOT as f32 + 2.0;
        let scale = PxScale { x: side / unit.h_advance(id), y: side };
        let glyph = self.font.outline_glyph(
            id.with_scale_and_position(scale, point(-1.0, side * unit.ascent() - 1.0)),
        )?;
        let corner = glyph.px_bounds().min;
        Some((glyph, [corner.x as i32, corner.y as i32]))
    }

    fn in_middle(&self, symbol: char) -> Option<(OutlinedGlyph, [i32; 2])> {
        let side = SLOT as f32;
        // Lines and shades are enlarged until they span the slot, so that neighbours join.
        let spans_slot = ('─'..='▟').contains(&symbol);
        let (model, scale) = match spans_slot {
            true => ('┼', side / self.font.as_scaled(1.0).h_advance(self.font.glyph_id('┼'))),
            false => (symbol, side * 1.05),
        };
        let outline =
            |symbol| self.font.outline_glyph(self.font.glyph_id(symbol).with_scale(scale));
        let (glyph, model) = (outline(symbol)?, outline(model)?);
        let middle_y = match (spans_slot, outline('─')) {
            (true, Some(line)) => (line.px_bounds().min.y + line.px_bounds().max.y) / 2.0,
            _ => (model.px_bounds().min.y + model.px_bounds().max.y) / 2.0,
        };
        let middle_x = (model.px_bounds().min.x + model.px_bounds().max.x) / 2.0;
        let left = (glyph.px_bounds().min.x - middle_x + side / 2.0).round() as i32;
        let top = (glyph.px_bounds().min.y - middle_y + side / 2.0).round() as i32;
        Some((glyph, [left, top]))
    }
}
