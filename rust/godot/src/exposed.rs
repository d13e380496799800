//! Which class holds each of the core's enums.

use crate::career::StockadeGrant;
use crate::enums::{Enum, Exposed, Outcome, RoleName};
use crate::facts::{StockadeRoom, StockadeWalker};
use crate::hands::{StockadeCard, StockadeThing};
use crate::list::StockadeList;
use crate::prison::{StockadeAlert, StockadePerson};
use crate::{order::StockadeOrder, plan::StockadePlan, world::StockadeWorld};
use godot::{meta::ClassId, obj::GodotClass};
use stockade_core::{
    Activity, Concern, Facing, GrantStanding, Light, Mind, Problem, Rarity, Reason, Status, Thing,
    Tool, Urgency,
};
use stockade_view::Listed;

macro_rules! expose {
    ($($type:ty as $owner:ident . $name:ident = $values:expr;)*) => {
        $(impl Exposed for $type {
            const NAME: &str = stringify!($name);
            const VALUES: &[Self] = $values;

            fn owner() -> ClassId {
                $owner::class_id()
            }
        })*

        pub fn register() {
            $(Enum::<$type>::register();)*
        }
    };
}

expose! {
    Tool as StockadeOrder.Tool = Tool::ALL;
    Facing as StockadeOrder.Facing = &Facing::ALL;
    Outcome as StockadePlan.Verdict = &[Outcome("change"), Outcome("same"), Outcome("refused")];
    Reason as StockadePlan.Reason = Reason::ALL;
    Problem as StockadeRoom.Problem = Problem::ALL;
    RoleName as StockadeWorld.Role = &[RoleName("staff"), RoleName("inmate"), RoleName("public"), RoleName("visitor")];
    Mind as StockadePerson.Kind = Mind::ALL;
    Activity as StockadePerson.Activity = Activity::ALL;
    Concern as StockadeAlert.Concern = Concern::ALL;
    Urgency as StockadeAlert.Urgency = Urgency::ALL;
    GrantStanding as StockadeGrant.Standing = GrantStanding::ALL;
    Listed as StockadeList.Subject = Listed::ALL;
    Light as StockadeWorld.Light = Light::ALL;
    Thing as StockadeThing.Kind = Thing::ALL;
    Rarity as StockadeCard.Rarity = Rarity::ALL;
    Status as StockadeWalker.Status = Status::ALL;
}
