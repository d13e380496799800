//! Each save format that has been released still opens, whole. The files in `tests/saves` never change.

use std::{fmt::Write, fs, path::Path, path::PathBuf};
use stockade_core::{Cell, DAY, Label, Layer, SAVE_VERSION, World};
use stockade_tests::games;
use xxhash_rust::xxh3::xxh3_64;

fn kept(version: u32, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/version-{version}.{extension}"))
}

/// A line for each fact. A later version may add facts, but must give all that an earlier one did.
fn facts(world: &World) -> Result<String, std::fmt::Error> {
    let (mut text, size, prison) = (String::new(), world.grid().size(), world.prison());
    let place = |cell: Cell| (cell.x, cell.y, cell.level);
    let extent = (size.width(), size.height(), size.levels());
    writeln!(text, "seed {:?}, tick {}, size {extent:?}", world.state().seed, world.tick())?;
    writeln!(text, "heights {:x}", xxh3_64(world.grid().heights().unwrap().bytes()))?;
    for &layer in Layer::ALL {
        let tiles = size.chunks().flat_map(|pos| {
            world.grid().chunk(pos).any(layer).tiles().map(move |(x, y)| pos.cell(x, y))
        });
        let tiles = Vec::from_iter(tiles.map(|cell| (place(cell), world.grid().get(layer, cell))));
        writeln!(
            text,
            "{} {}: {:x}",
            tiles.len(),
            <&str>::from(layer),
            xxh3_64(format!("{tiles:?}").as_bytes())
        )?;
    }
    for room in world.rooms().list() {
        writeln!(
            text,
            "{} of {} at {:?}",
            world.catalog().rooms.name(room.kind),
            room.tiles,
            place(room.anchor)
        )?;
    }
    let (larder, census) = (prison.larder(), world.census());
    writeln!(text, "timetable {:?}, intake {}", prison.timetable(), prison.is_intake_open())?;
    writeln!(
        text,
        "{} ingredients, {} meals, {} served",
        larder.ingredients, larder.meals, census.meals_served
    )?;
    for report in prison.reports() {
        writeln!(text, "day {}: {} meals", report.day, report.meals_served)?;
    }
    for person in prison.people() {
        let route = Vec::from_iter(person.body.route().map(place));
        let inmate = person
            .inmate
            .map(|inmate| (inmate.bed().map(place), inmate.needs(world.catalog(), world.tick())));
        writeln!(
            text,
            "{:?} {}, {:?}, on {route:?}, {inmate:?}",
            person.kind,
            person.name(&world.state().seed),
            person.activity
        )?;
    }
    for (number, walker) in world.walkers().iter() {
        writeln!(text, "walker {number} on {:?}", Vec::from_iter(walker.body.route().map(place)))?;
    }
    for village in &world.villages().all {
        let stores = village.fortunes();
        writeln!(
            text,
            "village at {:?}: {} food, {} wood",
            place(village.centre()),
            stores.food,
            stores.wood
        )?;
        for (body, villager) in village.villagers() {
            writeln!(
                text,
                "villager {} at {:?}, {:?}",
                villager.number,
                place(body.cell()),
                villager.chore
            )?;
        }
    }
    writeln!(
        text,
        "{} samples, light {:?}",
        world.villages().chronicle().len(),
        world.nature().light
    )?;
    for creature in world.nature().creatures_near(size, size.rect()) {
        writeln!(
            text,
            "{:?} {} at {:?}",
            creature.species,
            creature.number,
            place(creature.cell())
        )?;
    }
    let trees = stockade_tests::worlds::cells_of(world, |chunk| chunk.trees());
    let chopped = Vec::from_iter(
        trees.into_iter().filter(|&tree| world.hands().chops_left(tree) < 3).map(place),
    );
    writeln!(text, "chopped {chopped:?}, hooked {:?}", world.hands().hooked())?;
    for catch in world.hands().journal() {
        writeln!(text, "caught {} at tick {}", catch.fish, catch.tick)?;
    }
    Ok(text)
}

#[test]
fn the_world_kept_from_each_format_opens_whole_and_runs_on() {
    for version in 1..=SAVE_VERSION {
        let file = fs::read(kept(version, "stockade")).unwrap();
        assert_eq!(file[8..12], version.to_le_bytes());
        assert_eq!(Label::from_bytes(&file).unwrap().title, "A full world");
        let mut world = World::from_bytes(&file).unwrap();
        let found = facts(&world).unwrap();
        for fact in fs::read_to_string(kept(version, "txt")).unwrap().lines() {
            assert!(found.lines().any(|line| line == fact), "version {version} has lost: {fact}");
        }
        let served = world.census().meals_served;
        world.step(DAY);
        assert!(world.census().meals_served > served && world.census().villagers > 0);
    }
}

#[test]
#[ignore = "writes the files of a new format version"]
fn keep_this_format() {
    let (world, path) = (games::full_world(), kept(SAVE_VERSION, "stockade"));
    assert!(!path.exists(), "{} is kept already", path.display());
    let label =
        Label { title: "A full world".into(), saved_at: 1_800_000_000, thumbnail: Vec::new() };
    world.state().save(&path, &label).unwrap();
    fs::write(kept(SAVE_VERSION, "txt"), facts(&world).unwrap()).unwrap();
}
