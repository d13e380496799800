//! A plan in words for the player, for the ghost's label and the command line alike.

use super::naming::{GROWING, STANDING, listed, one, some};
use super::{Counts, Plan, Reaction, Reason, Tool};
use crate::catalog::Thing;
use crate::grid::{Layer, Rect};
use crate::text::counted;

impl Plan {
    /// What it does, such as `Build 22 walls (8 × 5)`, or that it does nothing.
    pub fn headline(&self) -> String {
        use Tool::*;
        let (holds, bounds, (done, asked)) = (self.changes_anything(), self.bounds(), self.people);
        let caption = self.caption.as_deref();
        match self.tool {
            _ if self.objection.is_some() => "It cannot be done",
            _ if !self.is_affordable() && done == 0 => "You cannot afford this",
            Cancel if holds => return format!("Cancel the plans on {}", self.tiles_changed()),
            Hurry if holds => return format!("Hurry the work on {}", self.tiles_changed()),
            Cancel | Hurry => "Nothing is planned here",
            Sketch if super::cancelling::is_erasing(self.kind) => match holds {
                true => return format!("Rub out {}", self.tiles_changed()),
                false => "Nothing is drawn here",
            },
            Sketch => return format!("Sketch {} × {}", bounds.width, bounds.height),
            Floor | Wall | Door | Stairs | Furnish | Move | Paint | Fill | Erase | Demolish
            | Stamp | SetTiles | Building | Room => {
                return if holds { self.deed(bounds) } else { self.no_deed() };
            }
            Undo | Redo if bounds.is_empty() => {
                return caption.map_or(format!("Nothing to {}", self.tool.name()), Into::into);
            }
            Undo if holds => return format!("Undone on {}", self.tiles_changed()),
            Redo if holds => return format!("Redone on {}", self.tiles_changed()),
            Undo => "It cannot be undone",
            Redo => "It cannot be redone",
            Copy => return format!("Copy {} × {}", bounds.width, bounds.height),
            Pick => return format!("Pick: {}", caption.unwrap_or("nothing is built here")),
            Flowers | Tree | Villager | Touch | Reel => return self.living_headline(),
            Spawn | AddPerson if holds => "They start here",
            Spawn | AddPerson => "Nobody can stand here",
            Send if bounds.is_empty() => "There is no such walker",
            Assign if bounds.is_empty() => "They are told",
            Send | Assign if holds => "They head here",
            Send | Assign => "Nobody can walk here",
            Dismiss => "The walker leaves",
            RemovePerson => "They leave",
            SetData if !holds => "Nothing here can hold data",
            SetData | SetNeed | SetBed | SetSpeed | SetPersonData | SetWorldData | SetStock
            | AddMoney | Peaceful => "It is set",
            Borrow => "The bank lends it",
            Repay => "The bank is repaid",
            Bailout => "The state clears the debt",
            TakeGrant => "The grant is taken",
            DropGrant => "The grant is dropped",
            EndCareer => "It goes on as a sandbox",
            Schedule => "The timetable is set",
            Light => "The light is set",
            Intake => "Intake is set",
            Admit if self.falls_short() => {
                return format!("{done} of {asked} admitted: no more beds are free");
            }
            Admit => return format!("{done} admitted"),
            Hire => return format!("{done} of {asked} hired"),
            LayOff => return format!("{done} of {asked} laid off"),
        }
        .into()
    }

    /// What it costs or gives back, unless that is nothing.
    pub fn bill(&self) -> Option<String> {
        let verb = if self.cost < 0 { "Refunds" } else { "Costs" };
        (self.cost != 0).then(|| format!("{verb} {}", crate::text::money(self.cost.abs())))
    }

    fn tiles_changed(&self) -> String {
        counted(self.blocks.iter().map(|block| block.changed.count() as usize).sum(), "tile")
    }

    /// Such as `a cell`.
    fn room(&self) -> String {
        one(&self.catalog.rooms[self.kind].label.to_lowercase())
    }

