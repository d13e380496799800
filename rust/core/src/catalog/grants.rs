//! What the catalog says of grants: checklists that a career pays for.

use super::linking::{Glossary, Mismatch, at, require};
use super::values;
use super::{Catalog, KindId, Name, Names};
use serde::{Deserialize, Serialize};

const MOST_GOALS: usize = 12;

/// The grades of a day's report, the best first.
pub(crate) const GRADES: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];

/// A checklist, with money for taking it on and for finishing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrantKind {
    /// The name that players read.
    #[serde(deserialize_with = "values::label")]
    pub label: String,
    /// What it is for, and how to go about it.
    #[serde(default, deserialize_with = "values::paragraph")]
    pub text: String,
    /// Paid when it is taken, and owed if it is dropped.
    #[serde(default, deserialize_with = "values::within::<0, 1_000_000_000, _>")]
    pub advance: u32,
    /// Paid when all its goals hold at once.
    #[serde(default, deserialize_with = "values::within::<0, 1_000_000_000, _>")]
    pub reward: u32,
    /// Earlier grants that must be finished first.
    #[serde(default)]
    pub after: Names,
    /// Above 0, it is the career's mission: taken at the start, and to be finished in so many days.
    #[serde(default, deserialize_with = "values::within::<0, 1000, _>")]
    pub days: u32,
    /// Its checklist.
    pub goals: Vec<Goal>,
    /// Why it can never be finished in this catalog, and so is not offered.
    #[serde(skip)]
    pub(crate) flaw: Option<String>,
}

impl GrantKind {
    /// Whether the career is won or lost by it.
    pub fn is_mission(&self) -> bool {
        self.days > 0
    }
}

/// One line of a checklist.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// What is counted.
    pub goal: Measure,
    /// Of which kind, for a measure that has kinds.
    #[serde(default)]
    pub kind: Option<Name>,
    /// How many are enough.
    #[serde(default = "values::number::<1>")]
    #[serde(deserialize_with = "values::within::<0, 1_000_000_000, _>")]
    pub count: u32,
    /// The least quality that a room must have to be counted.
    #[serde(default, deserialize_with = "values::within::<0, 10, _>")]
    pub quality: u32,
}

impl Goal {
    /// The kind that it names, in its measure's section.
    pub(crate) fn id(&self) -> KindId {
        self.kind.as_ref().map_or(0, Name::id)
    }
}

/// What a goal counts. `world/goals.rs` counts it and puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Working rooms of a kind.
    Rooms,
    /// Pieces of a kind of furniture.
    Objects,
    /// Beds in working rooms.
    Beds,
    /// Agents of a kind who are not leaving.
    Staff,
    /// Inmates who have a bed.
    Inmates,
    /// Whether no inmate could walk from a bed off the map.
    Secure,
    /// The latest days in a row with a grade at least as good as the kind.
    Grade,
    /// The latest days in a row on which there were inmates, and none escaped.
    SafeDays,
    /// Items of a kind made since the grant was taken.
    Made,
    /// Fees paid for an activity since the grant was taken.
    Fees,
    /// The balance, less the loan.
    Money,
}

impl Catalog {
    /// A grant that names a kind which a game has replaced is only left out.
    pub(super) fn link_grants(&mut self) -> Result<(), Mismatch> {
        let grants = Glossary::of(&self.grants, "grant");
        let rooms = Glossary::of(&self.rooms, "room");
        let furniture = Glossary::of(&self.furniture, "furniture");
        let agents = Glossary::of(&self.agents, "agent");
        let items = Glossary::of(&self.items, "item");
        let activities = Glossary::of(&self.activities, "activity");
        let grades = Glossary(GRADES.map(String::from).into(), "grade");
        let (has_prison, mut missions) = (self.known.prison.is_some(), 0);
        let has_fee = Vec::from_iter(self.activities.iter().map(|(_, row)| row.fee > 0));
        for (id, (name, grant)) in self.grants.iter_mut().enumerate() {
            let key = |key| ["grants", name, key];
            at(&key("after"), grants.link_set(&mut grant.after))?;
            let is_earlier = grant.after.ids().all(|other| usize::from(other) < id);
            let why = || "a grant can come after only those above it".into();
            at(&key("after"), require(is_earlier, why))?;
            let why = || format!("a grant has 1 to {MOST_GOALS} goals");
            at(&key("goals"), require((1..=MOST_GOALS).contains(&grant.goals.len()), why))?;
            missions += usize::from(grant.is_mission());
            at(&key("days"), require(missions <= 1, || "only one grant can have `days`".into()))?;

            let mut link = |goal: &mut Goal| {
                use Measure::*;
                let (kinds, is_of_prison) = match goal.goal {
                    Rooms => (Some(&rooms), false),
                    Objects => (Some(&furniture), false),
                    Staff => (Some(&agents), false),
                    Made => (Some(&items), false),
                    Fees => (Some(&activities), false),
                    Grade => (Some(&grades), true),
                    Beds | Money => (None, false),
                    Inmates | Secure | SafeDays => (None, true),
                };
                require(has_prison || !is_of_prison, || "this goal needs the prison".into())?;
                let why = || "only the goal `rooms` takes a `quality`".into();
                require(goal.quality == 0 || goal.goal == Rooms, why)?;
                match (kinds, &mut goal.kind) {
                    (Some(kinds), Some(kind)) => kinds.link([kind]),
                    (Some(kinds), None) => Err(format!("a goal needs a `kind` of {}", kinds.1)),
                    (None, Some(_)) => Err("a goal has a `kind` that it has no use for".into()),
                    (None, None) => Ok(()),
                }?;
                let is_paid = goal.goal != Fees || has_fee[usize::from(goal.id())];
                require(is_paid, || "that activity has no `fee`".into())
            };
            grant.flaw = grant.goals.iter_mut().try_for_each(&mut link).err();
        }
        Ok(())
    }

    /// A game's own grants must all be possible.
    pub(super) fn check_grants(&self, is_own: impl Fn(&str) -> bool) -> Result<(), Mismatch> {
        self.grants.iter().filter(|(name, _)| is_own(name)).try_for_each(|(name, grant)| {
            at(&["grants", name, "goals"], grant.flaw.clone().map_or(Ok(()), Err))
        })
    }
}
