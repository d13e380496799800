//! Random orders that are aimed at what a world holds.

use crate::random::Dice;
use stockade_core::{Cell, KEEP_TILE, Layer, Order, Rect, Thing, Tool, WalkerId, World};

impl Dice {
    /// An edit on, ahead of or around someone, or an order for the prison.
    pub fn meddling(&mut self, world: &World) -> Order {
        let people = Vec::from_iter(crate::worlds::room_users(world));
        if people.is_empty() || self.percent(8) {
            return match self.below(6) {
                0 => Order::new(Tool::Hire),
                1 => Order::new(Tool::LayOff),
                2 => Order::new(Tool::Intake).with_kind(self.pick(&["open", "open", "closed"])),
                3 => Order::new(Tool::Admit).with_count(5),
                _ => Order {
                    hour: Some(world.clock().hour() as i64),
                    ..Order::new(Tool::Schedule)
                        .with_kind(self.pick(&Tool::Schedule.kinds(world.catalog())).name)
                },
            };
        }
        let person = self.pick(&people);
        let route: Vec<Cell> = person.body.route().collect();
        let stairs =
            route.iter().copied().find(|&cell| world.grid().get(Layer::StairsUp, cell).is_some());
        let bed = person.bed();
        let ahead = self.pick(&route);
        let cell = self
            .pick(&[Some(route[0]), Some(person.body.steps()[2]), Some(ahead), stairs, bed])
            .unwrap_or(route[0]);
        let (tile, reach) = ([cell.x, cell.y], self.pick(&[0, 0, 1, 3]));
        let around =
            |tool| Order::drag(tool, cell.level, tile.map(|n| n - reach), tile.map(|n| n + reach));
        match self.below(14) {
            0..3 => around(Tool::Wall),
            3..5 => {
                around(Tool::Demolish).with_kind(self.pick(&["structures", "furniture", "all"]))
            }
            5 => Order::click(Tool::Door, cell.level, tile)
                .with_kind(self.pick(&["door", "cell", "staff"])),
            6 => Order::click(Tool::Stairs, cell.level, tile),
            7 => Order::click(Tool::Furnish, cell.level, tile),
            8 => Order::drag(Tool::Move, cell.level, tile, [cell.x + 1, cell.y]),
            9 => around(Tool::Paint).with_kind(self.pick(&["cell", "yard", "holding_cell"])),
            _ => Order::new(Tool::Undo),
        }
    }

    /// An order of any tool.
    pub fn any_order(&mut self, world: &World) -> Order {
        let size = world.grid().size();
        let cell = Cell { level: 0, ..self.cell(size) };
        let (tile, walker) = ([cell.x, cell.y], WalkerId::new(1 + self.below(6) as u32).unwrap());
        let far = tile.map(|along| along + self.below(25) - 12);
        let order = match self.below(23) {
            20.. => return self.direction(world),
            0..5 => return self.order(size),
            5..9 => return self.meddling(world),
            9 | 10 => return self.touch(world, cell),
            11 => return self.stamp(world, Rect::spanning(tile, far)),
            12 | 13 => Order::new(self.pick(&[Tool::Undo, Tool::Undo, Tool::Redo])),
            14 => Order::for_walker(self.pick(&[Tool::Spawn, Tool::Send]), walker, Some(cell)),
            15 if self.percent(30) => return self.data(world, cell),
            15 => self
                .pick(&[
                    &Order::for_walker(Tool::Dismiss, walker, None),
                    &Order::new(Tool::Light),
                    &Order::new(Tool::Peaceful),
                    &Order::new(Tool::Reel),
                ])
                .clone(),
            16 | 17 => Order::click(
                self.pick(&[Tool::Flowers, Tool::Tree, Tool::Villager, Tool::Pick]),
                0,
                tile,
            ),
            _ => Order::drag(
                self.pick(&[
                    Tool::Floor,
                    Tool::Wall,
                    Tool::Demolish,
                    Tool::Demolish,
                    Tool::Copy,
                    Tool::Cancel,
                    Tool::Hurry,
                    Tool::Sketch,
                ]),
                0,
                tile,
                far,
            ),
        };
        match order.tool.kinds(world.catalog()).as_slice() {
            [] => order,
            kinds => order.with_kind(self.pick(kinds).name),
        }
    }

    /// An order such as a game's script gives: about anyone, an object, or many tiles.
    pub fn direction(&mut self, world: &World) -> Order {
        loop {
            let order = self.guess_direction(world);
            if order.check(world.catalog()).is_ok() {
                return order;
            }
        }
    }

