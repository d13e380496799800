//! Dirt. People leave it as they set out or begin an activity, so it costs no turn of its own, and it
//! is no layer of the grid, so building, undo and blueprints know nothing of it.

use super::router::Goal;
use super::{Context, Source, Task, Turn, distance};
use crate::catalog::KindId;
use crate::dice::Dice;
use crate::grid::{Bitmap, Cell, ChunkPos, Grid, Layer, Rect, Size};
use crate::navigation::Run;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Gives dirt a stream of its own, so that it changes nobody's choices.
const SALT: u64 = 0x6469_7274;
/// An activity leaves its dirt up to this many tiles away.
const SPILL: u32 = 2;

/// Quality loses a point with a mark on every so many tiles, for each of these.
const TILES_PER_MARK: [u32; 2] = [6, 2];

/// The marks on a world's floors. A tile has up to two.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dirt {
    /// By a chunk's level, row and column: the tiles that have a mark, and those that have a second.
    chunks: BTreeMap<[i32; 3], Arc<[Bitmap; 2]>>,
    #[serde(skip)]
    versions: BTreeMap<[i32; 3], u64>,
    #[serde(skip)]
    revision: u64,
}

fn key(pos: ChunkPos) -> [i32; 3] {
    [pos.level, pos.y, pos.x]
}

impl Dirt {
    /// The tiles of a chunk that have a mark, and those that have two. What is built over is left out.
    pub fn in_chunk(&self, grid: &Grid, pos: ChunkPos) -> Option<[Bitmap; 2]> {
        let (marks, chunk) = (self.chunks.get(&key(pos))?, grid.chunk(pos));
        let open = *chunk.any(Layer::Floor) - chunk.structures();
        Some([marks[0] & open, marks[1] & open])
    }

    /// The marks on some tiles of a chunk.
    pub fn count(&self, grid: &Grid, pos: ChunkPos, tiles: Bitmap) -> u32 {
        self.in_chunk(grid, pos)
            .map_or(0, |marks| marks.iter().map(|&marked| (marked & tiles).count()).sum())
    }

    /// The points of quality that so many marks on so many tiles cost.
    pub fn penalty(marks: u32, tiles: u32) -> u32 {
        TILES_PER_MARK.iter().filter(|&&each| marks.saturating_mul(each) >= tiles.max(each)).count()
            as u32
    }

    /// That for the tiles round someone, as far as they are in one chunk. It reads a few rows, where
    /// a whole room would cost too much for every meal and night.
    #[inline]
    pub(super) fn penalty_at(&self, cell: Cell) -> u8 {
        let (Some(marks), (x, y)) = (self.chunks.get(&key(cell.chunk())), cell.local()) else {
            return 0;
        };
        let (side, rows) =
            (2 * SPILL + 1, y.saturating_sub(SPILL) as usize..=(y + SPILL).min(63) as usize);
        let columns = (((1u128 << side) - 1) << x >> SPILL) as u64;
        let near = marks.iter().flat_map(|marked| &marked.0[rows.clone()]);
        Dirt::penalty(near.map(|row| (row & columns).count_ones()).sum(), side * side) as u8
    }

    /// The chunks that may have any.
    pub fn chunks(&self) -> impl Iterator<Item = ChunkPos> {
        self.chunks.keys().map(|&[level, y, x]| ChunkPos { level, y, x })
    }

    /// A number that rises with every change, for those who draw it. It is not saved.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What that was when a chunk last changed.
    pub fn version(&self, pos: ChunkPos) -> u64 {
        self.versions.get(&key(pos)).copied().unwrap_or(0)
    }

    fn change(&mut self, pos: ChunkPos, change: impl FnOnce(&mut [Bitmap; 2])) {
        let marks = self.chunks.entry(key(pos)).or_insert_with(|| Arc::new([Bitmap::EMPTY; 2]));
        change(Arc::make_mut(marks));
        if marks[0].is_empty() {
            self.chunks.remove(&key(pos));
        }
        self.revision += 1;
        self.versions.insert(key(pos), self.revision);
    }

    pub(super) fn is_sound(&self, size: Size) -> bool {
        let is_near = |key: &[i32; 3]| key.iter().all(|along| (0..1024).contains(along));
        self.chunks.keys().all(is_near) && self.chunks().all(|pos| size.index(pos).is_some())
    }
}

