//! Who has lately missed something, and why. An alert can then name the cause after the hour is over.

use super::{Cause, Source, Trouble, Turn};
use crate::catalog::{Catalog, KindId};
use crate::clock::DAY;
use crate::grid::{PackedCell, Size};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Those of one kind who missed one sitting of an activity for one cause.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Shortfall {
    pub count: u32,
    /// Where the latest of them was.
    pub spot: PackedCell,
    /// The tick at which that sitting ends.
    until: u64,
}

/// The latest for each trouble and kind of agent.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Shortfalls(BTreeMap<(Trouble, KindId), Shortfall>);

impl Shortfalls {
    /// Those of the last day.
    pub fn recent(&self, tick: u64) -> impl Iterator<Item = (Trouble, KindId, Shortfall)> {
        let recent = self.0.iter().filter(move |entry| tick.saturating_sub(entry.1.until) < DAY);
        recent.map(|(&(trouble, kind), &shortfall)| (trouble, kind, shortfall))
    }

    /// For activities about which the player has done something.
    pub fn forget(&mut self, is_changed: impl Fn(KindId) -> bool) {
        self.0.retain(|(trouble, _), _| !is_changed(trouble.activity));
    }

    pub(super) fn is_sound(&self, size: Size, catalog: &Catalog) -> bool {
        self.0.iter().all(|(&(trouble, kind), shortfall)| {
            trouble.is_sound(catalog)
                && usize::from(kind) < catalog.agents.count()
                && shortfall.spot.is_on(size)
        })
    }
}

impl Turn<'_, '_> {
    /// Counts them as having missed a sitting. A missing room or way has an alert of its own.
    pub(super) fn note_shortfall(&mut self, trouble: Trouble, until: u64) {
        let is_counted = matches!(
            trouble.cause,
            Cause::Full | Cause::NoStock(_) | Cause::NoStaff | Cause::TooFar
        );
        if is_counted && self.cx.catalog.activities[trouble.activity].label.is_some() {
            let first = Shortfall { count: 0, spot: self.cell().into(), until };
            let old = self
                .cx
                .agents
                .shortfalls
                .0
                .entry((trouble, self.cx.agents.all[self.row].as_ref().map_or(0, |me| me.kind)))
                .or_insert(first);
            let count = if old.until == until { old.count.saturating_add(1) } else { 1 };
            *old = Shortfall { count, ..first };
        }
    }

    /// As a period ends. Someone who is still on their way or in a queue may yet be served.
    pub(super) fn note_duty_undone(&mut self, until: u64) {
        let me = self.me();
        let is_trying = |trouble: &Trouble| {
            me.task.activity == trouble.activity || matches!(me.task.source, Source::Chain { .. })
        };
        if let Some(trouble) = me
            .trouble
            .filter(|trouble| self.kind().timetable && me.next.is_none() && !is_trying(trouble))
        {
            self.note_shortfall(trouble, until);
        }
    }
}
