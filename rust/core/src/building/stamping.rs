//! Plans copies of a blueprint with the rules of the ordinary tools, level by level and phase by phase.

use super::draft::Draft;
use super::{Plan, Request, Target, doors, furnishing, rules};
use crate::blueprint::{Blueprint, Fixture, Tile};
use crate::catalog::{Catalog, KindId};
use crate::grid::{Bitmap, Cell, ChunkPos, Furniture, Grid, Layer, Rect};
use crate::rooms::Rooms;
use foldhash::{HashMap, HashSet};

/// A tile gets all its parts or none, so that its one verdict is true. So where a later part is refused,
/// the stamp is planned again without that tile.
pub(super) fn stamp(draft: &mut Draft, request: &Request) {
    let Target { blueprint: Some(blueprint), rect: area, level, .. } = request.target else {
        return;
    };
    let (catalog, area, level) = (request.catalog, *area, *level);
    let ([columns, rows], [east, south]) = (blueprint.copies_in(area), blueprint.step());
    let corners = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    let corners =
        corners.map(|(column, row)| Cell::new(area.x + column * east, area.y + row * south, level));
    let stamp = Stamp { catalog, blueprint, corners: corners.collect() };
    loop {
        (0..blueprint.size()[2]).for_each(|level| stamp.plan_level(draft, level));
        if !draft.restart_if_refused_tiles_changed() {
            return;
        }
    }
}

/// Such as `12 copies on 2 levels`.
pub(super) fn caption(blueprint: &Blueprint, area: Rect) -> String {
    let ([width, height, levels], [columns, rows]) = (blueprint.size(), blueprint.copies_in(area));
    let extent = match columns * rows {
        1 => format!("one copy ({width} × {height})"),
        copies => format!("{copies} copies"),
    };
    if levels > 1 { format!("{extent} on {levels} levels") } else { extent }
}

/// What a player could miss in a ghost that shows one level of a large order.
pub(super) fn warnings(plan: &Plan, grid: &Grid, rooms: &Rooms) -> Vec<String> {
    let mut cut = HashSet::default();
    for block in plan.blocks() {
        let tiles =
            block.before.difference(&block.after, &[Layer::Wall, Layer::Door, Layer::Paint]);
        rooms.for_each_patch(grid, block.pos, &tiles, |_, room| {
            cut.extend(room.works().then_some(room.anchor))
        });
    }
    let is_too_tall = plan.blocks().iter().any(|block| block.pos.level >= grid.size().levels());
    let cuts = match cut.len() {
        0 => None,
        1 => Some("Cuts into a working room".into()),
        count => Some(format!("Cuts into {count} working rooms")),
    };
    cuts.into_iter().chain(is_too_tall.then(|| "It reaches above the top level".into())).collect()
}

struct Stamp<'a> {
    catalog: &'a Catalog,
    blueprint: &'a Blueprint,
    corners: Vec<Cell>,
}

impl Stamp<'_> {
    /// Where a cell of the blueprint falls in each copy.
    fn copies(&self, at: Cell) -> impl Iterator<Item = Cell> {
        self.corners
            .iter()
            .map(move |corner| Cell::new(corner.x + at.x, corner.y + at.y, corner.level + at.level))
    }

    fn tiles(&self, level: i32) -> impl Iterator<Item = (Cell, Tile)> {
        self.blueprint.tiles().filter(move |(cell, _)| cell.level == level)
    }

    /// Gives a rule the tiles of each kind in each chunk. Where copies share a tile, it has one kind.
    fn by_kind(
        &self,
        level: i32,
        kind_of: impl Fn(Tile) -> Option<KindId>,
        mut rule: impl FnMut(ChunkPos, Bitmap, KindId),
    ) {
        let mut chunks = HashMap::<(KindId, ChunkPos), Box<Bitmap>>::default();
        for (at, kind) in self.tiles(level).filter_map(|(at, tile)| Some((at, kind_of(tile)?))) {
            for cell in self.copies(at) {
                let (x, y) = cell.local();
                chunks
                    .entry((kind, cell.chunk()))
                    .or_insert_with(|| Box::new(Bitmap::EMPTY))
                    .insert((x, y));
            }
        }
        let mut chunks = Vec::from_iter(chunks);
        chunks.sort_unstable_by_key(|entry| entry.0);
        chunks.into_iter().for_each(|((kind, pos), tiles)| rule(pos, *tiles, kind));
    }

    fn plan_level(&self, draft: &mut Draft, level: i32) {
        let catalog = self.catalog;
        self.by_kind(
            level,
            |tile| tile.floor,
            |pos, tiles, kind| rules::floor(draft, pos, tiles, kind, catalog),
        );
        // Each door is put into a wall of its own.
        let wall = |tile: Tile| match tile.fixture? {
            Fixture::Wall(kind) => Some(kind),
            Fixture::Door(..) => Some(0),
            _ => None,
        };
        self.by_kind(level, wall, |pos, tiles, kind| rules::wall(draft, pos, tiles, kind, catalog));
        for (at, tile) in self.tiles(level) {
            match tile.fixture {
                Some(Fixture::Door(kind, facing)) => {
                    self.copies(at).for_each(|cell| doors::anywhere(draft, cell, kind, facing))
                }
                Some(Fixture::Stairs) => {
                    self.copies(at).for_each(|cell| rules::stairs(draft, cell))
                }
                _ => {}
            }
        }
        let pieces = self.blueprint.pieces(self.catalog).unwrap_or_default();
        for piece in pieces.into_iter().filter(|piece| piece.corner.level == level) {
            for corner in self.copies(piece.corner) {
                furnishing::furnish(
                    draft,
                    self.catalog,
                    Furniture::new(self.catalog, piece.kind, piece.facing, corner),
                );
            }
        }
        self.by_kind(
            level,
            |tile| tile.room,
            |pos, tiles, kind| rules::paint(draft, pos, tiles, Some(kind)),
        );
    }
}
