//! Chunk meshes against faces counted a tile at a time.

use stockade_core::{Cell, Facing, Layer, Order, Tool, World};
use stockade_tests::worlds;
use stockade_view::Styles;
use stockade_view::mesh::{ChunkMesh, LEVEL_HEIGHT, MeshQueue, Part, Quad, SLAB};

fn quads(world: &World, cell: Cell) -> Vec<Quad> {
    let mut mesh = ChunkMesh::default();
    mesh.rebuild(world.grid().chunk(cell.chunk()), &Styles::new(world.state().catalog.clone()));
    mesh.quads
}

#[test]
fn walls_have_each_exposed_face_once_and_keep_those_at_chunk_borders() {
    for world in [worlds::random_walls(130, 45), worlds::prison_floor(130)] {
        for pos in world.grid().size().chunks() {
            let is_wall =
                |cell: Cell| cell.chunk() == pos && world.grid().get(Layer::Wall, cell).is_some();
            let mut expected = Vec::new();
            for cell in (0..64 * 64).map(|n| pos.cell(n % 64, n / 64)).filter(|&cell| is_wall(cell))
            {
                expected.push((cell, None));
                expected.extend(
                    Facing::ALL
                        .iter()
                        .filter(|&&s| !is_wall(cell.toward(s)))
                        .map(|&s| (cell, Some(s as u8))),
                );
            }
            let mut drawn = Vec::new();
            for quad in
                quads(&world, pos.cell(0, 0)).iter().filter(|quad| quad.part == Part::Standing)
            {
                // The tiles behind the quad.
                let behind = |axis: usize| match (quad.min[axis] as u32, quad.max[axis] as u32) {
                    (low, high) if low < high => low..high,
                    (edge, _) if quad.normal()[axis] > 0.0 => edge - 1..edge,
                    (edge, _) => edge..edge + 1,
                };
                let tiles = behind(2).flat_map(|y| behind(0).map(move |x| pos.cell(x, y)));
                drawn.extend(tiles.map(|cell| (cell, quad.side.map(|side| side as u8))));
            }
            drawn.sort();
            assert!(drawn == expected, "{pos:?}");
        }
    }
}

#[test]
fn every_quad_winds_clockwise_round_its_normal() {
    let world = worlds::built(64, stockade_tests::games::SAMPLE_PRISON);
    for quad in [0, 1].into_iter().flat_map(|level| quads(&world, Cell::new(0, 0, level))) {
        let [a, b, c, _] = quad.corners();
        let [u, v] = [c, b].map(|corner| [0, 1, 2].map(|axis| corner[axis] - a[axis]));
        let cross =
            [0, 1, 2].map(|i| u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]);
        assert!(
            (0..3).map(|axis| cross[axis] * quad.normal()[axis]).sum::<f32>() > 0.0,
            "{quad:?}"
        );
    }
}

#[test]
fn a_wall_reaches_the_base_of_the_slab_above() {
    let world = worlds::built(
        16,
        "{\"tool\":\"wall\",\"from\":[2,2]}\n{\"tool\":\"floor\",\"level\":1,\"from\":[0,0],\"to\":[5,5]}",
    );
    let top = quads(&world, Cell::new(0, 0, 0)).iter().map(|quad| quad.max[1]).fold(0.0, f32::max);
    assert_eq!(top, LEVEL_HEIGHT);
    let slab = quads(&world, Cell::new(0, 0, 1));
    assert_eq!(slab.len(), 5, "one top and four sides");
    assert!(
        slab.iter()
            .filter(|quad| quad.side.is_some())
            .all(|quad| (quad.min[1], quad.max[1]) == (0.0, SLAB))
    );
}

#[test]
fn only_chunks_with_newer_shapes_are_queued() {
    let mut world = worlds::flat(200, 200, 4);
    let mut queue = MeshQueue::default();
    let mut rebuilt = |world: &World| {
        queue.refresh(world.grid(), Cell::new(199, 199, 0));
        std::iter::from_fn(|| Some(queue.pop(world.grid())?.0)).collect::<Vec<_>>()
    };
    let first = rebuilt(&world);
    assert_eq!((first.len(), first[0]), (16, Cell::new(199, 199, 0).chunk()));
    world.apply(&Order::drag(Tool::Paint, 0, [0, 0], [199, 199])).unwrap();
    assert_eq!(rebuilt(&world), []);
    world.apply(&Order::click(Tool::Wall, 0, [63, 64])).unwrap();
    assert_eq!(rebuilt(&world), [Cell::new(63, 64, 0).chunk()]);
}
