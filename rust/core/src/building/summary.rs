//! What a tool offers, and what a plan costs.

use super::{Demolition, Plan, Reason, Tool};
use crate::catalog::{Activity, Catalog, Data, KindId, Look, Mind};
use crate::grid::{Bitmap, Layer};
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
            Tool::Hire => staff_note(catalog, self.kinds(catalog)[usize::from(kind)].name),
            Tool::Demolish => Demolition::VARIANTS[usize::from(kind)].note().into(),
            _ => String::new(),
        }
    }
}

/// Such as `Cooking, carrying meals. $100 a day in a career`.
fn staff_note(catalog: &Catalog, name: &str) -> String {
    let Some(kind) = catalog.agents.find(name).map(|id| &catalog.agents[id]) else {
        return String::new();
    };
    let given = match kind.mind {
        Mind::Guard => &[Activity::Patrolling, Activity::Escorting][..],
        Mind::Builder => &[Activity::Constructing, Activity::Demolishing],
        _ => &[],
    };
    let work = given.iter().map(|&known| catalog.id_of(known)).chain(kind.pastimes.ids()).take(2);
    let work =
        Vec::from_iter((0..).zip(work).map(|(nth, id)| match &catalog.activities[id].doing {
            doing if nth == 0 => doing.clone(),
            doing => doing.to_lowercase(),
        }));
    let wage = (kind.wage > 0)
        .then(|| format!("{} a day in a career", crate::text::money(kind.wage.into())));
    Vec::from_iter((!work.is_empty()).then(|| work.join(", ")).into_iter().chain(wage)).join(". ")
}

impl Plan {
    pub(crate) fn warn(&mut self, warning: &str) {
        self.warnings.push(warning.into());
    }

    /// What the world charges for it, or would if there were the money. Below 0 it is a refund. In a
    /// sandbox it is 0.
    pub fn cost(&self) -> i64 {
        self.cost
    }

    /// Whether there is the money for all of it.
    pub fn is_affordable(&self) -> bool {
        self.lacking.is_none()
    }

    /// Half a building is worse than none, so every tile that would change is refused.
    pub(crate) fn refuse_as_too_dear(&mut self, balance: i64) {
        for block in self.blocks.iter_mut().filter(|block| !block.changed.is_empty()) {
            block
                .refused
                .push((Reason::CannotAfford, std::mem::replace(&mut block.changed, Bitmap::EMPTY)));
            block.after = block.before.clone();
        }
        (self.lacking, self.warnings) = (Some(balance), Vec::new());
    }

    /// Hires only as many as there is money for.
    pub(crate) fn refuse_hires(&mut self, affordable: usize, balance: i64) {
        if affordable < self.people.0 {
            (affordable == 0).then(|| self.refuse_as_too_dear(balance));
            (self.lacking, self.unhired) = (Some(balance), (self.people.0 - affordable) as u32);
            self.people.0 = affordable;
        }
    }

    /// The catalog's `price` of all that it builds, less that of all that it removes, for a game that
    /// charges by its own rules.
    pub fn price(&self) -> i64 {
        let of_layer = |layer: Layer| {
            let net = |(kind, [added, removed]): (KindId, [u32; 2])| {
                i64::from(layer.price(&self.catalog, kind))
                    * (i64::from(added) - i64::from(removed))
            };
            self.turnover(layer).into_iter().map(net).sum::<i64>()
        };
        [Layer::Floor, Layer::Wall, Layer::Door, Layer::StairsUp, Layer::Furniture, Layer::Paint]
            .into_iter()
            .map(of_layer)
            .sum()
    }
}
