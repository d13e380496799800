//! New inmates: each is given a free bed and a sentence, and brings a day's meals.

use super::inmate::{Activity, Inmate};
use super::{Prison, scene::Scene};
use crate::catalog::{Purpose, Role};
use crate::grid::Cell;
use crate::people::{Body, MOST_PEOPLE};

/// While intake is open, newcomers set out this often: one, and one more for each so many inmates.
const ARRIVAL_TICKS: u64 = 10;
const INMATES_PER_ARRIVAL: usize = 2000;

impl Prison {
    pub(super) fn run_intake(&mut self, scene: &mut Scene) {
        if self.regime.is_intake_open && scene.tick.is_multiple_of(ARRIVAL_TICKS) {
            let is_reachable = |bed| scene.ways(Role::Staff).leads_to(scene.edge, bed);
            for bed in
                self.free_beds(scene, 1 + self.inmates.len() / INMATES_PER_ARRIVAL, is_reachable)
            {
                if let Some(body) = scene.come_in(Role::Staff, bed) {
                    self.enrol(scene, body, bed, Activity::Arriving);
                }
            }
        }
    }

    pub(super) fn admit(&mut self, scene: &mut Scene, count: usize) {
        for bed in self.free_beds(scene, count, |_| true) {
            self.enrol(scene, Body::new(Role::Inmate, bed), bed, Activity::Resting);
        }
    }

    fn free_beds(&self, scene: &Scene, count: usize, is_fit: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let pools = scene.places.pools(Purpose::Sleep);
        let fit = pools.filter(|pool| scene.places.count(pool).1 > 0 && is_fit(pool.first));
        fit.flat_map(|pool| scene.places.free(pool))
            .take(count.min(MOST_PEOPLE - self.inmates.len()))
            .collect()
    }

    fn enrol(&mut self, scene: &mut Scene, body: Body, bed: Cell, activity: Activity) {
        let tuning = &scene.catalog().prison;
        let hours = 24 * tuning.least_days + self.intake_dice.below(24 * tuning.extra_days + 1);
        let mut inmate = Inmate::new(self.regime.next_number(), hours as u16, scene.tick, activity);
        scene.places.claim(&mut inmate.bed, Some(bed));
        self.inmates.add(body, inmate);
        self.regime.larder.meals =
            self.regime.larder.meals.saturating_add(self.regime.meals_a_day());
    }
}
