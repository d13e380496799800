//! Vehicles, and the crates and mops that people carry. Few are in view, so they have a mesh of their
//! own and add nothing to the figure of which a crowd is drawn.

use crate::mesh::{Code, Quad, adder};
use stockade_core::{Person, Vehicle, World};

/// Which of the mesh's shapes an instance shows. Its code is its look, and this many times [`SHAPE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prop {
    Lorry,
    Bus,
    Crate,
    Mop,
}

pub(crate) const SHAPE: u16 = 128;

// The paints of `prop.gdshader`, in sixteenths. The first is the look's own colour.
const OWN: u8 = 0;
const WHITE: u8 = 16;
const GLASS: u8 = 32;
const DARK: u8 = 48;
const LAMP: u8 = 64;
const WOOD: u8 = 80;
const GREENS: u8 = 96;

impl Prop {
    /// What someone is, or has with them. A tray is part of the figure.
    #[inline]
    pub(crate) fn of(world: &World, person: &Person) -> Option<Prop> {
        let activity = &world.catalog().activities[person.activity_id()];
        match person.traits().vehicle {
            Some(Vehicle::Lorry) => Some(Prop::Lorry),
            Some(Vehicle::Bus) => Some(Prop::Bus),
            None if activity.cleans => Some(Prop::Mop),
            None if world.is_hauling(person) => Some(Prop::Crate),
            None => (activity.fetch.is_none() && person.carried().is_some()).then_some(Prop::Crate),
        }
    }
}

/// Every shape, facing south. In place of a colour each box has its shape, its shade and its paint.
pub fn props() -> Vec<Quad> {
    let mut quads = Vec::new();
    let mut add = adder(&mut quads);
    let of = |prop: Prop, paint: u8| -> Code { (prop as u8, 255, paint) };
    for (prop, length) in [(Prop::Lorry, 1.7), (Prop::Bus, 2.1)] {
        add(of(prop, DARK), [-0.64, 0.64], [0.22, 0.42], [-length - 0.04, length + 0.06]);
        for (side, axle) in
            [-1.0, 1.0].into_iter().flat_map(|side| [(side, -0.6 * length), (side, 0.62 * length)])
        {
            let x = 0.62 * side;
            add(of(prop, DARK), [x - 0.13, x + 0.13], [0.0, 0.54], [axle - 0.28, axle + 0.28]);
            add(of(prop, WHITE), [x - 0.14, x + 0.14], [0.17, 0.37], [axle - 0.1, axle + 0.1]);
        }
        for x in [-0.45, 0.45] {
            add(of(prop, LAMP), [x - 0.12, x + 0.12], [0.52, 0.68], [length, length + 0.03]);
        }
    }

    add(of(Prop::Lorry, OWN), [-0.66, 0.66], [0.42, 0.95], [0.65, 1.7]);
    add(of(Prop::Lorry, GLASS), [-0.63, 0.63], [0.95, 1.35], [0.75, 1.55]);
    add(of(Prop::Lorry, OWN), [-0.66, 0.66], [0.95, 1.35], [0.65, 0.85]);
    add(of(Prop::Lorry, OWN), [-0.66, 0.66], [1.35, 1.44], [0.65, 1.45]);
    add(of(Prop::Lorry, WHITE), [-0.72, 0.72], [0.5, 1.8], [-1.7, 0.55]);
    add(of(Prop::Lorry, OWN), [-0.73, 0.73], [0.95, 1.25], [-1.71, 0.56]);

    add(of(Prop::Bus, OWN), [-0.7, 0.7], [0.42, 1.0], [-2.1, 2.1]);
    add(of(Prop::Bus, GLASS), [-0.68, 0.68], [1.0, 1.45], [-2.06, 2.08]);
    for pillar in 0..6 {
        let z = -2.1 + 0.72 * pillar as f32;
        add(of(Prop::Bus, OWN), [-0.7, 0.7], [1.0, 1.45], [z, z + 0.14]);
    }
    add(of(Prop::Bus, OWN), [-0.7, 0.7], [1.45, 1.58], [-2.1, 1.95]);
    add(of(Prop::Bus, WHITE), [-0.71, 0.71], [0.76, 0.86], [-2.11, 2.11]);
    for z in [-1.4, 0.5] {
        add(of(Prop::Bus, WHITE), [-0.35, 0.35], [1.58, 1.64], [z, z + 0.7]);
    }

    add(of(Prop::Crate, WOOD), [-0.29, 0.29], [0.62, 0.96], [0.16, 0.58]);
    add(of(Prop::Crate, GREENS), [-0.23, -0.02], [0.96, 1.03], [0.22, 0.52]);
    add(of(Prop::Crate, LAMP), [0.02, 0.23], [0.96, 1.01], [0.22, 0.52]);

    add(of(Prop::Mop, WOOD), [0.17, 0.23], [0.08, 1.2], [0.3, 0.36]);
    add(of(Prop::Mop, WHITE), [0.0, 0.4], [0.0, 0.1], [0.22, 0.46]);
    drop(add);
    quads
}
