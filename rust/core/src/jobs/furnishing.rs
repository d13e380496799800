//! The objects that builders take down and put up. One that is moved, or put back where it stood,
//! keeps its id and contents.

use super::work::{Grids, JobTiles};
use super::{Board, Construction, Work, Workplace};
use crate::catalog::KindId;
use crate::grid::{Contents, Furniture, ObjectId, PackedCell, Removed};
use crate::notices::{Notice, Topic};

type SpareKey = (KindId, PackedCell, ObjectId);

impl Construction {
    fn spares_of(&self, kind: KindId) -> impl Iterator<Item = SpareKey> {
        let keys = self.spares.range((kind, PackedCell::LEAST, ObjectId(0))..).map(|(&key, _)| key);
        keys.take_while(move |key| key.0 == kind)
    }

    /// How many pieces of a kind have been paid for and not yet put up. Below 0, how many are to spare.
    pub(super) fn on_order(&self, board: &Board, kind: KindId) -> i64 {
        board.surplus(kind) - self.spares_of(kind).count() as i64
    }

    /// The spare that is this very piece.
    fn own_spare(&self, piece: Furniture) -> Option<SpareKey> {
        let corner = self.moves.source_of(piece).unwrap_or(piece.corner).into();
        let own = (piece.kind, corner, ObjectId(0))..=(piece.kind, corner, ObjectId(u32::MAX));
        self.spares.range(own).next_back().map(|(&key, _)| key)
    }

    /// A job has to wait for a piece that is still to be taken down elsewhere.
    pub(super) fn has_piece_for(&self, board: &Board, grids: Grids, spot: JobTiles) -> bool {
        let Some(piece) =
            grids.piece(spot.work, spot.corner.cell()).filter(|_| !spot.work.is_removal())
        else {
            return true;
        };
        let is_standing = |source| {
            board.holds(source, |site| &site.needed[Work::RemoveFurniture as usize])
                && grids
                    .piece(Work::RemoveFurniture, source)
                    .is_some_and(|old| old.kind == piece.kind)
        };
        !self.moves.source_of(piece).is_some_and(is_standing)
            && (self.spares_of(piece.kind).next().is_some() || board.surplus(piece.kind) > 0)
    }

    pub(super) fn take_down(&mut self, workplace: &mut Workplace, piece: Furniture) {
        let Some(object) = workplace.objects.remove(workplace.grid.size(), piece) else { return };
        workplace.ledger.count_stock(&object.2, -1);
        workplace.notices.tell_of(Topic::ObjectRemoved, Notice::ObjectRemoved, &object);
        self.spares.insert((piece.kind, piece.corner.into(), object.1), object.2);
    }

    pub(super) fn put_up(&mut self, board: &Board, workplace: &mut Workplace, piece: Furniture) {
        let own = self.own_spare(piece).and_then(|key| Some((key.2, self.spares.remove(&key)?)));
        // A save that names an id twice must not give it out twice.
        let is_unused = |own: &(ObjectId, Contents)| {
            workplace.objects.is_retired(workplace.grid, workplace.catalog, own.0)
        };
        let is_spared = own.is_some();
        let object: Removed = match own.filter(is_unused) {
            Some((id, contents)) => (piece, id, contents),
            None => workplace.objects.new_object(workplace.catalog, piece),
        };
        if !is_spared {
            let unwanted = self.spares_of(piece.kind).find(|key| !self.moves.is_source(key.1));
            let is_paid_for = || self.on_order(board, piece.kind) > 0;
            let spare =
                unwanted.or_else(|| self.spares_of(piece.kind).next().filter(|_| !is_paid_for()));
            spare.map(|key| self.spares.remove(&key));
        }
        self.moves.finish(piece);
        workplace.ledger.count_stock(&object.2, 1);
        workplace.notices.tell_of(Topic::ObjectAdded, Notice::ObjectAdded, &object);
        workplace.objects.insert(workplace.grid.size(), object);
    }
}
