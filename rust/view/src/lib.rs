//! Reads a world and says what to draw: chunk meshes, tile images, ghosts, labels, the ASCII
//! canvas and its scenes. It knows no engine or terminal, and changes no world.

pub mod ascii;
mod eye;
mod fish_art;
mod ghost;
mod labels;
mod land;
mod list;
mod marks;
pub mod mesh;
mod models;
mod people;
mod picking;
mod plans;
mod pose;
mod props;
pub mod scene;
mod style;
mod tile_image;
mod wildlife;

pub use eye::Eye;
pub use fish_art::fish_art;
pub use ghost::{GhostImage, ghost_mesh};
pub use labels::{RoomLabel, fault_labels, put_faults_first, room_labels};
pub use land::{terrain_image, terrain_preview};
pub use list::{Entry, List, Listed};
pub use marks::Marks;
pub use models::{Model, ModelKey, Models, Reach};
pub use people::{Figures, looks, styled_looks};
pub use picking::{Picked, Sight, drawn};
pub use plans::PlanMeshes;
pub use pose::{Pose, Poses, feet, stance};
pub use props::props;
pub use style::{AgentStyle, Drawing, KindKey, KindStyle, Styles};
pub use tile_image::{TileImages, tile_image};
pub use wildlife::{Wildlife, wildlife_looks, wildlife_shapes};

/// In place of `f32::hypot`, which would make the extension need glibc 2.35.
fn hypot(x: f32, y: f32) -> f32 {
    let (x, y) = (f64::from(x), f64::from(y));
    (x * x + y * y).sqrt() as f32
}
