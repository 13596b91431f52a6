//! One `${root.key[0]|filter}`.

use idmtest_messages::{Message, msg};
use serde_json::Value;

use super::escape::Filter;
use crate::fixture::PASSWORD;
use crate::scope::Scope;
use crate::{suggest, value};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reference {
    /// As the author wrote it, braces included.
    pub(crate) written: String,
    pub(crate) filter: Option<Filter>,
    root: String,
    /// What follows the root, split on dots. A segment may end in `[n]`.
    segments: Vec<String>,
}

impl Reference {
    pub(super) fn parse(inside: &str, is_bound: &dyn Fn(&str) -> bool) -> Self {
        let filtered = inside.rsplit_once('|').and_then(|(path, name)| Some((path, Filter::named(name)?)));
        let (path, filter) = filtered.map_or((inside, None), |(path, filter)| (path, Some(filter)));
        let mut segments: Vec<String> = path.split('.').map(str::to_owned).collect();
        let first = if segments.is_empty() { String::new() } else { segments.remove(0) };
        let (root, indexes) =
            if is_bound(&first) { (first.as_str(), Vec::new()) } else { split_indexes(&first) };
        segments.splice(..0, indexes.into_iter().map(str::to_owned));
        segments.shrink_to_fit();
        Self { written: format!("${{{inside}}}"), filter, root: root.to_owned(), segments }
    }

    pub(crate) fn root(&self) -> &str {
        &self.root
    }

    /// The same value, if the root was set to `origin`.
    pub(crate) fn through(&self, origin: &Self) -> Self {
        Self { segments: [origin.segments.as_slice(), &self.segments].concat(), ..origin.clone() }
    }

    pub(super) fn escapes(&self) -> bool {
        self.filter.is_some_and(|filter| filter != Filter::Raw)
    }

    /// The key that is read from the root, if any.
    pub(crate) fn first_key(&self) -> Option<&str> {
        self.segments.first().map(|segment| split_indexes(segment).0)
    }

    pub(crate) fn look_up<'a>(&self, scope: &'a Scope) -> Result<&'a Value, Message> {
        self.find(scope).map(|(found, _)| found)
    }

    /// The value, and the generated passwords that are hidden in it.
    pub(crate) fn find<'a>(&self, scope: &'a Scope) -> Result<(&'a Value, Option<&'a Value>), Message> {
        let mut found = scope.get(&self.root).ok_or_else(|| msg!("name-never-bound", name = &self.root))?;
        let ignore_case = scope.ignores_case(&self.root);
        let mut hidden = scope.hidden(&self.root);
        for segment in &self.segments {
            // A key that really ends in brackets, such as a form field's, wins over an index.
            let (key, indexes) = match found.get(segment) {
                Some(_) => (segment.as_str(), Vec::new()),
                None => split_indexes(segment),
            };
            for key in std::iter::once(key).chain(indexes) {
                let password = hidden.and_then(|hidden| hidden.get(PASSWORD)).filter(|one| one.is_string());
                let missing = || self.missing(found, key, password.map(|_| PASSWORD));
                let below = child(found, key, ignore_case).or(password.filter(|_| key == PASSWORD));
                found = below.ok_or_else(missing)?;
                hidden = hidden.and_then(|hidden| child(hidden, key, false)).filter(|one| !one.is_string());
            }
        }
        Ok((found, hidden))
    }

    fn missing(&self, parent: &Value, key: &str, also_known: Option<&str>) -> Message {
        let advice = match parent {
            Value::Object(entries) => {
                suggest::advice(key, entries.keys().map(String::as_str).chain(also_known))
            }
            Value::Array(items) => msg!("list-has-items", count = items.len()),
            other => msg!("parent-is", kind = value::kind(other)),
        };
        msg!("missing-key", reference = &self.written, key = key, advice = advice)
    }
}

fn child<'a>(parent: &'a Value, key: &str, ignore_case: bool) -> Option<&'a Value> {
    match parent {
        Value::Array(items) => items.get(key.parse::<usize>().ok()?),
        Value::Object(entries) => entries.get(key).or_else(|| {
            let wanted = ignore_case.then(|| key.to_lowercase())?;
            entries.iter().find(|(name, _)| name.to_lowercase() == wanted).map(|(_, value)| value)
        }),
        _ => None,
    }
}

/// `rows[0][1]` as `rows` and its indexes.
fn split_indexes(segment: &str) -> (&str, Vec<&str>) {
    let mut name = segment;
    let mut indexes = Vec::new();
    while let Some((before, index)) = name.strip_suffix(']').and_then(|open| open.rsplit_once('[')) {
        if index.parse::<usize>().is_err() {
            break;
        }
        indexes.push(index);
        name = before;
    }
    indexes.reverse();
    (name, indexes)
}
