//! Orders that have been submitted and not yet applied.

use super::Order;
use crate::catalog::Catalog;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// It is saved as a line of JSON for each order, and not hashed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Queue(pub VecDeque<Order>);

impl Queue {
    pub fn validate(&self, catalog: &Catalog) -> Result<(), String> {
        self.0.iter().try_for_each(|order| order.check(catalog)).map_err(|why| why.to_string())
    }
}

impl From<Queue> for String {
    fn from(queue: Queue) -> String {
        queue.0.iter().map(|order| order.to_json() + "\n").collect()
    }
}

impl TryFrom<String> for Queue {
    type Error = super::OrderError;

    fn try_from(lines: String) -> Result<Queue, Self::Error> {
        lines.lines().map(Order::from_json).collect::<Result<_, _>>().map(Queue)
    }
}
