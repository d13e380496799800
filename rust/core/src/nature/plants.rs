//! Trees and flowers: the first of them, and how they spread and wilt.

use crate::catalog::KindId;
use crate::dice::Dice;
use crate::grid::{ChunkPos, Layer, TREE_SHAPES};
use crate::land::Outdoors;

/// The percentages of the limits of trees and flowers that stand at the start.
const FIRST_PERCENTS: [u32; 2] = [65, 22];
const FLOWER_BEDS: u32 = 8;
const SEED_REACH: u32 = 3;
/// In ten-thousandths, each time that a chunk's plants spread: that a tree or a flower dies, and
/// that a seed blows in.
const WILT_CHANCES: [u32; 2] = [8, 150];
const STRAY_SEED_CHANCE: u32 = 1000;

/// Each forest and each bed of flowers is mostly of one kind.
pub(super) fn sow(outdoors: &mut Outdoors, pos: ChunkPos, dice: &mut Dice) {
    let (area, tuning) =
        (pos.rect().intersection(outdoors.grid().size().rect()), outdoors.tuning());
    let patches =
        [(0, tuning.forests, tuning.trees, 4), (TREE_SHAPES, FLOWER_BEDS, tuning.flowers, 2)];
    for (first_kind, count, limit, reach) in patches.into_iter().filter(|patch| patch.1 > 0) {
        let count = area.share(count).max(1);
        for patch in 0..count {
            let Some(middle) =
                (0..50).map(|_| dice.within(area)).find(|&cell| outdoors.is_empty(cell))
            else {
                continue;
            };
            let mut left =
                (area.share(limit) * FIRST_PERCENTS[usize::from(first_kind > 0)] / 100 / count)
                    .max(1);
            for _ in 0..20 * left {
                let kind = if dice.chance(8000) { patch } else { dice.below(TREE_SHAPES.into()) };
                let nearby = dice.near(middle, reach);
                let cell = dice.near(nearby, reach / 2);
                left -= u32::from(
                    left > 0 && outdoors.plant(cell, first_kind + kind as KindId % TREE_SHAPES),
                );
            }
        }
    }
}

/// Each tree may seed another nearby, and any plant may die. Now and then a seed blows in from
/// afar, so that a felled forest or a bare meadow comes back.
pub(super) fn spread(outdoors: &mut Outdoors, pos: ChunkPos, dice: &mut Dice) {
    let chunk = outdoors.grid().chunk(pos);
    for &(kind, tiles) in chunk.kinds(Layer::Plant) {
        for cell in tiles.tiles().map(|(x, y)| pos.cell(x, y)) {
            if kind < TREE_SHAPES && dice.chance(outdoors.tuning().seed_chance) {
                outdoors.plant(dice.near(cell, SEED_REACH), kind);
            } else if dice.chance(WILT_CHANCES[usize::from(kind >= TREE_SHAPES)]) {
                outdoors.set(Layer::Plant, cell, None);
            }
        }
    }
    let area = pos.rect().intersection(outdoors.grid().size().rect());
    for first_kind in [0, TREE_SHAPES] {
        if dice.chance(STRAY_SEED_CHANCE) {
            outdoors
                .plant(dice.within(area), first_kind + dice.below(TREE_SHAPES.into()) as KindId);
        }
    }
}
