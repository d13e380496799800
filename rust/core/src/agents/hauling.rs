//! Carrying a pooled item from the furniture of one room to that of another.

use super::depots::Stocked;
use super::places::Seeker;
use super::router::{Goal, NEAR};
use super::{Agent, Agents, Cause, Index, Phase, Source, Task, Turn, View, distance};
use crate::catalog::{Catalog, Haul, KindId, VenueId};
use crate::grid::{PackedCell, Size};
use crate::ledger::{Account, Heading};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};

/// What someone has set out to carry, and between the rooms with which anchors.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Load {
    item: KindId,
    count: u32,
    from: PackedCell,
    to: PackedCell,
    is_in_hand: bool,
}

impl Load {
    pub(super) fn is_sound(&self, size: Size, catalog: &Catalog, agent: Option<&Agent>) -> bool {
        let is_theirs = |(id, row): (KindId, &crate::ActivityKind)| {
            agent.is_some_and(|agent| agent.task.activity == id)
                && row
                    .haul
                    .as_ref()
                    .is_some_and(|haul| haul.item.id() == self.item && self.count <= haul.load)
        };
        catalog.activities.entries().any(is_theirs) && self.from.is_on(size) && self.to.is_on(size)
    }
}

impl Agents {
    /// How many of an item people have in their hands. The books count those as held.
    pub(crate) fn in_hand(&self, item: KindId) -> i64 {
        let own = self.loads.values().filter(|load| load.is_in_hand && load.item == item);
        own.map(|load| i64::from(load.count)).sum()
    }
}

impl Index {
    pub(super) fn note_load(&mut self, load: &Load, is_counted: bool) {
        let change = if is_counted { load.count } else { load.count.wrapping_neg() };
        for (side, room) in
            [load.from, load.to].into_iter().enumerate().skip(load.is_in_hand.into())
        {
            let promised = &mut self.promised.entry((load.item, room)).or_default()[side];
            *promised = promised.wrapping_add(change);
        }
    }
}

impl View<'_> {
    /// The rooms that one supplies: that nearest to it, and those to which it is the nearest.
    fn round(
        &self,
        id: KindId,
        venues: [VenueId; 2],
        seeker: Seeker,
        from: PackedCell,
    ) -> Vec<PackedCell> {
        let find_all = || {
            let mut rounds = HashMap::<_, Vec<_>>::default();
            for side in [0, 1] {
                for (anchor, site) in self.places.sites(venues[side]) {
                    let seeker = Seeker::new(seeker.ways, site.middle());
                    let other = seeker
                        .and_then(|seeker| self.places.nearest(venues[1 - side], seeker).ok());
                    let Some((other, _)) = other else { continue };
                    let (from, to) = if side == 0 { (anchor, other) } else { (other, anchor) };
                    let round = rounds.entry(from).or_default();
                    round.extend((!round.contains(&to)).then_some(to));
                }
            }
            rounds
        };
        let mut depots = self.depots();
        let rounds = depots.rounds.entry((id, seeker.ways.access)).or_insert_with(find_all);
        rounds.get(&from).cloned().unwrap_or_default()
    }

    /// What one trip between two rooms would take, if it is worth making; and how full the second
    /// is, in thousandths.
    fn trip(&self, haul: &Haul, from: PackedCell, to: PackedCell) -> Option<(u64, Load)> {
        let item = haul.item.id();
        let (source, sink) = (self.level((item, from)), self.level((item, to)));
        let (count, has) = (
            haul.load.min(source.spare).min(sink.shortage()),
            sink.count.saturating_add(sink.coming),
        );
        let worthwhile = haul.load.min(sink.wanted / 4).min(source.wanted);
        let load = Load { item, count, from, to, is_in_hand: false };
        (from != to && count > 0 && (count >= worthwhile || has == 0))
            .then(|| (1000 * u64::from(has) / u64::from(sink.wanted), load))
    }

    /// The emptiest room on the nearest source's round comes first. Those with no timetable go further afield.
    fn find_load(&self, id: KindId, seeker: Seeker, goes_far: bool) -> Option<Load> {
        let activity = &self.catalog.activities[id];
        let (haul, venues) =
            (activity.haul.as_ref()?, [activity.links.fetch_venue?, activity.links.venue?]);
        let has_spare = |room| self.level((haul.item.id(), room)).spare > 0;
        let reaches =
            |key| self.places.site(key).and_then(|site| self.places.nearest_place(site, seeker));
        let (nearest, tiles) = self.places.nearest(venues[0], seeker).ok()?;
        let is_handy = (goes_far || tiles <= NEAR) && has_spare(nearest);
        let round = if is_handy { self.round(id, venues, seeker, nearest) } else { Vec::new() };
        let trips = round.into_iter().filter_map(|to| self.trip(haul, nearest, to));
        let best = trips
            .filter(|trip| reaches((venues[1], trip.1.to)).is_some())
            .min_by_key(|trip| trip.0);
        if best.is_some() || !goes_far {
            return best.map(|trip| trip.1);
        }
        let rooms = |side: usize, is_fit: &dyn Fn(PackedCell) -> bool| {
            let all = self.places.sites(venues[side]).map(|site| site.0);
            Vec::from_iter(
                all.filter(|&room| is_fit(room) && reaches((venues[side], room)).is_some()),
            )
        };
        let sources = Some(rooms(0, &has_spare)).filter(|sources| !sources.is_empty())?;
        // Only a room that is running out is worth another kitchen's while, say.
        let is_low = |room| {
            let level = self.level((haul.item.id(), room));
            level.shortage() > level.wanted / 2
        };
        let to = *rooms(1, &is_low).iter().min_by_key(|room| distance(room.cell(), seeker.from))?;
        let trips = sources.into_iter().filter_map(|from| Some(self.trip(haul, from, to)?.1));
        trips.min_by_key(|load| distance(load.from.cell(), to.cell()))
    }

    /// Whether a room is short of a haul's item, and another has some to spare.
    pub fn awaits_haul(&self, id: KindId, to: PackedCell) -> bool {
        let activity = &self.catalog.activities[id];
        let mut sources =
            activity.links.fetch_venue.into_iter().flat_map(|venue| self.places.sites(venue));
        activity
            .haul
            .as_ref()
            .is_some_and(|haul| sources.any(|(from, _)| self.trip(haul, from, to).is_some()))
    }
}

