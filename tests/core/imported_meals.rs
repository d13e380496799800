//! Imported prisons, each with something that would starve it here, run over several days.

use std::fmt::Write;
use stockade_core::{Account, Concern, DAY, Label, Summary, Thing, World, import_prison_architect};
use stockade_tests::worlds::{alert, of_kind};

/// In capitals, what stands on a tile; in lower case, rooms. A corridor joins a dormitory to a canteen,
/// whose kitchen is behind a staff door. Each table has a bench on both sides.
const PRISON: &str = "\
...........................
.##########################.
.#BdBdBdBd#_#eNNeeNNe#kkCk#.
.#dddddddd#_#eTeeeTee#kkkk#.
.#PPPPPPdLJ_DeNNeeNNe#kOkk#.
.#PPPPPPdd#_#eeeeeeeeSkkkk#.
.#dddddddd#_#eeeVeeee#kkOk#.
.#BdBdBdBd#_#eeeeeeee#kkkk#.
.##########S###############.
............................";

const LONG_SENTENCE: &str = "BEGIN Bio SentenceF 30 END";

/// The save of a plan. Its regime has no work hours.
fn save(plan: &str, prisoner: &str) -> String {
    let (mut tiles, mut objects) = (String::new(), String::new());
    let rows = Vec::from_iter(plan.lines());
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.char_indices() {
            let material = match symbol {
                '#' => "BrickWall Ind true",
                '~' => "Water",
                '.' | 'G' => "Grass",
                _ => "ConcreteFloor Ind true",
            };
            let room = match symbol {
                'd' | 'B' | 'P' | 'L' => 0,
                'e' | 'N' | 'T' | 'V' => 1,
                'k' | 'C' | 'O' => 2,
                _ => -1,
            };
            writeln!(tiles, "BEGIN \"{x} {y}\" Mat {material} Room.i {room} END").unwrap();
            let kind = match symbol {
                'B' => "BunkBed",
                'L' => "Toilet",
                'P' => &format!("Prisoner Cell.i 0 {prisoner}"),
                'N' => "Bench",
                'T' => "Table",
                'V' => "ServingTable Or.x 1 Or.y 0",
                'C' => "Cooker",
                'O' => "Cook",
                'J' => "JailDoor",
                'D' => "Door",
                'S' => "StaffDoor",
                'G' => "RoadGate",
                _ => continue,
            };
            writeln!(objects, "BEGIN o Pos.x {x}.5 Pos.y {y}.5 Type {kind} END").unwrap();
        }
    }
    let slot = |hour| match hour {
        0..=6 => "Sleep",
        8 | 18 => "Eat",
        _ => "FreeTime",
    };
    let regime = String::from_iter((0..24).map(|hour| format!("\"[i {hour}]\" {} ", slot(hour))));
    let (width, height) =
        (rows.iter().map(|row| row.len()).max().unwrap().max(16), rows.len().max(16));
    format!(
        "NumCellsX {width} NumCellsY {height} TimeIndex 3510.0 BEGIN Cells {tiles} END \
         BEGIN Objects {objects} END BEGIN Rooms BEGIN a Id.i 0 RoomType Dormitory END \
         BEGIN b Id.i 1 RoomType Canteen END BEGIN c Id.i 2 RoomType Kitchen END END \
         BEGIN Regime BEGIN Normal {regime} END END BEGIN Finance Balance 12345.6 END"
    )
}

fn import(text: &str) -> (World, Summary) {
    import_prison_architect(text.as_bytes(), "meals").unwrap()
}

/// It must serve every meal of its fourth day, and say what was done for that.
fn assert_feeds(plan: &str, told: &str) -> World {
    assert_save_feeds(&save(plan, LONG_SENTENCE), told)
}

fn assert_save_feeds(text: &str, told: &str) -> World {
    let (mut world, summary) = import(text);
    assert!(summary.warnings.is_empty() && summary.to_string().contains(told), "{summary}");
    world.step(4 * DAY);
    world.audit().unwrap();
    let day = world.prison().reports().last().unwrap();
    assert!(day.inmates >= 6 && day.meals_served >= day.meals_due, "{day:?}\n{summary}");
    assert_eq!(alert(&world, Concern::Food), "");
    world
}

#[test]
fn cooks_cook_behind_a_staff_door_with_no_work_hours_and_benches_are_seats() {
    let world = assert_feeds(PRISON, "8 Bench as the seats of a table");
    assert_eq!(
        (world.census().inmates, world.beds(), of_kind(&world, "cook").count()),
        (12, 16, 2)
    );
}

#[test]
fn a_canteen_may_share_the_kitchens_space_and_have_no_table() {
    let open = PRISON.replace("e#k", "eek").replace(['T', 'N'], "e");
    assert_feeds(&open, "canteen that shares its space");
    assert_feeds(&open, "table in a canteen");
}