impl Context<'_> {
    fn soil(&mut self, cell: Cell, dice: &mut Dice) {
        let grid = self.navigator.grid;
        let is_tidied = || {
            self.catalog.furniture.entries().filter(|(_, kind)| kind.tidies > 0).any(
                |(id, kind)| {
                    let area = Rect::of_cell(cell).grown(kind.tidies as i32);
                    area.chunks(cell.level).any(|pos| {
                        let pieces = grid
                            .chunk(pos)
                            .kinds(Layer::Furniture)
                            .iter()
                            .find(|pieces| pieces.0 == id);
                        pieces.is_some_and(|pieces| {
                            !(pieces.1 & Bitmap::of_rect(area, pos)).is_empty()
                        })
                    })
                },
            )
        };
        if grid.get(Layer::Floor, cell).is_some()
            && self.is_bare(cell)
            && !(dice.chance(5000) && is_tidied())
        {
            self.agents.dirt.change(cell.chunk(), |marks| {
                marks[usize::from(marks[0].get(cell.local()))].insert(cell.local());
            });
        }
    }
}

impl Turn<'_, '_> {
    fn dirt_dice(&self) -> Dice {
        Dice::of_turn(self.cx.seed ^ SALT, self.me().number, self.cx.tick)
    }

    /// May leave a mark on the route that they have just been given.
    #[inline]
    pub(super) fn track_dirt(&mut self, mut cell: Cell) {
        let Some(steps_each) = 10_000u32.checked_div(self.kind().soils) else { return };
        let mut dice = self.dirt_dice();
        let mut steps = dice.below(steps_each);
        for &run in &self.cx.index.runs[0] {
            if steps < run.count.into() {
                return self.cx.soil(Run { count: steps as u16, ..run }.end(cell), &mut dice);
            }
            (cell, steps) = (run.end(cell), steps - u32::from(run.count));
        }
    }

    /// May leave one in the room as they begin their activity.
    #[inline]
    pub(super) fn spill(&mut self) {
        if self.activity().soils == 0 {
            return;
        }
        let (mut dice, here, grid) = (self.dirt_dice(), self.cell(), self.cx.navigator.grid);
        if !dice.chance(self.activity().soils) {
            return;
        }
        let mut tries = (0..4).map(|_| dice.near(here, SPILL));
        let is_fit = |&cell: &Cell| {
            grid.get(Layer::Paint, cell) == grid.get(Layer::Paint, here) && self.cx.is_bare(cell)
        };
        if let Some(cell) = tries.find(is_fit) {
            self.cx.soil(cell, &mut dice);
        }
    }

    /// Sets out for the nearest dirt that they can reach and nobody has taken.
    pub(super) fn start_cleaning(&mut self, id: KindId, source: Source) -> Option<()> {
        let activity = &self.cx.catalog.activities[id];
        let (seeker, cx) = (self.seeker(activity).ok()?, &*self.cx);
        let climb = |level: i32| 16 * (level - seeker.from.level).abs();
        let gap = |pos: ChunkPos| pos.rect().gap_to(Rect::of_cell(seeker.from)) + climb(pos.level);
        let mut chunks = Vec::from_iter(cx.agents.dirt.chunks());
        chunks.sort_by_key(|&pos| gap(pos));
        let mut best = (i32::MAX, None);
        for pos in chunks {
            if gap(pos) >= best.0 {
                break;
            }
            let [marked, _] = cx.agents.dirt.in_chunk(cx.navigator.grid, pos)?;
            for cell in
                (marked - *cx.places.taken_in_chunk(pos)).tiles().map(|(x, y)| pos.cell(x, y))
            {
                let tiles = distance(cell, seeker.from) + climb(cell.level);
                if tiles < best.0
                    && seeker.ways.region(cell) == Some(seeker.region)
                    && cx.is_bare(cell)
                {
                    best = (tiles, Some(cell));
                }
            }
        }
        self.go_to_work(id, source, best.1?)
    }

    /// Takes a bare tile for an activity that has no room, and sets out.
    pub(super) fn go_to_work(&mut self, id: KindId, source: Source, cell: Cell) -> Option<()> {
        self.set_out(&self.cx.catalog.activities[id], Goal::Place(cell), self.cx.tick).ok()?;
        self.replace_task(Task { has_claim: true, ..Task::new(id, source, cell.into()) });
        Some(())
    }

    /// Clears their tile and those round it.
    pub(super) fn mop(&mut self) {
        let here = self.cell();
        let area = Rect::of_cell(here).grown(1);
        for pos in area.chunks(here.level) {
            if self.cx.agents.dirt.chunks.contains_key(&key(pos)) {
                let wiped = Bitmap::of_rect(area, pos);
                self.cx
                    .agents
                    .dirt
                    .change(pos, |marks| *marks = marks.map(|marked| marked - wiped));
            }
        }
    }
}
