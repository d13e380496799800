//! Everyone who walks: one store, one router and one runner, which does the catalog's activities.
//!
//! An agent costs nothing until their alarm rings. Then they have a [`Turn`]: they go on with their
//! task, or choose another, and set the alarm again. The prison, villages and a game's walkers add
//! to that through a [`Policy`], which proposes tasks and has no runner of its own.

mod alarms;
mod alerts;
mod areas;
mod assignments;
mod audit;
mod beds;
mod body;
mod choosing;
mod context;
mod depots;
mod dirt;
mod edits;
mod hauling;
mod index;
mod names;
mod needs;
mod person;
mod places;
mod queues;
mod refuge;
mod room_alerts;
mod router;
mod runner;
mod shortfalls;
mod spots;
mod spreading;
mod staffing;
mod starting;
mod stock;
mod store;
mod task;
mod tending;
mod timetable;
mod tiring;
mod turn;
mod vehicles;
mod walk;
mod walkers;

pub(crate) use crate::building::PersonId;
pub(crate) use alerts::{ARE, Alerts, Group, HAVE, note, subject};
pub use alerts::{Alert, Concern, Urgency};
pub use body::Body;
pub(crate) use context::{Context, Surroundings, View};
pub(crate) use depots::Level;
pub use dirt::Dirt;
pub(crate) use index::Index;
pub(crate) use names::name;
pub use person::Person;
pub(crate) use places::{Places, Seeker, candidates};
pub(crate) use queues::sittings;
pub(crate) use refuge::Edit;
pub(crate) use room_alerts::Reach;
pub(crate) use router::distance;
pub(crate) use runner::{Ending, Policy};
pub(crate) use shortfalls::Shortfall;
pub use store::MOST_PEOPLE;
pub(crate) use store::{Agent, Agents, Row};
pub use task::{Cause, Trouble};
pub(crate) use task::{Phase, Source, Task};
pub(crate) use turn::Turn;
pub(crate) use walk::Walk;
pub use walkers::{Status, Walker, WalkerId};
pub(crate) use walkers::{WalkerRecord, Walkers};
