//! A game as its start and its orders by tick, with hashes to check on the way. The file is JSON,
//! one entry a line: see docs/save-format.md.

use crate::building::{Order, OrderError};
use crate::save::{Label, LoadError};
use crate::text::{one_line, printable};
use crate::world::{Entry, World, WorldHash};
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const REPLAY_VERSION: u32 = 1;
const THIS_VERSION: &str = env!("CARGO_PKG_VERSION");
/// The one release whose replays do not name it.
const UNNAMED_VERSION: &str = "0.1.0";
/// Over seven months of play at normal speed. A file that asks for more would seem to hang.
const MAX_TICKS: u64 = 100_000_000;

/// The hashes of parts of the state, by name, in hex.
type Parts = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct Header {
    stockade_replay: u32,
    /// The Stockade that recorded it.
    version: Option<String>,
    /// A save, in Base64.
    #[serde(default)]
    start: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    tick: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<Order>,
    /// Only the parts that differ from the hashes before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hashes: Option<Parts>,
    /// Marks the last line, so that a file cut short between lines is noticed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    end: bool,
}

/// Why a replay did not run to its end.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// The first line is no replay's.
    #[error("this is not a Stockade replay")]
    Foreign,
    /// The format version is later than this build's.
    #[error("the replay is from a newer Stockade (format {0}; this one reads {REPLAY_VERSION})")]
    Newer(u32),
    /// It failed, and was recorded under other rules than this build's.
    #[error(
        "the replay was recorded by Stockade {version}, and this is {THIS_VERSION}: \
         run it with that version{}",
        unless_a_hash(fault)
    )]
    OtherVersion {
        /// The version that recorded it.
        version: String,
        /// How it failed here.
        fault: Box<ReplayError>,
    },
    /// Its last line is not marked as the end.
    #[error("the replay is truncated: its end is missing")]
    Truncated,
    /// The starting world does not load.
    #[error("the replay's start does not load: {0}")]
    Start(LoadError),
    /// A line is no entry.
    #[error("line {0}: {1}")]
    Malformed(usize, String),
    /// An order cannot be planned.
    #[error("line {0}: {1}")]
    Order(usize, OrderError),
    /// The world is not what was recorded.
    #[error("the state differs at tick {tick}, in: {}{}", parts.join(", "), agreed(*last_agreed))]
    Differs {
        /// The first tick checked at which it differs.
        tick: u64,
        /// The parts of the state that do.
        parts: Vec<String>,
        /// The tick checked before that one.
        last_agreed: Option<u64>,
    },
}

fn agreed(tick: Option<u64>) -> String {
    tick.map_or(String::new(), |tick| format!(" (it last agreed at tick {tick})"))
}

/// Under other rules a hash that differs is no news, but any other fault may be damage.
fn unless_a_hash(fault: &ReplayError) -> String {
    match fault {
        ReplayError::Differs { .. } => String::new(),
        _ => format!(" ({fault})"),
    }
}

/// A replay that ran to its end with every hash matching.
pub struct Replay {
    /// The world at the end.
    pub world: World,
    /// How many orders were applied.
    pub orders: usize,
    /// How many times the hashes were compared.
    pub checks: usize,
}

fn parts(hash: &WorldHash) -> impl Iterator<Item = (String, String)> {
    // Each line states its tick anyway.
    let parts = hash.parts().iter().filter(|part| part.0 != "tick");
    parts.map(|&(name, hash)| (name.into(), format!("{hash:016x}")))
}

fn push_line(text: &mut String, value: &impl Serialize) {
    *text += &serde_json::to_string(value).expect("a replay is plain data");
    text.push('\n');
}

impl Replay {
    /// The text of a replay of everything since [`World::start_recording`], if that was called.
    pub fn of(world: &World) -> Option<String> {
        let journal = world.journal()?;
        let mut text = String::new();
        let start = STANDARD.encode(journal.start.to_bytes(&Label::default()));
        let version = Some(THIS_VERSION.into());
        push_line(&mut text, &Header { stockade_replay: REPLAY_VERSION, version, start });

        let end = (world.tick(), Entry::Hash { hash: world.hash(), routine: false });
        let mut known = Parts::new();
        for (index, (tick, entry)) in journal.entries.iter().chain([&end]).enumerate() {
            let end = index == journal.entries.len();
            let mut line = Line { tick: *tick, order: None, hashes: None, end };
            match entry {
                Entry::Order(order) => line.order = Some((**order).clone()),
                Entry::Hash { hash, .. } => {
                    let new: Parts = parts(hash).filter(|(k, v)| known.get(k) != Some(v)).collect();
                    known.extend(new.clone());
                    line.hashes = Some(new);
                }
            }
            push_line(&mut text, &line);
        }
        Some(text)
    }

    /// Runs the text of a replay, and stops at the first hash that differs.
    pub fn run(text: &str) -> Result<Replay, ReplayError> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
        let header = lines.next().and_then(|(_, line)| serde_json::from_str(line.trim()).ok());
        let Header { stockade_replay, version, start } = header.ok_or(ReplayError::Foreign)?;
        let (result, version) = match stockade_replay {
            ..=REPLAY_VERSION => {
                (Replay::play(&start, lines), version.or(Some(UNNAMED_VERSION.into())))
            }
            newer => (Err(ReplayError::Newer(newer)), version),
        };
        result.map_err(|fault| match (fault, version) {
            (fault @ ReplayError::Truncated, _) => fault,
            (fault, Some(version)) if version != THIS_VERSION => {
                ReplayError::OtherVersion { version: printable(&version), fault: fault.into() }
            }
            (fault, _) => fault,
        })
    }

    fn play<'a>(
        start: &str,
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<Replay, ReplayError> {
        let start =
            STANDARD.decode(start).map_err(|_| LoadError::Corrupt("it is not Base64".into()));
        let world =
            start.and_then(|start| World::from_bytes(&start)).map_err(ReplayError::Start)?;
        let mut replay = Replay { world, orders: 0, checks: 0 };
        let last_tick = replay.world.tick() + MAX_TICKS;

        let (mut expected, mut last_agreed, mut has_ended) = (Parts::new(), None, false);
        for (number, line) in lines {
            let malformed = |why: String| ReplayError::Malformed(number, one_line(&why));
            let Line { tick, order, hashes, end } =
                serde_json::from_str(line.trim()).map_err(|error| malformed(error.to_string()))?;
            let now = replay.world.tick();
            if !(now..=last_tick).contains(&tick) {
                return Err(malformed(format!("its tick must be from {now} to {last_tick}")));
            }
            replay.world.step(tick - now);
            if let Some(order) = order {
                replay.world.apply(&order).map_err(|why| ReplayError::Order(number, why))?;
                replay.orders += 1;
            }
            has_ended = end;
            let Some(hashes) = hashes else { continue };
            expected.extend(hashes);
            let parts: Vec<String> = parts(&replay.world.hash())
                .filter(|(name, hash)| expected.get(name).is_some_and(|recorded| recorded != hash))
                .map(|(name, _)| name)
                .collect();
            if !parts.is_empty() {
                return Err(ReplayError::Differs { tick, parts, last_agreed });
            }
            last_agreed = Some(tick);
            replay.checks += 1;
        }
        if has_ended { Ok(replay) } else { Err(ReplayError::Truncated) }
    }
}
