//! Objects in the world: reading them, and keeping their ids and contents in step with building.

use super::{State, World};
use crate::building::{Plan, Tool};
use crate::catalog::{Data, KindId};
use crate::grid::{Cell, Contents, Furniture, Layer, ObjectId, Removed};
use crate::notices::{Notice, ObjectRecord, Topic};
use crate::rooms::Extent;

/// A piece of furniture, as it is now.
#[derive(Clone, Copy, Debug)]
pub struct Object<'a> {
    /// It survives moving, undo and saving.
    pub id: ObjectId,
    /// Its kind and where it stands.
    pub piece: Furniture,
    contents: Option<&'a Contents>,
}

impl Object<'_> {
    /// How many it holds of each item that it has any of.
    pub fn stock(&self) -> impl Iterator<Item = (KindId, u32)> {
        self.contents
            .into_iter()
            .flat_map(|contents| &contents.stock)
            .map(|(&item, &count)| (item, count))
    }

    /// What a game has set on it with [`Tool::SetData`].
    pub fn data(&self) -> Data {
        self.contents
            .and_then(|contents| serde_json::from_str(&contents.data).ok())
            .unwrap_or_default()
    }
}

impl World {
    /// The object that covers a cell.
    pub fn object_at(&self, cell: Cell) -> Option<Object<'_>> {
        let piece = Furniture::at(self.catalog(), self.grid().chunk(cell.chunk()), cell)?;
        let id = self.state.objects.id_of(self.grid().size(), piece)?;
        Some(Object { id, piece, contents: self.state.objects.contents(id) })
    }

    /// The object that has an id, if it is on the map.
    pub fn object(&self, id: ObjectId) -> Option<Object<'_>> {
        let piece = self.state.objects.piece(self.grid(), self.catalog(), id)?;
        Some(Object { id, piece, contents: self.state.objects.contents(id) })
    }

    /// The object of a notice, as it was then.
    pub fn recorded<'a>(&self, record: &'a ObjectRecord) -> Object<'a> {
        let (id, piece) = (record.id, record.piece(self.catalog()));
        Object { id, piece, contents: Some(&record.contents) }
    }

    /// The objects that cover any tile of a space or room, by their ids.
    pub fn objects_in(&self, extent: &Extent) -> Vec<Object<'_>> {
        let cells = extent.cells_with(self.grid(), Layer::Furniture);
        let mut objects = Vec::from_iter(cells.into_iter().filter_map(|cell| self.object_at(cell)));
        objects.sort_unstable_by_key(|object| object.id);
        objects.dedup_by_key(|object| object.id);
        objects
    }

    /// Every object, chunk by chunk.
    pub fn objects(&self) -> impl Iterator<Item = Object<'_>> {
        self.state.objects.iter(self.grid().size()).filter_map(|(_, first)| self.object_at(first))
    }

    /// Follows a plan that is being applied, and returns the objects that it has taken off the map.
    pub(super) fn follow_furniture(&mut self, plan: &Plan) -> Vec<Removed> {
        let State { catalog, grid, objects, ledger, notices, .. } = &mut self.state;
        let (size, (removed, added)) = (grid.size(), plan.pieces());
        let moved = plan.moved(&removed, &added);
        let mut removed =
            Vec::from_iter(removed.into_iter().filter_map(|piece| objects.remove(size, piece)));
        if let Some((new, (_, id, contents))) = moved.and_then(|new| Some((new, removed.pop()?))) {
            let moved = (new, id, contents);
            notices.tell_of(Topic::ObjectMoved, Notice::ObjectMoved, &moved);
            objects.insert(size, moved);
            return removed;
        }
        for object in &removed {
            ledger.count_stock(&object.2, -1);
            notices.tell_of(Topic::ObjectRemoved, Notice::ObjectRemoved, object);
        }
        let takes_back = matches!(plan.tool(), Tool::Undo | Tool::Redo);
        let earlier = if takes_back { self.history.removed_by(plan.tool()) } else { &[] };
        for piece in added {
            let old = earlier.binary_search_by_key(&piece.corner, |old| old.0.corner).ok();
            let old = old.map(|at| &earlier[at]).filter(|old| old.0 == piece).cloned();
            let object = old.unwrap_or_else(|| objects.new_object(catalog, piece));
            ledger.count_stock(&object.2, 1);
            notices.tell_of(Topic::ObjectAdded, Notice::ObjectAdded, &object);
            objects.insert(size, object);
        }
        removed.sort_unstable_by_key(|object| object.0.corner);
        removed
    }
}
