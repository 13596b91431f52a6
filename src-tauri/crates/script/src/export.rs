//! Turns a JavaScript value into plain data.

use boa_engine::builtins::date::Date;
use boa_engine::builtins::regexp::RegExp;
use boa_engine::object::builtins::JsArray;
use boa_engine::property::PropertyKey;
use boa_engine::{Context, JsObject, JsValue, JsVariant};
use idmtest_engine::scripts::ScriptError;
use idmtest_messages::{Arg, Message, msg};
use serde_json::{Map, Value};

use crate::errors::Fault;
use crate::limits::ValueSize;
use crate::long_integers::LongIntegers;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Result,
    /// For a helper, to which `undefined` and `NaN` are text like any other.
    Comparison,
}

pub fn export(
    value: &JsValue,
    purpose: Purpose,
    long_integers: &LongIntegers,
    context: &mut Context,
) -> Result<Value, Fault> {
    Exporter { purpose, long_integers, context, path: Vec::new(), size: ValueSize::default() }.value(value)
}

struct Exporter<'a> {
    purpose: Purpose,
    long_integers: &'a LongIntegers,
    context: &'a mut Context,
    /// Each list or object around the current value, with the key that leads on from it.
    path: Vec<(JsObject, PropertyKey)>,
    size: ValueSize,
}

impl Exporter<'_> {
    fn value(&mut self, value: &JsValue) -> Result<Value, Fault> {
        self.size.count(self.path.len())?;
        let comparing = self.purpose == Purpose::Comparison;
        match value.variant() {
            JsVariant::Null => Ok(Value::Null),
            JsVariant::Boolean(flag) => Ok(flag.into()),
            JsVariant::Integer32(number) => Ok(number.into()),
            JsVariant::Float64(number) => match self.long_integers.restore(number) {
                Ok(Some(number)) => Ok(number.into()),
                Ok(None) => {
                    let name = value.to_string(self.context)?.to_std_string_lossy();
                    if comparing { Ok(name.into()) } else { Err(self.unsupported(name)) }
                }
                Err(rounded) => Err(self.unsupported(rounded)),
            },
            JsVariant::String(text) => {
                let text = text.to_std_string_lossy();
                if !comparing {
                    self.long_integers.check_text(&text).map_err(|rounded| self.unsupported(rounded))?;
                }
                Ok(text.into())
            }
            JsVariant::Undefined if comparing => Ok("undefined".into()),
            JsVariant::Undefined => Err(ScriptError::Undefined { at: self.place() }.into()),
            JsVariant::BigInt(_) => Err(self.unsupported(msg!("js-kind-bigint"))),
            JsVariant::Symbol(_) => Err(self.unsupported(msg!("js-kind-symbol"))),
            JsVariant::Object(object) => match self.refusal(&object) {
                Some(what) => Err(self.unsupported(what)),
                None if object.is_array() => self.list(&object),
                None => self.map(&object),
            },
        }
    }

    fn refusal(&self, object: &JsObject) -> Option<Message> {
        if self.path.iter().any(|(outer, _)| JsObject::equals(outer, object)) {
            Some(msg!("js-kind-cycle"))
        } else if object.is_array() || object.is_ordinary() {
            None
        } else if object.is_callable() {
            Some(msg!("js-kind-function"))
        } else if object.is::<Date>() {
            Some(msg!("js-kind-date"))
        } else if object.is::<RegExp>() {
            Some(msg!("js-kind-regexp"))
        } else {
            Some(msg!("js-kind-special"))
        }
    }

    fn list(&mut self, list: &JsObject) -> Result<Value, Fault> {
        let length = JsArray::from_object(list.clone())?.length(self.context)?;
        (0..length).map(|index| self.member(list, index.into())).collect()
    }

    fn map(&mut self, object: &JsObject) -> Result<Value, Fault> {
        let mut entries = Map::new();
        for key in object.own_property_keys(self.context)? {
            let enumerable =
                object.borrow().properties().get(&key).and_then(|property| property.enumerable());
            if let (Some(name), Some(true)) = (key_text(&key), enumerable) {
                entries.insert(name, self.member(object, key)?);
            }
        }
        Ok(entries.into())
    }

    fn member(&mut self, owner: &JsObject, key: PropertyKey) -> Result<Value, Fault> {
        let member = owner.get(key.clone(), self.context)?;
        self.path.push((owner.clone(), key));
        let exported = self.value(&member);
        self.path.pop();
        exported
    }

    fn unsupported(&self, what: impl Into<Arg>) -> Fault {
        ScriptError::Unsupported { what: what.into(), at: self.place() }.into()
    }

    fn place(&self) -> String {
        let steps = self.path.iter().map(|(_, key)| match key {
            PropertyKey::Index(index) => format!("[{}]", index.get()),
            _ => format!(".{}", key_text(key).unwrap_or_default()),
        });
        format!("result{}", steps.collect::<String>())
    }
}

fn key_text(key: &PropertyKey) -> Option<String> {
    match key {
        PropertyKey::String(name) => Some(name.to_std_string_lossy()),
        PropertyKey::Index(index) => Some(index.get().to_string()),
        PropertyKey::Symbol(_) => None,
    }
}
