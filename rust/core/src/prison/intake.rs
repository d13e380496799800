//! New inmates: each is given a free bed and a sentence, and brings a day's meals.

use super::choosing::Detour;
use super::inmate::{Activity, Inmate};
use super::{Prison, scene::Scene};
use crate::catalog::{Purpose, Role};
use crate::grid::Cell;
use crate::people::{Body, MOST_PEOPLE};
use foldhash::HashSet;

/// While intake is open, newcomers set out this often: one, and one more for each so many inmates.
const ARRIVAL_TICKS: u64 = 10;
const INMATES_PER_ARRIVAL: usize = 2000;

impl Prison {
    pub(super) fn run_intake(&mut self, scene: &mut Scene) {
        if !self.regime.is_intake_open
            || !scene.tick.is_multiple_of(ARRIVAL_TICKS)
            || free_beds(scene, true).next().is_none()
        {
            return;
        }
        self.rehouse(scene);
        let count = self.room_for(1 + self.inmates.len() / INMATES_PER_ARRIVAL);
        for bed in Vec::from_iter(free_beds(scene, true).take(count)) {
            if let Some(body) = scene.come_in(Role::Staff, bed) {
                self.enrol(scene, body, Some(bed), Activity::Arriving);
            }
        }
    }

    pub(super) fn admit(&mut self, scene: &mut Scene, count: usize) {
        for bed in Vec::from_iter(free_beds(scene, false).take(count)) {
            self.enrol(scene, Body::new(Role::Inmate, bed), Some(bed), Activity::Resting);
        }
    }

    /// Takes over inmates where they stand, each with the bed that they have, if any.
    pub(crate) fn take_over(&mut self, scene: &mut Scene, inmates: &[(Cell, Option<Cell>)]) {
        self.prepare(scene);
        for &(cell, bed) in &inmates[..self.room_for(inmates.len())] {
            self.enrol(scene, Body::new(Role::Inmate, cell), bed, Activity::Idle);
        }
        self.rehouse(scene);
    }

    pub(crate) fn free_beds(scene: &Scene) -> Vec<Cell> {
        free_beds(scene, false).collect()
    }

    /// How many of a number of inmates [`Prison::admit`] would take.
    pub(crate) fn would_admit(&self, scene: &Scene, count: usize) -> usize {
        free_beds(scene, false).take(self.room_for(count)).count()
    }

    fn room_for(&self, count: usize) -> usize {
        count.min(MOST_PEOPLE - self.inmates.len())
    }

    /// Gives free beds to those who have lost their own, before a newcomer can have them.
    pub(super) fn rehouse(&mut self, scene: &mut Scene) {
        let (ways, mut hopeless) = (scene.ways(Role::Inmate), HashSet::default());
        for row in 0..self.inmates.rows() {
            let is_bedless = |(_, inmate): &(_, &mut Inmate)| {
                inmate.bed.is_none() && inmate.activity != Activity::Leaving
            };
            let Some((body, inmate)) = self.inmates.get_mut(row).filter(is_bedless) else {
                continue;
            };
            let (cell, is_arriving) = (body.cell(), inmate.activity == Activity::Arriving);
            let quest = (is_arriving, ways.region_at(cell).ok());
            if hopeless.contains(&quest) {
                continue;
            }
            let bed = match is_arriving {
                true => free_beds(scene, true).next(),
                false => scene
                    .places
                    .choose(Purpose::Sleep, cell, Detour::Any, ways, &mut self.intake_dice)
                    .ok(),
            };
            scene.places.claim(&mut inmate.bed, bed);
            match bed {
                Some(_) => self.inmates.rouse(row),
                None => drop(hopeless.insert(quest)),
            }
        }
    }

    fn enrol(&mut self, scene: &mut Scene, body: Body, bed: Option<Cell>, activity: Activity) {
        let tuning = &scene.catalog().prison;
        let hours = 24 * tuning.least_days + self.intake_dice.below(24 * tuning.extra_days + 1);
        let mut inmate = Inmate::new(self.regime.next_number(), hours as u16, scene.tick, activity);
        scene.places.claim(&mut inmate.bed, bed);
        self.inmates.add(body, inmate);
        self.regime.larder.meals =
            self.regime.larder.meals.saturating_add(self.regime.meals_a_day());
    }
}

/// In a fixed order. With `from_outside`, only those that a newcomer could walk to.
fn free_beds<'a>(scene: &'a Scene, from_outside: bool) -> impl Iterator<Item = Cell> + 'a {
    let pools = scene.places.pools(Purpose::Sleep).filter(|pool| scene.places.has_room(pool));
    let fit = pools.filter(move |pool| !from_outside || scene.leads_out(Role::Staff, pool.first));
    fit.flat_map(|pool| scene.places.free(pool))
}
