//! Whom doors tell apart.

use super::{Look, Rgb};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Someone's standing at doors.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    /// Staff, and anyone they escort, such as an inmate on arrival or release.
    Staff,
    /// An inmate going about the day.
    Inmate,
    /// Anyone from outside.
    Public,
    /// Someone from outside on the way to or from a visit.
    Visitor,
}

impl Role {
    /// Every role, in the order of their discriminants.
    pub const ALL: &[Role] = Role::VARIANTS;

    /// How the role is shown.
    pub fn look(self) -> Look<'static> {
        let (label, color) = match self {
            Role::Staff => ("Staff", Rgb(0x35, 0x84, 0xe4)),
            Role::Inmate => ("Inmates", Rgb(0xf5, 0x82, 0x2a)),
            Role::Public => ("Public", Rgb(0xf0, 0xec, 0xe2)),
            Role::Visitor => ("Visitors", Rgb(0xd9, 0x7a, 0xd0)),
        };
        Look { name: self.into(), label, color, glyph: Some('@') }
    }
}