    fn guess_direction(&mut self, world: &World) -> Order {
        use Tool::*;
        let catalog = world.catalog();
        let people = Vec::from_iter(world.people().map(|one| one.id().0 as i64).chain([7]));
        let objects = Vec::from_iter(world.objects().map(|one| one.id.0.into()).chain([9999]));
        let (person, object) = (Some(self.pick(&people)), Some(self.pick(&objects)));
        let near = world.people().nth(self.below(people.len() as i32) as usize);
        let cell = near.map_or(self.cell(world.grid().size()), |one| one.body.cell());
        let (tile, amount) = ([cell.x, cell.y], Some(self.below(101).into()));
        let data = crate::worlds::set_data(cell, self.below(99)).data;
        let places = [Furnish.kinds(catalog), Paint.kinds(catalog)].concat();
        let order = match self.below(24) {
            0 | 1 => Order::click(AddPerson, cell.level, tile),
            2 => Order { person, ..Order::new(RemovePerson) },
            3 => Order { person, amount, ..Order::new(SetNeed) },
            4 => Order { person, amount: amount.filter(|&n| n > 20), ..Order::new(SetSpeed) },
            5 => Order { person, data, ..Order::new(SetPersonData) },
            23 => {
                Order { person, object: object.filter(|_| self.percent(80)), ..Order::new(SetBed) }
            }
            6 => Order { data, ..Order::new(SetWorldData) },
            7 if world.is_career() => {
                Order::new(self.pick(&[Borrow, Repay, Bailout, TakeGrant, DropGrant]))
            }
            7 => Order { amount, ..Order::new(AddMoney) },
            8 => {
                let object = object.filter(|_| self.percent(70));
                Order { object, amount: Some(self.below(8).into()), ..Order::new(SetStock) }
            }
            9 => {
                let tiles = Some((0..6).map(|_| self.pick(&[0, 1, 1, KEEP_TILE])).collect());
                Order { tiles, ..Order::drag(SetTiles, cell.level, tile, [cell.x + 2, cell.y + 1]) }
            }
            10..13 => return Order { person, ..Order::new(Assign) },
            13..16 => Order { person, ..Order::click(Assign, cell.level, tile) },
            16..19 => Order {
                person,
                nearest: Some(self.pick(&places).name.into()),
                ..Order::new(Assign)
            },
            19..21 => Order { person, object, ..Order::new(Assign) },
            _ => Order { person, ..Order::new(Assign) },
        };
        let is_assignment = order.tool == Assign;
        let ticks = amount.filter(|_| is_assignment && self.percent(50));
        match order.tool.kinds(catalog).as_slice() {
            kinds if kinds.is_empty() || (is_assignment && self.percent(15)) => {
                Order { ticks, ..order }
            }
            kinds => Order { ticks, ..order.with_kind(self.pick(kinds).name) },
        }
    }

    fn data(&mut self, world: &World, cell: Cell) -> Order {
        let pieces = world.objects().map(|object| object.piece.corner).take(50);
        crate::worlds::set_data(self.pick(&Vec::from_iter(pieces.chain([cell]))), self.below(99))
    }

    fn touch(&mut self, world: &World, cell: Cell) -> Order {
        let size = world.grid().size();
        let creatures = world.nature().creatures_near(size, size.rect());
        let creatures =
            creatures.map(|one| (Thing::Wild(one.species), one.number.into(), one.cell()));
        let people = crate::worlds::room_users(world)
            .map(|one| (Thing::Person, one.id().0, one.body.cell()));
        let villagers =
            world.villagers().map(|(body, one)| (Thing::Villager, one.number.into(), body.cell()));
        let plants = crate::worlds::cells_of(world, |chunk| *chunk.any(Layer::Plant));
        let plants = plants
            .into_iter()
            .take(20)
            .flat_map(|cell| [(Thing::Tree, 0, cell), (Thing::Flower, 0, cell)]);
        let anything = Thing::ALL.iter().map(|&thing| (thing, 1, cell));
        let (thing, number, cell) = self.pick(&Vec::from_iter(
            creatures.chain(people).chain(villagers).chain(plants).chain(anything),
        ));
        Order::touch(thing, number, cell)
    }

    fn stamp(&mut self, world: &World, area: Rect) -> Order {
        let source = self.cell(world.grid().size());
        let copy = Order::drag(Tool::Copy, 0, [source.x, source.y], [source.x + 6, source.y + 5])
            .with_kind("all");
        world
            .copy(&copy)
            .map_or(copy, |blueprint| Order::stamp(&blueprint.turned(), world.catalog(), 0, area))
    }
}
