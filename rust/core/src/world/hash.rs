//! The world hash, kept in named parts so that a mismatch can be traced.

use super::State;
use crate::codec;
use crate::grid::Layer;
use std::fmt;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// A hash of the tick and all state, the same on every platform. It prints as 16 hex digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorldHash {
    parts: Vec<(&'static str, u64)>,
}

impl WorldHash {
    /// `setup` is [`hash_setup`] of this state.
    pub(super) fn of(state: &State, setup: u64) -> WorldHash {
        let mut parts = vec![("tick", state.tick), ("setup", setup)];
        parts.extend(Layer::ALL.iter().map(|&layer| (layer.into(), state.grid.hash(layer))));
        parts.extend([
            ("objects", state.objects.hash()),
            ("works", state.works.as_ref().map_or(0, |works| works.hash())),
            ("sketch", codec::hash(&state.sketch)),
            ("agents", codec::hash(&state.agents)),
            ("ledger", codec::hash(&state.ledger)),
            ("events", codec::hash(&state.events)),
            ("data", codec::hash(&state.data)),
            ("walkers", codec::hash(&state.walkers)),
            ("prison", codec::hash(&state.prison)),
            ("nature", codec::hash(&state.nature)),
            ("villages", codec::hash(&state.villages)),
            ("hands", codec::hash(&state.hands)),
            ("career", codec::hash(&(&state.career, state.is_peaceful))),
        ]);
        WorldHash { parts }
    }

    /// The hash of each part of the state, by name.
    pub fn parts(&self) -> &[(&'static str, u64)] {
        &self.parts
    }
}

/// Hashes what never changes after a world is made.
pub(super) fn hash_setup(state: &State) -> u64 {
    let setup = (&state.seed, state.grid.size(), &state.catalog);
    let heights = xxh3_64(state.grid.heights().map_or(&[], |heights| heights.bytes()));
    xxh3_64_with_seed(&serde_json::to_vec(&setup).expect("the setup is plain data"), heights)
}

impl fmt::Display for WorldHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole =
            self.parts.iter().fold(0, |hash, part| xxh3_64_with_seed(&part.1.to_le_bytes(), hash));
        write!(f, "{whole:016x}")
    }
}
