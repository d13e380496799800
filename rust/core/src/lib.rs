//! Stockade's deterministic core: state, rules, the tick and saves. No engine, terminal or clock.
//!
//! A [`World`] changes only through [`Order`]s and ticks. Planning an order gives a [`Plan`] with a
//! [`Verdict`] for each tile, and applying the order writes that very plan.
//!
//! ```
//! use stockade_core::{Order, Settings, Tool, World};
//!
//! let mut world = World::new(Settings::default())?;
//! world.apply(&Order::drag(Tool::Wall, 0, [2, 2], [6, 6]))?;
//! world.apply(&Order::click(Tool::Door, 0, [4, 2]))?;
//! world.apply(&Order::click(Tool::Fill, 0, [4, 4]).with_kind("cell"))?;
//! assert_eq!(world.rooms().list()[0].tiles, 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module uses only those before it: `text`, `codec`, `whole_number`, `clock`, `catalog`,
//! `grid`, `dice`, `partition`, `rooms`, `navigation`,
//! `blueprint`, `building`, `people`, `land`, `prison`, `village`, `nature`, `hands`, `world`,
//! `save`, `replay`, `demo`, `import`.

mod blueprint;
mod building;
mod catalog;
mod clock;
mod codec;
mod demo;
mod dice;
mod grid;
mod hands;
mod import;
mod land;
mod nature;
mod navigation;
mod partition;
mod people;
mod prison;
mod replay;
mod rooms;
mod save;
mod text;
mod village;
mod whole_number;
mod world;

pub use blueprint::{Blueprint, BlueprintError, MAX_STAMP_TILES};
pub use building::{
    Block, Counts, Demolition, MAX_COORDINATE, Order, OrderError, Plan, Reaction, Reason, Subject,
    Tool, Verdict,
};
pub use catalog::{
    Build, Catalog, CatalogError, DoorKind, DoorShape, FloorKind, FurnitureKind, FurnitureShape,
    Habit, KindId, Kinds, LandTuning, Light, Look, Need, PrisonTuning, Problem, Purpose, Rates,
    Rgb, Role, RoomKind, Slot, Species, SpeciesTraits, Thing, WallKind, WallShape, is_glyph,
};
pub use clock::{Clock, DAY, HOUR};
pub use demo::{DemoError, MOST_DEMO_INMATES, demo};
pub use grid::{
    Bitmap, Building, CHUNK, Cell, Chunk, ChunkPos, Facing, Furniture, Grid, Ground, Heights,
    House, Layer, PLANT_COLORS, Patch, RIPE, Rect, Size, SizeError, TREE_SHAPES, scatter,
};
pub use hands::{Angling, Card, Catch, FishFacts, Hands, Rarity};
pub use import::{ImportError, Outcome, Summary, Tally, import_prison_architect};
pub use land::{Relief, Wild, WildError};
pub use nature::{Cloud, Creature, Nature};
pub use navigation::{Effort, Flow, Goals, Navigator, NoPath, Obstacle, Path, Region};
pub use people::{Body, MOST_PEOPLE, Status, Walker, WalkerId, Walkers};
pub use prison::{
    Activity, Alert, Census, Concern, Inmate, Larder, Person, PersonId, PersonKind, Prison, Report,
    Shortage, Trouble,
};
pub use replay::{Replay, ReplayError};
pub use rooms::{Fitting, Leak, Problems, Room, Rooms};
pub use save::{Label, LoadError, SAVE_VERSION, read_save, write_atomically};
pub use text::{TextError, decode_text, read_text, read_text_within};
pub use village::{Chore, Fortunes, Village, Villager, Villages};
pub use world::{Pace, SPEEDS, Settings, SettingsError, State, TICK, World, WorldHash};
