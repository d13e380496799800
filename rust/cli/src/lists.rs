//! What a world holds, a line or a JSON object for each: rooms, people, events and objects.

use crate::report::Report;
use serde_json::{Map, Value, json};
use std::io::{Result, Write};
use stockade_core::{Cell, Clock, Object, Person, Room, World};

fn place(Cell { x, y, level }: Cell) -> String {
    format!("({x}, {y}) on level {level}")
}

impl<W: Write> Report<W> {
    /// One by one, since there may be half a million.
    fn stream(&mut self, list: impl Iterator<Item = Value>) -> Result<()> {
        write!(self.out, "[")?;
        for (index, entry) in list.enumerate() {
            write!(self.out, "{}{entry}", if index == 0 { "" } else { "," })?;
        }
        writeln!(self.out, "]")
    }

    fn lines(&mut self, lines: impl Iterator<Item = String>, if_none: &str) -> Result<()> {
        let mut lines = lines.peekable();
        if lines.peek().is_none() {
            return writeln!(self.out, "{if_none}");
        }
        lines.try_for_each(|line| writeln!(self.out, "{line}"))
    }

    pub fn rooms(&mut self, world: &World, with_quality: bool) -> Result<()> {
        let mut rooms = world.rooms().list();
        rooms.sort_unstable();
        if self.json {
            return self.stream(rooms.iter().map(|room| {
                let mut json = room_json(world, room);
                with_quality.then(|| json["quality"] = world.quality(room).into());
                json
            }));
        }
        if rooms.is_empty() {
            return writeln!(self.out, "No rooms are painted.");
        }
        for room @ Room { anchor, kind, tiles, .. } in rooms {
            let kind = &world.catalog().rooms[kind];
            let verdict =
                if room.works() { "Works".into() } else { room.faults(world.catalog()).join(". ") };
            let verdict = if with_quality {
                format!("{verdict}. Quality {}", world.quality(&room))
            } else {
                verdict
            };
            let (x, y, level) = (anchor.x, anchor.y, anchor.level);
            writeln!(
                self.out,
                "{} at ({x}, {y}) on level {level}, {tiles} tile(s): {verdict}.",
                kind.label
            )?;
        }
        Ok(())
    }

    pub fn people(&mut self, world: &World) -> Result<()> {
        let (catalog, seed) = (world.catalog(), &world.state().seed);
        let trouble = |person: &Person| person.trouble.map(|trouble| trouble.sentence(catalog));
        let as_json = |person: Person| {
            let Cell { x, y, level } = person.body.cell();
            let needs =
                Map::from_iter(person.needs().map(|(need, points)| (need.into(), points.into())));
            json!({
                "id": person.id().0, "kind": catalog.agents.name(person.kind), "name": person.name(seed),
                "x": x, "y": y, "level": level, "activity": catalog.activities.name(person.activity_id()),
                "doing": person.doing(), "trouble": trouble(&person), "needs": needs,
            })
        };
        let as_text = |person: Person| {
            let (name, kind, at) = (
                person.name(seed),
                person.traits().label.to_lowercase(),
                place(person.body.cell()),
            );
            let why = trouble(&person).map_or(String::new(), |trouble| format!(" {trouble}."));
            format!("{name}, {kind}, at {at}: {}.{why}", person.doing())
        };
        match self.json {
            true => self.stream(world.people().map(as_json)),
            false => self.lines(world.people().map(as_text), "There is nobody."),
        }
    }

    pub fn events(&mut self, world: &World) -> Result<()> {
        if !self.json {
            let lines = world.events(0).map(|(event, text)| {
                format!("{}: {text}, at {}.", Clock::at(event.tick), place(event.cell()))
            });
            return self.lines(lines, "Nothing has happened yet.");
        }
        self.stream(world.events(0).map(|(event, text)| {
            let Cell { x, y, level } = event.cell();
            json!({"tick": event.tick, "kind": <&str>::from(event.kind), "text": text, "x": x, "y": y, "level": level})
        }))
    }

    pub fn objects(&mut self, world: &World) -> Result<()> {
        let catalog = world.catalog();
        let as_json = |object: Object| {
            let Cell { x, y, level } = object.piece.corner;
            let stock = Map::from_iter(
                object.stock().map(|(item, count)| (catalog.items.name(item).into(), count.into())),
            );
            json!({
                "id": object.id.0, "kind": catalog.furniture.name(object.piece.kind), "x": x, "y": y, "level": level,
                "facing": object.piece.facing, "stock": stock, "data": object.data(),
            })
        };
        let as_text = |object: Object| {
            let stock = object.stock().map(|(item, count)| {
                format!(", {count} {}", catalog.items[item].label.to_lowercase())
            });
            let label = &catalog.furniture[object.piece.kind].label;
            format!(
                "{label} {} at {}{}.",
                object.id.0,
                place(object.piece.corner),
                String::from_iter(stock)
            )
        };
        match self.json {
            true => self.stream(world.objects().map(as_json)),
            false => self.lines(world.objects().map(as_text), "There is no furniture."),
        }
    }
}

fn room_json(world: &World, room: &Room) -> Value {
    json!({
        "level": room.anchor.level,
        "kind": world.catalog().rooms.name(room.kind),
        "tiles": room.tiles,
        "anchor": [room.anchor.x, room.anchor.y],
        "problems": room.problems.iter().collect::<Vec<_>>(),
        "lacks": Vec::from_iter(room.lacks(world.catalog()).iter().map(|lack| lack.name(world.catalog()))),
    })
}
