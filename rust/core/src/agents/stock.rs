//! Items that activities take and make. They are in the piece of furniture at which that is done, if
//! its kind holds them; in any furniture of that room, if they are pooled; and otherwise in the store
//! that the whole world shares. What the store has of a pooled item is used up first.

use super::index::Awaited;
use super::{Cause, Context, Turn, View, depots::held, needs::POINT};
use crate::catalog::{ActivityKind, Amounts, Catalog, KindId, Name};
use crate::clock::HOUR;
use crate::grid::{Cell, Furniture, ObjectId, PackedCell};
use crate::ledger::{Account, Heading};

/// Each degree of urgency is this many points of need, which is about what one missed meal costs.
const URGENCY_POINTS: i32 = 40;
pub(super) const URGENCIES: usize = 64;

/// Where an item is kept: in the store, or in an object, which holds at most so many.
type Shelf = Option<(ObjectId, u32)>;

fn holds(catalog: &Catalog, activity: &ActivityKind, item: KindId) -> bool {
    let object = activity.object.as_ref().filter(|_| activity.links.is_possible);
    object.is_some_and(|kind| catalog.furniture[kind.id()].holds.of(item) > 0)
        && !catalog.items[item].is_pooled
}

impl View<'_> {
    /// How many times a room's pooled items would let an activity begin. Without a cause, nothing
    /// that it makes is wanted there.
    #[inline]
    pub(super) fn stock_for(
        &self,
        activity: &ActivityKind,
        room: PackedCell,
    ) -> Result<u32, Option<Cause>> {
        if !activity.links.takes_pooled && !activity.links.makes_pooled {
            return Ok(u32::MAX);
        }
        let is_pooled = |&(item, _): &(KindId, u32)| self.catalog.items[item].is_pooled;
        let is_wanted = |entry| !is_pooled(&entry) || self.level((entry.0, room)).shortage() > 0;
        if !activity.makes.is_empty() && !activity.makes.iter().any(is_wanted) {
            return Err(None);
        }
        let mut used = activity
            .takes
            .iter()
            .chain(activity.from.iter().map(|from| (from.id(), 1)))
            .filter(is_pooled);
        used.try_fold(u32::MAX, |least, (item, amount)| {
            match self.ledger.stock(item).saturating_add(self.kept((item, room))) / amount {
                0 => Err(Some(Cause::NoStock(item))),
                times => Ok(least.min(times)),
            }
        })
    }
}

impl Context<'_> {
    /// Adds to the store, or takes from it.
    pub fn supply(&mut self, item: KindId, cause: Heading, amount: i64) {
        if amount > 0 && self.ledger.stock(item) == 0 {
            self.announce(Awaited::Stock);
        }
        self.ledger.enter(Account::Store(item), cause, amount);
    }

    /// For a game: sets what a piece holds of an item, or else the store.
    pub fn set_stock(&mut self, piece: Option<Furniture>, item: KindId, count: u32) {
        let shelf = self.shelf(piece, item);
        if shelf.is_some() == piece.is_some() {
            let change = i64::from(count) - i64::from(self.count(shelf, item));
            self.shift(shelf, item, Heading::Game, change);
        }
        if let Some(piece) = piece {
            let spots = self.catalog.spots_of(piece.kind, None).into_iter();
            spots.for_each(|spot| self.call_queues_at(piece.cell_at(spot)));
            self.announce(Awaited::Stock);
        }
        self.serve_queues();
    }

    fn shelf(&self, piece: Option<Furniture>, item: KindId) -> Shelf {
        let most =
            Some(self.catalog.furniture[piece?.kind].holds.of(item)).filter(|&most| most > 0)?;
        Some((self.objects.id_of(self.navigator.grid.size(), piece?)?, most))
    }

    fn count(&self, shelf: Shelf, item: KindId) -> u32 {
        let Some((id, _)) = shelf else { return self.ledger.stock(item) };
        held(self.objects, id, item)
    }

    /// How many more of an item are wanted.
    fn room_for(&self, shelf: Shelf, item: KindId) -> u32 {
        let most = shelf.map(|shelf| shelf.1).or(self.agents.quotas.get(&item).copied());
        most.unwrap_or(self.catalog.items[item].most).saturating_sub(self.count(shelf, item))
    }

    fn shift(&mut self, shelf: Shelf, item: KindId, cause: Heading, amount: i64) {
        let Some((id, _)) = shelf else {
            return self.supply(item, cause, amount);
        };
        self.change_held(id, item, amount);
        self.ledger.enter(Account::Held(item), cause, amount);
    }

    /// Whether there is any call for what an activity makes, and anything to make that from.
    pub(super) fn check_call(&self, activity: &ActivityKind) -> Result<(), Option<Cause>> {
        let is_held =
            |item| holds(self.catalog, activity, item) || self.catalog.items[item].is_pooled;
        let is_wanted = |(item, _)| is_held(item) || self.room_for(None, item) > 0;
        match activity.from.as_ref().map(Name::id) {
            _ if activity.makes.is_empty() => Ok(()),
            _ if !activity.makes.iter().any(is_wanted) => Err(None),
            Some(from) if !is_held(from) && self.count(None, from) == 0 => {
                Err(Some(Cause::NoStock(from)))
            }
            _ => Ok(()),
        }
    }
}

