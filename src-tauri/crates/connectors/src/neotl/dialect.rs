//! Where the schemas of OpenAPI 3.0 differ from JSON Schema's draft 4, which the validator reads.

use idmtest_engine::suggest;
use idmtest_messages::{Message, msg};
use serde_json::{Value, json};

const KEYWORDS: &str = "$ref type properties required items enum allOf anyOf oneOf not pattern format const \
    additionalProperties minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems \
    maxItems uniqueItems minProperties maxProperties nullable patternProperties";
/// The validator would pass over these in silence.
const OF_LATER_DRAFTS: &str = "if contains prefixItems propertyNames dependentRequired dependentSchemas \
    unevaluatedProperties unevaluatedItems";

/// What has no keyword, such as a whole API definition, would accept anything.
pub(super) fn is_schema(value: &Value) -> bool {
    KEYWORDS.split(' ').any(|keyword| value.get(keyword).is_some())
}

/// Of a document that is a schema, a map of schemas, or an API definition.
pub(super) fn to_json_schema(document: &mut Value) -> Result<(), Message> {
    if is_schema(document) {
        return convert(document);
    }
    let is_definition = document.get("components").is_some();
    let named = document.pointer_mut(if is_definition { "/components/schemas" } else { "" });
    named.and_then(Value::as_object_mut).into_iter().flatten().try_for_each(|(_, schema)| convert(schema))
}

fn convert(schema: &mut Value) -> Result<(), Message> {
    let Value::Object(members) = schema else { return Ok(()) };
    if members.get("nullable") == Some(&Value::Bool(true))
        && let Some(kind) = members.get_mut("type").filter(|kind| kind.is_string())
    {
        *kind = json!([kind.take(), "null"]);
    }
    if let Some(only) = members.remove("const") {
        members.insert("enum".into(), json!([only]));
    }
    for (keyword, value) in members {
        match (keyword.as_str(), value) {
            ("properties" | "patternProperties" | "definitions", Value::Object(named)) => {
                named.values_mut().try_for_each(convert)?
            }
            ("allOf" | "anyOf" | "oneOf" | "items", Value::Array(listed)) => {
                listed.iter_mut().try_for_each(convert)?
            }
            ("items" | "not" | "additionalProperties", inner) => convert(inner)?,
            (keyword, _) => {
                let is_misspelt =
                    suggest::closest(keyword, KEYWORDS.split(' ')).is_some_and(|near| near != keyword);
                if is_misspelt || OF_LATER_DRAFTS.split(' ').any(|later| later == keyword) {
                    return Err(msg!("neotl-unknown-keyword", keyword = keyword));
                }
            }
        }
    }
    Ok(())
}
