//! `Assert OpenAPI3 { specification validates }`: the body is an OpenAPI 3.0 document.

use idmtest_engine::test_object::{Reply, Review};
use idmtest_engine::yaml;
use idmtest_messages::{Message, msg};
use roas::v3_0::spec::Spec;
use roas::validation::{IGNORE_EMPTY_REQUIRED_FIELDS, IGNORE_UNUSED, Options, Validate};
use serde_json::Value;

pub(super) fn review(reply: &Reply) -> Review {
    let as_yaml = || {
        let parsed = yaml::parse(&reply.text);
        parsed.documents.first().filter(|_| parsed.error.is_none()).map(yaml::Node::to_value)
    };
    let faults = match reply.json.clone().or_else(as_yaml).filter(Value::is_object) {
        Some(document) => faults(document),
        None => vec![msg!("neotl-not-json")],
    };
    Review { expected: msg!("neotl-valid-openapi"), faults }
}

fn faults(document: Value) -> Vec<Message> {
    let said = |text: String| msg!("verbatim", text = text);
    let specification: Spec = match serde_json::from_value(document) {
        Ok(specification) => specification,
        Err(error) => return vec![said(error.to_string())],
    };
    // The library also objects to these, which the standard allows. Other documents are not fetched.
    let allowed = IGNORE_UNUSED
        | IGNORE_EMPTY_REQUIRED_FIELDS
        | Options::IgnoreMissingTags
        | Options::IgnoreInvalidUrls
        | Options::IgnoreExternalReferences;
    let errors = specification.validate(allowed, None).err().map(|error| error.errors).unwrap_or_default();
    errors.iter().map(|error| said(error.to_string())).collect()
}
