//! The save's tiles: ground, floors, walls and room paint, and the catalog that those rooms need.

use super::contents::Contents;
use super::equivalents::{self, Material};
use super::{Import, ImportError, Outcome, Summary};
use crate::career::Career;
use crate::catalog::{Catalog, KindId, Rgb, RoomKind};
use crate::clock::{Clock, DAY, HOUR};
use crate::grid::{Bitmap, Cell, Ground, Layer, Size, scatter};
use crate::ledger::{Account, Heading};
use crate::text::printable;
use crate::world::{Settings, State, World};
use foldhash::{HashMap, HashSet};
use std::collections::BTreeMap;

/// In ASCII this is stairs.
const TAKEN_LETTER: char = 'X';

impl<'a> Import<'a> {
    pub(super) fn lay_ground(
        contents: &'a Contents<'a>,
        name: &str,
    ) -> Result<Import<'a>, ImportError> {
        let size = Size::new(contents.size[0], contents.size[1], Size::default().levels().into())?;
        let (mut catalog, mut summary) = (Catalog::clone(&Catalog::built_in()), Summary::default());
        let kinds = room_kinds(contents, &mut catalog, &mut summary);

        let (mut layers, mut room_ids) = (HashMap::<_, Bitmap>::default(), HashMap::default());
        let mut is_seen =
            fixedbitset::FixedBitSet::with_capacity((size.width() * size.height()) as usize);
        let mut counts = HashMap::<Option<&str>, (Material, u64)>::default();
        for tile in &contents.tiles {
            let cell =
                tile.place.map(|[x, y]| Cell::new(x, y, 0)).filter(|&cell| size.contains(cell));
            let Some(cell) =
                cell.filter(|cell| !is_seen.put((cell.y * size.width() + cell.x) as usize))
            else {
                summary.note(Outcome::NoPlace, "tile", "", 1);
                continue;
            };
            let (material, count) = counts.entry(tile.material).or_insert_with(|| {
                (tile.material.map_or(Material::Ground, equivalents::material), 0)
            });
            *count += 1;
            let mut set = |layer: Layer, kind: Option<KindId>| {
                let (x, y) = cell.local();
                if let Some(kind) = kind {
                    layers
                        .entry((cell.chunk(), layer as usize, kind))
                        .or_insert(Bitmap::EMPTY)
                        .insert((x, y));
                }
            };
            match *material {
                Material::Water => set(Layer::Ground, Some(Ground::Shallows as KindId)),
                Material::Wall(name) => set(Layer::Wall, catalog.walls.find(name)),
                Material::Floor(name) => set(Layer::Floor, catalog.floors.find(name)),
                // A foundation is a floor, whatever lies on it.
                Material::Ground | Material::Unfinished => {
                    set(Layer::Floor, tile.is_indoors.then_some(0))
                }
            }
            match tile.room.map(|id| (id, kinds.get(&id).filter(|_| *material != Material::Water)))
            {
                Some((id, Some(&kind))) => {
                    set(Layer::Paint, Some(kind));
                    room_ids.insert(cell, id);
                }
                Some(_) => summary.note(
                    Outcome::NoEquivalent,
                    "tile of a room that has no type, or on water",
                    "",
                    1,
                ),
                None => {}
            }
        }
        for (name, (material, count)) in
            counts.into_iter().filter_map(|(name, entry)| Some((name?, entry)))
        {
            let (outcome, became) = match material {
                Material::Unfinished => (Outcome::NoEquivalent, ""),
                Material::Ground => (Outcome::Imported, "land"),
                Material::Water => (Outcome::Imported, "water"),
                Material::Wall(kind) | Material::Floor(kind) => (Outcome::Imported, kind),
            };
            summary.note(outcome, name, became, count);
        }

        let mut state =
            State::flat(Settings { size, seed: printable(name), catalog: catalog.into() });
        for ((pos, layer, kind), tiles) in layers {
            let mut chunk = state.grid.chunk(pos).clone();
            chunk.set(Layer::ALL[layer], &tiles, Some(kind));
            state.grid.replace(pos, chunk);
        }
        set_time_and_funds(contents, &mut state, &mut summary);
        let world = World::from_state(state)
            .expect("each tile was given one material, and paint only on land");
        Ok(Import { contents, world, summary, room_ids })
    }
}

