//! The layout of a world inside a save. Changing it needs a new version, and a migration here.

use crate::codec::{self, at_most};
use crate::grid::{Chunk, Grid, Heights, Size};
use crate::hands::Hands;
use crate::nature::Nature;
use crate::people::Walkers;
use crate::prison::Prison;
use crate::village::Villages;
use crate::world::State;
use serde::{Deserialize, Serialize};
use std::{borrow::Cow, sync::Arc};

const MAX_CHUNKS: usize = 16 * 16 * 8;
/// Leaves room to tick for ever without overflow, here and in GDScript's integers.
const MAX_TICK: u64 = 1 << 62;

#[derive(Serialize, Deserialize)]
struct Content<'a> {
    seed: &'a str,
    tick: u64,
    size: Size,
    /// JSON, so that a key added to the catalog later takes its default.
    catalog: &'a str,
    #[serde(deserialize_with = "at_most::<MAX_CHUNKS, _, _>")]
    chunks: Vec<Chunk>,
    walkers: Cow<'a, Walkers>,
    prison: Cow<'a, Prison>,
    /// Empty unless the land is wild.
    #[serde(serialize_with = "codec::as_bytes")]
    heights: &'a [u8],
    nature: Cow<'a, Nature>,
    villages: Cow<'a, Villages>,
    hands: Cow<'a, Hands>,
}

pub(super) fn encode(state: &State) -> Vec<u8> {
    codec::encode(&Content {
        seed: &state.seed,
        tick: state.tick,
        size: state.grid.size(),
        catalog: &serde_json::to_string(&state.catalog).expect("a catalog is plain data"),
        chunks: state.grid.chunks().to_vec(),
        walkers: Cow::Borrowed(&state.walkers),
        prison: Cow::Borrowed(&state.prison),
        heights: state.grid.heights().map_or(&[], Heights::bytes),
        nature: Cow::Borrowed(&state.nature),
        villages: Cow::Borrowed(&state.villages),
        hands: Cow::Borrowed(&state.hands),
    })
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let Content {
        seed,
        tick,
        size,
        catalog,
        chunks,
        walkers,
        prison,
        heights,
        nature,
        villages,
        hands,
    } = codec::decode(bytes)?;
    if tick > MAX_TICK {
        return Err("its tick is out of range".into());
    }
    if chunks.len() != size.chunks().count() {
        return Err("its tiles do not fit its size".into());
    }
    let catalog = crate::Catalog::from_json(catalog).ok_or("its catalog is not valid")?;
    let mut chunks = chunks.into_iter();
    let grid = Grid::from_fn(size, |_| chunks.next().unwrap_or_default());
    let heights = (!heights.is_empty())
        .then(|| Heights::new(size, heights.into()).ok_or("its heights do not fit its size"));
    let grid = grid.with_heights(heights.transpose()?);
    Ok(State {
        seed: seed.into(),
        tick,
        catalog: Arc::new(catalog),
        grid,
        walkers: walkers.into_owned(),
        prison: prison.into_owned(),
        nature: nature.into_owned(),
        villages: villages.into_owned(),
        hands: hands.into_owned(),
    })
}
