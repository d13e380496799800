//! One pass over everyone, to count those in each plight.

use super::inmate::{Activity, Trouble};
use super::{Person, Prison, scene::Scene};
use crate::catalog::{Need, Role};
use crate::navigation::Region;
use indexmap::IndexMap;
use std::collections::BTreeMap;
use strum::EnumCount;

/// How many people share some plight, and the first of them.
pub(super) type Group<'a> = (usize, Person<'a>);

#[derive(Default)]
pub(super) struct RollCall<'a> {
    pub escaping: Option<Group<'a>>,
    pub bedless: Option<Group<'a>>,
    /// Their sentence is served, and they cannot leave.
    pub overdue: Option<Group<'a>>,
    /// Those for whom each [`Need`] is unmet.
    pub wanting: [Option<Group<'a>>; Need::COUNT],
    pub troubles: BTreeMap<Trouble, Option<Group<'a>>>,
    /// The inmates who follow the timetable, by where they stand.
    pub by_region: Vec<(Option<Region>, Group<'a>)>,
    pub is_anyone_ill: bool,
}

impl<'a> RollCall<'a> {
    pub fn of(prison: &'a Prison, scene: &Scene) -> RollCall<'a> {
        let (mut roll, ways) = (RollCall::default(), scene.ways(Role::Inmate));
        let unmet_below = scene.catalog().prison.unmet_below;
        let (mut regions, mut last) = (IndexMap::<Option<Region>, Group>::new(), 0);
        prison.people().for_each(|person| {
            let note = |group: &mut Option<Group<'a>>, is_so: bool| {
                if is_so {
                    group.get_or_insert((0, person)).0 += 1;
                }
            };
            if let Some(trouble) = person.trouble {
                note(roll.troubles.entry(trouble).or_default(), true);
            }
            let Some(inmate) = person.inmate.filter(|inmate| inmate.is_resident()) else { return };
            let cell = person.body.cell();
            note(&mut roll.escaping, person.activity == Activity::Escaping);
            note(&mut roll.bedless, inmate.bed.is_none());
            note(&mut roll.overdue, inmate.hours_left == 0 && !scene.leads_out(Role::Staff, cell));
            for (group, &need) in roll.wanting.iter_mut().zip(Need::ALL) {
                note(group, inmate.need(need) < unmet_below);
            }
            roll.is_anyone_ill |= inmate.is_ill;
            if person.body.role() == Role::Inmate {
                // Neighbours nearly always share a region, which spares a look-up in the map.
                let region = ways.region_at(cell).ok();
                if regions.get_index(last).is_none_or(|(&known, _)| known != region) {
                    let entry = regions.entry(region);
                    last = entry.index();
                    entry.or_insert((0, person));
                }
                regions[last].0 += 1;
            }
        });
        roll.by_region = regions.into_iter().collect();
        roll
    }
}
