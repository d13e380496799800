//! Writes the jobs that were finished in a tick, one after another, each only if it is still safe.

use super::crew::Errand;
use super::safety::Pockets;
use super::work::{Grids, JobTiles};
use super::{Board, Works, materials};
use crate::agents::{Agents, Row};
use crate::catalog::{Activity, Catalog};
use crate::grid::{Cell, Chunk, ChunkPos, Grid, Objects, Rect};
use crate::ledger::Ledger;
use crate::notices::Notices;
use std::collections::BTreeMap;

/// Someone whose tile was built on in this tick will be put within so many tiles of it.
const REFUGE_TILES: i32 = 8;

/// The parts of the world that a finished job changes or depends on.
pub(crate) struct Workplace<'a> {
    pub grid: &'a mut Grid,
    pub objects: &'a mut Objects,
    pub ledger: &'a mut Ledger,
    pub notices: &'a mut Notices,
    pub agents: &'a Agents,
    pub catalog: &'a Catalog,
    pub tick: u64,
}

/// What the rest of the world has yet to take in.
#[derive(Default)]
pub(crate) struct Finished {
    /// Each chunk that has changed, as it was.
    pub before: BTreeMap<ChunkPos, Chunk>,
    /// Builders who must leave what is being closed, each with where to go.
    pub in_the_way: Vec<(Row, Cell)>,
}

impl Works {
    pub fn finish_jobs(&mut self, board: &mut Board, workplace: &mut Workplace) -> Finished {
        let done =
            self.construction.crew.iter().filter_map(|(&row, builder)| match builder.errand {
                Errand::Finished(spot) => Some((row, spot)),
                _ => None,
            });
        let mut finished = Finished::default();
        for (row, spot) in Vec::from_iter(done) {
            let errand = match finished.in_the_way.iter().any(|it| it.0 == row) {
                true => Errand::None,
                false => self.finish(board, workplace, row, spot, &mut finished),
            };
            self.construction.set_errand(row, errand);
        }
        finished
    }

    /// Returns the builder's next errand.
    fn finish(
        &mut self,
        board: &mut Board,
        workplace: &mut Workplace,
        row: Row,
        spot: JobTiles,
        finished: &mut Finished,
    ) -> Errand {
        let grids =
            Grids { built: workplace.grid, planned: &self.planned, catalog: workplace.catalog };
        let (stand, load) = (
            workplace.agents[row].walk.origin(workplace.tick),
            u16::from(spot.work.takes_materials()),
        );
        if !board.is_ready(grids, spot)
            || !self.construction.has_piece_for(board, grids, spot)
            || self.construction.load_of(row) < load
        {
            return Errand::None;
        }
        let trial = board.try_out(grids, spot);
        let is_outside = |pockets: &&Pockets| {
            board.ways.part_at(stand).is_some_and(|part| !pockets.contains(&part))
        };
        let Some(pockets) = trial.pockets.as_ref().filter(is_outside) else {
            board.take_back(grids, &trial);
            return Errand::None;
        };
        if !pockets.is_empty() {
            let is_inside = |cell: Cell| match board.ways.part_at(cell) {
                Some(part) => pockets.contains(&part),
                None => spot.area().gap_to(Rect::of_cell(cell)) <= REFUGE_TILES,
            };
            let is_caught = |&row: &Row| {
                let walk = &workplace.agents[row].walk;
                (is_inside(walk.cell(workplace.tick)) || is_inside(walk.origin(workplace.tick)))
                    && workplace.agents.assignment(row).is_none()
            };
            let caught = Vec::from_iter(self.construction.crew.keys().copied().filter(is_caught));
            let is_held_up =
                !caught.is_empty() || self.construction.piles.lorries().any(|row| is_caught(&row));
            let is_outside =
                |cell, _| board.ways.part_at(cell).is_none_or(|part| !pockets.contains(&part));
            self.construction.piles.retain(workplace.ledger, workplace.catalog, is_outside);
            if is_held_up {
                finished.in_the_way.extend(
                    caught.into_iter().filter(|&other| other != row).map(|other| (other, stand)),
                );
                board.take_back(grids, &trial);
                return Errand::Working(spot);
            }
        }
        if let Some(piece) = grids.piece(spot.work, spot.corner.cell()) {
            match spot.work.is_removal() {
                true => self.construction.take_down(workplace, piece),
                false => self.construction.put_up(board, workplace, piece),
            }
        }
        for (pos, chunk) in trial.outcome {
            finished.before.entry(pos).or_insert_with(|| workplace.grid.chunk(pos).clone());
            workplace.grid.replace(pos, chunk);
            self.survey(board, workplace.grid, pos);
        }
        self.construction.crew.entry(row).and_modify(|builder| builder.load -= load);
        materials::enter(
            workplace.ledger,
            workplace.catalog,
            Activity::Constructing,
            -i64::from(load),
        );
        self.construction.parked.remove(spot.area().grown(1), spot.level());
        Errand::None
    }
}
