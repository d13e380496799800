//! Tools and plans in words for the player, for the ghost's label and the command line alike.

use super::{Counts, Demolition, Plan, Reaction, Reason, Tool};
use crate::catalog::{Catalog, Data, KindId, Look, Thing};
use crate::grid::{Bitmap, Chunk, Layer};
use crate::rooms::Room;
use strum::VariantArray;

impl Tool {
    /// The kinds to offer a player, each with what it asks for or does, which may be blank.
    pub fn choices(self, catalog: &Catalog) -> Vec<(Look<'_>, String)> {
        (0..).zip(self.kinds(catalog)).map(|(id, look)| (look, self.note(catalog, id))).collect()
    }

    /// The `price` and `data` of one of its kinds, if that is a row of the catalog.
    pub fn price_and_data<'a>(self, catalog: &'a Catalog, kind: &str) -> Option<(u32, &'a Data)> {
        macro_rules! of {
            ($section:ident) => {{
                let row = &catalog.$section[catalog.$section.find(kind)?];
                Some((row.price, &row.data))
            }};
        }
        match self {
            Tool::Floor | Tool::Building => of!(floors),
            Tool::Wall => of!(walls),
            Tool::Door => of!(doors),
            Tool::Paint | Tool::Fill | Tool::Room => of!(rooms),
            Tool::Furnish => of!(furniture),
            Tool::Spawn => of!(roles),
            Tool::Schedule => of!(slots),
            Tool::Hire | Tool::LayOff | Tool::AddPerson => of!(agents),
            Tool::Assign => of!(activities),
            Tool::SetNeed => of!(needs),
            Tool::SetStock => of!(items),
            _ => None,
        }
    }

    fn note(self, catalog: &Catalog, kind: KindId) -> String {
        match self {
            Tool::Paint | Tool::Fill | Tool::Room => Room::needs(catalog, kind),
            Tool::Furnish => furniture_note(catalog, kind),
            Tool::Door => catalog.admission(kind),
            Tool::Demolish => Demolition::VARIANTS[usize::from(kind)].note().into(),
            _ => String::new(),
        }
    }
}

fn furniture_note(catalog: &Catalog, kind: KindId) -> String {
    let rooms = (0..).zip(catalog.rooms.iter());
    let users = rooms.filter(|&(room, _)| catalog.rooms[room].furniture.of(kind) > 0);
    let labels: Vec<String> = users.map(|(_, (_, room))| room.label.to_lowercase()).collect();
    if labels.is_empty() { String::new() } else { format!("For: {}", labels.join(", ")) }
}

impl Plan {
    /// The catalog's `price` of all that it builds, less that of all that it removes.
    pub fn cost(&self, catalog: &Catalog) -> i64 {
        let of_layer = |(layer, price): (Layer, &dyn Fn(KindId) -> u32)| {
            let net = |(kind, [added, removed]): (KindId, [u32; 2])| {
                i64::from(price(kind)) * (i64::from(added) - i64::from(removed))
            };
            self.turnover(layer).into_iter().map(net).sum::<i64>()
        };
        let prices: [(Layer, &dyn Fn(KindId) -> u32); 5] = [
            (Layer::Floor, &|kind| catalog.floors[kind].price),
            (Layer::Wall, &|kind| catalog.walls[kind].price),
            (Layer::Door, &|kind| catalog.doors[kind].price),
            (Layer::Furniture, &|kind| catalog.furniture[kind].price),
            (Layer::Paint, &|kind| catalog.rooms[kind].price),
        ];
        prices.into_iter().map(of_layer).sum()
    }

