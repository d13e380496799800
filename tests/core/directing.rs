//! What a game's script asks of its people, and what it is told.

use stockade_core::{
    Account, Catalog, Cause, Cell, DAY, HOUR, Label, Notice, Order, PersonId, Replay, Role,
    Settings, Tool, Topic, World, demo,
};
use stockade_tests::{games, naive::Map, random::Dice, worlds};

const PORTERS: &str = r##"
[agents.porter]
label = "Porter"
color = "#808080"
role = "staff"

[activities.mopping]
doing = "Mopping"
ticks = 40
"##;

/// The clinic, shut, with some more in its catalog.
fn clinic_with(change: impl FnOnce(String) -> String) -> World {
    let text = change(include_str!("../catalogs/clinic.toml").to_owned() + PORTERS);
    let catalog = Catalog::from_toml(&text).unwrap().into();
    let mut world = World::new(Settings { catalog, ..Settings::default() }).unwrap();
    worlds::give(&mut world, include_str!("../catalogs/clinic.jsonl"));
    worlds::give(&mut world, r#"{"tool":"intake","kind":"closed"}"#);
    world.listen(Topic::ALL.iter().copied().filter(|&topic| topic != Topic::Ticked));
    world
}

fn spawn(world: &mut World, kind: &str, tile: [i32; 2]) -> PersonId {
    let order = Order::click(Tool::AddPerson, 0, tile).with_kind(kind);
    world.apply(&order).unwrap().newcomer().unwrap()
}

/// Returns why not, which is blank if it was done.
fn tell(world: &mut World, tool: &str, id: PersonId, keys: &str) -> String {
    let order = Order::from_json(&format!(r#"{{"tool":"{tool}","person":{}{keys}}}"#, id.0));
    world.apply(&order.unwrap()).map_or_else(|why| why.to_string(), |plan| plan.reasons().concat())
}

fn cell_of(world: &World, id: PersonId) -> Cell {
    world.person(id).unwrap().body.cell()
}

/// Runs some ticks, and lists the activities that someone saw through.
fn deeds(world: &mut World, id: PersonId, ticks: u64) -> Vec<String> {
    world.step(ticks);
    let notices = Vec::from_iter(std::iter::from_fn(|| world.take_notice()));
    let name = |notice: &Notice| match notice {
        Notice::ActivityEnded(deed) if deed.person == id => {
            Some(world.catalog().activities.name(deed.activity).to_owned())
        }
        _ => None,
    };
    notices.iter().filter_map(name).collect()
}

#[test]
fn every_kind_can_be_spawned_sent_and_removed() {
    let world = worlds::prison_on_wild_land();
    let way = world.villagers().find_map(|(body, _)| world.way_out(Role::INMATE, body.cell()));
    let [start, goal] = [0, 4].map(|nth| way.as_ref().unwrap().cells().nth(nth).unwrap());
    let kinds = Vec::from_iter(world.catalog().agents.iter().map(|(name, _)| name.to_owned()));
    for kind in kinds {
        let mut world = world.clone();
        let (before, id) = (world.census(), spawn(&mut world, &kind, [start.x, start.y]));
        assert_eq!(
            tell(&mut world, "assign", id, &format!(r#","from":[{},{}]"#, goal.x, goal.y)),
            ""
        );
        world.step(60);
        assert_eq!(cell_of(&world, id), goal, "{:?} has not stayed", world.person(id));
        world.audit().unwrap();
        assert_eq!(tell(&mut world, "remove_person", id, ""), "");
        assert!(world.person(id).is_none());
        assert_eq!(world.census().guards, before.guards);
        World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    }
}

#[test]
fn the_nearest_free_spot_is_the_nearest_on_foot_and_nobody_shares_one() {
    for seed in 0..12 {
        let (mut dice, mut world) = (Dice::new(seed), clinic_with(|text| text));
        for _ in 0..14 {
            let [x, y] = [dice.below(60), 16 + dice.below(40)];
            let to = if dice.percent(50) { [x + 14, y] } else { [x, y + 14] };
            world.apply(&Order::drag(Tool::Wall, 0, [x, y], to)).unwrap();
            let tile = [dice.below(64), 16 + dice.below(48)];
            world.apply(&Order::click(Tool::Furnish, 0, tile).with_kind("armchair")).unwrap();
        }
        let chair = world.catalog().furniture.find("armchair").unwrap();
        let chairs = world.objects().filter(|one| one.piece.kind == chair);
        let (mut free, map) = (Vec::from_iter(chairs.map(|one| one.piece.corner)), Map::of(&world));
        let (from, size) = (Cell::new(30, 15, 0), world.grid().size());
        for _ in 0..6 {
            let id = spawn(&mut world, "porter", [from.x, from.y]);
            tell(&mut world, "assign", id, r#","nearest":"armchair""#);
            let place = world.person(id).unwrap().place().unwrap();
            let at = (from.y * size.width() + from.x) as usize;
            let [chosen, best] =
                [&[place][..], &free].map(|goals| map.distances(goals, Role::STAFF)[at]);
            assert!(free.contains(&place) && (chosen - best).abs() < 0.01, "seed {seed}");
            free.retain(|&cell| cell != place);
        }
    }
}

#[test]
fn someone_who_finds_no_free_spot_says_so_once_and_takes_the_first_to_come_free() {
    let mut world = clinic_with(|text| text);
    let porters = [0, 1, 2].map(|_| spawn(&mut world, "porter", [37, 12]));
    porters.iter().for_each(|&id| _ = tell(&mut world, "assign", id, r#","nearest":"armchair""#));
    world.step(100);
    let stuck = std::iter::from_fn(|| world.take_notice());
    let stuck = Vec::from_iter(stuck.filter(|notice| matches!(notice, Notice::PersonStuck(_))));
    assert_eq!(stuck, [Notice::PersonStuck(porters[2])]);
    assert_eq!(world.person(porters[2]).unwrap().trouble.unwrap().cause, Cause::Full);
    let chair = cell_of(&world, porters[0]);
    tell(&mut world, "assign", porters[0], "");
    world.step(60);
    assert_eq!(cell_of(&world, porters[2]), chair);
    let object = world.object_of(&world.person(porters[2]).unwrap());
    assert_eq!(object, Some(world.object_at(chair).unwrap().id));
}

#[test]
fn someone_sent_anew_in_every_tick_loses_no_ground_and_a_new_speed_holds_at_once() {
    let mut world = clinic_with(|text| text);
    let [once, often, slowed] = [20, 22, 24].map(|y| spawn(&mut world, "porter", [0, y]));
    for tick in 0..50 {
        for (id, y) in [(once, 20), (often, 22), (slowed, 24)] {
            (tick == 0 || id == often)
                .then(|| tell(&mut world, "assign", id, &format!(r#","from":[60,{y}]"#)));
        }
        (tick == 25).then(|| tell(&mut world, "set_speed", slowed, r#","amount":20"#));
        world.step(1);
    }
    assert_eq!([once, often, slowed].map(|id| cell_of(&world, id).x), [30, 30, 20]);
}

#[test]
fn an_answer_replaces_the_next_step_and_without_one_the_catalog_decides() {
    let mut world = clinic_with(|text| {
        text.replace("next = \"consulting\"", "next = \"consulting\"\nasks = true")
    });
    world.step(HOUR);
    let [answered, ignored] = [0, 1].map(|_| spawn(&mut world, "patient", [7, 16]));
    let mut done = [Vec::new(), Vec::new()];
    for _ in 0..3 * HOUR {
        world.step(1);
        while let Some(notice) = world.take_notice() {
            match notice {
                Notice::DecisionNeeded(deed) if deed.person == answered => {
                    assert_eq!(
                        deed.object,
                        world.object_at(Cell::new(7, 5, 0)).map(|desk| desk.id)
                    );
                    tell(&mut world, "assign", answered, r#","kind":"buying_pills""#);
                }
                Notice::ActivityEnded(deed) => done[usize::from(deed.person == ignored)]
                    .push(world.catalog().activities.name(deed.activity).to_owned()),
                _ => {}
            }
        }
    }
    assert_eq!(done[0], ["checking_in", "buying_pills"]);
    assert_eq!(done[1], ["checking_in", "consulting", "buying_pills"]);
    assert_eq!(world.ledger().balance(Account::Money), 8 + 58);
}

#[test]
fn a_walk_puts_a_visit_off_and_it_goes_on_afterwards() {
    let mut world = clinic_with(|text| text);
    let id = spawn(&mut world, "patient", [7, 30]);
    world.step(10);
    tell(&mut world, "assign", id, r#","from":[20,30],"ticks":1500"#);
    assert_eq!(deeds(&mut world, id, 5 * HOUR), [""; 0]);
    assert_eq!(deeds(&mut world, id, 3 * HOUR), ["checking_in", "consulting", "buying_pills"]);
}

#[test]
fn a_task_at_one_object_waits_for_that_one_and_follows_it_when_it_is_moved() {
    let mut world = clinic_with(|text| text);
    let far = world.object_at(Cell::new(35, 5, 0)).unwrap().id;
    let nurses = [0, 1].map(|_| spawn(&mut world, "nurse", [38, 6]));
    for id in nurses {
        tell(&mut world, "set_need", id, r#","kind":"energy","amount":30"#);
        assert_eq!(
            tell(&mut world, "assign", id, &format!(r#","kind":"napping","object":{}"#, far.0)),
            ""
        );
    }
    world.step(30);
    worlds::give(&mut world, r#"{"tool":"move","from":[35,5],"to":[34,9]}"#);
    let mut sleepers = Vec::new();
    for _ in 0..3 * HOUR {
        world.step(1);
        while let Some(notice) = world.take_notice() {
            if let Notice::ActivityEnded(deed) = notice {
                assert_eq!(
                    (deed.object, cell_of(&world, deed.person)),
                    (Some(far), Cell::new(34, 9, 0))
                );
                sleepers.push(deed.person);
            }
        }
    }
    sleepers.sort_by_key(|id| id.0);
    assert_eq!(sleepers, nurses);
}

#[test]
fn an_order_that_cannot_be_carried_out_says_why_and_changes_nothing() {
    let mut world = clinic_with(|text| text);
    let (id, desk) = (spawn(&mut world, "porter", [7, 30]), world.object_at(Cell::new(7, 5, 0)));
    let (desk, before) = (desk.unwrap().id.0, world.hash());
    for (tool, keys, why) in [
        ("set_need", r#","kind":"energy","amount":5"#, "The kind `porter` has no need `energy`"),
        ("set_need", r#","kind":"energy","amount":101"#, "`set_need` needs `amount` from 0 to 100"),
        ("set_speed", r#","amount":3"#, "`set_speed` needs `amount` from 10 to 100"),
        ("assign", r#","nearest":"sofa""#, "`assign`: there is no furniture or room \"sofa\""),
        ("assign", r#","from":[2,2]"#, "A wall is in the way"),
        ("assign", r#","from":[-2,2]"#, "That is off the map"),
        ("assign", r#","object":77"#, "There is no object 77"),
        ("assign", r#","kind":"fishing""#, "`assign`: only the built-in rules give out `fishing`"),
        (
            "assign",
            r#","kind":"napping","from":[1,1]"#,
            "`assign`: `napping` has a `room`, so only an object can be chosen for it",
        ),
        (
            "assign",
            &format!(r#","kind":"napping","object":{desk}"#),
            "`napping` is not done at a `desk`",
        ),
    ] {
        assert_eq!(tell(&mut world, tool, id, keys), why);
    }
    assert_eq!(tell(&mut world, "remove_person", PersonId(5), ""), "There is no person 5");
    assert_eq!(world.hash(), before);
}

#[test]
fn a_new_piece_comes_with_its_stock_and_a_game_can_set_that() {
    let mut world = clinic_with(|text| {
        text.replace("holds = { pills = 6 }", "holds = { pills = 6 }\nstock = { pills = 4 }")
    });
    let stock =
        |world: &World| Vec::from_iter(world.object_at(Cell::new(27, 5, 0)).unwrap().stock());
    assert_eq!(stock(&world), [(0, 4)]);
    let id = world.object_at(Cell::new(27, 5, 0)).unwrap().id.0;
    let set =
        |count| format!(r#"{{"tool":"set_stock","kind":"pills","object":{id},"amount":{count}}}"#);
    let refused = world.apply(&Order::from_json(&set(7)).unwrap()).unwrap();
    assert_eq!(refused.reasons(), ["A `cabinet` holds at most 6 of `pills`"]);
    worlds::give(&mut world, &set(1));
    assert_eq!(stock(&world), [(0, 1)]);
    world.audit().unwrap();
}

#[test]
fn what_is_untold_when_a_world_is_saved_is_told_after_loading_and_is_no_part_of_its_hash() {
    let (mut world, mut deaf) = (games::clinic(), games::clinic());
    world.listen(Topic::ALL.iter().copied());
    world.step(2 * HOUR);
    deaf.step(2 * HOUR);
    assert_eq!(world.hash(), deaf.hash());
    world.take_notice().unwrap();
    let mut loaded = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
    let [before, after] = [&mut world, &mut loaded]
        .map(|world| Vec::from_iter(std::iter::from_fn(|| world.take_notice())));
    assert!(before.len() > 600 && before == after);
}

#[test]
fn random_directions_leave_nobody_stuck_and_survive_saves_and_replays() {
    for seed in 0..6 * stockade_tests::rounds() {
        let mut dice = Dice::new(seed);
        let mut world = match seed % 3 {
            0 => games::clinic(),
            1 => games::hotel(),
            _ => demo(24, "sent").unwrap(),
        };
        world.start_recording();
        let mut twin = world.clone();
        while world.tick() < DAY {
            let order = match dice.percent(12) {
                true => dice.meddling(&world),
                false => dice.direction(&world),
            };
            // A save holds no undo history, and an edit may name a kind of the prison's.
            if order.tool == Tool::Undo || order.check(world.catalog()).is_err() {
                continue;
            }
            let ticks = dice.pick(&[0, 1, 3, 40]);
            for world in [&mut world, &mut twin] {
                world.apply(&order).unwrap();
                world.step(ticks);
            }
            world.audit().unwrap_or_else(|why| panic!("seed {seed}, after {order:?}: {why}"));
            assert_eq!(world.hash().parts(), twin.hash().parts(), "seed {seed}, after {order:?}");
            if dice.percent(5) {
                twin = World::from_bytes(&twin.state().to_bytes(&Label::default())).unwrap();
            }
        }
        assert_eq!(Replay::run(&Replay::of(&world).unwrap()).unwrap().world.hash(), world.hash());
    }
}

#[test]
fn the_nearest_free_person_is_not_busy_or_walled_in() {
    let mut world = clinic_with(|text| text);
    let [_walled, busy, free, _] = [31, 33, 40, 63].map(|x| spawn(&mut world, "porter", [x, 30]));
    tell(&mut world, "assign", busy, r#","from":[33,30]"#);
    worlds::give(&mut world, r#"{"tool":"wall","from":[30,29],"to":[32,31]}"#);
    let porter = world.catalog().agents.find("porter").unwrap();
    for cell in [Cell::new(28, 30, 0), Cell::new(0, 63, 0), Cell::new(7, 5, 0)] {
        assert_eq!(world.nearest_free_person(porter, cell).unwrap().id(), free);
    }
}

#[test]
fn someone_who_queues_for_one_piece_follows_it_to_another_room_or_gives_up_when_it_goes() {
    let lounge = r#"{"tool":"wall","from":[32,20],"to":[38,26]}
        {"tool":"door","from":[35,20]}
        {"tool":"fill","from":[35,23],"kind":"staff_room"}
        {"tool":"furnish","from":[33,25],"kind":"armchair"}
        {"tool":"furnish","from":[34,25],"kind":"armchair"}
        {"tool":"furnish","from":[40,5],"kind":"armchair"}"#;
    for (edit, place) in [
        (r#"{"tool":"move","from":[35,5],"to":[37,25]}"#, Some(Cell::new(37, 25, 0))),
        (r#"{"tool":"demolish","from":[35,5]}"#, None),
    ] {
        let mut world = clinic_with(|text| text.replace("until = 90", "ticks = 900\nqueue = true"));
        worlds::give(&mut world, lounge);
        let chair = world.object_at(Cell::new(35, 5, 0)).unwrap().id.0;
        let [first, second] = [0, 1].map(|_| {
            let id = spawn(&mut world, "porter", [37, 12]);
            tell(&mut world, "assign", id, &format!(r#","kind":"napping","object":{chair}"#));
            world.step(30);
            id
        });
        assert!(world.person(second).unwrap().is_queueing());
        worlds::give(&mut world, edit);
        tell(&mut world, "remove_person", first, "");
        world.step(HOUR);
        let second = world.person(second).unwrap();
        assert_eq!(second.is_assigned().then(|| second.body.cell()), place);
    }
}
