//! What `scim.verify` expects of one attribute, in every resource found.

use std::collections::HashSet;

use idmtest_engine::mask::{HIDDEN, is_secret_name};
use idmtest_engine::pattern::Pattern;
use idmtest_engine::step::{Attempt, Failure, Field, Param, ParamType};
use idmtest_engine::value;
use idmtest_messages::{Arg, Message, msg};
use serde_json::Value;

use super::path::{Path, member, simple};
use super::service::label;

/// Values spelt out in a message or a check.
const MAX_SHOWN: usize = 20;

pub(super) const MATCHERS: &[Param] = &[
    Param::optional("equals", ParamType::Text, "The attribute has these values and no other."),
    Param::optional("contains", ParamType::Text, "The attribute has these values, and perhaps others."),
    Param::optional(
        "excludes",
        ParamType::Text,
        "The attribute has none of these values, in any letter case.",
    ),
    Param::optional("count", ParamType::Number, "The attribute has this many values; `0` if it is absent."),
    Param::optional("present", ParamType::Boolean, "Whether the attribute has any value."),
    Param::optional("matches", ParamType::Text, "This regular expression matches the whole of some value."),
    Param::optional("ignoreCase", ParamType::Boolean, "Makes values compare in any letter case."),
];

enum Rule {
    Equals(Vec<Value>),
    Contains(Vec<Value>),
    Excludes(Vec<Value>),
    Count(u64),
    Present(bool),
    Matches(Pattern),
}

pub(super) struct Expectation {
    name: String,
    pub(super) path: Path,
    ignore_case: Option<bool>,
    rules: Vec<Rule>,
}

impl Expectation {
    /// One for each attribute in `map`. A map without a matcher holds sub-attributes, as the resource does.
    pub(super) fn read_all(map: &Field<'_>, parent: Option<&str>) -> Vec<Self> {
        let mut all = Vec::new();
        for (key, form) in map.filled_entries() {
            let name = match parent {
                Some(urn) if urn.contains(':') && map.name().ends_with(urn) && !urn.contains('[') => {
                    format!("{urn}:{key}")
                }
                Some(parent) => format!("{parent}.{key}"),
                None => key.to_owned(),
            };
            if ["wait", "as"].contains(&key) {
                form.reject_key(msg!("ldap-indented-too-far", name = key));
            }
            match form.value().is_object() && MATCHERS.iter().all(|matcher| form.get(matcher.name).is_none())
            {
                true => all.extend(Self::read_all(&form, Some(&name))),
                false => all.push(Self::read(name, &form)),
            }
        }
        all
    }

    fn read(name: String, form: &Field<'_>) -> Self {
        let path = Path::parse(&name).unwrap_or_else(|problem| {
            form.reject_key(msg!("scim-bad-path", name = &name, problem = problem));
            Path::default()
        });
        let mut expectation = Self { name, path, ignore_case: None, rules: Vec::new() };
        match form.value() {
            Value::Object(_) => expectation.read_matchers(form),
            Value::Null => expectation.rules.push(Rule::Present(false)),
            _ => expectation.rules.push(Rule::Equals(read_values(form))),
        }
        expectation
    }

    fn read_matchers(&mut self, form: &Field<'_>) {
        form.only_keys(MATCHERS);
        for (key, field) in form.entries() {
            match key {
                "equals" => self.rules.push(Rule::Equals(read_values(&field))),
                "contains" => self.rules.push(Rule::Contains(read_values(&field))),
                "excludes" => self.rules.push(Rule::Excludes(read_values(&field))),
                "count" => self.rules.push(Rule::Count(field.count())),
                "present" => self.rules.push(Rule::Present(field.boolean())),
                "matches" => self
                    .rules
                    .extend(field.filled_items().iter().filter_map(Field::pattern).map(Rule::Matches)),
                "ignoreCase"
                    if ["equals", "contains", "excludes"].iter().any(|key| form.get(key).is_some()) =>
                {
                    self.ignore_case = Some(field.boolean());
                }
                "ignoreCase" => field.reject_key(msg!("ldap-idle-ignore-case")),
                _ => {}
            }
        }
    }

    /// Records a check for each rule, showing the first resource that breaks it, and returns the mismatches.
    pub(super) fn compare(
        &self,
        resources: &[Value],
        attempt: &mut Attempt<'_>,
    ) -> Result<Vec<Message>, Failure> {
        let mut mismatches = Vec::new();
        for rule in &self.rules {
            let mut breaking = Vec::new();
            for resource in resources {
                breaking.extend((!self.holds(rule, resource)?).then_some(resource));
            }
            let Some(resource) = breaking.first().copied().or(resources.first()) else { continue };
            let values = self.values(resource);
            let found = (!values.is_empty()).then(|| self.shown(&values));
            let expected = self.expected(rule);
            attempt.check_in_words(&self.name, expected, found.as_ref().map(Arg::from), breaking.is_empty());
            if !breaking.is_empty() {
                let actual = found.map_or(msg!("scim-has-no-value"), |found| msg!("scim-is", found = found));
                let (name, owner, wanted) = (&self.name, label(resource), self.wanted(rule));
                mismatches.push(msg!(
                    "scim-mismatch",
                    name = name,
                    owner = owner,
                    wanted = wanted,
                    actual = actual,
                    others = breaking.len() - 1
                ));
            }
        }
        Ok(mismatches)
    }

