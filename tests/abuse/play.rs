//! Every tool at random, with ticks, undo, saving and loading, and every cache against a rebuild.

use crate::{for_each_seed, look_at};
use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{Activity, Cell, ChunkPos, HOUR, Label, Person, Role, Tool, World, demo};
use stockade_tests::{naive::Map, random::Dice, worlds};
use stockade_view::{Styles, TileImages, mesh::ChunkMesh, mesh::MeshQueue, tile_image};

/// Orders in each game. It has at least as many ticks.
const ORDERS: u32 = 2500;

fn reloaded(world: &World) -> World {
    World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap()
}

/// What a game would have on its screen, had it drawn only what it was told had changed.
#[derive(Default)]
struct Screen {
    queue: MeshQueue,
    tracker: TileImages,
    meshes: BTreeMap<ChunkPos, String>,
    images: BTreeMap<ChunkPos, u64>,
}

impl Screen {
    fn refresh(&mut self, world: &World) {
        let styles = Styles::new(world.state().catalog.clone());
        self.queue.refresh(world.grid(), Cell::new(0, 0, 0));
        while let Some((pos, _)) = self.queue.pop(world.grid()) {
            let mut mesh = ChunkMesh::default();
            mesh.rebuild(world.grid().chunk(pos), &styles);
            self.meshes
                .extend((!mesh.quads.is_empty()).then(|| (pos, format!("{:?}", mesh.quads))));
            self.meshes.retain(|&other, _| other != pos || !mesh.quads.is_empty());
        }
        // Dirt is redrawn a few chunks at a time.
        let batches = std::iter::repeat_with(|| self.tracker.take_stale(world, 0));
        for (_, pos) in Vec::from_iter(batches.take(8).flatten()) {
            self.images.insert(
                pos,
                xxhash_rust::xxh3::xxh3_64(tile_image(world, pos, &styles).as_flattened()),
            );
        }
    }
}

fn audit(world: &World, fresh: &World, screen: &mut Screen, dice: &mut Dice) {
    assert_eq!(world.hash().parts(), fresh.hash().parts());
    assert!(look_at(world) == look_at(fresh), "what is derived differs from a rebuild");
    let mut redrawn = Screen::default();
    screen.refresh(world);
    redrawn.refresh(fresh);
    assert!(
        screen.meshes == redrawn.meshes && screen.images == redrawn.images,
        "the screen is stale"
    );

    let (map, size) = (Map::of(world), world.grid().size());
    let bodies = Vec::from_iter(world.people().map(|person| person.body));
    world.audit().unwrap();
    for body in &bodies {
        assert!(map.is_walkable(body.cell(), body.role()), "{body:?} is in a wall or the void");
    }
    for _ in 0..8 {
        let from = if bodies.is_empty() { dice.cell(size) } else { dice.pick(&bodies).cell() };
        let (to, role) = (dice.cell(size), dice.pick(&Role::BUILT_IN).0);
        assert_eq!(
            world.navigator(role).find_path(from, to),
            fresh.navigator(role).find_path(from, to)
        );
        assert_eq!(world.way_out(role, from), fresh.way_out(role, from));
    }
}

/// Each inmate thinks at least hourly, and counts their sentence down when they do.
fn check_that_nobody_is_frozen(world: &mut World) {
    let sentences = |world: &World| {
        let hours =
            |person: Person| Some((person.number, world.prison().inmate(&person)?.hours_left()));
        BTreeMap::from_iter(
            world.people().filter(|person| person.activity != Activity::Arriving).filter_map(hours),
        )
    };
    let before = sentences(world);
    world.step(2 * HOUR);
    for (number, hours) in sentences(world) {
        assert!(hours == 0 || before.get(&number) != Some(&hours), "inmate {number} is frozen");
    }
}

#[test]
fn random_play_keeps_every_cache_equal_to_a_rebuild() {
    let (mut used, mut ticks, mut orders) = (BTreeSet::new(), 0, 0);
    let mut last_hashes = xxhash_rust::xxh3::Xxh3::new();
    for_each_seed(7, |seed| {
        let mut dice = Dice::new(seed);
        let mut world = match seed % 4 {
            0 => worlds::prison_on_wild_land(),
            1 => demo(dice.pick(&[20, 120]), &seed.to_string()).unwrap(),
            2 => worlds::wild(dice.pick(&[40, 70]), &seed.to_string()),
            _ => dice.storeyed_world(),
        };
        (seed % 7 >= 4).then(|| world.begin_career(Some(dice.pick(&[30_000, 3_000_000]))));
        world.step(dice.below(7200) as u64);
        // The twin is loaded afresh at each audit, so its caches are never older than that.
        let (mut twin, mut screen) = (Some(reloaded(&world)), Screen::default());
        for _ in 0..ORDERS {
            let (order, pause) = (dice.any_order(&world), dice.pick(&[0, 0, 1, 1, 2, 12]));
            if order.tool == Tool::EndCareer && world.is_career() && dice.percent(97) {
                continue;
            }
            let (hash, preview) = (world.hash(), world.preview(&order).unwrap());
            assert_eq!(world.hash(), hash, "planning {order:?} changed the world");
            let plan = world.apply(&order).unwrap();
            assert_eq!((plan.headline(), plan.counts()), (preview.headline(), preview.counts()));
            world.step(pause);
            world.audit().unwrap_or_else(|why| panic!("after {order:?}: {why}"));
            // Saves hold no undo history.
            twin = twin.filter(|_| !matches!(order.tool, Tool::Undo | Tool::Redo));
            let follower = match &mut twin {
                Some(twin) => {
                    twin.apply(&order).unwrap();
                    twin.step(pause);
                    twin
                }
                None => twin.insert(World::from_state(world.state().clone()).unwrap()),
            };
            assert_eq!(world.hash().parts(), follower.hash().parts(), "after {order:?}");
            if dice.percent(2) {
                *follower = reloaded(&world);
                audit(&world, follower, &mut screen, &mut dice);
                if dice.percent(5) {
                    (world, screen) = (reloaded(&world), Screen::default());
                }
            }
            used.extend(
                (plan.changes_anything() || order.tool.changes_no_tile())
                    .then_some(order.tool as u8),
            );
            (ticks, orders) = (ticks + pause, orders + 1);
        }
        check_that_nobody_is_frozen(&mut world);
        if world.is_career() {
            used.insert(
                world.apply(&stockade_core::Order::new(Tool::EndCareer)).unwrap().tool() as u8
            );
            audit(&world, &reloaded(&world), &mut screen, &mut dice);
        }
        last_hashes.update(world.hash().to_string().as_bytes());
    });
    // Builds and machines are compared by this line.
    println!("{orders} orders and {ticks} ticks end in {:016x}", last_hashes.digest());
    let unused = Vec::from_iter(Tool::ALL.iter().filter(|&&tool| !used.contains(&(tool as u8))));
    assert!(unused.iter().all(|tool| matches!(tool, Tool::Copy | Tool::Pick)), "{unused:?}");
}
