//! Guards: they keep near the inmates, and run after and bring back those whom they see escaping.

use super::inmate::{Activity, Inmate, Trouble};
use super::{Prison, ROUTES_PER_TICK, Regime, scene::Scene};
use crate::catalog::{Purpose, Role};
use crate::clock::HOUR;
use crate::dice::Dice;
use crate::grid::Cell;
use crate::people::{Body, Crowd, MOST_PEOPLE, Row};
use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

/// Guards look about this often, and notice someone in sight with this chance.
const LOOK_TICKS: u64 = 10;
const NOTICE_CHANCE: u32 = 1200;
/// A chase is given up at this many times the distance of sight.
const LOST: i32 = 4;
const WATCH_TICKS: u64 = 6 * HOUR;
const AIM_TICKS: u16 = 4;
/// A guard stands for this many ticks, and up to as many more.
const STAND_TICKS: u32 = 120;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Guard {
    pub number: u32,
    pub activity: Activity,
    pub trouble: Option<Trouble>,
    /// The row of the inmate being chased or brought back.
    pub quarry: u32,
}

fn distance(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs()) + 4 * (a.level - b.level).abs()
}

impl Prison {
    /// The guards who have not been laid off.
    pub fn guard_count(&self) -> usize {
        self.guards.minds().filter(|guard| guard.activity != Activity::Leaving).count()
    }

    /// How many more guards there can be.
    pub(crate) fn vacancies(&self) -> usize {
        MOST_PEOPLE - self.guards.len()
    }

    /// They start at `post`, or else on the map's edge nearest to where they are needed.
    pub(super) fn hire(&mut self, scene: &Scene, count: usize, post: Option<Cell>) {
        let size = scene.navigator.grid.size();
        let middle = Cell::new(size.width() / 2, size.height() / 2, 0);
        let beds = scene.places.pools(Purpose::Sleep).map(|pool| pool.first);
        let goals = beds.take(64).chain([middle]).chain(scene.edge.cells().iter().copied());
        let entrance = || {
            goals
                .into_iter()
                .find_map(|goal| scene.come_in(Role::Staff, goal))
                .map(|body| body.cell())
        };
        let Some(start) = post.or_else(entrance) else { return };
        for _ in 0..count {
            let number = self.regime.next_number();
            let guard = Guard { number, activity: Activity::Patrolling, trouble: None, quarry: 0 };
            self.guards.add(Body::new(Role::Staff, start), guard);
        }
    }

    pub(super) fn lay_off(&mut self, count: usize) {
        let serving = self.guards.iter().filter(|(.., guard)| guard.activity != Activity::Leaving);
        let mut latest: Vec<_> = serving.map(|(row, _, guard)| (guard.number, row)).collect();
        latest.sort_unstable();
        for &(_, row) in latest.iter().rev().take(count) {
            if let Some((body, guard)) = self.guards.get_mut(row) {
                (guard.activity, body.is_running) = (Activity::Leaving, false);
                body.halt();
            }
            self.guards.rouse(row);
        }
    }

    pub(super) fn run_guards(&mut self, scene: &mut Scene) {
        if scene.tick.is_multiple_of(LOOK_TICKS) && !self.regime.runaways.is_empty() {
            self.look_about(scene.catalog().prison.guard_sight as i32);
        }
        let Prison { guards, inmates, regime, guard_dice: dice, .. } = self;
        // Rows outlive those who leave, so shares go by rank among those who serve.
        let serving = guards.iter().filter(|(.., guard)| guard.activity != Activity::Leaving);
        let serving = Vec::from_iter(serving.map(|(row, ..)| row));
        guards.think(scene.tick, ROUTES_PER_TICK / 4, |row, body, guard, routed| {
            let mut duty = Duty { body, guard, routed, inmates, scene, dice };
            match duty.guard.activity {
                Activity::Leaving => {
                    super::see_out(scene, duty.body, &mut duty.guard.trouble, duty.routed)
                }
                Activity::Chasing => Some(duty.chase(regime)),
                _ if duty.body.has_route() => Some(u16::MAX),
                _ => {
                    let rank = serving.partition_point(|&other| other < row);
                    Some(duty.patrol(rank, serving.len()))
                }
            }
        });
    }

