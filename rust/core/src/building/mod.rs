//! Turns orders into plans. It reads the catalog, the grid and the rooms, and changes nothing.

mod assignment;
mod checking;
mod command;
mod demolishing;
mod draft;
mod furnishing;
mod history;
mod matching;
mod order;
mod plan;
mod planner;
mod planting;
mod rules;
mod sampling;
mod setting;
mod stamping;
mod summary;
mod support;
mod tool;
mod touching;
mod verdict;

pub use assignment::PersonId;
pub(crate) use assignment::{Assignment, Destination};
pub(crate) use checking::{Target, WALKING_SPEEDS};
pub(crate) use command::{Command, Direction};
pub use demolishing::Demolition;
pub(crate) use history::History;
pub use order::{MAX_COORDINATE, Order, OrderError};
pub use plan::{Block, Counts, Plan};
use planner::Job;
pub(crate) use planner::Planner;
pub use setting::KEEP_TILE;
pub use tool::{Subject, Tool};
pub use touching::Reaction;
pub(crate) use touching::Ruling;
pub use verdict::{Reason, Verdict};
