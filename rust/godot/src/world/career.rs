//! A career: beginning and ending one, its money and its grants. These orders apply at once.

use super::StockadeWorld;
use crate::career::{StockadeFinances, StockadeGoal, StockadeGrant};
use godot::prelude::*;
use stockade_core::{Order, Scenario, Tool};

#[godot_api(secondary)]
impl StockadeWorld {
    /// Makes a sandbox a career, with money, builders and an end. With `funds` below 0 it has the
    /// money that it was imported with, or else the catalog's. There is then nothing to undo.
    #[func]
    fn begin_career(&mut self, #[opt(default = -1)] funds: i64) -> bool {
        let is_sandbox = self.read(|world| match world.is_career() {
            true => Err("it is a career already".into()),
            false => Ok(()),
        });
        let funds = (funds >= 0).then_some(funds);
        is_sandbox.and_then(|()| self.after_orders(|world| world.begin_career(funds))).is_some()
    }

    /// Makes a career go on as a sandbox, for good.
    #[func]
    fn end_career(&mut self) -> bool {
        self.give(|_| Ok(Order::new(Tool::EndCareer))).is_some()
    }

    /// Whether it is a career. If not, it is a sandbox.
    #[func]
    fn is_career(&self) -> bool {
        self.ask(|world| world.is_career())
    }

    /// Replaces `other` with a sandbox that has nobody in it, on which all that is built or planned
    /// here stands. Ask that about the rooms and ways that there will be.
    #[func(gd_self)]
    fn lend_plans(this: Gd<Self>, other: Option<Gd<Self>>) -> bool {
        let copy =
            this.bind().world().and_then(|it| it.as_planned().map_err(|why| why.to_string()));
        other.is_some_and(|mut other| other.bind_mut().replace(|| copy))
    }

    /// Whether it is kept free of disorder.
    #[func]
    fn is_peaceful(&self) -> bool {
        self.ask(|world| world.is_peaceful())
    }

    /// Keeps it free of disorder, or not.
    #[func]
    fn set_peaceful(&mut self, is_peaceful: bool) -> bool {
        let order = Order::new(Tool::Peaceful).with_kind(if is_peaceful { "on" } else { "off" });
        self.set("set_peaceful", |_| Ok(order))
    }

    /// The mission of each scenario that [method create_scenario] can make, the easiest first.
    #[func]
    fn get_scenarios() -> Array<Gd<StockadeGrant>> {
        let mission = |one: &Scenario| StockadeGrant::unstarted(one.name, &one.mission());
        Scenario::ALL.iter().map(mission).map(Gd::from_object).collect()
    }

    /// Replaces the world with a career that starts from a prison with a problem.
    #[func]
    fn create_scenario(&mut self, name: String, #[opt(default = "")] seed: GString) -> bool {
        self.replace(|| {
            let scenario = Scenario::find(&name).ok_or(format!("there is no scenario {name:?}"))?;
            scenario.start(&seed.to_string(), None).map_err(|why| why.to_string())
        })
    }

    /// `bankrupt`, `dismissed` or `won`, or blank if a career has not turned out yet.
    #[func]
    fn get_outcome(&self) -> String {
        self.ask(|world| world.career()?.outcome().map(<&str>::from)).unwrap_or_default().into()
    }

    /// How a career has gone: what players read for each fact, and its value.
    #[func]
    fn get_career_summary(&self) -> Dictionary<GString, GString> {
        let mut facts = Dictionary::new();
        for (label, value) in self.ask(|world| world.career_summary()) {
            facts.set(&GString::from(&label), &GString::from(&value));
        }
        facts
    }

    /// A career's money by cause and day, and how long it will last, or null in a sandbox. This
    /// reads each person, so a large world should not ask every frame.
    #[func]
    fn get_finances(&self) -> Option<Gd<StockadeFinances>> {
        self.ask(|world| Some(StockadeFinances::of(world, world.career()?)))
    }

    /// Adds to the loan.
    #[func]
    fn borrow(&mut self, amount: i64) -> bool {
        self.give(|_| Ok(Order { amount: Some(amount), ..Order::new(Tool::Borrow) })).is_some()
    }

    /// Pays some of it back.
    #[func]
    fn repay(&mut self, amount: i64) -> bool {
        self.give(|_| Ok(Order { amount: Some(amount), ..Order::new(Tool::Repay) })).is_some()
    }

    /// Has the state clear the debt, which it does once.
    #[func]
    fn take_bailout(&mut self) -> bool {
        self.give(|_| Ok(Order::new(Tool::Bailout))).is_some()
    }

    /// Every grant of a career, in the catalog's order.
    #[func]
    fn get_grants(&self) -> Array<Gd<StockadeGrant>> {
        self.ask(|world| {
            let ids = world.catalog().grants.entries().map(|grant| grant.0);
            ids.filter_map(|id| StockadeGrant::of(world, world.career()?, id)).collect()
        })
    }

    /// How each goal of one of those stands. This may read every room and person.
    #[func]
    fn get_checklist(&self, grant: String) -> Array<Gd<StockadeGoal>> {
        self.ask(|world| {
            let goals = world.catalog().grants.find(&grant).map(|id| world.checklist(id));
            goals.into_iter().flatten().map(StockadeGoal::of).collect()
        })
    }

    /// Whether fewer grants are under way than may be.
    #[func]
    fn has_room_for_grant(&self) -> bool {
        self.ask(|world| world.career().is_some_and(|it| it.has_room_for_grant(world.catalog())))
    }

    /// Takes on a grant that is on offer, for its advance.
    #[func]
    fn take_grant(&mut self, grant: String) -> bool {
        self.give(|_| Ok(Order::new(Tool::TakeGrant).with_kind(&grant))).is_some()
    }

    /// Gives one up, and its advance back.
    #[func]
    fn drop_grant(&mut self, grant: String) -> bool {
        self.give(|_| Ok(Order::new(Tool::DropGrant).with_kind(&grant))).is_some()
    }
}