    fn values<'a>(&self, resource: &'a Value) -> Vec<&'a Value> {
        self.path.values(resource).into_iter().map(simple).collect()
    }

    fn holds(&self, rule: &Rule, resource: &Value) -> Result<bool, Failure> {
        let values = self.values(resource);
        if !matches!(rule, Rule::Count(_) | Rule::Present(_)) && values.iter().any(|value| value.is_object())
        {
            return Err(Failure::setup(msg!("scim-has-parts", name = &self.name)));
        }
        // A value that differs only in case is still there, so it must not let an exclusion pass.
        let ignore_case = self.ignore_case.unwrap_or(matches!(rule, Rule::Excludes(_)));
        let spelt = |value: &Value| comparable(value, ignore_case);
        let held: HashSet<String> = values.iter().copied().map(spelt).collect();
        Ok(match rule {
            Rule::Equals(wanted) => held == wanted.iter().map(spelt).collect(),
            Rule::Contains(wanted) => wanted.iter().all(|value| held.contains(&spelt(value))),
            Rule::Excludes(unwanted) => {
                // A member's `value` is an id, but people write the name beside it.
                let names = self.path.values(resource).into_iter().map(|value| member(value, "display"));
                let names: HashSet<String> = names.filter(|name| !name.is_null()).map(spelt).collect();
                !unwanted.iter().map(spelt).any(|value| held.contains(&value) || names.contains(&value))
            }
            Rule::Count(count) => values.len() as u64 == *count,
            Rule::Present(present) => values.is_empty() != *present,
            Rule::Matches(pattern) => {
                let mut outcomes = values.iter().map(|value| pattern.matches(&value::text(value)));
                let decisive = outcomes.find(|outcome| !matches!(outcome, Ok(false)));
                decisive.unwrap_or(Ok(false)).map_err(|error| Failure::setup(error.message()))?
            }
        })
    }

    /// For the table of checks.
    fn expected(&self, rule: &Rule) -> Arg {
        let shown = |values: &[Value]| self.shown(&Vec::from_iter(values));
        match rule {
            Rule::Equals(wanted) => return shown(wanted).into(),
            Rule::Contains(wanted) => msg!("check-contains", values = shown(wanted)),
            Rule::Excludes(unwanted) => msg!("check-excludes", values = shown(unwanted)),
            Rule::Count(count) => msg!("check-count", count = *count),
            Rule::Present(true) => msg!("scim-check-present"),
            Rule::Present(false) => msg!("scim-check-absent"),
            Rule::Matches(pattern) => msg!("check-matches", pattern = pattern.as_str()),
        }
        .into()
    }

    /// For a sentence.
    fn wanted(&self, rule: &Rule) -> Message {
        let shown = |values: &[Value]| self.shown(&Vec::from_iter(values));
        match rule {
            Rule::Equals(wanted) => msg!("scim-should-be", values = shown(wanted)),
            Rule::Contains(wanted) => msg!("scim-should-contain", values = shown(wanted)),
            Rule::Excludes(unwanted) => msg!("scim-should-exclude", values = shown(unwanted)),
            Rule::Count(count) => msg!("scim-should-count", count = *count),
            Rule::Present(true) => msg!("scim-should-be-present"),
            Rule::Present(false) => msg!("scim-should-count", count = 0_u64),
            Rule::Matches(pattern) => msg!("scim-should-match", pattern = shown(&[pattern.as_str().into()])),
        }
    }

    /// One value as it is, and several as `[a; b]`.
    fn shown(&self, values: &[&Value]) -> String {
        // A map goes as JSON, in which masking recognises secret keys.
        let text = |value: &&Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match values {
            _ if is_secret_name(&self.name) => HIDDEN.to_owned(),
            [only] => text(only),
            _ => {
                let more = (values.len() > MAX_SHOWN).then(|| format!("… +{}", values.len() - MAX_SHOWN));
                format!(
                    "[{}]",
                    values.iter().take(MAX_SHOWN).map(text).chain(more).collect::<Vec<_>>().join("; ")
                )
            }
        }
    }
}

fn read_values(field: &Field<'_>) -> Vec<Value> {
    let items = field.filled_items();
    for item in &items {
        match item.value() {
            Value::Object(_) => item.reject(msg!("scim-map-in-list", name = item.name())),
            // No attribute holds a blank, so excluding one would always pass.
            _ => drop(item.filled_text()),
        }
    }
    items.iter().map(|item| item.value().clone()).collect()
}

/// Entra sends a boolean as `"False"`, and some services keep it so.
fn comparable(value: &Value, ignore_case: bool) -> String {
    let text = value::text(value);
    let is_boolean = ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    if ignore_case || is_boolean { text.to_lowercase() } else { text.into_owned() }
}
