//! What each room keeps of a pooled item. The count is in its furniture, and a *depot* is the list of
//! those pieces with their sum. Depots are derived, each when it is first asked for after an edit near it.

use super::index::Awaited;
use super::{Context, View, distance};
use crate::catalog::{Access, KindId};
use crate::grid::{Cell, ChunkPos, Furniture, Layer, ObjectId, Objects, PackedCell};
use crate::ledger::{Account, Heading};
use crate::rooms::Room;
use foldhash::HashMap;

/// An item, and the anchor of a room.
pub(crate) type Stocked = (KindId, PackedCell);

#[derive(Clone, Default)]
struct Depot {
    /// Each with the most that it holds, and its first tile.
    pieces: Vec<(ObjectId, u32, Cell)>,
    count: u32,
    capacity: u32,
    /// The room at its anchor when it was surveyed, and the chunks of that room's space.
    room: Option<Room>,
    chunks: Vec<ChunkPos>,
}

#[derive(Clone, Default)]
pub(crate) struct Depots {
    /// Those of the built tiles and the rooms, for which all this holds.
    revisions: (u64, u64),
    all: HashMap<Stocked, Depot>,
    rooms: HashMap<ObjectId, PackedCell>,
    /// For each haul, the rooms that each room supplies.
    pub(super) rounds: HashMap<(KindId, Access), HashMap<PackedCell, Vec<PackedCell>>>,
}

/// How a room stands with an item.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    pub count: u32,
    /// How many it should have, which its furniture can hold.
    pub wanted: u32,
    /// How many it has that nobody has set out to fetch, and how many are on their way to it.
    pub spare: u32,
    pub coming: u32,
}

impl Level {
    pub fn shortage(self) -> u32 {
        self.wanted.saturating_sub(self.count.saturating_add(self.coming))
    }
}

pub(super) fn held(objects: &Objects, id: ObjectId, item: KindId) -> u32 {
    objects.contents(id).and_then(|contents| contents.stock.get(&item)).copied().unwrap_or(0)
}

impl View<'_> {
    pub(super) fn depots(&self) -> std::cell::RefMut<'_, Depots> {
        let revisions = (self.navigator.grid.built_revision(), self.rooms.revision());
        let mut depots = self.index.depots.borrow_mut();
        if depots.revisions != revisions {
            let (grid, (seen, _)) =
                (self.navigator.grid, std::mem::replace(&mut depots.revisions, revisions));
            let Depots { all, rooms, rounds, .. } = &mut *depots;
            rounds.clear();
            all.retain(|key, depot| {
                let is_current =
                    depot.chunks.iter().all(|&pos| grid.version(pos, Layer::BUILT) <= seen)
                        && depot.room.is_some()
                        && self.rooms.at(grid, key.1.cell()) == depot.room;
                depot
                    .pieces
                    .iter()
                    .filter(|_| !is_current)
                    .for_each(|piece| _ = rooms.remove(&piece.0));
                is_current
            });
        }
        depots
    }

    #[inline]
    fn with_depot<T>(&self, key: Stocked, read: impl FnOnce(&Depot) -> T) -> T {
        let Depots { all, rooms, .. } = &mut *self.depots();
        read(all.entry(key).or_insert_with(|| {
            let depot = self.survey_depot(key);
            rooms.extend(depot.pieces.iter().map(|piece| (piece.0, key.1)));
            depot
        }))
    }

    fn survey_depot(&self, (item, anchor): Stocked) -> Depot {
        let (grid, mut depot) = (self.navigator.grid, Depot::default());
        let room = self.rooms.at(grid, anchor.cell()).filter(|room| room.anchor == anchor.cell());
        let Some(room) = room else { return depot };
        depot.room = Some(room);
        depot.chunks = self.rooms.space_at(room.anchor).map_or(Vec::new(), |space| space.chunks());
        let mut cells = self.rooms.extent(grid, &room).cells_with(grid, Layer::Furniture);
        cells.sort_unstable();
        for cell in cells {
            let piece = Furniture::at(self.catalog, grid.chunk(cell.chunk()), cell);
            let Some(piece) = piece.filter(|piece| piece.cell_of(0) == cell) else { continue };
            let most = self.catalog.furniture[piece.kind].holds.of(item);
            if let Some(id) = self.objects.id_of(grid.size(), piece).filter(|_| most > 0) {
                depot.pieces.push((id, most, cell));
                depot.count = depot.count.wrapping_add(held(self.objects, id, item));
                depot.capacity = depot.capacity.saturating_add(most);
            }
        }
        depot
    }

    #[inline]
    pub(super) fn kept(&self, key: Stocked) -> u32 {
        self.with_depot(key, |depot| depot.count)
    }

    pub fn level(&self, key: Stocked) -> Level {
        let (count, capacity) = self.with_depot(key, |depot| (depot.count, depot.capacity));
        let wanted = match self.agents.quotas.contains_key(&key.0) {
            true => self.agents.wanted.get(&key).map_or(0, |&wanted| wanted.min(capacity)),
            false => capacity,
        };
        let [going, coming] = self.index.promised.get(&key).copied().unwrap_or_default();
        Level { count, wanted, spare: count.saturating_sub(going), coming }
    }

    /// Whether a room could hold so many more, wanted or not.
    pub fn has_room(&self, key: Stocked, count: u32) -> bool {
        self.with_depot(key, |depot| depot.capacity.saturating_sub(depot.count) >= count)
    }

    /// The anchor of the room that a cell is in.
    pub fn anchor_at(&self, cell: Cell) -> Option<PackedCell> {
        Some(self.rooms.at(self.navigator.grid, cell)?.anchor.into())
    }

    pub(super) fn audit_depots(&self) -> Result<(), String> {
        let depots = self.depots();
        match depots.all.iter().find(|(key, depot)| self.survey_depot(**key).count != depot.count) {
            Some((key, _)) => {
                Err(format!("the stock of the room at {:?} is miscounted", key.1.cell()))
            }
            None => Ok(()),
        }
    }
}

