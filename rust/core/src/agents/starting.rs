//! Taking up an activity that has been chosen: where to do it, whether it is worth the walk, and
//! setting out.

use super::places::{Detour, Seeker, Site};
use super::router::{Goal, NEAR, distance};
use super::timetable::Period;
use super::{Cause, Phase, Source, Task, Trouble, Turn};
use crate::catalog::{Activity, ActivityKind, KindId, Where};
use crate::clock::{Clock, HOUR};
use crate::grid::PackedCell;
use crate::navigation::least_cost;

/// Besides its own ticks, a place is taken for about this many while someone walks to it.
pub(super) const TURNOVER_TICKS: u32 = 30;

/// Why an activity is not taken up. Without a cause there was no point in it, which is no trouble.
type Refusal = Option<Cause>;

impl Turn<'_, '_> {
    /// Finds a tile of their own nearby, so that those with nowhere to go do not stand in a heap.
    pub(super) fn stand_about(&mut self, period: Period) {
        let idle = self.cx.catalog.id_of(Activity::Idle);
        let source = Source::Pastime { until: period.until() };
        if self.me().task.activity != idle || !self.me().task.has_claim {
            self.linger(idle, source);
        }
    }

    /// Does something on a free tile nearby, or failing that where they are.
    fn linger(&mut self, id: KindId, source: Source) {
        let (activity, tick) = (&self.cx.catalog.activities[id], self.cx.tick);
        let (ways, from) = (self.ways_for(activity), self.me().walk.origin(tick));
        // Those who have no bed keep out of other people's rooms.
        let is_tactful = self.kind().home.is_none() && self.cx.is_private(from);
        let tile = self.cx.free_tile(ways, from, is_tactful, &mut self.dice);
        let tile = tile.or_else(|| is_tactful.then(|| self.cx.outside_room(ways, from))?);
        let tile = tile.filter(|&tile| self.set_out(activity, Goal::Tile(tile), tick).is_ok());
        if tile.is_none() {
            self.me_mut().walk.stop(tick);
        }
        let task = Task::new(id, source, tile.unwrap_or(from).into());
        self.replace_task(Task { has_claim: tile.is_some(), ..task });
    }

    /// Goes on with an activity, or finds where to do it and sets out. If they cannot, their task
    /// stays as it was.
    #[inline]
    pub(super) fn take_up(&mut self, id: KindId, source: Source) -> Result<(), Refusal> {
        let activity = &self.cx.catalog.activities[id];
        let is_quiet = activity.quiet || activity.haul.is_some();
        self.try_to_take_up(id, source).map_err(|refusal| refusal.filter(|_| !is_quiet))
    }

    fn try_to_take_up(&mut self, id: KindId, source: Source) -> Result<(), Refusal> {
        let (activity, tick) = (&self.cx.catalog.activities[id], self.cx.tick);
        if let Some(failed) = self.failed.filter(|failed| failed.activity == id) {
            return Err(Some(failed.cause));
        }
        let has_bed = || {
            self.me().bed.is_some_and(|bed| {
                self.cx.ways(self.me().walk.role).check_reach(self.cell(), bed.cell()).is_ok()
            })
        };
        if !activity.links.is_possible || (activity.without_bed && has_bed()) {
            return Err(None);
        }
        // To those with a timetable it is no trouble, since they have other things to do.
        self.cx.check_call(activity).map_err(|cause| cause.filter(|_| !self.kind().timetable))?;
        if self.me().task.activity == id && !activity.has_end() && activity.at != Where::Edge {
            self.me_mut().task.source = source;
            return Ok(());
        }
        match activity {
            ActivityKind { haul: Some(_), .. } => return self.start_haul(id, source).ok_or(None),
            ActivityKind { tends: Some(_), .. } => {
                return self.start_tending(id, source).ok_or(None);
            }
            ActivityKind { cleans: true, .. } => {
                return self.start_cleaning(id, source).ok_or(None);
            }
            _ => {}
        }
        let urgency = self.urgency(activity);
        let (goal, site) = match activity.at {
            Where::Anywhere => (None, None),
            Where::Edge => (Some(Goal::Edge), None),
            Where::Here => (Some(Goal::Tile(self.piece_here(activity).ok_or(None)?)), None),
            Where::Bed => {
                let bed = self.bed_for(activity)?;
                self.check_time(activity, source, distance(self.cell(), bed))?;
                (Some(Goal::Place(bed)), None)
            }
            Where::Room => (None, Some(self.choose_site(activity, source)?)),
        };
        self.check_items(id, urgency)?;
        let from = self.me().walk.origin(tick).into();
        let task = Task { urgency, site, ..Task::new(id, source, from) };
        match (goal, site) {
            (Some(goal), _) => {
                let goal = self.set_out(activity, goal, tick)?.into();
                self.replace_task(Task { goal, has_claim: activity.at == Where::Here, ..task });
            }
            (None, Some(_)) => self.travel(Task { phase: Phase::Travelling, ..task })?,
            (None, None) => self.linger(id, source),
        }
        Ok(())
    }

