//! Anyone in the prison, as the rest of the program sees them.

use super::Prison;
use super::callers::Caller;
use super::guards::Guard;
use super::inmate::{Activity, Inmate, Trouble};
use super::places::Shortage;
use crate::catalog::{Catalog, Look, Purpose, Rgb, Role};
use crate::people::{Body, MOST_PEOPLE, Row, name};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

/// What someone is to the prison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum PersonKind {
    Inmate,
    Guard,
    Visitor,
    Driver,
}

impl PersonKind {
    /// Every kind, in the order of their discriminants.
    pub const ALL: &[PersonKind] = PersonKind::VARIANTS;

    /// How the kind is shown.
    pub fn look(self) -> Look<'static> {
        let (label, color, glyph) = match self {
            PersonKind::Inmate => ("Inmate", Role::Inmate.look().color, '@'),
            PersonKind::Guard => ("Guard", Role::Staff.look().color, 'G'),
            PersonKind::Visitor => ("Visitor", Role::Visitor.look().color, 'V'),
            PersonKind::Driver => ("Driver", Rgb(0x4c, 0xb8, 0x5c), 'D'),
        };
        Look { name: self.into(), label, color, glyph: Some(glyph) }
    }
}

/// Names one person for as long as they are in the world, and nobody afterwards. It is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PersonId(pub u64);

/// Someone, as they are now.
#[derive(Clone, Copy, Debug)]
pub struct Person<'a> {
    /// What they are.
    pub kind: PersonKind,
    /// Where they are, and their route.
    pub body: &'a Body,
    /// What they are doing, or on their way to do.
    pub activity: Activity,
    /// Why they are not where they should be.
    pub trouble: Option<Trouble>,
    /// Their bed, needs and sentence, if they have one.
    pub inmate: Option<&'a Inmate>,
    /// In the order in which people first came.
    pub number: u32,
    row: Row,
}

/// How many there are of what scripts ask after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Census {
    /// In all villages.
    pub villagers: u32,
    /// Their buildings.
    pub houses: u32,
    /// On the whole map.
    pub trees: u32,
    /// Those on the map, arriving and leaving too.
    pub inmates: usize,
    /// Those who have not been laid off.
    pub guards: usize,
    /// People with no way to where they should be.
    pub stranded: usize,
    /// Since the world began.
    pub escaped: u64,
    /// Since the world began.
    pub meals_served: u64,
}

impl<'a> Person<'a> {
    #[inline]
    fn inmate((row, body, inmate): (Row, &'a Body, &'a Inmate)) -> Person<'a> {
        let &Inmate { number, activity, trouble, .. } = inmate;
        Person {
            kind: PersonKind::Inmate,
            body,
            activity,
            trouble,
            inmate: Some(inmate),
            number,
            row,
        }
    }

    #[inline]
    fn guard((row, body, guard): (Row, &'a Body, &'a Guard)) -> Person<'a> {
        let &Guard { number, activity, trouble, .. } = guard;
        Person { kind: PersonKind::Guard, body, activity, trouble, inmate: None, number, row }
    }

    #[inline]
    fn caller((row, body, caller): (Row, &'a Body, &'a Caller)) -> Person<'a> {
        let &Caller { number, activity, trouble, host, .. } = caller;
        let kind = if host.is_some() { PersonKind::Visitor } else { PersonKind::Driver };
        Person { kind, body, activity, trouble, inmate: None, number, row }
    }

    /// What [`Prison::person`] finds them by.
    pub fn id(&self) -> PersonId {
        PersonId(u64::from(self.number) * MOST_PEOPLE as u64 + self.row as u64)
    }

    /// Their name, in the world of a seed.
    pub fn name(&self, seed: &str) -> String {
        name(seed, self.number)
    }

    /// Whether they have reached the place of their activity.
    #[inline]
    pub fn is_settled(&self) -> bool {
        match self.inmate {
            Some(inmate) => inmate.settled_in.is_some(),
            None => !self.body.is_moving(),
        }
    }

    /// Whether they have no way to where they should be.
    #[inline]
    pub fn is_stranded(&self) -> bool {
        self.trouble.is_some_and(Trouble::is_stranding)
    }

    /// What they are doing, in words for the player.
    pub fn doing(&self) -> &'static str {
        let [going, there] = match self.activity {
            Activity::Idle => ["Standing about"; 2],
            Activity::Arriving => ["Arriving"; 2],
            Activity::Leaving => ["Leaving the prison"; 2],
            Activity::Sleeping => ["Going to bed", "Asleep"],
            Activity::Resting => ["Going back to their bed", "Resting"],
            Activity::Held => ["Going to a holding cell", "Waiting for a bed"],
            Activity::Eating => ["Going to eat", "Eating"],
            Activity::Cooking => ["Going to cook", "Cooking"],
            Activity::Washing => ["Going to shower", "Showering"],
            Activity::Healing => ["Going to be treated", "Being treated"],
            Activity::Visiting => ["Going to a visit", "At a visit"],
            Activity::Exercising => ["Going out to exercise", "Exercising"],
            Activity::Socialising => ["Looking for company", "In company"],
            Activity::Working => ["Going to work", "Working"],
            Activity::Escaping => ["Trying to escape"; 2],
            Activity::Caught => ["Caught, and being brought back"; 2],
            Activity::Patrolling => ["On patrol", "Keeping watch"],
            Activity::Chasing => ["Chasing someone"; 2],
            Activity::Escorting => ["Bringing someone back"; 2],
            Activity::Delivering => ["Bringing food", "Unloading food"],
        };
        if self.is_settled() { there } else { going }
    }
}

