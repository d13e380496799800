//! Quads against `binary-greedy-meshing`, for the same floors and walls.

use crate::{micro::Sides, timing::timed};
use binary_greedy_meshing::{Mesher, compute_opaque_mask, pad_linearize};
use criterion::Criterion;
use std::collections::BTreeSet;
use std::hint::black_box;
use stockade_core::{Cell, Layer, World};
use stockade_tests::worlds;
use stockade_view::Styles;
use stockade_view::mesh::{ChunkMesh, Part};

const PEER_CHUNK: usize = 62;

pub fn floors(criterion: &mut Criterion) {
    worlds::floors().iter().for_each(|(name, world)| floor(criterion, name, world));
}

fn floor(criterion: &mut Criterion, name: &str, world: &World) {
    let (grid, styles) = (world.grid(), Styles::new(world.state().catalog.clone()));
    let mut mesh = ChunkMesh::default();
    for pos in grid.size().chunks() {
        mesh.rebuild(grid.chunk(pos), &styles);
        let tops =
            mesh.quads.iter().filter(|quad| quad.part == Part::Standing && quad.side.is_none());
        let area: f32 =
            tops.map(|quad| (quad.max[0] - quad.min[0]) * (quad.max[2] - quad.min[2])).sum();
        assert_eq!(area as u32, grid.chunk(pos).any(Layer::Wall).count());
    }

    // The peer meshes whole chunks of its own size, with its masks made beforehand, and its time
    // is scaled to the same number of tiles.
    let side = grid.size().width() as usize;
    let across = (side / PEER_CHUNK).min(4);
    let chunks: Vec<_> =
        (0..across * across).map(|n| voxels(world, n % across, n / across)).collect();
    let scale = (side * side) as f64 / (chunks.len() * PEER_CHUNK * PEER_CHUNK) as f64;
    let (mut mesher, clear) = (Mesher::<PEER_CHUNK>::new(), vec![0; Mesher::<PEER_CHUNK>::CS_P2]);
    let Sides(mut sides) = Sides::of(criterion, format!("mesh/{name}"), 300, 1);
    sides.bench_function("stockade", |bencher| {
        bencher.iter(|| {
            for pos in grid.size().chunks() {
                black_box(&mut mesh).rebuild(grid.chunk(pos), &styles);
            }
        });
    });
    sides.bench_function("binary-greedy-meshing", |bencher| {
        let mut pass = |_| {
            for (voxels, opaque) in &chunks {
                mesher.clear();
                black_box(&mut mesher).fast_mesh(voxels, opaque, &clear);
            }
        };
        bencher.iter_custom(|passes| timed(|| (0..passes).for_each(&mut pass)).0.mul_f64(scale));
    });
}

fn voxels(world: &World, column: usize, row: usize) -> (Vec<u16>, Box<[u64]>) {
    let mut voxels = vec![0; Mesher::<PEER_CHUNK>::CS_P3];
    for (x, y) in (0..PEER_CHUNK * PEER_CHUNK).map(|n| (n % PEER_CHUNK, n / PEER_CHUNK)) {
        let cell = Cell::new((column * PEER_CHUNK + x) as i32, (row * PEER_CHUNK + y) as i32, 0);
        voxels[pad_linearize::<PEER_CHUNK>(x, 0, y)] = 1;
        voxels[pad_linearize::<PEER_CHUNK>(x, 1, y)] =
            world.grid().get(Layer::Wall, cell).map_or(0, |_| 2);
    }
    let opaque = compute_opaque_mask::<PEER_CHUNK>(&voxels, &BTreeSet::new());
    (voxels, opaque)
}