#[test]
fn a_canteen_too_narrow_for_our_table_and_a_tiny_kitchen_work() {
    let narrow = "\
......................
.##################...
.#BdBdBdBd#eTeeTeV#...
.#dddddddd#eeeeeee#...
.#PPPPPPdLJeeeeeee#...
.#PPPPPPdd#####S###...
.#dddddddd#..#CkOS....
.#BdBdBdBd#..#####....
.##########...........
......................";
    assert_feeds(
        &narrow.replace("#eTeeTeV#", "#########").replace("#eeeeeee#", "#eTeeTeV#"),
        "Table as small_table",
    );
    assert_feeds(narrow, "kitchen that is small");
}

#[test]
fn a_staff_door_on_the_way_to_the_canteen_lets_inmates_through_but_not_out() {
    let world = assert_feeds(&PRISON.replace("_D", "_S"), "1 cell door in place of a staff door");
    assert_eq!(alert(&world, Concern::WayOut), "");
}

#[test]
fn food_gets_in_through_a_road_gate_a_sealed_wall_or_over_water() {
    let ringed = |ring: &str| {
        let rows = PRISON.lines().map(|row| format!(".{ring}{ring}{row:.<28}{ring}{ring}.\n"));
        let side = format!(".{}.\n", ring.repeat(32));
        format!(".\n{side}{side}{}{side}{side}.\n.\n.", String::from_iter(rows))
    };
    let sealed = ringed("#");
    for (plan, told) in [
        (
            sealed.replacen(&"#".repeat(32), &".".repeat(32), 1).replacen("######", "#####G", 1),
            "1 RoadGate as road_gate",
        ),
        (sealed, "staff door for deliveries"),
        (ringed("~"), "bridge for deliveries"),
        (PRISON.replace("#S#", "###"), "staff door for deliveries"),
    ] {
        assert_eq!(alert(&assert_feeds(&plan, told), Concern::WayOut), "", "{told}");
    }
}

#[test]
fn a_kitchen_far_from_its_canteen_feeds_it() {
    let (far, land) = (PRISON.replace("eeeeSk", "eeee#Sk"), ".".repeat(150));
    let far = far.replace("e#k", &format!("e#{land}#k")).replace("e#Sk", &format!("eS{land}Sk"));
    let far = far.replace("####.\n", &format!("{}.\n", "#".repeat(155)));
    assert_feeds(&far, "2 Cook as cook");
}

#[test]
fn short_meals_between_lock_ups_are_lengthened_for_a_crowd() {
    let text = save(PRISON, LONG_SENTENCE).replace("FreeTime", "Lockup");
    let crowd =
        format!("BEGIN o Pos.x 4.5 Pos.y 4.5 Type Prisoner {LONG_SENTENCE} END ").repeat(60);
    assert_save_feeds(
        &text.replace("BEGIN Objects", &format!("BEGIN Objects {crowd}")),
        "meal hour at 09:00",
    );
}

#[test]
fn what_would_starve_it_there_too_is_named() {
    for (text, told) in [
        (save(&PRISON.replace('V', "e"), ""), "no working canteen. Lacks: serving counter"),
        (save(&PRISON.replace('C', "k"), ""), "no working kitchen. Lacks: cooker"),
        (save(&PRISON.replace('O', "k"), ""), "cook"),
        (save(&PRISON.replace("_D", "_#").replace("#S#", "###"), ""), "no way to the canteen"),
        (save(&PRISON.replace("_D", "_#"), ""), "inmates escaped"),
        (save(PRISON, "").replace(" Eat ", " Yard "), "The timetable has no meal"),
    ] {
        let summary = import(&text).1;
        assert!(summary.warnings.iter().any(|warning| warning.contains(told)), "{told}: {summary}");
        assert!(summary.to_string().starts_with("What would stop meals:"));
    }
}

#[test]
fn the_time_funds_names_and_sentences_come_over_and_survive_saving() {
    let bio = "BEGIN Bio Forname \"Zo\u{eb} \\\"[b]%s\\\"\" Surname \"O\u{1b}Neil\" SentenceF 7.5 Served 5 END";
    let text = save(PRISON, bio).replace("Type Cook ", "Type Cook BEGIN Bio Name Marsh END ");
    let latin = in_latin_1(&text);
    let (world, _) = import_prison_architect(&latin[..], "meals").unwrap();
    assert_eq!(world.hash(), import(&text).0.hash());
    let mut world = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    assert_eq!(world.clock().to_string(), "Day 1, 10:30");
    assert_eq!(world.ledger().balance(Account::Money), 12_346);
    let (name, inmate) = ("Zoë \"[b]%s\" O Neil", of_kind(&world, "inmate").next().unwrap());
    assert_eq!(inmate.name("meals"), name);
    assert_eq!(world.card(Thing::Person, inmate.id().0).unwrap().name, name);
    assert_eq!(world.prison().inmate(&inmate).unwrap().hours_left(), 60);
    assert_eq!(of_kind(&world, "cook").next().unwrap().name("meals"), "Marsh");
    world.step(3 * DAY);
    assert_eq!(world.census().inmates, 0);
    assert!(world.events(0).any(|(_, text)| text.starts_with(name)));

    let (mut career, _) = import(&text);
    career.begin_career(None);
    assert_eq!(career.ledger().balance(Account::Money), 12_346);
}

fn in_latin_1(text: &str) -> Vec<u8> {
    text.chars().map(|symbol| symbol as u8).collect()
}
