//! The jobs in one chunk, as bitmaps that are read off the difference between it and its plan.

use super::Work;
use crate::catalog::KindId;
use crate::grid::{Bitmap, Chunk, Layer};
use strum::EnumCount;

/// Furniture is put off while a floor or wall within so many tiles is unbuilt.
const SHELL_TILES: u32 = 3;

#[derive(Clone)]
pub(super) struct ChunkJobs {
    /// By [`Work`]: the tiles that need it, and those of them on which nothing must come first.
    pub needed: [Bitmap; Work::COUNT],
    pub ready: [Bitmap; Work::COUNT],
    /// By [`Work`]: whether any is ready.
    pub has_ready: [bool; Work::COUNT],
    /// Every tile that is not as planned.
    pub unbuilt: Bitmap,
    /// Those with something to remove, or a floor to lay, before anything can stand there.
    pub unprepared: Bitmap,
    /// Walls that will have walls on every side.
    pub core: Bitmap,
    /// Furniture with no floor or wall left to build round it.
    pub last: Bitmap,
    /// How many jobs take materials.
    pub loads: u32,
    /// For kinds of furniture, how many more pieces are planned than built.
    pub surplus: Vec<(KindId, i64)>,
}

impl ChunkJobs {
    /// There is none if the chunk is as planned.
    pub fn of(built: &Chunk, planned: &Chunk) -> Option<Box<ChunkJobs>> {
        let differing = |layers: &[Layer]| built.difference(planned, layers);
        let (floors, pieces) = (differing(&[Layer::Floor]), differing(&Layer::FURNITURE));
        let barriers =
            differing(&[Layer::Wall, Layer::Door]) | (pieces & *planned.any(Layer::Door));
        let stairs = differing(&[Layer::StairsUp]);
        let heads = differing(&[Layer::StairsDown]);
        let unbuilt = floors | pieces | barriers | stairs | heads;
        if unbuilt.is_empty() {
            return None;
        }
        let needed: [Bitmap; Work::COUNT] = std::array::from_fn(|work| match Work::ALL[work] {
            Work::RemoveFurniture => pieces & *built.any(Layer::Furniture),
            Work::RemoveWall => barriers - planned.barriers(),
            Work::RemoveStairs => stairs & *built.any(Layer::StairsUp),
            Work::RemoveFloor => floors - *planned.any(Layer::Floor),
            Work::Floor => floors & *planned.any(Layer::Floor),
            Work::Stairs => stairs & *planned.any(Layer::StairsUp),
            Work::Door => barriers & *planned.any(Layer::Door),
            Work::Wall => barriers & *planned.any(Layer::Wall),
            Work::Furniture => pieces & *planned.any(Layer::Furniture),
        });
        let of = |work: Work| needed[work as usize];
        let standing = of(Work::RemoveFurniture) | of(Work::RemoveWall);
        let cluttered = standing | of(Work::RemoveStairs) | (heads & *built.any(Layer::StairsDown));
        let unprepared = cluttered | floors;
        let ready: [Bitmap; Work::COUNT] = std::array::from_fn(|work| match Work::ALL[work] {
            Work::RemoveFurniture | Work::RemoveWall | Work::RemoveStairs | Work::Floor => {
                needed[work]
            }
            Work::RemoveFloor => needed[work] - cluttered,
            Work::Stairs => needed[work] - standing - floors,
            Work::Door | Work::Wall | Work::Furniture => needed[work] - unprepared,
        });
        let mut surplus = Vec::new();
        for (chunk, sign) in [(planned, 1), (built, -1)].into_iter().filter(|_| !pieces.is_empty())
        {
            let firsts = pieces & *chunk.of_kind(Layer::Part, 0);
            let counts =
                chunk.kinds(Layer::Furniture).iter().map(|it| (it.0, (it.1 & firsts).count()));
            surplus
                .extend(counts.filter(|it| it.1 > 0).map(|(kind, n)| (kind, sign * i64::from(n))));
        }
        let new_pieces: i64 = surplus.iter().map(|it| it.1.max(0)).sum();
        let tiles = [Work::Floor, Work::Stairs, Work::Wall].map(|work| of(work).count());
        Some(Box::new(ChunkJobs {
            has_ready: ready.each_ref().map(|tiles| !tiles.is_empty()),
            core: ready[Work::Wall as usize] - (!*planned.any(Layer::Wall)).neighbours(),
            last: match ready[Work::Furniture as usize] {
                none if none.is_empty() => none,
                pieces => {
                    pieces
                        - (0..SHELL_TILES)
                            .fold(floors | barriers, |near, _| near | near.neighbours())
                }
            },
            loads: tiles.iter().sum::<u32>() + new_pieces as u32,
            needed,
            ready,
            unbuilt,
            unprepared,
            surplus,
        }))
    }
}