impl Turn<'_, '_> {
    #[inline]
    fn holds_any(&self, items: &Amounts) -> bool {
        items.iter().any(|(item, _)| holds(self.cx.catalog, self.activity(), item))
    }

    #[inline]
    pub(super) fn draws_on_own_piece(&self) -> bool {
        self.holds_any(&self.activity().takes)
    }

    #[inline]
    pub(super) fn stocks_own_piece(&self) -> bool {
        self.holds_any(&self.activity().makes)
    }

    /// Whether an activity does nothing but fill pieces of furniture, and so has no point at a full one.
    #[inline]
    pub(super) fn restocks(&self, activity: &ActivityKind) -> bool {
        !activity.makes.is_empty()
            && activity.links.serves.is_empty()
            && activity.makes.iter().all(|(item, _)| holds(self.cx.catalog, activity, item))
    }

    /// Whether the piece that is used from a cell has room for any of what an activity makes.
    pub(super) fn is_short_at(&self, activity: &ActivityKind, cell: Cell) -> bool {
        let piece = self.cx.piece_at(activity, cell);
        activity
            .makes
            .iter()
            .any(|(item, _)| self.cx.room_for(self.cx.shelf(piece, item), item) > 0)
    }

    fn own_piece(&self) -> Option<Furniture> {
        let activity = self.activity();
        let mut items = activity
            .takes
            .iter()
            .chain(activity.makes.iter())
            .map(|entry| entry.0)
            .chain(activity.from.iter().map(Name::id));
        let matters = items.any(|item| holds(self.cx.catalog, activity, item));
        matters.then(|| self.cx.piece_at(activity, self.me().task.goal.cell()))?
    }

    pub(super) fn urgency(&self, activity: &ActivityKind) -> u8 {
        let need = activity.need.as_ref().filter(|_| !activity.takes.is_empty());
        let lacking =
            need.map_or(0, |need| 100 - self.cx.agents.raw_need(self.row, need.id()) / POINT);
        (lacking / URGENCY_POINTS).min(URGENCIES as i32 - 1) as u8
    }

    /// Whether the store has what an activity takes, once all who need it more have had theirs.
    #[inline]
    pub(super) fn check_items(&self, id: KindId, urgency: u8) -> Result<(), Cause> {
        let activity = &self.cx.catalog.activities[id];
        for (item, amount) in
            activity.takes.iter().filter(|entry| !holds(self.cx.catalog, activity, entry.0))
        {
            let ahead: u32 =
                self.cx.index.wanting[usize::from(id)][usize::from(urgency) + 1..].iter().sum();
            let ledger = &self.cx.ledger;
            let is_pooled = self.cx.catalog.items[item].is_pooled;
            if (if is_pooled { ledger.total(item) } else { ledger.stock(item) }) / amount <= ahead {
                return Err(Cause::NoStock(item));
            }
        }
        Ok(())
    }

