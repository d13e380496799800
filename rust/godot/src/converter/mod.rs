//! Makes a level of Godot's own maps.

mod sources;

use crate::{convert, level::StockadeLevel, world::StockadeWorld};
use godot::prelude::*;
use sources::Used;
use std::collections::{BTreeSet, HashMap};
use stockade_core::{Cell, Placement, TileKind, Tool, World};

/// So many refusals are told one by one.
const MOST_TOLD: usize = 8;

/// Makes a [StockadeLevel] of a [GridMap] or of [TileMapLayer]s, a tile for each cell.
///
/// Make one with [method of], correct its [member kinds], and call [method convert].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeConverter {
    /// What each item becomes, by its name: one of [method get_choices], or a blank to leave it out.
    /// It starts with guesses. A tile is named by its first custom data that is text, or by its
    /// terrain, or else by its atlas and its place there.
    #[var]
    kinds: Dictionary<GString, GString>,
    /// Added to each cell. It starts as the least that leaves no coordinate below 0.
    #[var]
    offset: Vector3i,
    /// How many layers of a [GridMap] make one level. It starts as 2 if the lowest is all floor.
    #[var]
    layers_per_level: i64,
    used: Vec<Used>,
    world: World,
    left_out: Vec<String>,
}

#[godot_api]
impl StockadeConverter {
    /// Reads some maps, to add them to what a world holds now. The world is not changed. Null, with an
    /// error in the log, if there is no world or a node is no map.
    #[func]
    fn of(maps: Array<Option<Gd<Node>>>, world: Option<Gd<StockadeWorld>>) -> Option<Gd<Self>> {
        let read = || {
            let world = world.ok_or("the world is null")?.bind().world()?.clone();
            let used = maps.iter_shared().map(|map| sources::read(&map?));
            let used = used.collect::<Option<Vec<_>>>();
            let used = used.ok_or("each map must be a GridMap or a TileMapLayer")?;
            Ok::<_, String>(Self::guessing(used.into_iter().flatten().collect(), world))
        };
        read().inspect_err(|why| godot_error!("StockadeConverter: {why}")).ok().map(Gd::from_object)
    }

    /// All that an item can become, such as `wall fence`, `stairs` and `furniture bed`.
    #[func]
    fn get_choices(&self) -> PackedStringArray {
        convert::strings(TileKind::all(self.world.catalog()).iter().map(|kind| &kind.words))
    }

    /// A level of the world with the maps built on it, under the usual rules. What those refuse is
    /// told by [method get_left_out].
    #[func]
    fn convert(&mut self) -> Gd<StockadeLevel> {
        let (choices, mut left_out) = (TileKind::all(self.world.catalog()), Vec::new());
        let mut kinds = HashMap::new();
        for (item, words) in self.kinds.iter_shared().filter(|entry| !entry.1.is_empty()) {
            match choices.iter().find(|choice| words == choice.words.as_str()) {
                Some(kind) => _ = kinds.insert(item, kind),
                None => left_out.push(format!("{item}: the catalog has no `{words}`")),
            }
        }
        let (offset, layers) = (convert::cell(self.offset), self.layers_per_level.clamp(1, 99));
        let placed = self.used.iter().filter_map(|&Used { cell, facing, ref item }| {
            let level = (cell.level + offset.level).div_euclid(layers as i32);
            let cell = Cell::new(cell.x + offset.x, cell.y + offset.y, level);
            Some(Placement { cell, facing, kind: kinds.get(item)? })
        });
        let (mut world, size) = (self.world.clone(), self.world.grid().size());
        let (placed, outside): (Vec<_>, Vec<_>) = placed.partition(|it| size.contains(it.cell));
        if let Some(Cell { x, y, level }) = outside.iter().map(|it| it.cell).max() {
            let count = outside.len();
            left_out.push(format!("{count} off the map, such as {x},{y} on level {level}"));
        }
        let orders = Placement::orders(placed, world.catalog());
        let mut order = orders.iter();
        let applied = world.apply_all(&orders, |plan| {
            let Some(order) = order.next() else { return };
            let ([x, y], tool) = (order.from.unwrap_or_default(), <&str>::from(order.tool));
            let told = |why| format!("{tool} from {x},{y} on level {}: {why}", order.level);
            left_out.extend(plan.reasons().into_iter().map(told));
        });
        left_out.extend(applied.err().map(|why| why.to_string()));
        if left_out.len() > MOST_TOLD + 1 {
            let more = left_out.drain(MOST_TOLD..).len();
            left_out.push(format!("and {more} more"));
        }
        self.left_out = left_out;
        StockadeLevel::of(&world.level_text())
    }

    /// What the latest [method convert] could not build, and why.
    #[func]
    fn get_left_out(&self) -> PackedStringArray {
        convert::strings(&self.left_out)
    }
}

impl StockadeConverter {
    fn guessing(used: Vec<Used>, world: World) -> Self {
        let (choices, mut guesses) = (TileKind::all(world.catalog()), HashMap::new());
        for Used { item, .. } in &used {
            guesses.entry(item).or_insert_with(|| TileKind::guess(&item.to_string(), &choices));
        }
        let least = |of: fn(Cell) -> i32| used.iter().map(|it| of(it.cell)).min().unwrap_or(0);
        let lowest = least(|cell| cell.level);
        let is_floor = |it: &Used| guesses[&it.item].is_none_or(|kind| kind.tool == Tool::Floor);
        let standing = used.iter().filter(|it| !is_floor(it)).map(|it| it.cell.level).min();
        let mut kinds = Dictionary::new();
        for item in BTreeSet::from_iter(guesses.keys()) {
            kinds.set(*item, &GString::from(guesses[item].map_or("", |kind| &kind.words)));
        }
        let offset = Vector3i::new(least(|cell| cell.x), lowest, least(|cell| cell.y));
        Self {
            kinds,
            offset: -offset.coord_min(Vector3i::ZERO),
            layers_per_level: if standing == Some(lowest + 1) { 2 } else { 1 },
            used,
            world,
            left_out: Vec::new(),
        }
    }
}
