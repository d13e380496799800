//! What each builder is about, and the policy that hears from builders and their lorries.

use super::Construction;
use super::work::JobTiles;
use crate::agents::{Context, Ending, Policy, Row, Source, Turn};
use crate::catalog::{Activity, Mind, Where};
use crate::grid::{Cell, Size};
use serde::{Deserialize, Serialize};

/// Someone who waits on another builder or on a lorry looks again this often.
pub(super) const GLANCE_TICKS: u16 = 5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Builder {
    /// For how many jobs they carry materials.
    pub load: u16,
    pub errand: Errand,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Errand {
    #[default]
    None,
    /// On the way to a pile, of which so much is kept for them.
    Fetching { pile: u32, amount: u16 },
    /// On the way to a job, or at it.
    Working(JobTiles),
    /// The job is written at the end of the tick.
    Finished(JobTiles),
    /// They keep out of what another is about to close, until a tick.
    Yielding { until: u64 },
}

impl Builder {
    pub fn is_sound(&self, size: Size) -> bool {
        self.spot().is_none_or(|spot| {
            let area = spot.area();
            let far = Cell::new(area.right() - 1, area.bottom() - 1, spot.level());
            spot.corner.is_on(size)
                && spot.size.iter().all(|side| (1..=4).contains(side))
                && size.contains(far)
        })
    }

    pub fn spot(&self) -> Option<JobTiles> {
        match self.errand {
            Errand::Working(spot) | Errand::Finished(spot) => Some(spot),
            Errand::None | Errand::Fetching { .. } | Errand::Yielding { .. } => None,
        }
    }
}

impl Construction {
    /// Gives up a builder's job or share of a pile, and gives them another errand.
    pub(super) fn set_errand(&mut self, row: Row, errand: Errand) {
        let Some(builder) = self.crew.get_mut(&row) else { return };
        match std::mem::replace(&mut builder.errand, errand) {
            Errand::Working(spot) | Errand::Finished(spot) => {
                self.claimed.set(spot.area(), spot.level(), false);
                self.has_news = true;
            }
            Errand::Fetching { pile, amount } => self.piles.release(pile, amount),
            Errand::None | Errand::Yielding { .. } => {}
        }
        if let Errand::Working(spot) | Errand::Finished(spot) = errand {
            self.claimed.set(spot.area(), spot.level(), true);
        }
    }

    fn release(&mut self, row: Row) {
        self.set_errand(row, Errand::None);
        self.is_due = true;
    }

    pub(super) fn release_unless(&mut self, is_wanted: impl Fn(JobTiles) -> bool) {
        let stale =
            self.crew.iter().filter(|(_, it)| it.spot().is_some_and(|spot| !is_wanted(spot)));
        Vec::from_iter(stale.map(|(&row, _)| row)).into_iter().for_each(|row| self.release(row));
    }

    fn strike_off(&mut self, cx: &mut Context, row: Row) {
        self.release(row);
        let load = self.crew.remove(&row).map_or(0, |builder| builder.load);
        super::materials::enter(cx.ledger, cx.catalog, Activity::Supplying, -i64::from(load));
    }

    /// Takes in who has been hired and laid off.
    pub fn call_roll(&mut self, cx: &mut Context) {
        let kinds = cx.catalog.agents.entries().filter(|(_, kind)| kind.mind == Mind::Builder);
        let view = cx.view();
        let staying = std::collections::BTreeSet::from_iter(
            kinds.flat_map(|(id, _)| Vec::from_iter(view.staying(id))),
        );
        for row in Vec::from_iter(self.crew.keys().copied().filter(|row| !staying.contains(row))) {
            self.strike_off(cx, row);
        }
        staying.into_iter().for_each(|row| _ = self.crew.entry(row).or_default());
        self.is_due = true;
    }

    /// For how many jobs someone carries materials.
    pub fn load_of(&self, row: Row) -> u16 {
        self.crew.get(&row).map_or(0, |builder| builder.load)
    }

    /// They wait where they are for the end of the tick, when jobs are given out.
    fn follow_up(&mut self, turn: &mut Turn, Ending { task, result }: Ending) {
        let Some(builder) = self.crew.get_mut(&turn.row) else { return };
        self.is_due = true;
        if !matches!(task.source, Source::Given { .. }) {
            return;
        }
        match builder.errand {
            _ if result.is_err() => self.release(turn.row),
            Errand::Working(spot) => builder.errand = Errand::Finished(spot),
            Errand::Fetching { pile, amount } if !self.piles.is_awaited(pile) => {
                builder.load = builder.load.saturating_add(self.piles.take(pile, amount));
                self.release(turn.row);
            }
            Errand::Yielding { until } if until <= turn.cx.tick => self.release(turn.row),
            _ => {}
        }
        turn.stay(turn.cx.catalog.activities[task.activity].known(), Some(GLANCE_TICKS));
    }
}

/// A sandbox has no works. Its builders stand about, and a lorry that is left over drives off.
impl Policy for Option<&mut Construction> {
    fn review(&mut self, turn: &mut Turn) {
        let Some(construction) = self else { return };
        let is_ours = matches!(turn.me().task.source, Source::Given { .. });
        if !is_ours && construction.crew.contains_key(&turn.row) {
            construction.release(turn.row);
        }
    }

    fn ended(&mut self, turn: &mut Turn, ending: Ending) {
        let has_left = ending.result.is_ok()
            && turn.cx.catalog.activities[ending.task.activity].at == Where::Edge;
        match (turn.kind().mind, self) {
            (Mind::Builder, Some(construction)) if has_left => {
                construction.strike_off(turn.cx, turn.row)
            }
            (Mind::Builder, Some(construction)) => construction.follow_up(turn, ending),
            (Mind::Builder, None) => {}
            (_, construction) => {
                construction.iter_mut().for_each(|construction| construction.unload(turn));
                if !has_left && turn.send_out(Activity::Leaving).is_err() {
                    turn.remove();
                }
            }
        }
    }

    fn interrupt(&mut self, turn: &mut Turn) -> bool {
        if let Some(construction) = self {
            construction.release(turn.row);
            construction.unload(turn);
        }
        (turn.kind().mind == Mind::Supplier).then(|| turn.leave());
        true
    }

    fn resume(&mut self, turn: &mut Turn) {
        self.review(turn);
    }

    fn forget(&mut self, turn: &mut Turn) {
        if let Some(construction) = self {
            construction.strike_off(turn.cx, turn.row);
            construction.unload(turn);
        }
    }
}
