//! Rooms that do not work, or that nobody can get to, on any level.

use super::{Alerts, Concern, View, alerts::subject};
use crate::catalog::Role;
use crate::grid::Cell;
use crate::navigation::Region;
use crate::rooms::Room;
use foldhash::{HashMap, HashSet};
use indexmap::IndexMap;
use std::cell::OnceCell;

/// Says whether anyone could get to a cell, if every door admitted them: from the map's edge, or
/// from where they are.
pub(crate) struct Reach<'a> {
    view: View<'a>,
    known: HashMap<Region, bool>,
    peopled: OnceCell<HashSet<Region>>,
}

impl<'a> Reach<'a> {
    pub fn new(view: View<'a>) -> Reach<'a> {
        Reach { view, known: HashMap::default(), peopled: OnceCell::new() }
    }

    pub fn includes(&mut self, cell: Cell) -> bool {
        let View { around, agents, .. } = self.view;
        let ways = around.navigator;
        let peopled = || {
            agents
                .iter()
                .filter_map(|(_, agent)| ways.region(agent.walk.cell(around.tick)))
                .collect()
        };
        ways.region(cell).is_some_and(|region| {
            *self.known.entry(region).or_insert_with(|| {
                ways.leads_to(around.edge, cell)
                    || self.peopled.get_or_init(peopled).contains(&region)
            })
        })
    }

    /// Furniture that blocks may stand on a room's first tile, or wall that in.
    fn includes_room(&mut self, room: &Room) -> bool {
        let (rooms, grid) = (self.view.rooms, self.view.navigator.grid);
        self.includes(room.anchor)
            || rooms
                .extent(grid, room)
                .cells_with(grid, crate::Layer::Paint)
                .into_iter()
                .any(|cell| self.includes(cell))
    }
}

impl Alerts<'_> {
    /// One for all the rooms of a kind and level that have the same faults, unless another alert has
    /// told of the only one. Rooms are judged as they are planned, and their reach once all is built.
    pub fn of_unusable_rooms(&mut self, rooms: &crate::Rooms, is_unfinished: bool) {
        let (catalog, mut reach) = (self.view.catalog, Reach::new(self.view));
        let mut groups = IndexMap::<_, (usize, Cell)>::new();
        let mut is_any_reached = false;
        for room in rooms.list().into_iter().filter(|room| !(is_unfinished && room.works())) {
            let is_of_use = room.works() && reach.includes_room(&room);
            is_any_reached |= is_of_use;
            if !is_of_use {
                let key = (room.kind, room.anchor.level, room.faults(catalog));
                groups.entry(key).or_insert((0, room.anchor)).0 += 1;
            }
        }
        // A fence with no gate is one fault, however many rooms it holds.
        let cut_off = Vec::from_iter(groups.iter().filter(|(key, _)| key.2.is_empty()));
        if let ([(_, (_, anchor)), _, ..], false) = (&cut_off[..], is_any_reached) {
            let cell = self.blockage(Role::STAFF, self.edge_near(*anchor), *anchor);
            let text = "No room can be reached from outside: a gate or stairs are missing";
            self.add(Concern::Unreachable, text, Some(cell));
            groups.retain(|key, _| !key.2.is_empty());
        }
        for ((kind, level, faults), (count, anchor)) in groups {
            if count == 1 && self.all.iter().any(|alert| alert.cell == Some(anchor)) {
                continue;
            }
            let (concern, verbs) = match faults.is_empty() {
                true => (Concern::Unreachable, ["cannot be reached"; 2]),
                false => (Concern::Faulty, ["does not work", "do not work"]),
            };
            let place = if level == 0 { String::new() } else { format!("on level {level} ") };
            let [one, many] = verbs.map(|verb| format!("{place}{verb}"));
            let rooms = subject(count, &catalog.rooms[kind].label, [&one, &many]);
            self.add(
                concern,
                Vec::from_iter([rooms].into_iter().chain(faults)).join(". "),
                Some(anchor),
            );
        }
    }
}