    pub(super) fn travel(&mut self, task: Task) -> Result<(), Cause> {
        let tick = self.cx.tick;
        self.me_mut().walk.stop(tick);
        self.replace_task(task);
        let entered = self.enter().and_then(|()| match self.me().task.phase {
            Phase::Nearing => self.go_again(),
            _ => Ok(()),
        });
        if let Err(cause) = entered {
            let review_at = self.me().review_at;
            self.drop_task();
            self.me_mut().review_at = review_at;
            return Err(cause);
        }
        if let Source::Duty { until } = task.source
            && self.me().walk.arrives() > until
            && self.activity().has_end()
            && self.me().walk.arrives() > tick + HOUR
        {
            self.set_trouble(task.activity, Cause::TooFar);
            self.note_shortfall(Trouble { activity: task.activity, cause: Cause::TooFar }, until);
        }
        Ok(())
    }

    /// A long walk is not worth it for a pastime that would be half over. Scarce work goes first to
    /// those who are near it.
    #[inline]
    fn check_time(
        &mut self,
        activity: &ActivityKind,
        source: Source,
        tiles: i32,
    ) -> Result<(), Refusal> {
        if tiles <= NEAR || !self.kind().timetable {
            return Ok(());
        }
        let (tick, walk) = (self.cx.tick, self.ticks_for(tiles));
        let all_have_heard =
            Clock::tick_of(self.me().heard) + u64::from(self.cx.catalog.prison.stagger_ticks);
        match source {
            Source::Pastime { until } if tick + 2 * walk > until => Err(None),
            Source::Duty { .. } if activity.has_end() || activity.homeward => Ok(()),
            Source::Duty { until } if tick + walk > until => Err(Some(Cause::TooFar)),
            Source::Duty { .. } if !activity.early && tick < all_have_heard => {
                self.me_mut().review_at = self.me().review_at.min(all_have_heard);
                Err(None)
            }
            _ => Ok(()),
        }
    }

    /// The nearest site with room; or for those who queue, the one at which their turn comes soonest.
    fn choose_site(
        &mut self,
        activity: &ActivityKind,
        source: Source,
    ) -> Result<PackedCell, Refusal> {
        let (catalog, venue, places) =
            (self.cx.catalog, activity.links.venue.ok_or(None)?, &*self.cx.places);
        let found =
            self.seeker(activity).and_then(|seeker| Ok((seeker, places.nearest(venue, seeker)?)));
        let (seeker, (nearest, tiles)) = found.map_err(|cause| match cause {
            Cause::NoRoom => cause,
            _ => self.obstacle(activity, |open, from| {
                Seeker::new(open, from).is_some_and(|seeker| places.nearest(venue, seeker).is_ok())
            }),
        })?;
        if self.restocks(activity) {
            // Any room may hold the piece that is short.
            let spots = places
                .sites(venue)
                .flat_map(|(anchor, site)| places.free(site).map(move |cell| (anchor, cell)));
            let short = spots.filter(|&(_, cell)| {
                self.is_short_at(activity, cell) && seeker.ways.region(cell) == Some(seeker.region)
            });
            return short
                .min_by_key(|&(_, cell)| least_cost(seeker.from, cell))
                .map(|found| found.0)
                .ok_or(None);
        }
        let is_pastime = matches!(source, Source::Pastime { .. });
        let queues = activity.queue && !is_pastime;
        let attended =
            activity.with.as_ref().and_then(|with| catalog.activities[with.id()].links.venue);
        let cost = |anchor: PackedCell, site: &Site, tiles: u32| {
            let stock = self.cx.view().stock_for(activity, anchor).ok()?;
            let staff =
                attended.map(|venue| places.site((venue, anchor)).map_or(0, |site| site.load));
            let room = staff.map_or(site.capacity, |staff| staff.min(site.capacity));
            let wait = match (site.load + 1).saturating_sub(room) {
                0 => 0,
                _ if !queues => return None,
                ahead => {
                    (ahead * (activity.ticks + TURNOVER_TICKS))
                        .checked_div(room)
                        .unwrap_or(u32::MAX / 2)
                        + 1
                }
            };
            // What is there may be gone by their turn.
            let wait = if stock <= site.load { wait.saturating_add(HOUR as u32) } else { wait };
            Some(wait.saturating_add(self.ticks_for(tiles as i32) as u32))
        };
        // Nobody goes far for a pastime, or for work that is not waited for.
        let is_optional = self.kind().timetable && (is_pastime || self.is_spare_work(activity));
        let detour = if is_optional { Detour::Short } else { Detour::Long };
        let anchor = places.best_near((venue, nearest), seeker, detour, cost).ok_or_else(|| {
            let lack =
                self.cx.view().stock_for(activity, nearest).err().unwrap_or(Some(Cause::Full));
            lack.filter(|&cause| {
                cause == Cause::Full || activity.makes.is_empty() || !self.kind().timetable
            })
        })?;
        self.check_time(activity, source, tiles)?;
        Ok(anchor)
    }

    /// Whether an activity makes only what there is no call for, or a fair stock of.
    fn is_spare_work(&self, activity: &ActivityKind) -> bool {
        let is_spare = |(item, _)| {
            self.cx
                .agents
                .quotas
                .get(&item)
                .is_none_or(|quota| self.cx.ledger.total(item) >= quota / 4)
        };
        !activity.makes.is_empty() && activity.makes.iter().all(is_spare)
    }
}