impl Turn<'_, '_> {
    /// Sets out to pick up a load, if there is one to carry.
    pub(super) fn start_haul(&mut self, id: KindId, source: Source) -> Option<()> {
        let activity = &self.cx.catalog.activities[id];
        let seeker = self.seeker(activity).ok()?;
        let load = self.cx.view().find_load(id, seeker, !self.kind().timetable)?;
        let cell = self.stand_at((activity.links.fetch_venue?, load.from), seeker)?;
        let goal = self.set_out(activity, Goal::Place(cell), self.cx.tick).ok()?.into();
        let task = Task::new(id, source, goal);
        self.replace_task(Task { phase: Phase::Fetching, site: Some(load.to), ..task });
        self.set_load(Some(load));
        Some(())
    }

    /// The same for a policy.
    pub fn haul(&mut self, id: KindId) -> bool {
        self.start_haul(id, Source::Pastime { until: self.cx.tick }).is_some()
    }

    fn set_load(&mut self, load: Option<Load>) -> Option<Load> {
        let old = self.cx.agents.loads.remove(&self.row);
        old.inspect(|old| self.cx.index.note_load(old, false));
        if let Some(load) = load {
            self.cx.index.note_load(&load, true);
            self.cx.agents.loads.insert(self.row, load);
        }
        old
    }

    pub(super) fn pick_up(&mut self) -> Result<(), Cause> {
        let (activity, here) = (self.activity(), self.cell());
        let load = *self.cx.agents.loads.get(&self.row).ok_or(Cause::NoRoom)?;
        let key = activity.links.venue.zip(Some(load.to)).ok_or(Cause::NoRoom)?;
        let cell = self.stand_at(key, self.seeker(activity)?).ok_or(Cause::NoRoom)?;
        let wanted = if load.is_in_hand { 0 } else { load.count };
        let count = self.cx.move_stock((load.item, load.from), here, -i64::from(wanted));
        if count == 0 {
            return Err(Cause::NoStock(load.item));
        }
        self.set_load(Some(Load { count, is_in_hand: true, ..load }));
        self.change_task(|task| {
            (task.goal, task.phase, task.carries) = (cell.into(), Phase::Nearing, true)
        });
        self.go_again()
    }

    /// Ends a haul. What is not put down where it was going goes back, or is lost if that room has gone.
    #[inline]
    pub(super) fn put_down(&mut self, has_arrived: bool) {
        if self.activity().haul.is_none() {
            return;
        }
        let Some(load) = self.set_load(None).filter(|load| load.is_in_hand) else { return };
        let (here, mut left) = (self.cell(), i64::from(load.count));
        for room in [load.to, load.from].into_iter().skip((!has_arrived).into()) {
            let key: Stocked = (load.item, room);
            left -= i64::from(self.cx.move_stock(key, here, left));
        }
        self.cx.ledger.enter(
            Account::Held(load.item),
            Heading::Activity(self.me().task.activity),
            -left,
        );
    }
}
