//! Choosing wild land, and making it on another thread.

use crate::files::settings;
use godot::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread::JoinHandle;
use stockade_core::{Relief, Settings, Wild, World};

/// The choices for wild land, to preview or to make.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct StockadeWildLand {
    /// Tiles from west to east and from north to south, each 8 to 1024.
    #[var]
    #[init(val = Vector2i::new(64, 64))]
    size: Vector2i,
    /// From 1 to 8.
    #[var]
    #[init(val = 4)]
    levels: i64,
    /// Any text. The same seed and choices give the same land.
    #[var]
    world_seed: GString,
    /// About the width of a hill in tiles, from 8 to 128.
    #[var]
    #[init(val = Wild::DEFAULT_SCALE)]
    scale: i64,
    /// From 1 to 6. Each adds finer detail.
    #[var]
    #[init(val = Wild::DEFAULT_OCTAVES)]
    octaves: i64,
    /// A TOML file of a game's own kinds and numbers. Blank means the built-in ones.
    #[var]
    catalog_path: GString,
    /// The width and height of what [method preview] last gave.
    #[var(no_set)]
    preview_size: Vector2i,
}

#[godot_api]
impl StockadeWildLand {
    /// The lie of the land as the data of an `Image.FORMAT_RGBA8` image of [member preview_size], which
    /// is at most `side` each way. Empty if the choices are not valid.
    #[func]
    fn preview(&mut self, #[opt(default = 128)] side: i64) -> PackedByteArray {
        let Ok((Settings { size, seed, catalog }, wild)) = self.to_core() else {
            return PackedByteArray::new();
        };
        let relief = Relief::new(&seed, size, wild, &catalog.land);
        let (extent, texels) =
            stockade_view::terrain_preview(&relief, size, side.clamp(1, 1024) as i32);
        self.preview_size = Vector2i::from_array(extent);
        texels.as_flattened().into()
    }

    /// Begins to make the world on another thread. Give the job to [method StockadeWorld.adopt].
    #[func]
    fn start(&self) -> Gd<StockadeWorldJob> {
        let (choices, progress) = (self.to_core(), Arc::new(AtomicU32::new(0)));
        let shared = progress.clone();
        let make = move || {
            let (settings, wild) = choices?;
            World::wild(settings, wild, |share| shared.store(share.to_bits(), Ordering::Relaxed))
                .map_err(|why| why.to_string())
        };
        Gd::from_object(StockadeWorldJob { thread: Some(std::thread::spawn(make)), progress })
    }
}

impl StockadeWildLand {
    fn to_core(&self) -> Result<(Settings, Wild), String> {
        let wild = Wild::new(self.scale, self.octaves).map_err(|why| why.to_string())?;
        Ok((settings(self.size, self.levels, &self.world_seed, &self.catalog_path)?, wild))
    }
}

/// A world that another thread is making. It comes from [method StockadeWildLand.start].
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeWorldJob {
    pub thread: Option<JoinHandle<Result<World, String>>>,
    progress: Arc<AtomicU32>,
}

#[godot_api]
impl StockadeWorldJob {
    /// The share that is done, from 0 to 1.
    #[func]
    fn get_progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Ordering::Relaxed))
    }

    /// Whether [method StockadeWorld.adopt] would return at once.
    #[func]
    fn is_done(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for StockadeWorldJob {
    /// The thread must not outlive the library that its code is in.
    fn drop(&mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}
