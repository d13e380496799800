//! Guards: they keep near the inmates, and run after and bring back those whom they see escaping.

use super::{Prison, inmate::is_resident, kind_with};
use crate::agents::{Cause, Context, Row, Turn};
use crate::catalog::{Activity, Mind};
use crate::clock::HOUR;
use crate::events::EventKind;
use crate::grid::Cell;
use foldhash::{HashMap, HashSet};

/// Guards look about this often, and notice someone in sight with this chance.
const LOOK_TICKS: u64 = 10;
const NOTICE_CHANCE: u32 = 1200;
/// A chase is given up at this many times the distance of sight.
const LOST: i32 = 4;
const WATCH_TICKS: u64 = 6 * HOUR;
const AIM_TICKS: u16 = 4;
/// A guard stands for this many ticks, and up to as many more.
const STAND_TICKS: u32 = 120;

fn distance(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs()) + 4 * (a.level - b.level).abs()
}

impl Prison {
    /// Takes in those who have just been hired, or with `is_hired` false laid off.
    pub(crate) fn note_staff(&mut self, cx: &Context, rows: &[Row], is_hired: bool) {
        let is_guard = |&&row: &&Row| cx.catalog.agents[cx.agents[row].kind].mind == Mind::Guard;
        let guards = HashSet::from_iter(rows.iter().filter(is_guard).copied());
        self.guards.retain(|row| !guards.contains(row));
        self.chases.retain(|row, _| !guards.contains(row));
        self.guards.extend(guards.into_iter().filter(|_| is_hired));
        self.guards.sort_unstable();
    }

    pub(super) fn keep_watch(&mut self, cx: &mut Context) {
        if !cx.tick.is_multiple_of(LOOK_TICKS) || self.runaways.is_empty() {
            return;
        }
        let (tick, sight) = (cx.tick, cx.catalog.prison.guard_sight as i32);
        let chased = HashSet::from_iter(self.chases.values().copied());
        let square = |cell: Cell| (cell.x / sight, cell.y / sight);
        let mut unseen = HashMap::<_, Vec<(Row, Cell)>>::default();
        for &row in self.runaways.iter().filter(|row| !chased.contains(row)) {
            let cell = cx.agents[row].walk.cell(tick);
            unseen.entry(square(cell)).or_default().push((row, cell));
        }
        let on_watch =
            [Some(cx.catalog.id_of(Activity::Patrolling)), cx.catalog.errand("ushering")];
        for &row in &self.guards {
            if !self.dice.chance(NOTICE_CHANCE)
                || !on_watch.contains(&Some(cx.agents[row].task.activity))
            {
                continue;
            }
            let cell = cx.agents[row].walk.cell(tick);
            let (x, y) = square(cell);
            let seen = (0..9).find_map(|n| {
                let nearby = unseen.get_mut(&(x + n % 3 - 1, y + n / 3 - 1))?;
                let at = nearby.iter().position(|other| distance(other.1, cell) <= sight)?;
                Some(nearby.remove(at).0)
            });
            if let Some(quarry) = seen {
                self.chases.insert(row, quarry);
                cx.rouse(row, 1);
            }
        }
    }

    pub(super) fn review_guard(&mut self, turn: &mut Turn) {
        let is_idle = turn.activity().known() == Activity::Idle || turn.me().trouble.is_some();
        if is_idle || self.chases.contains_key(&turn.row) {
            self.give_orders(turn);
        }
    }

    /// Those who have been laid off are left to walk out.
    pub(super) fn give_orders(&mut self, turn: &mut Turn) {
        let Ok(rank) = self.guards.binary_search(&turn.row) else { return };
        turn.me_mut().trouble = None;
        if self.chases.remove(&turn.row).and_then(|quarry| self.chase(turn, quarry)).is_none()
            && !turn.heed_urges()
        {
            self.patrol(turn, rank);
        }
    }

    /// Each guard has an equal share of the inmates, and keeps near one of them for a watch.
    fn patrol(&mut self, turn: &mut Turn, rank: usize) {
        let (cx, here) = (&*turn.cx, turn.cell());
        let (rows, watch) =
            (self.inmates.len(), ((cx.tick / WATCH_TICKS) as u32).wrapping_mul(0x9e37_79b9));
        let first = (rank * rows + watch as usize % rows.max(1)) / self.guards.len();
        let is_ward =
            |&row: &Row| self.inmates[row].is_some() && is_resident(cx.catalog, &cx.agents[row]);
        let ward = (first..rows)
            .chain(0..first)
            .find(is_ward)
            .map(|row| cx.agents[row].walk.cell(cx.tick));
        let first_bed = || {
            let beds = cx.view().home_of(kind_with(cx.catalog, Mind::Inmate))?;
            cx.places.sites(beds).next().map(|(anchor, _)| anchor.cell())
        };
        let (post, ways) = (ward.or_else(first_bed), cx.ways(turn.me().walk.role));
        let is_cut_off = post.is_some_and(|post| ways.check_reach(here, post).is_err());
        let centres = post.filter(|_| !is_cut_off).into_iter().chain([here]);
        // One who has brought someone to bed may find no tile but in a bedroom.
        let mut tries = [true, false]
            .into_iter()
            .flat_map(|is_tactful| centres.clone().map(move |centre| (centre, is_tactful)));
        let tile = tries.find_map(|(centre, is_tactful)| {
            let tile = turn.cx.free_tile(ways, centre, is_tactful, &mut turn.dice);
            // From inside a cell, a few steps seldom lead out of it.
            let is_far = distance(centre, here) > turn.cx.catalog.prison.guard_sight as i32;
            tile.or_else(|| is_far.then(|| turn.cx.outside_room(ways, centre))?)
                .filter(|&tile| tile != here)
        });
        let stay = Some((STAND_TICKS + turn.dice.below(STAND_TICKS)) as u16);
        if tile.is_none_or(|tile| turn.send(Activity::Patrolling, tile, stay).is_err()) {
            turn.stay(Activity::Patrolling, stay);
        }
        if is_cut_off {
            turn.set_trouble(turn.me().task.activity, Cause::NoEntrance);
        }
    }

    /// `None` if that leaves the guard with nothing to do.
    fn chase(&mut self, turn: &mut Turn, quarry: Row) -> Option<()> {
        let (tick, sight) = (turn.cx.tick, turn.cx.catalog.prison.guard_sight as i32);
        let runaway = turn.cx.agents.get(quarry).filter(|_| self.runaways.contains(&quarry))?;
        let (cell, bed) = (runaway.walk.origin(tick), runaway.bed);
        (distance(cell, turn.cell()) <= LOST * sight).then_some(())?;
        turn.send(Activity::Chasing, cell, Some(AIM_TICKS)).ok()?;
        // Within a stride or two on foot, and so not through a wall.
        if turn.me().walk.remaining(tick).1.map(|run| run.count).sum::<u16>() > 2 {
            self.chases.insert(turn.row, quarry);
            turn.wake_within(AIM_TICKS.into());
            return Some(());
        }
        self.runaways.remove(&quarry);
        self.record(quarry).misery = 0;
        self.books.today.caught += 1;
        turn.cx.with(quarry, |runaway| {
            runaway.tell(EventKind::Caught);
            self.bring_to_bed(runaway, Activity::Caught);
        });
        turn.send(Activity::Escorting, bed?.cell(), Some(1)).ok()
    }
}
