//! Which grants are offered, under way and finished.

use super::{Career, CareerOutcome, is_modest};
use crate::catalog::{Catalog, KindId};
use crate::clock::DAY;
use crate::events::EventKind;
use crate::ledger::{Account, Heading, Ledger};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

/// Where a grant stands in a career.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum GrantStanding {
    /// It is under way.
    Taken,
    /// It can be taken, once there is room for it.
    Offered,
    /// Another must be finished first.
    Locked,
    /// Its reward has been paid.
    Finished,
}

impl GrantStanding {
    /// Every one, in the order of their discriminants.
    pub const ALL: &[GrantStanding] = GrantStanding::VARIANTS;
}

/// How one line of a checklist stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// What is asked, in words for the player.
    pub text: String,
    /// How many there are.
    pub done: i64,
    /// How many there will be once all that has been ordered is built.
    pub planned: i64,
    /// How many are enough.
    pub wanted: i64,
    /// How far it has got, such as `3 / 8`. Blank if there is nothing to add to the text.
    #[serde(skip)]
    pub tally: String,
}

impl Career {
    /// A grant that this catalog makes impossible has none, and holds up no other.
    pub fn standing(&self, catalog: &Catalog, id: KindId) -> Option<GrantStanding> {
        let grant = &catalog.grants[id];
        let is_open = self.awaited(catalog, id).next().is_none() && !grant.is_mission();
        grant.flaw.is_none().then(|| match () {
            () if self.finished.contains(&id) => GrantStanding::Finished,
            () if self.taken.contains_key(&id) => GrantStanding::Taken,
            () if is_open => GrantStanding::Offered,
            () => GrantStanding::Locked,
        })
    }

    /// The grants that must be finished before one, and are not.
    pub fn awaited(&self, catalog: &Catalog, id: KindId) -> impl Iterator<Item = KindId> {
        let earlier = catalog.grants[id].after.ids();
        earlier.filter(|id| !self.finished.contains(id) && catalog.grants[*id].flaw.is_none())
    }

    /// Whether fewer grants are under way than may be.
    pub fn has_room_for_grant(&self, catalog: &Catalog) -> bool {
        let taken = self.taken.keys().filter(|&&id| !catalog.grants[id].is_mission());
        taken.count() < catalog.career.grants_at_once as usize
    }

    /// The tick by which a grant that is under way must be finished, if it is the mission.
    pub fn deadline(&self, catalog: &Catalog, id: KindId) -> Option<u64> {
        let grant = &catalog.grants[id];
        (grant.is_mission() && self.taken.contains_key(&id))
            .then(|| self.began + u64::from(grant.days) * DAY)
    }

    pub(crate) fn take(
        &mut self,
        catalog: &Catalog,
        ledger: &mut Ledger,
        id: KindId,
        at: Vec<i64>,
    ) {
        self.taken.insert(id, at);
        ledger.enter(Account::Money, Heading::Grants, catalog.grants[id].advance.into());
    }

    pub(crate) fn give_up(&mut self, catalog: &Catalog, ledger: &mut Ledger, id: KindId) {
        self.taken.remove(&id);
        ledger.enter(Account::Money, Heading::Grants, -i64::from(catalog.grants[id].advance));
    }

    /// Pays its reward, and returns the news.
    pub(crate) fn finish(
        &mut self,
        catalog: &Catalog,
        ledger: &mut Ledger,
        id: KindId,
    ) -> EventKind {
        self.taken.remove(&id);
        self.finished.insert(id);
        ledger.enter(Account::Money, Heading::Grants, catalog.grants[id].reward.into());
        if catalog.grants[id].is_mission() {
            self.outcome = Some(CareerOutcome::Won);
            return EventKind::Won;
        }
        EventKind::GrantFinished(id)
    }

    /// How many have been finished.
    pub fn grants_finished(&self) -> usize {
        self.finished.len()
    }

    pub(super) fn has_sound_grants(&self, catalog: &Catalog) -> bool {
        let is_known = |&id: &KindId| {
            usize::from(id) < catalog.grants.count() && catalog.grants[id].flaw.is_none()
        };
        self.finished.iter().all(is_known)
            && self.taken.iter().all(|(id, at)| {
                is_known(id)
                    && at.len() == catalog.grants[*id].goals.len()
                    && at.iter().all(is_modest)
            })
    }
}
