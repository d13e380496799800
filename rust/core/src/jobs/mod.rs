//! Construction in a career. Orders change a second grid, the *plan*, just as they would a sandbox.
//! Jobs are where the plan and what is built differ, and builders work until they do not.

mod board;
mod crew;
mod dispatch;
mod finishing;
mod furnishing;
mod materials;
mod ordering;
mod parked;
mod pricing;
mod report;
mod safety;
mod search;
mod site;
mod work;

pub(crate) use board::Board;
pub(crate) use finishing::Workplace;
pub use report::{Job, Jobs, Waiting};
pub use work::Work;

use crate::agents::{Agents, Row};
use crate::building::Moves;
use crate::catalog::{Catalog, KindId, Mind};
use crate::grid::{CellSet, Contents, Grid, Layer, ObjectId, PackedCell, Sheet};
use crew::Builder;
use materials::Piles;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The plan, and how far builders have got with it.
#[derive(Clone, Debug)]
pub(crate) struct Works {
    /// What the orders so far would have built in a sandbox.
    pub planned: Grid,
    pub construction: Construction,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Construction {
    /// The builders who have not been laid off.
    crew: BTreeMap<Row, Builder>,
    piles: Piles,
    /// The tiles of jobs that a builder has taken, that must wait for others, and that come first.
    claimed: CellSet,
    parked: parked::Parked,
    pub hurried: CellSet,
    /// Furniture that was taken down, by its kind and where it stood. It is used before any is bought.
    spares: BTreeMap<(KindId, PackedCell, ObjectId), Contents>,
    pub moves: Moves,
    /// Whether a builder or a job may have come free. Until then construction costs nothing.
    is_due: bool,
    /// Whether any job has been finished or given up since every parked job was last looked at, and when that was.
    has_news: bool,
    unparked_at: u64,
}

/// Construction as it is saved: with only those layers of the plan's chunks that are not as built.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedWorks {
    construction: Construction,
    differing: BTreeMap<(u16, u8), Option<Arc<Sheet>>>,
}

const OUT_OF_RANGE: &str = "its construction is out of range";

impl Works {
    pub fn new(built: &Grid) -> Works {
        Works { planned: built.clone(), construction: Construction::default() }
    }

    pub fn hash(&self) -> u64 {
        let layers = Vec::from_iter(Layer::ALL.iter().map(|&layer| self.planned.hash(layer)));
        crate::codec::hash(&(layers, &self.construction))
    }

    pub fn saved(&self, built: &Grid) -> SavedWorks {
        let mut differing = BTreeMap::new();
        for (index, (planned, built)) in (0..).zip(self.planned.chunks().iter().zip(built.chunks()))
        {
            let layers =
                Layer::BUILT.iter().filter(|&&it| !planned.difference(built, &[it]).is_empty());
            differing.extend(layers.map(|&it| ((index, it as u8), planned.layer(it).clone())));
        }
        SavedWorks { construction: self.construction.clone(), differing }
    }

    /// Checks what was loaded.
    pub fn validate(
        &self,
        built: &Grid,
        catalog: &Catalog,
        agents: &Agents,
        tick: u64,
    ) -> Result<(), String> {
        self.planned.validate(catalog).map_err(|why| format!("in its plans, {why}"))?;
        let (size, construction) = (built.size(), &self.construction);
        let is = |row, mind| agents.get(row).is_some_and(|it| catalog.agents[it.kind].mind == mind);
        let land = [Layer::Ground].into_iter().chain(Layer::SCENERY).collect::<Vec<_>>();
        let mut chunks = self.planned.chunks().iter().zip(built.chunks());
        let is_sound = chunks.all(|(planned, built)| planned.difference(built, &land).is_empty())
            && construction
                .crew
                .iter()
                .all(|(&row, it)| is(row, Mind::Builder) && it.is_sound(size))
            && construction.piles.is_sound(size, |row| is(row, Mind::Supplier))
            && construction.parked.is_on(built)
            && [&construction.claimed, &construction.hurried].iter().all(|it| it.is_on(built))
            && construction.moves.is_on(size)
            && construction.unparked_at <= tick
            && construction.spares.iter().all(|(&(kind, corner, _), contents)| {
                usize::from(kind) < catalog.furniture.count()
                    && corner.is_on(size)
                    && contents.is_sound(catalog)
            });
        if is_sound { Ok(()) } else { Err(OUT_OF_RANGE.into()) }
    }
}

impl SavedWorks {
    pub fn onto(self, built: &Grid) -> Result<Works, String> {
        let mut chunks = built.chunks().to_vec();
        for ((index, layer), sheet) in self.differing {
            let place =
                chunks.get_mut(usize::from(index)).zip(Layer::BUILT.get(usize::from(layer)));
            let (chunk, &layer) = place.ok_or(OUT_OF_RANGE)?;
            *chunk.layer_mut(layer) = sheet;
        }
        let mut chunks = chunks.into_iter();
        let planned = Grid::from_fn(built.size(), |_| chunks.next().unwrap_or_default());
        Ok(Works {
            planned: planned.with_heights(built.heights().cloned()),
            construction: self.construction,
        })
    }
}
