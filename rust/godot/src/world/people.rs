//! Asking after people of any kind.

use super::{Source, StockadeWorld};
use crate::list::{StockadeList, StockadeNeed};
use crate::{convert, enums::Enum, prison::StockadePerson};
use godot::prelude::*;
use stockade_core::{KindId, Mind, PersonId, World};
use stockade_view::{List, Listed};

#[godot_api(secondary)]
impl StockadeWorld {
    /// The number of everyone of a [enum StockadePerson.Kind], or of everyone but villagers and walkers.
    #[func]
    fn get_people(&mut self, #[opt(default = 0)] kind: i64) -> PackedInt64Array {
        let ids = self.read(|world| {
            let mind = Enum::<Mind>::from_godot(kind).optional()?;
            let people = world
                .people()
                .filter(|person| mind.map_or(person.mind.uses_rooms(), |mind| mind == person.mind));
            Ok(Vec::from_iter(people.map(|person| person.id().0 as i64)))
        });
        ids.unwrap_or_default().as_slice().into()
    }

    /// The number of everyone of one of the catalog's kinds of agent.
    #[func]
    fn get_people_of(&mut self, kind: String) -> PackedInt64Array {
        let ids = self.read(|world| {
            let kind = agent_kind(world, &kind)?;
            let people = world.people().filter(|person| person.kind == kind);
            Ok(Vec::from_iter(people.map(|person| person.id().0 as i64)))
        });
        ids.unwrap_or_default().as_slice().into()
    }

    /// Of those of a kind who have no task from a script and could walk up to a cell, the nearest as
    /// the crow flies. It is 0 if there is nobody.
    #[func]
    fn find_free_person(&mut self, kind: String, cell: Vector3i) -> i64 {
        let id = self.read(|world| {
            let nearest = world.nearest_free_person(agent_kind(world, &kind)?, convert::cell(cell));
            Ok(nearest.ok_or(format!("no {kind} who could get there is free"))?.id().0 as i64)
        });
        id.unwrap_or(0)
    }

    /// Someone as they are now, or null once they have left.
    #[func]
    fn get_person(&self, id: i64) -> Option<Gd<StockadePerson>> {
        self.ask(|world| {
            let person = world.person(PersonId(id as u64))?;
            Some(StockadePerson::of(world, &person, self.pace.fraction()))
        })
    }

    /// A list to sort and search, which stays quick however long it is.
    #[func(gd_self)]
    fn make_list(mut this: Gd<Self>, subject: Enum<Listed>) -> Option<Gd<StockadeList>> {
        let list = List::new(this.bind_mut().read(|_| subject.required())?);
        Some(Gd::from_object(StockadeList { list, source: Source::of(this) }))
    }

    /// Each need that anyone has. This reads each person.
    #[func]
    fn get_needs(&self) -> Array<Gd<StockadeNeed>> {
        self.ask(|world| {
            let needs = world.catalog().needs.iter().zip(world.needs());
            let needs = needs.filter(|(_, counts)| *counts != Default::default());
            needs
                .map(|((name, need), counts)| StockadeNeed::of(name, &need.label, counts))
                .collect()
        })
    }
}

fn agent_kind(world: &World, name: &str) -> Result<KindId, String> {
    world.catalog().agents.find(name).ok_or(format!("there is no kind of agent {name:?}"))
}
