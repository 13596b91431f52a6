//! Copies scenario names into JavaScript.

use std::borrow::Cow;

use boa_engine::object::builtins::JsArray;
use boa_engine::property::Attribute;
use boa_engine::{Context, JsObject, JsResult, JsString, JsValue};
use idmtest_engine::scripts::ScriptError;
use serde_json::{Map, Value};

use crate::limits::ValueSize;
use crate::long_integers::LongIntegers;

pub type Names<'a> = Vec<(Cow<'a, str>, Cow<'a, Value>)>;

/// The ways to reach a global without spelling its name.
const INDIRECT: [&str; 5] = ["this", "globalThis", "eval", "Function", "\\u"];
/// JavaScript lets nothing replace these.
const CONSTANTS: [&str; 3] = ["undefined", "NaN", "Infinity"];

/// The names that `source` could read, so that a large capture costs nothing where it is not used.
pub fn reachable<'a>(source: &str, names: &'a Map<String, Value>) -> Result<Names<'a>, ScriptError> {
    let indirect = INDIRECT.iter().any(|way| source.contains(way));
    names
        .iter()
        .filter(|(name, _)| indirect || source.contains(name.as_str()))
        .map(|(name, value)| {
            measure(value, 0, &mut ValueSize::default())?;
            Ok((Cow::from(name), Cow::Borrowed(value)))
        })
        .collect()
}

fn measure(value: &Value, depth: usize, size: &mut ValueSize) -> Result<(), ScriptError> {
    size.count(depth)?;
    match value {
        Value::Array(items) => items.iter().try_for_each(|item| measure(item, depth + 1, size)),
        Value::Object(entries) => entries.values().try_for_each(|item| measure(item, depth + 1, size)),
        _ => Ok(()),
    }
}

/// Makes each name a global, and returns the integers that were rounded on the way.
pub fn bind(names: Names, context: &mut Context) -> JsResult<LongIntegers> {
    let mut long_integers = LongIntegers::default();
    for (name, value) in names.into_iter().filter(|(name, _)| !CONSTANTS.contains(&name.as_ref())) {
        let copy = import(&value, &mut long_integers, context)?;
        context.register_global_property(JsString::from(name.as_ref()), copy, Attribute::all())?;
    }
    Ok(long_integers)
}

pub fn import(value: &Value, long_integers: &mut LongIntegers, context: &mut Context) -> JsResult<JsValue> {
    Ok(match value {
        Value::Null => JsValue::null(),
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => match number.as_i64().map(i32::try_from) {
            Some(Ok(small)) => small.into(),
            _ => long_integers.round(number).into(),
        },
        Value::String(text) => JsString::from(text.as_str()).into(),
        Value::Array(items) => {
            let items: JsResult<Vec<_>> =
                items.iter().map(|item| import(item, long_integers, context)).collect();
            JsArray::from_iter(items?, context).into()
        }
        Value::Object(entries) => {
            let object = JsObject::with_object_proto(context.intrinsics());
            for (key, item) in entries {
                let item = import(item, long_integers, context)?;
                // Defined rather than assigned, so that a key named `__proto__` is only data.
                object.create_data_property_or_throw(JsString::from(key.as_str()), item, context)?;
            }
            object.into()
        }
    })
}
