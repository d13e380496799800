//! The core's enums as GDScript enums. Each starts with `NONE = 0`, so zero never means a choice.

use godot::meta::shape::{EnumeratorShape, GodotShape};
use godot::meta::{ClassId, conv::ByValue};
use godot::prelude::*;
use godot::register::private::constant::{ConstantKind, ExportConstant, IntegerConstant};
use godot::register::property::SimpleVar;
use std::marker::PhantomData;
use stockade_core::{Role, World};

pub trait Exposed: Copy + PartialEq + Into<&'static str> + 'static {
    const NAME: &str;
    const VALUES: &[Self];

    fn owner() -> ClassId;
}

/// A verdict without its reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome(pub &'static str);

impl From<Outcome> for &'static str {
    fn from(outcome: Outcome) -> &'static str {
        outcome.0
    }
}

/// One of the roles that every catalog has. A catalog's own go on from their numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoleName(pub &'static str);

impl From<RoleName> for &'static str {
    fn from(role: RoleName) -> &'static str {
        role.0
    }
}

impl Enum<RoleName> {
    pub fn of_role(role: Role) -> Enum<RoleName> {
        Enum(i64::from(role.0) + 1, PhantomData)
    }

    pub fn role(self, world: &World) -> Result<Role, String> {
        match (1..=world.catalog().roles.count() as i64).contains(&self.0) {
            true => Ok(Role((self.0 - 1) as u8)),
            false => Err(format!("{} is not a choice of StockadeWorld.Role", self.0)),
        }
    }
}

/// Whatever integer GDScript passed. It is checked where it is used, so that the error can be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enum<T>(i64, PhantomData<T>);

impl<T: Exposed> Enum<T> {
    pub const NONE: Enum<T> = Enum(0, PhantomData);

    pub fn of(value: impl Into<Option<T>>) -> Enum<T> {
        let at = value.into().and_then(|value| T::VALUES.iter().position(|&known| known == value));
        Enum(at.map_or(0, |at| at as i64 + 1), PhantomData)
    }

    pub fn optional(self) -> Result<Option<T>, String> {
        if self.0 == 0 { Ok(None) } else { self.required().map(Some) }
    }

    pub fn required(self) -> Result<T, String> {
        let value =
            usize::try_from(self.0).ok().and_then(|number| T::VALUES.get(number.checked_sub(1)?));
        value
            .copied()
            .ok_or_else(|| format!("{} is not a choice of {}.{}", self.0, T::owner(), T::NAME))
    }

    fn constants() -> impl Iterator<Item = (i64, String)> {
        let names = ["none"].into_iter().chain(T::VALUES.iter().map(|&value| value.into()));
        (0..).zip(names.map(|name| format!("{}_{name}", T::NAME).to_uppercase()))
    }

    pub fn register() {
        let enumerators = Self::constants().map(|(value, name)| IntegerConstant::new(&name, value));
        let kind = ConstantKind::Enum { name: T::NAME.into(), enumerators: enumerators.collect() };
        ExportConstant::new(T::owner(), kind).register();
    }
}

impl<T: Exposed> Default for Enum<T> {
    fn default() -> Enum<T> {
        Enum::NONE
    }
}

impl<T: Exposed> GodotConvert for Enum<T> {
    type Via = i64;

    fn godot_shape() -> GodotShape {
        let enumerator = |(value, name): (i64, String)| EnumeratorShape {
            name: name.into(),
            value: Some(value),
        };
        GodotShape::Enum {
            variant_type: VariantType::INT,
            enumerators: Self::constants().map(enumerator).collect(),
            godot_name: Some(format!("{}.{}", T::owner(), T::NAME).into()),
            is_bitfield: false,
        }
    }
}

impl<T: Exposed> ToGodot for Enum<T> {
    type Pass = ByValue;

    fn to_godot(&self) -> i64 {
        self.0
    }
}

impl<T: Exposed> FromGodot for Enum<T> {
    fn try_from_godot(number: i64) -> Result<Enum<T>, ConvertError> {
        Ok(Enum(number, PhantomData))
    }
}

impl<T: Exposed> SimpleVar for Enum<T> {}
