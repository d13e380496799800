//! Working prisons of any size, built by ordinary orders.

mod blocks;
mod central;

use crate::building::{Order, Tool};
use crate::grid::Size;
use crate::world::{Settings, SettingsError, World};

/// The most inmates that fit on the largest map.
pub const MOST_DEMO_INMATES: u32 = blocks::MOST_INMATES;
const INMATES_PER_GUARD: u32 = 25;

/// How a demo prison is laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Blocks of about 250, each with every room that it needs.
    Blocks,
    /// One of each room in the middle, and long wings of cells.
    Central {
        /// How many seats the canteen has for each hundred inmates.
        seats: u32,
    },
}

impl Layout {
    /// The central layout, with a seat for every two.
    pub const CENTRAL: Layout = Layout::Central { seats: 50 };
}

/// Why there is no such demo.
#[derive(Debug, thiserror::Error)]
pub enum DemoError {
    /// The number is out of range, which ends at the second.
    #[error("a demo holds 1 to {1} inmates, not {0}")]
    Inmates(i64, u32),
    /// The seats are out of range.
    #[error("a demo has 1 to 100 seats for each hundred inmates, not {0}")]
    Seats(u32),
    /// The seed is not valid.
    #[error(transparent)]
    Settings(#[from] SettingsError),
}

/// A map, the orders that build on it, and those that hire its guards.
struct Design {
    size: Size,
    building: Vec<Order>,
    guards: Vec<Order>,
}

/// A furnished prison of blocks with this many inmates in their cells, and its guards.
pub fn demo(inmates: i64, seed: &str) -> Result<World, DemoError> {
    demo_of(Layout::Blocks, inmates, seed)
}

/// The same in any layout.
pub fn demo_of(layout: Layout, inmates: i64, seed: &str) -> Result<World, DemoError> {
    let most = if layout == Layout::Blocks { blocks::MOST_INMATES } else { central::MOST_INMATES };
    let count = u32::try_from(inmates).ok().filter(|count| (1..=most).contains(count));
    let count = count.ok_or(DemoError::Inmates(inmates, most))?;
    let Design { size, building, guards } = match layout {
        Layout::Blocks => blocks::design(count),
        Layout::Central { seats: seats @ 1..=100 } => central::design(count, seats),
        Layout::Central { seats } => return Err(DemoError::Seats(seats)),
    };
    let mut world = World::new(Settings { size, seed: seed.into(), ..Settings::default() })?;
    let orders =
        building.into_iter().chain([Order::new(Tool::Admit).with_count(count)]).chain(guards);
    world
        .apply_all(orders.map(|order| Order { permanent: true, ..order }), drop)
        .expect("its orders are valid");
    Ok(world)
}
