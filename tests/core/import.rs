//! Importing Prison Architect saves.

use crate::message;
use std::collections::{BTreeMap, BTreeSet};
use stockade_core::{
    Activity, Cell, HOUR, ImportError, Label, Layer, Outcome, Slot, Summary, World,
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
    assert!(
        world.catalog().rooms.find("security").is_some()
            && world.prison().timetable()[9] == Slot::Shower
    );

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

    world.step(20 * HOUR);
    let prisoners = objects.iter().filter(|object| after(object, "Type") == Some("Prisoner"));
    let inmates = world.prison().people().filter(|person| person.inmate.is_some());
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
    let canteen =
        "There is no working canteen. Shares its space with another room: shower. Lacks: table";
    assert!(
        world.alerts().iter().any(|alert| alert.text == canteen) && world.census().escaped == 0
    );
}

#[test]
#[cfg_attr(not(test_data), ignore = "needs STOCKADE_TEST_DATA")]
fn a_recent_sparse_save_gives_the_timetable_of_its_prisoners() {
    let text = real_save("recent-trimmed.prison");
    let (world, summary) = import(&text).unwrap();
    assert_eq!(world.prison().timetable()[6..9], [Slot::Sleep, Slot::LockUp, Slot::Shower]);
    assert!(
        world.grid().get(Layer::Wall, Cell::new(3, 3, 0)).is_some()
            && world.grid().get(Layer::Ground, Cell::new(0, 0, 0)) == Some(1)
    );
    assert_eq!(
        [
            count(&summary, Outcome::Imported, "BambooDoor"),
            count(&summary, Outcome::NoEquivalent, "Light")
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
    assert!(world.prison().people().all(|inmate| inmate.activity == Activity::Sleeping));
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
