//! Where someone goes when the tile under them is built on or taken away.

use crate::building::Plan;
use crate::grid::{Cell, Facing, Rect};
use crate::navigation::Navigator;
use foldhash::HashSet;
use std::collections::VecDeque;

/// A change to where people can walk: an order, or a village's house going up or down.
#[derive(Clone, Copy)]
pub(crate) struct Edit<'a> {
    pub area: Rect,
    pub plan: Option<&'a Plan>,
}

/// The nearest cell that can be stood on, looking first the way that they came. They pass through
/// no wall that stood before, unless nothing else is left; with no floor left, they go down.
pub(super) fn find(navigator: Navigator, edit: Edit, cell: Cell, came_from: Cell) -> Option<Cell> {
    let mut sides = Facing::ALL;
    sides.sort_by_key(|side| {
        side.step().0 * (cell.x - came_from.x) + side.step().1 * (cell.y - came_from.y)
    });
    let nearest = |start: Cell, may_cross: &dyn Fn(Cell) -> bool| {
        let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::from_iter([start]));
        while let Some(cell) = queue.pop_front() {
            if navigator.region_at(cell).is_ok() {
                return Some(cell);
            }
            let beside = sides.map(|side| cell.toward(side));
            queue.extend(beside.into_iter().filter(|&next| may_cross(next) && seen.insert(next)));
        }
        None
    };
    let was_walkable = |cell: Cell| {
        let before = edit
            .plan
            .and_then(|plan| plan.block(cell.chunk()))
            .map_or(navigator.grid.chunk(cell.chunk()), |block| &block.before);
        let is_new_house = edit.plan.is_none() && edit.area.contains(cell.x, cell.y);
        is_new_house || before.walkable_by(navigator.access, navigator.catalog).get(cell.local())
    };
    let is_present = |cell: Cell| navigator.grid.chunk(cell.chunk()).present().get(cell.local());
    nearest(cell, &was_walkable).or_else(|| {
        (0..=cell.level).rev().find_map(|level| nearest(Cell { level, ..cell }, &is_present))
    })
}
