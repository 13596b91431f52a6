//! `containsAll`, `excludesAll` and `sameMembers`. They are native, so no loop limit applies to them.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use boa_engine::object::builtins::JsArray;
use boa_engine::{Context, JsArgs, JsError, JsNativeError, JsResult, JsString, JsValue, NativeFunction};
use idmtest_engine::scripts::ScriptError;
use idmtest_messages::{Arg, Message, msg};
use serde_json::Value;

use crate::errors::{Fault, raise};
use crate::export::{Purpose, export};
use crate::long_integers::LongIntegers;

/// A note is read by a person, and a helper inside `filter` can be false thousands of times.
const ITEMS_SHOWN: usize = 20;
const NOTES_KEPT: usize = 20;

/// What the helpers share with the evaluation that calls them.
#[derive(Default)]
pub struct Shared {
    pub long_integers: LongIntegers,
    pub notes: RefCell<Vec<Message>>,
}

#[derive(Clone, Copy)]
enum Helper {
    ContainsAll,
    ExcludesAll,
    SameMembers,
}

pub fn register(context: &mut Context) -> JsResult<()> {
    [Helper::ContainsAll, Helper::ExcludesAll, Helper::SameMembers].into_iter().try_for_each(|helper| {
        let body = NativeFunction::from_copy_closure(move |_, arguments, context| {
            helper.call(arguments.get_or_undefined(0), arguments.get_or_undefined(1), context)
        });
        context.register_global_builtin_callable(JsString::from(helper.name()), 2, body)
    })
}

impl Helper {
    fn name(self) -> &'static str {
        match self {
            Self::ContainsAll => "containsAll",
            Self::ExcludesAll => "excludesAll",
            Self::SameMembers => "sameMembers",
        }
    }

    fn call(self, list: &JsValue, values: &JsValue, context: &mut Context) -> JsResult<JsValue> {
        let shared = context.get_data::<Rc<Shared>>().cloned().unwrap_or_default();
        if values.is_null_or_undefined() || holds_undefined(values, context)? {
            return Err(type_error(msg!("js-helper-no-values", helper = self.name()), context));
        }
        let differences = self
            .differences(&self.members(list, &shared, context)?, &self.members(values, &shared, context)?);
        let mut notes = shared.notes.borrow_mut();
        for note in &differences {
            if notes.len() < NOTES_KEPT && !notes.contains(note) {
                notes.push(note.clone());
            }
        }
        Ok(differences.is_empty().into())
    }

    fn members(self, argument: &JsValue, shared: &Shared, context: &mut Context) -> JsResult<Members> {
        if argument.is_null_or_undefined() {
            return Ok(Members::of(&[]));
        }
        match export(argument, Purpose::Comparison, &shared.long_integers, context) {
            Ok(Value::Array(items)) => Ok(Members::of(&items)),
            Ok(single) => Ok(Members::of(&[single])),
            Err(Fault::Raised(error)) => Err(error),
            Err(Fault::Worded(ScriptError::Unsupported { what, .. })) => {
                Err(type_error(msg!("js-helper-cannot-compare", helper = self.name(), what = what), context))
            }
            Err(Fault::Worded(error)) => Err(type_error(error.message(), context)),
        }
    }

    fn differences(self, list: &Members, values: &Members) -> Vec<Message> {
        let helper = self.name();
        let missing = || {
            let items = values.describe(|item| !list.all.contains(item))?;
            Some(msg!("js-note-missing", helper = helper, items = items))
        };
        let found = || {
            let items = values.describe(|item| list.all.contains(item))?;
            Some(msg!("js-note-found", helper = helper, items = items))
        };
        let unexpected = || {
            let items = list.describe(|item| !values.all.contains(item))?;
            Some(msg!("js-note-unexpected", helper = helper, items = items))
        };
        match self {
            Self::ContainsAll => missing().into_iter().collect(),
            Self::ExcludesAll => found().into_iter().collect(),
            Self::SameMembers => missing().into_iter().chain(unexpected()).collect(),
        }
    }
}

/// `excludesAll(groups, [user.typo])` would otherwise always pass.
fn holds_undefined(values: &JsValue, context: &mut Context) -> JsResult<bool> {
    let Some(list) = values.as_object().and_then(|object| JsArray::from_object(object).ok()) else {
        return Ok(false);
    };
    for index in 0..list.length(context)? {
        if list.get(index, context)?.is_undefined() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn type_error(message: Message, context: &mut Context) -> JsError {
    raise(JsNativeError::typ(), message, context)
}

/// An item as it is compared: every leaf is text, and the order of keys does not count.
#[derive(PartialEq, Eq, Hash)]
enum Item {
    Text(String),
    List(Vec<Item>),
    Map(BTreeMap<String, Item>),
}

impl Item {
    fn of(value: &Value) -> Self {
        match value {
            Value::String(text) => Self::Text(text.clone()),
            Value::Array(items) => Self::List(items.iter().map(Self::of).collect()),
            Value::Object(map) => {
                Self::Map(map.iter().map(|(key, item)| (key.clone(), Self::of(item))).collect())
            }
            // Printed by JavaScript's rules, which differ from JSON's for very small and large numbers.
            Value::Number(number) if number.is_f64() => {
                Self::Text(JsString::from(number.as_f64().unwrap_or_default()).to_std_string_lossy())
            }
            other => Self::Text(other.to_string()),
        }
    }

    fn show(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::List(items) => format!("[{}]", items.iter().map(Self::show).collect::<Vec<_>>().join(", ")),
            Self::Map(map) => {
                let entries: Vec<_> =
                    map.iter().map(|(key, item)| format!("{key}={}", item.show())).collect();
                format!("{{{}}}", entries.join(", "))
            }
        }
    }
}

/// The distinct items of an argument.
struct Members {
    in_order: Vec<Rc<Item>>,
    all: HashSet<Rc<Item>>,
}

impl Members {
    fn of(values: &[Value]) -> Self {
        let mut all = HashSet::with_capacity(values.len());
        let items = values.iter().map(|value| Rc::new(Item::of(value)));
        Self { in_order: items.filter(|item| all.insert(Rc::clone(item))).collect(), all }
    }

    /// Lists the chosen items for a note, if there are any.
    fn describe(&self, chosen: impl Fn(&Item) -> bool) -> Option<Arg> {
        let mut items = self.in_order.iter().filter(|item| chosen(item)).fuse();
        let shown: Vec<_> = items.by_ref().take(ITEMS_SHOWN).map(|item| item.show()).collect();
        let listed = (!shown.is_empty()).then(|| shown.join(", "))?;
        Some(match items.count() {
            0 => listed.into(),
            more => {
                let more = msg!("js-note-more", count = more.to_string());
                msg!("list-and-rest", items = listed, rest = more).into()
            }
        })
    }
}
