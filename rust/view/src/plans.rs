//! What is planned and not built, as shapes for each chunk: blueprints, what is to go, jobs that are
//! stuck, piles of materials and the pencil's sketch.

use crate::mesh::{ChunkMesh, LEVEL_HEIGHT, Part, Pen, SLAB};
use crate::style::{FAULTY, Styles, WHITE, mix};
use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{Bitmap, Cell, ChunkPos, Job, Jobs, Layer, Rect, Rgb, World};

pub(crate) const BLUEPRINT: Rgb = Rgb(0x4a, 0x9c, 0xf5);
pub(crate) const HURRIED: Rgb = Rgb(0xff, 0xe0, 0x4a);
pub(crate) const WILL_GO: Rgb = Rgb(0xff, 0xa5, 0x1f);
const PALLET: Rgb = Rgb(0xb9, 0x86, 0x52);
const BRICKS: Rgb = Rgb(0xc8, 0x64, 0x48);
/// A pile is drawn a course higher for so many loads.
const LOADS_PER_COURSE: u32 = 100;

// `plans.gdshader` draws each of these parts in a way of its own, and all else as a blueprint.
const SOLID: Part = Part::Scenery;
const STRIPED: Part = Part::Window;

/// The tiles of one chunk, by how their plans are shown.
#[derive(Clone, PartialEq)]
pub(crate) struct ChunkPlans {
    pub floors: Bitmap,
    /// Where something will stand, and where something that stands will go.
    pub raised: Bitmap,
    pub razed: Bitmap,
    /// Floors that will go.
    pub lifted: Bitmap,
    pub hurried: Bitmap,
    pub stuck: Vec<Job>,
    pub sketched: Bitmap,
    pub piles: Vec<(Cell, u32)>,
}

impl ChunkPlans {
    /// There is none where there is nothing to show.
    pub fn of(world: &World, jobs: Option<&Jobs>, pos: ChunkPos) -> Option<ChunkPlans> {
        let (built, planned) = (world.grid().chunk(pos), world.planned_grid().chunk(pos));
        let piles = world.piles().filter(|pile| pile.0.chunk() == pos);
        let piles =
            Vec::from_iter(piles.map(|(cell, loads)| (cell, loads.div_ceil(LOADS_PER_COURSE))));
        let (sketch, jobs) =
            (world.sketch().in_chunk(pos), jobs.filter(|jobs| jobs.has_any_in(pos)));
        if jobs.is_none() && piles.is_empty() && sketch.is_empty() {
            return None;
        }
        let floors = built.difference(planned, &[Layer::Floor]);
        let standing = built.difference(planned, &Layer::SHAPES[Layer::Wall as usize..]);
        Some(ChunkPlans {
            floors: floors & *planned.any(Layer::Floor),
            raised: standing & planned.structures(),
            razed: standing - planned.structures(),
            lifted: floors - *planned.any(Layer::Floor),
            hurried: jobs.map_or(Bitmap::EMPTY, |jobs| *jobs.hurried_in(pos)),
            stuck: jobs.map_or(Vec::new(), |jobs| jobs.stuck_in(pos)),
            sketched: *sketch - planned.structures(),
            piles,
        })
    }

    pub fn stuck_tiles(&self) -> Bitmap {
        let mut tiles = Bitmap::EMPTY;
        self.stuck.iter().for_each(|job| tiles.insert(job.cell.local()));
        tiles
    }

