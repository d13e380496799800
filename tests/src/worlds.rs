//! Sample worlds.

use crate::random::Dice;
use stockade_core::{
    Bitmap, Catalog, Cell, Chunk, ChunkPos, Concern, Creature, DAY, Grid, HOUR, Layer, Order,
    Person, Settings, Size, Species, State, Wild, World,
};

/// An empty grid.
pub fn flat(width: i64, height: i64, levels: i64) -> World {
    World::new(Settings { size: Size::new(width, height, levels).unwrap(), ..Settings::default() })
        .unwrap()
}

/// An empty grid of four levels after some orders in JSON, one a line.
pub fn built(side: i64, orders: &str) -> World {
    let mut world = flat(side, side, 4);
    for order in Order::from_lines(orders, world.catalog()).unwrap() {
        world.apply(&order).unwrap();
    }
    world
}

/// Level land, with each chunk then edited directly.
pub fn from_chunks(size: Size, mut edit: impl FnMut(ChunkPos, &mut Chunk)) -> World {
    let mut state = State::flat(Settings { size, ..Settings::default() });
    state.grid = Grid::from_fn(size, |pos| {
        let mut chunk = state.grid.chunk(pos).clone();
        edit(pos, &mut chunk);
        chunk
    });
    World::from_state(state).unwrap()
}

/// One level, with each tile given kinds in some layers.
pub fn from_tiles(
    width: i32,
    height: i32,
    mut tile: impl FnMut(i32, i32) -> Vec<(Layer, u8)>,
) -> World {
    let size = Size::new(width.into(), height.into(), 1).unwrap();
    from_chunks(size, |pos, chunk| {
        let mut sets = std::collections::BTreeMap::new();
        for (x, y) in stockade_core::Bitmap::of_rect(size.rect(), pos).tiles() {
            let Cell { x: column, y: row, .. } = pos.cell(x, y);
            for (layer, kind) in tile(column, row) {
                sets.entry((layer as usize, kind))
                    .or_insert(stockade_core::Bitmap::EMPTY)
                    .insert((x, y));
            }
        }
        for ((layer, kind), tiles) in sets {
            chunk.set(Layer::ALL[layer], &tiles, Some(kind));
        }
    })
}

/// A wall on every fifth row and fourth column, and a corridor four tiles deep every 15 rows.
pub fn is_prison_wall(x: i32, y: i32) -> bool {
    y % 5 == 0 || (x % 4 == 0 && y % 15 < 10)
}

fn floored_and_painted(is_wall: bool, room: u8) -> Vec<(Layer, u8)> {
    [(Layer::Floor, 0), (Layer::Paint, room)]
        .into_iter()
        .chain(is_wall.then_some((Layer::Wall, 0)))
        .collect()
}

/// The prison floor: cells, and corridors painted as yards. At 256 a side it has 2,193 spaces.
pub fn prison_floor(side: i32) -> World {
    from_tiles(side, side, |x, y| {
        floored_and_painted(is_prison_wall(x, y), if y % 15 > 10 { 5 } else { 0 })
    })
}

/// A painted floor with this percentage of walls, at random.
pub fn random_walls(side: i32, percent: i32) -> World {
    let mut dice = Dice::new(1);
    from_tiles(side, side, |_, _| floored_and_painted(dice.percent(percent), 0))
}

/// The floors that benchmarks time, by name.
pub fn floors() -> Vec<(&'static str, World)> {
    vec![
        ("prison-256", prison_floor(256)),
        ("prison-64", prison_floor(64)),
        ("prison-1024", prison_floor(1024)),
        ("empty-256", random_walls(256, 0)),
        ("random-256", random_walls(256, 30)),
        ("random-1024", random_walls(1024, 30)),
    ]
}

/// The prison floor with a door from each cell to a corridor, and a corridor across those every
/// 64 columns, so that all of it connects.
pub fn prison_with_doors(side: i32) -> World {
    from_tiles(side, side, |x, y| match (x % 64, x % 4, y % 15) {
        (1..4, _, _) => Vec::new(),
        (_, 2, 0 | 10) if y > 0 => vec![(Layer::Door, 1), (Layer::Facing, 2)],
        (_, 2, 5) if y < 15 => vec![(Layer::Door, 0), (Layer::Facing, 2)],
        _ => Vec::from_iter(is_prison_wall(x, y).then_some((Layer::Wall, 0))),
    })
}

