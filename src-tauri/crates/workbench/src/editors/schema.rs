//! A JSON Schema (draft 7) of a scenario or a flow. It knows keys and shapes; only the loader knows the rest.

use idmtest_engine::load::grammar::{CONSTRUCTS, SECTIONS, SET};
use idmtest_engine::step::{Param, ParamType, StepSpec};
use idmtest_messages::{Locale, Message};
use serde_json::{Map, Value, json};

use crate::authoring::keys::every_key;

pub(super) fn of(
    top_level: &[Param],
    specs: impl Iterator<Item = &'static StepSpec>,
    locale: Locale,
) -> Value {
    let schema = Schema(locale);
    let declared = specs.map(|spec| (spec.name, spec.summary, schema.map(every_key(spec), false)));
    let built_in =
        CONSTRUCTS.map(|one| (one.name, one.summary, schema.map(one.params, one.name == SET.name)));
    let steps = declared
        .chain(built_in)
        .map(|(name, summary, params)| (name.to_owned(), schema.described(params, summary)));
    let step = json!({
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "properties": steps.collect::<Map<_, _>>(),
        "additionalProperties": false,
    });
    let mut whole = schema.map(top_level, false);
    whole["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    whole["definitions"] = json!({
        "steps": { "type": ["array", "null"], "items": step },
        "computed": { "type": "string", "pattern": r"\$\{|js:\{" },
    });
    whole
}

struct Schema(Locale);

impl Schema {
    fn described(&self, mut schema: Value, doc: &str) -> Value {
        schema["description"] = Message::declared(doc).render(self.0).into();
        schema
    }

    fn map<'a>(&self, params: impl IntoIterator<Item = &'a Param>, takes_other_keys: bool) -> Value {
        let params: Vec<_> = params.into_iter().collect();
        let properties: Map<_, _> = params
            .iter()
            .map(|param| (param.name.to_owned(), self.described(self.value(param), param.doc)))
            .collect();
        let required: Vec<_> = params.iter().filter(|param| param.required).map(|param| param.name).collect();
        json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": takes_other_keys })
    }

    fn value(&self, param: &Param) -> Value {
        if SECTIONS.contains(&param.name) {
            return json!({ "allOf": [{ "$ref": "#/definitions/steps" }] });
        }
        let computed = json!({ "$ref": "#/definitions/computed" });
        let mut schema = match param.kind {
            ParamType::Boolean => json!({ "anyOf": [{ "type": ["boolean", "null"] }, computed] }),
            ParamType::Map | ParamType::Attributes { .. } => {
                json!({ "anyOf": [{ "type": ["object", "null"] }, computed] })
            }
            ParamType::Any
            | ParamType::List
            | ParamType::Rows
            | ParamType::Dns
            | ParamType::Checks { .. } => json!({}),
            _ => json!({ "type": ["string", "number", "boolean", "null"] }),
        };
        // These keywords say nothing about a value that is no map.
        let keys = |keys: &[Param]| {
            let mut map = self.map(keys, false);
            map.as_object_mut().map(|map| map.shift_remove("type"));
            map
        };
        if !param.keys.is_empty() {
            schema["allOf"] = json!([keys(param.keys)]);
        } else if !param.each.is_empty() {
            schema["additionalProperties"] = keys(param.each);
        }
        if !param.choices.is_empty() {
            schema["examples"] = param.choices.into();
        }
        schema
    }
}
