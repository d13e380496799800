//! Careers that start from a given prison with a problem. Each is a catalog whose one grant is the
//! mission, and some orders that are given in a sandbox after `prison.txt` has been stamped.

use crate::building::{Order, Tool};
use crate::catalog::{Catalog, GrantKind};
use crate::grid::Size;
use crate::world::{Settings, SettingsError, World};

const SIDE: i64 = 64;
/// Where the prison's north-west corner goes.
const CORNER: [i32; 2] = [5, 5];

/// A prison with a problem, a goal and a deadline.
#[derive(Clone, Copy, Debug)]
pub struct Scenario {
    /// The name that scripts use.
    pub name: &'static str,
    catalog: &'static str,
    orders: &'static str,
}

macro_rules! scenario {
    ($name:literal) => {
        Scenario {
            name: $name,
            catalog: include_str!(concat!($name, ".toml")),
            orders: include_str!(concat!($name, ".jsonl")),
        }
    };
}

impl Scenario {
    /// Every one, the easiest first.
    pub const ALL: &[Scenario] = &[scenario!("hunger"), scenario!("crowding"), scenario!("debt")];

    /// The one that has a name.
    pub fn find(name: &str) -> Option<Scenario> {
        Scenario::ALL.iter().copied().find(|scenario| scenario.name == name)
    }

    fn catalog(self) -> Catalog {
        Catalog::from_toml(self.catalog).expect("a scenario's catalog is valid")
    }

    /// Its title, its story, its goals and its days.
    pub fn mission(self) -> GrantKind {
        self.catalog().grants[0].clone()
    }

    /// The prison as the player finds it. Without `funds`, it has the scenario's own.
    pub fn start(self, seed: &str, funds: Option<i64>) -> Result<World, SettingsError> {
        let size = Size::new(SIDE, SIDE, 4).expect("the size is allowed");
        let mut world =
            World::new(Settings { size, seed: seed.into(), catalog: self.catalog().into() })?;
        let prison = Order {
            blueprint: Some(include_str!("prison.txt").into()),
            ..Order::click(Tool::Stamp, 0, CORNER)
        };
        let orders = Order::from_lines(self.orders, world.catalog()).expect("its orders are valid");
        world.apply_all([prison].iter().chain(&orders), drop).expect("the prison is valid");
        world.begin_career(funds);
        Ok(world)
    }
}