/// What a room for a purpose is called, in the middle of a sentence.
pub(super) fn room_label(catalog: &Catalog, purpose: Purpose) -> String {
    catalog.room_for(purpose).map_or("room for that".into(), |kind| kind.label.to_lowercase())
}

impl Trouble {
    /// The trouble in words for the player.
    pub fn sentence(self, catalog: &Catalog) -> String {
        match self {
            Trouble::Short(Purpose::Sleep, Shortage::NoWay) => {
                "Stranded: there is no way to a bed".into()
            }
            Trouble::Short(Purpose::Sleep, _) => "There is no free bed in a working room".into(),
            Trouble::Short(purpose, shortage) => {
                let room = room_label(catalog, purpose);
                match shortage {
                    Shortage::NoRoom => format!("There is no working {room}"),
                    Shortage::NoWay => format!("Stranded: there is no way to the {room}"),
                    Shortage::Full => format!("The {room} is full"),
                }
            }
            Trouble::NoFood => "There is no cooked food".into(),
            Trouble::LockedIn => "A locked door is in the way".into(),
            Trouble::NoExit => "Stranded: there is no way out of the prison".into(),
            Trouble::NoEntrance => "Stranded: there is no way in".into(),
        }
    }
}

impl Prison {
    /// Inmates, then guards, then callers.
    #[inline]
    pub fn people(&self) -> impl Iterator<Item = Person<'_>> {
        let (inmates, guards) =
            (self.inmates.iter().map(Person::inmate), self.guards.iter().map(Person::guard));
        inmates.chain(guards).chain(self.callers.iter().map(Person::caller))
    }

    /// Someone who is still in the world.
    pub fn person(&self, id: PersonId) -> Option<Person<'_>> {
        let row = (id.0 % MOST_PEOPLE as u64) as Row;
        let candidates = [
            self.inmates.get(row).map(|(body, mind)| Person::inmate((row, body, mind))),
            self.guards.get(row).map(|(body, mind)| Person::guard((row, body, mind))),
            self.callers.get(row).map(|(body, mind)| Person::caller((row, body, mind))),
        ];
        candidates.into_iter().flatten().find(|person| person.id() == id)
    }

    /// Counts its people. [`World::census`](crate::World::census) adds the land's.
    pub fn census(&self) -> Census {
        let (meals_served, escaped) = self.regime.books.totals();
        let stranded = self.people().filter(Person::is_stranded).count();
        Census {
            inmates: self.inmates.len(),
            guards: self.guard_count(),
            stranded,
            escaped,
            meals_served,
            ..Census::default()
        }
    }
}
