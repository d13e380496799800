//! A picture of a fish in characters, from its size and seed.

use stockade_core::{FishFacts, Rarity};

/// A fish is in the next size class from each of these lengths, in centimetres.
const CLASSES: [u32; 5] = [0, 20, 50, 100, 320];

/// The edge of the tail, the scales, the eye, the back fin and the belly fin.
const VARIATIONS: [(char, &str, char, &str, &str); 6] = [
    ('|', ")", 'o', "/\\", "\\|"),
    ('}', "| ", '@', "//", "\\\\"),
    (')', ": .", 'O', "^^", "vv"),
    ('>', "=", '*', "/|", "V"),
    (':', "}{", '0', ",;", "';"),
    ('{', "> ", 'e', "|\\", "|/"),
];

/// Lines of plain ASCII, of a fish that faces right. A legendary one is drawn a class larger.
pub fn fish_art(fish: FishFacts, rarity: Rarity) -> String {
    let class = CLASSES[1..4].iter().filter(|&&least| fish.centimetres >= least).count();
    let (least, most) = (CLASSES[class], CLASSES[class + 1]);
    let half = class + 1 + usize::from(rarity == Rarity::Legendary);
    let grown = 3 * half * (fish.centimetres.min(most) - least) as usize / (most - least) as usize;
    let length = 5 * half + 4 + grown;
    let (tail, scales, eye, back, belly) = VARIATIONS[fish.art_seed as usize % VARIATIONS.len()];

    let row = |from_middle: usize, is_upper: bool| {
        let (falling, rising) = if is_upper { ('\\', '/') } else { ('/', '\\') };
        let inset = from_middle * from_middle / half + from_middle;
        let width = length - 2 * inset;
        let inside = |head: &str| {
            let pattern = scales.chars().cycle().skip(from_middle).take(width - head.len());
            pattern.chain(head.chars()).collect::<String>()
        };
        let head = match (from_middle, is_upper) {
            _ if from_middle == half / 2 && is_upper => format!(" {eye} "),
            (1, false) => "  _".into(),
            _ => "   ".into(),
        };
        let (fork, body) = match from_middle {
            0 => ('>', format!("<{}>", inside(&head))),
            edge if edge == half && is_upper => (falling, format!(".{}.", "-".repeat(width))),
            edge if edge == half => (falling, format!("'{}'", "-".repeat(width))),
            _ => (falling, format!("{rising}{}{falling}", inside(&head))),
        };
        let (before, after) = (half - from_middle, from_middle + inset);
        format!("{tail}{:before$}{fork}{:after$}{body}", "", "")
    };
    let fin = |shape: &str, count: usize| {
        format!("{:indent$}{}", "", shape.repeat(count), indent = half + 3 + length / 2 - count)
    };
    let upper = (0..=half).rev().map(|from_middle| row(from_middle, true));
    let lower = (1..=half).map(|from_middle| row(from_middle, false));
    let lines = [fin(back, half)].into_iter().chain(upper).chain(lower);
    Vec::from_iter(lines.chain([fin(belly, half.div_ceil(2))])).join("\n")
}
