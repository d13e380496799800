//! What the shader needs to know of each tile, as an image for each chunk. Tinting rooms through
//! these is why painting rebuilds no mesh.

use crate::mesh::solid_walls;
use crate::style::Styles;
use stockade_core::{Bitmap, ChunkPos, Layer, Patch, World};

// Bits of the alpha channel. `tiles.gdshaderinc` reads them.
const ROOM: u8 = 1;
const FAULTY: u8 = 2;
const WALKABLE: u8 = 4;
const CASTS_SHADOW: u8 = 8;
const LIT: u8 = 16;
const BUILT: u8 = 32;
const DIRT: [u8; 2] = [64, 128];

/// Dirt can wait: so many images a call are made again for that alone.
const MOST_SOILED: usize = 2;

/// 64×64 RGBA texels: a tile's room colour, and flags in alpha.
pub fn tile_image(world: &World, pos: ChunkPos, styles: &Styles) -> Vec<[u8; 4]> {
    let mut texels = vec![0u32; 64 * 64];
    let mut add = |patch: Patch, texel: [u8; 4]| {
        for row in texels.chunks_exact_mut(64).skip(patch.y as usize).take(patch.height as usize) {
            for old in &mut row[patch.x as usize..][..patch.width as usize] {
                *old |= u32::from_ne_bytes(texel);
            }
        }
    };
    // A room that is being built is judged as it will be.
    let painted = world.grid().chunk(pos).any(Layer::Paint);
    world.planned_rooms().for_each_patch(world.planned_grid(), pos, painted, |patch, room| {
        let color = styles.room_color(&room);
        add(patch, [color.0, color.1, color.2, if room.works() { ROOM } else { ROOM | FAULTY }]);
    });
    let chunk = world.grid().chunk(pos);
    let mut flag = |tiles: Bitmap, flag| tiles.for_each_patch(|patch| add(patch, [0, 0, 0, flag]));
    flag(chunk.walkable(world.catalog()), WALKABLE);
    flag(solid_walls(chunk, styles) | *chunk.any(Layer::House), CASTS_SHADOW);
    flag(lit_tiles(world, pos), LIT);
    flag(chunk.developed() | *chunk.any(Layer::Paint), BUILT);
    world
        .dirt()
        .in_chunk(world.grid(), pos)
        .into_iter()
        .flatten()
        .zip(DIRT)
        .for_each(|(tiles, bit)| flag(tiles, bit));
    texels.into_iter().map(u32::to_ne_bytes).collect()
}

/// Houses and indoor rooms, which glow at night.
pub(crate) fn lit_tiles(world: &World, pos: ChunkPos) -> Bitmap {
    let chunk = world.grid().chunk(pos);
    let indoors =
        chunk.kinds(Layer::Paint).iter().filter(|paint| world.catalog().rooms[paint.0].indoors);
    indoors.fold(*chunk.any(Layer::House), |lit, paint| lit | (paint.1 - chunk.barriers()))
}

/// Tracks which tile images of the level on show are out of date.
#[derive(Default)]
pub struct TileImages {
    /// The level and the revision of the grid when last asked, and that of the rooms.
    seen: Option<((i32, bool), u64, u64)>,
    /// Every change to the dirt up to this revision has been told of.
    dirt_seen: u64,
}

impl TileImages {
    /// The chunks whose image has changed since the last call, each with its place on its level.
    pub fn take_stale(&mut self, world: &World, level: i32) -> Vec<(usize, ChunkPos)> {
        let (grid, rooms) = (world.grid(), world.planned_rooms());
        // A career counts the revisions of other rooms.
        let shown = (level, world.is_career());
        let now = (shown, grid.built_revision(), rooms.revision());
        let before = self.seen.replace(now);
        if before == Some(now) {
            return self.take_soiled(world, level);
        } else if before.is_none_or(|before| before.0 != shown) {
            self.dirt_seen = world.dirt().revision();
        }
        let is_stale = |&(_, pos): &(usize, ChunkPos)| match before {
            Some((old, tiles_seen, rooms_seen)) if old == shown => {
                grid.version(pos, Layer::BUILT) > tiles_seen || rooms.version(pos) > rooms_seen
            }
            _ => true,
        };
        grid.size().rect().chunks(level).enumerate().filter(is_stale).collect()
    }

    /// Those that have waited longest come first.
    fn take_soiled(&mut self, world: &World, level: i32) -> Vec<(usize, ChunkPos)> {
        let dirt = world.dirt();
        if self.dirt_seen == dirt.revision() {
            return Vec::new();
        }
        let chunks = world.grid().size().rect().chunks(level).enumerate();
        let mut soiled =
            Vec::from_iter(chunks.filter(|&(_, pos)| dirt.version(pos) > self.dirt_seen));
        soiled.sort_unstable_by_key(|&(_, pos)| dirt.version(pos));
        self.dirt_seen =
            soiled.get(MOST_SOILED).map_or(dirt.revision(), |next| dirt.version(next.1) - 1);
        soiled.truncate(MOST_SOILED);
        soiled
    }
}
