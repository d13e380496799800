//! Each save format that has been released still opens, whole. The files in `tests/saves` never change.

use std::{fmt::Write, fs, path::Path, path::PathBuf};
use stockade_core::{
    Account, Catalog, Cell, DAY, Label, Layer, Look, Role, SAVE_VERSION, Status, World,
};
use stockade_tests::{kept::WORLDS, worlds};
use xxhash_rust::xxh3::xxh3_64;

fn kept(version: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("saves/version-{version}{name}.stockade"))
}

/// Format 1 knew these needs alone.
const FIRST_NEEDS: usize = 6;

/// A name in the catalog, as the facts of format 1 spell it.
fn camel_case(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// A line for each fact. A later version may add facts, but must give all that an earlier one did.
fn facts(world: &World) -> Result<String, std::fmt::Error> {
    let (mut text, size, prison) = (String::new(), world.grid().size(), world.prison());
    let place = |cell: Cell| (cell.x, cell.y, cell.level);
    let catalog = world.catalog();
    let role_name = |role: Role| camel_case(catalog.roles.name(role.0));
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
    let (larder, census) = (world.larder(), world.census());
    let slots = world.timetable().map(|slot| camel_case(catalog.slots.name(slot))).join(", ");
    writeln!(text, "timetable [{slots}], intake {}", world.is_intake_open())?;
    writeln!(
        text,
        "{} ingredients, {} meals, {} served",
        larder.ingredients, larder.meals, census.meals_served
    )?;
    writeln!(text, "{} stranded, {} escaped", census.stranded, census.escaped)?;
    for report in prison.reports() {
        writeln!(text, "day {}: {} meals", report.day, report.meals_served)?;
        let marks = report.marks(catalog).map(|mark| mark.points);
        writeln!(text, "day {}: {:?} {marks:?}, {}", report.day, report.grade(), report.events())?;
    }
    for person in worlds::room_users(world) {
        let route = Vec::from_iter(person.body.route().map(place));
        let (inmate, needs) = (prison.inmate(&person), person.needs().map(|need| need.1));
        let needs = Vec::from_iter(needs);
        writeln!(
            text,
            "{} {}, {:?}, on {route:?}, {:?}",
            camel_case(catalog.agents.name(person.kind)),
            person.name(&world.state().seed),
            person.activity,
            inmate.map(|_| (person.bed().map(place), &needs[..FIRST_NEEDS]))
        )?;
        let term =
            inmate.map(|inmate| (inmate.hours_left(), inmate.is_ill(), person.place().map(place)));
        writeln!(
            text,
            "person {} as {}: {}; trouble {:?}; hours left, ill, place {term:?}",
            person.number,
            role_name(person.body.role()),
            person.doing(),
            person.trouble.map(|trouble| trouble.sentence(catalog)),
        )?;
        let (activity, carried) = (catalog.activities.name(person.activity_id()), person.carried());
        writeln!(text, "person {} is {activity} with {carried:?}, needs {needs:?}", person.number)?;
    }
    for object in world.objects() {
        let (id, corner, stock) = (object.id, place(object.piece.corner), object.stock());
        let data = serde_json::to_string(&object.data()).unwrap();
        writeln!(text, "object {} at {corner:?}: {:?}, {data}", id.0, Vec::from_iter(stock))?;
    }
    writeln!(text, "balance {}", world.ledger().balance(Account::Money))?;
    for (event, words) in world.events(0).skip(world.events(0).count().saturating_sub(20)) {
        writeln!(text, "event at tick {}: {words}", event.tick)?;
    }
    for (number, walker) in world.walkers() {
        writeln!(text, "walker {number} on {:?}", Vec::from_iter(walker.body.route().map(place)))?;
        let (role, goal) = (role_name(walker.body.role()), place(walker.goal));
        writeln!(text, "walker {number} as {role}: {:?}, for {goal:?}", walker.status)?;
    }
    for village in &world.villages().all {
        let stores = village.stats();
        writeln!(
            text,
            "village at {:?}: {} food, {} wood",
            place(village.centre()),
            stores.food,
            stores.wood
        )?;
        for (body, villager) in world.villagers_of(village) {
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
    let trees = worlds::cells_of(world, |chunk| chunk.trees());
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
        let tiles = room.least_tiles;
        let restores = Vec::from_iter((0..FIRST_NEEDS as u8).map(|need| room.restores.of(need)));
        let pieces = room.furniture.iter().map(|(piece, _)| catalog.furniture.name(piece));
        let pieces = Vec::from_iter(pieces);
        writeln!(text, "{name} needs {tiles} tiles and {pieces:?}, restores {restores:?}")?;
    }
    let meal = catalog.activities.find("eating").map_or(0, |id| catalog.activities[id].ticks);
    let decay = Vec::from_iter(catalog.needs.iter().take(FIRST_NEEDS).map(|need| need.1.decay));
    writeln!(text, "decay {decay:?}, a meal {meal} ticks, {} trees", catalog.land.trees)
}

#[test]
fn each_world_kept_from_each_format_opens_whole_and_runs_on() {
    let versions = |(name, first, _)| (first..=SAVE_VERSION).map(move |version| (version, name));
    for (version, name) in WORLDS.into_iter().flat_map(versions) {
        let path = kept(version, name);
        let file = fs::read(&path).unwrap();
        assert_eq!(file[8..12], version.to_le_bytes());
        assert_eq!(Label::from_bytes(&file).unwrap().title, "A full world");
        let mut world = World::from_bytes(&file).unwrap();
        let found = facts(&world).unwrap();
        let told = fs::read_to_string(path.with_extension("txt")).unwrap();
        let lost = told.lines().filter(|&fact| !found.lines().any(|line| line == fact));
        assert_eq!(Vec::from_iter(lost), [""; 0], "{path:?} has lost these");
        world.audit().unwrap();
        let before = world.census();
        world.step(DAY);
        world.audit().unwrap();
        let after = world.census();
        // The ill have no canteen, and the imported prison has only cells.
        let is_fed = !["-ill", "-imported", "-walkers", "-clinic"].contains(&name);
        assert_eq!(after.meals_served > before.meals_served, is_fed, "{path:?}");
        assert_eq!(after.villagers > 0, before.villagers > 0, "{path:?}");
        let walkers = world.walkers();
        assert!({ walkers }.all(|(_, one)| matches!(one.status, Status::Idle | Status::Stranded)));
    }
}

#[test]
#[ignore = "writes the files of a new format version"]
fn keep_this_format() {
    for (name, _, make) in WORLDS {
        let path = kept(SAVE_VERSION, name);
        if !path.exists() {
            let (title, saved_at) = ("A full world".into(), 1_800_000_000);
            make().state().save(&path, &Label { title, saved_at, ..Label::default() }).unwrap();
        }
        fs::write(path.with_extension("txt"), facts(&World::load(&path).unwrap()).unwrap())
            .unwrap();
    }
}