    fn mesh(&self, world: &World, pos: ChunkPos, styles: &Styles) -> ChunkMesh {
        let (planned, built, mut mesh) =
            (world.planned_grid().chunk(pos), world.grid().chunk(pos), ChunkMesh::default());
        let mut pen =
            Pen { quads: &mut mesh.quads, top: BLUEPRINT, sides: BLUEPRINT, part: Part::Flat };
        pen.tops(&(self.floors - *planned.any(Layer::Paint)), SLAB + 0.01);
        for &(kind, tiles) in planned.kinds(Layer::Paint) {
            pen.top = mix(BLUEPRINT, styles.get((Layer::Paint, kind)).color, 55);
            pen.tops(&(self.floors & tiles), SLAB + 0.01);
        }
        let low = *built.any(Layer::Furniture) | built.stairs();
        let stuck = self.stuck_tiles();
        let marks = [(WILL_GO, self.lifted | self.razed), (HURRIED, self.hurried), (FAULTY, stuck)];
        for (at, (color, tiles)) in marks.into_iter().enumerate() {
            let later = marks[at + 1..].iter().fold(Bitmap::EMPTY, |all, mark| all | mark.1);
            (pen.top, pen.sides, pen.part) = (color, color, STRIPED);
            let (tiles, walls) = (tiles - later, built.barriers() | planned.barriers());
            pen.tops(&(tiles - walls - (low & self.razed)), SLAB + 0.02);
            pen.prism(&(tiles & low & self.razed), &(tiles & low), [0.0, 0.95]);
            pen.prism(&(tiles & walls), &(tiles & walls), [0.0, LEVEL_HEIGHT]);
        }
        (pen.top, pen.part) = (WHITE, STRIPED);
        pen.tops(&self.sketched, SLAB + 0.03);
        for &(cell, courses) in &self.piles {
            let (x, y) = cell.local();
            let mut slab = |color, inset: f32, [bottom, top]: [f32; 2]| {
                (pen.top, pen.sides, pen.part) = (color, color, SOLID);
                pen.cuboid(
                    [x as f32 + inset, bottom, y as f32 + inset],
                    [x as f32 + 1.0 - inset, top, y as f32 + 1.0 - inset],
                );
            };
            slab(PALLET, -0.05, [0.0, 0.2]);
            for course in 0..courses.min(4) {
                let bottom = 0.2 + 0.22 * course as f32;
                slab(
                    mix(BRICKS, WHITE, 12 * (course % 2) as u16),
                    0.04 + 0.04 * course as f32,
                    [bottom, bottom + 0.22],
                );
            }
        }
        let plain = styles.plain();
        for layer in Layer::STRUCTURES.into_iter().filter(|&layer| layer != Layer::House) {
            let marked = (self.hurried | stuck) & planned.barriers();
            mesh.add(planned, layer, &(self.raised - marked), &plain);
        }
        mesh
    }
}

/// Which chunks' plans have been drawn, and as what.
#[derive(Default)]
pub struct PlanMeshes {
    drawn: BTreeMap<ChunkPos, (u64, ChunkPlans)>,
}

impl PlanMeshes {
    /// The chunks in an area, up to a level, whose plans have changed since the last call, each with
    /// its shapes, which may now be none.
    pub fn take_stale(
        &mut self,
        world: &World,
        styles: &Styles,
        level: i32,
        area: Rect,
    ) -> Vec<(ChunkPos, ChunkMesh)> {
        let jobs = world.jobs();
        let mut chunks = BTreeSet::from_iter(self.drawn.keys().copied());
        chunks.extend(jobs.iter().flat_map(Jobs::chunks));
        chunks.extend(
            world.sketch().chunks().map(|it| it.0).chain(world.piles().map(|it| it.0.chunk())),
        );
        let mut stale = Vec::new();
        for pos in
            chunks.into_iter().filter(|pos| pos.level <= level && pos.rect().gap_to(area) == 0)
        {
            let version = world.planned_grid().version(pos, Layer::BUILT);
            let now = ChunkPlans::of(world, jobs.as_ref(), pos).map(|site| (version, site));
            if now.as_ref() != self.drawn.get(&pos) {
                stale.push((
                    pos,
                    now.as_ref().map_or(ChunkMesh::default(), |now| now.1.mesh(world, pos, styles)),
                ));
                self.drawn.remove(&pos);
                self.drawn.extend(now.map(|now| (pos, now)));
            }
        }
        stale
    }

    /// For each reason for which jobs are stuck in a chunk that has been drawn, the middle one of those.
    pub fn stuck_in(&self, pos: ChunkPos) -> Vec<Job> {
        let mut stuck = self.drawn.get(&pos).map_or(Vec::new(), |drawn| drawn.1.stuck.clone());
        stuck.sort_by_key(|job| (job.waiting, job.cell));
        stuck.chunk_by(|a, b| a.waiting == b.waiting).map(|alike| alike[alike.len() / 2]).collect()
    }
}