    /// An item that their activity takes from a piece, and that the piece has too few of.
    pub(super) fn lacking_in(&self, piece: Furniture) -> Option<KindId> {
        let is_short = |&(item, amount): &(KindId, u32)| {
            self.cx
                .shelf(Some(piece), item)
                .is_some_and(|shelf| self.cx.count(Some(shelf), item) < amount)
        };
        self.activity().takes.iter().find(is_short).map(|entry| entry.0)
    }

    #[inline]
    pub(super) fn take_items(&mut self) -> Result<(), Cause> {
        let (task, takes) = (self.me().task, &self.activity().takes);
        if takes.is_empty() {
            return Ok(());
        }
        self.check_items(task.activity, task.urgency)?;
        let piece = self.own_piece();
        if let Some((item, _)) =
            takes.iter().find(|&(item, amount)| self.at_hand(piece, item) < amount)
        {
            return Err(Cause::NoStock(item));
        }
        takes.iter().for_each(|(item, amount)| self.change_stock(piece, item, -i64::from(amount)));
        Ok(())
    }

    /// Whether their room still has what their activity takes.
    pub(super) fn check_room_stock(&self) -> Result<(), Cause> {
        let stock = self.me().task.site.map(|room| self.cx.view().stock_for(self.activity(), room));
        stock.and_then(|stock| stock.err()?).map_or(Ok(()), Err)
    }

    /// Whether there is no more to do at an activity that fills a piece or a room.
    #[inline]
    pub(super) fn has_filled(&self, cell: Cell) -> bool {
        let activity = self.activity();
        match self.me().task.site.filter(|_| activity.links.makes_pooled) {
            Some(room) => self.cx.view().stock_for(activity, room).is_err(),
            None => self.restocks(activity) && !self.is_short_at(activity, cell),
        }
    }

    /// Their room, if it keeps an item.
    fn keeper(&self, item: KindId) -> Option<(KindId, PackedCell)> {
        Some((item, self.me().task.site.filter(|_| self.cx.catalog.items[item].is_pooled)?))
    }

    fn at_hand(&self, piece: Option<Furniture>, item: KindId) -> u32 {
        let kept = self.keeper(item).map_or(0, |key| self.cx.view().kept(key));
        self.cx
            .count(self.cx.shelf(piece.filter(|_| self.keeper(item).is_none()), item), item)
            .saturating_add(kept)
    }

    fn change_stock(&mut self, piece: Option<Furniture>, item: KindId, amount: i64) {
        let (task, cause) = (self.me().task, Heading::Activity(self.me().task.activity));
        let Some(key) = self.keeper(item) else {
            return self.cx.shift(self.cx.shelf(piece, item), item, cause, amount);
        };
        let loose = amount.clamp(-i64::from(self.cx.ledger.stock(item)), 0);
        self.cx.supply(item, cause, loose);
        if amount != loose {
            self.cx.enter_stock(key, task.goal.cell(), cause, amount - loose);
        }
    }

    /// Takes in some ticks that they have spent at their task.
    #[inline]
    pub(super) fn reckon_work(&mut self, ticks: u64) {
        let (task, activity) = (self.me().task, self.activity());
        if activity.makes.is_empty() || !task.is_working() {
            return;
        }
        let piece = self.own_piece();
        if piece.is_none() && self.stocks_own_piece() {
            // It has just been taken from under them.
            return;
        }
        let (input, pace) = (activity.from.as_ref().map(Name::id), u64::from(self.pace()));
        for (item, rate) in activity.makes.iter() {
            let half_made = self.cx.agents.half_made.entry(item).or_default();
            let work = u64::from(*half_made) + u64::from(rate) * ticks * pace / 100;
            *half_made = (work % HOUR) as u16;
            let room = match self.keeper(item) {
                Some(key) => self.cx.view().level(key).shortage(),
                None => self.cx.room_for(self.cx.shelf(piece, item), item),
            };
            let at_hand = input.map_or(u32::MAX, |from| self.at_hand(piece, from));
            let made = (work / HOUR).min(room.min(at_hand).into()) as i64;
            input.into_iter().for_each(|from| self.change_stock(piece, from, -made));
            self.change_stock(piece, item, made);
        }
    }
}