    fn look_about(&mut self, sight: i32) {
        let chasing = self.guards.minds().filter(|guard| guard.activity == Activity::Chasing);
        let chased: HashSet<u32> = chasing.map(|guard| guard.quarry).collect();
        let square = |cell: Cell| (cell.x / sight, cell.y / sight);
        let mut unseen = HashMap::<_, Vec<(u32, Cell)>>::default();
        for &row in self.regime.runaways.iter().filter(|row| !chased.contains(row)) {
            let Some((body, _)) = self.inmates.get(row as Row) else { continue };
            unseen.entry(square(body.cell())).or_default().push((row, body.cell()));
        }
        for row in 0..self.guards.rows() {
            let Some((body, guard)) = self.guards.get_mut(row) else { continue };
            if guard.activity != Activity::Patrolling || !self.guard_dice.chance(NOTICE_CHANCE) {
                continue;
            }
            let (x, y) = square(body.cell());
            let seen = (0..9).find_map(|n| {
                let nearby = unseen.get_mut(&(x + n % 3 - 1, y + n / 3 - 1))?;
                let at = nearby.iter().position(|other| distance(other.1, body.cell()) <= sight)?;
                Some(nearby.remove(at).0)
            });
            if let Some(quarry) = seen {
                (guard.activity, guard.quarry) = (Activity::Chasing, quarry);
                self.guards.rouse(row);
            }
        }
    }
}

/// One guard, thinking.
struct Duty<'a, 'b> {
    body: &'a mut Body,
    guard: &'a mut Guard,
    routed: &'a mut usize,
    inmates: &'a mut Crowd<Inmate>,
    scene: &'a Scene<'b>,
    dice: &'a mut Dice,
}

impl Duty<'_, '_> {
    /// Each guard has an equal share of the inmates, and keeps near one of them for a watch.
    fn patrol(&mut self, rank: usize, guards: usize) -> u16 {
        let inmates = self.inmates.rows();
        self.guard.activity = Activity::Patrolling;
        if !self.body.is_moving() {
            let watch = ((self.scene.tick / WATCH_TICKS) as u32).wrapping_mul(0x9e37_79b9) as usize;
            let ward = (rank * inmates + watch % inmates.max(1)) / guards;
            let mut wards = (ward..inmates).chain(0..ward).filter_map(|row| self.inmates.get(row));
            let ward = wards.find(|(_, inmate)| inmate.is_resident());
            let first_bed =
                || self.scene.places.pools(Purpose::Sleep).next().map(|pool| pool.first);
            let (here, ways) = (self.body.cell(), self.scene.ways(Role::Staff));
            let post = ward
                .map(|(body, _)| body.cell())
                .or_else(|| first_bed().filter(|_| inmates == 0 || self.scene.depth(here) == 0));
            let is_cut_off = post.is_some_and(|post| ways.check_reach(here, post).is_err());
            self.guard.trouble = is_cut_off.then_some(Trouble::NoEntrance);
            let mut centres = post.filter(|_| !is_cut_off).into_iter().chain([here]);
            let tile =
                centres.find_map(|at| self.scene.elbow_room(Role::Staff, at, true, self.dice));
            tile.map(|tile| self.scene.go(self.body, tile, self.routed));
        }
        (STAND_TICKS + self.dice.below(STAND_TICKS)) as u16
    }

    fn chase(&mut self, regime: &mut Regime) -> u16 {
        let (row, catalog) = (self.guard.quarry as Row, self.scene.catalog());
        let quarry =
            self.inmates.get_mut(row).filter(|(_, inmate)| inmate.activity == Activity::Escaping);
        (self.guard.activity, self.body.is_running) = (Activity::Patrolling, false);
        let Some((runaway, inmate)) = quarry else { return 1 };
        let gap = distance(runaway.cell(), self.body.cell());
        if gap > LOST * catalog.prison.guard_sight as i32
            || !self.scene.go(self.body, runaway.next_cell(), self.routed)
        {
            return 1;
        }
        // Within a stride or two on foot, and so not through a wall.
        if self.body.route().nth(3).is_some() {
            (self.guard.activity, self.body.is_running) = (Activity::Chasing, true);
            return AIM_TICKS;
        }
        (inmate.activity, inmate.misery) = (Activity::Caught, 0);
        runaway.halt();
        regime.runaways.remove(&self.guard.quarry);
        regime.books.today.caught += 1;
        if inmate.bed().is_some_and(|bed| self.scene.go(self.body, bed, self.routed)) {
            self.guard.activity = Activity::Escorting;
        }
        self.inmates.rouse(row);
        // With no way to walk there is no arrival to wake them.
        if self.body.has_route() { u16::MAX } else { 1 }
    }
}