    /// The size and the counts, such as `8 × 5: 20 to build, 2 already so`.
    pub fn headline(&self) -> String {
        let (counts, bounds, (done, asked)) = (self.counts(), self.bounds(), self.people);
        let verb = match self.tool {
            _ if self.objection.is_some() => return "It cannot be done".into(),
            Tool::RemovePerson => return "They leave".into(),
            Tool::Assign if bounds.is_empty() => return "They are told".into(),
            Tool::SetNeed
            | Tool::SetBed
            | Tool::SetSpeed
            | Tool::SetPersonData
            | Tool::SetWorldData
            | Tool::SetStock
            | Tool::AddMoney => return "It is set".into(),
            Tool::Copy => return format!("Copy {} × {}", bounds.width, bounds.height),
            Tool::Pick => {
                return format!(
                    "Pick: {}",
                    self.caption.as_deref().unwrap_or("nothing is built here")
                );
            }
            Tool::Furnish | Tool::Move => return self.furniture_headline(&counts).into(),
            Tool::Schedule => return "The timetable is set".into(),
            Tool::Light => return "The light is set".into(),
            Tool::Flowers | Tool::Tree | Tool::Villager | Tool::Touch | Tool::Reel => {
                return self.living_headline(&counts);
            }
            Tool::Intake => return "Intake is set".into(),
            Tool::Admit if self.falls_short() => {
                return format!("{done} of {asked} admitted: no more beds are free");
            }
            Tool::Admit => return format!("{done} admitted"),
            Tool::Hire => return format!("{done} of {asked} hired"),
            Tool::LayOff => return format!("{done} of {asked} laid off"),
            Tool::Undo | Tool::Redo if bounds.is_empty() => {
                return self.caption.clone().unwrap_or(format!("Nothing to {}", self.tool.name()));
            }
            Tool::Send if bounds.is_empty() => return "There is no such walker".into(),
            Tool::Dismiss => return "The walker leaves".into(),
            tool => tool.verb(),
        };
        let mut parts = match counts.changed {
            0 => vec![format!("nothing {verb}")],
            changed => vec![format!("{changed} {verb}")],
        };
        if counts.same > 0 && !matches!(self.tool, Tool::Demolish | Tool::Erase) {
            parts.push(format!("{} already so", counts.same));
        }
        if counts.refused() > 0 {
            parts.push(format!("{} skipped", counts.refused()));
        }
        let size = self.caption.clone().unwrap_or(format!("{} × {}", bounds.width, bounds.height));
        format!("{size}: {}", parts.join(", "))
    }

    fn living_headline(&self, counts: &Counts) -> String {
        match (self.tool, self.reaction, counts.changed) {
            (_, Some(Reaction { thing: Thing::Tree, touches_left: Some(left), .. }), _) => {
                return format!("{} ({} to go)", Thing::Tree.deed(), left + 1);
            }
            (_, Some(reaction), _) => reaction.thing.deed(),
            (Tool::Reel, ..) if self.falls_short() => "Nothing is on the hook",
            (Tool::Reel, ..) => "The line is reeled in",
            (Tool::Touch, ..) => "Nothing answers",
            (Tool::Villager, _, 0) => "Nobody can settle here",
            (Tool::Villager, ..) => "A new villager starts here",
            (.., 0) if counts.same > 0 => "Planted already",
            (.., 0) => "Nothing would grow here",
            (Tool::Tree, ..) => "A tree goes here",
            (.., flowers) => return format!("{flowers} to plant"),
        }
        .into()
    }

    fn furniture_headline(&self, counts: &Counts) -> &'static str {
        match (self.tool, counts.reasons.first()) {
            (_, Some((Reason::NoFurniture, _))) => "Nothing to move",
            (_, Some(_)) => "It does not fit here",
            _ if counts.changed > 0 => "It fits here",
            (Tool::Move, _) => "Drag it to move it",
            _ => "It is here already",
        }
    }

    /// A line for each reason, with its count when the order covers several tiles, and then for any
    /// harm that a stamp does.
    pub fn reasons(&self) -> Vec<String> {
        let counts = self.counts();
        let is_one_thing = matches!(self.tool, Tool::Furnish | Tool::Move);
        let several = !is_one_thing && counts.changed + counts.same + counts.refused() > 1;
        let line = |&(reason, tiles): &(Reason, u32)| match several {
            true => format!("{} ({tiles})", reason.sentence()),
            false => reason.sentence().into(),
        };
        counts
            .reasons
            .iter()
            .map(line)
            .chain(self.warnings.iter().chain(&self.objection).cloned())
            .collect()
    }

    /// Says what plants it clears, or points to the demolition mode that would take something when
    /// the chosen one does not.
    pub fn advice(&self) -> Option<String> {
        let cleared = [("tree", Chunk::trees as fn(&Chunk) -> Bitmap), ("flower", Chunk::flowers)]
            .map(|(name, tiles)| {
                let blocks = self.blocks.iter().filter(|block| block.before.has(Layer::Plant));
                let count: u32 =
                    blocks.map(|block| (tiles(&block.before) - tiles(&block.after)).count()).sum();
                (count > 0).then(|| format!("{count} {name}{}", if count == 1 { "" } else { "s" }))
            });
        if cleared != [None, None] && self.tool != Tool::Touch {
            return Some(format!(
                "Clears {}",
                Vec::from_iter(cleared.into_iter().flatten()).join(" and ")
            ));
        }
        self.better_mode
            .map(|mode| format!("Choose “{}” to remove what is here", mode.look().label))
    }
}
