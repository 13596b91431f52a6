//! Finding an attribute in a resource: `name.givenName`, `emails[type eq "work"].value`, `urn:…:User:department`.

use serde_json::Value;

use super::Filter;

pub(super) const CORE_USER: &str = "urn:ietf:params:scim:schemas:core:2.0:User";
pub(super) const CORE_GROUP: &str = "urn:ietf:params:scim:schemas:core:2.0:Group";

#[derive(Debug, Default)]
pub struct Path {
    /// All that stands before any `[`.
    pub(super) name: String,
    pub(super) selector: Option<Box<Filter>>,
    /// The sub-attribute after `]`, or nothing.
    pub(super) rest: String,
}

/// An attribute that a step relies on, and the value that a filter compares it with.
pub(super) struct Mention<'a> {
    pub(super) name: String,
    pub(super) compared: Option<&'a Value>,
}

impl Path {
    pub(super) fn values<'a>(&self, resource: &'a Value) -> Vec<&'a Value> {
        let is_selected = |value: &&Value| self.selector.as_ref().is_none_or(|filter| filter.matches(value));
        let selected = attribute(resource, &self.name).into_iter().filter(is_selected);
        selected.flat_map(|value| below(value, &self.rest)).collect()
    }

    pub(super) fn mentions<'a>(&'a self, compared: Option<&'a Value>) -> Vec<Mention<'a>> {
        let within =
            |name: &str| if name.is_empty() { self.name.clone() } else { format!("{}.{name}", self.name) };
        let inner = self.selector.iter().flat_map(|filter| filter.mentions());
        let inner = inner.map(|mention| Mention { name: within(&mention.name), ..mention });
        [Mention { name: within(&self.rest), compared }].into_iter().chain(inner).collect()
    }
}

/// Each value of an attribute. Its schema's URN may be given or left out.
pub(super) fn attribute<'a>(resource: &'a Value, name: &str) -> Vec<&'a Value> {
    let found = below(resource, name);
    if !found.is_empty() {
        return found;
    }
    let main = member(resource, "schemas").get(0).and_then(Value::as_str);
    let main = main.filter(|urn| !urn.contains(":extension:") && member(resource, urn).is_null());
    match [CORE_USER, CORE_GROUP].into_iter().chain(main).find_map(|urn| after(name, urn)) {
        Some(name) => below(resource, name),
        None => extensions(resource).flat_map(|extension| below(extension, name)).collect(),
    }
}

pub(super) fn extensions(resource: &Value) -> impl Iterator<Item = &Value> {
    let members = resource.as_object().into_iter().flatten();
    members.filter(|(key, _)| key.contains(':')).map(|(_, extension)| extension)
}

/// Null, empty text and an empty list or map all mean that there is no value.
fn below<'a>(value: &'a Value, name: &str) -> Vec<&'a Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(|item| below(item, name)).collect(),
        // A URN has dots of its own, so the keys that are there decide where the name divides.
        Value::Object(members) if !name.is_empty() || members.is_empty() => members
            .iter()
            .filter_map(|(key, member)| Some(below(member, after(name, key)?)))
            .flatten()
            .collect(),
        _ if !name.is_empty() || value.is_null() || value == "" => Vec::new(),
        _ => vec![value],
    }
}

/// What is left of `name` after the whole parts `start`, in any letter case and with `:` or `.` between them.
pub(super) fn after<'a>(name: &'a str, start: &str) -> Option<&'a str> {
    let uniform = |byte: u8| if byte == b':' { b'.' } else { byte.to_ascii_lowercase() };
    let (front, rest) = name.split_at_checked(start.len())?;
    let rest = if rest.is_empty() { rest } else { rest.strip_prefix(['.', ':'])? };
    front.bytes().map(uniform).eq(start.bytes().map(uniform)).then_some(rest)
}

/// The value under `key` in any letter case; null if there is none.
pub(super) fn member<'a>(object: &'a Value, key: &str) -> &'a Value {
    let mut members = object.as_object().into_iter().flatten();
    members.find(|(name, _)| name.eq_ignore_ascii_case(key)).map_or(&Value::Null, |(_, value)| value)
}

/// An email address or a member is a map, which stands for its `value`.
pub(super) fn simple(value: &Value) -> &Value {
    Some(member(value, "value")).filter(|inner| !inner.is_null()).unwrap_or(value)
}
