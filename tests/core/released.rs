//! Each save format that has been released still opens, whole. The files in `tests/saves` never change.

use std::{fmt::Write, fs, path::Path, path::PathBuf};
use stockade_core::{Catalog, Cell, DAY, Label, Layer, Look, SAVE_VERSION, Status, World};
use stockade_tests::kept::WORLDS;
use xxhash_rust::xxh3::xxh3_64;

fn kept(version: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/version-{version}{name}.stockade"))
}

/// A line for each fact. A later version may add facts, but must give all that an earlier one did.
fn facts(world: &World) -> Result<String, std::fmt::Error> {
    let (mut text, size, prison) = (String::new(), world.grid().size(), world.prison());
    let place = |cell: Cell| (cell.x, cell.y, cell.level);
    let extent = (size.width(), size.height(), size.levels());
    writeln!(text, "seed {:?}, tick {}, size {extent:?}", world.state().seed, world.tick())?;
    if let Some(heights) = world.grid().heights() {
        writeln!(text, "heights {:x}", xxh3_64(heights.bytes()))?;
    }
    write_catalog(&mut text, world.catalog())?;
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
    writeln!(text, "{} stranded, {} escaped", census.stranded, census.escaped)?;
    for report in prison.reports() {
        writeln!(text, "day {}: {} meals", report.day, report.meals_served)?;
        let marks = report.marks().map(|mark| mark.1);
        writeln!(text, "day {}: {:?} {marks:?}, {}", report.day, report.grade(), report.events())?;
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
        let term = person
            .inmate
            .map(|inmate| (inmate.hours_left(), inmate.is_ill(), inmate.place().map(place)));
        writeln!(
            text,
            "person {} as {:?}: {}; trouble {:?}; hours left, ill, place {term:?}",
            person.number,
            person.body.role(),
            person.doing(),
            person.trouble.map(|trouble| trouble.sentence(world.catalog())),
        )?;
    }
    for (number, walker) in world.walkers().iter() {
        writeln!(text, "walker {number} on {:?}", Vec::from_iter(walker.body.route().map(place)))?;
        let (role, goal) = (walker.body.role(), place(walker.goal));
        writeln!(text, "walker {number} as {role:?}: {:?}, for {goal:?}", walker.status)?;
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

fn write_catalog(text: &mut String, catalog: &Catalog) -> std::fmt::Result {
    for &layer in Layer::ALL {
        for (id, look) in layer.kinds(catalog).iter().enumerate() {
            let Look { name, label, color, glyph } = look;
            writeln!(
                text,
                "{} {id} is {name}: {label}, {color:?}, {glyph:?}",
                <&str>::from(layer)
            )?;
        }
    }
    for (name, room) in catalog.rooms.iter() {
        let (tiles, restores) = (room.least_tiles, room.restores.0);
        writeln!(
            text,
            "{name} needs {tiles} tiles and {:?}, restores {restores:?}",
            room.furniture
        )?;
    }
    let (meal, trees) = (catalog.prison.meal_ticks, catalog.land.trees);
    writeln!(text, "decay {:?}, a meal {meal} ticks, {trees} trees", catalog.decay.0)
}

#[test]
fn each_world_kept_from_each_format_opens_whole_and_runs_on() {
    for (version, (name, _)) in (1..=SAVE_VERSION).flat_map(|n| WORLDS.map(|world| (n, world))) {
        let path = kept(version, name);
        let file = fs::read(&path).unwrap();
        assert_eq!(file[8..12], version.to_le_bytes());
        assert_eq!(Label::from_bytes(&file).unwrap().title, "A full world");
        let mut world = World::from_bytes(&file).unwrap();
        let found = facts(&world).unwrap();
        for fact in fs::read_to_string(path.with_extension("txt")).unwrap().lines() {
            assert!(found.lines().any(|line| line == fact), "{path:?} has lost: {fact}");
        }
        let before = world.census();
        world.step(DAY);
        let after = world.census();
        // The ill have no canteen, and the imported prison has only cells.
        let is_fed = !["-ill", "-imported", "-walkers"].contains(&name);
        assert_eq!(after.meals_served > before.meals_served, is_fed, "{path:?}");
        assert_eq!(after.villagers > 0, before.villagers > 0, "{path:?}");
        let walkers = world.walkers().iter();
        assert!({ walkers }.all(|(_, one)| matches!(one.status, Status::Idle | Status::Stranded)));
    }
}

#[test]
#[ignore = "writes the files of a new format version"]
fn keep_this_format() {
    for (name, make) in WORLDS {
        let path = kept(SAVE_VERSION, name);
        if !path.exists() {
            let (title, saved_at) = ("A full world".into(), 1_800_000_000);
            make().state().save(&path, &Label { title, saved_at, thumbnail: Vec::new() }).unwrap();
        }
        fs::write(path.with_extension("txt"), facts(&World::load(&path).unwrap()).unwrap())
            .unwrap();
    }
}
