//! Gives each of a crowd their own line along a shared route, so that they do not walk in single file.

use crate::grid::{Cell, Rect};
use crate::navigation::{DELTAS, Navigator, Run, UP, push_run};

/// A straight run of at least this many steps is worth changing lane for.
const LANE_RUN: u16 = 8;
/// A bend is worth taking elsewhere if both its runs have this many.
const BEND_RUN: u16 = 4;

fn is_straight(run: Run) -> bool {
    run.step.is_multiple_of(2) && usize::from(run.step) < UP
}

fn is_diagonal(run: Run) -> bool {
    !run.step.is_multiple_of(2) && usize::from(run.step) < UP
}

/// Writes the line of the agent with a number into `into`.
pub(super) fn spread(
    ways: Navigator,
    mut cell: Cell,
    runs: &[Run],
    number: u32,
    into: &mut Vec<Run>,
) {
    let lot = number.wrapping_mul(0x9e37_79b9);
    let mut runs = runs.iter().copied().peekable();
    into.clear();
    while let Some(run) = runs.next() {
        let end = run.end(cell);
        let is_open_bend = |&next: &Run| {
            let far = next.end(end);
            run.count.min(next.count) >= BEND_RUN
                && (is_straight(run) && is_diagonal(next) || is_diagonal(run) && is_straight(next))
                && matches!(run.step.abs_diff(next.step), 1 | 7)
                && ways.is_clear(Rect::spanning([cell.x, cell.y], [far.x, far.y]), cell.level)
        };
        if let Some(next) = runs.next_if(is_open_bend) {
            // The same steps in another order, so the way is no longer.
            let early = (((u32::from(next.count) + 1) * (lot >> 8 & 0xffff)) >> 16) as u16;
            push_run(into, next.step, early);
            push_run(into, run.step, run.count);
            push_run(into, next.step, next.count - early);
            cell = next.end(end);
        } else {
            // Half keep to the shortest line, since most corridors are two tiles wide.
            keep_lane(ways, cell, run, [0, 0, 1, 2][(lot >> 30) as usize], into);
            cell = end;
        }
    }
}

/// Moves a long straight run up to `lane` tiles aside, where there is room.
fn keep_lane(ways: Navigator, cell: Cell, run: Run, lane: u16, into: &mut Vec<Run>) {
    let has_room = |&(tiles, turn): &(u16, u8)| {
        let ((x, y, _), end) = (DELTAS[usize::from((run.step + 2 * turn) % 8)], run.end(cell));
        let aside = [end.x + x * i32::from(tiles), end.y + y * i32::from(tiles)];
        ways.is_clear(Rect::spanning([cell.x, cell.y], aside), cell.level)
    };
    let lane = if is_straight(run) && run.count >= LANE_RUN { lane } else { 0 };
    // An eighth of a turn to the right, or else to the left.
    match (1..=lane).rev().flat_map(|tiles| [(tiles, 1), (tiles, 7)]).find(has_room) {
        Some((tiles, turn)) => {
            push_run(into, (run.step + turn) % 8, tiles);
            push_run(into, run.step, run.count - 2 * tiles);
            push_run(into, (run.step + 8 - turn) % 8, tiles);
        }
        None => push_run(into, run.step, run.count),
    }
}
