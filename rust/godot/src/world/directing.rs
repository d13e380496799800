//! A game's own hand on its people, objects, money and data. These orders apply at once, so that
//! their answer is known.

use super::StockadeWorld;
use crate::{convert, data};
use godot::prelude::*;
use stockade_core::{Order, Tool};

#[godot_api(secondary)]
impl StockadeWorld {
    /// Puts someone of any of the catalog's kinds of agent in a cell, and returns their number for
    /// [method get_person], or 0 if they cannot stand there.
    #[func]
    fn spawn_person(&mut self, kind: String, cell: Vector3i) -> i64 {
        let plan = self.give(|_| Ok(at(Order::new(Tool::AddPerson).with_kind(&kind), cell)));
        plan.and_then(|plan| plan.newcomer()).map_or(0, |id| id.0 as i64)
    }

    /// Takes someone out of the world at once.
    #[func]
    fn remove_person(&mut self, person: i64) -> bool {
        self.give(|_| Ok(about(Tool::RemovePerson, person))).is_some()
    }

    /// Sends someone to a cell, to stay there for some `ticks`, or else until they are told otherwise.
    /// With no way there they wait for one. False if nobody could stand there.
    #[func]
    fn send_person(
        &mut self,
        person: i64,
        cell: Vector3i,
        #[opt(default = -1)] ticks: i64,
    ) -> bool {
        self.give(|_| Ok(at(assignment(person, ticks), cell))).is_some()
    }

    /// The same to the free spot that is nearest on foot, of a kind of furniture or else of room. It
    /// is theirs until they leave it, and while none is free they wait.
    #[func]
    fn send_to_nearest(
        &mut self,
        person: i64,
        kind: String,
        #[opt(default = -1)] ticks: i64,
    ) -> bool {
        self.give(|_| Ok(Order { nearest: Some(kind), ..assignment(person, ticks) })).is_some()
    }

    /// Has someone do one of the catalog's activities now, where its row says or at the object with
    /// an id. They queue and pay as usual, and then go on with its `next`.
    #[func]
    fn give_task(
        &mut self,
        person: i64,
        activity: String,
        #[opt(default = 0)] object: i64,
    ) -> bool {
        let object = (object != 0).then_some(object);
        let order = Order { object, ..about(Tool::Assign, person).with_kind(&activity) };
        self.give(|_| Ok(order)).is_some()
    }

    /// The same for an activity that has no `room`, at `place`: a cell, or the name of a kind of
    /// furniture or room whose nearest free spot they take.
    #[func]
    fn give_task_at(&mut self, person: i64, activity: String, place: Variant) -> bool {
        let order = about(Tool::Assign, person).with_kind(&activity);
        let order = match place.get_type() {
            VariantType::VECTOR3I => Ok(at(order, place.to())),
            VariantType::STRING | VariantType::STRING_NAME => {
                Ok(Order { nearest: Some(place.to_string()), ..order })
            }
            _ => Err(format!("a place is a Vector3i or the name of a kind, not {place}")),
        };
        self.give(|_| order).is_some()
    }

    /// Takes back where someone was sent or what they were told to do, so that they choose for
    /// themselves again.
    #[func]
    fn cancel_task(&mut self, person: i64) -> bool {
        self.give(|_| Ok(about(Tool::Assign, person))).is_some()
    }

    /// Sets one of someone's needs, from 0 to 100.
    #[func]
    fn set_need(&mut self, person: i64, need: String, points: i64) -> bool {
        let order = Order { amount: Some(points), ..about(Tool::SetNeed, person).with_kind(&need) };
        self.set("set_need", |_| Ok(order))
    }

    /// Sets someone's speed in hundredths of a tile in a tick, from 10 to 100. With 0 it is their
    /// kind's again.
    #[func]
    fn set_person_speed(&mut self, person: i64, speed: i64) -> bool {
        let order =
            Order { amount: (speed != 0).then_some(speed), ..about(Tool::SetSpeed, person) };
        self.set("set_person_speed", |_| Ok(order))
    }

    /// Makes the object with an id someone's own bed, in place of any that they have. With 0 they
    /// have none, until they next need one.
    #[func]
    fn set_bed(&mut self, person: i64, object: i64) -> bool {
        let order =
            Order { object: (object != 0).then_some(object), ..about(Tool::SetBed, person) };
        self.set("set_bed", |_| Ok(order))
    }

    /// Gives someone a [Dictionary] as their [member StockadePerson.data], in place of what they have.
    #[func]
    fn set_person_data(&mut self, person: i64, data: Variant) -> bool {
        self.set("set_person_data", |_| with_data(about(Tool::SetPersonData, person), &data))
    }

    /// The same for the object with an id.
    #[func]
    fn set_object_data(&mut self, object: i64, data: Variant) -> bool {
        self.set("set_object_data", |world| {
            let found = convert::object(world, object);
            let corner = found.ok_or(format!("There is no object {object}"))?.piece.corner;
            with_data(at(Order::new(Tool::SetData), convert::vector(corner)), &data)
        })
    }

    /// The same for the world as a whole, so that its save holds all of a game.
    #[func]
    fn set_data(&mut self, data: Variant) -> bool {
        self.set("set_data", |_| with_data(Order::new(Tool::SetWorldData), &data))
    }

    /// A copy of that.
    #[func]
    fn get_data(&self) -> VarDictionary {
        self.ask(|world| data::to_godot(&world.data()))
    }

    /// Sets how many of an item the object with an id holds, or with none the store that the whole
    /// world shares.
    #[func]
    fn set_stock(&mut self, item: String, count: i64, #[opt(default = 0)] object: i64) -> bool {
        let (amount, object) = (Some(count), (object != 0).then_some(object));
        self.set("set_stock", |_| {
            Ok(Order { amount, object, ..Order::new(Tool::SetStock).with_kind(&item) })
        })
    }

    /// How many of an item are in that store.
    #[func]
    fn get_stock(&self, item: String) -> u32 {
        self.ask(|world| world.catalog().items.find(&item).map_or(0, |id| world.ledger().stock(id)))
    }

    /// Adds to [method get_balance], or with less than 0 takes from it.
    #[func]
    fn add_money(&mut self, amount: i64) -> bool {
        self.give(|_| Ok(Order { amount: Some(amount), ..Order::new(Tool::AddMoney) })).is_some()
    }
}

fn about(tool: Tool, person: i64) -> Order {
    Order { person: Some(person), ..Order::new(tool) }
}

fn assignment(person: i64, ticks: i64) -> Order {
    Order { ticks: (ticks != -1).then_some(ticks), ..about(Tool::Assign, person) }
}

fn at(order: Order, cell: Vector3i) -> Order {
    Order { level: cell.y.into(), from: Some([cell.x.into(), cell.z.into()]), ..order }
}

fn with_data(order: Order, data: &Variant) -> Result<Order, String> {
    Ok(Order { data: Some(data::to_core(data)?.into()), ..order })
}
