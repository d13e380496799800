//! What a tool offers, and what a plan costs.

use super::{Demolition, Plan, Tool};
use crate::catalog::{Catalog, Data, KindId, Look};
use crate::grid::Layer;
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
            Tool::Furnish => catalog.effects(kind),
            Tool::Floor if catalog.floors[kind].quality > 0 => {
                format!("Room quality +{}", catalog.floors[kind].quality)
            }
            Tool::Door => catalog.admission(kind),
            Tool::Demolish => Demolition::VARIANTS[usize::from(kind)].note().into(),
            _ => String::new(),
        }
    }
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
}