impl Context<'_> {
    /// Every change to what a piece holds, but for building, goes through here. It makes no entry.
    pub(super) fn change_held(&mut self, id: ObjectId, item: KindId, amount: i64) {
        let count = (i64::from(held(self.objects, id, item)) + amount) as u32;
        self.objects.change(id, |contents| _ = contents.stock.insert(item, count));
        let Depots { all, rooms, .. } = self.index.depots.get_mut();
        if let Some(depot) = rooms.get(&id).and_then(|&anchor| all.get_mut(&(item, anchor))) {
            depot.count = depot.count.wrapping_add_signed(amount as i32);
        }
    }

    /// Adds to a room's pieces or takes from them, beginning with that nearest to a cell. Returns
    /// how many there was room for, or there were. It makes no entry.
    pub(super) fn move_stock(&mut self, key: Stocked, near: Cell, amount: i64) -> u32 {
        let view = self.view();
        let (was_empty, changes) = view.with_depot(key, |Depot { pieces, count, .. }| {
            let first = (0..pieces.len()).min_by_key(|&at| distance(pieces[at].2, near));
            let (before, after) = pieces.split_at(first.unwrap_or(0));
            let (mut left, mut changes) = (amount, smallvec::SmallVec::<[_; 2]>::new());
            for &(id, most, _) in after.iter().chain(before) {
                if left == 0 {
                    break;
                }
                let has = i64::from(held(view.objects, id, key.0));
                let change = left.clamp(-has, (i64::from(most) - has).max(0));
                changes.extend((change != 0).then_some((id, change)));
                left -= change;
            }
            (*count == 0, changes)
        });
        changes.iter().for_each(|&(id, change)| self.change_held(id, key.0, change));
        if was_empty && !changes.is_empty() {
            self.announce(Awaited::Stock);
        }
        changes.iter().map(|change| change.1.unsigned_abs() as u32).sum()
    }

    /// The same, with an entry.
    pub(super) fn enter_stock(&mut self, key: Stocked, near: Cell, cause: Heading, amount: i64) {
        let moved = self.move_stock(key, near, amount);
        self.ledger.enter(Account::Held(key.0), cause, amount.signum() * i64::from(moved));
    }

    /// Shares out goods from outside among a room's pieces, by what each can hold, as far as there is room.
    pub fn deliver(&mut self, key: Stocked, cause: Heading, amount: u32) {
        let (depot, before) = (self.view().with_depot(key, Depot::clone), self.view().kept(key));
        for (_, most, cell) in depot.pieces {
            let share = u64::from(amount) * u64::from(most) / u64::from(depot.capacity);
            self.enter_stock(key, cell, cause, share as i64);
        }
        let left = amount.saturating_sub(self.view().kept(key).wrapping_sub(before));
        self.enter_stock(key, key.1.cell(), cause, left.into());
    }
}