/// Wild land.
pub fn wild(side: i64, seed: &str) -> World {
    wild_with(side, seed, "support_reach = 8")
}

/// Wild land, with a catalog in TOML.
pub fn wild_with(side: i64, seed: &str, catalog: &str) -> World {
    let (size, catalog) =
        (Size::new(side, side, 4).unwrap(), Catalog::from_toml(catalog).unwrap().into());
    World::wild(Settings { size, seed: seed.into(), catalog }, Wild::default(), drop).unwrap()
}

/// The game's sample prison, on land that is dry and level where it stands.
pub fn prison_on_wild_land() -> World {
    let mut state = wild(128, "neighbours").state().clone();
    let (site, heights) = (ChunkPos { level: 0, y: 0, x: 1 }, state.grid.heights().cloned());
    let flat = Grid::flat(state.grid.size());
    let pick = |pos| if pos == site { flat.chunk(pos) } else { state.grid.chunk(pos) }.clone();
    state.grid = Grid::from_fn(state.grid.size(), pick).with_heights(heights);
    let mut world = World::from_state(state).unwrap();
    let orders = Order::from_lines(crate::games::SAMPLE_PRISON, world.catalog());
    let shifted = |tile: Option<[i64; 2]>| tile.map(|[x, y]| [x + 64, y]);
    let orders = orders.unwrap().into_iter().map(|order| Order {
        from: shifted(order.from),
        to: shifted(order.to),
        ..order
    });
    world.apply_all(orders, drop).unwrap();
    world
}

/// The cells of level 0 that some function of a chunk picks.
pub fn cells_of(world: &World, tiles: impl Fn(&Chunk) -> Bitmap) -> Vec<Cell> {
    let of_chunk = |pos: ChunkPos| {
        Vec::from_iter(tiles(world.grid().chunk(pos)).tiles().map(|(x, y)| pos.cell(x, y)))
    };
    world.grid().size().rect().chunks(0).flat_map(of_chunk).collect()
}

/// Runs the world until one of a species is over the map, and is neither coming nor going.
pub fn wait_for(world: &mut World, species: Species) -> Creature {
    let size = world.grid().size();
    let found = (0..5000).find_map(|_| {
        world.step(1);
        let mut all = world.nature().creatures_near(size, size.rect());
        all.find(|one| one.species == species && one.presence() == 1.0 && size.contains(one.cell()))
            .cloned()
    });
    found.expect("one comes in time")
}

/// Everyone but villagers and walkers.
pub fn room_users(world: &World) -> impl Iterator<Item = Person<'_>> {
    world.people().filter(|person| person.mind.uses_rooms())
}

/// Those of one of the catalog's kinds of agent.
pub fn of_kind<'a>(world: &'a World, kind: &str) -> impl Iterator<Item = Person<'a>> + use<'a> {
    let kind = world.catalog().agents.find(kind).unwrap();
    world.people().filter(move |person| person.kind == kind)
}

/// Gives orders in JSON, one a line, of which no tile may be refused.
pub fn give(world: &mut World, orders: &str) {
    for order in Order::from_lines(orders, world.catalog()).unwrap() {
        assert_eq!(world.apply(&order).unwrap().counts().refused(), 0, "{order:?}");
    }
}

/// Runs to the next start of an hour.
pub fn run_until(world: &mut World, hour: usize) {
    world.step((DAY + hour as u64 * HOUR - world.clock().into_day()) % DAY);
}

/// The alerts of one concern, a line each.
pub fn alert(world: &World, concern: Concern) -> String {
    let alerts = world.alerts().into_iter().filter(|alert| alert.concern == concern);
    Vec::from_iter(alerts.map(|alert| alert.text)).join("\n")
}

/// The name of the kind of room that someone stands in.
pub fn room_under<'a>(world: &'a World, person: &Person) -> &'a str {
    let room = world.rooms().at(world.grid(), person.body.cell());
    room.map_or("", |room| world.catalog().rooms.name(room.kind))
}

/// The order that marks the object on a cell with a number.
pub fn set_data(Cell { x, y, level }: Cell, mark: i32) -> Order {
    let fields = format!(r#""from":[{x},{y}],"level":{level},"data":{{"mark":{mark}}}"#);
    Order::from_json(&format!(r#"{{"tool":"set_data",{fields}}}"#)).unwrap()
}
