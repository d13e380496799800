//! Furniture that is planned in one place and still stands in another.

use super::{Plan, Tool};
use crate::catalog::Catalog;
use crate::grid::{Cell, Furniture, Grid, PackedCell, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// For the corner of each such piece, the corner that it comes from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Moves(BTreeMap<PackedCell, PackedCell>);

impl Moves {
    pub fn source_of(&self, piece: Furniture) -> Option<Cell> {
        self.0.get(&piece.corner.into()).map(|source| source.cell())
    }

    pub fn is_source(&self, corner: PackedCell) -> bool {
        self.0.values().any(|&source| source == corner)
    }

    /// Takes in a plan that is being applied.
    pub fn follow(&mut self, plan: &Plan, built: &Grid, catalog: &Catalog) {
        let (removed, added) = plan.pieces();
        let mut sources = Vec::from_iter(removed.iter().map(|old| {
            let source = self.0.remove(&old.corner.into());
            source.or(old.stands_in(built, catalog).then(|| old.corner.into()))
        }));
        if let Some(new) = plan.moved(&removed, &added).filter(|new| !new.stands_in(built, catalog))
        {
            self.0.extend(sources.pop().flatten().map(|source| (new.corner.into(), source)));
        }
    }

    pub fn finish(&mut self, piece: Furniture) {
        self.0.remove(&piece.corner.into());
    }

    pub fn is_on(&self, size: Size) -> bool {
        self.0.iter().all(|(to, from)| to.is_on(size) && from.is_on(size))
    }
}

impl Plan {
    /// The pieces of furniture that it removes, and those that it adds.
    pub(crate) fn pieces(&self) -> (Vec<Furniture>, Vec<Furniture>) {
        let (mut removed, mut added) = (Vec::new(), Vec::new());
        for block in &self.blocks {
            let differing = block.before.difference(&block.after, &crate::Layer::FURNITURE);
            for (chunk, pieces) in [(&block.before, &mut removed), (&block.after, &mut added)] {
                let firsts = differing & *chunk.of_kind(crate::Layer::Part, 0);
                let at = |(x, y)| Furniture::at(&self.catalog, chunk, block.pos.cell(x, y));
                pieces.extend(firsts.tiles().filter_map(at));
            }
        }
        (removed, added)
    }

    /// Given those, the piece as it will stand, if all that the plan does is move one.
    pub(crate) fn moved(&self, removed: &[Furniture], added: &[Furniture]) -> Option<Furniture> {
        let may_move = matches!(self.tool, Tool::Move | Tool::Undo | Tool::Redo);
        match (removed, added) {
            ([old], &[new]) if may_move && old.kind == new.kind => Some(new),
            _ => None,
        }
    }
}
