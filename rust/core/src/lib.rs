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
//! `grid`, `dice`, `partition`, `rooms`, `navigation`, `blueprint`, `building`, `level`, `ledger`,
//! `events`, `notices`, `agents`, `jobs`, `land`, `prison`, `village`, `nature`, `hands`, `career`, `world`, `save`, `replay`,
//! `demo`, `scenario`, `import`.

mod agents;
mod blueprint;
mod building;
mod career;
mod catalog;
mod clock;
mod codec;
mod demo;
mod dice;
mod events;
mod grid;
mod hands;
mod import;
mod jobs;
mod land;
mod ledger;
mod level;
mod nature;
mod navigation;
mod notices;
mod partition;
mod prison;
mod replay;
mod rooms;
mod save;
mod scenario;
mod text;
mod village;
mod whole_number;
mod world;

pub use agents::{
    Alert, Body, Cause, Concern, Dirt, MOST_PEOPLE, Person, Status, Trouble, Urgency, Walker,
    WalkerId,
};
pub use blueprint::{Blueprint, BlueprintError, MAX_STAMP_TILES};
pub use building::{
    Block, Counts, Demolition, KEEP_TILE, MAX_COORDINATE, Order, OrderError, PersonId, Plan,
    Reaction, Reason, Subject, Tool, Verdict,
};
pub use career::{Career, CareerOutcome, DayBook, Forecast, GrantStanding, Progress};
pub use catalog::{
    Activity, ActivityKind, AgentKind, Amounts, Build, CareerTuning, Catalog, CatalogError, Choice,
    Choices, ConstructionTuning, Data, DoorKind, DoorShape, Fetch, FloorKind, FurnitureKind,
    FurnitureShape, Goal, GrantKind, Habit, Haul, Hours, ItemKind, KindId, Kinds, LandTuning, Look,
    Measure, Mind, Name, Names, NeedKind, Offset, PrisonTuning, Problem, Rgb, Role, RoleKind,
    RoomKind, SlotKind, Species, SpeciesTraits, Thing, Vehicle, Visit, WallKind, WallShape, Where,
    is_glyph,
};
pub use clock::{Clock, DAY, HOUR, Light};
pub use demo::{DemoError, Layout, MOST_DEMO_INMATES, demo, demo_of};
pub use events::{Event, EventKind, Events};
pub use grid::{
    Bitmap, Building, CHUNK, Cell, CellSet, Chunk, ChunkPos, Facing, Furniture, Grid, Ground,
    Heights, House, Layer, ObjectId, PLANT_COLORS, Patch, RIPE, Rect, Size, SizeError, TREE_SHAPES,
    scatter,
};
pub use hands::{Angling, Card, Catch, FishFacts, Hands, Rarity};
pub use import::{ImportError, Outcome, Summary, Tally, import_prison_architect};
pub use jobs::{Job, Jobs, Waiting, Work};
pub use land::{Relief, Wild, WildError};
pub use ledger::{Account, Heading, Ledger};
pub use level::{LevelError, Placement, TileKind};
pub use nature::{Cloud, Creature, Nature};
pub use navigation::{Effort, Flow, Goals, Navigator, NoPath, Obstacle, Path, Region};
pub use notices::{Deed, Notice, ObjectRecord, Topic};
pub use prison::{Inmate, Larder, Mark, Prison, Report};
pub use replay::{Replay, ReplayError};
pub use rooms::{BEST_QUALITY, Extent, Fitting, Leak, Merit, Problems, Room, Rooms};
pub use save::{Label, LoadError, SAVE_VERSION, read_save, write_atomically};
pub use scenario::Scenario;
pub use text::{TextError, decode_text, money, read_text, read_text_within};
pub use village::{Chore, Village, VillageStats, Villager, Villages};
pub use world::{
    Census, NeedCounts, Object, Pace, SPEEDS, Settings, SettingsError, State, TICK, World,
    WorldHash,
};
