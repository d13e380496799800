//! Random play and damaged files, under a cap on memory and time. `STOCKADE_ROUNDS` multiplies how
//! much of each there is.

mod files;
mod play;

use std::alloc::System;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use stockade_core::{Cell, Role, World};
use stockade_view::{Figures, Marks, Styles, Wildlife, ascii, mesh};

#[global_allocator]
static MEMORY: cap::Cap<System> = cap::Cap::new(System, 768 << 20);

/// No case takes a hundredth of this, so one that does has hung.
const PATIENCE: Duration = Duration::from_secs(120);

/// Runs a case for each seed, and names the seeds that panic or hang.
fn for_each_seed(count: u64, mut case: impl FnMut(u64)) {
    let (starting, started) = channel();
    std::thread::spawn(move || {
        let mut seed = 0;
        loop {
            match started.recv_timeout(PATIENCE) {
                Ok(next) => seed = next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    eprintln!("seed {seed} hangs");
                    std::process::abort();
                }
            }
        }
    });
    let failed = Vec::from_iter((0..count * stockade_tests::rounds()).filter(|&seed| {
        starting.send(seed).unwrap();
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| case(seed))).is_err()
    }));
    assert!(failed.is_empty(), "the seeds {failed:?} failed");
}

/// Asks a world all that a game would, and gives the answers.
fn look_at(world: &World) -> String {
    let (size, styles) = (world.grid().size(), Styles::new(world.state().catalog.clone()));
    let (mut canvas, mut figures) = (ascii::Canvas::default(), Figures::default());
    ascii::MapView::whole(world, &styles, 0).compose(&mut canvas);
    figures.compose(world, &styles, size.levels() - 1, [size.rect(); 2], true);
    Wildlife::default().compose(world, size.rect());
    let first = Cell::new(0, 0, 0).chunk();
    mesh::ChunkMesh::default().rebuild(world.grid().chunk(first), &styles);
    mesh::scenery_quads(world.grid().chunk(first), first, false);
    let mut marks = Marks::new(world, 0, size.rect());
    marks.regions(world.navigator(Role::INMATE));
    marks.leaks(world);
    let rooms = world.rooms().list();
    let capacities = Vec::from_iter(rooms.iter().map(|room| world.capacity(room)));
    let people = Vec::from_iter(world.people().map(|person| {
        (
            person.name(&world.state().seed),
            person.doing(),
            person.trouble.map(|why| why.sentence(world.catalog())),
        )
    }));
    let catches = Vec::from_iter(world.hands().journal().iter().map(|catch| format!("{catch:?}")));
    let grades = Vec::from_iter(world.prison().reports().iter().map(|report| report.grade()));
    let marks = xxhash_rust::xxh3::xxh3_64(marks.texels().as_flattened());
    format!(
        "{canvas}\n{rooms:?}\n{capacities:?}\n{people:?}\n{:?}\n{:?}\n{catches:?}\n{grades:?}\n{marks}",
        world.alerts(),
        world.census(),
    )
}
