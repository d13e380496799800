//! The movement rule as tables: the ten ways to step, their costs, and which need trying.

use super::Run;
use crate::grid::Cell;

/// The cost of a straight step, or of stairs.
pub const STRAIGHT: u32 = 408;
/// The cost of a diagonal step. 577/408 is √2 to within two parts in a million.
pub const DIAGONAL: u32 = 577;

/// Clockwise from north, so that diagonals are odd; then up and down.
pub(crate) type Step = usize;
pub(crate) const UP: Step = 8;
pub(super) const DOWN: Step = 9;
/// How someone arrives where they begin.
pub(super) const START: Step = 10;

/// The steps that can be taken from a tile, a bit each.
pub(crate) type Exits = u16;
pub(super) const STAIRS: Exits = 1 << UP | 1 << DOWN;
/// No step, but kept beside them: the tile is a gate of a maze.
pub(super) const GATE: Exits = 1 << 15;

/// The change in x, y and level.
pub(crate) const DELTAS: [(i32, i32, i32); 10] = [
    (0, -1, 0),
    (1, -1, 0),
    (1, 0, 0),
    (1, 1, 0),
    (0, 1, 0),
    (-1, 1, 0),
    (-1, 0, 0),
    (-1, -1, 0),
    (0, 0, 1),
    (0, 0, -1),
];

#[inline]
pub(crate) const fn step_cost(step: Step) -> u32 {
    STRAIGHT + (DIAGONAL - STRAIGHT) * (0b1010_1010 >> step & 1)
}

#[inline]
pub(crate) const fn stepped(cell: Cell, step: Step) -> Cell {
    let (x, y, level) = DELTAS[step];
    Cell::new(cell.x + x, cell.y + y, cell.level + level)
}

/// The way between two cells of a level with nothing in the way: diagonals, and then the rest.
#[inline]
pub(super) fn leg(from: Cell, to: Cell) -> [Run; 2] {
    const BY_SIGNS: [u8; 9] = [7, 0, 1, 6, 0, 2, 5, 4, 3];
    let (east, south) = (to.x - from.x, to.y - from.y);
    let step = |east: i32, south: i32| BY_SIGNS[(4 + east.signum() + 3 * south.signum()) as usize];
    let aslant = east.abs().min(south.abs());
    let rest = (east - aslant * east.signum(), south - aslant * south.signum());
    [
        Run { step: step(east, south), count: aslant as u16 },
        Run { step: step(rest.0, rest.1), count: (rest.0 + rest.1).unsigned_abs() as u16 },
    ]
}

/// Adds the steps of a [`leg`] or of stairs, the last step first.
#[inline]
pub(super) fn push_leg_backward(steps: &mut Vec<u8>, from: Cell, to: Cell) {
    if from.level != to.level {
        return steps.push(if to.level > from.level { UP } else { DOWN } as u8);
    }
    for run in leg(from, to).into_iter().rev() {
        steps.extend(std::iter::repeat_n(run.step, run.count.into()));
    }
}

/// The cost between two cells with nothing in the way and stairs everywhere.
#[inline]
pub(crate) fn least_cost(from: Cell, to: Cell) -> u32 {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    STRAIGHT * (across.max(down) + from.level.abs_diff(to.level))
        + (DIAGONAL - STRAIGHT) * across.min(down)
}

/// The level exits of the middle one of 3×3 tiles, whose walkable ones are bits in reading order.
pub(super) static EXITS_AMONG: [u8; 512] = {
    const fn is_open(tiles: usize, step: Step) -> bool {
        tiles >> (4 + DELTAS[step % 8].0 + 3 * DELTAS[step % 8].1) & 1 != 0
    }
    let mut table = [0; 512];
    let mut at = 0;
    while at < 512 * 8 {
        let (tiles, step) = (at / 8, at % 8);
        let has_room = step % 2 == 0 || (is_open(tiles, step - 1) && is_open(tiles, step + 1));
        if tiles & 1 << 4 != 0 && is_open(tiles, step) && has_room {
            table[tiles] |= 1 << step;
        }
        at += 1;
    }
    table
};

/// Of equally short paths only the one that takes its diagonals first is followed. So after a
/// diagonal it goes on or straightens, and after a straight step it turns only round a corner.
static ONWARD: [[u8; 256]; START + 1] = {
    let mut table = [[0; 256]; START + 1];
    let mut at = 0;
    while at < 256 * (START + 1) {
        let (arrival, exits) = (at / 256, (at % 256) as u8);
        let turns = arrival as u32 % 8;
        // The exits as seen by someone who has arrived heading north.
        let seen = exits.rotate_right(turns);
        let wanted: u8 = match (arrival >= UP, arrival % 2 == 1) {
            (true, _) => 0b1111_1111,
            (false, true) => 0b1000_0011,
            (false, false) => {
                let past_right_corner = seen & 0b0000_1100 == 0b0000_0100;
                let past_left_corner = seen & 0b0110_0000 == 0b0100_0000;
                1 | (past_right_corner as u8 * 0b0000_0110) | (past_left_corner as u8 * 0b1100_0000)
            }
        };
        table[arrival][exits as usize] = (seen & wanted).rotate_left(turns);
        at += 1;
    }
    table
};

/// The exits worth trying after arriving by a step.
#[inline]
pub(super) fn onward(arrival: Step, exits: Exits) -> u64 {
    u64::from(ONWARD[arrival][usize::from(exits as u8)]) | u64::from(exits & STAIRS)
}
