//! Construction in the world: what orders cost, what becomes of them, and what builders finish.

use super::{State, World};
use crate::agents::Edit;
use crate::building::{Arrangement, Command, Order, Plan, Tool};
use crate::catalog::{KindId, Mind};
use crate::grid::{CHUNK, Cell, CellSet, ChunkPos, Grid, Layer};
use crate::jobs::{Board, Jobs, Workplace, Works};
use crate::ledger::{Account, Heading};
use crate::rooms::Rooms;

impl World {
    /// The tiles as they will be once every job is done. In a sandbox they are so already.
    pub fn planned_grid(&self) -> &Grid {
        self.state.works.as_ref().map_or(self.grid(), |works| &works.planned)
    }

    /// The rooms likewise.
    pub fn planned_rooms(&self) -> &Rooms {
        self.board.as_ref().map_or(&self.rooms, |board| &board.rooms)
    }

    /// What builders have yet to do, if anything.
    pub fn jobs(&self) -> Option<Jobs<'_>> {
        let (works, board) = self.state.works.as_ref().zip(self.board.as_ref())?;
        (!board.is_empty()).then(|| Jobs::of(works, board, self.surroundings(), &self.state.agents))
    }

    /// Where materials lie, and for how many jobs each pile will do.
    pub fn piles(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.state.works.iter().flat_map(|works| works.construction.piles())
    }

    /// Whether someone carries materials.
    pub fn is_hauling(&self, person: &crate::Person) -> bool {
        person.mind == Mind::Builder
            && self
                .state
                .works
                .as_ref()
                .is_some_and(|works| works.construction.load_of(person.row) > 0)
    }

    /// What the player has drawn with the pencil.
    pub fn sketch(&self) -> &CellSet {
        &self.state.sketch
    }

    /// From now on orders are plans, which cost money and which builders carry out.
    pub(crate) fn open_works(&mut self) {
        let works = Works::new(self.grid());
        self.board = Some(Board::new(&works, self.grid(), self.catalog()));
        self.state.works = Some(works);
        self.call_roll();
    }

    /// Brings the builders up to the number that a career starts with, for nothing.
    pub(crate) fn hire_first_builders(&mut self) {
        let Some(kind) = self.catalog().kind_with(Mind::Builder) else { return };
        let count =
            (self.catalog().construction.builders as usize).saturating_sub(self.headcount(kind));
        self.lend(true, |cx, _| cx.hire(kind, count, None));
        self.call_roll();
    }

    /// Builds all that is planned, and from now on each order at once.
    pub(crate) fn close_works(&mut self) {
        let Some(Works { planned, construction }) = self.state.works.take() else { return };
        self.board = None;
        self.state.ledger.enter(Account::Materials, Heading::Building, -construction.materials());
        self.build(&Plan::matching(self.grid(), &planned, &self.state.catalog), true);
        self.survey();
    }

    /// Does something to the tiles as in a sandbox. What was planned is cancelled first.
    pub(super) fn without_works(&mut self, work: impl FnOnce(&mut World)) {
        let (was_open, size) = (self.state.works.is_some(), self.grid().size());
        for level in (0..size.levels()).filter(|_| was_open) {
            let all =
                Order::drag(Tool::Cancel, level, [0, 0], [size.width() - 1, size.height() - 1]);
            self.apply(&all).expect("the map is within the limits");
        }
        self.close_works();
        work(self);
        was_open.then(|| self.open_works());
    }

    /// Takes in who has been hired and laid off.
    pub(super) fn call_roll(&mut self) {
        if self.state.works.is_some() {
            self.lend(false, |cx, systems| {
                systems.construction.as_mut().map(|construction| construction.call_roll(cx))
            });
        }
    }

    /// What hiring one of a kind costs.
    pub(super) fn hiring_fee(&self, kind: KindId) -> i64 {
        if self.state.works.is_some() { self.catalog().agents[kind].price.into() } else { 0 }
    }

    /// How many of a number of them there is money for.
    pub(super) fn affordable(&self, kind: KindId, count: usize) -> usize {
        let most = self.ledger().balance(Account::Money).max(0).checked_div(self.hiring_fee(kind));
        most.map_or(count, |most| count.min(most as usize))
    }

    /// Gives a plan its cost, and refuses what cannot be paid for.
    pub(super) fn price(&self, command: &Command, plan: &mut Plan) {
        let Some((works, board)) = self.state.works.as_ref().zip(self.board.as_ref()) else {
            return;
        };
        let balance = self.ledger().balance(Account::Money);
        match (command, self.history.reversal(plan.tool())) {
            (_, Some(Arrangement::Hire { kind, count, .. })) => {
                plan.cost = self.hiring_fee(kind) * self.affordable(kind, count) as i64;
            }
            (_, Some(Arrangement::Unhire { kind, count, .. })) => {
                plan.cost = -self.hiring_fee(kind) * count.min(self.headcount(kind)) as i64;
            }
            (&Command::Hire { kind: Some(kind), .. }, _) => {
                let count = self.affordable(kind, plan.people.0);
                plan.cost =
                    self.hiring_fee(kind) * if count == 0 { plan.people.0 } else { count } as i64;
                plan.refuse_hires(count, balance);
            }
            _ => {
                self.lacks_stairs(plan)
                    .then(|| plan.warn("Builders will need stairs to get up here"));
                plan.cost = works.cost(board, self.grid(), self.catalog(), plan);
                (plan.cost > balance.max(0)).then(|| plan.refuse_as_too_dear(balance));
            }
        }
        plan.priced_at = Some((self.grid().built_revision(), self.orders_applied, balance));
    }

    /// Whether a plan is for an upper level to which no stairs are built or planned anywhere near.
    fn lacks_stairs(&self, plan: &Plan) -> bool {
        let level = plan
            .blocks()
            .iter()
            .find(|block| !block.changed.is_empty())
            .map_or(0, |block| block.pos.level);
        let has_stairs = |pos| self.planned_grid().chunk(pos).has(Layer::StairsDown);
        let builds = matches!(
            plan.tool(),
            Tool::Floor | Tool::Wall | Tool::Building | Tool::Room | Tool::Stamp
        );
        builds && level > 0 && !plan.bounds().grown(CHUNK).chunks(level).any(has_stairs)
    }

    /// What cancelling every plan would give back.
    pub(super) fn refundable(&self) -> i64 {
        let Some((works, board)) = self.state.works.as_ref().zip(self.board.as_ref()) else {
            return 0;
        };
        let all = Plan::matching(&works.planned, self.grid(), &self.state.catalog);
        -works.cost(board, self.grid(), self.catalog(), &all)
    }

    /// Whether a plan would still cost the same, and be refused or not alike.
    pub(super) fn is_price_current(&self, plan: &Plan) -> bool {
        let Some((revision, orders, balance)) = plan.priced_at else {
            return self.state.works.is_none();
        };
        let now = self.ledger().balance(Account::Money);
        (revision, orders) == (self.grid().built_revision(), self.orders_applied)
            && (now == balance || (plan.is_affordable() && plan.cost <= now.max(0)))
    }

    /// Pays for a plan and puts it before the builders.
    pub(super) fn commission(&mut self, plan: &Plan) {
        let (State { works: Some(works), grid, catalog, ledger, .. }, Some(board)) =
            (&mut self.state, &mut self.board)
        else {
            return;
        };
        ledger.enter(Account::Money, Heading::Building, -plan.cost);
        let at_once = works.order(board, grid, catalog, plan);
        let changed = Vec::from_iter(at_once.iter().map(|it| it.0));
        let sides = at_once.into_iter().map(|(pos, after)| (pos, grid.chunk(pos).clone(), after));
        let at_once = Plan::of_chunks(sides, catalog);
        self.write(&at_once);
        self.review_works(&changed);
    }

    pub(super) fn review_works(&mut self, changed: &[ChunkPos]) {
        if let (State { works: Some(works), grid, catalog, .. }, Some(board), false) =
            (&mut self.state, &mut self.board, changed.is_empty())
        {
            works.review(board, grid, catalog, changed);
        }
    }

    pub(super) fn hurry(&mut self, plan: &Plan) {
        if let Some(works) = &mut self.state.works {
            plan.blocks()
                .iter()
                .for_each(|block| works.construction.hurried.add(block.pos, block.changed));
        }
    }

    /// At the end of a tick: writes what was finished in it, and gives out the next jobs.
    pub(super) fn run_works(&mut self) {
        let Some(mut works) = self.state.works.take_if(|works| works.is_due()) else { return };
        let mut board = self.board.take().expect("works have a board");
        let State { grid, objects, ledger, notices, agents, catalog, tick, .. } = &mut self.state;
        let mut workplace =
            Workplace { grid, objects, ledger, notices, agents, catalog, tick: *tick };
        let finished = works.finish_jobs(&mut board, &mut workplace);
        let sides =
            finished.before.into_iter().map(|(pos, before)| (pos, before, grid.chunk(pos).clone()));
        let plan = Plan::of_chunks(sides, catalog);
        // One rectangle round all the jobs of a tick would touch everyone between them.
        let edits = Vec::from_iter(plan.blocks().iter().map(|block| {
            let area =
                block.changed.bounds().map(|bounds| bounds.on_map(block.pos)).unwrap_or_default();
            (Edit { area, plan: Some(&plan) }, self.mark_stale(block))
        }));
        self.tell_agents(&edits);
        self.survey();
        self.lend(false, |cx, _| works.dispatch(cx, &mut board, &finished.in_the_way));
        (self.state.works, self.board) = (Some(works), Some(board));
    }
}
