//! Which chunks need their scenery meshed again. Wild land changes somewhere in nearly every tick,
//! so only what is in view is kept up, and what is far off only now and then.

use stockade_core::{ChunkPos, Layer, Rect, World};

/// Scenery is drawn in full within this many chunks of the middle of the view.
const DETAIL_REACH: i32 = 2;
/// Further off, it may be this many ticks out of date, unless the player has built there.
const FAR_TICKS: u64 = 1000;

#[derive(Clone, Copy, Default)]
struct Meshed {
    revision: u64,
    tick: u64,
    is_coarse: bool,
}

/// What has been meshed so far.
#[derive(Default)]
pub struct SceneryQueue {
    meshed: Vec<Meshed>,
    /// The grid's revision and the area at which nothing was left to do.
    settled: (u64, Rect),
}

impl SceneryQueue {
    /// The chunk of an area that most needs a mesh, and whether a coarse one will do. The caller
    /// must make it.
    pub fn pop(&mut self, world: &World, area: Rect) -> Option<(ChunkPos, bool)> {
        let (grid, size) = (world.grid(), world.grid().size());
        if self.settled == (grid.revision(), area) {
            return None;
        }
        self.meshed.resize(size.rect().chunks(0).count(), Meshed::default());
        let middle =
            stockade_core::Cell::new(area.x + area.width / 2, area.y + area.height / 2, 0).chunk();
        let stale = area.intersection(size.rect()).chunks(0).filter_map(|pos| {
            let (meshed, distance) = (
                self.meshed[size.index(pos)?],
                (pos.x - middle.x).abs().max((pos.y - middle.y).abs()),
            );
            let is_coarse = distance > DETAIL_REACH;
            let is_due = !is_coarse
                || meshed.revision == 0
                || world.tick() >= meshed.tick + FAR_TICKS
                || grid.version(pos, &[Layer::Floor, Layer::Wall]) > meshed.revision;
            let has_changed = grid.version(pos, &Layer::SCENERY) > meshed.revision;
            ((has_changed && is_due) || (meshed.is_coarse && !is_coarse)).then_some((
                meshed.revision,
                distance,
                pos,
                is_coarse,
            ))
        });
        let Some((.., pos, is_coarse)) = stale.min() else {
            self.settled = (grid.revision(), area);
            return None;
        };
        self.meshed[size.index(pos)?] =
            Meshed { revision: grid.revision(), tick: world.tick(), is_coarse };
        Some((pos, is_coarse))
    }
}
