//! The steps that someone still has to take, in a few bytes.

use crate::navigation::Step;
use serde::{Deserialize, Deserializer, Serialize};
use smallvec::SmallVec;

/// A run's low four bits are a step, and the high four how many times it is taken.
const ONCE: u8 = 1 << 4;

/// Runs of equal steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Route {
    /// Of no steps only if the route is empty.
    run: u8,
    /// The next one last.
    #[serde(serialize_with = "crate::codec::as_bytes", deserialize_with = "read_bytes")]
    later: SmallVec<[u8; 24]>,
}

impl Route {
    /// Puts a step before all the others.
    #[inline]
    pub fn prepend(&mut self, step: u8) {
        if self.run % ONCE == step && self.run < 15 * ONCE {
            self.run += ONCE;
        } else if let old @ ONCE.. = std::mem::replace(&mut self.run, ONCE | step) {
            self.later.push(old);
        }
    }

    #[inline]
    pub fn next(&self) -> Option<Step> {
        (self.run >= ONCE).then_some(Step::from(self.run % ONCE))
    }

    /// Drops the next step if `is_taken`. That is no branch, since it cannot be foreseen.
    #[inline]
    pub fn advance(&mut self, is_taken: bool) {
        self.run -= ONCE * u8::from(is_taken);
        if self.run < ONCE {
            self.run = self.later.pop().unwrap_or(0);
        }
    }

    /// No fewer than it has.
    #[inline]
    pub fn most_steps(&self) -> i32 {
        15 * (self.later.len() as i32 + 1)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let runs = std::iter::once(&self.run).chain(self.later.iter().rev());
        runs.flat_map(|run| std::iter::repeat_n(Step::from(run % ONCE), usize::from(run / ONCE)))
    }
}

fn read_bytes<'de, D: Deserializer<'de>>(input: D) -> Result<SmallVec<[u8; 24]>, D::Error> {
    Ok(SmallVec::from_slice(<&[u8]>::deserialize(input)?))
}
