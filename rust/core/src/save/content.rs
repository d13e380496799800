//! Which section of a save holds which part of a world.
//!
//! A kind is saved as its place in the save's own catalog, which gives it its name.

use super::LoadError;
use super::sections::{Reader, Section, Writer};
use crate::agents::{Agents, Walkers};
use crate::building::Queue;
use crate::career::Career;
use crate::catalog::Catalog;
use crate::codec::{self, at_most};
use crate::events::Events;
use crate::grid::{CellSet, Chunk, Grid, Heights, Layer, Objects, Sheet, Size};
use crate::hands::Hands;
use crate::jobs::SavedWorks;
use crate::ledger::Ledger;
use crate::nature::Nature;
use crate::notices::Notices;
use crate::prison::Prison;
use crate::village::Villages;
use crate::world::State;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub(super) const MAX_CHUNKS: usize = 16 * 16 * 8;
/// Leaves room to tick for ever without overflow, here and in GDScript's integers.
const MAX_TICK: u64 = 1 << 62;

#[derive(Serialize, Deserialize)]
pub(super) struct Setup {
    pub seed: String,
    pub tick: u64,
    pub size: Size,
    /// Empty unless the land is wild.
    #[serde(serialize_with = "codec::as_bytes", deserialize_with = "codec::bytes")]
    pub heights: Vec<u8>,
}

/// One layer of every chunk.
#[derive(Serialize, Deserialize)]
pub(super) struct Sheets(
    #[serde(deserialize_with = "at_most::<MAX_CHUNKS, _, _>")] pub Vec<Option<Arc<Sheet>>>,
);

impl Section for Setup {}
/// The catalog is JSON, so that a key added to it later takes its default.
impl Section for String {}
impl Section for Sheets {}
impl Section for Objects {}
impl Section for SavedWorks {}
impl Section for CellSet {}
impl Section for Agents {}
impl Section for Walkers {}
impl Section for Ledger {}
impl Section for Events {}
impl Section for Notices {}
impl Section for Queue {}
impl Section for Prison {}
impl Section for Nature {}
impl Section for Villages {}
impl Section for Hands {}
impl Section for Career {}
impl Section for bool {}

fn section_of(layer: Layer) -> String {
    format!("layer.{}", <&str>::from(layer))
}

pub(super) fn encode(state: &State) -> Vec<u8> {
    let State {
        seed,
        tick,
        catalog,
        grid,
        objects,
        works,
        sketch,
        agents,
        walkers,
        ledger,
        events,
        notices,
        submitted,
        data,
        prison,
        nature,
        villages,
        hands,
        career,
        is_peaceful,
    } = state;
    let (mut writer, heights) =
        (Writer::default(), grid.heights().map_or(&[][..], Heights::bytes).into());
    writer.add("setup", &Setup { seed: seed.clone(), tick: *tick, size: grid.size(), heights });
    writer.add("catalog", &serde_json::to_string(catalog).expect("a catalog is plain data"));
    for &layer in
        Layer::ALL.iter().filter(|&&layer| grid.chunks().iter().any(|chunk| chunk.has(layer)))
    {
        writer.add(
            &section_of(layer),
            &Sheets(grid.chunks().iter().map(|chunk| chunk.layer(layer).clone()).collect()),
        );
    }
    writer.add("objects", objects);
    if let Some(works) = works {
        writer.add("works", &works.saved(grid));
    }
    if !sketch.is_empty() {
        writer.add("sketch", sketch);
    }
    writer.add("agents", agents);
    writer.add("walkers", walkers);
    writer.add("ledger", ledger);
    writer.add("events", events);
    writer.add("notices", notices);
    if !submitted.0.is_empty() {
        writer.add("submitted", submitted);
    }
    writer.add("data", data);
    writer.add("prison", prison);
    writer.add("nature", nature);
    writer.add("villages", villages);
    writer.add("hands", hands);
    if let Some(career) = career {
        writer.add("career", career);
    }
    writer.add("peaceful", is_peaceful);
    writer.finish()
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, LoadError> {
    let mut reader = Reader::new(bytes)?;
    let setup: Setup = reader.take("setup")?;
    let catalog = Catalog::from_json(&reader.take::<String>("catalog")?);
    let mut layers = Vec::new();
    for &layer in Layer::ALL {
        layers.extend(reader.optional(&section_of(layer))?.map(|sheets| (layer, sheets)));
    }
    let grid = setup.grid(layers).map_err(LoadError::Corrupt)?;
    let works = reader.optional::<SavedWorks>("works")?.map(|works| works.onto(&grid));
    let state = State {
        grid,
        works: works.transpose().map_err(LoadError::Corrupt)?,
        sketch: reader.optional("sketch")?.unwrap_or_default(),
        seed: setup.seed,
        tick: setup.tick,
        catalog: Arc::new(catalog.ok_or(LoadError::Corrupt("its catalog is not valid".into()))?),
        objects: reader.take("objects")?,
        agents: reader.take("agents")?,
        walkers: reader.take("walkers")?,
        ledger: reader.take("ledger")?,
        events: reader.take("events")?,
        notices: reader.take("notices")?,
        submitted: reader.optional("submitted")?.unwrap_or_default(),
        data: reader.take("data")?,
        prison: reader.take("prison")?,
        nature: reader.take("nature")?,
        villages: reader.take("villages")?,
        hands: reader.take("hands")?,
        career: reader.optional("career")?,
        is_peaceful: reader.optional("peaceful")?.unwrap_or_default(),
    };
    reader.finish().map(|()| state)
}

impl Setup {
    pub fn grid(&self, layers: Vec<(Layer, Sheets)>) -> Result<Grid, String> {
        let mut chunks = vec![Chunk::VOID; self.size.chunks().count()];
        if self.tick > MAX_TICK {
            return Err("its tick is out of range".into());
        } else if layers.iter().any(|(_, sheets)| sheets.0.len() != chunks.len()) {
            return Err("its tiles do not fit its size".into());
        }
        for (layer, Sheets(sheets)) in layers {
            chunks
                .iter_mut()
                .zip(sheets)
                .for_each(|(chunk, sheet)| *chunk.layer_mut(layer) = sheet);
        }
        let heights = (!self.heights.is_empty()).then(|| {
            Heights::new(self.size, self.heights.clone()).ok_or("its heights do not fit its size")
        });
        let mut chunks = chunks.into_iter();
        Ok(Grid::from_fn(self.size, |_| chunks.next().unwrap_or_default())
            .with_heights(heights.transpose()?))
    }
}
