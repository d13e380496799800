//! Importing Prison Architect saves.

use crate::message;
use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{
    Account, Activity, Cell, HOUR, ImportError, Label, Layer, Outcome, Room, Summary, World,
    import_prison_architect,
};
use stockade_tests::{naive::Map, prison_architect};

fn import(text: &str) -> Result<(World, Summary), ImportError> {
    import_prison_architect(text.as_bytes(), "test")
}

/// The saves are other people's, and are not in this repository.
fn real_save(name: &str) -> String {
    let folder = stockade_tests::maps::outside_data("prison-architect");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

fn count(summary: &Summary, outcome: Outcome, name: &str) -> u64 {
    summary
        .tallies()
        .filter(|tally| tally.outcome == outcome && tally.name == name)
        .map(|tally| tally.count)
        .sum()
}

fn after<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split_whitespace().skip_while(|word| *word != key).nth(1)
}

fn slots(world: &World) -> [&str; 24] {
    world.timetable().map(|slot| world.catalog().slots.name(slot))
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs STOCKADE_TEST_DATA")]
fn the_save_of_2012_has_its_rooms_and_its_inmates_sleep_in_their_own_cells() {
    let text = real_save("small-2012.prison");
    let (mut world, summary) = import(&text).unwrap();

    // The save's own rooms, read line by line.
    let mut stored = BTreeMap::<&str, BTreeSet<Cell>>::new();
    for line in text[..text.find("BEGIN Objects").unwrap()].lines() {
        if let Some((room, (x, y))) =
            after(line, "Room.i").zip(line.split('"').nth(1).and_then(|name| name.split_once(' ')))
        {
            stored.entry(room).or_default().insert(Cell::new(
                x.parse().unwrap(),
                y.parse().unwrap(),
                0,
            ));
        }
    }
    let mut found = BTreeMap::<Cell, BTreeSet<Cell>>::new();
    for cell in Map::of(&world).cells() {
        if let Some(room) = world.rooms().at(world.grid(), cell) {
            found.entry(room.anchor).or_default().insert(cell);
        }
    }
    assert_eq!(
        (
            found.len(),
            found.values().filter(|tiles| stored.values().any(|own| own == *tiles)).count()
        ),
        (48, 47)
    );
    assert_eq!((world.census().inmates, world.census().guards), (32, 8));
    assert!(world.catalog().rooms.find("security").is_some() && slots(&world)[9] == "shower");

    // Every object is in the summary once.
    let objects = &text[text.find("BEGIN Objects").unwrap()..text.find("BEGIN Rooms").unwrap()];
    let objects = Vec::from_iter(objects.split("\n    BEGIN \"[i").skip(1));
    for object in &objects {
        let kind = after(object, "Type").unwrap();
        let told = [Outcome::Imported, Outcome::NoEquivalent, Outcome::NoPlace]
            .map(|outcome| count(&summary, outcome, kind));
        assert_eq!(
            told.iter().sum::<u64>() as usize,
            objects.iter().filter(|other| after(other, "Type") == Some(kind)).count(),
            "{kind}"
        );
    }

    assert_eq!(world.clock().to_string(), "Day 2, 01:28");
    assert_eq!(world.ledger().balance(Account::Money), 38_488);
    assert_eq!(summary.warnings, [""; 0]);
    world.step(24 * HOUR + HOUR / 2);
    let prisoners = objects.iter().filter(|object| after(object, "Type") == Some("Prisoner"));
    let inmates = stockade_tests::worlds::of_kind(&world, "inmate");
    let housed = Vec::from_iter(
        prisoners
            .zip(inmates)
            .filter_map(|(prisoner, inmate)| Some((after(prisoner, "Cell.i")?, inmate))),
    );
    assert_eq!(housed.len(), 23);
    for (room, inmate) in housed {
        assert!(
            inmate.activity == Activity::Sleeping
                && inmate.is_settled()
                && stored[room].contains(&inmate.body.cell()),
            "{inmate:?}"
        );
    }
    let mut glyphs = std::collections::BTreeSet::from(['G', 'V', 'D']);
    assert!(world.catalog().rooms.iter().all(|(_, kind)| glyphs.insert(kind.glyph.unwrap())));
    // Its canteen has no table, and shares its space with the shower.
    let shower = world.catalog().rooms.find("shower");
    assert!(world.rooms().list().iter().any(|room| Some(room.kind) == shower && room.works()));
    assert!(world.census().meals_served >= 32 && world.census().escaped == 0);
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs STOCKADE_TEST_DATA")]
fn a_recent_sparse_save_gives_the_timetable_of_its_prisoners() {
    let text = real_save("recent-trimmed.prison");
    let (world, summary) = import(&text).unwrap();
    assert_eq!(slots(&world)[6..9], ["sleep", "lock_up", "shower"]);
    assert!(
        world.grid().get(Layer::Wall, Cell::new(3, 3, 0)).is_some()
            && world.grid().get(Layer::Ground, Cell::new(0, 0, 0)) == Some(1)
    );
    assert_eq!(
        [
            count(&summary, Outcome::Imported, "BambooDoor"),
            count(&summary, Outcome::Imported, "Light")
        ],
        [3, 2]
    );
}

#[test]
fn a_large_save_works_the_same_with_any_line_ends_and_survives_our_own_format() {
    let (text, cells) = prison_architect::save(150);
    let (mut world, _) = import(&text).unwrap();
    let sloppy = format!("\u{feff}{}", text.replace('\n', "\r\n").trim_end());
    assert_eq!(import(&sloppy).unwrap().0.hash(), world.hash());
    assert_eq!((world.beds() as usize, world.census().inmates), (cells, cells));
    world = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    world.step(18 * HOUR);
    assert!(world.people().all(|inmate| inmate.activity == Activity::Sleeping));
}

#[test]
fn wide_doors_odd_rooms_and_misplaced_things_are_kept_or_reported() {
    let text = r#"NumCellsX 20 NumCellsY 20 BEGIN Rooms
        BEGIN a Id.i 1 RoomType MailRoom END BEGIN b Id.i 2 END BEGIN c Id.i 3 RoomType Cell END END
        BEGIN Cells BEGIN "1 1" Room.i 1 END BEGIN "2 1" Room.i 2 END BEGIN "30 1" Mat Fence END
        BEGIN "3 1" Mat Water Room.i 3 END BEGIN "1 1" Mat Water END BEGIN "4 1" Mat MoonRock END END
        BEGIN Objects
        BEGIN o Type JailDoorLarge Pos.x 5.5 Pos.y 6.0e+000 END
        BEGIN o Type RoadGate Pos.x 10.5 Pos.y 12.5 END
        BEGIN o Type DoorControlSystem Pos.x 9.5 Pos.y 9.5 END
        BEGIN o Type Bed Pos.x 15.02 Pos.y 3.49 Or.x -1 Or.y -4.37114e-008 Type Toilet END
        BEGIN o Type Bed Pos.x NaN Pos.y 3 END BEGIN o Type Prisoner Pos.x 1e9 Pos.y 3 END END"#;
    let (world, summary) = import(text).unwrap();
    let tiles = |layer| {
        Vec::from_iter(
            Map::of(&world)
                .cells()
                .filter(|&cell| world.grid().get(layer, cell).is_some())
                .map(|cell| (cell.x, cell.y)),
        )
    };
    assert_eq!(
        tiles(Layer::Door),
        Vec::from_iter([(5, 5), (5, 6)].into_iter().chain((7..14).map(|x| (x, 12))))
    );
    assert_eq!(
        (tiles(Layer::Furniture), tiles(Layer::Paint)),
        (vec![(14, 3), (15, 3)], vec![(1, 1)])
    );
    let text = summary.to_string();
    for part in [
        "1 DoorControlSystem",
        "1 room that has no type",
        "1 Bed, 1 Prisoner, 2 tile",
        "use: 1 MailRoom",
        "1 MoonRock as concrete",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    assert_eq!(world.catalog().rooms[world.rooms().list()[0].kind].label, "Mail room");
}

/// What one object in the open becomes, with a wall to hang on if it needs one. Blank if nothing.
fn became(kind: &str, middle: &str) -> (String, usize) {
    let hangs = kind.contains("Window") || kind.contains("Painting");
    let wall = if hangs { r#"BEGIN "9 8" Mat BrickWall END"# } else { "" };
    let (world, summary) = import(&format!(
        "NumCellsX 20 NumCellsY 20 BEGIN Cells {wall} END \
         BEGIN Objects BEGIN o Type {kind} Pos.x {middle} Pos.y 9.5 END END"
    ))
    .unwrap();
    let is_door = |&cell: &Cell| world.grid().get(Layer::Door, cell).is_some();
    let tally = summary.tallies().find(|tally| tally.name == kind).unwrap();
    (tally.became, Map::of(&world).cells().filter(is_door).count())
}

/// Doors by their kind here and their width. In the open, a jail door would become a staff door.
const DOORS: [(&str, usize, &str); 7] = [
    ("door", 1, "Door SecretDoor BambooDoor BarnDoor SaloonDoor FenceGateStandard WhitePicketGate"),
    ("door", 2, "DoubleDoor"),
    (
        "cell door",
        1,
        "JailDoor JailDoorGrey JailDoorOrange JailDoorRed JailDoorYellow JailDoorWhite \
         SolitaryDoor SecureDoor RemoteDoor FenceGateGuard",
    ),
    (
        "cell door",
        2,
        "JailDoorLarge JailDoorLargeGrey JailDoorLargeOrange JailDoorLargeRed \
         JailDoorLargeYellow JailDoorLargeWhite",
    ),
    (
        "staff door",
        1,
        "StaffDoor StaffDoorBlue StaffDoorOrange VisitorDoor FenceGateStaff FenceGateVisitor",
    ),
    (
        "staff door",
        2,
        "DoubleStaffDoor DoubleStaffDoorBlue DoubleStaffDoorOrange DoubleVisitorDoor",
    ),
    ("road_gate", 7, "RoadGate"),
];

const OTHER_OBJECTS: &[(&str, &str)] = &[
    ("bed", "Mattress OldBed Bed ComfyBed SuperiorBed CoffinBed"),
    ("medical_bed", "MedicalBed"),
    ("table", "Table WoodenTable OakTable OvalStaffTable OutdoorTable DiningTableLarge DinerBooth"),
    ("serving_counter", "ServingTable SmallServingTable"),
    ("visiting_table", "VisitorTable VisitorTableSecure"),
    ("workbench", "WorkshopSaw WorkshopPress CarpenterTable"),
    ("shower_head", "ShowerHead ShowerPillar"),
    ("toilet", "Toilet"),
    ("cooker", "Cooker"),
    ("bunk_bed", "BunkBed"),
    ("small_table", "SmallTable DiningTableSmall"),
    ("washbasin", "BathroomSink SinkMirror"),
    ("locker", "ChestOfDrawers GuardLocker"),
    ("filing_cabinet", "FilingCabinet"),
    ("shelf", "StorageShelf ShopShelf"),
    ("writing_table", "SchoolDesk"),
    ("phone", "PhoneBooth"),
    ("pool_table", "PoolTable TableTennis"),
    ("games_table", "ChessTable TableFootball ArcadeCabinet"),
    ("weights", "WeightsBench DumbbellRack"),
    ("punch_bag", "PunchBag TrainingDummy"),
    ("radio", "Radio Boombox"),
    ("sofa", "SofaChairDouble SofaChairBrown LeatherSofa"),
    ("plant", "Plant PlantCactus"),
    (
        "chair",
        "Chair WoodenStool OfficeChair SofaChairSingle LeatherChair DeckChair DiningChair \
         SwivelChair ChairYellow",
    ),
    (
        "window",
        "Window WindowLarge WindowClassy WindowClassyLarge GlassWindow GlassWindowLarge \
         WoodenWindowSmall WoodenWindowLarge StainGlassWindow",
    ),
    ("bench", "Bench SmallBench OakBench ParkBench"),
    (
        "light",
        "Light LightGreen LightRed Lamp FloodLight StreetLamp WallLight SolarLight \
         SolarWallLight",
    ),
    ("picture", "Painting1 Painting2"),
    ("bookshelf", "Bookshelf ShortBookcase LibraryBookshelf"),
    ("television", "Tv LargeTv"),
    ("desk", "OfficeDesk FancyDesk"),
    ("fridge", "Fridge TallFridge"),
    ("sink", "Sink"),
    ("bin", "Bin RecyclingBin"),
    ("builder", "Workman"),
    ("cook", "Cook"),
    ("doctor", "Doctor"),
    ("janitor", "Janitor"),
    ("clerk", "Warden Chief Foreman Accountant Lawyer"),
    ("fence", "JailBars"),
    (
        "tree",
        "Tree SnowyConiferTree CactusTree SpookyTree SakuraTree PalmTree WillowTree BareTree \
         DecoratedTree CropAppleTree CropBananaTree CropPeachTree CropOrangeTree",
    ),
    ("guard", "Guard RiotGuard ArmedGuard DogHandler Sniper"),
    ("inmate without a cell", "Prisoner"),
];

const COLOURED_DOOR: &str = include_str!("../imports/coloured-door.prison");
const CLEARED_REGIME: &str = include_str!("../imports/cleared-regime.prison");

#[test]
fn each_door_shuts_its_cell_and_is_as_wide_as_it_was() {
    for (kind, width, names) in DOORS {
        for name in names.split(' ') {
            let middle = if width == 2 { "9.0" } else { "9.5" };
            assert_eq!(became(name, middle), (kind.replace("cell", "staff"), width), "{name}");
            let (world, summary) = import(&COLOURED_DOOR.replace("JailDoorGrey", name)).unwrap();
            assert!(summary.to_string().contains(&format!("1 {name} as {kind}")), "{summary}");
            assert!(world.rooms().list()[0].works(), "{name}");
        }
    }
    assert_eq!(became("BarnDoor", "9.0"), ("door".into(), 2));
}

#[test]
fn furniture_is_known_by_what_it_is_and_not_by_a_word_in_its_name() {
    let lookalikes = "DoorMat DoorTimer DoorControlSystem ShowerSign ToiletSign \
        ElectricChair StatusLight CropCornPlant SortingTable FlowerBed Crib TreeStump FallenTree";
    for (kind, names) in OTHER_OBJECTS.iter().copied().chain([("", lookalikes)]) {
        for name in names.split(' ') {
            assert_eq!(became(name, "9.5"), (kind.into(), 0), "{name}");
        }
    }
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs STOCKADE_TEST_DATA")]
fn of_all_the_objects_that_a_recent_save_names_just_those_listed_are_imported() {
    let text = real_save("recent-trimmed.prison");
    let list = text.split_once("BEGIN FirstTimeBuiltObjectDir").unwrap().1;
    let names = list.split_whitespace().step_by(2).take_while(|&name| name != "END");
    let imported = BTreeSet::from_iter(names.filter(|name| !became(name, "9.5").0.is_empty()));
    let doors = Vec::from_iter(DOORS.iter().flat_map(|row| row.2.split(' ')));
    assert_eq!(doors.len(), 35);
    let others = OTHER_OBJECTS.iter().flat_map(|row| row.1.split(' '));
    assert_eq!(imported, others.chain(doors).collect());
}

#[test]
fn every_type_of_cell_is_a_working_cell() {
    for name in ["SuperiorCell", "PaddedCell", "FamilyCell", "Cell"] {
        let (world, _) = import(&COLOURED_DOOR.replace("SuperiorCell", name)).unwrap();
        let rooms = world.rooms().list();
        let facts = |room: &Room| (world.catalog().rooms.name(room.kind), room.tiles, room.works());
        assert_eq!(Vec::from_iter(rooms.iter().map(facts)), [("cell", 6, true)], "{name}");
        assert_eq!(world.beds(), 1);
    }
    for (name, kind) in [("PaddedHoldingCell", "holding_cell"), ("PaddedSolitary", "solitary")] {
        let (world, _) = import(&COLOURED_DOOR.replace("SuperiorCell", name)).unwrap();
        assert_eq!(world.catalog().rooms.name(world.rooms().list()[0].kind), kind);
    }
}

#[test]
fn a_class_follows_normal_where_its_regime_is_cleared() {
    let meals = |text: &str| {
        let (world, _) = import(text).unwrap();
        Vec::from_iter((0..24).filter(|&hour| slots(&world)[hour] == "eat"))
    };
    assert_eq!(meals(CLEARED_REGIME), [7, 8, 17, 18]);
    let one_hour_set = CLEARED_REGIME.replace(r#""[i 12]" Unspecified"#, r#""[i 12]" Eat"#);
    assert_eq!(meals(&one_hour_set), [7, 8, 12, 17, 18]);
    let three_classes = ["Normal", "Unlisted"]
        .iter()
        .fold(CLEARED_REGIME.to_owned(), |text, class| {
            text.replacen("Category MinSec", &format!("Category {class}"), 1)
        })
        .replace("END\nBEGIN Rooms", "BEGIN o Type Prisoner Category MaxSec END END BEGIN Rooms");
    assert_eq!(meals(&three_classes), [7, 8, 17, 18], "three follow Normal, and two MaxSec");
    assert_eq!(meals(&CLEARED_REGIME.replace("Category MinSec", "Category MaxSec")), [0; 0]);
    let ours = meals(COLOURED_DOOR);
    assert!(
        !ours.is_empty() && meals(&CLEARED_REGIME.replace("BEGIN Normal", "BEGIN Other")) == ours
    );
}

#[test]
fn a_truncated_foreign_or_boundless_file_gets_a_clear_error() {
    let (text, _) = prison_architect::save(16);
    for cut in (30..text.trim_end().len()).filter(|&cut| text.is_char_boundary(cut)) {
        let error = message(import(&text[..cut]));
        assert!(error.contains("truncated"), "{cut}: {error}");
    }
    for (text, fault) in [
        (String::new(), "not a Prison Architect save"),
        ("\u{89}PNG\0\0 BEGIN".into(), "not a Prison Architect save"),
        (format!("NumCellsX 9 {}", "BEGIN a ".repeat(1_000_000)), "nested more than 64 deep"),
        (text.replace("NumCellsX 16", "NumCellsX 2000000000"), "1024"),
        (text.replace("NumCellsY 16", "NumCellsY wide"), "line 3: the map's size"),
        (format!("{text}END"), "END closes no block"),
    ] {
        assert!(message(import(&text)).contains(fault), "{}", message(import(&text)));
    }
    assert!(
        message(import_prison_architect(std::io::repeat(b' '), "")).contains("larger than 256 MB")
    );
}