fn set_time_and_funds(contents: &Contents, state: &mut State, summary: &mut Summary) {
    if let Some(minutes) = contents.minutes {
        let into_day = (minutes.rem_euclid(24.0 * 60.0) * HOUR as f64 / 60.0) as u64;
        state.tick = (into_day + DAY - Clock::at(0).into_day()) % DAY;
        summary.note(Outcome::Imported, "clock", &Clock::at(state.tick).to_string(), 1);
    }
    if let Some(funds) = contents.funds {
        let funds = (funds.round() as i64).clamp(-Career::MOST_FUNDS, Career::MOST_FUNDS);
        state.ledger.enter(Account::Money, Heading::Opening, funds);
        summary.note(Outcome::Imported, "balance", &funds.to_string(), 1);
    }
}

/// The kind of each of the save's rooms, by its number.
fn room_kinds(
    contents: &Contents,
    catalog: &mut Catalog,
    summary: &mut Summary,
) -> HashMap<i64, KindId> {
    let mut by_type = BTreeMap::<&str, Vec<i64>>::new();
    let painted = HashSet::<i64>::from_iter(contents.tiles.iter().filter_map(|tile| tile.room));
    for (&id, room) in &contents.rooms {
        let name = room.kind.filter(|&kind| kind != "None").unwrap_or("");
        match painted.contains(&id) {
            true => by_type.entry(name).or_default().push(id),
            false => summary.note(Outcome::NoPlace, &format!("{name} room with no tiles"), "", 1),
        }
    }
    let (ours, mut kinds) = (catalog.rooms.iter().len(), HashMap::default());
    for (name, ids) in by_type {
        let own_name = equivalents::room(&printable(name));
        let kind = catalog.rooms.find(&own_name).or_else(|| {
            let kind = new_kind(&own_name, catalog);
            catalog.rooms.add(&own_name, kind)
        });
        let (outcome, became) = match kind {
            Some(kind) if usize::from(kind) < ours => (Outcome::Imported, own_name.as_str()),
            Some(_) => (Outcome::AddedKind, own_name.as_str()),
            None => (Outcome::NoEquivalent, ""),
        };
        summary.note(
            outcome,
            if name.is_empty() { "room that has no type" } else { name },
            became,
            ids.len() as u64,
        );
        kinds.extend(ids.into_iter().filter_map(|id| Some((id, kind?))));
    }
    // Early saves house prisoners in solitary, so there a bed in it is a bed like any other.
    let is_home = |id: &i64| {
        let name = contents.rooms.get(id).and_then(|room| room.kind);
        name.is_some_and(|name| equivalents::room(name) == "solitary")
    };
    if contents.objects.iter().filter_map(|object| object.room).any(|id| is_home(&id))
        && let Some((solitary, cell)) = catalog
            .rooms
            .find("solitary")
            .zip(catalog.rooms.find("cell").map(|cell| catalog.rooms[cell].clone()))
    {
        let solitary = &mut catalog.rooms[solitary];
        (solitary.purpose, solitary.places, solitary.restores) =
            (cell.purpose, cell.places, cell.restores);
    }
    *catalog = catalog.clone().relinked().expect("the new rooms name nothing that it lacks");
    kinds
}

/// Nothing is known of what it needs, so it is never faulty.
fn new_kind(name: &str, catalog: &Catalog) -> RoomKind {
    let number = catalog.rooms.iter().len();
    let [red, green, blue, _] = scatter(number as i32, 0).to_le_bytes().map(|byte| 0x78 + byte / 2);
    let mut label = name.replace('_', " ");
    label.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    let is_free = |letter: &char| {
        letter.is_ascii_alphabetic()
            && *letter != TAKEN_LETTER
            && catalog.agents.iter().all(|(_, kind)| kind.glyph != Some(*letter))
            && catalog.rooms.iter().all(|(_, kind)| kind.glyph != Some(*letter))
    };
    RoomKind {
        glyph: label.to_ascii_uppercase().chars().chain('A'..='Z').chain('a'..='z').find(is_free),
        label,
        color: Rgb(red, green, blue),
        least_tiles: 0,
        checks: Vec::new(),
        indoors: false,
        furniture: Default::default(),
        price: 0,
        data: Default::default(),
        purpose: None,
        places: None,
        restores: Default::default(),
        spacious: Vec::new(),
    }
}
