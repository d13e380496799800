//! Whole games, which `tests/replays` and `tests/saves` keep.

use crate::worlds;
use stockade_core::{
    Catalog, Chunk, DAY, HOUR, Layer, Mind, Order, Settings, Species, Thing, Tool, World,
};

/// The orders of the game's sample prison.
pub const SAMPLE_PRISON: &str = include_str!("../../godot_project/game/sample_prison.jsonl");

const ORDERS: &str = r#"
{"tool":"demolish","from":[16,21],"to":[30,30],"kind":"all"}
{"tool":"undo"}
{"tool":"redo"}
{"tool":"undo"}
{"tool":"paint","from":[16,38],"to":[18,40],"kind":"storage"}
{"tool":"erase","from":[16,38],"to":[17,40]}
{"tool":"move","from":[24,29],"to":[24,32]}
{"tool":"set_data","from":[24,32],"data":{"made_by":"Edda","worth":[1,2.5]}}
{"tool":"spawn","walker":1,"from":[32,30]}
{"tool":"send","walker":1,"from":[20,21],"level":1}
{"tool":"spawn","walker":2,"from":[17,22],"kind":"inmate"}
{"tool":"dismiss","walker":2}
{"tool":"schedule","hour":7,"count":2,"kind":"yard"}
{"tool":"lay_off"}
{"tool":"set_tiles","kind":"floor","from":[40,2],"to":[42,3],"tiles":[1,2,0,255,1,1]}
{"tool":"add_person","kind":"guard","from":[32,30]}
{"tool":"set_world_data","data":{"chapter":2}}
{"tool":"set_stock","kind":"meals","amount":40}
{"tool":"add_money","amount":-250}
{"tool":"sketch","from":[2,2],"to":[6,6]}
{"tool":"hurry","from":[2,2],"to":[6,6]}
{"tool":"cancel","from":[2,2],"to":[6,6]}
{"tool":"peaceful","kind":"on"}
{"tool":"borrow"}
{"tool":"repay"}
{"tool":"bailout"}
{"tool":"take_grant","kind":"first_cells"}
{"tool":"drop_grant","kind":"first_cells"}
{"tool":"end_career"}
{"tool":"building","from":[50,8],"to":[58,13]}
{"tool":"room","from":[58,8],"to":[62,13],"kind":"office"}
{"tool":"copy","from":[13,15],"to":[16,19]}
{"tool":"pick","from":[13,15]}
{"tool":"stamp","from":[60,2],"to":[69,5],"blueprint":"XXXX\nXccX\nXccX\nXX+X\nX = wall\nc = room cell"}
"#;

/// A recorded world in which every tool has been used, and every kind of thing touched.
pub fn all_tools() -> World {
    let mut world = worlds::wild(96, "all tools");
    world.start_recording();
    let orders = Order::from_lines(&(SAMPLE_PRISON.to_owned() + ORDERS), world.catalog()).unwrap();
    world.apply_all(orders, drop).unwrap();
    world.step(700);

    let first = |tiles: fn(&Chunk) -> _| worlds::cells_of(&world, tiles)[0];
    let [tree, flower, house, field] = [
        first(Chunk::trees),
        first(Chunk::flowers),
        first(Chunk::house_corners),
        first(|chunk| *chunk.any(Layer::Field)),
    ];
    let (body, villager) = world.villagers().next().unwrap();
    let guard = world.people().find(|one| one.mind == Mind::Guard).unwrap();
    let mut orders = vec![Order::touch(Thing::Tree, 0, tree); 3];
    orders.extend([
        Order::touch(Thing::Flower, 0, flower),
        Order::touch(Thing::House, 0, house),
        Order::touch(Thing::Field, 0, field),
        Order::touch(Thing::Cloud, 0, field),
        Order::touch(Thing::Villager, villager.number.into(), body.cell()),
        Order::touch(Thing::Person, guard.id().0, guard.body.cell()),
        Order::click(Tool::Tree, 0, [tree.x, tree.y]).with_kind("maple"),
        Order::click(Tool::Flowers, 0, [flower.x, flower.y]),
        Order::click(Tool::Villager, 0, [field.x, field.y]),
    ]);
    world
        .apply_all(orders, |plan| assert!(plan.changes_anything(), "{}", plan.headline()))
        .unwrap();
    for &species in Species::ALL {
        let light = if species == Species::Firefly { "night" } else { "day" };
        world.apply(&Order::new(Tool::Light).with_kind(light)).unwrap();
        let creature = worlds::wait_for(&mut world, species);
        let touch = Order::touch(Thing::Wild(species), creature.number.into(), creature.cell());
        assert!(world.apply(&touch).unwrap().reaction().is_some());
    }
    let [.., last] = Vec::from_iter(worlds::of_kind(&world, "guard").map(|one| one.id()))[..]
    else {
        panic!("there is no guard")
    };
    let id = worlds::of_kind(&world, "inmate").next().unwrap().id().0;
    let orders = format!(
        r#"{{"tool":"remove_person","person":{}}}
        {{"tool":"set_need","person":{id},"kind":"food","amount":5}}
        {{"tool":"set_speed","person":{id},"amount":35}}
        {{"tool":"set_person_data","person":{id},"data":{{"gang":"north"}}}}
        {{"tool":"set_bed","person":{id}}}
        {{"tool":"assign","person":{id},"nearest":"table"}}"#,
        last.0
    );
    worlds::give(&mut world, &orders);
    world.apply(&Order::new(Tool::Reel)).unwrap();
    world.step(20);
    world
}

/// A world that has something in every part of a save: that of [`all_tools`] on a later morning,
/// with a walker on the way, a tree half chopped and a fish on the hook.
pub fn full_world() -> World {
    let mut world = all_tools();
    world.step(DAY + 2 * HOUR + 20 - world.tick() % DAY);
    let fish = worlds::wait_for(&mut world, Species::Fish);
    let tree = worlds::cells_of(&world, Chunk::trees)[0];
    let walk = Order::from_json(r#"{"tool":"send","walker":1,"from":[32,30]}"#).unwrap();
    let orders = [
        Order::touch(Thing::FISH, fish.number.into(), fish.cell()),
        Order::touch(Thing::Tree, 0, tree),
        walk,
    ];
    world.apply_all(orders, |plan| assert!(plan.changes_anything())).unwrap();
    world.step(5);
    world
}

/// A game with no prison in it, built, staffed and open.
pub fn clinic() -> World {
    let catalog = Catalog::from_toml(include_str!("../catalogs/clinic.toml")).unwrap().into();
    let mut world = World::new(Settings { catalog, ..Settings::default() }).unwrap();
    worlds::give(&mut world, include_str!("../catalogs/clinic.jsonl"));
    world
}

/// A hotel of a lobby, and twelve bedrooms in a row, each with its bed at (4 n + 1, 11).
pub fn hotel() -> World {
    let catalog = Catalog::from_toml(include_str!("../catalogs/hotel.toml")).unwrap().into();
    let mut world = World::new(Settings { catalog, ..Settings::default() }).unwrap();
    for (x, y, kind) in (0..12).map(|n| (4 * n, 10, "bedroom")).chain([(0, 20, "lobby")]) {
        let mut orders = vec![
            Order::drag(Tool::Wall, 0, [x, y], [x + 4, y + 4]),
            Order::click(Tool::Door, 0, [x + 2, y + 4]),
            Order::click(Tool::Fill, 0, [x + 1, y + 1]).with_kind(kind),
        ];
        orders.extend((y == 10).then(|| Order::click(Tool::Furnish, 0, [x + 1, y + 1])));
        world.apply_all(orders, drop).unwrap();
    }
    world
}
