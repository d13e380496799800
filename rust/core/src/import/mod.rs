//! Makes a world from a Prison Architect save: see docs/import.md.

mod contents;
mod equivalents;
mod fittings;
mod furniture;
mod ground;
mod meals;
mod people;
mod summary;
mod syntax;
mod trial;
mod ways;

pub use summary::{Outcome, Summary, Tally};

use crate::grid::{Cell, SizeError};
use crate::text::{TextError, read_limited};
use crate::world::World;
use contents::Contents;
use foldhash::HashMap;
use std::io::Read;

/// Why a file gave no world.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    /// It could not be read, or is past the size limit.
    #[error(transparent)]
    Unread(#[from] TextError),
    /// It gives no size of map.
    #[error("this is not a Prison Architect save")]
    Foreign,
    /// It ends too soon.
    #[error("the save is truncated: its end is missing")]
    Truncated,
    /// It is past the limit of nesting.
    #[error("its blocks are nested more than {} deep", syntax::MAX_DEPTH)]
    TooDeep,
    /// A line is wrong.
    #[error("line {0}: {1}")]
    Malformed(usize, &'static str),
    /// Its map is too large or too small.
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// A world in the making.
struct Import<'a> {
    contents: &'a Contents<'a>,
    world: World,
    summary: Summary,
    /// The save's number for the room that each painted tile is in.
    room_ids: HashMap<Cell, i64>,
}

/// Reads a save. `name` becomes the world's seed.
pub fn import_prison_architect(
    source: impl Read,
    name: &str,
) -> Result<(World, Summary), ImportError> {
    let bytes = read_limited(source)?;
    // People's names may be in the code page of Windows.
    let text = match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => text,
        _ => encoding_rs::WINDOWS_1252.decode(&bytes).0,
    };
    let contents = Contents::read(&text)?;
    let mut import = Import::lay_ground(&contents, name)?;
    import.raise_bars();
    import.hang_doors();
    import.furnish(true);
    import.add_tables(import.prisoners().len());
    import.relax_rules();
    import.let_food_in();
    import.furnish(false);
    import.plant_trees();
    import.set_timetable();
    import.bring_inmates();
    import.bring_staff();
    import.try_meals();
    for object in contents.objects.iter().filter(|one| equivalents::object(one.kind).is_none()) {
        import.summary.note(Outcome::NoEquivalent, object.kind, "", 1);
    }
    for section in &contents.other_sections {
        import.summary.note(Outcome::UnreadSection, section, "", 1);
    }
    Ok((import.world, import.summary))
}

/// An order for one tile.
fn at(tool: crate::Tool, cell: Cell) -> crate::Order {
    crate::Order::click(tool, 0, [cell.x, cell.y])
}

impl<'a> Import<'a> {
    /// The objects for which `wanted` gives something, given their equivalent.
    fn objects<T>(
        &self,
        wanted: impl Fn(equivalents::Object) -> Option<T>,
    ) -> Vec<(&'a contents::Object<'a>, T)> {
        let objects = self.contents.objects.iter();
        objects
            .filter_map(|object| Some((object, wanted(equivalents::object(object.kind)?)?)))
            .collect()
    }

    /// Whether it changed anything. It is kept out of the undo history.
    fn apply(&mut self, order: crate::Order) -> bool {
        self.world
            .apply(&crate::Order { permanent: true, ..order })
            .is_ok_and(|plan| plan.changes_anything())
    }
}

impl contents::Object<'_> {
    fn cell(&self) -> Option<Cell> {
        self.middle.map(|[x, y]| Cell::new(x.floor() as i32, y.floor() as i32, 0))
    }

    fn facing(&self) -> crate::Facing {
        use crate::Facing::*;
        let [east, south] = self.ahead;
        // A save leaves out a component that has its usual value, even when the other is whole.
        if east.abs() > 0.7 {
            [West, East][usize::from(east > 0.0)]
        } else {
            [North, South][usize::from(south > 0.0)]
        }
    }
}
