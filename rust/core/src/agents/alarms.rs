//! Who has a turn when: a wheel of ticks. It is derived from the alarms that agents keep.

use super::areas::Areas;
use super::{Agents, Row, timetable::precedence};
use std::collections::VecDeque;

const SPOKES: u64 = 512;

#[derive(Clone)]
pub(super) struct Alarms {
    /// Rows by the low bits of their alarm. One whose alarm has changed since is dropped when met.
    wheel: Vec<Vec<u32>>,
    /// Those whose alarm has rung, with its tick, until a tick's budget allows them their turn.
    due: VecDeque<(u64, u32)>,
}

impl Alarms {
    pub fn of(agents: &Agents, tick: u64) -> Alarms {
        let mut alarms = Alarms { wheel: vec![Vec::new(); SPOKES as usize], due: VecDeque::new() };
        for (row, at) in agents.iter().filter_map(|(row, agent)| Some((row, agent.alarm?))) {
            if at <= tick { alarms.due.push_back((at, row as u32)) } else { alarms.set(row, at) }
        }
        alarms.due.make_contiguous().sort_unstable_by_key(|&(at, row)| (at, precedence(row, at)));
        alarms
    }

    #[inline]
    pub fn set(&mut self, row: Row, at: u64) {
        self.wheel[(at % SPOKES) as usize].push(row as u32);
    }

    /// Queues those whose alarm is for this tick.
    pub fn ring(&mut self, agents: &Agents, areas: &Areas, tick: u64) {
        // The spoke's memory goes too, or every one would grow to the size of a rush.
        let mut rows = std::mem::take(&mut self.wheel[(tick % SPOKES) as usize]);
        rows.sort_unstable_by_key(|&row| precedence(row, tick));
        rows.dedup();
        for row in rows {
            match agents.get(row as Row).and_then(|agent| agent.alarm) {
                Some(at) if at == tick => {
                    agents.warm(row as Row);
                    areas.warm(row as Row);
                    self.due.push_back((at, row));
                }
                Some(at) if at > tick && at % SPOKES == tick % SPOKES => self.set(row as Row, at),
                _ => {}
            }
        }
    }

    /// The next in the queue.
    #[inline]
    pub fn pop(&mut self, agents: &Agents) -> Option<Row> {
        loop {
            let (at, row) = self.due.pop_front()?;
            if agents.get(row as Row).is_some_and(|agent| agent.alarm == Some(at)) {
                return Some(row as Row);
            }
        }
    }
}
