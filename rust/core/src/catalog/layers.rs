//! Reading a game's catalog: its text is laid over the built-in ones, and errors name its lines.

use super::{Catalog, CatalogError, linking::Mismatch};
use crate::text::{one_line, printable};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

pub(super) const CORE_TOML: &str = include_str!("core.toml");
pub(super) const PRISON_TOML: &str =
    concat!(include_str!("default.toml"), include_str!("grants.toml"));
const BARE_TOML: &str = include_str!("bare.toml");

/// A game's own section of these replaces the built-in one, unless it is named in `add_to`.
const REPLACED: [&str; 6] = ["floors", "walls", "doors", "rooms", "furniture", "grants"];

/// Short ways to write a key of a built-in row.
const SHORTHANDS: [(&str, &[&str]); 3] = [
    ("meal_ticks", &["activities", "eating", "ticks"]),
    ("wash_ticks", &["activities", "washing", "ticks"]),
    ("meals_per_cook", &["activities", "cooking", "makes", "meals"]),
];

type Value<'a> = Spanned<DeValue<'a>>;
/// Where in the text it is, and what.
type Fault = (usize, String);

pub(super) fn read(text: &str) -> Result<Catalog, CatalogError> {
    lay_over_built_in(text).map_err(|(at, message)| {
        let above = text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let source_line = printable(text.lines().nth(above).unwrap_or_default().trim());
        CatalogError::Invalid { line: above + 1, source_line, message: one_line(&message) }
    })
}

fn lay_over_built_in(text: &str) -> Result<Catalog, Fault> {
    let fault = |error: toml::de::Error| {
        (error.span().map_or(0, |span| span.start), error.message().into())
    };
    let written = DeTable::parse(text).map_err(fault)?.into_inner();
    let mut own = written.clone();
    let base = match own.remove("base").map(|base| (base.span().start, base.into_inner())) {
        None => PRISON_TOML,
        Some((at, base)) => match base.as_str() {
            Some("prison") => PRISON_TOML,
            Some("none") => BARE_TOML,
            _ => return Err((at, "`base` is \"prison\" or \"none\"".into())),
        },
    };
    let [mut whole, base] = [CORE_TOML, base]
        .map(|text| DeTable::parse(text).expect("the built-in catalog is TOML").into_inner());
    merge(&mut whole, base);
    make_activities_optional(&mut whole);

    let added_to = own.remove("add_to").map(|list| sections_in(&list)).transpose()?;
    for section in REPLACED.into_iter().filter(|section| own.contains_key(*section)) {
        if !added_to.iter().flatten().any(|added| added == section) {
            whole.remove(section);
        }
    }
    let shorthands = take_shorthands(&mut own)?;
    merge(&mut whole, own);
    for (path, value) in shorthands {
        put(&mut whole, &path, value)?;
    }

    let catalog = Catalog::deserialize(Deserializer::from(Spanned::new(0..0, whole)));
    let linked = catalog.map_err(fault)?.linked();
    let grants = written.get("grants").and_then(|grants| grants.get_ref().as_table());
    let checked = linked.and_then(|catalog| {
        catalog.check_purposes()?;
        catalog.check_grants(|name| grants.is_some_and(|own| own.contains_key(name)))?;
        Ok(catalog)
    });
    checked.map_err(|mismatch| locate(&written, mismatch))
}

/// A game with rooms or furniture of its own need not have those of the built-in activities.
fn make_activities_optional(built_in: &mut DeTable) {
    let Some(DeValue::Table(rows)) = built_in.get_mut("activities").map(Spanned::get_mut) else {
        return;
    };
    for (_, row) in rows.iter_mut() {
        if let DeValue::Table(row) = row.get_mut() {
            let yes = Spanned::new(0..0, DeValue::Boolean(true));
            row.insert(Spanned::new(0..0, "optional".into()), yes);
        }
    }
}

fn sections_in(list: &Value) -> Result<Vec<String>, Fault> {
    let name = |entry: &Value| Some(entry.get_ref().as_str()?.to_owned());
    let names = list.get_ref().as_array().and_then(|list| list.iter().map(name).collect());
    names
        .filter(|names: &Vec<String>| names.iter().all(|name| REPLACED.contains(&name.as_str())))
        .ok_or_else(|| (list.span().start, format!("`add_to` lists any of {REPLACED:?}")))
}

/// A key that `over` leaves out keeps its value, in every table.
fn merge<'a>(under: &mut DeTable<'a>, over: DeTable<'a>) {
    for (key, value) in over {
        let span = value.span();
        match (under.get_mut(key.get_ref().as_ref()), value.into_inner()) {
            (Some(old), DeValue::Table(new)) if old.get_ref().is_table() => {
                let mut both = old.get_ref().as_table().cloned().unwrap_or_default();
                merge(&mut both, new);
                *old = Spanned::new(span, DeValue::Table(both));
            }
            (_, new) => drop(under.insert(key, Spanned::new(span, new))),
        }
    }
}

fn take_shorthands<'a>(own: &mut DeTable<'a>) -> Result<Vec<(Vec<String>, Value<'a>)>, Fault> {
    let mut found = Vec::new();
    if let Some(DeValue::Table(prison)) = own.get_mut("prison").map(Spanned::get_mut) {
        for (key, path) in SHORTHANDS {
            let path = path.iter().map(|&key| key.into());
            let Some(value) = prison.remove(key) else { continue };
            if value.get_ref().as_integer().is_some_and(|number| number.as_str() == "0") {
                return Err((value.span().start, format!("`{key}` must be at least 1")));
            }
            found.push((path.collect(), value));
        }
    }
    match own.remove("decay").map(|decay| (decay.span().start, decay.into_inner())) {
        Some((_, DeValue::Table(decay))) => found.extend(decay.into_iter().map(|(need, rate)| {
            (vec!["needs".into(), need.into_inner().into(), "decay".into()], rate)
        })),
        Some((at, _)) => return Err((at, "`decay` is a table such as { food = 5 }".into())),
        None => {}
    }
    Ok(found)
}

fn put<'a>(table: &mut DeTable<'a>, path: &[String], value: Value<'a>) -> Result<(), Fault> {
    match (path, table.get_mut(path[0].as_str()).map(Spanned::get_mut)) {
        ([key], _) => drop(table.insert(Spanned::new(value.span(), key.clone().into()), value)),
        ([_, rest @ ..], Some(DeValue::Table(inner))) => put(inner, rest, value)?,
        _ => return Err((value.span().start, format!("there is no {:?}", printable(&path[0])))),
    }
    Ok(())
}

/// At the deepest of its keys that the game has written.
fn locate(written: &DeTable, Mismatch { path, why }: Mismatch) -> Fault {
    let (mut table, mut at) = (Some(written), None);
    for key in &path {
        let Some((key, value)) = table.and_then(|table| table.get_key_value(key.as_str())) else {
            // The row at fault is built in, and has lost what it names.
            let at = at.or(written.get("furniture").map(|section| section.span().start));
            return (at.unwrap_or(0), format!("[{}]: {why}", path[..path.len().min(2)].join(".")));
        };
        (table, at) = (value.get_ref().as_table(), Some(key.span().start));
    }
    (at.unwrap_or(0), why)
}