    /// For an order to tiles that changes some.
    fn deed(&self, bounds: Rect) -> String {
        let sides = format!("{} × {}", bounds.width, bounds.height);
        let size =
            if bounds.width.min(bounds.height) > 1 { format!(" ({sides})") } else { "".into() };
        let added = |layer| listed(&self.added(layer));
        match self.tool {
            Tool::Floor => format!("Lay {}{size}", added(Layer::Floor)),
            Tool::Wall => format!("Build {}{size}", added(Layer::Wall)),
            Tool::Door if self.added(Layer::Door).is_empty() => "Turn the door".into(),
            Tool::Door => format!("Put in {}", added(Layer::Door)),
            Tool::Stairs => "Build stairs to the level above".into(),
            Tool::Furnish => format!("Place {}", added(Layer::Furniture)),
            Tool::Move => "Move it here".into(),
            Tool::Building => format!("Put up a building ({sides})"),
            Tool::Room if self.raises_walls() => {
                let Rect { width, height, .. } = bounds.grown(-1);
                format!("Build {}, {width} × {height} inside", self.room())
            }
            Tool::Paint | Tool::Fill | Tool::Room => {
                format!("Make this {} ({})", self.room(), self.tiles_changed())
            }
            Tool::Erase => format!("Take {} out of any room", self.tiles_changed()),
            Tool::Demolish => match self.demolished()[..] {
                [] => format!("Clear {}", listed(&self.removed(&GROWING))),
                ref things => format!("Demolish {}", listed(things)),
            },
            Tool::Stamp => format!("Build {}", self.caption.as_deref().unwrap_or(&sides)),
            _ => format!("Change {}", self.tiles_changed()),
        }
    }

    fn demolished(&self) -> Vec<String> {
        [self.removed(&STANDING), self.removed(&[Layer::Floor])].concat()
    }

    /// For one that changes none.
    fn no_deed(&self) -> String {
        let Counts { same, reasons, .. } = self.counts();
        match (self.tool, reasons.first().map(|reason| reason.0)) {
            _ if self.awaits_drag() => {
                return format!("Drag out {}, or click inside walls", self.room());
            }
            (Tool::Demolish, _) => "Nothing to demolish here",
            (Tool::Erase, _) => "No room is marked here",
            (Tool::Move, Some(Reason::NoFurniture)) => "Nothing to move",
            (Tool::Move, None) => "Drag it to move it",
            (Tool::Furnish | Tool::Move, Some(_)) => "It does not fit here",
            (Tool::Paint | Tool::Fill | Tool::Room, None) => {
                return format!("This is {} already", self.room());
            }
            (Tool::Paint | Tool::Fill | Tool::Room, _) => {
                return format!("This cannot be {}", self.room());
            }
            (_, None) => "It is here already",
            _ if same > 0 => "No more can be built here",
            _ => "It cannot be built here",
        }
        .into()
    }

    fn living_headline(&self) -> String {
        let counts = self.counts();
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
            (.., flowers) => return format!("Plant {}", some(flowers, "flower")),
        }
        .into()
    }

    /// A line for each reason, with its count when only a part of the order is skipped, and then one
    /// for each warning.
    pub fn reasons(&self) -> Vec<String> {
        if let Some(balance) = self.lacking {
            return vec![format!(
                "{}: you have {}",
                Reason::CannotAfford.sentence(),
                crate::text::money(balance)
            )];
        }
        if self.blocks.iter().all(|block| block.refused.is_empty()) || self.awaits_drag() {
            return self.warnings.iter().chain(&self.objection).cloned().collect();
        }
        let counts = self.counts();
        let is_partial = counts.changed + counts.same > 0 || counts.reasons.len() > 1;
        let line = |&(reason, tiles): &(Reason, u32)| {
            let named = self.obstacles.as_deref().filter(|_| reason == Reason::Occupied);
            let sentence = named.unwrap_or(reason.sentence());
            let pieces =
                || tiles / u32::from(self.catalog.furniture[self.kind].size.iter().product::<u8>());
            match self.tool {
                _ if !is_partial => sentence.into(),
                Tool::Furnish => format!("{sentence} ({} left out)", pieces()),
                _ => format!("{sentence} ({})", counted(tiles as usize, "tile")),
            }
        };
        let others = self.warnings.iter().chain(&self.objection).cloned();
        counts.reasons.iter().map(line).chain(others).collect()
    }

    /// Says what fields and plants it clears, or points to the demolition mode that would take
    /// something when the chosen one does not.
    pub fn advice(&self) -> Option<String> {
        let cleared = self.removed(&GROWING);
        match self.tool {
            _ if cleared.is_empty() => self
                .better_mode
                .map(|mode| format!("Choose “{}” to remove what is here", mode.look().label)),
            Tool::Touch => None,
            Tool::Demolish if self.demolished().is_empty() => None,
            _ => Some(format!("Clears {}", listed(&cleared))),
        }
    }
}
