//! Titles, in a font of 3×5 points.

use super::{Kind, Object, Scene, Zone};
use std::str::FromStr;
use stockade_core::Rgb;

/// The most characters in a title.
pub const MAX_TITLE: usize = 48;
/// A line has this many characters, which fit beside the helix in 80 columns, and takes this share of
/// the screen, which is three rows of 24.
const LINE: usize = 11;
const LINE_SHARE: f32 = 0.137;
const LETTERING: Kind = Kind::faced(['█'; 3], Rgb(0xff, 0xc8, 0x5a));

const SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .,!-+:'\"/()=*#_&@%?";
/// For each of those, a digit for each row from the top, whose three bits are its points.
const ROWS: [u16; SYMBOLS.len()] = [
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
    0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222,
    0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247, 0o75557, 0o26227, 0o61247, 0o61216,
    0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716, 0o00000, 0o00002, 0o00024, 0o22202,
    0o00700, 0o02720, 0o02020, 0o22000, 0o55000, 0o11244, 0o12221, 0o42224, 0o07070, 0o52500,
    0o57575, 0o00007, 0o25253, 0o25743, 0o51245, 0o61202,
];

/// Why a text is no title.
#[derive(Debug, thiserror::Error)]
#[error("a title is at most {MAX_TITLE} characters, once written in ASCII")]
pub struct TitleError;

/// Words in ASCII capitals. Other letters are spelt as near as ASCII comes.
#[derive(Clone, Debug)]
pub struct Title(String);

impl FromStr for Title {
    type Err = TitleError;

    fn from_str(text: &str) -> Result<Title, TitleError> {
        let ascii = deunicode::deunicode(text).replace(char::is_control, " ").to_uppercase();
        let words = Vec::from_iter(ascii.split_whitespace()).join(" ");
        if words.len() <= MAX_TITLE { Ok(Title(words)) } else { Err(TitleError) }
    }
}

impl Default for Title {
    fn default() -> Title {
        Title("STOCKADE".into())
    }
}

impl std::fmt::Display for Title {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Title {
    fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in self.0.split_whitespace() {
            match lines.last_mut().filter(|line| line.len() + word.len() < LINE) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(word.into()),
            }
        }
        lines
    }

    /// Its lettering, in lines that are centred on the axis.
    pub fn object(&self) -> Object {
        let mut object = Object { is_sign: true, ..Object::default() };
        let kind = object.kind(LETTERING);
        for (line, text) in (0..).zip(self.lines().iter().rev()) {
            let left = 1 - 2 * text.len() as i32;
            for (place, symbol) in (0..).zip(text.chars()) {
                let rows = ROWS[SYMBOLS.find(symbol).unwrap_or(ROWS.len() - 1)];
                for bit in (0..15).filter(|bit| rows >> bit & 1 == 1) {
                    let (x, y) = (left + 4 * place + 2 - bit % 3, 6 * line + bit / 3);
                    object.point([x as f32, y as f32, 0.0], kind);
                }
            }
        }
        object
    }
}

impl Scene {
    /// This scene with an object in a zone, under a title that turns with it. The title is scaled
    /// apart, so that it stays sharp however far the object must shrink.
    pub fn with_titled(self, object: Object, title: &Title, zone: Zone) -> Scene {
        let [top, bottom] = zone.down;
        let foot = top + (LINE_SHARE * title.lines().len() as f32).min(0.75 * (bottom - top));
        self.with(object.placed(Zone { down: [foot, bottom], ..zone }))
            .with(title.object().placed(Zone { down: [top, foot], ..zone }))
    }
}
