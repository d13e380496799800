//! Orders about the timetable, intake and staff, and taking them back.

use super::World;
use super::tick::Systems;
use crate::agents::Context;
use crate::building::Arrangement;
use crate::ledger::{Account, Heading};

impl World {
    /// Carries one out, and returns what would take it back, if it changed anything.
    pub(super) fn arrange(&mut self, arrangement: Arrangement) -> Option<Arrangement> {
        use Arrangement::*;
        let (arrangement, fee) = match arrangement {
            Sketch(marks) => {
                self.state.sketch.toggle(&marks);
                return (!marks.is_empty()).then_some(Sketch(marks));
            }
            Hire { kind, count, post } => {
                (Hire { kind, count: self.affordable(kind, count), post }, self.hiring_fee(kind))
            }
            Unhire { kind, .. } => (arrangement, self.hiring_fee(kind)),
            other => (other, 0),
        };
        let work = |cx: &mut Context, systems: &mut Systems| match arrangement {
            Sketch(_) => None,
            Timetable(slots) => {
                let old = cx.agents.timetable.0;
                cx.set_timetable(slots);
                (old != slots).then_some(Timetable(old))
            }
            Intake { is_open } => {
                let was_open = std::mem::replace(&mut cx.agents.is_intake_open, is_open);
                (was_open != is_open).then_some(Intake { is_open: was_open })
            }
            Hire { kind, count, post } => {
                let rows = cx.hire(kind, count, post);
                cx.ledger.enter(Account::Money, Heading::Hiring, -fee * rows.len() as i64);
                systems.prison.note_staff(cx, &rows, true);
                (!rows.is_empty()).then_some(Unhire { kind, count: rows.len(), post })
            }
            Unhire { kind, count, post } => {
                let rows = cx.view().latest(kind, count);
                cx.ledger.enter(Account::Money, Heading::Hiring, fee * rows.len() as i64);
                systems.prison.note_staff(cx, &rows, false);
                for &row in &rows {
                    cx.with(row, |turn| turn.remove());
                }
                cx.serve_queues();
                (!rows.is_empty()).then_some(Hire { kind, count: rows.len(), post })
            }
            LayOff { kind, count } => {
                let rows = cx.lay_off(kind, count);
                systems.prison.note_staff(cx, &rows, false);
                (!rows.is_empty()).then_some(Recall { kind, count: rows.len() })
            }
            Recall { kind, count } => {
                let mut rows = cx.recall(kind, count);
                rows.extend(cx.hire(kind, count - rows.len(), None));
                systems.prison.note_staff(cx, &rows, true);
                (!rows.is_empty()).then_some(LayOff { kind, count: rows.len() })
            }
        };
        let reversal = self.lend(true, work).0;
        self.call_roll();
        reversal
    }
}
