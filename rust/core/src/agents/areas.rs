//! Who is where, or on a route through there, so that an edit or a view reads only those.

use super::Row;
use crate::grid::{Rect, Size, bits};

const BAND: i32 = 32;
const BANDS: usize = (Size::LONGEST_SIDE / BAND) as usize;

/// Someone stays in this many bands that they have left, since most go to and fro among a few.
const SPARE_BANDS: u32 = 4;

/// The first and last column and row.
type Corners = [i16; 4];

/// Lies in no band, and meets no area.
const NOWHERE: Corners = [i16::MAX, i16::MAX, -1, -1];

#[derive(Clone)]
pub(super) struct Areas {
    /// By row, with the bands in which it has its bit.
    corners: Vec<(Corners, u64)>,
    /// For each band of columns, and then each of rows, a bit for each agent whose area meets it,
    /// or lately did.
    bands: Vec<Vec<u64>>,
}

/// A bit for each of those bands that an area meets.
#[inline]
fn bands_of([left, top, right, bottom]: Corners) -> u64 {
    let span = |first: i16, last: i16| {
        (2u64 << (i32::from(last) / BAND)) - (1 << (i32::from(first) / BAND))
    };
    if right < 0 { 0 } else { span(left, right) | span(top, bottom) << BANDS }
}

fn corners_of(area: Rect) -> Corners {
    [area.x, area.y, area.right() - 1, area.bottom() - 1].map(|along| along as i16)
}

impl Areas {
    pub fn new() -> Areas {
        Areas { corners: Vec::new(), bands: vec![Vec::new(); 2 * BANDS] }
    }

    /// Gives an agent an area of the map, or none.
    #[inline]
    pub fn set(&mut self, row: Row, area: Option<Rect>) {
        if row >= self.corners.len() {
            self.corners.resize((row + 1).next_multiple_of(64), (NOWHERE, 0));
            self.bands.iter_mut().for_each(|band| band.resize(self.corners.len() / 64, 0));
        }
        let new = area.map_or(NOWHERE, corners_of);
        let (old, needed) = (self.corners[row].1, bands_of(new));
        let is_tight = (old & !needed).count_ones() <= SPARE_BANDS;
        let marked = if is_tight { old | needed } else { needed };
        self.corners[row] = (new, marked);
        for band in bits(old ^ marked) {
            self.bands[band as usize][row / 64] ^= 1 << (row % 64);
        }
    }

    /// See [`Agents::warm`](super::Agents::warm).
    #[inline]
    pub fn warm(&self, row: Row) {
        std::hint::black_box(self.corners.get(row).map(|entry| entry.1));
    }

    /// Those whose area meets another, on whichever level, in order.
    pub fn meeting(&self, area: Rect) -> Vec<Row> {
        let side = Size::LONGEST_SIDE;
        let area = area.intersection(Rect { x: 0, y: 0, width: side, height: side });
        if area.is_empty() {
            return Vec::new();
        }
        let wanted @ [left, top, right, bottom] = corners_of(area);
        let [mut across, mut down] = [(); 2].map(|()| vec![0; self.corners.len() / 64]);
        for band in bits(bands_of(wanted)).map(|band| band as usize) {
            let any = if band < BANDS { &mut across } else { &mut down };
            any.iter_mut().zip(&self.bands[band]).for_each(|(any, word)| *any |= word);
        }
        let both = across.iter().zip(&down).map(|(across, down)| across & down).enumerate();
        let rows = both.flat_map(|(word, both)| bits(both).map(move |bit| 64 * word + bit as Row));
        let meets = |&row: &Row| {
            let own = self.corners[row].0;
            own[0] <= right && own[2] >= left && own[1] <= bottom && own[3] >= top
        };
        rows.filter(meets).collect()
    }
}
