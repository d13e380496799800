//! A career: money that is earned and owed, goals, and an end. A world without one is a sandbox.

use serde::{Deserialize, Serialize};

/// What a career keeps, beside the ledger.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Career {
    /// The tick at which it began.
    pub(crate) began: u64,
}

impl Career {
    /// The most that one starts with, or owes at the start.
    pub const MOST_FUNDS: i64 = 1_000_000_000;
}
