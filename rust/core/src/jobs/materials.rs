//! Materials: lorries leave them in piles near the work, and builders carry them from there. They
//! were paid for with the order, so what is left over simply goes back.

use super::{Board, Construction};
use crate::agents::{Context, Row, Turn};
use crate::catalog::{Activity, Catalog, Mind};
use crate::grid::{Cell, Layer, PackedCell, Rect, Size};
use crate::ledger::{Account, Heading, Ledger};
use crate::partition::Part;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A pile is for the work within so many tiles of the job that it was sent for.
const SERVED_TILES: i32 = 48;
const UNLOADING_TICKS: u16 = 12;
/// A lorry stops so many tiles short of a building site.
const CLEARANCE: usize = 2;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Pile {
    cell: PackedCell,
    serves: PackedCell,
    count: u32,
    /// How much of it builders are on their way for.
    promised: u32,
    /// The lorry that it is still on.
    lorry: Option<Row>,
}

impl Pile {
    fn serves(&self, area: Rect) -> bool {
        Rect::of_cell(self.serves.cell()).gap_to(area) <= SERVED_TILES
    }

    fn free(&self) -> u32 {
        self.count.saturating_sub(self.promised)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Piles {
    all: BTreeMap<u32, Pile>,
    highest: u32,
}

/// The ledger counts what has been sent for, until it is built in or goes back.
pub(super) fn enter(ledger: &mut Ledger, catalog: &Catalog, cause: Activity, amount: i64) {
    ledger.enter(Account::Materials, Heading::Activity(catalog.id_of(cause)), amount);
}

impl Piles {
    pub fn is_sound(&self, size: Size, is_lorry: impl Fn(Row) -> bool) -> bool {
        self.all.values().all(|pile| {
            pile.cell.is_on(size)
                && pile.serves.is_on(size)
                && pile.count.max(pile.promised) < 1 << 24
                && pile.lorry.is_none_or(&is_lorry)
        })
    }

    pub fn is_awaited(&self, pile: u32) -> bool {
        self.all.get(&pile).is_some_and(|pile| pile.lorry.is_some())
    }

    pub fn release(&mut self, pile: u32, amount: u16) {
        self.all
            .entry(pile)
            .and_modify(|pile| pile.promised = pile.promised.saturating_sub(amount.into()));
    }

    /// Returns how much there was to take.
    pub fn take(&mut self, pile: u32, amount: u16) -> u16 {
        let Some(pile) = self.all.get_mut(&pile) else { return 0 };
        let taken = pile.count.min(amount.into());
        pile.count -= taken;
        taken as u16
    }

    /// Those that have been delivered, and are for some of an area.
    pub fn delivered_for(&self, area: Rect) -> impl Iterator<Item = Cell> {
        self.all
            .values()
            .filter(move |pile| pile.lorry.is_none() && pile.serves(area))
            .map(|pile| pile.cell.cell())
    }

    pub fn lorries(&self) -> impl Iterator<Item = Row> {
        self.all.values().filter_map(|pile| pile.lorry)
    }

    /// Sends back those that fail a test of where they lie, and of what they are for.
    pub fn retain(
        &mut self,
        ledger: &mut Ledger,
        catalog: &Catalog,
        is_kept: impl Fn(Cell, Rect) -> bool,
    ) {
        self.all.retain(|_, pile| {
            let is_kept = pile.count > 0
                && is_kept(pile.cell.cell(), Rect::of_cell(pile.serves.cell()).grown(SERVED_TILES));
            (!is_kept).then(|| enter(ledger, catalog, Activity::Supplying, -i64::from(pile.count)));
            is_kept
        });
    }
}

impl Board {
    /// How many jobs take materials in the chunks that an area touches.
    fn loads_in(&self, area: Rect) -> u32 {
        self.sites
            .iter()
            .filter(|(pos, _)| pos.rect().gap_to(area) == 0)
            .map(|(_, site)| site.loads)
            .sum()
    }
}

impl Construction {
    /// Where each pile lies that has been delivered, and for how many jobs it will do.
    pub fn piles(&self) -> impl Iterator<Item = (Cell, u32)> {
        let delivered =
            self.piles.all.values().filter(|pile| pile.lorry.is_none() && pile.count > 0);
        delivered.map(|pile| (pile.cell.cell(), pile.count))
    }

    /// On lorries, in piles and in hand.
    pub fn materials(&self) -> i64 {
        let carried = self.crew.values().map(|builder| i64::from(builder.load));
        carried.chain(self.piles.all.values().map(|pile| pile.count.into())).sum()
    }

    /// A lorry that has got as far as it can puts down its load.
    pub(super) fn unload(&mut self, turn: &Turn) {
        for pile in self.piles.all.values_mut().filter(|pile| pile.lorry == Some(turn.row)) {
            (pile.lorry, pile.cell) = (None, turn.cell().into());
            self.is_due = true;
        }
    }

    /// Sends back what has been built over, or is of no more use.
    pub(super) fn clear_up(&mut self, cx: &mut Context, board: &Board) {
        let is_of_use =
            |cell, served| board.ways.part_at(cell).is_some() && board.loads_in(served) > 0;
        self.piles.retain(cx.ledger, cx.catalog, is_of_use);
        for builder in self.crew.values_mut().filter(|_| board.loads == 0) {
            enter(
                cx.ledger,
                cx.catalog,
                Activity::Supplying,
                -i64::from(std::mem::take(&mut builder.load)),
            );
        }
    }

    /// Keeps a load for a builder who is to work at a job, sending for a lorry if need be. Returns
    /// the pile, how much, and where.
    pub(super) fn promise(
        &mut self,
        cx: &mut Context,
        board: &Board,
        from: Cell,
        part: Part,
        job: Cell,
    ) -> Option<(u32, u16, Cell)> {
        let (tuning, area) = (&cx.catalog.construction, Rect::of_cell(job));
        let is_usable =
            |pile: &Pile| pile.serves(area) && board.ways.part_at(pile.cell.cell()) == Some(part);
        let stock = |piles: &Piles| {
            piles.all.values().filter(|pile| is_usable(pile)).map(Pile::free).sum::<u32>()
        };
        // The next lorry sets out before the last one's load has gone.
        let wanted = || {
            board
                .loads_in(area.grown(SERVED_TILES))
                .saturating_sub(tuning.lorry_load)
                .min(tuning.lorry_load / 4)
        };
        let at_hand = stock(&self.piles);
        if at_hand == 0 || (at_hand < tuning.lorry_load / 4 && at_hand < wanted()) {
            self.send_for_lorry(cx, board, part, job);
        }
        let walk = |pile: &Pile| Rect::of_cell(pile.cell.cell()).gap_to(Rect::of_cell(from));
        let piles =
            self.piles.all.iter_mut().filter(|(_, pile)| pile.free() > 0 && is_usable(pile));
        let (&id, pile) = piles.min_by_key(|(_, pile)| (pile.lorry.is_some(), walk(pile)))?;
        let amount = pile.free().min(tuning.load);
        pile.promised += amount;
        Some((id, amount as u16, pile.cell.cell()))
    }

    fn send_for_lorry(
        &mut self,
        cx: &mut Context,
        board: &Board,
        part: Part,
        job: Cell,
    ) -> Option<()> {
        let (catalog, grid) = (cx.catalog, cx.navigator.grid);
        let kind = catalog.kind_with(Mind::Supplier)?;
        let is_in_reach = |&cell: &Cell| board.ways.part_at(cell) == Some(part);
        let stand =
            super::work::cells_of(Rect::of_cell(job).grown(1), job.level).find(is_in_reach)?;
        let way_out = Vec::from_iter(
            cx.navigator.with_access(board.access).path_down(cx.edge, stand)?.cells(),
        );
        let is_clear = |&cell: &Cell| {
            cell.level == 0
                && !board.holds(cell, |site| &site.unbuilt)
                && grid.get(Layer::Paint, cell).is_none()
                && cx.is_bare(cell)
        };
        let clear = way_out.windows(CLEARANCE + 1).find(|cells| cells.iter().all(is_clear));
        let toward = *clear.unwrap_or(&way_out).last().filter(|cell| is_in_reach(cell))?;
        let lorry = cx.drive_in(kind, Activity::Supplying, toward, Some(UNLOADING_TICKS))?;
        let (cell, count) = (cx.agents[lorry].task.goal, catalog.construction.lorry_load);
        if !is_in_reach(&cell.cell()) {
            cx.with(lorry, |turn| turn.remove());
            return None;
        }
        self.piles.highest = self.piles.highest.wrapping_add(1);
        let pile = Pile { cell, serves: job.into(), count, promised: 0, lorry: Some(lorry) };
        let replaced = self.piles.all.insert(self.piles.highest, pile).map_or(0, |old| old.count);
        enter(cx.ledger, catalog, Activity::Supplying, i64::from(count) - i64::from(replaced));
        Some(())
    }
}
