//! Opening a world of format 1. It keeps its own kinds and numbers, and gains the built-in rows that
//! say what its people did.

mod layout;
mod people;

use super::content::{Setup, Sheets};
use super::sections::Section;
use crate::catalog::{Activity, Catalog};
use crate::codec;
use crate::grid::{Layer, Size};
use crate::ledger::{Account, Heading};
use crate::prison::{Books, Report, Totals};
use crate::world::{Settings, State};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Format 1 had so many of the built-in kinds of furniture.
const FIRST_FURNITURE: usize = 9;
const OUT_OF_RANGE: &str = "someone is off the map or out of range";

/// What has kept its layout is read as version 1 of its section, and so gets any later upgrade.
fn as_section<S: Section>(old: &impl Serialize) -> Result<S, String> {
    S::read(1, &codec::encode(old))
}

pub(super) fn decode(bytes: &[u8]) -> Result<State, String> {
    let old: layout::Content = codec::decode(bytes)?;
    let size = Size::try_from(old.size).map_err(|why| why.to_string())?;
    let catalog = catalog(old.catalog).ok_or("its catalog is not valid")?.into();
    let setup = Setup { seed: old.seed.into(), tick: old.tick, size, heights: old.heights.into() };
    let layers = layout::LAYERS.iter().enumerate().map(|(at, &name)| {
        let layer = Layer::ALL
            .iter()
            .find(|&layer| <&str>::from(layer) == name)
            .expect("no layer has gone");
        let sheets: Sheets =
            as_section(&Vec::from_iter(old.chunks.iter().map(|chunk| &chunk[at])))?;
        Ok::<_, String>((*layer, sheets))
    });
    let mut state = State {
        tick: old.tick,
        grid: setup.grid(layers.collect::<Result<_, _>>()?)?,
        nature: as_section(&old.nature)?,
        hands: as_section(&old.hands)?,
        is_peaceful: true,
        ..State::flat(Settings { size, seed: setup.seed, catalog })
    };
    state.grid.validate(&state.catalog)?;
    regime(&mut state, &old.prison.regime).ok_or(OUT_OF_RANGE)?;
    let lives = people::bring_over(&mut state, &old).ok_or(OUT_OF_RANGE)?;
    let villages =
        Vec::from_iter(lives.iter().zip(old.villages.all.iter().map(|village| &village.rest)));
    state.villages = as_section(&(villages, &old.villages.chronicle))?;
    Ok(state)
}

/// Its JSON had the keys of a game's TOML, so it is read as that.
fn catalog(json: &str) -> Option<Catalog> {
    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Part {
        Kinds(IndexMap<String, Map<String, Value>>),
        Other(Value),
    }

    let mut parts: IndexMap<String, Part> =
        (json.len() <= Catalog::MAX_BYTES).then(|| serde_json::from_str(json).ok())??;
    let mut decay = Map::from_iter(layout::NEEDS.map(|need| (need.into(), 0.into())));
    if let Some(Part::Other(Value::Object(written))) = parts.get("decay") {
        decay.extend(written.clone());
    }
    parts.insert("decay".into(), Part::Other(decay.into()));
    let kinds = parts
        .values_mut()
        .filter_map(|part| if let Part::Kinds(kinds) = part { Some(kinds) } else { None });
    for kind in kinds.flat_map(IndexMap::values_mut) {
        // A door that named every role admits later ones too.
        kind.retain(|key, value| {
            !value.is_null() && (key != "admits" || value.as_array().map(Vec::len) != Some(4))
        });
        // Furniture that a room named twice was met by one piece.
        if let Some(Value::Array(names)) = kind.get_mut("furniture") {
            let mut seen = Vec::new();
            names.retain(|name| !seen.contains(name) && (seen.push(name.clone()), true).1);
        }
    }
    let own = Catalog::from_toml(&toml::to_string(&parts).ok()?).ok()?;
    // A game that left out some of the prison's furniture has no use for more of it.
    let built_in = Catalog::built_in();
    let mut first = built_in.furniture.iter().take(FIRST_FURNITURE);
    let is_prison = first.all(|(name, _)| own.furniture.find(name).is_some());
    let upgraded = is_prison.then(|| own.upgraded(&built_in).ok()).flatten();
    Some(upgraded.map_or(own, |upgraded| upgraded.0))
}

fn regime(state: &mut State, old: &layout::Regime) -> Option<()> {
    let State { catalog, agents, ledger, prison, .. } = state;
    let rows = catalog.known.prison?;
    for (slot, &old) in agents.timetable.0.iter_mut().zip(&old.timetable) {
        *slot = catalog.slots.find(layout::SLOTS.get(old as usize)?)?;
    }
    agents.is_intake_open = old.is_intake_open;
    agents.quotas.insert(rows.meals, old.appetite.saturating_mul(2));
    agents.half_made.extend([rows.meals, rows.goods].into_iter().zip(old.half_done));

    let served = i64::try_from(old.meals_served).ok().filter(|&served| served < 1 << 50)?;
    let served = served + i64::from(old.today.meals_served);
    let by = |activity| Heading::Activity(catalog.id_of(activity));
    ledger.enter(Account::Store(rows.ingredients), Heading::Opening, old.ingredients.into());
    ledger.enter(Account::Store(rows.meals), Heading::Opening, i64::from(old.meals) + served);
    ledger.enter(Account::Store(rows.meals), by(Activity::Eating), -served);
    ledger.enter(Account::Store(rows.goods), by(Activity::Working), old.today.goods.into());
    prison.appetite = old.appetite.min(1 << 30);
    prison.books = Books {
        today: Report {
            meals_served: 0,
            goods: 0,
            needs: Vec::new(),
            marks: [0; 4],
            ..report(&old.today)
        },
        reports: old.reports.iter().map(report).collect(),
        earlier: Totals { meals_served: old.meals_served, goods: 0, escaped: old.escaped },
    };
    Some(())
}

/// With the marks that it was given then.
fn report(old: &layout::Report) -> Report {
    let layout::Report {
        day,
        inmates,
        slept,
        needs,
        meals_due,
        meals_served,
        arrived,
        released,
        fell_ill,
        attempts,
        caught,
        escaped,
        visits,
        goods,
        bought,
    } = *old;
    let percent = |part: u32, whole: u32| {
        (100 * u64::from(part.min(whole))).checked_div(whole.into()).unwrap_or(100) as u8
    };
    let lost = percent(escaped.saturating_mul(20), inmates.saturating_add(escaped).max(1));
    let marks = [
        percent(meals_served, meals_due),
        percent(slept, inmates),
        percent(needs.into_iter().min().unwrap_or(0).into(), 35),
        if escaped == 0 { 100 } else { (100 - lost).min(75) },
    ];
    Report {
        day,
        inmates,
        slept,
        needs: needs.into(),
        meals_due,
        meals_served,
        arrived,
        released,
        fell_ill,
        attempts,
        caught,
        escaped,
        visits,
        goods,
        bought,
        marks,
        ..Report::default()
    }
}
