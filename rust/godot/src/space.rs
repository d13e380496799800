//! A space, painted or not; and the answers that it shares with a room.

use crate::{convert, object::StockadeObject, world::Source};
use godot::prelude::*;
use stockade_core::{Extent, World};

/// Open tiles on one level that are joined by their edges, as they were when asked for. Walls and
/// doors divide spaces, whether or not any room is painted there.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeSpace {
    /// Its first tile in reading order, which no other space has.
    #[var(no_set)]
    anchor: Vector3i,
    /// How many tiles it has.
    #[var(no_set)]
    tiles: u32,
    /// Whether walls and doors bound it all round, so that it reaches neither the map's edge nor void.
    #[var(no_set)]
    is_enclosed: bool,
    extent: Extent,
    source: Source,
}

#[godot_api]
impl StockadeSpace {
    /// Its cells, in reading order.
    #[func]
    fn get_cells(&self) -> Array<Vector3i> {
        convert::vectors(self.extent.cells())
    }

    /// The cells of the doors that lead into it.
    #[func]
    fn get_doors(&self) -> Array<Vector3i> {
        self.source.ask(|world| doors(world, &self.extent))
    }

    /// The furniture in it, the oldest first.
    #[func]
    fn get_objects(&self) -> Array<Gd<StockadeObject>> {
        self.source.ask(|world| objects(world, &self.extent))
    }
}

impl StockadeSpace {
    pub fn of(source: &Source, extent: Extent) -> Gd<StockadeSpace> {
        Gd::from_object(StockadeSpace {
            anchor: extent.anchor().map(convert::vector).unwrap_or_default(),
            tiles: extent.tiles(),
            is_enclosed: extent.is_enclosed,
            extent,
            source: source.clone(),
        })
    }
}

pub fn doors(world: &World, extent: &Extent) -> Array<Vector3i> {
    convert::vectors(extent.doors(world.grid()))
}

pub fn objects(world: &World, extent: &Extent) -> Array<Gd<StockadeObject>> {
    let objects = world.objects_in(extent);
    objects.iter().map(|object| StockadeObject::of(world.catalog(), object)).collect()
}
