//! Objects: their ids, what they hold, and where they may stand.

use stockade_core::{Catalog, Cell, HOUR, Label, Order, Reason, Role, Settings, Tool, World};
use stockade_tests::worlds::{give, set_data};
use stockade_tests::{games::clinic, naive::Map};

const CABINET: Cell = Cell::new(27, 5, 0);

/// Its id, stock and data.
type Facts = (u32, Vec<(u8, u32)>, String);

fn facts(world: &World, cell: Cell) -> Option<Facts> {
    let object = world.object_at(cell)?;
    Some((object.id.0, object.stock().collect(), serde_json::to_string(&object.data()).unwrap()))
}

#[test]
fn an_object_keeps_its_id_stock_and_data_through_moving_undo_and_saving() {
    let mut world = clinic();
    give(&mut world, r#"{"tool":"intake","kind":"closed"}"#);
    world.step(2 * HOUR);
    world.apply(&set_data(CABINET, 7)).unwrap();
    let (before, moved) = (facts(&world, CABINET).unwrap(), Cell::new(29, 8, 0));
    assert_eq!((&before.1[..], &before.2[..]), (&[(0, 6)][..], r#"{"mark":7}"#));
    for (order, cell) in [
        (r#"{"tool":"move","from":[27,5],"to":[29,8]}"#, Some(moved)),
        (r#"{"tool":"demolish","from":[29,8]}"#, None),
        (r#"{"tool":"undo"}"#, Some(moved)),
        (r#"{"tool":"undo"}"#, Some(CABINET)),
        (r#"{"tool":"redo"}"#, Some(moved)),
    ] {
        give(&mut world, order);
        world.audit().unwrap();
        let loaded = World::from_bytes(&world.state().to_bytes(&Label::default())).unwrap();
        for place in [CABINET, moved] {
            let expected = (Some(place) == cell).then(|| before.clone());
            assert_eq!(
                [&world, &loaded].map(|world| facts(world, place)),
                [expected.clone(), expected]
            );
        }
    }
    give(&mut world, r#"{"tool":"demolish","from":[29,8]}"#);
    give(&mut world, r#"{"tool":"furnish","from":[29,8],"kind":"cabinet"}"#);
    let new = facts(&world, moved).unwrap();
    assert!(new.0 != before.0 && new.1.is_empty() && new.2 == "{}");
}

#[test]
fn furniture_that_blocks_is_walked_round_and_can_seal_a_way() {
    let mut world = clinic();
    let (from, to) = (Cell::new(27, 4, 0), Cell::new(27, 6, 0));
    let way = Vec::from_iter(world.navigator(Role::STAFF).find_path(from, to).unwrap().cells());
    Map::of(&world).length_of(&way, Role::STAFF);
    assert!(!way.contains(&CABINET) && way.len() == 5, "{way:?}");
    give(&mut world, r#"{"tool":"furnish","from":[27,13],"kind":"cabinet"}"#);
    assert!(world.navigator(Role::STAFF).check_reach(from, Cell::new(27, 20, 0)).is_err());
}

#[test]
fn what_hangs_on_a_wall_needs_one_behind_it_and_comes_down_with_it() {
    let mut world = clinic();
    let plan = world.apply(&Order::click(Tool::Furnish, 0, [19, 8]).with_kind("chart")).unwrap();
    assert_eq!(plan.verdict(Cell::new(19, 8, 0)).unwrap().reason(), Some(Reason::NoBacking));
    give(&mut world, r#"{"tool":"demolish","from":[19,2]}"#);
    assert!(world.object_at(Cell::new(19, 3, 0)).is_none());
    give(&mut world, r#"{"tool":"undo"}"#);
    assert!(world.object_at(Cell::new(19, 3, 0)).is_some());
}

#[test]
fn a_room_that_asks_for_two_of_a_piece_is_not_met_by_one() {
    for asked in [r#"["bed", "bed"]"#, "{ bed = 2 }"] {
        let catalog =
            Catalog::from_toml(&format!("add_to = [\"rooms\"]\n[rooms.cell]\nfurniture = {asked}"))
                .unwrap();
        let mut world =
            World::new(Settings { catalog: catalog.into(), ..Settings::default() }).unwrap();
        give(
            &mut world,
            r#"{"tool":"floor","from":[5,5],"to":[9,9]}
            {"tool":"wall","from":[5,5],"to":[9,9]}
            {"tool":"door","from":[7,9]}
            {"tool":"fill","from":[7,7],"kind":"cell"}
            {"tool":"furnish","from":[6,6],"kind":"bed"}"#,
        );
        assert_eq!(world.rooms().list()[0].faults(world.catalog()), ["Lacks: bed (1 of 2)"]);
        give(&mut world, r#"{"tool":"furnish","from":[8,6],"kind":"bed"}"#);
        assert!(world.rooms().list()[0].works());
    }
}

#[test]
fn any_kind_can_have_a_price_and_data_and_they_are_saved() {
    let world = World::from_bytes(&clinic().state().to_bytes(&Label::default())).unwrap();
    let Catalog { furniture, agents, .. } = world.catalog();
    let [desk, chart] = ["desk", "chart"].map(|name| &furniture[furniture.find(name).unwrap()]);
    assert_eq!((desk.price, agents[agents.find("doctor").unwrap()].price), (200, 900));
    assert_eq!(serde_json::to_string(&chart.data).unwrap(), r#"{"letters":28}"#);
}
