//! A game's own data in both directions: JSON in the core, and a `Dictionary` in GDScript.

use godot::prelude::*;
use serde_json::{Number, Value};
use stockade_core::Data;

/// This also stops a dictionary that holds itself.
const MOST_DEPTH: u32 = 32;

/// JSON has no cells, so one is a table with just this key.
const CELL: &str = "$cell";

pub fn to_godot(data: &Data) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in data {
        dictionary.set(&key.to_variant(), &variant(value));
    }
    dictionary
}

fn variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(list) => VarArray::from_iter(list.iter().map(variant)).to_variant(),
        Value::Object(table) => cell(table).unwrap_or_else(|| to_godot(table).to_variant()),
    }
}

fn cell(table: &Data) -> Option<Variant> {
    let parts = table.get(CELL).filter(|_| table.len() == 1)?;
    Some(Vector3i::from_array(serde_json::from_value(parts.clone()).ok()?).to_variant())
}

pub fn to_core(data: &Variant) -> Result<Data, String> {
    let dictionary = data.try_to().map_err(|_| format!("`data` is a dictionary, not {data}"))?;
    table(&dictionary, 1).map_err(|why| format!("`data` {why}"))
}

fn table(dictionary: &AnyDictionary, depth: u32) -> Result<Data, String> {
    let entry = |(key, item): (Variant, Variant)| match value(&key, depth)? {
        Value::String(key) => Ok((key, value(&item, depth)?)),
        _ => Err(format!("takes only strings as keys, not {key}")),
    };
    dictionary.iter_shared().map(entry).collect()
}

fn value(item: &Variant, depth: u32) -> Result<Value, String> {
    Ok(match item.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => item.to::<bool>().into(),
        VariantType::INT => item.to::<i64>().into(),
        VariantType::FLOAT => Number::from_f64(item.to())
            .ok_or(format!("takes only finite numbers, not {item}"))?
            .into(),
        VariantType::STRING | VariantType::STRING_NAME => item.to_string().into(),
        VariantType::VECTOR3I => serde_json::json!({ CELL: item.to::<Vector3i>().to_array() }),
        VariantType::PACKED_INT64_ARRAY => item.to::<PackedInt64Array>().as_slice().into(),
        VariantType::ARRAY | VariantType::DICTIONARY if depth == MOST_DEPTH => {
            return Err(format!("is nested more than {MOST_DEPTH} deep"));
        }
        VariantType::ARRAY => {
            let list = item.to::<AnyArray>();
            list.iter_shared().map(|item| value(&item, depth + 1)).collect::<Result<_, _>>()?
        }
        VariantType::DICTIONARY => table(&item.to(), depth + 1)?.into(),
        _ => {
            return Err(format!(
                "takes only null, booleans, numbers, strings, Vector3i, arrays and dictionaries, not {item}, which is a {:?}",
                item.get_type()
            ));
        }
    })
}
