//! Lists of people and rooms, and how needs stand.

use crate::{convert, world::Source};
use godot::prelude::*;
use stockade_core::NeedCounts;
use stockade_view::{Entry, List};

/// People or rooms in an order, from [method StockadeWorld.make_list]. Call [method refresh] in each
/// frame, and ask only for the rows that show. It is empty once its world is replaced.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeList {
    pub list: List,
    pub source: Source,
}

#[godot_api]
impl StockadeList {
    /// The headings, for the player.
    #[func]
    fn get_columns(&self) -> PackedStringArray {
        convert::strings(self.list.columns())
    }

    /// Sorts by a column, from the next [method refresh] on.
    #[func]
    fn sort_by(&mut self, column: i64, #[opt(default = false)] is_descending: bool) {
        self.list.sort_by(column.max(0) as usize, is_descending);
    }

    /// Keeps the rows that hold each word of a text, in any column and any case.
    #[func]
    fn set_search(&mut self, text: String) {
        self.list.search(&text);
    }

    /// Does a slice of the work of keeping it in order, or all of it after a new order or search.
    /// True if the rows have changed.
    #[func]
    fn refresh(&mut self) -> bool {
        self.source.ask(|world| self.list.refresh(world))
    }

    /// How many rows there are.
    #[func]
    fn get_count(&self) -> i64 {
        self.source.ask(|_| self.list.entries().len() as i64)
    }

    /// A row's words as they are now, one for each column. They are blank for someone who has left.
    #[func]
    fn get_row(&self, index: i64) -> PackedStringArray {
        let row = self.source.ask(|world| Some(self.list.row(world, self.entry(index)?)));
        convert::strings(row.unwrap_or_default())
    }

    /// Where a row's person or room is.
    #[func]
    fn get_cell(&self, index: i64) -> Vector3i {
        self.source
            .ask(|world| self.entry(index)?.cell(world))
            .map(convert::vector)
            .unwrap_or_default()
    }

    /// A row's person, for [method StockadeWorld.get_person], or 0 for a room.
    #[func]
    fn get_person(&self, index: i64) -> i64 {
        if let Some(Entry::Person(id)) = self.entry(index) { id.0 as i64 } else { 0 }
    }
}

impl StockadeList {
    fn entry(&self, index: i64) -> Option<Entry> {
        self.list.entries().get(usize::try_from(index).ok()?).copied()
    }
}

/// How one need stood when asked, among all who have it.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct StockadeNeed {
    /// Its name in the catalog.
    #[var(no_set)]
    name: GString,
    /// The name that players read.
    #[var(no_set)]
    label: GString,
    /// How many go without.
    #[var(no_set)]
    unmet: u32,
    /// How many others have under half.
    #[var(no_set)]
    low: u32,
    /// The rest.
    #[var(no_set)]
    met: u32,
}

impl StockadeNeed {
    pub fn of(
        name: &str,
        label: &str,
        NeedCounts { unmet, low, met }: NeedCounts,
    ) -> Gd<StockadeNeed> {
        Gd::from_object(StockadeNeed { name: name.into(), label: label.into(), unmet, low, met })
    }
}
