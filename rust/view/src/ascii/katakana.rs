//! Half-width katakana, which the built-in font lacks, as pen strokes.

/// Each stroke is its points, as a digit east from 0 to 6 and one south from 0 to 8.
pub(crate) const KATAKANA: [(char, &str); 32] = [
    ('ｱ', "01 61 43|33 36 18"),
    ('ｲ', "60 05|33 38"),
    ('ｳ', "30 32|04 02 62 55 28"),
    ('ｴ', "11 51|31 37|07 67"),
    ('ｵ', "02 62|40 48 38|42 06"),
    ('ｶ', "02 62 58 48|30 25 08"),
    ('ｷ', "02 62|05 65|20 48"),
    ('ｸ', "20 04|21 61 55 18"),
    ('ｹ', "20 04|12 62|42 46 28"),
    ('ｺ', "01 61 67 07"),
    ('ｻ', "02 62|10 14|50 55 28"),
    ('ｼ', "01 22|03 24|08 46 62"),
    ('ｽ', "01 51 35 08|35 68"),
    ('ｾ', "03 62 45|20 27 67"),
    ('ｿ', "01 13|60 55 18"),
    ('ﾀ', "20 04|21 61 55 18|23 55"),
    ('ﾂ', "01 13|21 33|61 55 18"),
    ('ﾃ', "10 50|03 63|33 36 18"),
    ('ﾄ', "20 28|23 65"),
    ('ﾅ', "03 63|30 36 18"),
    ('ﾆ', "12 52|07 67"),
    ('ﾊ', "21 07|41 67"),
    ('ﾎ', "02 62|30 38|14 06|54 66"),
    ('ﾏ', "01 61 36|14 48"),
    ('ﾐ', "10 51|13 54|06 68"),
    ('ﾑ', "30 07 66|44 68"),
    ('ﾒ', "50 35 08|12 66"),
    ('ﾓ', "11 51|04 64|21 27 67"),
    ('ﾗ', "10 50|03 63 56 28"),
    ('ﾘ', "10 15|50 56 28"),
    ('ﾜ', "03 01 61 55 28"),
    ('ﾝ', "01 22|08 46 62"),
];

const HALF_PEN: f32 = 0.55;

/// The strokes of a character, if it is one of these.
pub(super) fn strokes(symbol: char) -> Option<&'static str> {
    KATAKANA.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
}

/// The ink at each point of a cell that runs from 0 to 1 each way.
pub(super) fn ink(strokes: &str) -> impl Fn([f32; 2]) -> f32 {
    let point = |digits: &str| [0, 1].map(|axis| f32::from(digits.as_bytes()[axis] - b'0'));
    let lines =
        strokes.split('|').flat_map(|stroke| stroke.split(' ').zip(stroke.split(' ').skip(1)));
    let lines = Vec::from_iter(lines.map(|(from, to)| (point(from), point(to))));
    move |[across, down]| {
        let (x, y) = (9.0 * across - 1.5, 13.0 * down - 2.5);
        let distances = lines.iter().map(|&([x0, y0], [x1, y1])| {
            let (east, south) = (x1 - x0, y1 - y0);
            let along = ((x - x0) * east + (y - y0) * south) / (east * east + south * south);
            let along = along.clamp(0.0, 1.0);
            crate::hypot(x - x0 - along * east, y - y0 - along * south)
        });
        (0.5 + 5.0 * (HALF_PEN - distances.fold(f32::MAX, f32::min))).clamp(0.0, 1.0)
    }
}
